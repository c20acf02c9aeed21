//! The dungeons' affixes, on elites in the open world.

use std::collections::BTreeSet;

use cinderdeep_base::ids::MobId;
use cinderdeep_base::wire::{Blow, EliteAct, Event, MobFigures, Part, Wanderer};
use cinderdeep_openworld::FILE;

use crate::support::field::{Field, SETTINGS, files};
use crate::support::open_world::{CHILD, MOB, kill, sighting, wanderer};
use crate::support::{ANN, BOB};

#[test]
fn elites_draw_the_listed_affixes_by_their_seed_and_their_label_names_them() {
    let affixes = "affixes: { ash: {}, ice: {}, rare: { weight: 0 } }";
    let labels = |elites: &str, more: &str| {
        let settings = format!("{SETTINGS}elites: {{ enabled: true, chance: 100, {elites} }}\n{more}");
        let mut server = Field::new(files(affixes, "").file(FILE, &settings)).server;
        let mut label = |number| {
            let mob = MobId::from_u128(number);
            server.meet(mob, sighting("zombie"));
            let label = server.label(mob).unwrap_or_default();
            server.send(Event::Lost { mob });
            label.replace("§f", "")
        };
        (200..230)
            .map(|number| [label(number), label(number)])
            .map(|[first, again]| {
                assert_eq!(first, again);
                first
            })
            .collect::<BTreeSet<_>>()
    };
    let only = "label: { format: '[{affixes}]' }";
    let expect = |names: &[&str]| names.iter().map(|name| format!("[{name}]")).collect::<BTreeSet<_>>();
    assert_eq!(labels("", only), expect(&[""]));
    assert_eq!(labels("affixes: [D]", only), expect(&["ash", "ice"]));
    assert_eq!(labels("affixes: [d/rare]", only), expect(&["rare"]));
    assert_eq!(labels("affixes: [d, d/ash], affix-count: 4", only), expect(&["ash, ice", "ice, ash"]));
    let rule = format!("{only}\nrules: [{{ when: {{ worlds: world }}, elites: {{ affixes: d/ice }} }}]");
    assert_eq!(labels("affixes: d/ash", &rule), expect(&["ice"]));
    assert_eq!(labels("affixes: d, affix-count: 0", only), expect(&[""]));
    assert!(labels("affixes: d/ash", "").iter().all(|label| label.contains("ash Elite Zombie")));
}

#[test]
fn an_unknown_affix_is_reported_only_while_elites_are_on_and_holds_back_no_reload() {
    let affixes = "affixes: { molten: {} }";
    assert_eq!(
        files(affixes, "affixes: [d/moltn, abyss]")
            .problems()
            .into_iter()
            .filter(|it| it.contains("world"))
            .collect::<Vec<_>>(),
        ["world-scaling.yml:4 world.affix ?molten", "world-scaling.yml:4 world.affix-dungeon"]
    );
    let off = files(affixes, "").file(FILE, "enabled: true\nelites: { affixes: abyss }");
    assert!(off.problems().iter().all(|it| !it.contains("world")));

    let mut field = Field::new(off);
    field.server.assert_answer(Some(ANN), "admin scaling set elites.enabled true", "no dungeon `abyss`");
    field.server.files = files(affixes, "affixes: [gone, d]");
    field.server.command(None, "admin reload");
    field.tick(1);
    assert!(field.server.label(MOB).unwrap().contains("molten"));
    let reading = MobFigures { mob: MOB, health: 1.0, max_health: 1.0, armor: 0.0, glowing: false, level: None };
    field.server.send(Event::Examined { asker: field.server.sender(None), readings: vec![reading] });
    field.server.assert_said("Affixes: molten");
}

#[test]
fn a_pool_warns_and_then_burns_those_who_count_by_the_elites_multiplier() {
    let mut field = Field::of_abyss("molten");
    field.server.send(Event::Wandered { player: BOB, wanderer: Wanderer { counts: false, ..wanderer(0, 20) } });
    field.put(BOB, Part::Player, 1.0);
    field.fight(170);
    assert_eq!((field.warning(), field.damage_to(ANN), field.damage_to(BOB)), (29, vec![3.0; 4], vec![]));
    assert_eq!(field.server.blow(MOB, ANN, Blow::Indirect), 100.0);
}

#[test]
fn timers_play_only_while_a_player_who_counts_fights_nearby() {
    let mut field = Field::of_abyss("molten");
    field.server.send(Event::Wandered { player: BOB, wanderer: Wanderer { counts: false, ..wanderer(0, 20) } });
    field.hit(BOB, MOB, 1.0);
    field.tick(200);
    assert_eq!(field.acts, []);

    field.hit(MOB, ANN, 1.0);
    field.tick(299);
    assert!(!field.has_ended() && !field.damage_to(ANN).is_empty());
    field.tick(200);
    assert!(field.has_ended());

    field.fight(5);
    field.put(ANN, Part::Player, 40.0);
    field.tick(21);
    assert!(field.has_ended());
}

#[test]
fn a_hit_that_a_plugin_cancels_starts_no_fight() {
    let mut field = Field::of_own("on-spawn: ['spawn zombie'], every: 1s, repeat: ['blast warning=0']");
    field.server.blow(ANN, MOB, Blow::Attack);
    field.obey();
    field.tick(100);
    assert!(matches!(field.acts[..], [(_, EliteAct::Survey { .. }), (_, EliteAct::End)]), "{:?}", field.acts);
}

#[test]
fn a_volatile_elite_blows_up_after_its_death_unless_no_one_fought_it() {
    let mut field = Field::of_abyss("volatile");
    field.slay();
    field.tick(45);
    assert_eq!((field.warning(), field.damage_to(ANN), field.has_ended()), (39, vec![15.0], true));

    let mut field = Field::of_abyss("volatile");
    field.server.send(Event::Slain { kill: kill(MOB, 0) });
    field.tick(45);
    assert_eq!(field.acts, []);
}

#[test]
fn what_follows_a_strike_plays_only_for_those_whom_it_reached() {
    let pulled = |sheltered: &[MobId]| {
        let mut field = Field::of_abyss("vortex");
        field.sheltered = sheltered.to_vec();
        field.put(ANN, Part::Player, 7.0);
        field.fight(85);
        assert_eq!((field.warning(), field.damage_to(ANN)), (39, vec![6.0]));
        field.all(|act| {
            if let EliteAct::Launch { target, velocity } = act { Some((*target, velocity.x < 0.0)) } else { None }
        })
    };
    assert_eq!((pulled(&[]), pulled(&[ANN])), (vec![(ANN, true)], vec![]));

    let mut field = Field::of_abyss("frigid");
    field.server.wander(BOB, 0, 20);
    field.put(BOB, Part::Player, 2.0);
    field.fight(75);
    let potions = field.all(|act| {
        if let EliteAct::AddPotion { player, potion, .. } = act { Some((*player, potion.effect.clone())) } else { None }
    });
    assert_eq!(potions, [(ANN, "slowness".to_owned())]);
}

#[test]
fn a_shield_takes_the_first_hit_in_felt_health_and_is_raised_only_once() {
    let mut field = Field::of_abyss("plated");
    assert_eq!(field.hit(ANN, MOB, 8.0), 0.0);
    field.tick(400);
    assert!(field.has_ended());
    assert_eq!(field.hit(ANN, MOB, 10.0), 3.0);
    field.tick(400);
    assert_eq!(field.hit(ANN, MOB, 10.0), 5.0);
}

#[test]
fn healing_reaches_mobs_with_levels_and_goes_by_felt_health() {
    let heals = |field: &Field| {
        field.all(|act| {
            if let &EliteAct::Heal { target, share, amount } = act { Some((target, share, amount)) } else { None }
        })
    };
    let mut field = Field::of_abyss("mending");
    field.add_mob(CHILD, 4.0);
    field.put(MobId::from_u128(999), Part::Mob, 2.0);
    field.fight(75);
    assert_eq!(heals(&field), [(MOB, 0.15, 0.0), (CHILD, 0.15, 0.0)]);

    let mut field = Field::of_own("on-hurt: ['heal self 6']");
    field.fight(5);
    field.fight(5);
    assert_eq!(heals(&field), [(MOB, 0.0, 3.0)]);
}

#[test]
fn speed_is_a_share_of_the_look_for_its_time() {
    let mut field = Field::of_abyss("rallying");
    field.add_mob(CHILD, 4.0);
    field.fight(60);
    assert_eq!([MOB, CHILD].map(|mob| field.speed_share(mob)), [Some(-1.0), None]);
    field.tick(20);
    assert_eq!([MOB, CHILD].map(|mob| field.speed_share(mob)), [Some(0.4); 2]);
    field.tick(80);
    assert_eq!([MOB, CHILD].map(|mob| field.speed_share(mob)), [None; 2]);
    assert_eq!(field.times(|act| matches!(act, EliteAct::AddPotion { .. })), [0; 0]);
}

#[test]
fn summons_are_capped_drop_nothing_and_go_with_the_fight() {
    let mut field = Field::of_abyss("summoner");
    (0..14).for_each(|_| field.fight(100));
    let drops = field.all(|act| {
        if let EliteAct::Summon { creature, .. } = act {
            Some(creature.drops_items || creature.drops_experience)
        } else {
            None
        }
    });
    assert_eq!(drops, [false; 4]);
    field.server.command(None, "admin scaling set enabled false");
    field.obey();
    assert_eq!(field.summons(), 0);

    let mut field = Field::of_abyss("splitting");
    field.slay();
    field.tick(499);
    assert_eq!(field.summons(), 2);
    field.tick(1);
    assert_eq!(field.summons(), 0);
}

#[test]
fn a_cone_starts_where_the_blink_has_ended() {
    let mut field = Field::of_abyss("blinking");
    field.put(ANN, Part::Player, 20.0);
    field.fight(80);
    let origins =
        field.all(|act| if let EliteAct::Strike { from, .. } = act { from.map(|from| from.x.round()) } else { None });
    assert_eq!((field.warning(), field.damage_to(ANN), origins), (34, vec![9.0], vec![23.0]));
}

#[test]
fn a_line_that_needs_a_run_is_skipped_with_one_warning() {
    let mut field = Field::of_own(
        "on-hit: ['gold 5', 'spawn evoker', 'effect self strength 5s', 'if {health} > 0 then status target burn 2s']",
    );
    field.hit(MOB, ANN, 1.0);
    field.hit(MOB, ANN, 1.0);
    field.tick(60);
    let warnings = field.texts_with("of the affix own is skipped");
    assert!(
        matches!(warnings[..], [gold, _, potion] if gold.contains("`gold 5`") && potion.contains("strength")),
        "{warnings:?}"
    );
    assert_eq!(field.damage_to(ANN), [6.0, 6.0]);
}
