//! Which worlds share their blades.

use std::collections::BTreeMap;

use cinderdeep_config::{Section, Value, say};

pub(super) const MOST_WORLDS: usize = 200;
const LONGEST_NAME: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct Realms {
    /// Of every world that no realm lists.
    default: String,
    /// By the world's name in lower case.
    by_world: BTreeMap<String, String>,
}

impl Realms {
    pub(super) fn read(top: &Section) -> Self {
        let most = top.limit("realms");
        let listed = top.get("realms").map(|map| map.entries(read_name)).unwrap_or_default();
        if let Some((_, extra)) = listed.get_index(most) {
            extra.warn::<()>(say!("problem.value.too-many", limit = most));
        }
        let mut by_world = BTreeMap::<String, String>::new();
        for (realm, worlds) in listed.into_iter().take(most) {
            for world in worlds.words(MOST_WORLDS) {
                let first = by_world.entry(world.to_lowercase()).or_insert_with(|| realm.clone());
                if *first != realm {
                    worlds.warn_unknown::<()>(world, say!("problem.blades.two-realms", realm = first.as_str()), []);
                }
            }
        }
        Self { default: top.value_by("default-realm", read_name), by_world }
    }

    pub fn of(&self, world: Option<&str>) -> &str {
        world.and_then(|world| self.by_world.get(&world.to_lowercase())).unwrap_or(&self.default)
    }

    pub fn names(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.by_world.values().chain([&self.default]).map(String::as_str).collect();
        names.sort_unstable();
        names.dedup();
        names
    }
}

fn read_name(value: Value) -> Option<String> {
    let name = value.word()?.trim().to_lowercase();
    if name.contains(char::is_whitespace) || !(1..=LONGEST_NAME).contains(&name.chars().count()) {
        return value.warn(say!("problem.blades.realm", limit = LONGEST_NAME));
    }
    Some(name)
}
