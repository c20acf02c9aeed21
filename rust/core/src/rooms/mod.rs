//! room.yml.

mod altar;
mod kind;
mod mobs;
mod phases;
mod placing;
mod prizes;
mod waves;

use std::sync::Arc;

use cinderdeep_config::{Diagnostic, Document, Guard, Interval, Text, Value, Wording, say};

pub(crate) use altar::{Altar, AltarKind, MAX_OFFERS, Offer};
pub use kind::{DoorKind, PerKind, RoomKind};
pub use mobs::{Group, MobType};
pub(crate) use phases::BossPhase;
pub(crate) use placing::{Body, Placer};
use prizes::Prize;
pub(crate) use waves::{MAX_MOBS, Wave};

use crate::builds::Source;
use crate::content::{Phrasebook, Reading, Registry};
use crate::dungeon::Vocabulary;
use crate::floors::{MAX_FLOOR, WEIGHTS};
use crate::halls::{Hall, Layout};
use crate::scaling::Factors;

#[derive(Debug)]
pub struct Room {
    pub id: String,
    pub kind: RoomKind,
    name: Option<Wording>,
    /// Empty: every floor.
    floors: Vec<Interval>,
    pub(crate) weight: f64,
    pub(crate) max_per_run: Option<u32>,
    pub(crate) max_mobs: u32,
    pub(crate) scaling: Factors,
    pub(crate) waves: Vec<Wave>,
    pub(crate) prize: Prize,
    pub(crate) phases: Vec<BossPhase>,
    pub(crate) altar: Option<Altar>,
    pub layout: Arc<Layout>,
}

const MAX_WAVES: usize = 100;

pub(crate) const KEYS: &[&str] = &[
    "type",
    "name",
    "floors",
    "weight",
    "max-per-run",
    "max-mobs",
    "scaling",
    "waves",
    "theme",
    "size",
    "shape",
    "ceiling",
    "ground",
    "cover",
    "blueprint",
    "markers",
    "gold",
    "loot",
    "phases",
    "shop",
    "rest",
    "event",
];

/// All other keys are guards: of the dungeon, or with `loot`, `shop` and `event`, of what they offer.
const SAFE: &[&str] = &[
    "name",
    "max-mobs",
    "theme",
    "size",
    "shape",
    "ceiling",
    "ground",
    "cover",
    "blueprint",
    "markers",
    "phases",
    "rest",
];

impl Room {
    /// The room that `type: <kind>` alone describes.
    pub(crate) fn plain(id: &str, kind: RoomKind) -> Self {
        Self::in_layout(id, kind, Hall::seeded(id, kind).build())
    }

    fn in_layout(id: &str, kind: RoomKind, layout: Layout) -> Self {
        Self {
            id: id.to_owned(),
            kind,
            name: None,
            floors: Vec::new(),
            weight: 10.0,
            max_per_run: None,
            max_mobs: 30,
            scaling: Factors::NEUTRAL,
            waves: Vec::new(),
            prize: Prize::default(),
            phases: Vec::new(),
            altar: None,
            layout: Arc::new(layout),
        }
    }

    /// `guard` is the dungeon's. Leaving the room out instead would make every other room likelier.
    pub(crate) fn read(
        id: &str,
        file: &Document,
        folder: &Reading,
        vocabulary: &Vocabulary,
        guard: &Guard,
    ) -> Option<Self> {
        let root = file.guarded_by(guard);
        let fields = root.fields(KEYS).with_safe(SAFE);
        if fields.get("type").is_none() && !file.is_unusable() {
            root.warn::<()>(say!("problem.room.no-type"));
        }
        fields.refuse_blank("waves");
        let kind = fields.read("type", RoomKind::read);
        // A room without a kind is still read to its end, for the sake of its other problems.
        let assumed = kind.unwrap_or(RoomKind::USUAL);
        let layout =
            Source { id, kind: assumed, file, fields: &fields, folder, registry: vocabulary.registry }.layout();
        let plain = layout.map_or_else(|| Self::plain(id, assumed), |layout| Self::in_layout(id, assumed, layout));
        let max_mobs = fields.read("max-mobs", |value| value.whole(1..=MAX_MOBS)).unwrap_or(plain.max_mobs);
        let earlier_summons = vocabulary.summons.borrow().len();
        let room = Self {
            name: fields.read("name", |value| vocabulary.phrasebook.wording(value, &[])),
            floors: fields.items("floors", 100).into_iter().filter_map(read_floors).collect(),
            weight: fields.read("weight", |value| value.number(WEIGHTS)).unwrap_or(plain.weight),
            max_per_run: fields.read("max-per-run", |value| value.whole(0..=1_000_000)),
            max_mobs,
            scaling: Factors::NEUTRAL.overlaid(&fields.section("scaling", &["level", "health", "damage", "amount"])),
            waves: fields
                .items("waves", MAX_WAVES)
                .into_iter()
                .filter_map(|wave| Wave::read(wave, max_mobs, &plain.layout, vocabulary))
                .collect(),
            prize: Prize::read(&fields, assumed, !fields.items("waves", usize::MAX).is_empty(), vocabulary),
            phases: BossPhase::read_all(&fields, vocabulary),
            altar: Altar::read(&fields, assumed, vocabulary),
            ..plain
        };
        for (group, place) in &vocabulary.summons.borrow()[earlier_summons..] {
            if let Some(reason) = group.body(&group.mob).misfit(&group.mob, &room.layout) {
                file.report(Diagnostic::warning(place.clone(), reason));
            }
        }
        kind.map(|_| room)
    }

    pub(crate) fn groups(&self) -> impl Iterator<Item = &Arc<Group>> {
        self.waves.iter().flat_map(|wave| &wave.groups)
    }

    /// The names of those that have no fallback.
    pub(crate) fn mythic_mobs(&self) -> impl Iterator<Item = &str> {
        self.groups().filter_map(|group| match (&group.mob, &group.fallback) {
            (MobType::Mythic(name), None) => Some(name.as_str()),
            _ => None,
        })
    }

    pub(crate) fn is_on_floor(&self, floor: u32) -> bool {
        self.floors.is_empty() || self.floors.iter().any(|range| range.contains(floor))
    }

    /// Whether a run that has not yet entered this room can draw it on that floor.
    pub(crate) fn is_drawn_on(&self, floor: u32) -> bool {
        self.is_on_floor(floor) && self.weight > 0.0 && self.max_per_run != Some(0)
    }

    pub(crate) fn door_kind(&self) -> Option<DoorKind> {
        match self.kind {
            RoomKind::Door(kind) => Some(kind),
            RoomKind::Start | RoomKind::Boss => None,
        }
    }

    /// Its own, or else its boss's.
    pub(crate) fn given_name(&self) -> Option<Text> {
        self.name.as_ref().map(Text::from).or_else(|| self.groups().find(|group| group.boss)?.name())
    }

    pub fn name(&self) -> Text {
        self.given_name().unwrap_or_else(|| self.kind.label())
    }
}

pub(crate) fn read_floors(value: Value) -> Option<Interval> {
    let range = value.scalar().and_then(Interval::parse);
    range
        .filter(|range| (1..=MAX_FLOOR).contains(&range.min) && range.min <= range.max)
        .or_else(|| value.warn(say!("problem.room.floors")))
}

/// For the problems that they have in this layout, with no dungeon around them.
pub(crate) fn read_waves_alone(file: &Document, layout: &Layout, registry: &Registry) {
    let vocabulary = Vocabulary::new(registry, Phrasebook::default());
    for wave in file.fields(KEYS).items("waves", MAX_WAVES) {
        Wave::read(wave, MAX_MOBS, layout, &vocabulary);
    }
}

pub(crate) fn is_about_a_mob(problem: &Diagnostic) -> bool {
    matches!(problem.text, Text::Phrase(key, _) if key.starts_with("problem.mob."))
}
