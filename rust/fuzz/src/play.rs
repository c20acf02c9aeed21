//! A game that is quick to set up.

use std::sync::Once;

use cinderdeep_base::wire::{Effect, Severity};
use cinderdeep_records::Operation;

use crate::support::{Files, TestServer};

/// Generating a hall would take most of each input's time.
pub const BLUEPRINT: &str = "blueprint:
  palette: { '#': stone, E: entry, D: door, B: boss, S: spawn, W: 'stone @wall', L: '@ledge' }
  layers:
  - ['#########', '#########', '#########', '#########', '#########', '#########', '#########']
  - ['.D..D..D.', '.........', '.S..B..S.', '.........', 'W.......L', '.........', '....E....']";

/// The dungeon `d`, whose first fight is a zombie in `pit`.
pub fn files() -> Files {
    let rooms =
        [("start", "type: start"), ("boss", "type: boss"), ("pit", "type: combat\nwaves: { mobs: { type: zombie } }")];
    let files =
        rooms.into_iter().fold(Files::new(), |files, (id, text)| files.room(id, &format!("{text}\n{BLUEPRINT}")));
    files
        .floors("default: { rooms: 1, doors: 1 }")
        .cards("draft: { when: [combat] }\ncards: { a: { stacks: 3, effects: { on-kill: blast } } }")
}

/// One of each thing that a command, an event or another file can name.
const BUSY: [(&str, &str); 12] = [
    (
        "world-scaling.yml",
        "enabled: true
elites: { enabled: true, chance: 50, affixes: d/molten }
drops: { enabled: true, multiplier: 2, tables: { a: { items: { diamond: 1 }, money: 1, crystals: 1 } } }",
    ),
    ("shop.yml", "wares: { wings: { price: 1, run: give elytra } }"),
    ("seasons.yml", "rewards: { dungeon: d, board: time, places: 1, run: crystals 5 }"),
    ("gates/arch.yml", "{ dungeon: d, world: world, from: [0, 0, 0], to: [2, 2, 2] }"),
    (
        "dungeons/d/dungeon.yml",
        "floors: 2
gear: synced
floor-clear: { rewards: [give diamond, crystals 5] }
ascensions: { name: Hard, health: 2, bounty: crystals 5 }
mutators: { swarm: { amount: 2 } }",
    ),
    (
        "dungeons/d/cards.yml",
        "draft: { when: [combat] }
cards: { a: { stacks: 3, effects: { on-kill: blast } }, bash: { slot: skill, effects: { on-use: cone } } }",
    ),
    ("dungeons/d/classes.yml", "classes: { knight: { items: iron_sword, ability: bash } }"),
    ("dungeons/d/affixes.yml", "affixes: { molten: { on-death: pool at=here } }"),
    ("dungeons/d/items.yml", "items: { rusty_key: { type: trial_key, quest: true }, ember_blade: { type: stick } }"),
    ("dungeons/d/mobs.yml", "mobs: { keeper: { type: husk } }"),
    (
        "dungeons/d/scripts.yml",
        "variables: { room: levers, run: spared, player: oaths }\nscripts: { swear: add oaths 1 }",
    ),
    ("dungeons/d/achievements.yml", "achievements: { won: { if: '{won} = 1', run: crystals 1 } }"),
];

pub fn busy_files() -> Files {
    let files = BUSY.iter().fold(files(), |files, (path, text)| files.file(path, text));
    // A slip here would close what the targets are meant to reach.
    static CHECK: Once = Once::new();
    CHECK.call_once(|| assert_eq!(files.problems(), [""; 0]));
    files
}

/// With the blades on, and ready for any command.
pub fn prepared(mut server: TestServer) -> TestServer {
    server.assert_answer(None, "blade on", "Soul blades are on");
    // `admin copy mysql` would dial whatever listens on this machine's port 3306.
    server.loses = |operation| matches!(operation, Operation::Copy { .. });
    server
}

/// An error in the log is a fault of ours, unless it shows a problem in a file or a fee that the economy kept.
pub fn assert_no_fault(server: &TestServer) {
    for effect in &server.effects {
        if let Effect::Log { severity: Severity::Error, text } = effect {
            assert!(text.contains("--> ") || text.starts_with("Vault: "), "{text}");
        }
    }
    serde_json::to_vec(&server.effects).expect("effects are JSON");
}
