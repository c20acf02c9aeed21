//! Every ending of each blade owner's name, so that an index can find a part of a name.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_config::fold;

use crate::Result;
use crate::sql::Transaction;

/// Twice the length of Minecraft's longest name.
pub const TAILS_A_NAME: usize = 32;

pub fn rename(db: &mut Transaction, player: PlayerId, old: &str, new: &str) -> Result<()> {
    for realm in db.column::<String>("SELECT realm FROM {blades} WHERE player = ?", [player])? {
        for tail in tails(old) {
            db.execute("DELETE FROM {name_tails} WHERE realm = ? AND tail = ? AND player = ?", (&realm, tail, player))?;
        }
        add(db, &realm, player, new)?;
    }
    Ok(())
}

pub fn add(db: &mut Transaction, realm: &str, player: PlayerId, name: &str) -> Result<()> {
    let sql = "REPLACE INTO {name_tails} VALUES (?, ?, ?)";
    tails(name).into_iter().try_for_each(|tail| db.execute(sql, (realm, tail, player)).map(drop))
}

fn tails(name: &str) -> Vec<String> {
    let letters: Vec<_> = fold(name).chars().take(TAILS_A_NAME).collect();
    (0..letters.len()).map(|start| letters[start..].iter().collect()).collect()
}
