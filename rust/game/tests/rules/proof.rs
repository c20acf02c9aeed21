//! Where the proof lets a player go, and what fits where.

use cinderdeep_base::space::{Pos, Region};
use cinderdeep_layout::builds::{Build, Marker, Markers, Survey};
use cinderdeep_layout::halls::{Flaw, Layout};
use proptest::prelude::*;

use crate::support::cases;
use crate::support::nbt::Sample;

fn block(letter: char) -> &'static str {
    match letter {
        '#' => "stone",
        '_' => "stone_slab",
        '^' => "stone_slab[type=top]",
        '/' => "oak_stairs[facing=east]",
        '\\' => "oak_stairs[facing=west]",
        'c' => "red_carpet",
        'f' => "oak_fence[north=true,south=true]",
        'w' => "cobblestone_wall[north=low,south=low]",
        't' => "oak_trapdoor",
        'T' => "oak_trapdoor[half=top]",
        '|' => "oak_trapdoor[facing=west,open=true]",
        '=' => "oak_trapdoor[facing=north,open=true]",
        '3' => "snow[layers=3]",
        '4' => "snow[layers=4]",
        'P' => "end_portal",
        'N' => "nether_portal",
        'H' => "ladder[facing=west]",
        'v' => "vine[east=true]",
        'S' => "scaffolding",
        '~' => "water",
        '!' => "lava",
        'h' => "honey_block",
        'x' => "cobweb",
        'u' => "unheard_of_slab",
        'U' => "unheard_of",
        _ => "air",
    }
}

fn marked(sample: &Sample, entry: Pos, door: Pos) -> Build {
    let blocks = Survey::of_file("a", &sample.sponge(2)).build.unwrap().blocks;
    Build { blocks, markers: Markers(vec![(Marker::Entry, entry), (Marker::Door, door)]) }
}

/// A corridor one block wide, seen from the south: its rows from the top down, with `E` and `D` for the markers.
fn corridor(picture: &str) -> Build {
    let rows: Vec<Vec<char>> = picture.split(' ').rev().map(|row| row.chars().collect()).collect();
    let letter = |pos: Pos| rows.get(pos.y as usize).map_or('.', |row| row[pos.x as usize]);
    let size = Pos::new(rows[0].len() as i32, rows.len() as i32 + 3, 3);
    let find = |wanted| Region::of_size(size).blocks().find(|&pos| pos.z == 1 && letter(pos) == wanted).unwrap();
    marked(&Sample::of(size, |pos| if pos.z == 1 { block(letter(pos)) } else { "stone" }), find('E'), find('D'))
}

fn is_crossed(build: &Build) -> bool {
    let flaws = build.layout().err().unwrap_or_default();
    assert!(!flaws.iter().any(|flaw| matches!(flaw, Flaw::NoFooting(_))), "{flaws:?}");
    !flaws.iter().any(|flaw| matches!(flaw, Flaw::Unreachable { .. }))
}

#[track_caller]
fn assert_verdicts(crossed: &[&str], refused: &[&str]) {
    let cases = crossed.iter().map(|picture| (picture, true)).chain(refused.iter().map(|picture| (picture, false)));
    let wrong: Vec<_> = cases.filter(|(picture, verdict)| is_crossed(&corridor(picture)) != *verdict).collect();
    assert!(wrong.is_empty(), "these should be crossed (true) or refused (false): {wrong:?}");
}

#[test]
fn a_jump_gains_a_block_and_a_quarter() {
    assert_verdicts(
        &["..3.D E.### #####", "..c.D E.### #####", "....D .._## E_### #####"],
        &["..4.D E.### #####", ".._.D E.### #####", "....D ..### E_### #####"],
    );
}

#[test]
fn a_fence_or_a_wall_is_jumped_only_from_something_higher() {
    assert_verdicts(
        &["E_f.D #####", "E3w.D #####", "..c.. E.f.D #####"],
        &["E.f.D #####", "E.w.D #####", "Ecf.D #####", "Etw.D #####"],
    );
}

#[test]
fn a_player_needs_one_and_four_fifths_of_headroom() {
    assert_verdicts(
        &["...#... ...#... ...^... ....... E.___.D #######", "..#.. ..T.. E...D #####", "..#.. ..... E.t.D #####"],
        &["..#.. ..^.. E...D #####", "..#.. ..... E.3.D #####", "..#.. ..T.. E.c.D #####"],
    );
}

#[test]
fn a_jump_needs_headroom_where_it_starts() {
    assert_verdicts(&["TT... ....D E.### #####"], &["^^... ....D E.### #####"]);
}

#[test]
fn a_jump_enters_a_tight_opening_only_at_the_height_of_one_of_its_ticks() {
    assert_verdicts(
        &["..#.. ..T.. ....D E.### #####"],
        &["..#.. ..... ..t.D E.### #####", "....#.. ....^.. ....... E..._.D ##..###"],
    );
}

#[test]
fn a_gap_of_one_block_is_run_over_with_no_headroom() {
    assert_verdicts(&["TTTTT E...D ##.##"], &["TTTTTT E....D ##..##"]);
}

#[test]
fn stairs_are_climbed_in_half_steps_from_their_low_side() {
    assert_verdicts(&["....D ../## E_### #####"], &["....D ..\\## E_### #####"]);
}

#[test]
fn what_has_no_collision_is_no_floor_and_no_wall() {
    assert_verdicts(&["..#.. ..#.. ..N.. E.N.D #####"], &["E.......D #PPPPPPP#"]);
}

#[test]
fn an_open_trapdoor_bars_the_way_across_it_and_is_a_ledge() {
    assert_verdicts(
        &["..=.. ..=.. E.=.D #####", "....D ...## E.|## #####", "E=f.D #####"],
        &["..|.. ..|.. E.|.D #####", "....D ...## E..## #####"],
    );
}

#[test]
fn ladders_vines_scaffolding_and_water_lead_up() {
    assert_verdicts(
        &[
            "...D .|## .H## EH## ####",
            "...D .v## .v## Ev## ####",
            "...D ..## .S## ES## ####",
            ".._.D .~### .~### E~### #####",
        ],
        &["...D ..## .v## Ev## ####", "...D ..## .~## E~## ####", "...D .H## .H## ..## E.## ####"],
    );
}

#[test]
fn a_running_jump_clears_three_blocks_and_less_under_a_ceiling() {
    assert_verdicts(
        &[
            "E.....D ##...##",
            "E.....D ##!!!##",
            ".....D E...## ##..##",
            "##### ..... E...D ##.##",
            "...#.. ...... ...... E....D ##..##",
        ],
        &["E......D ##....##", "####### ....... E.....D ##...##", "E.!.D #####"],
    );
}

#[test]
fn a_fall_must_not_hurt() {
    assert_verdicts(
        &["E... #... #... #..D ####", "E... #... #... #... #... #..D #~## ####"],
        &["E... #... #... #... #..D ####"],
    );
}

#[test]
fn no_one_jumps_out_of_honey_or_a_cobweb() {
    assert_verdicts(&["E.x.D #hhh#"], &["....D E..## hhh##", "....D E.x## #####"]);
}

#[test]
fn a_block_that_the_data_lacks_is_shaped_like_its_namesakes_or_else_whole() {
    assert_verdicts(&["Euf.D #####"], &["..U.. E.U.D #####", "....D ..### Eu### #####"]);
}

/// Around a post in a shaft of 3 by 3, with slabs that rise by half a block, under a ceiling that follows them.
#[test]
fn a_spiral_stair_of_slabs_is_climbed() {
    let ring = [(1, 1), (2, 1), (3, 1), (3, 2), (3, 3), (2, 3), (1, 3), (1, 2)];
    let mut tower = Sample::of(Pos::new(5, 14, 5), |_| "stone");
    let place = |step: i32| Pos::new(ring[step as usize % 8].0, 1 + step / 2, ring[step as usize % 8].1);
    for step in 0..=16 {
        let column = if step % 2 == 0 { ["air", "air", "stone_slab[type=top]"] } else { ["stone_slab", "air", "air"] };
        column.into_iter().zip(0..).for_each(|(state, up)| tower.set(place(step).up(up), state));
    }
    assert!(is_crossed(&marked(&tower, place(0), place(16))));
    tower.set(place(9).up(2), "stone_slab[type=top]");
    assert!(!is_crossed(&marked(&tower, place(0), place(16))));
}

#[test]
fn mobs_are_not_put_where_only_a_jump_leads_unless_the_door_is_there() {
    let spawns = |picture| corridor(picture).layout().unwrap().spawns.iter().map(|pos| pos.x).max().unwrap();
    assert!(spawns("E........D............. ###########..##########") < 11);
    assert!(spawns("E.....................D ###########..##########") > 11);
}

#[test]
fn a_spawn_point_that_no_player_reaches_is_dropped_and_the_others_stay() {
    let spawns = |step: &str| {
        corridor(&format!("...............#### D............E{step}#### ###################")).layout().unwrap().spawns
    };
    let mut below_the_ledge = spawns("#");
    assert!(below_the_ledge.iter().any(|pos| pos.y == 3));
    below_the_ledge.retain(|pos| pos.y < 3);
    assert_eq!(spawns("_"), below_the_ledge);
}

const MIDDLE: Pos = Pos::new(6, 1, 6);

/// The yard, with its boss in the middle.
fn yard(changes: &[(Pos, &str)]) -> Result<Layout, Vec<Flaw>> {
    let mut sample = Sample::yard();
    changes.iter().for_each(|&(offset, state)| sample.set(MIDDLE + offset, state));
    let mut build = marked(&sample, Pos::new(6, 1, 10), Pos::new(6, 1, 0));
    build.markers.0.push((Marker::Boss, MIDDLE));
    build.layout()
}

fn above(blocks: i32) -> Pos {
    Pos::new(0, blocks, 0)
}

#[test]
fn a_box_fits_up_to_the_ceiling_and_the_nearest_thing_beside_it() {
    let low = yard(&[(above(2), "stone_slab[type=top]")]).unwrap();
    assert_eq!([1.95, 2.5, 2.7].map(|height| low.fits(MIDDLE, 0.6, height)), [true, true, false]);
    let narrow = yard(&[(Pos::new(1, 0, 0), "oak_fence")]).unwrap();
    assert_eq!([1.4, 1.75, 1.95].map(|width| narrow.fits(MIDDLE, width, 1.0)), [true, true, false]);
}

#[test]
fn a_barred_gate_is_in_a_mobs_way() {
    let layout = yard(&[]).unwrap();
    assert_eq!([1.0, 1.4].map(|width| layout.fits(Pos::new(6, 1, 1), width, 2.0)), [true, false]);
}

#[test]
fn no_one_is_put_into_a_slab_or_a_carpet_that_they_can_be_put_above() {
    for state in ["stone_slab", "red_carpet", "snow[layers=4]"] {
        assert_eq!(yard(&[(above(0), state)]).unwrap().landing(MIDDLE, 0.6, 1.8), Some(MIDDLE.up(1)), "{state}");
    }
    assert_eq!(yard(&[(above(-1), "stone_slab")]).unwrap().landing(MIDDLE, 0.6, 1.8), Some(MIDDLE));
    let under_a_ceiling = |state| yard(&[(above(0), state), (above(2), "stone")]);
    assert_eq!(under_a_ceiling("red_carpet").unwrap().landing(MIDDLE, 0.6, 1.8), Some(MIDDLE));
    assert_eq!(under_a_ceiling("stone_slab").unwrap_err(), [Flaw::NoFooting(MIDDLE)]);
}

proptest! {
    #![proptest_config(cases(200))]

    /// Each floor is a number of snow layers, of which all but the top one bear an eighth of a block.
    #[test]
    fn uneven_ground_is_crossed_if_no_rise_is_over_a_jump(rises in prop::collection::vec(0..13, 1..5)) {
        let mut eighths = vec![8];
        rises.iter().for_each(|rise| eighths.push(eighths[eighths.len() - 1] + rise));
        let (last, size) = (rises.len() as i32, Pos::new(rises.len() as i32 + 3, 12, 3));
        let ground = |x: i32| eighths[x.min(last) as usize];
        let mut sample = Sample::of(size, |pos| if pos.z != 1 || pos.y < ground(pos.x) / 8 { "stone" } else { "air" });
        for x in 1..size.x {
            sample.set(Pos::new(x, ground(x) / 8, 1), &format!("snow[layers={}]", ground(x) % 8 + 1));
        }
        let build = marked(&sample, Pos::new(0, 1, 1), Pos::new(last + 2, ground(last) / 8, 1));
        prop_assert_eq!(is_crossed(&build), rises.iter().all(|rise| *rise <= 10));
    }
}
