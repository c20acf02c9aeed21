//! The JSON Schemas that editors get.

mod forms;
mod kinds;

use cinderdeep_config::{Document, Language, Value as Yaml, fold};
use include_dir::Dir;
use serde_json::{Map, Value, json};

use crate::DECLARED;

/// File names and texts. `languages` holds the built-in language files.
pub(super) fn all(languages: &Dir) -> Vec<(String, String)> {
    let declared = DECLARED.iter().map(|&(name, keys)| (name, kinds::of_file(name, keys)));
    let finished = declared.chain([("dungeon-lang", of_phrases())]).map(|(name, mut schema)| {
        finish(&mut schema);
        (name, schema)
    });
    let schemas = finished.chain([("lang", of_languages(languages))]);
    schemas.map(|(name, schema)| (format!("{name}.schema.json"), format!("{schema:#}\n"))).collect()
}

/// A dungeon's language file, whose keys its author chooses.
fn of_phrases() -> Value {
    let root = json!({ "type": ["object", "null"], "additionalProperties": forms::reference("phrase") });
    forms::file("a dungeon's texts", root)
}

fn finish(schema: &mut Value) {
    match schema {
        Value::Array(items) => items.iter_mut().for_each(finish),
        Value::Object(keywords) => {
            keywords.values_mut().for_each(finish);
            state_figures(keywords);
            allow_any_case(keywords);
            // Without a `type` or an `anyOf` beside its description, VS Code completes a key without its colon.
            if keywords.get("description").is_some_and(Value::is_string) && !keywords.contains_key("type") {
                keywords.entry("anyOf").or_insert(json!([{}]));
            }
        }
        _ => {}
    }
}

/// An editor's tooltip shows the description, but not the bounds.
fn state_figures(keywords: &mut Map<String, Value>) {
    let bounds = keywords.get("minimum").zip(keywords.get("maximum"));
    let range = bounds.map(|(least, most)| format!("\n\nRange 范围: {least} – {most}"));
    let default = keywords.get("default").map(|default| format!("\n\nDefault 默认: {default}"));
    if let Some(Value::String(description)) = keywords.get_mut("description") {
        description.extend(range.into_iter().chain(default));
    }
}

/// The `enum` stays for completion. Beside it goes what the reader takes too: `CAVE_SPIDER`, or no value.
fn allow_any_case(keywords: &mut Map<String, Value>) {
    let Some(Value::Array(words)) = keywords.shift_remove("enum") else { return };
    let either = |letter: char| match letter {
        '-' | '_' => "[-_]".to_owned(),
        'a'..='z' => format!("[{letter}{}]", letter.to_ascii_uppercase()),
        _ => letter.to_string(),
    };
    let names: Vec<_> = words.iter().filter_map(Value::as_str).collect();
    let spellings: Vec<String> = names.iter().map(|name| name.chars().map(either).collect()).collect();
    let lenient = json!({
        "type": ["string", "null"],
        "pattern": format!("^({})$", spellings.join("|")),
        "patternErrorMessage": format!("Write one of 可选值: {}", names.join(", ")),
    });
    keywords.insert("anyOf".to_owned(), json!([{ "enum": words }, lenient]));
}

/// The keys of en.yml, each described by its built-in texts.
fn of_languages(files: &Dir) -> Value {
    let parse = |name| Document::parse(name, files.get_file(name).expect("a built-in language").contents());
    let documents = ["en.yml", "zh_CN.yml", "zh_TW.yml"].map(parse);
    let languages = documents.each_ref().map(|document| {
        let mut language = Language::default();
        language.overlay(document.root(), &|_, _| true);
        language
    });
    let mut schema = of_section(documents[0].root(), "", &languages);
    let line = json!({ "type": ["string", "number", "boolean", "null"], "maxLength": 1000 });
    schema["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    schema["title"] = json!("Cinderdeep: the plugin's texts");
    schema["definitions"] = json!({ "text": { "anyOf": [line, { "type": "array", "maxItems": 100, "items": line }] } });
    schema
}

fn of_section(section: Yaml, prefix: &str, languages: &[Language]) -> Value {
    let property = |(name, value): (&str, Yaml)| {
        let key = format!("{prefix}{}", fold(name));
        if value.is_map() {
            return (name.to_owned(), of_section(value, &format!("{key}."), languages));
        }
        let texts: Vec<_> = languages.iter().filter_map(|language| language.phrases.get(&key).cloned()).collect();
        (name.to_owned(), json!({ "description": texts.join("\n\n"), "anyOf": [{ "$ref": "#/definitions/text" }] }))
    };
    let properties: Map<_, _> = section.entries(Yaml::scalar).into_iter().map(property).collect();
    // The reader also takes `kind.boss` as one key.
    let dotted = json!({ "\\.": {} });
    json!({
        "type": ["object", "null"],
        "additionalProperties": false,
        "patternProperties": dotted,
        "properties": properties,
    })
}
