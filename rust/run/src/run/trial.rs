//! Runs for a builder or the self-test. Nothing is paid, recorded or told to other plugins.

use std::sync::Arc;

use cinderdeep_base::ids::{PlayerId, PlotId};
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::space::Spot;
use cinderdeep_dungeon::Dungeon;
use cinderdeep_dungeon::doors::Position;
use cinderdeep_dungeon::rooms::RoomId;
use cinderdeep_layout::plots::Lease;
use cinderdeep_records::RunKind;

use super::current_room::{CurrentRoom, Exit};
use super::history::RoomHistory;
use super::{Member, Phase, Role, Run, Setup};
use crate::context::Context;

impl Run {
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
        let lease = context.plots.lease(&setup.dungeon[room].layout, id, &mut context.outbox.effects);
        // The first of two rooms, so that the floor's growth applies and its end doesn't come.
        let mut current = CurrentRoom::new(room, lease, Position { floor, room: 1, rooms: 2 }, seed, context.now);
        current.exits = vec![Exit::Retreat; 3];
        Self { is_trial: true, ..Self::at(id, setup, route, history, current, context) }
    }

    /// A whole dungeon, from its start room.
    pub fn whole_trial(dungeon: Arc<Dungeon>, player: PlayerId, context: &mut Context) -> Self {
        let (history, setup) = (RoomHistory::new(&dungeon), alone(dungeon, player, 1, context));
        let run = Self::after(context.next_tenant(), setup, history, context).expect("an empty trail can be retraced");
        Self { is_trial: true, ..run }
    }

    /// A place to stand in the first door, once the doors are open.
    pub fn open_door(&self) -> Option<(PlotId, Spot)> {
        let doorway =
            self.current.doorways(&self.room().layout).next().filter(|_| matches!(self.phase, Phase::Choosing(_)))?;
        let Lease { plot, origin } = self.current.lease;
        Some((plot, Spot { pos: doorway.threshold.min + origin, ..self.entry() }))
    }

    pub fn is_won(&self) -> bool {
        matches!(self.phase, Phase::Ending { outcome: Outcome::Victory, .. })
    }
}

fn alone(dungeon: Arc<Dungeon>, player: PlayerId, seed: i64, context: &Context) -> Setup {
    let members = vec![Member::new(player, context.name_of(player).to_owned(), 0, Role::Unpaid)];
    Setup { mode: dungeon.modes[0].clone(), dungeon, kind: RunKind::Practice, seed, members }
}
