//! Which of a room's waves comes when.

use cinderdeep_base::dice::{Dice, Seed, Stream};
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_dungeon::doors::Position;
use cinderdeep_dungeon::rooms::{Room, Wave};

use super::arena::Arena;

/// Time for the party to look around, and for a floor's scripts to scale the mobs.
pub(super) const BEFORE_FIRST_WAVE: Ticks = seconds(2);
const BETWEEN_WAVES: Ticks = seconds(1);
/// An endless wave follows between these, as soon as a third of the last is left.
const ENDLESS_PAUSE: [Ticks; 2] = [seconds(4), seconds(20)];

pub(super) struct Waves {
    counts: Dice,
    begun: usize,
    /// The indices of those that a script has started.
    released: Vec<usize>,
    /// While there is one, the room's own waves wait.
    endless: Option<Endless>,
}

/// The room's waves again and again, on dice of their own.
struct Endless {
    counts: Dice,
    begun: usize,
    last_size: usize,
    last_at: Option<Ticks>,
}

impl Waves {
    pub fn new(seed: Seed, at: Position) -> Self {
        Self { counts: Dice::new(seed, Stream::Mobs, at.floor, at.room), begun: 0, released: Vec::new(), endless: None }
    }

    /// Of the room's own.
    pub fn begun(&self) -> usize {
        self.begun
    }

    pub fn release(&mut self, index: usize) {
        if !self.released.contains(&index) {
            self.released.push(index);
        }
    }

    pub fn make_endless(&mut self, seed: Seed, at: Position) {
        let counts = Dice::new(seed, Stream::EndlessWaves, at.floor, at.room);
        self.endless = Some(Endless { counts, begun: 0, last_size: 0, last_at: None });
    }

    pub fn end_endless(&mut self) {
        self.endless = None;
    }

    pub fn are_endless(&self) -> bool {
        self.endless.is_some()
    }

    /// Whether one is to come with no script's help.
    pub fn is_one_coming(&self, room: &Room) -> bool {
        room.waves.get(self.begun).is_some_and(|wave| wave.scripted.is_none() || self.released.contains(&self.begun))
    }

    /// The next of the room's own, with how many of each group, if it is due in a room that has been empty so long.
    pub fn next<'a>(&mut self, empty_for: Ticks, arena: &Arena<'a>) -> Option<(&'a Wave, Vec<u32>)> {
        let (room, pause) = (arena.room, if self.begun == 0 { BEFORE_FIRST_WAVE } else { BETWEEN_WAVES });
        let wave = room
            .waves
            .get(self.begun)
            .filter(|wave| self.is_one_coming(room) && (wave.scripted.is_some() || empty_for >= pause))?;
        self.begun += 1;
        Some((wave, wave.roll(arena.difficulty.amount(room), room.max_mobs, &mut self.counts)))
    }

    /// Likewise. It never brings the living past `max-mobs`, but for one mob of each group.
    pub fn next_endless<'a>(&mut self, alive: usize, now: Ticks, arena: &Arena<'a>) -> Option<(&'a Wave, Vec<u32>)> {
        let (endless, room, [least, most]) = (self.endless.as_mut()?, arena.room, ENDLESS_PAUSE);
        let pause = if 3 * alive <= endless.last_size { least } else { most };
        let space = room.max_mobs.saturating_sub(alive as u32);
        if space == 0 || now < endless.last_at.map_or(BEFORE_FIRST_WAVE, |last| last + pause) {
            return None;
        }
        let wave = room.waves.iter().cycle().nth(endless.begun)?;
        let counts = wave.roll(arena.difficulty.amount(room), space, &mut endless.counts);
        (endless.begun, endless.last_size, endless.last_at) =
            (endless.begun + 1, counts.iter().sum::<u32>() as usize, Some(now));
        Some((wave, counts))
    }
}
