//! How well a bot plays. The figures are judgements, and not measurements of people.

use cinderdeep_base::time::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Novice,
    Average,
    Expert,
}

/// All but `reaction` are chances or shares.
pub(crate) struct Habits {
    /// From a warning to the first step out of it.
    pub reaction: Ticks,
    /// Of heeding a warning at all.
    pub dodging: f64,
    /// Of the time, spent keeping out of a mob's reach.
    pub footwork: f64,
    /// Of sidestepping or blocking a shot that was well aimed.
    pub evasion: f64,
    /// Of the swings that the weapon allows.
    pub uptime: f64,
    /// Of the swings.
    pub jump_attacks: f64,
    /// Of an arrow hitting.
    pub aim: f64,
    /// In each step, of thinking of an ability or a flask that is due.
    pub alertness: f64,
    /// The health under which a flask is due.
    pub thirst: f64,
    /// Of weighing a card, an offer or a door, and not taking any.
    pub care: f64,
}

impl Skill {
    pub fn name(self) -> &'static str {
        match self {
            Self::Novice => "novice",
            Self::Average => "average",
            Self::Expert => "expert",
        }
    }

    pub(crate) fn habits(self) -> &'static Habits {
        match self {
            Self::Novice => &Habits {
                reaction: 16,
                dodging: 0.55,
                footwork: 0.25,
                evasion: 0.1,
                uptime: 0.55,
                jump_attacks: 0.0,
                aim: 0.5,
                alertness: 0.06,
                thirst: 0.3,
                care: 0.1,
            },
            Self::Average => &Habits {
                reaction: 10,
                dodging: 0.8,
                footwork: 0.55,
                evasion: 0.35,
                uptime: 0.72,
                jump_attacks: 0.1,
                aim: 0.7,
                alertness: 0.2,
                thirst: 0.4,
                care: 0.5,
            },
            Self::Expert => &Habits {
                reaction: 6,
                dodging: 0.96,
                footwork: 0.85,
                evasion: 0.6,
                uptime: 0.9,
                jump_attacks: 0.35,
                aim: 0.88,
                alertness: 0.6,
                thirst: 0.45,
                care: 0.8,
            },
        }
    }
}
