//! What each verb of a script does.

use cinderdeep_base::rewards::Reward;
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::Effect;
use cinderdeep_config::{Codes, Wording};
use cinderdeep_dungeon::scripts::{Anchor, Blast, Personal, Shared, Touch};
use uuid::Uuid;

use crate::context::Context;
use crate::cue::Cue;
use crate::state::RunState;
use crate::{drafts, pay, variables};

const MOST_SPAWNED: f64 = 50.0;

pub(crate) fn act_on(state: &mut RunState, member: usize, action: &Personal, cue: &Cue, context: &mut Context) {
    let (player, is_living) = (state.party[member].id, state.party[member].is_living());
    let fill = |wording| variables::fill(state, wording, member, &state.party[member].name, cue);
    match action {
        Personal::Title { title, subtitle } => context.outbox.title(player, &fill(title), &fill(subtitle)),
        Personal::Message(text) => context.outbox.tell_plainly(player, &fill(text)),
        Personal::ActionBar(text) => context.outbox.action_bar(player, &fill(text)),
        Personal::Sound { sound, volume, pitch } => context.outbox.sound(player, sound, *volume, *pitch),
        Personal::Touch(how) if is_living => touch(state, &[player], how, member, cue, context),
        Personal::Heal(amount) if is_living => {
            context.outbox.send(Effect::Heal {
                player,
                share: 0.0,
                amount: variables::roll(state, amount, member, cue).max(0.0),
            });
        }
        Personal::HealShare(percent) if is_living => {
            context.outbox.send(Effect::Heal {
                player,
                share: variables::roll(state, percent, member, cue).max(0.0) / 100.0,
                amount: 0.0,
            });
        }
        Personal::Touch(_) | Personal::Heal(_) | Personal::HealShare(_) => {}
        Personal::Give(item, amount) => {
            let wanted = variables::roll(state, amount, member, cue) * cue.rewards;
            pay::give(state, member, item, wanted, cue, context);
        }
        Personal::Gold(amount) => {
            let gold = variables::roll(state, amount, member, cue) * cue.rewards;
            pay::add_gold(state, member, gold, context);
        }
        Personal::Crystals(amount) => {
            let crystals = variables::roll(state, amount, member, cue) * cue.rewards;
            pay::add_crystals(state, member, crystals, cue, context);
        }
        Personal::Money(amount) => {
            let amount = (variables::roll(state, amount, member, cue) * cue.rewards * 100.0).round() / 100.0;
            if amount > 0.0 {
                pay::reward(state, member, "money", Reward::Money(amount), cue, context);
            }
        }
        Personal::Card(pick) => {
            let holder = &mut state.party[member];
            if let Some(card) = state.dungeon.deck.pick(*pick, &holder.hand, &[], &mut holder.visit.cards) {
                drafts::bless(state, member, card, context);
            }
        }
        Personal::Draft => state.party[member].drafts_owed += 1,
        Personal::Command(line) => command(state, member, line, cue, context),
    }
}

/// Amounts go by the first of the audience, which is never empty.
pub(crate) fn act(state: &mut RunState, audience: &[usize], action: &Shared, cue: &Cue, context: &mut Context) {
    match action {
        Shared::TouchBosses(how) => {
            let bosses: Vec<_> = state.current.fight.living_bosses().map(|(boss, _)| boss).collect();
            touch(state, &bosses, how, audience[0], cue, context);
        }
        Shared::TouchTarget(how) => touch(state, cue.target.as_slice(), how, audience[0], cue, context),
        Shared::Spawn(group, count) if state.is_under_way() => {
            let count = variables::roll(state, count, audience[0], cue).min(MOST_SPAWNED) as usize;
            state.in_fight(state.current.lease.plot, context, |fight, arena| fight.summon(group, count, arena));
        }
        Shared::Blast(blast) if state.is_under_way() => lay_blast(state, blast, audience, cue, context),
        Shared::Spawn(..) | Shared::Blast(_) => {}
        Shared::Command(line) => {
            let earners = audience.iter().filter(|&&member| state.party[member].earns(cue));
            if let Some(&earner) = earners.min_by_key(|&&member| !state.party[member].is_present()) {
                command(state, earner, line, cue, context);
            } else {
                audience.iter().for_each(|&member| pay::note_unpaid(state, member, cue, context));
            }
        }
        Shared::Scale(factors) => state.modifiers.scale(*factors),
    }
}

/// On an offline-mode or Bedrock server a name may hold spaces, or be a selector, and so add arguments.
fn command(state: &mut RunState, member: usize, line: &Wording, cue: &Cue, context: &mut Context) {
    let (name, id) = (&state.party[member].name, state.party[member].id);
    let is_one_word =
        name.starts_with(|first| first != '-') && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c));
    let player = if is_one_word { name.clone() } else { id.to_string() };
    let sort = context.outbox.language(None).render(&line.into(), Codes::Kept);
    let line = context.outbox.language(None).render(&variables::fill(state, line, member, &player, cue), Codes::Kept);
    pay::reward(state, member, &sort, Reward::Command(line), cue, context);
}

/// Amounts go by `member`.
fn touch(state: &mut RunState, targets: &[Uuid], how: &Touch, member: usize, cue: &Cue, context: &mut Context) {
    for &target in targets {
        context.outbox.send(match how {
            Touch::Potion(potion, ticks) => Effect::AddPotion { target, potion: potion.clone(), ticks: *ticks },
            Touch::Damage(amount) => {
                Effect::Hurt { target, amount: variables::roll(state, amount, member, cue).max(0.0) }
            }
        });
    }
}

fn lay_blast(state: &mut RunState, blast: &Blast, audience: &[usize], cue: &Cue, context: &Context) {
    let (room, origin) = (&state.dungeon[state.current.room], state.current.lease.origin);
    let standing_at = |members: &[usize]| {
        members
            .iter()
            .map(|&index| &state.party[index])
            .filter(|member| member.is_living())
            .filter_map(|member| member.visit.at)
            .collect()
    };
    let places: Vec<Pos> = match (blast.at, cue.place) {
        (Anchor::Here, Some(place)) => vec![place],
        (Anchor::Here, None) => standing_at(audience),
        (Anchor::Players, _) => standing_at(&state.party.those(|_| true)),
        (Anchor::Boss, _) => state.current.fight.living_bosses().filter_map(|(_, boss)| boss.at).collect(),
        (Anchor::Random, _) => {
            let dice = &mut state.party[audience[0]].visit.combat;
            (0..blast.count).map(|_| dice.one_of(&room.layout.spawns) + origin).collect()
        }
    };
    let multiplier = if blast.hurts_mobs {
        1.0
    } else {
        state.modifiers.difficulty().strength(&state.dungeon.floors.growth, room, false, None).damage
    };
    let amount = variables::roll(state, &blast.damage, audience[0], cue).max(0.0) * multiplier;
    state.current.blasts.mark(blast, places, amount, context.now);
}
