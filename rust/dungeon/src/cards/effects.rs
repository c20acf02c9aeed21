//! What a card or a class can do: change numbers, and play scripts.

use cinderdeep_config::{Key, Section};

use crate::scripts::{PLAYERS_SCRIPT, Scope, Script, Vocabulary};
use crate::stats::{STATS, Stats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hook {
    Hit,
    Kill,
    Clear,
    Hurt,
    Use,
    Cast,
}

const HOOKS: &[(Hook, Scope, Key)] = &[
    (
        Hook::Hit,
        Scope::CARD.with_target(),
        script("on-hit").means(
            "A script, on hitting a mob with at least half charge; at most twice a second. Its damage follows the charge.",
            "以至少一半蓄力击中怪物时执行的脚本，每秒最多两次。其伤害随蓄力变化。",
        ),
    ),
    (Hook::Kill, Scope::CARD.with_target(), script("on-kill").means("A script, on a kill.", "击杀时执行的脚本。")),
    (Hook::Clear, Scope::CARD, script("on-clear").means("A script, on clearing a room.", "清空房间时执行的脚本。")),
    (
        Hook::Hurt,
        Scope::AT_WILL.with_target(),
        script("on-hurt").means(
            "A script, on being hurt by a mob or a script; at most twice a second.",
            "受到怪物或脚本伤害时执行的脚本，每秒最多两次。",
        ),
    ),
    (Hook::Use, Scope::AT_WILL, script("on-use").means("The script of an ability.", "技能的脚本。")),
    (
        Hook::Cast,
        Scope::AT_WILL,
        script("on-cast").means("A script, on casting any ability.", "施放任意技能时执行的脚本。"),
    ),
];

pub(crate) const EFFECT_KEYS: &[Key] = &{
    let (mut keys, mut index) = ([STATS[0].2; STATS.len() + HOOKS.len()], 0);
    while index < keys.len() {
        let key = if index < STATS.len() {
            assert!(STATS[index].0 as usize == index, "STATS is not in the order of Stat");
            STATS[index].2
        } else {
            HOOKS[index - STATS.len()].2
        };
        // A curse's effects are guards, and a card's own are not.
        keys[index] = key.inheriting();
        index += 1;
    }
    keys
};

const fn script(name: &'static str) -> Key {
    Key::new(name, &PLAYERS_SCRIPT)
}

#[derive(Clone, Debug, Default)]
pub struct Effects {
    pub(super) stats: Stats,
    hooks: Vec<(Hook, Script)>,
}

impl Effects {
    /// What the sections do together.
    pub(crate) fn read(sections: &[Section], vocabulary: &Vocabulary) -> Self {
        let mut effects = Self::default();
        for section in sections {
            effects.stats = effects.stats.plus(Stats::read(section));
            let read = |&(hook, scope, key): &(Hook, Scope, Key)| {
                (hook, Script::read_in(scope, section.get(key.name), vocabulary))
            };
            effects.hooks.extend(HOOKS.iter().map(read).filter(|(_, script)| !script.is_empty()));
        }
        effects
    }

    pub(crate) fn plus(mut self, other: &Self) -> Self {
        self.hooks.extend(other.hooks.iter().cloned());
        Self { stats: self.stats.plus(other.stats), ..self }
    }

    pub fn scripts(&self, hook: Hook) -> impl Iterator<Item = &Script> {
        self.hooks.iter().filter(move |(when, _)| *when == hook).map(|(_, script)| script)
    }
}
