//! Deleting all that is known of one player. Their partners' records stay as they are.

use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_base::time::Seconds;
use cinderdeep_records::{Checkpoint, Reply};

use crate::players::Account;
use crate::sql::{Json, Transaction};
use crate::{Result, blades, endings, ledger, news, parcels, players, runs};

const TABLES: [&str; 9] =
    ["entries", "parcels", "bests", "past_bests", "totals", "firsts", "purchases", "news", "name_tails"];

/// `word` is a name or a UUID.
pub fn erase(db: &mut Transaction, word: &str, is_confirmed: bool, now: Seconds) -> Result<Reply> {
    let answer = |db: &mut Transaction, account: Account| {
        let player = account.id;
        if let Some(server) = runs::played_elsewhere(db, ("player", player), now)? {
            return Ok(Reply::PlaysElsewhere { server });
        }
        if is_confirmed {
            return delete(db, &account).map(|()| Reply::Erased { player, name: account.name });
        }
        Ok(Reply::Erasable { player, waiting: parcels::count_waiting(db, player)?, stats: ledger::stats(db, account)? })
    };
    match word.parse().ok().map(|player| players::account(db, player)).transpose()?.flatten() {
        Some(account) => answer(db, account),
        None => players::about(db, word, answer),
    }
}

fn delete(db: &mut Transaction, Account { id: player, name, .. }: &Account) -> Result<()> {
    // Ended first, as those whom the party kicked share the fate of its last member.
    for run in db.column("SELECT run FROM {entries} WHERE player = ? AND outcome IS NULL", [player])? {
        endings::give_up(db, run, *player)?;
    }
    let sql =
        "SELECT run, checkpoint FROM {entries} JOIN {runs} ON id = run WHERE player = ? AND checkpoint IS NOT NULL";
    for (run, Json(checkpoint)) in db.all::<(RunId, Json<Checkpoint>)>(sql, [player])? {
        db.execute("UPDATE {runs} SET checkpoint = ? WHERE id = ?", (without(*player, checkpoint), run))?;
        parcels::disown(db, run, *player)?;
    }
    let sql = "SELECT run FROM {entries} AS own WHERE player = ?
               AND NOT EXISTS (SELECT 1 FROM {entries} WHERE run = own.run AND player != own.player)";
    let alone: Vec<i64> = db.column(sql, [player])?;
    for table in TABLES {
        db.execute(&format!("DELETE FROM {{{table}}} WHERE player = ?"), [player])?;
    }
    db.execute_for("DELETE FROM {runs} WHERE id IN", (), &alone)?;
    blades::erase(db, *player)?;
    news::erase_about(db, name)?;
    db.execute("DELETE FROM {players} WHERE id = ?", [player]).map(drop)
}

fn without(player: PlayerId, mut checkpoint: Checkpoint) -> Checkpoint {
    let gone = checkpoint.members.extract_if(.., |member| member.id == player);
    checkpoint.past_deeds.extend(gone.map(|member| member.deeds));
    // The party may need them to go on.
    if let (Some(items), Some(heir)) = (checkpoint.quest_items.remove(&player), checkpoint.members.first()) {
        let held = checkpoint.quest_items.entry(heir.id).or_default();
        items.into_iter().for_each(|(item, count)| *held.entry(item).or_default() += count);
    }
    checkpoint
}
