//! What the schema and the real reader each say of one value.

use std::sync::LazyLock;

use cinderdeep_base::folder::Folder;
use cinderdeep_base::registry::Registry;
use cinderdeep_config::{Diagnostic, Text};
use cinderdeep_dungeon::load::load_dungeon;
use cinderdeep_game::content::Content;
use serde_json::{Value, json};

use crate::spot::{Spot, Step};

/// How the problems begin that lie between several keys or files, which a schema can't state.
const BEYOND_A_SCHEMA: &[&str] = &[
    "problem.ability",
    "problem.blades.odds",
    "problem.blades.rare",
    "problem.class",
    "problem.dungeon.unpaid-floors",
    "problem.family",
    "problem.floor.before-boss",
    "problem.floor.first",
    "problem.floor.guarantee",
    "problem.floor.no-rooms",
    "problem.gate",
    "problem.goal.idle-key",
    "problem.goal.no-places",
    "problem.goal.no-such-wave",
    "problem.goal.no-waves",
    "problem.goal.no-win",
    "problem.item.misfit",
    "problem.mob.size",
    "problem.mob.too-large",
    "problem.place.air",
    "problem.place.in-a-wall",
    "problem.place.outside",
    "problem.place.unreachable",
    "problem.prize.idle-key",
    "problem.prize.too-few",
    "problem.room.door-left-out",
    "problem.room.empty-move",
    "problem.room.empty-wave",
    "problem.room.entry-in-door",
    "problem.room.more-groups",
    "problem.room.no-door",
    "problem.room.no-entry",
    "problem.room.no-footing",
    "problem.room.shared-doorway",
    "problem.room.unreachable",
    "problem.script.endless-reward",
    "problem.script.no-target",
    "problem.script.stray-filter",
    "problem.script.whose-blast",
    "problem.season.dungeon",
    "problem.shop.ability",
    "problem.shop.class",
    "problem.shop.nothing",
    "problem.shop.requires",
    "problem.story.lone-door",
    "problem.story.repeated",
    "problem.story.script",
    "problem.story.taken",
    "problem.story.variable",
    "problem.world.amount",
    "problem.world.centre",
    "problem.world.idle",
    "problem.world.name",
    "problem.world.one-distance",
    "problem.world.placeholder",
];

/// The keys of room.yml that give a room its blocks.
const BLOCK_KEYS: [&str; 8] = ["theme", "size", "shape", "ceiling", "ground", "cover", "blueprint", "markers"];

static REGISTRY: LazyLock<Registry> = LazyLock::new(Registry::default);
static DEFAULTS: LazyLock<Content> = LazyLock::new(|| Content::read(&Folder::default(), &REGISTRY, "en"));

impl Spot {
    pub fn read(&self, value: &Value) -> Content {
        Content::read(&self.folder_with(value), &REGISTRY, "en")
    }

    fn folder_with(&self, value: &Value) -> Folder {
        let mut folder = Folder::default();
        if self.schema.file.starts_with("dungeons/") {
            folder.insert("dungeons/d/dungeon.yml", "");
            folder.insert("dungeons/d/cards.yml", "families: { x: x }\ncards: { x: {} }");
            folder.insert("dungeons/d/affixes.yml", "affixes: { x: {} }");
            folder.insert("dungeons/d/items.yml", "items: { rusty_key: { type: trial_key, quest: true } }");
            for (id, kind) in [("x", "boss"), ("start", "start"), ("hall", "combat")] {
                let room = json!({ "type": kind, "blueprint": cell() });
                folder.insert(&format!("dungeons/d/rooms/{id}/room.yml"), room.to_string());
            }
        }
        let mut file = self.file_with(value);
        let spares_blocks = matches!(self.path.first(), Some(Step::Key(key, _)) if !BLOCK_KEYS.contains(&key.as_str()));
        if self.schema.file.ends_with("room.yml") && spares_blocks {
            file["blueprint"] = cell();
        }
        // JSON is YAML.
        folder.insert(self.schema.file, format!("{file:#}"));
        folder
    }

    pub fn problems(&self, value: &Value) -> Vec<Diagnostic> {
        let (file, mut problems) = match self.schema.file.strip_prefix("dungeons/d/") {
            // Alone, as reading the whole folder is mostly parsing the built-in languages.
            Some(file) => {
                let folder = &self.folder_with(value).folders["dungeons"].folders["d"];
                (file, load_dungeon("d", folder, &DEFAULTS.settings, &REGISTRY).problems)
            }
            None => (self.schema.file, self.read(value).all_problems().map(|(_, found)| found.clone()).collect()),
        };
        let is_beyond = |found: &Diagnostic| BEYOND_A_SCHEMA.iter().any(|key| phrase(found).starts_with(key));
        problems.retain(|found| found.place.file() == file && !is_beyond(found));
        problems
    }

    pub fn validates(&self, value: &Value) -> bool {
        self.schema.validator.is_valid(&self.file_with(value))
    }

    /// What the reader says of `value` under that name, as in "from {min} to {max}".
    pub fn told(&self, value: &Value, name: &str) -> Option<String> {
        self.problems(value).into_iter().find_map(|problem| match problem.text {
            Text::Phrase(_, values) => values.into_iter().find_map(|value| match value {
                (known, Text::Plain(text)) if known == name => Some(text),
                _ => None,
            }),
            _ => None,
        })
    }

    /// A fault, unless the schema and the reader both give this verdict.
    pub fn expect(&self, value: &Value, is_valid: bool) -> Option<String> {
        let (validates, problems) = (self.validates(value), self.problems(value));
        let phrases: Vec<_> = problems.iter().map(phrase).collect();
        let shown: String = value.to_string().chars().take(60).collect();
        (validates != is_valid || problems.is_empty() != is_valid)
            .then(|| format!("{shown} should be valid: {is_valid}; schema: {validates}; reader: {phrases:?}"))
    }
}

/// The least room that can be played. Generating halls would take most of these tests' time.
fn cell() -> Value {
    json!({ "palette": { "s": "stone", "e": "entry", "d": "door", "m": "spawn" }, "layers": ["sssss", "emddd"] })
}

fn phrase(problem: &Diagnostic) -> &'static str {
    if let Text::Phrase(key, _) = problem.text { key } else { "" }
}
