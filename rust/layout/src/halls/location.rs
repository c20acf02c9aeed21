//! A block or a box of a room, as an owner names it.

use std::fmt;

use arrayvec::ArrayString;
use cinderdeep_base::space::{Pos, Region};
use cinderdeep_config::{Diagnostic, Kind, Place, Text, Value, fold, parse_number, say};

use super::Layout;

const LAST_BLOCK: i32 = 159;
pub const POSITION: Kind = Kind::Position(LAST_BLOCK as u32);
pub const LOCATION: Kind = Kind::Location(LAST_BLOCK as u32);
const LONGEST_NAME: usize = 24;
/// Scripts give these a meaning of their own.
const RESERVED: [&str; 4] = ["entry", "boss", "here", "checkpoint"];

/// Of a marker that the owner has named. It is folded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MarkerName(ArrayString<{ 4 * LONGEST_NAME }>);

impl MarkerName {
    /// With or without its `@`.
    pub fn parse(word: &str) -> Result<Self, Text> {
        let name = fold(word.trim().trim_start_matches('@'));
        let is_usable = name.starts_with(char::is_alphabetic)
            && name.chars().all(|letter| letter.is_alphanumeric() || letter == '-')
            && name.chars().count() <= LONGEST_NAME
            && !RESERVED.contains(&name.as_str());
        let refusal = || say!("problem.place.name", name = word, limit = LONGEST_NAME);
        ArrayString::from(&name).ok().filter(|_| is_usable).map(Self).ok_or_else(refusal)
    }
}

impl fmt::Display for MarkerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, Debug)]
pub struct Location {
    corner: Point,
    /// Makes it a box.
    opposite: Option<Point>,
    written_at: Place,
}

#[derive(Clone, Copy, Debug)]
enum Point {
    Block(Pos),
    Entry,
    Boss,
    /// It may stand for many blocks.
    Marker(MarkerName),
}

impl Location {
    /// `[7, 1, 13]`, `7 1 13` or a marker's name.
    pub fn read(value: Value) -> Option<Self> {
        let corner = match value.scalar().filter(|text| !starts_with_a_number(text)) {
            Some(name) => Point::named(value, name)?,
            None => Point::Block(read_position(value)?),
        };
        Some(Self { corner, opposite: None, written_at: value.place() })
    }

    /// Whether it is written in numbers, which fit only one hall.
    pub fn has_coordinates(&self) -> bool {
        self.opposite.into_iter().chain([self.corner]).any(|point| matches!(point, Point::Block(_)))
    }

    /// One, or a list of at most `limit`.
    pub fn read_all(list: Value, limit: usize) -> Vec<Self> {
        one_or_several(list, limit).into_iter().filter_map(Self::read).collect()
    }

    /// Reads these words of a script's line: a point, or two for a box. A point is three numbers or a name.
    pub fn read_words(value: Value, words: &[&str]) -> Option<Self> {
        let (corner, rest) = Point::take(value, words)?;
        let (opposite, rest) = match rest {
            [] => (None, rest),
            _ => Point::take(value, rest).map(|(point, rest)| (Some(point), rest))?,
        };
        if !rest.is_empty() {
            return value.warn(say!("problem.place.words", max = LAST_BLOCK));
        }
        Some(Self { corner, opposite, written_at: value.place() })
    }

    /// The box from here to there.
    pub fn stretched_to(self, other: &Self) -> Self {
        Self { opposite: Some(other.corner), ..self }
    }

    pub fn written_at(&self) -> &Place {
        &self.written_at
    }

    /// The smallest box around it.
    pub fn region(&self, layout: &Layout) -> Result<Region, Diagnostic> {
        let mut blocks = self.blocks_at(self.corner, layout)?;
        self.opposite.map_or(Ok(()), |point| self.blocks_at(point, layout).map(|more| blocks.extend(more)))?;
        Ok(blocks.iter().fold(Region::between(blocks[0], blocks[0]), |region, &pos| region.stretched_to(pos)))
    }

    /// At least one, and at most `limit`.
    pub fn blocks(&self, layout: &Layout, limit: usize) -> Result<Vec<Pos>, Diagnostic> {
        let blocks: Vec<_> = match self.opposite {
            Some(_) => self.region(layout)?.blocks().take(limit + 1).collect(),
            None => self.blocks_at(self.corner, layout)?,
        };
        let excess = || self.problem(say!("problem.place.too-large", limit = limit));
        if blocks.len() <= limit { Ok(blocks) } else { Err(excess()) }
    }

    /// Of a box, the middle of its floor. Of a marker's blocks, the one nearest to that.
    pub fn spot(&self, layout: &Layout) -> Result<Pos, Diagnostic> {
        let region = self.region(layout)?;
        let middle = Pos { y: region.min.y, ..region.middle() };
        let own = if self.opposite.is_none() { self.blocks_at(self.corner, layout)? } else { Vec::new() };
        Ok(own.into_iter().min_by_key(|pos| pos.distance_squared(middle)).unwrap_or(middle))
    }

    pub fn problem(&self, text: Text) -> Diagnostic {
        Diagnostic::warning(self.written_at.clone(), text)
    }

    fn blocks_at(&self, point: Point, layout: &Layout) -> Result<Vec<Pos>, Diagnostic> {
        let bounds = layout.blocks.bounds();
        let blocks = match point {
            Point::Block(pos) => vec![pos],
            Point::Entry => vec![layout.arrival()],
            Point::Boss => vec![layout.spawns.first().copied().unwrap_or(layout.entry.pos)],
            Point::Marker(name) => layout.named.get(&name).cloned().ok_or_else(|| {
                let known = layout.named.keys().map(|known| known.0.as_str());
                self.problem(say!("problem.place.unknown", name = name.to_string())).suggesting(&name.0, known)
            })?,
        };
        match blocks.iter().find(|&&pos| !bounds.contains(pos)) {
            Some(pos) => {
                Err(self.problem(say!("problem.place.outside", at = pos.to_string(), last = bounds.max.to_string())))
            }
            None => Ok(blocks),
        }
    }
}

impl Point {
    fn named(value: Value, word: &str) -> Option<Self> {
        match fold(word.trim().trim_start_matches('@')).as_str() {
            "entry" => Some(Self::Entry),
            "boss" => Some(Self::Boss),
            _ => MarkerName::parse(word).map(Self::Marker).map_or_else(|text| value.warn(text), Some),
        }
    }

    /// With the words after it.
    fn take<'a, 'w>(value: Value, words: &'a [&'w str]) -> Option<(Self, &'a [&'w str])> {
        let point = match words {
            [name, rest @ ..] if !starts_with_a_number(name) => return Some((Self::named(value, name)?, rest)),
            [x, y, z, rest @ ..] => parse_position(&[x, y, z]).map(|pos| (Self::Block(pos), rest)),
            _ => None,
        };
        point.or_else(|| value.warn(say!("problem.place.words", max = LAST_BLOCK)))
    }
}

/// A position is itself a list, so a list that starts with a number is one position.
pub(crate) fn one_or_several(list: Value<'_>, limit: usize) -> Vec<Value<'_>> {
    let first = list.items(usize::MAX).first().and_then(|first| first.scalar());
    if first.and_then(parse_number).is_some() { vec![list] } else { list.items(limit) }
}

/// `[7, 1, 13]` or `7 1 13`.
pub(crate) fn read_position(value: Value) -> Option<Pos> {
    let scalars = value.items(usize::MAX).into_iter().map(|item| item.scalar().unwrap_or("?"));
    let words: Vec<_> = scalars.flat_map(|text| text.split([',', '，', ' '])).filter(|word| !word.is_empty()).collect();
    parse_position(&words).or_else(|| value.warn(say!("problem.build.position", max = LAST_BLOCK)))
}

fn parse_position(words: &[&str]) -> Option<Pos> {
    let whole = |word: &str| {
        let number = parse_number(word.trim_end_matches([',', '，']))?;
        (number.fract() == 0.0 && (0.0..=LAST_BLOCK.into()).contains(&number)).then_some(number as i32)
    };
    let &[x, y, z] = words else { return None };
    Some(Pos::new(whole(x)?, whole(y)?, whole(z)?))
}

fn starts_with_a_number(text: &str) -> bool {
    text.trim_start().starts_with(|first: char| first.is_numeric() || "+-.~^".contains(first))
}
