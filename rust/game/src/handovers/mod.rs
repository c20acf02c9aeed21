//! The handing over of rewards that are on record.

mod large_claim;

use std::collections::{BTreeMap, HashMap};

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::items::ItemName;
use cinderdeep_base::rewards::{Parcel, ParcelId, Reward};
use cinderdeep_base::wire::{Effect, Sender};
use cinderdeep_config::{Text, say};
use cinderdeep_records::{Claim, Compensation, DurableWrite};
use cinderdeep_run::context::Context;

use large_claim::{LargeClaim, MOST_NAMED};

use crate::runs::Runs;

#[derive(Default)]
pub(crate) struct Handovers {
    /// Until the shim answers.
    under_way: HashMap<ParcelId, (PlayerId, Reward)>,
    /// Why some of a player's rewards go on waiting. Each reason is told once, after the last answer.
    reasons: HashMap<PlayerId, Vec<Text>>,
    large_claims: BTreeMap<PlayerId, LargeClaim>,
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
        let is_claimed = asker.is_some();
        let is_part_of_more = is_claimed && self.large_claims.contains_key(&player);
        if let Some(asker) = asker.filter(|_| parcels.is_empty() && !is_part_of_more) {
            context.outbox.tell(asker, say!("claim.nothing"));
        }
        if is_part_of_more || parcels.len() > MOST_NAMED {
            let claim = self.large_claims.entry(player).or_default();
            if may_queue(player, is_claimed, context) {
                let others = claim.add(parcels, rest.is_some(), context.now);
                self.hand_over(player, others, is_claimed, runs, context);
            } else {
                self.hand_over(player, parcels, is_claimed, runs, context);
                self.sum_up(player, context);
            }
        } else {
            self.hand_over(player, parcels, is_claimed, runs, context);
        }
        self.tell_reasons(player, context);
        match (rest.and_then(|rest| context.claim_request(player, rest)), asker) {
            (Some(request), Some(asker)) => context.ask(asker, request),
            (Some(request), None) => context.record(request),
            (None, _) => {}
        }
    }

    pub fn tick(&mut self, runs: &Runs, context: &mut Context) {
        for player in Vec::from_iter(self.large_claims.keys().copied()) {
            let is_awaited = self.awaits_an_item(player);
            let Some(claim) = self.large_claims.get_mut(&player).filter(|_| !is_awaited) else { continue };
            if claim.is_over(context.now) {
                self.sum_up(player, context);
            } else {
                claim.record_if_pressing(context);
                let items = claim.next_items();
                self.hand_over(player, items, true, runs, context);
            }
        }
    }

    fn hand_over(
        &mut self,
        player: PlayerId,
        parcels: Vec<Parcel>,
        is_claimed: bool,
        runs: &Runs,
        context: &mut Context,
    ) {
        // Someone who has just left a run may not be home yet, so only their own claim will do.
        let is_kept_for_home = context.keeps_items_for_home() && (runs.is_present(player) || !is_claimed);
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
                Reward::Item(_) if is_kept_for_home && self.large_claims.contains_key(&player) => {
                    Err(Some(say!("claim.no-room")))
                }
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
                Err(reason) => self.put_back(player, parcel, &reward, reason, context),
            }
        }
    }

    /// The shim's answer to any handover.
    pub fn handed_over(&mut self, parcel: ParcelId, received: bool, context: &mut Context) {
        let Some((player, reward)) = self.under_way.remove(&parcel) else { return };
        if received {
            // An item is done only once its receipt is saved.
            if !reward.is_item() {
                self.mark_delivered(player, parcel, &reward, context);
            }
            match self.large_claims.get_mut(&player) {
                Some(claim) => claim.received += 1,
                None if matches!(reward, Reward::Command(_)) => {}
                None => context.outbox.tell(player, say!("claim.received", item = reward.text())),
            }
        } else {
            let reason = match &reward {
                Reward::Item(item) if item.id.contains(':') => say!("claim.not-provided"),
                Reward::Item(_) | Reward::Unsaved { .. } => say!("claim.no-room"),
                Reward::Command(_) => say!("claim.not-run"),
                Reward::Money(_) => {
                    context.outbox.warn_once(&say!("log.no-economy"));
                    say!("claim.no-economy")
                }
            };
            self.put_back(player, parcel, &reward, Some(reason), context);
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
        let Some((player, reward)) = self.under_way.remove(&parcel) else {
            return context.record(DurableWrite::Delivered { parcel });
        };
        self.mark_delivered(player, parcel, &reward, context);
        if !self.large_claims.contains_key(&player) {
            context.outbox.tell(player, say!("claim.paid-before"));
        }
        self.tell_reasons(player, context);
    }

    fn mark_delivered(&mut self, player: PlayerId, parcel: ParcelId, reward: &Reward, context: &mut Context) {
        match self.large_claims.get_mut(&player) {
            Some(claim) => claim.mark_delivered(parcel, reward),
            None => context.record(DurableWrite::Delivered { parcel }),
        }
    }

    fn put_back(
        &mut self,
        player: PlayerId,
        parcel: ParcelId,
        reward: &Reward,
        reason: Option<Text>,
        context: &mut Context,
    ) {
        match self.large_claims.get_mut(&player) {
            Some(claim) => claim.put_back(parcel, reward),
            None => context.record(DurableWrite::Undelivered { parcel }),
        }
        let reasons = self.reasons.entry(player).or_default();
        let reason = reason.filter(|reason| !reasons.contains(reason));
        reasons.extend(reason);
    }

    fn awaits_an_item(&self, player: PlayerId) -> bool {
        self.under_way.values().any(|(other, reward)| *other == player && reward.is_item())
    }

    fn sum_up(&mut self, player: PlayerId, context: &mut Context) {
        let Some(claim) = self.large_claims.remove(&player) else { return };
        let (received, kept) = (claim.received, claim.kept);
        claim.end(context);
        let line = match self.reasons.remove(&player).into_iter().flatten().next() {
            Some(reason) => say!("claim.some", received = received, kept = kept, reason = reason),
            None if received > 0 => say!("claim.all", received = received),
            None => return,
        };
        context.outbox.tell(player, line);
    }

    fn tell_reasons(&mut self, player: PlayerId, context: &mut Context) {
        if self.large_claims.contains_key(&player) || self.awaits_an_item(player) {
            return;
        }
        for reason in self.reasons.remove(&player).unwrap_or_default() {
            context.outbox.prompt(player, reason, &[(say!("button.open"), "claim")]);
        }
    }

    /// An item that had no answer before its player left was not given. Anything else with none is in doubt.
    pub fn forget(&mut self, player: PlayerId, context: &mut Context) {
        self.reasons.remove(&player);
        self.large_claims.remove(&player).into_iter().for_each(|claim| claim.end(context));
        let is_theirs = |_: &ParcelId, (other, reward): &mut (PlayerId, Reward)| *other == player && reward.is_item();
        for (parcel, _) in self.under_way.extract_if(is_theirs) {
            context.record(DurableWrite::Undelivered { parcel });
        }
    }

    /// At shutdown.
    pub fn close(&mut self, context: &mut Context) {
        std::mem::take(&mut self.large_claims).into_values().for_each(|claim| claim.end(context));
    }
}

/// Only where the items would be handed over now.
fn may_queue(player: PlayerId, is_claimed: bool, context: &Context) -> bool {
    let is_settled = context.players.get(&player).is_some_and(|profile| profile.greeting.is_none());
    is_settled && (is_claimed || !context.keeps_items_for_home())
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
