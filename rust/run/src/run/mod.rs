//! One run, from its start room to its end.

mod altars;
mod ballot;
mod creature;
mod current_room;
mod door_menu;
mod drafts;
mod effort;
mod ending;
mod facts;
mod fight;
mod god_mode;
mod hazards;
mod history;
mod hits;
mod limits;
mod members;
mod party;
mod passage;
mod pay;
mod playback;
mod saving;
mod screen;
mod signs;
mod trial;
mod verbs;

use std::sync::Arc;

use cinderdeep_base::dice::Seed;
use cinderdeep_base::factors::Factors;
use cinderdeep_base::ids::{PlotId, RunId};
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::settings::Settings;
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::{TICKS_A_SECOND, Ticks};
use cinderdeep_base::wire::Effect;
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::doors::{Position, Route};
use cinderdeep_dungeon::rooms::Room;
use cinderdeep_dungeon::scaling::Difficulty;
use cinderdeep_dungeon::{Dungeon, Mode};
use cinderdeep_records::RunKind;

use ballot::Ballot;
pub use creature::creature;
use current_room::CurrentRoom;
pub use fight::{Arena, Fight, Mob};
use history::RoomHistory;
use party::Party;
pub use party::{Member, Role};
use playback::Playback;

use crate::context::Context;

pub struct Setup {
    pub dungeon: Arc<Dungeon>,
    pub mode: Mode,
    pub kind: RunKind,
    pub seed: Seed,
    pub members: Vec<Member>,
}

impl Setup {
    fn route(&self) -> Route {
        Route::new(self.dungeon.clone(), self.seed, self.mode.length)
    }
}

pub struct Run {
    pub id: RunId,
    pub dungeon: Arc<Dungeon>,
    pub mode: Mode,
    pub seed: Seed,
    pub party: Party,
    kind: RunKind,
    is_trial: bool,
    pub started_at: Ticks,
    /// Played before it was resumed.
    time_before: Ticks,
    settings: Arc<Settings>,
    route: Route,
    history: RoomHistory,
    phase: Phase,
    current: CurrentRoom,
    /// Those who had a place in it when this floor began.
    floor_players: u32,
    /// The last room is clear, so every road out of it is a victory.
    has_won: bool,
    difficulty: Difficulty,
    scripts: Vec<Playback>,
}

#[derive(Debug)]
enum Phase {
    /// The first room is being built.
    Preparing,
    Fighting,
    /// The doors are open.
    Choosing(Ballot),
    /// A door is chosen, and the room behind it is still being built.
    Passing {
        door: usize,
    },
    /// The party has a moment to take in its victory or wipe.
    Ending {
        outcome: Outcome,
        at: Ticks,
    },
    Over,
}

impl Run {
    pub fn start(id: RunId, setup: Setup, context: &mut Context) -> Self {
        let history = RoomHistory::new(&setup.dungeon);
        let run = Self::after(id, setup, history, context).expect("an empty trail can be retraced");
        context.last_run = context.last_run.max(id);
        run.party.tell(&say!("run.starting", dungeon = run.dungeon.name(), mode = run.mode.name()), context);
        run.save(context);
        run
    }

    /// The run as it is about to enter the last room of `history`. `None` when the dungeon ends before that.
    fn after(id: RunId, setup: Setup, mut history: RoomHistory, context: &mut Context) -> Option<Self> {
        let mut route = setup.route();
        let (room, at) = history.retrace(&mut route, &setup.dungeon, setup.mode.length)?;
        let lease = context.plots.lease(&setup.dungeon[room].layout, id, &mut context.outbox.effects);
        let current = CurrentRoom::new(room, lease, at, setup.seed, context.now);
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
        let Setup { dungeon, mode, kind, seed, members } = setup;
        context.changed.extend(members.iter().map(|member| member.id));
        let floor_players = members.len() as u32;
        Self {
            id,
            is_trial: false,
            seed,
            party: Party { members },
            kind,
            started_at: context.now,
            time_before: 0,
            settings: context.settings.clone(),
            route,
            history,
            phase: Phase::Preparing,
            current,
            floor_players,
            has_won: false,
            difficulty: dungeon.difficulty(&mode, 1, floor_players, Factors::NEUTRAL),
            scripts: Vec::new(),
            dungeon,
            mode,
        }
    }

    pub fn tick(&mut self, context: &mut Context) {
        self.watch_over_members(context);
        if context.now.is_multiple_of(TICKS_A_SECOND) && !self.dungeon.placeholders.is_empty() {
            self.party.present().for_each(|player| context.look_up(player, self.dungeon.placeholders.clone()));
        }
        if self.is_under_way() {
            self.play_scripts(context);
            self.tend_blasts(context);
            self.tend_drafts(context);
            self.warn_of_time(context);
        }
        if let Some(cause) = self.current.fight.take_failure() {
            return self.fail(&cause, context);
        }
        match &self.phase {
            Phase::Preparing if context.plots.is_built(self.current.lease.plot) => self.enter(context),
            _ if self.is_under_way() && self.is_out_of_time(context) => self.conclude(Outcome::OutOfTime, context),
            Phase::Fighting => {
                if self.fight_on(context) {
                    self.room_cleared(context);
                }
            }
            Phase::Choosing(_) => {
                self.fight_on(context);
                if !self.current.fight.has_mobs() {
                    self.raise_the_fallen(context);
                }
                self.offer_doors_to_those_waiting(context);
                self.count_votes(context);
            }
            Phase::Passing { door } => self.pass(*door, context),
            Phase::Ending { outcome, at } if context.now >= *at => self.end(*outcome, context),
            Phase::Preparing | Phase::Ending { .. } | Phase::Over => {}
        }
        self.tally(context);
        self.refresh_screens(context);
    }

    /// Returns whether the room is clear. A fight stands still while no one is there.
    fn fight_on(&mut self, context: &mut Context) -> bool {
        if !self.party.players().any(Member::is_present) {
            return false;
        }
        self.advance_phases(context);
        self.in_fight(self.current.lease.plot, context, Fight::tick) == Some(true)
    }

    fn is_under_way(&self) -> bool {
        matches!(self.phase, Phase::Fighting | Phase::Choosing(_) | Phase::Passing { .. })
    }

    /// The clock stops at the result, so the summary shows the time that is on record.
    pub fn age(&self, context: &Context) -> Ticks {
        let until = if let Phase::Ending { outcome, at } = self.phase { at - outcome.pause() } else { context.now };
        self.time_before + until - self.started_at
    }

    /// `None` when the run is not in that plot.
    pub fn in_fight<T>(
        &mut self,
        plot: PlotId,
        context: &mut Context,
        act: impl FnOnce(&mut Fight, &mut Arena) -> T,
    ) -> Option<T> {
        let mut arena = Arena {
            dungeon: &self.dungeon,
            room: &self.dungeon[self.current.room],
            lease: self.current.lease,
            difficulty: &self.difficulty,
            party: &self.party,
            patience: self.settings.straggler_time,
            context,
        };
        (plot == arena.lease.plot).then(|| act(&mut self.current.fight, &mut arena))
    }

    /// For a run too broken to [`end`](Self::end). Its checkpoint stands, as after a crash.
    pub fn abandon(&mut self, context: &mut Context) {
        context.plots.release(self.id, None, self.heir(), &mut context.outbox.effects);
        for member in std::mem::take(&mut self.party.members) {
            context.menus.close(member.id, &mut context.outbox);
            context.outbox.send(Effect::SendHome { player: member.id });
            context.changed.insert(member.id);
        }
        self.phase = Phase::Over;
    }

    pub fn is_fighting(&self) -> bool {
        matches!(self.phase, Phase::Fighting) || self.current.fight.has_mobs()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over)
    }

    pub fn position(&self) -> Position {
        self.current.at
    }

    pub fn room(&self) -> &Room {
        &self.dungeon[self.current.room]
    }

    pub fn fight(&self) -> &Fight {
        &self.current.fight
    }

    pub fn room_holds(&self, pos: Pos) -> bool {
        self.room().layout.blocks.bounds().moved_by(self.current.lease.origin).contains(pos)
    }

    fn floor_name(&self, floor: u32) -> Text {
        if floor == 0 { say!("floor.entrance") } else { self.dungeon.floors.name(floor, self.mode.length) }
    }
}
