//! A group of mobs in a wave.

pub(crate) mod keys;
mod placing;
mod reader;

use std::collections::BTreeMap;

use cinderdeep_base::items::ItemName;
use cinderdeep_base::mobs::Species;
use cinderdeep_base::wire::Potion;
use cinderdeep_config::{Interval, Text, Wording};

pub(crate) use keys::GROUP;
pub use placing::{Body, Placer};
pub use reader::{MobNames, Templates};

#[derive(Clone, Debug, PartialEq)]
pub enum MobType {
    Vanilla(String),
    Mythic(String),
}

impl MobType {
    /// As an owner writes it.
    pub fn id(&self) -> String {
        match self {
            Self::Vanilla(name) => name.clone(),
            Self::Mythic(name) => format!("mythic:{name}"),
        }
    }

    pub fn is_mythic(&self) -> bool {
        matches!(self, Self::Mythic(_))
    }

    /// `None` for a MythicMobs mob, which may be of any type and size.
    pub fn species(&self) -> Option<&'static Species> {
        match self {
            Self::Vanilla(name) => Some(Species::of(name)),
            Self::Mythic(_) => None,
        }
    }
}

/// An affix of one dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AffixId(pub usize);

#[derive(Clone, Debug)]
pub struct Group {
    pub mob: MobType,
    /// Its id in mobs.yml, in lower case and with `_` for `-`.
    pub named: Option<String>,
    /// The vanilla mob that serves when MythicMobs, or that mob of it, is missing.
    pub fallback: Option<MobType>,
    pub count: Interval,
    pub level: i32,
    pub boss: bool,
    name: Option<Wording>,
    pub base_health: Option<f64>,
    size: u32,
    pub scale: f64,
    /// Base values, other than of health and scale.
    pub attributes: BTreeMap<String, f64>,
    pub affixes: Vec<AffixId>,
    pub equipment: BTreeMap<&'static str, ItemName>,
    pub effects: Vec<Potion>,
}

/// The least at which a slime does damage.
const USUAL_SIZE: u32 = 2;

impl Group {
    /// The smallest magma cube doesn't split.
    pub fn nest() -> Self {
        Self { size: 1, scale: 2.5, base_health: Some(40.0), ..Self::plain(MobType::Vanilla("magma_cube".into())) }
    }

    /// One of it, with nothing changed.
    fn plain(mob: MobType) -> Self {
        Self {
            mob,
            named: None,
            fallback: None,
            count: Interval::new(1, 1),
            level: 1,
            boss: false,
            name: None,
            base_health: None,
            size: USUAL_SIZE,
            scale: 1.0,
            attributes: BTreeMap::new(),
            affixes: Vec::new(),
            equipment: BTreeMap::new(),
            effects: Vec::new(),
        }
    }

    /// As an owner names it.
    pub fn id(&self) -> String {
        self.named.clone().unwrap_or_else(|| self.mob.id())
    }

    pub fn body(&self, mob: &MobType) -> Body {
        Body::of(mob, self.size(mob)).scaled(self.scale)
    }

    pub fn size(&self, mob: &MobType) -> u32 {
        size_of(mob, self.size)
    }

    /// Its type, and its fallback.
    pub fn kinds(&self) -> impl Iterator<Item = &MobType> {
        [&self.mob].into_iter().chain(self.fallback.as_ref().filter(|_| self.mob.is_mythic()))
    }

    pub fn name(&self) -> Option<Text> {
        self.name.as_ref().map(Text::from)
    }
}

fn size_of(mob: &MobType, wanted: u32) -> u32 {
    if matches!(mob, MobType::Vanilla(name) if name == "slime") { wanted.max(USUAL_SIZE) } else { wanted }
}
