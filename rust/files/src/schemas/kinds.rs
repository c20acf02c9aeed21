//! From declarations to JSON Schema.

use cinderdeep_base::room_kind::DoorKind;
use cinderdeep_config::{Document, Key, Kind, Names, Value as Yaml};
use serde_json::{Map, Value, json};

use super::forms::{self, with};

const OPEN_RANGE: &str = r"^\s*[0-9０-９]+\s*[+＋]\s*$";

pub(super) fn of_file(name: &str, keys: &[Key]) -> Value {
    forms::file(&format!("{name}.yml"), of_section(keys))
}

fn of_section(keys: &[Key]) -> Value {
    let properties: Map<_, _> = keys.iter().map(|key| (key.name.to_owned(), of_key(key))).collect();
    let mut schema = json!({ "type": ["object", "null"], "additionalProperties": false, "properties": properties });
    if keys.iter().any(|key| key.is_required) {
        schema["required"] = keys.iter().filter(|key| key.is_required).map(|key| key.name).collect();
    }
    schema
}

/// A list or a map is replaced or added to, so the keys of its entries keep theirs.
fn without_defaults(mut schema: Value) -> Value {
    for key in schema.get_mut("properties").and_then(Value::as_object_mut).into_iter().flat_map(Map::values_mut) {
        *key = without_defaults(key.take());
        key.as_object_mut().map(|key| key.shift_remove("default"));
    }
    schema
}

fn of_key(key: &Key) -> Value {
    let mut schema = json!({ "description": format!("{}\n{}", key.meaning.english, key.meaning.chinese) });
    if let Some(default) = key.default {
        schema["default"] = as_json(Document::of_default(default).root());
    }
    if !key.examples.is_empty() {
        schema["examples"] = json!(key.examples);
    }
    match key.kind {
        // An empty list counts as left out.
        Kind::Position(_) | Kind::Location(_) => with(schema, json!({ "anyOf": [of_kind(key.kind), { "const": [] }] })),
        kind => with(schema, of_kind(kind)),
    }
}

fn as_json(yaml: Yaml) -> Value {
    match yaml.scalar() {
        Some(text) => serde_json::from_str(text).unwrap_or_else(|_| json!(text)),
        None if yaml.is_map() => {
            yaml.names(Yaml::scalar).into_iter().map(|(key, value)| (key, as_json(value))).collect()
        }
        None => yaml.items(usize::MAX).into_iter().map(as_json).collect(),
    }
}

fn of_kind(kind: &Kind) -> Value {
    match kind {
        Kind::Flag => form("flag"),
        Kind::Whole(allowed) => with(bounds(*allowed.start(), *allowed.end()), form("whole")),
        Kind::Signed(allowed) => with(bounds(*allowed.start(), *allowed.end()), form("whole")),
        Kind::Number(allowed) => with(bounds(*allowed.start(), *allowed.end()), form("number")),
        Kind::Share => with(bounds(0, 1), form("share")),
        Kind::Money(most) => with(bounds(0.0, *most), form("money")),
        Kind::Duration(_, allowed) => with(bounds(*allowed.start(), *allowed.end()), form("duration")),
        Kind::Range(allowed) => range("range", bounds(*allowed.start(), *allowed.end())),
        Kind::OpenRange(allowed) => {
            json!({ "anyOf": [of_kind(&Kind::Range(allowed.clone())), { "type": "string", "pattern": OPEN_RANGE }] })
        }
        Kind::SignedRange(allowed) => range("spread", bounds(allowed.min, allowed.max)),
        Kind::Formula(_) => form("formula"),
        Kind::Text => form("text"),
        Kind::Name(pattern) => with(json!({ "pattern": pattern }), form("text")),
        Kind::Choice(words) => json!({ "enum": words() }),
        Kind::Item => form("item"),
        Kind::Permission => form("permission"),
        Kind::Amount => form("amount"),
        Kind::Floors(most) => with(bounds(1, *most), form("floor")),
        Kind::Length(most) => json!({ "anyOf": [
            with(bounds(1, *most), form("length")),
            { "enum": ["endless", "无尽", "無盡"] },
            { "const": -1 },
        ] }),
        Kind::Line(examples) => json!({ "type": ["string", "null"], "maxLength": 1000, "examples": examples() }),
        Kind::Comparison => json!({ "type": "string", "pattern": r"^\s*%", "examples": ["%player_level% >= 10"] }),
        Kind::Time(allowed) => with(bounds(*allowed.start(), *allowed.end()), form("time")),
        Kind::Mob => form("fighter"),
        Kind::NamedMob => {
            json!({ "anyOf": [forms::reference("fighter"), { "type": "string", "pattern": r"^[^\s:]+$" }] })
        }
        Kind::VanillaMob => form("vanilla-fighter"),
        Kind::Position(most) => with(form("position"), json!({ "items": of_kind(&Kind::Whole(0..=*most)) })),
        Kind::Location(most) => json!({ "anyOf": [of_kind(&Kind::Position(*most)), forms::reference("marker")] }),
        Kind::Condition => json!({ "type": ["string", "null"], "maxLength": 1000, "examples": ["{gold} >= 10"] }),
        Kind::Size(words, sides) => {
            let sides = sides.clone().map(|side| of_kind(&Kind::Signed(side)));
            json!({ "anyOf": [{ "enum": words() }, { "type": "array", "minItems": 3, "maxItems": 3, "items": sides }] })
        }
        Kind::Layers(most) => {
            let layer = forms::reference("layer");
            json!({ "type": ["array", "string", "number", "null"], "maxItems": most, "items": layer })
        }
        Kind::Several(item, lengths) => json!({
            "type": ["array", "null"],
            "minItems": lengths.start(),
            "maxItems": lengths.end(),
            "items": of_kind(item),
        }),
        Kind::List(item, most) => {
            let item = of_kind(item);
            json!({ "anyOf": [{ "type": "array", "maxItems": most, "items": item }, item] })
        }
        Kind::Section(keys) => of_section(keys),
        Kind::Overrides(keys) => without_defaults(of_section(keys)),
        Kind::ByDoor(keys) => {
            let others: Vec<_> = DoorKind::spellings().into_iter().filter(|word| !word.is_ascii()).collect();
            let pattern = format!("^({})$", others.join("|"));
            with(of_section(keys), json!({ "patternProperties": { pattern: of_kind(keys[0].kind) } }))
        }
        Kind::TextOrSection(text, keys) => with(
            of_section(keys),
            json!({
                "type": ["string", "number", "boolean", "object", "null"],
                "anyOf": [of_kind(text), { "type": ["object", "null"] }],
            }),
        ),
        Kind::Map { names, most, entry } => {
            let mut schema = with(of_names(names), json!({ "additionalProperties": of_key(entry) }));
            if let Some(most) = most {
                schema["maxProperties"] = json!(most);
            }
            schema
        }
    }
}

fn of_names(names: &Names) -> Value {
    let ids =
        |name| json!({ "anyOf": [{ "type": "object", "propertyNames": forms::reference(name) }, { "type": "null" }] });
    match names {
        Names::Any => json!({ "type": ["object", "null"] }),
        Names::Matching(pattern, []) => json!({ "type": ["object", "null"], "propertyNames": { "pattern": pattern } }),
        Names::Matching(pattern, examples) => {
            json!({ "type": ["object", "null"], "propertyNames": { "pattern": pattern, "examples": examples } })
        }
        Names::Letters => json!({ "type": ["object", "null"], "propertyNames": { "minLength": 1, "maxLength": 1 } }),
        Names::Mobs => ids("mob"),
        Names::Effects => ids("effect"),
    }
}

/// Draft 7 ignores whatever stands beside a bare `$ref`.
fn form(name: &str) -> Value {
    json!({ "allOf": [forms::reference(name)] })
}

fn range(name: &str, bounds: Value) -> Value {
    with(bounds.clone(), json!({ "allOf": [forms::reference(name), { "items": bounds }] }))
}

fn bounds<T: Into<f64>>(least: T, most: T) -> Value {
    let number = |bound: f64| if bound.fract() == 0.0 { json!(bound as i64) } else { json!(bound) };
    json!({ "minimum": number(least.into()), "maximum": number(most.into()) })
}
