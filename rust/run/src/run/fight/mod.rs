//! The mobs of one room, wave after wave, until none is left.

mod mob;
mod newcomers;
mod restoring;
mod spawning;

use std::collections::BTreeMap;

use cinderdeep_base::dice::{Dice, Seed, Stream};
use cinderdeep_base::ids::{IdMap, MobId, PlayerId};
use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_base::wire::Effect;
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::Dungeon;
use cinderdeep_dungeon::doors::Position;
use cinderdeep_dungeon::groups::Placer;
use cinderdeep_dungeon::rooms::Room;
use cinderdeep_dungeon::scaling::Difficulty;
use cinderdeep_layout::plots::Lease;

use mob::Life;
pub use mob::Mob;
use newcomers::Strengths;

use super::party::Party;
use crate::context::Context;

/// Time for the party to look around, and for a floor's scripts to scale the mobs.
const BEFORE_FIRST_WAVE: Ticks = seconds(2);
const BETWEEN_WAVES: Ticks = seconds(1);
/// A skill that summons at a mob's death may do so a little later.
const BEFORE_CLEAR: Ticks = 10;
/// An arrow or a lingering cloud may hurt this long after its mob has gone.
const AFTERLIFE: Ticks = seconds(30);

/// Where a fight takes place.
pub struct Arena<'a> {
    pub(super) dungeon: &'a Dungeon,
    pub(super) room: &'a Room,
    pub(super) lease: Lease,
    pub(super) difficulty: &'a Difficulty,
    pub(super) party: &'a Party,
    /// How long no blow may fall before the mobs left count as stragglers.
    pub(super) patience: Ticks,
    pub(super) context: &'a mut Context,
}

/// Of all the wave's bosses together, in full figures rather than what the server holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct BossHealth {
    pub left: f64,
    pub full: f64,
}

impl BossHealth {
    pub fn share(self) -> f64 {
        self.left / self.full
    }
}

pub struct Fight {
    counts: Dice,
    points: Dice,
    placer: Placer,
    waves_begun: usize,
    /// Asked for and not yet answered, or to be asked for again, by request.
    ordered: BTreeMap<u64, Mob>,
    mobs: IdMap<MobId, Mob>,
    newcomers: Option<Strengths>,
    /// The fight's own clock, which stops while no one is there.
    age: Ticks,
    empty_for: Ticks,
    idle_for: Ticks,
    /// Since the last blow.
    round_ups: u32,
    /// A floor ends when its boss dies, so nothing that still flies or lingers may undo that.
    won: bool,
    over: bool,
    /// Why it can't be fought.
    failure: Option<Text>,
}

impl Fight {
    pub(super) fn new(seed: Seed, at: Position) -> Self {
        Self {
            counts: Dice::new(seed, Stream::Mobs, at.floor, at.room),
            points: Dice::new(seed, Stream::SpawnPoints, at.floor, at.room),
            placer: Placer::default(),
            waves_begun: 0,
            ordered: BTreeMap::new(),
            mobs: IdMap::default(),
            newcomers: None,
            age: 0,
            empty_for: 0,
            idle_for: 0,
            round_ups: 0,
            won: false,
            over: false,
            failure: None,
        }
    }

    /// Returns whether the room is clear.
    pub(super) fn tick(&mut self, arena: &mut Arena) -> bool {
        self.age += 1;
        if self.age.is_multiple_of(AFTERLIFE) {
            self.mobs
                .retain(|_, mob| mob.is_boss() || !matches!(mob.life, Life::Gone { at } if at + AFTERLIFE <= self.age));
        }
        self.order_again(arena);
        if self.has_mobs() {
            self.empty_for = 0;
            self.round_up_stragglers(arena);
            return false;
        }
        self.empty_for += 1;
        let waves = arena.room.waves.len();
        if self.waves_begun == waves {
            self.over |= waves == 0 || self.empty_for >= BEFORE_CLEAR;
        } else if self.empty_for >= if self.waves_begun == 0 { BEFORE_FIRST_WAVE } else { BETWEEN_WAVES } {
            self.begin_wave(arena);
        }
        self.over
    }

    pub(super) fn call_off(&mut self) {
        self.over = true;
        self.ordered.clear();
        self.mobs.clear();
        self.failure = None;
    }

    pub(super) fn take_failure(&mut self) -> Option<Text> {
        self.failure.take()
    }

    pub(super) fn waves_begun(&self) -> usize {
        self.waves_begun
    }

    pub fn get(&self, id: MobId) -> Option<&Mob> {
        self.mobs.get(&id)
    }

    pub fn living(&self) -> impl Iterator<Item = MobId> {
        self.mobs.iter().filter(|(_, mob)| mob.life == Life::Alive).map(|(id, _)| *id)
    }

    pub fn mobs_left(&self) -> usize {
        self.ordered.len() + self.living().count()
    }

    pub(super) fn is_won(&self) -> bool {
        self.won
    }

    /// Corpses and spawns under way count too.
    pub(super) fn has_mobs(&self) -> bool {
        !self.ordered.is_empty() || self.mobs.values().any(Mob::is_present)
    }

    /// Those of this wave, the fallen and those on their way included.
    pub(super) fn bosses(&self) -> impl Iterator<Item = &Mob> {
        self.mobs.values().chain(self.ordered.values()).filter(|mob| mob.is_boss())
    }

    pub(super) fn have_bosses_fallen(&self) -> bool {
        self.bosses().next().is_some() && self.bosses().all(|boss| boss.life != Life::Alive)
    }

    pub(super) fn living_bosses(&self) -> impl Iterator<Item = (MobId, &Mob)> {
        self.mobs.iter().filter(|(_, mob)| mob.is_boss() && mob.life == Life::Alive).map(|(id, mob)| (*id, mob))
    }

    /// `None` while no boss lives.
    pub(super) fn boss_health(&self) -> Option<BossHealth> {
        let mut health = BossHealth { left: 0.0, full: 0.0 };
        for boss in self.bosses() {
            let full = boss.toughness.map_or(0.0, |toughness| toughness.full);
            health.left += boss.health_share * full;
            health.full += full;
        }
        (health.left > 0.0).then_some(health)
    }

    pub(super) fn struck(&mut self, id: MobId, by: PlayerId) {
        if let Some(mob) = self.mobs.get_mut(&id) {
            mob.last_struck_by = Some(by);
            self.note_blow();
        }
    }

    fn note_blow(&mut self) {
        self.idle_for = 0;
        self.round_ups = 0;
    }

    pub fn changed(&mut self, id: MobId, share: f64, at: Pos) {
        if let Some(mob) = self.mobs.get_mut(&id).filter(|mob| mob.life == Life::Alive) {
            // The server holds health as a float, which may round to a hair over the maximum.
            (mob.health_share, mob.at) = (share.min(1.0), Some(at));
        }
    }

    /// Returns whose kill it is. A summon's is nobody's.
    pub(super) fn died(&mut self, id: MobId, arena: &mut Arena) -> Option<PlayerId> {
        let mob = self.mobs.get_mut(&id).filter(|mob| mob.life == Life::Alive)?;
        (mob.life, mob.health_share) = (Life::Dying, 0.0);
        let killer = mob.last_struck_by.filter(|_| !mob.summoned);
        self.note_blow();
        self.end_with_the_bosses(arena);
        killer
    }

    /// With a `share` of health, it neither died nor blew itself up.
    pub fn gone(&mut self, id: MobId, share: Option<f64>, arena: &mut Arena) {
        let Some(mob) = self.mobs.get_mut(&id) else { return };
        if let Some(share) = share.filter(|&share| share > 0.0 && mob.life == Life::Alive && !mob.summoned) {
            return self.restore(id, share, arena);
        }
        mob.life = Life::Gone { at: self.age };
        mob.health_share = 0.0;
        self.end_with_the_bosses(arena);
    }

    fn end_with_the_bosses(&mut self, arena: &mut Arena) {
        self.won |= arena.room.kind == RoomKind::Boss
            && self.waves_begun == arena.room.waves.len()
            && self.have_bosses_fallen();
        if self.won {
            self.dismiss_all(arena);
        }
    }

    fn dismiss_all(&mut self, arena: &mut Arena) {
        self.ordered.retain(|_, mob| mob.retry_at.is_none());
        for (&id, mob) in self.mobs.iter_mut().filter(|(_, mob)| mob.life == Life::Alive) {
            mob.life = Life::Gone { at: self.age };
            arena.context.outbox.send(Effect::RemoveMob { mob: id });
        }
    }

    pub fn pull_back(&mut self, id: MobId, arena: &mut Arena) {
        if let Some(mob) = self.mobs.get(&id) {
            let wanted = self.points.one_of(&arena.room.layout.spawns);
            let point = self.placer.place(mob.body(), &arena.room.layout, wanted).unwrap_or(wanted);
            arena.context.outbox.send(Effect::MoveMob { mob: id, to: arena.spot(point) });
        }
    }

    fn round_up_stragglers(&mut self, arena: &mut Arena) {
        self.idle_for += 1;
        if self.idle_for < arena.patience {
            return;
        }
        self.idle_for = 0;
        self.round_ups += 1;
        // A summon that can't be hurt, such as a skill's marker, must not hold the doors shut.
        if self.round_ups > 1 && self.mobs.values().filter(|mob| mob.is_present()).all(|mob| mob.summoned) {
            return self.dismiss_all(arena);
        }
        for id in self.living().collect::<Vec<_>>() {
            arena.context.outbox.send(Effect::Glow { mob: id });
            self.pull_back(id, arena);
        }
        arena.party.action_bar(&say!("room.stragglers"), arena.context);
    }
}
