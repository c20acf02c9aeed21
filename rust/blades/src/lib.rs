//! Soul blades, the game between runs. A command is one [`Turn`], which the store plays inside one transaction, so
//! these rules never meet a balance or a blade that another server is changing.

mod blade;
mod charms;
mod clash;
mod duels;
mod income;
mod news;
mod opponent;
mod rules;
mod temper;

use std::sync::Arc;

use cinderdeep_base::database::DatabaseError;
use cinderdeep_base::dice::{Dice, Seed, Stream};
use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::players::BladeRank;
use cinderdeep_base::rewards::Parcel;
use cinderdeep_base::time::{Seconds, duration};
use cinderdeep_config::{Interval, Text, say};
use serde::Deserialize;

pub use blade::Blade;
pub use charms::{Bill, Charm, hand_over};
pub use news::News;
pub use rules::{KEYS, Rules};

pub const FILE: &str = "blades.yml";

#[derive(Clone, Debug)]
pub struct Turn {
    pub player: PlayerId,
    pub name: String,
    pub realm: String,
    pub action: Move,
    pub rules: Arc<Rules>,
    pub seed: Seed,
}

#[derive(Clone, Debug)]
pub enum Move {
    Claim,
    Show,
    Temper,
    /// With a name, or a part of one.
    Challenge(String),
    Accept(Option<String>),
    Decline(Option<String>),
    Buy(Charm),
    Bag,
    SetOut,
    ComeBack,
    Errand,
    CheckIn,
}

impl Move {
    /// Such a turn writes nothing, and so needs no lock.
    pub fn only_looks(&self) -> bool {
        matches!(self, Self::Show | Self::Bag)
    }
}

/// What is left to do once a turn is on record.
#[derive(Debug, Default)]
pub struct Played {
    pub player: PlayerId,
    pub lines: Vec<Text>,
    /// The server's money, to pay out.
    pub wage: Option<Parcel>,
    /// And to take.
    pub bill: Option<Bill>,
    /// Who has news.
    pub told: Option<PlayerId>,
    /// Of the player's blade, when the turn showed it or may have changed it.
    pub rank: Option<BladeRank>,
    pub has_changed_crystals: bool,
}

#[derive(Clone, Debug)]
pub struct Owner {
    pub id: PlayerId,
    pub name: String,
    pub blade: Blade,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Named {
    pub id: PlayerId,
    pub name: String,
}

/// One realm's records, within one transaction.
pub trait BladeStore {
    fn is_open(&mut self) -> Result<bool, DatabaseError>;
    fn owner(&mut self, player: PlayerId) -> Result<Option<Owner>, DatabaseError>;
    fn keep(&mut self, owner: &Owner) -> Result<(), DatabaseError>;
    fn rank(&mut self, power: u32) -> Result<BladeRank, DatabaseError>;

    /// In any letter case.
    fn named(&mut self, name: &str) -> Result<Option<Named>, DatabaseError>;
    /// `part` is folded by [`fold`](crate::fold).
    fn names_with(&mut self, part: &str, most: usize) -> Result<Vec<Named>, DatabaseError>;
    fn lately_active(&mut self, most: usize) -> Result<Vec<Named>, DatabaseError>;

    fn crystals(&mut self, player: PlayerId) -> Result<i64, DatabaseError>;
    /// Returns whether it was done, which it isn't if the balance would fall below 0.
    fn add_crystals(&mut self, player: PlayerId, change: i64) -> Result<bool, DatabaseError>;
    /// Enters it in the ledger as in doubt, until the server's economy has answered.
    /// A wage names its `occasion`, so that a restored database doesn't pay it again.
    fn owe_money(&mut self, player: PlayerId, amount: u32, occasion: Option<&str>) -> Result<Parcel, DatabaseError>;
    fn tell(&mut self, player: PlayerId, news: &News) -> Result<(), DatabaseError>;
}

pub fn play(turn: &Turn, now: Seconds, today: i64, store: &mut dyn BladeStore) -> Result<Played, DatabaseError> {
    let (dice, played) =
        (Dice::new(turn.seed, Stream::Blades, 0, 0), Played { player: turn.player, ..Played::default() });
    let mut play = Play { turn, rules: &turn.rules, now, today, store, dice, played };
    match play.take_turn() {
        Ok(()) => {}
        Err(RuleError::Refusal(text)) => play.played.lines = vec![text],
        Err(RuleError::Fault(fault)) => return Err(fault),
    }
    Ok(play.played)
}

/// A rule refuses before it writes anything, so a refusal uses nothing up.
enum RuleError {
    Refusal(Text),
    Fault(DatabaseError),
}

impl From<Text> for RuleError {
    fn from(text: Text) -> Self {
        Self::Refusal(text)
    }
}

impl From<DatabaseError> for RuleError {
    fn from(fault: DatabaseError) -> Self {
        Self::Fault(fault)
    }
}

type Step<T = ()> = Result<T, RuleError>;

struct Play<'a> {
    turn: &'a Turn,
    rules: &'a Rules,
    now: Seconds,
    today: i64,
    store: &'a mut dyn BladeStore,
    dice: Dice,
    played: Played,
}

impl Play<'_> {
    fn take_turn(&mut self) -> Step {
        if !self.store.is_open()? {
            return Err(say!("blade.off").into());
        }
        if self.rules.is_shut {
            return Err(say!("blade.shut").into());
        }
        let mut me = match (self.owner(self.turn.player)?, &self.turn.action) {
            (Some(me), _) => me,
            (None, Move::Claim) => return self.claim(),
            (None, _) => return Err(say!("blade.none").into()),
        };
        let power_before = me.blade.power;
        match &self.turn.action {
            Move::Claim => return Err(say!("blade.owned").into()),
            Move::Show => return self.show(&me),
            Move::Bag => return charms::list_bag(self, &me),
            Move::Temper => temper::temper(self, &mut me.blade)?,
            Move::Challenge(word) => duels::challenge(self, &mut me, word)?,
            Move::Accept(word) => duels::accept(self, &mut me, word.as_deref())?,
            Move::Decline(word) => duels::decline(self, &mut me, word.as_deref())?,
            Move::Buy(charm) => charms::buy(self, &mut me.blade, *charm)?,
            Move::SetOut => income::set_out(self, &mut me.blade)?,
            Move::ComeBack => income::come_back(self, &mut me.blade)?,
            Move::Errand => income::run_errand(self, &mut me.blade)?,
            Move::CheckIn => income::check_in(self, &mut me.blade)?,
        }
        me.blade.active_at = self.now;
        self.store.keep(&me)?;
        // A duel moves the other blade, even if a ward keeps this one as it was.
        if me.blade.power != power_before || self.played.told.is_some() {
            self.rank(me.blade.power)?;
        }
        Ok(())
    }

    fn rank(&mut self, power: u32) -> Step<u32> {
        Ok(self.played.rank.insert(self.store.rank(power)?).place)
    }

    /// Returns whether it was done, which it isn't if the balance would fall below 0.
    fn add_crystals(&mut self, change: i64) -> Step<bool> {
        let is_done = self.store.add_crystals(self.turn.player, change)?;
        self.played.has_changed_crystals |= is_done;
        Ok(is_done)
    }

    /// What a clock that was set back has changed is kept even after a refusal, or the wait would never get shorter.
    fn owner(&mut self, player: PlayerId) -> Step<Option<Owner>> {
        let Some(mut owner) = self.store.owner(player)? else { return Ok(None) };
        if owner.blade.catch_up(self.now, self.today) && !self.turn.action.only_looks() {
            self.store.keep(&owner)?;
        }
        Ok(Some(owner))
    }

    fn claim(&mut self) -> Step {
        let (power, hardness) = (self.dice.within(self.rules.first_power), self.dice.within(self.rules.first_hardness));
        let blade = Blade { power, hardness, active_at: self.now, ..Blade::default() };
        self.store.keep(&Owner { id: self.turn.player, name: self.turn.name.clone(), blade })?;
        self.say_one_of(say!("blade.claimed", power = power));
        self.rank(power).map(drop)
    }

    fn show(&mut self, Owner { blade, .. }: &Owner) -> Step {
        let (rank, verdict) = (self.rank(blade.power)?, self.one_of(self.rules.verdict(blade.power)));
        self.say(say!("blade.show", power = blade.power, rank = rank, verdict = verdict));
        if let bonus @ 0.0001.. = self.rules.bonus(blade.power) {
            self.say(say!("blade.bonus", percent = bonus * 100.0));
        }
        Ok(())
    }

    /// Refuses, with the time left, until `wait` has passed since `last`.
    fn wait(&self, last: Option<Seconds>, wait: Seconds, refusal: impl FnOnce(Text) -> Text) -> Step {
        match last.map(|last| last + wait - self.now) {
            Some(left @ 1..) => Err(refusal(duration(left)).into()),
            _ => Ok(()),
        }
    }

    fn say(&mut self, text: Text) {
        self.played.lines.push(text);
    }

    fn say_one_of(&mut self, variants: Text) {
        let text = self.one_of(variants);
        self.say(text);
    }

    fn one_of(&mut self, variants: Text) -> Text {
        variants.variant(self.roll())
    }

    fn roll(&mut self) -> u32 {
        self.dice.within(Interval::new(0, u32::MAX))
    }
}
