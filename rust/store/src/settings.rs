//! What admins set for every server: saved items, closed dungeons and open realms.

use cinderdeep_base::wire::Item;
use cinderdeep_records::Reply;

use crate::Result;
use crate::sql::{Json, Transaction};

pub fn read(db: &mut Transaction) -> Result<Reply> {
    let items = db.all::<(String, Json<Item>)>("SELECT name, item FROM {saved_items}", ())?;
    Ok(Reply::Settings {
        items: items.into_iter().map(|(name, Json(item))| (name, item)).collect(),
        closed: db.column("SELECT dungeon FROM {closed_dungeons}", ())?,
        new_ids: db.column("SELECT renamed_to FROM {closed_dungeons} WHERE renamed_to IS NOT NULL", ())?,
        open_realms: db.column("SELECT realm FROM {open_realms}", ())?,
    })
}

/// `None` deletes it.
pub fn save_item(db: &mut Transaction, name: &str, item: Option<&Item>) -> Result<Reply> {
    match item {
        Some(item) => db.execute("REPLACE INTO {saved_items} VALUES (?, ?)", (name, item))?,
        None => db.execute("DELETE FROM {saved_items} WHERE name = ?", [name])?,
    };
    Ok(Reply::ItemSaved { name: name.to_owned(), item: item.cloned() })
}

pub fn set_closed(db: &mut Transaction, dungeon: &str, closed: bool) -> Result<Reply> {
    if !closed {
        db.execute("DELETE FROM {closed_dungeons} WHERE dungeon = ?", [dungeon])?;
    } else if !db.exists("SELECT 1 FROM {closed_dungeons} WHERE dungeon = ?", [dungeon])? {
        db.execute("INSERT INTO {closed_dungeons} VALUES (?, NULL)", [dungeon])?;
    }
    Ok(Reply::Closed { dungeon: dungeon.to_owned(), closed })
}

pub fn set_open(db: &mut Transaction, realm: &str, open: bool) -> Result<Reply> {
    let sql = if open { "REPLACE INTO {open_realms} VALUES (?)" } else { "DELETE FROM {open_realms} WHERE realm = ?" };
    db.execute(sql, [realm]).map(|_| Reply::RealmOpened { realm: realm.to_owned(), open })
}
