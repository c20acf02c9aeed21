//! The mobs of one room, wave after wave, until none is left.

mod allies;
mod arena;
mod mob;
mod newcomers;
mod spawner;
mod waves;

use std::sync::Arc;

use cinderdeep_base::dice::Seed;
use cinderdeep_base::ids::{IdMap, MobId, PlayerId};
use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_base::wire::{Effect, SpawnError, Vitals};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::doors::Position;
use cinderdeep_dungeon::groups::{AffixId, Group, MobType};
use cinderdeep_dungeon::rooms::{Room, Wave};
use cinderdeep_dungeon::scaling::Strength;

use allies::Allies;
pub(crate) use allies::{Ally, AllyId};
pub use arena::Arena;
pub(crate) use mob::Duty;
use mob::Life;
pub use mob::Mob;
use newcomers::Newcomers;
use spawner::Spawner;
use waves::{BEFORE_FIRST_WAVE, Waves};

/// A skill that summons at a mob's death may do so a little later.
const BEFORE_CLEAR: Ticks = 10;
/// An arrow or a lingering cloud may hurt this long after its mob has gone.
const AFTERLIFE: Ticks = seconds(30);
/// A mob that lasts this long can be fought between a lag cleaner's rounds.
const LONG_ENOUGH: Ticks = seconds(5);
/// Alive at once, on top of the room's own mobs. More are removed.
const MAX_SUMMONS: usize = 100;

/// Of all the wave's bosses together, in full figures rather than what the server holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BossHealth {
    pub left: f64,
    pub full: f64,
}

impl BossHealth {
    pub fn share(self) -> f64 {
        self.left / self.full
    }
}

pub struct Fight {
    pub(crate) allies: Allies,
    waves: Waves,
    spawner: Spawner,
    /// A goal's nests or its marked mob, until they come with the first wave.
    targets: Vec<(Arc<Group>, Duty, Pos)>,
    targets_slain: u32,
    line_ups: usize,
    mobs: IdMap<MobId, Mob>,
    /// Whether any mob so far has had an affix.
    has_carriers: bool,
    newcomers: Newcomers,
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
    pub(crate) fn new(seed: Seed, at: Position) -> Self {
        Self {
            allies: Allies::default(),
            waves: Waves::new(seed, at),
            spawner: Spawner::new(seed, at),
            targets: Vec::new(),
            targets_slain: 0,
            line_ups: 0,
            mobs: IdMap::default(),
            has_carriers: false,
            newcomers: Newcomers::default(),
            age: 0,
            empty_for: 0,
            idle_for: 0,
            round_ups: 0,
            won: false,
            over: false,
            failure: None,
        }
    }

    pub(crate) fn tick(&mut self, arena: &mut Arena) {
        self.age += 1;
        if self.age.is_multiple_of(AFTERLIFE) {
            self.mobs
                .retain(|_, mob| mob.is_boss() || !matches!(mob.life, Life::Gone { at } if at + AFTERLIFE <= self.age));
        }
        self.spawner.order_again(self.age, arena);
        self.allies.tick(self.age, arena);
        self.empty_for = if self.has_mobs() { 0 } else { self.empty_for + 1 };
        if self.waves.are_endless() {
            self.bring_targets(arena);
            return self.keep_mobs_coming(arena);
        }

        let waves = arena.room.waves.len();
        if self.has_mobs() {
            self.round_up_stragglers(arena);
        } else if self.waves.begun() == waves {
            self.over |= waves == 0 || self.empty_for >= BEFORE_CLEAR;
        }
        if !self.over
            && let Some((wave, counts)) = self.waves.next(self.empty_for, arena)
        {
            self.begin_wave(wave, counts, arena);
        }
        self.bring_targets(arena);
    }

    fn bring_targets(&mut self, arena: &mut Arena) {
        if self.age < BEFORE_FIRST_WAVE || self.targets.is_empty() {
            return;
        }
        for (group, duty, point) in self.targets.drain(..) {
            let mob = Mob::of_group(&group, group.mob.clone(), false, arena).on_duty(duty);
            self.spawner.send_for(mob, &group, point, arena);
        }
    }

    fn keep_mobs_coming(&mut self, arena: &mut Arena) {
        let living = || self.mobs.values().filter(|mob| mob.lives()).chain(self.spawner.ordered());
        let alive = living().filter(|mob| mob.duty.post().is_none()).count();
        if let Some((wave, counts)) = self.waves.next_endless(alive, self.age, arena) {
            let nests: Vec<_> = living().filter_map(|mob| mob.duty.post()).collect();
            self.spawner.order_wave(wave, counts, Duty::Endless, &nests, arena);
            arena.party.sound("block.trial_spawner.spawn_mob", 0.6, 0.8, arena.context);
        }
    }

    /// No wave is left.
    pub(crate) fn is_over(&self) -> bool {
        self.over
    }

    pub(crate) fn call_off(&mut self) {
        self.over = true;
        self.spawner.forget_all();
        self.mobs.clear();
        self.allies = Allies::default();
        self.failure = None;
    }

    pub(crate) fn take_failure(&mut self) -> Option<Text> {
        self.failure.take()
    }

    pub(crate) fn has_had_carriers(&self) -> bool {
        self.has_carriers
    }

    pub(crate) fn waves_begun(&self) -> usize {
        self.waves.begun()
    }

    /// How often the bosses have been new ones. A wave that a script starts beside a boss doesn't count.
    pub(crate) fn line_ups(&self) -> usize {
        self.line_ups
    }

    /// Whether there are mobs, or some are to come with no script's help.
    pub(crate) fn is_brewing(&self, room: &Room) -> bool {
        self.has_mobs() || !self.over && self.waves.is_one_coming(room)
    }

    /// Counted from 1.
    pub(crate) fn release_wave(&mut self, number: usize) {
        self.waves.release(number - 1);
    }

    pub(crate) fn begin_endless_waves(&mut self, seed: Seed, at: Position) {
        self.waves.make_endless(seed, at);
    }

    pub(crate) fn add_target(&mut self, group: Arc<Group>, duty: Duty, point: Pos) {
        self.targets.push((group, duty, point));
    }

    pub(crate) fn targets_slain(&self) -> u32 {
        self.targets_slain
    }

    pub(crate) fn quarry(&self) -> Option<(MobId, &Mob)> {
        self.mobs.iter().find(|(_, mob)| mob.duty == Duty::Quarry && mob.lives()).map(|(id, mob)| (*id, mob))
    }

    /// What fights stays, and the room's own waves follow. Scripted ones come too, as their script may never play now.
    pub(crate) fn drop_the_goal(&mut self, arena: &mut Arena) {
        self.waves.end_endless();
        (0..arena.room.waves.len()).for_each(|index| self.waves.release(index));
        self.targets.clear();
        self.allies.dismiss_the_totem();
        self.dismiss(|mob| matches!(mob.duty, Duty::Nest(_)), arena);
    }

    /// The mobs vanish, and no more waves come.
    pub(crate) fn end_early(&mut self, arena: &mut Arena) {
        self.over = true;
        self.dismiss_all(arena);
    }

    pub fn get(&self, id: MobId) -> Option<&Mob> {
        self.mobs.get(&id)
    }

    pub(crate) fn get_mut(&mut self, id: MobId) -> Option<&mut Mob> {
        self.mobs.get_mut(&id)
    }

    pub(crate) fn lives(&self, id: MobId) -> bool {
        self.get(id).is_some_and(Mob::lives)
    }

    /// Of this damage to a mob, what counts as effort.
    pub(crate) fn worth_of(&self, id: MobId, damage: f64) -> f64 {
        self.get(id).and_then(|mob| mob.toughness).map_or(damage, |toughness| damage.min(toughness.full))
    }

    /// The living mobs that have affixes, each with its age.
    pub(crate) fn carriers(&self) -> impl Iterator<Item = (MobId, Ticks, &[AffixId])> {
        let carriers = self.mobs.iter().filter(|(_, mob)| mob.lives() && !mob.affixes.is_empty());
        carriers.map(|(id, mob)| (*id, self.age - mob.spawned_at, &*mob.affixes))
    }

    pub fn living(&self) -> impl Iterator<Item = MobId> {
        self.mobs.iter().filter(|(_, mob)| mob.life == Life::Alive).map(|(id, _)| *id)
    }

    pub fn mobs_left(&self) -> usize {
        self.spawner.ordered().len() + self.living().count()
    }

    pub(crate) fn is_won(&self) -> bool {
        self.won
    }

    /// Corpses and spawns under way count too.
    pub(crate) fn has_mobs(&self) -> bool {
        self.spawner.ordered().len() > 0 || self.mobs.values().any(Mob::is_present)
    }

    /// Those of this wave, the fallen and those on their way included.
    pub(crate) fn bosses(&self) -> impl Iterator<Item = &Mob> {
        self.mobs.values().chain(self.spawner.ordered()).filter(|mob| mob.is_boss())
    }

    pub(crate) fn have_bosses_fallen(&self) -> bool {
        self.bosses().next().is_some() && self.bosses().all(|boss| boss.life != Life::Alive)
    }

    pub(crate) fn living_bosses(&self) -> impl Iterator<Item = (MobId, &Mob)> {
        self.mobs.iter().filter(|(_, mob)| mob.is_boss() && mob.life == Life::Alive).map(|(id, mob)| (*id, mob))
    }

    /// `None` while no boss lives.
    pub(crate) fn boss_health(&self) -> Option<BossHealth> {
        let mut health = BossHealth { left: 0.0, full: 0.0 };
        for boss in self.bosses() {
            let full = boss.full_health();
            health.left += boss.health_share * full;
            health.full += full;
        }
        (health.left > 0.0).then_some(health)
    }

    pub(crate) fn expect_loss(&mut self, boss: MobId, amount: f64, now: Ticks) {
        if let Some(boss) = self.mobs.get_mut(&boss) {
            boss.expected_share = (now, (boss.health_share - amount / boss.full_health()).max(0.0));
        }
    }

    /// What they will have left in all, so that one area can't take from each boss what all of them may lose.
    pub(crate) fn expected_boss_health(&self, now: Ticks) -> f64 {
        let share = |boss: &Mob| {
            if boss.expected_share.0 == now { boss.expected_share.1.min(boss.health_share) } else { boss.health_share }
        };
        self.bosses().map(|boss| share(boss) * boss.full_health()).sum()
    }

    pub(crate) fn struck(&mut self, id: MobId, by: PlayerId) {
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
        self.allies.changed(id, share);
        if let Some(mob) = self.mobs.get_mut(&id).filter(|mob| mob.life == Life::Alive) {
            // The server holds health as a float, which may round to a hair over the maximum.
            (mob.health_share, mob.at) = (share.min(1.0), Some(at));
        }
    }

    /// Returns whose kill it is. A summon's is nobody's.
    pub(crate) fn died(&mut self, id: MobId, arena: &mut Arena) -> Option<PlayerId> {
        self.allies.died(id);
        let mob = self.mobs.get_mut(&id).filter(|mob| mob.life == Life::Alive)?;
        (mob.life, mob.health_share) = (Life::Dying, 0.0);
        self.targets_slain += u32::from(matches!(mob.duty, Duty::Nest(_) | Duty::Quarry));
        let killer = mob.last_struck_by.filter(|_| !mob.summoned);
        self.note_blow();
        self.end_with_the_bosses(arena);
        killer
    }

    /// With a `share` of health, it neither died nor blew itself up.
    pub fn gone(&mut self, id: MobId, share: Option<f64>, arena: &mut Arena) {
        let Some(mob) = self.mobs.get_mut(&id) else { return self.allies.gone(id, self.age) };
        if let Some(share) = share.filter(|&share| share > 0.0 && mob.life == Life::Alive && !mob.summoned) {
            return self.restore(id, share, arena);
        }
        mob.life = Life::Gone { at: self.age };
        mob.health_share = 0.0;
        self.end_with_the_bosses(arena);
    }

    fn end_with_the_bosses(&mut self, arena: &mut Arena) {
        self.won |= arena.room.kind == RoomKind::Boss
            && self.waves.begun() == arena.room.waves.len()
            && self.have_bosses_fallen();
        if self.won {
            self.dismiss_all(arena);
        }
    }

    fn dismiss_all(&mut self, arena: &mut Arena) {
        self.spawner.forget_retries();
        self.dismiss(|_| true, arena);
    }

    fn dismiss(&mut self, is_unwanted: impl Fn(&Mob) -> bool, arena: &mut Arena) {
        for (&id, mob) in self.mobs.iter_mut().filter(|(_, mob)| mob.life == Life::Alive && is_unwanted(mob)) {
            mob.life = Life::Gone { at: self.age };
            arena.context.outbox.send(Effect::RemoveMob { mob: id });
        }
    }

    pub fn pull_back(&mut self, id: MobId, arena: &mut Arena) {
        if let Some(mob) = self.mobs.get(&id).filter(|mob| mob.duty.post().is_none()) {
            let point = self.spawner.space_for(mob, arena);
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
        if self.round_ups > 1 && self.mobs.values().filter(|mob| mob.is_present()).all(Mob::is_a_mere_summon) {
            return self.dismiss_all(arena);
        }
        for id in self.living().collect::<Vec<_>>() {
            arena.context.outbox.send(Effect::Glow { mob: id });
            self.pull_back(id, arena);
        }
        arena.party.action_bar(&say!("room.stragglers"), arena.context);
    }

    pub fn newcomer(&mut self, is_mythic: bool, arena: &Arena) -> &Strength {
        self.newcomers.strength(is_mythic, arena)
    }

    /// Returns whether the newcomer may stay.
    pub fn adopt(&mut self, id: MobId, kind: MobType, vitals: Vitals, arena: &mut Arena) -> bool {
        if self.over && !self.has_mobs() || self.room_for_summons() == 0 {
            return false;
        }
        let strength = *self.newcomer(kind.is_mythic(), arena);
        if strength.glow {
            arena.context.outbox.send(Effect::Glow { mob: id });
        }
        let mut mob = Mob::new(kind, strength, None, true);
        arena.debug(|| mob.describe());
        mob.measure(vitals);
        self.mobs.insert(id, mob);
        true
    }

    fn begin_wave(&mut self, wave: &Wave, counts: Vec<u32>, arena: &mut Arena) {
        self.empty_for = 0;
        self.note_blow();
        if !self.bosses().any(Mob::is_present) {
            self.line_ups += 1;
            self.mobs.retain(|_, mob| !mob.is_boss());
        }
        self.spawner.order_wave(wave, counts, Duty::None, &[], arena);

        let announcement = say!("room.wave", wave = self.waves.begun(), waves = arena.room.waves.len());
        arena.party.action_bar(&announcement, arena.context);
        arena.party.sound("block.trial_spawner.spawn_mob", 1.0, 0.8, arena.context);
    }

    pub(crate) fn summon(&mut self, group: &Arc<Group>, count: usize, near: Option<Pos>, arena: &mut Arena) {
        for _ in 0..count.min(self.room_for_summons()) {
            self.spawner.summon(group, near, arena);
        }
    }

    fn room_for_summons(&self) -> usize {
        let summons =
            self.mobs.values().chain(self.spawner.ordered()).filter(|mob| mob.is_a_mere_summon() && mob.is_present());
        if self.won { 0 } else { MAX_SUMMONS.saturating_sub(summons.count()) }
    }

    pub fn spawned(&mut self, request: u64, id: MobId, vitals: Vitals) {
        self.allies.spawned(request, id);
        if let Some(mut mob) = self.spawner.answered(request) {
            mob.measure(vitals);
            mob.spawned_at = self.age;
            self.has_carriers |= !mob.affixes.is_empty();
            self.mobs.insert(id, mob);
        }
    }

    pub fn not_spawned(&mut self, request: u64, fault: SpawnError, arena: &mut Arena) {
        let Some(mob) = self.spawner.answered(request) else {
            self.failure = self.allies.not_spawned(request, self.age, arena).or(self.failure.take());
            return;
        };
        let (name, room) = (mob.kind.id(), arena.room_path());
        let fallback = mob.group.as_ref().and_then(|group| Some((group.clone(), group.fallback.clone()?)));
        match (fault, fallback.filter(|_| mob.kind.is_mythic())) {
            (SpawnError::UnknownType, Some((group, fallback))) => {
                let point = self.spawner.point_for(&mob, arena);
                let stand_in = Mob {
                    affixes: mob.affixes,
                    ..Mob::of_group(&group, fallback, mob.summoned, arena).on_duty(mob.duty)
                };
                self.spawner.send_for(stand_in, &group, point, arena);
            }
            _ if self.won => {}
            // A summon pays nothing, so the fight goes on without it.
            (SpawnError::UnknownType, None) if mob.summoned => {
                arena.context.outbox.warn_once(&say!("log.unknown-mob", mob = name, room = room))
            }
            (SpawnError::Refused, _) if mob.summoned => {
                arena.context.outbox.warn_once(&say!("log.spawn-refused", mob = name, room = room))
            }
            (SpawnError::UnknownType, None) => {
                self.failure = Some(say!("failure.unknown-mob", mob = name, room = room))
            }
            (SpawnError::Refused, _) => {
                if !self.spawner.retry(mob, self.age, arena) {
                    self.failure = Some(say!("failure.spawn-refused", mob = name, room = room));
                }
            }
        }
    }

    /// Brings a removed mob back with the health that it had.
    fn restore(&mut self, id: MobId, share: f64, arena: &mut Arena) {
        let Some(mut mob) = self.mobs.shift_remove(&id) else { return };
        // Its arrows may still be in the air.
        let trace = Mob::new(mob.kind.clone(), mob.strength, None, false);
        self.mobs.insert(id, Mob { life: Life::Gone { at: self.age }, ..trace });
        let (name, room) = (mob.kind.id(), arena.room_path());
        arena.context.outbox.warn_once(&say!("log.restored", mob = name.as_str(), room = room.as_str()));
        mob.health_share = share.min(1.0);
        if self.age - mob.spawned_at >= LONG_ENOUGH {
            mob.failures = 0;
        }
        if !self.spawner.retry(mob, self.age, arena) {
            self.failure = Some(say!("failure.removed", mob = name, room = room));
        }
    }
}
