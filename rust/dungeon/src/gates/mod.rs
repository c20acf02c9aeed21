//! gates/<id>.yml: a way into a dungeon, in one of the owner's own worlds.

mod keys;

use std::collections::BTreeMap;

use cinderdeep_base::folder::FolderReader;
use cinderdeep_base::locations::{read_point, required};
use cinderdeep_base::space::{Pos, Region};
use cinderdeep_base::wire::Location;
use cinderdeep_config::{Diagnostic, Document, Guard, Section, Value, fold, say};

pub use keys::KEYS;

use crate::dungeon::{Checked, check_id};

pub const FOLDER: &str = "gates";
pub const MOST_GATES: usize = 200;
/// In blocks.
pub const LONGEST_SIDE: i32 = 33;

/// By id. `None` for one that an error has closed.
pub type Gates = BTreeMap<String, Option<Gate>>;

#[derive(Clone, Debug)]
pub struct Gate {
    pub dungeon: String,
    /// `None`: the dungeon's first.
    pub mode: Option<String>,
    pub kind: GateKind,
    pub world: String,
    pub region: Region,
    pub countdown_seconds: u32,
    has_label: bool,
    label_at: Option<[f64; 3]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GateKind {
    Area,
    Block,
}

impl GateKind {
    pub const WORDS: [(&str, Self); 2] = [("area", Self::Area), ("block", Self::Block)];

    pub fn name(self) -> &'static str {
        Self::WORDS[self as usize].0
    }
}

pub fn path_of(id: &str) -> String {
    format!("{FOLDER}/{id}.yml")
}

pub fn is_too_large(region: Region) -> bool {
    let size = region.size();
    size.x.max(size.y).max(size.z) > LONGEST_SIDE
}

pub fn read_gates(
    folder: &FolderReader,
    dungeons: &BTreeMap<String, Checked>,
    problems: &mut Vec<Diagnostic>,
) -> Gates {
    let names: Vec<_> = folder.file_names().filter(|name| name.ends_with(".yml")).collect();
    folder.name_unread(&names, problems);
    let mut gates = Gates::new();
    for (name, id) in names.into_iter().filter_map(|name| Some((name, name.strip_suffix(".yml")?))) {
        if check_id(id).is_err() {
            problems.push(Diagnostic::warning(folder.place(name), say!("problem.gate.id")));
        } else if gates.len() >= MOST_GATES {
            problems.push(Diagnostic::warning(folder.place(name), say!("problem.gate.too-many", limit = MOST_GATES)));
        } else {
            let gate = folder.read(name, problems, |file| Gate::read(file, dungeons, &gates));
            gates.insert(id.to_owned(), gate);
        }
    }
    gates
}

impl Gate {
    /// With every other key left out.
    pub fn new(dungeon: String, mode: Option<String>, kind: GateKind, world: String, region: Region) -> Self {
        let usual = Section::empty(KEYS);
        let (countdown_seconds, has_label) = (usual.seconds("countdown-seconds"), usual.value("label"));
        Self { dungeon, mode, kind, world, region, countdown_seconds, has_label, label_at: None }
    }

    fn read(file: &Document, dungeons: &BTreeMap<String, Checked>, earlier: &Gates) -> Option<Self> {
        let guard = Guard::new(say!("problem.guard.gate"));
        let top = file.guarded_by(&guard);
        let fields = Section::read(top, KEYS);
        if file.is_unusable() {
            return None;
        }
        let block = |value| read_point(value).map(|point| point.map(|side| side.floor() as i32));
        let corner = |value| block(value).map(|[x, y, z]| Pos::new(x, y, z));
        let dungeon = required(top, &fields, "dungeon").and_then(|value| read_dungeon(value, dungeons));
        let mode = fields.written_by("mode", |value| read_mode(value, dungeon.map(|id| &dungeons[id])));
        let world = required(top, &fields, "world").and_then(Value::word);
        let (from, to) = (required(top, &fields, "from").and_then(corner), fields.written_by("to", corner));
        let (kind, countdown_seconds) = (fields.choice("type", &GateKind::WORDS), fields.seconds("countdown-seconds"));
        let (has_label, label_at) = (fields.value("label"), fields.written_by("label-at", read_point));

        let region = Region::between(from?, to.or(from)?);
        if is_too_large(region) {
            return fields.get("to")?.warn(say!("problem.gate.too-large", limit = LONGEST_SIDE));
        }
        let (dungeon, world) = (dungeon?.to_owned(), world?.to_owned());
        let gate = Self { dungeon, mode, kind, world, region, countdown_seconds, has_label, label_at };
        match gate.rival(earlier) {
            Some(other) => fields.get("from")?.warn(say!("problem.gate.overlap", id = other)),
            None => guard.pass(gate),
        }
    }

    /// The id of a gate that the same step or click would set off.
    pub fn rival<'a>(&self, gates: &'a Gates) -> Option<&'a str> {
        let is_rival = |other: &Self| {
            other.kind == self.kind
                && other.world.eq_ignore_ascii_case(&self.world)
                && other.region.overlaps(self.region)
        };
        gates.iter().find(|(_, other)| other.as_ref().is_some_and(is_rival)).map(|(id, _)| id.as_str())
    }

    /// Where its label floats: over the heads of those in an area, or over a block.
    pub fn label(&self) -> Option<Location> {
        let Region { min, max } = self.region;
        let middle = |low: i32, high: i32| f64::from(low + high + 1) / 2.0;
        let y = match self.kind {
            GateKind::Area => f64::from(min.y) + 2.25,
            GateKind::Block => f64::from(max.y) + 1.25,
        };
        let above =
            Location { world: self.world.clone(), x: middle(min.x, max.x), y, z: middle(min.z, max.z), yaw: 0.0 };
        self.has_label.then(|| self.label_at.map_or(above, |point| Location::at(&self.world, point)))
    }

    /// The file of a [new](Self::new) one.
    pub fn to_yaml(&self) -> String {
        let quoted = |word: &str| format!("'{}'", word.replace('\'', "''"));
        let mode = self.mode.as_deref().map(|mode| format!("mode: {}\n", quoted(mode))).unwrap_or_default();
        format!(
            "# yaml-language-server: $schema=../schemas/gate.schema.json\n\
             dungeon: {}\n{mode}type: {}\nworld: {}\nfrom: [{}]\nto: [{}]\ncountdown-seconds: {}\nlabel: {}\n",
            quoted(&self.dungeon),
            self.kind.name(),
            quoted(&self.world),
            self.region.min,
            self.region.max,
            self.countdown_seconds,
            self.has_label,
        )
    }
}

fn read_dungeon<'a>(value: Value, dungeons: &'a BTreeMap<String, Checked>) -> Option<&'a str> {
    let (word, ids) = (value.word()?, dungeons.keys().map(String::as_str));
    let found = ids.clone().find(|id| *id == word).or_else(|| ids.clone().find(|id| fold(id) == fold(word)));
    found.or_else(|| value.warn_unknown(word, say!("problem.gate.dungeon", id = word), ids))
}

/// The modes of a dungeon that can't start are unknown, and it has an error of its own.
fn read_mode(value: Value, checked: Option<&Checked>) -> Option<String> {
    let word = value.word()?;
    match checked.and_then(|checked| checked.dungeon.as_ref()) {
        Some(dungeon) if dungeon.mode(word).is_none() => {
            let text = say!("problem.gate.mode", id = dungeon.id.as_str(), mode = word);
            value.warn_unknown(word, text, dungeon.modes.iter().map(|mode| mode.id.as_str()))
        }
        _ => Some(word.to_owned()),
    }
}
