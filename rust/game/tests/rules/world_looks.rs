//! What a level does to a mob of the open world, and what other plugins can see and change of it.

use cinderdeep_base::wire::{Blow, Effect, Event, Look, Rank, Sighting};

use crate::support::ANN;
use crate::support::open_world::{CHILD, MOB, level, sighting, site, world, zombie_at};

const FLAT: &str = "steps: {}\nformulas: { health: 1, damage: 1";

#[test]
fn a_file_that_asks_for_no_more_changes_only_health_and_damage() {
    let rank = Some(Rank { level: 60, elite: false });
    let expected = Look { proposal: rank, rank, death_name: Some("§cLv.60 Zombie".into()), ..Look::default() };
    assert_eq!(world("", 60).meet(MOB, sighting("zombie")), expected);
}

#[test]
fn speed_size_and_knockback_follow_their_formulas_within_their_limits() {
    let formulas = "speed: '1 + {level} / 40', size: 99, knockback: '{level} / 10', knockback-resistance: 2";
    let look = world(&format!("{FLAT}, {formulas} }}"), 20).meet(MOB, sighting("zombie"));
    assert_eq!(look.shares, [("movement_speed".into(), 0.5), ("scale".into(), 2.0)].into());
    assert_eq!(look.additions, [("attack_knockback".into(), 2.0), ("knockback_resistance".into(), 1.0)].into());
}

#[test]
fn armour_stops_what_the_games_would_and_not_what_passes_it() {
    let mut server = world(&format!("{FLAT}, armor: '{{level}}' }}"), 20);
    server.meet(MOB, sighting("zombie"));
    assert_eq!([Blow::Attack, Blow::Indirect].map(|blow| server.blow(ANN, MOB, blow)), [84.0, 100.0]);
}

#[test]
fn equipment_fills_the_empty_slots_and_counts_in_hits() {
    let outfits = "equipment:
  - { hand: iron_sword, head: iron_helmet, chest: iron_chestplate }
  - { levels: 20+, chest: diamond_chestplate }
  - { levels: 21-30, feet: iron_boots }
  - { chance: 0, legs: iron_leggings }";
    let mut server = world(&format!("{FLAT} }}\n{outfits}"), 20);
    let worn = server.meet(MOB, sighting("zombie")).equipment;
    assert_eq!(Vec::from_iter(worn.values()), ["diamond_chestplate", "iron_sword", "iron_helmet"]);
    assert_eq!([server.blow(MOB, ANN, Blow::Attack), server.blow(ANN, MOB, Blow::Attack)], [105.0, 92.0]);
    server.meet(CHILD, Sighting { filled_slots: vec!["hand".into()], ..sighting("skeleton") });
    assert_eq!(server.blow(CHILD, ANN, Blow::Attack), 100.0);
    assert!(server.meet(MOB, sighting("creeper")).equipment.is_empty());
}

#[test]
fn a_label_has_its_format_the_health_that_players_feel_and_its_tiers_colour() {
    for (label, player, expected) in [
        ("{}", 31, Some("§eLv.31 Zombie §c20/40")),
        ("{ format: '{color}{level}' }", 500, Some("§d105")),
        ("{ format: '{color}{name}', colors: { 4: '&1', 9: '<red>' } }", 8, Some("§1Zombie")),
        ("{ format: '{color}{name}', colors: { 4: '&1', 9: '<red>' } }", 9, Some("§cZombie§r")),
        ("{ format: '{bar}' }", 9, Some("§c|||||§8|||||")),
        ("{ enabled: false }", 9, None),
    ] {
        let mut server = world(&format!("label: {label}"), player);
        server.meet(MOB, sighting("zombie"));
        assert_eq!(server.label(MOB).as_deref(), expected, "{label}");
    }
    assert_eq!(world("label: { death-messages: false }", 9).meet(MOB, sighting("zombie")).death_name, None);
}

#[test]
fn an_outline_is_off_by_default_and_says_that_it_is_saved() {
    let mut server = world("elites: { enabled: true, chance: 100 }", 9);
    let look = server.meet(MOB, sighting("zombie"));
    assert_eq!((look.glow, look.outline), (true, false));
    server.assert_answer(Some(ANN), "admin scaling set elites.outline true", "something is saved on mobs");
    let look = server.look(MOB);
    assert_eq!((look.glow, look.outline), (false, true));
}

#[test]
fn another_plugins_ruling_holds_until_the_proposal_changes() {
    let mut server = world("elites: { health: 100 }", 20);
    let proposal = server.meet(MOB, sighting("zombie")).proposal.unwrap();
    server.send(Event::Overruled { mob: MOB, proposal, rank: Some(Rank { level: 31, elite: true }) });
    assert!(server.look(MOB).glow);
    assert_eq!(server.blow(ANN, MOB, Blow::Attack), 50.0);
    server.send(Event::Overruled { mob: MOB, proposal, rank: None });
    assert_eq!((level(server.look(MOB)), server.blow(ANN, MOB, Blow::Attack)), (None, 100.0));
    server.wander(ANN, 0, 21);
    assert_eq!(level(server.look(MOB)), Some(21));
}

#[test]
fn a_summoned_mob_keeps_its_level_whatever_the_rules_say() {
    let mut server = world("exclude: { worlds: world }", 20);
    server.command(Some(ANN), "admin summon Cow 77 elite");
    let Some(Effect::Summon { kind, rank, .. }) = server.effects.last().cloned() else { panic!("nothing is summoned") };
    assert_eq!(server.meet(MOB, Sighting { summoned: Some(rank), ..sighting(&kind) }).rank, Some(rank));
    server.send(Event::Lost { mob: MOB });
    assert_eq!(server.meet(MOB, sighting("cow")).rank, Some(Rank { level: 77, elite: true }));
    for (arguments, answer) in [
        ("zombei 5", "zombie"),
        ("horse 5", "Mounts have no levels"),
        ("zombie 0", "from 1 to 100000"),
        ("zombie 5", "<mob> <level>"),
    ] {
        server.assert_answer(None, &format!("admin summon {arguments}"), answer);
    }
}

#[test]
fn placeholders_give_the_level_here_and_the_mob_that_is_looked_at() {
    let mut server = world("level: '{distance}'", 0);
    server.send(Event::PlaceholdersOffered);
    server.wander(ANN, 40, 0);
    server.meet(MOB, zombie_at(site(31)));
    server.send(Event::Gazed { player: ANN, mob: Some(MOB) });
    server.label(MOB);
    server.tick(20);
    let names = ["level_here", "mob_level", "mob_name", "mob_elite", "mob_health", "mob_max_health"];
    assert_eq!(names.map(|name| server.placeholder(ANN, name).unwrap()), ["40", "31", "Zombie", "false", "20", "40"]);
    server.send(Event::Gazed { player: ANN, mob: None });
    assert_eq!(server.placeholder(ANN, "mob_level").unwrap(), "0");
}
