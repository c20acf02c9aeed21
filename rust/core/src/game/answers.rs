//! What the store answers.

use cinderdeep_config::{Text, say};

use super::Game;
use crate::border::{Effect, PlayerId, Severity};
use crate::commands;
use crate::records::{Answer, Errand, Fault, ParcelId, Reply, Request, key_receipt};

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
            Reply::Probed => self.store_probed(true),
            Reply::Account { call, player, stats, refused } => self.account_read(call, player, stats, refused),
            Reply::Top { dungeon, mode, board, scores } if asker.is_none() => {
                self.bulletin.rank(&dungeon, &mode, board, &scores)
            }
            Reply::Settings { items, closed } => {
                (self.server.saved_items, self.server.closed) =
                    (items.into_iter().collect(), closed.into_iter().collect());
                self.rank_all();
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
                (Request::Probe, _) => self.store_probed(false),
                (Request::Account { call: Some(call), .. }, _) => self.return_to(call, Err(say!("store.unavailable"))),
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
        self.server.recount(player);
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
