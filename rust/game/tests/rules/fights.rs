use cinderdeep_base::ids::MobId;
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Blow, Effect, Event, Hit, Vitals};

use crate::support::{ANN, BOB, Files, TestServer};

const ZOMBIE: &str = "{ mobs: { type: zombie } }";
const STRANGER: MobId = MobId::from_u128(99);

fn on_floor(floor: u32, waves: &str) -> TestServer {
    let mut server = TestServer::new(Files::arena(waves).dungeon_yml("floors: 40"));
    server.begin("d 1");
    for _ in 1..floor {
        server.clear_room();
        assert!(server.take_door(0));
    }
    server.tick(40);
    server
}

fn is_clear(server: &mut TestServer) -> bool {
    server.tick(15);
    server.take_door(0)
}

fn summon(server: &mut TestServer, mob: MobId) {
    let plot = server.plot();
    let vitals = Vitals { natural: 14.0, effective: 14.0 * server.game.newcomer_health(plot, false) };
    server.send(Event::Appeared { plot, mob, kind: "vex".into(), mythic: false, vitals });
}

#[test]
fn a_wave_comes_when_the_last_is_gone_and_doors_open_after_the_last() {
    let mut server =
        TestServer::fighting(Files::arena("[{ mobs: { type: zombie, count: 2 } }, { mobs: { type: husk } }]"));
    server.kill(server.first_mob());
    server.tick(100);
    assert_eq!(server.mobs.len(), 1);
    server.kill_all();
    assert!(!is_clear(&mut server));
    server.tick(10);
    assert_eq!(server.mobs[&server.first_mob()].creature.kind, "husk");
    server.kill_all();
    assert!(is_clear(&mut server));
}

#[test]
fn a_mob_that_goes_without_dying_counts_as_gone() {
    let mut server = TestServer::fighting(Files::arena("{ mobs: { type: creeper } }"));
    server.send(Event::MobGone { plot: server.plot(), mob: server.first_mob(), share: None });
    assert!(is_clear(&mut server));
}

#[test]
fn a_corpse_and_then_its_children_keep_the_doors_shut() {
    let mut server = TestServer::fighting(Files::arena("{ mobs: { type: slime } }"));
    let (plot, slime) = (server.plot(), server.first_mob());
    server.send(Event::MobDied { plot, mob: slime, at: Pos::default() });
    assert!(!is_clear(&mut server));
    summon(&mut server, STRANGER);
    server.send(Event::MobGone { plot, mob: slime, share: None });
    assert!(!is_clear(&mut server));
    server.send(Event::MobGone { plot, mob: STRANGER, share: None });
    assert!(is_clear(&mut server));
}

#[test]
fn a_summon_is_scaled_like_the_room_and_removed_once_the_room_is_clear_or_crowded() {
    let mut server = on_floor(5, ZOMBIE);
    let plot = server.plot();
    assert_eq!([false, true].map(|is_mythic| server.game.newcomer_health(plot, is_mythic)), [1.48, 1.0]);
    assert_eq!(server.game.newcomer_level(plot), 5);
    summon(&mut server, STRANGER);
    (100..200).for_each(|id| summon(&mut server, MobId::from_u128(id)));
    assert_eq!(server.count(|effect| matches!(effect, Effect::RemoveMob { .. })), 1);

    let mut cleared = TestServer::fighting(Files::arena(ZOMBIE));
    cleared.clear_room();
    summon(&mut cleared, STRANGER);
    assert_eq!(cleared.effects.last(), Some(&Effect::RemoveMob { mob: STRANGER }));
}

#[test]
fn a_missing_mythic_mob_falls_back_on_a_vanilla_one_with_vanilla_scaling() {
    let server = on_floor(5, "{ mobs: { type: 'mythic:King', boss: true, fallback: skeleton } }");
    let mob = &server.mobs[&server.first_mob()];
    assert_eq!((mob.creature.kind.as_str(), mob.creature.mythic_level, mob.health), ("skeleton", None, 1.48));
    assert_eq!(mob.creature.equipment["hand"].id, "bow");
}

#[test]
fn only_direct_attacks_are_multiplied_and_also_after_the_attacker_is_gone() {
    let mut server = on_floor(5, "{ mobs: { type: skeleton, count: 2 } }");
    let archer = server.first_mob();
    assert_eq!(server.hit(archer, ANN, Blow::Indirect, 100.0), Some(100.0));
    server.kill(archer);
    assert_eq!(server.hit(archer, ANN, Blow::Attack, 100.0), Some(132.0));
}

#[test]
fn mobs_do_not_hurt_each_other() {
    let mut server = TestServer::fighting(Files::arena("{ mobs: { type: creeper, count: 2 } }"));
    let mobs: Vec<_> = server.mobs.keys().copied().collect();
    assert_eq!(server.hit(mobs[0], mobs[1], Blow::Attack, 10.0), None);
}

#[test]
fn toughness_divides_damage_and_healing_but_not_a_kill() {
    let mut server = on_floor(30, "{ mobs: { type: warden, boss: true } }");
    let (plot, warden) = (server.plot(), server.first_mob());
    assert!((server.hit(ANN, warden, Blow::Attack, 2240.0).unwrap() - 1024.0).abs() < 1e-3);
    assert_eq!(server.game.healing(plot, warden, 2240.0), 1024.0);
    assert_eq!(server.hit(ANN, warden, Blow::Absolute, 2240.0), Some(2240.0));
}

#[test]
fn while_a_mob_is_invulnerable_only_a_larger_hit_lands() {
    let mut server = on_floor(30, "{ mobs: { type: warden } }");
    let (plot, victim) = (server.plot(), server.first_mob());
    let last = f64::from(server.hit(ANN, victim, Blow::Attack, 7.0).unwrap() as f32);
    let lands = |amount| {
        server
            .game
            .hit(Hit { amount_to_beat: last, ..Hit::new(plot, victim, Some(ANN), Blow::Attack, amount) })
            .is_some()
    };
    assert_eq!([6.0, 7.0, 7.5].map(lands), [false, false, true]);
}

#[test]
fn the_boss_bar_shows_the_full_figure_and_the_floor_ends_with_the_boss() {
    let boss = "type: boss\nwaves: { mobs: [{ type: zombie, name: King, boss: true, health: 3000 }, { type: husk, count: 2 }] }";
    let mut server = TestServer::new(Files::arena(ZOMBIE).floors("default: { rooms: 1 }").room("boss", boss));
    server.begin("d");
    server.clear_room();
    server.take_door(0);
    server.tick(41);
    let king = server.first_mob();
    server.send(Event::MobChanged { plot: server.plot(), mob: king, share: 0.25, at: Pos::default() });
    server.tick(1);
    assert!(server.said().contains("<King 3000/3000 1>\n<King 750/3000 0.25>"), "{}", server.said());

    server.send(Event::MobDied { plot: server.plot(), mob: king, at: Pos::default() });
    assert_eq!((server.mobs.len(), server.hit(king, ANN, Blow::Indirect, 100.0)), (1, None));
    server.kill(king);
    assert!(is_clear(&mut server));
    assert!(server.effects.contains(&Effect::HideBossBar { player: ANN }));
}

#[test]
fn stragglers_glow_and_are_pulled_back_when_no_blow_falls() {
    let mut server = TestServer::fighting(Files::arena(ZOMBIE).file("config.yml", "run: { straggler-seconds: 10 }"));
    let mob = server.first_mob();
    server.tick(150);
    server.hit(ANN, mob, Blow::Attack, 1.0);
    server.tick(199);
    assert!(!server.effects.contains(&Effect::Glow { mob }));
    server.tick(1);
    assert!(server.effects.contains(&Effect::Glow { mob }));
    assert_eq!(server.count(|effect| matches!(effect, Effect::MoveMob { .. })), 1);
}

#[test]
fn a_summon_that_cannot_be_hurt_does_not_hold_the_doors_for_ever() {
    let mut server = TestServer::fighting(Files::arena(ZOMBIE));
    summon(&mut server, STRANGER);
    server.kill_all();
    server.tick(1200);
    assert!(is_clear(&mut server));
}

#[test]
fn scaling_a_newcomer_and_weighing_a_hit_allocate_nothing() {
    let mut server = on_floor(5, ZOMBIE);
    let (plot, zombie, game) = (server.plot(), server.first_mob(), &mut server.game);
    let hit = |attacker, victim| Hit::new(plot, victim, Some(attacker), Blow::Attack, 10.0);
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
    let mut server = TestServer::fighting(files.room("den", &den));
    assert_eq!(server.game.newcomer_health(server.plot(), false), 1.5);
    server.tick(100);
    assert_eq!(server.game.newcomer_health(server.plot(), false), 3.0);
    summon(&mut server, STRANGER);
    assert!(server.effects.contains(&Effect::Glow { mob: STRANGER }));
}

#[test]
fn a_mob_goes_for_the_nearest_player_who_stands() {
    let mut server = TestServer::fighting_together(Files::pit());
    let (plot, entry) = (server.plot(), server.entry(ANN));
    let beside = entry + Pos::new(2, 0, 0);
    server.send(Event::Moved { player: BOB, to: beside });
    assert_eq!([entry, beside].map(|at| server.game.target(plot, at)), [Some(ANN), Some(BOB)]);
    server.die(BOB);
    assert_eq!(server.game.target(plot, beside), Some(ANN));
    server.quit(ANN);
    assert_eq!(server.game.target(plot, beside), None);
}
