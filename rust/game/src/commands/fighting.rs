//! A player's class, abilities and flasks. Whoever may play may use these.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::players::AbilityKeys;
use cinderdeep_base::wire::{Input, Sender};
use cinderdeep_config::{fold, keyword, say};
use cinderdeep_dungeon::card_ids::SLOTS;
use cinderdeep_run::Run;
use cinderdeep_run::context::Context;

use super::{Command, Handled, lookup, nothing, player};
use crate::state::GameState;

pub(super) const CLASS: Command = Command {
    path: &["class"],
    permission: "cinderdeep.play",
    most_arguments: 2,
    usage: || say!("help.class"),
    run: class,
    offer: |game, typed, arguments| {
        let run = typed.sender.player.and_then(|player| game.runs.of(player)).filter(|_| arguments.is_empty());
        run.into_iter().flat_map(|run| &run.dungeon.classes).map(|class| class.id.clone()).collect()
    },
};

pub(super) const CAST: Command = Command {
    path: &["cast"],
    most_arguments: 1,
    usage: || say!("help.cast"),
    run: cast,
    offer: |_, _, _| SLOTS.map(|(name, _)| name.to_owned()).into(),
    ..CLASS
};

pub(super) const FLASK: Command = Command {
    path: &["flask"],
    most_arguments: 0,
    usage: || say!("help.flask"),
    run: |game, sender, _| in_run(game, sender, |run, player, context| run.press(player, Input::Flask, context)),
    offer: nothing,
    ..CLASS
};

pub(super) const KEYS: Command = Command { path: &["keys"], usage: || say!("help.keys"), run: keys, ..FLASK };

fn class(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    in_run(game, sender, |run, player, context| {
        let dungeon = run.state().dungeon.clone();
        let Some(word) = arguments.first().filter(|_| !dungeon.classes.is_empty()) else {
            return run.show_classes(player, context);
        };
        let known: Vec<_> = dungeon.classes.iter().map(|class| class.id.as_str()).collect();
        let class = dungeon
            .find_class(word)
            .ok_or_else(|| lookup::unknown(say!("class.unknown", word = *word), word, &known))?;
        let ability =
            arguments.get(1).map(|word| dungeon.deck.find(&fold(word)).ok_or_else(|| say!("class.locked-ability")));
        run.choose_class(player, class, ability.transpose()?, context)
    })
}

fn cast(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let slot = arguments.first().and_then(|word| keyword(word, &SLOTS)).ok_or_else(|| CAST.misused())?;
    in_run(game, sender, |run, player, context| run.press(player, slot.input(), context))
}

fn keys(game: &mut GameState, sender: &Sender, _: &[&str]) -> Handled {
    let player = player(sender)?;
    let (keys, text) = match game.context.ability_keys(player) {
        AbilityKeys::Swap => (AbilityKeys::Items, say!("ability.keys.items")),
        AbilityKeys::Items => (AbilityKeys::Swap, say!("ability.keys.swap")),
    };
    game.context.players.get_mut(&player).ok_or_else(|| say!("store.wait"))?.ability_keys = Some(keys);
    game.context.outbox.tell(sender, text);
    game.runs.with_run_of(player, &mut game.context, Run::equip);
    Ok(())
}

fn in_run(
    game: &mut GameState,
    sender: &Sender,
    act: impl FnOnce(&mut Run, PlayerId, &mut Context) -> Handled,
) -> Handled {
    let player = player(sender)?;
    let id = game.runs.of(player).ok_or_else(|| say!("play.not-playing"))?.id;
    game.runs.with(Some(id), &mut game.context, |run, context| act(run, player, context)).unwrap_or(Ok(()))
}
