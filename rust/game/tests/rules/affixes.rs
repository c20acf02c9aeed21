//! Elite affixes.

use std::collections::BTreeSet;

use cinderdeep_base::wire::{Blow, Creature, Effect, Event};

use crate::support::{ANN, Files, OPEN_HALL, TestServer};

fn elites(affixes: &str, count: u32) -> Files {
    let den = format!("type: elite\nwaves: {{ mobs: {{ type: zombie, count: {count} }} }}\n{OPEN_HALL}");
    Files::new().floors("default: { rooms: 1, first: elite }").room("den", &den).file("dungeons/d/affixes.yml", affixes)
}

fn titles(server: &TestServer) -> Vec<String> {
    let title = |creature: &Creature| creature.title.clone().into_iter().chain(creature.name.clone()).collect();
    server.mobs.values().map(|mob| title(&mob.creature)).collect()
}

#[test]
fn the_door_names_the_affix_that_the_first_mobs_of_the_wave_then_have() {
    let (files, mut seen) = (
        elites("carriers: 2\naffixes: { molten: {}, icy: {}, late: { floors: 2+ }, off: { weight: 0 } }", 3),
        BTreeSet::new(),
    );
    for seed in 1..=8 {
        let mut server = TestServer::new(files.clone());
        server.set_out(&format!("play d {seed}"));
        let affix = server.doors()[0].split(" / ").next().unwrap().strip_prefix("Elite: ").unwrap().to_owned();
        server.take_door(0);
        server.tick(40);
        let named = format!("§6{affix}§r Zombie");
        assert_eq!(titles(&server), [named.as_str(), &named, ""]);
        seen.insert(affix);
    }
    assert_eq!(Vec::from_iter(seen), ["icy", "molten"]);
}

#[test]
fn each_script_plays_at_its_moment() {
    let affix = "{ text: Hot, on-spawn: message <s>, on-hit: message <h>, on-hurt: message <u>, on-death: message <d>, every: 2s, repeat: message <r> }";
    let mut server = TestServer::fighting(elites(&format!("affixes: {{ molten: {affix} }}"), 1));
    let mob = server.first_mob();
    server.assert_said("molten: Hot");
    server.tick(45);
    server.hit(mob, ANN, Blow::Attack, 1.0);
    server.hit(ANN, mob, Blow::Attack, 1.0);
    server.hit(ANN, mob, Blow::Attack, 1.0);
    server.kill(mob);
    server.tick(100);
    assert_eq!(server.marks(), "srhud");
}

#[test]
fn a_dying_mob_marks_where_it_died_and_its_summons_have_no_affix() {
    let mut server =
        TestServer::fighting(elites("affixes: { a: { on-death: [blast at=self warning=10, spawn zombie 2] } }", 1));
    let (mob, plot, at) = (server.line_up(&[[0.0, 2.0]])[0], server.plot(), server.middle());
    server.mobs.remove(&mob);
    server.send(Event::MobDied { plot, mob, at });
    server.tick(12);
    assert_eq!((server.hurt(), titles(&server)), (vec![ANN], vec![String::new(); 2]));
    assert_eq!(server.positions[&server.first_mob()].z, f64::from(at.z) + 0.5);
}

#[test]
fn a_card_and_an_affix_that_strike_back_at_each_other_are_stopped() {
    let files = elites("affixes: { a: { on-hurt: [delay 2s, damage target 1] } }", 1)
        .with_card("effects: { on-hurt: [damage target 2] }");
    let mut server = TestServer::fighting(files);
    let mob = server.first_mob();
    server.hit(ANN, mob, Blow::Attack, 1.0);
    server.tick(400);
    assert_eq!(server.wounds(), [(ANN, 1.0), (mob, 2.0)]);
    server.assert_said("The script at dungeons/d/affixes.yml:1 sets itself off");
}

#[test]
fn any_group_may_name_its_own_affixes() {
    let files = |id| {
        Files::arena(&format!("{{ mobs: {{ type: husk, name: Rex, affixes: {id} }} }}"))
            .file("dungeons/d/affixes.yml", "affixes: { molten: { name: Hot } }")
    };
    assert_eq!(titles(&TestServer::fighting(files("molten"))), ["§6Hot§r Rex"]);
    assert_eq!(files("molen").problems(), ["rooms/pit/room.yml:2 affix ?molten"]);
}

#[test]
fn a_mobs_shield_sparkles_until_it_is_broken() {
    let mut server = TestServer::fighting(elites("affixes: { a: { on-spawn: shield self 5 60s } }", 1));
    let sparkles = |server: &mut TestServer| {
        server.effects.retain(|effect| !matches!(effect, Effect::Sparkle { .. }));
        server.tick(20);
        server.count(|effect| matches!(effect, Effect::Sparkle { .. }))
    };
    assert!(sparkles(&mut server) >= 3);
    assert_eq!((server.hit(ANN, server.first_mob(), Blow::Attack, 6.0), sparkles(&mut server)), (Some(1.0), 0));
}
