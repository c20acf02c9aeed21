//! `entry`: who may enter, what it costs, and how much of a day's play pays. Every key here is a guard.

use cinderdeep_base::items::ItemName;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_config::{Place, Section, Value, Wording, say};

use super::keys::{CONDITION, ENTRY};
use super::wins::RequiredWin;
use crate::scripts::{Question, Vocabulary};

/// Checked for every member. A mode's own `entry` lies over the dungeon's, key by key.
#[derive(Clone, Debug)]
pub struct Entry {
    pub permission: Option<String>,
    pub cooldown_seconds: u32,
    pub paid_runs_a_day: u32,
    pub paid_floors_a_day: u32,
    pub key: Option<Key>,
    pub fee: f64,
    pub conditions: Vec<EntryCondition>,
    pub wins: Vec<RequiredWin>,
    /// Empty: any.
    pub worlds: Vec<String>,
    pub warm_up: Ticks,
    practice: Option<bool>,
    pub daily: bool,
}

#[derive(Clone, Debug)]
pub struct Key {
    pub item: ItemName,
    /// Only a running server knows whether the item was saved.
    pub place: Place,
}

#[derive(Clone, Debug)]
pub struct EntryCondition {
    pub question: Question,
    /// Why someone was turned away.
    pub message: Option<Wording>,
}

impl Entry {
    /// With every key left out.
    pub(super) fn usual() -> Self {
        let entry = Section::empty(ENTRY);
        Self {
            permission: None,
            cooldown_seconds: entry.seconds("cooldown-seconds"),
            paid_runs_a_day: entry.value("paid-runs-a-day"),
            paid_floors_a_day: entry.value("paid-floors-a-day"),
            key: None,
            fee: entry.value("fee"),
            conditions: Vec::new(),
            wins: Vec::new(),
            worlds: Vec::new(),
            warm_up: seconds(entry.seconds("warm-up-seconds")),
            practice: None,
            daily: entry.value("daily"),
        }
    }

    pub(super) fn overlaid(self, parent: &Section, vocabulary: &Vocabulary) -> Self {
        let entry = parent.section("entry");
        let key = |value| Key::read(value, vocabulary);
        let condition = |value| EntryCondition::read(value, vocabulary);
        Self {
            permission: entry.written_by("permission", read_permission).or(self.permission),
            cooldown_seconds: entry.written("cooldown-seconds").unwrap_or(self.cooldown_seconds),
            paid_runs_a_day: entry.written("paid-runs-a-day").unwrap_or(self.paid_runs_a_day),
            paid_floors_a_day: entry.written("paid-floors-a-day").unwrap_or(self.paid_floors_a_day),
            key: entry.written_by("key", key).or(self.key),
            fee: entry.written("fee").unwrap_or(self.fee),
            conditions: match entry.get("conditions") {
                Some(_) => entry.items("conditions").into_iter().filter_map(condition).collect(),
                None => self.conditions,
            },
            wins: RequiredWin::read_all(&entry).unwrap_or(self.wins),
            worlds: entry.words("worlds").map_or(self.worlds, |worlds| worlds.into_iter().map(Into::into).collect()),
            warm_up: entry.written("warm-up-seconds").map_or(self.warm_up, seconds),
            practice: entry.written("practice").or(self.practice),
            daily: entry.written("daily").unwrap_or(self.daily),
        }
    }

    /// Practice costs nothing, so where entry has a price it is off until the owner turns it on.
    pub fn allows_practice(&self) -> bool {
        self.practice.unwrap_or(!self.has_a_price())
    }

    pub(super) fn has_a_price(&self) -> bool {
        self.key.is_some() || self.fee > 0.0
    }

    /// Whether it asks something of a player that the other doesn't.
    pub fn asks_more_than(&self, other: &Self) -> bool {
        self.fee > other.fee
            || self.conditions.len() > other.conditions.len()
            || self.wins.iter().any(|win| other.wins.iter().all(|other| !win.is_same_as(other)))
            || self.permission.is_some() && self.permission != other.permission
            || self.key.as_ref().is_some_and(|key| other.key.as_ref().is_none_or(|other| other.item != key.item))
    }
}

impl Key {
    fn read(value: Value, vocabulary: &Vocabulary) -> Option<Self> {
        match ItemName::read(value, vocabulary.registry)? {
            ItemName::Defined(item) if item.is_quest => value.warn(say!("problem.item.quest-key", name = &*item.id)),
            // A crafting table copies a banner with all its data.
            ItemName::Defined(item) if item.kind.ends_with("_banner") => value.warn(say!("problem.item.banner-key")),
            item => Some(Self { item, place: value.place() }),
        }
    }
}

/// A list of several might mean all of them, or any.
fn read_permission(value: Value) -> Option<String> {
    match value.words(usize::MAX)[..] {
        [only] if !only.contains(char::is_whitespace) => Some(only.to_owned()),
        [] if value.scalar().is_some() => None,
        _ => value.warn(say!("problem.dungeon.permission")),
    }
}

impl EntryCondition {
    fn read(value: Value, vocabulary: &Vocabulary) -> Option<Self> {
        let fields = value.is_map().then(|| Section::read(value, CONDITION));
        let message =
            fields.as_ref().and_then(|fields| vocabulary.phrasebook.wording(fields.get("message")?, &["player"]));
        let question = fields.and_then(|fields| fields.get("if")).unwrap_or(value);
        Some(Self { question: Question::read(question, question.word()?)?, message })
    }
}
