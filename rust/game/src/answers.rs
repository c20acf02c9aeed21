//! What the store answers.

use cinderdeep_base::board::Board;
use cinderdeep_base::database::{DatabaseError, Engine, Storage};
use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_base::wire::{Effect, Severity};
use cinderdeep_config::{Text, say};
use cinderdeep_records::{Answer, Operation, Reply};

use crate::state::GameState;
use crate::workshop::Export;
use crate::{backups, calls, commands, feats, handovers, renaming, resume};

/// For what an admin changes on another server.
const SETTINGS_EVERY: Ticks = seconds(15);

pub(crate) fn answered(game: &mut GameState, Answer { asker, reply }: Answer) {
    if let Some(asker) = &asker {
        game.store.asking.remove(&asker.player);
    }
    take_note(game, &reply);
    match reply {
        Reply::Done => {}
        Reply::Several(replies) => {
            replies.into_iter().for_each(|reply| answered(game, Answer { asker: asker.clone(), reply }))
        }
        Reply::Compensated(compensation) => handovers::compensated(compensation, &mut game.context),
        Reply::Spent { player, receipts } => game.context.outbox.send(Effect::Sign { player, receipts }),
        Reply::Confirmed { player, text } => game.context.outbox.tell_plainly(player, &text),
        Reply::Probed => probed(game, None),
        Reply::FirstPaid { player, dungeon, feat, crystals } => {
            feats::paid(player, dungeon, &feat, crystals, &game.content, &mut game.context)
        }
        Reply::Bought { purchase, result } => commands::bought(game, *purchase, result),
        Reply::Season(season) => {
            game.seasons.read(&season, &game.content, &mut game.placeholders, &mut game.context);
            asker.into_iter().for_each(|asker| commands::tell_season(game, &asker));
        }
        Reply::Account { call, player, stats, progress, refused } => {
            if let Some(profile) = game.context.players.get_mut(&player) {
                profile.progress = Some(progress);
            }
            calls::account_read(game, call, player, stats, refused)
        }
        Reply::Top { ranking, scores, .. } if asker.is_none() => {
            game.placeholders.rank(&ranking, &scores);
            if ranking.board == Board::Depth {
                game.gates.labels.rank(&(ranking.dungeon, ranking.mode), &scores);
            }
        }
        Reply::Settings { items, closed, new_ids, open_realms } => {
            game.store.new_ids = new_ids;
            (game.context.saved_items, game.context.closed) =
                (items.into_iter().collect(), closed.into_iter().collect());
            game.blades.set_open_realms(open_realms.into_iter().collect(), &mut game.context);
        }
        Reply::Export { ranking, season, scores } => {
            let export = Export { ranking, season, scores, calendar: game.context.calendar };
            if let Some((asker, Err(text))) = asker.as_ref().map(|asker| (asker, game.workshop.export(asker, export))) {
                game.context.outbox.tell(asker, text);
            }
        }
        Reply::Renamed { rename, result } => {
            asker.into_iter().for_each(|asker| renaming::records_moved(game, &asker, &rename, &result))
        }
        Reply::Pruned { runs, rest } => game.pruning.answered(runs, rest, &mut game.context),
        Reply::Played(played) => game.blades.played(played, &mut game.handovers, &game.runs, &mut game.context),
        Reply::Ranks(ranks) => game.blades.ranked(ranks, &mut game.context),
        Reply::News(news) => game.blades.hear(news, &mut game.context),
        Reply::Greeted { id, player, keys_owed, waiting, may_resume } => {
            for (receipt, key) in keys_owed {
                game.context.outbox.send(Effect::TakeKey { player, receipt, key });
            }
            greeted(game, id, player, waiting, may_resume)
        }
        Reply::Progress { launch, players } => {
            game.lobby.check_progress(launch, &players, &game.content, &game.runs, &mut game.context)
        }
        Reply::Begun { launch, begun } => game.lobby.begun(launch, begun, &mut game.context),
        Reply::Deliver { player, parcels, rest } => {
            game.handovers.deliver(player, parcels, rest, asker.as_ref(), &game.runs, &mut game.context)
        }
        Reply::PaidBefore { player } => game.context.outbox.tell(player, say!("claim.paid-before")),
        Reply::Resumable { launch, player, found } => resume::resumable(game, launch, player, found),
        Reply::TurnedDown(request) => match (*request, asker) {
            (
                Operation::Progress { launch, .. }
                | Operation::Begin { launch, .. }
                | Operation::Resume { launch: Some(launch), .. },
                _,
            ) => game.lobby.call_off(launch, say!("store.unavailable"), &mut game.context),
            (Operation::Greet(greeting), _) => greeted(game, greeting.id, greeting.player, 0, false),
            (Operation::Confirm { player, unsaved, .. }, _) => game.context.outbox.tell_plainly(player, &unsaved),
            (Operation::News { .. }, _) => game.blades.hear(Vec::new(), &mut game.context),
            (Operation::Prune { .. }, _) => game.pruning.give_up(),
            (Operation::Probe, _) => {
                probed(game, Some(game.store.fault.clone().unwrap_or_else(|| say!("store.unavailable"))))
            }
            (Operation::Account { call: Some(call), .. }, _) => {
                calls::return_to(game, call, Err(say!("store.unavailable")))
            }
            (_, Some(asker)) => game.context.outbox.tell(&asker, say!("store.unavailable")),
            _ => {}
        },
        Reply::OutOfOrder(fault) => {
            let text = say!(
                "store.out-of-order",
                database = database_name(&game.content.settings.storage),
                cause = fault.text()
            );
            game.context.outbox.log(
                if matches!(fault, DatabaseError::Copied(_)) { Severity::Warning } else { Severity::Error },
                &text,
            );
            game.store.fault = Some(text);
        }
        Reply::BackInOrder => {
            game.context.outbox.log(Severity::Info, &say!("store.back"));
            game.store.fault = None;
            read_store_afresh(game);
        }
        Reply::Unsaved(write) => game.context.outbox.log(Severity::Error, &say!("store.unsaved", request = write)),
        Reply::Unconfirmed(request) => {
            let request = match *request {
                Operation::Blade(turn) => format!("{}: {:?}", turn.name, turn.action),
                request => format!("{request:?}"),
            };
            game.context.outbox.log(Severity::Warning, &say!("store.unconfirmed", request = request))
        }
        Reply::BackedUp(file) => backups::finished(file, asker.as_ref(), &mut game.context),
        Reply::Restored { replaced } => {
            game.context.outbox.log(Severity::Warning, &say!("backup.restored", file = replaced))
        }
        Reply::Parked(count) => game.context.outbox.log(Severity::Warning, &say!("store.parked", count = count)),
        Reply::SetAside(file) => game.context.outbox.log(Severity::Warning, &say!("store.set-aside", file = file)),
        Reply::NoJournal(detail) => game.context.outbox.warn_once(&say!("store.no-journal", detail = detail)),
        reply => asker.into_iter().for_each(|asker| commands::report(&mut game.context, &game.content, &asker, &reply)),
    }
}

/// Brings this server's copies in step with what an admin has changed in the store.
fn take_note(game: &mut GameState, reply: &Reply) {
    match reply {
        Reply::Crystals { player, .. } => game.context.recount(*player),
        Reply::ItemSaved { name, item: Some(item) } => _ = game.context.saved_items.insert(name.clone(), item.clone()),
        Reply::ItemSaved { name, item: None } => _ = game.context.saved_items.remove(name),
        Reply::Closed { dungeon, closed: true } => _ = game.context.closed.insert(dungeon.clone()),
        Reply::Closed { dungeon, closed: false } => _ = game.context.closed.remove(dungeon),
        Reply::Copied { players: Ok(_), .. } => game.store.note_copy(),
        Reply::Struck { .. } => {
            game.placeholders.rank_all(&game.content);
            recount_everyone(game);
        }
        Reply::Erased { .. } => {
            game.placeholders.rank_all(&game.content);
            game.blades.rank_everyone(&mut game.context);
        }
        Reply::Renamed { .. } => {
            game.context.record(Operation::Settings);
            recount_everyone(game);
        }
        // It ends their cooldown, which menus and gates go by.
        Reply::Refunded { .. } => recount_everyone(game),
        Reply::Compensated(amends) if amends.is_uncounted => game.context.recount(amends.player),
        Reply::RealmOpened { .. } => game.context.record(Operation::Settings),
        _ => {}
    }
}

pub(crate) fn connect(game: &mut GameState) {
    stop_runs_of_another_database(game);
    game.context.record(Operation::Connect(Box::new(game.content.settings.storage.clone())));
    read_store_afresh(game);
}

/// Their entries would stay open in the database that they began in, and be paid there too.
fn stop_runs_of_another_database(game: &mut GameState) {
    let Some(named) = game.content.settings.storage.address() else { return };
    if game.store.switch_to(named) {
        game.lobby.call_off_all(&say!("store.changed"), &mut game.context);
        if game.runs.len() > 0 {
            game.context.outbox.log(Severity::Warning, &say!("log.database-changed", runs = game.runs.len()));
        }
        game.runs.with_each(&mut game.context, |run, context| run.end(Outcome::Stopped, context));
    }
}

pub(crate) fn poll_shared_settings(game: &mut GameState) {
    if game.content.settings.storage.is_shared() && game.context.now.is_multiple_of(SETTINGS_EVERY) {
        game.context.record(Operation::Settings);
    }
}

/// It may be another database now.
fn read_store_afresh(game: &mut GameState) {
    game.context.record(Operation::Settings);
    game.placeholders.rank_all(&game.content);
    game.seasons.read_afresh();
    game.blades.rank_everyone(&mut game.context);
    recount_everyone(game);
}

fn recount_everyone(game: &mut GameState) {
    for player in game.context.everyone() {
        game.context.recount(player);
    }
}

fn greeted(game: &mut GameState, id: u64, player: PlayerId, waiting: usize, may_resume: bool) {
    if let Some(profile) = game.context.players.get_mut(&player) {
        profile.greeting.take_if(|latest| *latest == id);
    }
    game.context.recount(player);
    game.blades.catch_up(&[player], &mut game.context);
    if waiting > 0 {
        game.context.outbox.prompt(player, say!("claim.waiting", count = waiting), &[(say!("button.open"), "claim")]);
    }
    if may_resume && !game.runs.is_present(player) {
        game.context.outbox.prompt(player, say!("resume.offer"), &[(say!("button.resume"), "resume")]);
    }
}

fn probed(game: &mut GameState, fault: Option<Text>) {
    game.selftests.store_probed(fault, &mut game.workshop, &mut game.runs, &mut game.context);
}

fn database_name(Storage { engine, mysql }: &Storage) -> Text {
    match engine {
        Some(Engine::Mysql) => format!("{}:{}/{}", mysql.host, mysql.port, mysql.database).into(),
        Some(Engine::Sqlite) => "plugins/Cinderdeep/cinderdeep.db".into(),
        None => say!("store.unnamed"),
    }
}
