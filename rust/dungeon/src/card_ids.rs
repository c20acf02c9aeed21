//! How scripts and shops name a card, before the deck is read.

use cinderdeep_base::wire::Input;
use cinderdeep_config::{Text, Value, fold, keyword, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CardId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rarity {
    Common,
    Rare,
    Epic,
    Legendary,
}

pub(crate) const RARITIES: [(&str, Rarity); 4] =
    [("common", Rarity::Common), ("rare", Rarity::Rare), ("epic", Rarity::Epic), ("legendary", Rarity::Legendary)];

/// A player has at most one ability in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Skill,
    Ultimate,
    Dash,
}

pub const SLOTS: [(&str, Slot); 3] = [("skill", Slot::Skill), ("ultimate", Slot::Ultimate), ("dash", Slot::Dash)];

impl Slot {
    pub const ALL: [Self; 3] = [Self::Skill, Self::Ultimate, Self::Dash];

    /// The button that casts it.
    pub fn input(self) -> Input {
        match self {
            Self::Skill => Input::Skill,
            Self::Ultimate => Input::Ultimate,
            Self::Dash => Input::Dash,
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Skill => say!("ability.slot.skill"),
            Self::Ultimate => say!("ability.slot.ultimate"),
            Self::Dash => say!("ability.slot.dash"),
        }
    }
}

/// Which card a script or a shop gives.
#[derive(Clone, Copy, Debug)]
pub enum CardPick {
    Any,
    Of(Rarity),
    Just(CardId),
}

impl CardPick {
    /// Reads `word`, which stands in `value`.
    pub fn read_word(value: Value, word: &str, cards: &[String]) -> Option<Self> {
        match keyword(word, &RARITIES) {
            Some(rarity) => Some(Self::Of(rarity)),
            None if fold(word) == "random" => Some(Self::Any),
            None => card_id(value, word, cards).map(Self::Just),
        }
    }
}

pub(crate) fn card_id(value: Value, word: &str, cards: &[String]) -> Option<CardId> {
    value.id_among(word, cards.iter().map(String::as_str), say!("problem.card", id = word)).map(CardId)
}
