//! What the door of a fight promises to those who clear its room.

use cinderdeep_base::dice::Dice;
use cinderdeep_base::factors::tidy;
use cinderdeep_config::{Formula, Guard, Section, Text, Value, say, words_of};

use super::keys::{DOOR_PRIZE, MAX_PRIZES};
use crate::cards::{Deck, FamilyId};
use crate::synced::MOST_FLASKS;

const LARGEST: u32 = 1_000_000;
const USUAL_GOLD: &str = "10 + 4 * {floor}";
pub(super) const VARIABLES: &[&str] = &["floor"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrizeKind {
    Card,
    Upgrade,
    Gold,
    Crystals,
    Flask,
}

impl PrizeKind {
    pub const WORDS: [(&str, Self); 5] = [
        ("card", Self::Card),
        ("upgrade", Self::Upgrade),
        ("gold", Self::Gold),
        ("crystals", Self::Crystals),
        ("flask", Self::Flask),
    ];

    pub fn name(self) -> &'static str {
        Self::WORDS[self as usize].0
    }

    pub(super) fn spellings() -> Vec<&'static str> {
        words_of(&Self::WORDS)
    }

    pub fn label(self) -> Text {
        match self {
            Self::Card => say!("prize.kind.card"),
            Self::Upgrade => say!("prize.kind.upgrade"),
            Self::Gold => say!("prize.kind.gold"),
            Self::Crystals => say!("prize.kind.crystals"),
            Self::Flask => say!("prize.kind.flask"),
        }
    }

    fn uses(self, key: &str) -> bool {
        match key {
            "family" => self == Self::Card,
            "amount" => !matches!(self, Self::Card | Self::Upgrade),
            _ => self != Self::Gold,
        }
    }
}

/// As it is on one floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DoorPrize {
    pub kind: PrizeKind,
    /// Of a card, where cards have families.
    pub family: Option<FamilyId>,
    /// At least 1.
    pub amount: u32,
    /// The gold for a player who can't use it.
    pub instead: u32,
}

impl DoorPrize {
    /// Two amounts of one thing are no choice.
    fn is_like(self, other: Self) -> bool {
        (self.kind, self.family) == (other.kind, other.family)
    }

    pub fn text(self, deck: &Deck) -> Text {
        match (self.kind, self.family, self.amount) {
            (_, Some(family), _) => say!("prize.family", family = deck.families.name(family)),
            (PrizeKind::Gold, _, gold) => say!("prize.gold", gold = gold),
            (PrizeKind::Crystals, _, 1) => say!("prize.crystal"),
            (PrizeKind::Crystals, _, crystals) => say!("prize.crystals", crystals = crystals),
            (PrizeKind::Flask, _, flasks @ 2..) => say!("prize.flasks", flasks = flasks),
            (kind, ..) => kind.label(),
        }
    }
}

/// One entry of `prizes`.
#[derive(Clone, Debug)]
pub(super) struct PrizePlan {
    kind: PrizeKind,
    /// They share the weight. Empty for a prize of no family.
    families: Vec<FamilyId>,
    weight: f64,
    /// `None` is 1.
    amount: Option<Formula>,
    instead: Formula,
}

impl PrizePlan {
    /// Without one entry the others would be likelier, so the whole list is withheld.
    pub fn read_all(list: Value, deck: &Deck) -> Vec<Self> {
        let guard = Guard::new(say!("problem.guard.prizes"));
        let entries = list.guarded_by(&guard).items(MAX_PRIZES);
        let plans = entries.into_iter().filter_map(|entry| Self::read(entry, deck)).collect();
        guard.pass(plans).unwrap_or_default()
    }

    fn read(entry: Value, deck: &Deck) -> Option<Self> {
        let fields = if entry.is_map() { Section::read(entry, DOOR_PRIZE) } else { Section::empty(DOOR_PRIZE) };
        let word = if entry.is_map() { fields.get("type") } else { Some(entry) };
        let kind = word.or_else(|| entry.warn(say!("problem.prize.no-type")))?.choice(&PrizeKind::WORDS);
        let family = fields.written_by("family", |id| {
            let family = deck.families.find(id)?;
            deck.offers(family).then_some(family).or_else(|| id.warn(say!("problem.prize.empty-family")))
        });
        let (weight, amount, instead) = (fields.value("weight"), fields.written("amount"), fields.value("instead"));
        let kind = kind?;
        for key in ["family", "amount", "instead"].into_iter().filter(|key| !kind.uses(key)) {
            let text = say!("problem.prize.idle-key", key = key, kind = kind.name());
            fields.get(key).and_then(|value| value.safe().warn::<()>(text));
        }
        let is_promised =
            |&id: &FamilyId| kind == PrizeKind::Card && deck.offers(id) && family.is_none_or(|only| only == id);
        let usual = || (kind == PrizeKind::Gold).then(|| Formula::parse(USUAL_GOLD, VARIABLES).ok()).flatten();
        let amount = amount.filter(|_| kind.uses("amount")).or_else(usual);
        Some(Self { kind, families: deck.families.all().filter(is_promised).collect(), weight, amount, instead })
    }

    fn on_floor(&self, floor: u32) -> impl Iterator<Item = (DoorPrize, f64)> {
        let whole = |formula: &Formula, most: u32| {
            let number = formula.evaluate(&[floor.into()]);
            if number.is_finite() { (tidy(number).round() as u32).min(most) } else { 0 }
        };
        let most = if self.kind == PrizeKind::Flask { MOST_FLASKS } else { LARGEST };
        let amount = self.amount.as_ref().map_or(1, |amount| whole(amount, most));
        let (instead, shares) = (whole(&self.instead, LARGEST), self.families.len().max(1));
        (0..shares).map(move |index| {
            let prize = DoorPrize { kind: self.kind, family: self.families.get(index).copied(), amount, instead };
            (prize, self.weight / shares as f64)
        })
    }
}

/// Those that one floor draws from, each with its weight.
#[derive(Clone, Debug, Default)]
pub struct Prizes(Vec<(DoorPrize, f64)>);

impl Prizes {
    pub(super) fn on_floor(plans: &[PrizePlan], floor: u32) -> Self {
        let all = plans.iter().flat_map(|plan| plan.on_floor(floor));
        Self(all.filter(|(prize, weight)| prize.amount > 0 && *weight > 0.0).collect())
    }

    pub fn weighted(&self) -> &[(DoorPrize, f64)] {
        &self.0
    }

    /// How many fights one choice can show, up to `most`.
    pub(crate) fn variety(&self, most: u32) -> u32 {
        let mut unlike: Vec<DoorPrize> = Vec::new();
        for &(prize, _) in &self.0 {
            if unlike.len() < most as usize && unlike.iter().all(|known| !known.is_like(prize)) {
                unlike.push(prize);
            }
        }
        unlike.len() as u32
    }

    /// Leaves none that is like it.
    pub(crate) fn take(&mut self, dice: &mut Dice) -> Option<DoorPrize> {
        let (drawn, _) = dice.weighted(&self.0, |(_, weight)| weight)?;
        self.0.retain(|(prize, _)| !prize.is_like(drawn));
        Some(drawn)
    }
}
