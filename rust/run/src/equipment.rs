//! What the server is told to lend a member, to listen for and to allow them.

use cinderdeep_base::defined_item::DefinedItem;
use cinderdeep_base::items::ItemName;
use cinderdeep_base::players::AbilityKeys;
use cinderdeep_base::wire::{Effect, Input, Loan};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::card_ids::Slot;
use cinderdeep_dungeon::classes::sort_of;
use cinderdeep_dungeon::synced::MOST_FLASKS;

use crate::context::Context;
use crate::party::{Member, Presence};
use crate::state::RunState;

const LENT_ARROWS: u32 = 16;
const FLASK: &str = "honey_bottle";

/// After anything that changes it. A run with no use for it sends none.
pub(crate) fn equip(state: &mut RunState, index: usize, context: &mut Context) {
    let member = &state.party[index];
    if member.presence != Presence::Here || !member.plays() {
        return;
    }
    let has = |slot| member.hand.ability(slot).is_some() && context.ability_keys(member.id) == AbilityKeys::Swap;
    let (hears_swap, hears_sneak) = (has(Slot::Skill) || has(Slot::Ultimate), has(Slot::Dash));
    let allowance = state.sync_rules().map(|rules| member.kit.left_of(rules.allowance));
    let (player, loans) = (member.id, loans(state, member, context));
    let has_any = hears_swap || hears_sneak || allowance.is_some() || !loans.is_empty();
    if std::mem::replace(&mut state.party[index].is_equipped, has_any) || has_any {
        context.outbox.send(Effect::Equip { player, loans, hears_swap, hears_sneak, allowance });
    }
}

/// Returns the change, which stops at none and at the most that one can carry.
pub(crate) fn add_flasks(state: &mut RunState, index: usize, change: i32, context: &mut Context) -> i32 {
    let held = state.flasks_of(&state.party[index]);
    let change = held.saturating_add_signed(change).min(MOST_FLASKS).cast_signed() - held.cast_signed();
    state.party[index].kit.extra_flasks += change;
    equip(state, index, context);
    change
}

fn loans(state: &RunState, member: &Member, context: &Context) -> Vec<Loan> {
    let paint = |text: Text| context.outbox.paint_for(member.id, &text);
    let plain = |id: &str, amount| Loan {
        id: id.to_owned(),
        design: None,
        amount,
        name: None,
        lore: vec![paint(say!("loan.lore"))],
        unless: None,
        off_hand: false,
        input: None,
    };
    let button = |id: &str, amount, name, input| Loan {
        name: Some(paint(say!("loan.button", name = name))),
        input: Some(input),
        ..plain(id, amount)
    };
    let language = context.outbox.language(context.outbox.locale_of(member.id));
    let defined = |item: &DefinedItem, amount| Loan { design: item.item(language).design, ..plain(&item.kind, amount) };
    let of_class = member.kit.class.into_iter().flat_map(|class| &state.dungeon[class].items).filter_map(|item| {
        let sort = sort_of(item.kind()?);
        let amount = if sort == "arrow" { LENT_ARROWS } else { 1 };
        let loan = match item {
            // No item of the player's own can stand in for it.
            ItemName::Defined(item) => defined(item, amount),
            _ => Loan { unless: Some(sort.to_owned()), ..plain(item.word(), amount) },
        };
        Some(Loan { off_hand: sort == "shield", ..loan })
    });
    let of_quests = state.dungeon.quest_items.iter().filter_map(|item| {
        let count = Some(member.satchel.count(&item.id)).filter(|&count| count > 0)?;
        Some(Loan { lore: vec![paint(say!("quest-item.lore"))], ..defined(item, count) })
    });
    let by_items = member.hand.abilities().filter(|_| context.ability_keys(member.id) == AbilityKeys::Items);
    let of_abilities = by_items.map(|(slot, card)| {
        // Not the card's icon, which may be a sword that hurts or a helmet that can be worn.
        let id = match slot {
            Slot::Skill => "blaze_powder",
            Slot::Ultimate => "nether_star",
            Slot::Dash => "feather",
        };
        button(id, 1, state.dungeon.deck[card].name(), slot.input())
    });
    let flasks = state.flasks_of(member);
    // Or the flask would take the first slot of the hotbar from the weapon.
    let has_chosen = member.kit.class.is_some() || state.dungeon.classes.is_empty();
    let of_flasks = (flasks > 0 && has_chosen).then(|| button(FLASK, flasks, say!("flask.name"), Input::Flask));
    let (arrows, weapons): (Vec<_>, Vec<_>) = of_class.partition(|loan| loan.amount > 1);
    weapons.into_iter().chain(of_abilities).chain(of_flasks).chain(arrows).chain(of_quests).collect()
}
