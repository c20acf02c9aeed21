//! What each player's ended entries add up to, so that no statistic reads their history, or needs it kept.

use std::collections::BTreeMap;

use cinderdeep_base::grade::Grade;
use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::time::{Seconds, Ticks};
use cinderdeep_records::RunKind;
use serde::Deserialize;

use crate::Result;
use crate::sql::{Flag, Transaction};

const ENDED: &str =
    "SELECT dungeon, mode, ascension, run, kind, struck, counted, started_at, outcome, floors, kills, ticks, score
                     FROM {entries} JOIN {runs} ON id = run WHERE player = ? AND outcome IS NOT NULL";
const COLUMNS: &str =
    "dungeon, mode, ascension, runs, wins, kills, floors, deepest, fastest, grade, graded_run, last_grade,
                       entered_run, entered_at";

/// Of one ascension of one mode. Practice and struck runs count only toward the last entry.
#[derive(Default, Deserialize)]
pub struct Total {
    pub dungeon: String,
    pub mode: String,
    pub ascension: u32,
    pub runs: u32,
    pub wins: u32,
    pub kills: u32,
    pub floors: u32,
    /// These three leave the weekly runs out.
    pub deepest: Option<u32>,
    pub fastest: Option<Ticks>,
    pub grade: Option<Grade>,
    pub graded_run: Option<RunId>,
    pub last_grade: Option<Grade>,
    /// The last that counts toward the cooldown.
    pub entered_run: Option<RunId>,
    pub entered_at: Option<Seconds>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Whole,
    /// Of the entries that are gone. Only a recount needs it.
    Pruned,
}

#[derive(Deserialize)]
struct Entry {
    dungeon: String,
    mode: String,
    ascension: u32,
    run: RunId,
    kind: RunKind,
    is_struck: Flag,
    is_counted: Flag,
    started_at: Seconds,
    outcome: Outcome,
    floors: u32,
    kills: u32,
    time: Ticks,
    grade: Option<Grade>,
}

pub fn of(db: &mut Transaction, player: PlayerId, part: Part) -> Result<Vec<Total>> {
    let sql = format!("SELECT {COLUMNS} FROM {{totals}} WHERE player = ? AND is_pruned = ?");
    db.all(&sql, (player, part == Part::Pruned))
}

/// Once for each entry and part.
pub fn add(db: &mut Transaction, run: RunId, player: PlayerId, part: Part) -> Result<()> {
    let Some(entry) = db.one::<Entry>(&format!("{ENDED} AND run = ?"), (player, run))? else { return Ok(()) };
    let sql = format!(
        "SELECT {COLUMNS} FROM {{totals}} WHERE player = ? AND is_pruned = ? AND dungeon = ? AND mode = ? AND ascension = ?"
    );
    let key = (player, part == Part::Pruned, &entry.dungeon, &entry.mode, entry.ascension);
    let mut total: Total = db.one(&sql, key)?.unwrap_or_default();
    total.add(entry);
    total.store(db, player, part)
}

/// After a change to an entry that was added already. A best can't be subtracted, so it reads the player's history.
pub fn recount(db: &mut Transaction, player: PlayerId) -> Result<()> {
    let keyed = |total: Total| ((total.dungeon.clone(), total.mode.clone(), total.ascension), total);
    let mut totals: BTreeMap<_, _> = of(db, player, Part::Pruned)?.into_iter().map(keyed).collect();
    for entry in db.all::<Entry>(ENDED, [player])? {
        totals.entry((entry.dungeon.clone(), entry.mode.clone(), entry.ascension)).or_default().add(entry);
    }
    totals.values().try_for_each(|total| total.store(db, player, Part::Whole))
}

impl Total {
    fn add(&mut self, entry: Entry) {
        (self.dungeon, self.mode, self.ascension) = (entry.dungeon, entry.mode, entry.ascension);
        // The last by its number, as the clock may have been set back.
        if entry.is_counted.0 && Some(entry.run) > self.entered_run {
            (self.entered_run, self.entered_at) = (Some(entry.run), Some(entry.started_at));
        }
        if entry.is_struck.0 || entry.kind == RunKind::Practice {
            return;
        }
        let is_won = entry.outcome == Outcome::Victory;
        self.runs += 1;
        self.wins += u32::from(is_won);
        self.kills = self.kills.saturating_add(entry.kills);
        self.floors = self.floors.max(entry.floors);
        if entry.grade.is_some() && Some(entry.run) > self.graded_run {
            (self.graded_run, self.last_grade) = (Some(entry.run), entry.grade);
        }
        if entry.kind != RunKind::Weekly {
            self.deepest = self.deepest.max(Some(entry.floors));
            self.fastest = self.fastest.into_iter().chain(is_won.then_some(entry.time)).min();
            self.grade = self.grade.max(entry.grade);
        }
    }

    fn store(&self, db: &mut Transaction, player: PlayerId, part: Part) -> Result<()> {
        let sql = format!("REPLACE INTO {{totals}} (player, is_pruned, {COLUMNS}) VALUES ({})", ["?"; 16].join(", "));
        let Self { dungeon, mode, ascension, runs, wins, kills, floors, deepest, fastest, grade, .. } = self;
        let Self { graded_run, last_grade, entered_run, entered_at, .. } = self;
        let is_pruned = part == Part::Pruned;
        #[rustfmt::skip]
        let values = (
            player, is_pruned, dungeon, mode, ascension, runs, wins, kills, floors, deepest, fastest, grade, graded_run,
            last_grade, entered_run, entered_at,
        );
        db.execute(&sql, values).map(drop)
    }
}
