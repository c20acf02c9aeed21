//! What the runs of bots that fight add up to, in whole numbers.

use cinderdeep_base::time::Ticks;
use cinderdeep_dungeon::Dungeon;
use cinderdeep_dungeon::card_ids::CardId;
use cinderdeep_dungeon::classes::ClassId;
use cinderdeep_dungeon::rooms::RoomId;

use crate::samples::Samples;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct FightTally {
    pub runs: Score,
    pub ticks: u128,
    /// Banked, by the whole party.
    pub crystals: u128,
    /// By band of floors.
    pub losses: Vec<u64>,
    pub rooms: Vec<RoomFights>,
    /// By class: the runs whose party had it.
    pub classes: Vec<Score>,
    /// By card: the runs in which a blind draft took it, and those in which one passed it over.
    pub cards: Vec<[Score; 2]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Score {
    pub played: u64,
    pub won: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct RoomFights {
    pub visits: u64,
    pub losses: u64,
    pub ticks: Samples,
    /// To one player.
    pub damage: Samples,
    /// Of bosses that have moves: 1 for a kill before the second, and otherwise 0.
    pub early_kills: Samples,
}

/// What is noted during one run, and counted once its result is known.
#[derive(Default)]
pub(super) struct RunRecord {
    pub ticks: Ticks,
    /// By seat.
    pub classes: Vec<ClassId>,
    /// Each with whether it was taken.
    blind_cards: Vec<(CardId, bool)>,
}

impl RunRecord {
    /// Only a draft that chance decided shows what a card is worth: the cards that a party merely holds also show how
    /// long it has lived. A card counts once in a run, at its first such draft.
    pub fn note_blind_draft(&mut self, cards: &[CardId], taken: usize) {
        for (index, &card) in cards.iter().enumerate() {
            if cards.len() > 1 && self.blind_cards.iter().all(|(known, _)| *known != card) {
                self.blind_cards.push((card, index == taken));
            }
        }
    }
}

impl Score {
    fn add(&mut self, other: Self) {
        self.played += other.played;
        self.won += other.won;
    }
}

impl FightTally {
    pub fn new(bands: usize, dungeon: &Dungeon) -> Self {
        Self {
            runs: Score::default(),
            ticks: 0,
            crystals: 0,
            losses: vec![0; bands],
            rooms: vec![RoomFights::default(); dungeon.rooms.len()],
            classes: vec![Score::default(); dungeon.classes.len()],
            cards: vec![Default::default(); dungeon.deck.ids().count()],
        }
    }

    /// `boss_turns` is for a boss that was killed.
    pub fn note_room(&mut self, room: RoomId, ticks: Ticks, damage: f64, boss_turns: Option<u32>) {
        let room = &mut self.rooms[room.0];
        room.visits += 1;
        room.ticks.note(ticks as f64);
        room.damage.note(damage);
        boss_turns.into_iter().for_each(|turns| room.early_kills.note(f64::from(turns < 2)));
    }

    /// `lost_in` has the band and the room.
    pub fn note_run(&mut self, record: &mut RunRecord, is_won: bool, lost_in: Option<(usize, RoomId)>, crystals: u64) {
        let score = Score { played: 1, won: is_won.into() };
        self.runs.add(score);
        self.ticks += u128::from(record.ticks);
        self.crystals += u128::from(crystals);
        if let Some((band, room)) = lost_in {
            self.losses[band] += 1;
            self.rooms[room.0].losses += 1;
        }
        record.classes.sort_by_key(|class| class.0);
        record.classes.dedup();
        record.classes.iter().for_each(|class| self.classes[class.0].add(score));
        record.blind_cards.iter().for_each(|&(card, is_taken)| self.cards[card.0][usize::from(!is_taken)].add(score));
    }

    pub fn add(&mut self, other: &Self) {
        self.runs.add(other.runs);
        self.ticks += other.ticks;
        self.crystals += other.crystals;
        self.losses.iter_mut().zip(&other.losses).for_each(|(losses, other)| *losses += other);
        for (room, other) in self.rooms.iter_mut().zip(&other.rooms) {
            room.visits += other.visits;
            room.losses += other.losses;
            room.ticks.add(other.ticks);
            room.damage.add(other.damage);
            room.early_kills.add(other.early_kills);
        }
        let scores = self.classes.iter_mut().chain(self.cards.as_flattened_mut());
        scores.zip(other.classes.iter().chain(other.cards.as_flattened())).for_each(|(score, other)| score.add(*other));
    }
}
