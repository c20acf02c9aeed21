//! Furniture, drawn in letters and built of a theme's blocks.

use cinderdeep_base::space::{Pos, Region};

use super::Site;
use super::states::{Half, Side, bars};

/// Layers from the bottom up, each of rows from north to south, with odd sides. [`Site::block_for`] has the legend.
/// A prop is drawn as it stands east of the aisle, and mirrored in the west.
pub(super) struct Prop(&'static [&'static str]);

pub(super) const CHANDELIER: Prop = Prop(&[".j. j.j .j.", ".=. =L= .=."]);
pub(super) const LAMP_POST: Prop = Prop(&["T", "|", "|", "i"]);

pub(super) const RUINS: &[Prop] = &[
    Prop(&["###", "##w", "#_.", "i.."]),
    Prop(&["# # #", "s # #", ". s #", ". . c"]),
    Prop(&["T.T", "P.P", "P.P", "PW.", "#_."]),
    Prop(&[".s. eTw .n.", "... .P. ...", "... .P. ...", "... .w. ..."]),
];
pub(super) const TOMBS: &[Prop] =
    &[Prop(&["erT", ".c|", "..i"]), Prop(&["eGT", "._T", "..c"]), Prop(&["TrT", "|_|", "|.|", "erw"])];
pub(super) const STORES: &[Prop] =
    &[Prop(&["PGGGP", "PGGGP", "PG.GP", "e___w"]), Prop(&["GGG", ".GG", ".iG"]), Prop(&["PGGGP", "PG.GP", "i___."])];
pub(super) const CAGES: &[Prop] = &[Prop(&["xxx xGx xxx", "xxx xcx xxx", "xxx x.x xxx", "sss eLw nnn", "... .|. ..."])];
pub(super) const STALLS: &[Prop] = &[
    Prop(&["|.G E.G |.G", "|.G c.G |..", "|.| ..j |.|", "_RR _OO _RR"]),
    Prop(&["|.G E.T |.G", "|.. c.G |.G", "|.| ..j |.|", "_OO _RR _OO"]),
];
pub(super) const STATUES: &[Prop] =
    &[Prop(&[".s. TTw .n.", "... xrR ...", "... xrR ...", ".S. ERR .N.", ".R. .R. .R.", ".s. .L. .n.", "... ._. ..."])];
pub(super) const BRAZIERS: &[Prop] = &[Prop(&[".s. eTw .n.", "... .P. ...", ".S. ELW .N.", ".x. xLx .x."])];
pub(super) const SPIRES: &[Prop] = &[
    Prop(&[".C. CCC CC.", ".C. CC. .C.", "... CL. ...", "... .C. ...", "... .C. ...", "... .|. ..."]),
    Prop(&["CC. CCC .C.", "... .LC ...", "... .C. ...", "... .|. ..."]),
    Prop(&["C", "C", "|"]),
];
pub(super) const MUSHROOMS: &[Prop] = &[
    Prop(&[
        "..... ..... ..M.. ..... .....",
        "..... ..... ..M.. ..... .....",
        "..... ..... ..M.. ..... .....",
        "..... ..... ..M.. ..... .....",
        ".RRR. R.L.R RLMLR R.L.R .RRR.",
        "..... .RRR. .RRR. .RRR. .....",
    ]),
    Prop(&["... .M. ...", "... .M. ...", "... .M. ...", "RRR RLR RRR", "... .R. ..."]),
];

const CANDLES: &str = "minecraft:candle[candles=3,lit=true,waterlogged=false]";
const STEM: &str = "minecraft:mushroom_stem[down=true,east=true,north=true,south=true,up=true,west=true]";

impl Prop {
    pub fn height(&self) -> i32 {
        self.0.len() as i32
    }

    /// Each letter with its place, for a prop whose lowest middle block is at `base`.
    pub fn letters(&self, base: Pos) -> Vec<(Pos, char)> {
        let rows: Vec<_> = self.0[0].split(' ').collect();
        let reach = Pos::new(rows[0].len() as i32 / 2, 0, rows.len() as i32 / 2);
        let bounds = Region { max: reach.up(self.height() - 1), ..Region::around(Pos::default(), reach) };
        let letters = self.0.iter().flat_map(|layer| layer.chars()).filter(|&letter| letter != ' ');
        let place = |pos: Pos| base + Pos { x: if base.x < 0 { -pos.x } else { pos.x }, ..pos };
        bounds.blocks().map(place).zip(letters).filter(|&(_, letter)| letter != '.').collect()
    }
}

pub fn stamp(site: &mut Site, prop: &Prop, base: Pos) {
    let letters = prop.letters(base);
    let outward = if base.x < 0 { Side::West } else { Side::East };
    for &(pos, letter) in &letters {
        let is_joined = |side: Side| letters.contains(&(pos + side.step(), 'x'));
        match letter {
            '#' => site.set_weathered(pos, site.wall),
            'x' => site.set(pos, &bars(is_joined)),
            _ => site.set(pos, &block_for(site, letter, outward)),
        }
    }
}

fn block_for(site: &Site, letter: char, outward: Side) -> String {
    let theme = site.theme;
    let half = if letter.is_uppercase() { Half::Top } else { Half::Bottom };
    match letter {
        'n' | 'N' => theme.stairs(Side::North, half),
        's' | 'S' => theme.stairs(Side::South, half),
        'e' | 'E' => theme.stairs(outward, half),
        'w' | 'W' => theme.stairs(outward.opposite(), half),
        '_' => theme.slab(Half::Bottom),
        '=' => theme.slab(Half::Top),
        '|' => theme.lone_post(),
        'i' => theme.lantern_on(Half::Bottom),
        'j' => theme.lantern_on(Half::Top),
        'c' => CANDLES.into(),
        'r' => theme.rib.into(),
        'C' => theme.crystal.into(),
        'G' => theme.goods.into(),
        'L' => theme.lamp.into(),
        'M' => STEM.into(),
        'O' => "minecraft:white_wool".into(),
        'P' => theme.pillar.into(),
        'R' => theme.cloth.into(),
        _ => theme.trim.into(),
    }
}
