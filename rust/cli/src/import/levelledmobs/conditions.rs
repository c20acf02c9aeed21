//! A rule's `conditions`.

use std::collections::{BTreeMap, HashMap};

use cinderdeep_base::registry::Registry;
use cinderdeep_config::{Guard, Place, Value, fold, say};
use cinderdeep_openworld::SPAWN_REASONS;

use super::fields::{Entry, Fields, Notes, range_in};
use super::scope::{Names, Scope};
use super::{MOST, mobs};

const HIGHEST: i32 = 2048;
const FARTHEST: i32 = 60_000_000;

/// By their keys, as a rule's condition takes the place of its preset's. One that can't be carried over has its place.
pub type Conditions = BTreeMap<String, Result<Scope, Place>>;

pub struct ConditionReader<'a> {
    /// The owner's, by their folded names.
    mob_groups: HashMap<String, Value<'a>>,
    biome_groups: HashMap<String, Value<'a>>,
    registry: Registry,
    notes: &'a Notes,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Worlds,
    Mobs,
    MythicMobs,
    Plugins,
    Biomes,
    Reasons,
    Structures,
    Regions,
}

impl<'a> ConditionReader<'a> {
    pub fn new(file: &mut Fields<'a>) -> Self {
        let mut groups = |key| {
            let entries = file.take(key).map(Entry::all_in).unwrap_or_default();
            entries.into_iter().map(|entry| (entry.name, entry.value)).collect()
        };
        let (mob_groups, biome_groups) = (groups("mob-groups"), groups("biome-groups"));
        Self { mob_groups, biome_groups, registry: Registry::default(), notes: file.notes }
    }

    /// Also returns `stop-processing`, which stands among them.
    pub fn read(&self, section: &Entry, rule: &str) -> (Conditions, Option<bool>) {
        let guard = Guard::new(say!("import.rule", key = section.written(), name = rule));
        let mut fields = Fields::of(section.value.guarded_by(&guard), self.notes);
        let stops = fields.flag("stop-processing");
        let read = |entry: Entry| (entry.name.clone(), self.condition(&entry).ok_or_else(|| entry.key.place()));
        let mut conditions: Conditions = fields.rest().into_iter().map(read).collect();
        if guard.pass(()).is_none() {
            conditions.insert(section.name.clone(), Err(section.key.place()));
        }
        (conditions, stops)
    }

    pub fn mobs(&self, list: Value) -> Option<Scope> {
        self.list(list, Kind::Mobs)
    }

    fn condition(&self, Entry { name, value, .. }: &Entry) -> Option<Scope> {
        let whole = || value.signed(-FARTHEST..=FARTHEST);
        let is_one_of = |words: &[&str]| words.contains(&fold(value.word()?).as_str()).then(Scope::default);
        match name.trim_start_matches("allowed-") {
            "worlds" => self.list(*value, Kind::Worlds),
            "entities" => self.mobs(*value),
            "mythicmobs-internal-names" => self.list(*value, Kind::MythicMobs),
            "external-plugins" => self.list(*value, Kind::Plugins),
            "biomes" => self.list(*value, Kind::Biomes),
            "spawn-reasons" => self.list(*value, Kind::Reasons),
            "structures" => self.list(*value, Kind::Structures),
            "worldguard-regions" => self.list(*value, Kind::Regions),
            "apply-above-y" => Some(Scope::within("heights", (whole()? + 1).max(-HIGHEST), HIGHEST)),
            "apply-below-y" => Some(Scope::within("heights", -HIGHEST, (whole()? - 1).min(HIGHEST))),
            "min-distance-from-spawn" => Some(Scope::within("distances", whole()?.max(0), FARTHEST)),
            "max-distance-from-spawn" => Some(Scope::within("distances", 0, whole()?)),
            "world-time-tick" => match value.items(MOST)[..] {
                [range] if !range.is_map() => {
                    range_in(range).map(|(from, to)| Scope::within("time", from as i32, (to as i32).min(24_000)))
                }
                _ => None,
            },
            "chance" => (value.number(0.0..=100.0)? >= 1.0).then(Scope::default),
            "mob-customname-status" => is_one_of(&["either", "not-specified"]),
            // Cinderdeep never scales a tamed mob.
            "mob-tamed-status" => is_one_of(&["either", "not-specified", "not-tamed"]),
            _ => None,
        }
    }

    /// A plain list, or one with parts that include and exclude.
    fn list(&self, value: Value, kind: Kind) -> Option<Scope> {
        let parts = if value.is_map() {
            let mut fields = Fields::of(value, self.notes);
            let keys = ["included-list", "included-groups", "excluded-list", "excluded-groups"];
            let parts = keys.map(|key| fields.take(key));
            (fields.flag("merge") != Some(true) && fields.rest().is_empty()).then_some(parts)?
        } else {
            [Some(value), None, None, None]
        };
        let [included, groups, excluded, excluded_groups] =
            parts.map(|part| part.map_or(Vec::new(), |it| it.items(MOST)));
        let has_star = |items: &[Value]| items.iter().any(|item| item.scalar().map(str::trim) == Some("*"));
        // As in LevelledMobs, an included `*` wins over all that is excluded.
        if has_star(&included) {
            return kind.everything();
        }
        // Without it, the rule would be for the babies too.
        let is_a_baby = |item: &Value| item.scalar().is_some_and(|word| fold(word).starts_with("baby-"));
        if has_star(&excluded) || excluded.iter().any(is_a_baby) {
            return None;
        }
        let is_everyone = |group: &Value| group.scalar().is_some_and(|word| mobs::is_everyone(&fold(word)));
        let only = match included.is_empty() && groups.is_empty() || groups.iter().any(is_everyone) {
            true => kind.everything()?,
            false => {
                let members = groups.iter().filter_map(|&group| self.group(group, kind)).flatten();
                Scope::only(kind.key(), members.chain(self.names(&included, kind)))
            }
        };
        let members: Vec<_> = excluded_groups.iter().map(|&group| self.group(group, kind)).collect::<Option<_>>()?;
        only.and(&Scope::except(kind.key(), members.into_iter().flatten().chain(self.names(&excluded, kind))))
    }

    fn group(&self, group: Value, kind: Kind) -> Option<Names> {
        let name = fold(group.word()?);
        let own = |groups: &HashMap<String, Value>| Some(self.names(&groups.get(&name)?.items(MOST), kind));
        let members = match kind {
            Kind::Mobs => mobs::group(&name).or_else(|| own(&self.mob_groups)),
            Kind::Biomes => own(&self.biome_groups),
            _ => None,
        };
        members.or_else(|| self.unknown(group))
    }

    fn names(&self, items: &[Value], kind: Kind) -> Names {
        items.iter().filter_map(|&item| self.name(item.word()?, kind).or_else(|| self.unknown(item))).collect()
    }

    fn name(&self, word: &str, kind: Kind) -> Option<String> {
        let (key, name) = (Registry::key(word), word.trim().to_lowercase());
        // To LevelledMobs these are letters, and to Cinderdeep they are not.
        if name.is_empty() || fold(word).contains(['*', '?', ',', ';', '(']) {
            return None;
        }
        match kind {
            Kind::Worlds | Kind::Regions => Some(name),
            Kind::Mobs => mobs::id_of(word).map(str::to_owned),
            Kind::MythicMobs => Some(format!("mythic:{name}")),
            Kind::Plugins => (key == "mythic_mobs").then(|| "mythic:*".to_owned()),
            Kind::Biomes => (key.contains(':') || self.registry.biomes.contains(&key)).then_some(key),
            Kind::Structures => (key.contains(':') || self.registry.structures.contains(&key)).then_some(key),
            Kind::Reasons => SPAWN_REASONS.split(' ').any(|reason| reason == key).then_some(key),
        }
    }

    fn unknown<T>(&self, item: Value) -> Option<T> {
        self.notes.add(item.place(), say!("import.name", name = item.scalar().unwrap_or_default()));
        None
    }
}

impl Kind {
    fn key(self) -> &'static str {
        match self {
            Self::Worlds => "worlds",
            Self::Mobs | Self::MythicMobs | Self::Plugins => "mobs",
            Self::Biomes => "biomes",
            Self::Reasons => "spawn-reasons",
            Self::Structures => "structures",
            Self::Regions => "regions",
        }
    }

    /// What a list that names nothing to include is for.
    fn everything(self) -> Option<Scope> {
        match self {
            Self::Plugins => None,
            Self::Structures => Some(Scope::only(self.key(), ["*"])),
            _ => Some(Scope::default()),
        }
    }
}
