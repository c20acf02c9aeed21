//! The keys of cards.yml.

use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_config::Kind::{Choice, Duration, Item, List, Map, Number, Section, Text, Whole};
use cinderdeep_config::Unit::Seconds;
use cinderdeep_config::{Key, Names, words_of};

use super::effects::EFFECT_KEYS;
use crate::card_ids::{RARITIES, SLOTS};
use crate::limits::WEIGHTS;

pub const KEYS: &[Key] = &[
    Key::new("draft", &Section(DRAFT)).means("Choosing a blessing.", "抽取祝福。"),
    Key::new("rarities", &Section(RARITY_WEIGHTS)).means("How often each rarity is drawn.", "各稀有度的权重。"),
    Key::new("pity", &Section(PITY)).means("A good card after bad luck.", "保底。"),
    Key::new(
        "families",
        &Map { names: Names::Any, most: Some(50), entry: Key::entry(&Text).means("Its name.", "名称。") },
    )
    .means("The families of cards, by id.", "祝福的各个流派，键为 ID。"),
    Key::new(
        "cards",
        &Map {
            names: Names::Any,
            most: Some(500),
            entry: Key::entry(&Section(CARD)).means("One blessing.", "一个祝福。"),
        },
    )
    .means("The blessings, by id.", "各祝福，键为 ID。"),
];

const DRAFT: &[Key] = &[
    Key::new("when", &List(&Choice(RoomKind::spellings), 20))
        .or("[boss, elite]")
        .means("The kinds of room that a draft follows.", "通过这些类型的房间后抽取。"),
    Key::new("choices", &Whole(1..=7)).or("3").means("Cards to choose from.", "可选的祝福数。"),
    Key::new("seconds", &Duration(Seconds, 5..=3600)).or("60").means(
        "After this long, the first card that replaces no ability is taken.",
        "超过这么多秒后，自动选择第一个不会替换技能的祝福。",
    ),
];

const RARITY_WEIGHTS: &[Key] = &[
    Key::new("common", &Number(WEIGHTS)).or("60").means("The weight of common cards.", "普通祝福的权重。"),
    Key::new("rare", &Number(WEIGHTS)).or("28").means("The weight of rare cards.", "稀有祝福的权重。"),
    Key::new("epic", &Number(WEIGHTS)).or("10").means("The weight of epic cards.", "史诗祝福的权重。"),
    Key::new("legendary", &Number(WEIGHTS)).or("2").means("The weight of legendary cards.", "传说祝福的权重。"),
];

const PITY: &[Key] = &[
    Key::new("after", &Whole(0..=1000)).or("3").means("Drafts in a row without one.", "连续这么多次未出现后触发。"),
    Key::new("rarity", &Choice(|| words_of(&RARITIES)))
        .or("epic")
        .means("This rarity or better.", "保底的最低稀有度。"),
];

pub(crate) const CARD: &[Key] = &[
    Key::new("name", &Text).means("Its name. Left out, its id.", "名称，不写则使用 ID。"),
    Key::new("text", &Text).means("What it does, in words.", "效果说明。"),
    Key::new("icon", &Item).or("paper").means("Its item in menus.", "菜单中的图标物品。"),
    Key::new("rarity", &Choice(|| words_of(&RARITIES))).or("common").guard().means("Its rarity.", "稀有度。"),
    Key::new("stacks", &Whole(1..=100)).or("1").means("How often it can be held.", "可叠加的层数。"),
    Key::new("requires", &List(&Text, 20))
        .guard()
        .means("It is drawn only for a player who holds all of these cards.", "持有所有这些祝福后才会抽到。"),
    Key::new("family", &Text).means("The id of its family.", "所属流派的 ID。"),
    Key::new("requires-families", &List(&Text, 20)).guard().means(
        "It is drawn only for a player who holds a card of each of these families.",
        "每个流派都持有至少一个祝福后才会抽到。",
    ),
    Key::new("slot", &Choice(|| words_of(&SLOTS))).guard().means(
        "Makes it an ability, which plays on-use. It replaces the player's ability in that slot.",
        "使其成为技能，施放时执行 on-use。它会替换该槽位上原有的技能。",
    ),
    Key::new("cooldown", &Duration(Seconds, 1..=3600))
        .or("10")
        .guard()
        .means("Of an ability, such as 8s.", "技能的冷却时间，例如 8s。"),
    Key::new("effects", &Section(EFFECT_KEYS))
        .means("Of one stack. Any number may be negative.", "每层的效果，数值可为负。"),
    Key::new("curse", &Section(CURSE)).guard().means("A drawback, shown apart.", "诅咒，单独显示。"),
];

const CURSE: &[Key] = &[
    Key::new("text", &Text).means("The drawback, in words.", "诅咒说明。"),
    Key::new("effects", &Section(EFFECT_KEYS)).guard().means("More effects.", "诅咒的效果。"),
];
