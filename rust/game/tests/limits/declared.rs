//! Each list, map and whole number that a key declares, so that a new key is tried as soon as it exists.

use std::collections::HashSet;

use cinderdeep_config::{Key, Kind, Names};
use cinderdeep_files::DECLARED;
use serde_json::{Map, Value, json};

use crate::cap::Turn;
use crate::support::{CELL, Files};

/// The keys of room.yml that give a room its blocks, or that go only with a generated hall.
const BLOCK_KEYS: [&str; 7] = ["theme", "size", "shape", "ceiling", "ground", "cover", "blueprint"];

/// A key, or the items of a list.
struct Spot<'a> {
    name: String,
    kind: &'static Kind,
    /// The least files that have a value here.
    files_with: &'a dyn Fn(Value) -> Files,
}

impl Spot<'_> {
    fn walk(&self, walked: &mut HashSet<Vec<&'static str>>, visit: &mut dyn FnMut(&Spot)) {
        visit(self);
        let mut inner = |walked: &mut _, name: &str, kind, wrap: &dyn Fn(Value) -> Value| {
            let files_with = |value| (self.files_with)(wrap(value));
            Spot { name: format!("{}.{name}", self.name), kind, files_with: &files_with }.walk(walked, visit);
        };
        match self.kind {
            Kind::List(item, _) | Kind::Several(item, _) => inner(walked, "1", item, &|value| json!([value])),
            Kind::Map { names, entry, .. } => inner(walked, "*", entry.kind, &|value| json!({ name(names): value })),
            // Each floor has the same rules, and each trigger the same filters.
            kind if walked.insert(kind.keys().iter().map(|key| key.name).collect()) => {
                for key in kind.keys() {
                    inner(walked, key.name, key.kind, &|value| with(kind.keys(), key.name, value).into());
                }
            }
            _ => {}
        }
    }
}

fn name(names: &Names) -> &'static str {
    match names {
        Names::Matching(_, [example, ..]) => example,
        Names::Mobs => "zombie",
        Names::Effects => "speed",
        _ => "x",
    }
}

fn required(keys: &[Key]) -> Map<String, Value> {
    let value = |key: &Key| key.examples.first().map_or_else(|| sample(key.kind, 1), |example| json!(example));
    keys.iter().filter(|key| key.is_required).map(|key| (key.name.to_owned(), value(key))).collect()
}

fn with(keys: &[Key], key: &str, value: Value) -> Map<String, Value> {
    let mut section = required(keys);
    section.insert(key.to_owned(), value);
    section
}

fn sample(kind: &Kind, number: usize) -> Value {
    match kind {
        Kind::Text | Kind::Name(_) => json!(format!("x{number}")),
        Kind::Choice(words) | Kind::Line(words) => json!(words()[0]),
        Kind::Item => json!("stick"),
        Kind::Mob | Kind::NamedMob | Kind::VanillaMob => json!("zombie"),
        Kind::Position(_) | Kind::Location(_) => json!("1 1 1"),
        Kind::Comparison => json!("%a_b% > 1"),
        Kind::Condition => json!("{floor} > 1"),
        Kind::List(item, _) | Kind::TextOrSection(item, _) => sample(item, number),
        Kind::Section(keys) | Kind::Overrides(keys) | Kind::ByDoor(keys) => required(keys).into(),
        _ => json!(1),
    }
}

fn files(kind: &str, keys: Map<String, Value>) -> Files {
    let has_blocks = kind != "room" || BLOCK_KEYS.iter().any(|key| keys.contains_key(*key));
    let lines: String = keys.iter().map(|(key, value)| format!("{key}: {value}\n")).collect();
    let path = match kind {
        "config" | "world-scaling" | "blades" | "seasons" => format!("{kind}.yml"),
        "gate" => "gates/gate.yml".to_owned(),
        "room" => "dungeons/d/rooms/pit/room.yml".to_owned(),
        _ => format!("dungeons/d/{kind}.yml"),
    };
    let rooms = ["start", "boss", "combat"].iter();
    let files = rooms.fold(Files::new(), |files, kind| files.room(kind, &format!("type: {kind}\n{CELL}")));
    files.file(&path, &(lines + if has_blocks { "" } else { CELL }))
}

/// `cases` gives the values to try at a spot, each with a refusal and whether that must be in the log.
fn everywhere(at_least: usize, cases: fn(&Kind) -> Vec<(Value, String, bool)>) {
    let (turn, mut walked, mut faults, mut tried) = (Turn::take(), HashSet::new(), Vec::new(), 0);
    let mut visit = |spot: &Spot| {
        let cases = cases(spot.kind);
        tried += usize::from(!cases.is_empty());
        for (value, refusal, is_refused) in cases {
            let log = turn.log_of(48, &spot.name, &(spot.files_with)(value));
            if log.contains(&refusal) != is_refused {
                faults.push(format!("{}: \"{refusal}\" should be said: {is_refused}\n{log:.300}", spot.name));
            }
        }
    };
    for &(file, keys) in DECLARED {
        for key in keys {
            let files_with = |value| files(file, with(keys, key.name, value));
            let spot = Spot { name: format!("{file}.yml {}", key.name), kind: key.kind, files_with: &files_with };
            spot.walk(&mut walked, &mut visit);
        }
    }
    assert!(faults.is_empty() && tried >= at_least, "of {tried}:\n{}", faults.join("\n"));
}

#[test]
fn each_list_and_map_is_cut_at_its_limit() {
    everywhere(150, |kind| {
        let filled = |count| -> Value {
            match kind {
                Kind::Map { entry, .. } => (1..=count).map(|at| (format!("x{at}"), sample(entry.kind, at))).collect(),
                Kind::List(item, _) | Kind::Several(item, _) => (1..=count).map(|at| sample(item, at)).collect(),
                _ => unreachable!("nothing else has a limit"),
            }
        };
        // Three coordinates are one value.
        let is_a_point = matches!(kind, Kind::Several(Kind::Number(_), _));
        let most = Some(kind.limit()).filter(|&most| most < usize::MAX && !is_a_point);
        let case = |most, count| (filled(count), format!("the limit is {most} entries"), count > most);
        most.map(|most| [most, most + 1, 8000].map(|count| case(most, count)).into()).unwrap_or_default()
    });
}

#[test]
fn each_whole_number_is_refused_past_its_limit() {
    everywhere(90, |kind| {
        let most = match kind {
            Kind::Whole(range) | Kind::Duration(_, range) | Kind::Range(range) => u64::from(*range.end()),
            Kind::Signed(range) => range.end().unsigned_abs().into(),
            _ => return Vec::new(),
        };
        [most, most + 1, u64::MAX].map(|number| (json!(number), format!("to {most}"), number > most)).into()
    });
}
