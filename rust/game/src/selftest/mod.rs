//! `admin selftest`: tries, through the game's ordinary effects, each thing that the game assumes of a server.

mod attacks;
mod button;
mod checks;
mod neighbours;
mod playthrough;
mod report;
mod test;
mod verdict;

use cinderdeep_base::ids::{MobId, PlayerId, PlotId};
use cinderdeep_base::wire::{Event, Hit, Sender};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::groups::MobType;
use cinderdeep_run::context::Context;

use checks::Check;
use test::SelfTest;
use verdict::Verdict;

use crate::content::Content;
use crate::platform::Platform;
use crate::runs::Runs;
use crate::workshop::Workshop;

/// One of the examples that MythicMobs comes with.
const STOCK_MYTHIC_MOB: &str = "SkeletalKnight";

/// At most one runs at a time.
#[derive(Default)]
pub(crate) struct SelfTests(Option<SelfTest>);

impl SelfTests {
    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    pub fn begin(
        &mut self,
        asker: &Sender,
        is_full: bool,
        mythic_mob: Option<&str>,
        platform: &Platform,
        content: &Content,
        context: &mut Context,
    ) {
        let mythic_mob = match mythic_mob {
            Some(name) => Some(name.trim_start_matches("mythic:")),
            None => platform.mythic_mobs.then(|| mythic_mob_in_use(content).unwrap_or(STOCK_MYTHIC_MOB)),
        };
        context.outbox.tell(asker, say!("selftest.begun"));
        self.0 = Some(SelfTest::new(asker, is_full, mythic_mob.map(str::to_owned), platform, content, context));
    }

    pub fn involves(&self, player: PlayerId) -> bool {
        self.0.as_ref().is_some_and(|test| test.admin() == Some(player))
    }

    /// Whether it is the test that weighs a hit on this victim in that plot.
    pub fn weighs(&self, plot: PlotId, victim: MobId) -> bool {
        self.0.as_ref().is_some_and(|test| test.weighs(plot, victim))
    }

    /// Whom the mobs in the test's own plot go for.
    pub fn target_in(&self, plot: PlotId) -> Option<PlayerId> {
        self.0.as_ref()?.target_in(plot)
    }

    pub fn hit(&mut self, hit: Hit) -> Option<f64> {
        self.0.as_mut()?.hit(hit)
    }

    /// The admin has quit or left.
    pub fn leave(&mut self, workshop: &mut Workshop, runs: &mut Runs, context: &mut Context) {
        let verdict = self.0.as_mut().and_then(|test| test.lose_admin(context));
        self.conclude_check(verdict, workshop, runs, context);
    }

    /// Returns whether the event was only the test's.
    pub fn hears(&mut self, event: &Event, workshop: &mut Workshop, runs: &mut Runs, context: &mut Context) -> bool {
        if matches!(event, Event::Quit { player } if self.involves(*player)) {
            self.leave(workshop, runs, context);
        }
        let Some(test) = &mut self.0 else { return false };
        let is_its_own = test.owns(event);
        let verdict = test.judge(event, runs, context).or_else(|| test.time_out(context.now));
        self.conclude_check(verdict, workshop, runs, context);
        is_its_own
    }

    /// With why the store didn't work, if it didn't.
    pub fn store_probed(
        &mut self,
        fault: Option<Text>,
        workshop: &mut Workshop,
        runs: &mut Runs,
        context: &mut Context,
    ) {
        if self.0.as_ref().is_some_and(|test| test.check() == Check::Database) {
            let verdict = fault.map_or_else(|| Verdict::Passed(say!("selftest.as-expected")), Verdict::Failed);
            self.conclude_check(Some(verdict), workshop, runs, context);
        }
    }

    fn conclude_check(
        &mut self,
        mut verdict: Option<Verdict>,
        workshop: &mut Workshop,
        runs: &mut Runs,
        context: &mut Context,
    ) {
        while let Some((test, reached)) = self.0.as_mut().zip(verdict) {
            if test.conclude(reached, runs, context) {
                test.finish(workshop, context);
                return self.0 = None;
            }
            verdict = test.begin(runs, context);
        }
    }
}

fn mythic_mob_in_use(content: &Content) -> Option<&str> {
    let rooms = content.playable().flat_map(|dungeon| &dungeon.rooms);
    rooms.flat_map(|room| &room.waves).flat_map(|wave| &wave.groups).find_map(|group| match &group.mob {
        MobType::Mythic(name) => Some(name.as_str()),
        MobType::Vanilla(_) => None,
    })
}
