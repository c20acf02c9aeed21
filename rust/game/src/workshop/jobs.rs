//! The workshop's work on files, and all else that is too slow for a tick. The host does one job at a time.

use std::sync::Arc;

use cinderdeep_base::folder::{BUILD_FILES, Disk, SCHEMATIC};
use cinderdeep_base::items::{FIRST_ID, lacks_first_id};
use cinderdeep_base::registry::Registry;
use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_base::settings::Settings;
use cinderdeep_base::space::{Pos, Region};
use cinderdeep_config::{Diagnostic, Text, say, with_value, without_keys};
use cinderdeep_dungeon::gates::{self, Gate};
use cinderdeep_dungeon::load::load_dungeon;
use cinderdeep_dungeon::survey::{mechanisms_of, survey_room};
use cinderdeep_dungeon::{Checked, Dungeon, TEMPLATE, new_room};
use cinderdeep_layout::builds;
use cinderdeep_layout::builds::{Build, BuildFile, HALL_KEYS, LARGEST, Markers, Survey};
use cinderdeep_layout::halls::{Flaw, Mechanism};
use cinderdeep_records::Rename;

use super::address::Address;
use super::export::Export;

/// The air around a room on the bench, to build on in.
const MARGIN: Pos = Pos::new(8, 4, 8);
const PROBLEMS_SHOWN: usize = 5;

pub struct FileJob {
    pub(super) work: Work,
    pub(super) settings: Arc<Settings>,
}

pub(crate) enum Work {
    Create(String),
    Rename(Rename),
    Export(Export),
    /// `None` removes it.
    Gate(String, Option<Gate>),
    Open(Address),
    New(Address, RoomKind),
    Capture(Address, RoomKind, Arc<Build>),
    Keep(Address, Arc<Build>),
    Check(Address, Arc<Build>),
    Save(Address, Arc<Build>),
    Try(Address, Arc<Build>),
    Discard(Address),
    /// A path in the plugin's folder, and its text.
    Write(&'static str, String),
}

/// An `Err` is told to whoever asked.
pub struct Done(pub(super) Result<JobOutput, Text>);

pub(super) enum JobOutput {
    Created(String, Checked),
    Renamed(Rename, Result<(), Text>),
    Told(Text),
    Gate(String, Option<Gate>),
    /// Ready for the bench, with what the builder should know of it.
    Opened(Build, Vec<Text>),
    Kept,
    Sound,
    Flawed(Vec<Flaw>),
    Saved,
    Tried(Arc<Dungeon>),
    Discarded,
    Written(&'static str),
}

impl Done {
    /// Of a job that the host couldn't do.
    pub fn failed(detail: &str) -> Self {
        Self(Err(unwritten(detail.to_owned())))
    }
}

impl FileJob {
    pub fn perform(self, disk: &mut dyn Disk, registry: &Registry) -> Done {
        Done(Worker { disk, registry, settings: &self.settings }.perform(self.work))
    }
}

struct Worker<'a> {
    disk: &'a mut dyn Disk,
    registry: &'a Registry,
    settings: &'a Settings,
}

impl Worker<'_> {
    fn perform(&mut self, work: Work) -> Result<JobOutput, Text> {
        match work {
            Work::Create(id) => self.create(id),
            Work::Rename(rename) => {
                let result = self.rename(&rename);
                Ok(JobOutput::Renamed(rename, result))
            }
            Work::Export(export) => export.write(self.disk).map(JobOutput::Told).map_err(unwritten),
            Work::Gate(id, gate) => self.change_gate(&id, gate.as_ref()).map(|()| JobOutput::Gate(id, gate)),
            Work::Open(address) => self.open(&address),
            Work::New(address, kind) if self.add_room(&address, kind)? => self.open(&address),
            Work::New(Address { dungeon, room }, _) => Err(say!("bench.exists", dungeon = dungeon, room = room)),
            Work::Capture(address, kind, build) => self.capture(&address, kind, &build),
            Work::Keep(address, build) => self.keep(&address, &build).map(|()| JobOutput::Kept),
            Work::Check(address, build) => {
                Ok(proved(&build, &self.mechanisms(&address))?.map_or_else(JobOutput::Flawed, |_| JobOutput::Sound))
            }
            Work::Save(address, build) => match proved(&build, &self.mechanisms(&address)) {
                Ok(Ok(room)) => self.save(&address, &room).map(|()| JobOutput::Saved),
                Ok(Err(flaws)) => self.keep(&address, &build).map(|()| JobOutput::Flawed(flaws)),
                Err(refusal) => self.keep(&address, &build).and(Err(refusal)),
            },
            Work::Try(address, build) => proved(&build, &self.mechanisms(&address))?
                .map_or_else(|flaws| Ok(JobOutput::Flawed(flaws)), |room| self.try_out(&address, &room)),
            Work::Write(path, text) => {
                self.disk.write(path, text.as_bytes()).map(|()| JobOutput::Written(path)).map_err(unwritten)
            }
            Work::Discard(address) => {
                self.disk.remove(&address.draft()).map(|()| JobOutput::Discarded).map_err(unwritten)
            }
        }
    }

    fn create(&mut self, id: String) -> Result<JobOutput, Text> {
        let path = format!("dungeons/{id}");
        if !self.disk.create_folder(&path, &TEMPLATE).map_err(unwritten)? {
            return Err(say!("create.exists", path = path));
        }
        let checked = load_dungeon(&id, &self.disk.folder(&path), self.settings, self.registry);
        Ok(JobOutput::Created(id, checked))
    }

    /// The dungeon's folder comes last, so that after a failure the same command does the rest.
    fn rename(&mut self, Rename { from, to, .. }: &Rename) -> Result<(), Text> {
        let items = format!("dungeons/{from}/items.yml");
        if let Some(file) = self.disk.read(&items).map_err(unwritten)?.filter(|file| lacks_first_id(file)) {
            let text = with_value(&file, FIRST_ID, &format!("'{}'", from.replace('\'', "''")));
            let text = text.ok_or_else(|| say!("rename.items", path = items.as_str(), id = from.as_str()))?;
            self.disk.write(&items, text.as_bytes()).map_err(unwritten)?;
        }
        let mut move_in = |parent| self.disk.rename(&format!("{parent}/{from}"), &format!("{parent}/{to}"));
        move_in("drafts").and_then(|()| move_in("dungeons")).map_err(unwritten)
    }

    fn mechanisms(&mut self, address: &Address) -> Vec<Mechanism> {
        mechanisms_of(&self.disk.folder(&format!("dungeons/{}", address.dungeon)), &address.room, self.registry)
    }

    fn change_gate(&mut self, id: &str, gate: Option<&Gate>) -> Result<(), Text> {
        let path = gates::path_of(id);
        match gate {
            // The owner's own, which no reload has read yet.
            Some(_) if self.disk.read(&path).map_err(unwritten)?.is_some() => Err(say!("gate.exists", id = id)),
            Some(gate) => self.disk.write(&path, gate.to_yaml().as_bytes()).map_err(unwritten),
            None => self.disk.remove(&path).map_err(unwritten),
        }
    }

    fn add_room(&mut self, address: &Address, kind: RoomKind) -> Result<bool, Text> {
        self.disk.create_folder(&address.folder(), &[("room.yml", &new_room(kind))]).map_err(unwritten)
    }

    fn open(&mut self, address: &Address) -> Result<JobOutput, Text> {
        let folder = self.disk.folder(&address.folder());
        if !folder.files.contains_key("room.yml") {
            return Err(say!("bench.no-room", dungeon = address.dungeon.as_str(), room = address.room.as_str()));
        }
        let (build, mut notes) = match self.disk.read(&address.draft()).map_err(unwritten)? {
            Some(draft) => {
                let bad = |problem| say!("bench.bad-draft", path = address.draft(), problem = problem);
                let mut build = BuildFile::read(&draft).map_err(bad)?.into_build();
                let warnings = builds::adapt(&mut build.blocks, self.registry);
                (build, [vec![say!("bench.from-draft")], warnings].concat())
            }
            None => {
                let Survey { build, problems, .. } = survey_room(&address.room, &folder, self.registry);
                let warnings = problems.iter().filter(|problem| !problem.is_error()).map(located).collect();
                (build.ok_or_else(|| refusal(&problems))?, warnings)
            }
        };
        notes.truncate(PROBLEMS_SHOWN);
        Ok(JobOutput::Opened(with_margin(&build), notes))
    }

    fn capture(&mut self, address: &Address, kind: RoomKind, build: &Build) -> Result<JobOutput, Text> {
        if self.disk.read(&address.draft()).map_err(unwritten)?.is_some() {
            return Err(say!("bench.has-draft", dungeon = address.dungeon.as_str(), room = address.room.as_str()));
        }
        let mut build = normalized(build)?;
        let mut notes = build.markers.lift(&mut build.blocks);
        build.blocks.extent().ok_or(say!("bench.only-air"))?;
        self.add_room(address, kind)?;
        let mut build = build.cropped();
        self.write_draft(address, &build)?;
        notes.extend(builds::adapt(&mut build.blocks, self.registry));
        Ok(JobOutput::Opened(with_margin(&build), notes))
    }

    fn keep(&mut self, address: &Address, build: &Build) -> Result<(), Text> {
        self.write_draft(address, &normalized(build)?.cropped())
    }

    fn write_draft(&mut self, address: &Address, build: &Build) -> Result<(), Text> {
        self.disk.write(&address.draft(), &build.to_schematic()).map_err(unwritten)
    }

    /// One rename makes the save. Until the steps after it are done, what they remove is only warned of.
    fn save(&mut self, address: &Address, build: &Build) -> Result<(), Text> {
        let mut steps = || {
            for name in ["room.yml"].into_iter().chain(BUILD_FILES) {
                let previous = address.file(&format!("previous/{name}"));
                let Some(bytes) = self.disk.read(&address.file(name))? else {
                    self.disk.remove(&previous)?;
                    continue;
                };
                self.disk.write(&previous, &bytes)?;
                // An import holds what no save carries, so it must outlast the next one too.
                if name != "room.yml" && BuildFile::is_import(&bytes) {
                    self.disk.write(&address.file(&format!("imported/{name}")), &bytes)?;
                }
            }
            self.disk.write(&address.file(SCHEMATIC), &build.to_schematic())?;
            self.disk.remove(&address.draft())?;
            for name in BUILD_FILES.into_iter().filter(|name| *name != SCHEMATIC) {
                self.disk.remove(&address.file(name))?;
            }
            let idle = [&HALL_KEYS[..], &["blueprint", "markers"]].concat();
            match self.disk.read(&address.file("room.yml"))?.and_then(|file| without_keys(&file, &idle)) {
                Some(text) => self.disk.write(&address.file("room.yml"), text.as_bytes()),
                None => Ok(()),
            }
        };
        steps().map_err(unwritten)
    }

    /// The dungeon as it would be after a save and a reload.
    fn try_out(&mut self, address: &Address, build: &Build) -> Result<JobOutput, Text> {
        let mut folder = self.disk.folder(&format!("dungeons/{}", address.dungeon));
        folder.insert(&format!("rooms/{}/{SCHEMATIC}", address.room), build.to_schematic());
        let Checked { dungeon, problems } = load_dungeon(&address.dungeon, &folder, self.settings, self.registry);
        dungeon.map(JobOutput::Tried).ok_or_else(|| refusal(&problems))
    }
}

/// What a server reported, by today's names. It refuses what, once written, couldn't be opened again.
fn normalized(build: &Build) -> Result<Build, Text> {
    builds::check_contents(&build.blocks)?;
    let mut build = build.clone();
    build.blocks.restate(|state| builds::todays(state, None));
    // No server tells what one turns into.
    builds::clear_jigsaws(&mut build.blocks);
    Ok(build)
}

/// The room as it is to be saved, or else its flaws at their places on the bench.
fn proved(build: &Build, mechanisms: &[Mechanism]) -> Result<Result<Build, Vec<Flaw>>, Text> {
    let (mut build, mut signs) = (normalized(build)?, Markers::default());
    signs.lift(&mut build.blocks).into_iter().next().map_or(Ok(()), Err)?;
    signs.0.into_iter().try_for_each(|(kind, pos)| build.markers.place(kind, pos))?;
    let frame = build.frame();
    let room = build.framed(frame);
    let flaws = room
        .layout_with(mechanisms)
        .err()
        .map(|flaws| flaws.into_iter().map(|flaw| flaw.moved_by(frame.min)).collect());
    Ok(flaws.map_or(Ok(room), Err))
}

fn with_margin(build: &Build) -> Build {
    let size = build.markers.stretch(build.blocks.bounds()).size().zip(LARGEST, i32::min);
    let before = (LARGEST - size).zip(MARGIN, |spare, margin| (spare / 2).min(margin));
    let framed = (size + before + MARGIN.up(MARGIN.y)).zip(LARGEST, i32::min);
    build.framed(Region::of_size(framed).moved_by(Pos::default() - before))
}

fn located(problem: &Diagnostic) -> Text {
    say!("bench.problem", place = problem.place.to_string(), problem = problem.wording())
}

fn refusal(problems: &[Diagnostic]) -> Text {
    let errors = problems.iter().filter(|problem| problem.is_error()).take(PROBLEMS_SHOWN).map(located);
    say!("bench.refused", problems = Text::List(errors.collect()))
}

fn unwritten(detail: String) -> Text {
    say!("bench.disk", detail = detail)
}
