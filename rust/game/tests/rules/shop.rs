//! The crystal shop, and what its unlocks do in a run.

use std::collections::BTreeSet;

use cinderdeep_base::wire::{Effect, Input};
use cinderdeep_records::Operation;

use crate::support::{ANN, BOB, Files, TestServer};

const WINGS: &str = "wares: { wings: { name: Wings, price: 500, limit: 1, run: [give elytra] } }";

fn with_crystals(files: Files, crystals: u32) -> TestServer {
    let mut server = TestServer::new(files);
    server.command(None, &format!("admin crystals Ann set {crystals}"));
    server
}

fn selling(shop: &str, crystals: u32) -> TestServer {
    with_crystals(Files::pit().file("shop.yml", shop), crystals)
}

fn haul(server: &mut TestServer) -> (u32, u64) {
    server.tick(1);
    server.command(Some(ANN), "claim all");
    (server.inventory(ANN).count("elytra"), server.banked("Ann"))
}

/// Ann has bought a ware with these keys. Each fight ends in a draft of two of six cards.
fn having_bought(unlock: &str) -> TestServer {
    let cards = "draft: { when: combat, choices: 2 }\nrarities: { legendary: 0 }\ncards:
  bash: { slot: skill, rarity: legendary, effects: { on-use: [message <b>] } }
  kick: { slot: skill, rarity: legendary, effects: { on-use: [message <k>] } }";
    let cards = "abcdef".chars().fold(cards.to_owned(), |all, id| format!("{all}\n  {id}: {{ stacks: 99 }}"));
    let files = (Files::pit().dungeon_yml("floors: 30").cards(&cards))
        .file("dungeons/d/classes.yml", "classes: { knight: { ability: bash }, monk: {} }")
        .file("dungeons/d/shop.yml", &format!("wares: {{ it: {{ price: 10, {unlock} }} }}"));
    let mut server = with_crystals(files, 10);
    server.assert_answer(Some(ANN), "shop buy it", "You bought");
    server
}

fn to_the_first_draft(server: &mut TestServer, line: &str) {
    server.set_out(line);
    server.take_door(0);
    server.clear_room();
}

#[test]
fn a_click_buys_a_ware_up_to_its_limit() {
    let mut server = selling(WINGS, 1200);
    server.command(Some(ANN), "shop");
    assert_eq!(server.menu(ANN), ["1200 soul crystals", "Wings"]);
    server.click(ANN, "Wings");
    server.assert_said("You bought Wings for 500 crystals. You have 700 left.");
    server.assert_answer(Some(ANN), "shop buy WINGS", "already bought");
    assert_eq!(haul(&mut server), (1, 700));
    assert_eq!(server.count(|effect| matches!(effect, Effect::Purchased { price: 500, .. })), 1);
    assert_eq!([ANN, BOB].map(|player| server.placeholder(player, "ware_wings").unwrap()), ["1", "0"]);
    server.assert_answer(None, "admin history Ann", "bought wings for 500");
}

#[test]
fn a_refusal_costs_nothing() {
    let mut server = selling(
        "wares:
  first: { price: 500, run: [give elytra] }
  second: { price: 1, requires: [first], run: [give elytra] }
  saved: { price: 1, run: ['give item:relic'] }",
        499,
    );
    for (ware, refusal) in [
        ("first", "costs 500 crystals, and you have 499"),
        ("second", "Buy first first"),
        ("saved", "not been saved"),
        ("frist", "no ware \"frist\""),
    ] {
        server.assert_answer(Some(ANN), &format!("shop buy {ware}"), refusal);
    }
    assert_eq!(haul(&mut server), (0, 499));
}

#[test]
fn the_store_keeps_the_limit_for_a_server_that_knows_of_no_purchase() {
    let mut server = selling(WINGS, 1200);
    server.loses = |operation| matches!(operation, Operation::Account { .. });
    (0..2).for_each(|_| drop(server.command(Some(ANN), "shop buy wings")));
    assert_eq!(haul(&mut server), (1, 700));
}

#[test]
fn a_crash_at_any_step_leaves_either_the_crystals_or_the_ware() {
    let after_steps = |steps| {
        let mut server = selling(WINGS, 500);
        server.steps_left = steps;
        server.command(Some(ANN), "shop buy wings");
        server.tick(2);
        haul(&mut server.after_crash())
    };
    assert_eq!((0..20).map(after_steps).collect::<BTreeSet<_>>(), [(0, 500), (1, 0)].into());
}

#[test]
fn a_ware_that_is_written_wrong_is_named_and_not_sold() {
    for (keys, problem) in [
        ("run: [give elytra]", "has no price"),
        ("price: 0, run: [give elytra]", "isn't sold"),
        ("price: 5, limt: 1, run: [give elytra]", "isn't sold"),
        ("price: 5, run: [give elytra, gvie elytra]", "isn't sold"),
        ("price: 5, run: [crystals 9]", "pay for itself"),
        ("price: 5, run: [heal 5]", "needs a run"),
        ("price: 5, run: [message Hi]", "gives nothing"),
        ("price: 5, lives: 1", "belongs to one dungeon"),
        ("price: 5, requires: [later], run: [give elytra]", "no ware `later`"),
    ] {
        let mut server = selling(&format!("wares: {{ it: {{ {keys} }} }}"), 50);
        let problems = server.files.messages().concat();
        assert!(problems.contains(problem), "{keys}: {problems}");
        server.command(Some(ANN), "shop buy it");
        assert_eq!(haul(&mut server), (0, 50), "{keys}");
    }
}

#[test]
fn the_plugins_own_file_shuts_the_dungeons_shops_too() {
    let files = Files::pit().file("shop.yml", "enabled: false");
    let mut server = with_crystals(files.file("dungeons/d/shop.yml", "wares: { it: { price: 1, lives: 1 } }"), 5);
    server.assert_answer(Some(ANN), "shop", "nothing on sale");
    server.assert_answer(Some(ANN), "shop buy it", "no ware");
}

#[test]
fn an_unlock_outlasts_a_crash_and_is_off_in_the_daily_run() {
    for (line, choices) in [("play d", 3), ("daily d", 2)] {
        let mut server = having_bought("draft-choices: 1").after_crash();
        to_the_first_draft(&mut server, line);
        assert_eq!(server.menu(ANN).len(), choices, "{line}");
    }
}

#[test]
fn a_partner_does_not_share_an_unlock() {
    let mut server = having_bought("draft-choices: 1");
    server.team_up();
    to_the_first_draft(&mut server, "play d");
    assert_eq!([ANN, BOB].map(|player| server.menu(player).len()), [3, 2]);
}

#[test]
fn a_reroll_offers_other_cards_once_a_run() {
    let mut server = having_bought("rerolls: 1");
    to_the_first_draft(&mut server, "play d");
    let first = server.menu(ANN);
    server.click(ANN, "Draw again");
    let second = server.menu(ANN);
    assert!(second.len() == 2 && second.iter().all(|card| !first.contains(card)), "{first:?} {second:?}");
    server.click_nth(ANN, 0);
    server.take_door(0);
    let mut server = server.after_crash();
    server.set_out("resume");
    server.clear_room();
    assert_eq!(server.menu(ANN).len(), 2);
}

#[test]
fn the_cards_of_a_pack_are_drawn_only_for_its_buyer() {
    let mut server = having_bought("cards: [a, b, c]");
    server.team_up();
    server.begin("d");
    let mut seen = [BTreeSet::new(), BTreeSet::new()];
    for _ in 0..25 {
        server.clear_room();
        for (player, seen) in [ANN, BOB].into_iter().zip(&mut seen) {
            seen.extend(server.menu(player).into_iter().filter(|card| card.len() == 1));
            server.click_nth(player, 0);
        }
        server.walk_to_door(BOB, 0);
        server.take_door(0);
    }
    assert_eq!(seen.map(String::from_iter), ["abcdef", "def"]);
}

#[test]
fn another_first_ability_is_a_choice_for_its_buyer() {
    let mut server = having_bought("abilities: { knight: kick }");
    server.team_up();
    server.set_out("play d");
    server.assert_answer(Some(BOB), "class knight kick", "haven't unlocked");
    server.click(ANN, "knight with kick");
    server.take_door(0);
    server.tick(40);
    [ANN, BOB].into_iter().for_each(|player| server.press(player, Input::Skill));
    assert_eq!(server.marks(), "kb");
}

#[test]
fn an_extra_life_undoes_one_death() {
    let mut server = having_bought("lives: 1");
    server.begin("d");
    server.tick(40);
    for is_inside in [true, false] {
        server.die(ANN);
        server.tick(200);
        assert_eq!(server.inside.contains_key(&ANN), is_inside);
    }
}

#[test]
fn a_ware_pays_money_runs_commands_and_then_shows_its_lines() {
    let lines = "money 12.5, 'command say {player}', 'message Thanks {player}', actionbar Look up, title Yours, \
                 sound entity.player.levelup";
    let mut server = selling(&format!("wares: {{ it: {{ price: 5, run: [{lines}] }} }}"), 5);
    server.assert_answer(Some(ANN), "shop buy it", "You bought");
    assert_eq!((server.money[&ANN], &server.commands[..]), (12.5, &["say Ann".to_owned()][..]));
    ["Thanks Ann", "Look up", "[Yours | ]"].into_iter().for_each(|text| server.assert_said(text));
    assert_eq!(server.count(|effect| matches!(effect, Effect::Sound { sound, .. } if sound.ends_with("levelup"))), 1);
}
