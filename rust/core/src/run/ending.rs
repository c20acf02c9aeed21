//! Every road out of a run. Each member takes exactly one.

use cinderdeep_config::{Text, say};

use super::party::{Member, Role};
use super::playback::{Cue, Occasion};
use super::{Outcome, Phase, Run};
use crate::border::{Effect, Moment, PlayerId, Severity};
use crate::game::Server;
use crate::records::{Deed, Request, RunKind};
use crate::scripts::Trigger;
use crate::time::minutes_and_seconds;

impl Run {
    /// Announces how the run ends, and ends it after a pause. The result goes on record at once.
    pub(super) fn conclude(&mut self, outcome: Outcome, server: &mut Server) {
        let outcome = self.result(outcome);
        self.phase = Phase::Ending { outcome, at: server.now + outcome.pause() };
        self.stay.fight.call_off();
        self.stay.blasts.clear();
        server.send(Effect::Sweep { plot: self.stay.lease.plot, heir: self.heir() });
        self.finish_scripts(outcome.is_success(), server);
        self.scripts.clear();
        (0..self.party.members.len()).for_each(|member| self.settle(member, outcome, server));
        for member in self.party.members.iter().filter(|member| member.is_present()) {
            self.result_of(member, outcome).announce(member.id, server);
        }
    }

    /// Ends a run that can't go on, through no fault of its players'.
    pub fn fail(&mut self, cause: &Text, server: &mut Server) {
        server.log(Severity::Error, &say!("log.stopped", run = self.id, cause = cause.clone()));
        self.party.tell(&say!("run.failed", cause = cause.clone()), server);
        self.pay_what_is_owed(server);
        self.end(Outcome::Fault, server);
    }

    /// A leader's kick. It banks what leaving does, and the rest if the party goes on to lose nothing.
    pub fn expel(&mut self, player: PlayerId, server: &mut Server) {
        self.party.get_mut(player).into_iter().for_each(|member| member.is_expelled = true);
        self.dismiss(player, Outcome::Kicked, server);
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
            if !member.is_on_floor {
                self.floor_players = self.floor_players.saturating_sub(1).max(1);
                self.rescale();
            }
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
        if outcome == Outcome::Shutdown {
            self.pay_what_is_owed(server);
            self.tally(server);
        }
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
        match self.phase {
            Phase::Ending { outcome, .. } => outcome,
            _ if self.has_won => Outcome::Victory,
            _ => road,
        }
    }

    pub(super) fn result_of(&self, member: &Member, road: Outcome) -> Outcome {
        let has_sat_out = member.plays() && !self.is_trial && 2 * member.floors <= self.stay.at.floor;
        match self.result(road) {
            result if result.is_success() && has_sat_out => Outcome::SatOut,
            result => result,
        }
    }

    /// Banks the member's crystals. A shutdown settles no run that has begun, as it can be resumed.
    fn settle(&mut self, index: usize, road: Outcome, server: &mut Server) {
        let member = &self.party[index];
        let (player, outcome) = (member.id, self.result_of(member, road));
        let has_gained = member.crystals > 0 || !member.visit.payouts.is_empty();
        let never_began = !member.has_entered && self.trail.is_empty() && !has_gained;
        if self.is_trial || member.settled || !member.plays() || outcome == Outcome::Shutdown && !never_began {
            return;
        }
        server.unranked.insert((self.dungeon.id.clone(), self.mode.id.clone()));
        if member.is_cut_off() && !outcome.is_success() {
            self.party[index].settled = true;
            return server.record(Deed::GiveUp { run: self.id, player });
        }
        // After a panic, the less that runs the better.
        if outcome != Outcome::Fault && !never_began {
            self.pay_what_is_owed(server);
            let cue = Cue { won: outcome.is_success(), ..Cue::of(player).on(Occasion::Farewell) };
            self.trigger(Trigger::RunEnd, cue, server);
        }
        let member = &self.party[index];
        let keeps_all = outcome.loses_nothing() || outcome == Outcome::Kicked && !member.is_expelled;
        let standing = self.standing(member, keeps_all, server);
        server.record(Deed::Settle { run: self.id, outcome, standing });
        let member = &mut self.party[index];
        (member.settled, member.crystals) = (true, standing.crystals);
        server.recount(player);
        if let Some(crystals) = standing.withheld.filter(|&crystals| crystals > 0 && outcome == Outcome::Kicked) {
            server.tell(player, say!("party.withheld", crystals = crystals));
        }
        if never_began && !outcome.is_our_doing() {
            server.record(Deed::Refund { run: self.id, player: Some(member.name.clone()) });
            server.claim_all(player);
        }
    }

    fn see_off(&mut self, index: usize, road: Outcome, server: &mut Server) {
        self.settle(index, road, server);
        let member = &self.party[index];
        let (player, outcome) = (member.id, self.result_of(member, road));
        let is_outside = road == Outcome::Escaped || !member.has_entered;
        server.close_menu(player);
        server.send(if is_outside { Effect::Release { player } } else { Effect::SendHome { player } });
        server.changed.extend(self.party.members.iter().map(|member| member.id));
        if member.plays() {
            self.announce(Moment::RunEnd, Some((player, outcome)), server);
        }
        server.tell(player, say!("run.ended", dungeon = self.dungeon.name(), outcome = outcome.text()));
        if member.has_entered && member.settled && !member.is_cut_off() {
            self.sum_up(member, server);
            if server.keeps_items_for_home() {
                server.prompt(player, say!("claim.reminder"), &[(say!("button.open"), "claim")]);
            }
        }
    }

    /// It speaks of crystals as banked only once they are.
    fn sum_up(&self, member: &Member, server: &mut Server) {
        let (floors, kills, crystals) = (member.floors, member.kills, member.crystals);
        let time = &*minutes_and_seconds(self.age(server));
        // With it, a second account could scout the day's run.
        let seed = if self.kind == RunKind::Daily { say!("run.secret") } else { self.seed.into() };
        let mode = self.mode.name();
        server.record(Request::Confirm {
            player: member.id,
            saved: say!(
                "run.summary",
                floors = floors,
                kills = kills,
                time = time,
                crystals = crystals,
                mode = mode,
                seed = seed
            ),
            unsaved: say!("run.unsaved-summary", floors = floors, kills = kills, time = time, crystals = crystals),
        });
    }
}
