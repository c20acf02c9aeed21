//! What an owner's variables hold, for one room, one run or one player.

use std::collections::BTreeMap;

use cinderdeep_dungeon::scripts::{OwnVariable, VariableId};

const LARGEST: f64 = 1e9;

/// Each is 0 until it is set.
#[derive(Debug, Default)]
pub(crate) struct Values(Vec<f64>);

impl Values {
    pub fn get(&self, variable: VariableId) -> f64 {
        self.0.get(variable.0).copied().unwrap_or(0.0)
    }

    pub fn set(&mut self, variable: VariableId, value: f64) {
        self.0.resize(self.0.len().max(variable.0 + 1), 0.0);
        self.0[variable.0] = value.clamp(-LARGEST, LARGEST);
    }

    /// By name, as the owner may edit the list before the run is resumed.
    pub fn saved(&self, declared: &[OwnVariable]) -> BTreeMap<String, f64> {
        let set = declared.iter().zip(&self.0).filter(|(_, value)| **value != 0.0);
        set.map(|(variable, value)| (variable.name.clone(), *value)).collect()
    }

    pub fn restored(saved: &BTreeMap<String, f64>, declared: &[OwnVariable]) -> Self {
        Self(declared.iter().map(|variable| saved.get(&variable.name).copied().unwrap_or(0.0)).collect())
    }
}
