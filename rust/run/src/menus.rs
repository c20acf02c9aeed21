//! Chest menus: their layout, and what a click on each slot means.

use std::collections::{BTreeMap, HashMap};

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::outbox::Outbox;
use cinderdeep_base::rewards::ParcelId;
use cinderdeep_base::wire::{Effect, Icon, Item};
use cinderdeep_config::{Text, codes_in_force, say};
use cinderdeep_dungeon::card_ids::CardId;
use cinderdeep_dungeon::classes::ClassId;

const COLUMNS: usize = 9;
const TILES_A_ROW: usize = 7;
/// On one page.
pub const MAX_TILES: usize = 5 * TILES_A_ROW;
/// In Latin letters. A Chinese character takes two.
const LORE_WIDTH: usize = 40;
/// The lower corners, which no tile takes.
const PREVIOUS_PAGE_SLOT: u32 = 45;
const NEXT_PAGE_SLOT: u32 = 53;

#[derive(Clone, Debug)]
pub struct Menu {
    pub title: Text,
    /// Alone in the top row.
    pub heading: Option<Tile>,
    pub tiles: Vec<Tile>,
}

/// One of a menu's pages.
#[derive(Clone, Copy, Debug)]
pub struct Page {
    /// From 0.
    pub index: usize,
    pub count: usize,
    /// What an arrow does, given the index that it leads to.
    pub turn: fn(usize) -> Action,
}

#[derive(Clone, Debug)]
pub struct Tile {
    pub item: Item,
    pub name: Option<Text>,
    pub lore: Vec<Text>,
    pub action: Option<Action>,
}

impl Tile {
    pub fn plain(icon: &str, name: Text) -> Self {
        Self { item: Item::plain(icon), name: Some(name), lore: Vec::new(), action: None }
    }

    pub fn command(icon: &str, name: Text, lore: Vec<Text>, words: String) -> Self {
        Self { lore, action: Some(Action::Command(words)), ..Self::plain(icon, name) }
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    /// The words after `/cd`, run with the player's own permissions.
    Command(String),
    /// Likewise, with the menu left open.
    Browse(String),
    Draft(CardId),
    Reroll,
    /// With a first ability that was bought.
    Class(ClassId, Option<CardId>),
    Offer(usize),
    Door(usize),
    Claim(ParcelId),
    /// Of the menu that is open.
    Page(usize),
    /// Of the main menu, whose pages are made one at a time.
    MainPage(usize),
}

#[derive(Debug)]
pub struct OpenMenu {
    id: u64,
    actions: BTreeMap<u32, Action>,
    /// The words of the command that draws it afresh.
    refresh: Option<String>,
    /// Of a menu with several pages: all of it, and the index of the page that is shown.
    whole: Option<(Menu, usize)>,
}

/// The one that each player has open.
#[derive(Default)]
pub struct Menus(HashMap<PlayerId, OpenMenu>);

impl Menus {
    /// Tiles that don't fit go on further pages.
    pub fn show(&mut self, player: PlayerId, menu: Menu, outbox: &mut Outbox) {
        let id = outbox.next_request();
        self.draw_from(player, id, menu, 0, outbox);
    }

    /// For a menu whose title and tiles keep their places.
    pub(crate) fn redraw(&mut self, player: PlayerId, menu: Menu, outbox: &mut Outbox) {
        if let Some(open) = self.0.get(&player) {
            let (id, index) = (open.id, open.whole.as_ref().map_or(0, |(_, index)| *index));
            self.draw_from(player, id, menu, index, outbox);
        }
    }

    /// Each page has an id of its own, so that a late click takes nothing from the next.
    pub fn turn_to(&mut self, player: PlayerId, index: usize, outbox: &mut Outbox) {
        if let Some((menu, _)) = self.0.get_mut(&player).and_then(|open| open.whole.take()) {
            let id = outbox.next_request();
            self.draw_from(player, id, menu, index, outbox);
        }
    }

    pub fn is_showing(&self, player: PlayerId, id: u64) -> bool {
        self.0.get(&player).is_some_and(|open| open.id == id)
    }

    pub fn close(&mut self, player: PlayerId, outbox: &mut Outbox) {
        if self.0.remove(&player).is_some() {
            outbox.send(Effect::CloseMenu { player });
        }
    }

    /// Closes the player's menu if it has an action of this sort.
    pub(crate) fn close_with(&mut self, player: PlayerId, sort: fn(&Action) -> bool, outbox: &mut Outbox) {
        if self.0.get(&player).is_some_and(|open| open.actions.values().any(sort)) {
            self.close(player, outbox);
        }
    }

    pub fn closed(&mut self, player: PlayerId, id: u64) {
        if self.is_showing(player, id) {
            self.0.remove(&player);
        }
    }

    /// For a player who has quit.
    pub fn forget(&mut self, player: PlayerId) {
        self.0.remove(&player);
    }

    pub fn is_open(&self, player: PlayerId) -> bool {
        self.0.contains_key(&player)
    }

    pub fn refresh_command(&self, player: PlayerId) -> Option<&str> {
        self.0.get(&player)?.refresh.as_deref()
    }

    pub fn refresh_with(&mut self, player: PlayerId, words: String) {
        if let Some(open) = self.0.get_mut(&player) {
            open.refresh = Some(words);
        }
    }

    /// Nothing for a click in a menu that has since been replaced.
    pub fn action_at(&self, player: PlayerId, id: u64, slot: u32) -> Option<Action> {
        self.0.get(&player).filter(|open| open.id == id)?.actions.get(&slot).cloned()
    }

    fn draw_from(&mut self, player: PlayerId, id: u64, whole: Menu, index: usize, outbox: &mut Outbox) {
        let count = whole.tiles.len().div_ceil(MAX_TILES).max(1);
        let page = Page { index: index.min(count - 1), count, turn: Action::Page };
        if count == 1 {
            return self.draw_page(player, id, whole, page, outbox);
        }
        let tiles = whole.tiles.iter().skip(page.index * MAX_TILES).take(MAX_TILES).cloned().collect();
        self.draw_page(
            player,
            id,
            Menu { title: whole.title.clone(), heading: whole.heading.clone(), tiles },
            page,
            outbox,
        );
        self.0.entry(player).and_modify(|open| open.whole = Some((whole, page.index)));
    }

    /// `menu` has only this page's tiles. With the id of the one that is open, it is redrawn in place.
    pub fn draw_page(&mut self, player: PlayerId, id: u64, menu: Menu, page: Page, outbox: &mut Outbox) {
        let Menu { title, heading, tiles } = menu;
        let locale = outbox.locale_of(player);
        let count = tiles.len().min(MAX_TILES);
        let placed = tiles.into_iter().take(count).enumerate().map(|(index, tile)| (slot(index, count), tile));
        let (mut icons, mut actions) = (Vec::new(), BTreeMap::new());
        for (slot, Tile { item, name, lore, action }) in
            heading.map(|tile| (4, tile)).into_iter().chain(placed).chain(page.arrows())
        {
            let lore = lore.into_iter().filter(|_| outbox.has_audience);
            let lore: Vec<_> = lore.map(|text| outbox.paint(locale, &say!("menu.lore", text = text))).collect();
            let name =
                name.filter(|_| outbox.has_audience).map(|name| outbox.paint(locale, &say!("menu.name", name = name)));
            icons.push(Icon { slot, item, name, lore: lore.iter().flat_map(|text| wrap(text)).collect() });
            actions.extend(action.map(|action| (slot, action)));
        }
        let rows = if page.count > 1 { 6 } else { (count.div_ceil(TILES_A_ROW) + 2).clamp(3, 6) as u32 };
        outbox.send(Effect::ShowMenu { player, menu: id, title: outbox.paint(locale, &title), rows, icons });
        self.0.insert(player, OpenMenu { id, actions, refresh: None, whole: None });
    }
}

impl Page {
    fn arrows(self) -> impl Iterator<Item = (u32, Tile)> {
        let arrow = move |name, to: usize| Tile {
            lore: vec![say!("menu.page", page = to + 1, pages = self.count)],
            action: Some((self.turn)(to)),
            ..Tile::plain("arrow", name)
        };
        let previous = self.index.checked_sub(1).map(|to| (PREVIOUS_PAGE_SLOT, arrow(say!("menu.previous"), to)));
        let next = Some(self.index + 1).filter(|&to| to < self.count);
        previous.into_iter().chain(next.map(|to| (NEXT_PAGE_SLOT, arrow(say!("menu.next"), to))))
    }
}

/// Each row is centred, with gaps between its tiles where they fit.
fn slot(index: usize, count: usize) -> u32 {
    let (row, place) = (index / TILES_A_ROW, index % TILES_A_ROW);
    let in_row = (count - row * TILES_A_ROW).min(TILES_A_ROW);
    let stride = if in_row <= 4 { 2 } else { 1 };
    let first = (COLUMNS - 1 - (in_row - 1) * stride) / 2;
    ((row + 1) * COLUMNS + first + place * stride) as u32
}

/// A client doesn't wrap lore. Each new line begins with the codes that were in force.
fn wrap(painted: &str) -> Vec<String> {
    let (mut lines, mut line, mut width) = (Vec::new(), String::new(), 0);
    let mut letters = painted.chars().peekable();
    while let Some(letter) = letters.next() {
        if letter == '§' {
            line.extend(['§', letters.next().unwrap_or('r')]);
            continue;
        }
        let is_wide = letter > '\u{2e80}';
        if letter != '\n' {
            line.push(letter);
            width += 1 + usize::from(is_wide);
        }
        let may_break =
            (letter == ' ' || is_wide) && letters.peek().is_some_and(|next| !"\n，。；：、！？）".contains(*next));
        if letter == '\n' || width >= LORE_WIDTH && may_break {
            let codes = codes_in_force(&line);
            lines.push(std::mem::replace(&mut line, codes));
            width = 0;
        }
    }
    lines.push(line);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_centred_and_no_two_tiles_share_a_slot() {
        let slots = |count| (0..count).map(|index| slot(index, count)).collect::<Vec<_>>();
        assert_eq!([slots(1), slots(3), slots(8)], [vec![13], vec![11, 13, 15], vec![10, 11, 12, 13, 14, 15, 16, 22]]);
        assert!((1..=MAX_TILES).all(|count| slots(count).is_sorted_by(|a, b| a < b && *b < 54)));
    }

    #[test]
    fn lore_wraps_between_words_or_characters_and_keeps_its_color() {
        assert_eq!(
            wrap(&format!("§c{} two\nthree", "x".repeat(45))),
            [format!("§c{} ", "x".repeat(45)), "§ctwo".into(), "§cthree".into()]
        );
        assert_eq!(wrap(&format!("{}。字", "字".repeat(20))), [format!("{}。", "字".repeat(20)), "字".into()]);
    }
}
