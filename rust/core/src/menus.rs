//! Chest menus: their layout, and what a click on each slot means.

use std::collections::BTreeMap;

use cinderdeep_config::{Text, say};

use crate::border::{Effect, Icon, Item, PlayerId};
use crate::cards::CardId;
use crate::game::Server;
use crate::records::ParcelId;

const COLUMNS: usize = 9;
const TILES_A_ROW: usize = 7;
pub(crate) const MAX_TILES: usize = 5 * TILES_A_ROW;
/// In Latin letters. A Chinese character takes two.
const LORE_WIDTH: usize = 40;

pub(crate) struct Menu {
    pub title: Text,
    /// Alone in the top row.
    pub heading: Option<Tile>,
    pub tiles: Vec<Tile>,
}

pub(crate) struct Tile {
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
pub(crate) enum Action {
    /// The words after `/cd`, run with the player's own permissions.
    Command(String),
    /// Likewise, with the menu left open.
    Browse(String),
    Draft(CardId),
    Offer(usize),
    Door(usize),
    Claim(ParcelId),
}

#[derive(Debug)]
pub(crate) struct OpenMenu {
    id: u64,
    actions: BTreeMap<u32, Action>,
    /// The words of the command that draws it afresh.
    pub refresh: Option<String>,
}

impl Server {
    pub(crate) fn show_menu(&mut self, player: PlayerId, menu: Menu) {
        let id = self.next_request();
        self.draw_menu(player, id, menu);
    }

    /// For a menu whose title and tiles keep their places.
    pub(crate) fn redraw_menu(&mut self, player: PlayerId, menu: Menu) {
        if let Some(id) = self.menus.get(&player).map(|open| open.id) {
            self.draw_menu(player, id, menu);
        }
    }

    pub(crate) fn close_menu(&mut self, player: PlayerId) {
        if self.menus.remove(&player).is_some() {
            self.send(Effect::CloseMenu { player });
        }
    }

    /// Closes the player's menu if it has an action of this sort.
    pub(crate) fn close_menu_with(&mut self, player: PlayerId, sort: fn(&Action) -> bool) {
        if self.menus.get(&player).is_some_and(|open| open.actions.values().any(sort)) {
            self.close_menu(player);
        }
    }

    pub(crate) fn menu_closed(&mut self, player: PlayerId, id: u64) {
        if self.menus.get(&player).is_some_and(|open| open.id == id) {
            self.menus.remove(&player);
        }
    }

    /// Nothing for a click in a menu that has since been replaced.
    pub(crate) fn action_at(&self, player: PlayerId, id: u64, slot: u32) -> Option<Action> {
        self.menus.get(&player).filter(|open| open.id == id)?.actions.get(&slot).cloned()
    }

    fn draw_menu(&mut self, player: PlayerId, id: u64, Menu { title, heading, tiles }: Menu) {
        let locale = self.locale_of(player);
        let count = tiles.len().min(MAX_TILES);
        let placed = tiles.into_iter().take(count).enumerate().map(|(index, tile)| (slot(index, count), tile));
        let (mut icons, mut actions) = (Vec::new(), BTreeMap::new());
        for (slot, Tile { item, name, lore, action }) in heading.map(|tile| (4, tile)).into_iter().chain(placed) {
            let lore: Vec<_> =
                lore.into_iter().map(|text| self.paint(locale, &say!("menu.lore", text = text))).collect();
            let name = name.map(|name| self.paint(locale, &say!("menu.name", name = name)));
            icons.push(Icon { slot, item, name, lore: lore.iter().flat_map(|text| wrap(text)).collect() });
            actions.extend(action.map(|action| (slot, action)));
        }
        let rows = (count.div_ceil(TILES_A_ROW) + 2).clamp(3, 6) as u32;
        self.send(Effect::ShowMenu { player, menu: id, title: self.paint(locale, &title), rows, icons });
        self.menus.insert(player, OpenMenu { id, actions, refresh: None });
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
    let (mut lines, mut line, mut codes, mut width) = (Vec::new(), String::new(), String::new(), 0);
    let mut letters = painted.chars().peekable();
    while let Some(letter) = letters.next() {
        if letter == '§' {
            let code = format!("§{}", letters.next().unwrap_or('r'));
            codes += &code;
            line += &code;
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
            lines.push(std::mem::replace(&mut line, codes.clone()));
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
