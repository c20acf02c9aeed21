//! A formula of an owner's that must give a usable number.

use cinderdeep_config::{Diagnostic, Formula, Place, Section, Text};

use super::tidy;

/// An owner's formula over a default, which serves wherever the formula gives no usable number.
#[derive(Clone, Debug)]
pub struct Curve {
    written: Option<(Formula, Place)>,
    default: Formula,
    /// A usable result is finite, and above this.
    above: f64,
}

impl Curve {
    pub fn multiplier(section: &Section, name: &str) -> Self {
        let key = section.key(name);
        let written = section.written_by(name, |value| Some((key.read(value)?, value.place())));
        let default = key.default_value().expect("a curve has a default");
        Self { written, default, above: 0.0 }
    }

    /// For a level, which adds.
    pub fn of_any_sign(self) -> Self {
        Self { above: f64::NEG_INFINITY, ..self }
    }

    pub fn at(&self, values: &[f64]) -> f64 {
        self.as_written(values).unwrap_or_else(|| tidy(self.default.evaluate(values)))
    }

    fn as_written(&self, values: &[f64]) -> Option<f64> {
        let (formula, _) = self.written.as_ref()?;
        Some(tidy(formula.evaluate(values))).filter(|result| result.is_finite() && *result > self.above)
    }

    /// One warning, about the first of `cases` where the default has to serve.
    pub fn audit<const N: usize>(
        &self,
        mut cases: impl Iterator<Item = [f64; N]>,
        describe: impl FnOnce([f64; N], Text) -> Text,
    ) -> Option<Diagnostic> {
        let (formula, place) = self.written.as_ref()?;
        let case = cases.find(|case| self.as_written(case).is_none())?;
        Some(Diagnostic::warning(place.clone(), describe(case, formula.evaluate(&case).into())))
    }
}
