//! A plugin folder in memory, with one dungeon: `d`.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use cinderdeep_base::folder::Folder;
use cinderdeep_base::registry::Registry;
use cinderdeep_config::Text;
use cinderdeep_dungeon::Dungeon;
use cinderdeep_dungeon::goals::GoalKind;
use cinderdeep_dungeon::preview::{Choice, Pick, Preview};
use cinderdeep_game::content::Content;

/// A room that is next to nothing, for tests in which generating halls would take most of the time.
pub const CELL: &str = "blueprint: { palette: { s: stone, e: entry, d: door, m: spawn }, layers: [sssss, emddd] }";

#[derive(Clone)]
pub struct Files(pub Folder);

/// The files of a first start.
pub fn shipped() -> Files {
    let mut folder = cinderdeep_files::read_plugin(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../resources"));
    folder.files.remove("plugin.yml");
    Files(folder)
}

/// Of a preview for one player who picks doors at random, each with the goal of the room that is taken.
pub fn steps_with_goals<'a>(dungeon: &'a Arc<Dungeon>, mode: &str, seed: i64) -> Vec<(Choice<'a>, Option<GoalKind>)> {
    let mode = dungeon.mode(mode).unwrap();
    let placed = Preview::new(dungeon, mode, seed, 1, Pick::Random)
        .flat_map(|floor| floor.steps.into_iter().zip(1..).map(move |(step, room)| (step, (floor.number, room))));
    let with_goal = |(step, at): (Choice<'a>, _)| {
        let goal = dungeon.floors.goal(seed, step.doors[step.chosen], at, mode.length);
        (step, goal.map(|goal| goal.kind))
    };
    placed.map(with_goal).collect()
}

/// Of one file, or all files of a folder, with this extension.
pub fn project_text(path: &Path, extension: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path);
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| project_text(&entry.unwrap().path(), extension)).collect();
    }
    if path.extension().is_some_and(|found| found == extension) {
        fs::read_to_string(path).unwrap()
    } else {
        String::new()
    }
}

/// The `src` of every crate, so that none is left out when code moves.
pub fn source_folders() -> impl Iterator<Item = PathBuf> {
    let crates = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap();
    crates.map(|entry| entry.unwrap().path().join("src"))
}

pub fn rust_source() -> String {
    source_folders().filter(|path| !path.ends_with("fuzz/src")).map(|path| project_text(&path, "rs")).collect()
}

impl Files {
    /// No room but a boss.
    pub fn new() -> Self {
        Self(Folder::default()).dungeon_yml("").room("boss", "type: boss")
    }

    /// Floors of one combat room with these waves, and no boss.
    pub fn arena(waves: &str) -> Self {
        Self::new().floors("default: { rooms: 1, boss: false }").room("pit", &format!("type: combat\nwaves: {waves}"))
    }

    /// `arena` with one zombie.
    pub fn pit() -> Self {
        Self::arena("{ mobs: { type: zombie } }")
    }

    pub fn cards(self, text: &str) -> Self {
        self.file("dungeons/d/cards.yml", text)
    }

    pub fn items(self, text: &str) -> Self {
        self.file("dungeons/d/items.yml", text)
    }

    pub fn mobs(self, text: &str) -> Self {
        self.file("dungeons/d/mobs.yml", text)
    }

    pub fn triggers(self, text: &str) -> Self {
        self.file("dungeons/d/trigger.yml", text)
    }

    pub fn file(mut self, path: &str, text: &str) -> Self {
        self.0.insert(path, text);
        self
    }

    pub fn dungeon_yml(self, text: &str) -> Self {
        self.file("dungeons/d/dungeon.yml", text)
    }

    pub fn floors(self, text: &str) -> Self {
        self.file("dungeons/d/floors.yml", text)
    }

    /// The smallest hall, unless the text asks for another room, to keep tests quick.
    pub fn room(self, id: &str, text: &str) -> Self {
        let size = if text.contains("size") || text.contains("blueprint") { "" } else { "\nsize: [15, 5, 15]" };
        self.file(&format!("dungeons/d/rooms/{id}/room.yml"), &format!("{text}{size}"))
    }

    /// Rooms `<kind>0`, `<kind>1` and so on.
    pub fn rooms(self, kind: &str, count: u32) -> Self {
        (0..count).fold(self, |files, index| files.room(&format!("{kind}{index}"), &format!("type: {kind}")))
    }

    pub fn content(&self) -> Content {
        Content::read(&self.0, &Registry::default(), "en")
    }

    pub fn dungeon(&self) -> Arc<Dungeon> {
        let content = self.content();
        content.playable().next().unwrap_or_else(|| panic!("{:?}", self.problems())).clone()
    }

    /// Each as `file:line key`, with `!` for an error and `?` before a suggestion.
    pub fn problems(&self) -> Vec<String> {
        let content = self.content();
        let describe = |problem: &cinderdeep_config::Diagnostic| {
            let Text::Phrase(key, _) = problem.text else { panic!("{problem:?}") };
            let mark = if problem.is_error() { "!" } else { "" };
            let suggestion = problem.suggestion.as_ref().map(|word| format!(" ?{word}")).unwrap_or_default();
            format!("{}:{} {}{mark}{suggestion}", problem.place.file(), problem.place.line(), &key["problem.".len()..])
        };
        content.all_problems().map(|(_, problem)| describe(problem)).collect()
    }

    pub fn messages(&self) -> Vec<String> {
        let content = self.content();
        content.all_problems().map(|(_, problem)| problem.message(content.languages.of_server())).collect()
    }
}
