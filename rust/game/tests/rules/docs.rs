//! The manual, held against the code.

use std::collections::BTreeSet;
use std::path::Path;

use cinderdeep_base::wire::Effect;

use crate::support::{Files, TestServer, project_text, shipped};

fn manual() -> String {
    project_text(Path::new("docs"), "md") + &project_text(Path::new("README.md"), "md")
}

fn missing_from(text: &str, words: impl IntoIterator<Item = String>) -> BTreeSet<String> {
    words.into_iter().filter(|word| !text.contains(word)).collect()
}

#[test]
fn every_command_permission_and_placeholder_is_documented() {
    let mut server = TestServer::new(shipped());
    let help = server.command(None, "help");
    let words = |line: &str| Some(line.split_once("/cd ")?.1.split(['<', '[', '-']).next()?.trim().to_owned());
    let mut names: Vec<_> = help.lines().filter_map(words).map(|command| format!("`{command}")).collect();
    let as_documented = |name: &String| match name.split_once("_abyss") {
        Some((kind, _)) => format!("`{kind}_<dungeon>"),
        None => format!("`{name}`"),
    };
    for effect in &server.effects {
        match effect {
            Effect::Configure { permissions, .. } => names.extend(permissions.iter().map(|name| format!("`{name}`"))),
            Effect::Publish { values, .. } | Effect::PublishChanges { values, .. } => {
                names.extend(values.keys().map(as_documented))
            }
            _ => {}
        }
    }
    assert!(names.len() > 70);
    assert_eq!(missing_from(&manual(), names), BTreeSet::new());
}

/// A fence such as `yaml room.yml` names the file. Each is loaded beside the rooms that the examples refer to.
#[test]
fn every_example_loads_without_a_warning() {
    let manual = manual();
    let examples: Vec<_> = manual.split("```yaml").skip(1).map(|rest| rest.split_once('\n').unwrap()).collect();
    assert!(examples.len() > 10);
    for (file, rest) in examples {
        let text = rest.split("```").next().unwrap();
        let files = match file.trim() {
            "plugin.yml" => continue,
            "room.yml" => scenery().dungeon_yml("party-bonus: { level: '{players} - 1' }").room("example", text),
            "config.yml" | "world-scaling.yml" | "blades.yml" | "shop.yml" | "lang/en.yml" => {
                Files::pit().file(file.trim(), text)
            }
            "gates/gate.yml" | "seasons.yml" => shipped().file(file.trim(), text),
            "dungeons/d/shop.yml" => stock().file(file.trim(), text),
            "dungeon.yml" | "floors.yml" | "cards.yml" | "classes.yml" | "affixes.yml" | "trigger.yml"
            | "scripts.yml" | "achievements.yml" => scenery().file(&format!("dungeons/d/{}", file.trim()), text),
            "items.yml" => scenery().items(text),
            "mobs.yml" => scenery().mobs(text),
            other => panic!("the fence names no file ({other:?}):\n{text}"),
        };
        assert_eq!(files.messages(), [""; 0], "{text}");
    }
}

/// What the example's wares unlock.
fn stock() -> Files {
    let ability = "{ slot: skill, effects: { on-use: cone } }";
    Files::pit()
        .cards(&format!("cards: {{ bash: {ability}, quake: {ability}, ember_edge: {{ effects: {{ damage: 0.1 }} }} }}"))
        .file("dungeons/d/classes.yml", "classes: { knight: { ability: bash } }")
}

fn scenery() -> Files {
    let kinds = ["combat", "elite", "reward", "shop", "rest", "event"];
    let files = kinds.into_iter().fold(Files::new(), |files, kind| files.rooms(kind, 2));
    files
        .cards("families: { stone: Stone, cinder: Cinder }\ncards: { shield_bash: { slot: skill, effects: { on-use: cone } } }")
        .file("dungeons/d/affixes.yml", "affixes: { molten: {} }")
        .items("items: { ember_blade: { type: iron_sword }, rusty_key: { type: trial_key, quest: true } }")
        .mobs("mobs: { crypt_keeper: { type: husk } }")
        .room("forge", "type: combat")
        .room("ash_court", "type: combat")
        .room("boss_lich", "type: boss")
        .room("chapel", "type: combat")
        .room("combat_1", "type: combat")
        .room("boss_1", "type: boss")
        .room("throne", "type: boss")
}
