//! The gates in the owner's worlds: who stands at each, and what its label says.

mod drafts;
mod gathering;
mod labels;

use std::collections::BTreeMap;
use std::sync::Arc;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::{Effect, GateSite};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::gates::{Gate, GateKind};
use cinderdeep_dungeon::{Dungeon, Mode};
use cinderdeep_run::context::Context;

pub(crate) use drafts::{Extent, GateDraft, GateDrafts};
use gathering::Gathering;
pub(crate) use labels::Labels;

use crate::content::Content;

/// It stands in for `cinderdeep.play`, so that an owner can make gates the only way in.
pub(crate) const PERMISSION: &str = "cinderdeep.gate";

#[derive(Default)]
pub(crate) struct Gates {
    /// By gate. None is empty.
    gatherings: BTreeMap<String, Gathering>,
    pub labels: Labels,
}

impl Gates {
    /// For each change of the gates.
    pub fn configure(&mut self, content: &Content, context: &mut Context) {
        let site = |(id, gate): (&String, &Gate)| GateSite {
            gate: id.clone(),
            world: gate.world.clone(),
            min: gate.region.min,
            max: gate.region.max,
            is_clicked: gate.kind == GateKind::Block,
        };
        let open = content.gates.iter().filter_map(|(id, gate)| Some((id, gate.as_ref()?)));
        context.outbox.send(Effect::WatchGates { sites: open.map(site).collect() });
        self.labels.configure(content, context);
    }

    pub fn holds(&self, player: PlayerId, gate: &str) -> bool {
        self.gatherings.get(gate).is_some_and(|gathering| gathering.holds(player))
    }

    pub fn add(&mut self, player: PlayerId, id: String, gate: &Gate, dungeon: &Dungeon, context: &Context) {
        self.remove(player);
        self.gatherings.entry(id).or_insert_with(|| Gathering::new(gate, context.now)).add(
            player,
            gate,
            dungeon.players,
        );
    }

    pub fn remove(&mut self, player: PlayerId) {
        self.gatherings.retain(|_, gathering| gathering.keep(|other| other != player));
    }

    /// Returns the parties whose countdown has run out, each with its gate.
    pub fn tick(
        &mut self,
        is_busy: impl Fn(PlayerId) -> bool,
        content: &Content,
        context: &mut Context,
    ) -> Vec<(String, Vec<PlayerId>)> {
        let mut leaving = Vec::new();
        self.gatherings.retain(|id, gathering| {
            if !gathering.is_due(context.now) {
                return true;
            }
            let Ok((gate, dungeon, _)) = destination(id, content) else { return false };
            if gathering.keep(|player| !is_busy(player)) {
                leaving.extend(gathering.count_down(gate, dungeon, context).map(|party| (id.clone(), party)));
            }
            !gathering.is_empty()
        });
        leaving
    }
}

/// Where the gate leads. An `Err` is for those who enter it.
pub(crate) fn destination<'a>(id: &str, content: &'a Content) -> Result<(&'a Gate, &'a Arc<Dungeon>, &'a Mode), Text> {
    let gate = content.gates.get(id).and_then(Option::as_ref).ok_or_else(|| say!("gate.unknown", id = id))?;
    let broken = || say!("command.broken-dungeon", id = gate.dungeon.as_str());
    let dungeon = content.dungeon(&gate.dungeon).ok_or_else(broken)?;
    let mode = gate.mode.as_ref().map_or(dungeon.modes.first(), |mode| dungeon.mode(mode));
    Ok((gate, dungeon, mode.ok_or_else(broken)?))
}
