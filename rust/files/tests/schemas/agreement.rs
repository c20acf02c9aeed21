//! The schemas and the readers agree, at every place of every file.

use std::collections::BTreeSet;

use cinderdeep_base::mobs::Species;
use cinderdeep_base::registry::Registry;
use cinderdeep_dungeon::length::Length;
use cinderdeep_game::content::Content;
use serde_json::{Value, json};

use crate::SCHEMAS;
use crate::spot::{ANY, Spot, Step, everywhere, word};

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
        let has_no_keys = spot.get("items").is_some() || spot.free_keys().is_some();
        let known = spot.told(&stranger, "known").unwrap_or_default();
        differ(keys, &known).filter(|_| !has_no_keys).into_iter().chain(refusal)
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
    let effects = shown
        .split("effects")
        .nth(1)
        .unwrap()
        .split(']')
        .next()
        .unwrap()
        .split('"')
        .skip(1)
        .step_by(2)
        .collect::<Vec<_>>()
        .join(", ");
    let mobs = registry.mobs().collect::<Vec<_>>().join(", ");
    let fighters = registry.mobs().filter(|mob| Species::of(mob).refusal().is_none()).collect::<Vec<_>>().join(", ");
    for (name, pointer, known) in [
        ("room", "/definitions/vanilla-fighter", &fighters),
        ("world-scaling", "/definitions/vanilla", &mobs),
        ("room", "/definitions/effect", &effects),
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
        let is_whole = spot.name().ends_with(".every") || spot.get("type").is_none_or(|types| types[0] == "integer");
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
            let entry = spot.at(node, None);
            let other = entry.sample();
            let value = |key: &str| if other == json!([ANY]) { json!([key]) } else { other.clone() };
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
    let mut all = format!("{:?} {:?} {:?}", content.settings, content.blades, content.world.book);
    for dungeon in content.playable() {
        let growth = [1, 2, 9].map(|floor| dungeon.growth(&dungeon.modes[0], floor, 3));
        let rules = [1, 2, 3].map(|floor| dungeon.floors.rules(floor, Length::Floors(3)));
        all += &format!("{growth:?} {rules:?} {}", without(&without(&format!("{dungeon:?}"), "Layer {"), "Place {"));
    }
    // Scripts and areas keep their places as text.
    let mut parts = all.split("place: \"");
    all = parts.next().into_iter().chain(parts.filter_map(|part| Some(part.split_once('"')?.1))).collect();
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
        text = &inside[inside.find(closes).unwrap() + 1..];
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
