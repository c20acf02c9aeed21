//! An item of items.yml. `items` has its reader.

use std::collections::BTreeMap;
use std::sync::Arc;

use cinderdeep_config::{Codes, Language, Text, Wording};

use crate::wire::{Design, Item};

/// By id. `None` for one that is withheld, as its definition has errors.
pub type DefinedItems = BTreeMap<String, Option<Arc<DefinedItem>>>;

#[derive(Debug, PartialEq)]
pub struct DefinedItem {
    /// In lower case, with `_` for `-`.
    pub id: String,
    /// Minecraft's id.
    pub kind: String,
    /// It is only ever lent, and its run counts it.
    pub is_quest: bool,
    pub(crate) name: Option<Wording>,
    pub(crate) lore: Vec<Wording>,
    /// Without its texts, which depend on the reader.
    pub(crate) design: Design,
}

impl DefinedItem {
    /// Its own, or else its id.
    pub fn name(&self) -> Text {
        self.name.as_ref().map_or_else(|| self.id.replace('_', " ").into(), Text::from)
    }

    /// One of it, in that language.
    pub fn item(&self, language: &Language) -> Item {
        let paint = |text: &Wording| language.render(&text.into(), Codes::Painted);
        let lore: Vec<_> = self.lore.iter().map(paint).collect();
        let design = Design {
            name: self.name.as_ref().map(|name| colored("§f", &paint(name))),
            lore: lore.iter().flat_map(|text| text.trim_end().split('\n')).map(|line| colored("§7", line)).collect(),
            ..self.design.clone()
        };
        let name = Some(language.render(&self.name(), Codes::Removed));
        Item { name, design: Some(Box::new(design)), ..Item::plain(&self.kind) }
    }
}

/// The game shows a name with no colour in italics, and such lore in purple too.
fn colored(usual: &str, text: &str) -> String {
    let text = text.trim_end_matches("§r").replace("§r", usual);
    let code = text.strip_prefix('§').and_then(|rest| rest.chars().next());
    if code.is_some_and(|code| code.is_ascii_hexdigit() || code == 'x') { text } else { format!("{usual}{text}") }
}
