//! The kinds of room.

use std::ops::{Index, IndexMut};

use cinderdeep_config::{Text, Value, fold, say};

/// A kind that may stand behind a drawn door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DoorKind {
    Combat,
    Elite,
    Reward,
    Shop,
    Rest,
    Event,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomKind {
    Start,
    Door(DoorKind),
    Boss,
}

const SPELLINGS: [(RoomKind, &[&str]); 8] = [
    (RoomKind::Door(DoorKind::Combat), &["combat", "战斗", "戰鬥"]),
    (RoomKind::Door(DoorKind::Elite), &["elite", "精英", "菁英"]),
    (RoomKind::Door(DoorKind::Reward), &["reward", "奖励", "獎勵"]),
    (RoomKind::Door(DoorKind::Shop), &["shop", "商店"]),
    (RoomKind::Door(DoorKind::Rest), &["rest", "休息"]),
    (RoomKind::Door(DoorKind::Event), &["event", "事件"]),
    (RoomKind::Start, &["start", "起点", "起點"]),
    (RoomKind::Boss, &["boss", "首领", "首領"]),
];

impl RoomKind {
    /// Of a room that names none.
    pub const USUAL: Self = Self::Door(DoorKind::Combat);

    pub fn name(self) -> &'static str {
        SPELLINGS.iter().find(|(kind, _)| *kind == self).map_or("", |(_, spellings)| spellings[0])
    }

    pub fn read(value: Value) -> Option<Self> {
        let word = value.word()?;
        Self::spelled(word).or_else(|| warn_unknown(value, word, &SPELLINGS, &[]))
    }

    pub fn names() -> [&'static str; 8] {
        SPELLINGS.map(|(kind, _)| kind.name())
    }

    /// Every word that names a kind.
    pub fn spellings() -> Vec<&'static str> {
        spellings(&SPELLINGS)
    }

    pub fn spelled(word: &str) -> Option<Self> {
        let word = fold(word);
        SPELLINGS.iter().find(|(_, spellings)| spellings.contains(&word.as_str())).map(|(kind, _)| *kind)
    }

    pub fn label(self) -> Text {
        match self {
            Self::Start => say!("kind.start"),
            Self::Door(DoorKind::Combat) => say!("kind.combat"),
            Self::Door(DoorKind::Elite) => say!("kind.elite"),
            Self::Door(DoorKind::Reward) => say!("kind.reward"),
            Self::Door(DoorKind::Shop) => say!("kind.shop"),
            Self::Door(DoorKind::Rest) => say!("kind.rest"),
            Self::Door(DoorKind::Event) => say!("kind.event"),
            Self::Boss => say!("kind.boss"),
        }
    }
}

impl DoorKind {
    pub const ALL: [Self; 6] = [Self::Combat, Self::Elite, Self::Reward, Self::Shop, Self::Rest, Self::Event];

    pub fn name(self) -> &'static str {
        RoomKind::Door(self).name()
    }

    pub fn read(value: Value) -> Option<Self> {
        Self::read_or_suggest(value, &[])
    }

    /// Every word that names a kind of door.
    pub fn spellings() -> Vec<&'static str> {
        spellings(&SPELLINGS[..Self::ALL.len()])
    }

    /// `others` are further words that this key takes, for a slip to be matched against.
    pub fn read_or_suggest(value: Value, others: &[&'static str]) -> Option<Self> {
        let word = value.word()?;
        match RoomKind::spelled(word) {
            Some(RoomKind::Door(kind)) => Some(kind),
            Some(_) => value.warn(say!("problem.kind.no-door", kind = word)),
            None => warn_unknown(value, word, &SPELLINGS[..Self::ALL.len()], others),
        }
    }
}

/// The English ones first.
fn spellings(kinds: &[(RoomKind, &[&'static str])]) -> Vec<&'static str> {
    let others = kinds.iter().flat_map(|(_, spellings)| &spellings[1..]).copied();
    kinds.iter().map(|(kind, _)| kind.name()).chain(others).collect()
}

fn warn_unknown<T>(value: Value, word: &str, kinds: &[(RoomKind, &[&str])], others: &[&str]) -> Option<T> {
    let names: Vec<_> = kinds.iter().map(|(kind, _)| kind.name()).chain(others.first().copied()).collect();
    let spellings = kinds.iter().flat_map(|(_, spellings)| *spellings).chain(others).copied();
    value.warn_unknown(word, say!("problem.kind.unknown", kind = word, known = names.join(", ")), spellings)
}

/// One value for each [`DoorKind`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PerKind<T>(pub [T; 6]);

impl<T> PerKind<T> {
    pub fn from_fn(value: impl FnMut(DoorKind) -> T) -> Self {
        Self(DoorKind::ALL.map(value))
    }
}

impl<T> Index<DoorKind> for PerKind<T> {
    type Output = T;

    fn index(&self, kind: DoorKind) -> &T {
        &self.0[kind as usize]
    }
}

impl<T> IndexMut<DoorKind> for PerKind<T> {
    fn index_mut(&mut self, kind: DoorKind) -> &mut T {
        &mut self.0[kind as usize]
    }
}
