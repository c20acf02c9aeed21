//! One self-test: what each check asks of the server, and how the answer is judged.

use std::sync::Arc;

use cinderdeep_base::factors::Toughness;
use cinderdeep_base::ids::{MobId, PlayerId, PlotId, RunId};
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_base::space::{Pos, Spot};
use cinderdeep_base::time::{TICKS_A_SECOND, Ticks};
use cinderdeep_base::wire::{BlockChange, Creature, Effect, Event, Hit, MobFigures, Sender, SpawnError};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::Dungeon;
use cinderdeep_layout::halls::{AIR, Hall, Layout};
use cinderdeep_layout::plots::Lease;
use cinderdeep_records::Operation;
use cinderdeep_run::context::Context;

use super::attacks::Attacks;
use super::button;
use super::checks::Check;
use super::playthrough::Playthrough;
use super::report::{REPORT_FILE, Report};
use super::verdict::Verdict;
use crate::content::Content;
use crate::platform::Platform;
use crate::runs::Runs;
use crate::workshop::Workshop;

/// Takes a zombie to 4,000 health, past the usual caps of 1,024 and 2,048.
const HEALTH_FACTOR: f64 = 200.0;
/// Level plugins set a mob's health a tick or two after its spawn.
const TIME_TO_MEDDLE: Ticks = 5;
const MYTHIC_LEVEL: i32 = 3;
/// Reading every block back would stall a tick.
const READ_EVERY_NTH_BLOCK: usize = 23;
/// The bottom of the world, unless a datapack lowers it.
const LOWEST_BLOCK: i32 = -64;
/// Too little to kill anyone.
const SCRATCH: f64 = 0.01;
/// No run has this number.
const TENANT: RunId = RunId::MAX;

pub(super) struct SelfTest {
    asker: Sender,
    platform: Platform,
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

impl SelfTest {
    pub fn new(
        asker: &Sender,
        is_full: bool,
        mythic_mob: Option<String>,
        platform: &Platform,
        content: &Content,
        context: &mut Context,
    ) -> Self {
        // A boss's hall has room for the large mobs.
        let kind = if is_full { RoomKind::Boss } else { RoomKind::Start };
        let layout = Arc::new(Hall::seeded("selftest", kind).without_cover().build());
        let lease = context.plots.lease(&layout, TENANT, &mut context.outbox.effects);
        Self {
            platform: platform.clone(),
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
            dungeons: content.playable().cloned().collect(),
            admin: asker.player,
            since: context.now,
        }
    }

    pub fn admin(&self) -> Option<PlayerId> {
        self.admin
    }

    /// The checks that need no player go on.
    pub fn lose_admin(&mut self, context: &mut Context) -> Option<Verdict> {
        self.release_admin(context);
        self.admin = None;
        self.check().needs_a_player().then(|| Verdict::Skipped(say!("selftest.no-player")))
    }

    /// Whether the event is meant for the test alone.
    pub fn owns(&self, event: &Event) -> bool {
        matches!(event, Event::Examined { asker, .. } if *asker == examiner())
            || self.admin.is_some_and(|player| button::is_click(event, player))
    }

    pub fn time_out(&self, now: Ticks) -> Option<Verdict> {
        let is_late = self.check().patience().is_some_and(|patience| now - self.since > patience);
        is_late.then(|| Verdict::Failed(say!("selftest.no-answer")))
    }

    /// Returns whether that was the last check.
    pub fn conclude(&mut self, verdict: Verdict, runs: &mut Runs, context: &mut Context) -> bool {
        self.verdicts.push(verdict);
        self.since = context.now;
        let stuck_run = self.playthrough.take().map(|playthrough| playthrough.run);
        runs.with(stuck_run, context, |run, context| run.end(Outcome::Stopped, context));
        self.verdicts.len() == self.checks.len()
    }

    pub fn finish(&self, workshop: &mut Workshop, context: &mut Context) {
        self.clean_up(context);
        let report =
            Report { platform: &self.platform, checks: self.checks, verdicts: &self.verdicts, plugins: &self.plugins };
        report.tell(&self.asker, context);
        if self.checks.len() > Check::QUICK {
            workshop.write(self.asker.clone(), REPORT_FILE, report.for_a_file(context));
        }
    }

    pub fn check(&self) -> Check {
        self.checks[self.verdicts.len()]
    }

    /// Whether it is the test that weighs a hit on this victim in that plot.
    pub fn weighs(&self, plot: PlotId, victim: MobId) -> bool {
        self.lease.plot == plot || self.admin == Some(victim) && self.playthrough.is_some()
    }

    pub fn target_in(&self, plot: PlotId) -> Option<PlayerId> {
        self.admin.filter(|_| self.lease.plot == plot)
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

    /// Returns a verdict if there is nothing to wait for.
    pub fn begin(&mut self, runs: &mut Runs, context: &mut Context) -> Option<Verdict> {
        let layout = &self.layout;
        let skip = |reason| Some(Verdict::Skipped(reason));
        match (self.check(), self.mob) {
            (Check::Database, _) => context.record(Operation::Probe),
            (Check::GameRules | Check::Darkness, _) => context.outbox.send(Effect::ExamineWorld),
            _ if !self.has_passed(Check::Build) => return skip(say!("selftest.no-room")),
            (Check::Void, _) => {
                let air = |y| BlockChange { at: Pos { y, ..self.lease.origin }, state: AIR.to_owned() };
                context
                    .outbox
                    .send(Effect::CompareBlocks { blocks: (LOWEST_BLOCK..self.lease.origin.y).map(air).collect() });
            }
            (Check::MovePlayer | Check::HurtPlayer | Check::Button | Check::Run | Check::Attacks, _) => {
                let Some(player) = self.admin else { return skip(say!("selftest.no-player")) };
                return self.begin_with(player, runs, context);
            }
            (Check::Build | Check::ReadBack, _) => {
                let sample = layout.blocks.bounds().blocks().step_by(READ_EVERY_NTH_BLOCK);
                let expected =
                    |pos| BlockChange { at: pos + self.lease.origin, state: layout.blocks.get(pos).to_owned() };
                context.outbox.send(Effect::CompareBlocks { blocks: sample.map(expected).collect() });
            }
            (Check::Spawn, _) => self.spawn("zombie", None, context),
            (Check::Mythic, _) => match &self.mythic_mob {
                Some(name) => self.spawn(name, Some(MYTHIC_LEVEL), context),
                None => return skip(say!("status.missing")),
            },
            (_, None) => return skip(say!("selftest.no-mob")),
            (Check::Scale, _) => {}
            (Check::Damage, Some((mob, toughness))) => {
                context.outbox.send(Effect::Hurt { target: mob, amount: toughness.full / 4.0 });
                context.outbox.send(Effect::Examine { asker: examiner(), mobs: vec![mob] });
            }
            (Check::MoveMob, Some((mob, _))) => context.outbox.send(Effect::MoveMob { mob, to: self.entry() }),
            (Check::Remove, Some((mob, toughness))) => {
                context.outbox.send(Effect::Hurt { target: mob, amount: toughness.full * 2.0 })
            }
        }
        None
    }

    fn begin_with(&mut self, player: PlayerId, runs: &mut Runs, context: &mut Context) -> Option<Verdict> {
        let bring_in = Effect::Place { player, plot: self.lease.plot, at: self.entry(), watching: false };
        match self.check() {
            Check::MovePlayer => context.outbox.send(bring_in),
            Check::Button => button::show(player, context),
            _ if !self.has_passed(Check::MovePlayer) => return Some(Verdict::Skipped(say!("selftest.not-inside"))),
            Check::HurtPlayer => context.outbox.send(Effect::WatchForHarm { player, watch: true }),
            Check::Run => {
                context.outbox.tell(player, say!("selftest.watch"));
                let (playthrough, run) = Playthrough::begin(player, context);
                runs.add(run);
                self.playthrough = Some(playthrough);
            }
            _ => {
                context.outbox.tell(player, say!("selftest.stand-still"));
                context.outbox.send(bring_in);
                self.attacks = Some(Attacks::new(self.lease, self.layout.clone(), &self.dungeons, context));
            }
        }
        None
    }

    fn has_passed(&self, check: Check) -> bool {
        matches!(self.verdicts[check as usize], Verdict::Passed(_))
    }

    fn entry(&self) -> Spot {
        self.layout.entry.moved_by(self.lease.origin)
    }

    fn spawn(&self, kind: &str, mythic_level: Option<i32>, context: &mut Context) {
        let effect = Effect::Spawn {
            plot: self.lease.plot,
            request: context.outbox.next_request(),
            at: Spot { pos: self.layout.spawns[0] + self.lease.origin, yaw: 0 },
            creature: Creature { kind: kind.to_owned(), mythic_level, ..Creature::default() },
            health: if mythic_level.is_some() { 1.0 } else { HEALTH_FACTOR },
            share: 1.0,
            glow: false,
            followed: true,
        };
        context.outbox.send(effect);
    }

    /// `None` while the answer is still to come.
    pub fn judge(&mut self, event: &Event, runs: &Runs, context: &mut Context) -> Option<Verdict> {
        let passed = Verdict::Passed(say!("selftest.as-expected"));
        let (ours, our_mob) = (self.lease.plot, self.mob.map(|(mob, _)| mob));
        Some(match (self.check(), event) {
            (Check::Build, Event::Tick { .. }) if context.plots.is_built(ours) => passed,
            (Check::Build, Event::NotBuilt { plot }) if *plot == ours => Verdict::Failed(say!("selftest.threw")),
            // The server shields a player until their client has loaded the new world.
            (Check::HurtPlayer, Event::Tick { .. }) if context.now.is_multiple_of(TICKS_A_SECOND) => {
                context.outbox.send(Effect::Hurt { target: self.admin?, amount: SCRATCH });
                return None;
            }
            (Check::Button, _) => button::judge(event, self.admin?, context.now - self.since, context)?,
            (Check::Run, _) => {
                let playthrough = self.playthrough.as_mut()?;
                playthrough.judge(event, runs.get(playthrough.run), context)?
            }
            (Check::Attacks, _) => self.attacks.as_mut()?.judge(event, context)?,
            (Check::HurtPlayer, Event::Harmed { player }) if Some(*player) == self.admin => passed,
            (Check::GameRules, Event::WorldExamined { wrong_rules, plugins, .. }) => {
                self.plugins = plugins.clone();
                let rules = Text::List(wrong_rules.iter().map(|rule| rule.as_str().into()).collect());
                if wrong_rules.is_empty() {
                    passed
                } else {
                    Verdict::Failed(say!("selftest.wrong-rules", rules = rules))
                }
            }
            (Check::Darkness, Event::WorldExamined { is_dark: true, .. }) => passed,
            (Check::Darkness, Event::WorldExamined { .. }) => Verdict::Failed(say!("selftest.bright")),
            (Check::Void, Event::BlocksCompared { wrong }) => match wrong.first() {
                None => passed,
                Some(block) => Verdict::Failed(say!("selftest.terrain", found = block.state.as_str())),
            },
            (Check::ReadBack, Event::BlocksCompared { wrong }) => match wrong.first() {
                None => passed,
                Some(block) => {
                    Verdict::Failed(say!("selftest.wrong-blocks", count = wrong.len(), found = block.state.as_str()))
                }
            },
            (Check::Spawn, Event::Spawned { plot, mob, vitals, .. }) if *plot == ours => {
                self.mob = Some((*mob, Toughness::new(vitals.natural * HEALTH_FACTOR, vitals.effective)));
                passed
            }
            (Check::Scale, Event::Tick { .. }) if context.now - self.since == TIME_TO_MEDDLE => {
                context.outbox.send(Effect::Examine { asker: examiner(), mobs: our_mob.into_iter().collect() });
                return None;
            }
            (Check::Remove, Event::MobDied { mob, .. }) if Some(*mob) == our_mob => {
                self.has_died = true;
                return None;
            }
            (Check::Mythic, Event::Spawned { plot, mob, .. }) if *plot == ours => {
                context.outbox.send(Effect::Examine { asker: examiner(), mobs: vec![*mob] });
                return None;
            }
            (Check::Spawn | Check::Mythic, Event::NotSpawned { plot, fault, .. }) if *plot == ours => {
                Verdict::Failed(match (fault, &self.mythic_mob) {
                    (SpawnError::UnknownType, Some(name)) => say!("selftest.unknown-mythic", name = name.as_str()),
                    _ => say!("selftest.spawn-refused"),
                })
            }
            (check, Event::Examined { asker, readings }) if *asker == examiner() => {
                context.outbox.effects.extend(
                    readings
                        .iter()
                        .filter(|_| check == Check::Mythic)
                        .map(|reading| Effect::RemoveMob { mob: reading.mob }),
                );
                readings.first().map_or(Verdict::Failed(say!("selftest.vanished")), |reading| self.weigh(reading))
            }
            (Check::MoveMob, Event::MobChanged { mob, at, .. })
                if Some(*mob) == our_mob && at.distance_squared(self.entry().pos) <= 2 =>
            {
                passed
            }
            (Check::Remove, Event::MobGone { mob, .. }) if Some(*mob) == our_mob && self.has_died => passed,
            (Check::MovePlayer, Event::Arrived { player }) if Some(*player) == self.admin => passed,
            (Check::MovePlayer, Event::NotArrived { player }) if Some(*player) == self.admin => {
                Verdict::Failed(say!("selftest.teleport-refused"))
            }
            _ => return None,
        })
    }

    fn weigh(&self, reading: &MobFigures) -> Verdict {
        let Some((_, toughness)) = self.mob.filter(|_| self.check() != Check::Mythic) else {
            return compare(reading.level.unwrap_or(0.0), f64::from(MYTHIC_LEVEL), say!("selftest.as-expected"));
        };
        let (full, held) = (toughness.full, toughness.full / toughness.factor());
        match self.check() {
            // The lowest cap in use is far above twice a zombie's health.
            Check::Scale if toughness.factor() > HEALTH_FACTOR / 2.0 => {
                Verdict::Failed(say!("selftest.differs", found = held, expected = full))
            }
            Check::Scale => compare(reading.health, held, say!("selftest.cap", full = full, held = held)),
            _ => compare(reading.health, held * 0.75, say!("selftest.as-expected")),
        }
    }
}

fn compare(found: f64, expected: f64, detail: Text) -> Verdict {
    // A zombie's own armor takes off a little.
    if (found - expected).abs() <= expected / 100.0 {
        Verdict::Passed(detail)
    } else {
        Verdict::Failed(say!("selftest.differs", found = found, expected = expected))
    }
}

/// Tells the test's readings from those of `admin inspect`.
fn examiner() -> Sender {
    Sender { player: None, name: "self test".into(), locale: None, permissions: Vec::new() }
}
