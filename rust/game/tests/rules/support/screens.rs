//! What the players at the table see, and their clicks on it.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Effect, Event, Icon};

use super::{ANN, TestServer};

impl TestServer {
    /// All chat, titles and log lines so far, without colours.
    pub fn said(&self) -> String {
        texts(&self.effects)
    }

    #[track_caller]
    pub fn assert_said(&self, text: &str) {
        assert!(self.said().contains(text), "no {text:?} in:\n{}", self.said());
    }

    #[track_caller]
    pub fn assert_answer(&mut self, player: Option<PlayerId>, line: &str, text: &str) {
        let answer = self.command(player, line);
        assert!(answer.contains(text), "no {text:?} in:\n{answer}");
    }

    pub fn count(&self, wanted: impl Fn(&Effect) -> bool) -> usize {
        self.effects.iter().filter(|effect| wanted(effect)).count()
    }

    pub fn homecomings(&self, player: PlayerId) -> usize {
        self.count(|effect| *effect == Effect::SendHome { player } || *effect == Effect::Release { player })
    }

    /// Where the player was last placed.
    pub fn entry(&self, of: PlayerId) -> Pos {
        let place = |effect: &Effect| match effect {
            Effect::Place { player, at, .. } | Effect::Employ { player, at, .. } if *player == of => Some(at.pos),
            _ => None,
        };
        self.effects.iter().rev().find_map(place).expect("a placing")
    }

    pub fn doors(&self) -> Vec<String> {
        let labels = self.labels[&self.plot()].iter().map(|label| plain(&label.text).replace('\n', " / "));
        labels.filter(|label| !label.ends_with("Step up to it")).collect()
    }

    /// Where each label with this text stands in Ann's plot.
    pub fn labelled(&self, text: &str) -> Vec<Pos> {
        self.labels[&self.plot()].iter().filter(|label| label.text.contains(text)).map(|label| label.at).collect()
    }

    /// From Ann's scoreboard.
    pub fn gold(&mut self) -> u64 {
        self.tick(1);
        let lines = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Sidebar { player: ANN, lines, .. } => Some(lines.join("\n")),
            _ => None,
        });
        number_after(&plain(&lines.unwrap()), "Gold: ")
    }

    /// As the shim reads it: the player's value, or else the server's.
    pub fn placeholder(&self, of: PlayerId, name: &str) -> Option<String> {
        let own = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Publish { player, values, .. } if *player == of => Some(values.get(name)),
            _ => None,
        });
        own.flatten().or(self.published.get(name)).map(|value| plain(value))
    }

    pub fn banked(&mut self, name: &str) -> u64 {
        number_after(&self.command(None, &format!("stats {name}")), "soul crystals ")
    }

    /// Each icon's name, else its item. Empty with no menu open.
    pub fn menu(&self, player: PlayerId) -> Vec<String> {
        self.menus.get(&player).into_iter().flat_map(|(_, icons)| icons).map(caption).collect()
    }

    #[track_caller]
    pub fn lore(&self, player: PlayerId, name: &str) -> String {
        let icon = self.menus[&player].1.iter().find(|icon| caption(icon) == name);
        plain(&icon.unwrap_or_else(|| panic!("no {name:?} in {:?}", self.menu(player))).lore.join("\n"))
    }

    #[track_caller]
    pub fn click(&mut self, player: PlayerId, name: &str) {
        let index = self.menu(player).iter().position(|caption| caption == name);
        self.click_nth(player, index.unwrap_or_else(|| panic!("no {name:?} in {:?}", self.menu(player))));
    }

    pub fn click_nth(&mut self, player: PlayerId, index: usize) {
        if let Some((menu, icons)) = self.menus.get(&player)
            && let Some(icon) = icons.get(index)
        {
            self.send(Event::MenuClicked {
                sender: self.sender(Some(player)),
                menu: *menu,
                slot: icon.slot,
                health: self.health,
            });
        }
    }

    pub fn close_menu(&mut self, player: PlayerId) {
        let (menu, _) = self.menus.remove(&player).expect("a menu");
        self.send(Event::MenuClosed { player, menu });
    }
}

fn caption(icon: &Icon) -> String {
    icon.name.as_deref().map_or(icon.item.id.clone(), plain)
}

pub(super) fn number_after(text: &str, label: &str) -> u64 {
    let (_, rest) = text.split_once(label).unwrap_or_else(|| panic!("no {label:?} in {text:?}"));
    rest.split(|letter: char| !letter.is_ascii_digit()).next().unwrap().parse().unwrap()
}

pub(super) fn texts(effects: &[Effect]) -> String {
    let text = |effect: &Effect| match effect {
        Effect::Message { text, .. } | Effect::Prompt { text, .. } => Some(plain(text)),
        Effect::Log { text, .. } | Effect::ActionBar { text, .. } => Some(plain(text)),
        Effect::Title { title, subtitle, .. } => Some(plain(&format!("[{title} | {subtitle}]"))),
        Effect::BossBar { title, share, .. } => Some(plain(&format!("<{title} {share}>"))),
        Effect::Sidebar { lines, .. } => Some(plain(&lines.join(" / "))),
        _ => None,
    };
    effects.iter().filter_map(text).collect::<Vec<_>>().join("\n").replace("Cinderdeep » ", "")
}

pub(super) fn plain(text: &str) -> String {
    let mut pieces = text.split('§');
    pieces.next().into_iter().chain(pieces.map(|piece| &piece[1..])).collect()
}
