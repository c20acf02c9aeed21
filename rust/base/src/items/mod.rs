//! Items as owners name them.

mod keys;
mod reader;

use std::sync::Arc;

use cinderdeep_config::{Section, Value, fold, say};

pub use keys::{FIRST_ID, KEYS};
pub use reader::{lacks_first_id, read_id, read_items};

use crate::defined_item::DefinedItem;
use crate::registry::Registry;

/// A full inventory of a stackable item.
pub const MAX_AMOUNT: u32 = 36 * 64;
const MOST_IN_A_PARCEL: u32 = 32;

#[derive(Clone, Debug, PartialEq)]
pub enum ItemName {
    /// Minecraft's id, or from `custom:<provider>:<id>` another plugin's.
    Plain(String),
    /// `item:<name>`, saved whole from an admin's hand.
    Saved(String),
    /// From items.yml.
    Defined(Arc<DefinedItem>),
}

impl ItemName {
    pub fn plain(id: &str) -> Self {
        Self::Plain(id.to_owned())
    }

    pub fn word(&self) -> &str {
        match self {
            Self::Plain(word) | Self::Saved(word) => word,
            Self::Defined(item) => &item.id,
        }
    }

    /// Minecraft's id, unless only the server knows it.
    pub fn kind(&self) -> Option<&str> {
        match self {
            Self::Plain(id) => Some(id.as_str()).filter(|id| !id.contains(':')),
            Self::Saved(_) => None,
            Self::Defined(item) => Some(&item.kind),
        }
    }

    pub fn as_quest_item(&self) -> Option<&Arc<DefinedItem>> {
        match self {
            Self::Defined(item) if item.is_quest => Some(item),
            _ => None,
        }
    }

    pub fn read(value: Value, registry: &Registry) -> Option<Self> {
        Self::read_word(value, value.word()?, registry)
    }

    /// The section's `icon`. Its default is not looked up, so that it stands whatever the registry holds.
    pub fn read_icon(fields: &Section, registry: &Registry) -> Self {
        let written = fields.written_by("icon", |value| Self::read(value, registry));
        written.unwrap_or_else(|| Self::plain(fields.default_text("icon")))
    }

    /// Reads `word`, which stands in `value`.
    pub fn read_word(value: Value, word: &str, registry: &Registry) -> Option<Self> {
        match fold(word).strip_prefix("item:") {
            Some(name) => Some(Self::Saved(name.to_owned())),
            None => match word.splitn(3, ':').collect::<Vec<_>>()[..] {
                [prefix, provider, id] if fold(prefix) == "custom" => {
                    Some(Self::Plain(format!("{}:{id}", provider.to_lowercase())))
                }
                _ => match registry.defined_item(word) {
                    Some(Some(item)) => Some(Self::Defined(item.clone())),
                    Some(None) => value.warn(say!("problem.item.withheld", name = word)),
                    None => registry.item(value, word).map(Self::Plain),
                },
            },
        }
    }
}

/// A parcel is given whole, so it must fit an inventory even if the item doesn't stack.
pub fn parcel_sizes(amount: u32) -> impl Iterator<Item = u32> {
    (0..amount).step_by(MOST_IN_A_PARCEL as usize).map(move |start| MOST_IN_A_PARCEL.min(amount - start))
}
