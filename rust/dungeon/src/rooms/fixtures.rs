//! What responds to players in a room: touches, zones, chests, traps and NPCs.

use std::sync::Arc;

use cinderdeep_base::time::Ticks;
use cinderdeep_config::{Guard, Interval, Key, Section, Value, say};
use cinderdeep_layout::halls::Location;

use super::fixture_keys::{CHEST, NPC, TOUCH, TRAP, ZONE};
use super::prizes::Loot;
use crate::likeness::Likeness;
use crate::scripts::{Condition, Scope, Script, Vocabulary, read_time};

#[derive(Debug, Default)]
pub struct Fixtures {
    pub touches: Vec<(Location, Arc<Response>)>,
    pub zones: Vec<Arc<Zone>>,
    pub chests: Vec<Arc<Chest>>,
    pub traps: Vec<Trap>,
    pub npcs: Vec<Npc>,
}

/// A script, and whom it plays for.
#[derive(Debug, Default)]
pub struct Response {
    pub condition: Option<Arc<Condition>>,
    pub limit: Limit,
    pub script: Script,
    /// For a player who fails the condition. That uses nothing up.
    pub otherwise: Script,
}

/// How often something responds in one visit to its room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Limit {
    #[default]
    None,
    Once,
    OncePerPlayer,
}

#[derive(Debug)]
pub struct Zone {
    pub at: Location,
    pub enter: Arc<Response>,
    pub stay: Arc<Response>,
    pub every: Ticks,
    pub leave: Arc<Response>,
}

#[derive(Debug)]
pub struct Chest {
    pub at: Option<Location>,
    pub chance: f64,
    pub is_hidden: bool,
    pub loot: Loot,
    pub response: Arc<Response>,
}

#[derive(Clone, Debug)]
pub struct Trap {
    pub chance: f64,
    pub count: Interval,
    pub script: Script,
}

#[derive(Debug)]
pub struct Npc {
    pub at: Location,
    pub look: Likeness,
    pub response: Arc<Response>,
}

impl Fixtures {
    pub(super) fn read(room: &Section, vocabulary: &Vocabulary) -> Self {
        let touch =
            |fields: &Section| Some((location(fields)?, Response::read(fields, "run", limit(fields), vocabulary)));
        let npc = |fields: &Section| {
            let (look, response) =
                (Likeness::read(fields, vocabulary), Response::read(fields, "run", limit(fields), vocabulary));
            Some(Npc { at: location(fields)?, look, response })
        };
        Self {
            touches: read_each(room.items("touch"), TOUCH, touch),
            zones: read_each(room.items("zones"), ZONE, |fields| Zone::read(fields, vocabulary).map(Arc::new)),
            chests: Chest::read_all(room, vocabulary),
            traps: Trap::read_all(room, vocabulary),
            npcs: read_each(room.items("npcs"), NPC, npc),
        }
    }

    /// Whether a run must find places for any of them.
    pub(super) fn need_clearings(&self) -> bool {
        !self.traps.is_empty() || self.chests.iter().any(|chest| chest.at.is_none())
    }
}

/// An entry is withheld if its place or its limits can't be read, as it might pay anyone, or without end.
fn read_each<T>(list: Vec<Value>, keys: &'static [Key], read: impl Fn(&Section) -> Option<T>) -> Vec<T> {
    let entry = |value: Value| {
        let guard = Guard::new(say!("problem.guard.fixture"));
        let value = value.guarded_by(&guard);
        let fields = Section::read(value, keys);
        if value.is_map() && keys.iter().any(|key| key.is_required && fields.get(key.name).is_none()) {
            value.warn::<()>(say!("problem.place.missing"));
        }
        guard.pass(read(&fields)).flatten()
    };
    list.into_iter().filter_map(entry).collect()
}

fn location(fields: &Section) -> Option<Location> {
    fields.written_by("at", Location::read)
}

fn limit(fields: &Section) -> Limit {
    match (fields.value("once"), fields.value("per-player")) {
        (_, true) => Limit::OncePerPlayer,
        (true, false) => Limit::Once,
        (false, false) => Limit::None,
    }
}

fn condition(fields: &Section, vocabulary: &Vocabulary) -> Option<Arc<Condition>> {
    fields.written_by("if", |value| Condition::read(value, vocabulary)).map(Arc::new)
}

impl Response {
    fn read(fields: &Section, key: &str, limit: Limit, vocabulary: &Vocabulary) -> Arc<Self> {
        let otherwise = Script::read_in(Scope::REPEATED, fields.get("otherwise"), vocabulary);
        Arc::new(Self { otherwise, ..Self::of(fields.get(key), condition(fields, vocabulary), limit, vocabulary) })
    }

    fn of(lines: Option<Value>, condition: Option<Arc<Condition>>, limit: Limit, vocabulary: &Vocabulary) -> Self {
        let scope = match (limit, &condition) {
            (Limit::None, None) => Scope::REPEATED,
            (Limit::None, Some(_)) => Scope::CONDITIONAL,
            (Limit::Once | Limit::OncePerPlayer, _) => Scope::PLAIN,
        };
        Self { condition, limit, script: Script::read_in(scope, lines, vocabulary), otherwise: Script::default() }
    }

    pub(super) fn scripts(&self) -> [&Script; 2] {
        [&self.script, &self.otherwise]
    }
}

impl Zone {
    fn read(fields: &Section, vocabulary: &Vocabulary) -> Option<Self> {
        let (condition, limit) = (condition(fields, vocabulary), limit(fields));
        let [enter, stay, leave] = ["enter", "stay", "leave"]
            .map(|key| Arc::new(Response::of(fields.get(key), condition.clone(), limit, vocabulary)));
        let (corner, opposite) = (location(fields), fields.written_by("to", Location::read));
        let every = fields.value_by("every", read_time);
        let at = opposite.iter().fold(corner?, Location::stretched_to);
        Some(Self { at, enter, stay, every, leave })
    }
}

impl Chest {
    /// Of a room, or of a floor's rules.
    pub(crate) fn read_all(section: &Section, vocabulary: &Vocabulary) -> Vec<Arc<Self>> {
        let read = |fields: &Section| {
            Some(Arc::new(Self {
                at: location(fields),
                chance: fields.value("chance"),
                is_hidden: fields.value("hidden"),
                loot: Loot::read(&fields.section("loot"), vocabulary),
                response: Response::read(fields, "run", Limit::OncePerPlayer, vocabulary),
            }))
        };
        read_each(section.items("chests"), CHEST, read)
    }
}

impl Trap {
    /// Of a room, or of a floor's rules.
    pub(crate) fn read_all(section: &Section, vocabulary: &Vocabulary) -> Vec<Self> {
        let read = |fields: &Section| {
            let script =
                fields.value_by("run", |lines| Some(Script::read_in(Scope::REPEATED, Some(lines), vocabulary)));
            Some(Self { chance: fields.value("chance"), count: fields.value("count"), script })
        };
        read_each(section.items("traps"), TRAP, read)
    }
}
