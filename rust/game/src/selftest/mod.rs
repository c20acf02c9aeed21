//! `admin selftest`: tries, through the game's ordinary effects, each thing that the game assumes of a server.

mod attacks;
mod button;
mod checks;
mod neighbours;
mod playthrough;
mod report;

use std::sync::Arc;

use cinderdeep_base::factors::Toughness;
use cinderdeep_base::ids::{IdMap, MobId, PlayerId, PlotId, RunId};
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::{Effect, Event, Hit, Sender};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::Dungeon;
use cinderdeep_dungeon::groups::MobType;
use cinderdeep_layout::halls::{Hall, Layout};
use cinderdeep_layout::plots::Lease;
use cinderdeep_run::Run;
use cinderdeep_run::context::Context;

use attacks::Attacks;
use checks::Check;
use playthrough::Playthrough;
use report::{REPORT_FILE, Report};

use crate::game::Game;

/// No run has this number.
const TENANT: RunId = RunId::MAX;
/// One of the examples that MythicMobs comes with.
const STOCK_MYTHIC_MOB: &str = "SkeletalKnight";

pub(crate) struct SelfTest {
    asker: Sender,
    layout: Arc<Layout>,
    lease: Lease,
    /// `None` without MythicMobs.
    mythic_mob: Option<String>,
    mob: Option<(MobId, Toughness)>,
    checks: &'static [Check],
    /// Of the checks done, in their order.
    verdicts: Vec<Verdict>,
    playthrough: Option<Playthrough>,
    attacks: Option<Attacks>,
    plugins: Vec<String>,
    /// Whose mobs are tried.
    dungeons: Vec<Arc<Dungeon>>,
    /// The asker, while they take part. Never the console.
    admin: Option<PlayerId>,
    has_died: bool,
    since: Ticks,
}

type Runs = IdMap<RunId, Run>;

enum Verdict {
    Passed(Text),
    Failed(Text),
    Skipped(Text),
}

impl Game {
    pub(crate) fn begin_selftest(
        &mut self,
        asker: &Sender,
        is_full: bool,
        mythic_mob: Option<&str>,
    ) -> Result<(), Text> {
        if self.selftest.is_some() {
            return Err(say!("selftest.busy"));
        }
        if asker.player.is_some_and(|player| self.is_busy(player)) {
            return Err(say!("play.already"));
        }
        let mythic_mob = match mythic_mob {
            Some(name) => Some(name.trim_start_matches("mythic:").to_owned()),
            None => self.platform.mythic_mobs.then(|| self.mythic_mob_in_use().unwrap_or(STOCK_MYTHIC_MOB).to_owned()),
        };
        let context = &mut self.context;
        context.outbox.tell(asker, say!("selftest.begun"));
        // A boss's hall has room for the large mobs.
        let kind = if is_full { RoomKind::Boss } else { RoomKind::Start };
        let layout = Arc::new(Hall::seeded("selftest", kind).without_cover().build());
        let lease = context.plots.lease(&layout, TENANT, &mut context.outbox.effects);
        self.selftest = Some(SelfTest {
            asker: asker.clone(),
            layout,
            lease,
            mythic_mob,
            mob: None,
            has_died: false,
            checks: if is_full { &Check::ALL } else { &Check::ALL[..Check::QUICK] },
            verdicts: Vec::new(),
            playthrough: None,
            attacks: None,
            plugins: Vec::new(),
            dungeons: self.content.playable().cloned().collect(),
            admin: asker.player,
            since: context.now,
        });
        Ok(())
    }

    fn mythic_mob_in_use(&self) -> Option<&str> {
        let rooms = self.content.playable().flat_map(|dungeon| &dungeon.rooms);
        rooms.flat_map(|room| &room.waves).flat_map(|wave| &wave.groups).find_map(|group| match &group.mob {
            MobType::Mythic(name) => Some(name.as_str()),
            MobType::Vanilla(_) => None,
        })
    }

    pub(crate) fn is_in_selftest(&self, player: PlayerId) -> bool {
        self.selftest.as_ref().is_some_and(|test| test.admin == Some(player))
    }

    /// The admin has quit or left. The checks that need no player go on.
    pub(crate) fn leave_selftest(&mut self) {
        let Some(test) = &mut self.selftest else { return };
        test.release_admin(&mut self.context);
        test.admin = None;
        let verdict = test.check().needs_a_player().then(|| Verdict::Skipped(say!("selftest.no-player")));
        self.conclude_check(verdict);
    }

    /// Returns whether the event was only the test's.
    pub(crate) fn selftest_hears(&mut self, event: &Event) -> bool {
        if matches!(event, Event::Quit { player } if self.is_in_selftest(*player)) {
            self.leave_selftest();
        }
        let Some(test) = &mut self.selftest else { return false };
        let is_its_own = matches!(event, Event::Examined { asker, .. } if *asker == examiner())
            || test.admin.is_some_and(|player| button::is_click(event, player));
        let verdict = test.judge(event, &self.runs, &mut self.context);
        let is_late = test.check().patience().is_some_and(|patience| self.context.now - test.since > patience);
        self.conclude_check(verdict.or_else(|| is_late.then(|| Verdict::Failed(say!("selftest.no-answer")))));
        is_its_own
    }

    pub(crate) fn store_probed(&mut self, worked: bool) {
        if self.selftest.as_ref().is_some_and(|test| test.check() == Check::Database) {
            let fault = self.store_fault.clone().unwrap_or_else(|| say!("store.unavailable"));
            self.conclude_check(Some(if worked {
                Verdict::Passed(say!("selftest.as-expected"))
            } else {
                Verdict::Failed(fault)
            }));
        }
    }

    fn conclude_check(&mut self, mut verdict: Option<Verdict>) {
        while let Some((test, reached)) = self.selftest.as_mut().zip(verdict) {
            test.verdicts.push(reached);
            test.since = self.context.now;
            let stuck_run = test.playthrough.take().map(|playthrough| playthrough.run);
            self.in_run(stuck_run, |run, context| run.end(Outcome::Stopped, context));
            if let Some(test) = self.selftest.take_if(|test| test.verdicts.len() == test.checks.len()) {
                return self.finish_selftest(&test);
            }
            verdict = self.selftest.as_mut().and_then(|test| test.begin(&mut self.runs, &mut self.context));
        }
    }

    fn finish_selftest(&mut self, test: &SelfTest) {
        test.clean_up(&mut self.context);
        let report =
            Report { platform: &self.platform, checks: test.checks, verdicts: &test.verdicts, plugins: &test.plugins };
        report.tell(&test.asker, &mut self.context);
        if test.checks.len() > Check::QUICK {
            self.workshop.write(test.asker.clone(), REPORT_FILE, report.for_a_file(&self.context));
        }
    }
}

impl SelfTest {
    fn check(&self) -> Check {
        self.checks[self.verdicts.len()]
    }

    /// Whether it is the test that weighs a hit on this victim in that plot.
    pub fn weighs(&self, plot: PlotId, victim: MobId) -> bool {
        self.lease.plot == plot || self.admin == Some(victim) && self.playthrough.is_some()
    }

    /// Nothing hurts the admin in the short run, nor them or the mobs while those attack.
    pub fn hit(&mut self, hit: Hit) -> Option<f64> {
        if let Some(attacks) = &mut self.attacks {
            hit.attacker.filter(|_| Some(hit.victim) == self.admin).into_iter().for_each(|mob| attacks.struck_by(mob));
            return None;
        }
        if self.playthrough.is_some() {
            return None;
        }
        let toughness = self.mob.filter(|(mob, _)| *mob == hit.victim);
        Some(toughness.map_or(hit.amount, |(_, toughness)| toughness.damage(hit.amount)))
    }

    fn release_admin(&self, context: &mut Context) {
        if let Some(player) = self.admin {
            context.outbox.send(Effect::WatchForHarm { player, watch: false });
            // Someone whose teleport was refused must not be pulled back to where they stood.
            context.outbox.send(Effect::Release { player });
        }
    }

    fn clean_up(&self, context: &mut Context) {
        self.release_admin(context);
        context.plots.release(TENANT, None, None, &mut context.outbox.effects);
        // What a failed build left must never be leased as it stands.
        context.plots.abandon(self.lease.plot, &mut context.outbox.effects);
    }
}

/// Tells the test's readings from those of `admin inspect`.
fn examiner() -> Sender {
    Sender { player: None, name: "self test".into(), locale: None, permissions: Vec::new() }
}
