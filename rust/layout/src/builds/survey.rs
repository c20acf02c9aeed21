//! Where a room's blocks come from, and all that is wrong with them.

use std::collections::{BTreeMap, HashSet};

use cinderdeep_base::folder::{BUILD_FILES, FolderReader};
use cinderdeep_base::registry::Registry;
use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_base::space::Pos;
use cinderdeep_config::{Diagnostic, Document, Place, Section, Text, say};

use super::{Build, BuildFile, blueprint, doorways, names};
use crate::halls::{
    Blocks, CEILING, COVER, Flaw, GROUND, Hall, Layout, Mechanism, SHAPE, SIZE, THEME, flaws_of, name_of, reachable,
};

pub const HALL_KEYS: [&str; 6] = [THEME.name, SIZE.name, SHAPE.name, CEILING.name, GROUND.name, COVER.name];

/// A room, or a file of one, on its own: for the program, and for the bench.
#[derive(Default)]
pub struct Survey {
    /// `None` when it is refused.
    pub build: Option<Build>,
    /// How many there are of each block, by today's name, as the file has them. Empty at a load.
    pub counts: BTreeMap<String, usize>,
    /// `None` when it can't be played.
    pub layout: Option<Layout>,
    /// What the layout was generated from, unless `markers` changed it.
    pub hall: Option<Hall>,
    pub flaws: Vec<Flaw>,
    pub problems: Vec<Diagnostic>,
}

impl Survey {
    /// Its flaws are only warnings, as a room.yml may yet give it markers.
    pub fn of_file(name: &str, bytes: &[u8]) -> Self {
        let (mut survey, place) = (Self::default(), Place::whole(name));
        match BuildFile::read(bytes) {
            Ok(file) => {
                survey.count(&file.blocks);
                let mut warnings = survey.set_build(file.into_build(), &Registry::default());
                warnings.extend(survey.prove(&[]));
                let texts = warnings.into_iter().chain(survey.flaws.iter().map(|flaw| flaw.text()));
                survey.problems = texts.map(|text| Diagnostic::warning(place.clone(), text)).collect();
            }
            Err(text) => survey.problems.push(Diagnostic::error(place, text)),
        }
        survey
    }

    /// Where a player gets from the entry, also in a room that has flaws.
    pub fn reachable(&self) -> HashSet<Pos> {
        let marked = || doorways::as_marked(self.build.as_ref()?).ok().map(|layout| reachable(&layout));
        self.layout.as_ref().map(reachable).or_else(marked).unwrap_or_default()
    }

    fn count(&mut self, blocks: &Blocks) {
        for (state, count, _) in blocks.census() {
            *self.counts.entry(name_of(state).to_owned()).or_default() += count;
        }
    }

    /// Returns warnings.
    fn set_build(&mut self, mut build: Build, registry: &Registry) -> Vec<Text> {
        let mut warnings = build.markers.lift(&mut build.blocks);
        warnings.extend(names::adapt(&mut build.blocks, registry));
        self.build = Some(build);
        warnings
    }

    /// Returns warnings.
    fn prove(&mut self, mechanisms: &[Mechanism]) -> Vec<Text> {
        let Some(build) = &self.build else { return Vec::new() };
        let flaws = match build.layout_with(mechanisms) {
            Ok(layout) => {
                self.layout = Some(layout);
                return Vec::new();
            }
            Err(flaws) => flaws,
        };
        let left_out = |flaw: &Flaw| match flaw {
            Flaw::Unreachable { door, nearest } => {
                Some(say!("problem.room.door-left-out", at = door.to_string(), nearest = nearest.to_string()))
            }
            _ => None,
        };
        let warnings: Option<Vec<_>> = flaws.iter().map(left_out).collect();
        self.layout = warnings.as_ref().and_then(|_| doorways::layout_despite(build, &flaws, mechanisms));
        if self.layout.is_none() {
            self.flaws = flaws;
        }
        warnings.filter(|_| self.layout.is_some()).unwrap_or_default()
    }
}

/// One room's files. Problems are reported to `file`.
pub struct Source<'a> {
    pub id: &'a str,
    pub kind: RoomKind,
    pub file: &'a Document,
    pub fields: &'a Section<'a>,
    pub folder: &'a FolderReader<'a>,
    pub registry: &'a Registry,
    pub mechanisms: &'a [Mechanism],
}

impl Source<'_> {
    /// A load wants only the layout: it counts no blocks, and makes a generated hall a build only to move its markers.
    pub fn survey(&self, wants_build: bool) -> Survey {
        let mut survey = Survey::default();
        let build_file = BUILD_FILES.into_iter().find(|name| self.folder.has(name));
        self.warn_of_strays(build_file);
        let (blueprint, mut markers) = (self.fields.get("blueprint"), self.fields.get("markers"));
        let place = self.folder.place(build_file.unwrap_or("room.yml"));
        let build = match (build_file, blueprint) {
            (Some(name), _) => self.read_file(name).map(|file| {
                if let Some(idle) = markers.take_if(|_| file.saved_markers.is_some()) {
                    idle.warn::<()>(say!("problem.build.saved-markers"));
                }
                if wants_build {
                    survey.count(&file.blocks);
                }
                file.into_build()
            }),
            (None, Some(value)) => blueprint::read(value).or_else(|| {
                self.file.report(Diagnostic::error(value.place(), say!("problem.build.blueprint")));
                None
            }),
            (None, None) => {
                let hall = Hall::seeded(self.id, self.kind).adjusted(self.fields);
                let layout = hall.clone().build();
                let build = (wants_build || markers.is_some()).then(|| Build::of_hall(&layout));
                if markers.is_none() {
                    survey.flaws = flaws_of(&layout, &[]);
                    (survey.layout, survey.hall) = (Some(layout), Some(hall));
                }
                build
            }
        };
        if let Some(source) = build_file.or(blueprint.map(|_| "blueprint")) {
            let idle =
                HALL_KEYS.into_iter().chain(build_file.map(|_| "blueprint")).filter_map(|key| self.fields.get(key));
            idle.for_each(|value| _ = value.warn::<()>(say!("problem.build.idle-key", source = source)));
        }
        if let Some(build) = build.as_ref().filter(|_| wants_build && build_file.is_none()) {
            survey.count(&build.blocks);
        }
        let warnings = build.map(|build| survey.set_build(build, self.registry)).unwrap_or_default();
        if let Some((build, section)) = survey.build.as_mut().zip(markers) {
            build.markers.overlay(section);
        }
        let left_out = if survey.layout.is_none() { survey.prove(self.mechanisms) } else { Vec::new() };
        warnings.into_iter().for_each(|text| self.file.report(Diagnostic::warning(place.clone(), text)));
        let place = markers.map_or(place, |section| section.place());
        left_out.into_iter().for_each(|text| self.file.report(Diagnostic::warning(place.clone(), text)));
        survey.flaws.iter().for_each(|flaw| self.file.report(Diagnostic::error(place.clone(), flaw.text())));
        // A slip in the name of a lever or a wall may be why a door can't be reached.
        if let Some(build) = survey.build.as_ref().filter(|_| survey.layout.is_none())
            && let Ok(marked) = doorways::as_marked(build)
        {
            let locations = self.mechanisms.iter().flat_map(Mechanism::locations);
            locations.filter_map(|at| at.region(&marked).err()).for_each(|problem| self.file.report(problem));
        }
        survey
    }

    fn read_file(&self, name: &str) -> Option<BuildFile> {
        let bytes = self.folder.bytes(name).map_err(|detail| say!("problem.file.unreadable", detail = detail));
        let read = bytes.and_then(BuildFile::read);
        read.map_err(|text| self.file.report(Diagnostic::error(self.folder.place(name), text))).ok()
    }

    fn warn_of_strays(&self, build_file: Option<&str>) {
        let ending = |name: &str| name.rsplit_once('.').map(|(_, ending)| ending.to_lowercase());
        for name in self.folder.file_names().filter(|name| Some(*name) != build_file) {
            let Some(proper) = BUILD_FILES.into_iter().find(|proper| ending(proper) == ending(name)) else { continue };
            let text = match build_file {
                Some(source) => say!("problem.build.idle-key", source = source),
                None => say!("problem.build.misnamed", name = proper),
            };
            self.file.report(Diagnostic::warning(self.folder.place(name), text));
        }
    }
}
