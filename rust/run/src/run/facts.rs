//! A run as other plugins and the simulation see it.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::wire::{Effect, Moment, RunFacts};
use cinderdeep_config::Text;

use super::Run;
use crate::context::Context;

impl Run {
    pub fn facts(&self) -> RunFacts {
        RunFacts {
            id: self.id,
            dungeon: self.dungeon.id.clone(),
            mode: self.mode.id.clone(),
            seed: self.seed,
            floor: self.current.at.floor,
            room: self.room().id.clone(),
            players: self.party.players().map(|member| member.id).collect(),
        }
    }

    /// By the names of their placeholders.
    pub fn figures_of(&self, player: PlayerId) -> Vec<(&'static str, Text)> {
        let Some(member) = self.party.get(player) else { return Vec::new() };
        vec![
            ("in_run", "true".into()),
            ("dungeon", self.dungeon.id.as_str().into()),
            ("dungeon_name", self.dungeon.name()),
            ("mode", self.mode.id.as_str().into()),
            ("floor", self.current.at.floor.into()),
            ("floor_name", self.floor_name(self.current.at.floor)),
            ("room", self.current.at.room.into()),
            ("room_name", self.room().name()),
            ("mobs", self.current.fight.mobs_left().into()),
            ("players", self.party.players().count().into()),
            ("gold", member.gold.into()),
            ("carried", member.crystals.into()),
        ]
    }

    /// The gold and the crystals that a player carries.
    pub fn purse_of(&self, player: PlayerId) -> Option<(u64, u64)> {
        self.party.get(player).map(|member| (member.gold, member.crystals))
    }

    pub(super) fn announce(&self, moment: Moment, ending: Option<(PlayerId, Outcome)>, context: &mut Context) {
        let (player, outcome) = ending.unzip();
        if !self.is_trial {
            context.outbox.send(Effect::Announce { moment, run: self.facts(), player, outcome });
        }
    }
}
