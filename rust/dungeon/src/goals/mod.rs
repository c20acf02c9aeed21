//! What clears a room, where that is not to kill everything.

mod keys;

use std::sync::Arc;

use cinderdeep_base::space::Pos;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_config::{Diagnostic, Guard, Key, Place, Section, Text, Value, Wording, say, words_of};
use cinderdeep_layout::halls::{Layout, Location};

pub(crate) use keys::{DRAWN_GOAL, GOAL};

use crate::groups::Group;
use crate::likeness::Likeness;
use crate::scripts::{Scope, Script, Vocabulary, read_time};

pub const MOST_PLACES: usize = 20;
const KILL: &str = "kill";
/// A `hold` may take this many times its seconds.
const TIME_TO_HOLD: Ticks = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalKind {
    Survive,
    Hold,
    Destroy,
    Hunt,
    Collect,
    Defend,
    Reach,
    Script,
}

const KINDS: [(&str, GoalKind); 8] = [
    ("survive", GoalKind::Survive),
    ("hold", GoalKind::Hold),
    ("destroy", GoalKind::Destroy),
    ("hunt", GoalKind::Hunt),
    ("collect", GoalKind::Collect),
    ("defend", GoalKind::Defend),
    ("reach", GoalKind::Reach),
    ("script", GoalKind::Script),
];
/// A script's goal needs its room's scripts.
const DRAWN_KINDS: &[(&str, GoalKind)] = KINDS.split_last().unwrap().1;

/// What a room.yml says of its goal.
#[derive(Debug, Default)]
pub enum RoomGoal {
    /// Nothing, so its floor may draw one.
    #[default]
    Open,
    Kill,
    Own(Arc<GoalPlan>),
}

#[derive(Debug)]
pub struct GoalPlan {
    pub kind: GoalKind,
    text: Option<Wording>,
    /// `None` only for a script's goal with no time limit.
    pub time: Option<Ticks>,
    /// `None`: by the kind, or one for each place.
    count: Option<u32>,
    pub radius: f64,
    /// Empty: the run draws them.
    pub places: Vec<Location>,
    pub altar: Option<Location>,
    pub mob: Option<Arc<Group>>,
    pub totem: Likeness,
    pub totem_health: f64,
    pub bonus: Script,
    pub on_win: Script,
    pub on_fail: Script,
    pub every: Ticks,
    pub repeat: Script,
    pub(crate) weight: f64,
    pub(crate) written_at: Place,
}

impl GoalKind {
    pub fn name(self) -> &'static str {
        KINDS[self as usize].0
    }

    pub(crate) fn spellings() -> Vec<&'static str> {
        [words_of(&KINDS), vec![KILL]].concat()
    }

    pub(crate) fn drawn_spellings() -> Vec<&'static str> {
        words_of(DRAWN_KINDS)
    }

    /// Whether the room's waves come again and again until it is decided. Otherwise they come once, as ever.
    pub fn has_endless_waves(self) -> bool {
        matches!(self, Self::Survive | Self::Hold | Self::Destroy | Self::Collect | Self::Defend)
    }

    fn usual_seconds(self) -> Option<u32> {
        match self {
            Self::Hold => Some(20),
            Self::Hunt => Some(30),
            Self::Survive | Self::Defend => Some(40),
            Self::Destroy | Self::Collect | Self::Reach => Some(90),
            Self::Script => None,
        }
    }

    /// Of the keys that only some kinds have.
    fn uses(self, key: &str) -> bool {
        match key {
            "count" => !matches!(self, Self::Survive | Self::Hunt | Self::Defend),
            "at" => !matches!(self, Self::Survive | Self::Script),
            "altar" => self == Self::Collect,
            "radius" => matches!(self, Self::Hold | Self::Reach),
            "mob" => matches!(self, Self::Destroy | Self::Hunt),
            "totem" => self == Self::Defend,
            _ => true,
        }
    }
}

impl RoomGoal {
    pub(crate) fn read(goal: Option<Value>, vocabulary: &Vocabulary) -> Self {
        let Some(goal) = goal else { return Self::Open };
        let (fields, kind) = fields_and_kind(goal, GOAL);
        let options: Vec<_> = KINDS.iter().map(|&(name, kind)| (name, Some(kind))).chain([(KILL, None)]).collect();
        let kind = kind.and_then(|kind| kind.choice(&options));
        if kind == Some(None) {
            let idle = GOAL[1..].iter().filter_map(|key| Some((key.name, fields.get(key.name)?)));
            idle.for_each(|(key, value)| warn_of_idle_key(value, key, KILL));
            return Self::Kill;
        }
        let plan = GoalPlan::read(goal, &fields, kind.flatten(), vocabulary);
        plan.map_or(Self::Kill, |plan| Self::Own(Arc::new(plan)))
    }

    pub fn own(&self) -> Option<&Arc<GoalPlan>> {
        if let Self::Own(plan) = self { Some(plan) } else { None }
    }
}

impl GoalPlan {
    /// `None` when it is withheld.
    pub(crate) fn read_drawn(goal: Value, vocabulary: &Vocabulary) -> Option<Arc<Self>> {
        let guard = Guard::new(say!("problem.guard.goal"));
        let (fields, kind) = fields_and_kind(goal.guarded_by(&guard), DRAWN_GOAL);
        let plan = Self::read(goal, &fields, kind.and_then(|kind| kind.choice(DRAWN_KINDS)), vocabulary);
        let weight = fields.value("weight");
        guard.pass(Arc::new(Self { weight, ..plan? })).filter(|_| weight > 0.0)
    }

    /// With no kind it is still read to its end, for the sake of its other problems.
    fn read(goal: Value, fields: &Section, kind: Option<GoalKind>, vocabulary: &Vocabulary) -> Option<Self> {
        let placed = |key| fields.knows(key).then(|| fields.get(key)).flatten();
        let script = |key| Script::read(fields.get(key), vocabulary);
        let summon = |value: Value| {
            let group = Arc::new(Group::summoned(value, value.word()?, vocabulary.for_mobs())?);
            vocabulary.summons.borrow_mut().push((group.clone(), value.place()));
            Some(group)
        };
        let (assumed, totem) = (kind.unwrap_or(GoalKind::Script), fields.section("totem"));
        let plan = Self {
            kind: assumed,
            text: fields.written_by("text", |value| vocabulary.phrasebook.wording(value, &[])),
            time: fields.written("seconds").or(assumed.usual_seconds()).map(seconds),
            count: fields.written("count"),
            radius: fields.written("radius").unwrap_or(if assumed == GoalKind::Hold { 3.0 } else { 2.0 }),
            places: placed("at").map(|list| Location::read_all(list, MOST_PLACES)).unwrap_or_default(),
            altar: placed("altar").and_then(Location::read),
            mob: fields.written_by("mob", summon),
            totem: Likeness::read(&totem, vocabulary),
            totem_health: totem.value("health"),
            bonus: fields.value_by("bonus", |lines| Some(Script::read(Some(lines), vocabulary))),
            on_win: script("on-win"),
            on_fail: script("on-fail"),
            every: fields.value_by("every", read_time),
            repeat: Script::read_in(Scope::REPEATED, fields.get("repeat"), vocabulary),
            weight: 1.0,
            written_at: goal.place(),
        };
        let kind = kind?;
        let idle = GOAL.iter().filter(|key| !kind.uses(key.name)).filter_map(|key| Some((key.name, placed(key.name)?)));
        idle.for_each(|(key, value)| warn_of_idle_key(value, key, kind.name()));
        Some(plan)
    }

    /// What the party is to do, in a few words.
    pub fn text(&self) -> Text {
        self.text.as_ref().map(Text::from).unwrap_or_else(|| match self.kind {
            GoalKind::Survive => say!("goal.survive.name"),
            GoalKind::Hold => say!("goal.hold.name"),
            GoalKind::Destroy => say!("goal.destroy.name"),
            GoalKind::Hunt => say!("goal.hunt.name"),
            GoalKind::Collect => say!("goal.collect.name"),
            GoalKind::Defend => say!("goal.defend.name"),
            GoalKind::Reach => say!("goal.reach.name"),
            GoalKind::Script => say!("goal.script.name"),
        })
    }

    /// When it is failed, or if it is a matter of lasting, won.
    pub fn deadline(&self) -> Option<Ticks> {
        self.time.map(|time| if self.kind == GoalKind::Hold { TIME_TO_HOLD * time } else { time })
    }

    /// Of circles, nests, embers or steps. `placed` is the number of places that the owner gave.
    pub fn count_for(&self, players: u32, placed: usize) -> u32 {
        let partners = players.saturating_sub(1);
        let own = self.count.or((placed > 0).then_some(placed as u32));
        match self.kind {
            GoalKind::Survive | GoalKind::Hunt | GoalKind::Defend => 1,
            GoalKind::Script => self.count.unwrap_or(1),
            GoalKind::Hold | GoalKind::Reach => own.unwrap_or(3),
            // Their health grows with the party too.
            GoalKind::Destroy => own.unwrap_or(3) + partners / 2,
            GoalKind::Collect => own.unwrap_or(4) * (2 + partners) / 2,
        }
    }

    /// A marker of several blocks is a nest or an ember on each, but one circle, totem or altar.
    pub fn places_at(&self, at: &Location, layout: &Layout) -> Result<Vec<Pos>, Diagnostic> {
        match self.kind {
            GoalKind::Destroy | GoalKind::Collect => at.blocks(layout, MOST_PLACES),
            _ => at.spot(layout).map(|spot| vec![spot]),
        }
    }

    pub(crate) fn needs_clearings(&self) -> bool {
        self.kind.uses("at") && self.places.is_empty() || self.kind.uses("altar") && self.altar.is_none()
    }
}

/// `survive` is short for `{ type: survive }`.
fn fields_and_kind<'a>(goal: Value<'a>, keys: &'static [Key]) -> (Section<'a>, Option<Value<'a>>) {
    if !goal.is_map() {
        return (Section::empty(keys), Some(goal));
    }
    let fields = Section::read(goal, keys);
    let kind = fields.get("type").or_else(|| goal.warn(say!("problem.goal.no-type")));
    (fields, kind)
}

fn warn_of_idle_key(value: Value, key: &str, kind: &str) {
    value.safe().warn::<()>(say!("problem.goal.idle-key", key = key, kind = kind));
}
