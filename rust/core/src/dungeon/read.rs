//! A dungeon's folder, read and checked as a whole.

use std::sync::Arc;

use cinderdeep_config::{Diagnostic, Interval, Value, say};

use super::{Checked, Dungeon, Economy, MAX_PLAYERS, Mode, PartyBonus, RoomId, Vocabulary};
use crate::cards::Deck;
use crate::content::{Folder, Phrasebook, Reading, Registry, Settings};
use crate::floors::{self, Floors};
use crate::items::ItemName;
use crate::rooms::{DoorKind, Room, RoomKind};
use crate::scripts::Triggers;

const KEYS: &[&str] = &[
    "name",
    "floors",
    "retreat-every",
    "players",
    "party-bonus",
    "modes",
    "floor-clear",
    "wipe-keeps",
    "icon",
    "entry",
    "drops",
    "limits",
];

impl Dungeon {
    pub fn read(id: &str, folder: &Folder, settings: &Settings, registry: &Registry) -> Checked {
        let mut problems = Vec::new();
        let folder = Reading::of(folder, &mut problems);
        if !folder.has("dungeon.yml") {
            problems.push(Diagnostic::error(folder.place("dungeon.yml"), say!("problem.dungeon.missing")));
        }
        let phrasebook = Phrasebook::read(&folder.enter("lang", &mut problems), &mut problems);
        let mut vocabulary = Vocabulary { registry, phrasebook, cards: Vec::new(), placeholders: Default::default() };
        let deck = folder.read("cards.yml", &mut problems, |file| Deck::read(file, &mut vocabulary));
        let rooms = read_rooms(&folder.enter("rooms", &mut problems), &vocabulary, &mut problems);
        let floors = folder
            .read("floors.yml", &mut problems, |file| Floors::read(file, &rooms, settings.door_choices, &vocabulary));
        let triggers = folder.read("trigger.yml", &mut problems, |file| Triggers::read(file, &rooms, &vocabulary));

        let (dungeon, length_place) = folder.read("dungeon.yml", &mut problems, |file| {
            let top = file.fields(KEYS);
            let dungeon = Self {
                id: id.to_owned(),
                name: top.read("name", |value| vocabulary.phrasebook.wording(value, &[])),
                players: top.read("players", |value| value.interval(1..=MAX_PLAYERS)).unwrap_or(Interval::new(1, 4)),
                party_bonus: PartyBonus::read(&top.section("party-bonus", PartyBonus::KEYS)),
                modes: Mode::read_all(&top, &vocabulary),
                icon: top
                    .read("icon", |value| ItemName::read(value, registry))
                    .unwrap_or(ItemName::plain("crying_obsidian")),
                economy: Economy::read(&top, &vocabulary),
                placeholders: vocabulary.placeholders.take().into_iter().collect(),
                deck,
                triggers,
                starts: (0..rooms.len()).filter(|&index| is_start(&rooms[index])).map(RoomId).collect(),
                floors,
                rooms,
            };
            (dungeon, top.get("floors").map(Value::place))
        });

        problems.extend(dungeon.party_bonus.audit(dungeon.players.max));
        // With a file unread, the audit would only report what follows from that.
        if !problems.iter().any(Diagnostic::is_error) {
            problems.extend(floors::audit(&dungeon, &length_place.unwrap_or_else(|| folder.place("dungeon.yml"))));
        }
        problems.sort_by(|a, b| (a.place.file(), a.place.line()).cmp(&(b.place.file(), b.place.line())));
        let playable = !problems.iter().any(Diagnostic::is_error);
        Checked { dungeon: playable.then(|| Arc::new(dungeon.never_empty())), problems }
    }

    /// A run never dead-ends, not even in a dungeon that has only a boss.
    fn never_empty(mut self) -> Self {
        if self.rooms.iter().all(|room| room.door_kind().is_none()) {
            self.rooms.push(Room::plain("hall", RoomKind::Door(DoorKind::Combat)));
        }
        self
    }
}

/// In the order of their ids, which a seed's run depends on. There is always a start room among them.
fn read_rooms(folder: &Reading, vocabulary: &Vocabulary, problems: &mut Vec<Diagnostic>) -> Vec<Room> {
    let mut rooms = Vec::new();
    for name in folder.file_names().filter(|name| name.ends_with(".yml")) {
        let text = say!("problem.room.loose", id = name.trim_end_matches(".yml"));
        problems.push(Diagnostic::warning(folder.place(name), text));
    }
    for (id, _) in folder.folders() {
        let folder = folder.enter(id, problems);
        if !folder.has("room.yml") {
            problems.push(Diagnostic::warning(folder.place("room.yml"), say!("problem.room.missing")));
            continue;
        }

        rooms.extend(folder.read("room.yml", problems, |file| Room::read(id, file, &folder, vocabulary)));
    }
    if !rooms.iter().any(is_start) {
        rooms.push(Room::plain("start", RoomKind::Start));
    }
    rooms
}

fn is_start(room: &Room) -> bool {
    room.kind == RoomKind::Start && room.weight > 0.0
}
