//! Players who come and go, whether or not they are in a run.

use std::collections::BTreeMap;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::players::Profile;
use cinderdeep_base::receipt::Receipt;
use cinderdeep_base::wire::{Effect, Input, Refusal, Sender};
use cinderdeep_config::say;
use cinderdeep_records::{Claim, Greeting, Operation};
use cinderdeep_run::Run;
use cinderdeep_run::menus::Action;

use crate::commands;
use crate::state::GameState;

pub(crate) fn joined(game: &mut GameState, player: PlayerId, profile: Profile, away: bool, receipts: Vec<Receipt>) {
    let (name, token, id) = (profile.name.clone(), profile.token, game.context.outbox.next_request());
    game.context.players.insert(player, Profile { greeting: Some(id), ..profile });
    let is_expected = game.runs.of(player).is_some();
    let stale_before = game.stale_before(player);
    game.context.record(Operation::Greet(Greeting { id, player, name, token, receipts, stale_before }));
    match (away, is_expected) {
        (true, true) => game.runs.with_run_of(player, &mut game.context, Run::take_back),
        (true, false) if game.workshop.return_to_bench(player, &game.context) => {}
        (true, false) => {
            game.context.outbox.send(Effect::SendHome { player });
            game.context.outbox.tell(player, say!("run.interrupted"));
        }
        (false, _) => {}
    }
}

pub(crate) fn quit(game: &mut GameState, player: PlayerId) {
    if let Some(launch) = game.lobby.launch_of(player) {
        game.lobby.call_off(launch, say!("play.backed-out", name = game.name_of(player)), &mut game.context);
    }
    game.runs.with_run_of(player, &mut game.context, Run::quit);
    game.context.players.swap_remove(&player);
    game.context.outbox.forget(player);
    game.context.menus.forget(player);
    game.context.changed.insert(player);
    game.handovers.forget(player, &mut game.context);
    game.world.quit(player);
    game.gates.remove(player);
    game.screenings.forget(player);
    game.parties.listings.close(player);
    game.prune_parties();
}

pub(crate) fn locale_changed(game: &mut GameState, player: PlayerId, locale: String) {
    if game.context.players.contains_key(&player) {
        game.context.outbox.set_locale(player, locale);
        game.runs.with_run_of(player, &mut game.context, Run::locale_changed);
    }
}

pub(crate) fn looked_up(game: &mut GameState, player: PlayerId, values: BTreeMap<String, String>) {
    if let Some(profile) = game.context.players.get_mut(&player) {
        profile.values = values;
    }
}

pub(crate) fn harmed(game: &mut GameState, player: PlayerId) {
    if let Some(launch) = game.lobby.launch_of(player) {
        game.lobby.call_off(launch, say!("play.harmed", name = game.name_of(player)), &mut game.context);
    }
}

pub(crate) fn pressed(game: &mut GameState, player: PlayerId, input: Input) {
    game.runs.with_run_of(player, &mut game.context, |run, player, context| match run.press(player, input, context) {
        Err(text) if input == Input::Flask => context.outbox.action_bar(player, &text),
        // The action bar already shows what they have, and when it is ready.
        Err(_) => context.outbox.sound(player, "block.note_block.bass", 0.4, 0.5),
        Ok(()) => {}
    });
}

pub(crate) fn clicked(game: &mut GameState, sender: &Sender, menu: u64, slot: u32, health: f64) {
    let Some(player) = sender.player else { return };
    match game.context.menus.action_at(player, menu, slot) {
        Some(Action::Command(line)) => {
            game.context.menus.close(player, &mut game.context.outbox);
            commands::execute(game, sender, &[line]);
        }
        Some(Action::Browse(line)) => commands::execute(game, sender, &[line]),
        Some(Action::Page(index)) => game.context.menus.turn_to(player, index, &mut game.context.outbox),
        Some(Action::MainPage(index)) => commands::show_main_page(game, player, index),
        Some(Action::Claim(parcel)) => {
            game.context.menus.close(player, &mut game.context.outbox);
            let request = game.context.claim_request(player, Claim::One(parcel));
            request.into_iter().for_each(|request| game.context.ask(sender, request));
        }
        Some(Action::Draft(card)) => {
            game.runs.with_run_of(player, &mut game.context, |run, player, context| run.pick(player, card, context))
        }
        Some(Action::Reroll) => game.runs.with_run_of(player, &mut game.context, Run::reroll),
        Some(Action::Class(class, ability)) => {
            game.runs.with_run_of(player, &mut game.context, |run, player, context| {
                run.choose_class(player, class, ability, context)
                    .unwrap_or_else(|text| context.outbox.tell(player, text))
            })
        }
        Some(Action::Door(door)) => game
            .runs
            .with_run_of(player, &mut game.context, |run, player, context| run.pick_door(player, door, context)),
        Some(Action::Offer(offer)) => game.runs.with_run_of(player, &mut game.context, |run, player, context| {
            run.take_offer(player, offer, health, context)
        }),
        None => {}
    }
}

pub(crate) fn explain(game: &mut GameState, player: PlayerId, what: Refusal) {
    // A held key repeats the first four, which would flood the chat.
    match what {
        Refusal::Drop => game.context.outbox.action_bar(player, &say!("refused.drop")),
        Refusal::Throw => game.context.outbox.action_bar(player, &say!("refused.throw")),
        Refusal::Teleport => game.context.outbox.action_bar(player, &say!("refused.teleport")),
        Refusal::Supply => game.context.outbox.action_bar(player, &say!("refused.supply")),
        Refusal::NoRoom => game.context.outbox.tell(player, say!("refused.no-room")),
        Refusal::Command => game.context.outbox.tell(player, say!("refused.command")),
        Refusal::Trespass => game.context.outbox.tell(player, say!("refused.trespass")),
        Refusal::Kept => game.context.outbox.tell(player, say!("refused.kept")),
    }
}
