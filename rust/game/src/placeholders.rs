//! The values of our placeholders. They are pushed as they change, so a reader on any thread never waits for the game.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use cinderdeep_base::board::{Board, Ranking};
use cinderdeep_base::players::Profile;
use cinderdeep_base::progress::{Feat, Progress, Record};
use cinderdeep_base::time::{Ticks, minutes_and_seconds, seconds};
use cinderdeep_base::wire::Effect;
use cinderdeep_config::Text;
use cinderdeep_openworld::OpenWorld;
use cinderdeep_records::{Operation, Score};
use cinderdeep_run::context::Context;

use crate::content::Content;
use crate::runs::Runs;

const PLACES: usize = 10;
/// Of the time board, as a dungeon may have many ascensions.
const PLACES_AT_AN_ASCENSION: usize = 3;
/// For the turn of the day, and what other servers write.
const RANK_ALL_EVERY: Ticks = seconds(60);
/// Whose rankings are asked for. The answers of many dungeons would otherwise all come in one tick.
const MODES_A_TICK: usize = 4;

/// What they read for someone who is in no run, or offline.
const DEFAULTS: [(&str, &str); 33] = [
    ("in_run", "false"),
    ("dungeon", ""),
    ("dungeon_name", ""),
    ("mode", ""),
    ("ascension", "0"),
    ("mutator", ""),
    ("floor", "0"),
    ("floor_name", ""),
    ("room", "0"),
    ("room_name", ""),
    ("mobs", "0"),
    ("players", "0"),
    ("class", ""),
    ("gold", "0"),
    ("carried", "0"),
    ("crystals", "0"),
    ("runs", "0"),
    ("victories", "0"),
    ("deepest", "0"),
    ("kills", "0"),
    ("grade", ""),
    ("achievements", "0"),
    ("season", "1"),
    ("season_days_left", ""),
    ("level_here", "0"),
    ("mob_level", "0"),
    ("mob_name", ""),
    ("mob_elite", "false"),
    ("mob_health", "0"),
    ("mob_max_health", "0"),
    ("blade_power", "0"),
    ("blade_rank", "0"),
    ("version", env!("CARGO_PKG_VERSION")),
];

/// A dungeon's id, and a mode's.
type ModeKey = (String, String);

/// The values that are the whole server's.
pub(crate) struct Placeholders {
    values: BTreeMap<String, String>,
    /// The keys that have been set or removed since the shim was last told.
    changed: BTreeSet<String>,
    /// Of all playable dungeons.
    modes: BTreeSet<ModeKey>,
    /// Those whose rankings are yet to be asked for.
    waiting: VecDeque<ModeKey>,
    is_all_due: bool,
    /// Until PlaceholderAPI has them, only the rankings on gates are worth a query.
    is_offered: bool,
}

impl Default for Placeholders {
    fn default() -> Self {
        Self {
            values: DEFAULTS.map(|(key, value)| (key.into(), value.into())).into(),
            changed: DEFAULTS.map(|(key, _)| key.into()).into(),
            modes: BTreeSet::new(),
            waiting: VecDeque::new(),
            is_all_due: false,
            is_offered: false,
        }
    }
}

impl Placeholders {
    pub fn offer(&mut self, content: &Content) {
        self.is_offered = true;
        self.rank_all(content);
    }

    pub fn are_offered(&self) -> bool {
        self.is_offered
    }

    pub fn set(&mut self, key: &str, value: String) {
        let key = key.to_lowercase();
        if self.values.get(&key) != Some(&value) {
            self.changed.insert(key.clone());
            self.values.insert(key, value);
        }
    }

    /// Of a dungeon or mode that a reload has removed.
    fn forget_rankings(&mut self, (dungeon, mode): &ModeKey) {
        let prefix = ranking_prefix(dungeon, mode);
        // Ids may hold a `_`, so one mode's keys can begin like another's.
        let mut others: Vec<_> = self.modes.iter().map(|(dungeon, mode)| ranking_prefix(dungeon, mode)).collect();
        others.retain(|other| other.starts_with(&prefix) || prefix.starts_with(other));
        let is_gone = |key: &String, _: &mut String| !others.iter().any(|other| key.starts_with(other));
        let with_prefix = prefix.clone()..format!("{prefix}{}", char::MAX);
        self.changed.extend(self.values.extract_if(with_prefix, is_gone).map(|(key, _)| key));
    }

    pub fn rank(&mut self, Ranking { dungeon, mode, ascension, board, .. }: &Ranking, scores: &[Score]) {
        // A reload may have removed it since it was asked for.
        if !self.modes.contains(&(dungeon.clone(), mode.clone())) {
            return;
        }
        let (places, level) = match ascension {
            0 => (PLACES, String::new()),
            _ => (PLACES_AT_AN_ASCENSION, format!("a{ascension}_")),
        };
        for place in 1..=places {
            let prefix = format!("{}{level}{}_{place}", ranking_prefix(dungeon, mode), board.name());
            let score = scores.get(place - 1);
            let figures =
                score.map(|score| [score.name.clone(), score.floors.to_string(), minutes_and_seconds(score.time)]);
            for (name, value) in ["name", "floors", "time"].into_iter().zip(figures.unwrap_or_default()) {
                self.set(&format!("{prefix}_{name}"), value);
            }
        }
    }

    pub fn tick(&mut self, is_on_a_gate: impl Fn(&ModeKey) -> bool, content: &Content, context: &mut Context) {
        self.is_all_due |= context.now.is_multiple_of(RANK_ALL_EVERY) && self.waiting.is_empty();
        if context.now % seconds(1) == 1 {
            self.line_up(std::mem::take(&mut context.unranked), is_on_a_gate);
        }
        for _ in 0..MODES_A_TICK {
            let Some(mode) = self.waiting.pop_front() else { break };
            self.ask_for_rankings(mode, content, context);
        }
        if self.is_offered && !self.changed.is_empty() {
            context.outbox.send(self.take_changes());
        }
    }

    /// The `unranked` go first, as they are known to have changed.
    fn line_up(&mut self, unranked: BTreeSet<ModeKey>, is_on_a_gate: impl Fn(&ModeKey) -> bool) {
        let is_wanted = |mode: &ModeKey| self.is_offered || is_on_a_gate(mode);
        if std::mem::take(&mut self.is_all_due) {
            self.waiting = self.modes.iter().filter(|mode| is_wanted(mode)).cloned().collect();
        }
        self.waiting.retain(|mode| !unranked.contains(mode));
        unranked.into_iter().rev().filter(is_wanted).for_each(|mode| self.waiting.push_front(mode));
    }

    fn ask_for_rankings(&self, (dungeon, mode): ModeKey, content: &Content, context: &mut Context) {
        let Some(known) = content.dungeon(&dungeon) else { return };
        let Some(mode) = known.mode(&mode) else { return };
        let has_it = |board: &Board| *board != Board::Weekly || !known.mutators.is_empty();
        let of_ascensions = (1..=known.ascensions_of(mode).len() as u32).map(|ascension| (ascension, Board::Time));
        let boards = Board::ALL.into_iter().filter(has_it).map(|board| (0, board)).chain(of_ascensions);
        for (ascension, board) in boards.filter(|&(_, board)| self.is_offered || board == Board::Depth) {
            let ranking =
                Ranking { dungeon: dungeon.clone(), mode: mode.id.clone(), gear: mode.gear, ascension, board };
            context.record(Operation::Top { ranking, season: None });
        }
    }

    fn take_changes(&mut self) -> Effect {
        let (mut values, mut removed) = (BTreeMap::new(), Vec::new());
        for key in std::mem::take(&mut self.changed) {
            match self.values.get(&key) {
                Some(value) => drop(values.insert(key, value.clone())),
                None => removed.push(key),
            }
        }
        Effect::PublishChanges { values, removed }
    }

    pub fn rank_all(&mut self, content: &Content) {
        self.is_all_due = true;
        let modes = content
            .playable()
            .flat_map(|dungeon| dungeon.modes.iter().map(|mode| (dungeon.id.clone(), mode.id.clone())));
        let before = std::mem::replace(&mut self.modes, modes.collect());
        (&before - &self.modes).iter().for_each(|mode| self.forget_rankings(mode));
        // What each reads for a player who has none of it.
        let of_dungeons = content.playable().flat_map(|dungeon| {
            let modes = dungeon.modes.iter().filter(|mode| !dungeon.ascensions_of(mode).is_empty());
            let achievements = dungeon.achievements.iter().map(|it| (achievement_key(&dungeon.id, &it.id), "false"));
            modes.map(|mode| (ascension_key(&dungeon.id, &mode.id), "0")).chain(achievements)
        });
        for (key, none) in of_dungeons.chain(content.wares().map(|(ware, _)| (ware_key(&ware.key), "0"))) {
            self.set(&key, none.to_owned());
        }
    }
}

fn ranking_prefix(dungeon: &str, mode: &str) -> String {
    format!("top_{dungeon}_{mode}_").to_lowercase()
}

fn ascension_key(dungeon: &str, mode: &str) -> String {
    format!("ascension_{dungeon}_{mode}").to_lowercase()
}

fn achievement_key(dungeon: &str, id: &str) -> String {
    format!("achievement_{dungeon}_{id}").to_lowercase()
}

fn ware_key(key: &str) -> String {
    format!("ware_{}", key.replace('/', "_")).to_lowercase()
}

fn progress_of(progress: &Progress, content: &Content) -> BTreeMap<String, String> {
    let mut values: BTreeMap<_, _> =
        progress.purchases.iter().map(|(ware, times)| (ware_key(ware), times.to_string())).collect();
    let mut achievements = 0;
    for (dungeon, feat) in &progress.firsts {
        if let Some(Feat::Achievement(id)) = Feat::parse(feat) {
            values.insert(achievement_key(dungeon, &id), "true".to_owned());
            achievements += 1;
        }
    }
    for Record { dungeon, mode, .. } in &progress.records {
        let last = content.dungeon(dungeon).map_or(0, |dungeon| dungeon.ascensions.len() as u32);
        let open = progress.open_ascension(dungeon, mode).min(last);
        values.extend((open > 0).then(|| (ascension_key(dungeon, mode), open.to_string())));
    }
    values.extend((achievements > 0).then(|| ("achievements".to_owned(), achievements.to_string())));
    values.extend(progress.last_grade.map(|grade| ("grade".to_owned(), grade.letter().to_owned())));
    values
}

pub(crate) fn publish_players(runs: &mut Runs, world: &OpenWorld, content: &Content, context: &mut Context) {
    for player in std::mem::take(&mut context.changed) {
        let is_online = context.players.contains_key(&player);
        let run = runs.ask_run_of(player, context, |run| is_online.then(|| (run.facts(), run.figures_of(player))));
        let (run, figures) = run.flatten().unzip();
        let figures = figures.into_iter().flatten().chain(statistics_of(context.players.get(&player)));
        let figures = figures.chain(world.placeholders_of(player));
        let mut values = context.progress_of(player).map(|progress| progress_of(progress, content)).unwrap_or_default();
        values.extend(figures.map(|(key, text)| (key.to_owned(), context.outbox.paint_for(player, &text))));
        context.outbox.send(Effect::Publish { player, run, values });
    }
}

fn statistics_of(profile: Option<&Profile>) -> impl Iterator<Item = (&'static str, Text)> {
    let blade = profile.and_then(|profile| profile.blade.as_ref());
    let of_blade =
        blade.into_iter().flat_map(|blade| [("blade_power", blade.power.into()), ("blade_rank", blade.place.into())]);
    let of_runs = profile.and_then(|profile| profile.stats.as_ref()).into_iter().flat_map(|stats| {
        [
            ("crystals", stats.crystals.into()),
            ("runs", stats.runs.into()),
            ("victories", stats.victories.into()),
            ("deepest", stats.deepest.into()),
            ("kills", stats.kills.into()),
        ]
    });
    of_runs.chain(of_blade)
}
