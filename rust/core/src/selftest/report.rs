//! The self-test's verdicts, fit to paste into a bug report.

use cinderdeep_config::{Text, say};

use super::checks::Check;
use super::{SelfTest, Verdict};
use crate::border::Severity;
use crate::game::{Platform, Server};

impl SelfTest {
    /// A player's report is logged too, as chat is hard to copy.
    pub(super) fn report(&self, platform: &Platform, server: &mut Server) {
        let failed = self.verdicts.iter().filter(|verdict| matches!(verdict, Verdict::Failed(_))).count();
        let heading = say!(
            "selftest.heading",
            version = env!("CARGO_PKG_VERSION"),
            server = platform.server.as_str(),
            host = platform.host.as_str()
        );
        let lines = Check::ALL.into_iter().zip(&self.verdicts).map(|(check, verdict)| match verdict {
            Verdict::Passed(detail) => say!("selftest.passed", check = name(check), detail = detail.clone()),
            Verdict::Failed(detail) => say!("selftest.failed", check = name(check), detail = detail.clone()),
            Verdict::Skipped(detail) => say!("selftest.skipped", check = name(check), detail = detail.clone()),
        });
        for line in [heading].into_iter().chain(lines).chain([say!("selftest.done", failed = failed)]) {
            server.tell_plainly(&self.asker, &line);
            if self.asker.player.is_some() {
                server.log(Severity::Info, &line);
            }
        }
    }
}

fn name(check: Check) -> Text {
    match check {
        Check::Build => say!("selftest.build"),
        Check::ReadBack => say!("selftest.read-back"),
        Check::Spawn => say!("selftest.spawn"),
        Check::Scale => say!("selftest.scale"),
        Check::Damage => say!("selftest.damage"),
        Check::MoveMob => say!("selftest.move-mob"),
        Check::Remove => say!("selftest.remove"),
        Check::Mythic => say!("selftest.mythic"),
        Check::MovePlayer => say!("selftest.move-player"),
        Check::Database => say!("selftest.database"),
    }
}
