//! What a player has behind them in each dungeon.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::progress::Progress;

use crate::Result;
use crate::sql::Transaction;

pub fn of(db: &mut Transaction, player: PlayerId) -> Result<Progress> {
    // Those that the statistics count.
    let wins = "SELECT DISTINCT dungeon, mode FROM {entries} JOIN {runs} ON id = run
                WHERE player = ? AND outcome = 'victory' AND kind != 'practice' AND NOT struck";
    // The last by its number, as the clock may have been set back.
    let entries = "SELECT dungeon, mode, started_at FROM (
                       SELECT max(run) AS latest FROM {entries} JOIN {runs} ON id = run
                       WHERE player = ? AND counted GROUP BY dungeon, mode
                   ) AS entered JOIN {runs} ON id = latest";
    Ok(Progress {
        wins: db.all(wins, [player])?,
        entries: db.all(entries, [player])?,
        firsts: db.all("SELECT dungeon, feat FROM {firsts} WHERE player = ?", [player])?,
    })
}
