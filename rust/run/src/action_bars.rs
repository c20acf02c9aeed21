//! Cooldowns, the shield and flasks on each player's action bar.

use cinderdeep_base::ids::{IdMap, PlayerId};
use cinderdeep_base::players::AbilityKeys;
use cinderdeep_base::time::{TICKS_A_SECOND, Ticks};
use cinderdeep_base::wire::Effect;
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::card_ids::{CardId, Slot};

use crate::context::Context;
use crate::party::Member;
use crate::state::RunState;

/// A client fades its action bar out after this long.
const STAYS_FOR: Ticks = 40;
/// Another text is left there long enough to be read.
const YIELDS_FOR: Ticks = 30;
/// So that three cooldowns that tick out of step don't send three texts a second.
const AT_MOST_EVERY: Ticks = 10;

#[derive(Default)]
pub(crate) struct ActionBars(IdMap<PlayerId, Shown>);

#[derive(Default)]
struct Shown {
    figures: Figures,
    sent_at: Ticks,
    waits_until: Ticks,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Figures {
    /// By slot, each with the seconds that it has yet to cool down.
    abilities: [Option<(CardId, u64)>; Slot::ALL.len()],
    shield: u32,
    flasks: u32,
}

impl ActionBars {
    pub fn refresh(&mut self, state: &RunState, context: &mut Context) {
        let now = context.now;
        for member in state.party.members.iter().filter(|member| member.is_standing()) {
            let figures = Figures::of(state, member, now);
            if figures == Figures::default() {
                continue;
            }
            let shown = self.0.entry(member.id).or_default();
            if context.outbox.take_action_bar_use(member.id) {
                (shown.waits_until, shown.figures) = (now + YIELDS_FOR, Figures::default());
            }
            let is_fading = now >= shown.sent_at + STAYS_FOR && state.is_fighting();
            if now >= shown.waits_until && (figures != shown.figures || is_fading) {
                *shown = Shown { figures, sent_at: now, waits_until: now + AT_MOST_EVERY };
                let parts = figures.texts(state, context.ability_keys(member.id));
                let text =
                    parts.iter().map(|part| context.outbox.paint_for(member.id, part)).collect::<Vec<_>>().join("   ");
                context.outbox.send(Effect::ActionBar { player: member.id, text });
            }
        }
    }
}

impl Figures {
    fn of(state: &RunState, member: &Member, now: Ticks) -> Self {
        let ability =
            |slot| Some((member.hand.ability(slot)?, member.kit.cooldown_left(slot, now).div_ceil(TICKS_A_SECOND)));
        let shield = state.statuses.shield(member.id).ceil() as u32;
        Self { abilities: Slot::ALL.map(ability), shield, flasks: state.flasks_of(member) }
    }

    fn texts(&self, state: &RunState, keys: AbilityKeys) -> Vec<Text> {
        let ability = |(slot, ability): (Slot, Option<(CardId, u64)>)| {
            let (card, seconds) = ability?;
            let (key, name) = (key_of(slot, keys), state.dungeon.deck[card].plain_name());
            Some(match seconds {
                0 => say!("ability.bar.ready", key = key, name = name),
                _ => say!("ability.bar.cooling", key = key, name = name, seconds = seconds),
            })
        };
        let shield = (self.shield > 0).then(|| say!("ability.bar.shield", amount = self.shield));
        let flasks = (self.flasks > 0).then(|| say!("ability.bar.flasks", count = self.flasks));
        Slot::ALL.into_iter().zip(self.abilities).filter_map(ability).chain(shield).chain(flasks).collect()
    }
}

fn key_of(slot: Slot, keys: AbilityKeys) -> Text {
    match (keys, slot) {
        (AbilityKeys::Swap, Slot::Skill) => say!("ability.key.skill"),
        (AbilityKeys::Swap, Slot::Ultimate) => say!("ability.key.ultimate"),
        (AbilityKeys::Swap, Slot::Dash) => say!("ability.key.dash"),
        (AbilityKeys::Items, _) => slot.name(),
    }
}
