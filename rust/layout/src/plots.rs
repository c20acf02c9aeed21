//! The pool of built rooms in the dungeon world.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use cinderdeep_base::ids::{IdMap, PlayerId, PlotId, RunId};
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{BlockChange, Effect};

use crate::builds::LARGEST;
use crate::halls::Layout;

/// Further than a player sees or a mob strays.
const PITCH: i32 = 256;
const FLOOR_HEIGHT: i32 = 64;
const CLEAR_HEIGHT: i32 = LARGEST.y;
/// Of block runs. The shim takes a millisecond or so to read them.
const RUNS_AT_ONCE: usize = 4000;
/// Of blocks that scripts change, in all plots together.
const CHANGES_A_TICK: usize = 256;
/// In one plot.
const MOST_WAITING: usize = 16_384;

#[derive(Clone, Copy, Debug)]
pub struct Lease {
    pub plot: PlotId,
    pub origin: Pos,
}

#[derive(Debug)]
struct Plot {
    /// The side in chunks. Each span has a row of the world to itself, so whatever was once built in a plot lies
    /// within the chunks that its next build clears.
    span: i32,
    column: i32,
    layout: Arc<Layout>,
    /// The first block that the shim has yet to be told of.
    unsent: Option<usize>,
    built: bool,
    /// By its tenant's scripts, so it is no longer the room that it was built as.
    is_changed: bool,
    tenant: Option<RunId>,
    /// When it was last given a room to build, or released.
    turn: u64,
}

impl Plot {
    fn origin(&self) -> Pos {
        Pos::new(self.column * PITCH, FLOOR_HEIGHT, self.span * PITCH)
    }
}

#[derive(Debug, Default)]
pub struct Plots {
    held: IdMap<PlotId, Plot>,
    /// How many built rooms are kept with no tenant.
    most_spare: usize,
    last_id: PlotId,
    turns: u64,
    /// Whether blocks have crossed to the shim in this tick.
    has_sent: bool,
    /// Those of scripts that wait for a later tick.
    changes: VecDeque<(PlotId, BlockChange)>,
    /// In this tick.
    changes_sent: usize,
    /// Spares a tick the look at every plot.
    may_have_unsent: bool,
}

impl Plots {
    pub fn keep_spare(&mut self, count: usize, out: &mut Vec<Effect>) {
        self.most_spare = count;
        self.trim(out);
    }

    /// A spare plot that already holds this room costs nothing. Any other is ready once `Built` arrives.
    pub fn lease(&mut self, layout: &Arc<Layout>, tenant: RunId, out: &mut Vec<Effect>) -> Lease {
        let holds_it =
            |plot: &Plot| plot.tenant.is_none() && (Arc::ptr_eq(&plot.layout, layout) || plot.layout == *layout);
        if let Some((&id, plot)) = self.held.iter_mut().find(|(_, plot)| holds_it(plot)) {
            plot.tenant = Some(tenant);
            return Lease { plot: id, origin: plot.origin() };
        }
        let size = layout.blocks.size();
        let span = (size.x.max(size.z) + 15) / 16;
        let evicted = self.oldest_spare(|plot| plot.span == span).filter(|_| self.spare() >= self.most_spare);
        let (id, column) = match evicted {
            Some(id) => (id, self.held[&id].column),
            None => self.untouched(span),
        };
        let (runs, unsent) = if std::mem::replace(&mut self.has_sent, true) {
            (Vec::new(), Some(0))
        } else {
            layout.blocks.runs(0, RUNS_AT_ONCE)
        };
        self.turns += 1;
        self.may_have_unsent |= unsent.is_some();
        let plot = Plot {
            span,
            column,
            layout: layout.clone(),
            unsent,
            built: false,
            is_changed: false,
            tenant: Some(tenant),
            turn: self.turns,
        };
        let origin = plot.origin();
        self.held.insert(id, plot);
        let (palette, decorations) = (layout.blocks.palette(), layout.blocks.decorations.clone());
        out.push(Effect::Build {
            plot: id,
            origin,
            span,
            clear_height: CLEAR_HEIGHT,
            size,
            palette,
            runs,
            decorations,
        });
        Lease { plot: id, origin }
    }

    /// Sends one piece of a room that had to wait. First pieces go first, so that a large room holds up no other.
    pub fn tick(&mut self, out: &mut Vec<Effect>) {
        (self.has_sent, self.changes_sent) = (false, 0);
        self.send_changes(out);
        if !std::mem::take(&mut self.may_have_unsent) {
            return;
        }
        let waiting = self.held.iter_mut().filter_map(|(&id, plot)| Some((plot.unsent?, id, plot)));
        if let Some((start, id, plot)) = waiting.min_by_key(|(start, _, plot)| (*start > 0, plot.turn)) {
            let (runs, unsent) = plot.layout.blocks.runs(start, RUNS_AT_ONCE);
            (plot.unsent, self.has_sent, self.may_have_unsent) = (unsent, true, true);
            out.push(Effect::BuildMore { plot: id, runs });
        }
    }

    fn untouched(&mut self, span: i32) -> (PlotId, i32) {
        let taken: HashSet<_> = self.held.values().filter(|plot| plot.span == span).map(|plot| plot.column).collect();
        self.last_id += 1;
        (self.last_id, (0..).find(|column| !taken.contains(column)).unwrap_or_default())
    }

    /// The plot is never leased again as it stands. Whatever is built there next clears it first, as after a crash.
    pub fn change(&mut self, id: PlotId, blocks: Vec<BlockChange>, out: &mut Vec<Effect>) {
        if let Some(plot) = self.held.get_mut(&id) {
            plot.is_changed = true;
            self.changes.extend(blocks.into_iter().map(|change| (id, change)));
            self.send_changes(out);
        }
    }

    fn send_changes(&mut self, out: &mut Vec<Effect>) {
        let count = self.changes.len().min(CHANGES_A_TICK - self.changes_sent);
        self.changes_sent += count;
        if count > 0 {
            out.push(Effect::SetBlocks { blocks: self.changes.drain(..count).map(|(_, change)| change).collect() });
        }
    }

    /// Whether so many changes are waiting that a script which asks for more is running wild.
    pub fn is_swamped(&self, id: PlotId) -> bool {
        self.changes.len() >= MOST_WAITING
            && self.changes.iter().filter(|(plot, _)| *plot == id).count() >= MOST_WAITING
    }

    /// Releases the tenant's plots, but for the one that it keeps. Items that lie in them go to the heir.
    pub fn release(&mut self, tenant: RunId, kept: Option<PlotId>, heir: Option<PlayerId>, out: &mut Vec<Effect>) {
        for (&id, plot) in self.held.iter_mut().filter(|(id, plot)| plot.tenant == Some(tenant) && Some(**id) != kept) {
            self.turns += 1;
            plot.tenant = None;
            plot.turn = self.turns;
            out.push(Effect::Sweep { plot: id, heir });
        }
        let changed = self.held.iter().filter(|(_, plot)| plot.tenant.is_none() && plot.is_changed);
        changed.map(|(id, _)| *id).collect::<Vec<_>>().into_iter().for_each(|id| self.abandon(id, out));
        self.trim(out);
    }

    pub fn mark_built(&mut self, id: PlotId, out: &mut Vec<Effect>) {
        if let Some(plot) = self.held.get_mut(&id) {
            plot.built = true;
        }
        self.trim(out);
    }

    pub fn abandon(&mut self, id: PlotId, out: &mut Vec<Effect>) {
        if self.held.shift_remove(&id).is_some() {
            self.changes.retain(|(plot, _)| *plot != id);
            out.push(Effect::Abandon { plot: id });
        }
    }

    pub fn is_built(&self, id: PlotId) -> bool {
        self.held.get(&id).is_some_and(|plot| plot.built)
    }

    pub fn tenant(&self, id: PlotId) -> Option<RunId> {
        self.held.get(&id)?.tenant
    }

    pub fn spare(&self) -> usize {
        self.held.values().filter(|plot| plot.tenant.is_none()).count()
    }

    pub fn leased(&self) -> usize {
        self.held.len() - self.spare()
    }

    fn trim(&mut self, out: &mut Vec<Effect>) {
        while self.spare() > self.most_spare
            && let Some(id) = self.oldest_spare(|_| true)
        {
            self.abandon(id, out);
        }
    }

    /// A plot still being built is left to finish, so that a `Built` always speaks of the room that the plot holds.
    fn oldest_spare(&self, fits: impl Fn(&Plot) -> bool) -> Option<PlotId> {
        let spare = self.held.iter().filter(|(_, plot)| plot.tenant.is_none() && plot.built && fits(plot));
        spare.min_by_key(|(_, plot)| plot.turn).map(|(id, _)| *id)
    }
}
