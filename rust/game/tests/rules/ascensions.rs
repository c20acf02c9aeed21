//! Ascensions and weekly mutators: layers of rules over a mode.

use cinderdeep_base::wire::{Blow, Effect};

use crate::support::{ANN, BOB, Files, TestServer};

const LADDER: &str = "floors: 1
floor-clear: { crystals: 10 }
modes: { normal: {}, hard: {} }
ascensions:
  - { text: Tough, health: 2, rewards: 1.5, bounty: [crystals 100] }
  - { text: Tougher, health: 3, rewards: 2 }";
const WEEK: i64 = 7 * 86_400;

fn ladder(more: &str) -> TestServer {
    TestServer::new(Files::pit().dungeon_yml(&format!("{LADDER}\n{more}")))
}

/// In the first room of a run at an ascension with these keys.
fn under(keys: &str, files: Files) -> TestServer {
    let mut server = TestServer::new(files.dungeon_yml(&format!("floors: 1\nascensions: [{{ {keys} }}]")));
    server.win("play d");
    server.effects.clear();
    server.begin("d a1");
    server.tick(40);
    server
}

fn mob_health(server: &TestServer) -> f64 {
    server.mobs.values().next().unwrap().health
}

#[test]
fn a_win_opens_the_next_of_its_own_mode() {
    let mut server = ladder("");
    server.assert_answer(Some(ANN), "play d a1", "hasn't opened ascension 1");
    server.win("play d");
    server.assert_said("Unlocked: ascension 1. Tough");
    let mut server = server.after_crash();
    for (line, refusal) in [("d a2", "highest is 1"), ("d hard a1", "highest is 0"), ("d a3", "no such ascension")] {
        server.assert_answer(Some(ANN), &format!("play {line}"), refusal);
    }
    assert_eq!(server.placeholder(ANN, "ascension_d_normal").unwrap(), "1");
    server.command(Some(ANN), "ascensions");
    assert!(server.lore(ANN, "normal, ascension 2").contains("Win ascension 1 first"));
    server.click(ANN, "normal, ascension 1");
    server.tick(63);
    assert_eq!(server.placeholder(ANN, "ascension").unwrap(), "1");
}

#[test]
fn neither_practice_nor_a_defeat_nor_a_partners_win_opens_one() {
    let mut server = ladder("");
    server.win("play d 7");
    server.begin("d");
    server.die(ANN);
    server.tick(200);
    server.assert_answer(Some(ANN), "play d a1", "Ann hasn't opened");
    server.win("play d");
    server.team_up();
    assert!(server.set_out("play d a1").contains("Bob hasn't opened"));
    assert_eq!(server.placeholder(BOB, "ascension_d_normal").unwrap(), "0");
}

#[test]
fn layers_add_up_and_outlast_a_crash() {
    let mut server = ladder("");
    ["play d", "play d a1"].into_iter().for_each(|line| server.win(line));
    server.begin("d a2");
    let mut server = server.after_crash();
    server.set_out("resume");
    server.tick(40);
    assert_eq!(mob_health(&server), 6.0);
    server.play_on();
    assert_eq!(server.banked("Ann"), 10 + (15 + 100) + 30);
}

#[test]
fn a_bounty_is_paid_once_and_the_days_paid_runs_are_shared() {
    let mut server = ladder("entry: { paid-runs-a-day: 3 }");
    ["play d", "play d a1", "play d a1", "play d a2"].into_iter().for_each(|line| server.win(line));
    assert_eq!(server.banked("Ann"), 10 + (15 + 100) + 15);
}

#[test]
fn each_has_a_ranking_of_its_own() {
    let mut server = ladder("");
    ["play d", "play d a1"].into_iter().for_each(|line| server.win(line));
    for (words, expected) in [("", "#1"), ("a1", "#2"), ("a2", "No one yet"), ("hard a1", "No one yet")] {
        let answer = server.command(Some(ANN), &format!("top d {words} time"));
        assert!(answer.contains(expected) && answer.matches('#').count() <= 1, "{words}: {answer}");
    }
}

#[test]
fn a_layer_that_cannot_be_read_shuts_itself_and_those_above() {
    let files = Files::pit().dungeon_yml("floors: 1\nascensions: [{}, { helth: 9, rewards: 9 }, {}]");
    assert!(files.messages().concat().contains("ascension 2 and those above it are closed"));
    assert_eq!(files.dungeon().ascensions.len(), 1);
}

#[test]
fn a_layer_changes_healing_and_gives_effects() {
    let mut server = under("healing: 0.5, effects: { damage: -0.25 }", Files::pit().triggers("room-enter: heal 40%"));
    assert!(server.effects.contains(&Effect::Heal { player: ANN, share: 0.2, amount: 0.0 }));
    assert_eq!(server.hit(ANN, server.first_mob(), Blow::Attack, 8.0), Some(6.0));
}

#[test]
fn a_layer_gives_ordinary_fights_champions() {
    let files = Files::arena("{ mobs: { type: zombie, count: 3 } }");
    let server = under("champions: 2", files.file("dungeons/d/affixes.yml", "affixes: { icy: {} }"));
    assert_eq!(server.mobs.values().filter(|mob| format!("{:?}", mob.creature).contains("icy")).count(), 2);
}

#[test]
fn mobs_hit_harder_once_the_floors_time_is_up() {
    let mut server = under("floor-minutes: 1", Files::pit().file("config.yml", "run: { straggler-seconds: 3600 }"));
    let mob = server.first_mob();
    assert_eq!(server.hit(mob, ANN, Blow::Attack, 4.0).unwrap_or(4.0), 4.0);
    server.tick(1200);
    assert_eq!((server.hit(mob, ANN, Blow::Attack, 4.0), server.times_said("taken too long")), (Some(6.0), 1));
}

#[test]
fn a_boss_learns_a_move_and_pauses_less() {
    let moves = "[{ run: message <a> }, { run: message <b>, ascension: 1 }, { run: message <c>, ascension: 2 }]";
    let waves = format!("{{ mobs: {{ type: husk, boss: true }} }}\nphases: {{ every: 4s, moves: {moves} }}");
    let marks = |keys| {
        let mut server = under(keys, Files::open_arena(&waves));
        server.tick(400);
        server.marks()
    };
    let (usual, hasty) = (marks("health: 1"), marks("pauses: 0.5"));
    assert!(usual.contains('b') && !usual.contains('c') && hasty.len() > usual.len() + 3, "{usual} {hasty}");
}

#[test]
fn a_layer_raises_prices_and_narrows_drafts() {
    let shop = (Files::new().floors("default: { rooms: 1, first: shop }").cards("cards: { a: {} }"))
        .room("here", "type: shop\nshop: [{ card: a, price: 20 }]");
    let mut server = under("prices: 1.5", shop);
    server.step_on_altar(ANN);
    assert!(server.lore(ANN, "a").contains("30"));
    let event = (Files::new().floors("default: { rooms: 1, first: event }"))
        .room("here", "type: event\nevent: { choices: [{ name: All, price: 20, run: [heal 1] }] }");
    let mut server = under("prices: 1.5", event);
    server.step_on_altar(ANN);
    assert!(server.lore(ANN, "All").contains("20"));

    let drafting = (Files::pit().floors("default: { rooms: 2, boss: false }"))
        .cards("draft: { when: combat, choices: 3 }\ncards: { a: {}, b: {}, c: {} }");
    let mut server = under("draft-choices: -1", drafting);
    server.clear_room();
    assert_eq!(server.menu(ANN).len(), 2);
}

#[test]
fn mutators_take_turns_by_the_week_and_have_their_own_ranking() {
    let mut server = ladder("mutators: { giants: { health: 4 }, titans: { health: 8 } }");
    let mut seen = Vec::new();
    for _ in 0..3 {
        server.clock += WEEK;
        server.tick(1);
        server.assert_answer(Some(ANN), "top d weekly", "No one yet");
        server.set_out("weekly");
        server.take_door(0);
        server.tick(40);
        seen.push((server.placeholder(BOB, "mutator_d").unwrap(), mob_health(&server) as u32));
        server.play_on();
        server.assert_answer(Some(ANN), "top d weekly", "1. Ann");
    }
    assert!(seen[0] == seen[2] && seen.contains(&("giants".into(), 4)) && seen.contains(&("titans".into(), 8)));
    server.assert_answer(Some(ANN), "top d time", "No one yet");
    assert!((2..=3).contains(&server.count(|effect| matches!(effect, Effect::MutatorChanged { .. }))));
}

#[test]
fn a_weekly_run_keeps_its_mutator_past_the_weeks_end() {
    let mut server = ladder("mutators: { giants: { health: 4 }, titans: { health: 8 } }");
    // 1970 began on a Thursday, so this is a minute before a Monday.
    server.clock = (server.clock / WEEK + 1) * WEEK + 4 * 86_400 - 60;
    server.tick(1);
    server.set_out("weekly d");
    server.take_door(0);
    server.tick(40);
    let health = mob_health(&server);
    let mutator = server.placeholder(ANN, "mutator_d");
    server.clock += 120;
    let mut server = server.after_crash();
    server.tick(1);
    server.set_out("resume");
    server.tick(40);
    assert!(mob_health(&server) == health && server.placeholder(ANN, "mutator_d") != mutator);
}
