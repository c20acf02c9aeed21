//! The runs under way. This is the one way into a run, where a panic ends that run alone and sends its players home.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use cinderdeep_base::ids::{IdMap, PlayerId, PlotId, RunId};
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::wire::Severity;
use cinderdeep_config::say;
use cinderdeep_run::context::Context;
use cinderdeep_run::{Arena, Fight, Member, Run, RunState};

use crate::debug::{DebugLog, Followed};

type Panic = Box<dyn Any + Send>;

#[derive(Default)]
pub(crate) struct Runs {
    runs: IdMap<RunId, Run>,
    /// Since [`take_ended`](Self::take_ended).
    has_ended: bool,
    debug: Option<DebugLog>,
    #[cfg(debug_assertions)]
    rigged: Option<RunId>,
}

impl Runs {
    pub fn add(&mut self, run: Run) {
        self.runs.insert(run.state().id, run);
    }

    pub fn len(&self) -> usize {
        self.runs.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &RunState> {
        self.runs.values().map(Run::state)
    }

    #[inline]
    pub fn get(&self, id: RunId) -> Option<&RunState> {
        self.runs.get(&id).map(Run::state)
    }

    pub fn of(&self, player: PlayerId) -> Option<&RunState> {
        self.iter().find(|run| run.party.get(player).is_some())
    }

    /// In a run, and not away from it.
    pub fn is_present(&self, player: PlayerId) -> bool {
        self.of(player).and_then(|run| run.party.get(player)).is_some_and(Member::is_present)
    }

    /// Also of a member who is offline.
    pub fn name_of<'a>(&'a self, player: PlayerId, context: &'a Context) -> &'a str {
        self.of(player).and_then(|run| run.party.get(player)).map_or(context.name_of(player), |member| &member.name)
    }

    /// Whether a run has ended since the last call.
    pub fn take_ended(&mut self) -> bool {
        std::mem::take(&mut self.has_ended)
    }

    pub fn follow(&mut self, followed: Option<Followed>) {
        self.debug = followed.map(DebugLog::new);
        // Or each event would go on asking for a subscriber that is gone.
        tracing::callsite::rebuild_interest_cache();
    }

    /// `None` when there is no such run, or `act` panicked.
    pub fn with<T>(
        &mut self,
        id: Option<RunId>,
        context: &mut Context,
        act: impl FnOnce(&mut Run, &mut Context) -> T,
    ) -> Option<T> {
        let id = id?;
        let run = self.runs.get_mut(&id)?;
        let debug = self.debug.as_ref().filter(|debug| debug.follows(run.state()));
        let result = catch_unwind(AssertUnwindSafe(|| {
            #[cfg(debug_assertions)]
            assert!(self.rigged.take_if(|rigged| *rigged == id).is_none(), "the run was rigged");
            match debug {
                Some(debug) => debug.record(id, || act(run, context)),
                None => act(run, context),
            }
        }));
        debug.into_iter().for_each(|debug| debug.flush(&mut context.outbox));
        let result = result.map_err(|panic| end_after_panic(run, &panic, context)).ok();
        if run.state().is_over() {
            self.runs.shift_remove(&id);
            self.has_ended = true;
        }
        result
    }

    pub fn with_run_of(
        &mut self,
        player: PlayerId,
        context: &mut Context,
        act: impl FnOnce(&mut Run, PlayerId, &mut Context),
    ) {
        self.with(self.of(player).map(|run| run.id), context, |run, context| act(run, player, context));
    }

    pub fn ask_run_of<T>(
        &mut self,
        player: PlayerId,
        context: &mut Context,
        ask: impl FnOnce(&RunState) -> T,
    ) -> Option<T> {
        self.with(self.of(player).map(|run| run.id), context, |run, _| ask(run.state()))
    }

    pub fn with_each(&mut self, context: &mut Context, act: impl Fn(&mut Run, &mut Context)) {
        for id in self.runs.keys().copied().collect::<Vec<_>>() {
            self.with(Some(id), context, &act);
        }
    }

    pub fn in_fight(&mut self, plot: PlotId, context: &mut Context, act: impl FnOnce(&mut Fight, &mut Arena)) {
        self.ask_fight(plot, context, act);
    }

    /// `None` when no run is in that plot: news of a room that has been left is dropped.
    pub fn ask_fight<T>(
        &mut self,
        plot: PlotId,
        context: &mut Context,
        act: impl FnOnce(&mut Fight, &mut Arena) -> T,
    ) -> Option<T> {
        self.with(context.plots.tenant(plot), context, |run, context| run.in_fight(plot, context, act)).flatten()
    }

    #[cfg(debug_assertions)]
    pub fn rig_run_of(&mut self, player: PlayerId) {
        self.rigged = self.of(player).map(|run| run.id);
    }
}

#[cold]
fn end_after_panic(run: &mut Run, panic: &Panic, context: &mut Context) {
    context
        .outbox
        .log(Severity::Error, &say!("log.panic", run = run.state().id, detail = describe_panic(panic.as_ref())));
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

    use crate::content::Content;
    use cinderdeep_base::folder::Folder;
    use cinderdeep_base::registry::Registry;
    use cinderdeep_base::wire::Effect;
    use cinderdeep_records::RunKind;
    use cinderdeep_run::{Member, Role, Setup};

    const UNLUCKY: PlayerId = PlayerId::from_u128(1);
    const OTHER: PlayerId = PlayerId::from_u128(2);

    fn check_only_the_unlucky_run_ends(harm: impl FnOnce(&mut Context)) {
        let mut folder = Folder::default();
        folder.insert("dungeons/d/dungeon.yml", "");
        folder.insert("dungeons/d/rooms/boss/room.yml", "type: boss");
        let content = Content::read(&folder, &Registry::default(), "en");
        let mut runs = Runs::default();
        let context = &mut Context::new(content.settings.clone(), content.languages.clone());
        context.now = 10;
        let dungeon = content.playable().next().unwrap().clone();
        for (id, player) in [(1, UNLUCKY), (2, OTHER)] {
            let members = vec![Member::new(player, "Ann".into(), 0, Role::Paid)];
            let mode = dungeon.modes[0].clone();
            let setup = Setup { dungeon: dungeon.clone(), mode, kind: RunKind::Usual, seed: 1, members };
            runs.add(Run::start(id, setup, context));
        }
        runs.with_run_of(UNLUCKY, context, Run::arrived);

        runs.with_run_of(UNLUCKY, context, |_, _, context| {
            harm(context);
            panic!("a bug")
        });

        let effects = &context.outbox.effects;
        let names_the_bug = |effect: &Effect| matches!(effect, Effect::Log { severity: Severity::Error, text } if text.contains("a bug"));
        assert!(effects.contains(&Effect::SendHome { player: UNLUCKY }));
        assert!(effects.iter().any(names_the_bug));
        assert_eq!([UNLUCKY, OTHER].map(|player| runs.of(player).is_some()), [false, true]);
        assert_eq!(context.plots.leased(), 1);
    }

    #[test]
    fn a_panic_ends_only_the_run_that_it_hit() {
        check_only_the_unlucky_run_ends(|_| {});
    }

    #[test]
    fn a_run_too_broken_to_end_still_sends_its_players_home() {
        // Its age is then negative, which its ending trips over.
        check_only_the_unlucky_run_ends(|context| context.now = 0);
    }
}
