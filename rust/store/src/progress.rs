//! What a player has behind them in each dungeon.

use std::collections::BTreeMap;

use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_base::progress::{Progress, Record};
use cinderdeep_base::time::Seconds;

use crate::sql::Transaction;
use crate::totals::{self, Part, Total};
use crate::{Result, shop};

pub fn of(db: &mut Transaction, player: PlayerId) -> Result<Progress> {
    let totals = totals::of(db, player, Part::Whole)?;
    Ok(Progress {
        entries: last_entries(db, player, &totals)?,
        last_grade: totals.iter().max_by_key(|total| total.graded_run).and_then(|total| total.last_grade),
        records: totals.into_iter().filter(|total| total.runs > 0).map(record).collect(),
        purchases: shop::purchases_of(db, player)?,
        firsts: db.all("SELECT dungeon, feat FROM {firsts} WHERE player = ?", [player])?,
    })
}

fn record(Total { dungeon, mode, ascension, runs, wins, kills, deepest, fastest, grade, .. }: Total) -> Record {
    Record { dungeon, mode, ascension, runs, wins, kills, deepest, fastest, grade }
}

fn last_entries(db: &mut Transaction, player: PlayerId, totals: &[Total]) -> Result<Vec<(String, String, Seconds)>> {
    let sql = "SELECT run, dungeon, mode, started_at FROM {entries} JOIN {runs} ON id = run
               WHERE player = ? AND outcome IS NULL AND counted";
    let mut entries: Vec<(RunId, String, String, Seconds)> = db.all(sql, [player])?;
    let last = |total: &Total| Some((total.entered_run?, total.dungeon.clone(), total.mode.clone(), total.entered_at?));
    entries.extend(totals.iter().filter_map(last));
    entries.sort();
    let latest: BTreeMap<_, _> = entries.into_iter().map(|(_, dungeon, mode, time)| ((dungeon, mode), time)).collect();
    Ok(latest.into_iter().map(|((dungeon, mode), time)| (dungeon, mode, time)).collect())
}
