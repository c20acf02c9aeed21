//! What the store answers.

use cinderdeep_base::database::{DatabaseError, Engine, Storage};
use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_base::wire::{Effect, Severity};
use cinderdeep_config::{Text, say};
use cinderdeep_records::{Answer, Operation, Reply, StoreRequest};

use super::Game;
use crate::commands;

/// For what an admin changes on another server.
const SETTINGS_EVERY: Ticks = seconds(15);

impl Game {
    pub fn take_store_requests(&mut self) -> Vec<StoreRequest> {
        std::mem::take(&mut self.context.store_requests)
    }

    pub fn answered(&mut self, Answer { asker, reply }: Answer) {
        if let Some(asker) = &asker {
            self.asking.remove(&asker.player);
        }
        self.take_note(&reply);
        match reply {
            Reply::Done => {}
            Reply::Several(replies) => {
                replies.into_iter().for_each(|reply| self.answered(Answer { asker: asker.clone(), reply }))
            }
            Reply::MadeGood(amends) => self.made_good(amends),
            Reply::Spent { player, receipts } => self.context.outbox.send(Effect::Sign { player, receipts }),
            Reply::Confirmed { player, text } => self.context.outbox.tell_plainly(player, &text),
            Reply::Probed => self.store_probed(true),
            Reply::Account { call, player, stats, refused } => self.account_read(call, player, stats, refused),
            Reply::Top { dungeon, mode, board, scores } if asker.is_none() => {
                self.placeholders.rank(&dungeon, &mode, board, &scores)
            }
            Reply::Settings { items, closed, open_realms } => {
                (self.context.saved_items, self.context.closed) =
                    (items.into_iter().collect(), closed.into_iter().collect());
                let before = std::mem::replace(&mut self.open_realms, open_realms.into_iter().collect());
                if before != self.open_realms {
                    self.catch_up_on_blades(&self.everyone());
                }
            }
            Reply::Played(played) => self.played(played),
            Reply::Ranks(ranks) => self.ranked(ranks),
            Reply::News(news) => self.hear(news),
            Reply::Greeted { id, player, keys_owed, waiting, may_resume } => {
                for (receipt, key) in keys_owed {
                    self.context.outbox.send(Effect::TakeKey { player, receipt, key });
                }
                self.greeted(id, player, waiting, may_resume)
            }
            Reply::LastEntries { launch, entries } => self.check_cooldowns(launch, &entries),
            Reply::Begun { launch, begun } => self.begun(launch, begun),
            Reply::Deliver { player, parcels, rest } => self.deliver(player, parcels, rest, asker.as_ref()),
            Reply::PaidBefore { player } => self.context.outbox.tell(player, say!("claim.paid-before")),
            Reply::Resumable { launch, player, found } => self.resumable(launch, player, found),
            Reply::TurnedDown(request) => match (*request, asker) {
                (
                    Operation::LastEntries { launch, .. }
                    | Operation::Begin { launch, .. }
                    | Operation::Resume { launch: Some(launch), .. },
                    _,
                ) => self.call_off(launch, say!("store.unavailable")),
                (Operation::Greet(greeting), _) => self.greeted(greeting.id, greeting.player, 0, false),
                (Operation::Confirm { player, unsaved, .. }, _) => self.context.outbox.tell_plainly(player, &unsaved),
                (Operation::News { .. }, _) => self.hear(Vec::new()),
                (Operation::Probe, _) => self.store_probed(false),
                (Operation::Account { call: Some(call), .. }, _) => {
                    self.return_to(call, Err(say!("store.unavailable")))
                }
                (_, Some(asker)) => self.context.outbox.tell(&asker, say!("store.unavailable")),
                _ => {}
            },
            Reply::OutOfOrder(fault) => {
                let text = say!("store.out-of-order", database = self.database_name(), cause = fault.text());
                self.context.outbox.log(
                    if matches!(fault, DatabaseError::Copied(_)) { Severity::Warning } else { Severity::Error },
                    &text,
                );
                self.store_fault = Some(text);
            }
            Reply::BackInOrder => {
                self.context.outbox.log(Severity::Info, &say!("store.back"));
                self.store_fault = None;
                self.read_store_afresh();
            }
            Reply::Unsaved(write) => self.context.outbox.log(Severity::Error, &say!("store.unsaved", request = write)),
            Reply::Unconfirmed(request) => {
                let request = match *request {
                    Operation::Blade(turn) => format!("{}: {:?}", turn.name, turn.action),
                    request => format!("{request:?}"),
                };
                self.context.outbox.log(Severity::Warning, &say!("store.unconfirmed", request = request))
            }
            Reply::Parked(count) => self.context.outbox.log(Severity::Warning, &say!("store.parked", count = count)),
            Reply::SetAside(file) => self.context.outbox.log(Severity::Warning, &say!("store.set-aside", file = file)),
            Reply::NoJournal(detail) => self.context.outbox.warn_once(&say!("store.no-journal", detail = detail)),
            reply => {
                asker.into_iter().for_each(|asker| commands::report(&mut self.context, &self.content, &asker, &reply))
            }
        }
    }

    /// Brings this server's copies in step with what an admin has changed in the store.
    fn take_note(&mut self, reply: &Reply) {
        match reply {
            Reply::Crystals { player, .. } => self.context.recount(*player),
            Reply::ItemSaved { name, item: Some(item) } => {
                _ = self.context.saved_items.insert(name.clone(), item.clone())
            }
            Reply::ItemSaved { name, item: None } => _ = self.context.saved_items.remove(name),
            Reply::Closed { dungeon, closed: true } => _ = self.context.closed.insert(dungeon.clone()),
            Reply::Closed { dungeon, closed: false } => _ = self.context.closed.remove(dungeon),
            Reply::Copied { players: Ok(_), .. } => self.is_copied = true,
            Reply::Struck { .. } => self.rank_all(),
            Reply::RealmOpened { .. } => self.context.record(Operation::Settings),
            _ => {}
        }
    }

    pub(super) fn connect(&mut self) {
        self.stop_runs_of_another_database();
        self.context.record(Operation::Connect(Box::new(self.content.settings.storage.clone())));
        self.read_store_afresh();
    }

    /// Their entries would stay open in the database that they began in, and be paid there too.
    fn stop_runs_of_another_database(&mut self) {
        let Some(named) = self.content.settings.storage.address() else { return };
        let is_another = self.database.replace(named.clone()).is_some_and(|before| before != named);
        if !std::mem::take(&mut self.is_copied) && is_another {
            for launch in self.launches.iter().map(|launch| launch.id).collect::<Vec<_>>() {
                self.call_off(launch, say!("store.changed"));
            }
            if !self.runs.is_empty() {
                self.context.outbox.log(Severity::Warning, &say!("log.database-changed", runs = self.runs.len()));
            }
            self.in_every_run(|run, context| run.end(Outcome::Stopped, context));
        }
    }

    pub(super) fn tend_settings(&mut self) {
        if self.content.settings.storage.is_shared() && self.context.now.is_multiple_of(SETTINGS_EVERY) {
            self.context.record(Operation::Settings);
        }
    }

    /// It may be another database now.
    fn read_store_afresh(&mut self) {
        self.context.record(Operation::Settings);
        self.rank_all();
        self.rank_every_blade();
        for player in self.everyone() {
            self.context.recount(player);
        }
    }

    fn database_name(&self) -> Text {
        let Storage { engine, mysql } = &self.content.settings.storage;
        match engine {
            Some(Engine::Mysql) => format!("{}:{}/{}", mysql.host, mysql.port, mysql.database).into(),
            Some(Engine::Sqlite) => "plugins/Cinderdeep/cinderdeep.db".into(),
            None => say!("store.unnamed"),
        }
    }

    fn greeted(&mut self, id: u64, player: PlayerId, waiting: usize, may_resume: bool) {
        if let Some(profile) = self.context.players.get_mut(&player) {
            profile.greeting.take_if(|latest| *latest == id);
        }
        self.context.recount(player);
        self.catch_up_on_blades(&[player]);
        if waiting > 0 {
            self.context.outbox.prompt(
                player,
                say!("claim.waiting", count = waiting),
                &[(say!("button.open"), "claim")],
            );
        }
        if may_resume && !self.is_present(player) {
            self.context.outbox.prompt(player, say!("resume.offer"), &[(say!("button.resume"), "resume")]);
        }
    }
}
