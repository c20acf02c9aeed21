//! `entry`: who may enter, what it costs, and how much of a day's play pays. Every key here is a guard.

use cinderdeep_base::items::ItemName;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_config::{Fields, Place, Value, Wording, say};

use crate::scripts::Question;
use crate::vocabulary::Vocabulary;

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
    pub(super) const KEYS: &[&str] = &[
        "permission",
        "cooldown-seconds",
        "paid-runs-a-day",
        "paid-floors-a-day",
        "key",
        "fee",
        "conditions",
        "worlds",
        "warm-up-seconds",
        "practice",
        "daily",
    ];

    pub(super) const USUAL: Self = Self {
        permission: None,
        cooldown_seconds: 0,
        paid_runs_a_day: 5,
        paid_floors_a_day: 30,
        key: None,
        fee: 0.0,
        conditions: Vec::new(),
        worlds: Vec::new(),
        warm_up: seconds(3),
        practice: None,
        daily: true,
    };

    pub(super) fn overlaid(self, parent: &Fields, vocabulary: &Vocabulary) -> Self {
        let fields = parent.section("entry", Self::KEYS);
        let count = |key, most| fields.read(key, |value| value.whole(0..=most));
        let time = |key, most| fields.read(key, |value| value.duration(1, 0..=most));
        let key = |value| Some(Key { item: ItemName::read(value, vocabulary.registry)?, place: value.place() });
        Self {
            permission: fields.read("permission", read_permission).or(self.permission),
            cooldown_seconds: time("cooldown-seconds", 31_536_000).unwrap_or(self.cooldown_seconds),
            paid_runs_a_day: count("paid-runs-a-day", 10_000).unwrap_or(self.paid_runs_a_day),
            paid_floors_a_day: count("paid-floors-a-day", 1_000_000).unwrap_or(self.paid_floors_a_day),
            key: fields.read("key", key).or(self.key),
            fee: fields.read("fee", |value| value.money(1e9)).unwrap_or(self.fee),
            conditions: fields.get("conditions").map_or(self.conditions, |list| {
                list.items(20).into_iter().filter_map(|value| EntryCondition::read(value, vocabulary)).collect()
            }),
            worlds: fields
                .get("worlds")
                .map_or(self.worlds, |list| list.words(200).into_iter().map(Into::into).collect()),
            warm_up: time("warm-up-seconds", 60).map_or(self.warm_up, seconds),
            practice: fields.read("practice", Value::flag).or(self.practice),
            daily: fields.read("daily", Value::flag).unwrap_or(self.daily),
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
            || self.permission.is_some() && self.permission != other.permission
            || self.key.as_ref().is_some_and(|key| other.key.as_ref().is_none_or(|other| other.item != key.item))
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
        let fields = value.is_map().then(|| value.fields(&["if", "message"]).with_safe(&["message"]));
        let message =
            fields.as_ref().and_then(|fields| vocabulary.phrasebook.wording(fields.get("message")?, &["player"]));
        let question = fields.and_then(|fields| fields.get("if")).unwrap_or(value);
        Some(Self { question: Question::read(question, question.word()?)?, message })
    }
}
