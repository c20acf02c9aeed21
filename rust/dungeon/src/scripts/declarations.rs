//! The variables and the named scripts that an owner declares, in scripts.yml or in a room.

use cinderdeep_config::Kind::{self, List, Map, Text};
use cinderdeep_config::{Key, Names, Section, Value, fold, is_same_word, say};

use super::{SCRIPT, Script, VARIABLES, Vocabulary};

const MOST_NAMES: usize = 100;
const LONGEST_NAME: usize = 32;
const HAS: &str = "has_";
pub(crate) const NAMES: Kind = List(&Text, MOST_NAMES);

/// Of scripts.yml.
pub const KEYS: &[Key] = &[
    Key::new("variables", &Kind::Section(HOLDERS))
        .means("Numbers for scripts to remember. Each starts at 0.", "供脚本记录的数值，初始均为 0。"),
    NAMED_SCRIPTS,
];

pub(crate) const NAMED_SCRIPTS: Key = Key::new(
    "scripts",
    &Map {
        names: Names::Any,
        most: Some(MOST_NAMES),
        entry: Key::entry(&SCRIPT).means("It may call those above it.", "可以调用写在它上方的脚本。"),
    },
)
.means("Scripts by name, for the verb `call`.", "命名脚本，供 `call` 调用。");

const HOLDERS: &[Key] = &[
    Key::new("room", &NAMES).means("These start at 0 again in each room.", "每进入一个房间都重置为 0。"),
    Key::new("run", &NAMES).means("These last for the run, and the party shares them.", "持续整局，全队共用。"),
    Key::new("player", &NAMES)
        .means("These last for the run, and each player has their own.", "持续整局，每位玩家各有一份。"),
];

#[derive(Clone, Debug)]
pub struct OwnVariable {
    /// As it is written in braces.
    pub name: String,
    pub holder: Holder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    Room,
    Run,
    Player,
    /// It counts one of the party's quest items, so only `give` and `take` change it.
    Satchels,
}

impl OwnVariable {
    pub(crate) fn of_quest_item(id: &str) -> Self {
        Self { name: format!("{HAS}{id}"), holder: Holder::Satchels }
    }

    /// The id of the quest item that it counts.
    pub fn quest_item(&self) -> Option<&str> {
        self.name.strip_prefix(HAS).filter(|_| self.holder == Holder::Satchels)
    }
}

/// Among a dungeon's variables, followed by those of the room whose script this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VariableId(pub usize);

pub(crate) fn declare_variables_of_file(top: &Section, vocabulary: &Vocabulary) {
    let lists = top.section("variables");
    for (key, holder) in HOLDERS.iter().zip([Holder::Room, Holder::Run, Holder::Player]) {
        declare_variables(lists.get(key.name), holder, vocabulary);
    }
}

pub(crate) fn declare_variables(list: Option<Value>, holder: Holder, vocabulary: &Vocabulary) {
    let Some(list) = list else { return };
    if list.is_map() {
        list.warn::<()>(say!("problem.story.valued"));
        return;
    }
    let mut declared = vocabulary.variables.borrow_mut();
    for name in list.words(MOST_NAMES) {
        let is_usable = name.starts_with(char::is_alphabetic)
            && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
            && name.chars().count() <= LONGEST_NAME;
        let mut taken = VARIABLES.iter().map(|known| known.name).chain(declared.iter().map(|known| &*known.name));
        if !is_usable {
            list.warn_unknown::<()>(name, say!("problem.story.variable-name", name = name, limit = LONGEST_NAME), []);
        } else if taken.any(|known| is_same_word(known, name)) {
            list.warn_unknown::<()>(name, say!("problem.story.taken", name = name), []);
        } else {
            declared.push(OwnVariable { name: name.to_owned(), holder });
        }
    }
}

/// Each is known only to those after it, so no script can call itself.
pub(crate) fn declare_scripts(section: &Section, vocabulary: &Vocabulary) {
    for (name, lines) in section.by_id(NAMED_SCRIPTS.name) {
        let script = Script::read(Some(lines), vocabulary);
        let mut declared = vocabulary.scripts.borrow_mut();
        match declared.iter().any(|(known, _)| *known == fold(&name)) {
            true => _ = lines.warn::<()>(say!("problem.story.taken", name = name)),
            false => declared.push((name, script)),
        }
    }
}
