//! The places from which distances are measured.

use std::sync::Arc;

use cinderdeep_base::wire::Site;
use cinderdeep_config::{Section, Value, is_same_word, say};

const SPAWN: &str = "spawn";

#[derive(Clone, Debug)]
enum Centre {
    Spawn,
    /// With no world, it is in each.
    At {
        world: Option<String>,
        x: i32,
        z: i32,
    },
}

/// All that the file names.
pub(crate) struct NamedCentres(Vec<(String, Centre)>);

/// The nearest of them counts.
#[derive(Clone, Debug)]
pub(crate) struct Centres(Arc<[Centre]>);

impl NamedCentres {
    pub fn read(top: &Section) -> Self {
        let read = |(id, value): (String, Value)| {
            let fields = Section::read(value, top.key("centres").kind.keys());
            (id, Centre::At { world: fields.written("world"), x: fields.value("x"), z: fields.value("z") })
        };
        // An owner's own `spawn` comes first, and so takes the place of the world's.
        Self(top.by_id("centres").into_iter().map(read).chain([(SPAWN.to_owned(), Centre::Spawn)]).collect())
    }

    /// Those under the section's `centre`.
    pub fn chosen_in(&self, fields: &Section) -> Option<Centres> {
        let list = fields.get("centre")?;
        let find = |word: &str| {
            let ids = self.0.iter().map(|(id, _)| id.as_str());
            Some(self.0[list.id_among(word, ids, say!("problem.world.centre", name = word))?].1.clone())
        };
        Some(Centres(list.words(fields.limit("centre")).into_iter().filter_map(find).collect()))
    }

    pub fn spawn(&self) -> Centres {
        Centres(self.0.iter().find(|(id, _)| id == SPAWN).map(|(_, centre)| centre.clone()).into_iter().collect())
    }
}

impl Centres {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// As on a map. In a world that has none of them, it is from the spawn.
    pub fn distance_to(&self, site: &Site) -> f64 {
        let from = |x: i32, z: i32| (f64::from(site.at.x) - f64::from(x)).hypot(f64::from(site.at.z) - f64::from(z));
        let from_spawn = || from(site.spawn.x, site.spawn.z);
        let distances = self.0.iter().filter_map(|centre| match centre {
            Centre::Spawn => Some(from_spawn()),
            Centre::At { world, x, z } => {
                world.as_ref().is_none_or(|world| is_same_word(world, &site.world)).then(|| from(*x, *z))
            }
        });
        distances.reduce(f64::min).unwrap_or_else(from_spawn)
    }
}
