//! Gates in the owner's lobby, and `admin join`.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Effect, Event, GateSite};
use cinderdeep_store::Store;

use crate::support::{ANN, BOB, CAT, Files, TestServer};

const GATE: &str = "dungeon: d\nworld: world\nfrom: [0, 64, 0]\n";
const COUNTDOWN: u64 = 5 * 20;

fn files(dungeon_yml: &str) -> Files {
    Files::pit().dungeon_yml(&format!("floors: 1\n{dungeon_yml}")).file("gates/g.yml", GATE)
}

fn step_in(server: &mut TestServer, players: &[PlayerId]) {
    players.iter().for_each(|&player| server.send(Event::GateEntered { player, gate: "g".into() }));
}

/// Those who are inside after a countdown and a warm-up.
fn wait(server: &mut TestServer) -> Vec<PlayerId> {
    server.tick(COUNTDOWN + 65);
    server.inside.keys().copied().collect()
}

fn sites(server: &TestServer) -> Vec<GateSite> {
    let latest = server.effects.iter().rev().find_map(|effect| match effect {
        Effect::WatchGates { sites } => Some(sites.clone()),
        _ => None,
    });
    latest.unwrap()
}

fn label(server: &mut TestServer) -> String {
    server.tick(22);
    let latest = server.effects.iter().rev().find_map(|effect| match effect {
        Effect::LabelGates { labels } => Some(labels.iter().map(|label| label.text.as_str()).collect::<String>()),
        _ => None,
    });
    latest.unwrap().split('§').skip(1).map(|piece| &piece[1..]).collect()
}

#[test]
fn those_who_stand_in_a_gate_go_as_one_party_with_no_ready_check() {
    let mut server = TestServer::new(files("entry: { warm-up-seconds: 0 }"));
    step_in(&mut server, &[BOB, ANN, CAT, BOB]);
    server.send(Event::GateLeft { player: CAT });
    server.tick(COUNTDOWN);
    assert!(server.inside.is_empty());
    server.tick(5);
    assert_eq!((server.inside.len(), server.inside[&ANN]), (2, server.inside[&BOB]));
    server.assert_answer(Some(ANN), "party list", "Bob, Ann");
    assert!(!server.said().contains("/cd ready"));
}

#[test]
fn a_latecomer_gets_time_to_step_out_but_holds_the_others_up_only_once() {
    let mut server = TestServer::new(files("entry: { warm-up-seconds: 0 }"));
    step_in(&mut server, &[ANN]);
    server.tick(COUNTDOWN - 1);
    for _ in 0..3 {
        step_in(&mut server, &[BOB]);
        server.tick(20);
        server.send(Event::GateLeft { player: BOB });
        assert!(server.inside.is_empty());
    }
    server.tick(10);
    assert_eq!(server.inside.keys().collect::<Vec<_>>(), [&ANN]);
}

#[test]
fn a_gate_waits_for_the_least_party_and_sends_those_over_the_most_with_the_next() {
    let mut server = TestServer::new(files("players: 2"));
    step_in(&mut server, &[ANN]);
    assert!(wait(&mut server).is_empty());
    server.assert_said("needs more players (1/2)");

    let mut server = TestServer::new(files("players: 1-2"));
    step_in(&mut server, &[ANN, BOB, CAT]);
    assert_eq!(wait(&mut server), [ANN, BOB]);
    assert_eq!(wait(&mut server), [ANN, BOB, CAT]);
    assert_ne!(server.inside[&ANN], server.inside[&CAT]);
}

#[test]
fn a_player_whom_an_entry_rule_locks_out_is_told_why_and_holds_up_no_one() {
    for (rule, reason) in [
        ("permission: vip", "Bob has no permission"),
        ("key: stick", "Bob needs the key"),
        ("fee: 5", "Bob can't pay"),
        ("cooldown-seconds: 60", "Bob must wait"),
    ] {
        let mut server = TestServer::new(files(&format!("entry: {{ {rule} }}")));
        server.command(None, "admin start Bob d");
        server.tick(5);
        server.command(Some(BOB), "leave");
        server.forbidden.insert(BOB);
        server.inventory(ANN).put("stick");
        server.money.insert(ANN, 5.0);
        step_in(&mut server, &[BOB, ANN]);
        assert_eq!(wait(&mut server), [ANN], "{rule}");
        server.assert_said(&format!("You can't enter: {reason}"));
    }
}

#[test]
fn the_price_is_named_before_the_countdown_and_checked_again_after_it() {
    let mut server = TestServer::new(files("entry: { fee: 5, key: stick }"));
    server.money.insert(ANN, 7.0);
    server.inventory(ANN).put("stick");
    step_in(&mut server, &[ANN]);
    server.assert_said("Entry costs 5");
    server.assert_said("Entry takes 1 × stick");
    server.inventory(ANN).items.clear();
    assert!(wait(&mut server).is_empty());
    server.inventory(ANN).put("stick");
    step_in(&mut server, &[ANN]);
    assert_eq!((wait(&mut server), server.money[&ANN], server.inventory(ANN).count("stick")), (vec![ANN], 2.0, 0));
}

#[test]
fn whoever_quits_or_sets_out_otherwise_is_left_out() {
    let mut server = TestServer::new(files(""));
    step_in(&mut server, &[CAT, BOB, ANN]);
    server.quit(CAT);
    server.command(Some(BOB), "play d");
    assert_eq!(wait(&mut server), [ANN, BOB]);
    assert_ne!(server.inside[&ANN], server.inside[&BOB]);
}

#[test]
fn a_party_keeps_its_leader_and_a_member_who_goes_alone() {
    let mut server = TestServer::new(files(""));
    server.team_up();
    step_in(&mut server, &[BOB]);
    assert_eq!(wait(&mut server), [BOB]);
    server.assert_answer(Some(ANN), "party list", "Ann, Bob");
    server.command(Some(BOB), "leave");
    step_in(&mut server, &[BOB, CAT, ANN]);
    wait(&mut server);
    server.assert_answer(Some(CAT), "party list", "Ann, Bob, Cat");
}

#[test]
fn the_label_shows_the_top_three_without_placeholder_api_and_follows_a_strike() {
    let mut server = TestServer::empty(files("name: Crypt\ndescription: Old bones."), Store::new(None));
    assert_eq!(label(&mut server), "Crypt\nOld bones.\nNo one is ranked yet\nStep in to enter");
    let dan = PlayerId::from_u128(4);
    [(ANN, "&kAnn"), (BOB, "Bob"), (CAT, "Cat"), (dan, "Dan")].iter().for_each(|&(id, name)| server.join_as(id, name));
    step_in(&mut server, &[ANN, BOB, CAT, dan]);
    wait(&mut server);
    server.play_on();
    let places: Vec<_> =
        label(&mut server).lines().filter_map(|line| Some(line.split_once(" floors: 1")?.0.to_owned())).collect();
    assert_eq!(places, ["1. &kAnn", "2. Bob", "3. Cat"]);
    server.command(None, "admin strike 1");
    assert!(label(&mut server).contains("No one is ranked yet"));
}

#[test]
fn a_gate_made_by_command_is_there_after_a_restart_until_it_is_removed() {
    let mut server = TestServer::new(Files::pit().dungeon_yml("modes: { normal: {}, hard: { health: 2 } }"));
    server.assert_answer(Some(ANN), "admin gate create here d hard 2", "The gate here is ready");
    server.command(Some(ANN), "admin gate create sign d block");
    server.command(None, "admin gate create 门 d area 5 70 5 -1.5 64 0 world");
    let site = |gate: &str, [x1, y1, z1, x2, y2, z2]: [i32; 6], is_clicked| GateSite {
        gate: gate.into(),
        world: "world".into(),
        min: Pos::new(x1, y1, z1),
        max: Pos::new(x2, y2, z2),
        is_clicked,
    };
    let made = [
        site("here", [8, 64, -12, 12, 66, -8], false),
        site("sign", [10, 65, -7, 10, 65, -7], true),
        site("门", [-2, 64, 0, 5, 70, 5], false),
    ];
    assert_eq!(sites(&server), made);
    let mut server = server.after_restart();
    assert_eq!((sites(&server), server.files.problems().len()), (made.to_vec(), 0));
    server.assert_answer(None, "admin gate list", "here - d hard, area in world, from 8, 64, -12 to 12, 66, -8");

    server.send(Event::GateEntered { player: ANN, gate: "here".into() });
    server.assert_answer(None, "admin gate remove HERE", "removed");
    assert!(wait(&mut server).is_empty());
    assert_eq!(sites(&server.after_restart()), made[1..]);
}

#[test]
fn a_gate_that_cannot_be_made_is_refused_with_the_reason_and_writes_nothing() {
    let mut server = TestServer::new(files(""));
    server.files.0.insert("gates/unread.yml", "# mine");
    for (words, reason) in [
        ("G d 9 9 9", "exists already"),
        ("unread d 9 9 9", "exists already"),
        ("../x d 9 9 9", "../x"),
        ("x nowhere 9 9 9", "no dungeon"),
        ("x d blok", "Did you mean block"),
        ("x d", "From the console"),
        ("x d 17", "from 0 to 16"),
        ("x d 1 2", "like this"),
        ("x d 9 9 9 nether", "No gate can stand in"),
        ("x d 1 1 1 34 1 1", "at most 33 blocks"),
        ("x d -1 60 -1 1 70 1", "overlaps the gate g"),
    ] {
        server.assert_answer(None, &format!("admin gate create {words}"), reason);
    }
    server.disk_changes_left = 0;
    server.assert_answer(None, "admin gate create x d 9 9 9", "no space left");
    assert_eq!((sites(&server).len(), server.files.0.folders["gates"].files.len()), (1, 2));
    assert_eq!(server.files.bytes("gates/unread.yml").unwrap(), b"# mine");
}

#[test]
fn a_slip_in_a_gates_file_closes_that_gate_alone_and_it_can_still_be_removed() {
    let other = "dungeon: d\nworld: world\nfrom: [9, 64, 9]\n";
    for (text, problem) in [
        (other.replace(": d", ": dd"), "1 gate.dungeon! ?d"),
        (format!("{other}mode: norml"), "4 gate.mode! ?normal"),
        (format!("{other}to: [9, 64]"), "4 value.point!"),
        (format!("{other}to: [900, 64, 9]"), "4 gate.too-large!"),
        (format!("{other}to: [0, 64, 0]"), "3 gate.overlap!"),
        (other.replace("world: world\n", ""), "1 key.missing!"),
    ] {
        let mut server = TestServer::new(files("").file("gates/h.yml", &text));
        assert_eq!((server.files.problems(), sites(&server).len()), (vec![format!("gates/h.yml:{problem}")], 1));
        server.assert_answer(None, "admin gate list", "h - closed by an error");
        server.command(None, "admin gate remove h");
        assert_eq!(server.files.problems(), [""; 0]);
    }
}

#[test]
fn admin_join_obeys_the_entry_rules_and_tells_the_player_of_a_refusal() {
    let mut server = TestServer::new(files("hidden: true\nmodes: { easy: {}, vip: { entry: { permission: vip } } }"));
    server.forbidden.insert(ANN);
    server.assert_answer(None, "admin join Ann d vip", "Ann has no permission");
    server.assert_answer(None, "admin join Ann d 77", "no mode");
    server.command(None, "admin close d");
    let before = server.count(|effect| matches!(effect, Effect::Message { player: Some(ANN), .. }));
    server.assert_answer(None, "admin join Ann d", "closed for now");
    assert_eq!(server.count(|effect| matches!(effect, Effect::Message { player: Some(ANN), .. })), before + 1);
    server.command(None, "admin open d");
    server.team_up();
    server.assert_answer(None, "admin join Ann d", "/cd ready");
    server.command(Some(BOB), "ready");
    assert_eq!(wait(&mut server), [ANN, BOB]);
}
