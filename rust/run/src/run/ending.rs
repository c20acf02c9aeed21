//! Every road out of a run. Each member takes exactly one.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::time::minutes_and_seconds;
use cinderdeep_base::wire::{Effect, Moment, Severity};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::triggers::Trigger;
use cinderdeep_records::{DurableWrite, Operation, RunKind};

use super::party::{Member, Role};
use super::playback::{Cue, Occasion};
use super::{Phase, Run};
use crate::context::Context;

impl Run {
    /// Announces how the run ends, and ends it after a pause. The result goes on record at once.
    pub(super) fn conclude(&mut self, outcome: Outcome, context: &mut Context) {
        let outcome = self.result(outcome);
        self.phase = Phase::Ending { outcome, at: context.now + outcome.pause() };
        self.current.fight.call_off();
        self.current.blasts.clear();
        context.outbox.send(Effect::Sweep { plot: self.current.lease.plot, heir: self.heir() });
        self.finish_scripts(outcome.is_success(), context);
        self.scripts.clear();
        (0..self.party.members.len()).for_each(|member| self.settle(member, outcome, context));
        for member in self.party.members.iter().filter(|member| member.is_present()) {
            show_outcome(self.result_of(member, outcome), member.id, context);
        }
    }

    /// Ends a run that can't go on, through no fault of its players'.
    pub fn fail(&mut self, cause: &Text, context: &mut Context) {
        context.outbox.log(Severity::Error, &say!("log.stopped", run = self.id, cause = cause.clone()));
        self.party.tell(&say!("run.failed", cause = cause.clone()), context);
        self.pay_what_is_owed(context);
        self.end(Outcome::Fault, context);
    }

    /// A leader's kick. It banks what leaving does, and the rest if the party goes on to lose nothing.
    pub fn expel(&mut self, player: PlayerId, context: &mut Context) {
        self.party.get_mut(player).into_iter().for_each(|member| member.is_expelled = true);
        self.dismiss(player, Outcome::Kicked, context);
    }

    pub(super) fn wipe_if_all_are_down(&mut self, context: &mut Context) {
        if !matches!(self.phase, Phase::Ending { .. }) && self.party.players().all(|member| member.down) {
            self.conclude(Outcome::Wipe, context);
        }
    }

    /// Takes one member out. The run ends with its last player.
    pub fn dismiss(&mut self, player: PlayerId, outcome: Outcome, context: &mut Context) {
        let Some(index) = self.party.index_of(player) else { return };
        if self.party.players().all(|member| member.id == player) {
            return self.end(outcome, context);
        }
        self.see_off(index, outcome, context);
        let member = self.party.members.remove(index);
        if member.plays() {
            if !member.is_on_floor {
                self.floor_players = self.floor_players.saturating_sub(1).max(1);
                self.rescale();
            }
            self.party.tell(&say!("party.gone", name = member.name), context);
            self.wipe_if_all_are_down(context);
        }
    }

    pub fn end(&mut self, outcome: Outcome, context: &mut Context) {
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
            context.outbox.log(Severity::Info, &line);
        }
        context.plots.release(self.id, None, self.heir(), &mut context.outbox.effects);
        if outcome == Outcome::Shutdown {
            self.pay_what_is_owed(context);
            self.tally(context);
        }
        (0..self.party.members.len()).for_each(|member| self.see_off(member, outcome, context));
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
        let has_sat_out = member.plays() && !self.is_trial && 2 * member.floors <= self.current.at.floor;
        match self.result(road) {
            result if result.is_success() && has_sat_out => Outcome::SatOut,
            result => result,
        }
    }

    /// Banks the member's crystals. A shutdown settles no run that has begun, as it can be resumed.
    fn settle(&mut self, index: usize, road: Outcome, context: &mut Context) {
        let member = &self.party[index];
        let (player, outcome) = (member.id, self.result_of(member, road));
        let has_gained = member.crystals > 0 || !member.visit.payouts.is_empty();
        let never_began = !member.has_entered && self.history.is_empty() && !has_gained;
        if self.is_trial || member.settled || !member.plays() || outcome == Outcome::Shutdown && !never_began {
            return;
        }
        context.unranked.insert((self.dungeon.id.clone(), self.mode.id.clone()));
        if member.is_cut_off() && !outcome.is_success() {
            self.party[index].settled = true;
            return context.record(DurableWrite::GiveUp { run: self.id, player });
        }
        // After a panic, the less that runs the better.
        if outcome != Outcome::Fault && !never_began {
            self.pay_what_is_owed(context);
            let cue = Cue { won: outcome.is_success(), ..Cue::of(player).on(Occasion::Farewell) };
            self.trigger(Trigger::RunEnd, cue, context);
        }
        let member = &self.party[index];
        let keeps_all = outcome.loses_nothing() || outcome == Outcome::Kicked && !member.is_expelled;
        let standing = self.standing(member, keeps_all, context);
        context.record(DurableWrite::Settle { run: self.id, outcome, standing });
        let member = &mut self.party[index];
        (member.settled, member.crystals) = (true, standing.crystals);
        context.recount(player);
        if let Some(crystals) = standing.withheld.filter(|&crystals| crystals > 0 && outcome == Outcome::Kicked) {
            context.outbox.tell(player, say!("party.withheld", crystals = crystals));
        }
        if never_began && !outcome.is_our_doing() {
            context.record(DurableWrite::Refund { run: self.id, player: Some(member.name.clone()) });
            context.claim_all(player);
        }
    }

    fn see_off(&mut self, index: usize, road: Outcome, context: &mut Context) {
        self.settle(index, road, context);
        let member = &self.party[index];
        let (player, outcome) = (member.id, self.result_of(member, road));
        let is_outside = road == Outcome::Escaped || !member.has_entered;
        context.menus.close(player, &mut context.outbox);
        context.outbox.send(if is_outside { Effect::Release { player } } else { Effect::SendHome { player } });
        context.changed.extend(self.party.members.iter().map(|member| member.id));
        if member.plays() {
            self.announce(Moment::RunEnd, Some((player, outcome)), context);
        }
        context.outbox.tell(player, say!("run.ended", dungeon = self.dungeon.name(), outcome = outcome.text()));
        if member.has_entered && member.settled && !member.is_cut_off() {
            self.sum_up(member, context);
            if context.keeps_items_for_home() {
                context.outbox.prompt(player, say!("claim.reminder"), &[(say!("button.open"), "claim")]);
            }
        }
    }

    /// It speaks of crystals as banked only once they are.
    fn sum_up(&self, member: &Member, context: &mut Context) {
        let (floors, kills, crystals) = (member.floors, member.kills, member.crystals);
        let time = &*minutes_and_seconds(self.age(context));
        // With it, a second account could scout the day's run.
        let seed = if self.kind == RunKind::Daily { say!("run.secret") } else { self.seed.into() };
        let mode = self.mode.name();
        context.record(Operation::Confirm {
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

pub(super) fn show_outcome(outcome: Outcome, player: PlayerId, context: &mut Context) {
    context.outbox.title(player, &outcome.text(), &say!("run.going-home"));
    let sound = if outcome.loses_nothing() { "ui.toast.challenge_complete" } else { "entity.wither.death" };
    context.outbox.sound(player, sound, 0.7, 1.0);
}
