//! What a level adds to a kill in the open world, and that a farm gets none of it.

use std::collections::BTreeSet;

use cinderdeep_base::ids::{MobId, OPEN_WORLD};
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Blow, Effect, Event, Hit, Kill, Loot, Sighting, Site};
use cinderdeep_openworld::FILE;

use crate::support::open_world::{CHILD, MOB, kill, sighting, site, world, zombie_at};
use crate::support::{ANN, BOB, Files, TestServer};

const GEMS: &str = "drops: { enabled: true, tables: { gems: { items: { diamond: '{level}' } } }";

/// Asks as the server does, and then tells of the death.
fn slay(server: &mut TestServer, kill: Kill) -> Vec<(String, u32)> {
    let loot = server.game.loot(&kill);
    assert_eq!(server.game.loot(&kill), loot);
    server.send(Event::Slain { kill });
    loot.items.into_iter().map(|item| (item.id, item.amount)).collect()
}

fn diamonds(server: &mut TestServer, kill: Kill) -> u32 {
    slay(server, kill).iter().map(|(_, amount)| amount).sum()
}

fn of_a_zombie(settings: &str, kill: Kill) -> Vec<(String, u32)> {
    let mut server = world(settings, 20);
    server.meet(MOB, sighting("zombie"));
    slay(&mut server, kill)
}

#[test]
fn drops_are_off_until_asked_for_and_while_they_cannot_be_read() {
    let table = "tables: { a: { items: { diamond: 1 } } }";
    for settings in [
        format!("drops: {{ multiplier: 3, {table} }}"),
        format!("drops: {{ enabled: true, {table}, farms: {{ kils: 3 }} }}"),
        format!("drops: {{ enabled: true, {table} }}\nrules: [{{ when: {{ wrld: a }}, drops: {{ enabled: false }} }}]"),
        format!("drops: {{ enabled: true, {table} }}\nrules: [{{ drops: {{ enabled: nope }} }}]"),
        "drops: { enabled: true, tables: { a: { levels: , items: { diamond: 1 } } } }".to_owned(),
    ] {
        assert_eq!(of_a_zombie(&settings, kill(MOB, 0)), [], "{settings}");
    }
}

#[test]
fn the_multiplier_adds_to_the_mobs_own_loot_and_never_to_what_it_carried() {
    let drops = [("rotten_flesh", 2), ("iron_ingot", 64), ("zombie_head", 1)].map(|(id, count)| (id.into(), count));
    let kill = |carried| Kill { drops: drops.clone().into(), carried, ..kill(MOB, 0) };
    let settings = "drops: { enabled: true, multiplier: '{level} / 8' }";
    assert_eq!(of_a_zombie(settings, kill(Some(vec!["iron_ingot".into()]))), [("rotten_flesh".into(), 3)]);
    assert_eq!(of_a_zombie(settings, kill(None)), []);
}

#[test]
fn a_table_goes_by_level_and_a_rule_adds_or_replaces_one() {
    let settings = "drops:
  enabled: true
  tables:
    low: { levels: 1-19, items: { coal: 1 } }
    high: { levels: 20+, items: { diamond: 2 } }
    elite: { elite: true, items: { emerald: 1 } }
    bones: { items: { bone: 1 } }
rules: [{ drops: { tables: { bones: { chance: 0 }, extra: { items: { apple: '{level} / 4' } } } } }]";
    assert_eq!(of_a_zombie(settings, kill(MOB, 0)), [("diamond".into(), 2), ("apple".into(), 5)]);
}

#[test]
fn a_table_and_a_fraction_come_at_their_odds() {
    let tables = "tables: { a: { chance: 25%, items: { diamond: 1 } }, b: { items: { coal: 0.5 } } }";
    let mut server = world(&format!("level: 9\ndrops: {{ enabled: true, {tables} }}"), 0);
    let mut dropped = Vec::new();
    for (x, mob) in (0..400).map(|index| (index * 100, MobId::from_u128(1000 + index as u128))) {
        server.meet(mob, zombie_at(site(x)));
        dropped.extend(slay(&mut server, kill(mob, x)));
    }
    let [diamonds, coal] = ["diamond", "coal"].map(|id| dropped.iter().filter(|(item, _)| item == id).count());
    assert!((75..125).contains(&diamonds) && (170..230).contains(&coal), "{diamonds} {coal}");
}

#[test]
fn money_crystals_and_commands_reach_the_killer_once() {
    let table = "{ money: '{level} / 8', crystals: 3, commands: '/say {player} {level} {mob}' }";
    let mut server = world(&format!("drops: {{ enabled: true, tables: {{ a: {table} }} }}"), 20);
    for mob in [MOB, CHILD] {
        server.meet(mob, sighting("zombie"));
        (0..2).for_each(|_| drop(slay(&mut server, kill(mob, 0))));
        let is_it =
            |effect: &Effect| matches!(effect, Effect::RunCommand { command, .. } if command == "say Ann 20 zombie");
        assert_eq!(server.count(is_it), 1);
    }
    server.tick(400);
    assert_eq!(server.count(|effect| matches!(effect, Effect::Deposit { player: ANN, amount: 5.0, .. })), 1);
    assert_eq!(server.after_crash().banked("Ann"), 6);
}

#[test]
fn what_is_owed_at_a_quit_or_a_shutdown_waits() {
    for ending in [Event::Quit { player: ANN }, Event::Shutdown] {
        let mut server = world("drops: { enabled: true, tables: { a: { money: 7, crystals: 3 } } }", 20);
        server.meet(MOB, sighting("zombie"));
        slay(&mut server, kill(MOB, 0));
        server.send(ending.clone());
        server.tick(if ending == Event::Shutdown { 0 } else { 200 });
        let mut server = server.after_crash();
        server.command(Some(ANN), "claim all");
        assert_eq!(server.count(|effect| matches!(effect, Effect::Deposit { amount: 7.0, .. })), 1);
        assert_eq!(server.banked("Ann"), 3);
    }
}

#[test]
fn a_farm_gets_no_drops_and_no_experience() {
    let fair = kill(MOB, 0);
    for (farms, reason, kill, expected) in [
        ("{}", Some("NATURAL"), fair.clone(), (24, 2.0)),
        ("{}", Some("SPAWNER"), fair.clone(), (0, 1.0)),
        ("{}", None, fair.clone(), (0, 1.0)),
        ("{ spawners: true }", Some("SPAWNER"), fair.clone(), (24, 1.0)),
        ("{}", Some("NATURAL"), Kill { killer: None, ..fair.clone() }, (0, 1.0)),
        ("{}", Some("NATURAL"), Kill { killer: Some(BOB), ..fair.clone() }, (0, 1.0)),
        ("{}", Some("NATURAL"), Kill { players_share: 0.4, ..fair.clone() }, (0, 1.0)),
        ("{ player-damage: 40% }", Some("NATURAL"), Kill { players_share: 0.4, ..fair.clone() }, (24, 2.0)),
        ("{ player-damage: 0 }", Some("NATURAL"), Kill { players_share: 0.0, ..fair.clone() }, (0, 1.0)),
    ] {
        let mut server = world(&format!("experience-follows-level: true\n{GEMS}, farms: {farms} }}"), 24);
        server.meet(MOB, Sighting { reason: reason.map(Into::into), ..sighting("slime") });
        let experience = server.game.loot(&kill).experience;
        assert_eq!((diamonds(&mut server, kill.clone()), experience), expected, "{farms} {reason:?} {kill:?}");
    }
}

#[test]
fn many_kills_in_one_place_end_its_drops_until_they_stop() {
    let mut server = world(&format!("level: 5\n{GEMS}, farms: {{ kills: 3, minutes: 1 }} }}"), 0);
    let mut ids = (1000..).map(MobId::from_u128);
    let mut pay_after = |ticks, x| {
        server.tick(ticks);
        let mob = ids.next().unwrap();
        server.meet(mob, zombie_at(site(x)));
        diamonds(&mut server, kill(mob, x))
    };
    assert_eq!([0, 16, -1, 5, 48].map(|x| pay_after(0, x)), [5, 5, 5, 0, 5]);
    assert_eq!([300; 6].map(|ticks| pay_after(ticks, 0)), [0; 6]);
    assert_eq!(pay_after(1200, 0), 5);
}

#[test]
fn a_mob_that_is_led_home_pays_as_one_of_that_place_and_one_led_out_pays_no_more() {
    for (found, died, expected) in [(2000, 1970, 20), (2000, 500, 5), (500, 2000, 5), (2000, 0, 0)] {
        let safe_spawn = "rules: [{ when: { distances: 0-99 }, enabled: false }]";
        let mut server = world(&format!("level: '{{distance}} / 100'\n{safe_spawn}\n{GEMS} }}"), 0);
        server.meet(MOB, zombie_at(site(found)));
        assert_eq!(diamonds(&mut server, kill(MOB, died)), expected, "{found} {died}");
    }
}

#[test]
fn a_mob_pays_for_the_lowest_level_at_which_it_was_wounded() {
    for (health, expected) in [(0.1, 5), (1.0, 80)] {
        let mut server = world(&format!("{GEMS} }}"), 5);
        server.meet(MOB, sighting("zombie"));
        server.blow(ANN, MOB, Blow::Attack);
        server.wander(ANN, 0, 80);
        server.tick(1);
        server.game.hit(Hit { health, ..Hit::new(OPEN_WORLD, MOB, Some(ANN), Blow::Attack, 100.0) });
        assert_eq!(diamonds(&mut server, kill(MOB, 0)), expected);
    }
}

#[test]
fn a_mob_that_is_led_home_brings_no_table_or_multiplier_along() {
    for (rule, died, expected) in [
        ("{ when: { distances: 900+ }, drops: { tables: { far: { items: { emerald: 100 } } } } }", 1000, 109),
        ("{ when: { distances: 900+ }, drops: { tables: { far: { items: { emerald: 100 } } } } }", 0, 9),
        ("{ when: { distances: 900+ }, drops: { multiplier: 5 } }", 0, 9),
        ("{ when: { distances: 0-99 }, drops: { enabled: false } }", 0, 0),
    ] {
        let mut server = world(&format!("level: 9\n{GEMS} }}\nrules: [{rule}]"), 0);
        server.meet(MOB, zombie_at(site(1000)));
        assert_eq!(diamonds(&mut server, kill(MOB, died)), expected, "{rule} {died}");
    }
}

#[test]
fn a_slime_rolls_its_tables_once_and_not_for_each_piece() {
    let mut server = world(&format!("{GEMS}, multiplier: 2 }}"), 9);
    server.meet(MOB, sighting("slime"));
    server.meet(CHILD, Sighting { reason: Some("SLIME_SPLIT".into()), parent: Some(MOB), ..sighting("slime") });
    assert_eq!([MOB, CHILD].map(|mob| diamonds(&mut server, kill(mob, 0))), [2 + 9, 2]);
}

#[test]
fn a_slip_that_may_have_held_a_reward_back_ends_drops_and_bonus_experience() {
    for slip in [", farms: { kils: 3 } }", " }\nrule: []", " }\nlevel: 'min({level}, 5'", " }\nrules: [{ level: '(' }]"]
    {
        let mut server = world(&format!("experience-follows-level: true\n{GEMS}{slip}"), 24);
        server.meet(MOB, sighting("slime"));
        assert_eq!(server.game.loot(&kill(MOB, 0)), Loot { experience: 1.0, items: Vec::new() }, "{slip}");
    }
}

/// How many items each of 60 kills drops, and the money that they pay together.
fn haul_of(table: &str) -> (Vec<u32>, f64) {
    let mut server = world(&format!("level: 9\ndrops: {{ enabled: true, tables: {{ a: {table} }} }}"), 0);
    let mut amounts = Vec::new();
    for (x, mob) in (0..60).map(|index| (index * 100, MobId::from_u128(1000 + index as u128))) {
        server.meet(mob, zombie_at(site(x)));
        amounts.push(diamonds(&mut server, kill(mob, x)));
    }
    server.tick(400);
    (amounts, server.money.get(&ANN).copied().unwrap_or_default())
}

#[test]
fn a_range_gives_whole_amounts_between_whole_ends_and_else_any() {
    let (amounts, money) = haul_of("{ items: { diamond: 2-4 }, money: 10-20 }");
    assert_eq!(BTreeSet::from_iter(amounts), [2, 3, 4].into());
    assert!(money.fract() == 0.0 && (830.0..970.0).contains(&money), "{money}");
    for range in ["10.5-20", "10-20.5"] {
        let (_, money) = haul_of(&format!("{{ money: {range} }}"));
        assert!(money.fract() != 0.0 && (850.0..980.0).contains(&money), "{range}: {money}");
    }
}

#[test]
fn an_amount_that_is_unclear_or_too_large_is_named() {
    let problems = |amount: &str| {
        let table = format!("drops: {{ tables: {{ a: {{ items: {{ diamond: '{amount}' }} }} }} }}");
        Files::pit().file(FILE, &table).problems().concat()
    };
    for (amount, problem) in [("1.000", "thousands"), ("5-2", "reversed"), ("257", "amount"), ("1-900", "amount")] {
        assert!(problems(amount).contains(problem), "{amount}: {}", problems(amount));
    }
    assert!(problems("-1").contains("amount"));
    assert_eq!(["0", "256", "0-256"].map(problems), [""; 3]);
}

#[test]
fn a_kill_shows_and_pays_only_the_gains_that_it_has() {
    for (table, shown) in [("money: 7", "+7 money"), ("crystals: 3", "+3 soul crystals"), ("items: { coal: 1 }", "")] {
        let mut server = world(&format!("drops: {{ enabled: true, tables: {{ a: {{ {table} }} }} }}"), 20);
        server.meet(MOB, sighting("zombie"));
        slay(&mut server, kill(MOB, 0));
        assert_eq!(server.said(), shown);
        server.tick(400);
        assert_eq!(server.money.contains_key(&ANN), shown.contains("money"));
    }
}

#[test]
fn kills_count_in_the_chunks_to_the_north_and_south_and_for_the_longest_time() {
    let mut server = world(&format!("level: 5\n{GEMS}, farms: {{ kills: 2, minutes: 120 }} }}"), 0);
    let mut ids = (1000..).map(MobId::from_u128);
    let mut pay_after = |minutes: u64, z| {
        server.tick(minutes * 1200);
        let (mob, site) = (ids.next().unwrap(), Site { at: Pos::new(0, 0, z), ..site(0) });
        server.meet(mob, zombie_at(site.clone()));
        diamonds(&mut server, Kill { site, ..kill(mob, 0) })
    };
    assert_eq!([144, 176].map(|z| pay_after(0, z)), [5, 5]);
    assert_eq!(pay_after(119, 160), 0);
}

#[test]
fn a_rule_alone_can_switch_drops_on_and_a_farm_then_gets_no_experience() {
    let mut server = world("experience-follows-level: true\nrules: [{ drops: { enabled: true } }]", 24);
    server.meet(MOB, sighting("slime"));
    let experience = [None, Some(ANN)].map(|killer| server.game.loot(&Kill { killer, ..kill(MOB, 0) }).experience);
    assert_eq!(experience, [1.0, 2.0]);
}

#[test]
fn two_tables_are_rolled_apart() {
    let (amounts, _) = haul_of("{ chance: 50%, items: { diamond: 1 } }, b: { chance: 50%, items: { diamond: 2 } }");
    assert_eq!(BTreeSet::from_iter(amounts), [0, 1, 2, 3].into());
}
