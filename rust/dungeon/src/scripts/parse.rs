//! One line of a script.

use std::sync::Arc;

use cinderdeep_base::items::ItemName;
use cinderdeep_base::wire::Potion;
use cinderdeep_config::{Meaning, Text, Value, Wording, fold, placeholders, say};

use super::arguments::first_word;
use super::variables::IN_TEXTS;
use super::{Amount, Line, Personal, Question, Shared, Touch, arguments};
use crate::card_ids::CardPick;
use crate::groups::Group;
use crate::vocabulary::Vocabulary;

/// The first word of a line.
pub struct Verb {
    /// A whole line, which an editor offers. Its first word is the verb's name.
    pub example: &'static str,
    pub meaning: Meaning,
    /// Reads the rest of the line.
    read: fn(&Parser, &str) -> Option<Line>,
}

impl Verb {
    pub fn name(&self) -> &'static str {
        first_word(self.example).0
    }
}

pub const VERBS: &[Verb] = &[
    Verb {
        example: "title &cTitle||&7Subtitle",
        meaning: Meaning {
            english: "Shows a title. A subtitle may follow `||`.",
            chinese: "显示标题，`||` 之后为副标题。",
        },
        read: |parser, rest| parser.title(rest),
    },
    Verb {
        example: "message &7Hello",
        meaning: Meaning { english: "Sends a line of chat.", chinese: "发送一行聊天消息。" },
        read: |parser, rest| Some(Line::Each(Personal::Message(parser.wording(rest)))),
    },
    Verb {
        example: "actionbar &7Hello",
        meaning: Meaning {
            english: "Shows a line above the hotbar.", chinese: "在快捷栏上方显示一行文字。"
        },
        read: |parser, rest| Some(Line::Each(Personal::ActionBar(parser.wording(rest)))),
    },
    Verb {
        example: "sound entity.wither.spawn 1 1",
        meaning: Meaning {
            english: "Plays a sound by its key, with an optional volume and pitch.",
            chinese: "按键名播放声音，可指定音量和音调。",
        },
        read: |parser, rest| parser.or_usage(arguments::sound(rest), say!("problem.script.sound")).map(Line::Each),
    },
    Verb {
        example: "effect speed 10s 1",
        meaning: Meaning {
            english: "Gives a potion effect for a time, with an optional level. \
         Put `boss` or `target` first to affect a mob.",
            chinese: "给予一段时间的药水效果，可指定等级。先写 `boss` 或 `target` 则作用于怪物。",
        },
        read: |parser, rest| parser.touch(rest, Parser::potion),
    },
    Verb {
        example: "heal 50%",
        meaning: Meaning {
            english: "Heals by half hearts, or by a percentage of the maximum.",
            chinese: "治疗，单位为半颗心或最大生命值的百分比。",
        },
        read: |parser, rest| parser.heal(rest),
    },
    Verb {
        example: "damage 4",
        meaning: Meaning {
            english: "Deals damage in half hearts, through armour. Put `boss` or `target` first to hurt a mob.",
            chinese: "造成无视护甲的伤害，单位为半颗心。先写 `boss` 或 `target` 则作用于怪物。",
        },
        read: |parser, rest| parser.touch(rest, |parser, amount| parser.amount(amount).map(Touch::Damage)),
    },
    Verb {
        example: "give diamond 1",
        meaning: Meaning {
            english: "Gives an item, with an optional amount.", chinese: "给予物品，可指定数量。"
        },
        read: |parser, rest| parser.give(rest),
    },
    Verb {
        example: "gold 20",
        meaning: Meaning {
            english: "Adds gold. A negative amount takes gold.", chinese: "增加金币，负数则扣除。"
        },
        read: |parser, rest| Some(Line::Each(Personal::Gold(parser.amount(rest)?))),
    },
    Verb {
        example: "crystals 5",
        meaning: Meaning {
            english: "Adds crystals. A negative amount takes crystals.",
            chinese: "增加水晶，负数则扣除。",
        },
        read: |parser, rest| Some(Line::Each(Personal::Crystals(parser.amount(rest)?))),
    },
    Verb {
        example: "money 50",
        meaning: Meaning { english: "Pays money through Vault.", chinese: "通过 Vault 发放金钱。" },
        read: |parser, rest| Some(Line::Each(Personal::Money(parser.amount(rest)?))),
    },
    Verb {
        example: "card random",
        meaning: Meaning {
            english: "Gives a blessing: a card's id, a rarity or `random`.",
            chinese: "给予祝福：祝福 ID、稀有度或 `random`。",
        },
        read: |parser, rest| parser.card(rest),
    },
    Verb {
        example: "draft",
        meaning: Meaning { english: "Offers a draft of blessings.", chinese: "发起一次祝福抽取。" },
        read: |_, _| Some(Line::Each(Personal::Draft)),
    },
    Verb {
        example: "spawn zombie 2",
        meaning: Meaning {
            english: "Summons a mob, with an optional count.", chinese: "召唤怪物，可指定数量。"
        },
        read: |parser, rest| parser.spawn(rest),
    },
    Verb {
        example: "blast at=players radius=3 damage=6",
        meaning: Meaning {
            english: "Marks circles, which strike after a warning.",
            chinese: "标出圆形区域，预警之后造成伤害。",
        },
        read: |parser, rest| Some(Line::Once(Shared::Blast(arguments::blast(parser.value, rest)?))),
    },
    Verb {
        example: "delay 2s",
        meaning: Meaning {
            english: "Waits for ticks (`40`) or seconds (`2s`), up to an hour.",
            chinese: "等待若干刻（`40`）或秒（`2s`），最长一小时。",
        },
        read: |parser, rest| parser.or_usage(arguments::time(rest), say!("problem.script.delay")).map(Line::Delay),
    },
    Verb {
        example: "chance 30% gold 20",
        meaning: Meaning {
            english: "Runs the rest of the line with that chance.",
            chinese: "按该概率执行本行的其余部分。",
        },
        read: |parser, rest| parser.chance(rest),
    },
    Verb {
        example: "if {floor} >= 3 then gold 20",
        meaning: Meaning {
            english: "Runs the line after `then` if the comparison holds.",
            chinese: "比较成立时执行 `then` 之后的内容。",
        },
        read: |parser, rest| parser.conditional(rest),
    },
    Verb {
        example: "command say {player}",
        meaning: Meaning {
            english: "Runs a command as the console. With `{player}` or `{uuid}`, it runs once for each player.",
            chinese: "以控制台身份执行命令。含 `{player}` 或 `{uuid}` 时，对每位玩家各执行一次。",
        },
        read: |parser, rest| parser.command(rest),
    },
    Verb {
        example: "rogue scale health=1.2",
        meaning: Meaning {
            english: "Changes the health, damage, amount or level of mobs for the rest of the run.",
            chinese: "在本局剩余时间内调整怪物的生命值、伤害、数量或等级。",
        },
        read: |parser, rest| Some(Line::Once(Shared::Scale(arguments::scale(parser.value, rest)?))),
    },
];
const MAX_DEPTH: usize = 8;

pub(super) fn line(value: Value, vocabulary: &Vocabulary) -> Option<Line> {
    if value.is_map() {
        return value.warn(say!("problem.script.unquoted"));
    }
    Parser { value, vocabulary, depth: 0 }.line(value.word()?)
}

/// Turns what other plugins write for the player into `{player}` and `{uuid}`.
fn with_our_placeholders(line: &str) -> String {
    const SPELLINGS: [(&str, &str); 11] = [
        ("${player}", "{player}"),
        ("[player]", "{player}"),
        ("%player%", "{player}"),
        ("%player_name%", "{player}"),
        ("{player_name}", "{player}"),
        ("<player>", "{player}"),
        ("<player_name>", "{player}"),
        ("$player_name", "{player}"),
        ("$player", "{player}"),
        ("%uuid%", "{uuid}"),
        ("%player_uuid%", "{uuid}"),
    ];
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (mut ours, mut rest) = (String::new(), line);
    while let Some(first) = rest.chars().next() {
        let begins = |(theirs, _): &&(&str, &str)| {
            rest.split_at_checked(theirs.len()).is_some_and(|(start, after)| {
                start.eq_ignore_ascii_case(theirs) && !(start.ends_with(is_in_word) && after.starts_with(is_in_word))
            })
        };
        let plain = &rest[..first.len_utf8()];
        let (read, written) = SPELLINGS.iter().find(begins).copied().unwrap_or((plain, plain));
        ours += written;
        rest = &rest[read.len()..];
    }
    ours
}

struct Parser<'a> {
    value: Value<'a>,
    vocabulary: &'a Vocabulary<'a>,
    /// How many `if` and `chance` stand before this part of the line.
    depth: usize,
}

impl Parser<'_> {
    fn line(&self, text: &str) -> Option<Line> {
        if self.depth > MAX_DEPTH {
            return self.value.warn(say!("problem.script.too-deep", limit = MAX_DEPTH));
        }
        let (word, rest) = first_word(text);
        let folded = fold(word);
        let Some(verb) = VERBS.iter().find(|verb| verb.name() == folded) else {
            let known: Vec<_> = VERBS.iter().map(Verb::name).collect();
            let text = say!("problem.script.verb", verb = word, known = known.join(", "));
            return self.value.warn_unknown(word, text, known);
        };
        (verb.read)(self, rest)
    }

    fn inner(&self, text: &str) -> Option<Box<Line>> {
        Self { depth: self.depth + 1, ..*self }.line(text).map(Box::new)
    }

    fn chance(&self, rest: &str) -> Option<Line> {
        let (share, then) = first_word(rest);
        Some(Line::Chance(self.or_usage(arguments::share(share), say!("problem.script.chance"))?, self.inner(then)?))
    }

    fn conditional(&self, rest: &str) -> Option<Line> {
        let (condition, then) = self.or_usage(rest.split_once(" then "), say!("problem.script.if"))?;
        if !Question::begins(condition) {
            return Some(Line::If(arguments::condition(self.value, condition)?, self.inner(then)?));
        }
        let question = Question::read(self.value, condition)?;
        self.vocabulary.placeholders.borrow_mut().insert(question.placeholder.clone());
        Some(Line::Ask(question, self.inner(then)?))
    }

    fn spawn(&self, rest: &str) -> Option<Line> {
        let (mob, count) = first_word(rest);
        let group = Arc::new(Group::summoned(self.value, mob, self.vocabulary.registry)?);
        self.vocabulary.summons.borrow_mut().push((group.clone(), self.value.place()));
        Some(Line::Once(Shared::Spawn(group, self.count(count)?)))
    }

    fn title(&self, rest: &str) -> Option<Line> {
        let (title, subtitle) = rest.split_once("||").unwrap_or((rest, ""));
        Some(Line::Each(Personal::Title { title: self.wording(title), subtitle: self.wording(subtitle) }))
    }

    fn heal(&self, rest: &str) -> Option<Line> {
        Some(Line::Each(match rest.strip_suffix(['%', '％']) {
            Some(percent) => Personal::HealShare(self.amount(percent)?),
            None => Personal::Heal(self.amount(rest)?),
        }))
    }

    fn give(&self, rest: &str) -> Option<Line> {
        let (item, count) = first_word(rest);
        let item = ItemName::read_word(self.value, item, self.vocabulary.registry)?;
        Some(Line::Each(Personal::Give(item, self.count(count)?)))
    }

    fn card(&self, rest: &str) -> Option<Line> {
        Some(Line::Each(Personal::Card(CardPick::read_word(self.value, rest, self.vocabulary)?)))
    }

    fn touch(&self, arguments: &str, read: impl Fn(&Self, &str) -> Option<Touch>) -> Option<Line> {
        let (subject, rest) = first_word(arguments);
        Some(match fold(subject).as_str() {
            "boss" => Line::Once(Shared::TouchBosses(read(self, rest)?)),
            "target" => Line::Once(Shared::TouchTarget(read(self, rest)?)),
            _ => Line::Each(Personal::Touch(read(self, arguments)?)),
        })
    }

    /// `speed 10s 2`
    fn potion(&self, arguments: &str) -> Option<Touch> {
        let (name, rest) = first_word(arguments);
        let (time, level) = first_word(rest);
        let level = if level.is_empty() { Some(1) } else { arguments::whole(level, 1..=256) };
        let (time, level) = self.or_usage(arguments::time(time).zip(level), say!("problem.script.effect"))?;
        let effect = self.vocabulary.registry.effect(self.value, name)?;
        Some(Touch::Potion(Potion { effect, amplifier: level.cast_unsigned() - 1 }, time))
    }

    fn command(&self, line: &str) -> Option<Line> {
        let line = line.strip_prefix('/').unwrap_or(line);
        let line = self.or_usage(Some(line).filter(|line| !line.is_empty()), say!("problem.script.command"))?;
        let line = &with_our_placeholders(line);
        let names_a_player = placeholders(line).any(|(_, name)| ["player", "uuid"].contains(&fold(name).as_str()));
        let has_selector = line.split([' ', '[']).any(|word| ["@p", "@s"].contains(&word));
        if !names_a_player && has_selector && !line.trim_start_matches("minecraft:").starts_with("execute") {
            return self.value.warn(say!("problem.script.selector"));
        }
        let line = self.wording(line);
        Some(if names_a_player { Line::Each(Personal::Command(line)) } else { Line::Once(Shared::Command(line)) })
    }

    fn wording(&self, text: &str) -> Wording {
        self.vocabulary.phrasebook.word(self.value, text.trim(), IN_TEXTS)
    }

    fn amount(&self, text: &str) -> Option<Amount> {
        Amount::read_part(self.value, text)
    }

    fn count(&self, text: &str) -> Option<Amount> {
        self.amount(if text.is_empty() { "1" } else { text })
    }

    fn or_usage<T>(&self, read: Option<T>, usage: Text) -> Option<T> {
        read.or_else(|| self.value.warn(usage))
    }
}
