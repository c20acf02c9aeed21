//! affixes.yml: what makes an elite more than a bigger number.

use cinderdeep_base::dice::{Dice, Seed, Stream, fingerprint};
use cinderdeep_base::room_kind::{DoorKind, RoomKind};
use cinderdeep_base::time::Ticks;
use cinderdeep_config::Kind::{self, Floors, List, Map, Number, Whole};
use cinderdeep_config::{Document, Interval, Key, Names, Section, Text, Value, Wording};

use crate::groups::AffixId;
use crate::limits::{MAX_FLOOR, MAX_MOBS, WEIGHTS, read_floors};
use crate::rooms::Room;
use crate::scripts::{MOBS_SCRIPT, Scope, Script, TIME, Vocabulary, read_time};
use crate::twists::Twist;

pub const KEYS: &[Key] = &[
    Key::new("per-room", &Whole(0..=4)).or("1").means("Affixes drawn for each elite room.", "每个精英房抽取的词缀数。"),
    Key::new("carriers", &Whole(1..=MAX_MOBS)).or("3").means(
        "How many mobs of each wave have them, from the wave's first group on.",
        "每波中带有词缀的怪物数，从第一组算起。",
    ),
    Key::new(
        "affixes",
        &Map {
            names: Names::Any,
            most: Some(200),
            entry: Key::entry(&Kind::Section(AFFIX)).means("One affix.", "一个词缀。"),
        },
    )
    .means("The affixes, by id.", "各词缀，键为 ID。"),
];

const AFFIX: &[Key] = &[
    Key::new("name", &Kind::Text)
        .means("On the mob and on the door. Left out, its id.", "显示在怪物头顶和门上，不写则使用 ID。"),
    Key::new("text", &Kind::Text).means("What it does, told as the party enters.", "效果说明，队伍进入房间时告知。"),
    Key::new("weight", &Number(WEIGHTS))
        .or("10")
        .means("Among the affixes. 0 is never drawn.", "在各词缀中的权重，0 表示不会抽到。"),
    Key::new("floors", &List(&Floors(MAX_FLOOR), 100)).means(
        "Where it is drawn: 2, 1-3, 4+, or a list of those. Left out, everywhere.",
        "出现的层：2、1-3、4+ 或它们的列表，不写则不限。",
    ),
    Key::new("on-spawn", &MOBS_SCRIPT).means("A script, as the mob appears.", "怪物出现时执行的脚本。"),
    Key::new("on-hit", &MOBS_SCRIPT).means("A script, as it hits a player.", "怪物击中玩家时执行的脚本。"),
    Key::new("on-hurt", &MOBS_SCRIPT)
        .means("A script, as a player hurts it; at most once a second.", "怪物被玩家伤害时执行的脚本，每秒最多一次。"),
    Key::new("on-death", &MOBS_SCRIPT).means("A script, as it dies.", "怪物死亡时执行的脚本。"),
    Key::new("every", &TIME)
        .or("10s")
        .means("How often repeat plays: ticks, or seconds such as 8s.", "repeat 的间隔：刻数，或 8s 这样的秒数。"),
    Key::new("repeat", &MOBS_SCRIPT).means("A script, played for as long as it lives.", "怪物存活期间反复执行的脚本。"),
];

#[derive(Clone, Debug)]
pub struct Affixes {
    all: Vec<Affix>,
    per_room: usize,
    carriers: usize,
}

#[derive(Clone, Debug)]
pub struct Affix {
    pub id: String,
    name: Option<Wording>,
    pub text: Option<Wording>,
    pub weight: f64,
    /// Empty: every floor.
    floors: Vec<Interval>,
    pub on_spawn: Script,
    pub on_hit: Script,
    pub on_hurt: Script,
    pub on_death: Script,
    pub every: Ticks,
    pub repeat: Script,
}

impl Affixes {
    /// Adds their ids to `vocabulary`, for the rooms.
    pub(crate) fn read(file: &Document, vocabulary: &mut Vocabulary) -> Self {
        let top = file.section(KEYS);
        let listed = top.by_id("affixes");
        vocabulary.affixes = listed.keys().cloned().collect();
        Self {
            all: listed.into_iter().map(|(id, value)| Affix::read(id, value, vocabulary)).collect(),
            per_room: top.value("per-room"),
            carriers: top.value("carriers"),
        }
    }

    /// Those of this room, as the `number`th of its floor. The door and the fight both ask, and get the same.
    pub fn draw(&self, seed: Seed, room: &Room, floor: u32, number: u32, twist: &Twist) -> Vec<AffixId> {
        let count = match room.kind {
            RoomKind::Door(DoorKind::Elite) if !room.waves.is_empty() => self.per_room + twist.elite_affixes,
            _ if room.is_an_ordinary_fight() && twist.champions > 0 => 1,
            _ => return Vec::new(),
        };
        let mut dice = Dice::new(seed ^ fingerprint(&room.id).cast_signed(), Stream::Affixes, floor, number);
        let mut open: Vec<_> = (0..self.all.len()).map(AffixId).filter(|&id| self[id].is_drawn_on(floor)).collect();
        let draw_one = || {
            let drawn = dice.weighted(&open, |id| self[id].weight)?;
            open.retain(|&id| id != drawn);
            Some(drawn)
        };
        std::iter::from_fn(draw_one).take(count).collect()
    }

    pub fn all(&self) -> &[Affix] {
        &self.all
    }

    /// How many mobs of each of its waves have the room's affixes.
    pub fn carriers(&self, room: &Room, twist: &Twist) -> usize {
        if room.kind == RoomKind::Door(DoorKind::Elite) { self.carriers } else { twist.champions }
    }

    /// `None` for no affix.
    pub fn names(&self, ids: &[AffixId]) -> Option<Text> {
        (!ids.is_empty()).then(|| Text::List(ids.iter().map(|&id| self[id].name()).collect()))
    }
}

impl std::ops::Index<AffixId> for Affixes {
    type Output = Affix;

    fn index(&self, id: AffixId) -> &Affix {
        &self.all[id.0]
    }
}

impl Affix {
    fn read(id: String, value: Value, vocabulary: &Vocabulary) -> Self {
        let fields = Section::read(value, AFFIX);
        let wording = |key| fields.written_by(key, |value| vocabulary.phrasebook.wording(value, &[]));
        let script = |key| Script::read_in(Scope::AFFIX, fields.get(key), vocabulary);
        let reaction = |key| Script::read_in(Scope::AFFIX.with_target(), fields.get(key), vocabulary);
        Self {
            id,
            name: wording("name"),
            text: wording("text"),
            weight: fields.value("weight"),
            floors: fields.items("floors").into_iter().filter_map(read_floors).collect(),
            on_spawn: script("on-spawn"),
            on_hit: reaction("on-hit"),
            on_hurt: reaction("on-hurt"),
            on_death: script("on-death"),
            every: fields.value_by("every", read_time),
            repeat: script("repeat"),
        }
    }

    pub fn name(&self) -> Text {
        self.name.as_ref().map_or_else(|| self.id.as_str().into(), Text::from)
    }

    fn is_drawn_on(&self, floor: u32) -> bool {
        self.weight > 0.0 && (self.floors.is_empty() || self.floors.iter().any(|range| range.contains(floor)))
    }
}
