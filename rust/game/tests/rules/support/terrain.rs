//! The blocks of the table's worlds, which are all one.

use std::collections::HashMap;

use cinderdeep_base::ids::PlotId;
use cinderdeep_base::space::{Pos, Region};
use cinderdeep_base::wire::{Decoration, Effect, Event, SignSide};

const AIR: &str = "minecraft:air";

#[derive(Default)]
pub struct Terrain {
    /// As they were sent, since unpacking every room would slow every test.
    plots: HashMap<PlotId, Sent>,
    changes: HashMap<Pos, String>,
}

struct Sent {
    region: Region,
    palette: Vec<String>,
    /// Where each run ends, and its palette index.
    runs: Vec<(usize, u32)>,
    decorations: Vec<Decoration>,
}

impl Terrain {
    /// Returns whether the plot is now whole.
    pub fn build(&mut self, effect: &Effect) -> bool {
        let (Effect::Build { plot, runs, .. } | Effect::BuildMore { plot, runs }) = effect else { return false };
        if let Effect::Build { origin, size, palette, decorations, .. } = effect {
            let region = Region::of_size(*size).moved_by(*origin);
            self.plots.retain(|_, sent| sent.region.min != *origin);
            self.changes.retain(|pos, _| !region.contains(*pos));
            self.plots.insert(
                *plot,
                Sent { region, palette: palette.clone(), runs: Vec::new(), decorations: decorations.clone() },
            );
        }
        let sent = self.plots.get_mut(plot).unwrap();
        let mut end = sent.runs.last().map_or(0, |(end, _)| *end);
        for run in runs.chunks(2) {
            end += run[1] as usize;
            sent.runs.push((end, run[0]));
        }
        end == sent.region.size().volume()
    }

    pub fn set(&mut self, pos: Pos, state: &str) {
        self.changes.insert(pos, state.to_owned());
    }

    pub fn put_sign(&mut self, pos: Pos, line: &str) {
        self.set(pos, "minecraft:oak_sign");
        let side =
            |line: &str| SignSide { lines: [line, "", "", ""].map(Into::into), color: "black".into(), glowing: false };
        let sent = self.plots.values_mut().find(|sent| sent.region.contains(pos)).unwrap();
        sent.decorations.push(Decoration {
            at: pos - sent.region.min,
            sign: Some([line, ""].map(side)),
            ..Decoration::default()
        });
    }

    pub fn get(&self, pos: Pos) -> &str {
        let built = || {
            let sent = self.plots.values().find(|sent| sent.region.contains(pos))?;
            let (at, size) = (pos - sent.region.min, sent.region.size());
            let offset = ((at.y * size.z + at.z) * size.x + at.x) as usize;
            sent.palette.get(sent.runs[sent.runs.partition_point(|(end, _)| *end <= offset)].1 as usize)
        };
        self.changes.get(&pos).or_else(built).map_or(AIR, String::as_str)
    }

    /// A layer at a time.
    pub fn scan(&self, request: u64, corner: Pos, size: Pos) -> impl Iterator<Item = Event> {
        (0..size.y).map(move |y| {
            let (at, size) = (Pos::new(0, y, 0), Pos { y: 1, ..size });
            let layer = Region::of_size(size).moved_by(corner + at);
            let palette: Vec<_> = layer.blocks().map(|pos| self.get(pos).to_owned()).collect();
            let runs = (0..palette.len() as u32).flat_map(|index| [index, 1]).collect();
            let placed = self
                .plots
                .values()
                .flat_map(|sent| sent.decorations.iter().map(|found| (found.at + sent.region.min, found)));
            let inside = placed.filter(|(pos, _)| layer.contains(*pos));
            let decorations = inside.map(|(pos, found)| Decoration { at: pos - corner, ..found.clone() }).collect();
            Event::Scanned { request, at, size, palette, runs, decorations }
        })
    }
}
