//! A room as it stands in a builder's plot: its markers, the tool that sets them, and the labels that show them.

use std::collections::BTreeMap;
use std::sync::Arc;

use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_base::space::{Pos, Region, Spot};
use cinderdeep_base::wire::{Effect, Label, Stroke};
use cinderdeep_combat::ring_of_flames;
use cinderdeep_config::{Text, say};
use cinderdeep_layout::builds::{Build, Marker, Markers};
use cinderdeep_layout::halls::{Flaw, Layout};
use cinderdeep_layout::plots::Lease;
use cinderdeep_run::context::Context;

/// Squared. A marker has no block to click, so the nearest is taken.
const ERASER_REACH: i32 = 5;
/// Of markers. Each is an entity, so only the latest are shown.
const MOST_LABELS: usize = 300;

pub(super) struct BenchPlot {
    builder: PlayerId,
    tenant: RunId,
    pub lease: Lease,
    size: Pos,
    pub markers: Markers,
    tool: Marker,
    /// From the last check, until a marker changes.
    flaws: Vec<Flaw>,
    /// Where the builder last stood.
    pub feet: Pos,
}

impl BenchPlot {
    pub fn lease(builder: PlayerId, Build { blocks, markers }: Build, context: &mut Context) -> Self {
        let (size, tenant) = (blocks.size(), context.next_tenant());
        let mut column = (0..size.y).rev().map(|y| Pos::new(size.x / 2, y, size.z / 2));
        let on_top = column.find(|pos| pos.y == 0 || !blocks.solidity(pos.up(-1)).is_passable()).unwrap_or_default();
        let feet = markers.of(Marker::Entry).next().unwrap_or(on_top);
        let layout = Layout {
            blocks,
            entry: Spot { pos: feet, yaw: 180 },
            doorways: Vec::new(),
            spawns: vec![feet],
            named: BTreeMap::new(),
        };
        let lease = context.plots.lease(&Arc::new(layout), tenant, &mut context.outbox.effects);
        Self { builder, tenant, lease, size, markers, tool: Marker::Entry, flaws: Vec::new(), feet }
    }

    /// What was built here is nobody's room, so it is never leased again as it stands.
    pub fn give_back(&self, context: &mut Context) {
        context.plots.release(self.tenant, None, Some(self.builder), &mut context.outbox.effects);
        context.plots.abandon(self.lease.plot, &mut context.outbox.effects);
    }

    pub fn region(&self) -> Region {
        Region::of_size(self.size).moved_by(self.lease.origin)
    }

    pub fn admit_builder(&self, context: &mut Context) {
        let (player, at) = (self.builder, Spot { pos: self.feet + self.lease.origin, yaw: 180 });
        let lore = context.outbox.paint_for(player, &say!("bench.tool-lore"));
        let (tool_name, tool_lore) =
            (context.outbox.paint_for(player, &say!("bench.tool")), lore.lines().map(str::to_owned).collect());
        context.outbox.send(Effect::Employ { player, plot: self.lease.plot, at, tool_name, tool_lore });
        self.put_up_labels(context);
    }

    /// Only within the box, so that a builder who fell into the void doesn't come back there.
    pub fn moved(&mut self, to: Pos) {
        if self.region().contains(to) {
            self.feet = to - self.lease.origin;
        }
    }

    /// The places are the world's.
    pub fn use_tool(&mut self, stroke: Stroke, clicked: Option<(Pos, Pos)>, context: &mut Context) -> Result<(), Text> {
        match (stroke, clicked.map(|(at, beside)| (at - self.lease.origin, beside - self.lease.origin))) {
            // A door may be cut into the wall that was clicked.
            (Stroke::Mark, Some((at, beside))) if self.tool == Marker::Door && at.y == beside.y => {
                self.mark(self.tool, at, context)
            }
            // A lever or a wall is the block itself.
            (Stroke::Mark, Some((at, _))) if matches!(self.tool, Marker::Named(_)) => self.mark(self.tool, at, context),
            (Stroke::Mark, Some((_, beside))) => self.mark(self.tool, beside, context),
            (Stroke::Unmark, Some((at, _))) => self.unmark(at, context),
            (Stroke::Unmark, None) => Ok(()),
            (Stroke::Switch | Stroke::Mark, _) => {
                let next = Marker::ALL.iter().position(|&kind| kind == self.tool).map_or(0, |index| index + 1);
                self.switch_tool(Marker::ALL[next % Marker::ALL.len()], context);
                Ok(())
            }
        }
    }

    pub fn switch_tool(&mut self, kind: Marker, context: &mut Context) {
        self.tool = kind;
        context.outbox.action_bar(self.builder, &say!("bench.holding", marker = kind.label()));
    }

    pub fn mark(&mut self, kind: Marker, pos: Pos, context: &mut Context) -> Result<(), Text> {
        if !Region::of_size(self.size).contains(pos) {
            return Err(say!("bench.outside"));
        }
        self.markers.place(kind, pos)?;
        context.outbox.action_bar(self.builder, &say!("bench.marked", marker = kind.label()));
        self.show(Vec::new(), context);
        Ok(())
    }

    pub fn unmark(&mut self, near: Pos, context: &mut Context) -> Result<(), Text> {
        let distances = self.markers.0.iter().map(|(_, pos)| pos.distance_squared(near)).zip(0..);
        let (_, index) =
            distances.filter(|(distance, _)| *distance <= ERASER_REACH).min().ok_or(say!("bench.no-marker"))?;
        let (kind, _) = self.markers.0.remove(index);
        context.outbox.action_bar(self.builder, &say!("bench.unmarked", marker = kind.label()));
        self.show(Vec::new(), context);
        Ok(())
    }

    pub fn show(&mut self, flaws: Vec<Flaw>, context: &mut Context) {
        self.flaws = flaws.into_iter().map(|flaw| flaw.moved_by(self.lease.origin)).collect();
        for flaw in self.flaws.iter().take(10) {
            context.outbox.tell_plainly(self.builder, &say!("bench.flaw", problem = flaw.text()));
        }
        self.put_up_labels(context);
    }

    /// To be called each second.
    pub fn circle_flaws(&self, context: &mut Context) {
        let places = self.flaws.iter().filter_map(|flaw| flaw.at()).take(10);
        context.outbox.effects.extend(places.map(|at| ring_of_flames(self.lease.plot, at)));
    }

    fn put_up_labels(&self, context: &mut Context) {
        let Region { min, max } = self.region();
        let corners = [(min.x, min.z), (min.x, max.z), (max.x, min.z), (max.x, max.z)];
        let corners =
            corners.into_iter().flat_map(|(x, z)| [min.y, max.y].map(|y| (Pos::new(x, y, z), say!("bench.corner"))));
        let markers = self
            .markers
            .0
            .iter()
            .rev()
            .take(MOST_LABELS)
            .map(|&(kind, pos)| (self.in_view(kind, pos), say!("bench.marker", marker = kind.label())));
        let flaws = self.flaws.iter().flat_map(|&flaw| match flaw {
            Flaw::Unreachable { door, nearest } => {
                vec![(door.up(1), say!("bench.unreachable")), (nearest.up(1), say!("bench.way-ends"))]
            }
            flaw => Vec::from_iter(flaw.at().map(|at| (at.up(1), say!("bench.here")))),
        });
        let labels = corners
            .chain(markers)
            .chain(flaws)
            .map(|(at, text)| Label { at, text: context.outbox.paint_for(self.builder, &text) })
            .collect();
        context.outbox.send(Effect::Labels { plot: self.lease.plot, labels });
    }

    /// A door's or a named marker may be inside a wall, where no label is seen, so its label stands a block toward the entry.
    fn in_view(&self, kind: Marker, pos: Pos) -> Pos {
        let way = self
            .markers
            .of(Marker::Entry)
            .next()
            .filter(|_| matches!(kind, Marker::Door | Marker::Named(_)))
            .map_or(Pos::default(), |entry| entry - pos);
        let step =
            if way.x.abs() > way.z.abs() { Pos::new(way.x.signum(), 0, 0) } else { Pos::new(0, 0, way.z.signum()) };
        pos + step + self.lease.origin
    }
}
