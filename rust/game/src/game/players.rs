//! Players who come and go, whether or not they are in a run.

use std::collections::BTreeMap;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::players::Profile;
use cinderdeep_base::receipt::Receipt;
use cinderdeep_base::wire::{Effect, Refusal, Sender};
use cinderdeep_config::say;
use cinderdeep_records::{Claim, Greeting, Operation};
use cinderdeep_run::Run;
use cinderdeep_run::menus::Action;

use super::Game;
use crate::commands;

impl Game {
    pub(super) fn joined(&mut self, player: PlayerId, profile: Profile, away: bool, receipts: Vec<Receipt>) {
        let (name, token, id) = (profile.name.clone(), profile.token, self.context.outbox.next_request());
        self.context.players.insert(player, Profile { greeting: Some(id), ..profile });
        let is_expected = self.run_of(player).is_some();
        let stale_before = self.stale_before(player);
        self.context.record(Operation::Greet(Greeting { id, player, name, token, receipts, stale_before }));
        match (away, is_expected) {
            (true, true) => self.in_run_of(player, Run::take_back),
            (true, false) if self.return_to_bench(player) => {}
            (true, false) => {
                self.context.outbox.send(Effect::SendHome { player });
                self.context.outbox.tell(player, say!("run.interrupted"));
            }
            (false, _) => {}
        }
    }

    pub(super) fn quit(&mut self, player: PlayerId) {
        if let Some(launch) = self.launch_of(player) {
            self.call_off(launch, say!("play.backed-out", name = self.name_of(player)));
        }
        self.in_run_of(player, Run::quit);
        self.context.players.swap_remove(&player);
        self.context.outbox.forget(player);
        self.context.menus.forget(player);
        self.context.changed.insert(player);
        self.forget_handovers(player);
        self.world.quit(player);
        self.prune_parties();
    }

    /// A player keeps their party for as long as a run holds their place.
    pub(crate) fn prune_parties(&mut self) {
        let (online, runs) = (&self.context.players, &self.runs);
        self.parties
            .prune(|player| !online.contains_key(&player) && runs.values().all(|run| run.party.get(player).is_none()));
    }

    pub(super) fn locale_changed(&mut self, player: PlayerId, locale: String) {
        if self.context.players.contains_key(&player) {
            self.context.outbox.set_locale(player, locale);
            self.in_run_of(player, Run::locale_changed);
        }
    }

    pub(super) fn looked_up(&mut self, player: PlayerId, values: BTreeMap<String, String>) {
        if let Some(profile) = self.context.players.get_mut(&player) {
            profile.values = values;
        }
    }

    pub(super) fn harmed(&mut self, player: PlayerId) {
        if let Some(launch) = self.launch_of(player) {
            self.call_off(launch, say!("play.harmed", name = self.name_of(player)));
        }
    }

    pub(super) fn everyone(&self) -> Vec<PlayerId> {
        self.context.players.keys().copied().collect()
    }

    /// Also of a member who is offline.
    pub(crate) fn name_of(&self, player: PlayerId) -> &str {
        self.run_of(player)
            .and_then(|run| run.party.get(player))
            .map_or(self.context.name_of(player), |member| &member.name)
    }

    pub(super) fn clicked(&mut self, sender: &Sender, menu: u64, slot: u32, health: f64) {
        let Some(player) = sender.player else { return };
        match self.context.menus.action_at(player, menu, slot) {
            Some(Action::Command(line)) => {
                self.context.menus.close(player, &mut self.context.outbox);
                commands::execute(self, sender, &[line]);
            }
            Some(Action::Browse(line)) => commands::execute(self, sender, &[line]),
            Some(Action::Claim(parcel)) => {
                self.context.menus.close(player, &mut self.context.outbox);
                let request = self.context.claim_request(player, Claim::One(parcel));
                request.into_iter().for_each(|request| self.context.ask(sender, request));
            }
            Some(Action::Draft(card)) => self.in_run_of(player, |run, player, context| run.pick(player, card, context)),
            Some(Action::Door(door)) => {
                self.in_run_of(player, |run, player, context| run.pick_door(player, door, context))
            }
            Some(Action::Offer(offer)) => {
                self.in_run_of(player, |run, player, context| run.take_offer(player, offer, health, context))
            }
            None => {}
        }
    }

    pub(super) fn explain(&mut self, player: PlayerId, what: Refusal) {
        // A held key repeats the first three, which would flood the chat.
        match what {
            Refusal::Drop => self.context.outbox.action_bar(player, &say!("refused.drop")),
            Refusal::Throw => self.context.outbox.action_bar(player, &say!("refused.throw")),
            Refusal::Teleport => self.context.outbox.action_bar(player, &say!("refused.teleport")),
            Refusal::Command => self.context.outbox.tell(player, say!("refused.command")),
            Refusal::Trespass => self.context.outbox.tell(player, say!("refused.trespass")),
            Refusal::Kept => self.context.outbox.tell(player, say!("refused.kept")),
        }
    }
}
