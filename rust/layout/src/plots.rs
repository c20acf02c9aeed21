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
/// One piece in so many goes to the room that has waited longest, so that small rooms starve no large one.
const PIECES_A_ROUND: u64 = 4;
/// Of the tick's budget, for one party's teleports and its new room's gates and labels.
const MICROS_AN_ENTRY: u64 = 2000;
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
    /// When it was last given a room or a piece of one, or released.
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
    /// The parties that have entered a room in this tick.
    entries: u64,
    /// Those that had to wait, since the start.
    pieces_sent: u64,
    /// These two spare a tick the look at every plot.
    may_have_unsent: bool,
    may_have_unwanted: bool,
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

    pub fn tick(&mut self, out: &mut Vec<Effect>) {
        (self.has_sent, self.changes_sent, self.entries) = (false, 0, 0);
        self.send_changes(out);
        // Not at the release, as the run's next doors may lease the same rooms again.
        if std::mem::take(&mut self.may_have_unwanted) {
            self.abandon_spare(|plot| !plot.built, out);
        }
        if std::mem::take(&mut self.may_have_unsent) {
            self.send_piece(out);
        }
    }

    /// Mostly of the room that has least left to send, so that a large room holds up no small one.
    fn send_piece(&mut self, out: &mut Vec<Effect>) {
        let goes_by_size = !(self.pieces_sent + 1).is_multiple_of(PIECES_A_ROUND);
        let left = |start: usize, plot: &Plot| goes_by_size.then(|| plot.layout.blocks.size().volume() - start);
        let waiting = self.held.iter_mut().filter_map(|(&id, plot)| Some((plot.unsent?, id, plot)));
        if let Some((start, id, plot)) = waiting.min_by_key(|(start, _, plot)| (left(*start, plot), plot.turn)) {
            let (runs, unsent) = plot.layout.blocks.runs(start, RUNS_AT_ONCE);
            self.turns += 1;
            self.pieces_sent += 1;
            (plot.unsent, plot.turn, self.has_sent, self.may_have_unsent) = (unsent, self.turns, true, true);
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
    /// A build that no one has leased again by the next tick is stopped.
    pub fn release(&mut self, tenant: RunId, kept: Option<PlotId>, heir: Option<PlayerId>, out: &mut Vec<Effect>) {
        for (&id, plot) in self.held.iter_mut().filter(|(id, plot)| plot.tenant == Some(tenant) && Some(**id) != kept) {
            self.turns += 1;
            plot.tenant = None;
            plot.turn = self.turns;
            self.may_have_unwanted |= !plot.built;
            out.push(Effect::Sweep { plot: id, heir });
        }
        self.abandon_spare(|plot| plot.is_changed, out);
        self.trim(out);
    }

    fn abandon_spare(&mut self, is_unwanted: impl Fn(&Plot) -> bool, out: &mut Vec<Effect>) {
        let unwanted = self.held.iter().filter(|(_, plot)| plot.tenant.is_none() && is_unwanted(plot));
        unwanted.map(|(id, _)| *id).collect::<Vec<_>>().into_iter().for_each(|id| self.abandon(id, out));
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

    /// Whether a party may enter now: the room is built, and this tick's budget has room for one more party.
    pub fn may_enter(&self, id: PlotId, budget_micros: u64) -> bool {
        self.is_built(id) && self.entries < (budget_micros / MICROS_AN_ENTRY).max(1)
    }

    /// Counts a party that may enter against this tick's budget.
    pub fn admit(&mut self, id: PlotId, budget_micros: u64) -> bool {
        let may_enter = self.may_enter(id, budget_micros);
        self.entries += u64::from(may_enter);
        may_enter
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

    /// A plot still being built is never given another room, so that a `Built` always speaks of the room that the plot holds.
    fn oldest_spare(&self, fits: impl Fn(&Plot) -> bool) -> Option<PlotId> {
        let spare = self.held.iter().filter(|(_, plot)| plot.tenant.is_none() && plot.built && fits(plot));
        spare.min_by_key(|(_, plot)| plot.turn).map(|(id, _)| *id)
    }
}
