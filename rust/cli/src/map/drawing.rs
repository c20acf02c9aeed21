//! A map of levels, with its axes and legend. Its few words are English, as the font has only Latin letters.

use embedded_graphics::mono_font::iso_8859_1::{FONT_7X13, FONT_7X13_BOLD, FONT_9X18_BOLD};
use embedded_graphics::text::Alignment::{Center, Left, Right};

use super::bands::{Band, round_numbers};
use super::grid::{Grid, REACH, SIDE};
use crate::arguments::MapRequest;
use crate::picture::{BACKGROUND, Color, Picture, rgb, shaded};

const LEFT: i32 = 80;
const TOP: i32 = 64;
const LEGEND: i32 = LEFT + SIDE + 28;
const ROW: i32 = 22;
const INK: Color = rgb(0xf2f3f5);
const FAINT_INK: Color = rgb(0xa3a9b5);

pub fn draw(grid: &Grid, request: &MapRequest) -> Picture {
    let bands = Band::covering(&grid.levels().flatten().collect());
    let band_at = |x, z| grid.at(x, z).map(|level| bands.partition_point(|band| band.highest < level));
    let mut picture = Picture::new(LEGEND + 156, TOP + SIDE + 48);
    for (x, z) in (0..SIDE).flat_map(|z| (0..SIDE).map(move |x| (x, z))) {
        let band = band_at(x, z);
        let color = band.map_or(hatching(x, z), |band| bands[band].color);
        let is_an_edge = band != band_at((x - 1).max(0), z) || band != band_at(x, (z - 1).max(0));
        picture.fill([LEFT + x, TOP + z], [1, 1], if is_an_edge { shaded(color, 0.7) } else { color });
    }
    write_levels(&mut picture, &bands, band_at);
    mark_spawn(&mut picture, [LEFT + REACH, TOP + REACH]);
    draw_title(&mut picture, request);
    draw_scale(&mut picture, request);
    draw_legend(&mut picture, &bands, grid.levels().any(|level| level.is_none()));
    picture
}

/// Where mobs are left alone.
fn hatching(x: i32, y: i32) -> Color {
    if (x + y) % 8 < 2 { rgb(0x7d8594) } else { rgb(0x4a505c) }
}

/// In each stretch on the way from the spawn to the south, and then on to the corner, that has room for its number.
fn write_levels(picture: &mut Picture, bands: &[Band], band_at: impl Fn(i32, i32) -> Option<usize>) {
    let south = (REACH + 12..SIDE).map(|z| (REACH, z));
    let way: Vec<_> = south.chain((REACH + 1..SIDE - 12).map(|x| (x, SIDE - 10))).collect();
    for stretch in way.chunk_by(|&(x, z), &(next_x, next_z)| band_at(x, z) == band_at(next_x, next_z)) {
        let (x, z) = stretch[stretch.len() / 2];
        let Some(name) = band_at(x, z).map(|band| bands[band].name()) else { continue };
        let room = if x == REACH { 12 } else { 7 * name.len() + 8 };
        if stretch.len() >= room {
            picture.write(&name, [LEFT + x, TOP + z.min(SIDE - 10)], Center, &FONT_7X13_BOLD, BACKGROUND);
        }
    }
}

fn mark_spawn(picture: &mut Picture, [x, y]: [i32; 2]) {
    for (reach, half, color) in [(8, 2, BACKGROUND), (7, 1, INK)] {
        picture.fill([x - reach, y - half], [2 * reach + 1, 2 * half + 1], color);
        picture.fill([x - half, y - reach], [2 * half + 1, 2 * reach + 1], color);
    }
}

fn draw_title(picture: &mut Picture, request: &MapRequest) {
    let given = &request.circumstances;
    picture.write(&format!("Levels of {} in {}", given.kind, given.world), [LEFT, 22], Left, &FONT_9X18_BOLD, INK);
    let mut facts = vec![format!("y {}", given.y), format!("day {}", given.day), format!("time {}", given.time)];
    facts.extend(given.player_level.map(|level| format!("player level {level}")));
    facts.extend(given.light.map(|light| format!("light {light}")));
    facts.extend(given.biome.iter().chain(&given.structures).chain(&given.regions).cloned());
    picture.write(&format!("{}. North is up.", facts.join(", ")), [LEFT, 44], Left, &FONT_7X13, FAINT_INK);
}

/// The world's coordinates along two edges, and a bar as long as the step between them.
fn draw_scale(picture: &mut Picture, request: &MapRequest) {
    let (radius, spawn) = (request.radius, request.circumstances.spawn);
    let step = round_numbers().find(|step| 4 * step >= radius).unwrap_or(radius);
    let pixels = |blocks: i32| (f64::from(blocks) / f64::from(radius) * f64::from(REACH)).round() as i32;
    let ticks = |middle: i32| {
        let marks = ((middle - radius) / step - 1..=(middle + radius) / step + 1).map(|count| count * step);
        marks.filter(move |mark| (mark - middle).abs() <= radius).map(move |mark| (mark, REACH + pixels(mark - middle)))
    };
    for (mark, x) in ticks(spawn.x) {
        picture.fill([LEFT + x, TOP + SIDE], [1, 5], FAINT_INK);
        picture.write(&mark.to_string(), [LEFT + x, TOP + SIDE + 14], Center, &FONT_7X13, FAINT_INK);
    }
    for (mark, z) in ticks(spawn.z) {
        picture.fill([LEFT - 5, TOP + z], [5, 1], FAINT_INK);
        picture.write(&mark.to_string(), [LEFT - 10, TOP + z], Right, &FONT_7X13, FAINT_INK);
    }
    picture.write("x", [LEFT + REACH, TOP + SIDE + 32], Center, &FONT_7X13_BOLD, INK);
    picture.write("z", [12, TOP + REACH], Left, &FONT_7X13_BOLD, INK);

    let blocks = round_numbers().take_while(|&blocks| pixels(blocks) <= 140).last().unwrap_or(1);
    let (length, bottom) = (pixels(blocks), TOP + SIDE - 8);
    picture.fill([LEGEND, bottom - 2], [length, 2], INK);
    [LEGEND, LEGEND + length - 2].into_iter().for_each(|x| picture.fill([x, bottom - 7], [2, 7], INK));
    picture.write(&format!("{blocks} blocks"), [LEGEND, bottom - 20], Left, &FONT_7X13, INK);
}

fn draw_legend(picture: &mut Picture, bands: &[Band], has_gaps: bool) {
    picture.write("Level", [LEGEND, TOP + 8], Left, &FONT_9X18_BOLD, INK);
    let name =
        |picture: &mut Picture, name: &str, top| picture.write(name, [LEGEND + 36, top + 9], Left, &FONT_7X13, INK);
    let mut top = TOP + 28;
    for band in bands {
        picture.fill([LEGEND, top], [26, 18], band.color);
        name(picture, &band.name(), top);
        top += ROW;
    }
    top += 10;
    if has_gaps {
        for (x, y) in (0..26).flat_map(|x| (0..18).map(move |y| (x, y))) {
            picture.fill([LEGEND + x, top + y], [1, 1], hatching(x, y));
        }
        name(picture, "left alone", top);
        top += ROW;
    }
    mark_spawn(picture, [LEGEND + 13, top + 9]);
    name(picture, "spawn", top);
}
