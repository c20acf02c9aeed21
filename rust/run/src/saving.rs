//! A run as the store keeps it, and back.

use cinderdeep_base::factors::tidy;
use cinderdeep_dungeon::cards::Theme;
use cinderdeep_dungeon::{Dungeon, Mode};
use cinderdeep_records::{Checkpoint, DurableWrite, SavedMember, Standing};

use crate::context::Context;
use crate::party::{Effort, Member, Purse, Role};
use crate::state::RunState;
use crate::values::Values;

/// Before a room is entered, so that a resumed run plays that room from its start.
pub(crate) fn save(state: &RunState, context: &mut Context) {
    if state.is_trial || !context.outbox.has_audience {
        return;
    }
    let (earlier, path) = state.history.saved(&state.dungeon);
    let checkpoint = Checkpoint {
        dungeon: state.dungeon.id.clone(),
        mode: state.mode.id.clone(),
        kind: state.kind,
        seed: state.seed,
        earlier,
        path,
        floor_players: state.modifiers.players(),
        script_scaling: state.modifiers.difficulty().script,
        time: state.age(context),
        variables: state.variables.saved(&state.dungeon.variables),
        members: state.party.players().map(|member| save_member(member, &state.dungeon)).collect(),
        ascension: state.mode.ascension,
        mutator: state.mode.mutator.as_ref().map(|(id, _)| id.clone()),
        goals: state.goals,
        past_deeds: state.past_deeds.clone(),
        floor_began: state.floor_began,
        quest_items: state.party.saved_quest_items(),
    };
    context.record(DurableWrite::Save {
        run: state.id,
        checkpoint: checkpoint.into(),
        standings: standings(state, context),
    });
}

/// Puts on record what has changed since the last door, in case the run is cut off and never resumed.
pub(crate) fn tally(state: &mut RunState, context: &mut Context) {
    let mut has_changed = false;
    for member in state.party.members.iter_mut().filter(|member| !member.settled && !member.is_cut_off()) {
        let figures = (member.purse.crystals(), member.floors + member.partial_floors, member.is_present());
        has_changed |= std::mem::replace(&mut member.tallied, figures) != figures;
    }
    if has_changed && !state.is_trial {
        context.record(DurableWrite::Tally { run: state.id, standings: standings(state, context) });
    }
}

/// What is on record of someone who isn't back since a restart is later than their checkpoint.
fn standings(state: &RunState, context: &Context) -> Vec<Standing> {
    let members = state.party.players().filter(|member| !member.is_cut_off());
    members.map(|member| standing(state, member, member.is_present(), context)).collect()
}

pub(crate) fn standing(state: &RunState, member: &Member, keeps_all: bool, context: &Context) -> Standing {
    let share = if keeps_all { 1.0 } else { state.dungeon.economy.wipe_keeps };
    let crystals = tidy(member.purse.crystals() as f64 * share) as u64;
    let withheld = (!keeps_all).then(|| member.purse.crystals() - crystals);
    let (floors, partial_floors, kills) = (member.floors, member.partial_floors, member.kills);
    Standing { player: member.id, crystals, withheld, floors, partial_floors, kills, time: state.age(context) }
}

fn save_member(member: &Member, dungeon: &Dungeon) -> SavedMember {
    SavedMember {
        id: member.id,
        name: member.name.clone(),
        seat: member.seat,
        paid: member.role == Role::Paid,
        paid_floors: member.paid_floors,
        took_part: member.effort.took_part,
        fights: member.effort.fights,
        gold: member.purse.gold(),
        crystals: member.purse.crystals(),
        floors: member.floors,
        partial_floors: member.partial_floors,
        kills: member.kills,
        cards: member.hand.cards().map(|(card, stacks)| (dungeon.deck[card].id.clone(), stacks)).collect(),
        dry_drafts: member.hand.dry_drafts,
        drafts_owed: member.drafts_owed + u32::from(member.draft.is_some()),
        draft_themes: save_themes(member, dungeon),
        revived: member.revived,
        lives: member.lives,
        variables: member.variables.saved(&dungeon.variables),
        class: member.kit.class.map(|class| dungeon[class].id.clone()),
        extra_flasks: member.kit.extra_flasks,
        used: member.kit.used,
        purchases: member.purchases.clone(),
        rerolls_used: member.kit.rerolls_used,
        bought_lives_used: member.kit.bought_lives_used,
        deeds: member.deeds,
    }
}

/// `None` when the dungeon no longer has the mode, the ascension or the mutator.
pub(crate) fn mode_of(saved: &Checkpoint, dungeon: &Dungeon) -> Option<Mode> {
    let mode = dungeon.ascended(dungeon.mode(&saved.mode)?, saved.ascension)?;
    match &saved.mutator {
        Some(mutator) => dungeon.mutated(&mode, mutator),
        None => Some(mode),
    }
}

fn save_themes(member: &Member, dungeon: &Dungeon) -> Vec<Option<String>> {
    let themes = member.draft_themes.iter().copied().chain(member.draft.as_ref().and_then(|draft| draft.theme));
    let family_of = |theme| match theme {
        Theme::Family(family) => Some(dungeon.deck.families.id(family).to_owned()),
        Theme::Upgrade => None,
    };
    themes.map(family_of).collect()
}

fn restore_themes(saved: &SavedMember, dungeon: &Dungeon) -> Vec<Theme> {
    let families = &dungeon.deck.families;
    let theme_of = |family: &Option<String>| match family {
        Some(id) => families.all().find(|&known| families.id(known) == id).map(Theme::Family),
        None => Some(Theme::Upgrade),
    };
    saved.draft_themes.iter().filter_map(theme_of).collect()
}

/// A card or a class that the owner has since removed is left out.
pub(crate) fn restore_member(saved: &SavedMember, dungeon: &Dungeon) -> Member {
    let mut member = Member {
        has_entered: true,
        effort: Effort { took_part: saved.took_part, fights: saved.fights, ..Effort::FRESH },
        paid_floors: saved.paid_floors,
        tallied: (saved.crystals, saved.floors + saved.partial_floors, true),
        purse: Purse::holding(saved.gold, saved.crystals),
        floors: saved.floors,
        partial_floors: saved.partial_floors,
        kills: saved.kills,
        drafts_owed: saved.drafts_owed,
        draft_themes: restore_themes(saved, dungeon),
        revived: saved.revived,
        deeds: saved.deeds,
        purchases: saved.purchases.clone(),
        lives: saved.lives,
        variables: Values::restored(&saved.variables, &dungeon.variables),
        ..Member::new(saved.id, saved.name.clone(), saved.seat, if saved.paid { Role::Paid } else { Role::Unpaid })
    };
    member.is_past_pay = member.has_had_paid_floors();
    (member.kit.extra_flasks, member.kit.used) = (saved.extra_flasks, saved.used);
    saved.class.iter().filter_map(|id| dungeon.find_class(id)).for_each(|class| member.take_class(class, dungeon));
    (member.kit.rerolls_used, member.kit.bought_lives_used) = (saved.rerolls_used, saved.bought_lives_used);
    member.hand.dry_drafts = saved.dry_drafts;
    for (card, stacks) in saved.cards.iter().filter_map(|(id, &stacks)| Some((dungeon.deck.find(id)?, stacks))) {
        for _ in 0..stacks {
            member.hand.add(card, &dungeon.deck);
        }
    }
    member
}
