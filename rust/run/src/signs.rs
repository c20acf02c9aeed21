//! What a room says of its doors and its altar.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Effect, Label};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::rooms::Promise;
use cinderdeep_dungeon::twists::Layer;
use cinderdeep_layout::halls::Layout;

use crate::context::Context;
use crate::current_room::Exit;
use crate::goal::Task;
use crate::state::RunState;

pub(crate) fn put_up_labels(state: &RunState, context: &mut Context) {
    if !context.outbox.has_audience {
        return;
    }
    let locale = state.party.locale(context);
    let doors = state.current.doorways().enumerate().map(|(door, doorway)| {
        let (kind, name, promise) = describe(state, door);
        let promise = match prize_of(state, door) {
            Some(prize) => say!("door.label-with-prize", promise = promise, prize = prize),
            None => promise,
        };
        let text = match name {
            _ if state.shares_a_doorway() => say!("door.shared-label", doors = state.current.exits.len()),
            _ if state.current.is_secret(door) => say!("door.sealed"),
            Some(name) => say!("door.label", kind = kind, name = name, promise = promise),
            None => say!("door.unnamed-label", kind = kind, promise = promise),
        };
        (doorway.label + state.current.lease.origin, text)
    });
    let altar = state
        .room()
        .scripted
        .altar
        .as_ref()
        .map(|_| (state.altar_place().up(1), say!("altar.label", name = state.room().name())));
    let labels = doors
        .chain(altar)
        .chain(state.current.goal.task().into_iter().flat_map(goal_labels))
        .map(|(at, text)| Label { at, text: context.outbox.paint(locale.as_deref(), &text) })
        .collect();
    context.outbox.send(Effect::Labels { plot: state.current.lease.plot, labels });
}

fn goal_labels(task: &Task) -> Vec<(Pos, Text)> {
    let circle = task.circle().map(|centre| (centre, say!("goal.label", goal = task.plan.text())));
    let of_embers = task.embers().into_iter().flat_map(|embers| {
        let lying = embers.lying.iter().map(|&ember| (ember, say!("goal.collect.ember")));
        lying.chain([(embers.altar, say!("goal.collect.altar"))])
    });
    circle.into_iter().chain(of_embers).map(|(ground, text)| (ground.up(1), text)).collect()
}

/// The rules of each ascension up to the run's, or of its mutator.
pub(crate) fn explain_twists(state: &RunState, context: &mut Context) {
    let is_played = |layer: &&Layer| state.mode.mutator.as_ref().is_some_and(|(id, _)| *id == layer.id);
    let mutator = state.dungeon.mutators.iter().flatten().filter(is_played);
    for layer in state.dungeon.ascensions[..state.mode.ascension as usize].iter().chain(mutator) {
        let line = layer.text.as_ref().map(|text| say!("ascension.rule", name = layer.name(), text = text));
        line.into_iter().for_each(|line| state.party.tell(&line, context));
    }
}

pub(crate) fn announce_doors(state: &RunState, context: &mut Context) {
    state.party.sound("block.iron_door.open", 1.0, 0.7, context);
    if context.outbox.has_audience {
        state.party.present().for_each(|player| list_doors(state, player, context));
    }
}

pub(crate) fn list_doors(state: &RunState, player: PlayerId, context: &mut Context) {
    if let Some(altar) = &state.room().scripted.altar {
        altar.text.iter().for_each(|text| context.outbox.tell(player, text.clone()));
        context.outbox.prompt(player, say!("altar.invitation"), &[(say!("button.open"), "")]);
    }
    context.outbox.tell(player, if state.shares_a_doorway() { say!("door.open-shared") } else { say!("door.open") });
    for door in (0..state.current.exits.len()).filter(|&door| state.current.is_open(door)) {
        let (kind, name, promise) = describe(state, door);
        let promise = match prize_of(state, door) {
            Some(prize) => say!("door.line-with-prize", promise = promise, prize = prize),
            None => promise,
        };
        let line = match name {
            Some(name) => say!("door.line", side = side_of(state, door), kind = kind, name = name, promise = promise),
            None => say!("door.unnamed-line", side = side_of(state, door), kind = kind, promise = promise),
        };
        context.outbox.tell_plainly(player, &line);
    }
}

pub(crate) fn side_of(state: &RunState, door: usize) -> Text {
    match Layout::sides(state.current.exits.len())[door] {
        _ if state.shares_a_doorway() => say!("door.numbered", number = door + 1),
        0 => say!("door.left"),
        1 => say!("door.middle"),
        _ => say!("door.right"),
    }
}

/// A door's kind, where it leads, and what it promises.
pub(crate) fn describe(state: &RunState, door: usize) -> (Text, Option<Text>, Text) {
    match state.current.exits[door] {
        Exit::Room { room, at, .. } => {
            let room = &state.dungeon[room];
            let own_name = state.current.branches.get(door).and_then(|branch| branch.name.as_ref()).map(Text::from);
            let name =
                own_name.or_else(|| if at.room == 1 { Some(state.floor_name(at.floor)) } else { room.given_name() });
            let goal = state.dungeon.floors.goal(state.seed, room, (at.floor, at.room), state.mode.length);
            let affixes = state.dungeon.affixes.names(&state.affixes_of(room, at));
            let kind = affixes
                .map_or(room.kind.label(), |names| say!("affix.door", kind = room.kind.label(), affixes = names));
            let of_goal = goal.map(|goal| say!("door.promise.goal", goal = goal.text()));
            (kind, name, of_goal.unwrap_or_else(|| Promise::of(room).text()))
        }
        _ if state.is_trial => (say!("bench.exit"), Some(say!("bench.exit-name")), say!("bench.exit-promise")),
        Exit::Retreat => (say!("kind.retreat"), Some(say!("door.home")), say!("door.promise.retreat")),
        Exit::Victory => (say!("outcome.victory"), Some(say!("door.home")), say!("door.promise.retreat")),
    }
}

/// What clearing the room behind a door pays, besides its usual pay.
pub(crate) fn prize_of(state: &RunState, door: usize) -> Option<Text> {
    let Exit::Room { prize, .. } = state.current.exits[door] else { return None };
    Some(say!("door.prize", prize = prize?.text(&state.dungeon.deck)))
}
