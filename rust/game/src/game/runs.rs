//! The one way into a run, where a panic ends that run alone and sends its players home.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use cinderdeep_base::ids::{PlayerId, PlotId, RunId};
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::wire::Severity;
use cinderdeep_config::say;
use cinderdeep_run::context::Context;
use cinderdeep_run::{Arena, Fight, Run};

use super::Game;

type Panic = Box<dyn Any + Send>;

impl Game {
    pub(crate) fn run_of(&self, player: PlayerId) -> Option<&Run> {
        self.runs.values().find(|run| run.party.get(player).is_some())
    }

    /// `None` when there is no such run, or `act` panicked.
    pub fn in_run<T>(&mut self, id: Option<RunId>, act: impl FnOnce(&mut Run, &mut Context) -> T) -> Option<T> {
        let id = id?;
        let run = self.runs.get_mut(&id)?;
        let result = catch_unwind(AssertUnwindSafe(|| {
            #[cfg(debug_assertions)]
            assert!(self.rigged.take_if(|rigged| *rigged == id).is_none(), "the run was rigged");
            act(run, &mut self.context)
        }));
        let result = result.map_err(|panic| end_after_panic(run, &panic, &mut self.context)).ok();
        if run.is_over() {
            self.bury(id);
        }
        result
    }

    #[cold]
    fn bury(&mut self, id: RunId) {
        self.runs.shift_remove(&id);
        self.prune_parties();
    }

    pub fn in_run_of(&mut self, player: PlayerId, act: impl FnOnce(&mut Run, PlayerId, &mut Context)) {
        self.in_run(self.run_of(player).map(|run| run.id), |run, context| act(run, player, context));
    }

    pub(super) fn ask_run_of<T>(&mut self, player: PlayerId, ask: impl FnOnce(&Run) -> T) -> Option<T> {
        self.in_run(self.run_of(player).map(|run| run.id), |run, _| ask(run))
    }

    pub(crate) fn in_every_run(&mut self, act: impl Fn(&mut Run, &mut Context)) {
        for id in self.runs.keys().copied().collect::<Vec<_>>() {
            self.in_run(Some(id), &act);
        }
    }

    pub(super) fn in_fight(&mut self, plot: PlotId, act: impl FnOnce(&mut Fight, &mut Arena)) {
        self.ask_fight(plot, act);
    }

    /// `None` when no run is in that plot: news of a room that has been left is dropped.
    pub(super) fn ask_fight<T>(&mut self, plot: PlotId, act: impl FnOnce(&mut Fight, &mut Arena) -> T) -> Option<T> {
        self.in_run(self.context.plots.tenant(plot), |run, context| run.in_fight(plot, context, act)).flatten()
    }

    /// Makes the next thing that touches this player's run panic. For tests: a release has no such switch.
    #[cfg(debug_assertions)]
    pub fn rig_run_of(&mut self, player: PlayerId) {
        self.rigged = self.run_of(player).map(|run| run.id);
    }
}

#[cold]
fn end_after_panic(run: &mut Run, panic: &Panic, context: &mut Context) {
    context.outbox.log(Severity::Error, &say!("log.panic", run = run.id, detail = describe_panic(panic.as_ref())));
    // Paying what is owed may be what broke it, and must not keep it from ending.
    drop(catch_unwind(AssertUnwindSafe(|| run.pay_what_is_owed(context))));
    // What broke the run may break its ending too, and then would again on every tick.
    if catch_unwind(AssertUnwindSafe(|| run.end(Outcome::Fault, context))).is_err() {
        run.abandon(context);
    }
}

pub fn describe_panic(panic: &(dyn Any + Send)) -> &str {
    panic.downcast_ref::<&str>().copied().or(panic.downcast_ref::<String>().map(String::as_str)).unwrap_or("?")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Platform;
    use crate::content::Content;
    use cinderdeep_base::folder::Folder;
    use cinderdeep_base::registry::Registry;
    use cinderdeep_base::wire::{Effect, Event};
    use cinderdeep_records::RunKind;
    use cinderdeep_run::{Member, Role, Setup};

    const UNLUCKY: PlayerId = PlayerId::from_u128(1);
    const OTHER: PlayerId = PlayerId::from_u128(2);

    fn check_only_the_unlucky_run_ends(harm: impl FnOnce(&mut Run)) {
        let mut folder = Folder::default();
        folder.insert("dungeons/d/dungeon.yml", "");
        folder.insert("dungeons/d/rooms/boss/room.yml", "type: boss");
        let platform = Platform { server: String::new(), host: String::new(), mythic_mobs: false, entropy: 1 };
        let mut game = Game::new(platform, Content::read(&folder, &Registry::default(), "en"));
        let dungeon = game.content.playable().next().unwrap().clone();
        for (id, player) in [(1, UNLUCKY), (2, OTHER)] {
            let members = vec![Member::new(player, "Ann".into(), 0, Role::Paid)];
            let mode = dungeon.modes[0].clone();
            let setup = Setup { dungeon: dungeon.clone(), mode, kind: RunKind::Usual, seed: 1, members };
            game.runs.insert(id, Run::start(id, setup, &mut game.context));
        }
        game.handle(Event::Arrived { player: UNLUCKY });

        game.in_run_of(UNLUCKY, |run, _, _| {
            harm(run);
            panic!("a bug")
        });

        let effects = game.take_effects();
        let names_the_bug = |effect: &Effect| matches!(effect, Effect::Log { severity: Severity::Error, text } if text.contains("a bug"));
        assert!(effects.contains(&Effect::SendHome { player: UNLUCKY }));
        assert!(effects.iter().any(names_the_bug));
        assert_eq!([UNLUCKY, OTHER].map(|player| game.run_of(player).is_some()), [false, true]);
        assert_eq!(game.context.plots.leased(), 1);
    }

    #[test]
    fn a_panic_ends_only_the_run_that_it_hit() {
        check_only_the_unlucky_run_ends(|_| {});
    }

    #[test]
    fn a_run_too_broken_to_end_still_sends_its_players_home() {
        // Its age is then negative, which its ending trips over.
        check_only_the_unlucky_run_ends(|run| run.started_at = u64::MAX);
    }
}
