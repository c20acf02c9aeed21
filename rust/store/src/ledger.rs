//! Statistics and support.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::players::Statistics;
use cinderdeep_base::wire::Item;
use cinderdeep_records::{Change, History, LedgerEntry, Reply};

use crate::players::Account;
use crate::rankings::ROWS_SHOWN;
use crate::sql::{Flag, Json, Transaction};
use crate::{Result, parcels, payouts, players, progress};

pub fn stats(db: &mut Transaction, Account { id, name, crystals }: Account) -> Result<Statistics> {
    let sql = "SELECT ifnull(sum(runs), 0), ifnull(sum(wins), 0), ifnull(max(floors), 0), ifnull(sum(kills), 0)
               FROM {totals} WHERE player = ? AND is_pruned = 0";
    let (runs, victories, deepest, kills) = db.one(sql, [id])?.unwrap_or_default();
    Ok(Statistics { name, crystals, runs, victories, deepest, kills })
}

pub fn history(db: &mut Transaction, Account { id, name, crystals }: Account) -> Result<Reply> {
    let sql =
        "SELECT run, started_at, dungeon, mode, seed, paid, struck, refunded, outcome, floors, crystals, key_item, fee
               FROM {entries} JOIN {runs} ON id = run WHERE player = ? ORDER BY run DESC LIMIT ?";
    let mut entries = Vec::new();
    for (
        run,
        started,
        dungeon,
        mode,
        seed,
        Flag(paid),
        Flag(struck),
        Flag(refunded),
        outcome,
        floors,
        crystals,
        key,
        fee,
    ) in db.all(sql, (id, ROWS_SHOWN))?
    {
        let (key, fee): (Option<Json<Item>>, f64) = if paid { (key, fee) } else { (None, 0.0) };
        let payouts = payouts::of(db, run, id)?;
        let key = key.map(|Json(key)| key);
        entries.push(LedgerEntry {
            run,
            started,
            dungeon,
            mode,
            seed,
            paid,
            struck,
            refunded,
            outcome,
            floors,
            crystals,
            key,
            fee,
            payouts,
        });
    }
    let (waiting, in_doubt) = (parcels::in_state(db, id, "waiting")?, parcels::in_state(db, id, "in-doubt")?);
    let sql = "SELECT ware, price, bought_at FROM {purchases} WHERE player = ? ORDER BY bought_at DESC LIMIT ?";
    let purchases = db.all(sql, (id, ROWS_SHOWN))?;
    Ok(Reply::History(History { name, crystals, entries, waiting, in_doubt, purchases }))
}

pub fn adjust(db: &mut Transaction, Account { id, name, crystals }: Account, change: Change) -> Result<Reply> {
    let balance = match change {
        Change::By(amount) => crystals.saturating_add(amount).max(0),
        Change::To(amount) => amount,
    };
    players::add_crystals(db, id, balance - crystals)?;
    Ok(Reply::Crystals { player: id, name, balance })
}

pub fn account(db: &mut Transaction, call: Option<u64>, player: PlayerId, change: i64) -> Result<Reply> {
    let refused = !players::add_crystals(db, player, change)?;
    let stats = players::account(db, player)?.map(|account| stats(db, account)).transpose()?;
    Ok(Reply::Account { call, player, stats, progress: progress::of(db, player)?, refused })
}
