//! Choosing a class in the start room.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::card_ids::CardId;
use cinderdeep_dungeon::classes::ClassId;

use crate::context::Context;
use crate::menus::{Action, Menu, Tile};
use crate::state::RunState;
use crate::{drafts, equipment};

/// To a member who has just arrived, if they have yet to choose.
pub(crate) fn offer(state: &RunState, player: PlayerId, context: &mut Context) {
    if state.party.get(player).is_some_and(|member| member.kit.class.is_none()) && show(state, player, context).is_ok()
    {
        context.outbox.prompt(player, say!("class.invitation"), &[(say!("button.open"), "class")]);
    }
}

pub(crate) fn show(state: &RunState, player: PlayerId, context: &mut Context) -> Result<(), Text> {
    let bought = &state.party[chooser(state, player)?].unlocks.abilities;
    let ways_to_start = (0..state.dungeon.classes.len()).map(ClassId).flat_map(|class| {
        let others = bought.iter().filter(move |(of, _)| *of == class).map(|(_, card)| Some(*card));
        [None].into_iter().chain(others).map(move |ability| (class, ability))
    });
    let tile = |(id, ability): (ClassId, Option<CardId>)| {
        let (class, deck) = (&state.dungeon[id], &state.dungeon.deck);
        let mut lore: Vec<Text> = class.text.iter().map(Text::from).collect();
        if let Some(card) = ability.or(class.ability).map(|card| &deck[card]) {
            lore.push(say!("class.ability", name = card.name()));
            lore.extend(card.text.iter().map(Text::from));
        }
        let with = |card: CardId| say!("class.with", class = class.name(), ability = deck[card].plain_name());
        let (item, name) = (context.icon(&class.icon, 1), Some(ability.map_or(class.name(), with)));
        Tile { item, name, lore, action: Some(Action::Class(id, ability)) }
    };
    let menu = Menu { title: say!("menu.class"), heading: None, tiles: ways_to_start.map(tile).collect() };
    context.menus.show(player, menu, &mut context.outbox);
    Ok(())
}

pub(crate) fn choose(
    state: &mut RunState,
    player: PlayerId,
    class: ClassId,
    ability: Option<CardId>,
    context: &mut Context,
) -> Result<(), Text> {
    let index = chooser(state, player)?;
    let ability = ability.filter(|&card| Some(card) != state.dungeon[class].ability);
    if ability.is_some_and(|card| !state.party[index].unlocks.abilities.contains(&(class, card))) {
        return Err(say!("class.locked-ability"));
    }
    state.party[index].idle_for = 0;
    give(state, index, class, ability, context);
    Ok(())
}

/// Past the start room, no one is without a class.
pub(crate) fn give_the_first_to_the_rest(state: &mut RunState, context: &mut Context) {
    if state.current.at.floor > 0 && !state.dungeon.classes.is_empty() {
        for index in state.party.those(|member| member.plays() && member.kit.class.is_none()) {
            give(state, index, ClassId(0), None, context);
        }
    }
}

/// A builder may try each class in any room.
fn chooser(state: &RunState, player: PlayerId) -> Result<usize, Text> {
    if state.dungeon.classes.is_empty() {
        return Err(say!("class.none"));
    }
    let may_choose = state.is_under_way() && (state.current.at.floor == 0 || state.is_trial);
    state
        .party
        .index_of(player)
        .filter(|&index| may_choose && state.party[index].plays())
        .ok_or_else(|| say!("class.too-late"))
}

fn give(state: &mut RunState, index: usize, class: ClassId, ability: Option<CardId>, context: &mut Context) {
    let (dungeon, member) = (&state.dungeon, &mut state.party[index]);
    let (player, hearts) = (member.id, member.max_health());
    context.menus.close_with(player, |action| matches!(action, Action::Class(..)), &mut context.outbox);
    let ability = ability.or(dungeon[class].ability);
    if (member.kit.class, member.kit.first_ability) == (Some(class), ability) {
        return;
    }
    if let Some(old) = std::mem::replace(&mut member.kit.first_ability, ability) {
        member.hand.remove(old, &dungeon.deck);
    }
    member.take_class(class, dungeon);
    // An ability that a script has given stays.
    let first = ability.filter(|&card| member.hand.replaced_by(card, &dungeon.deck).is_none());
    first.into_iter().for_each(|card| _ = member.hand.add(card, &dungeon.deck));
    member.send_blessings_and_fill(hearts, context);
    let text = say!("class.chosen", name = member.name.as_str(), class = dungeon[class].name());
    state.party.tell(&text, context);
    first.into_iter().for_each(|card| drafts::teach(state, player, card, context));
    context.changed.insert(player);
    equipment::equip(state, index, context);
}
