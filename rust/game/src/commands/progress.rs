//! The menus of how far a player has come in a dungeon.

use cinderdeep_base::progress::Progress;
use cinderdeep_base::time::minutes_and_seconds;
use cinderdeep_base::wire::{Item, Sender};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::achievements::Achievement;
use cinderdeep_dungeon::{Dungeon, Mode};
use cinderdeep_run::menus::{Menu, Tile};

use super::{Command, Handled, lookup, player};
use crate::state::GameState;

pub(super) const ASCENSIONS: Command = Command {
    path: &["ascensions"],
    permission: "cinderdeep.play",
    most_arguments: 2,
    usage: || say!("help.ascensions"),
    run: ascensions,
    offer: |game, _, arguments| lookup::offer_dungeon_and_mode(game, arguments),
};

pub(super) const ACHIEVEMENTS: Command = Command {
    path: &["achievements"],
    permission: "cinderdeep.stats",
    most_arguments: 1,
    usage: || say!("help.achievements"),
    run: achievements,
    ..ASCENSIONS
};

fn ascensions(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let player = player(sender)?;
    let dungeon = lookup::named_or_suited(game, arguments.first().copied(), |it| !it.ascensions.is_empty())?;
    let (written, _) = lookup::mode_and_seed(&dungeon, arguments.get(1..).unwrap_or_default(), ASCENSIONS.misused())?;
    let base = dungeon.mode(&written.id).filter(|mode| !dungeon.ascensions_of(mode).is_empty());
    let base = base.ok_or_else(|| say!("ascension.none", mode = written.name()))?;
    let progress = game.context.progress_of(player).ok_or_else(|| say!("store.unavailable"))?;
    let modes = (0..).map_while(|ascension| dungeon.ascended(base, ascension));
    let tiles = modes.map(|mode| ascension_tile(&dungeon, &mode, progress)).collect();
    let heading = Some(Tile { lore: vec![say!("ascension.about")], ..Tile::plain("book", dungeon.name()) });
    game.context.menus.show(player, Menu { title: say!("menu.ascensions"), heading, tiles }, &mut game.context.outbox);
    Ok(())
}

fn ascension_tile(dungeon: &Dungeon, mode: &Mode, progress: &Progress) -> Tile {
    let Mode { ascension, rewards, .. } = *mode;
    let record = progress.record(&dungeon.id, &mode.id, ascension);
    let best = record.and_then(|record| Some((record.fastest?, record.grade)));
    let (icon, state) = match best {
        Some((time, grade)) => {
            let grade = grade.map_or("-", |grade| grade.letter());
            ("nether_star", say!("ascension.won", time = minutes_and_seconds(time), grade = grade))
        }
        None if ascension <= progress.open_ascension(&dungeon.id, &mode.id) => ("ender_eye", say!("ascension.open")),
        None => ("iron_bars", say!("ascension.shut", ascension = ascension - 1)),
    };
    let layer = dungeon.layer_of(ascension);
    let rule = layer.and_then(|layer| Some(say!("ascension.rule", name = layer.name(), text = layer.text.as_ref()?)));
    let lore = rule.into_iter().chain([say!("ascension.pay", rewards = rewards), state]).collect();
    let tile = Tile::command(icon, mode.name(), lore, format!("play {} {} a{ascension}", dungeon.id, mode.id));
    Tile { item: Item { amount: ascension.max(1), ..tile.item }, ..tile }
}

fn achievements(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let player = player(sender)?;
    let dungeon = lookup::named_or_suited(game, arguments.first().copied(), |it| !it.achievements.is_empty())?;
    if dungeon.achievements.is_empty() {
        return Err(say!("achievement.none", dungeon = dungeon.name()));
    }
    let progress = game.context.progress_of(player).ok_or_else(|| say!("store.unavailable"))?;
    let earned: Vec<_> =
        dungeon.achievements.iter().map(|it| progress.has_had_first(&dungeon.id, &it.feat())).collect();
    let tile = |(achievement, &is_earned): (&Achievement, &bool)| {
        let text = achievement.text.iter().map(Text::from);
        match is_earned {
            true => Tile {
                item: game.context.icon(&achievement.icon, 1),
                lore: text.chain([say!("achievement.done")]).collect(),
                ..Tile::plain("", achievement.name())
            },
            false if achievement.is_hidden => Tile::plain("gray_dye", say!("achievement.hidden")),
            false => Tile { lore: text.collect(), ..Tile::plain("gray_dye", achievement.name()) },
        }
    };
    let tiles = dungeon.achievements.iter().zip(&earned).map(tile).collect();
    let count = say!("achievement.count", earned = earned.iter().filter(|is| **is).count(), all = earned.len());
    let heading = Some(Tile { lore: vec![count], ..Tile::plain("book", dungeon.name()) });
    game.context.menus.show(
        player,
        Menu { title: say!("menu.achievements"), heading, tiles },
        &mut game.context.outbox,
    );
    Ok(())
}
