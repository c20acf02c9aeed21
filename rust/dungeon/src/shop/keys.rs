//! The keys of shop.yml.

use cinderdeep_config::Kind::{Flag, Item, List, Map, Section, Text, Whole};
use cinderdeep_config::{Key, Names};

use crate::limits::ID;
use crate::scripts::GIFT;

pub const KEYS: &[Key] = &[
    Key::new("enabled", &Flag).or("true").guard().means(
        "Whether these wares are sold. In the plugin's own shop.yml, whether any are.",
        "是否出售这些商品。在插件根目录的 shop.yml 中，表示整个商店是否开放。",
    ),
    Key::new(
        "wares",
        &Map { names: ID, most: Some(500), entry: Key::entry(&Section(WARE)).means("One ware.", "一件商品。") },
    )
    .means("The wares, by id.", "各商品，键为 ID。"),
];

pub(super) const UNLOCKS: [&str; 5] = ["rerolls", "draft-choices", "lives", "cards", "abilities"];

pub(super) const WARE: &[Key] = &[
    Key::new("name", &Text).means("Its name. Left out, its id.", "名称，不写则使用 ID。"),
    Key::new("text", &Text).means("What it gives, in words.", "商品说明。"),
    Key::new("icon", &Item)
        .means("Its item in the menu. Left out, what it gives.", "菜单中的图标，不写则为所给的物品。"),
    Key::new("price", &Whole(1..=1_000_000_000)).guard().required().means("In crystals.", "价格，单位为水晶。"),
    Key::new("limit", &Whole(1..=1_000_000)).guard().means(
        "How often a player may buy it. Left out, an unlock once, and anything else without end.",
        "每位玩家的限购次数。不写则解锁类商品限购一次，其他商品不限。",
    ),
    Key::new("requires", &List(&Text, 20))
        .guard()
        .means("The wares above it that must be bought first.", "须先购买的商品，必须写在它的上方。"),
    Key::new("run", &GIFT).guard().means("What the buyer gets.", "购买者的所得。"),
    Key::new("rerolls", &Whole(0..=10))
        .or("0")
        .guard()
        .means("An unlock: drafts that can be drawn again, in each run.", "解锁：每局可重新抽选的次数。"),
    Key::new("draft-choices", &Whole(0..=3))
        .or("0")
        .guard()
        .means("An unlock: more cards in each draft.", "解锁：每次抽选多出的祝福数。"),
    Key::new("lives", &Whole(0..=3)).or("0").guard().means(
        "An unlock: deaths undone with a quarter of the health, in each run.",
        "解锁：每局可以以四分之一生命复活的次数。",
    ),
    Key::new("cards", &List(&Text, 100))
        .guard()
        .means("An unlock: these cards are drawn only for its buyers.", "解锁：只有购买者才会抽到这些祝福。"),
    Key::new(
        "abilities",
        &Map {
            names: Names::Any,
            most: None,
            entry: Key::entry(&Text).means("The id of an ability.", "技能的祝福 ID。"),
        },
    )
    .guard()
    .means("An unlock: another first ability, by class.", "解锁：各职业的另一个初始技能。"),
];
