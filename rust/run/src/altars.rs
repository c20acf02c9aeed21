//! A player at the altar of a shop, a rest room or an event.

use std::collections::HashMap;
use std::sync::Arc;

use cinderdeep_base::dice::{Dice, Stream};
use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::Effect;
use cinderdeep_config::say;
use cinderdeep_dungeon::card_ids::CardId;
use cinderdeep_dungeon::rooms::{Altar, AltarKind, MAX_OFFERS, Offer};

use crate::context::Context;
use crate::cue::{Cue, Occasion};
use crate::menus::{Action, Menu, Tile};
use crate::phase::Phase;
use crate::scripts::Scripts;
use crate::state::RunState;
use crate::{drafts, pay, variables};

/// Laid out for each player when they first open the altar.
#[derive(Default)]
pub(crate) struct Wares(HashMap<Key, Vec<Ware>>);

/// The floor and the room's number on it, and the player.
type Key = ((u32, u32), PlayerId);

/// An offer as it is laid out for one player.
#[derive(Debug)]
struct Ware {
    offer: Arc<Offer>,
    card: Option<CardId>,
    amount: u32,
    price: u64,
    taken: bool,
}

impl Wares {
    /// Returns whether there was anything to show.
    pub fn open(&mut self, state: &RunState, player: PlayerId, context: &mut Context) -> bool {
        let (Some(index), Some(altar)) = (customer(state, player), &state.room().scripted.altar) else {
            return false;
        };
        self.0.retain(|&(at, _), _| at == key(state, player).0);
        self.0.entry(key(state, player)).or_insert_with(|| lay_out(state, altar, index, context));
        let menu = self.menu(state, altar, index, context);
        menu.map(|menu| context.menus.show(player, menu, &mut context.outbox)).is_some()
    }

    pub fn laid_out(&self, state: &RunState, player: PlayerId) -> Vec<(Arc<Offer>, Option<CardId>)> {
        self.0.get(&key(state, player)).into_iter().flatten().map(|ware| (ware.offer.clone(), ware.card)).collect()
    }

    pub fn take_offer(
        &mut self,
        state: &mut RunState,
        scripts: &mut Scripts,
        player: PlayerId,
        number: usize,
        health: f64,
        context: &mut Context,
    ) {
        let dungeon = state.dungeon.clone();
        let (Some(index), Some(altar)) = (customer(state, player), &dungeon[state.current.room].scripted.altar) else {
            return;
        };
        let wares = self.0.get_mut(&key(state, player));
        let member = &mut state.party[index];
        member.idle_for = 0;
        let Some(wares) = wares else { return };
        let Some(ware) = wares.get_mut(number).filter(|ware| !ware.taken) else { return };
        if ware.price > member.purse.gold()
            || ware.card.is_some_and(|card| member.hand.stacks(card) >= dungeon.deck[card].stacks)
        {
            return context.outbox.sound(player, "entity.villager.no", 1.0, 1.0);
        }
        // Or it would cost someone who is nearly dead less than anyone else.
        if ware.offer.blood * member.health_scale >= health {
            return context.outbox.tell(player, say!("altar.too-weak"));
        }
        ware.taken = true;
        member.purse.spend(ware.price);
        let (offer, card, amount) = (ware.offer.clone(), ware.card, ware.amount);
        let is_lucky = member.visit.luck.chance(offer.chance);
        if altar.kind != AltarKind::Shop {
            wares.clear();
            context.menus.close(player, &mut context.outbox);
        }

        context.outbox.sound(player, "entity.experience_orb.pickup", 1.0, if is_lucky { 1.0 } else { 0.5 });
        context
            .outbox
            .effects
            .extend((offer.blood > 0.0).then(|| Effect::Hurt { target: player, amount: offer.blood }));
        if let Some(card) = card.filter(|_| is_lucky) {
            drafts::bless(state, index, card, context);
        }
        let cue = Cue::of(player).on(Occasion::Owed);
        if let Some(item) = offer.item.as_ref().filter(|_| is_lucky) {
            pay::give(state, index, item, amount.into(), &cue, context);
        }
        scripts.run(state, if is_lucky { &offer.success } else { &offer.failure }.clone(), cue, context);
        if let Some(menu) = self.menu(state, altar, index, context) {
            context.menus.redraw(player, menu, &mut context.outbox);
        }
    }

    fn menu(&self, state: &RunState, altar: &Altar, index: usize, context: &mut Context) -> Option<Menu> {
        let member = &state.party[index];
        let wares = self.0.get(&key(state, member.id)).filter(|wares| !wares.is_empty())?;
        let icon = if altar.kind == AltarKind::Shop { "gold_ingot" } else { "book" };
        let lore = altar.text.iter().cloned().chain([say!("altar.purse", gold = member.purse.gold())]).collect();
        let heading = Tile { lore, ..Tile::plain(icon, state.room().name()) };
        let tiles =
            wares.iter().enumerate().map(|(number, ware)| ware_tile(state, number, ware, index, context)).collect();
        Some(Menu { title: state.room().name(), heading: Some(heading), tiles })
    }
}

fn key(state: &RunState, player: PlayerId) -> Key {
    ((state.current.at.floor, state.current.at.room), player)
}

fn customer(state: &RunState, player: PlayerId) -> Option<usize> {
    state
        .party
        .index_of(player)
        .filter(|&index| state.party[index].is_living() && matches!(state.phase, Phase::Choosing(_)))
}

fn lay_out(state: &RunState, altar: &Altar, index: usize, context: &mut Context) -> Vec<Ware> {
    let (member, deck, at) = (&state.party[index], &state.dungeon.deck, state.current.at);
    let mut dice = Dice::of_seat(state.seed, member.seat, Stream::Wares, at.floor, at.room);
    let (mut wares, mut drawn) = (Vec::new(), Vec::new());
    for offer in &altar.offers {
        let card = offer.card.and_then(|pick| deck.pick(pick, &member.hand, &drawn, &mut dice));
        drawn.extend(card);
        // No one is sold what they wouldn't get.
        let sells_a_reward = altar.kind == AltarKind::Shop && offer.pays();
        if sells_a_reward && !member.earns(&Cue::PARTY) {
            pay::note_unpaid(state, index, &Cue::PARTY, context);
            continue;
        }
        let is_void = sells_a_reward && offer.item.as_ref().is_some_and(|item| context.item(item, 1).is_none());
        if card.is_some() != offer.card.is_some() || is_void {
            continue;
        }
        match offer
            .price
            .try_roll(&variables::figures(state, index, &Cue::PARTY), &mut dice)
            .filter(|price| *price >= 0.0)
        {
            Some(price) => {
                // An event may ask for all that a player has.
                let price = if altar.kind == AltarKind::Shop { price * state.mode.twist.prices } else { price };
                let (amount, price) = (dice.count(offer.amount), (price.round() as u64).max((price > 0.0).into()));
                wares.push(Ware { offer: offer.clone(), card, amount, price, taken: false });
            }
            None => context
                .outbox
                .warn_once(&say!("log.no-price", room = format!("{}/{}", state.dungeon.id, state.room().id))),
        }
    }
    if altar.kind == AltarKind::Rest {
        let upgrade = Arc::new(Offer::priced("0"));
        wares.extend(member.hand.upgradable(deck).map(|card| Ware {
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

fn ware_tile(state: &RunState, number: usize, ware: &Ware, index: usize, context: &mut Context) -> Tile {
    let (member, offer) = (&state.party[index], &ware.offer);
    if ware.taken {
        return Tile::plain("gray_dye", say!("altar.sold"));
    }
    let mut tile = match ware.card {
        Some(card) => drafts::offered_tile(&state.dungeon.deck, card, &member.hand, context),
        None => Tile {
            item: context.icon_for(Some(member.id), &offer.icon, ware.amount),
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
        price if price <= member.purse.gold() => Some(say!("altar.price", price = price)),
        price => Some(say!("altar.too-dear", price = price, gold = member.purse.gold())),
    });
    Tile { action: Some(Action::Offer(number)), ..tile }
}
