//! The choice of a door in a room that has too few doorways. It is a menu, as Bedrock players can't click in chat.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_config::say;

use crate::context::Context;
use crate::current_room::Exit;
use crate::menus::{Action, Menu, Tile};
use crate::party::Member;
use crate::phase::Phase;
use crate::signs;
use crate::state::RunState;

/// For those who stood in the doorway before it opened, or during an ambush.
pub(crate) fn offer_doors_to_those_waiting(state: &mut RunState, context: &mut Context) {
    if !state.shares_a_doorway() || state.current.fight.mobs_left() > 0 {
        return;
    }
    let is_waiting = |member: &&Member| {
        let is_in_doorway = member.visit.at.is_some_and(|at| state.current.door_at(at).is_some());
        member.is_living() && is_in_doorway && !member.visit.has_seen_doors && !context.menus.is_open(member.id)
    };
    let waiting: Vec<_> = state.party.members.iter().filter(is_waiting).map(|member| member.id).collect();
    waiting.into_iter().for_each(|player| offer_doors(state, player, context));
}

pub(crate) fn offer_doors(state: &mut RunState, player: PlayerId, context: &mut Context) {
    if !matches!(state.phase, Phase::Choosing(_)) || state.current.open_exits.is_empty() {
        return;
    }
    // A menu that opens in the middle of a fight would get its reader killed.
    if state.current.fight.mobs_left() > 0 {
        return context.outbox.tell(player, say!("door.ambush"));
    }
    let tiles =
        state.current.exits.iter().enumerate().filter(|(door, _)| state.current.is_open(*door)).map(|(door, exit)| {
            let (kind, name, promise) = signs::describe(state, door);
            let icon = if matches!(exit, Exit::Room { .. }) { "oak_door" } else { "red_bed" };
            let tile = Tile::plain(icon, say!("door.tile", side = signs::side_of(state, door), kind = kind));
            let lore = name.into_iter().chain([promise]).chain(signs::prize_of(state, door)).collect();
            Tile { lore, action: Some(Action::Door(door)), ..tile }
        });
    context.menus.show(
        player,
        Menu { title: say!("menu.doors"), heading: None, tiles: tiles.collect() },
        &mut context.outbox,
    );
    state.party.get_mut(player).into_iter().for_each(|member| member.visit.has_seen_doors = true);
}
