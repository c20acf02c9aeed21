//! Bare `/cd`.

use std::sync::Arc;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::{Item, Sender};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::{Dungeon, Mode};
use cinderdeep_run::menus::{Action, MAX_TILES, Menu, Page, Tile};

use super::{Handled, help, play, shop};
use crate::lobby::{Purpose, RunRequest};
use crate::state::GameState;

/// One page of the main menu.
struct MainPage {
    page: Page,
    modes: Vec<(Arc<Dungeon>, Mode)>,
    /// They follow the dungeons on every page.
    others: Vec<Tile>,
}

pub(super) fn open(game: &mut GameState, sender: &Sender) -> Handled {
    let Some(player) = sender.player else { return help(game, sender, &[]) };
    let run = game.runs.of(player).filter(|_| game.runs.is_present(player)).map(|run| run.id);
    match game.runs.with(run, &mut game.context, |run, context| run.open_altar(player, context)) {
        Some(true) => {}
        Some(false) => {
            let tiles = vec![
                tile("enchanted_book", say!("menu.cards"), "cards"),
                tile("iron_door", say!("menu.leave"), "leave"),
                tile("chest", say!("menu.claim"), "claim"),
            ];
            game.context.menus.show(player, main_menu(tiles), &mut game.context.outbox);
        }
        None => show_main_page(game, player, 0),
    }
    Ok(())
}

/// It opens at once. The locks are drawn in when the server has answered, which is within the same tick.
pub(crate) fn show_main_page(game: &mut GameState, player: PlayerId, index: usize) {
    let (id, main) = (game.context.outbox.next_request(), MainPage::of(game, player, index));
    let (party, page) = (game.parties.led_by(player), main.page.index);
    let with_known_lock = |(dungeon, mode): &(Arc<Dungeon>, Mode)| {
        let usual = RunRequest::usual(dungeon.clone(), mode.clone(), 0);
        let wanted = RunRequest { permission: Some(play::PLAY.permission), ..usual };
        let outage = game.store.fault.is_some().then(|| say!("store.unavailable"));
        let lock = party.clone().and_then(|party| wanted.check(party.len(), &game.context)).err().or(outage);
        (wanted, lock)
    };
    let runs = main.modes.iter().map(with_known_lock).collect();
    main.draw(game, player, id, &[]);
    if let Some(screened) = game.screenings.begin(player, runs, Purpose::Menu { id, page }, &mut game.context) {
        show_locks(game, player, id, page, &screened.locks);
    }
}

pub(crate) fn show_locks(game: &mut GameState, player: PlayerId, id: u64, index: usize, locks: &[Option<Text>]) {
    if locks.iter().any(Option::is_some) && game.context.menus.is_showing(player, id) {
        MainPage::of(game, player, index).draw(game, player, id, locks);
    }
}

impl MainPage {
    fn of(game: &GameState, player: PlayerId, index: usize) -> Self {
        let mut others = vec![
            Tile::command("clock", say!("menu.daily"), vec![say!("menu.daily-text")], "daily".to_owned()),
            tile("recovery_compass", say!("menu.resume"), "resume"),
            tile("player_head", say!("menu.party"), "party"),
            tile("spyglass", say!("menu.find-party"), "party find"),
            tile("gold_block", say!("menu.top"), "top"),
            tile("amethyst_shard", say!("menu.stats"), "stats"),
        ];
        others.extend(ladders(game));
        let has_blades = game.blades.is_open(game.realm_of(Some(player)));
        others.extend(has_blades.then(|| tile("iron_sword", say!("menu.blade"), "blade")));
        others.push(tile("chest", say!("menu.claim"), "claim"));

        let all = game.content.listed().flat_map(|dungeon| dungeon.modes.iter().map(move |mode| (dungeon, mode)));
        let all: Vec<_> = all.filter(|(_, mode)| !mode.is_shut).collect();
        let on_a_page = MAX_TILES - others.len();
        let count = all.len().div_ceil(on_a_page).max(1);
        let page = Page { index: index.min(count - 1), count, turn: Action::MainPage };
        let shown = all.into_iter().skip(page.index * on_a_page).take(on_a_page);
        Self { page, modes: shown.map(|(dungeon, mode)| (dungeon.clone(), mode.clone())).collect(), others }
    }

    fn draw(self, game: &mut GameState, player: PlayerId, id: u64, locks: &[Option<Text>]) {
        let mut tiles = Vec::new();
        for (index, (dungeon, mode)) in self.modes.iter().enumerate() {
            let lock = locks.get(index).cloned().flatten();
            let item = if lock.is_some() { Item::plain("iron_bars") } else { game.context.icon(&dungeon.icon, 1) };
            tiles.push(Tile { item, ..mode_tile(dungeon, mode, lock) });
        }
        tiles.extend(self.others);
        game.context.menus.draw_page(player, id, main_menu(tiles), self.page, &mut game.context.outbox);
    }
}

/// Those that some dungeon has.
fn ladders(game: &GameState) -> impl Iterator<Item = Tile> {
    let (content, week) = (&game.content, game.context.calendar.week());
    let weekly =
        content.listed().find_map(|dungeon| Some((dungeon, dungeon.mutator_of(week)?))).map(|(dungeon, mutator)| {
            let lore = [mutator.name()].into_iter().chain(mutator.text.iter().map(Text::from)).collect();
            Tile::command("dragon_breath", say!("menu.weekly"), lore, format!("weekly {}", dungeon.id))
        });
    let any = |has_it: fn(&Dungeon) -> bool| content.listed().any(|dungeon| has_it(dungeon));
    let tiles = [
        weekly,
        any(|it| !it.ascensions.is_empty()).then(|| tile("ladder", say!("menu.ascensions"), "ascensions")),
        any(|it| !it.achievements.is_empty()).then(|| tile("gold_nugget", say!("menu.achievements"), "achievements")),
        shop::shown(content).next().map(|_| tile("amethyst_cluster", say!("menu.shop"), "shop")),
    ];
    tiles.into_iter().flatten()
}

/// A locked one can still be clicked, as the lock may have opened since.
fn mode_tile(dungeon: &Dungeon, mode: &Mode, lock: Option<Text>) -> Tile {
    let (floors, players, rewards) = (mode.length.text(), dungeon.players, mode.rewards);
    let (health, damage) = (mode.factors.health, mode.factors.damage);
    let facts = match lock {
        Some(reason) => say!("menu.locked", floors = floors, players = players, reason = reason),
        None => {
            say!("menu.mode", floors = floors, players = players, health = health, damage = damage, rewards = rewards)
        }
    };
    let lore = dungeon.description.iter().map(Text::from).chain([facts]).collect();
    let name = say!("menu.dungeon", dungeon = dungeon.name(), mode = mode.name());
    Tile::command("", name, lore, format!("play {} {}", dungeon.id, mode.id))
}

fn tile(icon: &str, name: Text, words: &str) -> Tile {
    Tile::command(icon, name, Vec::new(), words.to_owned())
}

fn main_menu(tiles: Vec<Tile>) -> Menu {
    Menu { title: say!("menu.main"), heading: None, tiles }
}
