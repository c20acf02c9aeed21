//! The declaration of a key. Its reader, its JSON Schema and its row of the reference all come from it.

use std::ops::RangeInclusive;

use crate::{Document, Formula, Interval, Spread, Value};

#[derive(Clone, Copy)]
pub struct Key {
    pub name: &'static str,
    pub kind: &'static Kind,
    /// As an owner would write it. The key's own reader reads it.
    pub default: Option<&'static str>,
    pub meaning: Meaning,
    pub safety: Safety,
    /// For an editor to offer.
    pub examples: &'static [&'static str],
    pub is_required: bool,
}

#[derive(Clone, Copy)]
pub struct Meaning {
    pub english: &'static str,
    pub chinese: &'static str,
}

/// What follows when a key's value can't be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Safety {
    /// A warning. The default serves.
    Safe,
    /// The [`Guard`](crate::Guard) that watches over its map is shut.
    Guard,
    /// For a map that stands under several keys: as for the key above.
    Inherited,
}

/// What a key holds.
pub enum Kind {
    Flag,
    Whole(RangeInclusive<u32>),
    Signed(RangeInclusive<i32>),
    Number(RangeInclusive<f64>),
    Share,
    /// From 0 up to this.
    Money(f64),
    /// A count of these units, or a time such as `1h30m`.
    Duration(Unit, RangeInclusive<u32>),
    /// An [`Interval`] within these bounds.
    Range(RangeInclusive<u32>),
    /// As `Range`, or one with no end, such as `10+`.
    OpenRange(RangeInclusive<u32>),
    /// A [`Spread`] within these bounds.
    SignedRange(Spread),
    /// Over these variables.
    Formula(&'static [&'static str]),
    Text,
    /// Text that fits this pattern. Only editors use the pattern: the reader has its own check, and says what is wrong.
    Name(&'static str),
    /// One of these words.
    Choice(fn() -> Vec<&'static str>),
    Item,
    Permission,
    /// A number, a range or a formula of a script.
    Amount,
    /// `2`, `1-3` or `4+`, up to this floor.
    Floors(u32),
    /// A number of floors up to this, or `endless`.
    Length(u32),
    /// A line of a script, such as these.
    Line(fn() -> Vec<&'static str>),
    /// A comparison with another plugin's placeholder.
    Comparison,
    /// Ticks, or seconds such as `8s`, within these ticks.
    Time(RangeInclusive<u32>),
    /// A vanilla mob that a room may have, or `mythic:<name>`.
    Mob,
    /// As `Mob`, or an id from mobs.yml.
    NamedMob,
    VanillaMob,
    /// `[x, y, z]`, each up to this.
    Position(u32),
    /// A position, or the name of a marker.
    Location(u32),
    /// A comparison of a script, which may have `and` and `or`.
    Condition,
    /// One of these words, or a width, a height and a depth.
    Size(fn() -> Vec<&'static str>, [RangeInclusive<i32>; 3]),
    /// A blueprint's, at most so many.
    Layers(usize),
    /// A list with a least length as well.
    Several(&'static Kind, RangeInclusive<usize>),
    /// At most so many. One value alone is a list of one.
    List(&'static Kind, usize),
    /// A map whose keys are fixed.
    Section(&'static [Key]),
    /// A section that repeats keys of the section above it. One that is left out has its value there, not a default.
    Overrides(&'static [Key]),
    /// A section with a key for each kind of door, in any of its spellings.
    ByDoor(&'static [Key]),
    /// A line of text, or a section that says more.
    TextOrSection(&'static Kind, &'static [Key]),
    /// A map whose keys the owner chooses.
    Map {
        names: Names,
        most: Option<usize>,
        entry: Key,
    },
}

#[derive(Clone, Copy)]
pub enum Unit {
    Seconds = 1,
    Minutes = 60,
    Hours = 3600,
}

/// The keys that a [`Kind::Map`] takes.
pub enum Names {
    Any,
    /// A pattern, and examples.
    Matching(&'static str, &'static [&'static str]),
    Mobs,
    Effects,
    Letters,
}

impl Key {
    pub const fn new(name: &'static str, kind: &'static Kind) -> Self {
        let meaning = Meaning { english: "", chinese: "" };
        Self { name, kind, default: None, meaning, safety: Safety::Safe, examples: &[], is_required: false }
    }

    /// Each entry of a [`Kind::Map`].
    pub const fn entry(kind: &'static Kind) -> Self {
        Self::new("*", kind).inheriting()
    }

    pub const fn or(self, default: &'static str) -> Self {
        Self { default: Some(default), ..self }
    }

    pub const fn means(self, english: &'static str, chinese: &'static str) -> Self {
        Self { meaning: Meaning { english, chinese }, ..self }
    }

    pub const fn guard(self) -> Self {
        Self { safety: Safety::Guard, ..self }
    }

    pub const fn inheriting(self) -> Self {
        Self { safety: Safety::Inherited, ..self }
    }

    pub const fn such_as(self, examples: &'static [&'static str]) -> Self {
        Self { examples, ..self }
    }

    pub const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    pub fn read<T: FromValue>(&self, value: Value) -> Option<T> {
        T::read(value, self.kind)
    }

    /// What `read` makes of the default. `None` when there is no default.
    pub fn read_default<T>(&self, read: impl FnOnce(Value) -> Option<T>) -> Option<T> {
        read(Document::of_default(self.default?).root())
    }

    pub fn default_value<T: FromValue>(&self) -> Option<T> {
        self.read_default(|value| self.read(value))
    }
}

impl Kind {
    /// Those of the section that it is, or that each of its items or entries is.
    pub fn keys(&self) -> &'static [Key] {
        match self {
            Self::Section(keys) | Self::Overrides(keys) | Self::ByDoor(keys) | Self::TextOrSection(_, keys) => keys,
            Self::List(item, _) | Self::Several(item, _) => item.keys(),
            Self::Map { entry, .. } => entry.kind.keys(),
            _ => &[],
        }
    }

    /// The most items or entries that it holds.
    pub fn limit(&self) -> usize {
        match *self {
            Self::List(_, most) | Self::Map { most: Some(most), .. } => most,
            Self::Several(_, ref lengths) => *lengths.end(),
            _ => usize::MAX,
        }
    }
}

/// The names of the keys that are declared as guards.
pub fn guards_among(keys: &[Key]) -> impl Iterator<Item = &'static str> {
    keys.iter().filter(|key| key.safety == Safety::Guard).map(|key| key.name)
}

/// The words of a table for [`Value::choice`].
pub fn words_of<T>(options: &[(&'static str, T)]) -> Vec<&'static str> {
    options.iter().map(|(word, _)| *word).collect()
}

/// A type that the declaration alone tells how to read. To ask for one that doesn't fit the kind is a bug, and panics.
pub trait FromValue: Sized {
    fn read(value: Value, kind: &Kind) -> Option<Self>;
}

impl FromValue for bool {
    fn read(value: Value, kind: &Kind) -> Option<Self> {
        let Kind::Flag = kind else { panic!("the key is not declared as a flag") };
        value.flag()
    }
}

impl FromValue for u32 {
    fn read(value: Value, kind: &Kind) -> Option<Self> {
        match kind {
            Kind::Whole(allowed) => value.whole(allowed.clone()),
            Kind::Duration(unit, allowed) => value.duration(*unit as u32, allowed.clone()),
            _ => panic!("the key is not declared as a whole number"),
        }
    }
}

impl FromValue for usize {
    fn read(value: Value, kind: &Kind) -> Option<Self> {
        u32::read(value, kind).map(|count| count as usize)
    }
}

impl FromValue for i32 {
    fn read(value: Value, kind: &Kind) -> Option<Self> {
        let Kind::Signed(allowed) = kind else { panic!("the key is not declared as a signed number") };
        value.signed(allowed.clone())
    }
}

impl FromValue for f64 {
    fn read(value: Value, kind: &Kind) -> Option<Self> {
        match kind {
            Kind::Number(allowed) => value.number(allowed.clone()),
            Kind::Share => value.share(),
            Kind::Money(most) => value.money(*most),
            _ => panic!("the key is not declared as a number"),
        }
    }
}

impl FromValue for Interval {
    fn read(value: Value, kind: &Kind) -> Option<Self> {
        match kind {
            Kind::Range(allowed) => value.interval(allowed.clone()),
            Kind::OpenRange(allowed) => value.open_interval(allowed.clone()),
            _ => panic!("the key is not declared as a range"),
        }
    }
}

impl FromValue for Spread {
    fn read(value: Value, kind: &Kind) -> Option<Self> {
        let Kind::SignedRange(allowed) = kind else { panic!("the key is not declared as a signed range") };
        value.spread(*allowed)
    }
}

impl FromValue for Formula {
    fn read(value: Value, kind: &Kind) -> Option<Self> {
        let Kind::Formula(variables) = kind else { panic!("the key is not declared as a formula") };
        value.formula(variables)
    }
}

impl FromValue for String {
    fn read(value: Value, kind: &Kind) -> Option<Self> {
        let Kind::Text = kind else { panic!("the key is not declared as text") };
        value.word().map(str::to_owned)
    }
}
