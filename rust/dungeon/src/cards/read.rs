//! Reading cards.yml.

use cinderdeep_base::items::ItemName;
use cinderdeep_base::room_kind::{DoorKind, RoomKind};
use cinderdeep_base::time::seconds;
use cinderdeep_config::{Document, Fields, Guard, Value, fold, say};

use super::{Card, Deck, Hook, Stats};
use crate::card_ids::{RARITIES, Rarity, card_id};
use crate::limits::WEIGHTS;
use crate::scripts::Script;
use crate::vocabulary::Vocabulary;

const MAX_CARDS: usize = 500;
const KEYS: &[&str] = &["name", "text", "icon", "rarity", "stacks", "requires", "effects", "curse"];
const EFFECTS: &[&str] = &[
    "damage",
    "crit-chance",
    "crit-damage",
    "max-health",
    "damage-taken",
    "speed",
    "attack-speed",
    "life-steal",
    "thorns",
    "gold",
    "heal-on-clear",
    "revive",
    "on-hit",
    "on-kill",
    "on-clear",
];
const HOOKS: [(&str, Hook); 3] = [("on-hit", Hook::Hit), ("on-kill", Hook::Kill), ("on-clear", Hook::Clear)];

impl Deck {
    /// Adds the cards' ids to `vocabulary` first, as cards name each other.
    pub fn read(file: &Document, vocabulary: &mut Vocabulary) -> Self {
        let top = file.fields(&["draft", "rarities", "pity", "cards"]);
        let mut listed = top.get("cards").map(|map| map.names(|id| id.word().map(fold))).unwrap_or_default();
        if let Some((_, extra)) = listed.get_index(MAX_CARDS) {
            extra.warn::<()>(say!("problem.value.too-many", limit = MAX_CARDS));
            listed.truncate(MAX_CARDS);
        }
        vocabulary.cards = listed.keys().cloned().collect();

        let draft = top.section("draft", &["when", "choices", "seconds"]);
        let rarities = top.section("rarities", &["common", "rare", "epic", "legendary"]);
        let pity = top.section("pity", &["after", "rarity"]);
        let weight = |index: usize| rarities.read(RARITIES[index].0, |value| value.number(WEIGHTS));
        Self {
            cards: listed.into_iter().map(|(id, value)| Card::read(id, value, vocabulary)).collect(),
            drafts_after: match draft.get("when") {
                Some(kinds) => kinds.items(20).into_iter().filter_map(RoomKind::read).collect(),
                None => vec![RoomKind::Boss, RoomKind::Door(DoorKind::Elite)],
            },
            draft_time: seconds(draft.read("seconds", |value| value.duration(1, 5..=3600)).unwrap_or(60)),
            choices: draft.read("choices", |value| value.whole(1..=7)).unwrap_or(3) as usize,
            weights: std::array::from_fn(|index| weight(index).unwrap_or([60.0, 28.0, 10.0, 2.0][index])),
            pity_after: pity.read("after", |value| value.whole(0..=1000)).unwrap_or(3),
            pity_rarity: pity.read("rarity", |value| value.choice(&RARITIES)).unwrap_or(Rarity::Epic),
        }
    }
}

impl Card {
    fn read(id: String, value: Value, vocabulary: &Vocabulary) -> Self {
        let guard = Guard::new(say!("problem.guard.card")).knowing(&["rarity", "requires", "curse"]);
        let fields = &value.guarded_by(&guard).fields(KEYS).with_safe(&["name", "text", "icon", "stacks", "effects"]);
        let wording = |fields: &Fields, key| fields.read(key, |value| vocabulary.phrasebook.wording(value, &[]));
        let curse = fields.section("curse", &["text", "effects"]).with_safe(&["text"]);
        let effects = [fields.section("effects", EFFECTS), curse.section("effects", EFFECTS)];
        let hooks = effects
            .iter()
            .flat_map(|effects| HOOKS.map(|(key, hook)| (hook, Script::read(effects.get(key), vocabulary))));
        Self {
            id,
            name: wording(fields, "name"),
            text: wording(fields, "text"),
            curse: wording(&curse, "text"),
            icon: fields
                .read("icon", |value| ItemName::read(value, vocabulary.registry))
                .unwrap_or(ItemName::plain("paper")),
            rarity: fields.read("rarity", |value| value.choice(&RARITIES)).unwrap_or(Rarity::Common),
            stacks: fields.read("stacks", |value| value.whole(1..=100)).unwrap_or(1),
            requires: fields
                .items("requires", 20)
                .into_iter()
                .filter_map(|id| card_id(id, id.word()?, vocabulary))
                .collect(),
            stats: Stats::read(&effects[0]).plus(Stats::read(&effects[1])),
            hooks: hooks.filter(|(_, script)| !script.is_empty()).collect(),
            is_withheld: guard.is_shut(),
        }
    }
}
