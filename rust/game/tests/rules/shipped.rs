//! The files in resources/.

use std::collections::BTreeSet;
use std::path::Path;

use cinderdeep_base::gear::Gear;
use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_base::wire::Effect;
use cinderdeep_config::{Document, Language, placeholders};
use cinderdeep_dungeon::TEMPLATE;
use cinderdeep_dungeon::classes::Class;

use crate::support::{Files, TestServer, project_text, rust_source, shipped};

fn resource(path: &str) -> String {
    project_text(&Path::new("resources").join(path), "yml")
}

/// Each key with its placeholders.
fn phrases(path: &str) -> Vec<(String, BTreeSet<String>)> {
    let mut language = Language::default();
    language.overlay(Document::parse(path, resource(path).as_bytes()).root(), &|_, _| true);
    let names = |text: &str| placeholders(text).map(|(_, name)| name.to_owned()).collect();
    language.phrases.iter().map(|(key, text)| (key.clone(), names(text))).collect()
}

#[test]
fn chinese_has_every_phrase_of_english_with_the_same_placeholders() {
    for folder in ["lang", "dungeons/abyss/lang", "dungeons/belfry/lang"] {
        assert_eq!(phrases(&format!("{folder}/en.yml")), phrases(&format!("{folder}/zh_CN.yml")));
    }
}

#[test]
fn the_code_and_the_language_files_name_the_same_phrases() {
    let code = rust_source();
    let calls = code.split("say!(").skip(1).filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next());
    let said: BTreeSet<_> = calls.chain(["comma"]).map(str::to_owned).collect();
    // The shim reads the `outage` texts itself, and the bestiary has its own test of the `mob` names.
    let written: BTreeSet<_> = phrases("lang/en.yml")
        .into_iter()
        .map(|(key, _)| key)
        .filter(|key| !key.starts_with("outage.") && !key.starts_with("mob."))
        .collect();
    assert_eq!(said.symmetric_difference(&written).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn config_yml_holds_the_built_in_defaults() {
    assert_eq!(shipped().content().settings, Files::new().content().settings);
}

#[test]
fn plugin_yml_declares_every_permission() {
    let server = TestServer::new(shipped());
    let Some(Effect::Configure { permissions, .. }) = server.effects.first() else { panic!("no settings came") };
    let manifest = resource("plugin.yml");
    for permission in permissions {
        assert!(manifest.contains(&format!("{permission}: true")), "{permission}");
    }
}

#[test]
fn abyss_is_playable_without_its_floors_yml() {
    assert_eq!(shipped().file("dungeons/abyss/floors.yml", "").problems(), [""; 0]);
}

#[test]
fn a_seeds_run_never_changes() {
    let rooms = ["combat", "elite", "reward", "shop", "rest", "event"]
        .iter()
        .fold(Files::new(), |files, kind| files.rooms(kind, 3));
    let floors = "default: { before-boss: [rest, shop] }\nfloors: { 2: { guarantee: { event: 2 } } }";
    insta::assert_snapshot!(TestServer::new(rooms.floors(floors)).command(None, "admin rogue preview d 42"));
}

#[test]
fn abyss_and_the_template_are_synced_and_abyss_has_a_game_for_each_class() {
    let template = TEMPLATE
        .into_iter()
        .fold(Files(Default::default()), |files, (path, text)| files.file(&format!("dungeons/d/{path}"), text));
    let abyss = shipped().dungeon();
    assert!(template.dungeon().modes.iter().chain(&abyss.modes).all(|mode| mode.gear == Gear::Synced));

    let abilities = abyss.deck.ids().filter(|&card| abyss.deck[card].ability.is_some()).count();
    assert!(abilities >= 18 && abyss.deck.ids().count() >= 70, "{abilities}");
    let is_armed = |class: &&Class| class.ability.is_some() && !class.items.is_empty() && !class.leaning.is_empty();
    assert_eq!(abyss.classes.iter().filter(is_armed).count(), 4);
    for room in abyss.rooms.iter().filter(|room| room.kind == RoomKind::Boss) {
        let moves = room.scripted.phases.iter().flat_map(|phase| &phase.moves);
        let names: BTreeSet<_> = moves.map(|played| format!("{:?}", played.name.as_ref().expect("a name"))).collect();
        assert!(names.len() >= 5 && room.groups().any(|group| group.boss && group.scale > 1.0), "{}", room.id);
    }
}
