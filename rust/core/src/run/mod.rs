//! One run, from its start room to its end.

mod ballot;
mod ending;
mod fight;
mod hits;
mod members;
mod party;
mod passage;
mod playback;
mod screen;
mod stay;

use std::sync::Arc;

use cinderdeep_config::{Text, say};

use ballot::Ballot;
pub(crate) use ending::Outcome;
pub(crate) use fight::{Arena, Fight, Mob};
pub(crate) use party::Member;
use party::Party;
use playback::Playback;
use stay::Stay;

use crate::border::PlotId;
use crate::content::Settings;
use crate::dice::Seed;
use crate::doors::{Position, Route};
use crate::dungeon::{Dungeon, Mode};
use crate::game::Server;
use crate::rooms::Room;
use crate::scaling::{Difficulty, Factors};
use crate::space::Pos;
use crate::time::Ticks;

pub(crate) type RunId = u32;

pub(crate) struct Setup {
    pub dungeon: Arc<Dungeon>,
    pub mode: Mode,
    pub seed: Seed,
    pub members: Vec<Member>,
}

pub(crate) struct Run {
    pub id: RunId,
    pub dungeon: Arc<Dungeon>,
    pub mode: Mode,
    pub seed: Seed,
    pub party: Party,
    pub started_at: Ticks,
    settings: Arc<Settings>,
    route: Route,
    phase: Phase,
    stay: Stay,
    /// The players who were present when this floor began.
    floor_players: u32,
    difficulty: Difficulty,
    scripts: Vec<Playback>,
    floors_cleared: u32,
    /// In the rooms left behind.
    kills: u32,
}

#[derive(Debug)]
enum Phase {
    /// The start room is being built.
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
    pub fn start(id: RunId, Setup { dungeon, mode, seed, members }: Setup, server: &mut Server) -> Self {
        let route = Route::new(dungeon.clone(), seed, mode.length);
        let room = route.start_room();
        let lease = server.plots.lease(&dungeon[room].layout, id, &mut server.effects);
        let floor_players = members.len() as u32;
        let party = Party { members };
        party.tell(&say!("run.starting", dungeon = dungeon.name(), mode = mode.name()), server);
        Self {
            id,
            seed,
            party,
            started_at: server.now,
            settings: server.content.settings.clone(),
            route,
            phase: Phase::Preparing,
            stay: Stay::new(room, lease, Position::default(), seed),
            floor_players,
            difficulty: dungeon.difficulty(&mode, 1, floor_players, Factors::NEUTRAL),
            scripts: Vec::new(),
            floors_cleared: 0,
            kills: 0,
            dungeon,
            mode,
        }
    }

    pub fn tick(&mut self, server: &mut Server) {
        self.watch_over_members(server);
        self.play_scripts(server);
        match &self.phase {
            Phase::Preparing if server.plots.is_built(self.stay.lease.plot) => self.enter(server),
            Phase::Fighting => self.fight_on(server),
            Phase::Choosing(_) => self.count_votes(server),
            Phase::Passing { door } => self.pass(*door, server),
            Phase::Ending { outcome, at } if server.now >= *at => self.end(*outcome, server),
            Phase::Preparing | Phase::Ending { .. } | Phase::Over => {}
        }
        self.refresh_screens(server);
    }

    /// A fight stands still while no one is there.
    fn fight_on(&mut self, server: &mut Server) {
        if self.party.online().next().is_some()
            && self.in_fight(self.stay.lease.plot, server, Fight::tick) == Some(true)
        {
            self.room_cleared(server);
        }
    }

    /// `None` when the run is not in that plot.
    pub fn in_fight<T>(
        &mut self,
        plot: PlotId,
        server: &mut Server,
        act: impl FnOnce(&mut Fight, &mut Arena) -> T,
    ) -> Option<T> {
        let mut arena = Arena {
            dungeon: &self.dungeon,
            room: &self.dungeon[self.stay.room],
            lease: self.stay.lease,
            difficulty: &self.difficulty,
            party: &self.party,
            patience: self.settings.straggler_time,
            server,
        };
        (plot == arena.lease.plot).then(|| act(&mut self.stay.fight, &mut arena))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over)
    }

    pub fn position(&self) -> Position {
        self.stay.at
    }

    pub fn room(&self) -> &Room {
        &self.dungeon[self.stay.room]
    }

    pub fn fight(&self) -> &Fight {
        &self.stay.fight
    }

    pub fn room_holds(&self, pos: Pos) -> bool {
        self.room().layout.blocks.bounds().moved_by(self.stay.lease.origin).contains(pos)
    }

    fn floor_name(&self, floor: u32) -> Text {
        if floor == 0 { say!("floor.entrance") } else { self.dungeon.floors.name(floor, self.mode.length) }
    }
}
