//! What its level makes of a mob.

use std::ops::RangeInclusive;
use std::sync::Arc;

use cinderdeep_base::dice::Seed;
use cinderdeep_base::factors::Curve;
use cinderdeep_base::outbox::Outbox;
use cinderdeep_base::wire::{Look, MobFigures, Rank, Sighting};
use cinderdeep_config::{Text, say};

use crate::affixes::{self, KnownAffix};
use crate::bestiary;
use crate::defence::Defence;
use crate::equipment::Equipment;
use crate::scaling::{Mythic, Specimen};
use crate::terms::Terms;

const MULTIPLIERS: RangeInclusive<f64> = 0.001..=1e6;
const SPEEDS: RangeInclusive<f64> = 0.1..=3.0;
const SIZES: RangeInclusive<f64> = 0.25..=3.0;
const ARMOR: RangeInclusive<f64> = 0.0..=30.0;
const KNOCKBACK: RangeInclusive<f64> = 0.0..=5.0;

pub(crate) struct Levelled {
    pub terms: Arc<Terms>,
    pub rank: Rank,
    pub specimen: Specimen,
    /// By a command or by another plugin, and not by the rules.
    pub is_given: bool,
    pub defence: Defence,
    pub affixes: Vec<Arc<KnownAffix>>,
    equipment: Equipment,
    /// `None` for a vanilla mob.
    mythic: Option<Mythic>,
}

impl Levelled {
    pub fn new(terms: Arc<Terms>, rank: Rank, is_given: bool, sighting: &Sighting, seed: Seed) -> Self {
        let scaling = terms.scaling.clone();
        let equipment = match sighting.mythic.is_none() && bestiary::wears_equipment(&sighting.kind) {
            true => Equipment::of(&scaling.outfits, rank.level, &sighting.filled_slots, seed),
            false => Equipment::default(),
        };
        let mut mob = Self {
            specimen: scaling.specimen(&sighting.kind, terms.nature, seed, Some(rank.elite)),
            mythic: sighting.mythic.as_ref().map(|_| scaling.mythic),
            defence: Defence { health: 1.0, armor: equipment.armor() },
            affixes: Vec::new(),
            terms,
            rank,
            is_given,
            equipment,
        };
        let by_level = mob.by_level(&scaling.curves.health, rank.level, MULTIPLIERS).unwrap_or(1.0);
        mob.defence.health = by_level * mob.specimen.rolls.health_percent / 100.0;
        mob.defence.armor += mob.by_level(&scaling.curves.armor, rank.level, ARMOR).unwrap_or(0.0);
        mob
    }

    pub fn with_affixes(mut self, known: &[Arc<KnownAffix>], seed: Seed) -> Self {
        let elites = &self.terms.scaling.elites;
        if self.rank.elite {
            self.affixes = affixes::roll(&elites.affixes, elites.affix_count, known, seed);
        }
        self
    }

    /// `None` for no affix.
    pub fn affix_names(&self) -> Option<Text> {
        (!self.affixes.is_empty()).then(|| Text::List(self.affixes.iter().map(|affix| affix.name.clone()).collect()))
    }

    /// `None` where MythicMobs makes the mob's figures from its level.
    fn by_level(&self, curve: &Curve, level: i32, allowed: RangeInclusive<f64>) -> Option<f64> {
        let at =
            || curve.at(&[level, self.specimen.nature.level].map(f64::from)).clamp(*allowed.start(), *allowed.end());
        (self.mythic != Some(Mythic::Level)).then(at)
    }

    /// One of a category with both switches off may still have other health.
    pub fn shows_level(&self) -> bool {
        self.is_given || self.terms.scaling.has_levels(self.specimen.nature)
    }

    /// `pace` multiplies its speed.
    pub fn look(&self, name: Text, pace: f64, outbox: &Outbox) -> Look {
        let (scaling, rank) = (&self.terms.scaling, self.rank);
        let change = |key: &str, curve, allowed, none: f64| {
            let amount = self.by_level(curve, rank.level, allowed)? - none;
            (amount != 0.0).then(|| (key.to_owned(), amount))
        };
        let curves = &scaling.curves;
        let speed = (self.by_level(&curves.speed, rank.level, SPEEDS).unwrap_or(1.0) * pace).min(*SPEEDS.end());
        let shares = [
            (speed != 1.0).then(|| ("movement_speed".to_owned(), speed - 1.0)),
            change("scale", &curves.size, SIZES, 1.0),
        ];
        let additions = [
            change("attack_knockback", &curves.knockback, KNOCKBACK, 0.0),
            change("knockback_resistance", &curves.knockback_resistance, 0.0..=1.0, 0.0),
        ];
        let takes_level = self.mythic.is_some_and(|mythic| mythic != Mythic::Multipliers);
        let death_name = scaling.labels.death_name(name, rank).filter(|_| self.shows_level());
        Look {
            proposal: None,
            rank: Some(rank),
            shares: shares.into_iter().flatten().collect(),
            additions: additions.into_iter().flatten().collect(),
            equipment: self.equipment.0.clone(),
            glow: rank.elite && scaling.elites.glow && !scaling.elites.outline,
            outline: rank.elite && scaling.elites.outline,
            mythic_level: Some(rank.level).filter(|&level| takes_level && level != self.specimen.nature.level),
            death_name: death_name.map(|name| outbox.paint(None, &name)),
        }
    }

    pub fn damage(&self, amount: f64, victim_level: i32) -> f64 {
        (amount + self.equipment.damage()) * self.damage_multiplier(victim_level)
    }

    /// No one is hit at a level above the one that the mob would have for them, whoever it was scaled to.
    pub fn damage_multiplier(&self, victim_level: i32) -> f64 {
        let level = match !self.is_given && self.terms.follows_player() {
            true => self.rank.level.min(self.terms.level(self.specimen, victim_level)),
            false => self.rank.level,
        };
        let scaling = &self.terms.scaling;
        let multiplier = self.by_level(&scaling.curves.damage, level, MULTIPLIERS);
        let step = if self.shows_level() { scaling.step(level - victim_level) } else { 1.0 };
        multiplier.map_or(1.0, |multiplier| multiplier * step)
    }

    /// From the server's figures to those that players feel.
    pub fn felt(&self, health: [f64; 2]) -> [f64; 2] {
        health.map(|health| health * self.defence.health)
    }

    pub fn describe(&self, kind: String, player_level: Option<i32>, reading: &MobFigures) -> Text {
        let Specimen { nature, rolls } = self.specimen;
        let [health, max] = self.felt([reading.health, reading.max_health]);
        let figures = say!(
            "world.inspect",
            mob = kind,
            level = self.rank.level,
            natural = nature.level,
            minimum = nature.min_level,
            category = nature.category.name(),
            offset = format!("{:+}", rolls.offset),
            player = player_level.map_or("-".into(), Text::from),
            elite = rolls.elite.map_or(say!("world.no-elite"), |levels| say!("world.elite", levels = levels)),
            health = health,
            max = max,
            percent = rolls.health_percent,
            armor = reading.armor + self.defence.armor,
            experience = f64::from(nature.experience) * self.terms.scaling.experience(self.rank.level, nature),
        );
        let figures = match self.affix_names() {
            Some(affixes) => say!("world.inspect-affixes", figures = figures, affixes = affixes),
            None => figures,
        };
        let (distance, rules) = (self.terms.distance().floor(), self.terms.rules_text());
        say!("world.inspect-rules", figures = figures, distance = distance, rules = rules)
    }
}
