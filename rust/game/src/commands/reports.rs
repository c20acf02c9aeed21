//! The store's answers to commands, in words.

use cinderdeep_base::board::{Board, Ranking};
use cinderdeep_base::database::CopyError;
use cinderdeep_base::gear::Gear;
use cinderdeep_base::rewards::{Parcel, Reward};
use cinderdeep_base::time::{Calendar, minutes_and_seconds};
use cinderdeep_base::wire::{Item, Sender};
use cinderdeep_config::{Text, say};
use cinderdeep_records::{History, LedgerEntry, Reply, Score, WinRate};
use cinderdeep_run::context::Context;
use cinderdeep_run::menus::{Action, Menu, Tile};

use crate::content::Content;

pub(crate) fn report(context: &mut Context, content: &Content, asker: &Sender, reply: &Reply) {
    let mut lines = Vec::new();
    let heading = match reply {
        Reply::Waiting { count: 0, .. } => say!("claim.nothing"),
        Reply::Waiting { latest, count } => {
            // The menu of someone who has left since asking would never be closed.
            let player = asker.player.filter(|player| context.players.contains_key(player));
            return player
                .into_iter()
                .for_each(|player| context.menus.show(player, claims(latest, *count), &mut context.outbox));
        }
        Reply::Top { ranking: Ranking { dungeon, mode, gear, ascension, board }, season, scores } => {
            lines.extend(scores.iter().zip(1u32..).map(|(score, place)| score_line(place, score)));
            lines.extend(scores.is_empty().then(|| say!("top.empty")));
            let known = content.playable().find(|known| known.id == *dungeon);
            let is_usual = *gear == Gear::Own
                && known.and_then(|known| known.mode(mode)).is_none_or(|mode| mode.gear == Gear::Own);
            lines.extend((!is_usual).then(|| say!("top.gear", gear = gear.name())));
            let names =
                known.and_then(|known| Some((known.name(), known.ascended(known.mode(mode)?, *ascension)?.name())));
            lines.extend(season.map(|season| say!("top.season", season = season)));
            let (dungeon, mode) = names.unwrap_or_else(|| (dungeon.as_str().into(), mode.as_str().into()));
            match board {
                Board::Depth => say!("top.depth", dungeon = dungeon, mode = mode),
                Board::Time => say!("top.time", dungeon = dungeon, mode = mode),
                Board::Weekly => say!("top.weekly", dungeon = dungeon),
                Board::Daily => say!("top.daily", dungeon = dungeon),
            }
        }
        Reply::Statistics(stats) => say!(
            "stats",
            name = stats.name.as_str(),
            crystals = stats.crystals,
            runs = stats.runs,
            victories = stats.victories,
            deepest = stats.deepest,
            kills = stats.kills,
        ),
        Reply::WinRates { dungeon, rates, deadliest } => {
            lines = win_rates(rates, deadliest);
            say!("win-rates.heading", dungeon = dungeon.as_str())
        }
        Reply::History(history) => {
            lines = ledger(history, context.calendar);
            say!("ledger.heading", name = history.name.as_str(), crystals = history.crystals)
        }
        Reply::Crystals { name, balance, .. } => say!("ledger.balance", name = name.as_str(), crystals = *balance),
        Reply::ItemSaved { name, item: Some(_) } => say!("saved-item.saved", name = name.as_str()),
        Reply::ItemSaved { name, item: None } => say!("saved-item.deleted", name = name.as_str()),
        Reply::Closed { dungeon, closed: true } => say!("runs.closed", id = dungeon.as_str()),
        Reply::Closed { dungeon, closed: false } => say!("runs.opened", id = dungeon.as_str()),
        Reply::Refunded { run, players } => say!("ledger.refunded", run = *run, players = *players),
        Reply::Struck { run } => say!("ledger.struck", run = *run),
        Reply::Copied { to, players: Ok(players) } => say!("copy.done", players = *players, storage = to.name()),
        Reply::Copied { to, players: Err(CopyError::NotEmpty) } => say!("copy.not-empty", storage = to.name()),
        Reply::Copied { players: Err(CopyError::Broken(fault)), .. } => say!("copy.failed", cause = fault.text()),
        Reply::Copying { rows } => say!("copy.progress", rows = *rows),
        Reply::Erasable { player, stats, waiting } => say!(
            "erase.ask",
            name = stats.name.as_str(),
            uuid = player.to_string(),
            crystals = stats.crystals,
            runs = stats.runs,
            waiting = *waiting,
        ),
        Reply::Erased { player, name } => say!("erase.done", name = name.as_str(), uuid = player.to_string()),
        Reply::PlaysElsewhere { server } => say!("erase.elsewhere", server = server.as_str()),
        Reply::BackupBegun => say!("backup.begun"),
        Reply::BackupUnderWay => say!("backup.under-way"),
        Reply::BladeTop { blades: None, .. } => say!("blade.off"),
        Reply::BladeTop { realm, blades: Some(blades) } => {
            lines.extend(blades.iter().map(|(name, power)| {
                let place = 1 + blades.iter().filter(|(_, other)| other > power).count();
                say!("blade.top-line", place = place, name = name.as_str(), power = *power)
            }));
            lines.extend(blades.is_empty().then(|| say!("top.empty")));
            say!("blade.top", realm = realm.as_str())
        }
        Reply::RealmOpened { realm, open: true } => say!("blade.turned-on", realm = realm.as_str()),
        Reply::RealmOpened { realm, open: false } => say!("blade.turned-off", realm = realm.as_str()),
        Reply::UnknownPlayer(name) => say!("ledger.no-player", name = name.as_str()),
        Reply::UnknownRun(run) => say!("ledger.no-run", run = *run),
        _ => return,
    };
    context.outbox.tell(asker, heading);
    lines.iter().for_each(|line| context.outbox.tell_plainly(asker, line));
}

fn claims(parcels: &[Parcel], count: usize) -> Menu {
    let tile = |parcel: &Parcel| {
        let tile = match &parcel.reward {
            Reward::Item(item) => Tile {
                item: item.clone(),
                name: None,
                lore: vec![say!("claim.take", item = item.text())],
                action: None,
            },
            Reward::Unsaved { .. } => Tile::plain("paper", parcel.reward.text()),
            Reward::Money(amount) => Tile::plain("gold_nugget", say!("money", amount = *amount)),
            Reward::Command(_) => Tile::plain("paper", say!("claim.command")),
        };
        Tile { action: Some(Action::Claim(parcel.id)), ..tile }
    };
    let all = Tile::command(
        "hopper",
        say!("claim.take-all"),
        vec![say!("claim.count", count = count)],
        "claim all".to_owned(),
    );
    Menu { title: say!("menu.claim"), heading: Some(all), tiles: parcels.iter().map(tile).collect() }
}

fn score_line(place: u32, Score { run, name, floors, time, .. }: &Score) -> Text {
    say!(
        "top.line",
        place = place,
        name = name.as_str(),
        floors = *floors,
        time = minutes_and_seconds(*time),
        run = *run
    )
}

fn win_rates(rates: &[WinRate], deadliest: &[(String, u32)]) -> Vec<Text> {
    let rate = |WinRate { mode, ascension, runs, wins }: &WinRate| {
        let percent = (100.0 * f64::from(*wins) / f64::from(*runs)).round();
        say!(
            "win-rates.line",
            mode = mode.as_str(),
            ascension = *ascension,
            wins = *wins,
            runs = *runs,
            percent = percent
        )
    };
    let room = |(room, wipes): &(String, u32)| say!("win-rates.room", room = room.as_str(), wipes = *wipes);
    let mut lines: Vec<_> = rates.iter().map(rate).collect();
    lines.extend(rates.is_empty().then(|| say!("win-rates.none")));
    let rooms = Text::List(deadliest.iter().map(room).collect());
    lines.extend((!deadliest.is_empty()).then(|| say!("win-rates.deadliest", rooms = rooms)));
    lines
}

fn ledger(history: &History, calendar: Calendar) -> Vec<Text> {
    let mut lines: Vec<_> = history.entries.iter().flat_map(|entry| entry_lines(entry, calendar)).collect();
    lines.extend(history.purchases.iter().map(|(ware, price, time)| {
        say!("ledger.purchase", date = calendar.describe(*time), ware = ware.as_str(), price = *price)
    }));
    let in_doubt = |is_item| {
        history.in_doubt.iter().map(|parcel| &parcel.reward).filter(move |reward| reward.is_item() == is_item)
    };
    let waiting = history.waiting.iter().map(|parcel| &parcel.reward);
    lines.extend(listed(waiting).map(|rewards| say!("ledger.waiting", rewards = rewards)));
    lines.extend(listed(in_doubt(false)).map(|rewards| say!("ledger.in-doubt", rewards = rewards)));
    lines.extend(listed(in_doubt(true)).map(|rewards| say!("ledger.unconfirmed", rewards = rewards)));
    lines
}

fn entry_lines(entry: &LedgerEntry, calendar: Calendar) -> Vec<Text> {
    let mut notes = vec![entry.outcome.map_or_else(|| say!("ledger.open"), |outcome| outcome.text())];
    notes.extend(entry.key.as_ref().map(|key: &Item| say!("ledger.key", key = key.text())));
    notes.extend((entry.fee > 0.0).then(|| say!("ledger.fee", fee = entry.fee)));
    notes.extend((!entry.paid).then(|| say!("ledger.unpaid")));
    notes.extend(entry.refunded.then(|| say!("ledger.was-refunded")));
    notes.extend(entry.struck.then(|| say!("ledger.was-struck")));
    let line = say!(
        "ledger.line",
        run = entry.run,
        date = calendar.describe(entry.started),
        dungeon = entry.dungeon.as_str(),
        mode = entry.mode.as_str(),
        seed = entry.seed,
        floors = entry.floors,
        crystals = entry.crystals,
        notes = Text::List(notes),
    );
    std::iter::once(line)
        .chain(listed(entry.payouts.iter()).map(|rewards| say!("ledger.payouts", rewards = rewards)))
        .collect()
}

fn listed<'a>(rewards: impl Iterator<Item = &'a Reward>) -> Option<Text> {
    Some(rewards.map(Reward::text).collect::<Vec<_>>()).filter(|texts| !texts.is_empty()).map(Text::List)
}
