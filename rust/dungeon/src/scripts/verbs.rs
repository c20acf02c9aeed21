//! Every verb of a script.

use cinderdeep_config::{Meaning, say};

use super::arguments::{self, first_word};
use super::parser::Parser;
use super::{Caster, Form, Line, Motion, Personal, Shared, Touch};

/// The first word of a line.
pub struct Verb {
    /// A whole line, which an editor offers. Its first word is the verb's name. An area's has the verb's own
    /// settings, with their defaults.
    pub example: &'static str,
    pub meaning: Meaning,
    /// Reads the rest of the line.
    pub(super) read: fn(&Parser, &str) -> Option<Line>,
    /// Whose scripts may use it.
    pub(super) casters: &'static [Caster],
}

const PLAYERS: &[Caster] = &[Caster::Player];
const MOBS: &[Caster] = &[Caster::Mob];
const ANYONE: &[Caster] = &[Caster::Player, Caster::Mob];

impl Verb {
    const fn new(example: &'static str, read: fn(&Parser, &str) -> Option<Line>) -> Self {
        let casters = &[Caster::Nobody, Caster::Player, Caster::Mob];
        Self { example, meaning: Meaning { english: "", chinese: "" }, read, casters }
    }

    const fn means(self, english: &'static str, chinese: &'static str) -> Self {
        Self { meaning: Meaning { english, chinese }, ..self }
    }

    const fn cast_by(self, casters: &'static [Caster]) -> Self {
        Self { casters, ..self }
    }

    pub fn is_for_players(&self) -> bool {
        self.casters.contains(&Caster::Player)
    }

    pub fn is_for_mobs(&self) -> bool {
        self.casters.contains(&Caster::Mob)
    }

    pub fn needs_a_caster(&self) -> bool {
        !self.casters.contains(&Caster::Nobody)
    }

    pub fn name(&self) -> &'static str {
        first_word(self.example).0
    }
}

pub const VERBS: &[Verb] = &[
    Verb::new("title &cTitle||&7Subtitle", |parser, rest| parser.title(rest))
        .means("Shows a title. A subtitle may follow `||`.", "显示标题，`||` 之后为副标题。"),
    Verb::new("message &7Hello", |parser, rest| Some(Line::Each(Personal::Message(parser.wording(rest)))))
        .means("Sends a line of chat.", "发送一行聊天消息。"),
    Verb::new("actionbar &7Hello", |parser, rest| Some(Line::Each(Personal::ActionBar(parser.wording(rest)))))
        .means("Shows a line above the hotbar.", "在快捷栏上方显示一行文字。"),
    Verb::new("sound entity.wither.spawn 1 1", |parser, rest| {
        parser.or_usage(arguments::sound(rest), say!("problem.script.sound")).map(Line::Each)
    })
    .means("Plays a sound by its key, with an optional volume and pitch.", "按键名播放声音，可指定音量和音调。"),
    Verb::new("effect speed 10s 1", |parser, rest| parser.touch(rest, Parser::potion))
        .means("Gives a potion effect for a time, with an optional level.", "给予一段时间的药水效果，可指定等级。"),
    Verb::new("heal 50%", |parser, rest| parser.touch(rest, Parser::heal))
        .means("Heals by half hearts, or by a percentage of the maximum.", "治疗，单位为半颗心或最大生命值的百分比。"),
    Verb::new("damage 4", |parser, rest| parser.touch(rest, |parser, amount| parser.amount(amount).map(Touch::Damage)))
        .means("Deals damage in half hearts, and ignores armour.", "造成无视护甲的伤害，单位为半颗心。"),
    Verb::new("give diamond 1", |parser, rest| parser.give(rest))
        .means("Gives an item, with an optional amount.", "给予物品，可指定数量。"),
    Verb::new("take rusty_key 1", |parser, rest| parser.take(rest)).means(
        "Takes a quest item from whoever has it, with an optional amount.",
        "从持有者处收走任务物品，可指定数量。",
    ),
    Verb::new("gold 20", |parser, rest| Some(Line::Each(Personal::Gold(parser.amount(rest)?))))
        .means("Adds gold. A negative amount takes gold.", "增加金币，负数则扣除。"),
    Verb::new("crystals 5", |parser, rest| Some(Line::Each(Personal::Crystals(parser.amount(rest)?))))
        .means("Adds crystals. A negative amount takes crystals.", "增加水晶，负数则扣除。"),
    Verb::new("money 50", |parser, rest| Some(Line::Each(Personal::Money(parser.amount(rest)?))))
        .means("Pays money through Vault.", "通过 Vault 发放金钱。"),
    Verb::new("card random", |parser, rest| parser.card(rest))
        .means("Gives a blessing: a card's id, a rarity or `random`.", "给予祝福：祝福 ID、稀有度或 `random`。"),
    Verb::new("draft", |_, _| Some(Line::Each(Personal::Draft)))
        .means("Offers a draft of blessings.", "发起一次祝福抽选。"),
    Verb::new("spawn zombie 2", |parser, rest| parser.spawn(rest))
        .means("Summons a mob, with an optional count.", "召唤怪物，可指定数量。"),
    Verb::new("blast at=players count=1 radius=3 damage=6", |parser, rest| parser.area(Form::Blast, rest))
        .means("Marks circles, which strike after a warning.", "标出圆形区域，预警之后造成伤害。"),
    Verb::new("ring at=self count=1 radius=7 width=4 damage=6", |parser, rest| parser.area(Form::Ring, rest)).means(
        "Strikes the outer `width` blocks of a circle. Its middle is safe.",
        "攻击圆形外侧 `width` 格的范围，中心是安全的。",
    ),
    Verb::new("pool at=aim count=1 radius=3 for=5s every=1s damage=2", |parser, rest| parser.area(Form::Pool, rest))
        .means("Leaves a circle that strikes again and again.", "留下一片反复造成伤害的圆形区域。"),
    Verb::new("zone radius=4 for=5s every=1s damage=2", |parser, rest| parser.area(Form::Zone, rest))
        .cast_by(ANYONE)
        .means("As `pool`, but the circle follows its caster.", "与 `pool` 相同，但圆形区域跟随施放者。"),
    Verb::new("cone range=6 angle=90 turn=0 damage=6", |parser, rest| parser.area(Form::Cone, rest))
        .cast_by(ANYONE)
        .means(
            "Strikes a wedge in front of the caster, or `turn` degrees to its right.",
            "攻击施放者前方的扇形区域，`turn` 为向右偏转的角度。",
        ),
    Verb::new("line range=12 width=2 turn=0 damage=6", |parser, rest| parser.area(Form::Line, rest))
        .cast_by(ANYONE)
        .means("Strikes everyone on a line, up to the first wall.", "攻击一条直线上的所有目标，遇墙即止。"),
    Verb::new("beam range=12 width=1.5 turn=0 sweep=120 for=3s damage=4", |parser, rest| parser.area(Form::Beam, rest))
        .cast_by(ANYONE)
        .means(
            "Sweeps a line to the right, or with a negative `sweep` to the left.",
            "让一条光束向右扫过；`sweep` 为负数时向左。",
        ),
    Verb::new("volley range=14 width=1 count=5 angle=80 turn=0 damage=4", |parser, rest| {
        parser.area(Form::Volley, rest)
    })
    .cast_by(ANYONE)
    .means("Strikes a fan of lines. No one is hit twice.", "沿扇形排开的多条直线攻击，同一目标只受一次伤害。"),
    Verb::new("bolt range=16 width=1.5 damage=6", |parser, rest| parser.area(Form::Bolt, rest))
        .cast_by(ANYONE)
        .means("Strikes the first foe on a line.", "攻击直线上的第一个敌人。"),
    Verb::new("chain range=6 count=3 damage=4", |parser, rest| parser.area(Form::Chain, rest)).cast_by(ANYONE).means(
        "Jumps from the target, or else the caster, to the nearest foe, and on from there.",
        "从目标（没有则从施放者）跳向最近的敌人，并继续弹射。",
    ),
    Verb::new("leap at=aim radius=3 damage=6", |parser, rest| parser.area(Form::Leap, rest))
        .cast_by(MOBS)
        .means("The mob jumps onto a marked circle.", "怪物跃向标出的圆形区域。"),
    Verb::new("charge range=12 width=3 damage=6", |parser, rest| parser.area(Form::Charge, rest))
        .cast_by(MOBS)
        .means("The mob rushes along a marked line.", "怪物沿标出的直线冲锋。"),
    Verb::new("blink players", |parser, rest| parser.blink(rest)).cast_by(MOBS).means(
        "The mob teleports behind a player, or with `random` to a spawn point.",
        "怪物传送到一名玩家身后；写 `random` 则传送到随机出生点。",
    ),
    Verb::new("dash 6", |parser, rest| parser.motion(rest, -16.0, Motion::Dash)).cast_by(ANYONE).means(
        "Throws the caster up to 16 blocks forward. A negative number goes backward.",
        "让施放者向前突进，最远 16 格；负数则向后。",
    ),
    Verb::new("push 4", |parser, rest| parser.motion(rest, 0.0, Motion::Push)).cast_by(ANYONE).means(
        "Throws the target up to 16 blocks away. With no target, every foe within 8 blocks.",
        "将目标击退，最远 16 格。没有目标时作用于 8 格内的所有敌人。",
    ),
    Verb::new("pull 4", |parser, rest| parser.motion(rest, 0.0, Motion::Pull)).cast_by(ANYONE).means(
        "As `push`, but toward the caster or the middle of the area.",
        "与 `push` 相同，但拉向施放者或区域中心。",
    ),
    Verb::new("shield 6 8s", |parser, rest| parser.touch(rest, Parser::shield)).means(
        "Absorbs that much damage for a time. A new shield doesn't add to an old one.",
        "在一段时间内吸收这么多伤害。新护盾不与旧护盾叠加。",
    ),
    Verb::new("status target burn 4s", |parser, rest| parser.touch(rest, Parser::status)).means(
        "Gives `burn`, `chill`, `bleed` or `mark` for a time. A time of 0 ends it.",
        "施加一段时间的 `burn`（燃烧）、`chill`（寒冷）、`bleed`（流血）或 `mark`（标记）。时间为 0 则解除。",
    ),
    Verb::new("boost 5s damage=0.3", |parser, rest| parser.boost(rest))
        .means("Gives players a card's numbers for a time.", "在一段时间内给予玩家祝福中的数值加成。"),
    Verb::new("recharge 2s", |parser, rest| parser.recharge(rest))
        .means("Shortens the cooldowns under way. A slot may follow.", "缩短正在进行的冷却，后面可指定槽位。"),
    Verb::new("taunt 5s", |parser, rest| Some(Line::Once(Shared::Taunt(parser.duration(rest)?))))
        .cast_by(PLAYERS)
        .means("Every mob goes for the caster for a time.", "在一段时间内让所有怪物攻击施放者。"),
    Verb::new("flask 1", |parser, rest| Some(Line::Each(Personal::Flasks(parser.count(rest)?))))
        .means("Adds healing flasks. A negative amount takes flasks.", "增加治疗药瓶，负数则扣除。"),
    Verb::new("delay 2s", |parser, rest| {
        parser.or_usage(arguments::time(rest), say!("problem.script.delay")).map(Line::Delay)
    })
    .means("Waits for ticks (`40`) or seconds (`2s`), up to an hour.", "等待若干刻（`40`）或秒（`2s`），最长一小时。"),
    Verb::new("chance 30% gold 20", |parser, rest| parser.chance(rest))
        .means("Runs the rest of the line with that chance.", "按该概率执行本行的其余部分。"),
    Verb::new("if {floor} >= 3 then gold 20", |parser, rest| parser.conditional(rest)).means(
        "Runs the line after `then` if the condition holds. Comparisons may be joined by `and` and `or`.",
        "条件成立时执行 `then` 之后的内容。可用 `and` 和 `or` 连接多个比较。",
    ),
    Verb::new("all message &7A wall opens", |parser, rest| parser.for_all(rest))
        .means("Runs the rest of the line for the whole party.", "对全队执行本行的其余部分。"),
    Verb::new("stop", |parser, rest| parser.or_example(rest.is_empty().then_some(Line::Stop)))
        .means("Ends the script, for the players whom the line is for.", "对本行作用的玩家结束脚本。"),
    Verb::new("call open_gate", |parser, rest| parser.call(rest))
        .means("Plays a named script, and waits for its end.", "执行命名脚本，并等待其结束。"),
    Verb::new("set levers 1", |parser, rest| parser.assignment(rest, false))
        .means("Sets one of your variables.", "设置自定义变量。"),
    Verb::new("add levers 1", |parser, rest| parser.assignment(rest, true))
        .means("Adds to one of your variables.", "为自定义变量加上一个数。"),
    Verb::new("say &eKeeper||Who goes there?", |parser, rest| parser.speech(rest)).means(
        "Shows the party a line of dialogue, and waits while they read. The speaker is optional.",
        "向全队显示一句对话，并留出阅读时间。说话者可省略。",
    ),
    Verb::new("block 2 1 2 gold_block", |parser, rest| parser.block(rest)).means(
        "Changes a block, a marker's blocks, or the box between two places.",
        "改变一个方块、某个标记的所有方块，或两个位置之间的区域。",
    ),
    Verb::new("teleport entry", |parser, rest| parser.teleport(rest)).means(
        "Moves players to a place in the room, or to their `checkpoint`.",
        "将玩家传送到房间内的某个位置，或其 `checkpoint`。",
    ),
    Verb::new("checkpoint here lives=3", |parser, rest| parser.checkpoint(rest)).means(
        "Players come back to this place after a fall, and after that many deaths on this floor.",
        "玩家掉出房间后回到此处；本层内死亡后也可复活这么多次。",
    ),
    Verb::new("particle flame here", |parser, rest| parser.particle(rest))
        .means("Shows particles at a place.", "在某个位置显示粒子。"),
    Verb::new("wave 1", |parser, rest| parser.wave(rest))
        .means("Starts a `scripted` wave of the room, once.", "开始房间中标为 `scripted` 的一波，只生效一次。"),
    Verb::new("goal win", |parser, rest| parser.goal(rest)).means(
        "`win` or `fail` decides the room's goal. `advance` counts one step of a `script` goal.",
        "`win` 或 `fail` 决定房间目标的成败；`advance` 为 `script` 目标增加一步进度。",
    ),
    Verb::new("command say {player}", |parser, rest| parser.command(rest, false)).means(
        "Runs a command as the console. With `{player}` or `{uuid}`, it runs once for each player.",
        "以控制台身份执行命令。含 `{player}` 或 `{uuid}` 时，对每位玩家各执行一次。",
    ),
    Verb::new("always command say {player}", |parser, rest| parser.always(rest))
        .means("As `command`, but it runs in an unpaid run too.", "与 `command` 相同，但在无奖励的冒险中也会执行。"),
    Verb::new("rogue scale health=1.2", |parser, rest| {
        Some(Line::Once(Shared::Scale(arguments::scale(parser.value, rest)?)))
    })
    .means(
        "Changes the health, damage, amount or level of mobs for the rest of the run.",
        "在本局剩余时间内调整怪物的生命值、伤害、数量或等级。",
    ),
];
