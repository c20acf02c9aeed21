//! What one room remembers of its named mobs: whose move is due, and how many have fallen.

use std::collections::HashMap;

use cinderdeep_base::dice::Dice;
use cinderdeep_base::ids::{IdMap, MobId, PlayerId};
use cinderdeep_base::time::Ticks;
use cinderdeep_config::Interval;
use cinderdeep_dungeon::named_mobs::NamedMob;

use crate::boss_phases::Beat;
use crate::fight::Fight;
use crate::moves::{AFTER_A_MOVE, MoveHistory, Opponents};

#[derive(Default)]
pub(crate) struct MobTurns {
    turns: IdMap<MobId, Turn>,
    moves_played: u32,
    /// By id.
    deaths: HashMap<String, u32>,
}

struct Turn {
    next_move_at: Ticks,
    moves: MoveHistory,
}

impl MobTurns {
    /// A mob's first move comes early by chance, so that a pack doesn't strike as one.
    pub fn advance<'a>(
        &mut self,
        mob: MobId,
        named: &'a NamedMob,
        opponents: Opponents,
        dice: &mut Dice,
        now: Ticks,
    ) -> Option<Beat<'a>> {
        let turn = self.turns.entry(mob).or_insert_with(|| {
            let wait = dice.count(Interval::new(named.every as u32 / 4, named.every as u32));
            Turn { next_move_at: now + Ticks::from(wait), moves: MoveHistory::default() }
        });
        if let Some(opens) = turn.moves.take_opening(opponents, now) {
            turn.next_move_at = turn.next_move_at.max(now + opens);
            return Some(Beat::Opening(opens));
        }
        if now < turn.next_move_at {
            return None;
        }
        let chosen = turn.moves.choose(&named.moves, opponents, dice)?;
        let length = chosen.script.length() + AFTER_A_MOVE;
        // Down from the top, as the bosses' phases count up.
        let number = u32::MAX - self.moves_played;
        self.moves_played += 1;
        turn.next_move_at = now + opponents.pause(named.every).max(length);
        turn.moves.begin(chosen, number, opponents.distance, now + length);
        Some(Beat::Move(chosen, number))
    }

    pub fn note_caught(&mut self, caster: Option<MobId>, number: Option<u32>, player: PlayerId) {
        if let Some(turn) = caster.and_then(|mob| self.turns.get_mut(&mob)) {
            turn.moves.note_caught(number, player);
        }
    }

    pub fn forget_the_dead(&mut self, fight: &Fight) {
        self.turns.retain(|&mob, _| fight.lives(mob));
    }

    /// Returns how many of that id have died in this room, with this one.
    pub fn count_death(&mut self, id: &str) -> u32 {
        *self.deaths.entry(id.to_owned()).and_modify(|count| *count += 1).or_insert(1)
    }
}
