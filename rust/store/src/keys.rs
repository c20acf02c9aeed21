//! What entering a run costs: taking its key exactly once, and giving key and fee back.

use std::collections::HashSet;

use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_base::receipt::{Receipt, receipt_for};
use cinderdeep_base::rewards::Reward;
use cinderdeep_base::wire::Item;
use cinderdeep_records::Reply;

use crate::sql::{Flag, Json, Transaction};
use crate::{Result, parcels, totals};

/// The key and the fee that one player paid, each with its source.
pub struct Costs {
    run: RunId,
    player: PlayerId,
    key_receipt: Receipt,
    paid: Vec<(&'static str, Reward)>,
}

impl Costs {
    pub fn of(db: &mut Transaction, run: RunId, player: PlayerId) -> Result<Self> {
        let sql = "SELECT receipt, key_item, fee FROM {entries} JOIN {runs} ON id = run
                   WHERE run = ? AND player = ? AND paid AND NOT refunded";
        let (key_receipt, key, fee): (_, Option<Json<Item>>, f64) = db.one(sql, (run, player))?.unwrap_or_default();
        let paid =
            [key.map(|Json(key)| ("key", Reward::Item(key))), (fee > 0.0).then_some(("fee", Reward::Money(fee)))];
        Ok(Self { run, player, key_receipt, paid: paid.into_iter().flatten().collect() })
    }

    /// Returns whether there was anything to give back.
    pub fn give_back(&self, db: &mut Transaction, is_by_hand: bool) -> Result<bool> {
        db.execute("UPDATE {entries} SET refunded = 1 WHERE run = ? AND player = ?", (self.run, self.player))?;
        for (source, cost) in &self.paid {
            parcels::post(db, self.player, (Some(self.run), Some(source)), self.receipt(source, is_by_hand), cost)?;
        }
        Ok(!self.paid.is_empty())
    }

    /// A backup from the middle of the run would otherwise take it for cut off, and give them back.
    pub fn mark_spent(&self, db: &mut Transaction) {
        let receipts: Vec<_> = self.paid.iter().map(|(source, _)| self.receipt(source, false)).collect();
        db.notices.extend((!receipts.is_empty()).then_some(Reply::Spent { player: self.player, receipts }));
    }

    /// An admin's refund has receipts of its own, as it holds for costs that were spent too.
    fn receipt(&self, source: &str, is_by_hand: bool) -> Receipt {
        receipt_for(self.key_receipt, self.player, &format!("{source}{}", if is_by_hand { ".refund" } else { "" }))
    }
}

/// Gives back the costs, and frees the run from cooldowns and the day's limits.
pub fn refund(db: &mut Transaction, run: RunId, only: Option<&str>) -> Result<Reply> {
    if !db.exists("SELECT 1 FROM {runs} WHERE id = ?", [run])? {
        return Ok(Reply::UnknownRun(run));
    }
    let sql = "SELECT player FROM {entries} JOIN {players} ON id = player
               WHERE run = ? AND (counted OR NOT refunded) AND (? = 0 OR name = ?)";
    let players: Vec<PlayerId> = db.column(sql, (run, only.is_some(), only))?;
    for &player in &players {
        let costs = Costs::of(db, run, player)?;
        costs.mark_spent(db);
        costs.give_back(db, true)?;
        db.execute("UPDATE {entries} SET counted = 0 WHERE run = ? AND player = ?", (run, player))?;
        totals::recount(db, player)?;
    }
    Ok(Reply::Refunded { run, players: players.len() })
}

/// For the latest runs, as one may have ended while the player was offline.
pub fn mark_spent_while_away(db: &mut Transaction, player: PlayerId, receipts: &HashSet<Receipt>) -> Result<()> {
    let sql = "SELECT run FROM {entries} WHERE player = ? AND outcome IS NOT NULL ORDER BY run DESC LIMIT 2";
    for run in db.column(sql, [player])? {
        let costs = Costs::of(db, run, player)?;
        if costs.paid.iter().any(|(source, _)| !receipts.contains(&costs.receipt(source, false))) {
            costs.mark_spent(db);
        }
    }
    Ok(())
}

/// A run that the server died before starting costs no cooldown, no try and no key. Its fee may or may not have been
/// taken. Each entry goes at its own player's join, as only their receipts say whether their key was.
pub fn forget_unstarted(db: &mut Transaction, player: PlayerId, receipts: &HashSet<Receipt>) -> Result<()> {
    let sql = "SELECT run, receipt, key_paid, token, paid AND key_item IS NOT NULL, refunded FROM {entries} JOIN {runs} ON id = run
               WHERE player = ? AND outcome IS NULL AND checkpoint IS NULL AND server = ?";
    type Entry = (RunId, Receipt, Flag, Option<Receipt>, Flag, Flag);
    for (run, receipt, Flag(key_paid), token, Flag(has_key), Flag(refunded)) in
        db.all::<Entry>(sql, (player, db.server))?
    {
        let was_taken = key_paid || receipts.contains(&receipt);
        // Only the file that it would have been taken from can tell. A refund of one never taken leaves that key owed.
        if has_key && !was_taken && (refunded || !token.is_some_and(|token| receipts.contains(&token))) {
            continue;
        }
        let costs = Costs::of(db, run, player)?;
        for (source, cost) in &costs.paid {
            let receipt = costs.receipt(source, false);
            match cost {
                Reward::Money(fee) => drop(parcels::post_in_doubt(db, player, receipt, *fee)?),
                key if was_taken => drop(parcels::post(db, player, (None, None), receipt, key)?),
                _ => {}
            }
        }
        db.execute("DELETE FROM {entries} WHERE run = ? AND player = ?", (run, player))?;
        if !db.exists("SELECT 1 FROM {entries} WHERE run = ?", [run])? {
            forget(db, run)?;
        }
    }
    Ok(())
}

/// The keys that a crash gave back to the file that has joined.
pub fn owed(db: &mut Transaction, player: PlayerId, receipts: &HashSet<Receipt>) -> Result<Vec<(Receipt, Item)>> {
    let sql = "SELECT run, receipt, key_item, token FROM {entries} JOIN {runs} ON id = run
               WHERE player = ? AND key_paid = 0 AND key_item IS NOT NULL";
    let mut owed = Vec::new();
    for (run, receipt, Json(key), token) in db.all::<(RunId, Receipt, Json<Item>, Option<Receipt>)>(sql, [player])? {
        if receipts.contains(&receipt) {
            db.execute("UPDATE {entries} SET key_paid = 1 WHERE run = ? AND player = ?", (run, player))?;
        } else if token.is_some_and(|token| receipts.contains(&token)) {
            owed.push((receipt, key));
        }
    }
    Ok(owed)
}

pub fn forget(db: &mut Transaction, run: RunId) -> Result<()> {
    if db.execute("DELETE FROM {runs} WHERE id = ? AND server = ?", (run, db.server))? > 0 {
        db.execute("DELETE FROM {entries} WHERE run = ?", [run])?;
    }
    Ok(())
}
