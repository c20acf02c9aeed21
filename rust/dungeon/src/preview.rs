//! A run on paper: the same doors and mobs as a real one with that seed and those choices, without its scripts.

use std::sync::Arc;

use cinderdeep_base::dice::{Dice, Seed, Stream};
use cinderdeep_base::factors::Factors;
use cinderdeep_config::{Text, say};

use crate::cards::Deck;
use crate::doors::{Position, Route, Step};
use crate::dungeon::{Dungeon, Mode};
use crate::floors::DoorPrize;
use crate::goals::GoalKind;
use crate::groups::Group;
use crate::rooms::{Room, RoomId};
use crate::scaling::{Difficulty, Strength};

#[derive(Clone, Copy, Debug)]
pub enum Pick {
    First,
    Last,
    Random,
}

impl Pick {
    pub fn door(self, step: &Step, seed: Seed) -> usize {
        match self {
            Self::First => 0,
            Self::Last => step.doors.len() - 1,
            Self::Random => Dice::new(seed, Stream::Picks, step.to.floor, step.to.room).index(step.doors.len()),
        }
    }
}

/// The floors of one run, in order. An endless mode's never end.
pub struct Preview<'a> {
    dungeon: &'a Dungeon,
    mode: &'a Mode,
    seed: Seed,
    players: u32,
    pick: Pick,
    route: Route,
}

pub struct Floor<'a> {
    pub number: u32,
    pub name: Text,
    pub growth: Factors,
    /// Whether a retreat door follows it.
    pub retreat: bool,
    pub steps: Vec<Choice<'a>>,
    deck: &'a Deck,
}

pub struct Choice<'a> {
    pub doors: Vec<&'a Room>,
    /// By door.
    pub goals: Vec<Option<GoalKind>>,
    /// By door.
    pub prizes: Vec<Option<DoorPrize>>,
    pub chosen: usize,
    pub mobs: Vec<Mobs<'a>>,
}

/// One group of the chosen room.
pub struct Mobs<'a> {
    /// Counted from 1.
    pub wave: usize,
    pub group: &'a Group,
    pub count: u32,
    pub strength: Strength,
}

impl<'a> Preview<'a> {
    pub fn new(dungeon: &'a Arc<Dungeon>, mode: &'a Mode, seed: Seed, players: u32, pick: Pick) -> Self {
        Self { route: Route::new(dungeon.clone(), seed, mode.length), dungeon, mode, seed, players, pick }
    }

    fn mobs(&self, id: RoomId, at: Position, difficulty: &Difficulty) -> Vec<Mobs<'a>> {
        let dungeon = self.dungeon;
        let room = &dungeon[id];
        let mut dice = Dice::new(self.seed, Stream::Mobs, at.floor, at.room);
        let mut mobs = Vec::new();
        for (index, wave) in room.waves.iter().enumerate() {
            let counts = wave.roll(difficulty.amount(room), room.max_mobs, &mut dice);
            mobs.extend(wave.groups.iter().zip(counts).map(|(group, count)| {
                let level = group.mob.is_mythic().then_some(group.level);
                let strength = difficulty.strength(&dungeon.floors.growth, room, group.boss, level);
                Mobs { wave: index + 1, group, count, strength }
            }));
        }
        mobs
    }
}

impl<'a> Iterator for Preview<'a> {
    type Item = Floor<'a>;

    fn next(&mut self) -> Option<Floor<'a>> {
        let dungeon = self.dungeon;
        let mut step = self.route.offer()?;
        let number = step.to.floor;
        let difficulty = dungeon.difficulty(self.mode, number, self.players, Factors::NEUTRAL);
        let mut steps = Vec::new();
        loop {
            let chosen = self.pick.door(&step, self.seed);
            let room = step.doors[chosen];
            self.route.take(room, step.to);
            let doors: Vec<_> = step.doors.iter().map(|&id| &dungeon[id]).collect();
            let goal_of = |room| dungeon.floors.goal(self.seed, room, (number, step.to.room), self.mode.length);
            let goals = doors.iter().map(|room| Some(goal_of(room)?.kind)).collect();
            let mobs = self.mobs(room, step.to, &difficulty);
            steps.push(Choice { doors, goals, prizes: step.prizes, chosen, mobs });
            if step.to.ends_floor() {
                break;
            }
            step = self.route.offer()?;
        }
        Some(Floor {
            number,
            name: dungeon.floors.name(number, self.mode.length),
            growth: difficulty.floor,
            retreat: self.mode.offers_retreat_after(number),
            steps,
            deck: &dungeon.deck,
        })
    }
}

impl Floor<'_> {
    /// The floor's name and growth, then a line for each choice of doors, and `with_mobs` one for each group.
    pub fn lines(&self, with_mobs: bool) -> Vec<Text> {
        let Factors { level, health, damage, amount } = self.growth;
        let heading = say!(
            "preview.floor",
            floor = self.number,
            name = self.name.clone(),
            level = level,
            health = health,
            damage = damage,
            amount = amount,
        );
        let steps = self.steps.iter().zip(1u32..).flat_map(|(step, room)| {
            let mobs = step.mobs.iter().filter(move |_| with_mobs).map(Mobs::line);
            std::iter::once(say!("preview.step", room = room, doors = step.doors(self.deck))).chain(mobs)
        });
        std::iter::once(heading).chain(steps).chain(self.retreat.then(|| say!("preview.retreat"))).collect()
    }
}

impl Choice<'_> {
    fn doors(&self, deck: &Deck) -> Text {
        let door = |(index, room): (usize, &&Room)| {
            let (kind, id) = (room.kind.label(), room.id.as_str());
            let room = self.goals[index].map_or(id.into(), |goal| say!("preview.goal", room = id, goal = goal.name()));
            let room = match self.prizes[index] {
                Some(prize) => say!("preview.prize", room = room, prize = prize.text(deck)),
                None => room,
            };
            match index == self.chosen {
                true => say!("preview.taken", kind = kind, room = room),
                false => say!("preview.door", kind = kind, room = room),
            }
        };
        Text::List(self.doors.iter().enumerate().map(door).collect())
    }
}

impl Mobs<'_> {
    fn line(&self) -> Text {
        let Strength { level, health, damage, glow, .. } = self.strength;
        let mut figures = vec![say!("preview.strength", health = health, damage = damage)];
        figures.extend(level.map(|level| say!("inspect.level", level = level)));
        figures.extend(glow.then(|| say!("inspect.glowing")));
        figures.extend(self.group.boss.then(|| say!("inspect.boss")));
        say!(
            "preview.mobs",
            wave = self.wave,
            count = self.count,
            mob = self.group.mob.id(),
            figures = Text::List(figures)
        )
    }
}
