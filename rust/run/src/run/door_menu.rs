//! The choice of a door in a room that has too few doorways. It is a menu, as Bedrock players can't click in chat.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_config::say;

use super::current_room::Exit;
use super::{Member, Phase, Run};
use crate::context::Context;
use crate::menus::{Action, Menu, Tile};

impl Run {
    pub(super) fn shares_a_doorway(&self) -> bool {
        self.room().layout.is_cramped_for(self.current.exits.len())
    }

    /// For those who stood in the doorway before it opened, or during an ambush.
    pub(super) fn offer_doors_to_those_waiting(&mut self, context: &mut Context) {
        if !self.shares_a_doorway() || self.current.fight.mobs_left() > 0 {
            return;
        }
        let is_waiting = |member: &&Member| {
            let is_in_doorway =
                member.visit.at.is_some_and(|at| self.current.door_at(&self.room().layout, at).is_some());
            member.is_living() && is_in_doorway && !member.visit.has_seen_doors && !context.menus.is_open(member.id)
        };
        let waiting: Vec<_> = self.party.members.iter().filter(is_waiting).map(|member| member.id).collect();
        waiting.into_iter().for_each(|player| self.offer_doors(player, context));
    }

    pub(super) fn offer_doors(&mut self, player: PlayerId, context: &mut Context) {
        if !matches!(self.phase, Phase::Choosing(_)) {
            return;
        }
        // A menu that opens in the middle of a fight would get its reader killed.
        if self.current.fight.mobs_left() > 0 {
            return context.outbox.tell(player, say!("door.ambush"));
        }
        let tiles = self.current.exits.iter().enumerate().map(|(door, exit)| {
            let (kind, name, promise) = self.describe(exit);
            let icon = if matches!(exit, Exit::Room { .. }) { "oak_door" } else { "red_bed" };
            let tile = Tile::plain(icon, say!("door.tile", side = self.side_of(door), kind = kind));
            Tile { lore: name.into_iter().chain([promise]).collect(), action: Some(Action::Door(door)), ..tile }
        });
        context.menus.show(
            player,
            Menu { title: say!("menu.doors"), heading: None, tiles: tiles.collect() },
            &mut context.outbox,
        );
        self.party.get_mut(player).into_iter().for_each(|member| member.visit.has_seen_doors = true);
    }

    pub fn pick_door(&mut self, player: PlayerId, door: usize, context: &mut Context) {
        context.menus.close(player, &mut context.outbox);
        if let Some(member) = self.party.get_mut(player).filter(|member| member.is_living()) {
            member.idle_for = 0;
            self.vote(player, door, context);
        }
    }
}
