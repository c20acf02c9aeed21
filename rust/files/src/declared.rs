//! Each kind of file that has fixed keys.

use cinderdeep_config::Key;

/// Each by its name without `.yml`.
pub const DECLARED: &[(&str, &[Key])] = &[
    ("config", cinderdeep_base::settings::KEYS),
    ("world-scaling", cinderdeep_openworld::KEYS),
    ("blades", cinderdeep_blades::KEYS),
    ("shop", cinderdeep_dungeon::shop::KEYS),
    ("seasons", cinderdeep_dungeon::seasons::KEYS),
    ("gate", cinderdeep_dungeon::gates::KEYS),
    ("dungeon", cinderdeep_dungeon::KEYS),
    ("floors", cinderdeep_dungeon::floors::KEYS),
    ("room", cinderdeep_dungeon::rooms::KEYS),
    ("cards", cinderdeep_dungeon::cards::KEYS),
    ("classes", cinderdeep_dungeon::classes::KEYS),
    ("affixes", cinderdeep_dungeon::affixes::KEYS),
    ("items", cinderdeep_base::items::KEYS),
    ("mobs", cinderdeep_dungeon::named_mobs::KEYS),
    ("scripts", cinderdeep_dungeon::scripts::KEYS),
    ("achievements", cinderdeep_dungeon::achievements::KEYS),
    ("trigger", cinderdeep_dungeon::triggers::KEYS),
];
