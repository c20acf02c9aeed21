//! One item or command of customdrops.yml.

use cinderdeep_base::factors::MAX_LEVEL;
use cinderdeep_base::registry::Registry;
use cinderdeep_config::{Guard, Place, Value, fold, say};
use serde_json::json;

use super::fields::{Entry, Fields, Notes, range_in};
use super::formula::substitute;
use super::{MOST, problem_in};

/// Values that switch off a key which we don't have.
const UNSET: [(&str, &str); 7] = [
    ("custommodeldata", "-1"),
    ("damage", "0"),
    ("max-player-level", "-1"),
    ("min-player-level", "-1"),
    ("only-drop-if-equipped", "false"),
    ("run-on-death", "true"),
    ("run-on-spawn", "false"),
];
/// The ends of their ids. They never drop more than a stack.
const UNSTACKABLE: &str = "_sword _axe _pickaxe _shovel _hoe _spear _helmet _chestplate _leggings _boots _armor \
    _bucket _boat _bed _stew _soup bow trident mace shield elytra saddle shears fishing_rod potion minecart \
    shulker_box enchanted_book totem_of_undying";
const SMALL_STACKS: &str = "ender_pearl snowball egg bucket honey_bottle _sign _banner armor_stand";

/// Ranges of levels, each with a chance.
pub type Chances = Vec<((i32, i32), f64)>;

/// What `defaults` can set too.
#[derive(Clone)]
pub struct Options {
    chance: Chances,
    equipped: Chances,
    levels: (i32, i32),
    amount: (u32, u32),
    is_multiplied: bool,
    is_on_head: bool,
    pub overall_chance: f64,
    /// Whether the mob's own loot is taken away.
    pub overrides: bool,
    pub caps: Option<Caps>,
    pub has_priority: bool,
}

/// Of a group. 0 is no cap.
#[derive(Clone, Copy, Default)]
pub struct Caps {
    pub drops: u32,
    pub total: u32,
    pub per_item: u32,
}

#[derive(Clone)]
pub struct Drop {
    pub name: String,
    pub place: Place,
    pub group: Option<String>,
    pub options: Options,
    /// `None` when it is left out. It still takes its place in its group.
    pub reward: Option<Reward>,
}

#[derive(Clone)]
pub enum Reward {
    Item(String),
    Commands(Vec<String>),
}

impl Default for Options {
    fn default() -> Self {
        Self {
            chance: Vec::new(),
            equipped: Vec::new(),
            levels: (1, MAX_LEVEL),
            amount: (1, 1),
            is_multiplied: true,
            is_on_head: false,
            overall_chance: 1.0,
            overrides: false,
            caps: None,
            has_priority: false,
        }
    }
}

impl Options {
    /// Returns the keys that it doesn't know.
    pub fn read<'a>(&mut self, fields: &mut Fields<'a>) -> Vec<Entry<'a>> {
        let notes = fields.notes;
        for (key, chances) in [("chance", &mut self.chance), ("equipped", &mut self.equipped)] {
            fields.take(key).into_iter().for_each(|value| *chances = read_chances(value, notes));
        }
        let mut level = |key, open| Some(fields.number(key)? as i32).map(|level| if level < 0 { open } else { level });
        self.levels =
            (level("minlevel", 1).unwrap_or(self.levels.0), level("maxlevel", MAX_LEVEL).unwrap_or(self.levels.1));
        if let Some((low, high)) = fields.take("amount").and_then(range_in) {
            self.amount = (low as u32, high as u32);
        }
        self.is_multiplied = fields.flag("nomultiplier").map_or(self.is_multiplied, |flag| !flag);
        self.is_on_head = fields.flag("equip-on-helmet").unwrap_or(self.is_on_head);
        self.overrides = fields.flag("override").unwrap_or(self.overrides);
        self.has_priority |= fields.number("priority").is_some_and(|priority| priority != 0.0);
        fields.take("overall-chance").into_iter().for_each(|value| self.read_overall_chance(value, notes));
        let most = fields.number("maxdropgroup").filter(|&most| most > 0.0);
        let old_caps = most.map(|most| Caps { drops: most as u32, ..Caps::default() });
        self.caps = fields.inner("group-limits", Caps::read).or(self.caps).or(old_caps);
        for (key, ours) in
            [("player-caused", true), ("nospawner", true), ("use-chunk-kill-max", true), ("equip-offhand", false)]
        {
            fields.expect(key, ours);
        }
        if let Some(delay) = fields.take("delay").filter(|delay| delay.scalar() != Some("0")) {
            notes.add(delay.place(), say!("import.once"));
        }
        let is_unset = |entry: &Entry| UNSET.contains(&(&entry.name, &fold(entry.value.scalar().unwrap_or_default())));
        fields.rest().into_iter().filter(|entry| !is_unset(entry)).collect()
    }

    pub fn read_overall_chance(&mut self, value: Value, notes: &Notes) {
        // To LevelledMobs, 0 means that there is none.
        let chance = value.number(0.0..=100.0).map_or(0.0, |chance| if chance == 0.0 { 1.0 } else { chance });
        if chance < 1.0 {
            notes.add(value.place(), say!("import.overall"));
        }
        self.overall_chance = self.overall_chance.min(chance);
    }

    fn within_levels(&self, chances: &Chances) -> Chances {
        let clipped =
            chances.iter().map(|&((low, high), chance)| ((low.max(self.levels.0), high.min(self.levels.1)), chance));
        clipped.filter(|&((low, high), chance)| low <= high && chance > 0.0).collect()
    }
}

impl Caps {
    fn read(fields: &mut Fields) -> Self {
        let [drops, total, per_item] =
            ["cap-select", "cap-total", "cap-per-item"].map(|key| fields.number(key).unwrap_or(0.0) as u32);
        let is_set = |entry: &&Entry| !matches!(entry.value.scalar(), Some("0" | "-1"));
        fields.rest().iter().filter(is_set).for_each(|entry| fields.notes.leave_out(entry));
        Self { drops, total, per_item }
    }
}

impl Drop {
    /// `details` is `None` for an item that is only named.
    pub fn read(key: Value, details: Option<Value>, defaults: &Options, notes: &Notes) -> Self {
        let name = key.scalar().unwrap_or_default();
        let leave_out = |place, key: &str| notes.add(place, say!("import.drop", key = key, name = name));
        let guard = Guard::new(say!("import.drop", key = name, name = name));
        let (mut options, mut group) = (Options { caps: None, ..defaults.clone() }, None);
        let mut reward = Some(Reward::Item(Registry::key(name)));
        if let Some(details) = details {
            let mut fields = Fields::of(details.guarded_by(&guard), notes);
            group = fields.take("groupid").and_then(Value::word).map(str::to_lowercase);
            if fold(name) == "customcommand" {
                fields.take("name");
                let commands = fields.take("command").map(|list| list.items(MOST)).unwrap_or_default();
                if commands.is_empty() {
                    leave_out(key.place(), "command");
                }
                let command = |line: Value| read_command(line.word()?).map_err(|it| leave_out(line.place(), &it)).ok();
                reward = commands
                    .into_iter()
                    .map(command)
                    .collect::<Option<Vec<_>>>()
                    .filter(|it| !it.is_empty())
                    .map(Reward::Commands);
            }
            for unknown in options.read(&mut fields) {
                leave_out(unknown.key.place(), unknown.written());
                reward = None;
            }
        }
        let mut drop =
            Self { name: name.to_owned(), place: key.place(), group, options, reward: guard.pass(reward).flatten() };
        // Another plugin's item, or a command that Cinderdeep would read in its own way.
        let trial = drop.contents(0).map(|table| json!({ "drops": { "tables": { "trial": table } } }).to_string());
        if trial.is_some_and(|file| name.contains(':') || problem_in(&file).is_some()) {
            leave_out(key.place(), name);
            drop.reward = None;
        }
        match drop.reward {
            Some(Reward::Item(_)) if drop.options.is_multiplied => {
                notes.add(key.place(), say!("import.unmultiplied", name = name));
            }
            Some(Reward::Commands(_)) if drop.options.amount != (1, 1) => notes.add(key.place(), say!("import.once")),
            _ => {}
        }
        drop
    }

    pub fn chances(&self) -> Chances {
        self.options.within_levels(&self.options.chance)
    }

    pub fn largest_amount(&self) -> u32 {
        self.options.amount.1.max(1)
    }

    /// A table's `items` or `commands`. A `cap` of 0 is none.
    pub fn contents(&self, cap: u32) -> Option<serde_json::Value> {
        Some(match self.reward.as_ref()? {
            Reward::Commands(commands) => json!({ "commands": commands }),
            Reward::Item(id) => {
                let most = if cap == 0 { stack_of(id) } else { cap.min(stack_of(id)) };
                let (low, high) = (self.options.amount.0.min(most), self.options.amount.1.min(most));
                json!({ "items": { id: if low == high { json!(low) } else { json!(format!("{low}-{high}")) } } })
            }
        })
    }

    /// The slot, the item, and the chances that a mob wears it.
    pub fn gear(&self) -> Option<(&'static str, &str, Chances)> {
        let Some(Reward::Item(id)) = &self.reward else { return None };
        let slot = match id.rsplit('_').next()? {
            "boots" => "feet",
            "leggings" => "legs",
            "chestplate" | "elytra" => "chest",
            "helmet" | "head" => "head",
            _ if self.options.is_on_head => "head",
            _ => "hand",
        };
        Some((slot, id, self.options.within_levels(&self.options.equipped)))
    }
}

fn read_chances(value: Value, notes: &Notes) -> Chances {
    if !value.is_map() {
        let chance = match value.scalar().map(fold).as_deref() {
            Some(flag @ ("true" | "false")) => Some(f64::from(flag == "true")),
            _ => value.number(0.0..=100.0),
        };
        return Vec::from_iter(chance.map(|chance| ((1, MAX_LEVEL), chance.min(1.0))));
    }
    notes.add(value.place(), say!("import.sliding"));
    let mut chances = Chances::new();
    for entry in Entry::all_in(value) {
        let (Some((low, high)), Some((chance, _))) = (range_in(entry.key), range_in(entry.value)) else { continue };
        // Of two that share a level, the first counts.
        let free = |(low, high): (i32, i32), &((from, to), _): &((i32, i32), f64)| match from <= low {
            true => (low.max(to + 1), high),
            false => (low, high.min(from - 1)),
        };
        let levels = chances.iter().fold((low as i32, high as i32), free);
        chances.extend((levels.0 <= levels.1).then_some((levels, chance.min(1.0))));
    }
    chances
}

fn read_command(line: &str) -> Result<String, String> {
    substitute(line, |name| match name {
        "player" | "world" | "x" | "y" | "z" => Some(format!("{{{name}}}")),
        "mob-lvl" => Some("{level}".to_owned()),
        "player-uuid" => Some("{uuid}".to_owned()),
        "location" => Some("{x} {y} {z}".to_owned()),
        _ => None,
    })
}

fn stack_of(id: &str) -> u32 {
    let is_in = |ends: &str| ends.split(' ').any(|end| id.ends_with(end));
    match id {
        _ if is_in(UNSTACKABLE) || id.starts_with("music_disc") => 1,
        _ if is_in(SMALL_STACKS) && !id.ends_with("_egg") => 16,
        _ => 64,
    }
}
