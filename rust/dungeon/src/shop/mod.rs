//! shop.yml: what crystals buy. The plugin has one, and so may each dungeon, whose wares can also change its runs.

mod keys;
mod unlocks;

use cinderdeep_base::items::ItemName;
use cinderdeep_base::progress::Purchases;
use cinderdeep_config::{Document, Guard, Section, Text, Value, Wording, guards_among, say};

pub use keys::KEYS;
pub(crate) use unlocks::Stock;
pub use unlocks::Unlocks;

use crate::limits::check_id;
use crate::scripts::{Gift, Line, Personal, Vocabulary};
use keys::{UNLOCKS, WARE};

pub const FILE: &str = "shop.yml";

#[derive(Clone, Debug, Default)]
pub struct Shop {
    pub is_open: bool,
    /// With those that are withheld, whose buyers keep what they bought.
    wares: Vec<Ware>,
}

#[derive(Clone, Debug)]
pub struct Ware {
    pub id: String,
    /// As it is stored: a dungeon's ware is `dungeon/id`.
    pub key: String,
    name: Option<Wording>,
    pub text: Option<Wording>,
    pub icon: ItemName,
    pub price: u32,
    pub limit: Option<u32>,
    /// Their keys.
    pub requires: Vec<String>,
    pub gift: Gift,
    pub unlocks: Unlocks,
    is_withheld: bool,
}

impl Shop {
    /// The plugin's own.
    pub fn read(file: &Document, vocabulary: &Vocabulary) -> Self {
        Self::read_with(file, None, vocabulary)
    }

    pub(crate) fn read_with(file: &Document, stock: Option<&Stock>, vocabulary: &Vocabulary) -> Self {
        // A price or a limit that has slipped out of its ware is a key of this map.
        let guard = Guard::new(say!("problem.guard.shop")).knowing(guards_among(WARE));
        let top = Section::read(file.guarded_by(&guard), KEYS);
        let mut wares = Vec::new();
        for (id, value) in top.by_id("wares") {
            if !value.is_map() && guards_among(WARE).any(|key| key == id) {
                value.guarded_by(&guard).warn::<()>(say!("problem.dungeon.unindented", key = id.as_str()));
            }
            wares.push(Ware::read(id, value, &wares, stock, vocabulary));
        }
        Self { is_open: top.value("enabled") && !guard.is_shut() && !file.is_unusable(), wares }
    }

    pub fn on_sale(&self) -> impl Iterator<Item = &Ware> {
        self.wares.iter().filter(|ware| self.is_open && !ware.is_withheld)
    }

    pub fn find(&self, key: &str) -> Option<&Ware> {
        self.wares.iter().find(|ware| ware.key == key)
    }

    /// All that these purchases add up to, and the cards that they leave locked.
    pub fn unlocks_of(&self, purchases: &Purchases) -> Unlocks {
        let times = |ware: &Ware| purchases.get(&ware.key).map_or(0, |&times| times.min(ware.limit.unwrap_or(1)));
        Unlocks::sum(self.wares.iter().map(|ware| (&ware.unlocks, times(ware))))
    }
}

impl Ware {
    fn read(id: String, value: Value, earlier: &[Self], stock: Option<&Stock>, vocabulary: &Vocabulary) -> Self {
        let guard = Guard::new(say!("problem.guard.ware"));
        let value = value.guarded_by(&guard);
        let fields = Section::read(value, WARE);
        check_id(&id, value);
        fields.refuse_blank("limit");
        let wording = |key| fields.written_by(key, |value| vocabulary.phrasebook.wording(value, &[]));
        let required = |value: Value| {
            let (word, ids) = (value.word()?, earlier.iter().map(|ware| ware.id.as_str()));
            Some(earlier[value.id_among(word, ids, say!("problem.shop.requires", id = word))?].key.clone())
        };
        let gift = Gift::read(fields.get("run"), false, vocabulary);
        let unlocks = stock.map(|stock| Unlocks::read(&fields, stock, vocabulary)).unwrap_or_default();
        if stock.is_none() {
            let misplaced = UNLOCKS.into_iter().filter_map(|key| fields.get(key));
            misplaced.for_each(|value| _ = value.warn::<()>(say!("problem.shop.unlock")));
        }
        let price = fields.written("price");
        if !guard.is_shut() && price.is_none() {
            value.warn::<()>(say!("problem.shop.no-price"));
        } else if !guard.is_shut() && !gift.pays() && unlocks.is_empty() {
            value.warn::<()>(say!("problem.shop.nothing"));
        }
        let given = gift.lines().into_iter().find_map(|line| match line {
            Line::Each(Personal::Give(item, _)) => Some(item.clone()),
            _ => None,
        });
        let icon = fields.written_by("icon", |value| ItemName::read(value, vocabulary.registry));
        Self {
            key: stock.map_or_else(|| id.clone(), |stock| format!("{}/{id}", stock.dungeon)),
            id,
            name: wording("name"),
            text: wording("text"),
            icon: icon.or(given).unwrap_or_else(|| ItemName::plain("amethyst_shard")),
            price: price.unwrap_or(0),
            limit: fields.written("limit").or((!unlocks.is_empty()).then_some(1)),
            requires: fields.items("requires").into_iter().filter_map(required).collect(),
            gift,
            unlocks,
            is_withheld: guard.is_shut(),
        }
    }

    pub fn name(&self) -> Text {
        self.name.as_ref().map_or_else(|| self.id.as_str().into(), Text::from)
    }
}
