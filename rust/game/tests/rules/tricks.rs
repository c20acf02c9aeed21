//! No trick pays, and no honest player is taken for a trickster.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::{Blow, Effect, Hit};

use crate::support::{ANN, BOB, CAT, Files, Table};

/// One floor of so many fights, and then a boss of 500 health.
fn floor_of(fights: u32) -> Files {
    let boss = "type: boss\nwaves: { mobs: { type: warden, boss: true } }\nloot: { table: [{ run: give elytra }] }";
    let files = Files::pit().floors(&format!("default: {{ rooms: {fights}, doors: 1 }}")).room("boss", boss);
    files.dungeon_yml("floors: 1\nfloor-clear: { rewards: give diamond }")
}

/// Ann deals all the damage that Bob doesn't.
fn fight(table: &mut Table, by_bob: f64) {
    table.tick(40);
    let mob = table.first_mob();
    (0..5).for_each(|_| _ = table.hit(ANN, mob, Blow::Attack, 100.0));
    if by_bob > 0.0 {
        table.hit(BOB, mob, Blow::Attack, by_bob);
    }
    table.clear_room();
    table.take_door(0);
}

/// Crystals, floor rewards, boss loot, and whether they are ranked.
fn pay_of(table: &mut Table, player: PlayerId, name: &str) -> (u64, u32, u32, bool) {
    table.tick(100);
    table.join(player);
    table.command(Some(player), "claim all");
    let [diamonds, elytras] = ["diamond", "elytra"].map(|id| table.pockets(player).count(id));
    (table.banked(name), diamonds, elytras, table.command(None, "top d time").contains(name))
}

#[test]
fn a_second_account_that_is_offline_or_strikes_the_boss_once_gets_nothing() {
    for is_offline in [true, false] {
        let mut table = Table::fighting_together(floor_of(1).triggers("run-end: if {won} = 1 then crystals 100"));
        if is_offline {
            table.quit(BOB);
        }
        fight(&mut table, 0.0);
        fight(&mut table, if is_offline { 0.0 } else { 150.0 });
        assert_eq!(pay_of(&mut table, BOB, "Bob"), (0, 0, 0, false));
        assert_eq!(pay_of(&mut table, ANN, "Ann"), (107, 1, 1, true));
        table.assert_answer(None, "stats Bob", "victories: 0");
    }
}

#[test]
fn an_offline_member_gets_nothing_from_rooms_with_no_fight() {
    let hoard = "type: reward\nloot: { table: [{ run: give elytra }] }";
    let mut table = Table::new(
        Files::new().dungeon_yml("floors: 1").floors("default: { rooms: 1, first: reward }").room("a", hoard),
    );
    table.team_up();
    table.set_out("play d");
    table.quit(BOB);
    table.play_on();
    assert_eq!(pay_of(&mut table, BOB, "Bob"), (0, 0, 0, false));
}

#[test]
fn a_player_who_fought_the_floor_and_missed_the_boss_is_paid() {
    for fights in [1, 3] {
        let mut table = Table::fighting_together(floor_of(fights));
        (0..fights).for_each(|_| fight(&mut table, 20.0));
        fight(&mut table, 0.0);
        assert_eq!(pay_of(&mut table, BOB, "Bob"), (7, 1, 1, true));
    }
}

#[test]
fn blows_that_fall_in_a_partners_invulnerability_window_count() {
    let mut table = Table::fighting_together(Files::pit().dungeon_yml("floors: 1"));
    let (plot, victim) = (table.plot(), table.first_mob());
    table.hit(ANN, victim, Blow::Attack, 8.0);
    let late = Hit { plot, victim, attacker: Some(BOB), blow: Blow::Attack, amount: 6.0, amount_to_beat: 8.0 };
    assert_eq!(table.game.hit(late), None);
    table.play_on();
    assert_eq!(table.banked("Bob"), 7);
}

#[test]
fn a_floor_is_scaled_for_a_member_whose_place_is_held_until_it_is_lost() {
    let files = Files::arena("[{ mobs: { type: zombie } }, { mobs: { type: zombie } }]");
    let mut table = Table::new(files.file("config.yml", "run: { hold-seconds: 5 }"));
    table.team_up();
    table.set_out("play d");
    table.quit(BOB);
    table.take_door(0);
    table.tick(100);
    let health: Vec<_> = table.clear_room().iter().map(|mob| mob.health).collect();
    assert_eq!(health, [1.25, 1.0]);
}

#[test]
fn a_kicked_member_shares_the_fate_of_the_party() {
    for (wins, banked) in [(true, 7), (false, 3)] {
        let mut table = Table::fighting_together(Files::pit());
        table.clear_room();
        table.command(Some(ANN), "party kick Bob");
        assert_eq!(table.banked("Bob"), 3);
        if wins {
            table.play_on()
        } else {
            table.die(ANN)
        }
        assert_eq!(table.banked("Bob"), banked);
    }
}

#[test]
fn pay_stops_after_the_days_floors_and_players_are_told() {
    let terms = "floors: endless\nretreat-every: 1\nentry: { paid-floors-a-day: 3 }\nfloor-clear: { crystals: 10, rewards: give dirt }";
    let mut table = Table::new(Files::pit().dungeon_yml(terms));
    let descend = |table: &mut Table, floors| {
        for floor in 1..=floors {
            table.clear_room();
            table.take_door(usize::from(floor == floors));
        }
    };
    table.begin("d");
    descend(&mut table, 1);
    table.begin("d");
    table.assert_said("Paid floors of this mode left today: 2");
    table.clear_room();
    table.take_door(0);
    let mut table = table.after_restart();
    table.set_out("resume");
    descend(&mut table, 4);
    table.assert_said("That was the last of today's 3 paid floors");
    assert_eq!((table.banked("Ann"), table.pockets(ANN).count("dirt")), (30, 3));
    table.assert_answer(None, "top d", "floors: 5");
    assert!(table.set_out("play d").contains("Today's 3 paid floors of this mode leave too few"));
}

#[test]
fn a_blood_price_must_be_survived_and_a_death_heals_no_one() {
    let event = "type: event\nevent: { choices: [{ name: Bleed, blood: 6, run: gold 9 }, { name: Go }] }";
    let mut table =
        Table::fighting_together(Files::new().floors("default: { rooms: 1, first: event }").room("a", event));
    table.health = 6.0;
    table.step_on_altar(ANN);
    table.click(ANN, "Bleed");
    table.assert_said("too little health");
    assert_eq!(table.gold(), 0);

    table.die(BOB);
    table.tick(1);
    let of_health = |effect: &&Effect| matches!(effect, Effect::Heal { player: BOB, .. } | Effect::SetHealth { .. });
    assert_eq!(table.effects.iter().rfind(of_health), Some(&Effect::SetHealth { player: BOB, health: 6.0 }));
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
        let mut table = Table::new(Files::pit().dungeon_yml(&format!("entry: {{ {entry} }}")));
        table.money.insert(ANN, 5.0);
        table.pockets(ANN).put("stick");
        let gets_in = ["play d 42", "daily d"].map(|line| {
            table.set_out(line);
            table.command(Some(ANN), "leave").contains("You left the run")
        });
        assert_eq!(gets_in, [practice, daily], "{entry}");
    }
}

#[test]
fn the_daily_run_keeps_its_seed_secret_and_obeys_the_days_limit_and_the_play_permission() {
    let mut table = Table::new(Files::pit().dungeon_yml("floors: 1\nentry: { paid-runs-a-day: 1 }"));
    let mut barred = table.sender(Some(ANN));
    barred.permissions.retain(|name| name != "cinderdeep.play");
    assert!(table.command_from(barred, "daily").contains("cinderdeep.play"));

    for lines in [["daily", "play d"], ["play d", "daily"]] {
        table.clock += 86_400;
        table.tick(1);
        for line in lines {
            table.set_out(line);
            table.play_on();
        }
    }
    assert_eq!(table.banked("Ann"), 14);
    assert_eq!(table.said().matches("seed: secret").count(), 2);
    let needs_play =
        |effect: &Effect| matches!(effect, Effect::Vet { permissions, .. } if *permissions == ["cinderdeep.play"]);
    assert_eq!(table.count(needs_play), table.count(|effect| matches!(effect, Effect::Vet { .. })));
}

#[test]
fn an_empty_run_holds_no_slot_and_rejoining_does_not_renew_its_hold() {
    let mut table = Table::fighting(Files::pit().file("config.yml", "max-runs: 1\nrun: { hold-seconds: 10 }"));
    table.quit(ANN);
    table.command(Some(CAT), "play d");
    table.tick(120);
    assert!(table.inside.contains_key(&CAT));
    table.join(ANN);
    assert!(table.inside.contains_key(&ANN));
    table.quit(ANN);
    table.tick(81);
    table.assert_answer(None, "admin runs", "under way: 1");
}

#[test]
fn a_mythic_mob_grows_by_the_level_of_its_mode_and_its_party() {
    let terms = "party-bonus: { level: '4 * ({players} - 1)' }\nmodes: { hard: { level: 8, health: 2 } }";
    let mut table = Table::new(Files::arena("{ mobs: { type: 'mythic:King' } }").dungeon_yml(terms));
    table.has_mythic = true;
    table.team_up();
    table.begin("d");
    let mob = &table.clear_room()[0];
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
    let mut table = Table::fighting_together(floor_of(1));
    fight(&mut table, 20.0);
    table.quit(BOB);
    fight(&mut table, 0.0);
    assert_eq!(pay_of(&mut table, BOB, "Bob"), (0, 0, 0, false));
}

#[test]
fn a_floor_that_paid_only_some_rooms_counts_toward_the_days_limit() {
    let files = floor_of(3).dungeon_yml("floors: 1\nentry: { paid-floors-a-day: 1 }");
    let mut table = Table::fighting_together(files);
    [20.0, 0.0, 0.0, 0.0].into_iter().for_each(|by_bob| fight(&mut table, by_bob));
    table.tick(100);
    table.command(Some(BOB), "party leave");
    table.effects.clear();
    table.command(Some(BOB), "play d");
    table.tick(120);
    table.assert_said("leave too few for this run");
}

#[test]
fn no_fee_is_taken_for_a_part_of_a_run_and_a_daily_run_with_a_fee_has_one_try() {
    let mut table = Table::new(Files::pit().dungeon_yml("floors: 2\nentry: { fee: 10, paid-floors-a-day: 3 }"));
    table.money.insert(ANN, 100.0);
    for line in ["daily", "play d"] {
        table.set_out(line);
        table.play_on();
    }
    assert_eq!((table.money[&ANN], table.banked("Ann")), (90.0, 16));
    assert!(table.set_out("daily").contains("Ann has had today's try"));
    assert!(table.inside.is_empty());
}

#[test]
fn a_victory_that_never_pays_and_a_boss_that_no_party_makes_stronger_are_named() {
    assert_eq!(Files::pit().dungeon_yml("floors: 31").problems(), ["dungeon.yml:1 dungeon.unpaid-floors"]);
    let files = Files::arena("{ mobs: { type: 'mythic:King', boss: true } }");
    assert_eq!(files.problems(), ["dungeon.yml:1 dungeon.same-for-party"]);
    assert_eq!(files.dungeon_yml("party-bonus: { level: '{players}' }").problems(), [""; 0]);
}
