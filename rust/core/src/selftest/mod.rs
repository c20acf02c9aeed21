//! `admin selftest`: tries, through the game's ordinary effects, each thing that the game assumes of a server.

mod checks;
mod report;

use cinderdeep_config::{Text, say};

use crate::border::{Effect, Event, Hit, MobId, PlayerId, Sender};
use crate::game::{Game, Server};
use crate::plots::Lease;
use crate::records::RunId;
use crate::rooms::{MobType, Room, RoomKind};
use crate::scaling::Toughness;
use crate::time::{Ticks, seconds};
use checks::Check;

/// No run has this number.
const TENANT: RunId = RunId::MAX;
const PATIENCE: Ticks = seconds(5);
/// Other rooms may be waiting to be built, and other rows to be written.
const PATIENCE_IN_A_QUEUE: Ticks = seconds(30);
/// One of the examples that MythicMobs comes with.
const STOCK_MYTHIC_MOB: &str = "SkeletalKnight";

pub(crate) struct SelfTest {
    asker: Sender,
    room: Room,
    lease: Lease,
    /// `None` without MythicMobs.
    mythic_mob: Option<String>,
    mob: Option<(MobId, Toughness)>,
    /// Of the checks done, in the order of [`Check::ALL`].
    verdicts: Vec<Verdict>,
    has_died: bool,
    since: Ticks,
}

enum Verdict {
    Passed(Text),
    Failed(Text),
    Skipped(Text),
}

impl Game {
    pub(crate) fn begin_selftest(&mut self, asker: &Sender, mythic_mob: Option<&str>) -> Result<(), Text> {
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
        let server = &mut self.server;
        server.tell(asker, say!("selftest.begun"));
        let room = Room::plain("selftest", RoomKind::Start);
        let lease = server.plots.lease(&room.layout, TENANT, &mut server.effects);
        self.selftest = Some(SelfTest {
            asker: asker.clone(),
            room,
            lease,
            mythic_mob,
            mob: None,
            has_died: false,
            verdicts: Vec::new(),
            since: server.now,
        });
        Ok(())
    }

    fn mythic_mob_in_use(&self) -> Option<&str> {
        let rooms = self.server.content.playable().flat_map(|dungeon| &dungeon.rooms);
        rooms.flat_map(|room| &room.waves).flat_map(|wave| &wave.groups).find_map(|group| match &group.mob {
            MobType::Mythic(name) => Some(name.as_str()),
            MobType::Vanilla(_) => None,
        })
    }

    pub(crate) fn is_in_selftest(&self, player: PlayerId) -> bool {
        self.selftest.as_ref().is_some_and(|test| test.asker.player == Some(player))
    }

    /// Returns whether the event was only the test's.
    pub(crate) fn selftest_hears(&mut self, event: &Event) -> bool {
        let Some(test) = &mut self.selftest else { return false };
        let patience =
            if matches!(test.check(), Check::Build | Check::Database) { PATIENCE_IN_A_QUEUE } else { PATIENCE };
        let verdict = test.judge(event, &mut self.server);
        let is_late = self.server.now - test.since > patience;
        self.conclude_check(verdict.or_else(|| is_late.then(|| Verdict::Failed(say!("selftest.no-answer")))));
        matches!(event, Event::Examined { asker, .. } if *asker == examiner())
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
            test.since = self.server.now;
            if test.verdicts.len() == Check::ALL.len() {
                test.clean_up(&mut self.server);
                test.report(&self.platform, &mut self.server);
                self.selftest = None;
                return;
            }
            verdict = test.begin(&mut self.server);
        }
    }
}

impl SelfTest {
    fn check(&self) -> Check {
        Check::ALL[self.verdicts.len()]
    }

    pub fn hit(&self, hit: Hit) -> Option<f64> {
        self.mob.filter(|(mob, _)| *mob == hit.victim).map(|(_, toughness)| toughness.damage(hit.amount))
    }

    fn clean_up(&self, server: &mut Server) {
        // Someone whose teleport was refused must not be pulled back to where they stood.
        server.effects.extend(self.asker.player.map(|player| Effect::Release { player }));
        server.plots.release(TENANT, None, None, &mut server.effects);
        // What a failed build left must never be leased as it stands.
        server.plots.abandon(self.lease.plot, &mut server.effects);
    }
}

/// Tells the test's readings from those of `admin inspect`.
fn examiner() -> Sender {
    Sender { player: None, name: "self test".into(), locale: None, permissions: Vec::new() }
}
