//! What every run and command shares: the time, the owner's content, who is online, and all that is to be sent.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use cinderdeep_config::{Codes, Language, Text, say};

use crate::blades::Rank;
use crate::border::{Button, Effect, Item, PlayerId, Sender, Severity};
use crate::content::Content;
use crate::ids::IdMap;
use crate::items::ItemName;
use crate::menus::OpenMenu;
use crate::plots::Plots;
use crate::records::{Claim, Errand, Receipt, Request, RunId, Stats};
use crate::scripts::Question;
use crate::time::{Calendar, Ticks};

/// Someone who can be told things.
#[derive(Clone, Copy)]
pub(crate) enum Reader<'a> {
    Player(PlayerId),
    Sender(&'a Sender),
}

impl<'a> From<&'a Sender> for Reader<'a> {
    fn from(sender: &'a Sender) -> Self {
        Self::Sender(sender)
    }
}

impl From<PlayerId> for Reader<'_> {
    fn from(player: PlayerId) -> Self {
        Self::Player(player)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Profile {
    pub name: String,
    pub locale: String,
    /// The last one outside the dungeons.
    pub world: Option<String>,
    /// What this join saved in their file.
    pub token: Receipt,
    /// The greeting that is yet to settle the receipts in their file.
    pub greeting: Option<u64>,
    pub stats: Option<Stats>,
    pub blade: Option<Rank>,
    /// The share of damage that it adds, kept so that a hit needs no formula.
    pub blade_bonus: f64,
    /// Other plugins' placeholders, as last looked up.
    pub values: BTreeMap<String, String>,
}

pub(crate) struct Server {
    pub now: Ticks,
    pub calendar: Calendar,
    pub content: Content,
    pub plots: Plots,
    pub online: IdMap<PlayerId, Profile>,
    pub menus: HashMap<PlayerId, OpenMenu>,
    /// By folded name.
    pub saved_items: BTreeMap<String, Item>,
    /// The dungeons that take no new runs.
    pub closed: HashSet<String>,
    /// Where the soul blades are on.
    pub open_realms: HashSet<String>,
    /// Those whose placeholders must be published again.
    pub changed: BTreeSet<PlayerId>,
    /// The dungeons and modes whose rankings must be.
    pub unranked: BTreeSet<(String, String)>,
    /// Another plugin gives the dungeon world its own inventories.
    pub swaps_inventories: bool,
    pub effects: Vec<Effect>,
    pub errands: Vec<Errand>,
    /// Since the last reload.
    pub warned: HashSet<String>,
    /// The highest number that a run has had since the start.
    pub last_run: RunId,
    last_request: u64,
    last_tenant: RunId,
}

impl Server {
    pub fn new(content: Content) -> Self {
        Self {
            now: 0,
            calendar: Calendar::default(),
            content,
            plots: Plots::default(),
            online: IdMap::default(),
            menus: HashMap::new(),
            saved_items: BTreeMap::new(),
            closed: HashSet::new(),
            open_realms: HashSet::new(),
            changed: BTreeSet::new(),
            unranked: BTreeSet::new(),
            swaps_inventories: false,
            effects: Vec::new(),
            errands: Vec::new(),
            warned: HashSet::new(),
            last_run: 0,
            last_request: 0,
            last_tenant: RunId::MAX,
        }
    }

    pub fn send(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn next_request(&mut self) -> u64 {
        self.last_request += 1;
        self.last_request
    }

    /// For plots of what isn't in the ledger. These count down from the self-test's, so no run has one.
    pub fn next_tenant(&mut self) -> RunId {
        self.last_tenant -= 1;
        self.last_tenant
    }

    pub fn record(&mut self, request: impl Into<Request>) {
        self.add_errand(None, request.into());
    }

    /// As [`record`](Self::record), for someone who waits for the answer.
    pub fn ask(&mut self, asker: &Sender, request: Request) {
        self.add_errand(Some(asker.clone()), request);
    }

    fn add_errand(&mut self, asker: Option<Sender>, request: Request) {
        self.errands.push(Errand { asker, now: self.calendar.now, today: self.calendar.today(), request });
    }

    /// Reads the player's statistics again, for their placeholders.
    pub fn recount(&mut self, player: PlayerId) {
        self.record(Request::Account { call: None, player, change: 0 });
    }

    /// `None` for someone who is offline.
    pub fn token_of(&self, player: PlayerId) -> Option<Receipt> {
        self.online.get(&player).map(|profile| profile.token)
    }

    pub fn claim_request(&self, player: PlayerId, claim: Claim) -> Option<Request> {
        Some(Request::Claim { player, token: self.token_of(player)?, claim })
    }

    /// Hands over all that waits, if the player is online.
    pub fn claim_all(&mut self, player: PlayerId) {
        self.claim_request(player, Claim::ALL).into_iter().for_each(|request| self.record(request));
    }

    /// What is given inside would stay in the dungeon world's inventory.
    pub fn keeps_items_for_home(&self) -> bool {
        self.swaps_inventories || self.content.settings.rewards_at_home
    }

    pub fn look_up(&mut self, player: PlayerId, placeholders: Vec<String>) {
        if !placeholders.is_empty() {
            self.send(Effect::LookUp { player, placeholders });
        }
    }

    /// What no plugin knows holds for no one.
    pub fn holds(&mut self, question: &Question, player: PlayerId) -> bool {
        let Some(profile) = self.online.get(&player) else { return false };
        question.answer(&profile.values).unwrap_or_else(|| {
            self.warn_once(&say!("log.no-placeholder", placeholder = question.placeholder.as_str()));
            false
        })
    }

    /// `None`, with a warning, for a saved item that nobody has saved.
    pub fn item(&mut self, name: &ItemName, amount: u32) -> Option<Item> {
        let item = match name {
            ItemName::Plain(id) => Some(Item::plain(id)),
            ItemName::Saved(name) => match self.saved_items.get(name).cloned() {
                Some(item) => Some(Item { name: item.name.clone().or_else(|| Some(name.replace('-', " "))), ..item }),
                None => {
                    self.warn_once(&say!("log.no-saved-item", name = name.as_str()));
                    None
                }
            },
        };
        item.map(|item| Item { amount, ..item })
    }

    /// Only to be shown, as it may be a barrier.
    pub fn icon(&mut self, name: &ItemName, amount: u32) -> Item {
        self.item(name, amount).unwrap_or_else(|| Item::plain("barrier"))
    }

    pub fn name_of(&self, player: PlayerId) -> &str {
        self.online.get(&player).map_or("?", |profile| &profile.name)
    }

    /// The console is in the default realm.
    pub fn realm_of(&self, player: Option<PlayerId>) -> &str {
        self.content.blades.realms.of(player.and_then(|player| self.online.get(&player)?.world.as_deref()))
    }

    pub fn locale_of(&self, player: PlayerId) -> Option<&str> {
        self.online.get(&player).map(|profile| profile.locale.as_str())
    }

    pub fn language(&self, locale: Option<&str>) -> &Language {
        let languages = &self.content.languages;
        locale.map_or(languages.of_server(), |locale| languages.of_client(locale))
    }

    pub fn paint(&self, locale: Option<&str>, text: &Text) -> String {
        self.language(locale).render(text, Codes::Painted)
    }

    pub fn paint_for(&self, player: PlayerId, text: &Text) -> String {
        self.paint(self.locale_of(player), text)
    }

    /// In chat, under the plugin's name.
    pub fn tell<'a>(&mut self, reader: impl Into<Reader<'a>>, text: Text) {
        self.tell_plainly(reader, &say!("chat", text = text));
    }

    pub fn tell_plainly<'a>(&mut self, reader: impl Into<Reader<'a>>, text: &Text) {
        let (player, painted) = match reader.into() {
            Reader::Player(player) if !self.online.contains_key(&player) => return,
            Reader::Player(player) => (Some(player), self.paint_for(player, text)),
            Reader::Sender(sender) => (sender.player, self.paint(sender.locale.as_deref(), text)),
        };
        self.effects.extend(painted.lines().map(|line| Effect::Message { player, text: line.to_owned() }));
    }

    /// The text must name the command too, as Bedrock players can't click.
    pub fn prompt(&mut self, player: PlayerId, text: Text, buttons: &[(Text, &str)]) {
        let button = |(label, words): &(Text, &str)| Button {
            text: self.paint_for(player, label),
            command: command_line(words),
        };
        let buttons = buttons.iter().map(button).collect();
        self.send(Effect::Prompt { player, text: self.paint_for(player, &say!("chat", text = text)), buttons });
    }

    pub fn title(&mut self, player: PlayerId, title: &Text, subtitle: &Text) {
        self.send(Effect::Title {
            player,
            title: self.paint_for(player, title),
            subtitle: self.paint_for(player, subtitle),
        });
    }

    pub fn action_bar(&mut self, player: PlayerId, text: &Text) {
        self.send(Effect::ActionBar { player, text: self.paint_for(player, text) });
    }

    pub fn sound(&mut self, player: PlayerId, sound: &str, volume: f32, pitch: f32) {
        self.send(Effect::Sound { player, sound: sound.to_owned(), volume, pitch });
    }

    pub fn log(&mut self, severity: Severity, text: &Text) {
        let text = self.language(None).render(text, Codes::Removed);
        self.send(Effect::Log { severity, text });
    }

    /// For what would otherwise fill the log with every wave.
    pub fn warn_once(&mut self, text: &Text) {
        if self.warned.insert(self.language(None).render(text, Codes::Removed)) {
            self.log(Severity::Warning, text);
        }
    }
}

/// As a chat button sends it. The server rejects a command that is followed by a space and nothing else.
pub(crate) fn command_line(words: &str) -> String {
    format!("/cinderdeep {words}").trim_end().to_owned()
}
