//! classes.yml.

use cinderdeep_base::items::ItemName;
use cinderdeep_config::Kind::{self, Item, List, Map, Number};
use cinderdeep_config::{Document, Key, Names, Section, Text, Value, Wording, fold, say};

use crate::card_ids::{CardId, card_id};
use crate::cards::{Deck, EFFECT_KEYS, Effects, FamilyId, Hook};
use crate::scripts::Vocabulary;

pub const KEYS: &[Key] = &[Key::new(
    "classes",
    &Map {
        names: Names::Any,
        most: Some(21),
        entry: Key::entry(&Kind::Section(CLASS)).means("One class.", "一个职业。"),
    },
)
.means(
    "The classes, by id. A player who doesn't choose gets the first.",
    "各职业，键为 ID。未选择的玩家获得第一个职业。",
)];

const LEANING: Key = Key::entry(&Number(0.0..=1000.0)).means("Its weight. Other cards have 1.", "权重，其他祝福为 1。");

const CLASS: &[Key] = &[
    Key::new("name", &Kind::Text).means("Its name. Left out, its id.", "名称，不写则使用 ID。"),
    Key::new("text", &Kind::Text).means("How it plays, in words.", "玩法说明。"),
    Key::new("icon", &Item).or("iron_sword").means("Its item in the menu.", "菜单中的图标物品。"),
    Key::new("items", &List(&Item, 4)).means(
        "Lent items. An item of items.yml is always lent, and a Minecraft id to a player who has none of its sort.",
        "借出的物品。items.yml 中的物品总会借出，Minecraft ID 只借给没有同类物品的玩家。",
    ),
    Key::new("passive", &Kind::Section(EFFECT_KEYS)).means("Effects, as of a card.", "被动效果，写法与祝福相同。"),
    Key::new("ability", &Kind::Text).means("The id of the card that it starts with.", "初始技能的祝福 ID。"),
    Key::new("leaning", &Map { names: Names::Any, most: None, entry: LEANING })
        .means("How much likelier each family is in its drafts.", "抽选时各流派的倾向。"),
];

/// Armour can't be worn out of a run, and what is used up would have to be lent again without end.
const LENDABLE: &[&str] =
    &["sword", "axe", "spear", "mace", "trident", "bow", "crossbow", "arrow", "shield", "rod", "stick"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClassId(pub usize);

#[derive(Clone, Debug)]
pub struct Class {
    pub id: String,
    name: Option<Wording>,
    pub text: Option<Wording>,
    pub icon: ItemName,
    /// Each has a [kind](ItemName::kind).
    pub items: Vec<ItemName>,
    pub passive: Effects,
    pub ability: Option<CardId>,
    pub leaning: Vec<(FamilyId, f64)>,
}

impl Class {
    pub(crate) fn read_all(file: &Document, deck: &Deck, vocabulary: &Vocabulary) -> Vec<Self> {
        let listed = file.section(KEYS).by_id("classes");
        listed.into_iter().map(|(id, value)| Self::read(id, value, deck, vocabulary)).collect()
    }

    fn read(id: String, value: Value, deck: &Deck, vocabulary: &Vocabulary) -> Self {
        let fields = Section::read(value, CLASS);
        let wording = |key| fields.written_by(key, |value| vocabulary.phrasebook.wording(value, &[]));
        let passive = Effects::read(&[fields.section("passive")], vocabulary);
        if passive.scripts(Hook::Use).next().is_some() {
            fields.written_by("passive", |passive| passive.warn::<()>(say!("problem.class.on-use")));
        }
        let family = |id: Value| Some((fold(id.word()?), deck.families.find(id)));
        let leaning = fields.get("leaning").map(|map| map.entries(family)).unwrap_or_default();
        Self {
            id,
            name: wording("name"),
            text: wording("text"),
            icon: ItemName::read_icon(&fields, vocabulary.registry),
            items: fields.items("items").into_iter().filter_map(|item| read_loan(item, vocabulary)).collect(),
            passive,
            ability: fields
                .written_by("ability", |id| card_id(id, id.word()?, &vocabulary.cards))
                .filter(|&card| !deck.is_withheld(card)),
            leaning: leaning.into_iter().filter_map(|((_, family), weight)| family.zip(LEANING.read(weight))).collect(),
        }
    }

    pub fn name(&self) -> Text {
        self.name.as_ref().map_or_else(|| self.id.as_str().into(), Text::from)
    }
}

/// Of `iron_sword`, `sword`.
pub fn sort_of(item: &str) -> &str {
    item.rsplit('_').next().unwrap_or(item)
}

fn read_loan(value: Value, vocabulary: &Vocabulary) -> Option<ItemName> {
    match ItemName::read(value, vocabulary.registry)? {
        item if item.as_quest_item().is_some() => value.warn(say!("problem.class.quest-item", name = item.word())),
        item if item.kind().is_some_and(|id| LENDABLE.contains(&sort_of(id))) => Some(item),
        _ => value.warn(say!("problem.class.item", sorts = LENDABLE.join(", "))),
    }
}
