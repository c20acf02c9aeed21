//! What all the rules of a run work on: its dungeon, its party and its room.

use std::sync::Arc;

use cinderdeep_base::dice::Seed;
use cinderdeep_base::factors::Factors;
use cinderdeep_base::gear::Gear;
use cinderdeep_base::ids::{PlayerId, PlotId, RunId};
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::settings::Settings;
use cinderdeep_base::space::{Pos, Spot};
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::{Effect, Moment, RunFacts};
use cinderdeep_combat::statuses::Statuses;
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::doors::{Position, Route, Step};
use cinderdeep_dungeon::groups::AffixId;
use cinderdeep_dungeon::rooms::{Chest, Room, Trap};
use cinderdeep_dungeon::scripts::Script;
use cinderdeep_dungeon::stats::Stat;
use cinderdeep_dungeon::synced::{MOST_FLASKS, SyncRules};
use cinderdeep_dungeon::triggers::{Circumstances, Trigger};
use cinderdeep_dungeon::{Dungeon, Mode};
use cinderdeep_layout::halls::Layout;
use cinderdeep_layout::plots::Lease;
use cinderdeep_records::{Checkpoint, Deeds, GoalCount, RunKind};
use uuid::Uuid;

use crate::combat::Terrain;
use crate::context::Context;
use crate::cue::Cue;
use crate::current_room::{CurrentRoom, Exit};
use crate::debug;
use crate::fight::{Arena, Fight};
use crate::history::RoomHistory;
use crate::modifiers::Modifiers;
use crate::party::{Member, Party, Role};
use crate::phase::Phase;
use crate::values::Values;

/// Squared. A mob fights a player who is so near, and otherwise goes for the totem.
const CLOSE_QUARTERS: i32 = 9;
const OVERTIME_DAMAGE: f64 = 1.5;

pub struct Setup {
    pub dungeon: Arc<Dungeon>,
    pub mode: Mode,
    pub kind: RunKind,
    pub seed: Seed,
    pub members: Vec<Member>,
}

impl Setup {
    pub(crate) fn route(&self) -> Route {
        Route::new(self.dungeon.clone(), self.seed, self.mode.length)
    }
}

pub struct RunState {
    pub id: RunId,
    pub dungeon: Arc<Dungeon>,
    pub mode: Mode,
    pub seed: Seed,
    pub party: Party,
    pub(crate) kind: RunKind,
    /// For a builder or the self-test. Nothing is paid, recorded or told to other plugins.
    pub(crate) is_trial: bool,
    pub(crate) settings: Arc<Settings>,
    pub(crate) history: RoomHistory,
    pub(crate) phase: Phase,
    pub(crate) current: CurrentRoom,
    pub(crate) modifiers: Modifiers,
    pub(crate) statuses: Statuses,
    pub(crate) variables: Values,
    pub(crate) goals: GoalCount,
    /// Of each member who has left.
    pub(crate) past_deeds: Vec<Deeds>,
    /// The run's age as this floor began.
    pub(crate) floor_began: Ticks,
    /// The floor has taken longer than its ascension allows.
    pub(crate) is_overtime: bool,
    /// Scripts that a rule has set off, and that are yet to start.
    set_off: Vec<(Script, Cue)>,
    /// The last room is clear, so every road out of it is a victory.
    pub(crate) has_won: bool,
    started_at: Ticks,
    /// Played before it was resumed.
    time_before: Ticks,
}

impl RunState {
    pub(crate) fn new(id: RunId, setup: Setup, history: RoomHistory, current: CurrentRoom, context: &Context) -> Self {
        let Setup { dungeon, mode, kind, seed, mut members } = setup;
        for member in &mut members {
            // The daily run is the same for everyone.
            member.purchases.retain(|ware, _| kind != RunKind::Daily && dungeon.shop.find(ware).is_some());
            member.take_terms(&dungeon, &mode.twist);
        }
        Self {
            id,
            seed,
            modifiers: Modifiers::new(&dungeon, &mode, current.at.floor.max(1), members.len() as u32, Factors::NEUTRAL),
            party: Party { members },
            kind,
            is_trial: false,
            settings: context.settings.clone(),
            history,
            phase: Phase::Preparing,
            current,
            statuses: Statuses::default(),
            variables: Values::default(),
            goals: GoalCount::default(),
            past_deeds: Vec::new(),
            floor_began: 0,
            is_overtime: false,
            set_off: Vec::new(),
            has_won: false,
            started_at: context.now,
            time_before: 0,
            dungeon,
            mode,
        }
    }

    pub(crate) fn resume_from(&mut self, saved: &Checkpoint) {
        (self.time_before, self.floor_began, self.goals) = (saved.time, saved.floor_began, saved.goals);
        self.past_deeds.clone_from(&saved.past_deeds);
        self.party.restore_quest_items(&saved.quest_items, &self.dungeon);
        self.variables = Values::restored(&saved.variables, &self.dungeon.variables);
        let floor = self.current.at.floor;
        self.modifiers = Modifiers::new(&self.dungeon, &self.mode, floor, saved.floor_players, saved.script_scaling);
    }

    /// For this floor and so many players.
    pub(crate) fn rescale(&mut self, players: u32) {
        let of_scripts = self.modifiers.difficulty().script;
        self.modifiers = Modifiers::new(&self.dungeon, &self.mode, self.current.at.floor, players, of_scripts);
    }

    /// `None` when the run is not in that plot.
    pub(crate) fn in_fight<T>(
        &mut self,
        plot: PlotId,
        context: &mut Context,
        act: impl FnOnce(&mut Fight, &mut Arena) -> T,
    ) -> Option<T> {
        let mut arena = Arena {
            dungeon: &self.dungeon,
            room: self.current.room_in(&self.dungeon),
            layout: &self.current.layout,
            at: self.current.at,
            lease: self.current.lease,
            difficulty: self.modifiers.difficulty(),
            twist: &self.mode.twist,
            party: &self.party,
            patience: self.settings.straggler_time,
            context,
        };
        (plot == arena.lease.plot).then(|| act(&mut self.current.fight, &mut arena))
    }

    /// The room's own follow the dungeon's. `mob` has the ids of the one that died.
    pub(crate) fn scripts_of(&self, trigger: Trigger, mob: &[String]) -> Vec<Script> {
        let (room, wave) = (self.room(), self.current.fight.waves_begun());
        let now = Circumstances { floor: self.current.at.floor, room: &room.id, kind: room.kind, wave, mob };
        let triggers = [&self.dungeon.triggers, &room.scripted.triggers];
        triggers.into_iter().flat_map(|triggers| triggers.scripts(trigger, now)).cloned().collect()
    }

    /// It starts as soon as the rule at work is done.
    pub(crate) fn set_off(&mut self, script: &Script, cue: Cue) {
        if !script.is_empty() {
            self.set_off.push((script.clone(), cue));
        }
    }

    pub(crate) fn has_set_off(&self) -> bool {
        !self.set_off.is_empty()
    }

    pub(crate) fn take_set_off(&mut self) -> Vec<(Script, Cue)> {
        std::mem::take(&mut self.set_off)
    }

    /// Nothing that was marked or that burns in a fight hurts after it.
    pub(crate) fn end_all_harm(&mut self) {
        self.current.combat.call_off();
        self.statuses.cure_all();
    }

    /// Whether a player or a mob is alive and in the room.
    pub(crate) fn stands(&self, id: Uuid) -> bool {
        self.party.stands(id) || self.current.fight.lives(id)
    }

    /// Whom a mob in this block goes for.
    pub fn target_from(&self, place: Pos, context: &Context) -> Option<Uuid> {
        let taunter = self.current.combat.taunter(context.now).filter(|&player| self.party.stands(player));
        let nearest = self.party.nearest_to(place);
        let is_close = |&player: &PlayerId| {
            self.party
                .get(player)
                .and_then(|member| member.visit.at)
                .is_some_and(|at| at.distance_squared(place) <= CLOSE_QUARTERS)
        };
        taunter.or(nearest.filter(is_close)).or_else(|| self.current.fight.allies.totem()).or(nearest)
    }

    /// Whether the party is in the room that a script began in.
    pub(crate) fn is_still_in(&self, cue: &Cue) -> bool {
        cue.room.is_none_or(|room| room == self.current.at)
    }

    /// As an owner would look for it.
    pub(crate) fn room_path(&self) -> String {
        format!("{}/{}", self.dungeon.id, self.room().id)
    }

    /// The chests and the traps that the floor adds to this room.
    pub(crate) fn floor_extras(&self) -> (&[Arc<Chest>], &[Trap]) {
        let of_floor = || self.dungeon.floors.chests_and_traps(self.current.at.floor, self.mode.length);
        self.room().is_an_ordinary_fight().then(of_floor).unwrap_or_default()
    }

    /// With the blocks that scripts have changed.
    pub(crate) fn layout(&self) -> &Layout {
        self.current.changed_layout.as_ref().unwrap_or(&self.current.layout)
    }

    /// A place in the dungeon's files, as an owner would look for it.
    pub(crate) fn path_of(&self, place: &str) -> String {
        format!("dungeons/{}/{place}", self.dungeon.id)
    }

    pub(crate) fn terrain(&self) -> Terrain<'_> {
        Terrain { layout: self.layout(), origin: self.current.lease.origin }
    }

    /// Of the room's ordinary mobs, which areas that hurt players go by.
    pub(crate) fn damage_multiplier(&self) -> f64 {
        self.modifiers.difficulty().strength(&self.dungeon.floors.growth, self.room(), false, None).damage * self.fury()
    }

    /// Multiplies all damage of mobs to players.
    pub(crate) fn fury(&self) -> f64 {
        if self.is_overtime { OVERTIME_DAMAGE } else { 1.0 }
    }

    /// Of a room at that position of this run.
    pub(crate) fn affixes_of(&self, room: &Room, at: Position) -> Vec<AffixId> {
        self.dungeon.affixes.draw(self.seed, room, at.floor, at.room, &self.mode.twist)
    }

    /// `None` where players fight with their own gear.
    pub(crate) fn sync_rules(&self) -> Option<&SyncRules> {
        (self.mode.gear == Gear::Synced).then_some(&self.dungeon.synced)
    }

    pub(crate) fn flasks_of(&self, member: &Member) -> u32 {
        let of_cards = member.hand.stats().get(Stat::Flasks) as i32;
        let given = self.sync_rules().map_or(0, |rules| rules.flasks);
        given.saturating_add_signed(of_cards + member.kit.extra_flasks).min(MOST_FLASKS)
    }

    pub(crate) fn is_under_way(&self) -> bool {
        matches!(self.phase, Phase::Fighting | Phase::Choosing(_) | Phase::Passing { .. })
    }

    /// Whether the party spends this tick waiting for the server: for its room's build, or for its turn to enter.
    pub(crate) fn awaits_the_server(&self, context: &Context) -> bool {
        match self.phase {
            Phase::Preparing => !context.plots.may_enter(self.current.lease.plot, context.settings.budget_micros),
            // A party that needn't wait has passed in the tick of its vote.
            Phase::Passing { .. } => true,
            _ => false,
        }
    }

    /// This tick doesn't count towards the time of the room, the floor or the run.
    pub(crate) fn hold_the_clocks(&mut self) {
        self.started_at += 1;
        self.current.since += 1;
    }

    /// The clock stops at the result, so the summary shows the time that is on record.
    pub fn age(&self, context: &Context) -> Ticks {
        let until = if let Phase::Ending { outcome, at } = self.phase { at - outcome.pause() } else { context.now };
        self.time_before + until - self.started_at
    }

    pub fn is_fighting(&self) -> bool {
        matches!(self.phase, Phase::Fighting) || self.current.fight.has_mobs()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over)
    }

    pub fn is_won(&self) -> bool {
        matches!(self.phase, Phase::Ending { outcome: Outcome::Victory, .. })
    }

    pub fn position(&self) -> Position {
        self.current.at
    }

    pub fn room(&self) -> &Room {
        self.current.room_in(&self.dungeon)
    }

    /// Without the blocks that scripts have changed.
    pub fn built_layout(&self) -> &Arc<Layout> {
        &self.current.layout
    }

    /// For bots: the doors that lead on to other rooms, as they were drawn. `None` where there is none.
    pub fn doors_ahead(&self) -> Option<Step> {
        let rooms = self.current.exits.iter().filter_map(|exit| match *exit {
            Exit::Room { room, at, prize, .. } => Some((at, (room, prize))),
            Exit::Retreat | Exit::Victory => None,
        });
        let (to, (doors, prizes)) = (rooms.clone().next()?.0, rooms.map(|(_, door)| door).unzip());
        Some(Step { to, doors, prizes, branches: self.current.branches.clone() })
    }

    pub fn fight(&self) -> &Fight {
        &self.current.fight
    }

    /// Whether a phase is yet to begin for bosses that have so little health left.
    pub fn awaits_boss_phase(&self, share: f64) -> bool {
        self.room().scripted.phases.get(self.current.boss_phases.begun()).is_some_and(|phase| share <= phase.at)
    }

    pub fn room_holds(&self, pos: Pos) -> bool {
        self.current.layout.blocks.bounds().moved_by(self.current.lease.origin).contains(pos)
    }

    pub(crate) fn entry(&self) -> Spot {
        let layout = &self.current.layout;
        Spot { pos: layout.arrival(), ..layout.entry }.moved_by(self.current.lease.origin)
    }

    pub(crate) fn altar_place(&self) -> Pos {
        self.current.layout.spawns[0] + self.current.lease.origin
    }

    pub(crate) fn is_at_altar(&self, pos: Pos) -> bool {
        pos.distance_squared(self.altar_place()) <= 3
    }

    pub(crate) fn shares_a_doorway(&self) -> bool {
        self.current.layout.is_cramped_for(self.current.exits.len())
    }

    /// Of the room's lowest north-west corner.
    pub fn origin(&self) -> Pos {
        self.current.lease.origin
    }

    /// All of them.
    pub fn has_open_doors(&self) -> bool {
        self.current.open_exits.len() == self.current.exits.len()
    }

    /// A place to stand in the first door, once the doors are open.
    pub fn open_door(&self) -> Option<(PlotId, Spot)> {
        let doorway = self.current.doorways().next().filter(|_| self.current.is_open(0))?;
        let Lease { plot, origin } = self.current.lease;
        Some((plot, Spot { pos: doorway.threshold.min + origin, ..self.entry() }))
    }

    pub(crate) fn floor_name(&self, floor: u32) -> Text {
        if floor == 0 { say!("floor.entrance") } else { self.dungeon.floors.name(floor, self.mode.length) }
    }

    /// Who gets the items left lying in a room.
    pub(crate) fn heir(&self) -> Option<PlayerId> {
        let paid = self.party.players().find(|member| member.role == Role::Paid);
        paid.map(|member| member.id).or(self.party.leader())
    }

    /// Those who have a draft on offer.
    pub fn drafters(&self) -> Vec<PlayerId> {
        self.party.members.iter().filter(|member| member.draft.is_some()).map(|member| member.id).collect()
    }

    /// The gold and the crystals that a player carries.
    pub fn purse_of(&self, player: PlayerId) -> Option<(u64, u64)> {
        self.party.get(player).map(|member| (member.purse.gold(), member.purse.crystals()))
    }

    pub fn facts(&self) -> RunFacts {
        RunFacts {
            id: self.id,
            dungeon: self.dungeon.id.clone(),
            mode: self.mode.id.clone(),
            seed: self.seed,
            floor: self.current.at.floor,
            room: self.room().id.clone(),
            players: self.party.players().map(|member| member.id).collect(),
        }
    }

    /// By the names of their placeholders.
    pub fn figures_of(&self, player: PlayerId) -> Vec<(&'static str, Text)> {
        let Some(member) = self.party.get(player) else { return Vec::new() };
        vec![
            ("in_run", "true".into()),
            ("dungeon", self.dungeon.id.as_str().into()),
            ("dungeon_name", self.dungeon.name()),
            ("mode", self.mode.id.as_str().into()),
            ("ascension", self.mode.ascension.into()),
            ("mutator", self.mode.mutator.as_ref().map_or("".into(), |(_, name)| name.clone())),
            ("floor", self.current.at.floor.into()),
            ("floor_name", self.floor_name(self.current.at.floor)),
            ("room", self.current.at.room.into()),
            ("room_name", self.room().name()),
            ("mobs", self.current.fight.mobs_left().into()),
            ("players", self.party.players().count().into()),
            ("class", member.kit.class.map_or("".into(), |class| self.dungeon[class].name())),
            ("gold", member.purse.gold().into()),
            ("carried", member.purse.crystals().into()),
        ]
    }

    pub(crate) fn announce(&self, moment: Moment, ending: Option<(PlayerId, Outcome)>, context: &mut Context) {
        let (player, outcome) = ending.unzip();
        if !self.is_trial && context.outbox.has_audience {
            context.outbox.send(Effect::Announce { moment, run: self.facts(), player, outcome });
        }
    }

    pub(crate) fn debug(&self, context: &Context, text: impl FnOnce() -> Text) {
        debug::note(self.room(), self.current.at, &context.outbox, text);
    }
}
