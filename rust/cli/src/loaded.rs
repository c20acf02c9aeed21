//! One dungeon, read as the plugin would read it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use cinderdeep_base::folder::Folder;
use cinderdeep_base::languages::Languages;
use cinderdeep_base::registry::Registry;
use cinderdeep_base::settings::Settings;
use cinderdeep_config::{Codes, Diagnostic, Language, Text, closest};
use cinderdeep_dungeon::load::load_dungeon;
use cinderdeep_dungeon::{Dungeon, Mode};
use cinderdeep_game::content::Content;

use crate::CommandError;
use crate::locale::system_locale;

/// From a dungeon's folder to the plugin's.
const PLUGIN_FOLDER: &str = "../../";

pub struct Loaded {
    dir: PathBuf,
    languages: Languages,
    settings: Arc<Settings>,
    /// The dungeon's files.
    pub folder: Folder,
    /// `None` when it can't start.
    pub dungeon: Option<Arc<Dungeon>>,
    /// Each with the path from the dungeon's folder to the one that its file is named from.
    pub problems: Vec<(&'static str, Diagnostic)>,
}

impl Loaded {
    pub fn open(dir: &Path) -> Self {
        let plugin = dir.join(PLUGIN_FOLDER);
        let has_settings = plugin.join("config.yml").is_file();
        let settings = if has_settings { cinderdeep_files::read_settings(&plugin) } else { Folder::default() };
        let registry = Registry::default();
        let content = Content::read(&settings, &registry, &system_locale());

        let id = id_of(dir);
        let folder = cinderdeep_files::read_dungeon(dir);
        let checked = load_dungeon(&id, &folder, &content.settings, &registry);
        let asks_for_wins = checked.dungeon.iter().flat_map(|it| &it.modes).any(|mode| !mode.entry.wins.is_empty());
        // Only the dungeons beside it can tell whether those wins exist.
        let beside = (has_settings && asks_for_wins).then(|| cinderdeep_files::read_plugin(&plugin));
        let linked = beside.and_then(|all| Content::read(&all, &registry, &system_locale()).dungeons.remove(&id));
        let checked = linked.unwrap_or(checked);

        let dungeon = checked.dungeon.filter(|_| !content.problems.iter().any(Diagnostic::is_fatal));
        let outer = content.problems.into_iter().map(|problem| (PLUGIN_FOLDER, problem));
        let problems = outer.chain(checked.problems.into_iter().map(|problem| ("", problem))).collect();
        Self {
            dir: dir.to_owned(),
            languages: content.languages,
            settings: content.settings,
            folder,
            dungeon,
            problems,
        }
    }

    /// The dungeon as it would be with this text in one of its files. `None` when it couldn't start.
    pub fn with_file(&self, name: &str, text: &str) -> Option<Dungeon> {
        let mut folder = self.folder.clone();
        folder.insert(name, text);
        load_dungeon(&id_of(&self.dir), &folder, &self.settings, &Registry::default()).dungeon.and_then(Arc::into_inner)
    }

    pub fn language(&self) -> &Language {
        self.languages.of_server()
    }

    pub fn render(&self, text: &Text, codes: Codes) -> String {
        self.language().render(text, codes)
    }

    pub fn show_problems(&self) {
        for (path, problem) in &self.problems {
            eprintln!("{}\n", problem.render(self.language(), &self.dir.join(path).to_string_lossy()));
        }
    }

    /// Shows the problems, and gives the dungeon if it can start.
    pub fn playable(&self, mode: Option<&str>) -> Result<(&Arc<Dungeon>, &Mode), CommandError> {
        self.show_problems();
        let dungeon = self.dungeon.as_ref().ok_or(CommandError::Unplayable)?;
        let Some(id) = mode else { return Ok((dungeon, &dungeon.modes[0])) };
        let ids = dungeon.modes.iter().map(|mode| mode.id.as_str());
        let mode = dungeon.mode(id).ok_or_else(|| unknown(["mode", "modes"], id, &ids.collect::<Vec<_>>()))?;
        Ok((dungeon, mode))
    }
}

/// For an option's value that the dungeon doesn't have.
pub fn unknown([sort, sorts]: [&str; 2], id: &str, ids: &[&str]) -> CommandError {
    let hint = closest(id, ids.iter().copied()).map(|meant| format!("; did you mean `{meant}`?")).unwrap_or_default();
    CommandError::Usage(match ids {
        [] => format!("there is no {sort} `{id}`; the dungeon has no {sorts}"),
        _ => format!("there is no {sort} `{id}`; the {sorts} are {}{hint}", ids.join(", ")),
    })
}

/// A dungeon's or a room's id is the name of its folder, which may be given as `.`.
pub fn id_of(folder: &Path) -> String {
    let full_path = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    full_path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
