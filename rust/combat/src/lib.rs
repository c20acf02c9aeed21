//! What scripts set going in a fight. Nothing here knows whether the fight is in a room or in the open world.

mod canvas;
mod figure;
mod hazards;
mod holds;
pub mod motion;
mod positions;
pub mod shapes;
pub mod statuses;
mod throttle;

pub use canvas::{Audience, Canvas, Drawing, Ink, Stage, ring_of_flames};
pub use figure::{Figure, Outline, flat, turned, yaw_of};
pub use hazards::{Ground, Hazard, Hazards};
pub use holds::Holds;
pub use positions::{Positions, Stance, block_of, middle_of, nearest};
pub use throttle::Throttle;
