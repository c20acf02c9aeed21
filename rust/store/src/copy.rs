//! Everything in one database into another, whole or not at all.

use cinderdeep_base::database::CopyError;

use crate::database::Database;
use crate::driver::Access;
use crate::sql::Transaction;
use crate::{Result, counters, parcels, rows};

/// A table comes after those that it refers to.
pub const TABLES: [(&str, &str); 21] = [
    ("counters", "name, value"),
    ("sessions", "id, served"),
    ("players", "id, name, seen_at, crystals"),
    (
        "runs",
        "id, dungeon, mode, kind, seed, day, started_at, saved_at, key_item, checkpoint, struck, fee, server, receipt, synced, \
         ascension",
    ),
    (
        "entries",
        "run, player, paid, refunded, key_paid, outcome, crystals, floors, kills, ticks, token, counted, partial_floors, withheld, \
         score, room, season, payouts",
    ),
    ("parcels", "id, player, run, source, reward, state, server, receipt, token"),
    ("daily_seeds", "dungeon, day, seed"),
    ("saved_items", "name, item"),
    ("closed_dungeons", "dungeon, renamed_to"),
    ("bests", "dungeon, mode, board, day, player, run, sort_key"),
    ("open_realms", "realm"),
    ("blades", "realm, player, power, active_at, blade"),
    ("blade_counts", "realm, power, blades"),
    ("name_tails", "realm, tail, player"),
    ("news", "player, serial, news"),
    ("firsts", "player, dungeon, feat, run"),
    ("purchases", "player, ware, nth, price, bought_at"),
    ("past_bests", "season, dungeon, mode, board, player, run, place"),
    (
        "totals",
        "player, dungeon, mode, ascension, is_pruned, runs, wins, kills, floors, deepest, fastest, grade, \
         graded_run, last_grade, entered_run, entered_at",
    ),
    ("results", "dungeon, run, mode, ascension, is_won, room"),
    ("origins", "dungeon, origin"),
];
/// These fill in a database that no one has played on.
const BOOKKEEPING: [&str; 2] = ["counters", "sessions"];
const ROWS_A_REPORT: u64 = 250_000;

/// Returns the number of players. After an `Err`, both databases must be dropped.
pub fn copy(from: &mut Database, to: &mut Database, report: &dyn Fn(u64)) -> std::result::Result<u64, CopyError> {
    let identity = to.identity;
    let (mut from, mut to) = (from.begin(Access::Write)?, to.begin(Access::Write)?);
    for (table, _) in TABLES.iter().filter(|(table, _)| !BOOKKEEPING.contains(table)) {
        if to.exists(&format!("SELECT 1 FROM {{{table}}} LIMIT 1"), ())? {
            return Err(CopyError::NotEmpty);
        }
    }
    let our_name = from.server;
    copy_tables(&mut from, &mut to, &[our_name], report)?;
    counters::set(&mut to, "first-identity", parcels::first_identity(&mut from)?)?;
    counters::set(&mut to, "identity", identity)?;
    let players = to.value("SELECT count(*) FROM {players}", ())?.unwrap_or(0);
    from.commit()?;
    to.commit()?;
    Ok(players)
}

/// This server may have another name there, and what it had under `our_names` must still be its own.
pub fn copy_tables(
    from: &mut Transaction,
    to: &mut Transaction,
    our_names: &[&str],
    report: &dyn Fn(u64),
) -> Result<()> {
    let (name_there, mut copied) = (to.server, 0u64);
    for (table, columns) in TABLES {
        let server_column = columns.split(", ").position(|column| column == "server");
        rows::copy((from, to), (table, columns), |row| {
            if let Some(at) = server_column.filter(|&at| our_names.iter().any(|name| row[at] == *name)) {
                row[at] = name_there.into();
            }
            copied += 1;
            if copied.is_multiple_of(ROWS_A_REPORT) {
                report(copied);
            }
            Ok(())
        })?;
    }
    Ok(())
}
