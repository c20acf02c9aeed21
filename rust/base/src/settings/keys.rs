//! The keys of config.yml.

use std::ops::RangeInclusive;

use cinderdeep_config::Kind::{Choice, Duration, Flag, List, Number, Range, Section, Text, Whole};
use cinderdeep_config::Unit::{Hours, Seconds};
use cinderdeep_config::{Key, words_of};

use crate::database::{ENGINES, MYSQL};
use crate::players::AbilityKeys;

pub const DOORS: RangeInclusive<u32> = 1..=3;

pub const KEYS: &[Key] = &[
    Key::new("language", &Text).or("auto").such_as(&["auto", "en", "zh_CN", "zh_TW"]).means(
        "For the console: a file in lang/, or auto for the system's language.",
        "控制台语言：lang/ 中的文件，或 auto（跟随系统）。",
    ),
    Key::new("follow-client-language", &Flag).or("true").means(
        "Each player reads their client's language, where lang/ has it.",
        "玩家看到各自客户端的语言（lang/ 中须有对应文件）。",
    ),
    Key::new("max-runs", &Whole(1..=500)).or("20").means("Runs under way at once.", "同时进行的冒险数上限。"),
    Key::new("roguelike", &Section(ROGUELIKE)).means("What all dungeons share.", "所有地牢通用的设置。"),
    Key::new("run", &Section(RUN)).means("During a run.", "冒险期间的设置。"),
    Key::new("performance", &Section(PERFORMANCE)).means("The plugin's share of the server.", "插件占用的服务器资源。"),
    Key::new("daily-backups", &Whole(0..=100)).or("5").means(
        "How many daily backups of the database are kept. 0 makes none.",
        "保留多少份数据库的每日备份。0 表示不做每日备份。",
    ),
    Key::new("history-days", &Whole(0..=3650)).or("0").means(
        "Runs older than this are deleted. Balances, statistics, rankings and claims stay. 0 keeps all.",
        "删除早于这么多天的冒险记录。余额、统计、排行榜和待领奖励不受影响。0 表示全部保留。",
    ),
    Key::new("storage", &Choice(|| words_of(&ENGINES)))
        .or("sqlite")
        .guard()
        .means("Where crystals, blades, runs and rewards are kept.", "水晶、魂刃、冒险和奖励的存放位置。"),
    Key::new("mysql", &Section(MYSQL)).guard().means("The MySQL or MariaDB database.", "MySQL 或 MariaDB 数据库。"),
];

const ROGUELIKE: &[Key] = &[Key::new("door", &Section(DOOR)).means("Choosing a door.", "选门。")];

const DOOR: &[Key] = &[
    Key::new("choices", &Range(DOORS))
        .or("2-3")
        .means("Doors per choice, where floors.yml sets no doors.", "每次选择的门数；floors.yml 中的 doors 优先。"),
    Key::new("vote-seconds", &Duration(Seconds, 1..=3600)).or("15").means(
        "With no majority, the door in the lead is taken this long after the first vote.",
        "若无过半票数，首票投出后经过这么多秒，进入得票最多的门。",
    ),
];

const RUN: &[Key] = &[
    Key::new("hold-seconds", &Duration(Seconds, 0..=3600))
        .or("300")
        .means("How long a disconnected player's place is held.", "掉线玩家的位置保留多少秒。"),
    Key::new("resume-hours", &Duration(Hours, 0..=8760)).or("24").means(
        "How long after its last door an interrupted run can be resumed.",
        "中断的冒险在最后一次过门后多少小时内可以继续。",
    ),
    Key::new("straggler-seconds", &Duration(Seconds, 5..=3600)).or("30").means(
        "When no mob is hit for this long, those left glow and are pulled into the open.",
        "这么多秒没有怪物被击中时，剩余怪物会发光并被拉回场内。",
    ),
    Key::new("scoreboard", &Flag).or("true").means("Show the run's scoreboard.", "显示冒险计分板。"),
    Key::new("rewards-at-home", &Flag)
        .or("false")
        .means("Keep item rewards for /cd claim after the run.", "物品奖励留到冒险结束后用 /cd claim 领取。"),
    Key::new("pets", &Flag).or("false").means(
        "Let the pets of pet plugins stay in a room. They are never enemies.",
        "允许宠物插件的宠物留在房间里。它们不会被当作敌人。",
    ),
    Key::new("ability-keys", &Choice(|| words_of(&AbilityKeys::WORDS))).or("swap").means(
        "Players cast with the swap-hands key and sneak, or with hotbar items. Bedrock players start with items.",
        "用交换副手键和潜行施放技能，或用快捷栏物品施放。基岩版玩家默认使用物品。",
    ),
    Key::new("allowed-commands", &List(&Text, 200))
        .or("[msg, tell, w, r, reply, me, login, l, register]")
        .means("Commands that work in a run, besides /cd.", "冒险中除 /cd 之外可用的命令。"),
];

const PERFORMANCE: &[Key] = &[
    Key::new("tick-budget-ms", &Number(0.1..=50.0)).or("2").means(
        "Milliseconds of each tick for building rooms and spawning mobs.",
        "每刻用于建造房间和生成怪物的毫秒数。",
    ),
    Key::new("particles-a-second", &Whole(200..=10_000)).or("800").means(
        "The most particles that one player is sent. Warnings come first, and are drawn thinner if need be.",
        "每位玩家每秒最多收到的粒子数。预警优先，必要时画得更稀疏。",
    ),
    Key::new("spare-rooms", &Whole(0..=500))
        .or("24")
        .means("Built rooms kept loaded for the next party.", "保持加载以供复用的房间数。"),
];
