use cinderdeep_base::wire::SignSide;
use fastnbt::Value;
use serde_json::Value as Json;

use super::{Fields, compound, dye, field, items, text};

/// 1.21.5. Before it, a line is JSON in a string.
const TEXT_AS_NBT: i32 = 4325;
/// The game's own limit.
const LONGEST_LINE: usize = 384;
/// In the order of their codes.
const COLORS: &str = "black dark_blue dark_green dark_aqua dark_red dark_purple gold gray dark_gray blue green aqua red \
    light_purple yellow white";
const STYLES: [(&str, &str); 5] =
    [("obfuscated", "§k"), ("bold", "§l"), ("strikethrough", "§m"), ("underlined", "§n"), ("italic", "§o")];

/// Only the look of the text is read, so no click on a sign runs a command.
pub(super) fn read(entity: &Value, data_version: Option<i32>) -> Option<[SignSide; 2]> {
    let is_json = data_version.is_none_or(|version| version < TEXT_AS_NBT);
    let side = |lines: [Option<&Value>; 4], color: Option<&str>, glow: Option<&Value>| SignSide {
        lines: lines.map(|line| line.map(|line| read_line(line, is_json)).unwrap_or_default()),
        color: color.and_then(dye).unwrap_or_else(|| "black".to_owned()),
        glowing: glow.and_then(Value::as_i64).is_some_and(|flag| flag != 0),
    };
    let new = |key| {
        let face = field(entity, key)?;
        Some(side(
            [0, 1, 2, 3].map(|row| items(face, "messages").get(row)),
            text(face, "color"),
            field(face, "has_glowing_text"),
        ))
    };
    let old = || {
        side(
            ["Text1", "Text2", "Text3", "Text4"].map(|key| field(entity, key)),
            text(entity, "Color"),
            field(entity, "GlowingText"),
        )
    };
    let sides =
        [new("front_text").unwrap_or_else(old), new("back_text").unwrap_or_else(|| side([None; 4], None, None))];
    sides.iter().flat_map(|side| &side.lines).any(|line| !line.is_empty()).then_some(sides)
}

pub(super) fn write([front, back]: &[SignSide; 2]) -> Fields {
    let side = |SignSide { lines, color, glowing }: &SignSide| {
        let messages =
            Value::List(lines.iter().map(|line| line.chars().take(LONGEST_LINE).collect::<String>().into()).collect());
        compound([("messages", messages), ("color", color.as_str().into()), ("has_glowing_text", (*glowing).into())])
    };
    vec![("front_text", side(front)), ("back_text", side(back))]
}

fn read_line(line: &Value, is_json: bool) -> String {
    let parsed = line.as_str().filter(|_| is_json).and_then(|json| serde_json::from_str(json).ok());
    // Before 1.8 a line was plain text, and a number would pass for JSON.
    let parsed = parsed.filter(|json: &Json| !json.is_number() && !json.is_boolean());
    let mut painter = Painter::default();
    painter.paint(&parsed.unwrap_or_else(|| as_json(line)), &Style::default());
    painter.line.chars().filter(|letter| !letter.is_control()).take(LONGEST_LINE).collect()
}

fn as_json(value: &Value) -> Json {
    match value {
        Value::String(text) => text.as_str().into(),
        Value::Byte(flag) => (*flag != 0).into(),
        Value::List(items) => items.iter().map(as_json).collect(),
        Value::Compound(fields) => fields.iter().map(|(key, value)| (key, as_json(value))).collect(),
        _ => Json::Null,
    }
}

#[derive(Clone, Default, PartialEq)]
struct Style {
    color: Option<String>,
    flags: [bool; 5],
}

/// Turns a text component into `§` codes.
#[derive(Default)]
struct Painter {
    line: String,
    style: Style,
}

impl Painter {
    fn paint(&mut self, component: &Json, outer: &Style) {
        match component {
            Json::String(text) if !text.is_empty() => self.write(text, outer),
            Json::Array(parts) => parts.iter().for_each(|part| self.paint(part, outer)),
            Json::Object(fields) => {
                let color = fields.get("color").and_then(Json::as_str).and_then(color_code).or(outer.color.clone());
                let flag =
                    |index: usize| fields.get(STYLES[index].0).and_then(Json::as_bool).unwrap_or(outer.flags[index]);
                let style = Style { color, flags: std::array::from_fn(flag) };
                // A plain string in a list of compounds stands under an empty key.
                for part in ["text", "", "extra"].into_iter().filter_map(|key| fields.get(key)) {
                    self.paint(part, &style);
                }
            }
            _ => {}
        }
    }

    fn write(&mut self, text: &str, style: &Style) {
        if *style != self.style {
            self.line += style.color.as_deref().unwrap_or("§r");
            self.line.extend(STYLES.iter().zip(style.flags).filter(|(_, is_on)| *is_on).map(|((_, code), _)| *code));
            self.style = style.clone();
        }
        self.line += text;
    }
}

fn color_code(color: &str) -> Option<String> {
    match color.strip_prefix('#') {
        Some(hex) if hex.len() == 6 => Some(format!("x{hex}").chars().flat_map(|digit| ['§', digit]).collect()),
        _ => COLORS.split(' ').position(|name| name == color).map(|code| format!("§{code:x}")),
    }
}
