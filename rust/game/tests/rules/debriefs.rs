//! What a run's end shows and earns: the grade, each member's deeds, bests and achievements.

use cinderdeep_base::wire::{Blow, Effect};

use crate::support::{ANN, BOB, Files, TestServer};

fn files(dungeon_yml: &str) -> Files {
    Files::pit().dungeon_yml(&format!("floors: 1\nfloor-clear: {{ crystals: 0 }}\n{dungeon_yml}"))
}

fn with_achievements(dungeon_yml: &str, entries: &str) -> Files {
    files(dungeon_yml).file("dungeons/d/achievements.yml", &format!("achievements:\n{entries}"))
}

fn earned(server: &TestServer) -> Vec<&str> {
    let ids = server.effects.iter().filter_map(|effect| match effect {
        Effect::Achieved { achievement, .. } => Some(achievement.as_str()),
        _ => None,
    });
    ids.collect()
}

#[test]
fn each_member_has_their_own_grade_and_share() {
    let mut server = TestServer::fighting_together(files("grade: { hits-a-floor: 1 }").with_card("stacks: 1"));
    let mob = server.first_mob();
    server.hit(ANN, mob, Blow::Attack, 3.0);
    server.hit(BOB, mob, Blow::Attack, 1.0);
    (0..2).for_each(|_| _ = server.hit(mob, BOB, Blow::Attack, 1.0));
    server.play_on();
    for line in ["Grade S (100/100)", "(60/100)", "Ann damage: 3 (75%)", "Bob damage: 1 (25%)", "Your build: a"] {
        server.assert_said(line);
    }
    server.command(Some(BOB), "party leave");
    server.begin("d 7");
    server.tick(40);
    (0..2).for_each(|_| _ = server.hit(server.first_mob(), ANN, Blow::Attack, 1.0));
    server.play_on();
    assert_eq!(server.after_crash().placeholder(ANN, "grade").unwrap(), "S");
}

#[test]
fn a_partner_who_leaves_takes_their_share_with_them() {
    let mut server = TestServer::fighting_together(files("").floors("default: { rooms: 2, boss: false }"));
    let mob = server.first_mob();
    server.hit(ANN, mob, Blow::Attack, 1.0);
    server.hit(BOB, mob, Blow::Attack, 3.0);
    server.command(Some(BOB), "leave");
    server.clear_room();
    server.take_door(0);
    let mut server = server.after_crash();
    server.win("resume");
    server.assert_said("Ann damage: 1 (25%)");
}

#[test]
fn hits_taken_before_a_crash_still_count() {
    let mut server = TestServer::fighting(files("").floors("default: { rooms: 2, boss: false }"));
    server.hit(server.first_mob(), ANN, Blow::Attack, 1.0);
    server.clear_room();
    server.take_door(0);
    let mut server = server.after_crash();
    server.win("resume");
    server.assert_said("hits taken: 1");
}

#[test]
fn a_defeat_has_deeds_but_no_grade() {
    let mut server = TestServer::fighting(files(""));
    server.die(ANN);
    server.tick(200);
    assert_eq!(["Ann damage", "Grade"].map(|line| server.times_said(line)), [1, 0]);
}

#[test]
fn only_a_faster_win_is_a_personal_best() {
    let mut server = TestServer::new(files(""));
    for (dawdling, bests) in [(100, 0), (200, 0), (0, 1)] {
        server.begin("d");
        server.tick(dawdling);
        server.play_on();
        assert_eq!(server.times_said("Your fastest win"), bests);
    }
}

#[test]
fn an_achievement_is_earned_and_paid_once_when_its_condition_holds() {
    let mut server = TestServer::new(with_achievements(
        "modes: { normal: {}, hard: {} }",
        "  clean: { if: '{won} = 1 and {hits} = 0', run: [crystals 5] }
  twice: { if: '{total_wins} >= 2', run: [crystals 20], hidden: true }
  brave: { if: '{won} = 1', mode: hard }",
    ));
    server.win("play d");
    assert_eq!((earned(&server), server.times_said("Achievement: clean")), (vec!["clean"], 1));
    server.command(Some(ANN), "achievements");
    assert_eq!(server.menu(ANN), ["d", "clean", "A secret", "brave"]);
    let mut server = server.after_crash();
    (0..2).for_each(|_| server.win("play d hard"));
    assert_eq!((server.banked("Ann"), earned(&server)), (25, vec!["twice", "brave"]));
    let values = ["achievements", "achievement_d_twice"].map(|name| server.placeholder(ANN, name).unwrap());
    assert_eq!(values, ["3", "true"]);
}

#[test]
fn practice_earns_no_achievement_and_uses_none_up() {
    let mut server = TestServer::new(with_achievements("", "  win: { if: '{won} = 1', run: [crystals 5] }"));
    server.win("play d 3");
    assert_eq!((earned(&server).len(), server.banked("Ann")), (0, 0));
    server.win("play d");
    assert_eq!(server.banked("Ann"), 5);
}

#[test]
fn a_crash_at_any_step_of_the_victory_pays_an_achievement_once() {
    for steps in 0..60 {
        let mut server = TestServer::fighting(with_achievements("", "  win: { if: '{won} = 1', run: [crystals 5] }"));
        server.steps_left = steps;
        server.kill_all();
        server.tick(40);
        let mut server = server.after_crash();
        ["resume", "play d"].into_iter().for_each(|line| server.win(line));
        assert_eq!(server.banked("Ann"), 5, "after {steps} steps");
    }
}

#[test]
fn an_achievement_that_is_written_wrong_is_earned_by_no_one() {
    for keys in ["name: Free", "if: '{wno} = 1'", "if: '{won} = 1', mode: hadr", "if: '{won} = 1', clas: monk"] {
        let mut server = TestServer::new(with_achievements("", &format!("  it: {{ {keys} }}")));
        assert!(server.files.messages().concat().contains("isn't earned"), "{keys}");
        server.win("play d");
        assert!(earned(&server).is_empty(), "{keys}");
    }
}

#[test]
fn an_owner_sees_the_real_win_rate_and_the_deadliest_room() {
    let mut server = TestServer::new(files(""));
    server.assert_answer(None, "admin stats d", "None yet");
    ["play d", "play d 5"].into_iter().for_each(|line| server.win(line));
    for _ in 0..3 {
        server.begin("d");
        server.die(ANN);
        server.tick(200);
    }
    server.assert_answer(None, "admin stats d", "25% won (1 of 4)");
    server.assert_answer(None, "admin stats d", "Most wipes: pit (3)");
}

#[test]
fn a_run_that_goes_past_its_paid_floors_still_earns_achievements() {
    let deep = "achievements: { deep: { if: '{floor} >= 3', run: [crystals 5] }, win: { if: '{won} = 1' } }";
    let files = Files::pit().file("dungeons/d/achievements.yml", deep);
    let rules = "floors: endless\nfloor-clear: { crystals: 0 }\nentry: { paid-floors-a-day: 1 }";
    let mut server = TestServer::fighting(files.dungeon_yml(rules));
    for _ in 0..3 {
        server.clear_room();
        server.take_door(0);
    }
    server.die(ANN);
    server.tick(200);
    assert_eq!((server.banked("Ann"), earned(&server)), (5, vec!["deep"]));
}

#[test]
fn an_achievement_goes_by_the_class_and_a_retreat_is_no_win() {
    let entries = "  knightly: { class: knight, if: '{cleared} = 1' }
  devout: { class: monk, if: '{cleared} = 1' }
  winner: { if: '{won} = 1' }";
    let files = with_achievements("", entries)
        .dungeon_yml("floors: endless\nretreat-every: 1")
        .file("dungeons/d/classes.yml", "classes: { knight: {}, monk: {} }");
    let mut server = TestServer::fighting(files);
    server.clear_room();
    server.take_door(1);
    server.tick(400);
    assert_eq!(earned(&server), ["knightly"]);
}

#[test]
fn an_achievement_counts_the_goals_that_were_won() {
    let files = with_achievements("", "  dutiful: { if: '{goals} = 1' }")
        .room("pit", "type: combat\ngoal: { type: script }\ntriggers: { room-enter: goal win }");
    let mut server = TestServer::new(files);
    server.win("play d");
    assert_eq!(earned(&server), ["dutiful"]);
}
