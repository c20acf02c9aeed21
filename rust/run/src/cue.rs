//! What sets a script off.

use cinderdeep_base::ids::{MobId, PlayerId};
use cinderdeep_base::space::Pos;
use cinderdeep_dungeon::doors::Position;
use cinderdeep_dungeon::scripts::Script;
use glam::DVec3;
use uuid::Uuid;

const LONGEST_LINEAGE: usize = 4;

/// The occasion of a script.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cue {
    /// `None`: the whole party.
    pub player: Option<PlayerId>,
    /// This and the target are each a player or a mob.
    pub caster: Option<Uuid>,
    pub target: Option<Uuid>,
    pub place: Option<Pos>,
    /// Of the area that caught the target.
    pub centre: Option<DVec3>,
    /// Multiplies its damage to mobs.
    pub power: f64,
    pub charge: f64,
    pub is_ability: bool,
    /// The number of the boss's move that it is.
    pub boss_move: Option<u32>,
    pub lineage: Lineage,
    /// Set as the script starts, so that `{floor}` keeps naming that floor after a delay.
    pub floor: u32,
    /// Likewise: the room that it began in. `None` is the current one.
    pub room: Option<Position>,
    /// It comes from a mob of which there is no end, so it gives nothing.
    pub is_unearned: bool,
    /// It pays once in a lifetime, so the day's count of paid floors doesn't hold it back.
    pub is_for_a_feat: bool,
    /// If its player leaves, what it does to the room is still done, or the story would be stuck.
    pub outlives_player: bool,
    /// Tells the rewards of one chest, lever or sort of mob from another's, as players choose their order.
    pub origin: Option<u64>,
    /// Its player has earned it, whatever they did in the last fight.
    pub is_deserved: bool,
    /// Only one of the party can set it off, and after a crash that may be another.
    pub is_for_the_first: bool,
    pub stacks: u32,
    /// Multiplies what it gives.
    pub rewards: f64,
    pub won: bool,
    /// It pays those who earned the floor, rather than the room.
    pub is_for_floor: bool,
    pub occasion: Occasion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    Usual,
    /// Set off by how a fight goes. It rolls other dice, so that a long fight shifts no reward.
    Combat,
    /// Earned or paid for, so no door or leaving may cut it short.
    Owed,
    /// A player's run is ending, and can't wait for a delay.
    Farewell,
}

impl Cue {
    pub const PARTY: Self = Self {
        player: None,
        caster: None,
        target: None,
        place: None,
        centre: None,
        power: 1.0,
        charge: 1.0,
        is_ability: false,
        boss_move: None,
        lineage: Lineage([None; LONGEST_LINEAGE]),
        floor: 0,
        room: None,
        is_unearned: false,
        is_for_a_feat: false,
        outlives_player: false,
        origin: None,
        is_deserved: false,
        is_for_the_first: false,
        stacks: 1,
        rewards: 1.0,
        won: false,
        is_for_floor: false,
        occasion: Occasion::Usual,
    };
    pub const COMBAT: Self = Self { occasion: Occasion::Combat, ..Self::PARTY };

    pub fn of(player: PlayerId) -> Self {
        Self { player: Some(player), ..Self::PARTY }
    }

    /// In a fight, from a card that they hold.
    pub fn by_player(player: PlayerId) -> Self {
        Self { player: Some(player), caster: Some(player), ..Self::COMBAT }
    }

    pub fn by_mob(mob: MobId) -> Self {
        Self { caster: Some(mob), ..Self::COMBAT }
    }

    pub fn against(self, player: PlayerId) -> Self {
        Self { player: Some(player), target: Some(player), ..self }
    }

    pub fn on(self, occasion: Occasion) -> Self {
        Self { occasion, ..self }
    }
}

/// The scripts that have set each other off, one by hurting the owner of the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lineage([Option<usize>; LONGEST_LINEAGE]);

impl Lineage {
    /// `None` when the script would be setting itself off, or the row has grown so long that it is as good as a loop.
    pub fn followed_by(mut self, script: &Script) -> Option<Self> {
        let is_new = !self.0.contains(&Some(script.id()));
        *self.0.iter_mut().find(|place| place.is_none() && is_new)? = Some(script.id());
        Some(self)
    }
}
