//! The handing over of rewards that are on record.

use cinderdeep_config::{Text, say};

use super::Game;
use crate::border::{Effect, PlayerId, Sender};
use crate::records::{Parcel, ParcelId, Request, Reward};

/// A parcel on its way to a player.
pub(super) struct Handover {
    player: PlayerId,
    what: Text,
    /// Another plugin makes the item, and may be the reason that it can't be given.
    is_provided: bool,
}

impl Game {
    pub(super) fn deliver(&mut self, player: PlayerId, parcels: Vec<Parcel>, asker: Option<&Sender>) {
        if let Some(asker) = asker.filter(|_| parcels.is_empty()) {
            self.server.tell(asker, say!("claim.nothing"));
        }
        // Someone who has just left a run may not be home yet, so only their own claim will do.
        let is_kept_for_home = self.server.keeps_items_for_home() && (self.is_present(player) || asker.is_none());
        for Parcel { id: parcel, reward } in parcels {
            let is_provided = matches!(&reward, Reward::Item(item) if item.id.contains(':'));
            let (what, effect) = match reward {
                Reward::Command(command) => {
                    self.server.send(Effect::RunCommand { player, parcel, command });
                    continue;
                }
                Reward::Item(item) if is_kept_for_home => {
                    self.server.tell(player, say!("claim.at-home", item = item.text()));
                    continue;
                }
                Reward::Item(_) if !self.server.online.contains_key(&player) => continue,
                Reward::Item(item) => (item.text(), Effect::Give { player, parcel, item }),
                Reward::Money(amount) => (say!("money", amount = amount), Effect::Deposit { player, parcel, amount }),
            };
            self.server.send(effect);
            self.handovers.insert(parcel, Handover { player, what, is_provided });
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
        if !received {
            self.server.record(Request::Undelivered { parcel });
            self.server.warn_once(&say!("log.no-economy"));
            player.into_iter().for_each(|player| self.server.tell(player, say!("claim.no-economy")));
        }
    }

    /// Returns whose it is.
    fn handed_over(&mut self, parcel: ParcelId, received: bool) -> Option<PlayerId> {
        if received {
            self.server.record(Request::Delivered { parcel });
        }
        let Handover { player, what, .. } = self.handovers.remove(&parcel)?;
        if received {
            self.server.tell(player, say!("claim.received", item = what));
        }
        Some(player)
    }

    pub(super) fn forget_handovers(&mut self, player: PlayerId) {
        self.handovers.retain(|_, handover| handover.player != player);
    }
}
