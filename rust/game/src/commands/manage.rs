//! The admins' commands for files and runs.

use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::time::minutes_and_seconds;
use cinderdeep_base::wire::Sender;
use cinderdeep_config::{fold, say};

use super::{Command, Handled, lookup, nothing};
use crate::rereading::{ReadPurpose, Rereading};
use crate::state::GameState;

pub(super) const RELOAD: Command = Command {
    path: &["admin", "reload"],
    permission: "cinderdeep.admin.reload",
    most_arguments: 1,
    usage: || say!("help.reload"),
    run: |game, sender, arguments| reread(game, sender, ReadPurpose::Reload, arguments),
    offer: |game, _, _| lookup::dungeon_ids(game),
};

pub(super) const CHECK: Command = Command {
    path: &["admin", "check"],
    permission: "cinderdeep.admin.check",
    most_arguments: 1,
    usage: || say!("help.check"),
    run: |game, sender, arguments| reread(game, sender, ReadPurpose::Check, arguments),
    offer: |game, _, _| lookup::dungeon_ids(game),
};

pub(super) const RUNS: Command = Command {
    path: &["admin", "runs"],
    permission: "cinderdeep.admin.runs",
    most_arguments: 0,
    usage: || say!("help.runs"),
    run: runs,
    offer: nothing,
};

pub(super) const STOP: Command = Command {
    path: &["admin", "stop"],
    permission: "cinderdeep.admin.stop",
    most_arguments: 1,
    usage: || say!("help.stop"),
    run: stop,
    offer: |game, _, _| lookup::players_in_runs(game).chain(["all"]).map(str::to_owned).collect(),
};

pub(super) const STATUS: Command = Command {
    path: &["admin", "status"],
    permission: "cinderdeep.admin.status",
    most_arguments: 0,
    usage: || say!("help.status"),
    run: status,
    offer: nothing,
};

pub(super) const SELFTEST: Command = Command {
    path: &["admin", "selftest"],
    permission: "cinderdeep.admin.selftest",
    most_arguments: 2,
    usage: || say!("help.selftest"),
    run: |game, sender, arguments| match *arguments {
        [word, ref mob @ ..] if fold(word) == "full" => selftest(game, sender, true, mob.first().copied()),
        // A chat button's, which the test hears first while it lasts.
        ["click"] => Err(say!("selftest.no-click")),
        [] | [_] => selftest(game, sender, false, arguments.first().copied()),
        _ => Err(SELFTEST.misused()),
    },
    offer: |_, _, typed| typed.is_empty().then(|| "full".to_owned()).into_iter().collect(),
};

fn selftest(game: &mut GameState, sender: &Sender, is_full: bool, mythic_mob: Option<&str>) -> Handled {
    if game.selftests.is_running() {
        return Err(say!("selftest.busy"));
    }
    if sender.player.is_some_and(|player| game.is_busy(player)) {
        return Err(say!("play.already"));
    }
    game.selftests.begin(sender, is_full, mythic_mob, &game.platform, &game.content, &mut game.context);
    Ok(())
}

fn reread(game: &mut GameState, sender: &Sender, purpose: ReadPurpose, arguments: &[&str]) -> Handled {
    if game.rereading.is_some() {
        return Err(say!("files.busy"));
    }
    let only = arguments.first().map(|&id| id.to_owned());
    game.rereading = Some(Rereading { asker: sender.clone(), purpose, only, begun: false });
    game.context.outbox.tell(sender, say!("files.reading"));
    Ok(())
}

fn runs(game: &mut GameState, sender: &Sender, _: &[&str]) -> Handled {
    let most = game.content.settings.max_runs;
    game.context.outbox.tell(sender, say!("runs.heading", runs = game.runs.len(), most = most));
    for run in game.runs.iter() {
        let line = say!(
            "runs.line",
            run = run.id,
            dungeon = run.dungeon.id.as_str(),
            mode = run.mode.id.as_str(),
            seed = run.seed,
            floor = run.position().floor,
            room = run.room().id.as_str(),
            mobs = run.fight().mobs_left(),
            time = minutes_and_seconds(run.age(&game.context)),
            players = run.party.names(),
        );
        game.context.outbox.tell_plainly(sender, &line);
    }
    Ok(())
}

fn stop(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let word = arguments.first().ok_or_else(|| STOP.misused())?;
    let before = game.runs.len();
    // A player may be called "all", and must not cost everyone else their run.
    match lookup::run(game, word).map(|run| run.id) {
        Ok(id) => drop(game.runs.with(Some(id), &mut game.context, |run, context| run.end(Outcome::Stopped, context))),
        Err(_) if fold(word) == "all" => {
            game.runs.with_each(&mut game.context, |run, context| run.end(Outcome::Stopped, context))
        }
        Err(text) => return Err(text),
    }
    game.context.outbox.tell(sender, say!("runs.stopped", runs = before - game.runs.len()));
    Ok(())
}

fn status(game: &mut GameState, sender: &Sender, _: &[&str]) -> Handled {
    let (content, load) = (&game.content, game.load.figures());
    let millis = |time: f64| format!("{time:.3}");
    let report = say!(
        "status.report",
        server = game.platform.server.as_str(),
        mythic = if game.platform.mythic_mobs { say!("status.found") } else { say!("status.missing") },
        playable = content.playable().count(),
        dungeons = content.dungeons.len(),
        runs = game.runs.len(),
        most = content.settings.max_runs,
        players = lookup::players_in_runs(game).count(),
        mobs = game.runs.iter().map(|run| run.fight().mobs_left()).sum::<usize>(),
        watched = game.world.mobs_watched(),
        queued = game.lobby.len(),
        store = game.store.fault.clone().unwrap_or_else(|| say!("status.in-order")),
        leased = game.context.plots.leased(),
        spare = game.context.plots.spare(),
        mean = millis(load.mean),
        p99 = millis(load.percentile_99),
        worst = millis(load.worst),
        budget = content.settings.budget_micros as f64 / 1000.0,
    );
    game.context.outbox.tell(sender, say!("status.heading", version = env!("CARGO_PKG_VERSION")));
    game.context.outbox.tell_plainly(sender, &report);
    Ok(())
}
