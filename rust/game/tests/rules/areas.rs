//! Whom each area catches, and what is drawn of it.

use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Blow, Effect, Event, Hit, Input};

use crate::support::{ANN, BOB, Files, TestServer};

/// Ann casts this line among zombies at these places. Returns which of them it hurt.
fn caught(line: &str, places: &[[f64; 2]]) -> Vec<usize> {
    let waves = format!("{{ mobs: {{ type: zombie, count: {} }} }}", places.len());
    let mut server = TestServer::fighting(Files::open_arena(&waves).with_skill(&format!("'{line}'")));
    let mobs = server.line_up(places);
    server.press(ANN, Input::Skill);
    server.tick(100);
    server.hurt().into_iter().map(|victim| mobs.iter().position(|&mob| mob == victim).expect("a mob")).collect()
}

/// A boss in the middle has just begun this move, with Ann 5 blocks to its south and Bob far away.
fn facing(line: &str) -> TestServer {
    let waves =
        format!("{{ mobs: {{ type: husk, boss: true }} }}\nphases: {{ every: 60s, moves: {{ run: ['{line}'] }} }}");
    let mut server = TestServer::fighting_together(Files::open_arena(&waves));
    server.line_up(&[[0.0, 0.0]]);
    server.stand(ANN, [0.0, 5.0]);
    server.stand(BOB, [-17.0, -17.0]);
    server.tick(30);
    server
}

fn particles(server: &TestServer) -> usize {
    server
        .effects
        .iter()
        .map(|effect| if let Effect::Draw { offsets, .. } = effect { offsets.len() / 3 } else { 0 })
        .sum()
}

#[test]
fn each_area_of_a_player_catches_the_mobs_in_its_shape() {
    let (ahead, far_ahead, behind, aside, askew) = ([0.0, 3.0], [0.0, 9.0], [0.0, -3.5], [5.0, 0.0], [2.5, 4.0]);
    let places = [ahead, far_ahead, behind, aside, askew];
    for (line, expected) in [
        ("cone range=6 angle=90", vec![0, 4]),
        ("cone range=6 angle=60 turn=-90", vec![3]),
        ("line range=12 width=2", vec![0, 1]),
        ("bolt", vec![0]),
        ("volley count=2 angle=64 range=8", vec![4]),
        ("ring radius=6 width=2", vec![3, 4]),
        ("blast at=self hurts=mobs radius=3.5", vec![0, 2]),
        ("blast at=aim hurts=mobs radius=1", vec![0]),
        ("chain range=5 count=3", vec![0, 4, 3]),
        ("pool at=self radius=3 for=3s every=1s", vec![0, 0, 0]),
        ("beam range=6 width=0.5 sweep=-100 for=1s", vec![0, 4, 3]),
    ] {
        assert_eq!(caught(line, &places), expected, "{line}");
    }
}

#[test]
fn a_line_stops_at_a_wall() {
    assert_eq!(caught("line range=32", &[[0.0, 15.0], [0.0, 25.0]]), [0]);
}

#[test]
fn a_blast_fills_its_circle_to_the_rim_and_its_height_above_and_below() {
    for (offset, is_caught) in [
        ([2.0, 0.0, 0.0], true),
        ([0.0, 0.0, -2.0], true),
        ([-2.001, 0.0, 0.0], false),
        ([1.4, 0.0, 1.4], true),
        ([1.5, 0.0, 1.5], false),
        ([2.0, 3.0, 0.0], true),
        ([0.0, -3.0, 0.0], true),
        ([0.0, 3.001, 0.0], false),
        ([0.0, -3.001, 0.0], false),
    ] {
        let mut server = facing("blast at=boss radius=2 damage=6");
        server.put(ANN, server.middle(), offset);
        server.tick(40);
        assert_eq!(server.wounds(), Vec::from_iter(is_caught.then_some((ANN, 6.0))), "{offset:?}");
    }
}

#[test]
fn each_move_of_a_boss_is_shown_before_it_strikes_and_misses_whoever_has_left_it() {
    for line in ["blast", "ring", "pool for=1s", "cone", "line", "beam sweep=20", "volley", "bolt", "leap", "charge"] {
        for dodges in [false, true] {
            let mut server = facing(line);
            server.tick(3);
            assert!(particles(&server) >= 20, "{line} shows {}", particles(&server));
            if dodges {
                server.stand(ANN, [9.0, -2.0]);
            }
            server.tick(24);
            assert!(server.hurt().is_empty(), "{line} struck early");
            server.tick(8);
            assert_eq!(server.hurt().contains(&ANN), !dodges, "{line}");
        }
    }
}

#[test]
fn a_mob_stands_still_while_it_warns_and_is_let_go_afterward() {
    let mut server = facing("charge range=9");
    let boss = server.first_mob();
    assert!(server.effects.contains(&Effect::Hold { mob: boss, held: true, yaw: Some(0.0) }));
    server.tick(60);
    assert_eq!(server.count(|effect| *effect == Effect::Launch { target: boss, x: 0.0, y: 0.0, z: 1.5 }), 5);
    assert!(server.effects.contains(&Effect::Hold { mob: boss, held: false, yaw: None }));
}

#[test]
fn a_leap_ends_on_its_circle_and_a_blink_behind_a_player() {
    for (line, [x, z]) in [("leap", [0, 5]), ("blink", [0, 2])] {
        let mut server = facing(line);
        server.tick(35);
        let (boss, middle) = (server.positions[&server.first_mob()], server.middle());
        let is_by = |x: i32, z: i32| (boss.x.floor() as i32 - middle.x, boss.z.floor() as i32 - middle.z) == (x, z);
        assert!(is_by(x, z) || line == "blink" && is_by(-17, -20), "{line}: {boss:?}");
    }
}

#[test]
fn what_starts_at_a_mob_ends_with_it_and_nothing_strikes_in_a_cleared_room() {
    for line in ["cone warning=5", "blast warning=60"] {
        let mut server = facing(line);
        server.kill_all();
        server.tick(100);
        assert!(server.hurt().is_empty(), "{line}");
    }
}

#[test]
fn then_plays_for_each_one_caught() {
    let files = Files::open_arena("{ mobs: { type: zombie, count: 3 } }")
        .with_skill("'cone damage=0 then damage target 2; push 4.5'");
    let mut server = TestServer::fighting(files);
    let mobs = server.line_up(&[[0.0, 3.0], [0.0, -3.0], [0.0, 5.0]]);
    server.press(ANN, Input::Skill);
    assert_eq!(server.wounds(), [(mobs[0], 2.0), (mobs[2], 2.0)]);
    let is_pushed = |target| server.effects.contains(&Effect::Launch { target, x: 0.0, y: 0.25, z: 1.0 });
    assert_eq!(mobs.into_iter().map(is_pushed).collect::<Vec<_>>(), [true, false, true]);
}

#[test]
fn a_zone_follows_its_caster_and_one_that_helps_hurts_no_one() {
    let files =
        Files::open_arena("{ mobs: { type: zombie } }").with_skill("'zone helps=players radius=3 for=3s then heal 2'");
    let mut server = TestServer::fighting_together(files);
    server.line_up(&[[0.0, 1.0]]);
    server.stand(BOB, [10.0, 0.0]);
    server.press(ANN, Input::Skill);
    server.tick(10);
    server.stand(ANN, [9.0, 0.0]);
    server.tick(100);
    let heals =
        [ANN, BOB].map(|player| server.count(|effect| *effect == Effect::Heal { player, share: 0.0, amount: 2.0 }));
    assert_eq!((heals, server.hurt()), ([3, 2], vec![]));
}

#[test]
fn a_pull_stops_short_of_the_caster_and_nothing_moves_a_boss() {
    let waves = "{ mobs: [{ type: zombie, count: 2 }, { type: husk, boss: true }] }";
    let mut server = TestServer::fighting(Files::open_arena(waves).with_skill("pull 16"));
    let mobs = server.line_up(&[[0.0, 5.5], [0.0, 12.0], [3.0, 0.0]]);
    server.press(ANN, Input::Skill);
    let launches: Vec<_> = server.effects.iter().filter(|effect| matches!(effect, Effect::Launch { .. })).collect();
    assert_eq!(launches, [&Effect::Launch { target: mobs[0], x: 0.0, y: 0.25, z: -1.0 }]);
}

#[test]
fn no_second_sends_a_player_more_particles_than_the_budget_and_no_warning_goes_missing() {
    let mut server =
        facing("blast at=random count=16 radius=8 warning=5s', 'blast at=random count=16 radius=8 warning=5s");
    let mut in_each_tick = Vec::new();
    for _ in 0..110 {
        server.effects.clear();
        server.tick(1);
        in_each_tick.push(particles(&server));
        let drawings = server.count(|effect| matches!(effect, Effect::Draw { particle, .. } if particle == "flame"));
        assert!(drawings == 0 || drawings == 32, "{drawings}");
    }
    let most = in_each_tick.windows(20).map(|second| second.iter().sum::<usize>()).max().unwrap();
    assert!((300..=800).contains(&most), "{most}");
}

#[test]
fn a_fight_in_which_no_area_strikes_asks_for_no_positions() {
    let mut server = TestServer::fighting(Files::pit().with_skill("message Zap"));
    server.press(ANN, Input::Skill);
    server.clear_room();
    assert_eq!(server.count(|effect| matches!(effect, Effect::Locate { .. })), 0);
}

#[test]
fn a_bad_line_is_named_with_its_cure() {
    for (line, message) in [
        ("cone rnage=4", "`cone` has no setting `rnage`"),
        ("cone range=99", "`range=99` can't be read; write a number from 1 to 32"),
        ("cone range 4", "`range` is no setting"),
        ("pool color=mauve", "a colour such as `#ff8800`"),
        ("pool every=1", "from 10 to 1200 ticks"),
        ("cone then", "is not a known verb"),
        ("leap", "only a mob can cast `leap`"),
        ("status target brun 4s", "burn"),
        ("status burn 4s", "write `target` after the verb"),
        ("cone then damage 4", "write `target` after the verb"),
        ("cone then effect slowness 3s", "write `target` after the verb"),
        ("damage target 4", "has no target"),
        ("ring at=target", "has no target"),
        ("blast at=self", "add `hurts=mobs`"),
        ("taunt 5", "write `5s` for seconds"),
        ("shield 6", "write it like `shield 6 8s`"),
        ("boost 5s max-health=4", "write it like `boost 5s damage=0.3`"),
        ("give diamond", "without end"),
        ("bolt then chance 50% crystals 1", "without end"),
    ] {
        let messages = Files::pit().with_skill(&format!("message Zap, '{line}'")).messages();
        assert!(messages.len() == 1 && messages[0].contains(message), "{line}: {messages:?}");
    }
    assert_eq!(Files::pit().triggers("run-start: cone").problems(), ["trigger.yml:1 script.no-caster"]);
}

#[test]
fn a_mobs_zone_hurts_only_where_it_was_shown() {
    let mut server = facing("zone radius=2 for=2s warning=20");
    server.put(server.first_mob(), server.middle(), [0.0, 0.0, 5.0]);
    server.tick(30);
    assert!(server.hurt().is_empty());
    server.tick(20);
    assert_eq!(server.hurt(), [ANN]);
}

#[test]
fn an_area_on_the_target_strikes_also_when_the_hit_was_fatal() {
    let files = Files::open_arena("{ mobs: { type: zombie, count: 2 } }")
        .with_card("effects: { on-hit: [blast at=target hurts=mobs warning=0] }");
    let mut server = TestServer::fighting(files);
    let (mobs, plot) = (server.line_up(&[[0.0, 6.0], [0.0, 8.0]]), server.plot());
    server.tick(1);
    server.game.landed(Hit::new(plot, mobs[0], Some(ANN), Blow::Attack, 50.0));
    server.mobs.remove(&mobs[0]);
    server.send(Event::MobDied { plot, mob: mobs[0], at: server.middle() + Pos::new(0, 0, 6) });
    assert_eq!(server.hurt(), [mobs[1]]);
}

#[test]
fn a_blast_here_marks_only_those_who_meet_its_condition() {
    let triggers = "player-down: gold 5\nroom-enter: [{ kind: combat, run: [delay 5s, 'if {gold} > 0 then blast at=here radius=1'] }]";
    let mut server = TestServer::fighting_together(
        Files::open_arena("{ mobs: { type: zombie } }").dungeon_yml("revive: { seconds: 1 }").triggers(triggers),
    );
    server.die(BOB);
    server.tick(25);
    server.stand(ANN, [0.0, 0.0]);
    server.tick(100);
    assert_eq!(server.hurt(), [BOB]);
}

#[test]
fn areas_within_areas_are_cut_short_and_named() {
    let area = "blast hurts=mobs warning=0 radius=16";
    let files = Files::open_arena("{ mobs: { type: zombie, count: 30 } }")
        .with_skill(&format!("'{area} at=self then {area} at=target then {area} at=target'"));
    let mut server = TestServer::fighting(files);
    server.line_up(&[[0.0, 3.0]; 30]);
    server.press(ANN, Input::Skill);
    assert!((400..=500).contains(&server.hurt().len()), "{}", server.hurt().len());
    server.assert_said("script at dungeons/d/cards.yml:1 was skipped");
}
