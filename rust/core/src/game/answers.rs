//! What the store answers, and the handing over of parcels.

use cinderdeep_config::{Text, say};

use super::Game;
use crate::border::{Effect, Item, PlayerId, Sender, Severity};
use crate::commands;
use crate::records::{
    Answer, Checkpoint, Errand, Fault, Outcome, Parcel, ParcelId, Reply, Request, Reward, RunId, Standing,
};
use crate::run::Run;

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
            Reply::Greeted { player, retired, waiting, may_resume } => {
                self.greeted(player, retired, waiting, may_resume)
            }
            Reply::LastEntries { launch, entries } => self.check_cooldowns(launch, &entries),
            Reply::Begun { launch, run, seed, paid } => self.begun(launch, run, seed, paid),
            Reply::Deliver { player, parcels } => self.deliver(player, parcels, asker.as_ref()),
            Reply::TurnedDown(request) => match (*request, asker) {
                (Request::LastEntries { launch, .. } | Request::Begin { launch, .. }, _) => {
                    self.call_off(launch, say!("store.unavailable"))
                }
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
        if may_resume
            && self.run_of(player).and_then(|run| run.party.get(player)).is_none_or(|member| !member.is_present())
        {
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

    /// The caller goes in. The others hold their places, and are asked to follow.
    pub(crate) fn resume(&mut self, player: PlayerId, id: RunId, checkpoint: &Checkpoint) -> Result<(), Text> {
        if !self.runs.contains_key(&id) {
            if self.is_busy(player) || !self.has_free_slot() {
                return Err(if self.is_busy(player) { say!("play.already") } else { say!("resume.full") });
            }
            let dungeon = commands::playable(self, &checkpoint.dungeon)?;
            let mut checkpoint = checkpoint.clone();
            checkpoint.members.retain(|member| !self.is_busy(member.id));
            let Some(run) = Run::resume(id, &checkpoint, &dungeon, &mut self.server) else {
                self.give_up(id, &checkpoint);
                return Err(say!("resume.changed"));
            };
            for other in run.party.players().map(|member| member.id).filter(|&other| other != player) {
                let text = say!("resume.follow", name = self.server.name_of(player));
                self.server.prompt(other, text, &[(say!("button.resume"), "resume")]);
            }
            self.runs.insert(id, run);
        }
        self.in_run_of(player, Run::take_back);
        Ok(())
    }

    /// It was the owner's edit that ended the run, so the players keep all their crystals.
    fn give_up(&mut self, run: RunId, checkpoint: &Checkpoint) {
        for member in &checkpoint.members {
            let standing = Standing {
                player: member.id,
                crystals: member.crystals,
                floors: member.floors,
                kills: member.kills,
                time: checkpoint.time,
            };
            self.server.record(Request::Settle { run, outcome: Outcome::Abandoned, standing });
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
