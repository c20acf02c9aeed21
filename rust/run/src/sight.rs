//! What a player can tell from their screen, for the simulator's bots. Places are the world's.

use cinderdeep_base::ids::{MobId, PlayerId};
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::Ticks;
use cinderdeep_combat::Hazard;
use cinderdeep_dungeon::card_ids::{CardId, Slot};
use cinderdeep_dungeon::cards::Hand;
use cinderdeep_dungeon::goals::GoalKind;
use glam::DVec3;

use crate::cue::Cue;
use crate::fight::Duty;
use crate::revival;
use crate::state::RunState;

/// A marked area that hurts players.
#[derive(Clone, Copy)]
pub struct Danger<'a>(&'a Hazard<Cue>);

impl Danger<'_> {
    pub fn marked_at(self) -> Ticks {
        self.0.marked_at
    }

    pub fn has_struck(self) -> bool {
        self.0.has_struck()
    }

    /// Whether it may yet strike within `margin` of these feet.
    pub fn threatens(self, feet: DVec3, margin: f64) -> bool {
        self.0.threatens(feet, margin)
    }
}

impl RunState {
    pub fn dangers(&self) -> impl Iterator<Item = Danger<'_>> + Clone {
        self.current.combat.hazards.dangerous().map(Danger)
    }

    /// Whether a goal is under way that takes no puzzle to win.
    pub fn has_a_plain_goal(&self) -> bool {
        self.current.goal.task().is_some_and(|task| task.plan.kind != GoalKind::Script)
    }

    /// The ring that this player is needed in, with its radius: a fallen partner's, or else the goal's.
    pub fn errand(&self, player: PlayerId, from: Pos) -> Option<(Pos, f64)> {
        let grave = self.party.members.iter().find_map(|member| member.visit.grave);
        grave.map(|grave| (grave.at, revival::RADIUS)).or_else(|| self.current.goal.task()?.errand(player, from))
    }

    /// Whether the goal is to kill this mob.
    pub fn is_a_target(&self, mob: MobId) -> bool {
        self.current.fight.get(mob).is_some_and(|mob| matches!(mob.duty, Duty::Nest(_) | Duty::Quarry))
    }

    pub fn hand_of(&self, player: PlayerId) -> Option<&Hand> {
        self.party.get(player).map(|member| &member.hand)
    }

    /// The ability in that slot, unless it is cooling down.
    pub fn ready_ability(&self, player: PlayerId, slot: Slot, now: Ticks) -> Option<CardId> {
        self.party.get(player).filter(|member| member.kit.cooldown_left(slot, now) == 0)?.hand.ability(slot)
    }

    pub fn has_a_flask(&self, player: PlayerId) -> bool {
        self.party.get(player).is_some_and(|member| self.flasks_of(member) > 0)
    }

    /// How many moves the room's last bosses have played. `None` when they have none to play.
    pub fn boss_turns(&self) -> Option<u32> {
        self.room().scripted.phases.iter().any(|phase| phase.has_moves()).then(|| self.current.boss_phases.turns())
    }
}
