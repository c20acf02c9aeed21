//! One run, from its start room to its end. It hands each event to the part that it concerns.

use std::sync::Arc;

use cinderdeep_base::ids::{MobId, PlayerId, PlotId, RunId};
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::TICKS_A_SECOND;
use cinderdeep_base::wire::{ExactPosition, Hit, Input, Supply};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::Dungeon;
use cinderdeep_dungeon::card_ids::CardId;
use cinderdeep_dungeon::classes::ClassId;
use cinderdeep_dungeon::doors::{Position, Route};
use cinderdeep_dungeon::rooms::{Offer, RoomId, Variant};
use cinderdeep_dungeon::triggers::Trigger;
use cinderdeep_records::{Checkpoint, RunKind};

use crate::action_bars::ActionBars;
use crate::altars::Wares;
use crate::context::Context;
use crate::cue::Cue;
use crate::current_room::{CurrentRoom, Exit};
use crate::fight::{Arena, Fight};
use crate::history::RoomHistory;
use crate::party::{Member, Presence, Role};
use crate::passage::Passage;
use crate::phase::Phase;
use crate::screens::Screens;
use crate::scripts::Scripts;
use crate::state::{RunState, Setup};
use crate::{
    abilities, affixes, bosses, casting, classes, door_menu, drafts, ending, goals, harm, hits, limits, members,
    named_mobs, passage, placing, responses, revival, saving,
};

/// In blocks. Further than mobs push a player whom a login plugin has frozen.
const A_FEW_STEPS: i32 = 3;

pub struct Run {
    state: RunState,
    passage: Passage,
    scripts: Scripts,
    wares: Wares,
    screens: Screens,
    action_bars: ActionBars,
}

impl Run {
    pub fn start(id: RunId, setup: Setup, context: &mut Context) -> Self {
        let history = RoomHistory::new(&setup.dungeon);
        let run = Self::after(id, setup, history, context).expect("an empty history can be retraced");
        context.last_run = context.last_run.max(id);
        let state = &run.state;
        state.party.tell(&say!("run.starting", dungeon = state.dungeon.name(), mode = state.mode.name()), context);
        saving::save(state, context);
        run
    }

    /// Every member starts out away. `None` when the dungeon no longer has the mode or a room that was taken.
    pub fn resume(id: RunId, saved: &Checkpoint, dungeon: &Arc<Dungeon>, context: &mut Context) -> Option<Self> {
        let away = Presence::CutOff { until: context.now + context.settings.hold_time.max(1) };
        let members =
            saved.members.iter().map(|member| Member { presence: away, ..saving::restore_member(member, dungeon) });
        let setup = Setup {
            dungeon: dungeon.clone(),
            mode: saving::mode_of(saved, dungeon)?,
            kind: saved.kind,
            seed: saved.seed,
            members: members.collect(),
        };
        let history = RoomHistory::restored(&saved.earlier, &saved.path, dungeon)?;
        let mut run = Self::after(id, setup, history, context)?;
        context.last_run = context.last_run.max(id);
        run.state.resume_from(saved);
        Some(run)
    }

    /// One room on its own.
    pub fn trial(
        dungeon: Arc<Dungeon>,
        room: RoomId,
        floor: u32,
        player: PlayerId,
        seed: i64,
        context: &mut Context,
    ) -> Self {
        let setup = alone(dungeon, player, seed, context);
        let (id, route, history) = (context.next_tenant(), setup.route(), RoomHistory::new(&setup.dungeon));
        let layout = setup.dungeon[room].layout();
        let lease = context.plots.lease(&layout, id, &mut context.outbox.effects);
        // The first of two rooms, so that the floor's growth applies and its end doesn't come.
        let mut current =
            CurrentRoom::new(room, layout, lease, Position { floor, room: 1, rooms: 2 }, seed, context.now);
        (current.exits, current.variant) = (vec![Exit::Retreat; 3], Variant::default());
        Self::at(id, setup, route, history, current, context).on_trial()
    }

    /// A whole dungeon, from its start room.
    pub fn whole_trial(dungeon: Arc<Dungeon>, player: PlayerId, context: &mut Context) -> Self {
        let (history, setup) = (RoomHistory::new(&dungeon), alone(dungeon, player, 1, context));
        let run =
            Self::after(context.next_tenant(), setup, history, context).expect("an empty history can be retraced");
        run.on_trial()
    }

    fn on_trial(mut self) -> Self {
        self.state.is_trial = true;
        self
    }

    /// The run as it is about to enter the last room of `history`. `None` when the dungeon ends before that.
    fn after(id: RunId, setup: Setup, mut history: RoomHistory, context: &mut Context) -> Option<Self> {
        let mut route = setup.route();
        let (room, at) = history.retrace(&mut route, &setup.dungeon, setup.mode.length)?;
        let layout = setup.dungeon[room].variant(at.variant(setup.seed)).layout();
        let lease = context.plots.lease(&layout, id, &mut context.outbox.effects);
        let current = CurrentRoom::new(room, layout, lease, at, setup.seed, context.now);
        Some(Self::at(id, setup, route, history, current, context))
    }

    fn at(
        id: RunId,
        setup: Setup,
        route: Route,
        history: RoomHistory,
        current: CurrentRoom,
        context: &mut Context,
    ) -> Self {
        context.changed.extend(setup.members.iter().map(|member| member.id));
        Self {
            state: RunState::new(id, setup, history, current, context),
            passage: Passage::new(route),
            scripts: Scripts::default(),
            wares: Wares::default(),
            screens: Screens::default(),
            action_bars: ActionBars::default(),
        }
    }

    pub fn state(&self) -> &RunState {
        &self.state
    }

    pub fn tick(&mut self, context: &mut Context) {
        let Self { state, passage, scripts, screens, action_bars, .. } = self;
        let is_waiting = state.awaits_the_server(context);
        if is_waiting {
            state.hold_the_clocks();
        }
        members::watch_over_members(state, scripts, is_waiting, context);
        if context.now.is_multiple_of(TICKS_A_SECOND) && !state.dungeon.placeholders.is_empty() {
            state.party.present().for_each(|player| context.look_up(player, state.dungeon.placeholders.clone()));
        }
        if state.is_under_way() {
            scripts.tick(state, context);
            casting::tick(state, context);
            harm::tick_statuses(state, context);
            harm::show_mobs_shields(state, context);
            abilities::end_boosts(state, context);
            revival::tick(state, context);
            responses::tick(state, scripts, context);
            drafts::update(state, context);
            if !is_waiting {
                limits::warn_of_time(state, context);
                limits::watch_the_floors_time(state, context);
            }
        }
        if let Some(cause) = state.current.fight.take_failure() {
            return ending::fail(state, scripts, &cause, context);
        }
        match state.phase {
            Phase::Preparing if context.plots.admit(state.current.lease.plot, context.settings.budget_micros) => {
                passage.enter(state, scripts, context)
            }
            _ if state.is_under_way() && limits::is_out_of_time(state, context) => {
                ending::conclude(state, scripts, Outcome::OutOfTime, context)
            }
            Phase::Fighting => {
                if fight_on(state, scripts, context) {
                    passage::room_cleared(state, scripts, context);
                }
            }
            Phase::Choosing(_) => {
                fight_on(state, scripts, context);
                if !state.current.fight.has_mobs() {
                    placing::raise_the_fallen(state, context);
                }
                passage::open_doors(state, scripts, context);
                door_menu::offer_doors_to_those_waiting(state, context);
                passage.count_votes(state, scripts, context);
            }
            Phase::Passing { door } => passage.pass(state, scripts, door, context),
            Phase::Ending { outcome, at } if context.now >= at => ending::end(state, scripts, outcome, context),
            Phase::Preparing | Phase::Ending { .. } | Phase::Over => {}
        }
        scripts.settle(state, context);
        saving::tally(state, context);
        if !context.outbox.has_audience {
            return;
        }
        screens.refresh(state, context);
        if state.is_under_way() {
            action_bars.refresh(state, context);
        }
    }

    pub fn moved(&mut self, player: PlayerId, to: Pos, context: &mut Context) {
        let Self { state, passage, scripts, wares, .. } = self;
        let (inside, entry) = (state.room_holds(to), state.entry().pos);
        let has_ground = inside && state.layout().can_stand(to - state.current.lease.origin);
        let Some(member) = state.party.get_mut(player).filter(|member| member.presence == Presence::Here) else {
            return;
        };
        if !inside {
            return placing::place(state, |member| member.id == player, context);
        }
        let from = member.visit.at.replace(to);
        if to.distance_squared(entry) >= A_FEW_STEPS.pow(2) {
            member.cancelled_hits.acted();
        }
        if from != Some(to) && context.now >= member.visit.reels_until {
            member.idle_for = 0;
            if member.is_living() {
                state.current.goal.note_step(player);
            }
        }
        if member.is_living() {
            member.visit.footing = has_ground.then_some(to).or(member.visit.footing);
            if state.is_at_altar(to) && !from.is_some_and(|from| state.is_at_altar(from)) {
                wares.open(state, player, context);
            }
            if from != Some(to) && !state.current.is_solved {
                responses::stepped(state, scripts, player, to, context);
            }
            passage.step_to_doors(state, scripts, player, from, to, context);
        }
    }

    pub fn clicked_block(&mut self, player: PlayerId, at: Pos, context: &mut Context) {
        responses::clicked(&mut self.state, &mut self.scripts, player, at, context);
        self.scripts.settle(&mut self.state, context);
    }

    pub fn clicked_mob(&mut self, player: PlayerId, mob: MobId, context: &mut Context) {
        responses::greeted(&mut self.state, &mut self.scripts, player, mob, context);
        self.scripts.settle(&mut self.state, context);
    }

    /// For bots: the room's waves are fought as they stand, and then its goal counts as won and all its doors open.
    pub fn solve_room(&mut self, context: &mut Context) {
        self.skip_puzzles();
        self.state.current.goal.concede();
        goals::call_off(&mut self.state, context);
    }

    /// For bots that play the room's goal: no zone or trap responds, and all its doors will open.
    pub fn skip_puzzles(&mut self) {
        self.state.current.is_solved = true;
    }

    /// For bots: what each of the altar's offers is, by its number, once the player has opened it.
    pub fn offers_for(&self, player: PlayerId) -> Vec<(Arc<Offer>, Option<CardId>)> {
        self.wares.laid_out(&self.state, player)
    }

    pub fn pick_door(&mut self, player: PlayerId, door: usize, context: &mut Context) {
        let Self { state, passage, scripts, .. } = self;
        context.menus.close(player, &mut context.outbox);
        if let Some(member) = state.party.get_mut(player).filter(|member| member.is_living()) {
            member.idle_for = 0;
            passage.vote(state, scripts, player, door, context);
        }
    }

    pub fn arrived(&mut self, player: PlayerId, context: &mut Context) {
        members::arrived(&mut self.state, player, context);
    }

    pub fn not_arrived(&mut self, player: PlayerId, context: &mut Context) {
        members::not_arrived(&mut self.state, &mut self.scripts, player, context);
    }

    pub fn died(&mut self, player: PlayerId, health: f64, context: &mut Context) {
        members::died(&mut self.state, &mut self.scripts, player, health, context);
    }

    pub fn respawned(&mut self, player: PlayerId, context: &mut Context) {
        members::respawned(&mut self.state, player, context);
    }

    pub fn quit(&mut self, player: PlayerId, context: &mut Context) {
        self.screens.forget(player);
        members::quit(&mut self.state, player, context);
    }

    pub fn take_back(&mut self, player: PlayerId, context: &mut Context) {
        members::take_back(&mut self.state, player, context);
    }

    pub fn admit_guest(&mut self, player: PlayerId, context: &mut Context) {
        self.screens.forget(player);
        members::admit_guest(&mut self.state, player, context);
    }

    pub fn locale_changed(&mut self, player: PlayerId, context: &mut Context) {
        self.screens.redraw_sidebar(player);
        self.equip(player, context);
    }

    /// For a change outside the run, such as of their keys.
    pub fn equip(&mut self, player: PlayerId, context: &mut Context) {
        members::equip(&mut self.state, player, context);
    }

    pub fn health_changed(&mut self, player: PlayerId, share: f64) {
        self.state.party.get_mut(player).into_iter().for_each(|member| member.health = share);
    }

    pub fn consumed(&mut self, player: PlayerId, supply: Supply) {
        self.state.party.get_mut(player).into_iter().for_each(|member| member.kit.consume(supply));
    }

    /// An `Err` says why nothing happened.
    pub fn press(&mut self, player: PlayerId, input: Input, context: &mut Context) -> Result<(), Text> {
        abilities::press(&mut self.state, player, input, context)?;
        self.scripts.settle(&mut self.state, context);
        Ok(())
    }

    pub fn show_classes(&mut self, player: PlayerId, context: &mut Context) -> Result<(), Text> {
        classes::show(&self.state, player, context)
    }

    /// With no `ability`, the class's own.
    pub fn choose_class(
        &mut self,
        player: PlayerId,
        class: ClassId,
        ability: Option<CardId>,
        context: &mut Context,
    ) -> Result<(), Text> {
        classes::choose(&mut self.state, player, class, ability, context)
    }

    pub fn located(&mut self, plot: PlotId, positions: &[ExactPosition], context: &mut Context) {
        if plot == self.state.current.lease.plot {
            self.state.current.combat.positions.answered(positions, context.now);
            self.scripts.settle(&mut self.state, context);
        }
    }

    pub fn overrules(&mut self, player: PlayerId, context: &mut Context) -> bool {
        hits::overrules(&mut self.state, player, context)
    }

    pub fn hit(&mut self, hit: Hit, context: &mut Context) -> Option<f64> {
        hits::hit(&mut self.state, hit, context)
    }

    pub fn landed(&mut self, hit: Hit, context: &mut Context) {
        hits::landed(&mut self.state, &mut self.scripts, hit, context);
        self.scripts.settle(&mut self.state, context);
    }

    pub fn mob_died(&mut self, plot: PlotId, mob: MobId, at: Pos, context: &mut Context) {
        hits::mob_died(&mut self.state, &mut self.scripts, plot, mob, at, context);
        self.scripts.settle(&mut self.state, context);
    }

    /// `None` when the run is not in that plot.
    pub fn in_fight<T>(
        &mut self,
        plot: PlotId,
        context: &mut Context,
        act: impl FnOnce(&mut Fight, &mut Arena) -> T,
    ) -> Option<T> {
        self.state.in_fight(plot, context, act)
    }

    /// Returns whether there was anything to show.
    pub fn open_altar(&mut self, player: PlayerId, context: &mut Context) -> bool {
        self.wares.open(&self.state, player, context)
    }

    pub fn take_offer(&mut self, player: PlayerId, number: usize, health: f64, context: &mut Context) {
        self.wares.take_offer(&mut self.state, &mut self.scripts, player, number, health, context);
    }

    pub fn show_cards(&mut self, player: PlayerId, context: &mut Context) {
        drafts::show_cards(&self.state, player, context);
    }

    pub fn pick(&mut self, player: PlayerId, card: CardId, context: &mut Context) {
        drafts::pick(&mut self.state, player, card, context);
    }

    pub fn reroll(&mut self, player: PlayerId, context: &mut Context) {
        drafts::reroll(&mut self.state, player, context);
    }

    pub fn pay_what_is_owed(&mut self, context: &mut Context) {
        self.scripts.pay_what_is_owed(&mut self.state, context);
    }

    /// A leader's kick. It banks what leaving does, and the rest if the party goes on to lose nothing.
    pub fn expel(&mut self, player: PlayerId, context: &mut Context) {
        self.state.party.get_mut(player).into_iter().for_each(|member| member.is_expelled = true);
        self.dismiss(player, Outcome::Kicked, context);
    }

    pub fn dismiss(&mut self, player: PlayerId, outcome: Outcome, context: &mut Context) {
        ending::dismiss(&mut self.state, &mut self.scripts, player, outcome, context);
    }

    pub fn fail(&mut self, cause: &Text, context: &mut Context) {
        ending::fail(&mut self.state, &mut self.scripts, cause, context);
    }

    pub fn end(&mut self, outcome: Outcome, context: &mut Context) {
        ending::end(&mut self.state, &mut self.scripts, outcome, context);
    }

    pub fn abandon(&mut self, context: &mut Context) {
        ending::abandon(&mut self.state, context);
    }
}

/// Returns whether the room is clear. A fight stands still while no one is there.
fn fight_on(state: &mut RunState, scripts: &mut Scripts, context: &mut Context) -> bool {
    if !state.party.players().any(Member::is_present) {
        return false;
    }
    bosses::tick(state, context);
    affixes::tick(state);
    named_mobs::tick(state, context);
    goals::tick(state, context);
    // What they summon must be there before the room is judged clear.
    scripts.settle(state, context);
    let waves_begun = state.current.fight.waves_begun();
    state.in_fight(state.current.lease.plot, context, Fight::tick);
    if state.current.fight.waves_begun() > waves_begun {
        scripts.trigger(state, Trigger::WaveStart, Cue::COMBAT, context);
    }
    state.current.goal.is_met(&state.current.fight) && !scripts.is_talking(state)
}

fn alone(dungeon: Arc<Dungeon>, player: PlayerId, seed: i64, context: &Context) -> Setup {
    let members = vec![Member::new(player, context.name_of(player).to_owned(), 0, Role::Unpaid)];
    Setup { mode: dungeon.modes[0].clone(), dungeon, kind: RunKind::Practice, seed, members }
}
