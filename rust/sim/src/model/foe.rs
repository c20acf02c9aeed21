//! One mob of the model.

use cinderdeep_base::ids::MobId;
use cinderdeep_base::mobs::{Kit, Species};
use cinderdeep_base::time::{TICKS_A_SECOND, Ticks};
use cinderdeep_base::wire::{Creature, Vitals};
use glam::DVec2;

use super::body::{Body, Brew};
use super::outfit::{armor_points, weapon_damage};
use super::species::{Attack, Build};

/// A server's, unless its owner has raised it.
const HEALTH_CAP: f64 = 1024.0;

pub(super) struct Foe {
    pub body: Body,
    /// With its weapon, and the owner's attributes.
    pub build: Build,
    /// A nest, a totem or an NPC.
    pub is_still: bool,
    pub is_held: bool,
    /// The game wants to hear of each change of its health and place.
    pub is_followed: bool,
    pub target: Option<MobId>,
    pub looks_around_at: Ticks,
    pub attacks_at: Ticks,
    /// When a creeper began to hiss.
    pub lit_at: Option<Ticks>,
    /// Set once it has died or been removed.
    pub gone_at: Option<Ticks>,
    /// The kind and the size of what it splits into.
    splits_into: Option<(&'static str, u32)>,
}

impl Foe {
    /// `health` multiplies its maximum.
    pub fn new(id: MobId, creature: &Creature, health: f64, at: DVec2, now: Ticks) -> (Self, Vitals) {
        let kind = if creature.mythic_level.is_some() { "zombie" } else { &creature.kind };
        let (species, size) = (Species::of(kind), creature.size.unwrap_or(1));
        let attribute = |name: &str| creature.attributes.get(name).copied();
        let weapon = creature.equipment.get("hand").map_or("", |item| &item.id);
        let mut build = Build::of(kind, size.into());
        build.damage =
            attribute("attack_damage").or(creature.base_damage).unwrap_or(build.damage) + weapon_damage(weapon);
        build.speed = attribute("movement_speed").unwrap_or(build.speed);
        if species.kit == Kit::Weapon("bow") && weapon != "bow" {
            (build.attack, build.venom) = (Attack::Melee, None);
        }

        let natural = creature.base_health.unwrap_or(build.health).min(HEALTH_CAP);
        let vitals = Vitals { natural, effective: (natural * health).clamp(1.0, HEALTH_CAP) };
        let girth = species.width * f64::from(size) * creature.scale.unwrap_or(1.0) / 2.0;
        let mut body = Body::new(id, at, girth, vitals.effective);
        let worn: f64 = creature.equipment.values().map(|item| armor_points(&item.id)).sum();
        body.armor = attribute("armor").unwrap_or(build.armor) + worn;
        body.knockback_resistance =
            if creature.still { 1.0 } else { attribute("knockback_resistance").unwrap_or(build.knockback_resistance) };
        for potion in &creature.effects {
            Brew::named(&potion.effect)
                .into_iter()
                .for_each(|brew| body.give(brew, potion.amplifier + 1, Ticks::MAX, now));
        }
        let foe = Self {
            body,
            build,
            is_still: creature.still,
            is_held: false,
            is_followed: false,
            target: None,
            looks_around_at: now,
            attacks_at: now + TICKS_A_SECOND,
            lit_at: None,
            gone_at: None,
            splits_into: (size > 1).then_some((species.id, size / 2)),
        };
        (foe, vitals)
    }

    pub fn lives(&self) -> bool {
        self.gone_at.is_none()
    }

    /// With no corpse, and no children.
    pub fn remove(&mut self) {
        (self.gone_at, self.splits_into) = (Some(0), None);
    }

    pub fn child(&self) -> Option<Creature> {
        self.splits_into.map(|(kind, size)| Creature { kind: kind.to_owned(), size: Some(size), ..Creature::default() })
    }

    /// In blocks a tick. A mob's attribute counts twice: as its push, and as how hard it presses forward.
    pub fn speed(&self, now: Ticks) -> f64 {
        2.16 * (self.build.speed * self.body.pace(now)).powi(2)
    }

    /// From its middle to that of a victim of this girth.
    pub fn reach(&self, girth: f64) -> f64 {
        self.body.girth + 0.83 + girth
    }
}
