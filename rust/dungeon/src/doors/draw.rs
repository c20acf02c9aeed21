//! The doors of one choice, and which rule gives way when rules collide.

use cinderdeep_base::dice::{Dice, Stream};
use cinderdeep_base::room_kind::{DoorKind, PerKind};
use cinderdeep_config::Interval;

use super::{Floor, Outlook, Route, most_in_a_choice};
use crate::dungeon::Dungeon;
use crate::floors::Rules;
use crate::rooms::{Promise, RoomId};

/// How far the rules are relaxed. Each step includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Relaxation {
    None,
    Repeats,
    OverMaxPerRun,
    WeightlessKinds,
    SpoilsBeforeBoss,
    OverMax,
    /// Only when the floor has no room of its own, which is a warning at load.
    AnyRoom,
}

const AT_A_DEAD_END: [Relaxation; 5] = [
    Relaxation::OverMaxPerRun,
    Relaxation::WeightlessKinds,
    Relaxation::SpoilsBeforeBoss,
    Relaxation::OverMax,
    Relaxation::AnyRoom,
];

pub(super) struct Draw<'a> {
    route: &'a Route,
    dungeon: &'a Dungeon,
    floor: &'a Floor,
    rules: &'a Rules,
    /// The number of the room behind these doors.
    room: u32,
    /// The `before-boss` kinds that can still be entered. Empty when that rule has no effect.
    resupply: Vec<DoorKind>,
    /// How many doors can each have a prize of their own. 0 on a floor with no prizes.
    variety: u32,
    dice: Dice,
    doors: Vec<RoomId>,
}

impl<'a> Draw<'a> {
    pub fn new(route: &'a Route, room: u32) -> Self {
        let floor = &route.floor;
        let dice = Dice::new(route.seed, Stream::Doors, floor.number, room);
        let (dungeon, rules) = (&*route.dungeon, &floor.rules);
        let variety = floor.prizes.variety(rules.doors.max);
        let mut draw =
            Self { route, dungeon, floor, rules, room, resupply: Vec::new(), variety, dice, doors: Vec::new() };
        if floor.rooms > 1 && !floor.bosses.is_empty() {
            draw.resupply = rules.before_boss.iter().copied().filter(|&kind| draw.is_open(kind, None)).collect();
        }
        draw
    }

    pub fn doors(mut self) -> Vec<RoomId> {
        if self.room > self.floor.rooms {
            return self.boss().into_iter().collect();
        }
        if self.room == 1 && self.rules.first.is_some_and(|kind| self.add(&[kind], Relaxation::Repeats)) {
            return self.doors;
        }
        let range = if self.room == 1 { Interval::new(1, 1) } else { self.rules.doors };
        let rolled = self.dice.within(range);
        let named = if self.room == self.floor.rooms { self.resupply.clone() } else { Vec::new() };

        self.force_guarantees(&named, range.max);
        while self.count() < rolled && self.add(&named, Relaxation::None) {}
        while self.count() < range.min && self.add(&named, Relaxation::Repeats) {}
        if self.doors.is_empty() {
            AT_A_DEAD_END.into_iter().find(|&leeway| self.add(&[], leeway));
        }
        // Or a forced door would always be the first.
        self.dice.shuffle(&mut self.doors);
        self.doors
    }

    fn count(&self) -> u32 {
        self.doors.len() as u32
    }

    fn boss(&mut self) -> Option<RoomId> {
        let allowed: Vec<_> = self.floor.bosses.iter().copied().filter(|&id| self.entries_left(id) > 0).collect();
        let rooms = self.freshest(if allowed.is_empty() { self.floor.bosses.clone() } else { allowed });
        self.dice.weighted(&rooms, |id| self.dungeon[id].weight)
    }

    /// Adds a door for each guarantee that the later choices could no longer meet.
    fn force_guarantees(&mut self, named: &[DoorKind], most_doors: u32) {
        let mut owed = PerKind::from_fn(|kind| {
            let owed = self.rules.guarantee[kind].unwrap_or(0).saturating_sub(self.floor.shown[kind]);
            if owed > 0 && self.is_open(kind, None) { owed } else { 0 }
        });
        if owed == PerKind::default() {
            return;
        }
        let later = self.floor.rooms - self.room;
        let supply = PerKind::from_fn(|kind| self.lasting_supply(kind, later));
        let outlook = Outlook::of_choices(self.rules, later, supply, !self.resupply.is_empty());
        // Once one `before-boss` kind is used up, the others may be held back for the last choice.
        let cautious = outlook.clone().without_ordinary(&self.resupply);

        for outlook in [outlook, cautious] {
            for kind in DoorKind::ALL.into_iter().filter(|kind| named.is_empty() || named.contains(kind)) {
                while owed[kind] > 0 && self.count() < most_doors {
                    let mut rest = owed;
                    rest[kind] -= 1;
                    if outlook.shortfall(rest) == outlook.shortfall(owed) || !self.add(&[kind], Relaxation::Repeats) {
                        break;
                    }
                    owed = rest;
                }
            }
        }
    }

    /// The rooms of a kind that the next `steps` can't use up. While there is any room, at least one.
    fn lasting_supply(&self, kind: DoorKind, steps: u32) -> u32 {
        let lasting = self.rooms_of(kind).filter(|&id| self.entries_left(id) > steps).count() as u32;
        lasting.max(u32::from(self.is_open(kind, None))).min(most_in_a_choice(kind, &self.floor.prizes, self.rules))
    }

    /// Adds one door, of the `named` kinds or else of any, if a room can be had.
    fn add(&mut self, named: &[DoorKind], leeway: Relaxation) -> bool {
        let is_wanted = |kind: DoorKind| match named {
            [] => self.rules.types[kind] > 0.0 || leeway >= Relaxation::WeightlessKinds,
            _ => named.contains(&kind),
        };
        let kind_of = |id: RoomId| self.dungeon[id].door_kind();
        let rooms = self
            .dungeon
            .room_ids()
            .filter(|&id| kind_of(id).is_some_and(|kind| is_wanted(kind) && self.may_offer(id, kind, leeway)));
        let rooms = self.freshest(rooms.collect());

        let kinds: Vec<_> =
            DoorKind::ALL.into_iter().filter(|&kind| rooms.iter().any(|&id| kind_of(id) == Some(kind))).collect();
        // A kind named outright is drawn even with no weight: as often as the rarest of the others.
        let rarest = kinds.iter().map(|&kind| self.rules.types[kind]).filter(|&weight| weight > 0.0).reduce(f64::min);
        let weight = |kind: DoorKind| {
            let is_shown = self.doors.iter().any(|&id| kind_of(id) == Some(kind));
            self.rules.types[kind].max(rarest.unwrap_or(1.0)) * if is_shown { 0.25 } else { 1.0 }
        };
        let Some(kind) = self.dice.weighted(&kinds, weight) else { return false };
        let rooms: Vec<_> = rooms.into_iter().filter(|&id| kind_of(id) == Some(kind)).collect();
        self.doors.extend(self.dice.weighted(&rooms, |id| self.dungeon[id].weight));
        true
    }

    fn may_offer(&self, id: RoomId, kind: DoorKind, leeway: Relaxation) -> bool {
        let room = &self.dungeon[id];
        (leeway >= Relaxation::AnyRoom || room.is_on_floor(self.floor.number) && room.weight > 0.0)
            && !self.doors.contains(&id)
            && (self.variety == 0 || self.has_a_new_promise(id))
            && (leeway >= Relaxation::Repeats || self.staleness(id) == 0)
            && (leeway >= Relaxation::OverMaxPerRun || self.entries_left(id) > 0)
            && (leeway >= Relaxation::SpoilsBeforeBoss || !self.spoils_before_boss(id, kind))
            && (leeway >= Relaxation::OverMax || self.is_under_max(kind, 0))
    }

    /// This rule never gives way, and need not: a first door's promise is always new.
    fn has_a_new_promise(&self, id: RoomId) -> bool {
        let (room, shown) = (&self.dungeon[id], self.doors.iter().map(|&door| &self.dungeon[door]));
        match room.takes_a_prize() {
            true => shown.filter(|other| other.takes_a_prize()).count() < self.variety as usize,
            false => !shown.filter(|other| !other.takes_a_prize()).any(|other| Promise::is_shared_by(room, other)),
        }
    }

    fn spoils_before_boss(&self, id: RoomId, kind: DoorKind) -> bool {
        self.room < self.floor.rooms && self.resupply == [kind] && !self.is_open(kind, Some(id))
    }

    /// Whether a room of this kind can be entered, now or `after` one more of them.
    fn is_open(&self, kind: DoorKind, after: Option<RoomId>) -> bool {
        self.is_under_max(kind, u32::from(after.is_some()))
            && self.rooms_of(kind).any(|id| self.entries_left(id) > u32::from(after == Some(id)))
    }

    fn is_under_max(&self, kind: DoorKind, more: u32) -> bool {
        self.rules.max[kind].is_none_or(|max| self.floor.entered[kind] + more < max)
    }

    fn rooms_of(&self, kind: DoorKind) -> impl Iterator<Item = RoomId> {
        let is_drawn = move |id: &RoomId| {
            self.dungeon[*id].door_kind() == Some(kind) && self.dungeon[*id].is_drawn_on(self.floor.number)
        };
        self.dungeon.room_ids().filter(is_drawn)
    }

    fn entries_left(&self, id: RoomId) -> u32 {
        self.dungeon[id].max_per_run.map_or(u32::MAX, |max| max.saturating_sub(self.route.entries[id.0]))
    }

    /// For how many more rooms `no-repeat` bars this one.
    fn staleness(&self, id: RoomId) -> usize {
        let window = self.rules.no_repeat as usize;
        self.route.recent.iter().take(window).position(|&recent| recent == id).map_or(0, |age| window - age)
    }

    /// Relaxes `no-repeat` only as far as it must: the room entered longest ago comes back first.
    fn freshest(&self, mut rooms: Vec<RoomId>) -> Vec<RoomId> {
        let least = rooms.iter().map(|&id| self.staleness(id)).min();
        rooms.retain(|&id| Some(self.staleness(id)) == least);
        rooms
    }
}
