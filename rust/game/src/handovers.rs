//! The handing over of rewards that are on record.

use std::collections::HashMap;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::items::ItemName;
use cinderdeep_base::rewards::{Parcel, ParcelId, Reward};
use cinderdeep_base::wire::{Effect, Sender};
use cinderdeep_config::{Text, say};
use cinderdeep_records::{Claim, Compensation, DurableWrite};
use cinderdeep_run::context::Context;

use crate::runs::Runs;

#[derive(Default)]
pub(crate) struct Handovers {
    /// Until the shim answers.
    under_way: HashMap<ParcelId, (PlayerId, Reward)>,
    /// Why some of a player's rewards go on waiting. Each reason is told once, after the last answer.
    reasons: HashMap<PlayerId, Vec<Text>>,
}

impl Handovers {
    pub fn deliver(
        &mut self,
        player: PlayerId,
        parcels: Vec<Parcel>,
        rest: Option<Claim>,
        asker: Option<&Sender>,
        runs: &Runs,
        context: &mut Context,
    ) {
        if let Some(asker) = asker.filter(|_| parcels.is_empty()) {
            context.outbox.tell(asker, say!("claim.nothing"));
        }
        // Someone who has just left a run may not be home yet, so only their own claim will do.
        let is_kept_for_home = context.keeps_items_for_home() && (runs.is_present(player) || asker.is_none());
        let profile = context.players.get(&player);
        let (is_online, is_being_greeted) =
            (profile.is_some(), profile.is_some_and(|profile| profile.greeting.is_some()));
        for Parcel { id: parcel, reward } in parcels {
            let reward = resolve(reward, context);
            let effect = match reward.clone() {
                _ if !is_online => Err(None),
                // The greeting comes after this in the store, and will put it back, as there is no receipt for it.
                _ if is_being_greeted && reward.is_item() => continue,
                Reward::Unsaved { .. } => Err(Some(say!("claim.not-saved"))),
                Reward::Item(item) if is_kept_for_home => {
                    context.outbox.tell(player, say!("claim.at-home", item = item.text()));
                    Err(None)
                }
                Reward::Item(item) => Ok(Effect::Give { player, parcel, item }),
                Reward::Command(command) => Ok(Effect::RunCommand { player, parcel, command }),
                Reward::Money(amount) => Ok(Effect::Deposit { player, parcel, amount }),
            };
            match effect {
                Ok(effect) => {
                    context.outbox.send(effect);
                    self.under_way.insert(parcel, (player, reward));
                }
                Err(reason) => self.put_back(player, parcel, reason, context),
            }
        }
        self.tell_reasons(player, context);
        match (rest.and_then(|rest| context.claim_request(player, rest)), asker) {
            (Some(request), Some(asker)) => context.ask(asker, request),
            (Some(request), None) => context.record(request),
            (None, _) => {}
        }
    }

    /// The shim's answer to any handover.
    pub fn handed_over(&mut self, parcel: ParcelId, received: bool, context: &mut Context) {
        let Some((player, reward)) = self.under_way.remove(&parcel) else { return };
        if received {
            // An item is done only once its receipt is saved.
            if !reward.is_item() {
                context.record(DurableWrite::Delivered { parcel });
            }
            if !matches!(reward, Reward::Command(_)) {
                context.outbox.tell(player, say!("claim.received", item = reward.text()));
            }
        } else {
            let reason = match reward {
                Reward::Item(item) if item.id.contains(':') => say!("claim.not-provided"),
                Reward::Item(_) | Reward::Unsaved { .. } => say!("claim.no-room"),
                Reward::Command(_) => say!("claim.not-run"),
                Reward::Money(_) => {
                    context.outbox.warn_once(&say!("log.no-economy"));
                    say!("claim.no-economy")
                }
            };
            self.put_back(player, parcel, Some(reason), context);
        }
        self.tell_reasons(player, context);
    }

    pub fn command_held(&mut self, parcel: ParcelId, command: &str, is_unknown: bool, context: &mut Context) {
        context.outbox.warn_once(&match is_unknown {
            true => say!("log.command-unknown", command = command),
            false => say!("log.command-held", command = command),
        });
        self.handed_over(parcel, false, context);
    }

    pub fn paid_before(&mut self, parcel: ParcelId, context: &mut Context) {
        context.record(DurableWrite::Delivered { parcel });
        if let Some((player, _)) = self.under_way.remove(&parcel) {
            context.outbox.tell(player, say!("claim.paid-before"));
            self.tell_reasons(player, context);
        }
    }

    fn put_back(&mut self, player: PlayerId, parcel: ParcelId, reason: Option<Text>, context: &mut Context) {
        context.record(DurableWrite::Undelivered { parcel });
        let reasons = self.reasons.entry(player).or_default();
        let reason = reason.filter(|reason| !reasons.contains(reason));
        reasons.extend(reason);
    }

    fn tell_reasons(&mut self, player: PlayerId, context: &mut Context) {
        if self.under_way.values().any(|(other, reward)| *other == player && reward.is_item()) {
            return;
        }
        for reason in self.reasons.remove(&player).unwrap_or_default() {
            context.outbox.prompt(player, reason, &[(say!("button.open"), "claim")]);
        }
    }

    /// An item that had no answer before its player left was not given. Anything else with none is in doubt.
    pub fn forget(&mut self, player: PlayerId, context: &mut Context) {
        self.reasons.remove(&player);
        let is_theirs = |_: &ParcelId, (other, reward): &mut (PlayerId, Reward)| *other == player && reward.is_item();
        for (parcel, _) in self.under_way.extract_if(is_theirs) {
            context.record(DurableWrite::Undelivered { parcel });
        }
    }
}

/// An admin may have saved the item since.
fn resolve(reward: Reward, context: &mut Context) -> Reward {
    match &reward {
        Reward::Unsaved { name, amount } => {
            context.item(&ItemName::Saved(name.clone()), *amount).map_or(reward, Reward::Item)
        }
        _ => reward,
    }
}

pub(crate) fn compensated(
    Compensation { player, crystals, is_refunded, is_uncounted }: Compensation,
    context: &mut Context,
) {
    if crystals > 0 {
        context.outbox.tell(player, say!("amends.crystals", crystals = crystals));
        context.recount(player);
    }
    if is_uncounted {
        context.outbox.tell(player, say!("amends.uncounted"));
    }
    if is_refunded {
        context.outbox.tell(player, say!("amends.refunded"));
        context.claim_all(player);
    }
}
