//! customdrops.yml: its named tables, and its lists for mobs.

use cinderdeep_base::factors::MAX_LEVEL;
use cinderdeep_config::{Guard, Place, Value, fold, say};
use serde_json::{Map, json};

use super::drop::{Caps, Drop, Options};
use super::fields::{Entry, Fields, Notes};
use super::scope::{Names, Scope};
use super::settings::{Settings, Step};
use super::{MOST, mobs};

#[derive(Default)]
pub struct DropLists {
    /// The named tables come first.
    lists: Vec<List>,
    tables: usize,
    defaults: Options,
    /// They give mobs their lists.
    pub steps: Vec<Step>,
}

struct List {
    name: String,
    place: Place,
    drops: Vec<Drop>,
    /// Its `overall-chance` is 0 when it is left out.
    options: Options,
    /// The tables that it has taken in.
    uses: Vec<usize>,
}

/// What one list comes to.
#[derive(Default)]
pub struct Rewards {
    pub tables: Map<String, serde_json::Value>,
    pub equipment: Vec<serde_json::Value>,
    /// Whether it took away the mob's own loot.
    pub overrides: bool,
}

impl DropLists {
    pub fn read(root: Value, notes: &Notes) -> Self {
        let (mut file, mut all) = (Fields::of(root, notes), Self::default());
        file.take("file-version");
        if let Some(defaults) = file.entry("defaults") {
            let guard = Guard::new(say!("import.list", key = defaults.written(), name = super::DROPS));
            let unknown = all.defaults.read(&mut Fields::of(defaults.value.guarded_by(&guard), notes));
            for entry in &unknown {
                notes.add(entry.key.place(), say!("import.list", key = entry.written(), name = super::DROPS));
            }
            if !unknown.is_empty() || guard.pass(()).is_none() {
                all.defaults.overall_chance = 0.0;
            }
        }
        for entry in file.inner("drop-table", Fields::rest).unwrap_or_default() {
            all.lists.push(all.list(&entry, notes));
            all.tables += 1;
        }
        for entry in file.rest() {
            let settings = Settings { drop_lists: [all.lists.len()].into(), ..Settings::default() };
            let step = |scope| Step { name: entry.written().to_owned(), scope, settings: settings.clone() };
            all.steps.extend(scopes_of(&entry, notes).into_iter().map(step));
            all.lists.push(all.list(&entry, notes));
        }
        all
    }

    /// The index of the table that `value` names.
    pub fn table(&self, id: &str, value: Value, notes: &Notes) -> Option<usize> {
        let index = self.lists[..self.tables].iter().position(|list| fold(&list.name) == fold(id));
        if index.is_none() {
            notes.add(value.place(), say!("import.missing", name = id));
        }
        index
    }

    fn list(&self, source: &Entry, notes: &Notes) -> List {
        let (name, place) = (source.written().to_owned(), source.key.place());
        let mut list = List { name, place, drops: Vec::new(), options: self.defaults.clone(), uses: Vec::new() };
        for item in source.value.items(MOST) {
            match item.scalar().map(fold).as_deref() {
                Some("override") => list.options.overrides = true,
                Some(_) => list.drops.push(Drop::read(item, None, &self.defaults, notes)),
                None => Entry::all_in(item).iter().for_each(|entry| self.add(entry, &mut list, notes)),
            }
            if list.drops.len() > MOST {
                item.warn::<()>(say!("problem.value.too-many", limit = MOST));
                list.drops.truncate(MOST);
            }
        }
        for drop in &list.drops {
            list.options.overrides |= drop.options.overrides;
            list.options.overall_chance = list.options.overall_chance.min(drop.options.overall_chance);
        }
        if list.options.overrides {
            notes.add(list.place.clone(), say!("import.list", key = "override", name = list.name.as_str()));
            notes.add(list.place.clone(), say!("import.takes-away"));
        }
        list
    }

    fn add(&self, entry: &Entry, list: &mut List, notes: &Notes) {
        match entry.name.as_str() {
            "override" => list.options.overrides |= entry.value.flag() != Some(false),
            "overall-chance" => list.options.read_overall_chance(entry.value, notes),
            "overall-permission" if entry.is_blank() => {}
            "overall-permission" | "overall-chance-formula" => {
                notes.add(entry.key.place(), say!("import.list", key = entry.written(), name = list.name.as_str()));
                list.options.overall_chance = 0.0;
            }
            "usedroptable" => {
                let Some(index) = entry.value.word().and_then(|id| self.table(id, entry.value, notes)) else { return };
                let table = &self.lists[index];
                list.drops.extend(table.drops.iter().cloned());
                list.options.overrides |= table.options.overrides;
                list.options.overall_chance = list.options.overall_chance.min(table.options.overall_chance);
                list.uses.push(index);
            }
            _ => {
                let details = Some(entry.value).filter(|_| !entry.is_blank());
                list.drops.push(Drop::read(entry.key, details, &self.defaults, notes));
            }
        }
    }

    /// For each list. `steps` are those of both files.
    pub fn rewards(&self, steps: &[Step], notes: &Notes) -> Vec<Rewards> {
        let scopes_of = |index| steps.iter().filter(move |step| step.settings.drop_lists.contains(&index));
        let has_drops = steps.iter().any(|step| step.settings.uses_drops == Some(true));
        let of_list = |(index, list): (usize, &List)| {
            if !has_drops || scopes_of(index).next().is_none() {
                if !has_drops || !self.lists.iter().any(|other| other.uses.contains(&index)) {
                    notes.add(list.place.clone(), say!("import.unused", name = list.name.as_str()));
                }
                return Rewards::default();
            }
            // One list's overall chance holds back all the drops of its mobs.
            let meets = |other| scopes_of(other).any(|a| scopes_of(index).any(|b| a.scope.and(&b.scope).is_some()));
            let mut chance = list.options.overall_chance;
            for (other, theirs) in self.lists.iter().map(|it| it.options.overall_chance).enumerate() {
                if theirs < chance && meets(other) {
                    chance = theirs;
                    let lost = say!("import.list", key = self.lists[other].name.as_str(), name = list.name.as_str());
                    notes.add(list.place.clone(), if chance == 0.0 { lost } else { say!("import.overall") });
                }
            }
            match list.options.overrides || chance == 0.0 {
                true => Rewards { overrides: list.options.overrides, ..Rewards::default() },
                false => self.rewards_of(index, chance, notes),
            }
        };
        self.lists.iter().enumerate().map(of_list).collect()
    }

    fn rewards_of(&self, index: usize, overall: f64, notes: &Notes) -> Rewards {
        let (list, mut rewards) = (&self.lists[index], Rewards::default());
        for (position, drop) in list.drops.iter().enumerate() {
            let caps = drop.group.as_ref().map(|group| self.caps_of(group));
            let Some(contents) = drop.contents(caps.map_or(0, |caps| caps.per_item)) else { continue };
            let share = caps.map_or(1.0, |caps| share_in_group(&list.drops, position, caps, notes));
            for (levels, chance) in drop.chances().into_iter().filter(|_| share > 0.0) {
                let id = format!("{}-{}-{}", fold(&drop.name), index + 1, rewards.tables.len() + 1);
                rewards.tables.insert(id, entry_of(levels, chance * share * overall, contents.clone()));
            }
            if let Some((slot, item, chances)) = drop.gear() {
                let outfit = |(levels, chance)| entry_of(levels, overall * chance, json!({ slot: item }));
                rewards.equipment.extend(chances.into_iter().map(|it: ((i32, i32), f64)| outfit(it)));
            }
        }
        rewards
    }

    /// The last that the file gives for the group. With none at all, a group gives one drop.
    fn caps_of(&self, group: &str) -> Caps {
        let members = self.lists.iter().flat_map(|list| &list.drops).filter(|it| it.group.as_deref() == Some(group));
        let own = members.filter_map(|drop| drop.options.caps).next_back();
        own.or(self.defaults.caps).unwrap_or(Caps { drops: 1, ..Caps::default() })
    }
}

/// Our tables are rolled one by one, so only as many of a group are kept as can drop together. Returns the least
/// share of its chance that the others would leave this one.
fn share_in_group(drops: &[Drop], position: usize, caps: Caps, notes: &Notes) -> f64 {
    let (drop, own) = (&drops[position], drops[position].chances());
    let chance_beside = |other: &Drop| {
        let meets =
            |&((low, high), _): &((i32, i32), f64)| own.iter().any(|((from, to), _)| low <= *to && *from <= high);
        other.chances().into_iter().filter(meets).map(|(_, chance)| chance).reduce(f64::max)
    };
    let others = drops.iter().enumerate().filter(|(index, other)| *index != position && other.group == drop.group);
    let rivals: Vec<_> = others.filter_map(|(index, other)| Some((index, other, chance_beside(other)?))).collect();
    let fill = |rivals: Vec<&Drop>| {
        let amount: u32 = rivals.iter().map(|rival| rival.largest_amount().min(64)).sum();
        (1..=rivals.len() as u32).contains(&caps.drops) || (1..=amount).contains(&caps.total)
    };
    if !fill(rivals.iter().map(|(_, rival, _)| *rival).collect()) {
        return 1.0;
    }
    let (group, name) = (drop.group.as_deref().unwrap_or_default(), drop.name.as_str());
    let earlier = rivals.iter().filter(|(index, rival, _)| *index < position && rival.reward.is_some());
    let no_rival: f64 = rivals.iter().map(|(.., chance)| 1.0 - chance).product();
    // They shuffle a group, unless priorities set its order.
    let is_shuffled = !drop.options.has_priority && rivals.iter().all(|(_, rival, _)| !rival.options.has_priority);
    let comes_first = if is_shuffled { 1.0 / (rivals.len() + 1) as f64 } else { 0.0 };
    let share = if fill(earlier.map(|(_, rival, _)| *rival).collect()) { 0.0 } else { no_rival.max(comes_first) };
    let text = match share > 0.0 {
        true => say!("import.group-chance", group = group, name = name),
        false => say!("import.group-full", group = group, name = name),
    };
    notes.add(drop.place.clone(), text);
    share
}

/// A table or an outfit.
fn entry_of((low, high): (i32, i32), chance: f64, mut contents: serde_json::Value) -> serde_json::Value {
    let levels = match (low.max(1), high) {
        (1, MAX_LEVEL..) => None,
        (low, MAX_LEVEL..) => Some(format!("{low}+")),
        (low, high) => Some(format!("{low}-{high}")),
    };
    let mut entry = Map::from_iter(levels.map(|levels| ("levels".to_owned(), levels.into())));
    entry.insert("chance".to_owned(), json!((chance * 1e9 + 1e-3).floor() / 1e9));
    contents.as_object_mut().into_iter().for_each(|contents| entry.append(contents));
    entry.into()
}

/// A key names mobs and groups, with `;` between them.
fn scopes_of(entry: &Entry, notes: &Notes) -> Vec<Scope> {
    let (mut scopes, mut names) = (Vec::new(), Names::new());
    for word in entry.written().split(';').map(str::trim).filter(|word| !word.is_empty()) {
        let by_world = |scope| {
            notes.add(entry.key.place(), say!("import.dimension", name = word));
            scope
        };
        match fold(word).as_str() {
            name if mobs::is_everyone(name) => scopes.push(Scope::default()),
            "all-nether-mobs" => scopes.push(by_world(Scope::only("worlds", ["*_nether"]))),
            "all-overworld-mobs" => scopes.push(by_world(Scope::except("worlds", ["*_nether", "*_the_end"]))),
            name => match mobs::group(name).or_else(|| Some([mobs::id_of(name)?.to_owned()].into())) {
                Some(members) => names.extend(members),
                None => notes.add(entry.key.place(), say!("import.name", name = word)),
            },
        }
    }
    scopes.extend((!names.is_empty()).then(|| Scope::only("mobs", names)));
    scopes
}
