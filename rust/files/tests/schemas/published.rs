//! Whole files, as an editor checks them: those that the plugin writes, the manual's, and some slips.

use std::fs;
use std::path::{Path, PathBuf};

use cinderdeep_config::{Document, Value as Yaml};
use cinderdeep_dungeon::TEMPLATE;
use serde_json::{Value, json};

use crate::{FILES, SCHEMAS, Schema, installed};

/// As an editor reads it: merge keys are followed, and a value without quotes may be a number or a boolean.
fn as_json(yaml: Yaml) -> Value {
    if yaml.is_map() {
        return yaml.names(Yaml::scalar).into_iter().map(|(key, value)| (key, as_json(value))).collect();
    }
    if yaml.is_list() {
        return yaml.items(usize::MAX).into_iter().map(as_json).collect();
    }
    let (Some(text), place) = (yaml.scalar(), yaml.place()) else { return Value::Null };
    let is_quoted = matches!(place.source_line().chars().nth(place.column() - 1), Some('"' | '\''));
    serde_json::from_str(text).ok().filter(|_| !is_quoted).unwrap_or(json!(text))
}

fn flagged(schema: &Schema, text: &str) -> Vec<String> {
    let document = Document::parse("", text.as_bytes());
    assert!(!document.is_unusable(), "{text}");
    let file = as_json(document.root());
    schema.validator.iter_errors(&file).map(|error| format!("{}: {error}", error.instance_path)).collect()
}

fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let all = paths.flat_map(|path| if path.is_dir() { files_in(&path, extension) } else { vec![path] });
    all.filter(|path| path.extension().is_some_and(|own| own == extension)).collect()
}

fn schema_of(path: &str) -> &'static str {
    match path.rsplit('/').collect::<Vec<_>>()[..] {
        [_, "lang"] => "lang",
        [_, "lang", ..] => "dungeon-lang",
        ref parts => FILES.iter().find(|(name, _)| parts[0] == format!("{name}.yml")).expect(path).0,
    }
}

#[test]
fn every_file_that_the_plugin_writes_names_its_schema_and_passes_it() {
    let folder = installed();
    for (path, text) in TEMPLATE {
        let path = folder.path().join("dungeons/new").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let (files, mut unnamed) = (files_in(folder.path(), "yml"), Vec::new());
    assert!(files.len() > 60);
    for path in files {
        let text = fs::read_to_string(&path).unwrap();
        let shown = path.strip_prefix(folder.path()).unwrap().display().to_string().replace('\\', "/");
        let name = schema_of(&shown);
        assert_eq!(flagged(&SCHEMAS[name], &text), [""; 0], "{shown}");
        let named = text.lines().next().unwrap().strip_prefix("# yaml-language-server: $schema=");
        let found = named.and_then(|relative| path.parent()?.join(relative).canonicalize().ok());
        if found != Some(folder.path().join(format!("schemas/{name}.schema.json")).canonicalize().unwrap()) {
            unnamed.push(shown);
        }
    }
    assert_eq!(unnamed, [""; 0], "these don't name their schema in the first line");
}

#[test]
fn every_example_of_the_manual_passes_its_schema() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = files_in(&project.join("docs"), "md").into_iter().chain([project.join("README.md")]);
    let manual: String = pages.map(|page| fs::read_to_string(page).unwrap()).collect();
    let examples: Vec<_> = manual.split("```yaml").skip(1).map(|rest| rest.split_once('\n').unwrap()).collect();
    assert!(examples.len() > 10);
    for (file, rest) in examples.into_iter().filter(|(file, _)| file.trim() != "plugin.yml") {
        let text = rest.split("```").next().unwrap();
        assert_eq!(flagged(&SCHEMAS[schema_of(file.trim())], text), [""; 0], "{text}");
    }
}

#[test]
fn a_slip_is_flagged_and_its_cure_is_not() {
    for (name, slip, cure) in [
        ("floors", "default: { tyeps: { shop: 1 } }", "default: { types: { shop: 1 } }"),
        ("floors", "{ last: &a { room: 3 }, default: { <<: *a } }", "{ last: &a { rooms: 3 }, default: { <<: *a } }"),
        ("floors", "every: { 1: {} }", "every: { 2: {} }"),
        ("room", "name: Crypt", "{ type: rest, name: Crypt }"),
        (
            "room",
            "{ type: boss, waves: { mobs: { type: husk, fallback: zombi } } }",
            "{ type: boss, waves: { mobs: { type: zombie } } }",
        ),
        ("config", "run: { scoreboard: maybe }", "run: { scoreboard: no }"),
        ("lang", "kind: { bos: Boss }", "kind: { boss: Boss }"),
        ("lang", "kind: Boss", "kind.boss: Boss"),
        ("dungeon-lang", "story: [{ a: b }]", "story: { a: [b, c] }"),
    ] {
        assert_ne!(flagged(&SCHEMAS[name], slip), [""; 0], "{slip}");
        assert_eq!(flagged(&SCHEMAS[name], cure), [""; 0], "{cure}");
    }
}
