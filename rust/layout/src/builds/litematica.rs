//! Litematica's .litematic: regions with palettes of their own, which make one box together.

use std::collections::BTreeMap;
use std::iter;

use cinderdeep_base::space::{Pos, Region};
use cinderdeep_config::{Text, say};
use fastnbt::Value;
use fastnbt::borrow::LongArray;
use serde::Deserialize;

use super::palette::State;
use super::{BuildFile, LARGEST, check_size, damaged, names, palette, values};
use crate::halls::Blocks;

const MOST_REGIONS: usize = 256;
/// Regions may overlap, so the room's size alone doesn't limit the work.
const MOST_BLOCKS: usize = 2 * (LARGEST.x * LARGEST.y * LARGEST.z) as usize;

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Litematic<'a> {
    minecraft_data_version: Option<i32>,
    #[serde(borrow)]
    regions: BTreeMap<String, SavedRegion<'a>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct SavedRegion<'a> {
    /// The corner that was chosen first.
    position: Pos,
    /// Negative along an axis that runs back from `position`. The contents count from the lowest corner all the same.
    size: Pos,
    block_state_palette: Vec<State>,
    #[serde(borrow)]
    block_states: LongArray<'a>,
    #[serde(default)]
    tile_entities: Vec<Value>,
}

pub(super) fn read(nbt: &[u8]) -> Result<BuildFile, Text> {
    let Litematic { minecraft_data_version: data_version, regions } = fastnbt::from_bytes(nbt).map_err(damaged)?;
    // Those have the names of 1.12, such as `planks[variant=oak]`, and not its numbers.
    if data_version.is_none() || names::predates_flattening(data_version) {
        return Err(say!("problem.build.old-litematica"));
    }
    if regions.len() > MOST_REGIONS {
        return Err(say!("problem.build.regions", limit = MOST_REGIONS));
    }
    let boxes = regions.values().map(SavedRegion::bounds).collect::<Result<Vec<_>, _>>()?;
    let whole = boxes.iter().copied().reduce(|whole, next| whole.stretched_to(next.min).stretched_to(next.max));
    let whole = whole.unwrap_or(Region::of_size(Pos::default()));
    let size = check_size(whole.size())?;
    if boxes.iter().map(|bounds| bounds.size().volume()).sum::<usize>() > MOST_BLOCKS {
        return Err(say!("problem.build.overlap", limit = MOST_BLOCKS));
    }
    let corners = || regions.values().zip(boxes.iter().map(|bounds| bounds.min - whole.min));
    let mut file = BuildFile::of(Blocks::new(size));
    corners().try_for_each(|(region, corner)| region.place(corner, &mut file.blocks, data_version))?;
    for (region, corner) in corners() {
        for entity in &region.tile_entities {
            let Some(at) = values::position(entity).filter(|at| region.contents().contains(*at)) else { continue };
            file.add_entity(entity, corner + at, data_version)?;
        }
    }
    Ok(file)
}

impl SavedRegion<'_> {
    fn bounds(&self) -> Result<Region, Text> {
        check_size(self.sides())?;
        let end = |start: i32, side: i32| start.checked_add(side - side.signum()).ok_or_else(|| damaged("Position"));
        let Self { position, size, .. } = *self;
        let far = Pos::new(end(position.x, size.x)?, end(position.y, size.y)?, end(position.z, size.z)?);
        Ok(Region::between(position, far))
    }

    fn sides(&self) -> Pos {
        Pos::new(self.size.x.saturating_abs(), self.size.y.saturating_abs(), self.size.z.saturating_abs())
    }

    /// Its box, counted from its lowest corner.
    fn contents(&self) -> Region {
        Region::of_size(self.sides())
    }

    /// Its air leaves another region's blocks standing.
    fn place(&self, corner: Pos, blocks: &mut Blocks, data_version: Option<i32>) -> Result<(), Text> {
        let ours = palette::add(&self.block_state_palette, blocks, data_version)?;
        let mut indices = unpack(self.block_states.iter(), ours.len().next_power_of_two().ilog2().max(2));
        for pos in self.contents().moved_by(corner).blocks() {
            let index = ours.get(indices.next().ok_or_else(|| say!("problem.build.cut"))?);
            match *index.ok_or_else(|| say!("problem.build.no-state", at = pos.to_string()))? {
                0 => {}
                index => blocks.set_index(pos, index),
            }
        }
        Ok(())
    }
}

/// Numbers of so many bits, from the lowest bit on. Unlike in the game's chunks, one may span two longs.
fn unpack(mut longs: impl Iterator<Item = i64>, bits: u32) -> impl Iterator<Item = usize> {
    let (mut buffer, mut buffered) = (0_u128, 0);
    iter::from_fn(move || {
        if buffered < bits {
            buffer |= u128::from(longs.next()?.cast_unsigned()) << buffered;
            buffered += u64::BITS;
        }
        let number = buffer & ((1 << bits) - 1);
        (buffer, buffered) = (buffer >> bits, buffered - bits);
        Some(number as usize)
    })
}
