//! The two curves of floors.yml that `tune` multiplies.

use cinderdeep_config::{Document, with_value};
use cinderdeep_dungeon::floors::KEYS;
use cinderdeep_sim::Strength;

pub const FILE: &str = "floors.yml";
pub const NAMES: [&str; 2] = ["health", "damage"];

pub struct Curves {
    file: Vec<u8>,
    /// As they stand, or their defaults.
    pub formulas: [String; 2],
    /// What an earlier tuning has put before each. It is replaced, so that the brackets don't pile up.
    pub strength: Strength,
    shapes: [String; 2],
}

impl Curves {
    pub fn read(file: &[u8]) -> Self {
        let document = Document::parse(FILE, file);
        let scaling = document.section(KEYS).section("scaling");
        let formulas = NAMES.map(|name| {
            scaling.get(name).and_then(|value| value.scalar()).unwrap_or(scaling.default_text(name)).to_owned()
        });
        let parts = formulas.each_ref().map(|formula| factored(formula).unwrap_or((1.0, formula)));
        let (strength, shapes) = (parts.map(|(factor, _)| factor), parts.map(|(_, shape)| shape.to_owned()));
        Self { file: file.to_owned(), formulas, strength, shapes }
    }

    pub fn at(&self, strength: Strength) -> [String; 2] {
        [0, 1].map(|curve| match (strength[curve], &self.shapes[curve]) {
            (1.0, shape) => shape.clone(),
            (factor, shape) => format!("{factor} * ({shape})"),
        })
    }

    /// The whole file at that strength. `None` when that would change something else.
    pub fn file_with(&self, strength: Strength) -> Option<String> {
        let [health, damage] = self.at(strength).map(|formula| quoted(&formula));
        with_value(with_value(&self.file, "scaling.health", &health)?.as_bytes(), "scaling.damage", &damage)
    }
}

/// JSON's strings are YAML's too.
pub fn quoted(formula: &str) -> String {
    serde_json::Value::from(formula).to_string()
}

/// Of `2 * (…)`, where the brackets are one pair.
fn factored(formula: &str) -> Option<(f64, &str)> {
    let (factor, shape) = formula.strip_suffix(')')?.split_once(" * (")?;
    shape.chars().try_fold(0_u32, |depth, letter| match letter {
        '(' => Some(depth + 1),
        ')' => depth.checked_sub(1),
        _ => Some(depth),
    })?;
    Some((factor.parse().ok().filter(|factor: &f64| factor.is_normal() && *factor > 0.0)?, shape))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_factor_of_the_whole_curve_is_replaced() {
        let doubled = |health: &str, damage: &str| {
            Curves::read(format!("scaling: {{ health: '{health}', damage: '{damage}' }}").as_bytes()).at([2.0, 2.0])
        };
        assert_eq!(doubled("3 * (1 + ({floor}))", "3 * (4)"), ["2 * (1 + ({floor}))", "2 * (4)"]);
        assert_eq!(doubled("3 * (1) + (2)", "3 * (4)"), ["2 * (3 * (1) + (2))", "2 * (4)"]);
    }
}
