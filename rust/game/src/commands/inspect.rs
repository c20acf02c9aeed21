//! `admin inspect`: mobs' figures read back from the server, with each factor behind them. And `admin debug`.

use cinderdeep_base::factors::Factors;
use cinderdeep_base::wire::{Effect, MobFigures, Sender};
use cinderdeep_config::{Text, fold, say};
use cinderdeep_run::Mob;

use super::{Command, Handled, lookup};
use crate::debug::Followed;
use crate::state::GameState;

pub(super) const INSPECT: Command = Command {
    path: &["admin", "inspect"],
    permission: "cinderdeep.admin.inspect",
    most_arguments: 1,
    usage: || say!("help.inspect"),
    run: inspect,
    offer: |game, _, _| lookup::players_in_runs(game).map(str::to_owned).collect(),
};

pub(super) const DEBUG: Command = Command {
    path: &["admin", "debug"],
    permission: "cinderdeep.admin.debug",
    most_arguments: 1,
    usage: || say!("help.debug"),
    run: debug,
    offer: |_, typed, _| typed.player_names.iter().cloned().chain(["off".to_owned()]).collect(),
};

fn debug(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let word = *arguments.first().ok_or_else(|| DEBUG.misused())?;
    let (followed, answer) = if fold(word) == "off" {
        (None, say!("debug.off"))
    } else if let Ok(player) = lookup::online(game, word) {
        (Some(Followed::Player(player)), say!("debug.player", name = game.name_of(player)))
    } else {
        let run = lookup::run(game, word)?.id;
        (Some(Followed::Run(run)), say!("debug.run", run = run))
    };
    game.runs.follow(followed);
    game.context.outbox.tell(sender, answer);
    Ok(())
}

fn inspect(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let mobs = match arguments.first() {
        None if sender.player.is_none() => return Err(INSPECT.misused()),
        None => Vec::new(),
        Some(word) => {
            let mobs: Vec<_> = lookup::run(game, word)?.fight().living().collect();
            if mobs.is_empty() {
                return Err(say!("inspect.empty-room"));
            }
            mobs
        }
    };
    game.context.outbox.send(Effect::Examine { asker: sender.clone(), mobs });
    Ok(())
}

pub(crate) fn report_readings(game: &mut GameState, asker: &Sender, readings: &[MobFigures]) {
    if let Some(text) = readings.iter().find_map(|reading| game.world.describe(reading)) {
        return game.context.outbox.tell(asker, text);
    }
    let find = |id| game.runs.iter().find_map(|run| run.fight().get(id));
    let mobs: Vec<_> = readings.iter().filter_map(|reading| Some((reading, find(reading.mob)?))).collect();
    game.context.outbox.tell(
        asker,
        if mobs.is_empty() { say!("inspect.nothing") } else { say!("inspect.heading", mobs = mobs.len()) },
    );
    for (reading, mob) in mobs {
        game.context.outbox.tell_plainly(asker, &figures(reading, mob));
        let part = |(name, factors): (Text, Factors)| {
            say!("inspect.factor", name = name, health = factors.health, damage = factors.damage)
        };
        let parts: Vec<_> = mob.strength.parts().map(part).collect();
        if !parts.is_empty() {
            game.context.outbox.tell_plainly(asker, &say!("inspect.factors", factors = Text::List(parts)));
        }
    }
}

fn figures(reading: &MobFigures, mob: &Mob) -> Text {
    let toughness = mob.toughness.map_or(1.0, |toughness| toughness.factor());
    let (health, max) = (reading.health * toughness, reading.max_health * toughness);
    let mut figures = vec![
        say!("inspect.health", health = health, max = max, factor = mob.strength.health),
        say!("inspect.damage", factor = mob.strength.damage),
        say!("inspect.armor", armor = reading.armor),
    ];
    figures
        .extend((toughness > 1.0).then(|| say!("inspect.toughness", toughness = toughness, held = reading.max_health)));
    figures.extend(reading.level.map(|level| say!("inspect.level", level = level)));
    figures.extend(reading.glowing.then(|| say!("inspect.glowing")));
    figures.extend(mob.is_boss().then(|| say!("inspect.boss")));
    say!("inspect.mob", mob = mob.kind.id(), figures = Text::List(figures))
}
