//! What a player has behind them in each dungeon.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::progress::Progress;

use crate::sql::Transaction;
use crate::{Result, shop};

pub fn of(db: &mut Transaction, player: PlayerId) -> Result<Progress> {
    // Those that the statistics count.
    let records = "SELECT dungeon, mode, ascension, count(*), sum(outcome = 'victory'), sum(kills),
            max(CASE WHEN kind != 'weekly' THEN floors END),
            min(CASE WHEN kind != 'weekly' AND outcome = 'victory' THEN ticks END),
            max(CASE WHEN kind != 'weekly' THEN score END)
        FROM {entries} JOIN {runs} ON id = run
        WHERE player = ? AND outcome IS NOT NULL AND kind != 'practice' AND NOT struck GROUP BY dungeon, mode, ascension";
    let last_score = "SELECT score FROM {entries} JOIN {runs} ON id = run
        WHERE player = ? AND score IS NOT NULL AND kind != 'practice' AND NOT struck ORDER BY run DESC LIMIT 1";
    // The last by its number, as the clock may have been set back.
    let entries = "SELECT dungeon, mode, started_at FROM (
                       SELECT max(run) AS latest FROM {entries} JOIN {runs} ON id = run
                       WHERE player = ? AND counted GROUP BY dungeon, mode
                   ) AS entered JOIN {runs} ON id = latest";
    Ok(Progress {
        records: db.all(records, [player])?,
        purchases: shop::purchases_of(db, player)?,
        last_grade: db.value(last_score, [player])?,
        entries: db.all(entries, [player])?,
        firsts: db.all("SELECT dungeon, feat FROM {firsts} WHERE player = ?", [player])?,
    })
}
