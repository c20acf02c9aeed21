//! How a player's entry in a run ends, and what it banks.

use cinderdeep_base::grade::Grade;
use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::time::Seconds;
use cinderdeep_records::{Compensation, Reply, Standing};

use crate::keys::Costs;
use crate::rankings::Among;
use crate::sql::Transaction;
use crate::totals::Part;
use crate::{Result, payouts, players, rankings, seasons, totals, win_rates};

/// Another server's run that was saved since then may still be under way there.
pub const QUIET_FOR: Seconds = 3600;

/// Of an entry that is still open.
pub fn note_standing(db: &mut Transaction, run: RunId, standing: &Standing) -> Result<()> {
    let Standing { player, crystals, withheld, floors, partial_floors, kills, time } = standing;
    let sql = "UPDATE {entries} SET crystals = ?, withheld = ?, floors = ?, partial_floors = ?, kills = ?, ticks = ?
               WHERE run = ? AND player = ? AND outcome IS NULL";
    db.execute(sql, (crystals, withheld, floors, partial_floors, kills, time, run, player)).map(drop)
}

/// Banks the player's crystals, once. `room` is the id of the one that they were in.
pub fn conclude(
    db: &mut Transaction,
    run: RunId,
    standing: &Standing,
    outcome: Outcome,
    grade: Option<Grade>,
    room: Option<&str>,
) -> Result<()> {
    let (player, crystals) = (standing.player, standing.crystals.cast_signed());
    let banked = match db.one("SELECT outcome, crystals FROM {entries} WHERE run = ? AND player = ?", (run, player))? {
        Some((None, _)) => None,
        // Another server gave the run up, while this one still played it or couldn't write.
        Some((Some(Outcome::Abandoned), banked)) if crystals >= banked => Some(banked),
        Some(_) => return Ok(()),
        // A backup or another database has taken this one's place during the run.
        None => {
            players::introduce(db, player, "", 0)?;
            return players::add_crystals(db, player, crystals).map(drop);
        }
    };
    let sql = "UPDATE {entries} SET outcome = NULL, score = ?, room = ? WHERE run = ? AND player = ?";
    db.execute(sql, (grade, room, run, player))?;
    note_standing(db, run, standing)?;
    close(db, run, player, outcome, crystals - banked.unwrap_or(0))?;
    if outcome.is_our_doing() {
        make_good(db, run, player, 0)?;
    } else {
        Costs::of(db, run, player)?.mark_spent(db);
    }
    win_rates::note(db, run, outcome, room)?;
    match banked {
        None => totals::add(db, run, player, Part::Whole)?,
        // Its earlier figures are in the totals, and may have beaten a best that these don't.
        Some(_) => totals::recount(db, player).and_then(|()| rankings::rerank(db, run, player, Among::All))?,
    }
    if outcome.loses_nothing() { release_withheld(db, run) } else { Ok(()) }
}

/// Gives up the player's open entries that were last saved before that time.
pub fn abandon(db: &mut Transaction, player: PlayerId, saved_before: Seconds, now: Seconds) -> Result<()> {
    let sql = "SELECT run FROM {entries} JOIN {runs} ON id = run
               WHERE player = ? AND outcome IS NULL AND checkpoint IS NOT NULL AND saved_at <= ?
                 AND (server = ? OR saved_at <= ?)";
    let runs = db.column(sql, (player, saved_before, db.server, now - QUIET_FOR))?;
    runs.into_iter().try_for_each(|run| give_up(db, run, player))
}

/// Ends an open entry with the figures on record. It was a restart that cut it off, unless the player has walked out of
/// a run that another server still holds.
pub fn give_up(db: &mut Transaction, run: RunId, player: PlayerId) -> Result<()> {
    let sql = "SELECT crystals, withheld, server FROM {entries} JOIN {runs} ON id = run
               WHERE run = ? AND player = ? AND outcome IS NULL";
    let Some((crystals, withheld, server)) = db.one::<(i64, Option<i64>, String)>(sql, (run, player))? else {
        return Ok(());
    };
    if withheld.is_some() && server != db.server {
        close(db, run, player, Outcome::Abandoned, crystals)?;
        return totals::add(db, run, player, Part::Whole);
    }
    let all = crystals + withheld.unwrap_or(0);
    db.execute("UPDATE {entries} SET crystals = ?, withheld = NULL WHERE run = ? AND player = ?", (all, run, player))?;
    close(db, run, player, Outcome::Abandoned, all)?;
    make_good(db, run, player, all.cast_unsigned())?;
    totals::add(db, run, player, Part::Whole)?;
    release_withheld(db, run)
}

fn close(db: &mut Transaction, run: RunId, player: PlayerId, outcome: Outcome, crystals: i64) -> Result<()> {
    let season = seasons::current(db)?;
    let sql = "UPDATE {entries} SET outcome = ?, season = ? WHERE run = ? AND player = ?";
    db.execute(sql, (outcome, season, run, player))?;
    players::add_crystals(db, player, crystals)?;
    if !is_open(db, run)? {
        db.execute("UPDATE {runs} SET checkpoint = NULL WHERE id = ?", [run])?;
    }
    rankings::rerank(db, run, player, Among::ThisAndTheBest)
}

fn is_open(db: &mut Transaction, run: RunId) -> Result<bool> {
    db.exists("SELECT 1 FROM {entries} WHERE run = ? AND outcome IS NULL", [run])
}

/// Gives back the key and the fee and, if the run has paid nothing, its place in the day's count.
fn make_good(db: &mut Transaction, run: RunId, player: PlayerId, crystals: u64) -> Result<()> {
    let has_paid = payouts::exist(db, run, player)?;
    let sql = "UPDATE {entries} SET counted = 0 WHERE run = ? AND player = ? AND counted AND crystals = 0";
    let is_uncounted = !has_paid && db.execute(sql, (run, player))? > 0;
    let is_refunded = Costs::of(db, run, player)?.give_back(db, false)?;
    db.notices.push(Reply::Compensated(Compensation { player, crystals, is_refunded, is_uncounted }));
    Ok(())
}

/// Those whom a leader kicked share the fate of the last of the party, so a kick neither robs them nor saves them.
fn release_withheld(db: &mut Transaction, run: RunId) -> Result<()> {
    if is_open(db, run)? {
        return Ok(());
    }
    let sql = "SELECT player, withheld FROM {entries} WHERE run = ? AND outcome = ? AND withheld > 0";
    for (player, crystals) in db.all::<(PlayerId, u64)>(sql, (run, Outcome::Kicked))? {
        let sql = "UPDATE {entries} SET crystals = crystals + ?, withheld = NULL WHERE run = ? AND player = ?";
        db.execute(sql, (crystals, run, player))?;
        players::add_crystals(db, player, crystals.cast_signed())?;
        db.notices.push(Reply::Compensated(Compensation { player, crystals, is_refunded: false, is_uncounted: false }));
    }
    Ok(())
}
