//! What a room's door says that it holds.

use cinderdeep_base::room_kind::{DoorKind, RoomKind};
use cinderdeep_config::{Text, say};

use super::{AltarKind, Room};

/// A goal takes its place on the door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promise {
    Altar(AltarKind),
    Reward,
    Quiet,
    Boss,
    Elite,
    Waves(usize),
}

impl Promise {
    pub fn of(room: &Room) -> Self {
        match (&room.scripted.altar, room.kind, room.waves.len()) {
            (Some(altar), ..) => Self::Altar(altar.kind),
            (None, RoomKind::Door(DoorKind::Reward), _) => Self::Reward,
            (None, _, 0) => Self::Quiet,
            (None, RoomKind::Boss, _) => Self::Boss,
            (None, RoomKind::Door(DoorKind::Elite), _) => Self::Elite,
            (None, _, waves) => Self::Waves(waves),
        }
    }

    /// Whether the doors of two rooms that have no prize would say the same.
    pub(crate) fn is_shared_by(one: &Room, other: &Room) -> bool {
        match (one.scripted.goal.own(), other.scripted.goal.own()) {
            (Some(one), Some(other)) if one.kind == other.kind => true,
            _ => Self::of(one) == Self::of(other),
        }
    }

    pub fn text(self) -> Text {
        match self {
            Self::Altar(AltarKind::Shop) => say!("door.promise.shop"),
            Self::Altar(AltarKind::Rest) => say!("door.promise.rest"),
            Self::Altar(AltarKind::Event) => say!("door.promise.event"),
            Self::Reward => say!("door.promise.reward"),
            Self::Quiet => say!("door.promise.quiet"),
            Self::Boss => say!("door.promise.boss"),
            Self::Elite => say!("door.promise.elite"),
            Self::Waves(1) => say!("door.promise.wave"),
            Self::Waves(waves) => say!("door.promise.waves", waves = waves),
        }
    }
}
