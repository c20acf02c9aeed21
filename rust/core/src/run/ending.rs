//! Every road out of a run. Each member takes exactly one.

use cinderdeep_config::say;

use super::party::Role;
use super::playback::{Cue, Occasion};
use super::{Outcome, Phase, Run};
use crate::border::{Effect, Moment, PlayerId, Severity};
use crate::game::Server;
use crate::records::{Deed, Request};
use crate::scripts::Trigger;
use crate::time::minutes_and_seconds;

impl Run {
    /// Announces how the run ends, and ends it after a pause. The result goes on record at once.
    pub(super) fn conclude(&mut self, outcome: Outcome, server: &mut Server) {
        self.phase = Phase::Ending { outcome, at: server.now + outcome.pause() };
        self.stay.fight.call_off();
        self.stay.blasts.clear();
        server.send(Effect::Sweep { plot: self.stay.lease.plot, heir: self.heir() });
        self.finish_scripts(outcome.is_success(), server);
        self.scripts.clear();
        (0..self.party.members.len()).for_each(|member| self.settle(member, outcome, server));
        self.party.present().for_each(|player| outcome.announce(player, server));
    }

    pub(super) fn wipe_if_all_are_down(&mut self, server: &mut Server) {
        if !matches!(self.phase, Phase::Ending { .. }) && self.party.players().all(|member| member.down) {
            self.conclude(Outcome::Wipe, server);
        }
    }

    /// Takes one member out. The run ends with its last player.
    pub fn dismiss(&mut self, player: PlayerId, outcome: Outcome, server: &mut Server) {
        let Some(index) = self.party.index_of(player) else { return };
        if self.party.players().all(|member| member.id == player) {
            return self.end(outcome, server);
        }
        self.see_off(index, outcome, server);
        let member = self.party.members.remove(index);
        if member.plays() {
            self.party.tell(&say!("party.gone", name = member.name), server);
            self.wipe_if_all_are_down(server);
        }
    }

    pub fn end(&mut self, outcome: Outcome, server: &mut Server) {
        let (dungeon, players, result) = (self.dungeon.id.as_str(), self.party.names(), self.result(outcome).text());
        let line = say!(
            "log.run-ended",
            run = self.id,
            dungeon = dungeon,
            players = players,
            seed = self.seed,
            outcome = result
        );
        if !self.is_trial {
            server.log(Severity::Info, &line);
        }
        server.plots.release(self.id, None, self.heir(), &mut server.effects);
        (0..self.party.members.len()).for_each(|member| self.see_off(member, outcome, server));
        self.party.members.clear();
        self.phase = Phase::Over;
    }

    /// Who gets the items left lying in a room.
    pub(super) fn heir(&self) -> Option<PlayerId> {
        let paid = self.party.players().find(|member| member.role == Role::Paid);
        paid.map(|member| member.id).or(self.party.leader())
    }

    /// A victory stays one for whoever leaves during the pause.
    fn result(&self, road: Outcome) -> Outcome {
        if let Phase::Ending { outcome, .. } = self.phase { outcome } else { road }
    }

    /// Banks the member's crystals. A shutdown settles no run that has begun, as it can be resumed.
    fn settle(&mut self, index: usize, outcome: Outcome, server: &mut Server) {
        let member = &self.party[index];
        let has_gained = member.crystals > 0 || !member.visit.payouts.is_empty();
        let never_began = !member.has_entered && self.trail.is_empty() && !has_gained;
        if self.is_trial || member.settled || !member.plays() || outcome == Outcome::Shutdown && !never_began {
            return;
        }
        // After a panic, the less that runs the better.
        if outcome != Outcome::Fault && !never_began {
            let cue = Cue { won: outcome.is_success(), ..Cue::of(member.id).on(Occasion::Farewell) };
            self.finish_scripts(false, server);
            self.trigger(Trigger::RunEnd, cue, server);
        }
        let standing = self.standing(&self.party[index], outcome.keeps_all_crystals(), server);
        server.record(Deed::Settle { run: self.id, outcome, standing });
        let member = &mut self.party[index];
        (member.settled, member.crystals) = (true, standing.crystals);
        server.recount(member.id);
        server.unranked.insert((self.dungeon.id.clone(), self.mode.id.clone()));
        if never_began {
            server.record(Deed::Refund { run: self.id, player: Some(member.name.clone()) });
            if server.online.contains_key(&member.id) {
                server.record(Request::Claim { player: member.id, parcel: None });
            }
        }
    }

    fn see_off(&mut self, index: usize, road: Outcome, server: &mut Server) {
        self.settle(index, road, server);
        let member = &self.party[index];
        let player = member.id;
        let is_outside = road == Outcome::Escaped || !member.has_entered;
        server.close_menu(player);
        server.send(if is_outside { Effect::Release { player } } else { Effect::SendHome { player } });
        server.changed.extend(self.party.members.iter().map(|member| member.id));
        if member.plays() {
            self.announce(Moment::RunEnd, Some((player, self.result(road))), server);
        }
        server.tell(player, say!("run.ended", dungeon = self.dungeon.name(), outcome = self.result(road).text()));
        if member.has_entered && member.settled {
            let summary = say!(
                "run.summary",
                floors = member.floors,
                kills = member.kills,
                time = minutes_and_seconds(self.age(server)),
                crystals = member.crystals,
                mode = self.mode.name(),
                seed = self.seed,
            );
            server.tell_plainly(player, &summary);
            if server.keeps_items_for_home() {
                server.prompt(player, say!("claim.reminder"), &[(say!("button.open"), "claim")]);
            }
        }
    }
}
