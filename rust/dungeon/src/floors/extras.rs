//! What a floor adds to its ordinary fights: goals, chests and traps.

use std::sync::Arc;

use cinderdeep_config::Section;

use crate::goals::GoalPlan;
use crate::rooms::{Chest, Trap};
use crate::scripts::Vocabulary;

/// Of one layer. Each that is written replaces the one beneath.
#[derive(Clone, Debug, Default)]
pub(super) struct Extras {
    pub goal_chance: Option<f64>,
    pub goals: Option<Vec<Arc<GoalPlan>>>,
    pub chests: Option<Vec<Arc<Chest>>>,
    pub traps: Option<Vec<Trap>>,
}

impl Extras {
    pub fn read(rules: &Section, vocabulary: &Vocabulary) -> Self {
        let goals = || rules.items("goals").into_iter().filter_map(|goal| GoalPlan::read_drawn(goal, vocabulary));
        let chests = rules.get("chests").map(|_| Chest::read_all(rules, vocabulary));
        let places = chests.iter().flatten().filter_map(|chest| chest.at.clone());
        vocabulary.locations.borrow_mut().extend(places);
        Self {
            goal_chance: rules.written("goal-chance"),
            goals: rules.get("goals").map(|_| goals().collect()),
            chests,
            traps: rules.get("traps").map(|_| Trap::read_all(rules, vocabulary)),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.goals.is_none() && self.chests.is_none() && self.traps.is_none()
    }
}
