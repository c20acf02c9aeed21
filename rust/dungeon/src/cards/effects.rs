//! What a card can do: change a number, or play a script.

use cinderdeep_config::{Key, Kind, Section};

use crate::scripts::{SCRIPT, Script};
use crate::vocabulary::Vocabulary;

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hook {
    Hit,
    Kill,
    Clear,
}

#[derive(Clone, Copy)]
enum Effect {
    /// With the least and the most that a player's total can be.
    Stat(Stat, f64, f64),
    Hook(Hook),
}

/// The stats come first, in the order of [`Stat`].
const EFFECTS: &[(Effect, Key)] = &[
    (
        Effect::Stat(Stat::Damage, -0.9, 1000.0),
        number("damage").means("0.1 is 10% more from melee and projectiles.", "0.1 表示近战和弹射物伤害提高 10%。"),
    ),
    (
        Effect::Stat(Stat::CritChance, 0.0, 1.0),
        number("crit-chance").means("0.1 makes 10% of hits critical.", "0.1 表示 10% 的暴击率。"),
    ),
    (
        Effect::Stat(Stat::CritDamage, -0.5, 1000.0),
        number("crit-damage").means("Added to a critical hit's 50%.", "在暴击的 50% 加成之上再增加。"),
    ),
    (
        Effect::Stat(Stat::MaxHealth, -18.0, 1000.0),
        number("max-health").means("In half hearts.", "最大生命值，单位为半颗心。"),
    ),
    (
        Effect::Stat(Stat::DamageTaken, -0.8, 1000.0),
        number("damage-taken")
            .means("0.1 is 10% more from mobs' direct attacks.", "0.1 表示受到怪物直接攻击的伤害提高 10%。"),
    ),
    (
        Effect::Stat(Stat::Speed, -0.8, 2.0),
        number("speed").means("0.1 moves 10% faster.", "0.1 表示移动速度提高 10%。"),
    ),
    (
        Effect::Stat(Stat::AttackSpeed, -0.8, 2.0),
        number("attack-speed").means("0.1 attacks 10% faster.", "0.1 表示攻击速度提高 10%。"),
    ),
    (
        Effect::Stat(Stat::LifeSteal, 0.0, 1000.0),
        number("life-steal").means("The share of damage dealt that heals.", "造成的伤害转为治疗的比例。"),
    ),
    (
        Effect::Stat(Stat::Thorns, 0.0, 1000.0),
        number("thorns").means("The share of a mob's direct attack that hurts it too.", "反弹怪物直接攻击的比例。"),
    ),
    (Effect::Stat(Stat::Gold, -1.0, 1000.0), number("gold").means("0.1 is 10% more gold.", "0.1 表示金币增加 10%。")),
    (
        Effect::Stat(Stat::HealOnClear, 0.0, 1.0),
        number("heal-on-clear").means("The share of health healed after each fight.", "每场战斗后恢复的生命比例。"),
    ),
    (
        Effect::Stat(Stat::Revive, 0.0, 1.0),
        flag("revive").means("Once a run, rise at once with full health.", "每局一次，倒下时立即满血复活。"),
    ),
    (
        Effect::Hook(Hook::Hit),
        script("on-hit")
            .means("A script, on hitting a mob; at most twice a second.", "击中怪物时执行的脚本，每秒最多两次。"),
    ),
    (Effect::Hook(Hook::Kill), script("on-kill").means("A script, on a kill.", "击杀时执行的脚本。")),
    (Effect::Hook(Hook::Clear), script("on-clear").means("A script, on clearing a room.", "清空房间时执行的脚本。")),
];

pub(super) const EFFECT_KEYS: &[Key] = &{
    let (mut keys, mut index) = ([EFFECTS[0].1; EFFECTS.len()], 0);
    while index < EFFECTS.len() {
        if let Effect::Stat(stat, ..) = EFFECTS[index].0 {
            assert!(stat as usize == index, "EFFECTS is not in the order of Stat");
        }
        // A curse's effects are guards, and a card's own are not.
        keys[index] = EFFECTS[index].1.inheriting();
        index += 1;
    }
    keys
};

const fn number(name: &'static str) -> Key {
    Key::new(name, &Kind::Number(-1000.0..=1000.0)).or("0")
}

const fn flag(name: &'static str) -> Key {
    Key::new(name, &Kind::Flag).or("false")
}

const fn script(name: &'static str) -> Key {
    Key::new(name, &SCRIPT)
}

pub(super) fn read_hooks(effects: &Section, vocabulary: &Vocabulary) -> Vec<(Hook, Script)> {
    let read = |(effect, key): &(Effect, Key)| match *effect {
        Effect::Hook(hook) => Some((hook, Script::read(effects.get(key.name), vocabulary))),
        Effect::Stat(..) => None,
    };
    EFFECTS.iter().filter_map(read).filter(|(_, script)| !script.is_empty()).collect()
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Stats([f64; EFFECTS.len()]);

impl Stats {
    pub(super) fn read(effects: &Section) -> Self {
        Self(std::array::from_fn(|index| match EFFECTS[index] {
            (Effect::Hook(_), _) => 0.0,
            (_, Key { name, kind: Kind::Flag, .. }) => effects.value::<bool>(name).into(),
            (_, Key { name, .. }) => effects.value(name),
        }))
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|stat| self.0[stat] + other.0[stat]))
    }

    pub fn get(&self, stat: Stat) -> f64 {
        let Effect::Stat(_, least, most) = EFFECTS[stat as usize].0 else { panic!("{stat:?} is not in EFFECTS") };
        self.0[stat as usize].clamp(least, most)
    }
}
