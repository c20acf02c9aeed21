//! Where players come in, where they leave, and where mobs appear.

use std::collections::BTreeMap;

use cinderdeep_base::space::{Pos, Region};
use cinderdeep_base::wire::Decoration;
use cinderdeep_config::Kind::{self, List, Map};
use cinderdeep_config::{Key, Names, Section, Text, Value, fold, say};

use super::LARGEST;
use crate::halls::{AIR, Blocks, MarkerName, POSITION, one_or_several, read_position};

pub const MARKERS: Key = Key::new("markers", &Kind::Section(KEYS)).means(
    "Positions from the room's lowest north-west corner, as [x, y, z] from 0 to 159.",
    "从房间西北下角算起的位置，写作 [x, y, z]，取值 0 到 159。",
);
/// The blocks of all a room's named markers together.
const MOST_NAMED: usize = 2000;

/// They begin in the order of [`Marker::ALL`].
const KEYS: &[Key] = &[
    Key::new("entry", &POSITION).means("Where players arrive.", "玩家进入的位置。"),
    Key::new("doors", &List(&POSITION, Marker::Door.most())).means("Where the doors stand.", "门的位置。"),
    Key::new("spawns", &List(&POSITION, Marker::Spawn.most())).means("Where mobs appear.", "怪物出现的位置。"),
    Key::new("boss", &POSITION).means("Where the boss appears, or the altar stands.", "首领和祭坛的位置。"),
    Key::new(
        "named",
        &Map {
            names: Names::Any,
            most: Some(MOST_NAMED),
            entry: Key::entry(&List(&POSITION, MOST_NAMED)).means("One block, or several.", "一个或多个方块。"),
        },
    )
    .means("Markers of your own, by name, for goals and scripts.", "自定义标记，键为名称，供目标和脚本使用。"),
];

/// A sign at eye height, or one that hangs, marks the ground under it.
const LONGEST_DROP: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Entry,
    Door,
    Spawn,
    /// Also the altar's place.
    Boss,
    Named(MarkerName),
}

impl Marker {
    pub const ALL: [Self; 4] = [Self::Entry, Self::Door, Self::Spawn, Self::Boss];

    pub fn name(self) -> String {
        if let Self::Named(name) = self { format!("@{name}") } else { self.spellings()[0].to_owned() }
    }

    pub fn label(self) -> Text {
        match self {
            Self::Entry => say!("marker.entry"),
            Self::Door => say!("marker.door"),
            Self::Spawn => say!("marker.spawn"),
            Self::Boss => say!("marker.boss"),
            Self::Named(_) => say!("marker.named", name = self.name()),
        }
    }

    /// A named marker begins with `@`.
    pub fn spelled(word: &str) -> Option<Self> {
        if word.starts_with('@') {
            return MarkerName::parse(word).ok().map(Self::Named);
        }
        Self::ALL.into_iter().find(|kind| kind.spellings().contains(&fold(word).as_str()))
    }

    fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::Entry => &["entry", "入口"],
            Self::Door => &["door", "门", "門"],
            Self::Spawn => &["spawn", "刷怪", "刷怪点", "刷怪點"],
            Self::Boss => &["boss", "首领", "首領"],
            Self::Named(_) => &[],
        }
    }

    const fn most(self) -> usize {
        match self {
            Self::Entry | Self::Boss => 1,
            Self::Door => 3,
            Self::Spawn => 200,
            Self::Named(_) => MOST_NAMED,
        }
    }

    /// The same for markers that share a limit.
    pub(super) fn sort(self) -> usize {
        Self::ALL.iter().position(|&kind| kind == self).unwrap_or(Self::ALL.len())
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Markers(pub Vec<(Marker, Pos)>);

impl Markers {
    pub fn of(&self, kind: Marker) -> impl Iterator<Item = Pos> {
        self.0.iter().filter(move |(other, _)| *other == kind).map(|(_, pos)| *pos)
    }

    pub(super) fn named(&self) -> BTreeMap<MarkerName, Vec<Pos>> {
        let mut named = BTreeMap::<_, Vec<_>>::new();
        for &(kind, pos) in &self.0 {
            if let Marker::Named(name) = kind {
                named.entry(name).or_default().push(pos);
            }
        }
        named
    }

    /// The smallest box around `frame` and them all.
    pub fn stretch(&self, frame: Region) -> Region {
        self.0.iter().fold(frame, |frame, &(_, pos)| frame.stretched_to(pos))
    }

    /// Refuses one more than a room may have.
    pub fn add(&mut self, kind: Marker, pos: Pos) -> Result<(), Text> {
        if self.0.iter().filter(|(other, _)| other.sort() == kind.sort()).count() >= kind.most() {
            return Err(say!(
                "problem.build.extra-marker",
                marker = kind.name(),
                at = pos.to_string(),
                limit = kind.most()
            ));
        }
        self.0.push((kind, pos));
        Ok(())
    }

    /// Replaces any other in that block. Of a kind that a room has once, it moves the old one.
    pub fn place(&mut self, kind: Marker, pos: Pos) -> Result<(), Text> {
        let mut changed = self.clone();
        changed.0.retain(|&(other, at)| at != pos && (other != kind || kind.most() > 1));
        changed.add(kind, pos).map_err(|_| say!("bench.too-many", marker = kind.label(), limit = kind.most()))?;
        *self = changed;
        Ok(())
    }

    pub(super) fn saved(named: impl Iterator<Item = (String, Pos)>) -> Self {
        let mut markers = Self::default();
        for (name, pos) in named.filter(|(_, pos)| Region::of_size(LARGEST).contains(*pos)).take(2 * MOST_NAMED) {
            // Only a file that was changed by hand has too many.
            _ = Marker::spelled(&name).map(|kind| markers.add(kind, pos));
        }
        markers
    }

    /// Takes the signs and structure blocks that are markers out of the build. Returns warnings.
    pub fn lift(&mut self, blocks: &mut Blocks) -> Vec<Text> {
        let found: Vec<_> =
            blocks.decorations.iter().filter_map(|decoration| Some((marked_by(decoration)?, decoration.at))).collect();
        blocks.decorations.retain(|decoration| marked_by(decoration).is_none() && decoration.note.is_none());
        found.iter().for_each(|&(_, at)| blocks.set(at, AIR));
        let grounded = |kind: Marker, at: Pos| {
            let ground =
                (0..=LONGEST_DROP).map(|drop| at.up(-drop)).find(|pos| !blocks.solidity(pos.up(-1)).is_passable());
            ground.filter(|_| !matches!(kind, Marker::Named(_))).unwrap_or(at)
        };
        found.into_iter().filter_map(|(kind, at)| self.place_once(kind, grounded(kind, at)).err()).take(20).collect()
    }

    fn place_once(&mut self, kind: Marker, pos: Pos) -> Result<(), Text> {
        if self.0.contains(&(kind, pos)) { Ok(()) } else { self.add(kind, pos) }
    }

    /// Each kind that room.yml names replaces the build's.
    pub(super) fn overlay(&mut self, section: Value) {
        let fields = Section::read(section, KEYS);
        let usual = Marker::ALL.into_iter().zip(KEYS).filter_map(|(kind, key)| Some((kind, fields.get(key.name)?)));
        let named = fields.by_id("named").into_iter().filter_map(|(name, value)| match MarkerName::parse(&name) {
            Ok(name) => Some((Marker::Named(name), value)),
            Err(text) => value.warn(text),
        });
        for (kind, value) in usual.chain(named) {
            let places: Vec<_> = one_or_several(value, kind.most()).into_iter().filter_map(read_position).collect();
            if !places.is_empty() {
                self.0.retain(|(other, _)| *other != kind);
            }
            if let Err(text) = places.into_iter().try_for_each(|pos| self.add(kind, pos)) {
                value.warn::<()>(text);
                return;
            }
        }
    }
}

fn marked_by(decoration: &Decoration) -> Option<Marker> {
    let lines = decoration.sign.iter().flatten().flat_map(|side| &side.lines);
    let mut bracketed =
        lines.filter_map(|line| Some(fold(&unpainted(line)).strip_prefix('[')?.strip_suffix(']')?.to_owned()));
    let note = decoration.note.as_deref().and_then(|note| Marker::spelled(note.trim_matches(['[', ']'])));
    note.or_else(|| bracketed.find_map(|word| Marker::spelled(&word)))
}

fn unpainted(line: &str) -> String {
    let mut pieces = line.split('§');
    pieces.next().unwrap_or_default().chars().chain(pieces.flat_map(|piece| piece.chars().skip(1))).collect()
}
