//! Items as owners name them.

use cinderdeep_config::{Text, Value, fold, say};

use crate::border::Item;
use crate::content::Registry;

/// A full inventory of a stackable item.
pub(crate) const MAX_AMOUNT: u32 = 36 * 64;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ItemName {
    Plain(String),
    /// `item:<name>`, saved whole from an admin's hand.
    Saved(String),
}

impl ItemName {
    pub fn plain(id: &str) -> Self {
        Self::Plain(id.to_owned())
    }

    pub fn read(value: Value, registry: &Registry) -> Option<Self> {
        Self::read_word(value, value.word()?, registry)
    }

    /// Reads `word`, which stands in `value`.
    pub fn read_word(value: Value, word: &str, registry: &Registry) -> Option<Self> {
        match fold(word).strip_prefix("item:") {
            Some(name) => Some(Self::Saved(name.to_owned())),
            None => registry.item(value, word).map(Self::Plain),
        }
    }
}

impl Item {
    pub(crate) fn plain(id: &str) -> Self {
        Self { id: id.to_owned(), saved: None, amount: 1 }
    }

    pub(crate) fn text(&self) -> Text {
        say!("item", amount = self.amount, id = self.id.replace('_', " "))
    }
}
