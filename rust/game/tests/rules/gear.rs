//! Synced gear.

use cinderdeep_base::dice::{Dice, Stream};
use cinderdeep_base::wire::{Allowance, Blow, Effect, Event, Hit, Input, Supply, Swing, SwingKind};

use crate::support::{ANN, BOB, Files, TestServer};

fn synced(files: Files) -> TestServer {
    TestServer::fighting(files.dungeon_yml("gear: synced"))
}

/// The damage a second of a weapon that is swung every so many ticks.
fn output(server: &mut TestServer, damage: f64, speed: f64, every: u64, kind: SwingKind) -> f64 {
    let charge = ((every as f64 + 0.5) * speed / 20.0).min(1.0);
    let (swing, raw) = (Swing { kind, charge }, damage * (0.2 + 0.8 * charge * charge));
    let mut blow = || {
        server.tick(every);
        server.land(Hit { swing, ..Hit::new(server.plot(), server.first_mob(), Some(ANN), Blow::Attack, raw) }).unwrap()
    };
    blow();
    blow() * 20.0 / every as f64
}

fn taken(server: &mut TestServer, amount: f64, armor: Option<f64>, max_health: f64) -> f64 {
    let hit = Hit::new(server.plot(), ANN, Some(server.first_mob()), Blow::Attack, amount);
    server.land(Hit { armor, max_health, ..hit }).unwrap() / max_health
}

fn last_equip(server: &TestServer) -> (u32, Option<Allowance>) {
    let equip = |effect: &Effect| match effect {
        Effect::Equip { loans, allowance, .. } => Some((loans.iter().map(|loan| loan.amount).sum(), *allowance)),
        _ => None,
    };
    server.effects.iter().rev().find_map(equip).expect("an Equip")
}

#[test]
fn a_fist_hits_as_an_iron_sword_and_bare_skin_is_iron_armour() {
    let mut server = synced(Files::pit());
    assert_eq!(server.hit(ANN, server.first_mob(), Blow::Attack, 1.0), Some(6.0));
    // By the game's formula, 15 points of armour stop 48% of 6 damage.
    assert!((taken(&mut server, 6.0, Some(0.0), 20.0) * 20.0 - 3.12).abs() < 1e-9);
    assert_eq!(taken(&mut server, 6.0, None, 20.0), 0.3);
}

#[test]
fn no_gear_and_no_rhythm_is_a_fifth_better_than_bare_hands() {
    let (mut server, mut dice) = (
        synced(Files::pit().file("config.yml", "run: { straggler-seconds: 3600 }")),
        Dice::new(1, Stream::Combat, 0, 0),
    );
    let fists = (10..=14).map(|every| output(&mut server, 1.0, 4.0, every, SwingKind::Melee)).fold(0.0, f64::max);
    let bare = taken(&mut server, 6.0, Some(0.0), 20.0);
    let mut best: f64 = 0.0;
    for _ in 0..150 {
        let (damage, speed) = (dice.one_of(&[6.0, 11.0, 13.0, 1e7]), dice.one_of(&[0.6, 1.0, 1.6, 4.0, 100.0]));
        let dealt = output(&mut server, damage, speed, 10 + dice.index(25) as u64, SwingKind::Melee);
        let suffered = taken(&mut server, 6.0, Some(dice.one_of(&[20.0, 30.0])), dice.one_of(&[20.0, 200.0]));
        best = best.max(dealt / fists * bare / suffered);
    }
    assert!((1.1..=1.2).contains(&best), "{best}");
}

#[test]
fn a_critical_hit_and_a_full_charge_still_count() {
    let mut server = synced(Files::pit());
    let [plain, critical] = [SwingKind::Melee, SwingKind::Falling].map(|kind| output(&mut server, 6.0, 1.6, 13, kind));
    assert!((critical / plain - 1.5).abs() < 1e-9);
    // By the game's formula, an iron sword deals 2.5 after 6 ticks.
    assert!((output(&mut server, 6.0, 1.6, 6, SwingKind::Melee) * 0.3 - 2.5).abs() < 0.01);
}

#[test]
fn with_own_gear_a_hit_is_what_it_was() {
    let mut server = TestServer::fighting(Files::pit());
    assert_eq!(
        (server.hit(ANN, server.first_mob(), Blow::Attack, 11.0), taken(&mut server, 6.0, Some(0.0), 20.0)),
        (Some(11.0), 0.3)
    );
    assert_eq!(server.count(|effect| matches!(effect, Effect::Equip { .. })), 0);
}

#[test]
fn one_hit_of_any_kind_takes_at_most_a_share_of_a_boss() {
    let files = Files::arena("{ mobs: { type: husk, boss: true, health: 200 } }").with_card("effects: { damage: 100 }");
    let mut server = synced(files);
    let boss = server.first_mob();
    assert_eq!(server.hit(ANN, boss, Blow::Attack, 6.0), Some(20.0));
    assert_eq!(server.land(Hit::new(server.plot(), boss, None, Blow::Indirect, 1e6)), Some(20.0));
}

#[test]
fn flasks_heal_the_hurt_until_none_is_left_and_one_click_is_one_flask() {
    let mut server = synced(Files::pit());
    let sips =
        |server: &TestServer| server.count(|effect| *effect == Effect::Heal { player: ANN, share: 0.5, amount: 0.0 });
    server.assert_answer(Some(ANN), "flask", "health is full");
    server.send(Event::HealthChanged { player: ANN, share: 0.1 });
    for expected in [(1, 2), (2, 1), (3, 0), (3, 0)] {
        server.press(ANN, Input::Flask);
        server.press(ANN, Input::Flask);
        server.tick(20);
        assert_eq!((sips(&server), last_equip(&server).0), expected);
    }
}

#[test]
fn what_is_used_up_stays_used_up_across_doors_a_disconnect_and_a_crash() {
    let mut server = synced(Files::pit());
    server.send(Event::HealthChanged { player: ANN, share: 0.1 });
    server.press(ANN, Input::Flask);
    [Supply::Totem, Supply::Potion].into_iter().for_each(|supply| server.send(Event::Consumed { player: ANN, supply }));
    let left = (2, Some(Allowance { totems: 0, golden_apples: 2, potions: 1 }));
    server.quit(ANN);
    server.join(ANN);
    assert_eq!(last_equip(&server), left);
    server.clear_room();
    server.take_door(0);
    let mut server = server.after_crash();
    server.set_out("resume");
    assert_eq!(last_equip(&server), left);
}

#[test]
fn a_mode_may_have_other_gear_than_its_dungeon_and_a_slip_closes_it() {
    let files = Files::pit().dungeon_yml("gear: synced\nmodes: { fair: {}, free: { gear: own } }");
    for (mode, dealt) in [("fair", 6.54), ("free", 50.0)] {
        let mut server = TestServer::new(files.clone());
        server.begin(&format!("d {mode}"));
        server.tick(40);
        assert!((server.hit(ANN, server.first_mob(), Blow::Attack, 50.0).unwrap() - dealt).abs() < 1e-9, "{mode}");
    }
    assert_eq!(Files::pit().dungeon_yml("gear: synched").problems(), ["dungeon.yml:1 value.choice! ?synced"]);
}

#[test]
fn rankings_keep_the_two_kinds_apart() {
    let mut server = TestServer::fighting(Files::pit().dungeon_yml("floors: 2"));
    server.play_on();
    server.files = Files::pit().dungeon_yml("floors: 1\ngear: synced");
    server.command(None, "admin reload");
    server.assert_answer(None, "top d", "No one yet");
    server.begin("d");
    server.play_on();
    for (line, floors) in
        [("top d", 1), ("top d own", 2), ("top d normal time synced", 1), ("top d normal time own", 2)]
    {
        server.assert_answer(None, line, &format!("Ann floors: {floors}"));
    }
    server.tick(21);
    assert_eq!(server.placeholder(ANN, "top_d_normal_depth_1_floors").unwrap(), "1");
}

#[test]
fn a_long_pause_gains_a_slow_weapon_nothing_and_only_a_scripts_strength_counts_in_full() {
    let mut server = synced(Files::pit().with_skill("effect strength 5s 2"));
    let blow = |server: &mut TestServer| {
        server.tick(60);
        (server.hit(ANN, server.first_mob(), Blow::Attack, 12.0).unwrap() * 100.0).round() / 100.0
    };
    assert_eq!(blow(&mut server), 6.54);
    server.press(ANN, Input::Skill);
    assert_eq!([blow(&mut server), blow(&mut server)], [12.0, 6.54]);
}

#[test]
fn hearts_from_outside_change_neither_thorns_nor_what_a_shield_is_worth() {
    let card = "slot: skill, effects: { thorns: 1, on-use: shield 2 5s }";
    for max_health in [20.0, 60.0] {
        let mut server = synced(Files::pit().with_card(card));
        server.press(ANN, Input::Skill);
        assert_eq!(
            (taken(&mut server, 6.0, None, max_health), server.wounds()),
            (0.2, vec![(server.first_mob(), 4.0)])
        );
    }
}

#[test]
fn abilities_heal_only_so_much_in_one_room() {
    let mut server = synced(Files::pit().with_skill("heal 4"));
    server.send(Event::HealthChanged { player: ANN, share: 0.1 });
    for _ in 0..5 {
        server.press(ANN, Input::Skill);
        server.tick(160);
    }
    let healed: f64 =
        server.effects.iter().map(|effect| if let Effect::Heal { share, .. } = effect { *share } else { 0.0 }).sum();
    assert!((healed - 0.5).abs() < 1e-9, "{healed}");
}

#[test]
fn a_mob_is_invulnerable_only_to_the_partner_who_has_just_hit_it() {
    let mut server = TestServer::fighting_together(Files::pit().dungeon_yml("gear: synced"));
    let mob = server.first_mob();
    let lands = [(ANN, 1), (BOB, 8), (ANN, 1), (ANN, 0)].map(|(player, pause)| {
        let lands = server.hit(player, mob, Blow::Attack, 6.0).is_some();
        server.tick(pause);
        lands
    });
    assert_eq!((lands, server.count(|effect| *effect == Effect::Expose { mob })), ([true, true, false, true], 3));
}
