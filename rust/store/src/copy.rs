//! Everything in one database into another, whole or not at all.

use cinderdeep_base::database::CopyError;
use serde_json::Value;

use crate::Result;
use crate::database::Database;
use crate::driver::Access;
use crate::sql::Transaction;

/// A table comes after those that it refers to.
pub const TABLES: [(&str, &str); 18] = [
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
         score, room, season",
    ),
    ("parcels", "id, player, run, source, reward, state, server, receipt, token"),
    ("daily_seeds", "dungeon, day, seed"),
    ("saved_items", "name, item"),
    ("closed_dungeons", "dungeon"),
    ("bests", "dungeon, mode, board, day, player, run, sort_key"),
    ("open_realms", "realm"),
    ("blades", "realm, player, power, active_at, blade"),
    ("blade_counts", "realm, power, blades"),
    ("name_tails", "realm, tail, player"),
    ("news", "player, serial, news"),
    ("firsts", "player, dungeon, feat, run"),
    ("purchases", "player, ware, nth, price, bought_at"),
    ("past_bests", "season, dungeon, mode, board, player, run, place"),
];
/// These fill in a database that no one has played on.
const BOOKKEEPING: [&str; 2] = ["counters", "sessions"];
const ROWS_AT_ONCE: usize = 200;
/// Well under any server's `max_allowed_packet`.
const BYTES_AT_ONCE: usize = 500_000;

/// Returns the number of players. After an `Err`, both databases must be dropped.
pub fn copy(from: &mut Database, to: &mut Database) -> std::result::Result<u64, CopyError> {
    let identity = to.identity;
    let (mut from, mut to) = (from.begin(Access::Write)?, to.begin(Access::Write)?);
    for (table, _) in TABLES.iter().filter(|(table, _)| !BOOKKEEPING.contains(table)) {
        if to.exists(&format!("SELECT 1 FROM {{{table}}} LIMIT 1"), ())? {
            return Err(CopyError::NotEmpty);
        }
    }
    for (table, columns) in TABLES {
        copy_table(&mut from, &mut to, table, columns)?;
    }
    to.execute("REPLACE INTO {counters} VALUES ('identity', ?)", [identity])?;
    // This server has another name there, and its runs must still be its own.
    for sql in ["UPDATE {runs} SET server = ? WHERE server = ?", "UPDATE {parcels} SET server = ? WHERE server = ?"] {
        to.execute(sql, (to.server, from.server))?;
    }
    let players = to.value("SELECT count(*) FROM {players}", ())?.unwrap_or(0);
    from.commit()?;
    to.commit()?;
    Ok(players)
}

fn copy_table(from: &mut Transaction, to: &mut Transaction, table: &str, columns: &str) -> Result<()> {
    let width = columns.split(',').count();
    let marks = format!("({})", vec!["?"; width].join(", "));
    let mut write = |cells: Vec<Value>| {
        let rows = vec![marks.as_str(); cells.len() / width].join(", ");
        to.execute(&format!("REPLACE INTO {{{table}}} ({columns}) VALUES {rows}"), cells).map(drop)
    };
    let (mut cells, mut bytes) = (Vec::new(), 0);
    from.each(&format!("SELECT {columns} FROM {{{table}}}"), (), |row| {
        bytes += row.iter().filter_map(Value::as_str).map(str::len).sum::<usize>();
        cells.extend(row);
        if cells.len() < width * ROWS_AT_ONCE && bytes < BYTES_AT_ONCE {
            return Ok(());
        }
        bytes = 0;
        write(std::mem::take(&mut cells))
    })?;
    if cells.is_empty() { Ok(()) } else { write(cells) }
}
