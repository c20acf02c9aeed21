//! The handing over of rewards that are on record.

use cinderdeep_config::{Text, say};

use super::Game;
use crate::border::{Effect, PlayerId, Sender};
use crate::records::{Deed, Parcel, ParcelId, Reward};

/// A parcel on its way to a player.
pub(super) struct Handover {
    player: PlayerId,
    what: Text,
    /// Another plugin makes the item, and may be the reason that it can't be given.
    is_provided: bool,
    is_item: bool,
}

impl Game {
    pub(super) fn deliver(&mut self, player: PlayerId, parcels: Vec<Parcel>, asker: Option<&Sender>) {
        if let Some(asker) = asker.filter(|_| parcels.is_empty()) {
            self.server.tell(asker, say!("claim.nothing"));
        }
        // Someone who has just left a run may not be home yet, so only their own claim will do.
        let is_kept_for_home = self.server.keeps_items_for_home() && (self.is_present(player) || asker.is_none());
        let profile = self.server.online.get(&player);
        let (is_online, is_being_greeted) =
            (profile.is_some(), profile.is_some_and(|profile| profile.greeting.is_some()));
        for Parcel { id: parcel, reward } in parcels {
            let is_item = matches!(reward, Reward::Item(_));
            let is_provided = matches!(&reward, Reward::Item(item) if item.id.contains(':'));
            let (what, effect) = match reward {
                Reward::Item(_) | Reward::Command(_) if !is_online => {
                    self.server.record(Deed::Undelivered { parcel });
                    continue;
                }
                // The greeting comes after this in the store, and will put it back, as there is no receipt for it.
                Reward::Item(_) if is_being_greeted => continue,
                Reward::Command(command) => {
                    self.server.send(Effect::RunCommand { player, parcel, command });
                    continue;
                }
                Reward::Item(item) if is_kept_for_home => {
                    self.server.tell(player, say!("claim.at-home", item = item.text()));
                    self.server.record(Deed::Undelivered { parcel });
                    continue;
                }

                Reward::Item(item) => (item.text(), Effect::Give { player, parcel, item }),
                Reward::Money(amount) => (say!("money", amount = amount), Effect::Deposit { player, parcel, amount }),
            };
            self.server.send(effect);
            self.handovers.insert(parcel, Handover { player, what, is_provided, is_item });
        }
    }

    pub(super) fn given(&mut self, player: PlayerId, parcel: ParcelId, received: bool) {
        let is_provided = self.handovers.get(&parcel).is_some_and(|handover| handover.is_provided);
        self.handed_over(parcel, received);
        if !received && self.handovers.values().all(|handover| handover.player != player) {
            let text = if is_provided { say!("claim.not-provided") } else { say!("claim.no-room") };
            self.server.prompt(player, text, &[(say!("button.open"), "claim")]);
        }
    }

    pub(super) fn deposited(&mut self, parcel: ParcelId, received: bool) {
        let player = self.handed_over(parcel, received);
        if received {
            self.server.record(Deed::Delivered { parcel });
        } else {
            self.server.warn_once(&say!("log.no-economy"));
            player.into_iter().for_each(|player| self.server.tell(player, say!("claim.no-economy")));
        }
    }

    /// Returns whose it is.
    fn handed_over(&mut self, parcel: ParcelId, received: bool) -> Option<PlayerId> {
        if !received {
            self.server.record(Deed::Undelivered { parcel });
        }
        let Handover { player, what, .. } = self.handovers.remove(&parcel)?;
        if received {
            self.server.tell(player, say!("claim.received", item = what));
        }
        Some(player)
    }

    /// An item that had no answer before its player left was not given. A payment with none is in doubt.
    pub(super) fn forget_handovers(&mut self, player: PlayerId) {
        for (parcel, handover) in self.handovers.extract_if(|_, handover| handover.player == player) {
            if handover.is_item {
                self.server.record(Deed::Undelivered { parcel });
            }
        }
    }
}
