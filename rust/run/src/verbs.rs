//! What each verb of a script does.

use cinderdeep_base::rewards::Reward;
use cinderdeep_base::wire::Effect;
use cinderdeep_config::Codes;
use cinderdeep_dungeon::scripts::{Anchor, Command, Personal, Shared, Side, Site, Subject};

use crate::combat::Order;
use crate::context::Context;
use crate::cue::Cue;
use crate::gifts::name_in_a_command;
use crate::state::RunState;
use crate::{drafts, equipment, pay, quest_items, story_verbs, touches, variables};

const MOST_SPAWNED: f64 = 50.0;

pub(crate) fn act_on(state: &mut RunState, member: usize, action: &Personal, cue: &Cue, context: &mut Context) {
    let (player, is_living) = (state.party[member].id, state.party[member].is_living());
    let fill = |wording| variables::fill(state, wording, member, &state.party[member].name, cue);
    match action {
        Personal::Title { title, subtitle } => context.outbox.title(player, &fill(title), &fill(subtitle)),
        Personal::Message(text) => context.outbox.tell_plainly(player, &fill(text)),
        Personal::ActionBar(text) => context.outbox.action_bar(player, &fill(text)),
        Personal::Sound { sound, volume, pitch } => context.outbox.sound(player, sound, *volume, *pitch),
        Personal::Touch(how) if is_living => touches::touch(state, player, how, member, cue, context),
        Personal::Touch(_) => {}
        Personal::Boost(stats, time) => {
            let holder = &mut state.party[member];
            if holder.kit.boost(*stats, context.now + time) {
                holder.apply_boosts(&state.dungeon.deck, context);
            }
        }
        Personal::Recharge(time, slot) => state.party[member].kit.recharge(*slot, *time),
        Personal::Flasks(_) | Personal::Gold(_) | Personal::Card(_) | Personal::Draft
            if cue.is_unearned || touches::is_free_gain(state, cue) => {}
        Personal::Flasks(amount) => {
            let change = variables::roll(state, amount, member, cue).round() as i32;
            equipment::add_flasks(state, member, change, context);
        }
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
            // Chance must not take away an ability that the player chose.
            let deck = &state.dungeon.deck;
            let rivals: Vec<_> = deck.ids().filter(|&card| holder.hand.replaced_by(card, deck).is_some()).collect();
            if let Some(card) = deck.pick(*pick, &holder.hand, &rivals, &mut holder.visit.cards) {
                drafts::bless(state, member, card, context);
            }
        }
        Personal::Draft => state.party[member].drafts_owed += 1,
        Personal::Command(line) => command(state, member, line, cue, context),
        Personal::Set(assignment) => variables::assign(state, assignment, member, cue),
        Personal::Teleport(_) if !state.is_under_way() => {}
        Personal::Teleport(site) => story_verbs::teleport(state, member, site, cue, context),
        Personal::Checkpoint(site, lives) => story_verbs::checkpoint(state, member, site, *lives, cue, context),
    }
}

/// Amounts go by the first of the audience, which is never empty.
pub(crate) fn act(state: &mut RunState, audience: &[usize], action: &Shared, cue: &Cue, context: &mut Context) {
    match action {
        Shared::Touch(subject, how) => {
            let targets = match subject {
                Subject::Bosses => state.current.fight.living_bosses().map(|(boss, _)| boss).collect(),
                Subject::Target => Vec::from_iter(cue.target),
                Subject::Caster => Vec::from_iter(cue.caster),
            };
            for target in targets.into_iter().filter(|&target| state.stands(target)).collect::<Vec<_>>() {
                touches::touch(state, target, how, audience[0], cue, context);
            }
        }
        Shared::Spawn(..) | Shared::Area(_) | Shared::Motion(_) | Shared::Taunt(_) if !state.is_under_way() => {}
        Shared::Spawn(group, count) => {
            let count = variables::roll(state, count, audience[0], cue).min(MOST_SPAWNED) as usize;
            let near = cue.place.filter(|_| cue.caster.is_some_and(|caster| state.current.fight.get(caster).is_some()));
            state.in_fight(state.current.lease.plot, context, |fight, arena| fight.summon(group, count, near, arena));
        }
        Shared::Area(area) => {
            let multiplier = if area.side == Side::Mobs { cue.power } else { state.damage_multiplier() };
            let damage = variables::roll(state, &area.damage, audience[0], cue).max(0.0) * multiplier;
            let is_on_each = area.at == Anchor::Here && cue.place.is_none();
            for &member in &audience[..if is_on_each { audience.len() } else { 1 }] {
                let player = if is_on_each { Some(state.party[member].id) } else { cue.player };
                state.current.combat.order(Order::Area(area.clone(), damage), Cue { player, ..*cue });
            }
        }
        Shared::Motion(motion) => state.current.combat.order(Order::Motion(*motion), *cue),
        Shared::Taunt(time) => {
            cue.caster.into_iter().for_each(|player| state.current.combat.taunt(player, context.now + time));
            context.outbox.send(Effect::Retarget { plot: state.current.lease.plot });
        }
        Shared::Command(line) => {
            let earners = audience.iter().filter(|&&member| is_due_to(state, member, line, cue));
            if let Some(&earner) = earners.min_by_key(|&&member| !state.party[member].is_present()) {
                command(state, earner, line, cue, context);
            } else {
                audience.iter().for_each(|&member| pay::note_unpaid(state, member, cue, context));
            }
        }
        Shared::GiveQuestItem(item, count) => {
            let count = variables::roll(state, count, audience[0], cue);
            quest_items::give(state, audience, item, count, context);
        }
        Shared::TakeQuestItem(item, count) => {
            let count = variables::roll(state, count, audience[0], cue);
            quest_items::take(state, audience, item, count, context);
        }
        Shared::Scale(factors) => state.modifiers.scale(*factors),
        Shared::Set(assignment) => variables::assign(state, assignment, audience[0], cue),
        Shared::Block(site, block) => story_verbs::block(state, audience[0], site, block, cue, context),
        Shared::Particle(particle, site) => {
            let is_on_each = matches!(site, Site::Here) && cue.place.is_none();
            for &member in &audience[..if is_on_each { audience.len() } else { 1 }] {
                story_verbs::particle(state, member, particle, site, cue, context);
            }
        }
        Shared::Wave(..) | Shared::Goal(_) if !state.is_still_in(cue) => {}
        Shared::Wave(number, _) => state.current.fight.release_wave(*number),
        Shared::Goal(step) => state.current.goal.step(*step),
    }
}

fn is_due_to(state: &RunState, member: usize, command: &Command, cue: &Cue) -> bool {
    let member = &state.party[member];
    member.earns(cue) || command.is_always && member.plays() && !member.settled && !state.is_trial && !cue.is_unearned
}

fn command(state: &mut RunState, member: usize, command: &Command, cue: &Cue, context: &mut Context) {
    if !is_due_to(state, member, command, cue) {
        return pay::note_unpaid(state, member, cue, context);
    }
    let line = &command.line;
    let player = name_in_a_command(&state.party[member].name, state.party[member].id);
    let sort = context.outbox.language(None).render(&line.into(), Codes::Kept);
    let line = context.outbox.language(None).render(&variables::fill(state, line, member, &player, cue), Codes::Kept);
    pay::post(state, member, &sort, Reward::Command(line), cue, context);
}
