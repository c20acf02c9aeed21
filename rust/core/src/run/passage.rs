//! From room to room: entering, clearing, choosing a door and passing it.

use cinderdeep_config::say;

use super::ballot::Ballot;
use super::party::Visit;
use super::playback::Cue;
use super::stay::{Exit, Stay};
use super::{Outcome, Phase, Run};
use crate::border::{Moment, PlayerId};
use crate::game::Server;
use crate::menus::Action;
use crate::rooms::AltarKind;
use crate::scripts::Trigger;
use crate::space::Pos;
use crate::time::TICKS_A_SECOND;

impl Run {
    /// Brings the party into the room of `stay`. The rooms behind its doors are built during the fight.
    pub(super) fn enter(&mut self, server: &mut Server) {
        let at = self.stay.at;
        self.phase = Phase::Fighting;
        let entry = self.entry().pos;
        for member in &mut self.party.members {
            // The room's scripts begin before the server says that they have arrived.
            member.visit = Visit { at: Some(entry), ..Visit::new(self.seed, member.seat, at) };
            server.close_menu_with(member.id, |action| matches!(action, Action::Offer(_) | Action::Door(_)));
        }
        if self.stay.exits.is_empty() {
            self.draw_exits(server);
        }
        server.send(self.stay.gates(&self.room().layout, false));
        self.put_up_labels(server);
        self.place_everyone(server);
        match at.room {
            0 => {
                self.party.title(&self.dungeon.name(), &say!("run.welcome"), server);
                self.trigger(Trigger::RunStart, Cue::PARTY, server);
            }
            1 => self.begin_floor(server),
            _ => self
                .party
                .action_bar(&say!("room.entered", name = self.room().name(), room = at.room, rooms = at.rooms), server),
        }
        self.trigger(Trigger::RoomEnter, Cue::PARTY, server);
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
        if self.stay.exits.is_empty() && self.room().altar.as_ref().is_some_and(|altar| altar.kind != AltarKind::Rest) {
            self.stay.exits.push(Exit::Victory);
        }
    }

    /// Settles whom a new floor is scaled for and pays. A held place counts, or disconnecting would weaken the floor.
    fn muster(&mut self) {
        self.floor_players = self.party.players().count() as u32;
        for member in &mut self.party.members {
            (member.is_on_floor, member.is_past_pay) = (member.is_present(), member.has_had_paid_floors());
        }
    }

    pub(super) fn rescale(&mut self) {
        self.difficulty =
            self.dungeon.difficulty(&self.mode, self.stay.at.floor, self.floor_players, self.difficulty.script);
    }

    fn begin_floor(&mut self, server: &mut Server) {
        let floor = self.stay.at.floor;
        self.rescale();
        let subtitle = match self.mode.length.last() {
            Some(floors) => say!("floor.of", floor = floor, floors = floors),
            None => say!("floor.of-endless", floor = floor),
        };
        self.party.title(&self.floor_name(floor), &subtitle, server);
        self.run_script(self.dungeon.floors.on_start.clone(), Cue::PARTY, server);
        self.trigger(Trigger::FloorStart, Cue::PARTY, server);
    }

    pub(super) fn room_cleared(&mut self, server: &mut Server) {
        self.stay.blasts.clear();
        self.raise_the_fallen(server);
        self.pay_for_room(server);
        if self.stay.at.floor > 0 {
            self.announce(Moment::RoomClear, None, server);
        }
        if self.stay.at.ends_floor() {
            self.pay_for_floor(server);
            self.announce(Moment::FloorClear, None, server);
        }
        if self.stay.exits.is_empty() {
            return self.conclude(Outcome::Victory, server);
        }
        self.has_won = matches!(self.stay.exits[..], [Exit::Victory]);
        if !self.has_won {
            self.owe_drafts();
        }
        self.tend_drafts(server);
        self.phase = Phase::Choosing(Ballot::default());
        server.send(self.stay.gates(&self.room().layout, true));
        self.announce_doors(server);
    }

    /// A step into a doorway is a vote, or opens the choice where it serves all the doors.
    pub(super) fn step_to_doors(&mut self, player: PlayerId, from: Option<Pos>, to: Pos, server: &mut Server) {
        let door_at = |pos| self.stay.door_at(&self.room().layout, pos);
        match door_at(to) {
            Some(door) if !self.shares_a_doorway() => self.vote(player, door, server),
            Some(_) if from.and_then(door_at).is_none() => self.offer_doors(player, server),
            _ => {}
        }
    }

    pub(super) fn vote(&mut self, player: PlayerId, door: usize, server: &mut Server) {
        if let Phase::Choosing(ballot) = &mut self.phase
            && ballot.cast(player, door, server.now)
        {
            self.count_votes(server);
            if matches!(self.phase, Phase::Choosing(_)) {
                let seconds = self.settings.vote_time / TICKS_A_SECOND;
                let text = match self.stay.fight.mobs_left() {
                    0 => say!("door.vote", name = server.name_of(player), side = self.side_of(door), seconds = seconds),
                    _ => say!("door.ambush"),
                };
                self.party.tell(&text, server);
            }
        }
    }

    /// The doors wait for whatever a script has summoned since they opened.
    pub(super) fn count_votes(&mut self, server: &mut Server) {
        let living: Vec<_> =
            self.party.members.iter().filter(|member| member.is_living()).map(|member| member.id).collect();
        if let Phase::Choosing(ballot) = &mut self.phase
            && !self.stay.fight.has_mobs()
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
            Exit::Victory => self.conclude(Outcome::Victory, server),
            Exit::Room { room, lease, at } if server.plots.is_built(lease.plot) => {
                self.finish_scripts(false, server);
                self.raise_the_fallen(server);
                self.route.take(room, at);
                self.trail.add(room, at, &self.dungeon);
                self.stay = Stay::new(room, lease, at, self.seed, server.now);
                if at.room == 1 {
                    self.muster();
                }
                // The rooms not taken go back first, as the next doors may well lead to them.
                server.plots.release(self.id, Some(lease.plot), self.heir(), &mut server.effects);
                self.save(server);
                self.enter(server);
            }
            Exit::Room { .. } => {}
        }
    }
}
