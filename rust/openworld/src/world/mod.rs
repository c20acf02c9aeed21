//! The open world as the game sees it: what the server reports goes in, and looks and answers come out.

mod elites;
mod kills;
mod placeholders;

use std::collections::BTreeSet;
use std::sync::Arc;

use cinderdeep_base::dice::Seed;
use cinderdeep_base::factors::MAX_LEVEL;
use cinderdeep_base::ids::{MobId, PlayerId};
use cinderdeep_base::outbox::Outbox;
use cinderdeep_base::players::Players;
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::{TICKS_A_SECOND, Ticks, seconds};
use cinderdeep_base::wire::{Blow, Effect, Hit, Kill, MobFigures, Rank, Sighting, Wanderer};
use cinderdeep_config::Text;

use crate::affixes::KnownAffix;
use crate::crowd::Crowd;
use crate::drops::Spoils;
use crate::farms::RecentKills;
use crate::roster::Roster;
use crate::rulebook::Rulebook;

/// 5,000 mobs are all looked at within two and a half seconds.
const LOOKS_A_TICK: usize = 100;
/// Of the tick's budget, for each mob that is changed.
const MICROS_A_CHANGE: u64 = 100;
const FORGET_KILLS_EVERY: Ticks = seconds(300);

/// What the open world reads of the rest of the game, and where its effects go.
pub struct Surroundings<'a> {
    pub book: &'a Arc<Rulebook>,
    pub now: Ticks,
    pub budget_micros: u64,
    pub players: &'a Players,
    pub outbox: &'a mut Outbox,
    /// Takes those whose placeholders have changed. `None` while no plugin reads any.
    pub changed: Option<&'a mut BTreeSet<PlayerId>>,
}

#[derive(Default)]
pub struct OpenWorld {
    crowd: Crowd,
    mobs: Roster,
    kills: RecentKills,
    affixes: Vec<Arc<KnownAffix>>,
    /// Counts the changes of the settings.
    edition: u32,
    /// The `WatchWorld` in force. `None` while the scaling is off.
    order: Option<Effect>,
}

impl OpenWorld {
    pub fn new(salt: Seed) -> Self {
        Self { mobs: Roster::new(salt), ..Self::default() }
    }

    pub fn apply_settings(&mut self, around: &mut Surroundings) {
        let order = around.book.watch_order();
        if around.book.top.enabled {
            self.edition += 1;
            // Each order has every loaded mob reported again.
            if self.order.replace(order.clone()).as_ref() != Some(&order) {
                around.outbox.send(order);
            }
        } else if self.is_watching() {
            self.crowd.0.keys().for_each(|&player| around.note_change(player));
            *self = Self { mobs: self.mobs.emptied(), ..Self::default() };
            around.outbox.send(order);
        }
    }

    pub fn is_watching(&self) -> bool {
        self.order.is_some()
    }

    pub fn wandered(&mut self, player: PlayerId, wanderer: Wanderer, players: &Players) {
        if self.is_watching() {
            self.crowd.note(player, wanderer, players);
        }
    }

    pub fn quit(&mut self, player: PlayerId) {
        self.crowd.0.swap_remove(&player);
    }

    pub fn sighted(&mut self, id: MobId, sighting: Sighting) {
        if self.is_watching() {
            self.mobs.add(id, sighting);
        }
    }

    pub fn roamed(&mut self, id: MobId, at: Pos) {
        self.mobs.get_mut(id).into_iter().for_each(|mob| mob.moved_to(at));
    }

    pub fn overruled(&mut self, id: MobId, proposal: Rank, rank: Option<Rank>) {
        if let Some(mob) = self.mobs.get_mut(id) {
            mob.overrule(proposal, rank.map(|rank| Rank { level: rank.level.clamp(1, MAX_LEVEL), ..rank }));
            self.mobs.hurry(id);
        }
    }

    pub fn lose(&mut self, id: MobId, now: Ticks) {
        self.mobs.lose(id, now);
    }

    pub fn mobs_watched(&self) -> usize {
        self.mobs.count()
    }

    /// Goes on round the mobs, until the tick's share of looks or of changes is used.
    pub fn tick(&mut self, around: &mut Surroundings) {
        if !self.is_watching() {
            return;
        }
        if around.now.is_multiple_of(TICKS_A_SECOND) {
            self.crowd.read_best_floors(around.players);
            self.mobs.forget_expired(around.now);
        }
        if around.now.is_multiple_of(FORGET_KILLS_EVERY) {
            self.kills.forget_old(around.now);
        }
        placeholders::find_levels_here(&mut self.crowd, around);
        let mut changes_left = (around.budget_micros / MICROS_A_CHANGE).max(1);
        for _ in 0..LOOKS_A_TICK.min(self.mobs.round_length()) {
            let Some((id, mob)) = self.mobs.next() else { continue };
            if let Some(look) = mob.review(around.book, self.edition, &self.affixes, &self.crowd, around.outbox) {
                around.outbox.send(Effect::Level { mob: id, look: Box::new(look) });
                changes_left -= 1;
                if changes_left == 0 {
                    break;
                }
            }
        }
    }

    /// The damage to deal, or `None` when the hit must not land. Only a hit on a player who counts is multiplied.
    pub fn hit(&mut self, hit: Hit) -> Option<f64> {
        if hit.blow == Blow::Absolute {
            return Some(hit.amount);
        }
        if let Some(victim) = self.mobs.get_mut(hit.victim) {
            victim.note_hit(hit.health);
            return hit.lands(victim.levelled.as_ref().map_or(hit.amount, |levelled| levelled.defence.damage(hit)));
        }
        let attacker = hit.attacker.filter(|_| hit.blow == Blow::Attack).and_then(|id| self.mobs.find(id));
        let amount = attacker.and_then(|mob| mob.levelled.as_ref()).and_then(|levelled| {
            Some(levelled.damage(hit.amount, self.crowd.level_of(hit.victim, &levelled.terms.scaling)?))
        });
        hit.lands(amount.unwrap_or(hit.amount))
    }

    pub fn healing(&self, mob: MobId, amount: f64) -> f64 {
        // A wither charges up by fixed amounts, and would begin its fight wounded.
        let mob = self.mobs.get(mob).filter(|mob| mob.sighting.kind != "wither");
        mob.and_then(|mob| mob.levelled.as_ref()).map_or(amount, |levelled| amount / levelled.defence.health)
    }

    /// What the kill gives if no plugin cancels it. `None` for nothing.
    pub fn spoils(&self, kill: &Kill, around: &Surroundings) -> Option<Spoils> {
        kills::spoils(kill, &self.mobs, &self.crowd, &self.kills, around)
    }

    /// As [`spoils`](Self::spoils), once for each mob.
    pub fn slain(&mut self, kill: &Kill, around: &Surroundings) -> Option<Spoils> {
        let spoils = self.spoils(kill, around);
        let mob = self.mobs.get_mut(kill.mob)?;
        mob.is_paid_for = true;
        // Mobs that the sun burns around a player are no farm of theirs.
        if kill.killer.is_some() {
            self.kills.note(&kill.site, around.now);
        }
        spoils
    }

    pub fn gazed(&mut self, player: PlayerId, mob: Option<MobId>, around: &mut Surroundings) {
        if let Some(neighbour) = self.crowd.0.get_mut(&player) {
            neighbour.gaze = mob;
            around.note_change(player);
        }
    }

    /// `health` has the maximum after it.
    pub fn shown(&mut self, id: MobId, health: [f64; 2], around: &mut Surroundings) {
        let Some(mob) = self.mobs.get_mut(id) else { return };
        mob.shown_health = Some(health);
        let levelled = mob.levelled.as_ref().filter(|it| it.shows_level() && it.terms.scaling.labels.are_shown);
        let label =
            levelled.map(|it| it.terms.scaling.labels.label(mob.name(), it.rank, it.affix_names(), it.felt(health)));
        around.outbox.send(Effect::LabelMob { mob: id, text: label.map(|label| around.outbox.paint(None, &label)) });
        let watchers = self.crowd.0.iter().filter(|(_, neighbour)| neighbour.gaze == Some(id));
        watchers.for_each(|(&player, _)| around.note_change(player));
    }

    pub fn placeholders_of(&self, player: PlayerId) -> Vec<(&'static str, Text)> {
        self.crowd.0.get(&player).map(|neighbour| placeholders::of(neighbour, &self.mobs)).unwrap_or_default()
    }

    pub fn describe(&self, reading: &MobFigures) -> Option<Text> {
        Some(self.mobs.get(reading.mob)?.describe(reading))
    }
}

impl Surroundings<'_> {
    fn note_change(&mut self, player: PlayerId) {
        self.changed.iter_mut().for_each(|changed| _ = changed.insert(player));
    }
}
