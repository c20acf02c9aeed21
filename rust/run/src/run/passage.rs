//! From room to room: entering, clearing, choosing a door and passing it.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::TICKS_A_SECOND;
use cinderdeep_base::wire::Moment;
use cinderdeep_config::say;
use cinderdeep_dungeon::rooms::AltarKind;
use cinderdeep_dungeon::triggers::Trigger;

use super::ballot::Ballot;
use super::current_room::{CurrentRoom, Exit};
use super::party::Visit;
use super::playback::Cue;
use super::{Phase, Run};
use crate::context::Context;
use crate::menus::Action;

impl Run {
    /// Brings the party into the room of `stay`. The rooms behind its doors are built during the fight.
    pub(super) fn enter(&mut self, context: &mut Context) {
        let at = self.current.at;
        self.phase = Phase::Fighting;
        let entry = self.entry().pos;
        for member in &mut self.party.members {
            // The room's scripts begin before the server says that they have arrived.
            member.visit = Visit { at: Some(entry), ..Visit::new(self.seed, member.seat, at) };
            context.menus.close_with(
                member.id,
                |action| matches!(action, Action::Offer(_) | Action::Door(_)),
                &mut context.outbox,
            );
        }
        if self.current.exits.is_empty() {
            self.draw_exits(context);
        }
        context.outbox.send(self.current.gates(&self.room().layout, false));
        self.put_up_labels(context);
        self.place_everyone(context);
        match at.room {
            0 => {
                self.party.title(&self.dungeon.name(), &say!("run.welcome"), context);
                self.trigger(Trigger::RunStart, Cue::PARTY, context);
            }
            1 => self.begin_floor(context),
            _ => self.party.action_bar(
                &say!("room.entered", name = self.room().name(), room = at.room, rooms = at.rooms),
                context,
            ),
        }
        self.trigger(Trigger::RoomEnter, Cue::PARTY, context);
    }

    fn draw_exits(&mut self, context: &mut Context) {
        if let Some(step) = self.route.offer() {
            let mut lease =
                |room| context.plots.lease(&self.dungeon[room].layout, self.id, &mut context.outbox.effects);
            self.current.exits =
                step.doors.iter().map(|&room| Exit::Room { room, lease: lease(room), at: step.to }).collect();
        }
        if self.current.at.ends_floor() && self.mode.offers_retreat_after(self.current.at.floor) {
            self.current.exits.push(Exit::Retreat);
        }
        if self.current.exits.is_empty()
            && self.room().altar.as_ref().is_some_and(|altar| altar.kind != AltarKind::Rest)
        {
            self.current.exits.push(Exit::Victory);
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
            self.dungeon.difficulty(&self.mode, self.current.at.floor, self.floor_players, self.difficulty.script);
    }

    fn begin_floor(&mut self, context: &mut Context) {
        let floor = self.current.at.floor;
        self.rescale();
        let subtitle = match self.mode.length.last() {
            Some(floors) => say!("floor.of", floor = floor, floors = floors),
            None => say!("floor.of-endless", floor = floor),
        };
        self.party.title(&self.floor_name(floor), &subtitle, context);
        self.run_script(self.dungeon.floors.on_start.clone(), Cue::PARTY, context);
        self.trigger(Trigger::FloorStart, Cue::PARTY, context);
    }

    pub(super) fn room_cleared(&mut self, context: &mut Context) {
        self.current.blasts.clear();
        self.raise_the_fallen(context);
        self.pay_for_room(context);
        if self.current.at.floor > 0 {
            self.announce(Moment::RoomClear, None, context);
        }
        if self.current.at.ends_floor() {
            self.pay_for_floor(context);
            self.announce(Moment::FloorClear, None, context);
        }
        if self.current.exits.is_empty() {
            return self.conclude(Outcome::Victory, context);
        }
        self.has_won = matches!(self.current.exits[..], [Exit::Victory]);
        if !self.has_won {
            self.owe_drafts();
        }
        self.tend_drafts(context);
        self.phase = Phase::Choosing(Ballot::default());
        context.outbox.send(self.current.gates(&self.room().layout, true));
        self.announce_doors(context);
    }

    /// A step into a doorway is a vote, or opens the choice where it serves all the doors.
    pub(super) fn step_to_doors(&mut self, player: PlayerId, from: Option<Pos>, to: Pos, context: &mut Context) {
        let door_at = |pos| self.current.door_at(&self.room().layout, pos);
        match door_at(to) {
            Some(door) if !self.shares_a_doorway() => self.vote(player, door, context),
            Some(_) if from.and_then(door_at).is_none() => self.offer_doors(player, context),
            _ => {}
        }
    }

    pub(super) fn vote(&mut self, player: PlayerId, door: usize, context: &mut Context) {
        if let Phase::Choosing(ballot) = &mut self.phase
            && ballot.cast(player, door, context.now)
        {
            self.count_votes(context);
            if matches!(self.phase, Phase::Choosing(_)) {
                let seconds = self.settings.vote_time / TICKS_A_SECOND;
                let text = match self.current.fight.mobs_left() {
                    0 => {
                        say!("door.vote", name = context.name_of(player), side = self.side_of(door), seconds = seconds)
                    }
                    _ => say!("door.ambush"),
                };
                self.party.tell(&text, context);
            }
        }
    }

    /// The doors wait for whatever a script has summoned since they opened.
    pub(super) fn count_votes(&mut self, context: &mut Context) {
        let living: Vec<_> =
            self.party.members.iter().filter(|member| member.is_living()).map(|member| member.id).collect();
        if let Phase::Choosing(ballot) = &mut self.phase
            && !self.current.fight.has_mobs()
            && let Some(door) = ballot.winner(&living, context.now, self.settings.vote_time)
        {
            self.phase = Phase::Passing { door };
            self.pass(door, context);
            if matches!(self.phase, Phase::Passing { .. }) {
                self.party.action_bar(&say!("door.building"), context);
            }
        }
    }

    pub(super) fn pass(&mut self, door: usize, context: &mut Context) {
        match self.current.exits[door] {
            Exit::Retreat => self.conclude(Outcome::Retreat, context),
            Exit::Victory => self.conclude(Outcome::Victory, context),
            Exit::Room { room, lease, at } if context.plots.is_built(lease.plot) => {
                self.finish_scripts(false, context);
                self.raise_the_fallen(context);
                self.route.take(room, at);
                self.history.add(room, at, &self.dungeon);
                self.current = CurrentRoom::new(room, lease, at, self.seed, context.now);
                if at.room == 1 {
                    self.muster();
                }
                // The rooms not taken go back first, as the next doors may well lead to them.
                context.plots.release(self.id, Some(lease.plot), self.heir(), &mut context.outbox.effects);
                self.save(context);
                self.enter(context);
            }
            Exit::Room { .. } => {}
        }
    }
}
