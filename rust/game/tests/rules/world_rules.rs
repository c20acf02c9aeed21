//! Levels by place, and the rules of world-scaling.yml.

use cinderdeep_base::ids::MobId;
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Blow, Effect, Event, MobFigures, Sense, Sighting, Site, Wanderer};
use cinderdeep_openworld::FILE;
use proptest::prelude::*;

use crate::support::open_world::{CHILD, MOB, level, sighting, site, wanderer, world, zombie_at};
use crate::support::{ANN, Files, TestServer, cases, shipped};

const BY_DISTANCE: &str = r#"level: "1 + floor(max(0, {distance} - 250) / 100)"
rules:
  - { when: { worlds: ["*_nether"] }, level: "{level} + 10" }"#;

fn nether(x: i32) -> Site {
    Site { world: "World_Nether".into(), ..site(x) }
}

fn level_at(settings: &str, site: Site) -> Option<i32> {
    level(world(settings, 20).meet(MOB, zombie_at(site)))
}

#[test]
fn the_level_grows_with_the_distance_with_no_player_near() {
    let levels = [site(0), site(1249), site(1250), site(-5000), nether(1250)].map(|site| level_at(BY_DISTANCE, site));
    assert_eq!(levels, [3, 10, 11, 48, 21].map(Some));
    assert_eq!(level_at(BY_DISTANCE, Site { spawn: Pos::new(1250, 900, -750), ..site(1250) }), Some(6));
}

#[test]
fn a_formula_has_its_figures_and_waits_for_a_player_only_if_it_needs_one() {
    let far = Site { at: Pos::new(300, -40, 400), full_time: 7 * 24_000 + 5, ..site(0) };
    for (formula, near, afar) in [
        ("{distance} / 10 - {y}", 3, Some(90)),
        ("{day} + {natural} + 0.9", 3, Some(10)),
        ("2 * {player}", 40, None),
        ("{level} + 1", 26, None),
        ("50 + floor({roll})", 50, Some(50)),
    ] {
        let settings = format!("offset: {{ general: 5 }}\nlevel: '{formula}'");
        assert_eq!([site(0), far.clone()].map(|site| level_at(&settings, site)), [Some(near), afar], "{formula}");
    }
    assert_eq!(level_at("rules: [{ level: 7 }, { level: '{level} * 2' }]", far), Some(14));
    assert_eq!(level_at("level: 9\nrules: [{ level: '100 / {distance}' }]", site(0)), Some(9));
}

#[test]
fn the_distance_is_from_the_nearest_of_the_chosen_centres_in_that_world() {
    let file = "level: '{distance}'\ncentres: { town: { x: 1000 }, hub: { world: world_nether, x: 700 } }";
    for (centre, site, expected) in [
        ("centre: town", site(600), 400),
        ("centre: [town, spawn]", site(300), 300),
        ("centre: hub", site(600), 600),
        ("centre: hub", nether(600), 100),
        ("rules: [{ when: { centre: town, distances: 0-100 }, level: 5 }]", site(950), 5),
        ("rules: [{ when: { distances: 900+ }, centre: town }]", site(950), 50),
    ] {
        assert_eq!(level_at(&format!("{file}\n{centre}"), site), Some(expected), "{centre}");
    }
}

#[test]
fn each_condition_takes_its_mobs_and_no_others() {
    let site = Site {
        at: Pos::new(500, -10, 0),
        full_time: 8 * 24_000 + 14_000,
        biome: Some("deep_ocean".into()),
        light: Some(4),
        structures: vec!["mineshaft".into(), "village_plains".into()],
        regions: vec!["Old_Town".into()],
        ..site(0)
    };
    for (key, fits, misses) in [
        ("worlds", "[mines, 'W?r*']", "'*_nether'"),
        ("biomes", "'minecraft:*_ocean'", "ocean"),
        ("heights", "-10..0", "-9..0"),
        ("distances", "500+", "0-499"),
        ("time", "night", "day"),
        ("time", "22000-14000", "22000-13999"),
        ("moon", "'new, full'", "waning_gibbous"),
        ("light", "0-4", "5-15"),
        ("mobs", "[ZOMBIE]", "['zombie_*', 'mythic:*']"),
        ("categories", "monster", "[boss, beast]"),
        ("spawn-reasons", "natural", "spawner"),
        ("structures", "'village_*'", "fortress"),
        ("regions", "old_town", "town"),
    ] {
        let rule = |kind, value| format!("level: 5\nrules: [{{ {kind}: {{ {key}: {value} }}, level: 9 }}]");
        assert_eq!(Files::pit().file(FILE, &rule("when", fits)).messages(), [""; 0]);
        let rules = [rule("when", fits), rule("when", misses), rule("unless", fits), rule("unless", misses)];
        assert_eq!(rules.map(|rule| level_at(&rule, site.clone())), [9, 5, 5, 9].map(Some), "{key}");
    }
    assert_eq!(level_at("level: 5\nrules: [{ when: { light: 4, time: day }, level: 9 }]", site), Some(5));
}

#[test]
fn a_rule_sets_what_it_writes_and_keeps_the_rest() {
    let settings = "level: 20\nelites: { chance: 100, levels: 3 }\nrules:
  - { when: { worlds: '*_nether' }, elites: { enabled: true }, passive-mobs: true }
  - { when: { distances: 100+ }, elites: { levels: 7 } }
  - { when: { distances: 200+ }, enabled: false }
  - { when: { distances: 300+ }, enabled: true, mobs: { zombie: { level: 50 } } }";
    let levels =
        [site(0), nether(0), nether(100), site(100), site(200), site(300)].map(|site| level_at(settings, site));
    assert_eq!(levels, [Some(20), Some(23), Some(27), Some(20), None, Some(50)]);
    let cows =
        [site(0), nether(0)].map(|site| level(world(settings, 0).meet(MOB, Sighting { site, ..sighting("cow") })));
    assert_eq!(cows, [None, Some(23)]);
}

#[test]
fn the_server_reports_just_what_some_rule_needs() {
    let order = |settings| {
        world(settings, 0).effects.into_iter().find_map(|effect| match effect {
            Effect::WatchWorld { ignored, placeholders, senses, .. } => {
                Some((ignored.contains(&"cow".to_owned()), placeholders.len(), senses))
            }
            _ => None,
        })
    };
    assert_eq!(order("player-level: { placeholder: '%a_b%' }"), Some((true, 0, vec![])));
    let rule = "rules: [{ unless: { light: 0, regions: a }, mobs: { cow: { scale: true } }, equipment: { head: stone },
  player-level: { source: placeholder, placeholder: '%a_b%' } }]";
    assert_eq!(order(rule), Some((false, 1, vec![Sense::Light, Sense::Regions, Sense::Equipment])));
}

#[test]
fn a_mob_that_is_led_home_is_as_hard_as_it_was() {
    let mut server = world(BY_DISTANCE, 99);
    server.meet(MOB, zombie_at(site(3250)));
    server.send(Event::Roamed { mob: MOB, at: Pos::default() });
    server.tick(200);
    assert_eq!((level(server.look(MOB)), server.blow(ANN, MOB, Blow::Attack)), (Some(31), 50.0));
}

#[test]
fn inspect_names_the_rules_that_applied() {
    let mut server = world("level: 9\nrules: [{ name: wilds }, { when: { light: 3 }, level: 1 }, {}]", 0);
    server.meet(MOB, zombie_at(site(77)));
    let reading = MobFigures { mob: MOB, health: 1.0, max_health: 1.0, armor: 0.0, glowing: false, level: None };
    server.send(Event::Examined { asker: server.sender(None), readings: vec![reading] });
    server.assert_said("Found 77 blocks from the centre. Rules: wilds, 3");
}

#[test]
fn a_rule_that_cannot_be_read_is_named_and_applies_to_no_mob() {
    for (rule, problem) in [
        ("wehn: { light: 3 }", "did you mean `when`?"),
        ("when: { biomes: dessert }", "did you mean `desert`?"),
        ("when: { worlds: [] }", "worlds"),
        ("when: ", "when"),
        ("when: { time: dusk }", "write `day`, `night`"),
        ("when: { time: 18-6 }", "midnight 18000"),
        ("when: {}", "would fit every mob"),
        ("when: { centre: spawn }", "without `distances`"),
        ("when: { distances: 500 }", "`0-500` or `500+`"),
        ("when: { centre: town, distances: 0+ }", "there is no centre `town`"),
        ("unless: { mobs: zombei }", "did you mean `zombie`?"),
    ] {
        let settings = format!("level: 5\nrules:\n  - {{ level: 9, {rule} }}");
        let messages = Files::pit().file(FILE, &settings).messages().join("\n");
        assert!(messages.contains(problem) && messages.contains("this rule is skipped"), "{rule}: {messages}");
        assert_eq!(level_at(&settings, site(0)), Some(5), "{rule}");
    }
}

#[test]
fn a_slip_that_would_change_the_wrong_mobs_is_named() {
    for (rules, problem) in
        [("[{ level: +10 }]", "{level} + 10"), ("[{ when: { light: 3 } }, { level: 5 }]", "sets nothing")]
    {
        let messages = Files::pit().file(FILE, &format!("rules: {rules}")).messages().join("\n");
        assert!(messages.contains(problem), "{messages}");
    }
}

#[test]
fn a_rule_may_follow_the_top_levels_placeholder() {
    let mut server =
        world("player-level: { placeholder: '%a_b%' }\nrules: [{ player-level: { source: placeholder } }]", 9);
    let wanderer = Wanderer { values: [("%a_b%".into(), "33".into())].into(), ..wanderer(0, 9) };
    server.send(Event::Wandered { player: ANN, wanderer });
    assert_eq!(level(server.meet(MOB, sighting("zombie"))), Some(33));
}

#[test]
fn the_presets_add_up_and_the_default_one_follows_the_player_again() {
    let mut server = TestServer::new(shipped());
    server.assert_answer(None, "admin scaling preset distance", "Open-world levels are off");
    for command in ["set enabled true", "preset depth", "preset blood-moon"] {
        server.assert_answer(None, &format!("admin scaling {command}"), "Saved");
    }
    server.assert_answer(None, "admin scaling preset depth", "already has the rule depth");
    server.command(None, "admin scaling set elites.levels 0");
    let cave = Site { at: Pos::new(1250, -17, 0), ..site(0) };
    assert_eq!(level(server.meet(MOB, zombie_at(cave.clone()))), Some(21));
    assert_eq!(level(server.meet(CHILD, zombie_at(Site { full_time: 18_000, ..cave }))), Some(31));
    server.command(None, "admin scaling preset default");
    server.wander(ANN, 1250, 40);
    assert_eq!(level(server.look(MOB)), Some(50));
}

#[test]
fn the_shipped_file_is_short_and_its_examples_load() {
    let text = String::from_utf8(shipped().0.files[FILE].clone().unwrap()).unwrap();
    assert!(text.lines().count() <= 50);
    let examples = [("# level:", "level:"), ("#  - {", "  - {"), ("# s", "s"), ("#  deep", "  deep")];
    let text = examples.into_iter().fold(text, |text, (from, to)| text.replace(from, to));
    assert_eq!(shipped().file(FILE, &text).messages(), [""; 0]);
}

proptest! {
    #![proptest_config(cases(20))]

    #[test]
    fn the_roll_is_the_mobs_own_and_the_same_when_it_loads_again(id in 1000..u128::MAX) {
        let (mut server, mob) = (world("level: '1000 + 1000 * {roll}'", 0), MobId::from_u128(id));
        let first = level(server.meet(mob, sighting("zombie"))).unwrap();
        server.send(Event::Lost { mob });
        prop_assert!((1000..2000).contains(&first));
        prop_assert_eq!(level(server.meet(mob, sighting("zombie"))), Some(first));
    }
}
