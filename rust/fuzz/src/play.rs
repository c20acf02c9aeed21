//! A game that is quick to set up.

use cinderdeep_base::wire::{Effect, Severity};

use crate::support::{Files, TestServer};

/// Generating a hall would take most of each input's time.
pub const BLUEPRINT: &str = "blueprint:
  palette: { '#': stone, E: entry, D: door, B: boss, S: spawn }
  layers:
  - ['#########', '#########', '#########', '#########', '#########', '#########', '#########']
  - ['.D..D..D.', '.........', '.S..B..S.', '.........', '.........', '.........', '....E....']";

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

/// With the open world scaled, and the blades on.
pub fn busy_files() -> Files {
    files()
        .dungeon_yml("floors: 2\nfloor-clear: { rewards: [give diamond, crystals 5] }")
        .file("world-scaling.yml", "enabled: true")
        .file("blades.yml", "enabled: true")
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
