//! The numbers that cards, classes and boosts change.

use cinderdeep_config::{Key, Kind, Section};

#[derive(Clone, Copy, Debug)]
pub enum Stat {
    Damage,
    CritChance,
    CritDamage,
    MaxHealth,
    DamageTaken,
    Speed,
    AttackSpeed,
    LifeSteal,
    Thorns,
    Gold,
    HealOnClear,
    Revive,
    AbilityDamage,
    Cooldown,
    StatusDamage,
    Flasks,
}

/// In the order of [`Stat`], each with the least and the most that a player's total can be.
pub(crate) const STATS: &[(Stat, [f64; 2], Key)] = &[
    (
        Stat::Damage,
        [-0.9, 1000.0],
        number("damage").means("0.1 is 10% more from melee and projectiles.", "0.1 表示近战和弹射物伤害提高 10%。"),
    ),
    (
        Stat::CritChance,
        [0.0, 1.0],
        number("crit-chance").means("0.1 makes 10% of hits critical.", "0.1 表示 10% 的暴击率。"),
    ),
    (
        Stat::CritDamage,
        [-0.5, 1000.0],
        number("crit-damage").means("Added to a critical hit's 50%.", "在暴击的 50% 加成之上再增加。"),
    ),
    (Stat::MaxHealth, [-18.0, 1000.0], number("max-health").means("In half hearts.", "最大生命值，单位为半颗心。")),
    (
        Stat::DamageTaken,
        [-0.8, 1000.0],
        number("damage-taken")
            .means("0.1 is 10% more from mobs' direct attacks.", "0.1 表示受到怪物直接攻击的伤害提高 10%。"),
    ),
    (Stat::Speed, [-0.8, 2.0], number("speed").means("0.1 moves 10% faster.", "0.1 表示移动速度提高 10%。")),
    (
        Stat::AttackSpeed,
        [-0.8, 2.0],
        number("attack-speed").means("0.1 attacks 10% faster.", "0.1 表示攻击速度提高 10%。"),
    ),
    (
        Stat::LifeSteal,
        [0.0, 1000.0],
        number("life-steal").means("The share of damage dealt that heals.", "造成的伤害转为治疗的比例。"),
    ),
    (
        Stat::Thorns,
        [0.0, 1000.0],
        number("thorns").means("The share of a mob's direct attack that hurts it too.", "反弹怪物直接攻击的比例。"),
    ),
    (Stat::Gold, [-1.0, 1000.0], number("gold").means("0.1 is 10% more gold.", "0.1 表示金币增加 10%。")),
    (
        Stat::HealOnClear,
        [0.0, 1.0],
        number("heal-on-clear").means("The share of health healed after each fight.", "每场战斗后恢复的生命比例。"),
    ),
    (
        Stat::Revive,
        [0.0, 1.0],
        flag("revive").means("Once a run, rise at once with full health.", "每局一次，倒下时立即满血复活。"),
    ),
    (
        Stat::AbilityDamage,
        [-0.9, 1000.0],
        number("ability-damage").means("0.1 is 10% more from abilities.", "0.1 表示技能伤害提高 10%。"),
    ),
    (
        Stat::Cooldown,
        [-0.6, 10.0],
        number("cooldown").means("-0.1 makes cooldowns 10% shorter.", "-0.1 表示冷却时间缩短 10%。"),
    ),
    (
        Stat::StatusDamage,
        [-0.9, 1000.0],
        number("status-damage").means("0.1 is 10% more from burn and bleed.", "0.1 表示燃烧和流血伤害提高 10%。"),
    ),
    (Stat::Flasks, [-16.0, 16.0], number("flasks").means("More flasks in this run.", "本局额外的药瓶数。")),
];

const fn number(name: &'static str) -> Key {
    Key::new(name, &Kind::Number(-1000.0..=1000.0)).or("0")
}

const fn flag(name: &'static str) -> Key {
    Key::new(name, &Kind::Flag).or("false")
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stats([f64; STATS.len()]);

impl Stats {
    pub(crate) fn read(effects: &Section) -> Self {
        Self(std::array::from_fn(|index| match STATS[index].2 {
            Key { name, kind: Kind::Flag, .. } => effects.value::<bool>(name).into(),
            Key { name, .. } => effects.value(name),
        }))
    }

    pub(crate) fn set(&mut self, stat: Stat, amount: f64) {
        self.0[stat as usize] = amount;
    }

    pub fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|stat| self.0[stat] + other.0[stat]))
    }

    pub fn get(&self, stat: Stat) -> f64 {
        let [least, most] = STATS[stat as usize].1;
        self.0[stat as usize].clamp(least, most)
    }
}
