//! Their `nametag` and `tiered-coloring`.

use std::collections::BTreeSet;

use cinderdeep_base::factors::MAX_LEVEL;
use cinderdeep_config::{Value, fold, say};
use serde_json::Map;

use super::fields::{Fields, Notes, range_in};
use super::formula::substitute;

/// Empty where there is no label.
pub fn read_format(value: Value, notes: &Notes) -> Option<String> {
    let text = value.word()?.replace('{', "(").replace('}', ")");
    if matches!(fold(&text).as_str(), "disabled" | "none") {
        return Some(String::new());
    }
    let format = substitute(text.trim(), |name| {
        let ours = match name.trim_end_matches("-up").trim_end_matches("-rounded") {
            "mob-lvl" => "{level}",
            "tiered" => "{color}",
            "displayname" | "entity-name" => "{name}",
            "entity-health" => "{health}",
            "entity-max-health" => "{max_health}",
            "health-indicator" => "{bar}",
            "heart-symbol" => "♥",
            _ => {
                notes.add(value.place(), say!("import.placeholder", name = format!("%{name}%")));
                if name == "health-indicator-color" { "&c" } else { "" }
            }
        };
        Some(ours.to_owned())
    });
    format.ok()
}

/// Theirs are for ranges, with a default for the gaps. Ours hold from a level on.
pub fn read_colors(fields: &mut Fields) -> serde_json::Value {
    let default = fields.take("default").and_then(Value::word).unwrap_or("&f");
    let tiers: Vec<_> = fields.rest().iter().filter_map(|it| Some((range_in(it.key)?, it.value.word()?))).collect();
    let edges = tiers.iter().flat_map(|&((low, high), _)| [low as i32, high as i32 + 1]).chain([1]);
    let edges: BTreeSet<_> = edges.filter(|level| (1..=MAX_LEVEL).contains(level)).collect();
    let color_at = |level: i32| {
        let tier = tiers.iter().find(|((low, high), _)| (*low..=*high).contains(&level.into()));
        (level.to_string(), tier.map_or(default, |(_, color)| color).into())
    };
    edges.into_iter().map(color_at).collect::<Map<_, _>>().into()
}
