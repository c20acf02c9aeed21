//! What a rule of theirs sets, or what all the rules that fit a mob come to.

use std::collections::{BTreeMap, BTreeSet};

use cinderdeep_config::say;

use super::fields::Fields;
use super::label;
use super::levelling::Levelling;
use super::modifiers::{Modifiers, Tuning};
use super::scope::Scope;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    /// No later rule applies.
    pub stops: bool,
    /// They level a mob only if one of its rules has a list of worlds.
    pub names_worlds: bool,
    pub levelling: Levelling,
    pub tuning: Tuning,
    /// For the mob's type, over the general ones.
    pub own_modifiers: Option<Modifiers>,
    pub attack: Option<Attack>,
    pub is_multiplied: Option<bool>,
    pub format: Option<String>,
    pub colors: Option<serde_json::Value>,
    pub uses_drops: Option<bool>,
    /// By their indices.
    pub drop_lists: BTreeSet<usize>,
    /// By their paths in world-scaling.yml.
    pub farms: BTreeMap<&'static str, u32>,
}

/// Other than by a blow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attack {
    Shot,
    Blast,
}

/// Settings for some mobs. A rule makes one or more.
pub struct Step {
    pub name: String,
    pub scope: Scope,
    pub settings: Settings,
}

impl Settings {
    pub fn lay_over(&self, under: &mut Self) {
        if under.stops {
            return;
        }
        under.stops = self.stops;
        under.names_worlds |= self.names_worlds;
        self.levelling.lay_over(&mut under.levelling);
        self.tuning.lay_over(&mut under.tuning);
        lay(&self.own_modifiers, &mut under.own_modifiers);
        lay(&self.attack, &mut under.attack);
        lay(&self.is_multiplied, &mut under.is_multiplied);
        lay(&self.format, &mut under.format);
        lay(&self.colors, &mut under.colors);
        lay(&self.uses_drops, &mut under.uses_drops);
        under.drop_lists.extend(&self.drop_lists);
        under.farms.extend(&self.farms);
    }

    pub fn has_level(&self) -> bool {
        self.names_worlds && self.levelling.max > Some(0)
    }

    /// Over those of the rule's presets.
    pub fn read(&mut self, fields: &mut Fields) {
        self.levelling.read_settings(fields);
        for key in ["multipliers", "attribute-modifier"] {
            let tuning = fields.inner(key, Tuning::read);
            if let Some(tuning) =
                tuning.filter(|it| !it.general.is_empty() || !it.by_mob.is_empty() || it.starts_afresh)
            {
                self.tuning = tuning;
            }
        }
        lay(&fields.take("nametag").and_then(|it| label::read_format(it, fields.notes)), &mut self.format);
        lay(&fields.inner("tiered-coloring", label::read_colors), &mut self.colors);
        lay(&fields.flag("use-custom-item-drops-for-mobs"), &mut self.uses_drops);
        self.read_farms(fields);
        fields.expect("baby-mobs-inherit-adult-setting", true);
        fields.expect("level-inheritance", true);
    }

    fn read_farms(&mut self, fields: &mut Fields) {
        let limits = [
            ("maximum-death-in-chunk-threshold", "drops.farms.kills", 1, 1..=200),
            ("max-adjacent-chunks", "drops.farms.chunks", 1, 0..=4),
            ("chunk-max-cooldown-seconds", "drops.farms.minutes", 60, 1..=120),
        ];
        for (theirs, ours, unit, allowed) in limits {
            let Some(entry) = fields.entry(theirs) else { continue };
            let Some(amount) = entry.value.duration(1, 0..=100_000_000).map(|it| it.div_ceil(unit)) else { continue };
            if amount < *allowed.start() {
                // It switches their limiter off, and ours is always on.
                fields.notes.leave_out(&entry);
                continue;
            }
            if amount > *allowed.end() {
                fields.notes.add(entry.key.place(), say!("import.limit", limit = allowed.end() * unit));
            }
            self.farms.insert(ours, amount.min(*allowed.end()));
        }
        fields.expect("disable-vanilla-drops-on-chunk-max", false);
        fields.expect("disable-item-boost-on-chunk-max", true);
        fields.expect("disable-xp-boost-on-chunk-max", true);
    }
}

pub fn lay<T: Clone>(over: &Option<T>, under: &mut Option<T>) {
    if over.is_some() {
        under.clone_from(over);
    }
}
