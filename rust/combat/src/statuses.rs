//! The statuses and shields of players and mobs.

use cinderdeep_base::ids::IdMap;
use cinderdeep_base::time::{TICKS_A_SECOND, Ticks};
use cinderdeep_base::wire::{Blow, Hit, Potion};
use cinderdeep_dungeon::scripts::Status;
use uuid::Uuid;

const BURN_A_SECOND: f64 = 2.0;
/// For each stack.
const BLEED_A_SECOND: f64 = 0.5;
const MOST_BLEED: u32 = 5;
const MARK_BONUS: f64 = 0.25;
const OPEN_BONUS: f64 = 0.5;
/// After a hit, by the game's own rule.
pub const INVULNERABLE_FOR: Ticks = 10;

#[derive(Default)]
pub struct Statuses {
    afflicted: IdMap<Uuid, Vec<Affliction>>,
    shields: IdMap<Uuid, Shield>,
}

#[derive(Clone, Copy)]
struct Affliction {
    status: Status,
    stacks: u32,
    since: Ticks,
    until: Ticks,
    source: Source,
}

/// Who gave a status last.
#[derive(Clone, Copy)]
pub struct Source {
    pub giver: Option<Uuid>,
    /// Multiplies its damage.
    pub power: f64,
    pub is_ability: bool,
}

impl Source {
    pub const NOBODY: Self = Self { giver: None, power: 1.0, is_ability: false };
}

#[derive(Clone, Copy)]
struct Shield {
    left: f64,
    until: Ticks,
    last_hit: f64,
    deflects_until: Ticks,
}

/// A second of burning or bleeding.
pub struct Wound {
    pub victim: Uuid,
    pub amount: f64,
    pub source: Source,
    pub particle: &'static str,
}

impl Statuses {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.shields.is_empty() && self.afflicted.is_empty()
    }

    /// A time of 0 ends it. Given again, it keeps its beat, so that renewing it never puts its damage off.
    pub fn give(&mut self, victim: Uuid, status: Status, time: Ticks, source: Source, now: Ticks) {
        let afflictions = self.afflicted.entry(victim).or_default();
        let old = afflictions.extract_if(.., |old| old.status == status).next();
        if time > 0 {
            let most = if status == Status::Bleed { MOST_BLEED } else { 1 };
            let (stacks, since, until) = old.map_or((0, now, 0), |old| (old.stacks, old.since, old.until));
            afflictions.push(Affliction {
                status,
                stacks: most.min(stacks + 1),
                since,
                until: until.max(now + time),
                source,
            });
        }
    }

    pub fn stacks(&self, victim: Uuid, status: Status) -> u32 {
        let found = self.afflicted.get(&victim).into_iter().flatten().find(|affliction| affliction.status == status);
        found.map_or(0, |affliction| affliction.stacks)
    }

    /// Multiplies all damage to the victim.
    pub fn weakness(&self, victim: Uuid) -> f64 {
        let bonus = |status, bonus: f64| 1.0 + bonus * f64::from(self.stacks(victim, status));
        bonus(Status::Mark, MARK_BONUS) * bonus(Status::Open, OPEN_BONUS)
    }

    /// The larger of two shields stays.
    pub fn raise_shield(&mut self, holder: Uuid, amount: f64, until: Ticks) {
        if amount >= self.shield(holder) {
            self.shields.insert(holder, Shield { left: amount, until, last_hit: 0.0, deflects_until: 0 });
        }
    }

    pub fn shield(&self, holder: Uuid) -> f64 {
        self.shields.get(&holder).map_or(0.0, |shield| shield.left)
    }

    pub fn shielded(&self) -> impl Iterator<Item = Uuid> {
        self.shields.iter().filter(|(_, shield)| shield.left > 0.0).map(|(holder, _)| *holder)
    }

    /// Returns what gets through, or `None` for a hit that must not land.
    ///
    /// The server keeps a victim invulnerable only to hits no larger than what last got through. So behind a shield we
    /// keep it invulnerable ourselves, or a slime or a fire would strike in every tick.
    pub fn absorb(&mut self, hit: Hit, amount: f64, now: Ticks) -> Option<f64> {
        let Some(shield) = self.shields.get_mut(&hit.victim) else { return Some(amount) };
        // A script's damage passes armour, and lands beside any other hit.
        if hit.blow == Blow::Attack || hit.armor.is_some() {
            if now < shield.deflects_until && amount <= shield.last_hit {
                return None;
            }
            if shield.left > 0.0 {
                (shield.deflects_until, shield.last_hit) = (now + INVULNERABLE_FOR, amount);
            }
        }
        let absorbed = shield.left.min(amount);
        shield.left -= absorbed;
        Some(amount - absorbed)
    }

    pub fn forget(&mut self, holder: Uuid) {
        self.afflicted.swap_remove(&holder);
        self.shields.swap_remove(&holder);
    }

    /// At the end of a fight. Shields run on.
    pub fn cure_all(&mut self) {
        self.afflicted.clear();
    }

    pub fn tick(&mut self, now: Ticks, stands: impl Fn(Uuid) -> bool) -> Vec<Wound> {
        self.shields.retain(|_, shield| now < shield.until && (shield.left > 0.0 || now < shield.deflects_until));
        let mut wounds = Vec::new();
        self.afflicted.retain(|&victim, afflictions| {
            let is_due = |affliction: &&Affliction| {
                now > affliction.since && (now - affliction.since).is_multiple_of(TICKS_A_SECOND)
            };
            if afflictions.iter().any(|affliction| is_due(&affliction)) && !stands(victim) {
                return false;
            }
            wounds.extend(afflictions.iter().filter(is_due).filter_map(|affliction| affliction.wound(victim)));
            afflictions.retain(|affliction| now < affliction.until);
            !afflictions.is_empty()
        });
        wounds
    }
}

impl Affliction {
    fn wound(&self, victim: Uuid) -> Option<Wound> {
        let (a_stack, particle) = match self.status {
            Status::Burn => (BURN_A_SECOND, "flame"),
            Status::Bleed => (BLEED_A_SECOND, "crit"),
            Status::Chill | Status::Mark | Status::Open => return None,
        };
        Some(Wound {
            victim,
            amount: a_stack * f64::from(self.stacks) * self.source.power,
            source: self.source,
            particle,
        })
    }
}

/// What the server does for a status.
pub fn potion_of(status: Status) -> Option<Potion> {
    let (effect, amplifier) = match status {
        Status::Chill => ("slowness", 1),
        Status::Mark => ("glowing", 0),
        Status::Burn | Status::Bleed | Status::Open => return None,
    };
    Some(Potion { effect: effect.to_owned(), amplifier })
}
