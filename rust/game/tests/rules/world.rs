//! The open world's mobs.

use cinderdeep_base::ids::{MobId, OPEN_WORLD, PlayerId};
use cinderdeep_base::wire::{Blow, Effect, Event, Look, MobFigures, MythicType, Sighting, Wanderer};
use cinderdeep_openworld::FILE;
use proptest::prelude::*;

use crate::support::open_world::{CHILD, MOB, kill, level, sighting, wanderer, world};
use crate::support::{ANN, BOB, TestServer, cases, shipped};

#[test]
fn a_first_start_watches_nothing() {
    let mut server = TestServer::new(shipped());
    server.wander(ANN, 0, 50);
    assert_eq!(server.count(|effect| matches!(effect, Effect::WatchWorld { .. })), 0);
    assert_eq!(server.meet(MOB, sighting("zombie")), Look::default());
}

#[test]
fn a_mob_goes_to_the_players_level_plus_the_offset_as_its_switches_allow() {
    let down = "categories: { monster: { downscale: yes }, boss: { downscale: yes } }";
    let cases = [
        ("offset: { general: +5 }", 20, "zombie", Some(25)),
        ("", 0, "ravager", Some(25)),
        (down, 7, "ravager", Some(7)),
        (down, 7, "warden", Some(30)),
        ("categories: { monster: { upscale: no, downscale: yes } }", 20, "zombie", Some(3)),
        ("offset: { use-general: no, general: 9 }\ncategories: { beast: { offset: -2 } }", 20, "wolf", Some(18)),
        ("", 20, "iron_golem", None),
        ("mobs: { iron_golem: { category: beast } }", 30, "iron_golem", Some(30)),
        ("", 20, "cow", None),
        ("passive-mobs: yes", 20, "cow", Some(20)),
        ("mobs: { cow: { scale: yes }, husk: { scale: no } }", 20, "cow", Some(20)),
        ("passive-mobs: yes\nmobs: { horse: { scale: yes } }", 20, "horse", None),
        ("", 0, "mob_of_next_year", Some(5)),
        ("", 500, "zombie", Some(500)),
        ("", 20, "pufferfish", Some(20)),
        ("exclude: { worlds: World }", 20, "zombie", None),
        ("exclude: { worlds: 'wor*' }", 20, "zombie", None),
        ("formulas: { health: 2 }", 30, "iron_golem", Some(20)),
        ("exclude: { spawn-reasons: [natural] }", 20, "zombie", None),
    ];
    for (settings, player, kind, expected) in cases {
        assert_eq!(level(world(settings, player).meet(MOB, sighting(kind))), expected, "{settings} {kind}");
    }
}

#[test]
fn the_level_comes_from_the_chosen_source_and_the_chosen_players_in_range() {
    for (several, expected) in [("nearest", 20), ("lowest", 10), ("average", 30), ("highest", 60)] {
        let mut server = world(&format!("player-level: {{ several: {several}, range: 30 }}"), 20);
        [(2, 5, 10), (3, 30, 60), (4, 31, 99), (5, 29_000_000, 99)]
            .into_iter()
            .for_each(|(id, x, level)| server.wander(PlayerId::from_u128(id), x, level));
        assert_eq!(level(server.meet(MOB, sighting("zombie"))), Some(expected));
    }
    for (source, expected) in [("highest", 40), ("current", 8), ("floor", 3), ("placeholder", 12)] {
        let mut server = world(&format!("player-level: {{ source: {source}, placeholder: '%a_b%' }}"), 0);
        server.send(Event::Wandered {
            player: ANN,
            wanderer: Wanderer {
                highest_level: 40,
                values: [("%a_b%".into(), "12.7".into())].into(),
                ..wanderer(0, 8)
            },
        });
        assert_eq!(level(server.meet(MOB, sighting("zombie"))), Some(expected));
    }
}

#[test]
fn a_mob_waits_for_a_player_who_counts_follows_them_and_keeps_its_level_when_they_go() {
    let mut server = world("", 20);
    server.send(Event::Wandered { player: ANN, wanderer: Wanderer { counts: false, ..wanderer(0, 20) } });
    assert_eq!(server.meet(MOB, sighting("zombie")), Look::default());
    server.wander(BOB, 0, 10);
    assert_eq!(level(server.look(MOB)), Some(10));
    server.wander(BOB, 0, 31);
    server.tick(1);
    assert_eq!(server.blow(BOB, MOB, Blow::Attack), 50.0);
    server.quit(BOB);
    assert_eq!(level(server.look(MOB)), Some(31));
}

#[test]
fn damage_grows_with_the_level_and_the_gap_but_never_past_what_its_victim_would_meet() {
    let flat = "formulas: { damage: 1 }\noffset: { general: ";
    for (offset, expected) in [(9, 100.0), (10, 125.0), (19, 125.0), (20, 150.0)] {
        let mut server = world(&format!("{flat}{offset} }}"), 20);
        server.meet(MOB, sighting("zombie"));
        assert_eq!(server.blow(MOB, ANN, Blow::Attack), expected);
    }
    let mut server = world("", 56);
    server.wander(BOB, 9, 0);
    server.meet(MOB, sighting("zombie"));
    server.send(Event::Lost { mob: MOB });
    assert_eq!([ANN, BOB].map(|victim| server.blow(MOB, victim, Blow::Attack)), [200.0, 100.0]);
    assert_eq!(server.blow(MOB, ANN, Blow::Indirect), 100.0);
    server.tick(620);
    assert_eq!(server.blow(MOB, ANN, Blow::Attack), 100.0);
}

#[test]
fn health_counts_as_toughness_and_inspect_shows_it_in_full() {
    let mut server = world("health: { enabled: yes, general: 400% }", 0);
    server.meet(MOB, sighting("warden"));
    assert_eq!([Blow::Attack, Blow::Absolute].map(|blow| server.blow(ANN, MOB, blow)), [25.0, 100.0]);
    assert_eq!(server.game.healing(OPEN_WORLD, MOB, 10.0), 2.5);
    let reading = MobFigures { mob: MOB, health: 125.0, max_health: 500.0, armor: 0.0, glowing: false, level: None };
    server.send(Event::Examined { asker: server.sender(None), readings: vec![reading] });
    server.assert_said("level 60 (natural 60, minimum 30), Bosses");
    server.assert_said("Health 500/2000 (400% rolled)");
}

#[test]
fn elites_come_at_their_odds_and_never_among_bosses_guards_or_villagers() {
    let settings = "passive-mobs: yes\nhealth: { enabled: yes, general: 50 }\nformulas: { health: 1 }
elites: { enabled: yes, chance: 25, levels: 4, health: 300 }";
    let mut server = world(settings, 20);
    let mut elites = |kind: &str| {
        let looks = (1000..1400).map(|id| {
            let look = server.meet(MobId::from_u128(id), sighting(kind));
            let label = server.label(MobId::from_u128(id));
            server.send(Event::Lost { mob: MobId::from_u128(id) });
            label.filter(|_| look.glow)
        });
        looks.flatten().collect::<Vec<_>>()
    };
    let zombies = elites("zombie");
    assert!((75..125).contains(&zombies.len()), "{}", zombies.len());
    assert!(zombies.iter().all(|label| label == "§e§6Lv.24 Elite Zombie §c15/30"), "{}", zombies[0]);
    assert_eq!(["wither", "iron_golem", "villager"].map(|kind| elites(kind).len()), [0; 3]);
}

#[test]
fn a_farm_and_its_offspring_pay_no_bonus() {
    for (reason, settings, expected) in [
        (Some("NATURAL"), "", 2.0),
        (Some("SPAWNER"), "", 1.0),
        (Some("SLIME_SPLIT"), "", 1.0),
        (None, "", 1.0),
        (Some("SPAWNER"), "spawner-experience: yes", 2.0),
    ] {
        let mut server = world(&format!("experience-follows-level: yes\n{settings}"), 24);
        server.meet(MOB, Sighting { reason: reason.map(Into::into), ..sighting("slime") });
        server.meet(CHILD, Sighting { reason: Some("SLIME_SPLIT".into()), parent: Some(MOB), ..sighting("slime") });
        assert_eq!([MOB, CHILD].map(|mob| server.game.loot(&kill(mob, 0)).experience), [expected; 2]);
    }
    let mut server = world("", 24);
    server.meet(MOB, sighting("slime"));
    assert_eq!(server.game.loot(&kill(MOB, 0)).experience, 1.0);
}

#[test]
fn a_mythic_mob_gets_the_multipliers_or_its_own_level_or_both() {
    let king = || Sighting { mythic: Some(MythicType { name: "King".into(), level: 5 }), ..sighting("cow") };
    let figures = |settings| {
        let mut server = world(settings, 35);
        (server.meet(MOB, king()).mythic_level, server.blow(ANN, MOB, Blow::Attack))
    };
    assert_eq!(figures(""), (None, 50.0));
    assert_eq!(figures("mythic: level"), (Some(35), 100.0));
    assert_eq!(figures("mythic: both"), (Some(35), 50.0));
    assert_eq!(figures("mythic: both\nmobs: { 'mythic:King': { category: guard } }"), (None, 100.0));
}

#[test]
fn a_change_reaches_every_mob_a_few_per_tick() {
    let mut server = world("", 20);
    (1000..3000).for_each(|id| server.send(Event::Sighted { mob: MobId::from_u128(id), sighting: sighting("zombie") }));
    server.tick(100);
    server.command(None, "admin scaling set offset.general 1");
    let changes = (0..110).map(|_| {
        server.effects.clear();
        server.tick(1);
        server.count(|effect| matches!(effect, Effect::Level { .. }))
    });
    let changes: Vec<_> = changes.collect();
    assert_eq!((changes.iter().max(), changes.iter().sum::<usize>()), (Some(&20), 2000));
}

#[test]
fn the_menu_changes_the_file_and_keeps_its_comments() {
    let mut server = TestServer::new(shipped());
    let before = server.files.0.files[FILE].clone().unwrap();
    server.wander(ANN, 0, 20);
    server.command(Some(ANN), "admin scaling");
    for name in
        ["General", "Scale the open world", "Back", "Offsets", "Offset for all", "+5", "Upper end +1", "Lower end +1"]
    {
        server.click(ANN, name);
    }
    server.wander(ANN, 0, 20);
    assert_eq!(level(server.meet(MOB, sighting("zombie"))), Some(26));
    let expected = String::from_utf8(before)
        .unwrap()
        .replace("\nenabled: false", "\nenabled: true")
        .replace("general: 0 }", "general: 6 }");
    assert_eq!(String::from_utf8(server.files.0.files[FILE].clone().unwrap()).unwrap(), expected);
}

#[test]
fn the_veteran_preset_sets_each_category_and_the_default_one_undoes_it() {
    let mut server = world("", 70);
    server.command(None, "admin scaling preset veteran");
    assert_eq!(level(server.meet(MOB, sighting("warden"))), Some(80));
    server.assert_answer(None, "admin scaling offsets", "categories.monster.offset: 3..8");
    server.command(None, "admin scaling preset default");
    assert_eq!(level(server.look(MOB)), Some(70));
}

#[test]
fn a_bad_setting_is_named_and_the_last_good_ones_stay() {
    let mut server = world("offset: { general: 5 }", 20);
    let file = server.files.0.files[FILE].clone();
    server.assert_answer(None, "admin scaling set offset.general 21", "from -20 to 20");
    server.assert_answer(None, "admin scaling set ofset.general 1", "did you mean `offset`?");
    server.assert_answer(None, "admin scaling set enabled no, health: { enabled: yes }", "write `true` or `false`");
    assert_eq!(server.files.0.files[FILE], file);
    for bad in ["enabled: true\noffset: { general: 50 }", "enabled: [", "formulas: { health: '9 - {level}' }"] {
        server.files.0.insert(FILE, bad);
        server.assert_answer(None, "admin reload", "world-scaling.yml:");
    }
    assert_eq!(level(server.meet(MOB, sighting("zombie"))), Some(25));
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn a_mob_and_its_heirs_roll_once_and_within_the_range(id in 1000..u128::MAX, low in -20..=20i32, high in -20..=20i32) {
        let (low, high, parent) = (low.min(high), low.max(high), MobId::from_u128(id));
        let mut server = world(&format!("offset: {{ general: {low}..{high} }}"), 50);
        let first = level(server.meet(parent, sighting("zombie"))).unwrap();
        prop_assert!((50 + low..=50 + high).contains(&first));
        prop_assert_eq!(level(server.meet(CHILD, Sighting { parent: Some(parent), ..sighting("drowned") })), Some(first));
        for mob in [parent, CHILD] {
            server.send(Event::Lost { mob });
            server.tick(640);
            prop_assert_eq!(level(server.meet(mob, sighting("husk"))), Some(first));
        }
    }
}

#[test]
fn the_server_is_asked_for_its_mobs_again_only_when_other_kinds_matter() {
    let mut server = world("exclude: { worlds: [lobby, plots] }", 20);
    for change in ["offset.general 1", "offset.general 2", "passive-mobs true"] {
        server.command(None, &format!("admin scaling set {change}"));
    }
    assert_eq!(server.count(|effect| matches!(effect, Effect::WatchWorld { .. })), 2);
}

#[test]
fn a_command_may_begin_a_list_but_not_take_anything_off_one() {
    for (key, first, second) in [("exclude.worlds", "lobby", "plots"), ("Exclude.spawn_reasons", "egg", "raid")] {
        let mut server = world("", 20);
        server.assert_answer(None, &format!("admin scaling set {key} {first}"), &format!("{key}: {first}"));
        server.assert_answer(None, &format!("admin scaling set {key} {second}"), "can't be set from here");
    }
    let mut server = world("exclude: { worlds: [lobby, plots] }\ncentres: { a: {} }\ncentre: [a, spawn]", 20);
    for change in ["exclude.worlds lobby", "centre a", "drops.never-multiplied diamond"] {
        server.assert_answer(None, &format!("admin scaling set {change}"), "can't be set from here");
    }
}

#[test]
fn offspring_are_excluded_by_their_own_reason_too() {
    let mut server = world("exclude: { spawn-reasons: slime_split }", 20);
    assert_eq!(level(server.meet(MOB, sighting("slime"))), Some(20));
    let child = Sighting { reason: Some("SLIME_SPLIT".into()), parent: Some(MOB), ..sighting("slime") };
    assert_eq!(server.meet(CHILD, child), Look::default());
}

#[test]
fn a_wither_charges_up_to_its_scaled_health_and_a_mythic_mob_takes_no_damage_step() {
    let mut server = world("health: { enabled: yes, general: 300 }\noffset: { general: 20 }\nmythic: level", 0);
    server.meet(MOB, sighting("wither"));
    assert_eq!(server.game.healing(OPEN_WORLD, MOB, 10.0), 10.0);
    server.meet(CHILD, Sighting { mythic: Some(MythicType { name: "King".into(), level: 1 }), ..sighting("husk") });
    assert_eq!(server.blow(CHILD, ANN, Blow::Attack), 100.0);
}
