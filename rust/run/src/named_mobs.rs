//! The moves and the drops of the mobs of mobs.yml.

use cinderdeep_base::dice::{Dice, Stream, fingerprint};
use cinderdeep_base::ids::MobId;

use crate::boss_phases::Beat;
use crate::context::Context;
use crate::cue::Cue;
use crate::current_room::CurrentRoom;
use crate::moves::Opponents;
use crate::party::Member;
use crate::state::RunState;
use crate::{bosses, pay};

pub(crate) fn tick(state: &mut RunState, context: &mut Context) {
    if !state.dungeon.mobs.have_moves() {
        return;
    }
    let dungeon = state.dungeon.clone();
    let CurrentRoom { fight, mob_turns, dice, .. } = &mut state.current;
    mob_turns.forget_the_dead(fight);
    let beat_of = |id| {
        let mob = fight.get(id)?;
        let named = dungeon.mobs.of(mob.group()?).filter(|named| !named.moves.is_empty())?;
        Some((
            id,
            mob_turns.advance(id, named, Opponents::seen_from(mob.at, &state.party, &state.mode), dice, context.now)?,
        ))
    };
    for (mob, beat) in fight.living().filter_map(beat_of).collect::<Vec<_>>() {
        match beat {
            Beat::Script(script) => state.set_off(script, Cue::by_mob(mob)),
            Beat::Move(chosen, number) => bosses::play_move(state, chosen, number, Cue::by_mob(mob), context),
            Beat::Opening(time) => bosses::leave_open(state, mob, time, context),
        }
    }
}

/// Before the fight hears of the death. Summons may have no end, so they drop nothing.
pub(crate) fn dying(state: &mut RunState, mob: MobId, context: &mut Context) {
    let mob = state.current.fight.get(mob).filter(|mob| mob.lives() && !mob.summoned);
    let Some(group) = mob.and_then(|mob| mob.group()).filter(|group| group.named.is_some()).cloned() else { return };
    let (dungeon, at) = (state.dungeon.clone(), state.current.at);
    let Some((id, named)) = group.named.as_ref().zip(dungeon.mobs.of(&group)) else { return };
    // The same dice whenever this room is played, so that a crash buys no second roll.
    let death = format!("{id}.{}", state.current.mob_turns.count_death(id));
    let seed = state.seed ^ fingerprint(&death).cast_signed();

    let players = state.party.those(Member::plays);
    let mut for_the_party = Dice::new(seed, Stream::Loot, at.floor, at.room);
    let dice_of = |&index: &usize| Dice::of_seat(seed, state.party[index].seat, Stream::Loot, at.floor, at.room);
    let mut for_each: Vec<_> = players.iter().map(dice_of).collect();
    for drop in &named.drops {
        let roll = |dice: &mut Dice| dice.chance(drop.chance).then(|| f64::from(dice.count(drop.amount)));
        let shares: Vec<_> = match drop.item.as_quest_item() {
            Some(_) => state.party.bearer().zip(roll(&mut for_the_party)).into_iter().collect(),
            None => players.iter().zip(&mut for_each).filter_map(|(&index, dice)| Some((index, roll(dice)?))).collect(),
        };
        for (index, amount) in shares {
            let (player, origin) = (state.party[index].id, Some(fingerprint(&death)));
            let is_deserved = state.current.goal.has_struck(player);
            let cue = Cue { player: Some(player), origin, is_deserved, ..Cue::COMBAT };
            pay::give(state, index, &drop.item, amount, &cue, context);
        }
    }
}
