//! Blades. But for erasing, no query here reads more rows as the number of players grows.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::players::BladeRank;
use cinderdeep_base::receipt::receipt_for;
use cinderdeep_base::rewards::Parcel;
use cinderdeep_blades::{Blade, BladeStore, Named, News, Owner};
use cinderdeep_records::Reply;

use crate::rankings::ROWS_SHOWN;
use crate::sql::{Json, Transaction};
use crate::{Result, name_tails, news, parcels, players};

pub struct Realm<'a, 'db> {
    pub db: &'a mut Transaction<'db>,
    pub name: &'a str,
}

impl BladeStore for Realm<'_, '_> {
    fn is_open(&mut self) -> Result<bool> {
        is_open(self.db, self.name)
    }

    fn owner(&mut self, id: PlayerId) -> Result<Option<Owner>> {
        let sql = "SELECT name, blade FROM {blades} JOIN {players} ON id = player WHERE player = ? AND realm = ?";
        Ok(self.db.one(sql, (id, self.name))?.map(|(name, Json(blade))| Owner { id, name, blade }))
    }

    fn keep(&mut self, Owner { id, name, blade }: &Owner) -> Result<()> {
        let Blade { power, active_at, .. } = *blade;
        let before = power_of(self.db, self.name, *id)?;
        self.db.execute("REPLACE INTO {blades} VALUES (?, ?, ?, ?, ?)", (self.name, id, power, active_at, blade))?;
        match before {
            Some(before) if before == power => return Ok(()),
            Some(before) => self.recount(before, -1)?,
            None => name_tails::add(self.db, self.name, *id, name)?,
        }
        self.recount(power, 1)
    }

    fn rank(&mut self, power: u32) -> Result<BladeRank> {
        rank(self.db, self.name, power)
    }

    fn named(&mut self, name: &str) -> Result<Option<Named>> {
        let sql = "SELECT id, name FROM {players}
                   WHERE name = ? AND (SELECT 1 FROM {blades} WHERE player = id AND realm = ?) ORDER BY seen_at DESC";
        self.db.one(sql, (name, self.name))
    }

    fn names_with(&mut self, part: &str, most: usize) -> Result<Vec<Named>> {
        // A name such as "Nana" has a row for each time that it holds the part.
        let rows = most * name_tails::TAILS_A_NAME;
        let sql = "SELECT DISTINCT id, name FROM (
                       SELECT player FROM {name_tails} WHERE realm = ? AND tail >= ? AND tail < ? ORDER BY tail LIMIT ?
                   ) AS found JOIN {players} ON id = player ORDER BY name LIMIT ?";
        self.db.all(sql, (self.name, part, format!("{part}{}", char::MAX), rows, most))
    }

    fn lately_active(&mut self, most: usize) -> Result<Vec<Named>> {
        let sql = "SELECT id, name FROM (
                       SELECT player FROM {blades} WHERE realm = ? ORDER BY active_at DESC, player DESC LIMIT ?
                   ) AS found JOIN {players} ON id = player";
        self.db.all(sql, (self.name, most))
    }

    fn crystals(&mut self, player: PlayerId) -> Result<i64> {
        Ok(players::account(self.db, player)?.map_or(0, |account| account.crystals))
    }

    fn add_crystals(&mut self, player: PlayerId, change: i64) -> Result<bool> {
        players::add_crystals(self.db, player, change)
    }

    fn owe_money(&mut self, player: PlayerId, amount: u32, occasion: Option<&str>) -> Result<Parcel> {
        let receipt = match occasion {
            Some(occasion) => receipt_for(self.name, player, occasion),
            None => parcels::receipt(self.db, player, None, None)?,
        };
        parcels::post_in_doubt(self.db, player, receipt, amount.into())
    }

    fn tell(&mut self, player: PlayerId, news: &News) -> Result<()> {
        news::post(self.db, player, news)
    }
}

impl Realm<'_, '_> {
    fn recount(&mut self, power: u32, change: i64) -> Result<()> {
        let (db, key) = (&mut *self.db, (self.name, power));
        match db.value("SELECT blades FROM {blade_counts} WHERE realm = ? AND power = ?", key)?.unwrap_or(0) + change {
            ..=0 => db.execute("DELETE FROM {blade_counts} WHERE realm = ? AND power = ?", key),
            blades => db.execute("REPLACE INTO {blade_counts} VALUES (?, ?, ?)", (self.name, power, blades)),
        }
        .map(drop)
    }
}

pub fn top(db: &mut Transaction, realm: &str) -> Result<Reply> {
    let sql = "SELECT name, power FROM (
                   SELECT player, power FROM {blades} WHERE realm = ? ORDER BY power DESC, player DESC LIMIT ?
               ) AS best JOIN {players} ON id = player ORDER BY power DESC, name";
    let blades = if is_open(db, realm)? { Some(db.all(sql, (realm, ROWS_SHOWN))?) } else { None };
    Ok(Reply::BladeTop { realm: realm.to_owned(), blades })
}

pub fn ranks(db: &mut Transaction, players: &[(PlayerId, String)]) -> Result<Reply> {
    let mut ranks = Vec::new();
    for (player, realm) in players {
        ranks.push((*player, power_of(db, realm, *player)?.map(|power| rank(db, realm, power)).transpose()?));
    }
    Ok(Reply::Ranks(ranks))
}

/// Deletes the player's blades, and their bouts from the blades of others.
pub fn erase(db: &mut Transaction, player: PlayerId) -> Result<()> {
    for (realm, power) in db.all::<(String, u32)>("SELECT realm, power FROM {blades} WHERE player = ?", [player])? {
        Realm { db, name: &realm }.recount(power, -1)?;
    }
    db.execute("DELETE FROM {blades} WHERE player = ?", [player])?;
    let sql = "SELECT realm, player, blade FROM {blades} WHERE instr(blade, ?)";
    for (realm, owner, Json(mut blade)) in db.all::<(String, PlayerId, Json<Blade>)>(sql, [player])? {
        blade.forget(player);
        db.execute("UPDATE {blades} SET blade = ? WHERE player = ? AND realm = ?", (blade, owner, realm))?;
    }
    Ok(())
}

fn is_open(db: &mut Transaction, realm: &str) -> Result<bool> {
    db.exists("SELECT 1 FROM {open_realms} WHERE realm = ?", [realm])
}

fn power_of(db: &mut Transaction, realm: &str, player: PlayerId) -> Result<Option<u32>> {
    db.value("SELECT power FROM {blades} WHERE player = ? AND realm = ?", (player, realm))
}

fn rank(db: &mut Transaction, realm: &str, power: u32) -> Result<BladeRank> {
    let sql = "SELECT sum(blades) FROM {blade_counts} WHERE realm = ? AND power > ?";
    Ok(BladeRank { realm: realm.to_owned(), power, place: db.value(sql, (realm, power))?.unwrap_or(0) + 1 })
}
