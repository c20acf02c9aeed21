//! What a level does to a mob: their `attribute-modifier`.

use std::collections::BTreeMap;

use cinderdeep_config::{Formula, Place, Value, fold, parse_number, say};

use super::fields::{Entry, Fields, Notes};
use super::formula::{number, substitute};
use super::mobs;

pub struct Attribute {
    pub theirs: &'static str,
    /// Its path in world-scaling.yml.
    pub ours: &'static str,
    growth: Growth,
}

/// What a modifier of 1 adds at the highest level.
#[derive(Clone, Copy, PartialEq)]
enum Growth {
    /// The mob's own value, once more.
    Base,
    /// The experience or the items, so many times more.
    Loot(f64),
    Points(f64),
}

pub const MELEE: &str = "attack-damage";
pub const RANGED: &str = "ranged-attack-damage";
pub const ITEMS: &str = "item-drop";
pub const ATTRIBUTES: [Attribute; 10] = [
    Attribute { theirs: "max-health", ours: "formulas.health", growth: Growth::Base },
    Attribute { theirs: MELEE, ours: "formulas.damage", growth: Growth::Base },
    Attribute { theirs: RANGED, ours: "formulas.damage", growth: Growth::Base },
    Attribute { theirs: "movement-speed", ours: "formulas.speed", growth: Growth::Base },
    Attribute { theirs: "mob-scale", ours: "formulas.size", growth: Growth::Base },
    Attribute { theirs: "armor-bonus", ours: "formulas.armor", growth: Growth::Points(30.0) },
    Attribute { theirs: "attack-knockback", ours: "formulas.knockback", growth: Growth::Points(5.0) },
    Attribute { theirs: "knockback-resistance", ours: "formulas.knockback-resistance", growth: Growth::Points(1.0) },
    Attribute { theirs: "xp-drop", ours: "formulas.experience", growth: Growth::Loot(3.0) },
    Attribute { theirs: ITEMS, ours: "drops.multiplier", growth: Growth::Loot(2.0) },
];

/// By their keys.
pub type Modifiers = BTreeMap<&'static str, Modifier>;

#[derive(Clone, Debug, PartialEq)]
pub struct Modifier {
    kind: Kind,
    place: Place,
}

#[derive(Clone, Debug, PartialEq)]
enum Kind {
    AtHighestLevel(f64),
    EachLevel(f64),
    Added(String),
    Multiplied(String),
}

/// One `attribute-modifier`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tuning {
    pub general: Modifiers,
    /// Whether those of earlier rules are forgotten.
    pub starts_afresh: bool,
    pub by_mob: BTreeMap<&'static str, Modifiers>,
}

impl Tuning {
    pub fn read(fields: &mut Fields) -> Self {
        let starts_afresh = fields.flag("merge") == Some(false) || fields.flag("do-not-merge") == Some(true);
        let (notes, mut by_mob) = (fields.notes, BTreeMap::new());
        for entry in fields.inner("custom-attribute-modifier", Fields::rest).unwrap_or_default() {
            match mobs::id_of(&entry.name) {
                Some(id) => _ = by_mob.insert(id, Fields::read(entry.value, notes, read_modifiers)),
                None => notes.add(entry.key.place(), say!("import.name", name = entry.written())),
            }
        }
        Self { general: read_modifiers(fields), starts_afresh, by_mob }
    }

    pub fn lay_over(&self, under: &mut Self) {
        if self.starts_afresh {
            under.general.clear();
        }
        under.starts_afresh |= self.starts_afresh;
        under.general.extend(self.general.clone());
        under.by_mob.extend(self.by_mob.clone());
    }
}

fn read_modifiers(fields: &mut Fields) -> Modifiers {
    fields.expect("use-stacked", false);
    let read = |attribute: &Attribute| {
        let Entry { key, value, .. } = fields.entry(attribute.theirs)?;
        Some((attribute.theirs, Modifier { kind: read_kind(value)?, place: key.place() }))
    };
    ATTRIBUTES.iter().filter_map(read).collect()
}

fn read_kind(value: Value) -> Option<Kind> {
    let items = value.items(2);
    let (text, place) = (items.first()?.word()?, value.place());
    let way = items.get(1).and_then(|item| item.word()).map(fold);
    // To LevelledMobs, a number in quotes is a formula.
    let is_quoted = place.source_line().chars().nth(place.column() - 1).is_some_and(|first| "'\"".contains(first));
    Some(match (parse_number(text).filter(|_| !is_quoted), way.as_deref()) {
        (_, Some("formula-mult")) => Kind::Multiplied(text.to_owned()),
        (Some(amount), Some("stacked")) => Kind::EachLevel(amount),
        (Some(amount), None) => Kind::AtHighestLevel(amount),
        _ => Kind::Added(text.to_owned()),
    })
}

impl Attribute {
    pub fn formula(&self, modifier: Option<&Modifier>, bounds: (i32, i32), notes: &Notes) -> String {
        let unchanged = if matches!(self.growth, Growth::Points(_)) { "0" } else { "1" }.to_owned();
        let Some(Modifier { kind, place }) = modifier.filter(|it| it.kind != Kind::AtHighestLevel(0.0)) else {
            return unchanged;
        };
        let gain = self.gain(kind, bounds).and_then(|gain| Some((values_of(&gain)?, gain)));
        let Some((values, gain)) = gain else {
            notes.add(place.clone(), say!("import.modifier"));
            return unchanged;
        };
        let least = values.into_iter().fold(0.0, f64::min);
        match self.growth {
            Growth::Points(_) => gain,
            _ if self.theirs == ITEMS && least < 0.0 => {
                notes.add(place.clone(), say!("import.takes-away"));
                unchanged
            }
            // They round each stack, where we would roll for the fraction.
            _ if self.theirs == ITEMS => format!("1 + floor({gain})"),
            Growth::Loot(_) if *kind == Kind::AtHighestLevel(-1.0) => "0.001".to_owned(),
            _ if least < 0.0 => format!("max(0.001, 1 + {gain})"),
            _ => format!("1 + {gain}"),
        }
    }

    /// What is added to the points, or to a multiplier of 1.
    fn gain(&self, kind: &Kind, (min, max): (i32, i32)) -> Option<String> {
        let translate = |text: &str, base: Option<&str>| {
            let translated = substitute(text, |name| match name {
                "level" | "mob-lvl" => Some("{level}".to_owned()),
                "level-ratio" if min == max => Some("1".to_owned()),
                "level-ratio" => Some(format!("(({{level}} - {min}) / {})", max - min)),
                "min-level" => Some(min.to_string()),
                "max-level" => Some(max.to_string()),
                "item-drop" | "xp-drop" => Some("1".to_owned()),
                _ => base.filter(|_| name == self.theirs).map(str::to_owned),
            });
            translated.ok().map(|formula| format!("({formula})"))
        };
        match (kind, self.growth) {
            (Kind::AtHighestLevel(amount), Growth::Base) => Some(format!("{} * {{level}} / {max}", number(*amount))),
            (Kind::AtHighestLevel(amount), Growth::Loot(whole) | Growth::Points(whole)) => {
                Some(format!("{} * {{level}} / {max}", number(amount * whole)))
            }
            (Kind::EachLevel(_), Growth::Base) | (Kind::Multiplied(_), Growth::Points(_)) => None,
            (Kind::EachLevel(amount), _) => Some(format!("{} * {{level}}", number(*amount))),
            // It is a multiplier only if it grows in step with the mob's own value.
            (Kind::Added(text), Growth::Base) => {
                let (once, twice) = (translate(text, Some("1"))?, translate(text, Some("2"))?);
                let mut pairs = values_of(&once)?.into_iter().zip(values_of(&twice)?);
                pairs.all(|(once, twice)| (2.0 * once - twice).abs() < 1e-9).then_some(once)
            }
            (Kind::Added(text) | Kind::Multiplied(text), _) => translate(text, None),
        }
    }
}

/// At the levels at which the plugin tries a formula. `None` if it is no formula, or doesn't always give a number.
fn values_of(formula: &str) -> Option<Vec<f64>> {
    let formula = Formula::parse(formula, &["level"]).ok().filter(|_| formula.len() < 950)?;
    (1..=200).map(|level| Some(formula.evaluate(&[level.into()])).filter(|value| value.abs() < 1e5)).collect()
}
