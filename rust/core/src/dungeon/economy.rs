//! The owner's terms: who may enter, what drops, how long it may take, and what a floor pays.

use cinderdeep_config::{Fields, Value, Wording};

use super::Vocabulary;
use crate::items::ItemName;
use crate::scripts::{Amount, Question, Script};
use crate::time::{Ticks, seconds};

/// Checked for every member. A mode's own `entry` lies over the dungeon's, key by key.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub permission: Option<String>,
    pub cooldown_seconds: u32,
    pub paid_runs_a_day: u32,
    pub key: Option<ItemName>,
    pub fee: f64,
    pub conditions: Vec<EntryCondition>,
    /// Empty: any.
    pub worlds: Vec<String>,
    pub warm_up: Ticks,
}

#[derive(Clone, Debug)]
pub(crate) struct EntryCondition {
    pub question: Question,
    /// Why someone was turned away.
    pub message: Option<Wording>,
}

impl EntryCondition {
    fn read(value: Value, vocabulary: &Vocabulary) -> Option<Self> {
        let fields = value.is_map().then(|| value.fields(&["if", "message"]));
        let message =
            fields.as_ref().and_then(|fields| vocabulary.phrasebook.wording(fields.get("message")?, &["player"]));
        let question = fields.and_then(|fields| fields.get("if")).unwrap_or(value);
        Some(Self { question: Question::read(question, question.word()?)?, message })
    }
}

impl Entry {
    pub(super) const USUAL: Self = Self {
        permission: None,
        cooldown_seconds: 0,
        paid_runs_a_day: 5,
        key: None,
        fee: 0.0,
        conditions: Vec::new(),
        worlds: Vec::new(),
        warm_up: seconds(3),
    };

    pub(super) fn overlaid(self, parent: &Fields, vocabulary: &Vocabulary) -> Self {
        let fields = parent.section(
            "entry",
            &[
                "permission",
                "cooldown-seconds",
                "paid-runs-a-day",
                "key",
                "fee",
                "conditions",
                "worlds",
                "warm-up-seconds",
            ],
        );
        let words = |list: Value| list.items(200).into_iter().filter_map(Value::word).map(str::to_owned).collect();
        Self {
            permission: fields.read("permission", Value::word).map(str::to_owned).or(self.permission),
            cooldown_seconds: fields
                .read("cooldown-seconds", |value| value.whole(0..=31_536_000))
                .unwrap_or(self.cooldown_seconds),
            paid_runs_a_day: fields
                .read("paid-runs-a-day", |value| value.whole(0..=10_000))
                .unwrap_or(self.paid_runs_a_day),
            key: fields.read("key", |value| ItemName::read(value, vocabulary.registry)).or(self.key),
            fee: fields.read("fee", |value| value.number(0.0..=1e9)).unwrap_or(self.fee),
            conditions: fields.get("conditions").map_or(self.conditions, |list| {
                list.items(20).into_iter().filter_map(|value| EntryCondition::read(value, vocabulary)).collect()
            }),
            worlds: fields.get("worlds").map_or(self.worlds, words),
            warm_up: fields.read("warm-up-seconds", |value| value.whole(0..=60)).map_or(self.warm_up, seconds),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Drops {
    pub vanilla: bool,
    pub mythic: bool,
    pub experience: bool,
}

#[derive(Debug)]
pub(crate) struct Economy {
    pub drops: Drops,
    pub idle_limit: Ticks,
    pub room_limit: Ticks,
    pub run_limit: Ticks,
    pub floor_rewards: Script,
    pub floor_crystals: Amount,
    /// A share of each player's health.
    pub floor_heal: f64,
    /// The share of carried crystals that is banked without a victory or retreat.
    pub wipe_keeps: f64,
}

impl Economy {
    pub(super) fn read(top: &Fields, vocabulary: &Vocabulary) -> Self {
        let drops = top.section("drops", &["vanilla", "mythic", "experience"]);
        let limits = top.section("limits", &["idle-seconds", "room-minutes", "run-minutes"]);
        let floor_clear = top.section("floor-clear", &["crystals", "heal", "rewards"]);
        let is_on = |key| drops.read(key, Value::flag).unwrap_or(false);
        let limit =
            |key, least, default| seconds(limits.read(key, |value| value.whole(least..=100_000)).unwrap_or(default));
        Self {
            drops: Drops { vanilla: is_on("vanilla"), mythic: is_on("mythic"), experience: is_on("experience") },
            idle_limit: limit("idle-seconds", 20, 180),
            room_limit: 60 * limit("room-minutes", 1, 20),
            run_limit: 60 * limit("run-minutes", 1, 180),
            floor_rewards: Script::read(floor_clear.get("rewards"), vocabulary),
            floor_crystals: floor_clear.read("crystals", Amount::read).unwrap_or(Amount::built_in("5 + 2 * {floor}")),
            floor_heal: floor_clear.read("heal", |value| value.number(0.0..=1.0)).unwrap_or(0.5),
            wipe_keeps: top.read("wipe-keeps", |value| value.number(0.0..=1.0)).unwrap_or(0.5),
        }
    }
}
