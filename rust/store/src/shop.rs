//! Purchases. The crystals go, and the rewards are posted, in the transaction that counts the purchase.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::progress::Purchases;
use cinderdeep_base::time::Seconds;
use cinderdeep_records::{Purchase, PurchaseError, Reply};

use crate::sql::Transaction;
use crate::{Result, origins, parcels, players};

pub fn purchases_of(db: &mut Transaction, player: PlayerId) -> Result<Purchases> {
    Ok(db.all("SELECT ware, max(nth) FROM {purchases} WHERE player = ? GROUP BY ware", [player])?.into_iter().collect())
}

pub fn buy(db: &mut Transaction, purchase: &Purchase, now: Seconds) -> Result<std::result::Result<i64, PurchaseError>> {
    let Purchase { player, ref ware, price, limit, token, .. } = *purchase;
    let owned = purchases_of(db, player)?;
    let nth = owned.get(ware).map_or(1, |times| times + 1);
    let balance = players::account(db, player)?.map_or(0, |account| account.crystals);
    if limit.is_some_and(|limit| nth > limit) {
        return Ok(Err(PurchaseError::SoldOut));
    }
    if let Some(lacking) = purchase.requires.iter().find(|required| !owned.contains_key(*required)) {
        return Ok(Err(PurchaseError::Lacks(lacking.clone())));
    }
    if !players::add_crystals(db, player, -i64::from(price))? {
        return Ok(Err(PurchaseError::TooFew(balance)));
    }
    db.execute("INSERT INTO {purchases} VALUES (?, ?, ?, ?, ?)", (player, ware, nth, price, now))?;
    let (mut posted, occasion) = (Vec::new(), format!("purchase {nth} of {}", origins::of_ware(db, ware)?));
    for (source, reward) in &purchase.rewards {
        let receipt = parcels::lasting_receipt(db, player, &occasion, source)?;
        posted.extend(parcels::post(db, player, (None, None), receipt, reward)?);
    }
    if !posted.is_empty() {
        parcels::dispatch(db, &posted, Some(token))?;
        db.notices.push(Reply::Deliver { player, parcels: posted, rest: None });
    }
    Ok(Ok(balance - i64::from(price)))
}
