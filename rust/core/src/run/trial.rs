//! Runs for a builder or the self-test. Nothing is paid, recorded or told to other plugins.

use std::sync::Arc;

use super::stay::{Exit, Stay};
use super::trail::Trail;
use super::{Member, Outcome, Phase, Role, Run, Setup};
use crate::border::{PlayerId, PlotId};
use crate::doors::Position;
use crate::dungeon::{Dungeon, RoomId};
use crate::game::Server;
use crate::plots::Lease;
use crate::records::RunKind;
use crate::space::Spot;

impl Run {
    /// One room on its own.
    pub fn trial(
        dungeon: Arc<Dungeon>,
        room: RoomId,
        floor: u32,
        player: PlayerId,
        seed: i64,
        server: &mut Server,
    ) -> Self {
        let setup = alone(dungeon, player, seed, server);
        let (id, route, trail) = (server.next_tenant(), setup.route(), Trail::new(&setup.dungeon));
        let lease = server.plots.lease(&setup.dungeon[room].layout, id, &mut server.effects);
        // The first of two rooms, so that the floor's growth applies and its end doesn't come.
        let mut stay = Stay::new(room, lease, Position { floor, room: 1, rooms: 2 }, seed, server.now);
        stay.exits = vec![Exit::Retreat; 3];
        Self { is_trial: true, ..Self::at(id, setup, route, trail, stay, server) }
    }

    /// A whole dungeon, from its start room.
    pub fn whole_trial(dungeon: Arc<Dungeon>, player: PlayerId, server: &mut Server) -> Self {
        let (trail, setup) = (Trail::new(&dungeon), alone(dungeon, player, 1, server));
        let run = Self::after(server.next_tenant(), setup, trail, server).expect("an empty trail can be retraced");
        Self { is_trial: true, ..run }
    }

    /// A place to stand in the first door, once the doors are open.
    pub fn open_door(&self) -> Option<(PlotId, Spot)> {
        let doorway =
            self.stay.doorways(&self.room().layout).next().filter(|_| matches!(self.phase, Phase::Choosing(_)))?;
        let Lease { plot, origin } = self.stay.lease;
        Some((plot, Spot { pos: doorway.threshold.min + origin, ..self.entry() }))
    }

    pub fn is_won(&self) -> bool {
        matches!(self.phase, Phase::Ending { outcome: Outcome::Victory, .. })
    }
}

fn alone(dungeon: Arc<Dungeon>, player: PlayerId, seed: i64, server: &Server) -> Setup {
    let members = vec![Member::new(player, server.name_of(player).to_owned(), 0, Role::Unpaid)];
    Setup { mode: dungeon.modes[0].clone(), dungeon, kind: RunKind::Practice, seed, members }
}
