//! Which move a boss or a named mob plays next, and whether the party dodged its last.

use cinderdeep_base::dice::Dice;
use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::Ticks;
use cinderdeep_dungeon::Mode;
use cinderdeep_dungeon::rooms::Move;
use cinderdeep_dungeon::scripts::Script;

use crate::party::Party;

/// For the server to say whom the last area caught.
pub(crate) const AFTER_A_MOVE: Ticks = 2;

/// The party, as a mob sees it.
#[derive(Clone, Copy)]
pub(crate) struct Opponents {
    pub standing: usize,
    /// In blocks, to the nearest.
    pub distance: u32,
    pub ascension: u32,
    /// Multiplies the time between moves.
    pauses: f64,
}

impl Opponents {
    pub fn seen_from(place: Option<Pos>, party: &Party, mode: &Mode) -> Self {
        let standing = party.members.iter().filter(|member| member.is_standing());
        let nearest = standing.clone().filter_map(|member| Some(member.visit.at?.distance_squared(place?))).min();
        let distance = nearest.unwrap_or(0).unsigned_abs().isqrt();
        Self { standing: standing.count(), distance, ascension: mode.ascension, pauses: mode.twist.pauses }
    }

    pub fn pause(self, usual: Ticks) -> Ticks {
        (usual as f64 * self.pauses).round() as Ticks
    }
}

#[derive(Default)]
pub(crate) struct MoveHistory {
    last_move: Option<Script>,
    dodge: Option<Dodge>,
}

/// A move under way that may leave its mob open.
struct Dodge {
    number: u32,
    ends_at: Ticks,
    opens: Ticks,
    caught: Vec<PlayerId>,
}

impl MoveHistory {
    /// Another than the last, if there is one. Of those, one in range, if there is one.
    pub fn choose<'a>(&self, moves: &'a [Move], opponents: Opponents, dice: &mut Dice) -> Option<&'a Move> {
        let moves = moves.iter().filter(|option| option.ascension <= opponents.ascension);
        let is_repeated = |option: &Move| self.last_move.as_ref().is_some_and(|last| last.reads_as(&option.script));
        let rank = |option: &Move| (is_repeated(option), !option.range.contains(opponents.distance));
        let best = moves.clone().map(rank).min()?;
        dice.weighted(&moves.filter(|option| rank(option) == best).collect::<Vec<_>>(), |option| option.weight)
    }

    /// `number` tells it from every other move of the room.
    pub fn begin(&mut self, chosen: &Move, number: u32, distance: u32, ends_at: Ticks) {
        self.last_move = Some(chosen.script.clone());
        let dodge = Dodge { number, ends_at, opens: chosen.opens, caught: Vec::new() };
        // To stand where a move can't reach is not to dodge it.
        self.dodge = Some(dodge).filter(|dodge| dodge.opens > 0 && chosen.range.contains(distance));
    }

    pub fn note_caught(&mut self, number: Option<u32>, player: PlayerId) {
        if let Some(dodge) =
            self.dodge.as_mut().filter(|dodge| Some(dodge.number) == number && !dodge.caught.contains(&player))
        {
            dodge.caught.push(player);
        }
    }

    /// How long the mob is left open, once a move has ended that most of the party dodged.
    pub fn take_opening(&mut self, opponents: Opponents, now: Ticks) -> Option<Ticks> {
        let ended = self.dodge.take_if(|dodge| now >= dodge.ends_at)?;
        (2 * ended.caught.len() < opponents.standing).then_some(ended.opens)
    }
}
