//! One room on its own, for whoever builds it. Nothing is paid, recorded or told to other plugins.

use std::sync::Arc;

use super::stay::{Exit, Stay};
use super::trail::Trail;
use super::{Member, Role, Run, Setup};
use crate::border::PlayerId;
use crate::doors::Position;
use crate::dungeon::{Dungeon, RoomId};
use crate::game::Server;
use crate::records::RunKind;

impl Run {
    pub fn trial(
        dungeon: Arc<Dungeon>,
        room: RoomId,
        floor: u32,
        player: PlayerId,
        seed: i64,
        server: &mut Server,
    ) -> Self {
        let members = vec![Member::new(player, server.name_of(player).to_owned(), 0, Role::Unpaid)];
        let setup = Setup { mode: dungeon.modes[0].clone(), dungeon, kind: RunKind::Practice, seed, members };
        let (id, route, trail) = (server.next_tenant(), setup.route(), Trail::new(&setup.dungeon));
        let lease = server.plots.lease(&setup.dungeon[room].layout, id, &mut server.effects);
        // The first of two rooms, so that the floor's growth applies and its end doesn't come.
        let mut stay = Stay::new(room, lease, Position { floor, room: 1, rooms: 2 }, seed, server.now);
        stay.exits = vec![Exit::Retreat; 3];
        Self { is_trial: true, ..Self::at(id, setup, route, trail, stay, server) }
    }
}
