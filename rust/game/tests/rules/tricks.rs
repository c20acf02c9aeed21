//! No trick pays, and no honest player is taken for a trickster.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::{Blow, Effect, Hit};

use crate::support::{ANN, BOB, CAT, Files, TestServer};

/// One floor of so many fights, and then a boss of 500 health.
fn floor_of(fights: u32) -> Files {
    let boss = "type: boss\nwaves: { mobs: { type: warden, boss: true } }\nloot: { table: [{ run: give elytra }] }";
    let files = Files::pit().floors(&format!("default: {{ rooms: {fights}, doors: 1 }}")).room("boss", boss);
    files.dungeon_yml("floors: 1\nfloor-clear: { rewards: give diamond }")
}

/// Ann deals all the damage that Bob doesn't.
fn fight(server: &mut TestServer, by_bob: f64) {
    server.tick(40);
    let mob = server.first_mob();
    (0..5).for_each(|_| _ = server.hit(ANN, mob, Blow::Attack, 100.0));
    if by_bob > 0.0 {
        server.hit(BOB, mob, Blow::Attack, by_bob);
    }
    server.clear_room();
    server.take_door(0);
}

/// Crystals, floor rewards, boss loot, and whether they are ranked.
fn pay_of(server: &mut TestServer, player: PlayerId, name: &str) -> (u64, u32, u32, bool) {
    server.tick(100);
    server.join(player);
    server.command(Some(player), "claim all");
    let [diamonds, elytras] = ["diamond", "elytra"].map(|id| server.inventory(player).count(id));
    (server.banked(name), diamonds, elytras, server.command(None, "top d time").contains(name))
}

#[test]
fn a_second_account_that_is_offline_or_strikes_the_boss_once_gets_nothing() {
    for is_offline in [true, false] {
        let mut server = TestServer::fighting_together(floor_of(1).triggers("run-end: if {won} = 1 then crystals 100"));
        if is_offline {
            server.quit(BOB);
        }
        fight(&mut server, 0.0);
        fight(&mut server, if is_offline { 0.0 } else { 150.0 });
        assert_eq!(pay_of(&mut server, BOB, "Bob"), (0, 0, 0, false));
        assert_eq!(pay_of(&mut server, ANN, "Ann"), (107, 1, 1, true));
        server.assert_answer(None, "stats Bob", "victories: 0");
    }
}

#[test]
fn an_offline_member_gets_nothing_from_rooms_with_no_fight() {
    let hoard = "type: reward\nloot: { table: [{ run: give elytra }] }";
    let mut server = TestServer::new(
        Files::new().dungeon_yml("floors: 1").floors("default: { rooms: 1, first: reward }").room("a", hoard),
    );
    server.team_up();
    server.set_out("play d");
    server.quit(BOB);
    server.play_on();
    assert_eq!(pay_of(&mut server, BOB, "Bob"), (0, 0, 0, false));
}

#[test]
fn a_player_who_fought_the_floor_and_missed_the_boss_is_paid() {
    for fights in [1, 3] {
        let mut server = TestServer::fighting_together(floor_of(fights));
        (0..fights).for_each(|_| fight(&mut server, 20.0));
        fight(&mut server, 0.0);
        assert_eq!(pay_of(&mut server, BOB, "Bob"), (7, 1, 1, true));
    }
}

#[test]
fn blows_that_fall_in_a_partners_invulnerability_window_count() {
    let mut server = TestServer::fighting_together(Files::pit().dungeon_yml("floors: 1"));
    let (plot, victim) = (server.plot(), server.first_mob());
    server.hit(ANN, victim, Blow::Attack, 8.0);
    let late = Hit { amount_to_beat: 8.0, ..Hit::new(plot, victim, Some(BOB), Blow::Attack, 6.0) };
    assert_eq!(server.game.hit(late), None);
    server.play_on();
    assert_eq!(server.banked("Bob"), 7);
}

#[test]
fn a_floor_is_scaled_for_a_member_whose_place_is_held_until_it_is_lost() {
    let files = Files::arena("[{ mobs: { type: zombie } }, { mobs: { type: zombie } }]");
    let mut server = TestServer::new(files.file("config.yml", "run: { hold-seconds: 5 }"));
    server.team_up();
    server.set_out("play d");
    server.quit(BOB);
    server.take_door(0);
    server.tick(100);
    let health: Vec<_> = server.clear_room().iter().map(|mob| mob.health).collect();
    assert_eq!(health, [1.25, 1.0]);
}

#[test]
fn a_kicked_member_shares_the_fate_of_the_party() {
    for (wins, banked) in [(true, 7), (false, 3)] {
        let mut server = TestServer::fighting_together(Files::pit());
        server.clear_room();
        server.command(Some(ANN), "party kick Bob");
        assert_eq!(server.banked("Bob"), 3);
        if wins {
            server.play_on()
        } else {
            server.die(ANN)
        }
        assert_eq!(server.banked("Bob"), banked);
    }
}

#[test]
fn pay_stops_after_the_days_floors_and_players_are_told() {
    let terms = "floors: endless\nretreat-every: 1\nentry: { paid-floors-a-day: 3 }\nfloor-clear: { crystals: 10, rewards: give dirt }";
    let mut server = TestServer::new(Files::pit().dungeon_yml(terms));
    let descend = |server: &mut TestServer, floors| {
        for floor in 1..=floors {
            server.clear_room();
            server.take_door(usize::from(floor == floors));
        }
    };
    server.begin("d");
    descend(&mut server, 1);
    server.begin("d");
    server.assert_said("Paid floors of this mode left today: 2");
    server.clear_room();
    server.take_door(0);
    let mut server = server.after_restart();
    server.set_out("resume");
    descend(&mut server, 4);
    server.assert_said("That was the last of today's 3 paid floors");
    assert_eq!((server.banked("Ann"), server.inventory(ANN).count("dirt")), (30, 3));
    server.assert_answer(None, "top d", "floors: 5");
    assert!(server.set_out("play d").contains("would go over today's 3 paid floors of this mode"));
}

#[test]
fn a_blood_price_must_be_survived_and_a_death_heals_no_one() {
    let event = "type: event\nevent: { choices: [{ name: Bleed, blood: 6, run: gold 9 }, { name: Go }] }";
    let mut server =
        TestServer::fighting_together(Files::new().floors("default: { rooms: 1, first: event }").room("a", event));
    server.health = 6.0;
    server.step_on_altar(ANN);
    server.click(ANN, "Bleed");
    server.assert_said("too little health");
    assert_eq!(server.gold(), 0);

    server.die(BOB);
    server.tick(1);
    let of_health = |effect: &&Effect| matches!(effect, Effect::Heal { player: BOB, .. } | Effect::SetHealth { .. });
    assert_eq!(server.effects.iter().rfind(of_health), Some(&Effect::SetHealth { player: BOB, health: 6.0 }));
}

#[test]
fn practice_is_off_where_entry_has_a_price_and_owners_decide_on_it_and_the_daily_run() {
    let cases = [
        ("", true, true),
        ("fee: 5", false, true),
        ("key: stick", false, true),
        ("fee: 5, practice: true", true, true),
        ("practice: false, daily: false", false, false),
    ];
    for (entry, practice, daily) in cases {
        let mut server = TestServer::new(Files::pit().dungeon_yml(&format!("entry: {{ {entry} }}")));
        server.money.insert(ANN, 5.0);
        server.inventory(ANN).put("stick");
        let gets_in = ["play d 42", "daily d"].map(|line| {
            server.set_out(line);
            server.command(Some(ANN), "leave").contains("You left the run")
        });
        assert_eq!(gets_in, [practice, daily], "{entry}");
    }
}

#[test]
fn the_daily_run_keeps_its_seed_secret_and_obeys_the_days_limit_and_the_play_permission() {
    let mut server = TestServer::new(Files::pit().dungeon_yml("floors: 1\nentry: { paid-runs-a-day: 1 }"));
    let mut barred = server.sender(Some(ANN));
    barred.permissions.retain(|name| name != "cinderdeep.play");
    assert!(server.command_from(barred, "daily").contains("cinderdeep.play"));

    for lines in [["daily", "play d"], ["play d", "daily"]] {
        server.clock += 86_400;
        server.tick(1);
        for line in lines {
            server.set_out(line);
            server.play_on();
        }
    }
    assert_eq!(server.banked("Ann"), 14);
    assert_eq!(server.said().matches("seed: secret").count(), 2);
    let needs_play =
        |effect: &Effect| matches!(effect, Effect::Vet { permissions, .. } if *permissions == ["cinderdeep.play"]);
    assert_eq!(server.count(needs_play), server.count(|effect| matches!(effect, Effect::Vet { .. })));
}

#[test]
fn an_empty_run_holds_no_slot_and_rejoining_does_not_renew_its_hold() {
    let mut server = TestServer::fighting(Files::pit().file("config.yml", "max-runs: 1\nrun: { hold-seconds: 10 }"));
    server.quit(ANN);
    server.command(Some(CAT), "play d");
    server.tick(120);
    assert!(server.inside.contains_key(&CAT));
    server.join(ANN);
    assert!(server.inside.contains_key(&ANN));
    server.quit(ANN);
    server.tick(81);
    server.assert_answer(None, "admin runs", "under way: 1");
}

#[test]
fn a_mythic_mob_grows_by_the_level_of_its_mode_and_its_party() {
    let terms = "party-bonus: { level: '4 * ({players} - 1)' }\nmodes: { hard: { level: 8, health: 2 } }";
    let mut server = TestServer::new(Files::arena("{ mobs: { type: 'mythic:King' } }").dungeon_yml(terms));
    server.has_mythic = true;
    server.team_up();
    server.begin("d");
    let mob = &server.clear_room()[0];
    assert_eq!((mob.creature.mythic_level, mob.health), (Some(13), 1.0));
}

#[test]
fn a_mode_that_pays_more_for_the_same_mobs_is_named() {
    let problems = |mob, hard| {
        let files = Files::arena(&format!("{{ mobs: {{ type: '{mob}', boss: true }} }}"));
        let modes = format!("modes: {{ normal: {{}}, hard: {{ rewards: 2, {hard} }} }}\nplayers: 1");
        files.dungeon_yml(&modes).problems().concat()
    };
    assert_eq!(problems("mythic:King", "health: 2, amount: 2"), "dungeon.yml:1 dungeon.same-mythic");
    assert_eq!(problems("husk", "level: 5"), "dungeon.yml:1 dungeon.same-mobs");
    for (mob, hard) in [("mythic:King", "level: 5"), ("husk", "damage: 1.1"), ("husk", "entry: { fee: 5 }")] {
        assert_eq!(problems(mob, hard), "", "{hard}");
    }
}

#[test]
fn fighting_the_first_room_and_logging_off_earns_no_floor() {
    let mut server = TestServer::fighting_together(floor_of(1));
    fight(&mut server, 20.0);
    server.quit(BOB);
    fight(&mut server, 0.0);
    assert_eq!(pay_of(&mut server, BOB, "Bob"), (0, 0, 0, false));
}

#[test]
fn a_floor_that_paid_only_some_rooms_counts_toward_the_days_limit() {
    let files = floor_of(3).dungeon_yml("floors: 1\nentry: { paid-floors-a-day: 1 }");
    let mut server = TestServer::fighting_together(files);
    [20.0, 0.0, 0.0, 0.0].into_iter().for_each(|by_bob| fight(&mut server, by_bob));
    server.tick(100);
    server.command(Some(BOB), "party leave");
    server.effects.clear();
    server.command(Some(BOB), "play d");
    server.tick(120);
    server.assert_said("This run would go over");
}

#[test]
fn no_fee_is_taken_for_a_part_of_a_run_and_a_daily_run_with_a_fee_has_one_try() {
    let mut server = TestServer::new(Files::pit().dungeon_yml("floors: 2\nentry: { fee: 10, paid-floors-a-day: 3 }"));
    server.money.insert(ANN, 100.0);
    for line in ["daily", "play d"] {
        server.set_out(line);
        server.play_on();
    }
    assert_eq!((server.money[&ANN], server.banked("Ann")), (90.0, 16));
    assert!(server.set_out("daily").contains("Ann has already tried"));
    assert!(server.inside.is_empty());
}

#[test]
fn a_victory_that_never_pays_and_a_boss_that_no_party_makes_stronger_are_named() {
    assert_eq!(Files::pit().dungeon_yml("floors: 31").problems(), ["dungeon.yml:1 dungeon.unpaid-floors"]);
    let files = Files::arena("{ mobs: { type: 'mythic:King', boss: true } }");
    assert_eq!(files.problems(), ["dungeon.yml:1 dungeon.same-for-party"]);
    assert_eq!(files.dungeon_yml("party-bonus: { level: '{players}' }").problems(), [""; 0]);
}
