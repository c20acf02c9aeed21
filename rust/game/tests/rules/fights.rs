use cinderdeep_base::ids::MobId;
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Blow, Effect, Event, Hit, Vitals};

use crate::support::{ANN, Files, Table};

const ZOMBIE: &str = "{ mobs: { type: zombie } }";
const STRANGER: MobId = MobId::from_u128(99);

fn on_floor(floor: u32, waves: &str) -> Table {
    let mut table = Table::new(Files::arena(waves).dungeon_yml("floors: 40"));
    table.begin("d 1");
    for _ in 1..floor {
        table.clear_room();
        assert!(table.take_door(0));
    }
    table.tick(40);
    table
}

fn is_clear(table: &mut Table) -> bool {
    table.tick(15);
    table.take_door(0)
}

fn summon(table: &mut Table, mob: MobId) {
    let plot = table.plot();
    let vitals = Vitals { natural: 14.0, effective: 14.0 * table.game.newcomer_health(plot, false) };
    table.send(Event::Appeared { plot, mob, kind: "vex".into(), mythic: false, vitals });
}

#[test]
fn a_wave_comes_when_the_last_is_gone_and_doors_open_after_the_last() {
    let mut table = Table::fighting(Files::arena("[{ mobs: { type: zombie, count: 2 } }, { mobs: { type: husk } }]"));
    table.kill(table.first_mob());
    table.tick(100);
    assert_eq!(table.mobs.len(), 1);
    table.kill_all();
    assert!(!is_clear(&mut table));
    table.tick(10);
    assert_eq!(table.mobs[&table.first_mob()].creature.kind, "husk");
    table.kill_all();
    assert!(is_clear(&mut table));
}

#[test]
fn a_mob_that_goes_without_dying_counts_as_gone() {
    let mut table = Table::fighting(Files::arena("{ mobs: { type: creeper } }"));
    table.send(Event::MobGone { plot: table.plot(), mob: table.first_mob(), share: None });
    assert!(is_clear(&mut table));
}

#[test]
fn a_corpse_and_then_its_children_keep_the_doors_shut() {
    let mut table = Table::fighting(Files::arena("{ mobs: { type: slime } }"));
    let (plot, slime) = (table.plot(), table.first_mob());
    table.send(Event::MobDied { plot, mob: slime, at: Pos::default() });
    assert!(!is_clear(&mut table));
    summon(&mut table, STRANGER);
    table.send(Event::MobGone { plot, mob: slime, share: None });
    assert!(!is_clear(&mut table));
    table.send(Event::MobGone { plot, mob: STRANGER, share: None });
    assert!(is_clear(&mut table));
}

#[test]
fn a_summon_is_scaled_like_the_room_and_removed_once_the_room_is_clear_or_crowded() {
    let mut table = on_floor(5, ZOMBIE);
    let plot = table.plot();
    assert_eq!([false, true].map(|is_mythic| table.game.newcomer_health(plot, is_mythic)), [1.48, 1.0]);
    assert_eq!(table.game.newcomer_level(plot), 5);
    summon(&mut table, STRANGER);
    (100..200).for_each(|id| summon(&mut table, MobId::from_u128(id)));
    assert_eq!(table.count(|effect| matches!(effect, Effect::RemoveMob { .. })), 1);

    let mut cleared = Table::fighting(Files::arena(ZOMBIE));
    cleared.clear_room();
    summon(&mut cleared, STRANGER);
    assert_eq!(cleared.effects.last(), Some(&Effect::RemoveMob { mob: STRANGER }));
}

#[test]
fn a_missing_mythic_mob_falls_back_on_a_vanilla_one_with_vanilla_scaling() {
    let table = on_floor(5, "{ mobs: { type: 'mythic:King', boss: true, fallback: skeleton } }");
    let mob = &table.mobs[&table.first_mob()];
    assert_eq!((mob.creature.kind.as_str(), mob.creature.mythic_level, mob.health), ("skeleton", None, 1.48));
    assert_eq!(mob.creature.equipment["hand"].id, "bow");
}

#[test]
fn only_direct_attacks_are_multiplied_and_also_after_the_attacker_is_gone() {
    let mut table = on_floor(5, "{ mobs: { type: skeleton, count: 2 } }");
    let archer = table.first_mob();
    assert_eq!(table.hit(archer, ANN, Blow::Indirect, 100.0), Some(100.0));
    table.kill(archer);
    assert_eq!(table.hit(archer, ANN, Blow::Attack, 100.0), Some(132.0));
}

#[test]
fn mobs_do_not_hurt_each_other() {
    let mut table = Table::fighting(Files::arena("{ mobs: { type: creeper, count: 2 } }"));
    let mobs: Vec<_> = table.mobs.keys().copied().collect();
    assert_eq!(table.hit(mobs[0], mobs[1], Blow::Attack, 10.0), None);
}

#[test]
fn toughness_divides_damage_and_healing_but_not_a_kill() {
    let mut table = on_floor(30, "{ mobs: { type: warden, boss: true } }");
    let (plot, warden) = (table.plot(), table.first_mob());
    assert!((table.hit(ANN, warden, Blow::Attack, 2240.0).unwrap() - 1024.0).abs() < 1e-3);
    assert_eq!(table.game.healing(plot, warden, 2240.0), 1024.0);
    assert_eq!(table.hit(ANN, warden, Blow::Absolute, 2240.0), Some(2240.0));
}

#[test]
fn while_a_mob_is_invulnerable_only_a_larger_hit_lands() {
    let mut table = on_floor(30, "{ mobs: { type: warden } }");
    let (plot, victim) = (table.plot(), table.first_mob());
    let last = f64::from(table.hit(ANN, victim, Blow::Attack, 7.0).unwrap() as f32);
    let lands = |amount| {
        table
            .game
            .hit(Hit { plot, victim, attacker: Some(ANN), blow: Blow::Attack, amount, amount_to_beat: last })
            .is_some()
    };
    assert_eq!([6.0, 7.0, 7.5].map(lands), [false, false, true]);
}

#[test]
fn the_boss_bar_shows_the_full_figure_and_the_floor_ends_with_the_boss() {
    let boss = "type: boss\nwaves: { mobs: [{ type: zombie, name: King, boss: true, health: 3000 }, { type: husk, count: 2 }] }";
    let mut table = Table::new(Files::arena(ZOMBIE).floors("default: { rooms: 1 }").room("boss", boss));
    table.begin("d");
    table.clear_room();
    table.take_door(0);
    table.tick(41);
    let king = table.first_mob();
    table.send(Event::MobChanged { plot: table.plot(), mob: king, share: 0.25, at: Pos::default() });
    table.tick(1);
    assert!(table.said().contains("<King 3000/3000 1>\n<King 750/3000 0.25>"), "{}", table.said());

    table.send(Event::MobDied { plot: table.plot(), mob: king, at: Pos::default() });
    assert_eq!((table.mobs.len(), table.hit(king, ANN, Blow::Indirect, 100.0)), (1, None));
    table.kill(king);
    assert!(is_clear(&mut table));
    assert!(table.effects.contains(&Effect::HideBossBar { player: ANN }));
}

#[test]
fn stragglers_glow_and_are_pulled_back_when_no_blow_falls() {
    let mut table = Table::fighting(Files::arena(ZOMBIE).file("config.yml", "run: { straggler-seconds: 10 }"));
    let mob = table.first_mob();
    table.tick(150);
    table.hit(ANN, mob, Blow::Attack, 1.0);
    table.tick(199);
    assert!(!table.effects.contains(&Effect::Glow { mob }));
    table.tick(1);
    assert!(table.effects.contains(&Effect::Glow { mob }));
    assert_eq!(table.count(|effect| matches!(effect, Effect::MoveMob { .. })), 1);
}

#[test]
fn a_summon_that_cannot_be_hurt_does_not_hold_the_doors_for_ever() {
    let mut table = Table::fighting(Files::arena(ZOMBIE));
    summon(&mut table, STRANGER);
    table.kill_all();
    table.tick(1200);
    assert!(is_clear(&mut table));
}

#[test]
fn scaling_a_newcomer_and_weighing_a_hit_allocate_nothing() {
    let mut table = on_floor(5, ZOMBIE);
    let (plot, zombie, game) = (table.plot(), table.first_mob(), &mut table.game);
    let hit = |attacker, victim| Hit {
        plot,
        victim,
        attacker: Some(attacker),
        blow: Blow::Attack,
        amount: 10.0,
        amount_to_beat: 0.0,
    };
    let allocations = allocation_counter::measure(|| {
        assert_eq!((game.newcomer_health(plot, false), game.newcomer_level(plot)), (1.48, 5));
        assert_eq!([game.hit(hit(ANN, zombie)), game.hit(hit(zombie, ANN))], [Some(10.0), Some(10.0 * 1.32)]);
        [hit(ANN, zombie), hit(zombie, ANN)].into_iter().for_each(|hit| game.landed(hit));
    });
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn a_newcomer_follows_a_script_that_scales_in_mid_fight_and_glows_in_an_elite_room() {
    let den = format!("type: elite\nwaves: {ZOMBIE}");
    let files = Files::new().floors("default: { first: elite }\non-floor-start: ['delay 5s', 'rogue scale health=2']");
    let mut table = Table::fighting(files.room("den", &den));
    assert_eq!(table.game.newcomer_health(table.plot(), false), 1.5);
    table.tick(100);
    assert_eq!(table.game.newcomer_health(table.plot(), false), 3.0);
    summon(&mut table, STRANGER);
    assert!(table.effects.contains(&Effect::Glow { mob: STRANGER }));
}
