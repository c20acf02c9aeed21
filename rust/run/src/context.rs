//! What every run and command shares: the time, the settings, who is online, and all that is to be sent.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_base::items::ItemName;
use cinderdeep_base::languages::Languages;
use cinderdeep_base::outbox::Outbox;
use cinderdeep_base::players::{AbilityKeys, Players, is_on_bedrock};
use cinderdeep_base::progress::Progress;
use cinderdeep_base::receipt::Receipt;
use cinderdeep_base::rewards::Reward;
use cinderdeep_base::settings::Settings;
use cinderdeep_base::time::{Calendar, Ticks};
use cinderdeep_base::wire::{Effect, Item, Sender};
use cinderdeep_combat::Stage;
use cinderdeep_config::say;
use cinderdeep_dungeon::scripts::Question;
use cinderdeep_layout::plots::Plots;
use cinderdeep_records::{Claim, Operation, StoreRequest};

use crate::menus::Menus;

pub struct Context {
    pub now: Ticks,
    pub calendar: Calendar,
    pub settings: Arc<Settings>,
    pub outbox: Outbox,
    pub plots: Plots,
    pub players: Players,
    pub menus: Menus,
    /// By folded name.
    pub saved_items: BTreeMap<String, Item>,
    /// The dungeons that take no new runs.
    pub closed: HashSet<String>,
    /// Those whose placeholders must be published again.
    pub changed: BTreeSet<PlayerId>,
    /// The dungeons and modes whose rankings must be.
    pub unranked: BTreeSet<(String, String)>,
    /// Another plugin gives the dungeon world its own inventories.
    pub swaps_inventories: bool,
    pub store_requests: Vec<StoreRequest>,
    /// The highest number that a run has had since the start.
    pub last_run: RunId,
    last_tenant: RunId,
}

impl Context {
    pub fn new(settings: Arc<Settings>, languages: Languages) -> Self {
        Self {
            now: 0,
            calendar: Calendar::default(),
            settings,
            outbox: Outbox::new(languages),
            plots: Plots::default(),
            players: Players::default(),
            menus: Menus::default(),
            saved_items: BTreeMap::new(),
            closed: HashSet::new(),
            changed: BTreeSet::new(),
            unranked: BTreeSet::new(),
            swaps_inventories: false,
            store_requests: Vec::new(),
            last_run: 0,
            last_tenant: RunId::MAX,
        }
    }

    /// For plots of what isn't in the ledger. These count down from the self-test's, so no run has one.
    pub fn next_tenant(&mut self) -> RunId {
        self.last_tenant -= 1;
        self.last_tenant
    }

    pub fn record(&mut self, operation: impl Into<Operation>) {
        self.add_request(None, operation.into());
    }

    /// As [`record`](Self::record), for someone who waits for the answer.
    pub fn ask(&mut self, asker: &Sender, operation: Operation) {
        self.add_request(Some(asker.clone()), operation);
    }

    fn add_request(&mut self, asker: Option<Sender>, operation: Operation) {
        self.store_requests.push(StoreRequest {
            asker,
            now: self.calendar.now,
            today: self.calendar.today(),
            operation,
        });
    }

    /// Reads the player's statistics again, for their placeholders.
    pub fn recount(&mut self, player: PlayerId) {
        self.record(Operation::Account { call: None, player, change: 0 });
    }

    /// `None` for someone who is offline.
    pub fn token_of(&self, player: PlayerId) -> Option<Receipt> {
        self.players.get(&player).map(|profile| profile.token)
    }

    /// As last read. `None` for someone who is offline.
    pub fn progress_of(&self, player: PlayerId) -> Option<&Progress> {
        self.players.get(&player)?.progress.as_ref()
    }

    pub fn claim_request(&self, player: PlayerId, claim: Claim) -> Option<Operation> {
        Some(Operation::Claim { player, token: self.token_of(player)?, claim })
    }

    /// Hands over all that waits, if the player is online.
    pub fn claim_all(&mut self, player: PlayerId) {
        self.claim_request(player, Claim::ALL).into_iter().for_each(|operation| self.record(operation));
    }

    /// What is given inside would stay in the dungeon world's inventory.
    pub fn keeps_items_for_home(&self) -> bool {
        self.swaps_inventories || self.settings.rewards_at_home
    }

    pub fn look_up(&mut self, player: PlayerId, placeholders: Vec<String>) {
        if !placeholders.is_empty() {
            self.outbox.send(Effect::LookUp { player, placeholders });
        }
    }

    /// What no plugin knows holds for no one.
    pub fn holds(&mut self, question: &Question, player: PlayerId) -> bool {
        let Some(profile) = self.players.get(&player) else { return false };
        question.answer(&profile.values).unwrap_or_else(|| {
            self.outbox.warn_once(&say!("log.no-placeholder", placeholder = question.placeholder.as_str()));
            false
        })
    }

    /// `None`, with a warning, for a saved item that nobody has saved.
    pub fn item(&mut self, name: &ItemName, amount: u32) -> Option<Item> {
        self.item_for(None, name, amount)
    }

    /// As [`item`](Self::item), with its texts in that player's language.
    pub fn item_for(&mut self, reader: Option<PlayerId>, name: &ItemName, amount: u32) -> Option<Item> {
        let item = match name {
            ItemName::Defined(item) => {
                Some(item.item(self.outbox.language(reader.and_then(|player| self.outbox.locale_of(player)))))
            }
            ItemName::Plain(id) => Some(Item::plain(id)),
            ItemName::Saved(name) => match self.saved_items.get(name).cloned() {
                Some(item) => Some(Item { name: item.name.clone().or_else(|| Some(name.replace('-', " "))), ..item }),
                None => {
                    self.outbox.warn_once(&say!("log.no-saved-item", name = name.as_str()));
                    None
                }
            },
        };
        item.map(|item| Item { amount, ..item })
    }

    pub fn reward_of(&mut self, player: PlayerId, name: &ItemName, amount: u32) -> Reward {
        let unsaved = || Reward::Unsaved { name: name.word().to_owned(), amount };
        self.item_for(Some(player), name, amount).map_or_else(unsaved, Reward::Item)
    }

    /// Only to be shown, as it may be a barrier.
    pub fn icon(&mut self, name: &ItemName, amount: u32) -> Item {
        self.icon_for(None, name, amount)
    }

    pub fn icon_for(&mut self, reader: Option<PlayerId>, name: &ItemName, amount: u32) -> Item {
        self.item_for(reader, name, amount).unwrap_or_else(|| Item::plain("barrier"))
    }

    pub fn ability_keys(&self, player: PlayerId) -> AbilityKeys {
        let usual = if is_on_bedrock(player) { AbilityKeys::Items } else { self.settings.ability_keys };
        self.players.get(&player).and_then(|profile| profile.ability_keys).unwrap_or(usual)
    }

    pub fn everyone(&self) -> Vec<PlayerId> {
        self.players.keys().copied().collect()
    }

    pub fn name_of(&self, player: PlayerId) -> &str {
        self.players.get(&player).map_or("?", |profile| &profile.name)
    }
}

impl Stage for Context {
    fn now(&self) -> Ticks {
        self.now
    }

    fn particles_a_second(&self) -> usize {
        self.settings.particles_a_second
    }

    fn outbox(&mut self) -> &mut Outbox {
        &mut self.outbox
    }
}
