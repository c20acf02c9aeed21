//! What the server is told of the gates in the owner's worlds.

use serde::{Deserialize, Serialize};

use super::Location;
use crate::space::Pos;

/// A box of blocks, both corners included.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GateSite {
    pub gate: String,
    pub world: String,
    pub min: Pos,
    pub max: Pos,
    /// Or else walked into.
    pub is_clicked: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GateLabel {
    pub at: Location,
    pub text: String,
}
