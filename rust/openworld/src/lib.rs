//! Mobs outside the dungeons, whose levels follow the players'.

mod bestiary;
mod crowd;
mod edit;
mod mob;
mod scaling;
mod settings;

use std::collections::VecDeque;

use cinderdeep_base::dice::Seed;
use cinderdeep_base::factors::Toughness;
use cinderdeep_base::ids::{MobId, PlayerId};
use cinderdeep_base::outbox::Outbox;
use cinderdeep_base::players::Players;
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::{TICKS_A_SECOND, Ticks, seconds};
use cinderdeep_base::wire::{Blow, Effect, Hit, MobFigures, Sighting, Vitals, Wanderer};
use cinderdeep_config::{Text, fold, say};
use indexmap::IndexMap;

use crowd::{Crowd, Location};
pub use edit::Edit;
use mob::{Lineage, Mob};
pub use scaling::{Rolls, Scaling, Specimen};
pub use settings::{ELITE_LEVELS, OFFSETS, PERCENTS, SEVERALS, SOURCES};
pub use settings::{FILE, KEYS, WorldFile, read_scaling};

/// 5,000 mobs are all looked at within two and a half seconds.
const LOOKS_A_TICK: usize = 100;
/// Of the tick's budget, for each mob that is changed.
const MICROS_A_CHANGE: u64 = 100;
/// An arrow may land, or a blast strike, this long after its mob has gone.
const AFTERLIFE: Ticks = seconds(30);
/// A mob keeps no mark of ours over an unload, so only this many of the latest offspring keep their parents' rolls.
const HEIRS_REMEMBERED: usize = 4096;

/// What the open world reads of the rest of the game, and where its effects go.
pub struct Surroundings<'a> {
    pub scaling: &'a Scaling,
    pub now: Ticks,
    pub budget_micros: u64,
    pub players: &'a Players,
    pub outbox: &'a mut Outbox,
}

#[derive(Default)]
pub struct OpenWorld {
    salt: Seed,
    crowd: Crowd,
    mobs: IndexMap<MobId, Mob>,
    /// Looked at before the others.
    newcomers: VecDeque<MobId>,
    next_in_round: usize,
    /// With when each was lost, the earliest first.
    lost: IndexMap<MobId, (Ticks, Mob)>,
    heirs: IndexMap<MobId, Lineage>,
    /// Counts the changes of the settings.
    edition: u32,
    /// The `WatchWorld` in force. `None` while the scaling is off.
    order: Option<Effect>,
}

impl OpenWorld {
    pub fn new(salt: Seed) -> Self {
        Self { salt, ..Self::default() }
    }

    pub fn apply_settings(&mut self, around: &mut Surroundings) {
        let order = watch_order(around.scaling);
        if around.scaling.enabled {
            self.edition += 1;
            self.crowd.recount(around);
            // Each order has every loaded mob reported again.
            if self.order.replace(order.clone()).as_ref() != Some(&order) {
                around.outbox.send(order);
            }
        } else if self.is_watching() {
            *self = Self::new(self.salt);
            around.outbox.send(order);
        }
    }

    fn is_watching(&self) -> bool {
        self.order.is_some()
    }

    pub fn wandered(&mut self, player: PlayerId, wanderer: Wanderer, around: &mut Surroundings) {
        if self.is_watching() {
            self.crowd.note(player, wanderer, around);
        }
    }

    pub fn quit(&mut self, player: PlayerId) {
        self.crowd.forget(player);
    }

    pub fn sighted(&mut self, id: MobId, sighting: Sighting) {
        if !self.is_watching() || self.mobs.contains_key(&id) {
            return self.roamed(id, &sighting.world, sighting.at);
        }
        let parent = sighting.parent.and_then(|parent| self.find(parent));
        let player_level = parent.and_then(|parent| parent.player_level);
        let inherited = parent.map(|parent| parent.lineage.clone());
        if let Some(lineage) = &inherited {
            self.heirs.insert(id, lineage.clone());
        }
        let (high, low) = id.as_u64_pair();
        let own =
            || Lineage { seed: self.salt ^ (high ^ low).cast_signed(), reason: sighting.reason.as_deref().map(fold) };
        let lineage = self.heirs.get(&id).cloned().unwrap_or_else(own);
        self.mobs.insert(id, Mob::new(sighting, lineage, player_level));
        self.newcomers.push_back(id);
    }

    pub fn roamed(&mut self, id: MobId, world: &str, at: Pos) {
        if let Some(mob) = self.mobs.get_mut(&id) {
            mob.place = Location::new(world, at);
            if mob.sighting.world != world {
                (mob.sighting.world, mob.edition) = (world.to_owned(), None);
            }
        }
    }

    pub fn levelled(&mut self, id: MobId, vitals: Vitals) {
        if let Some(mob) = self.mobs.get_mut(&id) {
            mob.toughness = Some(Toughness::new(vitals.natural * mob.look.health, vitals.effective));
        }
    }

    pub fn lose(&mut self, id: MobId, now: Ticks) {
        if let Some(mob) = self.mobs.swap_remove(&id) {
            self.lost.shift_remove(&id);
            self.lost.insert(id, (now, mob));
        }
    }

    fn find(&self, id: MobId) -> Option<&Mob> {
        self.mobs.get(&id).or_else(|| self.lost.get(&id).map(|(_, mob)| mob))
    }

    pub fn mobs_watched(&self) -> usize {
        self.mobs.len()
    }

    /// Takes the newcomers, then goes on round the rest, until the tick's share of looks or of changes is used.
    pub fn tick(&mut self, around: &mut Surroundings) {
        if !self.is_watching() {
            return;
        }
        if around.now.is_multiple_of(TICKS_A_SECOND) {
            self.crowd.recount(around);
            self.forget_expired(around.now);
        }
        let scaling = around.scaling;
        let mut changes_left = (around.budget_micros / MICROS_A_CHANGE).max(1);
        for _ in 0..LOOKS_A_TICK.min(self.newcomers.len() + self.mobs.len()) {
            let newcomer = self.newcomers.pop_front().map(|id| self.mobs.get_index_of(&id));
            let index = newcomer.unwrap_or_else(|| {
                self.next_in_round = (self.next_in_round + 1) % self.mobs.len().max(1);
                Some(self.next_in_round)
            });
            let Some((&id, mob)) = index.and_then(|index| self.mobs.get_index_mut(index)) else { continue };
            let player_level = self.crowd.level_around(mob.place, scaling).or(mob.player_level);
            if (player_level, Some(self.edition)) != (mob.player_level, mob.edition) {
                (mob.player_level, mob.edition) = (player_level, Some(self.edition));
                changes_left -= u64::from(mob.rescale(id, scaling, around.outbox));
                if changes_left == 0 {
                    break;
                }
            }
        }
    }

    fn forget_expired(&mut self, now: Ticks) {
        self.lost.drain(..self.lost.partition_point(|_, (lost_at, _)| lost_at + AFTERLIFE <= now));
        self.heirs.drain(..self.heirs.len().saturating_sub(HEIRS_REMEMBERED));
        self.lost.shrink_to(self.lost.len() * 2);
        self.mobs.shrink_to(self.mobs.len() * 2);
        self.newcomers.shrink_to(self.newcomers.len() * 2);
    }

    /// The damage to deal, or `None` when the hit must not land. Only a hit on a player who counts is multiplied.
    pub fn hit(&self, hit: Hit, scaling: &Scaling) -> Option<f64> {
        let attacker = hit.attacker.filter(|_| hit.blow == Blow::Attack).and_then(|id| self.find(id)?.scaled);
        let amount = match (self.mobs.get(&hit.victim), attacker.zip(self.crowd.level_of(hit.victim))) {
            _ if hit.blow == Blow::Absolute => return Some(hit.amount),
            (Some(victim), _) => victim.toughness.map_or(hit.amount, |toughness| toughness.damage(hit.amount)),
            (None, Some(((mob, level), victim_level))) => hit.amount * scaling.damage(mob, level, victim_level),
            (None, None) => hit.amount,
        };
        hit.lands(amount)
    }

    pub fn healing(&self, mob: MobId, amount: f64) -> f64 {
        let Some(mob) = self.mobs.get(&mob) else { return amount };
        // A wither charges up by fixed amounts, and would begin its fight wounded.
        let amount = if mob.sighting.kind == "wither" { amount * mob.look.health } else { amount };
        mob.toughness.map_or(amount, |toughness| toughness.healing(amount))
    }

    pub fn describe(&self, reading: &MobFigures) -> Option<Text> {
        let mob = self.mobs.get(&reading.mob)?;
        let kind =
            mob.sighting.mythic.as_ref().map_or(mob.sighting.kind.clone(), |mythic| format!("mythic:{}", mythic.name));
        let Some((specimen, level)) = mob.scaled else { return Some(say!("world.left-alone", mob = kind)) };
        let (nature, rolls) = (specimen.nature, specimen.rolls);
        let toughness = mob.toughness.map_or(1.0, |toughness| toughness.factor());
        Some(say!(
            "world.inspect",
            mob = kind,
            level = level,
            natural = nature.level,
            minimum = nature.min_level,
            category = nature.category.name(),
            offset = format!("{:+}", rolls.offset),
            player = mob.player_level.unwrap_or(0),
            elite = rolls.elite.map_or(say!("world.no-elite"), |levels| say!("world.elite", levels = levels)),
            health = reading.health * toughness,
            max = reading.max_health * toughness,
            percent = rolls.health_percent,
            armor = reading.armor,
            experience = f64::from(nature.experience) * mob.look.experience,
        ))
    }
}

fn watch_order(scaling: &Scaling) -> Effect {
    let ignored = bestiary::kinds().filter(|kind| scaling.leaves_alone(scaling.nature(kind, None)));
    let mut ignored: Vec<_> = ignored.map(str::to_owned).collect();
    ignored.sort();
    Effect::WatchWorld { on: scaling.enabled, ignored, placeholder: scaling.placeholder.clone() }
}
