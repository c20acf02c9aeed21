//! What the fights show: how often parties win, where they lose, and what helps.

use cinderdeep_base::time::TICKS_A_SECOND;
use cinderdeep_config::Text;

use crate::Simulation;
use crate::fight_tally::{FightTally, Score};

/// The standard errors within which the truth lies 19 times in 20.
const CONFIDENCE: f64 = 1.96;
/// A card's effect takes so many runs with it, and as many without.
const LEAST_RUNS: u64 = 10;

pub struct FightReport {
    pub win_rate: Estimate,
    /// Of the mean run, won or lost.
    pub minutes: f64,
    /// Banked by one player.
    pub crystals_an_hour: f64,
    /// By band: the share of all runs that were lost there.
    pub losses: Vec<f64>,
    /// Those that were entered, the deadliest first.
    pub rooms: Vec<RoomDanger>,
    /// Those that were played.
    pub classes: Vec<ClassFigures>,
    /// The most helpful first, and those with no figure last.
    pub cards: Vec<CardFigures>,
}

/// A share of runs, or a difference of two.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub value: f64,
    /// How far chance may have moved it. The model's own error comes on top.
    pub margin: f64,
}

pub struct RoomDanger {
    pub id: String,
    pub name: Text,
    pub visits: u64,
    pub losses: u64,
    /// These two are of the mean visit. The damage is to one player.
    pub seconds: f64,
    pub damage: f64,
    /// The share of its boss's deaths that came before its second move. `None` with no such boss, or no death.
    pub early_kills: Option<f64>,
}

pub struct ClassFigures {
    pub id: String,
    pub name: Text,
    pub runs: u64,
    pub win_rate: Estimate,
}

pub struct CardFigures {
    pub id: String,
    pub name: Text,
    /// In drafts that chance decided.
    pub taken: u64,
    pub passed: u64,
    /// The win rate after taking it, less that after passing it over. `None` with too few runs.
    pub effect: Option<Estimate>,
}

/// What one of a dungeon's modes pays.
pub struct ModePay {
    pub id: String,
    pub name: Text,
    pub runs: u64,
    pub win_rate: f64,
    pub crystals_an_hour: f64,
}

impl Estimate {
    fn of(Score { played, won }: Score) -> Self {
        // With two wins and two losses more, so that a few runs that all ended alike don't look certain.
        let (runs, wins) = (played as f64 + 4.0, won as f64 + 2.0);
        let margin = CONFIDENCE * (wins * (runs - wins) / runs.powi(3)).sqrt();
        Self { value: won as f64 / played.max(1) as f64, margin }
    }

    fn minus(self, other: Self) -> Self {
        Self { value: self.value - other.value, margin: self.margin.hypot(other.margin) }
    }
}

impl FightReport {
    pub(super) fn new(simulation: &Simulation, tally: &FightTally) -> Self {
        let (dungeon, runs) = (&simulation.dungeon, tally.runs.played.max(1) as f64);
        let minutes = tally.ticks.max(1) as f64 / (60 * TICKS_A_SECOND) as f64;

        let rooms = dungeon.rooms.iter().zip(&tally.rooms).filter_map(|(room, fights)| {
            Some(RoomDanger {
                id: room.id.clone(),
                name: room.name(),
                visits: fights.visits,
                losses: fights.losses,
                seconds: fights.ticks.mean()? / TICKS_A_SECOND as f64,
                damage: fights.damage.mean()?,
                early_kills: fights.early_kills.mean(),
            })
        });
        let mut rooms: Vec<_> = rooms.collect();
        rooms.sort_by(|one, other| other.losses.cmp(&one.losses).then(other.damage.total_cmp(&one.damage)));

        let classes = dungeon.classes.iter().zip(&tally.classes).filter(|(_, score)| score.played > 0);
        let classes = classes.map(|(class, &score)| ClassFigures {
            id: class.id.clone(),
            name: class.name(),
            runs: score.played,
            win_rate: Estimate::of(score),
        });

        let cards = dungeon.deck.ids().zip(&tally.cards).map(|(card, &[taken, passed])| CardFigures {
            id: dungeon.deck[card].id.clone(),
            name: dungeon.deck[card].plain_name(),
            taken: taken.played,
            passed: passed.played,
            effect: (taken.played.min(passed.played) >= LEAST_RUNS)
                .then(|| Estimate::of(taken).minus(Estimate::of(passed))),
        });
        let mut cards: Vec<_> = cards.collect();
        let rank = |card: &CardFigures| card.effect.map_or(f64::NEG_INFINITY, |effect| effect.value);
        cards.sort_by(|one, other| rank(other).total_cmp(&rank(one)));

        Self {
            win_rate: Estimate::of(tally.runs),
            minutes: minutes / runs,
            crystals_an_hour: 60.0 * tally.crystals as f64 / f64::from(simulation.players) / minutes,
            losses: tally.losses.iter().map(|&losses| losses as f64 / runs).collect(),
            rooms,
            classes: classes.collect(),
            cards,
        }
    }
}

impl ModePay {
    pub fn new(simulation: &Simulation, runs: u64, fights: &FightReport) -> Self {
        let (id, name) = (simulation.mode.id.clone(), simulation.mode.name());
        Self { id, name, runs, win_rate: fights.win_rate.value, crystals_an_hour: fights.crystals_an_hour }
    }
}
