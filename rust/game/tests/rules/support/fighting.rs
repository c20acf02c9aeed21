//! Fights in an open hall, and what they do to whom.

use cinderdeep_base::ids::MobId;
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Blow, Effect, Event, Hit};

use super::{ANN, Files, TestServer};

/// The rest of a room.yml: 41 blocks across, with a flat floor and nothing on it.
pub const OPEN_HALL: &str = "size: [41, 8, 41]\nshape: square\nground: level\ncover: open";

impl Files {
    /// `arena` in the open hall. More keys of room.yml may follow the waves.
    pub fn open_arena(waves: &str) -> Self {
        Self::arena(&format!("{waves}\n{OPEN_HALL}"))
    }

    /// Everyone starts with the card `a`, which has these keys.
    pub fn with_card(self, keys: &str) -> Self {
        self.cards(&format!("cards: {{ a: {{ {keys} }} }}")).triggers("run-start: card a")
    }

    /// Everyone starts with this script on the swap-hands key.
    pub fn with_skill(self, lines: &str) -> Self {
        self.with_card(&format!("slot: skill, cooldown: 8s, effects: {{ on-use: [{lines}] }}"))
    }
}

impl TestServer {
    /// Of the open hall's floor.
    pub fn middle(&self) -> Pos {
        self.entry(ANN) + Pos::new(0, 0, -18)
    }

    /// Puts Ann in the middle, facing south, and each mob so far to the east and the south of her.
    pub fn line_up(&mut self, places: &[[f64; 2]]) -> Vec<MobId> {
        let (middle, mobs): (_, Vec<_>) = (self.middle(), self.mobs.keys().copied().collect());
        assert_eq!(mobs.len(), places.len());
        self.stand(ANN, [0.0, 0.0]);
        mobs.iter().zip(places).for_each(|(&mob, &[x, z])| self.put(mob, middle, [x, 0.0, z]));
        self.tick(1);
        mobs
    }

    /// So far to the east and the south of the middle.
    pub fn stand(&mut self, player: MobId, [x, z]: [f64; 2]) {
        self.put(player, self.middle(), [x, 0.0, z]);
        self.send(Event::Moved { player, to: self.middle() + Pos::new(x.round() as i32, 0, z.round() as i32) });
    }

    /// Each `Hurt` so far.
    pub fn wounds(&self) -> Vec<(MobId, f64)> {
        let wound =
            |effect: &Effect| if let Effect::Hurt { target, amount } = *effect { Some((target, amount)) } else { None };
        self.effects.iter().filter_map(wound).collect()
    }

    pub fn hurt(&self) -> Vec<MobId> {
        self.wounds().into_iter().map(|(victim, _)| victim).collect()
    }

    /// Ann's blow at a mob with this much health in all. Returns what is left, and reports that as the shim does.
    pub fn wear_down(&mut self, mob: MobId, full: f64, amount: f64) -> f64 {
        let (plot, health) = (self.plot(), self.mobs[&mob].share);
        let dealt = self.land(Hit { health, max_health: full, ..Hit::new(plot, mob, Some(ANN), Blow::Attack, amount) });
        let share = (health - dealt.unwrap_or(0.0) / full).max(0.0);
        self.mobs.get_mut(&mob).unwrap().share = share;
        match share > 0.0 {
            true => self.send(Event::MobChanged { plot, mob, share, at: self.middle() }),
            false => self.kill(mob),
        }
        (share * full * 100.0).round() / 100.0
    }

    /// The chat lines such as `<a>`, run together.
    pub fn marks(&self) -> String {
        self.said().lines().filter(|line| line.len() == 3 && line.starts_with('<')).map(|line| &line[1..2]).collect()
    }
}
