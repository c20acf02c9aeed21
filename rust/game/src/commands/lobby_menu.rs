//! Bare `/cd`.

use cinderdeep_base::wire::Sender;
use cinderdeep_config::{Text, say};
use cinderdeep_run::menus::{MAX_TILES, Menu, Tile};

use super::{Handled, help};
use crate::state::GameState;

pub(super) fn open(game: &mut GameState, sender: &Sender) -> Handled {
    let Some(player) = sender.player else { return help(game, sender, &[]) };
    let tile = |icon, name, words: &str| Tile::command(icon, name, Vec::new(), words.to_owned());
    let run = game
        .runs
        .of(player)
        .filter(|run| run.party.get(player).is_some_and(|member| member.is_present()))
        .map(|run| run.id);
    if game.runs.with(run, &mut game.context, |run, context| run.open_altar(player, context)) == Some(true) {
        return Ok(());
    }
    let mut tiles = match run {
        Some(_) => {
            vec![tile("enchanted_book", say!("menu.cards"), "cards"), tile("iron_door", say!("menu.leave"), "leave")]
        }
        None => dungeon_tiles(game),
    };
    if run.is_none() {
        tiles.truncate(MAX_TILES - 7);
        tiles.extend([
            Tile::command("clock", say!("menu.daily"), vec![say!("menu.daily-text")], "daily".to_owned()),
            tile("recovery_compass", say!("menu.resume"), "resume"),
            tile("player_head", say!("menu.party"), "party"),
            tile("gold_block", say!("menu.top"), "top"),
            tile("amethyst_shard", say!("menu.stats"), "stats"),
        ]);
        let has_blades = game.blades.is_open(game.realm_of(Some(player)));
        tiles.extend(has_blades.then(|| tile("iron_sword", say!("menu.blade"), "blade")));
    }
    tiles.push(tile("chest", say!("menu.claim"), "claim"));
    game.context.menus.show(player, Menu { title: say!("menu.main"), heading: None, tiles }, &mut game.context.outbox);
    Ok(())
}

fn dungeon_tiles(game: &mut GameState) -> Vec<Tile> {
    let dungeons: Vec<_> =
        game.content.listed().filter(|dungeon| !game.context.closed.contains(&dungeon.id)).cloned().collect();
    let mut tiles = Vec::new();
    for (dungeon, mode) in dungeons
        .iter()
        .flat_map(|dungeon| dungeon.modes.iter().filter(|mode| !mode.is_shut).map(move |mode| (dungeon, mode)))
    {
        let (health, damage) = (mode.factors.health, mode.factors.damage);
        let lore = say!(
            "menu.mode",
            floors = mode.length.text(),
            players = dungeon.players,
            health = health,
            damage = damage,
            rewards = mode.rewards
        );
        let name = say!("menu.dungeon", dungeon = dungeon.name(), mode = mode.name());
        let lore = dungeon.description.iter().map(Text::from).chain([lore]).collect();
        let tile = Tile::command("", name, lore, format!("play {} {}", dungeon.id, mode.id));
        tiles.push(Tile { item: game.context.icon(&dungeon.icon, 1), ..tile });
    }
    tiles
}
