//! The schemas as the plugin writes them, held against the real readers and every YAML file that we publish.

mod agreement;
mod guards;
mod published;
mod reference;
mod spot;
mod verdicts;

use std::collections::BTreeMap;
use std::fs;
use std::sync::LazyLock;

use cinderdeep_files::write_defaults;
use jsonschema::Validator;
use serde_json::Value;
use tempfile::TempDir;

/// Each schema, and where a file of it lies.
const FILES: [(&str, &str); 19] = [
    ("config", "config.yml"),
    ("world-scaling", "world-scaling.yml"),
    ("blades", "blades.yml"),
    ("seasons", "seasons.yml"),
    ("gate", "gates/gate.yml"),
    ("lang", "lang/en.yml"),
    ("dungeon", "dungeons/d/dungeon.yml"),
    ("floors", "dungeons/d/floors.yml"),
    ("cards", "dungeons/d/cards.yml"),
    ("classes", "dungeons/d/classes.yml"),
    ("affixes", "dungeons/d/affixes.yml"),
    ("items", "dungeons/d/items.yml"),
    ("mobs", "dungeons/d/mobs.yml"),
    ("scripts", "dungeons/d/scripts.yml"),
    ("shop", "dungeons/d/shop.yml"),
    ("achievements", "dungeons/d/achievements.yml"),
    ("trigger", "dungeons/d/trigger.yml"),
    ("room", "dungeons/d/rooms/probe/room.yml"),
    ("dungeon-lang", "dungeons/d/lang/en.yml"),
];

struct Schema {
    file: &'static str,
    root: Value,
    validator: Validator,
}

static SCHEMAS: LazyLock<BTreeMap<&str, Schema>> = LazyLock::new(|| {
    let folder = installed();
    let load = |(name, file)| {
        let bytes = fs::read(folder.path().join(format!("schemas/{name}.schema.json"))).unwrap();
        let root = serde_json::from_slice(&bytes).unwrap();
        (name, Schema { file, validator: jsonschema::draft7::new(&root).unwrap(), root })
    };
    FILES.map(load).into()
});

fn installed() -> TempDir {
    let folder = TempDir::new().unwrap();
    write_defaults(folder.path()).unwrap();
    folder
}

#[test]
fn a_start_replaces_a_schema_only_when_it_differs() {
    let folder = installed();
    let [room, cards] = ["room", "cards"].map(|name| folder.path().join(format!("schemas/{name}.schema.json")));
    let original = fs::read(&room).unwrap();
    fs::write(&room, "{}").unwrap();
    let long_ago = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_000_000_000);
    fs::File::options().write(true).open(&cards).unwrap().set_modified(long_ago).unwrap();

    write_defaults(folder.path()).unwrap();

    assert_eq!(fs::read(&room).unwrap(), original);
    assert_eq!(fs::metadata(&cards).unwrap().modified().unwrap(), long_ago);
    assert_eq!(fs::read_dir(folder.path().join("schemas")).unwrap().count(), FILES.len());
}
