//! Reading cards.yml.

use cinderdeep_base::items::ItemName;
use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_base::time::seconds;
use cinderdeep_config::{Document, Guard, Section, Value, fold, say};

use super::effects::read_hooks;
use super::keys::{CARD, KEYS};
use super::{Card, Deck, Stats};
use crate::card_ids::{RARITIES, card_id};
use crate::vocabulary::Vocabulary;

impl Deck {
    /// Adds the cards' ids to `vocabulary` first, as cards name each other.
    pub fn read(file: &Document, vocabulary: &mut Vocabulary) -> Self {
        let top = file.section(KEYS);
        let most = top.limit("cards");
        let mut listed = top.get("cards").map(|map| map.names(|id| id.word().map(fold))).unwrap_or_default();
        if let Some((_, extra)) = listed.get_index(most) {
            extra.warn::<()>(say!("problem.value.too-many", limit = most));
            listed.truncate(most);
        }
        vocabulary.cards = listed.keys().cloned().collect();

        let [draft, rarities, pity] = ["draft", "rarities", "pity"].map(|key| top.section(key));
        Self {
            cards: listed.into_iter().map(|(id, value)| Card::read(id, value, vocabulary)).collect(),
            drafts_after: draft.value_by("when", |kinds| {
                Some(kinds.items(draft.limit("when")).into_iter().filter_map(RoomKind::read).collect())
            }),
            draft_time: seconds(draft.seconds("seconds")),
            choices: draft.value("choices"),
            weights: RARITIES.map(|(key, _)| rarities.value(key)),
            pity_after: pity.value("after"),
            pity_rarity: pity.choice("rarity", &RARITIES),
        }
    }
}

impl Card {
    fn read(id: String, value: Value, vocabulary: &Vocabulary) -> Self {
        let guard = Guard::new(say!("problem.guard.card")).knowing(&["rarity", "requires", "curse"]);
        let fields = &value.guarded_by(&guard).section(CARD);
        let wording = |fields: &Section, key| fields.written_by(key, |value| vocabulary.phrasebook.wording(value, &[]));
        let curse = fields.section("curse");
        let effects = [fields.section("effects"), curse.section("effects")];
        Self {
            id,
            name: wording(fields, "name"),
            text: wording(fields, "text"),
            curse: wording(&curse, "text"),
            icon: fields
                .written_by("icon", |value| ItemName::read(value, vocabulary.registry))
                .unwrap_or_else(|| ItemName::plain(fields.default_text("icon"))),
            rarity: fields.choice("rarity", &RARITIES),
            stacks: fields.value("stacks"),
            requires: fields
                .items("requires")
                .into_iter()
                .filter_map(|id| card_id(id, id.word()?, vocabulary))
                .collect(),
            stats: Stats::read(&effects[0]).plus(Stats::read(&effects[1])),
            hooks: effects.iter().flat_map(|effects| read_hooks(effects, vocabulary)).collect(),
            is_withheld: guard.is_shut(),
        }
    }
}
