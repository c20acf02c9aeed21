//! A dungeon's folder, read and checked as a whole.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use cinderdeep_base::folder::{Folder, FolderReader, yaml_stem};
use cinderdeep_base::items::{ItemName, read_items};
use cinderdeep_base::phrasebook::Phrasebook;
use cinderdeep_base::registry::Registry;
use cinderdeep_base::room_kind::{DoorKind, RoomKind};
use cinderdeep_base::settings::Settings;
use cinderdeep_base::wire::Location;
use cinderdeep_config::{Diagnostic, Guard, Section, Value, guards_among, say};
use cinderdeep_layout::halls::{self, Clearings};

use crate::achievements::Achievement;
use crate::affixes::Affixes;
use crate::cards::Deck;
use crate::classes::Class;
use crate::dungeon::{Checked, Dungeon, Economy, KEYS, Mode, PartyBonus, Revival};
use crate::floors::Floors;
use crate::grades::Par;
use crate::named_mobs::NamedMobs;
use crate::rooms::{self, Room, RoomId};
use crate::scripts::Vocabulary;
use crate::shop::{self, Shop, Stock};
use crate::synced::SyncRules;
use crate::triggers::Triggers;
use crate::twists::Layer;
use crate::{audit, scripts};

/// Guards that stay a warning when a safe section swallows them.
const UNWATCHED: [&str; 4] = ["floors", "type", "scaling", "event"];
const FILES: &[&str] = &[
    "dungeon.yml",
    "floors.yml",
    "cards.yml",
    "classes.yml",
    "affixes.yml",
    "items.yml",
    "mobs.yml",
    "scripts.yml",
    "trigger.yml",
    "achievements.yml",
    shop::FILE,
];

/// Tells whether a load would give what an earlier one gave. It must cover each setting that a load goes by.
pub fn fingerprint(files: impl Hash, settings: &Settings) -> u64 {
    let mut hasher = DefaultHasher::new();
    (files, settings.door_choices).hash(&mut hasher);
    hasher.finish()
}

pub fn load_dungeon(id: &str, folder: &Folder, settings: &Settings, registry: &Registry) -> Checked {
    let mut problems = Vec::new();
    let folder = FolderReader::of(folder, &mut problems);
    if !folder.has("dungeon.yml") {
        problems.push(Diagnostic::error(folder.place("dungeon.yml"), say!("problem.dungeon.missing")));
    }
    folder.name_unread(FILES, &mut problems);
    let guard = Guard::new(say!("problem.guard.dungeon")).knowing(watched_guards());
    let phrasebook = Phrasebook::read(&folder.enter("lang", &mut problems), &mut problems);
    let items = folder.read("items.yml", &mut problems, |file| read_items(file, id, registry, &phrasebook));
    let registry = &registry.with_items(items);
    let mut vocabulary = Vocabulary::new(registry, phrasebook);
    let (deck, classes, affixes, mobs) = read_names(&folder, &mut vocabulary, &mut problems);
    let mut rooms = read_rooms(&folder.enter("rooms", &mut problems), &vocabulary, &guard, &mut problems);
    let floors = folder.read("floors.yml", &mut problems, |file| {
        Floors::read(file, &rooms, &deck, settings.door_choices, &vocabulary, &guard)
    });
    for room in rooms.iter_mut().filter(|room| floors.have_extras() && room.is_an_ordinary_fight()) {
        room.clearings = Clearings::of(&room.layout());
    }
    let ids: Vec<_> = rooms.iter().map(|room| room.id.as_str()).collect();
    let triggers = folder.read("trigger.yml", &mut problems, |file| Triggers::read(file, &ids, &vocabulary));
    let stock = Stock { dungeon: id, deck: &deck, classes: &classes };
    let shop = folder.read(shop::FILE, &mut problems, |file| Shop::read_with(file, Some(&stock), &vocabulary));
    let mut of_achievements = Vec::new();
    let (mut dungeon, length_place) = folder.read("dungeon.yml", &mut problems, |file| {
        let top = Section::read(file.guarded_by(&guard), KEYS);
        let modes = Mode::read_all(&top, &vocabulary);
        let ids: Vec<_> = modes.iter().map(|mode| mode.id.as_str()).collect();
        let achievements = folder.read("achievements.yml", &mut of_achievements, |file| {
            Achievement::read_all(file, &classes, &ids, &vocabulary)
        });
        let dungeon = Dungeon {
            id: id.to_owned(),
            name: top.written_by("name", |value| vocabulary.phrasebook.wording(value, &[])),
            description: (top.items("description").into_iter())
                .filter_map(|line| vocabulary.phrasebook.wording(line, &[]))
                .collect(),
            is_hidden: top.value("hidden"),
            exit: top.written_by("exit", Location::read),
            players: top.value("players"),
            party_bonus: PartyBonus::read(&top.section("party-bonus")),
            modes,
            ascensions: Layer::read_ascensions(&top, &vocabulary),
            mutators: Layer::read_mutators(&top, &vocabulary),
            par: Par::read(&top.section("grade")),
            shop,
            achievements,
            icon: ItemName::read_icon(&top, registry),
            economy: Economy::read(&top, &vocabulary),
            placeholders: vocabulary.placeholders.take().into_iter().collect(),
            summons: vocabulary.summons.take().into_iter().map(|(group, _)| group).collect(),
            synced: SyncRules::read(&top.section("synced")),
            revival: Revival::read(&top.section("revive")),
            deck,
            classes,
            affixes,
            quest_items: registry.defined_items().filter(|item| item.is_quest).cloned().collect(),
            mobs,
            triggers,
            variables: vocabulary.variables.borrow().clone(),
            starts: (0..rooms.len()).filter(|&index| is_start(&rooms[index])).map(RoomId).collect(),
            floors,
            rooms,
        };
        (dungeon, top.get("floors").map(Value::place))
    });

    problems.extend(of_achievements);
    problems.extend(vocabulary.take_problems());
    problems.extend(dungeon.party_bonus.audit(dungeon.players.max));
    // With a file unread, the audit would only report what follows from that.
    if !problems.iter().any(Diagnostic::is_fatal) && !guard.is_shut() {
        let place = length_place.unwrap_or_else(|| folder.place("dungeon.yml"));
        problems.extend(audit::fairness(&dungeon, &place));
        let locations = vocabulary.locations.take();
        problems.extend(audit::scripts(&dungeon, &locations));
        problems.extend(audit::floors(&dungeon, &place));
        problems.extend(vary_halls(&mut dungeon, &locations));
    }
    dungeon.rooms.iter_mut().for_each(Room::drop_generated_layouts);
    dungeon.rooms.shrink_to_fit();
    problems.sort_by(|a, b| (a.place.file(), a.place.line()).cmp(&(b.place.file(), b.place.line())));
    let is_open = !guard.is_shut() && dungeon.modes.iter().any(|mode| !mode.is_shut);
    let playable = is_open && !problems.iter().any(Diagnostic::is_fatal);
    Checked { dungeon: playable.then(|| Arc::new(never_empty(dungeon))), problems }
}

/// `locations` are named outside any room, and so may be meant for any. Their numbers fit only a room's own hall.
fn vary_halls(dungeon: &mut Dungeon, locations: &[halls::Location]) -> Option<Diagnostic> {
    let count = Some(dungeon.floors.hall_variants).filter(|&count| count > 1)?;
    let fixed = locations.iter().find(|at| at.has_coordinates());
    if fixed.is_none() {
        dungeon.rooms.iter_mut().for_each(|room| room.vary(count, &dungeon.summons));
    }
    fixed.map(|at| Diagnostic::warning(at.written_at().clone(), say!("problem.place.fixes-halls")))
}

/// The files that define what rooms and scripts may name.
pub(crate) fn read_names(
    folder: &FolderReader,
    vocabulary: &mut Vocabulary,
    problems: &mut Vec<Diagnostic>,
) -> (Deck, Vec<Class>, Affixes, NamedMobs) {
    NamedMobs::declare(folder, vocabulary);
    let mut of_scripts = Vec::new();
    // Any script may use a variable, and a named script may use any name. So the rest is read in between.
    let defined = folder.read("scripts.yml", &mut of_scripts, |file| {
        let top = file.section(scripts::KEYS);
        scripts::declare_variables_of_file(&top, vocabulary);
        let deck = folder.read("cards.yml", problems, |file| Deck::read(file, vocabulary));
        let classes = folder.read("classes.yml", problems, |file| Class::read_all(file, &deck, vocabulary));
        let affixes = folder.read("affixes.yml", problems, |file| Affixes::read(file, vocabulary));
        scripts::declare_scripts(&top, vocabulary);
        let mobs = folder.read("mobs.yml", problems, |file| NamedMobs::read(file, vocabulary));
        (deck, classes, affixes, mobs)
    });
    problems.extend(of_scripts);
    defined
}

/// The guards of dungeon.yml and room.yml that close the dungeon even from within a safe section.
fn watched_guards() -> impl Iterator<Item = &'static str> {
    let entry = Section::empty(KEYS).key("entry").kind.keys();
    [KEYS, entry, rooms::KEYS].into_iter().flat_map(guards_among).filter(|name| !UNWATCHED.contains(name))
}

/// A run never dead-ends, not even in a dungeon that has only a boss.
fn never_empty(mut dungeon: Dungeon) -> Dungeon {
    if dungeon.rooms.iter().all(|room| room.door_kind().is_none()) {
        dungeon.rooms.push(Room::plain("hall", RoomKind::Door(DoorKind::Combat)));
    }
    dungeon
}

/// In the order of their ids, which a seed's run depends on. There is always a start room among them.
fn read_rooms(
    folder: &FolderReader,
    vocabulary: &Vocabulary,
    guard: &Guard,
    problems: &mut Vec<Diagnostic>,
) -> Vec<Room> {
    let mut rooms = Vec::new();
    for (name, id) in folder.file_names().filter_map(|name| Some((name, yaml_stem(name)?))) {
        let text = say!("problem.room.loose", id = id);
        problems.push(Diagnostic::warning(folder.place(name), text));
    }
    for (id, _) in folder.originals(problems) {
        let folder = folder.enter(id, problems);
        folder.name_unread(&["room.yml"], problems);
        if !folder.has("room.yml") {
            problems.push(Diagnostic::warning(folder.place("room.yml"), say!("problem.room.missing")));
            continue;
        }

        rooms.extend(folder.read("room.yml", problems, |file| Room::read(id, file, &folder, vocabulary, guard)));
    }
    if !rooms.iter().any(is_start) {
        rooms.push(Room::plain("start", RoomKind::Start));
    }
    rooms
}

fn is_start(room: &Room) -> bool {
    room.kind == RoomKind::Start && room.weight > 0.0
}
