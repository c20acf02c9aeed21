//! Synced gear: everyone deals and takes the damage of iron gear, whatever they hold and wear.

use cinderdeep_base::time::{TICKS_A_SECOND, Ticks};
use cinderdeep_base::wire::{Allowance, Hit, SwingKind};
use cinderdeep_config::Kind::{Number, Share, Whole};
use cinderdeep_config::{Key, Section};

pub const MOST_FLASKS: u32 = 16;

pub(crate) const KEYS: &[Key] = &[
    Key::new("flasks", &Whole(0..=MOST_FLASKS))
        .or("3")
        .means("Healing flasks for each player, in a run.", "每位玩家每局的治疗药瓶数。"),
    Key::new("flask-heal", &Share)
        .or("0.5")
        .means("The share of health that a flask heals.", "每个药瓶恢复的生命比例。"),
    Key::new("ability-heal", &Share).or("0.5").means(
        "The most of a player's health that abilities heal in one room.",
        "在一个房间中，技能最多能为一位玩家恢复的生命比例。",
    ),
    Key::new("totems", &Whole(0..=1000))
        .or("1")
        .means("Totems of undying that a player may use in a run.", "每位玩家每局可用的不死图腾数。"),
    Key::new("golden-apples", &Whole(0..=1000))
        .or("2")
        .means("Golden apples that a player may eat in a run.", "每位玩家每局可吃的金苹果数。"),
    Key::new("potions", &Whole(0..=1000))
        .or("2")
        .means("Potions that a player may drink or throw in a run.", "每位玩家每局可饮用或投掷的药水数。"),
    Key::new("boss-hit", &Number(0.01..=1.0))
        .or("0.1")
        .means("The most of a boss's health that one hit takes.", "单次伤害最多扣除首领生命值的比例。"),
];

const SWORD_DAMAGE: f64 = 6.0;
const SWORD_SPEED: f64 = 1.6;
const SWEEP_DAMAGE: f64 = 1.0;
/// The mean of a plain bow at full draw, which takes a second.
const ARROW_DAMAGE: f64 = 9.0;
const DAMAGE_A_STRENGTH_LEVEL: f64 = 3.0;
const IRON_ARMOR: f64 = 15.0;
const BEST_ARMOR: f64 = 20.0;
/// These two multiply to just under the 20% that the best gear may gain.
const BEST_WEAPON_BONUS: f64 = 0.09;
const BEST_ARMOR_BONUS: f64 = 0.1;
/// Netherite with Sharpness V, over iron.
const BEST_WEAPON_LEAD: f64 = 0.8;

#[derive(Clone, Debug)]
pub struct SyncRules {
    pub flasks: u32,
    pub flask_heal: f64,
    pub ability_heal: f64,
    pub allowance: Allowance,
    pub boss_hit: f64,
}

impl SyncRules {
    pub(crate) fn read(fields: &Section) -> Self {
        Self {
            flasks: fields.value("flasks"),
            flask_heal: fields.value("flask-heal"),
            ability_heal: fields.value("ability-heal"),
            allowance: Allowance {
                totems: fields.value("totems"),
                golden_apples: fields.value("golden-apples"),
                potions: fields.value("potions"),
            },
            boss_hit: fields.value("boss-hit"),
        }
    }
}

/// A player's attack as iron gear would deal it.
#[derive(Clone, Copy, Debug)]
pub struct SyncedAttack {
    pub damage: f64,
    pub charge: f64,
}

/// The hit's own amount only rates the weapon, as a mace or another plugin's item can hit for millions.
///
/// The charge is also bound by the time since the player's last attack, so a fist is no quicker than a sword, and
/// changing weapons in mid-swing gains nothing. A slow weapon hits no harder, or it would gain from every pause to dodge.
///
/// `haste` is what their cards add to their attack speed, and `strength` is the level that a script has given them.
pub fn attack(hit: Hit, rested: Ticks, haste: f64, strength: u32) -> SyncedAttack {
    let (swing, rested) = (hit.swing, (rested as f64 + 0.5) / TICKS_A_SECOND as f64);
    let bonus = |lead: f64| 1.0 + BEST_WEAPON_BONUS * (lead / BEST_WEAPON_LEAD).clamp(0.0, 1.0);
    match swing.kind {
        SwingKind::Sweep => SyncedAttack { damage: hit.amount.min(SWEEP_DAMAGE), charge: 0.0 },
        SwingKind::Other => {
            let charge = rested.min(1.0);
            SyncedAttack { damage: hit.amount.min(SWORD_DAMAGE) * charge, charge }
        }
        SwingKind::Arrow => {
            // A plain arrow's luck reaches a quarter over its mean.
            let lead = hit.amount / (ARROW_DAMAGE * swing.charge.max(0.1)) - 1.25;
            let charge = swing.charge.min(rested);
            SyncedAttack { damage: ARROW_DAMAGE * charge * bonus(lead), charge }
        }
        SwingKind::Melee | SwingKind::Falling => {
            let sword = SWORD_DAMAGE + DAMAGE_A_STRENGTH_LEVEL * f64::from(strength);
            let critical = |charge| if swing.kind == SwingKind::Falling && charge > 0.9 { 1.5 } else { 1.0 };
            let at = |charge: f64| sword * (0.2 + 0.8 * charge.powi(2)) * critical(charge);
            let charge = swing.charge.min(rested * SWORD_SPEED * (1.0 + haste));
            SyncedAttack { damage: at(charge) * bonus(hit.amount / at(swing.charge) - 1.0), charge }
        }
    }
}

/// What is left of `amount` behind iron armour.
pub fn through_armor(hit: Hit, amount: f64) -> f64 {
    let Some(own) = hit.armor else { return amount };
    let stopped = (IRON_ARMOR - amount / 2.0).max(IRON_ARMOR / 5.0) / 25.0;
    let lead = ((own - IRON_ARMOR) / (BEST_ARMOR - IRON_ARMOR)).clamp(0.0, 1.0);
    amount * (1.0 - stopped) / (1.0 + BEST_ARMOR_BONUS * lead)
}
