//! A player at the altar of a shop, a rest room or an event.

use std::sync::Arc;

use cinderdeep_config::say;

use super::drafts::card_tile;
use super::playback::{Cue, Occasion};
use super::{Phase, Run};
use crate::border::{Effect, PlayerId};
use crate::cards::CardId;
use crate::dice::{Dice, Stream};
use crate::game::Server;
use crate::menus::{Action, Menu, Tile};
use crate::rooms::{Altar, AltarKind, MAX_OFFERS, Offer};
use crate::space::Pos;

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
        self.room().layout.spawns[0] + self.stay.lease.origin
    }

    pub(super) fn is_at_altar(&self, pos: Pos) -> bool {
        pos.distance_squared(self.altar_place()) <= 3
    }

    /// Returns whether there was anything to show.
    pub fn open_altar(&mut self, player: PlayerId, server: &mut Server) -> bool {
        let dungeon = self.dungeon.clone();
        let (Some(index), Some(altar)) = (self.customer(player), &dungeon[self.stay.room].altar) else { return false };
        if self.party[index].visit.wares.is_none() {
            self.party[index].visit.wares = Some(self.lay_out(altar, index, server));
        }
        let menu = self.altar_menu(altar, index, server);
        menu.map(|menu| server.show_menu(player, menu)).is_some()
    }

    fn customer(&self, player: PlayerId) -> Option<usize> {
        self.party
            .index_of(player)
            .filter(|&index| self.party[index].is_living() && matches!(self.phase, Phase::Choosing(_)))
    }

    fn lay_out(&self, altar: &Altar, index: usize, server: &mut Server) -> Vec<Ware> {
        let (member, deck, at) = (&self.party[index], &self.dungeon.deck, self.stay.at);
        let mut dice = Dice::of_seat(self.seed, member.seat, Stream::Wares, at.floor, at.room);
        let (mut wares, mut drawn) = (Vec::new(), Vec::new());
        for offer in &altar.offers {
            let card = offer.card.and_then(|pick| deck.pick(pick, &member.hand, &drawn, &mut dice));
            drawn.extend(card);
            // No one is sold what they wouldn't get.
            let is_void = altar.kind == AltarKind::Shop
                && offer.pays()
                && (!member.earns(&Cue::PARTY)
                    || offer.item.as_ref().is_some_and(|item| server.item(item, 1).is_none()));
            if card.is_some() != offer.card.is_some() || is_void {
                continue;
            }
            match offer.price.try_roll(&self.figures(index, &Cue::PARTY), &mut dice).filter(|price| *price >= 0.0) {
                Some(price) => {
                    let (amount, price) = (dice.count(offer.amount), (price.round() as u64).max((price > 0.0).into()));
                    wares.push(Ware { offer: offer.clone(), card, amount, price, taken: false });
                }
                None => {
                    server.warn_once(&say!("log.no-price", room = format!("{}/{}", self.dungeon.id, self.room().id)))
                }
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

    fn altar_menu(&self, altar: &Altar, index: usize, server: &mut Server) -> Option<Menu> {
        let member = &self.party[index];
        let wares = member.visit.wares.as_ref().filter(|wares| !wares.is_empty())?;
        let icon = if altar.kind == AltarKind::Shop { "gold_ingot" } else { "book" };
        let lore = altar.text.iter().cloned().chain([say!("altar.purse", gold = member.gold)]).collect();
        let heading = Tile { lore, ..Tile::plain(icon, self.room().name()) };
        let tiles =
            wares.iter().enumerate().map(|(number, ware)| self.ware_tile(number, ware, index, server)).collect();
        Some(Menu { title: self.room().name(), heading: Some(heading), tiles })
    }

    fn ware_tile(&self, number: usize, ware: &Ware, index: usize, server: &mut Server) -> Tile {
        let (member, offer) = (&self.party[index], &ware.offer);
        if ware.taken {
            return Tile::plain("gray_dye", say!("altar.sold"));
        }
        let mut tile = match ware.card {
            Some(card) => card_tile(&self.dungeon.deck[card], member.hand.stacks(card) + 1, server),
            None => Tile {
                item: server.icon(&offer.icon, ware.amount),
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

    pub fn take_offer(&mut self, player: PlayerId, number: usize, health: f64, server: &mut Server) {
        let dungeon = self.dungeon.clone();
        let (Some(index), Some(altar)) = (self.customer(player), &dungeon[self.stay.room].altar) else { return };
        let member = &mut self.party[index];
        member.idle_for = 0;
        let Some(ware) = member.visit.wares.as_mut().and_then(|wares| wares.get_mut(number)).filter(|ware| !ware.taken)
        else {
            return;
        };
        if ware.price > member.gold
            || ware.card.is_some_and(|card| member.hand.stacks(card) >= dungeon.deck[card].stacks)
        {
            return server.sound(player, "entity.villager.no", 1.0, 1.0);
        }
        // Or it would cost someone who is nearly dead less than anyone else.
        if ware.offer.blood >= health {
            return server.tell(player, say!("altar.too-weak"));
        }
        ware.taken = true;
        member.gold -= ware.price;
        let (offer, card, amount) = (ware.offer.clone(), ware.card, ware.amount);
        let is_lucky = member.visit.luck.chance(offer.chance);
        if altar.kind != AltarKind::Shop {
            member.visit.wares = Some(Vec::new());
            server.close_menu(player);
        }

        server.sound(player, "entity.experience_orb.pickup", 1.0, if is_lucky { 1.0 } else { 0.5 });
        server.effects.extend((offer.blood > 0.0).then(|| Effect::Hurt { target: player, amount: offer.blood }));
        if let Some(card) = card.filter(|_| is_lucky) {
            self.bless(index, card, server);
        }
        let cue = Cue::of(player).on(Occasion::Owed);
        if let Some(item) = offer.item.as_ref().filter(|_| is_lucky) {
            self.give(index, item, amount.into(), &cue, server);
        }
        self.run_script(if is_lucky { &offer.success } else { &offer.failure }.clone(), cue, server);
        if let Some(menu) = self.altar_menu(altar, index, server) {
            server.redraw_menu(player, menu);
        }
    }
}
