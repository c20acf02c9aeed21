//! The schemas as the plugin writes them, held against the real readers and every YAML file that we publish.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use cinderdeep_config::{Diagnostic, Document, Text, Value as Yaml};
use cinderdeep_core::content::{Content, Folder, Registry};
use cinderdeep_core::dungeon::{Length, TEMPLATE};
use cinderdeep_files::write_defaults;
use jsonschema::Validator;
use serde_json::{Map, Value, json};
use tempfile::TempDir;

/// Each schema, and where a file of it lies.
const FILES: [(&str, &str); 10] = [
    ("config", "config.yml"),
    ("world-scaling", "world-scaling.yml"),
    ("blades", "blades.yml"),
    ("lang", "lang/en.yml"),
    ("dungeon", "dungeons/d/dungeon.yml"),
    ("floors", "dungeons/d/floors.yml"),
    ("cards", "dungeons/d/cards.yml"),
    ("trigger", "dungeons/d/trigger.yml"),
    ("room", "dungeons/d/rooms/probe/room.yml"),
    ("dungeon-lang", "dungeons/d/lang/en.yml"),
];

/// How the problems begin that lie between several keys or files, which a schema can't state.
const BEYOND_A_SCHEMA: &[&str] = &[
    "problem.blades.odds",
    "problem.blades.rare",
    "problem.floor.before-boss",
    "problem.floor.first",
    "problem.floor.guarantee",
    "problem.floor.no-rooms",
    "problem.room.cramped",
    "problem.room.entry-in-door",
    "problem.room.more-groups",
    "problem.room.no-door",
    "problem.room.no-entry",
    "problem.room.no-footing",
    "problem.room.shared-doorway",
    "problem.room.unreachable",
    "problem.world.placeholder",
];

/// Stands for any text or id. The scenery has a boss room and a card of this name.
const ANY: &str = "x";

struct Schema {
    file: &'static str,
    root: Value,
    validator: Validator,
}

static SCHEMAS: LazyLock<BTreeMap<&str, Schema>> = LazyLock::new(|| {
    let folder = installed();
    let load = |(name, file)| {
        let bytes = fs::read(folder.path().join(format!("schemas/{name}.schema.json"))).unwrap();
        let root = serde_json::from_slice(&bytes).unwrap();
        (name, Schema { file, validator: jsonschema::draft7::new(&root).unwrap(), root })
    };
    FILES.map(load).into()
});

fn installed() -> TempDir {
    let folder = TempDir::new().unwrap();
    write_defaults(folder.path()).unwrap();
    folder
}

#[derive(Clone)]
enum Step {
    /// With the keys that are required beside it.
    Key(String, Map<String, Value>),
    /// Of a list, in place of the item at that index.
    Item(usize, Vec<Value>),
}

/// A place in a file, and what the schema says of it.
#[derive(Clone)]
struct Spot {
    schema: &'static Schema,
    node: &'static Value,
    path: Vec<Step>,
}

impl Spot {
    /// The node, with all that it refers to and each of its alternatives.
    fn parts(&self) -> Vec<&'static Value> {
        let (mut parts, mut next) = (vec![self.node], 0);
        while let Some(&part) = parts.get(next) {
            parts.extend(part["$ref"].as_str().map(|name| self.schema.root.pointer(&name[1..]).unwrap()));
            let branches = ["allOf", "anyOf"].into_iter().filter_map(|keyword| part[keyword].as_array()).flatten();
            // One value in place of a list is described by the list's items.
            parts.extend(branches.filter(|branch| **branch != part["anyOf"][0]["items"]));
            next += 1;
        }
        parts
    }

    fn get(&self, keyword: &str) -> Option<&'static Value> {
        self.parts().into_iter().find_map(|part| part.get(keyword))
    }

    fn count(&self, keyword: &str) -> Option<usize> {
        self.get(keyword).map(|count| count.as_u64().unwrap() as usize)
    }

    fn properties(&self) -> impl Iterator<Item = (&'static String, &'static Value)> + use<> {
        self.get("properties").and_then(Value::as_object).into_iter().flatten()
    }

    /// What an editor offers here.
    fn completions(&self) -> Vec<Value> {
        let lists = self.parts().into_iter().flat_map(|part| [&part["enum"], &part["examples"]]);
        lists.filter_map(Value::as_array).flatten().cloned().collect()
    }

    fn at(&self, node: &'static Value, step: Option<Step>) -> Self {
        Self { node, path: self.path.iter().cloned().chain(step).collect(), ..*self }
    }

    fn required(&self) -> Map<String, Value> {
        // Neither half of a blueprint can be tried without the other.
        if self.properties().any(|(key, _)| key == "palette") {
            return Map::from_iter([
                ("palette".to_owned(), json!({ ANY: "stone" })),
                ("layers".to_owned(), json!(ANY)),
            ]);
        }
        let is_required = |key: &str| self.get("required").is_some_and(|keys| keys[0] == key);
        let required = self.properties().filter(|(key, _)| is_required(key));
        required.map(|(key, node)| (key.clone(), self.at(node, None).sample())).collect()
    }

    fn sample(&self) -> Value {
        let list = || Some(json!(vec![self.items().first()?.sample(); self.count("minItems")?]));
        (self.completions().into_iter().next())
            .or_else(|| self.get("minimum").cloned())
            .or_else(|| self.get("properties").map(|_| self.required().into()))
            .or_else(list)
            .unwrap_or(json!(ANY))
    }

    fn items(&self) -> Vec<Self> {
        let nodes = match self.get("items") {
            Some(Value::Array(nodes)) => nodes.iter().collect(),
            Some(node) => vec![node; self.count("minItems").unwrap_or(1)],
            None => Vec::new(),
        };
        let samples: Vec<_> = nodes.iter().map(|node| self.at(node, None).sample()).collect();
        let item = |(index, node)| self.at(node, Some(Step::Item(index, samples.clone())));
        nodes.into_iter().enumerate().map(item).collect()
    }

    /// Of a map whose keys the owner chooses: the keys on offer, and what each holds.
    fn free_keys(&self) -> Option<(Vec<String>, &'static Value)> {
        let offered = self.get("propertyNames").map(|names| self.at(names, None).completions()).unwrap_or_default();
        let keys = if offered.is_empty() { vec![ANY.to_owned()] } else { offered.iter().map(word).collect() };
        Some((keys, self.get("additionalProperties").filter(|node| node.is_object())?))
    }

    fn children(&self) -> Vec<Self> {
        let child = |key: &String, node| self.at(node, Some(Step::Key(key.clone(), self.required())));
        let fixed = self.properties().map(|(key, node)| child(key, node));
        fixed.chain(self.free_keys().map(|(keys, node)| child(&keys[0], node))).chain(self.items()).collect()
    }

    /// The least file that has `value` here.
    fn file_with(&self, value: &Value) -> Value {
        self.path.iter().rev().fold(value.clone(), |inner, step| match step.clone() {
            Step::Key(key, mut map) => {
                map.insert(key, inner);
                map.into()
            }
            Step::Item(index, mut list) => {
                list[index] = inner;
                list.into()
            }
        })
    }

    fn read(&self, value: &Value) -> Content {
        let mut folder = Folder::default();
        if self.schema.file.starts_with("dungeons/") {
            folder.insert("dungeons/d/dungeon.yml", "");
            folder.insert("dungeons/d/cards.yml", "cards: { x: {} }");
            folder.insert("dungeons/d/rooms/x/room.yml", "{ type: boss, size: [15, 5, 15], cover: open }");
        }
        // JSON is YAML.
        folder.insert(self.schema.file, format!("{:#}", self.file_with(value)));
        Content::read(&folder, &Registry::default(), "en")
    }

    fn problems(&self, value: &Value) -> Vec<Diagnostic> {
        let content = self.read(value);
        let here =
            content.all_problems().filter(|(folder, found)| folder.clone() + found.place.file() == self.schema.file);
        let is_beyond = |found: &Diagnostic| BEYOND_A_SCHEMA.iter().any(|key| phrase(found).starts_with(key));
        here.map(|(_, found)| found.clone()).filter(|found| !is_beyond(found)).collect()
    }

    fn validates(&self, value: &Value) -> bool {
        self.schema.validator.is_valid(&self.file_with(value))
    }

    /// What the reader says of `value` under that name, as in "from {min} to {max}".
    fn told(&self, value: &Value, name: &str) -> Option<String> {
        self.problems(value).into_iter().find_map(|problem| match problem.text {
            Text::Phrase(_, values) => values.into_iter().find_map(|value| match value {
                (known, Text::Plain(text)) if known == name => Some(text),
                _ => None,
            }),
            _ => None,
        })
    }

    /// A fault, unless the schema and the reader both give this verdict.
    fn expect(&self, value: &Value, is_valid: bool) -> Option<String> {
        let (validates, problems) = (self.validates(value), self.problems(value));
        let phrases: Vec<_> = problems.iter().map(phrase).collect();
        let shown: String = value.to_string().chars().take(60).collect();
        (validates != is_valid || problems.is_empty() != is_valid)
            .then(|| format!("{shown} should be valid: {is_valid}; schema: {validates}; reader: {phrases:?}"))
    }

    fn name(&self) -> String {
        let steps = self.path.iter().map(|step| match step {
            Step::Key(key, _) => format!(".{key}"),
            Step::Item(index, _) => format!("[{index}]"),
        });
        format!("{} {}", self.schema.file, steps.collect::<String>())
    }
}

fn phrase(problem: &Diagnostic) -> &'static str {
    if let Text::Phrase(key, _) = problem.text { key } else { "" }
}

fn word(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

/// Asks at each place of each file but the language files, whose keys are no reader's, and shows all faults at once.
fn everywhere<F: IntoIterator<Item = String>>(faults_at: impl Fn(&Spot) -> F) {
    let schemas = SCHEMAS.values().filter(|schema| !schema.file.contains("lang/"));
    let mut spots: Vec<_> = schemas.map(|schema| Spot { schema, node: &schema.root, path: Vec::new() }).collect();
    let (mut faults, mut seen) = (Vec::new(), 0);
    while let Some(spot) = spots.pop() {
        faults.extend(faults_at(&spot).into_iter().map(|fault| format!("{}: {fault}", spot.name())));
        spots.extend(spot.children());
        seen += 1;
    }
    assert!(seen > 500, "only {seen} places");
    assert!(faults.is_empty(), "resources/schemas and the readers differ:\n{}", faults.join("\n"));
}

fn differ(schema: BTreeSet<String>, reader: &str) -> Option<String> {
    let reader: BTreeSet<_> = reader.split(", ").filter(|name| !name.is_empty()).map(str::to_owned).collect();
    let (lacking, extra): (Vec<_>, Vec<_>) =
        (reader.difference(&schema).collect(), schema.difference(&reader).collect());
    (reader != schema).then(|| format!("the schema lacks {lacking:?}, and the reader lacks {extra:?}"))
}

#[test]
fn a_schema_has_just_the_keys_that_the_reader_knows_and_refuses_any_other() {
    everywhere(|spot| {
        let mut stranger = spot.required();
        stranger.insert("no-such-key".to_owned(), json!(1));
        let (stranger, keys) = (stranger.into(), spot.properties().map(|(key, _)| key.clone()).collect());
        let refusal = spot.get("properties").and_then(|_| spot.expect(&stranger, false));
        // Where a list of maps is wanted, the reader takes one map too.
        let is_list = spot.get("items").is_some();
        let known = spot.told(&stranger, "known").unwrap_or_default();
        differ(keys, &known).filter(|_| !is_list).into_iter().chain(refusal)
    });
}

#[test]
fn every_key_is_described_in_english_and_chinese() {
    everywhere(|spot| {
        let lines: Vec<_> = spot.node["description"].as_str().unwrap_or_default().lines().collect();
        let is_described = matches!(lines[..], [english, chinese, ..] if english.is_ascii() && !chinese.is_ascii());
        (matches!(spot.path.last(), Some(Step::Key(..))) && !is_described).then(|| "no description".to_owned())
    });
}

#[test]
fn all_that_an_editor_offers_loads_without_a_warning() {
    everywhere(|spot| {
        let mut values = spot.completions();
        values.extend(spot.node.get("default").cloned());
        if let Some((keys, node)) = spot.free_keys() {
            values.extend(keys.iter().map(|key| json!({ key: spot.at(node, None).sample() })));
        }
        values.iter().filter_map(|value| spot.expect(value, true)).collect::<Vec<_>>()
    });
}

#[test]
fn every_keyword_that_the_reader_lists_is_offered() {
    everywhere(|spot| {
        let listed = spot.told(&json!("?"), "options").or_else(|| spot.told(&json!("?"), "known"))?;
        let is_list = spot.get("items").is_some() && spot.get("enum").is_none();
        // Of a line of a script, the reader lists the first word.
        let first_word = |offer: &Value| Some(offer.as_str()?.split(' ').next()?.to_owned());
        let offered = spot.completions().iter().filter_map(first_word).filter(|word| word.is_ascii()).collect();
        differ(offered, &listed).filter(|_| !is_list)
    });
}

#[test]
fn every_mob_and_effect_is_offered() {
    let registry = Registry::default();
    // The registry shows its effects in no other way.
    let shown = format!("{registry:?}");
    let effects = shown.split("effects").nth(1).unwrap().split('"').skip(1).step_by(2).collect::<Vec<_>>().join(", ");
    let mobs = registry.mobs().collect::<Vec<_>>().join(", ");
    for (name, pointer, known) in [
        ("room", "/definitions/vanilla", &mobs),
        ("world-scaling", "/definitions/vanilla", &mobs),
        ("room", "/definitions/group/properties/effects/anyOf/0/propertyNames", &effects),
    ] {
        let schema = &SCHEMAS[name];
        let spot = Spot { schema, node: schema.root.pointer(pointer).unwrap(), path: Vec::new() };
        assert_eq!(differ(spot.completions().iter().map(word).collect(), known), None, "{name} {pointer}");
    }
}

#[test]
fn a_bound_is_taken_and_just_past_it_is_refused() {
    everywhere(|spot| {
        let (Some(least), Some(most)) = (spot.get("minimum"), spot.get("maximum")) else {
            let is_bounded = spot.get("items").is_none() && spot.told(&json!("?"), "min").is_some();
            return Vec::from_iter(is_bounded.then(|| "the reader has bounds".to_owned()));
        };
        // The reader rounds a time to whole ticks.
        let is_whole = spot.name().ends_with("].every") || spot.get("type").is_none_or(|types| types[0] == "integer");
        let step = if is_whole { 1.0 } else { 0.0001 };
        let past = |bound: &Value, step| json!(bound.as_f64().unwrap() + step);
        let cases =
            [(least.clone(), true), (most.clone(), true), (past(least, -step), false), (past(most, step), false)];
        cases.iter().filter_map(|(value, is_valid)| spot.expect(value, *is_valid)).collect()
    });
}

#[test]
fn a_full_list_or_map_is_taken_and_one_entry_more_is_refused() {
    everywhere(|spot| {
        let filled = |count: usize| -> Value {
            let Some((_, node)) = spot.free_keys() else {
                return spot.items().iter().map(Spot::sample).cycle().take(count).collect();
            };
            // Each differs, as a world may be in only one realm.
            let value = |key: &str| if spot.at(node, None).get("items").is_some() { json!([key]) } else { json!({}) };
            (0..count).map(|index| format!("key{index}")).map(|key| (key.clone(), value(&key))).collect()
        };
        let cases =
            spot.count("maxItems").or(spot.count("maxProperties")).map(|most| [(most, true), (most + 1, false)]);
        cases
            .into_iter()
            .flatten()
            .filter_map(|(count, is_valid)| spot.expect(&filled(count), is_valid))
            .collect::<Vec<_>>()
    });
}

#[test]
fn a_default_is_what_serves_when_the_key_is_left_out() {
    everywhere(|spot| {
        let default = spot.node.get("default")?;
        let is_formula = spot.node["allOf"][0]["$ref"] == "#/definitions/formula";
        let [written, left_out] = [default, &Value::Null].map(|value| meaning(&spot.read(value), is_formula));
        (written != left_out).then(|| format!("{default} is not the default"))
    });
}

/// All that was read, apart from where it was written.
fn meaning(content: &Content, is_formula: bool) -> String {
    let mut all = format!("{:?} {:?} {:?}", content.settings, content.blades, content.world.scaling);
    for dungeon in content.playable() {
        let growth = [1, 2, 9].map(|floor| dungeon.growth(&dungeon.modes[0], floor, 3));
        let rules = [1, 2, 3].map(|floor| dungeon.floors.rules(floor, Length::Floors(3)));
        all += &format!("{growth:?} {rules:?} {}", without(&format!("{dungeon:?}"), "Layer {"));
    }
    // A curve's built-in default is code, which only its results can be compared with.
    if is_formula { without(&all, "Curve {") } else { all }
}

/// Cuts each struct that begins with `opening` from a debug text.
fn without(mut text: &str, opening: &str) -> String {
    let mut kept = String::new();
    while let Some((before, inside)) = text.split_once(opening) {
        let mut depth = 1;
        let closes = |letter| {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            depth == 0
        };
        kept += before;
        text = &inside[inside.find(closes).unwrap()..];
    }
    kept + text
}

#[test]
fn no_usual_way_to_write_a_value_is_flagged() {
    let forms = json!([
        null, true, "yes", "Off", 2, "2", "２", 0.5, "0.5", -1, "2-3", "2~3", "2..3", "2 - 3", "3+", [2, 3], ["2", "3"],
        "-2..+5", "150%", "2s", "1 + {floor}", "无尽", "精英", "隨機", "Elite", "CAVE_SPIDER", "minecraft:zombie",
        "mythic:King", "gold 5", ["gold 5"], [], {}, "1 2 3", "1, 2, 3", [1, 2, 3], { "战斗": 1 }, { "type": "zombie" }
    ]);
    everywhere(|spot| {
        let is_empty_item = |form: &Value| form.is_null() && matches!(spot.path.last(), Some(Step::Item(..)));
        let flagged = forms.as_array().unwrap().iter().filter(|form| !spot.validates(form) && !is_empty_item(form));
        flagged
            .filter(|form| spot.problems(form).is_empty())
            .map(|form| format!("{form} is flagged"))
            .collect::<Vec<_>>()
    });
}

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
    assert!(!document.has_error(), "{text}");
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
            "{ type: boss, waves: { mobs: { type: zombi } } }",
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

#[test]
fn a_start_replaces_a_schema_only_when_it_differs() {
    let folder = installed();
    let [room, cards] = ["room", "cards"].map(|name| folder.path().join(format!("schemas/{name}.schema.json")));
    let original = fs::read(&room).unwrap();
    fs::write(&room, "{}").unwrap();
    let long_ago = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_000_000_000);
    fs::File::options().write(true).open(&cards).unwrap().set_modified(long_ago).unwrap();

    write_defaults(folder.path()).unwrap();

    assert_eq!(fs::read(&room).unwrap(), original);
    assert_eq!(fs::metadata(&cards).unwrap().modified().unwrap(), long_ago);
    assert_eq!(fs::read_dir(folder.path().join("schemas")).unwrap().count(), FILES.len());
}
