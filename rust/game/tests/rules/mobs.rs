//! Which mobs a room may have, and where they appear.

use std::path::Path;

use cinderdeep_base::mobs::{Aim, Kit, SPECIES, Species};
use cinderdeep_base::registry::Registry;
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::Effect;
use cinderdeep_config::Text;
use cinderdeep_dungeon::survey::survey_room;

use crate::support::{ANN, Files, TestServer, project_text};

const ROOM: &str = "rooms/pit/room.yml";

fn problems_of(mobs: &str) -> Vec<String> {
    let problems = Files::arena(&format!("{{ mobs: {mobs} }}")).problems();
    problems.iter().map(|problem| problem.replace(&format!("{ROOM}:2 "), "")).collect()
}

/// Two blocks high, with three spawn points in a row. With `has_a_shaft`, the last has three blocks of headroom.
fn cellar(keys: &str, has_a_shaft: bool) -> Files {
    let (wall, open) = ("###########", "#.........#");
    let top = if has_a_shaft { "########.##" } else { wall };
    let layers = [
        [wall; 8],
        ["#####D#####", open, open, "#....E....#", open, open, "#.S..B..S.#", wall],
        [wall, open, open, open, open, open, open, wall],
        [wall, wall, wall, wall, wall, wall, top, wall],
        [wall; 8],
    ];
    let palette = "{ '#': stone_bricks, E: entry, D: door, B: boss, S: spawn }";
    Files::pit().room("pit", &format!("type: combat\n{keys}\nblueprint: {{ palette: {palette}, layers: {layers:?} }}"))
}

/// From the entry.
fn spawn_places(server: &TestServer) -> Vec<(String, Pos)> {
    let place = |effect: &Effect| match effect {
        Effect::Spawn { creature, at, .. } => Some((creature.kind.clone(), at.pos - server.entry(ANN))),
        _ => None,
    };
    server.effects.iter().filter_map(place).collect()
}

#[test]
fn a_mob_that_cannot_be_fought_is_refused_with_the_reason() {
    for (mob, reason) in
        [("ender_dragon", "flies-off"), ("cod", "needs-water"), ("giant", "harmless"), ("pig", "harmless")]
    {
        assert_eq!(problems_of(&format!("[{{ type: {mob} }}, {{ type: husk }}]")), [format!("mob.{reason}")]);
        assert_eq!(
            problems_of(&format!("{{ type: {mob} }}")),
            [format!("mob.{reason}!")],
            "alone, it closes the dungeon"
        );
        assert_eq!(problems_of(&format!("{{ type: 'mythic:A', fallback: {mob} }}")), [format!("mob.{reason}")]);
    }
    assert_eq!(Files::pit().triggers("room-enter: [spawn cow]").problems().len(), 1);
}

#[test]
fn a_mob_is_not_made_harmless_by_its_size_or_its_weapon() {
    let mobs =
        "[{ type: slime, size: 1 }, { type: magma_cube, size: 1 }, { type: pillager, equipment: { hand: iron_axe } }]";
    assert_eq!(problems_of(mobs), ["mob.tiny-slime", "mob.only-weapon"]);
    let server = TestServer::fighting(Files::arena(&format!("{{ mobs: {mobs} }}")));
    let creatures: Vec<_> = server.mobs.values().map(|mob| &mob.creature).collect();
    assert_eq!([creatures[0].size, creatures[1].size], [Some(2), Some(1)]);
    assert_eq!(creatures[2].equipment["hand"].id, "crossbow");
}

#[test]
fn a_mob_that_fits_no_spawn_point_is_named_at_load_and_left_out() {
    let files = cellar(
        "waves: { mobs: [{ type: enderman }, { type: ghast }, { type: slime, size: 4 }, { type: spider }] }",
        false,
    );
    assert_eq!(files.problems(), vec![format!("{ROOM}:2 mob.too-large"); 3]);
    assert!(files.messages()[0].contains("`enderman` is 0.6 blocks wide and 2.9 high"));
    let server = TestServer::fighting(files);
    assert_eq!(server.mobs.values().map(|mob| mob.creature.kind.as_str()).collect::<Vec<_>>(), ["spider"]);
}

#[test]
fn a_room_that_is_tried_on_its_own_names_those_mobs_too() {
    let files =
        cellar("waves: { mobs: [{ type: iron_golem, name: '@king' }, { type: ender_dragon }, { type: husk }] }", false);
    let room = &files.0.folders["dungeons"].folders["d"].folders["rooms"].folders[ROOM.split('/').nth(1).unwrap()];
    let problems = survey_room("pit", room, &Registry::default()).problems;
    let keys = problems.iter().map(|problem| if let Text::Phrase(key, _) = problem.text { key } else { "" });
    assert_eq!(keys.collect::<Vec<_>>(), ["problem.mob.too-large", "problem.mob.flies-off"]);
}

#[test]
fn a_tall_mob_gets_the_spawn_point_that_it_fits_and_the_others_keep_theirs() {
    let places = |tall: &str| {
        let waves = format!("waves: {{ mobs: [{{ type: {tall}, count: 3 }}, {{ type: zombie, count: 3 }}] }}");
        spawn_places(&TestServer::fighting(cellar(&waves, true)))
    };
    assert_eq!(places("enderman")[..3], vec![("enderman".to_owned(), Pos::new(3, 0, 3)); 3]);
    assert_eq!(places("enderman")[3..], places("husk")[3..]);
}

#[test]
fn a_wide_mob_steps_away_from_the_wall_beside_its_spawn_point() {
    let places = spawn_places(&TestServer::fighting(cellar("waves: { mobs: { type: spider, count: 3 } }", false)));
    assert_eq!(places.iter().map(|(_, at)| at.z).collect::<Vec<_>>(), [2; 3]);
    assert_eq!(places.iter().map(|(_, at)| at.x).sum::<i32>(), 0, "each stays by its own point");
}

#[test]
fn a_script_spawns_nothing_where_its_mob_would_be_stuck() {
    let waves = "waves: { mobs: { type: zombie, boss: true } }";
    let phases = format!("{waves}\nphases: [{{ at: 0.5, run: spawn enderman }}]");
    assert_eq!(cellar(&phases, false).problems(), [format!("{ROOM}:3 mob.too-large")]);

    let server = TestServer::fighting(cellar(waves, false).triggers("floor-start: [spawn enderman]"));
    assert_eq!(server.mobs.len(), 1);
    server.assert_said("A script spawns enderman in d/pit");
}

fn row_of(species: &Species) -> String {
    let aim = match species.aim {
        Aim::Sight => "on sight",
        Aim::Provoked => "neutral",
        Aim::Brain => "brain",
        Aim::Anger => "anger",
        Aim::Stare => "when looked at",
        Aim::Never => "never",
    };
    let kit = match species.kit {
        Kit::Nothing => String::new(),
        Kit::Weapon(weapon) => weapon.to_owned(),
        Kit::OnlyWeapon(weapon) => format!("{weapon}, and no other"),
        Kit::Arms(weapon, damage) => format!("{weapon}, damage {damage}"),
        Kit::Size => "`size`".to_owned(),
        Kit::DigCooldown => "dig cooldown".to_owned(),
    };
    let words = |name: String| {
        name.chars()
            .flat_map(|c| c.is_uppercase().then_some(' ').into_iter().chain(c.to_lowercase()))
            .collect::<String>()
    };
    let hazards: Vec<_> = species.hazards.iter().map(|hazard| words(format!("{hazard:?}")).trim().to_owned()).collect();
    let Species { id, width, height, .. } = species;
    format!("| `{id}` | {width} × {height} | {aim} | {kit} | {} |\n", hazards.join(", "))
}

#[test]
fn the_manual_lists_every_mob_as_the_table_has_it() {
    let page = project_text(Path::new("docs/mobs.md"), "md");
    let (fighters, refused): (Vec<_>, Vec<_>) = SPECIES.iter().partition(|species| species.refusal().is_none());
    let rows: String = fighters.into_iter().map(row_of).collect();
    assert!(page.contains(&format!("|\n{rows}\n")), "the table should be:\n{rows}");
    let (_, refusals) = page.split_once("## Mobs that are refused").unwrap();
    let unlisted = refused.iter().map(|species| species.id).filter(|id| !refusals.contains(&format!("`{id}`")));
    assert_eq!(unlisted.collect::<Vec<_>>(), [""; 0]);
}
