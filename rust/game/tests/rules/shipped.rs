//! The files in resources/.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use cinderdeep_base::gear::Gear;
use cinderdeep_base::languages::Languages;
use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_base::wire::Effect;
use cinderdeep_config::{Document, Language, placeholders};
use cinderdeep_dungeon::TEMPLATE;
use cinderdeep_dungeon::classes::Class;
use cinderdeep_dungeon::floors::PrizeKind;
use cinderdeep_dungeon::goals::GoalKind;
use cinderdeep_dungeon::rooms::Room;

use crate::support::{ANN, Files, TestServer, project_text, rust_source, shipped, steps_with_goals};

fn resource(path: &str) -> String {
    project_text(&Path::new("resources").join(path), "yml")
}

/// Each key with its placeholders.
fn phrases(path: &str) -> BTreeSet<(String, BTreeSet<String>)> {
    let mut language = Language::default();
    language.overlay(Document::parse(path, resource(path).as_bytes()).root(), &|_, _| true);
    let names = |text: &str| placeholders(text).map(|(_, name)| name.to_owned()).collect();
    language.phrases.iter().map(|(key, text)| (key.clone(), names(text))).collect()
}

fn names_in(folder: &str) -> BTreeSet<String> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../resources").join(folder)).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn every_language_has_every_phrase_of_english_with_the_same_placeholders() {
    let dungeons = names_in("dungeons").into_iter().map(|id| format!("dungeons/{id}/lang"));
    for folder in dungeons.chain(["lang".into(), "template/lang".into()]) {
        assert_eq!(names_in(&folder), names_in("lang"), "{folder}");
        let english = phrases(&format!("{folder}/en.yml"));
        for path in names_in(&folder).iter().map(|name| format!("{folder}/{name}")) {
            assert_eq!(english.symmetric_difference(&phrases(&path)).next(), None, "{path}");
        }
    }
}

#[test]
fn every_language_is_built_in_and_comes_with_a_new_dungeon() {
    let built_in: BTreeSet<_> = Languages::built_in("en").codes().iter().map(|code| format!("{code}.yml")).collect();
    let template = TEMPLATE.iter().filter_map(|(path, _)| Some(path.strip_prefix("lang/")?.to_owned())).collect();
    assert_eq!(names_in("lang"), built_in);
    assert_eq!(built_in, template);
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

#[test]
fn about_two_in_five_of_abysss_fights_have_a_goal_and_every_kind_appears() {
    let abyss = shipped().dungeon();
    let steps = (1..=1000).flat_map(|seed| steps_with_goals(&abyss, "normal", seed));
    let fights = steps.filter(|(step, _)| step.doors[step.chosen].is_an_ordinary_fight());
    let goals: Vec<_> = fights.map(|(_, goal)| goal.map(GoalKind::name)).collect();
    let share = goals.iter().flatten().count() as f64 / goals.len() as f64;
    assert!((0.38..0.42).contains(&share), "{share}");
    let kinds = BTreeSet::from_iter(goals.iter().flatten().copied());
    assert_eq!(Vec::from_iter(kinds), ["collect", "defend", "destroy", "hold", "hunt", "reach", "survive"]);
}

#[test]
fn three_in_five_rooms_of_a_fifth_run_of_abyss_are_new() {
    let (abyss, mut are_new) = (shipped().dungeon(), Vec::new());
    for player in 0..600 {
        let mut seen = BTreeSet::new();
        for run in 1..=5 {
            let (seed, mut floor, mut number) = (5 * player + run, 1, 1);
            for (step, goal) in steps_with_goals(&abyss, "normal", seed) {
                let room = step.doors[step.chosen];
                let affixes = abyss.affixes.draw(seed, room, floor, number, &abyss.modes[0].twist);
                let is_new = seen.insert((room.id.clone(), goal.map(GoalKind::name), format!("{affixes:?}")));
                are_new.extend((run == 5).then_some(is_new));
                (floor, number) = if room.kind == RoomKind::Boss { (floor + 1, 1) } else { (floor, number + 1) };
            }
        }
    }
    let share = are_new.iter().filter(|&&is_new| is_new).count() as f64 / are_new.len() as f64;
    assert!(share >= 0.6, "{share}");
}

#[test]
fn every_fight_of_abyss_has_a_prize_and_a_run_wins_few_cards_and_crystals_by_them() {
    let abyss = shipped().dungeon();
    let steps = (1..=1000).flat_map(|seed| steps_with_goals(&abyss, "normal", seed));
    let fights = steps.filter(|(step, _)| step.doors[step.chosen].takes_a_prize());
    let prizes: Vec<_> = fights.map(|(step, _)| step.prizes[step.chosen].expect("a prize")).collect();
    let in_a_run = PrizeKind::WORDS.map(|(_, kind)| {
        f64::from(prizes.iter().filter(|prize| prize.kind == kind).map(|prize| prize.amount).sum::<u32>()) / 1000.0
    });
    let [cards, upgrades, _, crystals, _] = in_a_run;
    assert!(in_a_run.iter().all(|&mean| mean > 0.3) && cards + upgrades < 2.5 && crystals < 2.5, "{in_a_run:?}");
}

#[test]
fn each_hall_of_abyss_has_space_for_each_goal_beside_its_chests_and_traps() {
    let abyss = shipped().dungeon();
    let length = abyss.mode("endless").unwrap().length;
    let fights = || abyss.rooms.iter().filter(|room| room.is_an_ordinary_fight());
    assert_eq!(fights().find(|room| room.in_each_hall().count() != 3).map(|room| &room.id), None);
    let (mut crowded, mut cramped) = (BTreeSet::new(), Vec::new());
    for room in fights().flat_map(Room::in_each_hall) {
        let (places, id) = (&room.clearings.floor, &room.id);
        assert!(!room.clearings.walls.is_empty(), "{id}");
        // From floor 4 on, every hall may appear, and the goals stay the same.
        for floor in 1..=4 {
            let (chests, traps) = abyss.floors.chests_and_traps(floor, length);
            let furniture = chests.len() as u32 + traps.iter().map(|trap| trap.count.max).sum::<u32>();
            let goals: Vec<_> = (0..200).filter_map(|seed| abyss.floors.goal(seed, room, (floor, 1), length)).collect();
            assert!(!goals.is_empty(), "{id}");
            for goal in goals {
                let altar = u32::from(goal.kind == GoalKind::Collect);
                if goal.count_for(4, 0) + altar + furniture > places.len() as u32 {
                    crowded.insert((id, places.len()));
                }
            }
        }
        // An iron golem is the widest and the tallest that a goal brings.
        let layout = room.layout();
        cramped.extend(places.iter().filter(|&&place| !layout.fits(place, 1.4, 2.7)).map(|place| (id, place)));
    }
    assert!(crowded.is_empty() && cramped.is_empty(), "{crowded:?} {cramped:?}");
}

#[test]
fn each_goal_of_abyss_can_be_won_and_gives_no_item_or_crystal() {
    let (abyss, mut won) = (shipped().dungeon(), BTreeSet::new());
    for seed in 1..=12 {
        let mut server = TestServer::new(shipped());
        server.set_out(&format!("play abyss normal {seed}"));
        for (step, goal) in steps_with_goals(&abyss, "normal", seed) {
            let door = server.doors().remove(step.chosen);
            assert!(server.take_door(step.chosen), "{}", server.said());
            if goal.is_none() {
                // Twice, for the mobs that an affix leaves behind.
                (0..2).for_each(|_| drop(server.clear_room()));
                continue;
            }
            let name = door.rsplit(" / ").nth(1).unwrap().to_owned();
            let tally = |server: &TestServer| {
                let items = server.count(|effect| matches!(effect, Effect::Give { .. }));
                (server.times_said(&format!("Goal won: {name}")), items, server.placeholder(ANN, "carried"))
            };
            let before = tally(&server);
            server.play_the_goal();
            let after = tally(&server);
            assert_eq!(after.0, before.0 + 1, "{door}");
            // An elite room has loot of its own.
            if step.doors[step.chosen].kind.name() == "combat" {
                assert_eq!((after.1, after.2), (before.1, before.2), "{door}");
            }
            won.insert(name);
        }
    }
    assert_eq!(won.len(), 11, "{won:?}");
}
