//! What the store answers, and the handing over of parcels.

use cinderdeep_config::{Text, say};

use super::Game;
use crate::border::{Effect, Item, PlayerId, Sender, Severity};
use crate::commands;
use crate::records::{Answer, Errand, Fault, Parcel, ParcelId, Reply, Request, Reward, key_receipt};

/// A parcel on its way into an inventory.
pub(super) struct Handover {
    parcel: ParcelId,
    item: Item,
}

impl Game {
    pub fn take_errands(&mut self) -> Vec<Errand> {
        std::mem::take(&mut self.server.errands)
    }

    pub fn answered(&mut self, Answer { asker, reply }: Answer) {
        if let Some(asker) = &asker {
            self.asking.remove(&asker.player);
        }
        match reply {
            Reply::Done => {}
            Reply::Settings { items, closed } => {
                (self.server.saved_items, self.server.closed) =
                    (items.into_iter().collect(), closed.into_iter().collect());
            }
            Reply::Greeted { player, retired, keys_owed, waiting, may_resume } => {
                for (run, key) in keys_owed {
                    self.server.send(Effect::TakeKey { player, receipt: key_receipt(run), key });
                }
                self.greeted(player, retired, waiting, may_resume)
            }
            Reply::LastEntries { launch, entries } => self.check_cooldowns(launch, &entries),
            Reply::Begun { launch, run, seed, paid } => self.begun(launch, run, seed, paid),
            Reply::Deliver { player, parcels } => self.deliver(player, parcels, asker.as_ref()),
            Reply::PaidBefore { player } => self.server.tell(player, say!("claim.paid-before")),
            Reply::Resumable { launch, player, found } => self.resumable(launch, player, found),
            Reply::TurnedDown(request) => match (*request, asker) {
                (
                    Request::LastEntries { launch, .. }
                    | Request::Begin { launch, .. }
                    | Request::Resume { launch: Some(launch), .. },
                    _,
                ) => self.call_off(launch, say!("store.unavailable")),
                (_, Some(asker)) => self.server.tell(&asker, say!("store.unavailable")),
                _ => {}
            },
            Reply::OutOfOrder(fault) => {
                self.server.log(Severity::Error, &describe(&fault));
                self.store_fault = Some(describe(&fault));
            }
            Reply::BackInOrder => {
                self.server.log(Severity::Info, &say!("store.back"));
                self.store_fault = None;
                // It may be another file now.
                self.server.record(Request::Open);
            }
            Reply::Unsaved(request) => {
                self.server.log(Severity::Error, &say!("store.unsaved", request = format!("{request:?}")))
            }
            reply => asker.into_iter().for_each(|asker| commands::report(self, &asker, &reply)),
        }
    }

    fn greeted(&mut self, player: PlayerId, retired: Vec<ParcelId>, waiting: usize, may_resume: bool) {
        if !retired.is_empty() {
            self.server.send(Effect::ForgetReceipts { player, parcels: retired });
        }
        if waiting > 0 {
            self.server.prompt(player, say!("claim.waiting", count = waiting), &[(say!("button.open"), "claim")]);
        }
        if may_resume && !self.is_present(player) {
            self.server.prompt(player, say!("resume.offer"), &[(say!("button.resume"), "resume")]);
        }
    }

    fn deliver(&mut self, player: PlayerId, parcels: Vec<Parcel>, asker: Option<&Sender>) {
        if let Some(asker) = asker.filter(|_| parcels.is_empty()) {
            self.server.tell(asker, say!("claim.nothing"));
        }
        for Parcel { id: parcel, reward } in parcels {
            match reward {
                Reward::Command(command) => self.server.send(Effect::RunCommand { parcel, command }),
                Reward::Item(item) if self.server.online.contains_key(&player) => {
                    self.server.send(Effect::Give { player, parcel, item: item.clone() });
                    self.handovers.entry(player).or_default().push(Handover { parcel, item });
                }
                Reward::Item(_) => {}
            }
        }
    }

    pub(super) fn given(&mut self, player: PlayerId, parcel: ParcelId, received: bool) {
        let handovers = self.handovers.entry(player).or_default();
        let handover = handovers.extract_if(.., |handover| handover.parcel == parcel).next();
        if received {
            self.server.record(Request::Delivered { parcel });
            handover
                .into_iter()
                .for_each(|handover| self.server.tell(player, say!("claim.received", item = handover.item.text())));
        } else if handovers.is_empty() {
            self.server.prompt(player, say!("claim.no-room"), &[(say!("button.open"), "claim")]);
        }
    }
}

fn describe(fault: &Fault) -> Text {
    let cause = match fault {
        Fault::Locked => say!("store.locked"),
        Fault::Full => say!("store.full"),
        Fault::Corrupt => say!("store.corrupt"),
        Fault::TooNew => say!("store.too-new"),
        Fault::Other(detail) => say!("store.other", detail = detail.as_str()),
    };
    say!("store.out-of-order", cause = cause)
}
