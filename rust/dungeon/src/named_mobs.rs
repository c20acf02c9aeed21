//! mobs.yml: mobs that are defined once, for any room and any script.

use std::collections::BTreeMap;

use cinderdeep_base::folder::FolderReader;
use cinderdeep_base::items::{ItemName, MAX_AMOUNT, read_id};
use cinderdeep_base::time::Ticks;
use cinderdeep_config::Kind::{self, Item, List, Map, Number, Range, Share, TextOrSection};
use cinderdeep_config::{Document, Guard, Interval, Key, Names, Section, Value, say};

use crate::affixes;
use crate::groups::Group;
use crate::groups::keys::{AFFIXES, ATTRIBUTES, EFFECTS, FALLBACK, HEALTH, LEVEL, NAME, SCALE, TYPE, WORN};
use crate::rooms::{MOVE, Move};
use crate::scripts::{Scope, TIME, Vocabulary, read_time};

pub const KEYS: &[Key] = &[Key::new(
    "mobs",
    &Map {
        names: Names::Any, most: Some(500), entry: Key::entry(&Kind::Section(MOB)).means("One mob.", "一种怪物。")
    },
)
.means("The mobs, by id.", "各怪物，键为 ID。")];

const MOB: &[Key] = &[
    TYPE,
    LEVEL,
    FALLBACK,
    NAME,
    HEALTH,
    Key::new("size", &Number(0.25..=8.0)).means(
        "Of a slime or a magma cube, a whole number. Of any other mob, the same as scale.",
        "史莱姆或岩浆怪的大小，须为整数。对其他怪物与 scale 相同。",
    ),
    SCALE,
    ATTRIBUTES,
    AFFIXES,
    WORN,
    EFFECTS,
    Key::new("every", &TIME)
        .or("10s")
        .means("How often a move plays: ticks, or seconds such as 8s.", "招式的间隔：刻数，或 8s 这样的秒数。"),
    Key::new("moves", &List(&Kind::Section(MOVE), 30))
        .means("As a boss's moves. Each of these mobs plays its own.", "与首领的招式相同，每个怪物各自出招。"),
    Key::new("drops", &List(&TextOrSection(&Item, DROP), 30))
        .means("What each player gets when a wave's mob of this id dies.", "波次中的该怪物死亡时，每位玩家的所得。"),
];

const DROP: &[Key] = &[
    Key::new("item", &Item).guard().required().means("The item.", "物品。"),
    Key::new("amount", &Range(1..=MAX_AMOUNT)).or("1").guard().means("A number or a range.", "数量或范围。"),
    Key::new("chance", &Share).or("1").guard().means("Rolled for each player.", "掉落概率，每位玩家单独判定。"),
];

/// What the named mobs do. A [`Group`] holds what they are.
#[derive(Clone, Debug)]
pub struct NamedMobs(BTreeMap<String, NamedMob>);

#[derive(Clone, Debug)]
pub struct NamedMob {
    pub every: Ticks,
    pub moves: Vec<Move>,
    /// Whether the choice of a move depends on where the mob stands.
    pub minds_distance: bool,
    pub drops: Vec<MobDrop>,
}

#[derive(Clone, Debug)]
pub struct MobDrop {
    pub item: ItemName,
    pub amount: Interval,
    pub chance: f64,
}

impl NamedMobs {
    /// Adds the mobs to `vocabulary` before any script is read: an affix may spawn a mob that has an affix, and a move
    /// may name a card that spawns a mob. The later, full reading of both files reports their problems.
    pub(crate) fn declare(folder: &FolderReader, vocabulary: &mut Vocabulary) {
        if !folder.has("mobs.yml") {
            return;
        }
        let affix_ids = |file: &Document| file.section(affixes::KEYS).by_id("affixes").into_keys().collect();
        vocabulary.affixes = folder.read("affixes.yml", &mut Vec::new(), affix_ids);
        vocabulary.mobs = folder.read("mobs.yml", &mut Vec::new(), |file| {
            entries(file).map(|(id, value)| (id.clone(), read_mob(&id, value, vocabulary, |group, _| group))).collect()
        });
    }

    pub(crate) fn read(file: &Document, vocabulary: &Vocabulary) -> Self {
        let read = |(id, value): (String, Value)| {
            let mob = read_mob(&id, value, vocabulary, |_, fields| Some(NamedMob::read(fields, vocabulary)))?;
            Some((id, mob))
        };
        Self(entries(file).filter_map(read).collect())
    }

    pub fn of(&self, group: &Group) -> Option<&NamedMob> {
        self.0.get(group.named.as_ref()?)
    }

    pub fn have_moves(&self) -> bool {
        self.0.values().any(|mob| !mob.moves.is_empty())
    }
}

fn entries(file: &Document) -> impl Iterator<Item = (String, Value<'_>)> {
    file.section(KEYS).by_id("mobs").into_iter().filter_map(|(id, value)| Some((read_id(&id, value)?, value)))
}

/// `None` when the mob is withheld: it might be far weaker than its drops are meant for.
fn read_mob<T>(
    id: &str,
    value: Value,
    vocabulary: &Vocabulary,
    finish: impl FnOnce(Option<Group>, &Section) -> Option<T>,
) -> Option<T> {
    let guard = Guard::new(say!("problem.guard.mob"));
    let value = value.guarded_by(&guard);
    let fields = Section::read(value, MOB);
    if fields.get("type").is_none() && !guard.is_shut() {
        value.warn::<()>(say!("problem.mob.no-type"));
    }
    let read = finish(Group::read_template(id, &fields, vocabulary.for_mobs()), &fields);
    guard.pass(read).flatten()
}

impl NamedMob {
    fn read(fields: &Section, vocabulary: &Vocabulary) -> Self {
        // A mob that is left alive plays its moves without end, so they may not pay.
        let read_move = |value| Move::read(value, Scope::AFFIX, vocabulary);
        // A dash too many parts an item from its chance, so one bad drop withholds them all.
        let guard = Guard::new(say!("problem.guard.drops"));
        let read_drop = |value: Value| MobDrop::read(value.guarded_by(&guard), vocabulary);
        let moves: Vec<_> = fields.items("moves").into_iter().filter_map(read_move).collect();
        Self {
            every: fields.value_by("every", read_time),
            minds_distance: moves.iter().any(Move::has_a_range),
            moves,
            drops: guard.pass(fields.items("drops").into_iter().filter_map(read_drop).collect()).unwrap_or_default(),
        }
    }
}

impl MobDrop {
    fn read(value: Value, vocabulary: &Vocabulary) -> Option<Self> {
        let fields = if value.is_map() { Section::read(value, DROP) } else { Section::empty(DROP) };
        let (amount, chance) = (fields.value("amount"), fields.value("chance"));
        let item = if value.is_map() { fields.get("item") } else { Some(value) };
        let item = item.or_else(|| value.warn(say!("problem.mob.no-drop")))?;
        Some(Self { item: ItemName::read(item, vocabulary.registry)?, amount, chance })
    }
}
