//! Rewards for a first time. The row that uses one up is written in the transaction that pays it.

use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_base::receipt::Receipt;
use cinderdeep_records::{Bounty, Reply};

use crate::sql::Transaction;
use crate::{Result, origins, parcels, players};

pub fn pay(
    db: &mut Transaction,
    (run, player): (RunId, PlayerId),
    (dungeon, feat): (&str, &str),
    Bounty { rewards, crystals }: &Bounty,
    token: Option<Receipt>,
) -> Result<Reply> {
    if db.exists("SELECT 1 FROM {firsts} WHERE player = ? AND dungeon = ? AND feat = ?", (player, dungeon, feat))? {
        return Ok(Reply::Done);
    }
    db.execute("INSERT INTO {firsts} VALUES (?, ?, ?, ?)", (player, dungeon, feat, run))?;
    if *crystals > 0 {
        players::introduce(db, player, "", 0)?;
        players::add_crystals(db, player, crystals.cast_signed())?;
    }
    db.notices.push(Reply::FirstPaid {
        player,
        dungeon: dungeon.to_owned(),
        feat: feat.to_owned(),
        crystals: *crystals,
    });
    let (mut posted, occasion) = (Vec::new(), format!("{} {feat}", origins::of(db, dungeon)?));
    for (source, reward) in rewards {
        let receipt = parcels::lasting_receipt(db, player, &occasion, source)?;
        posted.extend(parcels::post(db, player, (Some(run), None), receipt, reward)?);
    }
    if token.is_none() || posted.is_empty() {
        return Ok(Reply::Done);
    }
    parcels::dispatch(db, &posted, token).map(|()| Reply::Deliver { player, parcels: posted, rest: None })
}
