//! From room to room: entering, clearing, choosing a door and passing it.

use cinderdeep_config::{Text, say};

use super::ballot::Ballot;
use super::stay::{Exit, Stay};
use super::{Outcome, Phase, Run};
use crate::border::{Effect, Label, PlayerId};
use crate::game::Server;
use crate::halls::Layout;
use crate::rooms::{DoorKind, RoomKind};
use crate::space::Pos;

impl Run {
    /// Brings the party into the room of `stay`. The rooms behind its doors are built during the fight.
    pub(super) fn enter(&mut self, server: &mut Server) {
        self.phase = Phase::Fighting;
        self.draw_exits(server);
        server.send(self.stay.gates(&self.room().layout, false));
        self.label_doors(server);
        self.place_everyone(server);
        let at = self.stay.at;
        match at.room {
            0 => self.party.title(&self.dungeon.name(), &say!("run.welcome"), server),
            1 => self.begin_floor(server),
            _ => self
                .party
                .action_bar(&say!("room.entered", name = self.room().name(), room = at.room, rooms = at.rooms), server),
        }
    }

    fn draw_exits(&mut self, server: &mut Server) {
        if let Some(step) = self.route.offer() {
            let mut lease = |room| server.plots.lease(&self.dungeon[room].layout, self.id, &mut server.effects);
            self.stay.exits =
                step.doors.iter().map(|&room| Exit::Room { room, lease: lease(room), at: step.to }).collect();
        }
        if self.stay.at.ends_floor() && self.mode.offers_retreat_after(self.stay.at.floor) {
            self.stay.exits.push(Exit::Retreat);
        }
    }

    fn label_doors(&self, server: &mut Server) {
        let labels = self.stay.doorways(&self.room().layout).zip(&self.stay.exits).map(|(doorway, exit)| {
            let (kind, name, promise) = self.describe(exit);
            let text = say!("door.label", kind = kind, name = name, promise = promise);
            Label { at: doorway.label + self.stay.lease.origin, text: server.paint(self.party.locale(), &text) }
        });
        server.send(Effect::Labels { plot: self.stay.lease.plot, labels: labels.collect() });
    }

    /// A door's kind, where it leads, and what it promises.
    fn describe(&self, exit: &Exit) -> (Text, Text, Text) {
        let Exit::Room { room, at, .. } = *exit else {
            return (say!("kind.retreat"), say!("door.home"), say!("door.promise.retreat"));
        };
        let room = &self.dungeon[room];
        let promise = match (room.kind, room.waves.len()) {
            (_, 0) => say!("door.promise.quiet"),
            (RoomKind::Boss, _) => say!("door.promise.boss"),
            (RoomKind::Door(DoorKind::Elite), _) => say!("door.promise.elite"),
            (_, 1) => say!("door.promise.wave"),
            (_, waves) => say!("door.promise.waves", waves = waves),
        };
        (room.kind.label(), if at.room == 1 { self.floor_name(at.floor) } else { room.name() }, promise)
    }

    fn begin_floor(&mut self, server: &mut Server) {
        let floor = self.stay.at.floor;
        self.floor_players = (self.party.online().count() as u32).max(1);
        self.difficulty = self.dungeon.difficulty(&self.mode, floor, self.floor_players, self.difficulty.script);
        let subtitle = match self.mode.length.last() {
            Some(floors) => say!("floor.of", floor = floor, floors = floors),
            None => say!("floor.of-endless", floor = floor),
        };
        self.party.title(&self.floor_name(floor), &subtitle, server);
        self.run_script(self.dungeon.floors.on_start.clone(), server);
    }

    pub(super) fn room_cleared(&mut self, server: &mut Server) {
        self.raise_the_fallen(server);
        if self.stay.at.ends_floor() {
            self.end_floor(server);
        }
        if self.stay.exits.is_empty() {
            return self.conclude(Outcome::Victory, server);
        }
        self.phase = Phase::Choosing(Ballot::default());
        server.send(self.stay.gates(&self.room().layout, true));
        self.party.sound("block.iron_door.open", 1.0, 0.7, server);
        self.party.tell(&say!("door.open"), server);
        let doorways = Layout::doorways_for(self.stay.exits.len());
        for (exit, doorway) in self.stay.exits.iter().zip(doorways) {
            let side = [say!("door.left"), say!("door.middle"), say!("door.right")][*doorway].clone();
            let (kind, name, promise) = self.describe(exit);
            let line = say!("door.line", side = side, kind = kind, name = name, promise = promise);
            self.party.online().for_each(|member| server.tell_plainly(member, &line));
        }
    }

    fn end_floor(&mut self, server: &mut Server) {
        self.floors_cleared += 1;
        self.party.tell(&say!("floor.cleared", name = self.floor_name(self.stay.at.floor)), server);
        for member in self.party.online() {
            server.send(Effect::Heal { player: member.id, share: self.dungeon.floor_heal });
        }
        self.run_script(self.dungeon.floors.on_clear.clone(), server);
    }

    pub(super) fn vote_at(&mut self, player: PlayerId, pos: Pos, server: &mut Server) {
        let Some(door) = self.stay.door_at(&self.room().layout, pos) else { return };
        if let Phase::Choosing(ballot) = &mut self.phase
            && ballot.cast(player, door, server.now)
        {
            self.count_votes(server);
        }
    }

    pub(super) fn count_votes(&mut self, server: &mut Server) {
        let living: Vec<_> =
            self.party.members.iter().filter(|member| member.is_living()).map(|member| member.id).collect();
        if let Phase::Choosing(ballot) = &mut self.phase
            && let Some(door) = ballot.winner(&living, server.now, self.settings.vote_time)
        {
            self.phase = Phase::Passing { door };
            self.pass(door, server);
            if matches!(self.phase, Phase::Passing { .. }) {
                self.party.action_bar(&say!("door.building"), server);
            }
        }
    }

    pub(super) fn pass(&mut self, door: usize, server: &mut Server) {
        match self.stay.exits[door] {
            Exit::Retreat => self.conclude(Outcome::Retreat, server),
            Exit::Room { room, lease, at } if server.plots.is_built(lease.plot) => {
                self.route.take(room, at);
                self.kills += self.stay.fight.kills();
                self.stay = Stay::new(room, lease, at, self.seed);
                // The rooms not taken go back first, as the next doors may well lead to them.
                server.plots.release(self.id, Some(lease.plot), &mut server.effects);
                self.enter(server);
            }
            Exit::Room { .. } => {}
        }
    }
}
