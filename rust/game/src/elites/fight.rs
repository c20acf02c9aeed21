//! One elite's fight: who is in it, what it has set going, and when it is over.

use std::sync::Arc;

use cinderdeep_base::dice::{Dice, Stream};
use cinderdeep_base::ids::{MobId, PlayerId};
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::{TICKS_A_SECOND, Ticks, seconds};
use cinderdeep_base::wire::{Effect, EliteAct, ExactPosition, Fighter, Hit, Part, Point};
use cinderdeep_combat::motion::Launch;
use cinderdeep_combat::{Canvas, Hazards, Positions, Stance, Throttle, middle_of};
use cinderdeep_dungeon::affixes::Affix;
use cinderdeep_dungeon::groups::Group;
use cinderdeep_dungeon::scripts::{Area, Motion, Script, Side};
use cinderdeep_openworld::{KnownAffix, OpenWorld};
use glam::DVec3;
use uuid::Uuid;

use crate::content::Content;

/// A player fights an elite for this long after a hit between them, and while within `REACH` of it.
const FOE_FOR: Ticks = seconds(15);
const REACH: f64 = 32.0;
/// Of the players, and again of the mobs.
const MOST_SURVEYED: u32 = 16;
/// For what a death has set going. The open world remembers the elite's level for longer.
const AFTERMATH: Ticks = seconds(25);
/// A fight outdoors is short, so no timer waits a whole `every` for its first turn.
const FIRST_TURN: Ticks = seconds(2);
const BETWEEN_AFFIXES: Ticks = seconds(2);
const BETWEEN_ON_HURTS: Ticks = 20;
const MOST_SCRIPTS: usize = 32;
const MOST_ORDERS: usize = 16;

pub(super) struct Fight {
    pub elite: MobId,
    pub affixes: Vec<Affix>,
    /// How many variables their dungeons declare, at most.
    pub variables: usize,
    world: String,
    /// Where it was found, or where it died.
    at: Pos,
    began: Ticks,
    died: Option<Ticks>,
    /// Each with the last hit.
    foes: Vec<(PlayerId, Ticks)>,
    on_hurt: Throttle,
    /// Those of the last survey who can be caught.
    fighters: Vec<Fighter>,
    /// Those who are shown the fight, whether they count or not.
    pub onlookers: Vec<PlayerId>,
    surveyed_at: Ticks,
    pub positions: Positions,
    pub scripts: Vec<Playback>,
    pub orders: Vec<(Order, Cue)>,
    pub hazards: Hazards<Cue>,
    pub launches: Vec<Launch>,
    /// What plays if the server answers that a strike got through, by its request.
    pub sequels: Vec<(u64, Script, Cue)>,
    pub canvas: Canvas,
    pub dice: Dice,
}

/// The occasion of a script.
#[derive(Clone, Copy, Default)]
pub(super) struct Cue {
    /// Among the fight's.
    pub affix: usize,
    /// `None`: all who fight the elite.
    pub player: Option<PlayerId>,
    pub target: Option<Uuid>,
    pub place: Option<DVec3>,
    /// Of the area that caught the target.
    pub centre: Option<DVec3>,
}

pub(super) struct Playback {
    pub script: Script,
    pub next_line: usize,
    pub resume_at: Ticks,
    pub cue: Cue,
}

/// A line that waits to hear where everyone is.
pub(super) enum Order {
    /// With its damage.
    Area(Arc<Area>, f64),
    Motion(Motion),
    Spawn(Arc<Group>, usize),
    /// The end of a blink from there.
    Arrival(DVec3),
}

impl Cue {
    pub fn about(player: PlayerId) -> Self {
        Self { player: Some(player), ..Self::default() }
    }
}

impl Fight {
    pub fn open(elite: MobId, world: &OpenWorld, content: &Content, now: Ticks) -> Option<Self> {
        let (name, at) = world.whereabouts(elite)?;
        let find = |known: &Arc<KnownAffix>| {
            let dungeon = content.dungeon(&known.dungeon)?;
            Some((dungeon.affixes.all().iter().find(|affix| affix.id == known.id)?.clone(), dungeon.variables.len()))
        };
        let (affixes, variables): (_, Vec<_>) = world.affixes_of(elite).iter().filter_map(find).unzip();
        Some(Self {
            elite,
            affixes,
            variables: variables.into_iter().max()?,
            world: name.to_owned(),
            at,
            began: now,
            died: None,
            foes: Vec::new(),
            on_hurt: Throttle::default(),
            fighters: Vec::new(),
            onlookers: Vec::new(),
            surveyed_at: now,
            positions: Positions::default(),
            scripts: Vec::new(),
            orders: Vec::new(),
            hazards: Hazards::default(),
            launches: Vec::new(),
            sequels: Vec::new(),
            canvas: Canvas::default(),
            dice: Dice::new((elite.as_u64_pair().1 ^ now).cast_signed(), Stream::Combat, 0, 0),
        })
    }

    pub fn act(&self, act: EliteAct) -> Effect {
        Effect::Elite { elite: self.elite, act }
    }

    pub fn lives(&self) -> bool {
        self.died.is_none()
    }

    pub fn foes(&self) -> impl Iterator<Item = PlayerId> {
        self.foes.iter().map(|(player, _)| *player)
    }

    /// Drops the foes who have stopped fighting.
    pub fn goes_on(&mut self, world: &OpenWorld, now: Ticks) -> bool {
        let lives = self.lives();
        self.foes.retain(|&(player, hit_at)| world.counts(player) && (!lives || now < hit_at + FOE_FOR));
        let is_busy = !(self.scripts.is_empty() && self.orders.is_empty() && self.hazards.all().is_empty());
        let has_summons = self.summons() > 0 || self.positions.is_outdated();
        !self.foes.is_empty()
            && match self.died {
                None => !world.affixes_of(self.elite).is_empty(),
                Some(died) => now < died + AFTERMATH && (is_busy || has_summons),
            }
    }

    pub fn landed(&mut self, hit: Hit, player: PlayerId, now: Ticks) {
        self.foes.retain(|(foe, _)| *foe != player);
        self.foes.push((player, now));
        self.fighters.iter_mut().filter(|it| it.id == hit.victim).for_each(|victim| victim.health = hit.health);
        let cue = Cue { target: Some(player), ..Cue::about(player) };
        match hit.victim == player {
            _ if !hit.is_fresh_attack() || !self.lives() => {}
            true => self.set_off(|affix| &affix.on_hit, cue),
            false if self.on_hurt.try_again(now, BETWEEN_ON_HURTS) => self.set_off(|affix| &affix.on_hurt, cue),
            false => {}
        }
    }

    pub fn fall(&mut self, at: Pos, now: Ticks) {
        if self.lives() {
            (self.died, self.at) = (Some(now), at);
            self.hazards.end_with_casters(|_| false);
            self.set_off(|affix| &affix.on_death, Cue { place: Some(middle_of(at)), ..Cue::default() });
        }
    }

    pub fn play_timers(&mut self, now: Ticks) {
        for index in 0..self.affixes.len() {
            let Affix { every, repeat, .. } = &self.affixes[index];
            let since_first = (now - self.began).checked_sub(FIRST_TURN + BETWEEN_AFFIXES * index as Ticks);
            if self.lives() && since_first.is_some_and(|time| time.is_multiple_of(*every)) {
                self.start(repeat.clone(), Cue { affix: index, ..Cue::default() });
            }
        }
    }

    /// That script of each affix.
    pub fn set_off(&mut self, script: fn(&Affix) -> &Script, cue: Cue) {
        for affix in 0..self.affixes.len() {
            self.start(script(&self.affixes[affix]).clone(), Cue { affix, ..cue });
        }
    }

    fn start(&mut self, script: Script, cue: Cue) {
        if !script.is_empty() && self.scripts.len() < MOST_SCRIPTS {
            self.scripts.push(Playback { script, next_line: 0, resume_at: 0, cue });
        }
    }

    pub fn order(&mut self, order: Order, cue: Cue) {
        if self.orders.len() < MOST_ORDERS {
            self.orders.push((order, cue));
        }
    }

    pub fn struck(&mut self, request: u64) {
        if let Some(index) = self.sequels.iter().position(|(waiting, ..)| *waiting == request) {
            let (_, script, cue) = self.sequels.remove(index);
            self.start(script, cue);
        }
    }

    /// Once a second in any case, to learn who has left.
    pub fn needs_a_survey(&self, now: Ticks) -> bool {
        !self.orders.is_empty()
            || self.hazards.any_due(now)
            || self.positions.is_outdated()
            || now >= self.surveyed_at + TICKS_A_SECOND
    }

    pub fn survey(&self) -> EliteAct {
        let mobs = self.hazards.all().iter().any(|hazard| hazard.area.side == Side::Mobs)
            || self.orders.iter().any(|(order, _)| matches!(order, Order::Area(area, _) if area.side == Side::Mobs));
        EliteAct::Survey { world: self.world.clone(), at: self.at, reach: REACH, most: MOST_SURVEYED, mobs }
    }

    pub fn surveyed(&mut self, mut fighters: Vec<Fighter>, world: &OpenWorld, now: Ticks) {
        self.onlookers = fighters.iter().filter(|it| it.part == Part::Player).map(|it| it.id).collect();
        // One that has left the world, or is no longer there, has no one to fight.
        let is_there = !self.lives() || fighters.iter().any(|it| it.id == self.elite);
        self.foes.retain(|(player, _)| is_there && self.onlookers.contains(player));
        fighters.retain(|it| match it.part {
            Part::Player => world.counts(it.id),
            Part::Mob if it.id == self.elite => self.lives(),
            Part::Mob => world.is_an_ally(it.id),
            Part::Summon => true,
        });
        let position = |&Fighter { id, feet: Point { x, y, z }, yaw, .. }: &Fighter| ExactPosition {
            entity: id,
            x,
            y,
            z,
            yaw,
            pitch: 0.0,
        };
        self.positions.answered(&fighters.iter().map(position).collect::<Vec<_>>(), now);
        (self.fighters, self.surveyed_at) = (fighters, now);
    }

    /// Those of one side, each with how far its body reaches. A player is where their feet are.
    pub fn bodies(&self, side: Side) -> Vec<(Stance, f64)> {
        let of_side = self.fighters.iter().filter(|it| (it.part == Part::Player) == (side == Side::Players));
        let girth = |it: &Fighter| if side == Side::Mobs { it.width / 2.0 } else { 0.0 };
        of_side.filter_map(|it| Some((self.positions.of(it.id)?, girth(it)))).collect()
    }

    pub fn foes_stances(&self) -> Vec<Stance> {
        self.foes().filter_map(|player| self.positions.of(player)).collect()
    }

    /// `None` once it has died.
    pub fn stance(&self) -> Option<Stance> {
        self.positions.of(self.elite).filter(|_| self.lives())
    }

    /// Where it stands, or where it died.
    pub fn place(&self) -> DVec3 {
        self.stance().map_or(middle_of(self.at), |elite| elite.feet)
    }

    pub fn health_of(&self, id: Uuid) -> f64 {
        self.fighters.iter().find(|it| it.id == id).map_or(1.0, |it| it.health)
    }

    pub fn summons(&self) -> usize {
        self.fighters.iter().filter(|it| it.part == Part::Summon).count()
    }

    pub fn shares_a_player_with(&self, other: &Self) -> bool {
        self.onlookers.iter().any(|player| other.onlookers.contains(player))
    }
}
