//! LevelledMobs' rules.yml and customdrops.yml as a world-scaling.yml. It does no I/O, so it is fuzzed as it is.

mod cases;
mod conditions;
mod drop;
mod drop_lists;
mod fields;
mod formula;
mod label;
mod levelling;
mod mobs;
mod modifiers;
mod output;
mod rules;
mod scope;
mod settings;
mod strategies;
mod yaml;

use cinderdeep_base::registry::Registry;
use cinderdeep_config::{Codes, Diagnostic, Document, Language, Place, Text, say};
use cinderdeep_openworld::{FILE, WorldFile};

use drop_lists::DropLists;
use fields::Notes;

pub const RULES: &str = "rules.yml";
pub const DROPS: &str = "customdrops.yml";
/// Of the items in any list or map of theirs, and of the rules that come out.
const MOST: usize = 200;

pub struct Conversion {
    pub file: String,
    /// A line for each thing that was not carried over in full.
    pub notes: Vec<String>,
}

pub fn convert(rules: Document, drops: Option<Document>, language: &Language) -> Result<Conversion, Vec<Diagnostic>> {
    let notes = Notes::default();
    let converted = settings_of(&rules, drops.as_ref(), &notes, language);
    let problems: Vec<_> = [rules].into_iter().chain(drops).flat_map(Document::finish).collect();
    if problems.iter().any(Diagnostic::is_fatal) {
        return Err(problems.into_iter().filter(Diagnostic::is_fatal).collect());
    }
    let refusal = |text| vec![Diagnostic::error(Place::whole(RULES), text)];
    let (settings, notes) = (converted.map_err(refusal)?, notes.into_lines(problems, language));
    let mut file = format!("# yaml-language-server: $schema=schemas/world-scaling.schema.json\n{settings}");
    if !notes.is_empty() {
        file += &format!("\n{}", comment(&say!("import.footer"), language));
        file.extend(notes.iter().map(|note| format!("# {note}\n")));
    }
    match problem_in(&file) {
        Some(problem) => Err(refusal(say!("import.unloadable", problem = problem.wording()))),
        None => Ok(Conversion { file, notes }),
    }
}

fn settings_of(rules: &Document, drops: Option<&Document>, notes: &Notes, language: &Language) -> Result<String, Text> {
    let mut lists = match drops {
        Some(drops) => DropLists::read(drops.root(), notes),
        None => {
            notes.add(Place::whole(DROPS), say!("import.no-drops"));
            DropLists::default()
        }
    };
    let mut steps = std::mem::take(&mut lists.steps);
    steps.extend(rules::read(rules.root(), &lists, notes)?);
    let rewards = lists.rewards(&steps, notes);
    output::write(steps, &rewards, notes, language)
}

fn comment(text: &Text, language: &Language) -> String {
    format!("# {}\n", language.render(text, Codes::Removed))
}

/// The first that the plugin would find in this world-scaling.yml.
fn problem_in(file: &str) -> Option<Diagnostic> {
    WorldFile::parse(FILE, file.as_bytes(), &Registry::default()).problems.into_iter().next()
}
