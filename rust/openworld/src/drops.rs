//! What a level adds to a mob's drops.

use std::sync::Arc;

use cinderdeep_base::dice::{Dice, Seed, Stream, fingerprint};
use cinderdeep_base::factors::{Curve, tidy};
use cinderdeep_base::items::ItemName;
use cinderdeep_base::registry::Registry;
use cinderdeep_base::wire::{Kill, Rank};
use cinderdeep_config::{
    Formula, Interval, Section, Value, Wording, check_variables, fold, may_be_thousands, parse_money, parse_range, say,
};

use super::farms::FarmLimits;
use super::names::NameList;

const MOST_TIMES: f64 = 64.0;
const MOST_ITEMS: f64 = 256.0;
/// Of money or crystals, from one table.
const MOST_PAID: f64 = 1e6;
/// What a schema allows of any amount. Each has its own, lower limit here.
const LARGEST_AMOUNT: u32 = 1_000_000_000;
const COMMAND_VARIABLES: [&str; 8] = ["player", "uuid", "level", "mob", "world", "x", "y", "z"];

#[derive(Clone, Debug)]
pub struct Drops {
    pub enabled: bool,
    pub(crate) multiplier: Arc<Curve>,
    pub(crate) never_multiplied: Arc<NameList>,
    pub(crate) tables: Arc<Vec<Arc<Table>>>,
    pub(crate) farms: FarmLimits,
}

#[derive(Debug)]
pub(crate) struct Table {
    pub id: String,
    levels: Option<Interval>,
    chance: f64,
    is_for_elites: bool,
    items: Vec<(ItemName, Quantity)>,
    money: Option<Quantity>,
    crystals: Option<Quantity>,
    commands: Vec<Wording>,
}

#[derive(Debug)]
enum Quantity {
    Between(f64, f64),
    ByLevel(Formula),
}

/// A kill that has earned extra drops.
pub(crate) struct FairKill<'a> {
    pub kill: &'a Kill,
    pub rank: Rank,
    pub natural: i32,
    /// Of a slime, whose tables were rolled when it split.
    pub is_a_piece: bool,
    pub seed: Seed,
}

/// All that a kill gives beyond the game's own.
#[derive(Debug, Default)]
pub struct Spoils {
    /// The level that it is paid at.
    pub level: i32,
    /// The mob's id, or `mythic:<name>`.
    pub mob: String,
    /// Multiplies what the mob drops.
    pub experience: f64,
    pub items: Vec<(ItemName, u32)>,
    pub money: f64,
    pub crystals: u32,
    pub commands: Vec<Wording>,
}

impl Drops {
    pub(crate) fn read(fields: &Section, multiplier: Arc<Curve>, farms: &Section, registry: &Registry) -> Self {
        let table = |(id, value)| Table::read(id, &Section::read(value, fields.key("tables").kind.keys()), registry);
        let names = |list: Value| Some(NameList::read_among(list, fields.limit("never-multiplied"), registry.items()));
        Self {
            enabled: fields.value("enabled"),
            multiplier,
            never_multiplied: Arc::new(fields.value_by("never-multiplied", names)),
            tables: Arc::new(fields.by_id("tables").into_iter().map(table).map(Arc::new).collect()),
            farms: FarmLimits::read(farms),
        }
    }
}

impl FairKill<'_> {
    /// What both `places` give. The same seed gives the same, as the server asks before the death is sure.
    pub fn add_drops(&self, places: [&Drops; 2], spoils: &mut Spoils) {
        let dice = |name: &str| Dice::new(self.seed ^ fingerprint(name).cast_signed(), Stream::Loot, 0, 0);
        let times = places.map(|drops| drops.multiplier.at(&[self.rank.level, self.natural].map(f64::from)));
        let extra = times[0].min(times[1]).clamp(1.0, MOST_TIMES) - 1.0;
        // The server doesn't say which of two like stacks the mob had picked up, so neither is multiplied.
        let is_multiplied = |id: &String| {
            self.kill.carried.as_ref().is_some_and(|carried| !carried.contains(id))
                && !places.iter().any(|drops| drops.never_multiplied.has(&fold(id)))
        };
        for (id, &amount) in self.kill.drops.iter().filter(|(id, _)| is_multiplied(id)) {
            let more = rounded((f64::from(amount) * extra).min(MOST_ITEMS), &mut dice(id));
            spoils.items.push((ItemName::plain(id), more));
        }
        let is_in_both = |table: &&Arc<Table>| places[1].tables.iter().any(|other| Arc::ptr_eq(table, other));
        for table in places[0].tables.iter().filter(is_in_both).filter(|_| !self.is_a_piece) {
            table.roll(spoils, self.rank, &mut dice(&format!("table {}", table.id)));
        }
        spoils.items.retain(|(_, amount)| *amount > 0);
    }
}

impl Table {
    fn read(id: String, fields: &Section, registry: &Registry) -> Self {
        // Left out, each would pay more.
        ["levels", "chance", "elite"].into_iter().for_each(|key| fields.refuse_blank(key));
        let command = |value: Value| {
            let line = value.word().inspect(|line| check_variables(value, line, &COMMAND_VARIABLES))?;
            Some(Wording::new(line.trim().trim_start_matches('/')))
        };
        Self {
            id,
            levels: fields.written("levels"),
            chance: fields.value("chance"),
            is_for_elites: fields.value("elite"),
            items: fields.get("items").map(|map| read_items(map, fields.limit("items"), registry)).unwrap_or_default(),
            money: fields.written_by("money", |value| Quantity::read(value, MOST_PAID)),
            crystals: fields.written_by("crystals", |value| Quantity::read(value, MOST_PAID)),
            commands: fields.items("commands").into_iter().filter_map(command).collect(),
        }
    }

    fn roll(&self, spoils: &mut Spoils, Rank { level, elite }: Rank, dice: &mut Dice) {
        let fits = self.levels.is_none_or(|levels| levels.contains(level.cast_unsigned()));
        if !fits || self.is_for_elites && !elite || !dice.chance(self.chance) {
            return;
        }
        for (item, quantity) in &self.items {
            spoils.items.push((item.clone(), rounded(quantity.roll(level, MOST_ITEMS, dice), dice)));
        }
        spoils.money += self.money.as_ref().map_or(0.0, |money| money.roll(level, MOST_PAID, dice));
        spoils.crystals += self.crystals.as_ref().map_or(0, |it| rounded(it.roll(level, MOST_PAID, dice), dice));
        spoils.commands.extend(self.commands.iter().cloned());
    }
}

fn read_items(map: Value, limit: usize, registry: &Registry) -> Vec<(ItemName, Quantity)> {
    let mut names = Vec::new();
    let mut identify = |key: Value| {
        names.push(ItemName::read(key, registry)?);
        Some(names.len() - 1)
    };
    let amounts = map.names(&mut identify);
    if let Some((_, extra)) = amounts.get_index(limit) {
        extra.warn::<()>(say!("problem.value.too-many", limit = limit));
    }
    let read = |(index, amount): (usize, Value)| Some((names[index].clone(), Quantity::read(amount, MOST_ITEMS)?));
    amounts.into_iter().take(limit).filter_map(read).collect()
}

impl Quantity {
    fn read(value: Value, most: f64) -> Option<Self> {
        let (low, high) = if value.is_list() {
            value.interval(0..=LARGEST_AMOUNT).map(|range| (range.min.into(), range.max.into()))?
        } else {
            let text = value.word()?;
            match parse_range(text).or_else(|| parse_money(text).map(|number| (number, number))) {
                _ if may_be_thousands(text) => return value.warn(say!("problem.value.thousands", text = text)),
                Some((low, high)) if low > high => {
                    return value.warn(say!("problem.value.reversed", text = text.trim()));
                }
                Some(ends) => ends,
                None => return value.formula_in(text, &["level"]).map(Self::ByLevel),
            }
        };
        match low < 0.0 || high > most {
            true => value.warn(say!("problem.world.amount", limit = most)),
            false => Some(Self::Between(low, high)),
        }
    }

    /// Whole ends give a whole number. A formula that gives no number gives nothing.
    fn roll(&self, level: i32, most: f64, dice: &mut Dice) -> f64 {
        match *self {
            Self::Between(low, high) if low.fract() == 0.0 && high.fract() == 0.0 => {
                dice.within(Interval::new(low as u32, high as u32)).into()
            }
            Self::Between(low, high) => low + (high - low) * dice.fraction(),
            Self::ByLevel(ref formula) => Some(formula.evaluate(&[level.into()]))
                .filter(|it| it.is_finite())
                .map_or(0.0, |it| it.clamp(0.0, most)),
        }
    }
}

/// A fraction is the chance of one more.
fn rounded(amount: f64, dice: &mut Dice) -> u32 {
    let amount = tidy(amount);
    amount as u32 + u32::from(dice.chance(amount.fract()))
}
