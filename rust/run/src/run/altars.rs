//! A player at the altar of a shop, a rest room or an event.

use std::sync::Arc;

use cinderdeep_base::dice::{Dice, Stream};
use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::Effect;
use cinderdeep_config::say;
use cinderdeep_dungeon::card_ids::CardId;
use cinderdeep_dungeon::rooms::{Altar, AltarKind, MAX_OFFERS, Offer};

use super::drafts::card_tile;
use super::playback::{Cue, Occasion};
use super::{Phase, Run};
use crate::context::Context;
use crate::menus::{Action, Menu, Tile};

/// An offer as it is laid out for one player.
#[derive(Debug)]
pub(super) struct Ware {
    offer: Arc<Offer>,
    card: Option<CardId>,
    amount: u32,
    price: u64,
    taken: bool,
}

impl Run {
    pub(super) fn altar_place(&self) -> Pos {
        self.room().layout.spawns[0] + self.current.lease.origin
    }

    pub(super) fn is_at_altar(&self, pos: Pos) -> bool {
        pos.distance_squared(self.altar_place()) <= 3
    }

    /// Returns whether there was anything to show.
    pub fn open_altar(&mut self, player: PlayerId, context: &mut Context) -> bool {
        let dungeon = self.dungeon.clone();
        let (Some(index), Some(altar)) = (self.customer(player), &dungeon[self.current.room].altar) else {
            return false;
        };
        if self.party[index].visit.wares.is_none() {
            self.party[index].visit.wares = Some(self.lay_out(altar, index, context));
        }
        let menu = self.altar_menu(altar, index, context);
        menu.map(|menu| context.menus.show(player, menu, &mut context.outbox)).is_some()
    }

    fn customer(&self, player: PlayerId) -> Option<usize> {
        self.party
            .index_of(player)
            .filter(|&index| self.party[index].is_living() && matches!(self.phase, Phase::Choosing(_)))
    }

    fn lay_out(&self, altar: &Altar, index: usize, context: &mut Context) -> Vec<Ware> {
        let (member, deck, at) = (&self.party[index], &self.dungeon.deck, self.current.at);
        let mut dice = Dice::of_seat(self.seed, member.seat, Stream::Wares, at.floor, at.room);
        let (mut wares, mut drawn) = (Vec::new(), Vec::new());
        for offer in &altar.offers {
            let card = offer.card.and_then(|pick| deck.pick(pick, &member.hand, &drawn, &mut dice));
            drawn.extend(card);
            // No one is sold what they wouldn't get.
            let is_void = altar.kind == AltarKind::Shop
                && offer.pays()
                && (!member.earns(&Cue::PARTY)
                    || offer.item.as_ref().is_some_and(|item| context.item(item, 1).is_none()));
            if card.is_some() != offer.card.is_some() || is_void {
                continue;
            }
            match offer.price.try_roll(&self.figures(index, &Cue::PARTY), &mut dice).filter(|price| *price >= 0.0) {
                Some(price) => {
                    let (amount, price) = (dice.count(offer.amount), (price.round() as u64).max((price > 0.0).into()));
                    wares.push(Ware { offer: offer.clone(), card, amount, price, taken: false });
                }
                None => context
                    .outbox
                    .warn_once(&say!("log.no-price", room = format!("{}/{}", self.dungeon.id, self.room().id))),
            }
        }
        if altar.kind == AltarKind::Rest {
            let upgrade = Arc::new(Offer::priced("0"));
            let upgradable = member.hand.cards().filter(|&(card, stacks)| stacks < deck[card].stacks);
            wares.extend(upgradable.map(|(card, _)| Ware {
                offer: upgrade.clone(),
                card: Some(card),
                amount: 1,
                price: 0,
                taken: false,
            }));
        }
        wares.truncate(MAX_OFFERS);
        wares
    }

    fn altar_menu(&self, altar: &Altar, index: usize, context: &mut Context) -> Option<Menu> {
        let member = &self.party[index];
        let wares = member.visit.wares.as_ref().filter(|wares| !wares.is_empty())?;
        let icon = if altar.kind == AltarKind::Shop { "gold_ingot" } else { "book" };
        let lore = altar.text.iter().cloned().chain([say!("altar.purse", gold = member.gold)]).collect();
        let heading = Tile { lore, ..Tile::plain(icon, self.room().name()) };
        let tiles =
            wares.iter().enumerate().map(|(number, ware)| self.ware_tile(number, ware, index, context)).collect();
        Some(Menu { title: self.room().name(), heading: Some(heading), tiles })
    }

    fn ware_tile(&self, number: usize, ware: &Ware, index: usize, context: &mut Context) -> Tile {
        let (member, offer) = (&self.party[index], &ware.offer);
        if ware.taken {
            return Tile::plain("gray_dye", say!("altar.sold"));
        }
        let mut tile = match ware.card {
            Some(card) => card_tile(&self.dungeon.deck[card], member.hand.stacks(card) + 1, context),
            None => Tile {
                item: context.icon(&offer.icon, ware.amount),
                name: offer.name.clone(),
                lore: Vec::new(),
                action: None,
            },
        };
        tile.lore.extend(offer.text.clone());
        tile.lore.extend((offer.chance < 1.0).then(|| say!("altar.odds", percent = offer.chance * 100.0)));
        tile.lore.extend((offer.blood > 0.0).then(|| say!("altar.blood", hearts = offer.blood / 2.0)));
        tile.lore.extend(match ware.price {
            0 => None,
            price if price <= member.gold => Some(say!("altar.price", price = price)),
            price => Some(say!("altar.too-dear", price = price, gold = member.gold)),
        });
        Tile { action: Some(Action::Offer(number)), ..tile }
    }

    pub fn take_offer(&mut self, player: PlayerId, number: usize, health: f64, context: &mut Context) {
        let dungeon = self.dungeon.clone();
        let (Some(index), Some(altar)) = (self.customer(player), &dungeon[self.current.room].altar) else { return };
        let member = &mut self.party[index];
        member.idle_for = 0;
        let Some(ware) = member.visit.wares.as_mut().and_then(|wares| wares.get_mut(number)).filter(|ware| !ware.taken)
        else {
            return;
        };
        if ware.price > member.gold
            || ware.card.is_some_and(|card| member.hand.stacks(card) >= dungeon.deck[card].stacks)
        {
            return context.outbox.sound(player, "entity.villager.no", 1.0, 1.0);
        }
        // Or it would cost someone who is nearly dead less than anyone else.
        if ware.offer.blood >= health {
            return context.outbox.tell(player, say!("altar.too-weak"));
        }
        ware.taken = true;
        member.gold -= ware.price;
        let (offer, card, amount) = (ware.offer.clone(), ware.card, ware.amount);
        let is_lucky = member.visit.luck.chance(offer.chance);
        if altar.kind != AltarKind::Shop {
            member.visit.wares = Some(Vec::new());
            context.menus.close(player, &mut context.outbox);
        }

        context.outbox.sound(player, "entity.experience_orb.pickup", 1.0, if is_lucky { 1.0 } else { 0.5 });
        context
            .outbox
            .effects
            .extend((offer.blood > 0.0).then(|| Effect::Hurt { target: player, amount: offer.blood }));
        if let Some(card) = card.filter(|_| is_lucky) {
            self.bless(index, card, context);
        }
        let cue = Cue::of(player).on(Occasion::Owed);
        if let Some(item) = offer.item.as_ref().filter(|_| is_lucky) {
            self.give(index, item, amount.into(), &cue, context);
        }
        self.run_script(if is_lucky { &offer.success } else { &offer.failure }.clone(), cue, context);
        if let Some(menu) = self.altar_menu(altar, index, context) {
            context.menus.redraw(player, menu, &mut context.outbox);
        }
    }
}
