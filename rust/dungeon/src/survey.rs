//! One room on its own, for the program and the bench.

use cinderdeep_base::folder::{Folder, FolderReader};
use cinderdeep_base::items::read_items;
use cinderdeep_base::phrasebook::Phrasebook;
use cinderdeep_base::registry::Registry;
use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_config::{Diagnostic, Document, Text};
use cinderdeep_layout::builds::{Source, Survey};
use cinderdeep_layout::halls::{Layout, Mechanism};

use crate::limits::MAX_MOBS;
use crate::load::read_names;
use crate::rooms;
use crate::rooms::{Scripted, Wave};
use crate::scripts::Vocabulary;

/// What the scripts of a room of this dungeon do to its blocks.
pub fn mechanisms_of(dungeon: &Folder, room: &str, registry: &Registry) -> Vec<Mechanism> {
    // A load of the dungeon reports these.
    let problems = &mut Vec::new();
    let (dungeon, phrasebook) = (FolderReader::of(dungeon, problems), Phrasebook::default());
    let items = dungeon.read("items.yml", problems, |file| read_items(file, "", registry, &phrasebook));
    let registry = registry.with_items(items);
    let mut vocabulary = Vocabulary::new(&registry, phrasebook);
    read_names(&dungeon, &mut vocabulary, problems);
    read_mechanisms(&dungeon.enter("rooms", problems).enter(room, problems), &vocabulary)
}

fn read_mechanisms(room: &FolderReader, vocabulary: &Vocabulary) -> Vec<Mechanism> {
    let read = |file: &Document| Scripted::read(&file.section(rooms::KEYS), RoomKind::USUAL, vocabulary).mechanisms();
    room.read("room.yml", &mut Vec::new(), read)
}

/// With no dungeon around it, so its scripts can use only their own names.
pub fn survey_room(id: &str, folder: &Folder, registry: &Registry) -> Survey {
    let vocabulary = Vocabulary::new(registry, Phrasebook::default());
    survey_room_with(id, folder, registry, &read_mechanisms(&FolderReader::of(folder, &mut Vec::new()), &vocabulary))
}

pub fn survey_room_with(id: &str, folder: &Folder, registry: &Registry, mechanisms: &[Mechanism]) -> Survey {
    let (mut survey, mut problems) = (Survey::default(), Vec::new());
    let folder = FolderReader::of(folder, &mut problems);
    folder.read("room.yml", &mut problems, |file| {
        // It would read as empty, and so as a hall that isn't this room's.
        if file.is_unusable() {
            return;
        }
        let fields = file.section(rooms::KEYS);
        let kind = fields.written_by("type", RoomKind::read).unwrap_or(RoomKind::USUAL);
        survey = Source { id, kind, file, fields: &fields, folder: &folder, registry, mechanisms }.survey(true);
    });
    if let Some(layout) = &survey.layout {
        let mut of_waves = Vec::new();
        folder.read("room.yml", &mut of_waves, |file| read_waves_alone(file, layout, registry));
        // Anything else may be a name that only the whole dungeon knows.
        problems.extend(of_waves.into_iter().filter(is_about_a_mob));
    }
    Survey { problems, ..survey }
}

/// For the problems that they have in this layout, with no dungeon around them.
fn read_waves_alone(file: &Document, layout: &Layout, registry: &Registry) {
    let vocabulary = Vocabulary::new(registry, Phrasebook::default());
    for wave in file.section(rooms::KEYS).items("waves") {
        Wave::read(wave, MAX_MOBS, layout, &vocabulary);
    }
}

fn is_about_a_mob(problem: &Diagnostic) -> bool {
    // Either may be in mobs.yml or items.yml, unless it is a slip for one of Minecraft's.
    let may_be_defined =
        |key| ["problem.mob.unknown", "problem.mob.item"].contains(&key) && problem.suggestion.is_none();
    matches!(problem.text, Text::Phrase(key, _) if key.starts_with("problem.mob.") && !may_be_defined(key))
}
