//! What happened to a player's blade at another's command, kept until a server has the player online.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_blades::News;

use crate::Result;
use crate::sql::{Json, Transaction};

/// For each player. Older news is dropped.
const MOST_KEPT: i64 = 10;
/// One size of batch, so that one prepared statement serves any number of players.
const ASKED_AT_ONCE: usize = 50;

pub fn post(db: &mut Transaction, player: PlayerId, news: &News) -> Result<()> {
    let serial = db.value("SELECT max(serial) FROM {news} WHERE player = ?", [player])?.unwrap_or(0) + 1;
    db.execute("INSERT INTO {news} VALUES (?, ?, ?)", (player, serial, news))?;
    db.execute("DELETE FROM {news} WHERE player = ? AND serial <= ?", (player, serial - MOST_KEPT)).map(drop)
}

pub fn peek(db: &mut Transaction, players: &[PlayerId]) -> Result<Vec<(PlayerId, News)>> {
    let marks = ["?"; ASKED_AT_ONCE].join(", ");
    let sql = format!("SELECT player, news FROM {{news}} WHERE player IN ({marks}) ORDER BY player, serial");
    let mut found = Vec::new();
    for batch in players.chunks(ASKED_AT_ONCE) {
        let padded: Vec<_> = batch.iter().cycle().take(ASKED_AT_ONCE).collect();
        found.extend(db.all(&sql, padded)?.into_iter().map(|(player, Json(news))| (player, news)));
    }
    Ok(found)
}

pub fn take(db: &mut Transaction, players: &[PlayerId]) -> Result<Vec<(PlayerId, News)>> {
    let found = peek(db, players)?;
    for (player, _) in &found {
        db.execute("DELETE FROM {news} WHERE player = ?", [player])?;
    }
    Ok(found)
}

/// What others have yet to hear of a player of this name.
pub fn erase_about(db: &mut Transaction, name: &str) -> Result<()> {
    let name = serde_json::Value::from(name);
    let sql = "DELETE FROM {news} WHERE instr(news, ?) OR instr(news, ?)";
    db.execute(sql, (format!("\"by\":{name}"), format!("\"name\":{name}"))).map(drop)
}
