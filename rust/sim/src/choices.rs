//! How a careful bot chooses cards, offers and doors: by rules of thumb that hold in any dungeon.

use cinderdeep_base::room_kind::{DoorKind, RoomKind};
use cinderdeep_dungeon::Dungeon;
use cinderdeep_dungeon::card_ids::CardId;
use cinderdeep_dungeon::cards::Hand;
use cinderdeep_dungeon::rooms::{Offer, RoomId};
use cinderdeep_dungeon::scripts::{Line, Personal, Script, Touch};

/// With less, a shop is not worth its door.
const POCKET_MONEY: u64 = 40;
/// A little more than a rare card of a family that isn't held.
const WORTH_KEEPING: f64 = 1.7;

/// Worths are on one scale, on which a common card has 1.
pub(super) struct Chooser<'a> {
    pub dungeon: &'a Dungeon,
    pub hand: &'a Hand,
    pub health: f64,
    pub max_health: f64,
    pub gold: u64,
}

impl Chooser<'_> {
    /// An index into `cards`, as is that of [`door`](Self::door).
    pub fn card(&self, cards: &[CardId]) -> usize {
        best(cards, |card| self.worth_of_card(card))
    }

    /// Whether a draft is worth a reroll.
    pub fn is_poor(&self, cards: &[CardId]) -> bool {
        cards.iter().all(|&card| self.worth_of_card(card) < WORTH_KEEPING)
    }

    pub fn door(&self, rooms: &[RoomId]) -> usize {
        let need = self.need();
        best(rooms, |room| match self.dungeon[room].kind {
            RoomKind::Door(DoorKind::Reward) => 3.0,
            RoomKind::Door(DoorKind::Rest) => 1.0 + 5.0 * need,
            RoomKind::Door(DoorKind::Shop) if self.gold >= POCKET_MONEY => 2.5,
            RoomKind::Door(DoorKind::Elite) => 2.0 - 5.0 * need,
            RoomKind::Door(DoorKind::Combat) => 1.2 - 2.0 * need,
            _ => 1.0,
        })
    }

    pub fn worth_of_offer(&self, offer: &Offer, card: Option<CardId>) -> f64 {
        let prize = card.map_or(0.0, |card| self.worth_of_card(card)) + self.worth_of_script(&offer.success);
        let gamble = offer.chance * prize + (1.0 - offer.chance) * self.worth_of_script(&offer.failure);
        gamble - 4.0 * offer.blood / self.health.max(1.0)
    }

    /// A rare card, one of a family that is held, and an ability for an empty slot are worth more.
    fn worth_of_card(&self, id: CardId) -> f64 {
        let (deck, card) = (&self.dungeon.deck, &self.dungeon.deck[id]);
        let kin = self.hand.cards().filter(|&(held, _)| card.family.is_some() && deck[held].family == card.family);
        let ability = match (card.ability, self.hand.replaced_by(id, deck)) {
            (_, Some(_)) => -1.0,
            (Some(_), None) if self.hand.stacks(id) == 0 => 1.0,
            _ => 0.0,
        };
        1.0 + 0.6 * f64::from(card.rarity as u8) + 0.2 * kin.count().min(3) as f64 + ability
    }

    fn worth_of_script(&self, script: &Script) -> f64 {
        let worth = |line: &Line| match line {
            Line::Each(Personal::Touch(Touch::Heal(_) | Touch::HealShare(_))) => 7.0 * self.need() - 1.0,
            Line::Each(Personal::Touch(Touch::Damage(_))) => -1.0 - 2.0 * self.need(),
            Line::Each(Personal::Flasks(_)) => 2.0,
            Line::Each(Personal::Card(_) | Personal::Draft) => 1.5,
            Line::Each(Personal::Gold(_) | Personal::Crystals(_)) => 0.5,
            _ => 0.0,
        };
        script.unfolded().into_iter().map(worth).sum()
    }

    /// The share of health that is missing.
    fn need(&self) -> f64 {
        1.0 - self.health / self.max_health
    }
}

fn best<T: Copy>(options: &[T], worth: impl Fn(T) -> f64) -> usize {
    (0..options.len()).max_by(|&one, &other| worth(options[one]).total_cmp(&worth(options[other]))).unwrap_or(0)
}
