//! docs/reference.md and its Chinese twin, written from the declarations.

use std::ops::RangeInclusive;

use cinderdeep_config::{Key, Kind, Meaning, Safety, Unit};
use cinderdeep_dungeon::scripts::{VARIABLES, VERBS, Verb};

use crate::DECLARED;

/// The language of a page of the reference.
#[derive(Clone, Copy)]
pub enum Reference {
    English,
    Chinese,
}

/// A section's rows, and each place where that section stands.
struct KeyTable {
    paths: Vec<String>,
    rows: String,
}

impl Reference {
    pub fn page(self) -> String {
        let mut page = NOTICE.to_owned() + self.either(ENGLISH_OPENING, CHINESE_OPENING);
        for (file, keys) in DECLARED {
            page += &format!("\n## {file}.yml\n");
            let mut tables = Vec::new();
            self.collect("", keys, &mut tables);
            for KeyTable { paths, rows } in tables {
                if paths != [""] {
                    page += &format!("\n### `{}`\n", paths.join("`, `"));
                }
                page += &table(
                    self.either("Key | Value | Default | Guard | Meaning", "键 | 取值 | 默认值 | 关键 | 含义"),
                    &rows,
                );
            }
        }
        page + &self.scripts()
    }

    fn collect(self, path: &str, keys: &[Key], tables: &mut Vec<KeyTable>) {
        let rows = keys.iter().map(|key| self.row(key)).collect();
        match tables.iter_mut().find(|table| table.rows == rows) {
            Some(same) => same.paths.push(path.to_owned()),
            None => tables.push(KeyTable { paths: vec![path.to_owned()], rows }),
        }
        for key in keys.iter().filter(|key| !key.kind.keys().is_empty()) {
            let entries = if matches!(key.kind, Kind::Map { .. }) { ".*" } else { "" };
            let mut inner = key.kind.keys().to_vec();
            if matches!(key.kind, Kind::List(Kind::Overrides(_), _)) {
                inner.retain(|inner| keys.iter().all(|outer| outer.name != inner.name));
            }
            self.collect(format!("{path}.{}{entries}", key.name).trim_start_matches('.'), &inner, tables);
        }
    }

    fn row(self, key: &Key) -> String {
        let default = key.default.map(|text| if text.is_empty() { code("''") } else { code(text) });
        let guard = match key.safety {
            Safety::Safe => "",
            Safety::Guard => self.either("Yes", "是"),
            Safety::Inherited => self.either("As its section", "同所在小节"),
        };
        let mut meaning = self.say(key.meaning).to_owned();
        if let Kind::Map { entry, .. } = key.kind {
            meaning = format!("{meaning} {}{}", self.either("Each entry: ", "每一项："), self.say(entry.meaning));
        }
        row(&[&code(key.name), &self.kind(key.kind), &default.unwrap_or_default(), guard, &meaning])
    }

    fn kind(self, kind: &Kind) -> String {
        let name = |english, chinese| self.either(english, chinese).to_owned();
        let within = |english, chinese, least: f64, most: f64| {
            format!("{} {least} {} {most}", self.either(english, chinese), self.either("to", "至"))
        };
        let whole = |english, chinese, allowed: &RangeInclusive<u32>| {
            within(english, chinese, (*allowed.start()).into(), (*allowed.end()).into())
        };
        match kind {
            Kind::Flag => "`true`, `false`".to_owned(),
            Kind::Whole(allowed) => whole("Whole number,", "整数", allowed),
            Kind::Signed(allowed) => {
                within("Whole number,", "整数", (*allowed.start()).into(), (*allowed.end()).into())
            }
            Kind::Number(allowed) => within("Number,", "数字", *allowed.start(), *allowed.end()),
            Kind::Share => name("0 to 1, or a percentage", "0 至 1，或百分比"),
            Kind::Money(most) => within("Money,", "金额", 0.0, *most),
            Kind::Duration(Unit::Seconds, allowed) => whole("Seconds,", "秒数", allowed),
            Kind::Duration(Unit::Minutes, allowed) => whole("Minutes,", "分钟数", allowed),
            Kind::Duration(Unit::Hours, allowed) => whole("Hours,", "小时数", allowed),
            Kind::Range(allowed) => whole("Number or range,", "数字或范围", allowed),
            Kind::OpenRange(allowed) => whole("Number, range or `10+`,", "数字、范围或 `10+`，", allowed),
            Kind::SignedRange(allowed) => {
                within("Number or range,", "数字或范围", allowed.min.into(), allowed.max.into())
            }
            Kind::Formula(_) => name("Formula", "公式"),
            Kind::Text | Kind::Name(_) => name("Text", "文本"),
            Kind::Choice(words) => {
                let is_shown = |word: &&str| word.is_ascii() || matches!(self, Self::Chinese);
                words().into_iter().filter(is_shown).map(code).collect::<Vec<_>>().join(", ")
            }
            Kind::Item => name("Item", "物品"),
            Kind::Permission => name("Permission", "权限"),
            Kind::Amount => name("Number, range or formula", "数字、范围或公式"),
            Kind::Floors(_) => name("Floors", "层数范围"),
            Kind::Length(most) => within("`endless`, or", "`endless`，或", 1.0, (*most).into()),
            Kind::Line(_) => name("Script line", "脚本行"),
            Kind::Comparison => name("Comparison", "比较条件"),
            Kind::List(item, most) => {
                format!("{} {most}: {}", self.either("List of up to", "列表，项数至多"), self.kind(item))
            }
            Kind::Time(allowed) => whole("Seconds such as `8s`, or ticks,", "`8s` 这样的秒数，或刻数", allowed),
            Kind::Mob | Kind::NamedMob | Kind::VanillaMob => name("Mob", "生物"),
            Kind::Position(most) => within("`[x, y, z]`, each", "`[x, y, z]`，每项", 0.0, (*most).into()),
            Kind::Location(most) => self.kind(&Kind::Position(*most)) + self.either(", or a marker", "，或标记名"),
            Kind::Condition => name("Condition", "条件"),
            Kind::Size(words, _) => {
                self.kind(&Kind::Choice(*words)) + self.either(", or three numbers", "，或三个数字")
            }
            Kind::Layers(most) => self.kind(&Kind::List(&Kind::Text, *most)),
            Kind::Several(item, lengths) => {
                let list = within("List of", "列表，项数", *lengths.start() as f64, *lengths.end() as f64);
                format!("{list}: {}", self.kind(item))
            }
            Kind::Section(_) | Kind::Overrides(_) | Kind::ByDoor(_) => name("Section", "小节"),
            Kind::TextOrSection(text, _) => self.kind(text) + self.either(" or section", "或小节"),
            Kind::Map { most: None, entry, .. } => format!("{}: {}", self.either("Map", "映射"), self.kind(entry.kind)),
            Kind::Map { most: Some(most), entry, .. } => {
                format!("{} {most}: {}", self.either("Map of up to", "映射，项数至多"), self.kind(entry.kind))
            }
        }
    }

    fn scripts(self) -> String {
        let yes = |is_so| if is_so { self.either("Yes", "是") } else { "" };
        let caster = |verb: &Verb| match (verb.needs_a_caster(), verb.is_for_players(), verb.is_for_mobs()) {
            (false, ..) => "",
            (true, true, true) => self.either("A player or a mob", "玩家或怪物"),
            (true, true, false) => self.either("A player", "玩家"),
            (true, false, _) => self.either("A mob", "怪物"),
        };
        let verbs = VERBS
            .iter()
            .map(|verb| row(&[&code(verb.name()), &code(verb.example), caster(verb), self.say(verb.meaning)]));
        let variables = VARIABLES.iter().map(|variable| {
            let name = format!("`{{{}}}`", variable.name);
            row(&[&name, yes(variable.is_in_texts()), yes(variable.is_in_amounts()), self.say(variable.meaning)])
        });
        format!(
            "\n## {}\n{}\n## {}\n{}",
            self.either("Script verbs", "脚本动作"),
            table(
                self.either("Verb | Example | Caster needed | Meaning", "动作 | 示例 | 所需施放者 | 含义"),
                &verbs.collect::<String>()
            ),
            self.either("Script variables", "脚本变量"),
            table(
                self.either("Variable | In texts | In amounts | Meaning", "变量 | 用于文本 | 用于数值 | 含义"),
                &variables.collect::<String>()
            ),
        )
    }

    fn say(self, meaning: Meaning) -> &'static str {
        self.either(meaning.english, meaning.chinese)
    }

    fn either(self, english: &'static str, chinese: &'static str) -> &'static str {
        match self {
            Self::English => english,
            Self::Chinese => chinese,
        }
    }
}

fn table(heads: &str, rows: &str) -> String {
    format!("\n| {heads} |\n|{}\n{rows}", "---|".repeat(heads.split('|').count()))
}

fn row(cells: &[&str]) -> String {
    let cells: Vec<_> = cells.iter().map(|cell| cell.replace('|', "\\|").replace('<', "\\<")).collect();
    format!("| {} |\n", cells.join(" | "))
}

fn code(text: &str) -> String {
    format!("`{text}`")
}

const NOTICE: &str = "<!-- Generated from the declarations in rust/. To regenerate: \
    UPDATE_REFERENCE=1 cargo test --workspace --test schemas -->\n";

const ENGLISH_OPENING: &str = "\
# Reference

Look up a key here to find its range, its default and its meaning.

- If you leave a key out, the plugin uses the default.
- If the plugin can't read a value, it logs a warning and uses the default.
- A **guard** is a key whose default could give something away. If the plugin can't read a guard, it logs an error and
  closes what the key protects.
- Seconds, minutes and hours can also be written as a time, such as `1h30m`.
- In a heading, `*` stands for a name that you choose.
";

const CHINESE_OPENING: &str = "\
# 配置参考

在这里查找每个键的取值范围、默认值和含义。

- 不写某个键时，插件使用默认值。
- 某个值无法读取时，插件记录警告并使用默认值。
- **关键**键的默认值可能造成损失。关键配置项无法读取时，插件记录错误，并关闭该键保护的内容。
- 秒数、分钟数和小时数也可以写成 `1h30m` 这样的时间。
- 标题中的 `*` 表示由你决定的名称。
";
