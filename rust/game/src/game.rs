//! The whole game on one server, as its host sees it.

use cinderdeep_base::ids::{MobId, OPEN_WORLD, PlayerId, PlotId, RunId};
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Effect, Event, ExactPosition, Hit, Kill, Loot, Severity, Typed};
use cinderdeep_config::{Text, say};
use cinderdeep_openworld::{Edit, WorldFile};
use cinderdeep_records::{Answer, StoreRequest};
use cinderdeep_run::context::Context;
use cinderdeep_run::menus::Menus;
use cinderdeep_run::{Run, RunState, Setup};

use crate::content::Content;
use crate::placeholders::publish_players;
use crate::platform::Platform;
use crate::reading::Reading;
use crate::state::GameState;
use crate::workshop::{Done, FileJob, Finished};
use crate::{answers, commands, events, open_world, reload, renaming};

pub struct Game {
    state: GameState,
}

impl Game {
    pub fn new(platform: Platform, content: Content) -> Self {
        let mut state = GameState::new(platform, content);
        reload::greet(&mut state);
        Self { state }
    }

    pub fn handle(&mut self, event: Event) {
        events::handle(&mut self.state, event);
    }

    /// Answers a `Locate`.
    pub fn located(&mut self, plot: PlotId, positions: &[ExactPosition]) {
        let game = &mut self.state;
        game.runs.with(game.context.plots.tenant(plot), &mut game.context, |run, context| {
            run.located(plot, positions, context)
        });
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        publish_players(&mut self.state.runs, &self.state.world, &self.state.content, &mut self.state.context);
        std::mem::take(&mut self.state.context.outbox.effects)
    }

    pub fn take_store_requests(&mut self) -> Vec<StoreRequest> {
        std::mem::take(&mut self.state.context.store_requests)
    }

    pub fn answered(&mut self, answer: Answer) {
        answers::answered(&mut self.state, answer);
    }
}

/// What a listener needs answered at once. But for a command line, loot and scripts, none of it allocates.
impl Game {
    /// The damage to deal, or `None` when the hit must not land.
    pub fn hit(&mut self, hit: Hit) -> Option<f64> {
        let game = &mut self.state;
        if hit.plot == OPEN_WORLD {
            return game.elites.hit(hit, &mut game.world, &game.content, &mut game.context);
        }
        if game.selftests.weighs(hit.plot, hit.victim) {
            return game.selftests.hit(hit);
        }
        game.runs
            .with(game.context.plots.tenant(hit.plot), &mut game.context, |run, context| run.hit(hit, context))
            .unwrap_or(Some(hit.amount))
    }

    /// Sets off what a hit does besides its damage, now that no plugin has cancelled it.
    pub fn landed(&mut self, hit: Hit) {
        let game = &mut self.state;
        if hit.plot == OPEN_WORLD {
            return game.elites.landed(hit, &mut game.world, &mut game.context);
        }
        game.runs.with(game.context.plots.tenant(hit.plot), &mut game.context, |run, context| run.landed(hit, context));
    }

    /// Whether a hit on a player in this plot lands, although another plugin has cancelled it.
    pub fn overrules(&mut self, plot: PlotId, player: PlayerId) -> bool {
        let game = &mut self.state;
        game.selftests.weighs(plot, player)
            || game
                .runs
                .with(game.context.plots.tenant(plot), &mut game.context, |run, context| run.overrules(player, context))
                == Some(true)
    }

    /// What multiplies the health of a mob that turns up in this plot.
    pub fn newcomer_health(&mut self, plot: PlotId, is_mythic: bool) -> f64 {
        let game = &mut self.state;
        game.runs
            .ask_fight(plot, &mut game.context, |fight, arena| fight.newcomer(is_mythic, arena).health)
            .unwrap_or(1.0)
    }

    /// The level of a MythicMobs mob that turns up in this plot.
    pub fn newcomer_level(&mut self, plot: PlotId) -> i32 {
        let game = &mut self.state;
        game.runs
            .ask_fight(plot, &mut game.context, |fight, arena| fight.newcomer(true, arena).level)
            .flatten()
            .unwrap_or(1)
    }

    /// The health that a mob regains from healing of this amount.
    pub fn healing(&mut self, plot: PlotId, mob: MobId, amount: f64) -> f64 {
        let game = &mut self.state;
        if plot == OPEN_WORLD {
            return game.world.healing(mob, amount);
        }
        let toughness = game.runs.ask_fight(plot, &mut game.context, |fight, _| fight.get(mob)?.toughness).flatten();
        toughness.map_or(amount, |toughness| toughness.healing(amount))
    }

    /// What a mob of the open world drops beyond its own loot. It changes nothing, as the death may yet be cancelled.
    pub fn loot(&mut self, kill: &Kill) -> Loot {
        open_world::loot(&mut self.state, kill)
    }

    /// The player, or the totem, that a mob in this block of the plot goes for.
    pub fn target(&mut self, plot: PlotId, at: Pos) -> Option<PlayerId> {
        let game = &mut self.state;
        let tenant = game.context.plots.tenant(plot);
        let of_run = game.runs.with(tenant, &mut game.context, |run, context| run.state().target_from(at, context));
        of_run.unwrap_or_else(|| game.selftests.target_in(plot))
    }

    /// Whether someone else may teleport a player of a run to this block of the dungeon world.
    pub fn may_teleport(&mut self, player: PlayerId, to: Pos) -> bool {
        let game = &mut self.state;
        game.runs.ask_run_of(player, &mut game.context, |run| run.room_holds(to)) == Some(true)
    }

    /// Whether a player in a run may use this command line.
    pub fn may_run(&self, line: &str) -> bool {
        self.state.content.settings.allows(line)
    }

    pub fn complete(&self, typed: &Typed) -> Vec<String> {
        commands::complete(&self.state, typed)
    }
}

/// The work on files that the host does off the server thread.
impl Game {
    /// Each is to be answered by [`files_read`](Self::files_read). None comes while a file is being written.
    pub fn take_reading(&mut self) -> Option<Reading> {
        let game = &mut self.state;
        let is_free = !game.edits.is_under_way() && !game.workshop.is_on_the_disk();
        let rereading = game.rereading.as_mut().filter(|rereading| is_free && !rereading.begun)?;
        rereading.begun = true;
        Some(Reading { earlier: game.content.loads.clone(), only: rereading.only.clone() })
    }

    /// An `Err` describes a fault of the reading itself.
    pub fn files_read(&mut self, content: Result<Content, String>) {
        reload::files_read(&mut self.state, content);
    }

    /// Each is to be answered by [`edited`](Self::edited). None comes while the files are being read.
    pub fn take_edit(&mut self) -> Option<Edit> {
        let game = &mut self.state;
        if game.is_reading_files() { None } else { game.edits.begin(&game.content.world) }
    }

    pub fn edited(&mut self, result: Result<WorldFile, Text>) {
        reload::edited(&mut self.state, result);
    }

    pub fn edit_failed(&mut self, detail: &str) {
        self.edited(Err(say!("scaling.unwritten", detail = detail)));
    }

    /// Each is to be answered by [`job_done`](Self::job_done). None comes while the files are being read.
    pub fn take_job(&mut self) -> Option<FileJob> {
        let game = &mut self.state;
        if game.is_reading_files() { None } else { game.workshop.take_job(&game.content.settings) }
    }

    pub fn job_done(&mut self, done: Done) {
        let game = &mut self.state;
        match game.workshop.job_done(done, &mut game.context) {
            Some(Finished::Dungeon { id, checked }) => {
                game.content.dungeons.insert(id, checked);
                game.placeholders.rank_all(&game.content);
            }
            Some(Finished::Renamed { asker, rename, result }) => renaming::folder_moved(game, &asker, &rename, result),
            Some(Finished::Gate { id, gate }) => {
                match gate {
                    Some(gate) => game.content.gates.insert(id, Some(gate)),
                    None => game.content.gates.remove(&id),
                };
                game.gates.configure(&game.content, &mut game.context);
            }
            Some(Finished::Trial { builder, dungeon, room, floor }) => {
                match game.start_trial(builder, dungeon, &room, floor) {
                    Ok(()) => game.workshop.step_out(builder, game.context.now),
                    Err(text) => game.context.outbox.tell(builder, text),
                }
            }
            None => {}
        }
    }

    /// Logs a fault of the host's own.
    pub fn report_fault(&mut self, detail: &str) {
        self.state.context.outbox.log(Severity::Error, &say!("log.fault", detail = detail));
    }

    pub fn report_unwritten_defaults(&mut self, detail: &str) {
        self.state.context.outbox.log(Severity::Warning, &say!("log.defaults", detail = detail));
    }

    /// Logs what a new version has done to the files that it ships.
    pub fn report_update(&mut self, news: &Text) {
        self.state.context.outbox.log(Severity::Info, news);
    }

    /// Logs that a file of an earlier version was saved again as UTF-8.
    pub fn report_converted(&mut self, file: &str, original: &str) {
        self.state.context.outbox.log(Severity::Warning, &say!("log.converted", file = file, original = original));
    }
}

/// For the simulator and the tests.
impl Game {
    /// Whether an effect or a request of the store is waiting.
    #[inline]
    pub fn has_output(&self) -> bool {
        !(self.state.context.outbox.effects.is_empty() && self.state.context.store_requests.is_empty())
    }

    /// Into an `empty` list, without the placeholders that [`take_effects`](Self::take_effects) writes out first.
    pub fn move_pending_effects(&mut self, empty: &mut Vec<Effect>) {
        std::mem::swap(&mut self.state.context.outbox.effects, empty);
    }

    /// Past the lobby, and so past every entry rule.
    pub fn start_unchecked(&mut self, id: RunId, setup: Setup) {
        self.state.runs.add(Run::start(id, setup, &mut self.state.context));
    }

    #[inline]
    pub fn run(&self, id: RunId) -> Option<&RunState> {
        self.state.runs.get(id)
    }

    pub fn with_run(&mut self, id: RunId, act: impl FnOnce(&mut Run, &mut Context)) {
        self.state.runs.with(Some(id), &mut self.state.context, act);
    }

    pub fn menus(&self) -> &Menus {
        &self.state.context.menus
    }

    /// Makes the next thing that touches this player's run panic. For tests: a release has no such switch.
    #[cfg(debug_assertions)]
    pub fn rig_run_of(&mut self, player: PlayerId) {
        self.state.runs.rig_run_of(player);
    }
}
