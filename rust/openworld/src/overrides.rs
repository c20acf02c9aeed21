//! The settings that a rule writes, and how they are laid over those before it.

use std::sync::Arc;

use cinderdeep_base::mobs::Category;

use super::scaling::Scaling;

#[derive(Debug)]
pub(crate) struct Overrides {
    /// Dotted. Only these of `values` mean anything.
    pub keys: Vec<String>,
    pub values: Scaling,
}

impl Overrides {
    pub fn sets(&self, key: &str) -> bool {
        self.keys.iter().any(|written| written == key)
    }

    pub fn lay_over(&self, under: &mut Scaling) {
        let own = &self.values;
        macro_rules! take {
            ($($field:tt)+) => { under.$($field)+.clone_from(&own.$($field)+) };
        }
        for key in &self.keys {
            match key.as_str() {
                "enabled" => take!(enabled),
                "centre" => take!(centre),
                "experience-follows-level" => take!(experience_follows_level),
                "spawner-experience" => take!(spawner_experience),
                "passive-mobs" => take!(passive_mobs),
                "player-level.source" => take!(source),
                "player-level.placeholder" => take!(placeholder),
                "player-level.several" => take!(several),
                "player-level.range" => take!(range),
                "offset.use-general" => take!(offset.is_used),
                "offset.general" => take!(offset.range),
                "health.enabled" => take!(health_enabled),
                "health.use-general" => take!(health.is_used),
                "health.general" => take!(health.range),
                "elites.enabled" => take!(elites.enabled),
                "elites.chance" => take!(elites.chance),
                "elites.levels" => take!(elites.levels),
                "elites.health" => take!(elites.health),
                "elites.glow" => take!(elites.glow),
                "elites.outline" => take!(elites.outline),
                "elites.affixes" => take!(elites.affixes),
                "elites.affix-count" => take!(elites.affix_count),
                "mobs" => under.mobs.extend(own.mobs.iter().cloned()),
                "formulas.health" => take!(curves.health),
                "formulas.damage" => take!(curves.damage),
                "formulas.experience" => take!(curves.experience),
                "formulas.speed" => take!(curves.speed),
                "formulas.size" => take!(curves.size),
                "formulas.armor" => take!(curves.armor),
                "formulas.knockback" => take!(curves.knockback),
                "formulas.knockback-resistance" => take!(curves.knockback_resistance),
                "steps" => take!(steps),
                "mythic" => take!(mythic),
                "equipment" => take!(outfits),
                "label.enabled" => take!(labels.are_shown),
                "label.max-level" => take!(labels.highest_level),
                "label.format" => take!(labels.format),
                "label.colors" => take!(labels.colors),
                "label.death-messages" => take!(labels.in_death_messages),
                "drops.enabled" => take!(drops.enabled),
                "drops.multiplier" => take!(drops.multiplier),
                "drops.never-multiplied" => take!(drops.never_multiplied),
                "drops.tables" => {
                    let tables = Arc::make_mut(&mut under.drops.tables);
                    tables.retain(|table| own.drops.tables.iter().all(|new| new.id != table.id));
                    tables.extend(own.drops.tables.iter().cloned());
                }
                "drops.farms.spawners" => take!(drops.farms.pays_spawners),
                "drops.farms.player-damage" => take!(drops.farms.players_share),
                "drops.farms.kills" => take!(drops.farms.kills),
                "drops.farms.chunks" => take!(drops.farms.chunks),
                "drops.farms.minutes" => take!(drops.farms.time),
                "exclude.worlds" => take!(excluded_worlds),
                "exclude.spawn-reasons" => take!(excluded_reasons),
                other => match of_category(other) {
                    Some((index, "upscale")) => take!(categories[index].upscale),
                    Some((index, "downscale")) => take!(categories[index].downscale),
                    Some((index, "offset")) => take!(categories[index].offset),
                    Some((index, "health")) => take!(categories[index].health),
                    _ => unreachable!("`{key}` is declared, but no rule can set it"),
                },
            }
        }
    }
}

fn of_category(key: &str) -> Option<(usize, &str)> {
    let (category, rest) = key.strip_prefix("categories.")?.split_once('.')?;
    Some((Category::KEYS.iter().position(|known| *known == category)?, rest))
}
