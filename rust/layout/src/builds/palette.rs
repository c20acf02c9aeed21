//! A list of states as the game writes it, in structures and in Litematica's regions.

use std::collections::BTreeMap;

use cinderdeep_config::Text;
use serde::Deserialize;

use super::{check_states, names};
use crate::halls::Blocks;

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
pub(super) struct State {
    name: String,
    #[serde(default)]
    properties: BTreeMap<String, String>,
}

/// Returns the index that each state has in `blocks`.
pub(super) fn add(palette: &[State], blocks: &mut Blocks, data_version: Option<i32>) -> Result<Vec<u16>, Text> {
    check_states(palette.len())?;
    let indices = palette.iter().map(|state| blocks.index_of(&names::todays(&state.text(), data_version))).collect();
    check_states(blocks.states()).map(|()| indices)
}

impl State {
    fn text(&self) -> String {
        let properties: Vec<_> = self.properties.iter().map(|(key, value)| format!("{key}={value}")).collect();
        format!("{}[{}]", self.name, properties.join(","))
    }
}
