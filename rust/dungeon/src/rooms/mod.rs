//! room.yml.

mod altar;
mod causes;
pub(crate) mod checks;
mod fixture_keys;
mod fixtures;
mod keys;
mod phases;
mod prizes;
mod promise;
mod scripted;
mod stored_layout;
mod variants;
mod waves;
mod winning;

use std::sync::Arc;

use cinderdeep_base::factors::Factors;
use cinderdeep_base::folder::FolderReader;
use cinderdeep_base::room_kind::{DoorKind, RoomKind};
use cinderdeep_config::{Diagnostic, Document, Guard, Interval, Section, Text, Wording, say};
use cinderdeep_layout::builds::{Source, Survey};
use cinderdeep_layout::halls::{Clearings, Hall, Layout};

pub use altar::{Altar, AltarKind, Offer};
pub(crate) use fixture_keys::{CHESTS, TRAPS};
pub use fixtures::{Chest, Fixtures, Limit, Npc, Response, Trap, Zone};
pub(crate) use keys::MOVE;
pub use keys::{KEYS, MAX_OFFERS};
pub use phases::{BossPhase, Move};
pub use promise::Promise;
pub use scripted::Scripted;
use stored_layout::StoredLayout;
pub use variants::Variant;
pub use waves::Wave;
pub(crate) use winning::Surroundings;

use crate::groups::{Group, MobType};
use crate::limits::read_floors;
use crate::scripts::Vocabulary;

/// A room of one dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomId(pub usize);

#[derive(Clone, Debug)]
pub struct Room {
    pub id: String,
    pub kind: RoomKind,
    name: Option<Wording>,
    /// Empty: every floor.
    floors: Vec<Interval>,
    pub weight: f64,
    pub max_per_run: Option<u32>,
    pub max_mobs: u32,
    pub scaling: Factors,
    pub waves: Vec<Wave>,
    pub scripted: Arc<Scripted>,
    layout: StoredLayout,
    /// Empty where no run needs any.
    pub clearings: Clearings,
    /// `None` for an owner's build.
    hall: Option<Hall>,
    /// The same room in other halls.
    variants: Vec<Room>,
}

impl Room {
    /// The room that `type: <kind>` alone describes.
    pub fn plain(id: &str, kind: RoomKind) -> Self {
        Self::in_layout(id, kind, Hall::seeded(id, kind).build())
    }

    fn in_layout(id: &str, kind: RoomKind, layout: Layout) -> Self {
        let usual = Section::empty(KEYS);
        Self {
            id: id.to_owned(),
            kind,
            name: None,
            floors: Vec::new(),
            weight: usual.value("weight"),
            max_per_run: None,
            max_mobs: usual.value("max-mobs"),
            scaling: Factors::NEUTRAL,
            waves: Vec::new(),
            scripted: Arc::default(),
            layout: StoredLayout::Whole(Arc::new(layout)),
            clearings: Clearings::default(),
            hall: None,
            variants: Vec::new(),
        }
    }

    /// `guard` is the dungeon's. Leaving the room out instead would make every other room likelier.
    pub fn read(
        id: &str,
        file: &Document,
        folder: &FolderReader,
        vocabulary: &Vocabulary,
        guard: &Guard,
    ) -> Option<Self> {
        let root = file.guarded_by(guard);
        let fields = Section::read(root, KEYS);
        if fields.get("type").is_none() && !file.is_unusable() {
            root.warn::<()>(say!("problem.room.no-type"));
        }
        fields.refuse_blank("waves");
        let kind = fields.written_by("type", RoomKind::read);
        // A room without a kind is still read to its end, for the sake of its other problems.
        let assumed = kind.unwrap_or(RoomKind::USUAL);
        let earlier_summons = vocabulary.summons.borrow().len();
        let scripted = Scripted::read(&fields, assumed, vocabulary);
        let (registry, mechanisms) = (vocabulary.registry, &scripted.mechanisms());
        let source = Source { id, kind: assumed, file, fields: &fields, folder, registry, mechanisms };
        let Survey { layout, hall, .. } = source.survey(false);
        let plain = layout.map_or_else(|| Self::plain(id, assumed), |layout| Self::in_layout(id, assumed, layout));
        let (layout, max_mobs) = (plain.layout(), fields.value("max-mobs"));
        let needs_clearings =
            scripted.fixtures.need_clearings() || scripted.goal.own().is_some_and(|goal| goal.needs_clearings());
        let room = Self {
            name: fields.written_by("name", |value| vocabulary.phrasebook.wording(value, &[])),
            floors: fields.items("floors").into_iter().filter_map(read_floors).collect(),
            weight: fields.value("weight"),
            max_per_run: fields.written("max-per-run"),
            max_mobs,
            scaling: Factors::read(&fields.section("scaling")),
            waves: fields
                .items("waves")
                .into_iter()
                .filter_map(|wave| Wave::read(wave, max_mobs, &layout, vocabulary))
                .collect(),
            scripted: Arc::new(scripted),
            hall,
            clearings: if needs_clearings { Clearings::of(&layout) } else { Clearings::default() },
            ..plain
        };
        for (group, place) in &vocabulary.summons.borrow()[earlier_summons..] {
            if let Some(reason) = group.body(&group.mob).misfit(&group.mob, &layout) {
                file.report(Diagnostic::warning(place.clone(), reason));
            }
        }
        kind.map(|_| room)
    }

    /// It may have to be generated, so hold on to it while the room is in use.
    pub fn layout(&self) -> Arc<Layout> {
        self.layout.get()
    }

    /// Once all is checked. A larger hall stays, as it would take too much of a tick to generate.
    pub(crate) fn drop_generated_layouts(&mut self) {
        if let Some(hall) = self.hall.clone().filter(Hall::is_quick_to_build) {
            self.layout = StoredLayout::recipe(hall);
        }
        self.variants.iter_mut().for_each(Self::drop_generated_layouts);
    }

    pub fn groups(&self) -> impl Iterator<Item = &Arc<Group>> {
        self.waves.iter().flat_map(|wave| &wave.groups)
    }

    /// Whether its waves can come again and again: none has a boss, or waits for a script.
    pub(crate) fn has_plain_waves(&self) -> bool {
        self.groups().all(|group| !group.boss) && self.waves.iter().all(|wave| wave.scripted.is_none())
    }

    /// Whether its door has a prize, on a floor that has any.
    pub fn takes_a_prize(&self) -> bool {
        matches!(self.kind, RoomKind::Door(DoorKind::Combat | DoorKind::Elite)) && !self.waves.is_empty()
    }

    /// Whether its floor may give it a goal, chests and traps.
    pub fn is_an_ordinary_fight(&self) -> bool {
        self.takes_a_prize() && self.has_plain_waves()
    }

    /// The names of those that have no fallback.
    pub fn mythic_mobs(&self) -> impl Iterator<Item = &str> {
        self.groups().filter_map(|group| match (&group.mob, &group.fallback) {
            (MobType::Mythic(name), None) => Some(name.as_str()),
            _ => None,
        })
    }

    pub fn is_on_floor(&self, floor: u32) -> bool {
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
    pub fn given_name(&self) -> Option<Text> {
        self.name.as_ref().map(Text::from).or_else(|| self.groups().find(|group| group.boss)?.name())
    }

    pub fn name(&self) -> Text {
        self.given_name().unwrap_or_else(|| self.kind.label())
    }
}
