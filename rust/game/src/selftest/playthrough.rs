//! A short run that plays itself: a start room, a door, a boss and the way home.

use cinderdeep_base::folder::Folder;
use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_base::registry::Registry;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_base::wire::{Effect, Event};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::load::load_dungeon;
use cinderdeep_run::context::Context;
use cinderdeep_run::{Run, RunState};

use super::verdict::Verdict;

const FILES: [(&str, &str); 3] = [
    ("dungeon.yml", "floors: 1"),
    ("floors.yml", "default: { rooms: 1, boss: false }"),
    ("rooms/hall/room.yml", "type: combat\nsize: small\nwaves: { mobs: { type: zombie, boss: true } }"),
];
/// For the admin to see each step.
const PAUSE: Ticks = seconds(1);
/// For each step. Its room may wait for others to be built.
const PATIENCE: Ticks = seconds(30);
const FATAL_BLOW: f64 = 1e6;

#[derive(Clone, Copy)]
enum Awaited {
    OpenDoors,
    Boss,
    Victory,
    Home,
}

pub(super) struct Playthrough {
    pub run: RunId,
    player: PlayerId,
    awaited: Awaited,
    since: Ticks,
}

impl Playthrough {
    pub fn begin(player: PlayerId, context: &mut Context) -> (Self, Run) {
        let mut folder = Folder::default();
        FILES.into_iter().for_each(|(path, text)| folder.insert(path, text));
        let checked = load_dungeon("selftest", &folder, &context.settings, &Registry::default());
        let run = Run::whole_trial(checked.dungeon.expect("the built-in dungeon is playable"), player, context);
        (Self { run: run.state().id, player, awaited: Awaited::OpenDoors, since: context.now }, run)
    }

    /// `run` is `None` once it is over.
    pub fn judge(&mut self, event: &Event, run: Option<&RunState>, context: &mut Context) -> Option<Verdict> {
        match (event, self.awaited, run) {
            (Event::WorldChanged { player, .. }, Awaited::Home, _) if *player == self.player => {
                return Some(Verdict::Passed(say!("selftest.won")));
            }
            (_, Awaited::Home, None) => {}
            (.., None) => return Some(Verdict::Failed(say!("selftest.run-ended", step = self.step()))),
            (Event::Tick { .. }, _, Some(run)) if context.now.is_multiple_of(PAUSE) => self.play(run, context),
            _ => {}
        }
        (context.now - self.since > PATIENCE).then(|| Verdict::Failed(say!("selftest.run-stuck", step = self.step())))
    }

    fn play(&mut self, run: &RunState, context: &mut Context) {
        self.awaited = match (self.awaited, run.open_door(), run.fight().living().next()) {
            (Awaited::OpenDoors, Some((plot, at)), _) => {
                context.outbox.send(Effect::Place { player: self.player, plot, at, watching: false });
                Awaited::Boss
            }
            (Awaited::Boss, _, Some(boss)) => {
                context.outbox.send(Effect::Hurt { target: boss, amount: FATAL_BLOW });
                Awaited::Victory
            }
            (Awaited::Victory, ..) if run.is_won() => Awaited::Home,
            _ => return,
        };
        self.since = context.now;
    }

    fn step(&self) -> Text {
        match self.awaited {
            Awaited::OpenDoors => say!("selftest.step.doors"),
            Awaited::Boss => say!("selftest.step.boss"),
            Awaited::Victory => say!("selftest.step.victory"),
            Awaited::Home => say!("selftest.step.home"),
        }
    }
}
