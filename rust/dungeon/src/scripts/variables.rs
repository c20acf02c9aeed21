//! What a script may write in braces.

use cinderdeep_config::Meaning;

pub struct Variable {
    pub name: &'static str,
    pub meaning: Meaning,
    usage: Usage,
}

#[derive(Clone, Copy)]
enum Usage {
    Texts,
    Amounts,
    Both,
}

pub const VARIABLES: &[Variable] = &[
    Variable::new("floor", Usage::Both, "The number of the current floor.", "当前层数。"),
    Variable::new("floors", Usage::Both, "The number of floors in the run.", "本局的总层数。"),
    Variable::new("floor_name", Usage::Texts, "The title of the current floor.", "当前层的标题。"),
    Variable::new("dungeon", Usage::Texts, "The dungeon's name.", "地牢名称。"),
    Variable::new("mode", Usage::Texts, "The mode's name.", "模式名称。"),
    Variable::new("ascension", Usage::Both, "The run's ascension, or 0.", "本局的进阶，没有则为 0。"),
    Variable::new("room", Usage::Texts, "The current room.", "当前房间。"),
    Variable::new("players", Usage::Both, "The size of the party.", "队伍人数。"),
    Variable::new("player", Usage::Texts, "The player's name.", "玩家名称。"),
    Variable::new("uuid", Usage::Texts, "The player's UUID.", "玩家的 UUID。"),
    Variable::new("gold", Usage::Both, "The player's gold.", "玩家的金币。"),
    Variable::new("crystals", Usage::Both, "The crystals that the player carries.", "玩家携带的水晶。"),
    Variable::new("cards", Usage::Amounts, "How many cards the player holds.", "玩家持有的祝福数。"),
    Variable::new(
        "stacks",
        Usage::Amounts,
        "The stacks of the card whose script this is. In any other script, 1.",
        "该脚本所属祝福的层数；其他脚本中为 1。",
    ),
    Variable::new("won", Usage::Amounts, "1 at a victory or a retreat, otherwise 0.", "胜利或撤离时为 1，否则为 0。"),
    Variable::new(
        "health",
        Usage::Amounts,
        "The player's share of health, from 0 to 1. In a mob's script, that mob's.",
        "玩家的生命比例，0 至 1；怪物的脚本中为该怪物的。",
    ),
    Variable::new(
        "shield",
        Usage::Amounts,
        "What is left of that player's or mob's shield.",
        "该玩家或怪物剩余的护盾。",
    ),
    Variable::new(
        "charge",
        Usage::Amounts,
        "In on-hit, the attack's charge, from 0 to 1. Otherwise 1.",
        "on-hit 中为攻击的蓄力程度，0 至 1；其他脚本中为 1。",
    ),
    Variable::new(
        "target_health",
        Usage::Amounts,
        "The target's share of health. With no target, 1.",
        "目标的生命比例，没有目标时为 1。",
    ),
    Variable::new("burn", Usage::Amounts, "1 if the target burns, otherwise 0.", "目标正在燃烧时为 1，否则为 0。"),
    Variable::new(
        "chill",
        Usage::Amounts,
        "1 if the target is chilled, otherwise 0.",
        "目标处于寒冷时为 1，否则为 0。",
    ),
    Variable::new("bleed", Usage::Amounts, "The target's stacks of bleed, from 0 to 5.", "目标的流血层数，0 至 5。"),
    Variable::new("mark", Usage::Amounts, "1 if the target is marked, otherwise 0.", "目标被标记时为 1，否则为 0。"),
];

pub(super) const IN_TEXTS: &[&str] = &names::<{ count(Usage::Texts) }>(Usage::Texts);
pub(super) const IN_AMOUNTS: &[&str] = &names::<{ count(Usage::Amounts) }>(Usage::Amounts);

/// The value of each variable that an amount may hold.
pub struct Figures {
    /// In the order of [`VARIABLES`].
    pub built_in: [f64; IN_AMOUNTS.len()],
    /// By [`VariableId`](super::VariableId).
    pub own: Vec<f64>,
}

impl Variable {
    const fn new(name: &'static str, usage: Usage, english: &'static str, chinese: &'static str) -> Self {
        Self { name, meaning: Meaning { english, chinese }, usage }
    }

    pub fn is_in_texts(&self) -> bool {
        self.serves(Usage::Texts)
    }

    pub fn is_in_amounts(&self) -> bool {
        self.serves(Usage::Amounts)
    }

    const fn serves(&self, usage: Usage) -> bool {
        matches!(self.usage, Usage::Both) || self.usage as u8 == usage as u8
    }
}

// Both run at compile time, so that a new variable doesn't compile until `Figures` has a value for it.
const fn count(usage: Usage) -> usize {
    let (mut index, mut found) = (0, 0);
    while index < VARIABLES.len() {
        found += VARIABLES[index].serves(usage) as usize;
        index += 1;
    }
    found
}

const fn names<const COUNT: usize>(usage: Usage) -> [&'static str; COUNT] {
    let (mut names, mut index, mut found) = ([""; COUNT], 0, 0);
    while index < VARIABLES.len() {
        if VARIABLES[index].serves(usage) {
            names[found] = VARIABLES[index].name;
            found += 1;
        }
        index += 1;
    }
    names
}
