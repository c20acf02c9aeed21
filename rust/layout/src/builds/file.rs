//! A room's file, in whichever format.

use std::collections::HashMap;

use cinderdeep_base::space::Pos;
use cinderdeep_config::{Text, say};
use fastnbt::Value;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{
    Build, Markers, check_contents, check_states, decorations, jigsaws, litematica, mcedit, names, nbt, sponge,
    structure,
};
use crate::halls::Blocks;

pub struct BuildFile {
    /// With its jigsaw blocks still in it.
    pub blocks: Blocks,
    /// Only a file that was saved in the game has these.
    pub saved_markers: Option<Markers>,
    /// Where a jigsaw block stands, and what it becomes, as an index of the palette.
    final_states: Vec<(Pos, u16)>,
}

impl BuildFile {
    /// The format is told by the content, whatever the file's name.
    pub fn read(bytes: &[u8]) -> Result<Self, Text> {
        let nbt = nbt::unpack(bytes)?;
        let keys = nbt::vet(&nbt)?;
        let has = |key: &str| keys.iter().any(|found| found == key);
        let file = if has("Materials") || has("Blocks") && has("Data") {
            mcedit::read(&nbt)?
        } else if has("Regions") {
            litematica::read(&nbt)?
        } else if has("Schematic") || has("Width") {
            sponge::read(&nbt, has("Schematic"))?
        } else if has("size") && has("blocks") {
            structure::read(&nbt)?
        } else {
            return Err(say!("problem.build.foreign"));
        };
        check_contents(&file.blocks).map(|()| file)
    }

    /// Whether these bytes were made by another program than ours. It reads no blocks.
    pub fn is_import(bytes: &[u8]) -> bool {
        #[derive(Deserialize)]
        struct Head {
            #[serde(default, rename = "Metadata")]
            metadata: HashMap<String, IgnoredAny>,
        }
        let nbt = nbt::unpack(bytes).ok().filter(|nbt| nbt::vet(nbt).is_ok());
        let head = nbt.and_then(|nbt| fastnbt::from_bytes::<Head>(&nbt).ok());
        head.is_some_and(|head| !head.metadata.contains_key("CinderdeepMarkers"))
    }

    pub fn into_build(self) -> Build {
        let Self { mut blocks, saved_markers, final_states } = self;
        final_states.into_iter().for_each(|(at, index)| blocks.set_index(at, index));
        jigsaws::clear_jigsaws(&mut blocks);
        Build { blocks, markers: saved_markers.unwrap_or_default() }
    }

    pub(super) fn of(blocks: Blocks) -> Self {
        Self { blocks, saved_markers: None, final_states: Vec::new() }
    }

    /// Keeps what a room carries of a block entity. Its block must be in place.
    pub(super) fn add_entity(&mut self, entity: &Value, at: Pos, data_version: Option<i32>) -> Result<(), Text> {
        if !jigsaws::is_jigsaw(self.blocks.get(at)) {
            let decoration = decorations::read(entity, at, &self.blocks, data_version);
            self.blocks.decorations.extend(decoration);
        } else if let Some(state) = jigsaws::final_state(entity) {
            self.final_states.push((at, self.blocks.index_of(&names::todays(state, data_version))));
        }
        // Each may add a state, and an index has only 16 bits.
        check_states(self.blocks.states())
    }
}
