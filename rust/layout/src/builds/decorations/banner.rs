use cinderdeep_base::wire::Pattern;
use fastnbt::Value;

use super::{DYES, Fields, compound, dye, items, number, text};
use crate::builds::names::predates_flattening;

/// A client draws no more.
const MOST_PATTERNS: usize = 16;
/// The codes that were saved before 1.20.5, and their ids.
const CODES: &str = "b=base bl=square_bottom_left br=square_bottom_right tl=square_top_left tr=square_top_right \
    bs=stripe_bottom ts=stripe_top ls=stripe_left rs=stripe_right cs=stripe_center ms=stripe_middle drs=stripe_downright \
    dls=stripe_downleft ss=small_stripes cr=cross sc=straight_cross bt=triangle_bottom tt=triangle_top \
    bts=triangles_bottom tts=triangles_top ld=diagonal_left rd=diagonal_up_right lud=diagonal_up_left rud=diagonal_right \
    mc=circle mr=rhombus vh=half_vertical hh=half_horizontal vhr=half_vertical_right hhb=half_horizontal_bottom bo=border \
    cbo=curly_border gra=gradient gru=gradient_up bri=bricks glb=globe cre=creeper sku=skull flo=flower moj=mojang pig=piglin";

pub(super) fn read(entity: &Value, data_version: Option<i32>) -> Option<Vec<Pattern>> {
    let new = items(entity, "patterns").iter().filter_map(by_id);
    let old = items(entity, "Patterns").iter().filter_map(|layer| by_code(layer, data_version));
    Some(new.chain(old).take(MOST_PATTERNS).collect::<Vec<_>>()).filter(|patterns| !patterns.is_empty())
}

pub(super) fn write(patterns: &[Pattern]) -> Fields {
    let layer = |Pattern { pattern, color }: &Pattern| {
        let id = if pattern.contains(':') { pattern.clone() } else { format!("minecraft:{pattern}") };
        compound([("pattern", id.into()), ("color", color.as_str().into())])
    };
    vec![("patterns", Value::List(patterns.iter().map(layer).collect()))]
}

fn by_id(layer: &Value) -> Option<Pattern> {
    let id = text(layer, "pattern").filter(|id| id.len() <= 100)?;
    Some(Pattern { pattern: id.trim_start_matches("minecraft:").to_owned(), color: dye(text(layer, "color")?)? })
}

fn by_code(layer: &Value, data_version: Option<i32>) -> Option<Pattern> {
    let code = text(layer, "Pattern")?;
    let (_, id) = CODES.split(' ').filter_map(|pair| pair.split_once('=')).find(|(known, _)| *known == code)?;
    let color = number(layer, "Color")?;
    // Before 1.13, a banner's colours were counted from black.
    let color = if predates_flattening(data_version) { DYES.iter().nth_back(color) } else { DYES.get(color) }?;
    Some(Pattern { pattern: id.to_owned(), color: (*color).to_owned() })
}
