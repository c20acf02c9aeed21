//! New gates that wait to hear where their admin stands, or looks.

use std::collections::BTreeMap;

use cinderdeep_base::space::{Pos, Region};
use cinderdeep_base::wire::{Effect, Sender};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::gates::{Gate, GateKind};
use cinderdeep_run::context::Context;

/// Of an area around an admin, in blocks.
const HEIGHT: i32 = 3;

/// By request.
#[derive(Default)]
pub(crate) struct GateDrafts(BTreeMap<u64, GateDraft>);

pub(crate) struct GateDraft {
    pub asker: Sender,
    pub id: String,
    pub dungeon: String,
    pub mode: Option<String>,
    pub kind: GateKind,
    pub extent: Extent,
    /// As typed.
    pub world: Option<String>,
}

pub(crate) enum Extent {
    /// So many blocks to each side of the admin.
    Around(i32),
    LookedAt,
    Typed(Region),
}

impl GateDrafts {
    pub fn add(&mut self, draft: GateDraft, context: &mut Context) {
        let request = context.outbox.next_request();
        context.outbox.send(Effect::Aim { request, player: draft.asker.player, world: draft.world.clone() });
        self.0.insert(request, draft);
    }

    pub fn take(&mut self, request: u64) -> Option<GateDraft> {
        self.0.remove(&request)
    }
}

impl GateDraft {
    pub fn gate(&self, world: Option<String>, feet: Option<Pos>, target: Option<Pos>) -> Result<Gate, Text> {
        let world = world.ok_or_else(|| match &self.world {
            Some(typed) => say!("gate.no-world", world = typed.as_str()),
            None => say!("gate.in-dungeon"),
        })?;
        let region = match self.extent {
            Extent::Typed(region) => Some(region),
            Extent::LookedAt => target.map(|block| Region::between(block, block)),
            Extent::Around(reach) => feet.map(|feet| Region {
                min: feet - Pos::new(reach, 0, reach),
                max: feet + Pos::new(reach, HEIGHT - 1, reach),
            }),
        };
        let region = region.ok_or_else(|| say!("gate.no-target"))?;
        Ok(Gate::new(self.dungeon.clone(), self.mode.clone(), self.kind, world, region))
    }
}
