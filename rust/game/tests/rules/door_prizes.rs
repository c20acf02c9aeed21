//! What the doors of fights promise, and how it is paid.

use std::collections::BTreeSet;

use cinderdeep_base::wire::Blow;
use cinderdeep_dungeon::floors::{DoorPrize, PrizeKind};
use cinderdeep_dungeon::preview::{Pick, Preview};
use cinderdeep_dungeon::rooms::Promise;
use proptest::prelude::*;

use crate::support::{ANN, BOB, CELL, Files, TestServer, cases};

const FIGHT: &str = "gold: 0\nwaves: { mobs: { type: zombie } }";
const CARDS: &str = "draft: { when: [] }
families: { frost: Frost, fire: Fire, idle: Idle }
cards:
  ice: { family: frost, stacks: 2 }
  snow: { family: frost }
  ash: { family: fire, stacks: 2 }
  plain: {}";
const ALL: &str = "[card, upgrade, gold, crystals, flask]";

/// Two floors of one fight, which pay nothing but these prizes.
fn offering(prizes: &str) -> Files {
    (Files::new().cards(CARDS).dungeon_yml("floors: 2\nfloor-clear: { crystals: 0 }"))
        .floors(&format!("default: {{ rooms: 1, boss: false, prizes: {prizes} }}"))
        .room("pit", &format!("type: combat\n{FIGHT}"))
}

fn cleared(files: Files) -> TestServer {
    let mut server = TestServer::fighting(files);
    server.clear_room();
    server
}

fn offer(server: &mut TestServer) -> Vec<String> {
    server.command(Some(ANN), "cards");
    Vec::from_iter(BTreeSet::from_iter(server.menu(ANN)))
}

/// So many rooms of each kind, in the order of `DoorKind`.
fn stocked(supply: [u32; 6]) -> Files {
    let event = "event: { choices: [{ name: a }, { name: b }] }";
    let kinds = [("combat", FIGHT), ("elite", FIGHT), ("reward", ""), ("shop", ""), ("rest", ""), ("event", event)];
    let rooms = kinds.into_iter().zip(supply).flat_map(|(kind, count)| (0..count).map(move |index| (kind, index)));
    rooms
        .chain([(("start", ""), 0)])
        .fold(Files::new().cards(CARDS).room("boss", &format!("type: boss\n{CELL}")), |files, ((kind, keys), index)| {
            files.room(&format!("{kind}{index}"), &format!("type: {kind}\n{keys}\n{CELL}"))
        })
}

/// Each choice of many runs: its rooms' ids and its prizes.
fn choices(files: &Files) -> Vec<(Vec<String>, Vec<Option<DoorPrize>>)> {
    let dungeon = files.dungeon();
    let floors = (0..300).flat_map(|seed| Preview::new(&dungeon, &dungeon.modes[0], seed, 1, Pick::Random));
    let steps = floors.flat_map(|floor| floor.steps);
    steps.map(|step| (step.doors.iter().map(|room| room.id.clone()).collect(), step.prizes)).collect()
}

#[test]
fn the_label_the_chat_and_the_preview_name_the_prize_that_is_paid() {
    let mut server = TestServer::new(offering("{ type: gold, amount: '7 * {floor}' }"));
    server.set_out("play d");
    assert_eq!(server.doors(), ["Combat / Floor 1 / One wave / Prize: 7 gold"]);
    server.assert_said("Ahead: Combat Floor 1 - One wave | Prize: 7 gold");
    server.assert_answer(None, "admin rogue preview d 1", "pit + 14 gold");
    server.take_door(0);
    assert_eq!(server.gold(), 0);
    server.clear_room();
    assert_eq!(server.gold(), 7);
    server.take_door(0);
    server.clear_room();
    assert_eq!(server.gold(), 21);
}

#[test]
fn the_prize_is_that_of_the_door_taken_also_after_a_restart() {
    let files = offering("[]").room("den", &format!("type: combat\n{FIGHT}"));
    let files =
        files.floors("default: { rooms: 3, doors: 2, no-repeat: 0, prizes: [{ type: gold, amount: 5 }, flask] }");
    for (door, restarts) in [(0, false), (1, false), (0, true), (1, true)] {
        let mut server = cleared(files.clone());
        let (label, before) = (server.doors().remove(door), server.gold());
        server.take_door(door);
        if restarts {
            server = server.after_restart();
            server.set_out("resume");
        }
        server.clear_room();
        assert_eq!(server.gold() - before, if label.ends_with("5 gold") { 5 } else { 0 }, "{label}");
    }
}

#[test]
fn a_card_is_a_draft_of_its_family_and_an_upgrade_is_one_of_the_cards_held() {
    let mut server = cleared(offering("{ type: card, family: frost }"));
    server.assert_said("Prize: Frost blessing");
    assert_eq!(offer(&mut server), ["ice", "snow"]);

    let mut server = cleared(offering("upgrade").triggers("run-start: [card ash, card snow]"));
    assert_eq!(offer(&mut server), ["ash"]);
    server.click(ANN, "ash");
    assert_eq!(server.times_said("Ann gains ash"), 2);
}

#[test]
fn a_draft_that_a_door_promised_keeps_its_theme_across_a_restart() {
    for (prize, cards) in [("{ type: card, family: frost }", &["ice", "snow"][..]), ("upgrade", &["ash"])] {
        let mut server = cleared(offering(prize).triggers("run-start: [card ash]"));
        assert!(server.take_door(0));
        let mut server = server.after_restart();
        server.set_out("resume");
        assert_eq!(offer(&mut server), cards);
    }
}

#[test]
fn a_reroll_stays_in_the_family() {
    let files = offering("{ type: card, family: frost }").cards(&CARDS.replace("when: []", "when: [], choices: 1"));
    let mut server = TestServer::new(files.file("dungeons/d/shop.yml", "wares: { dice: { price: 1, rerolls: 5 } }"));
    server.command(None, "admin crystals Ann set 1");
    server.command(Some(ANN), "shop buy dice");
    server.begin("d");
    server.clear_room();
    let mut seen = BTreeSet::new();
    for _ in 0..5 {
        seen.extend(offer(&mut server));
        server.click(ANN, "Draw again");
    }
    assert_eq!(Vec::from_iter(seen), ["Draw again", "ice", "snow"]);
}

#[test]
fn a_prize_comes_beside_the_rooms_own_draft() {
    let files = offering("{ type: card, family: fire }").cards(&CARDS.replace("when: []", "when: combat"));
    let mut server = cleared(files);
    assert_eq!(offer(&mut server), ["ash"]);
    server.click(ANN, "ash");
    server.tick(1);
    assert_eq!(offer(&mut server).len(), 3);
}

#[test]
fn only_a_prize_that_cannot_be_used_becomes_gold() {
    let cases = [
        ("type: upgrade", "card snow", "card ice"),
        ("type: card, family: fire", "card ash, card ash", "card ash"),
        ("type: flask", "flask 16", "flask 15"),
    ];
    for (prize, without_use, with_use) in cases {
        for (start, gold) in [(without_use, 9), (with_use, 0)] {
            let files = offering(&format!("{{ {prize}, instead: 9 }}")).triggers(&format!("run-start: [{start}]"));
            let mut server = cleared(files);
            assert_eq!((server.gold(), server.times_said("so you get 9 gold")), (gold, gold as usize / 9), "{start}");
        }
    }
}

#[test]
fn a_flask_can_be_drunk() {
    let mut server = TestServer::fighting(offering("flask"));
    let refusal = server.command(Some(ANN), "flask");
    server.clear_room();
    assert!(refusal.contains("no flask") && !server.command(Some(ANN), "flask").contains("no flask"), "{refusal}");
}

#[test]
fn an_unpaid_run_gets_gold_for_crystals() {
    let mut server = TestServer::new(offering("{ type: crystals, amount: 3, instead: 9 }"));
    server.begin("d normal 5");
    server.clear_room();
    assert_eq!(server.gold(), 9);
    server.play_on();
    assert_eq!(server.banked("Ann"), 0);
}

#[test]
fn whoever_sits_the_fight_out_gets_nothing() {
    let mut server = TestServer::fighting_together(offering("{ type: crystals, amount: 3 }"));
    server.hit(ANN, server.first_mob(), Blow::Attack, 5.0);
    server.clear_room();
    let purse = |player| ["carried", "gold"].map(|name| server.placeholder(player, name).unwrap());
    assert_eq!([ANN, BOB].map(purse), [["3", "0"], ["0", "0"]]);
}

#[test]
fn crystals_are_paid_once_although_a_crash_has_the_room_played_again() {
    let server = cleared(offering("{ type: crystals, amount: 3 }"));
    server.assert_said("+3 soul crystals");
    let mut server = server.after_crash();
    server.set_out("resume");
    server.play_on();
    assert_eq!(server.banked("Ann"), 6);
}

#[test]
fn prizes_follow_their_weights_and_families_with_cards_share_one() {
    let files = stocked([3, 0, 0, 0, 0, 0]).floors("default: { doors: 1, prizes: [{ type: card, weight: 6 }, { type: gold, weight: 4 }, { type: flask, weight: 0 }] }");
    let (dungeon, choices) = (files.dungeon(), choices(&files));
    let name = |prize: DoorPrize| prize.family.map_or(prize.kind.name(), |family| dungeon.deck.families.id(family));
    let names: Vec<_> = choices.iter().filter_map(|(_, prizes)| prizes[0].map(name)).collect();
    for (wanted, share) in [("frost", 0.3), ("fire", 0.3), ("gold", 0.4), ("idle", 0.0), ("flask", 0.0)] {
        let found = names.iter().filter(|name| **name == wanted).count() as f64 / names.len() as f64;
        assert!((found - share).abs() < 0.03, "{wanted}: {found}");
    }
}

#[test]
fn drawing_prizes_shifts_no_door() {
    let doors = |prizes| {
        let files = stocked([6, 3, 1, 1, 1, 1]).floors(&format!("default: {{ prizes: {prizes} }}"));
        choices(&files).into_iter().map(|(doors, _)| doors).collect::<Vec<_>>()
    };
    assert_eq!(doors("[]"), doors(ALL));
}

#[test]
fn a_floor_can_clear_the_list_and_a_route_has_no_prizes() {
    let floors = format!("default: {{ prizes: {ALL} }}\nfloors: {{ 1: {{ prizes: [] }}, 2: {{ route: [pit] }} }}");
    let dungeon = offering("[]").dungeon_yml("floors: 3").floors(&floors).dungeon();
    let floors = Preview::new(&dungeon, &dungeon.modes[0], 1, 1, Pick::First);
    assert_eq!(floors.map(|floor| floor.steps[0].prizes[0].is_some()).collect::<Vec<_>>(), [false, false, true]);
}

#[test]
fn a_slip_withholds_the_whole_list_so_that_no_prize_gets_likelier() {
    let slips = [
        "glod",
        "{ weight: 9 }",
        "{ type: gold, wieght: 9 }",
        "{ type: gold, amount: lots }",
        "{ type: card, family: idle }",
        "{ type: card, family: frots }",
    ];
    for slip in slips {
        let files = offering(&format!("[crystals, {slip}]"));
        assert!(files.messages()[0].contains("these doors have no prizes"), "{slip}: {:?}", files.messages());
        assert!(choices(&files).iter().all(|(_, prizes)| prizes == &[None]), "{slip}");
    }
}

#[test]
fn a_list_that_is_too_short_and_an_idle_key_are_warnings() {
    let problems = |prizes| offering("[]").floors(&format!("default: {{ prizes: {prizes} }}")).problems();
    assert_eq!(problems("[gold, { type: gold, amount: 99 }, flask]"), ["floors.yml:1 prize.too-few"]);
    assert_eq!(problems("[card, { type: upgrade, amount: 2 }]"), ["floors.yml:1 prize.idle-key"]);
}

#[test]
fn a_guarantee_is_kept_with_one_such_door_in_a_choice() {
    let rules = "rooms: 4, types: { shop: 0 }, max: { shop: 9 }, guarantee: { shop: 3 }";
    let files = stocked([6, 0, 0, 3, 0, 0]).floors(&format!("default: {{ {rules}, prizes: {ALL} }}"));
    for floor in choices(&files).chunks(5) {
        let shops = floor.iter().flat_map(|(doors, _)| doors).filter(|id| id.starts_with("shop"));
        assert_eq!(shops.count(), 3, "{floor:?}");
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn two_doors_of_a_choice_never_promise_the_same(
        supply in prop::array::uniform6(0..4u32),
        prizes in prop::collection::vec("card|upgrade|gold|crystals|flask|\\{ type: gold, amount: 3 \\}|\\{ type: card, family: fire \\}", 1..5),
        doors in "1|2|3|2-3",
        guarantee in "(combat|elite|shop|event): [0-4]",
        before_boss in "|shop|rest, shop|combat",
        max in 0..9u32,
        seed in any::<i64>(),
    ) {
        let dungeon = stocked(supply).floors(&format!(
            "default: {{ doors: {doors}, guarantee: {{ {guarantee} }}, before-boss: [{before_boss}], prizes: [{}], \
             types: {{ shop: 60, event: 60 }}, max: {{ shop: {max}, event: {max}, rest: {max}, reward: {max} }} }}",
            prizes.join(", "),
        )).dungeon();
        for step in Preview::new(&dungeon, &dungeon.modes[0], seed, 1, Pick::Random).flat_map(|floor| floor.steps) {
            let mut promises = BTreeSet::new();
            for (room, prize) in step.doors.iter().zip(&step.prizes) {
                prop_assert_eq!(prize.is_some(), !room.waves.is_empty());
                let promise = match prize {
                    Some(DoorPrize { kind: PrizeKind::Card, family, .. }) => format!("{family:?}"),
                    Some(prize) => prize.kind.name().to_owned(),
                    None => format!("{:?}", Promise::of(room)),
                };
                prop_assert!(promises.insert(promise), "{:?}", promises);
            }
            prop_assert!(!promises.is_empty());
        }
    }
}
