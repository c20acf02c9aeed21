//! What crosses between the game and the server. The shim's records are generated from these types by this crate's
//! `java_records` test, and the examples in tests/wire hold both sides to the same JSON.

mod decoration;
mod design;
mod effect;
mod elite;
mod equipment;
mod event;
mod gate;
mod hit;
mod location;
mod look;
mod position;
mod sighting;

pub use decoration::{Decoration, Head, Pattern, SignSide};
pub use design::{Design, Modifier, Trim};
pub use effect::{Bans, BlockChange, Button, Creature, Effect, Icon, Item, Label, Moment, Potion, RunFacts, Severity};
pub use elite::{EliteAct, Fighter, Part, Point};
pub use equipment::{Allowance, Input, Loan, Supply};
pub use event::{Candidate, Event, MobFigures, Payment, Refusal, Sender, SpawnError, Stroke, Typed, Vitals};
pub use gate::{GateLabel, GateSite};
pub use hit::{Blow, Hit, Swing, SwingKind};
pub use location::Location;
pub use look::{Look, Loot, Rank, Sense};
pub use position::ExactPosition;
pub use sighting::{Kill, Lack, MythicType, Sighting, Site, Wanderer};
