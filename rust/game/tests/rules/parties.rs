use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Blow, Effect, Event};

use crate::support::{ANN, BOB, CAT, Files, TestServer};

fn is_watching(server: &TestServer) -> Option<bool> {
    server.effects.iter().rev().find_map(|effect| match effect {
        Effect::Place { player: BOB, watching, .. } => Some(*watching),
        _ => None,
    })
}

#[test]
fn an_invitation_lasts_a_minute_and_only_the_leader_gives_one() {
    let mut server = TestServer::new(Files::pit());
    server.command(Some(ANN), "party invite bob");
    server.tick(1200);
    server.assert_answer(Some(BOB), "party accept", "You have no such invitation.");
    server.team_up();
    server.assert_answer(Some(BOB), "party list", "Ann, Bob");
    server.assert_answer(Some(BOB), "party invite Cat", "Only the party's leader");
    server.assert_answer(Some(BOB), "play d", "Only the party's leader");
}

#[test]
fn the_next_member_leads_when_the_leader_goes() {
    let mut server = TestServer::new(Files::pit());
    server.team_up();
    server.command(Some(ANN), "party invite Cat");
    server.command(Some(CAT), "party accept Ann");
    server.quit(ANN);
    server.assert_answer(Some(CAT), "party list", "first: Bob, Cat");
}

#[test]
fn no_one_enters_unless_everyone_is_ready() {
    type Answer = fn(&mut TestServer);
    let answers: [(&str, Answer); 3] = [
        ("Bob was not ready in time.", |_| {}),
        ("Bob backed out.", |server| drop(server.command(Some(BOB), "leave"))),
        ("Bob backed out.", |server| server.quit(BOB)),
    ];
    for (reason, answer) in answers {
        let mut server = TestServer::new(Files::pit());
        server.team_up();
        server.command(Some(ANN), "play d");
        answer(&mut server);
        server.tick(700);
        server.assert_said(reason);
        assert!(server.inside.is_empty());
    }
}

#[test]
fn past_max_runs_parties_enter_in_the_order_of_their_asking() {
    let mut server = TestServer::fighting(Files::pit().file("config.yml", "max-runs: 1"));
    server.assert_answer(Some(CAT), "play d", "number 1 in the queue");
    server.assert_answer(Some(BOB), "play d", "number 2 in the queue");
    server.command(Some(ANN), "leave");
    server.tick(200);
    assert_eq!(server.inside.keys().collect::<Vec<_>>(), [&CAT]);
}

#[test]
fn a_party_meets_the_party_bonus_and_cannot_hurt_itself() {
    let mut server = TestServer::fighting_together(Files::pit());
    assert_eq!(server.mobs[&server.first_mob()].health, 1.25);
    assert_eq!(server.hit(ANN, BOB, Blow::Attack, 5.0), None);
}

#[test]
fn half_a_party_takes_its_door_after_15_seconds() {
    let mut server = TestServer::fighting_together(Files::pit());
    server.clear_room();
    let plot = server.plot();
    server.walk_to_door(BOB, 0);
    server.tick(298);
    assert_eq!(server.plot(), plot);
    server.tick(1);
    assert!(server.plot() != plot && server.inside[&BOB] == server.plot());
}

#[test]
fn the_fallen_whom_no_one_revives_watch_until_the_room_is_clear() {
    let mut server = TestServer::fighting_together(Files::pit());
    server.send(Event::Moved { player: ANN, to: server.entry(ANN) + Pos::new(0, 0, -5) });
    server.die(BOB);
    server.tick(100);
    assert_eq!(is_watching(&server), Some(true));
    server.clear_room();
    assert_eq!(is_watching(&server), Some(false));
}

#[test]
fn with_no_one_standing_the_run_is_a_wipe() {
    let mut server = TestServer::fighting_together(Files::pit());
    server.die(BOB);
    server.command(Some(ANN), "leave");
    server.tick(61);
    server.assert_said("with Bob: Defeated");
}

#[test]
fn a_disconnect_raises_no_one_and_the_party_goes_on_without_them() {
    let mut server = TestServer::fighting_together(Files::pit());
    server.die(BOB);
    server.quit(BOB);
    server.join(BOB);
    assert_eq!(is_watching(&server), Some(true));
    server.quit(BOB);
    server.clear_room();
    assert!(server.take_door(0));
    server.join(BOB);
    assert_eq!((server.inside[&BOB], is_watching(&server)), (server.plot(), Some(false)));
}

#[test]
fn a_spectator_neither_votes_nor_scales_nor_keeps_a_run_alive() {
    let mut server =
        TestServer::fighting(Files::pit().floors("default: { rooms: 1, boss: false }\nscaling: { health: 1 }"));
    server.command(Some(BOB), "admin spectate Ann");
    server.clear_room();
    assert_eq!(is_watching(&server), Some(true));
    assert!(!server.walk_to_door(BOB, 0) && server.walk_to_door(ANN, 0));
    assert_eq!(server.clear_room()[0].health, 1.0);
    server.command(Some(ANN), "leave");
    assert!(server.inside.is_empty());
}

#[test]
fn each_member_reads_the_run_in_their_own_language() {
    let mut server = TestServer::fighting_together(Files::pit());
    server.send(Event::LocaleChanged { player: BOB, locale: "zh_cn".into() });
    server.effects.clear();
    server.clear_room();
    let is_chinese = |text: &str| text.chars().any(|letter| ('一'..='龥').contains(&letter));
    let chinese_lines = |reader| {
        server.count(
            |effect| matches!(effect, Effect::Message { player, text } if *player == Some(reader) && is_chinese(text)),
        )
    };
    assert!(chinese_lines(ANN) == 0 && chinese_lines(BOB) > 2);
}

#[test]
fn someone_killed_in_an_ambush_is_down_until_it_is_over() {
    let mut server = TestServer::fighting_together(Files::pit().triggers("floor-clear: [delay 6s, spawn husk]"));
    server.clear_room();
    server.tick(100);
    server.die(BOB);
    server.tick(20);
    assert_eq!(is_watching(&server), Some(true));
    server.clear_room();
    assert_eq!(is_watching(&server), Some(false));
}

#[test]
fn a_leader_kicks_only_between_fights() {
    let mut server = TestServer::fighting_together(Files::pit());
    server.assert_answer(Some(ANN), "party kick Bob", "until the fight is over");
    server.clear_room();
    server.command(Some(ANN), "party kick Bob");
    assert_eq!(server.homecomings(BOB), 1);
}

#[test]
fn someone_who_comes_back_to_open_doors_is_told_of_them() {
    let mut server = TestServer::fighting_together(Files::pit());
    server.quit(BOB);
    server.clear_room();
    server.effects.clear();
    server.join(BOB);
    server.assert_said("Ahead: Combat Floor 2");
}
