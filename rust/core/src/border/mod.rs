//! What crosses between the game and the server. The shim's `Event` and `Effect` mirror these, and the examples in
//! tests/wire hold both sides to the same JSON.

mod decoration;
mod effect;
mod event;

pub use decoration::{Decoration, Head, Pattern, SignSide};
pub use effect::{BlockChange, Button, Creature, Effect, Icon, Item, Label, Look, Moment, Potion, RunFacts, Severity};
pub use event::{
    Blow, Candidate, Event, Hit, MythicType, Payment, Reading, Refusal, Sender, Sighting, SpawnFault, Stroke, Typed,
    Vitals, Wanderer,
};

pub type PlayerId = uuid::Uuid;
pub type MobId = uuid::Uuid;
/// One tenure of a square of the dungeon world. It is never given out again once abandoned.
pub type PlotId = u32;
/// Stands for the plot of a hit or a healing outside the dungeons.
pub const OPEN_WORLD: PlotId = 0;
