//! The ways to write each kind of value, which the schemas share as their `definitions`.

use cinderdeep_base::mobs::SPECIES;
use cinderdeep_base::registry::Registry;
use serde_json::{Map, Value, json};

/// A whole schema, with the definitions that `root` needs.
pub(super) fn file(title: &str, root: Value) -> Value {
    let mut definitions = Map::new();
    define(&root, &mut definitions);
    let head = json!({ "$schema": "http://json-schema.org/draft-07/schema#", "title": format!("Cinderdeep: {title}") });
    with(with(head, root), json!({ "definitions": definitions }))
}

pub(super) fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{name}") })
}

/// The keywords of both. Those of `more` win.
pub(super) fn with(mut schema: Value, more: Value) -> Value {
    if let (Value::Object(keywords), Value::Object(more)) = (&mut schema, more) {
        keywords.extend(more);
    }
    schema
}

fn define(schema: &Value, definitions: &mut Map<String, Value>) {
    match schema {
        Value::Array(items) => items.iter().for_each(|item| define(item, definitions)),
        Value::Object(keywords) => keywords.values().for_each(|value| define(value, definitions)),
        Value::String(text) => {
            if let Some(name) = text.strip_prefix("#/definitions/")
                && definitions.insert(name.to_owned(), definition(name)).is_none()
            {
                define(&definition(name), definitions);
            }
        }
        _ => {}
    }
}

fn definition(name: &str) -> Value {
    match name {
        "flag" => json!({
            "type": ["boolean", "string", "null"],
            "pattern": "^([Tt]rue|TRUE|[Ff]alse|FALSE|[Yy]es|YES|[Nn]o|NO|[Oo]n|ON|[Oo]ff|OFF)$",
            "patternErrorMessage": "Write true or false. 请填写 true 或 false。",
        }),
        "whole" => json!({
            "type": ["integer", "string", "null"],
            "pattern": r"^\s*[-+]?[0-9０-９]+(\.0*)?\s*$",
            "patternErrorMessage": "Write a whole number. 请填写整数。",
        }),
        "number" => json!({
            "type": ["number", "string", "null"],
            "pattern": r"^\s*[-+]?[0-9０-９.]+([eE][-+]?[0-9]+)?\s*$",
            "patternErrorMessage": "Write a number. 请填写数字。",
        }),
        "share" => json!({
            "type": ["number", "string", "null"],
            "pattern": r"^\s*[-+]?[0-9０-９.]+([eE][-+]?[0-9]+)?\s*[%％]?\s*$",
            "patternErrorMessage": "Write a share, such as 0.5 or 50%. 请填写比例，如 0.5 或 50%。",
        }),
        "money" => json!({
            "type": ["number", "string", "null"],
            "pattern": r"^\s*[$€£¥￥]?\s*[-+]?[0-9０-９.,]+([eE][-+]?[0-9]+)?\s*[$€£¥￥元]?\s*$",
            "patternErrorMessage": "Write an amount of money. 请填写金额。",
        }),
        "duration" => json!({
            "type": ["integer", "string", "null"],
            "pattern": r"^\s*([-+]?[0-9０-９]+(\.0*)?|([0-9０-９.]+\s*[A-Za-z秒分钟小时天周]+\s*)+)\s*$",
            "patternErrorMessage": "Write a whole number, or a time such as 1h30m. 请填写整数，或 1h30m 这样的时间。",
        }),
        "range" => json!({
            "type": ["integer", "string", "array", "null"],
            "pattern": r"^\s*[\[【［]?\s*[0-9０-９]+\s*([+＋]|(\.\.|[-~,–—−〜～－，、])\s*[0-9０-９]+)?\s*[\]】］]?\s*$",
            "patternErrorMessage": "Write a number, or a range such as 4-6. 请填写数字，或 4-6 这样的范围。",
            "minItems": 1,
            "maxItems": 2,
            "items": reference("whole"),
        }),
        "spread" => json!({
            "type": ["integer", "string", "array", "null"],
            "pattern": "^[-+~.% –—−〜～－＋％]*[0-9０-９][-+~.% –—−〜～－＋％0-9０-９]*$",
            "patternErrorMessage": "Write a number, or a range such as -2..5. 请填写数字，或 -2..5 这样的范围。",
            "minItems": 1,
            "maxItems": 2,
            "items": { "type": ["integer", "string", "null"] },
        }),
        "formula" => json!({ "type": ["string", "number", "null"], "maxLength": 1000 }),
        "text" => json!({ "type": ["string", "number", "boolean", "null"], "maxLength": 1000 }),
        "item" => json!({
            "description": "A Minecraft id, an id from items.yml, item:<saved name> or custom:<provider>:<id>.\n\
                Minecraft 物品 ID、items.yml 中的 ID、item:<已保存的名称> 或 custom:<提供者>:<ID>。",
            "allOf": [reference("text")],
        }),
        "permission" => json!({
            "type": ["string", "number", "boolean", "array", "null"],
            "maxLength": 1000,
            "maxItems": 1,
            "items": { "type": ["string", "number", "boolean"] },
        }),
        "amount" => json!({
            "type": ["string", "number", "array", "null"],
            "maxLength": 1000,
            "minItems": 1,
            "maxItems": 2,
            "items": { "minimum": 0, "maximum": 1000000000, "allOf": [reference("whole")] },
        }),
        "floor" => json!({
            "type": ["integer", "string", "null"],
            "pattern": r"^\s*[\[【［]?\s*[0-9０-９]+\s*([+＋]|(\.\.|[-~,–—−〜～－，、])\s*[0-9０-９]+)?\s*[\]】］]?\s*$",
            "patternErrorMessage": "Write 2, 1-3 or 4+. 请填写 2、1-3 或 4+。",
            "examples": ["1-3", "4+"],
        }),
        "length" => json!({
            "type": ["integer", "string", "null"],
            "pattern": r"^\s*[0-9０-９]+\s*$",
            "patternErrorMessage": "Write a number, or endless. 请填写数字或 endless。",
        }),
        "mob" => or_mythic("vanilla"),
        "vanilla" => id(SPECIES.iter().map(|species| species.id).collect()),
        "fighter" => or_mythic("vanilla-fighter"),
        "vanilla-fighter" => {
            id(SPECIES.iter().filter(|species| species.refusal().is_none()).map(|species| species.id).collect())
        }
        "effect" => id(Registry::built_in_effects()),
        "time" => json!({
            "type": ["number", "string", "null"],
            "pattern": r"^\s*[0-9０-９.]+",
            "patternErrorMessage": "Write ticks (40) or seconds (2s). 请填写刻数（40）或秒数（2s）。",
        }),
        "position" => json!({
            "type": ["array", "string", "null"],
            "pattern": r"^\s*[0-9０-９]+([\s,，]+[0-9０-９]+){2}\s*$",
            "patternErrorMessage": "Write [x, y, z]. 请填写 [x, y, z]。",
            "minItems": 3,
            "maxItems": 3,
        }),
        "marker" => json!({
            "description": "The name of a marker.\n标记的名称。",
            "type": ["string", "boolean"],
            "pattern": r"^@?[^\s0-9０-９@+.,-][^\s,]*$",
            "examples": ["entry", "boss"],
        }),
        "layer" => {
            json!({ "type": ["string", "number", "array", "null"], "items": { "type": ["string", "number", "null"] } })
        }
        "phrase" => json!({
            "description": "A text, a list of its lines, or a section of more texts. \
                Other files name it as {@section.key}.\n\
                文本、多行文本的列表，或包含更多文本的小节。其他文件用 {@小节.键} 引用。",
            "type": ["string", "number", "boolean", "array", "object", "null"],
            "maxLength": 1000,
            "maxItems": 100,
            "items": reference("text"),
            "additionalProperties": reference("phrase"),
        }),
        _ => panic!("no form is named `{name}`"),
    }
}

/// With `minecraft:`, an id may be that of a newer Minecraft.
fn id(known: Vec<&str>) -> Value {
    json!({ "anyOf": [{ "enum": known }, { "type": "string", "pattern": "^minecraft:|[A-Za-z] [A-Za-z]" }] })
}

fn or_mythic(vanilla: &str) -> Value {
    json!({ "anyOf": [reference(vanilla), { "type": "string", "pattern": r"^([Mm]ythic|MYTHIC)\s*[:：]\s*\S" }] })
}
