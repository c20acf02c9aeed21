//! Their ways to make a number from a place, a player or chance, each as a formula.

use std::collections::{BTreeMap, BTreeSet};

use cinderdeep_config::{fold, parse_range, say, split_at_foreign};

use super::fields::{Fields, range_in};
use super::formula::{number, roll, whole_between};

/// Their own variables. Any other is PlaceholderAPI's.
const UNKNOWN_VARIABLES: &str = "%exp% %exp-to-level% %total-exp% %world-time-ticks% %home-distance% \
    %home-distance-with-bed% %bed-distance%";

/// By their keys, as a rule's are laid over its preset's one by one. A switch is 0 or 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figures(pub BTreeMap<&'static str, f64>);

#[derive(Clone, Debug, PartialEq)]
pub enum Weighted {
    Off,
    /// Each level is less likely than the one before. The default rule's bounds count.
    Sloped(Option<(i32, i32)>),
    /// Ranges of levels, and the weight of each level in them. Ranges may overlap.
    Table(Vec<(i64, i64, f64)>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Player {
    /// `None` when it is switched off.
    pub formula: Option<String>,
    /// `None` for the experience level.
    pub placeholder: Option<String>,
}

impl Figures {
    fn read(fields: &mut Fields, numbers: &[&'static str], flags: &[&'static str]) -> Self {
        fields.expect("merge", false);
        let mut figures: BTreeMap<_, _> = numbers.iter().filter_map(|&key| Some((key, fields.number(key)?))).collect();
        figures.extend(flags.iter().filter_map(|&key| Some((key, f64::from(fields.flag(key)?)))));
        Self(figures)
    }

    pub fn read_height(fields: &mut Fields) -> Self {
        Self::read(fields, &["start-height", "end-height", "period", "increase-per-level"], &[])
    }

    pub fn read_distance(fields: &mut Fields) -> Self {
        let numbers = ["buffer-distance", "ringed-tiers", "transition-y-height", "y-height-period", "level-multiplier"];
        let mut figures = Self::read(fields, &numbers, &["enable-height-modifier", "scale-increase-downward"]);
        let Some(origin) = fields.entry("origin-coordinates") else { return figures };
        let position = Fields::read(origin.value, fields.notes, |axes| {
            ["x", "z"].map(|axis| match axes.take(axis) {
                Some(value) if value.scalar().is_some_and(|word| fold(word) == "spawn") => None,
                Some(value) => value.number(-3e7..=3e7),
                None => Some(0.0),
            })
        });
        match position {
            [Some(x), Some(z)] => figures.0.extend([("x", x), ("z", z)]),
            [None, None] => {}
            _ => fields.notes.leave_out(&origin),
        }
        figures
    }

    fn get(&self, key: &str) -> f64 {
        self.0.get(key).copied().unwrap_or(0.0)
    }

    pub fn origin(&self) -> Option<[i32; 2]> {
        Some([*self.0.get("x")? as i32, *self.0.get("z")? as i32])
    }

    pub fn by_distance(&self) -> String {
        let ring = Some(self.get("ringed-tiers")).filter(|&ring| ring != 0.0).unwrap_or(1.0);
        let rings = format!("max(0, {{distance}} - {}) / {}", number(self.get("buffer-distance")), number(ring));
        if self.get("enable-height-modifier") == 0.0 || self.get("y-height-period") == 0.0 {
            return format!("({rings})");
        }
        let sign = if self.0.get("scale-increase-downward") == Some(&0.0) { '-' } else { '+' };
        let [from, period, factor] =
            ["transition-y-height", "y-height-period", "level-multiplier"].map(|key| number(self.get(key)));
        format!("({rings} {sign} ({from} - {{y}}) / {period} * {factor})")
    }

    /// `None` where it would divide by 0.
    pub fn by_height(&self, (min, max): (i32, i32)) -> Option<String> {
        let [start, end, period] = ["start-height", "end-height", "period"].map(|key| self.get(key));
        let (from, length) = (number(start), number((start - end).abs()));
        let gone = if start > end { format!("{from} - {{y}}") } else { format!("{{y}} - {from}") };
        let share = match self.0.get("increase-per-level") {
            Some(&step) => return (step != 0.0).then(|| format!("floor(({gone}) / {})", number(step))),
            None if period != 0.0 => format!("({gone}) / {}", number(period * period)),
            None if start > end => format!("clamp({gone}, 0, {length}) / {length}"),
            None if start < end => format!("max({gone}, 0) / {length}"),
            None => return None,
        };
        Some(format!("({min} + {} * {share})", max - min))
    }
}

impl Weighted {
    pub fn read(strategies: &mut Fields) -> Option<Self> {
        let value = strategies.take("weighted-random")?;
        if !value.is_map() {
            return Some(if value.flag()? { Self::Sloped(None) } else { Self::Off });
        }
        let rows = Fields::read(value, strategies.notes, |rows| {
            rows.expect("merge", false);
            rows.rest()
        });
        let rows = rows.into_iter().filter_map(|row| {
            let (low, high) = range_in(row.key)?;
            Some((low as i64, high as i64, f64::from(row.value.whole(0..=1_000_000)?)))
        });
        Some(Self::Table(rows.filter(|(.., weight)| *weight > 0.0).collect()))
    }

    pub fn formula(&self, bounds: (i32, i32)) -> Option<String> {
        match self {
            Self::Off => None,
            Self::Sloped(own) => {
                let (min, max) = own.unwrap_or(bounds);
                let count = f64::from(max - min + 1);
                let spread = number(4.0 * count * (count + 1.0));
                Some(format!("({max} - floor((sqrt(1 + {spread} * {}) - 1) / 2))", roll("weighted")))
            }
            Self::Table(rows) if rows.is_empty() => Some(whole_between(bounds.0.into(), bounds.1.into(), "weighted")),
            Self::Table(rows) => Some(staircase(rows)),
        }
    }
}

/// The lowest level, and a step up wherever the roll passes the share of the levels so far.
fn staircase(rows: &[(i64, i64, f64)]) -> String {
    let edges: BTreeSet<_> = rows.iter().flat_map(|&(low, high, _)| [low, high + 1]).collect();
    let edges = Vec::from_iter(edges);
    let total: f64 = rows.iter().map(|(low, high, weight)| (high - low + 1) as f64 * weight).sum();
    let weight_of = |level| rows.iter().filter(|row| (row.0..=row.1).contains(&level)).map(|row| row.2).sum::<f64>();
    let (mut terms, mut passed) = (vec![edges[0].to_string()], 0.0);
    for pair in edges.windows(2) {
        let (count, share) = (pair[1] - pair[0], weight_of(pair[0]) / total);
        let steps = count - i64::from(Some(&pair[1]) == edges.last());
        let beyond = |share: f64| format!("{} - {}", roll("weighted"), number((share * 1e6).round() / 1e6));
        match steps {
            _ if share == 0.0 => terms.push(format!("{count} * ceil({})", beyond(passed))),
            0..=2 => terms.extend((1..=steps).map(|step| format!("ceil({})", beyond(passed + step as f64 * share)))),
            _ => terms.push(format!("floor(clamp(({}) / {}, 0, {steps}))", beyond(passed), number(share))),
        }
        passed += count as f64 * share;
    }
    format!("({})", terms.join(" + "))
}

impl Player {
    pub fn read(fields: &mut Fields) -> Self {
        for (key, ours) in [("merge", false), ("recheck-players", true), ("decrease-output", true)] {
            fields.expect(key, ours);
        }
        let (formula, mut placeholder) = (read_player_formula(fields), None);
        let mut is_on = fields.flag("enabled") != Some(false);
        if let Some(entry) = fields.entry("player-variable") {
            let word = entry.value.word().unwrap_or_default();
            let is_theirs = UNKNOWN_VARIABLES.split(' ').any(|name| name == fold(word));
            match split_at_foreign(word) {
                _ if fold(word) == "%level%" => {}
                Some(("", name, "")) if !is_theirs => placeholder = Some(name.to_owned()),
                _ => {
                    fields.notes.add(entry.value.place(), say!("import.key", key = word));
                    is_on = false;
                }
            }
        }
        Self { formula: is_on.then_some(formula), placeholder }
    }
}

fn read_player_formula(fields: &mut Fields) -> String {
    let scale = fields.take("player-variable-scale").and_then(|it| it.number(1e-6..=1e6)).unwrap_or(1.0);
    let cap = fields.number("output-cap");
    let scaled = if scale == 1.0 { "{player}".to_owned() } else { format!("{{player}} * {}", number(scale)) };
    let capped = cap.map_or(format!("({scaled})"), |cap| format!("min({scaled}, {})", number(cap)));
    let tiers = fields.inner("player-variable-tiers", Fields::rest).unwrap_or_default();
    match ["match-variable", "use-variable-as-max"].map(|key| fields.flag(key) == Some(true)) {
        [true, _] => return capped,
        [_, true] => return format!("floor({} * (round({capped}) + 1))", roll("player")),
        _ => {}
    }
    let output = |value| {
        let (low, high) = range_in(value)?;
        let [low, high] = [low, high].map(|end| end.min(cap.unwrap_or(end)));
        Some(if low == high { number(low) } else { whole_between(low.round(), high.round(), "player") })
    };
    let (default, tiers): (Vec<_>, Vec<_>) = tiers.into_iter().partition(|tier| tier.name == "default");
    let mut formula = default.first().and_then(|tier| output(tier.value)).unwrap_or_else(|| "0".to_owned());
    for tier in tiers.iter().rev() {
        let Some((low, high)) = parse_range(&tier.name).or(tier.name.parse::<u32>().ok().map(|n| (n.into(), n.into())))
        else {
            fields.notes.leave_out(tier);
            continue;
        };
        let [below, above] = [(low / scale - 1e-6).ceil() - 1.0, (high / scale + 1e-6).floor() + 1.0].map(number);
        if let Some(output) = output(tier.value) {
            formula = format!("if(min({{player}} - {below}, {above} - {{player}}), {output}, {formula})");
        }
    }
    formula
}
