//! Choosing a class, and what it brings.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::{Blow, Effect, Input};

use crate::support::{ANN, BOB, Files, TestServer};

const CARDS: &str = "families: { red: Red, blue: Blue }
draft: { when: combat, choices: 1 }
cards:
  bash: { slot: skill, rarity: legendary, effects: { on-use: [message <b>] } }
  shot: { slot: skill, rarity: legendary, effects: { on-use: [message <s>] } }
  ember: { family: red, stacks: 100 }
  frost: { family: blue, stacks: 100 }
  steam: { requires-families: [red, blue], rarity: rare }
rarities: { common: 1, rare: 1000, legendary: 0 }
pity: { after: 1000 }";
const CLASSES: &str = "classes:
  knight: { items: [iron_sword, shield], ability: bash, passive: { damage: 1 }, leaning: { red: 9 } }
  archer: { items: [bow, arrow], ability: shot, passive: { on-kill: [message <k>] }, leaning: { blue: 0 } }";

fn files() -> Files {
    Files::pit().dungeon_yml("floors: endless").cards(CARDS).file("dungeons/d/classes.yml", CLASSES)
}

fn in_the_start_room() -> TestServer {
    let mut server = TestServer::new(files());
    server.team_up();
    server.set_out("play d");
    server
}

fn loans(server: &TestServer, of: PlayerId) -> Vec<String> {
    let equip = |effect: &Effect| match effect {
        Effect::Equip { player, loans, .. } if *player == of => Some(
            loans
                .iter()
                .map(|loan| format!("{} {} unless {}", loan.amount, loan.id, loan.unless.as_deref().unwrap()))
                .collect(),
        ),
        _ => None,
    };
    server.effects.iter().rev().find_map(equip).unwrap_or_default()
}

#[test]
fn each_chooses_in_the_start_room_and_whoever_does_not_gets_the_first() {
    let mut server = in_the_start_room();
    assert_eq!(server.menu(ANN), ["knight", "archer"]);
    server.click(ANN, "archer");
    server.take_door(0);
    server.tick(40);
    assert_eq!(server.menu(BOB), [""; 0]);
    assert_eq!(loans(&server, ANN), ["1 bow unless bow", "16 arrow unless arrow"]);
    assert_eq!(loans(&server, BOB), ["1 iron_sword unless sword", "1 shield unless shield"]);
    [ANN, BOB].into_iter().for_each(|player| server.press(player, Input::Skill));
    let mob = server.first_mob();
    assert_eq!([BOB, ANN].map(|player| server.hit(player, mob, Blow::Attack, 3.0).unwrap()), [6.0, 3.0]);
    server.kill(mob);
    assert_eq!((server.marks(), server.placeholder(ANN, "class").unwrap()), ("sbk".into(), "archer".into()));
    server.assert_answer(Some(ANN), "class knight", "only in the start room");
}

#[test]
fn a_change_of_mind_keeps_nothing_of_the_first_choice() {
    let mut server = in_the_start_room();
    server.assert_answer(Some(ANN), "class knigt", "knight");
    server.command(Some(ANN), "class knight");
    server.command(Some(ANN), "class ARCHER");
    server.take_door(0);
    server.tick(40);
    server.command(Some(ANN), "cards");
    assert_eq!(
        (server.menu(ANN), server.hit(ANN, server.first_mob(), Blow::Attack, 3.0)),
        (vec!["shot".into()], Some(3.0))
    );
}

#[test]
fn a_dungeon_with_no_classes_has_no_choice() {
    let mut server = TestServer::new(Files::pit());
    server.set_out("play d");
    assert_eq!(server.menu(ANN), [""; 0]);
    server.assert_answer(Some(ANN), "class", "has no classes");
}

#[test]
fn a_class_outlasts_a_crash() {
    let mut server = TestServer::new(files());
    server.set_out("play d");
    server.click(ANN, "archer");
    server.take_door(0);
    let mut server = server.after_crash();
    server.set_out("resume");
    server.press(ANN, Input::Skill);
    assert_eq!((server.marks(), loans(&server, ANN).len()), ("s".into(), 2));
    assert!(!server.said().contains("plays as"));
}

#[test]
fn drafts_lean_to_the_class_and_a_card_of_two_families_waits_for_both() {
    for (class, blues) in [("archer", 0..1), ("knight", 1..10)] {
        let mut server = TestServer::new(files());
        server.set_out("play d 1");
        server.click(ANN, class);
        let drafted: Vec<_> = (0..30)
            .map(|_| {
                server.take_door(0);
                server.clear_room();
                let card = server.menu(ANN).remove(0);
                server.click_nth(ANN, 0);
                card
            })
            .collect();
        let first = |card: &str| drafted.iter().position(|drafted| drafted == card);
        assert!(blues.contains(&drafted.iter().filter(|card| *card == "frost").count()), "{drafted:?}");
        assert_eq!(first("steam"), first("frost").map(|frost| frost.max(first("ember").unwrap()) + 1), "{drafted:?}");
    }
}

#[test]
fn slips_in_classes_yml_are_named() {
    let classes = "classes:\n  a:\n    items: [diamond_chestplate]\n    ability: bsh\n    leaning: { rad: 2 }";
    let problems = ["3 class.item", "4 card ?bash", "5 family ?red"].map(|problem| format!("classes.yml:{problem}"));
    assert_eq!(files().file("dungeons/d/classes.yml", classes).problems(), problems);
}
