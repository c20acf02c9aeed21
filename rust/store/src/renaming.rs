//! Moving a dungeon's records to another id. The old id is left closed, as it would have no limits or cooldowns now.

use cinderdeep_base::ids::RunId;
use cinderdeep_base::time::Seconds;
use cinderdeep_records::{Checkpoint, Operation, Rename, RenameError};

use crate::sql::{Json, Transaction};
use crate::{Result, origins, runs, settings};

const TABLES: [&str; 7] = ["totals", "results", "firsts", "bests", "past_bests", "daily_seeds", "runs"];

pub fn rename(
    db: &mut Transaction,
    Rename { from, to, has_folder }: &Rename,
    now: Seconds,
) -> Result<std::result::Result<(), RenameError>> {
    let closure: Option<(Option<String>,)> =
        db.one("SELECT renamed_to FROM {closed_dungeons} WHERE dungeon = ?", [from])?;
    if let Some((Some(id),)) = closure {
        // Each server of a network asks, as each has a folder to rename.
        return Ok(if id == *to { Ok(()) } else { Err(RenameError::RenamedBefore(id)) });
    }
    if has_records(db, to)? {
        return Ok(Err(RenameError::Taken));
    }
    if !has_folder && closure.is_none() && !has_records(db, from)? {
        return Ok(Err(RenameError::Unknown));
    }
    if let Some(server) = runs::played_elsewhere(db, ("dungeon", from), now)? {
        return Ok(Err(RenameError::PlayedOn(server)));
    }
    carry_out(db, from, to).map(Ok)
}

/// Repeats in a restored backup the renames that came after it, as the folders have kept their new names.
/// `known` are the origins of the data that it replaced.
pub fn catch_up(db: &mut Transaction, known: &[(String, String)]) -> Result<()> {
    let mut moves = Vec::new();
    for (id, origin) in known {
        moves.extend(origins::dungeon_of(db, origin)?.filter(|then| then != id).map(|then| (then, id)));
    }
    // One dungeon may have taken the id that another left.
    for _ in 0..moves.len() {
        for (from, to) in std::mem::take(&mut moves) {
            if has_records(db, to)? {
                moves.push((from, to));
            } else if has_records(db, &from)? || was_closed_by_hand(db, &from)? {
                carry_out(db, &from, to)?;
            }
        }
    }
    origins::put_back(db, known)
}

fn carry_out(db: &mut Transaction, from: &str, to: &str) -> Result<()> {
    move_records(db, from, to)?;
    origins::rename(db, from, to)?;
    db.execute("DELETE FROM {closed_dungeons} WHERE dungeon = ? AND renamed_to IS NOT NULL", [to])?;
    if was_closed_by_hand(db, from)? {
        settings::set_closed(db, to, true)?;
    }
    db.execute("REPLACE INTO {closed_dungeons} VALUES (?, ?)", (from, to)).map(drop)
}

/// Whether it starts a run or buys a ware under an old id, as a server may that has yet to rename its folder.
pub fn is_outdated(db: &mut Transaction, operation: &Operation) -> Result<bool> {
    let dungeon = match operation {
        Operation::Begin { start, .. } => Some(start.dungeon.as_str()),
        Operation::Buy(purchase) => purchase.ware.split_once('/').map(|(dungeon, _)| dungeon),
        _ => None,
    };
    let sql = "SELECT renamed_to FROM {closed_dungeons} WHERE dungeon = ?";
    dungeon.map_or(Ok(false), |dungeon| db.exists(sql, [dungeon]))
}

fn was_closed_by_hand(db: &mut Transaction, dungeon: &str) -> Result<bool> {
    db.exists("SELECT 1 FROM {closed_dungeons} WHERE dungeon = ? AND renamed_to IS NULL", [dungeon])
}

fn has_records(db: &mut Transaction, dungeon: &str) -> Result<bool> {
    for table in TABLES {
        if db.exists(&format!("SELECT 1 FROM {{{table}}} WHERE dungeon = ? LIMIT 1"), [dungeon])? {
            return Ok(true);
        }
    }
    Ok(!wares_of(db, dungeon)?.is_empty())
}

fn move_records(db: &mut Transaction, from: &str, to: &str) -> Result<()> {
    let sql = "SELECT id, checkpoint FROM {runs} WHERE dungeon = ? AND checkpoint IS NOT NULL";
    for (run, Json(mut checkpoint)) in db.all::<(RunId, Json<Checkpoint>)>(sql, [from])? {
        checkpoint.dungeon = to.to_owned();
        for purchases in checkpoint.members.iter_mut().map(|member| &mut member.purchases) {
            let renamed = |(ware, times): (String, u32)| (moved(&ware, from, to).unwrap_or(ware), times);
            *purchases = std::mem::take(purchases).into_iter().map(renamed).collect();
        }
        db.execute("UPDATE {runs} SET checkpoint = ? WHERE id = ?", (checkpoint, run))?;
    }
    for ware in wares_of(db, from)? {
        db.execute("UPDATE {purchases} SET ware = ? WHERE ware = ?", (moved(&ware, from, to), &ware))?;
    }
    for table in TABLES {
        db.execute(&format!("UPDATE {{{table}}} SET dungeon = ? WHERE dungeon = ?"), (to, from))?;
    }
    Ok(())
}

/// The keys of those that were bought.
fn wares_of(db: &mut Transaction, dungeon: &str) -> Result<Vec<String>> {
    db.column("SELECT DISTINCT ware FROM {purchases} WHERE instr(ware, ?) = 1", [format!("{dungeon}/")])
}

fn moved(ware: &str, from: &str, to: &str) -> Option<String> {
    Some(format!("{to}/{}", ware.strip_prefix(from)?.strip_prefix('/')?))
}
