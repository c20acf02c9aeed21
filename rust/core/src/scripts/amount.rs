//! A number that a formula gives from the state of the run.

use cinderdeep_config::{Formula, Value};

use crate::scaling::tidy;

const VARIABLES: &[&str] = &["floor", "floors", "players", "gold", "crystals", "cards", "stacks", "won"];
const LARGEST: f64 = 1e9;

/// In the order of the variables.
pub(crate) type Figures = [f64; 8];

#[derive(Clone, Debug)]
pub(crate) struct Amount(Formula);

impl Amount {
    pub fn built_in(formula: &str) -> Self {
        Self(Formula::parse(formula, VARIABLES).expect("a built-in formula parses"))
    }

    pub fn read(value: Value) -> Option<Self> {
        value.formula(VARIABLES).map(Self)
    }

    /// Reads `text`, which stands in `value`.
    pub fn read_part(value: Value, text: &str) -> Option<Self> {
        value.formula_in(text, VARIABLES).map(Self)
    }

    /// No number at all counts as 0.
    pub fn at(&self, figures: &Figures) -> f64 {
        let amount = self.0.evaluate(figures);
        if amount.is_finite() { tidy(amount.clamp(-LARGEST, LARGEST)) } else { 0.0 }
    }
}
