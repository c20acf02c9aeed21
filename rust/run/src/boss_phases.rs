//! Which of a room's boss phases is open, and which of its moves comes next.

use cinderdeep_base::dice::Dice;
use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_dungeon::rooms::{BossPhase, Move};
use cinderdeep_dungeon::scripts::Script;

use crate::fight::Fight;
use crate::moves::{AFTER_A_MOVE, MoveHistory, Opponents};

const BEFORE_FIRST_MOVE: Ticks = 30;
/// So that a script with a long delay doesn't keep its boss from harm.
const LONGEST_HOLD: Ticks = seconds(6);

#[derive(Default)]
pub(crate) struct BossPhases {
    /// Of the bosses of `wave`.
    begun: usize,
    line_up: usize,
    next_move_at: Ticks,
    /// When the open phase's first move has played. `None` until it begins.
    first_move_ends: Option<Ticks>,
    moves: MoveHistory,
    moves_played: u32,
    /// How often these bosses have played a move or a `repeat`.
    turns: u32,
}

/// What is due in this tick.
pub(crate) enum Beat<'a> {
    Script(&'a Script),
    /// With its number in the room.
    Move(&'a Move, u32),
    Opening(Ticks),
}

impl BossPhases {
    /// A phase opens once the one before it has had its first move. The killing blow opens only those at 0.
    pub fn advance<'a>(
        &mut self,
        phases: &'a [BossPhase],
        fight: &Fight,
        opponents: Opponents,
        dice: &mut Dice,
        now: Ticks,
    ) -> Vec<Beat<'a>> {
        if self.line_up != fight.line_ups() {
            *self = Self { line_up: fight.line_ups(), moves_played: self.moves_played, ..Self::default() };
        }
        if fight.have_bosses_fallen() {
            let unopened = &phases[std::mem::replace(&mut self.begun, phases.len())..];
            return unopened.iter().filter(|phase| phase.at == 0.0).map(|phase| Beat::Script(&phase.opening)).collect();
        }
        let mut due = Vec::new();
        let Some(health) = fight.boss_health() else { return due };
        if let Some(opens) = self.moves.take_opening(opponents, now) {
            self.next_move_at = self.next_move_at.max(now + opens);
            due.push(Beat::Opening(opens));
        }
        while let Some(phase) =
            phases.get(self.begun).filter(|phase| health.share() <= phase.at && !self.owes_a_move(phases, now))
        {
            self.begun += 1;
            (self.next_move_at, self.first_move_ends) = (now + BEFORE_FIRST_MOVE.min(phase.every), None);
            due.push(Beat::Script(&phase.opening));
        }
        if let Some(phase) = phases[..self.begun].last().filter(|_| now >= self.next_move_at) {
            let chosen = self.moves.choose(&phase.moves, opponents, dice);
            let length = chosen.map_or(0, |chosen| chosen.script.length() + AFTER_A_MOVE);
            self.next_move_at = now + opponents.pause(phase.every).max(length);
            self.first_move_ends
                .get_or_insert(now + length.max(phase.repeat.length() + AFTER_A_MOVE).min(LONGEST_HOLD));
            self.turns += u32::from(phase.has_moves());
            due.push(Beat::Script(&phase.repeat));
            if let Some(chosen) = chosen {
                self.moves_played += 1;
                self.moves.begin(chosen, self.moves_played, opponents.distance, now + length);
                due.push(Beat::Move(chosen, self.moves_played));
            }
        }
        due
    }

    /// The health under which no damage takes the bosses, as a phase has yet to show its first move.
    pub fn health_floor(&self, phases: &[BossPhase], fight: &Fight, now: Ticks) -> Option<f64> {
        let first_owing = match self.line_up == fight.line_ups() {
            true => self.begun - usize::from(self.owes_a_move(phases, now)),
            false => 0,
        };
        let owing = (first_owing..phases.len()).find(|&index| gets_a_move(phases, index))?;
        let full = fight.boss_health()?.full;
        Some(match phases.get(owing + 1).filter(|next| next.at > 0.0) {
            // A hair past the threshold, as the server's floats must not leave the next phase shut.
            Some(next) => next.at * full * (1.0 - 1e-5),
            // Their last point, or less if the owing phase begins even lower.
            None => (phases[owing].at * full / 2.0).min(1.0),
        })
    }

    pub fn begun(&self) -> usize {
        self.begun
    }

    pub fn turns(&self) -> u32 {
        self.turns
    }

    pub fn note_caught(&mut self, boss_move: Option<u32>, player: PlayerId) {
        self.moves.note_caught(boss_move, player);
    }

    fn owes_a_move(&self, phases: &[BossPhase], now: Ticks) -> bool {
        self.begun > 0 && gets_a_move(phases, self.begun - 1) && self.first_move_ends.is_none_or(|end| now < end)
    }
}

/// A phase at 0 is for the boss's death, and one that shares its threshold with the next ends as it begins.
fn gets_a_move(phases: &[BossPhase], index: usize) -> bool {
    phases[index].has_moves() && phases[index].at > phases.get(index + 1).map_or(0.0, |next| next.at)
}
