//! An owner's own rooms: schematics, structures and blueprints, and the markers that make one playable.

mod blueprint;
mod decorations;
mod doorways;
mod file;
mod jigsaws;
mod litematica;
mod markers;
mod mcedit;
mod names;
mod nbt;
mod palette;
mod sponge;
mod structure;
mod survey;
mod values;

use cinderdeep_base::space::{Pos, Region};
use cinderdeep_config::{Text, say};

pub use blueprint::BLUEPRINT;
pub use file::BuildFile;
pub use jigsaws::clear_jigsaws;
pub use markers::{MARKERS, Marker, Markers};
pub use names::{adapt, todays};
pub use survey::Survey;
pub use survey::{HALL_KEYS, Source};

use crate::halls::{Blocks, Flaw, Layout, Mechanism};

/// With its margin, it fills the space between two plots.
pub const LARGEST: Pos = Pos::new(160, 128, 160);
pub const MOST_STATES: usize = 10_000;
pub const MOST_DECORATIONS: usize = 1000;
/// Of a generated hall's, so that they can be told apart when they are shown.
const SPAWNS_KEPT: usize = 12;

/// Blocks, by today's names, with markers that may not yet make a room.
#[derive(Clone, Debug, PartialEq)]
pub struct Build {
    pub blocks: Blocks,
    pub markers: Markers,
}

impl Build {
    pub(crate) fn of_hall(layout: &Layout) -> Self {
        // They come in symmetrical fours, so an even step would keep one side only.
        let scattered = layout.spawns[1..].iter().step_by(layout.spawns.len().div_ceil(SPAWNS_KEPT) | 1);
        let mut markers = vec![(Marker::Entry, layout.entry.pos), (Marker::Boss, layout.spawns[0])];
        markers.extend(layout.doorways.iter().map(|doorway| (Marker::Door, doorway.foot())));
        markers.extend(scattered.map(|&pos| (Marker::Spawn, pos)));
        Self { blocks: layout.blocks.clone(), markers: Markers(markers) }
    }

    pub fn framed(&self, frame: Region) -> Self {
        let moved =
            self.markers.0.iter().filter(|(_, pos)| frame.contains(*pos)).map(|&(kind, pos)| (kind, pos - frame.min));
        Self { blocks: self.blocks.framed(frame), markers: Markers(moved.collect()) }
    }

    /// Without the air around it.
    pub fn cropped(&self) -> Self {
        self.framed(self.frame())
    }

    /// The smallest box around its blocks and markers.
    pub fn frame(&self) -> Region {
        self.markers.stretch(self.blocks.extent().unwrap_or(Region::of_size(Pos::new(1, 1, 1))))
    }

    /// A Sponge schematic, with the markers in it.
    pub fn to_schematic(&self) -> Vec<u8> {
        sponge::write(self)
    }

    /// The room that its markers make, with whatever was left unmarked filled in.
    pub fn layout(&self) -> Result<Layout, Vec<Flaw>> {
        self.layout_with(&[])
    }

    /// As [`layout`](Self::layout), for a room with scripts that may open the way to its doors.
    pub fn layout_with(&self, mechanisms: &[Mechanism]) -> Result<Layout, Vec<Flaw>> {
        doorways::layout_of(self, mechanisms)
    }
}

pub fn check_size(size: Pos) -> Result<Pos, Text> {
    let fits = Region { min: Pos::new(1, 1, 1), max: LARGEST }.contains(size);
    if fits { Ok(size) } else { Err(say!("problem.build.size", size = dimensions(size), limit = dimensions(LARGEST))) }
}

pub fn check_contents(blocks: &Blocks) -> Result<(), Text> {
    check_states(blocks.states())?;
    match blocks.decorations.len() {
        0..=MOST_DECORATIONS => Ok(()),
        _ => Err(say!("problem.build.decorations", limit = MOST_DECORATIONS)),
    }
}

fn check_states(count: usize) -> Result<(), Text> {
    if count <= MOST_STATES { Ok(()) } else { Err(say!("problem.build.states", limit = MOST_STATES)) }
}

pub fn dimensions(size: Pos) -> String {
    format!("{} × {} × {}", size.x, size.y, size.z)
}

fn damaged(detail: impl ToString) -> Text {
    say!("problem.build.damaged", detail = detail.to_string().chars().take(100).collect::<String>())
}
