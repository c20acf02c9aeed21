//! The self-test's verdicts, fit to paste into a bug report.

use cinderdeep_base::wire::{Sender, Severity};
use cinderdeep_config::{Text, say};
use cinderdeep_run::context::Context;

use super::checks::Check;
use super::neighbours;
use super::verdict::Verdict;
use crate::platform::Platform;

pub(super) const REPORT_FILE: &str = "selftest.txt";

pub(super) struct Report<'a> {
    pub platform: &'a Platform,
    pub checks: &'a [Check],
    pub verdicts: &'a [Verdict],
    pub plugins: &'a [String],
}

impl Report<'_> {
    /// A player's report is logged too, as chat is hard to copy.
    pub fn tell(&self, asker: &Sender, context: &mut Context) {
        for line in self.lines(|_, detail| detail.clone()) {
            context.outbox.tell_plainly(asker, &line);
            if asker.player.is_some() {
                context.outbox.log(Severity::Info, &line);
            }
        }
    }

    /// Fit to be posted in public, so without a database's fault, which names its address and its user.
    pub fn for_a_file(&self, context: &Context) -> String {
        let in_public = |check, detail: &Text| match check {
            Check::Database => say!("selftest.see-the-log"),
            _ => detail.clone(),
        };
        let plugins = Text::List(self.plugins.iter().map(|name| name.as_str().into()).collect());
        let lines = self.lines(in_public).into_iter().chain([say!("selftest.plugins", plugins = plugins)]);
        lines.map(|line| context.outbox.plain(&line) + "\n").collect()
    }

    fn lines(&self, explain_failure: impl Fn(Check, &Text) -> Text) -> Vec<Text> {
        let failed = self.verdicts.iter().filter(|verdict| matches!(verdict, Verdict::Failed(_))).count();
        let heading = say!(
            "selftest.heading",
            version = env!("CARGO_PKG_VERSION"),
            server = self.platform.server.as_str(),
            host = self.platform.host.as_str()
        );
        let verdicts = self.checks.iter().zip(self.verdicts).map(|(&check, verdict)| match verdict {
            Verdict::Passed(detail) => say!("selftest.passed", check = name(check), detail = detail.clone()),
            Verdict::Failed(detail) => {
                say!("selftest.failed", check = name(check), detail = explain_failure(check, detail))
            }
            Verdict::Skipped(detail) => say!("selftest.skipped", check = name(check), detail = detail.clone()),
        });
        let notes = self.plugins.iter().filter_map(|plugin| {
            Some(say!("selftest.note", plugin = plugin.as_str(), advice = neighbours::advice(plugin)?))
        });
        [heading].into_iter().chain(verdicts).chain(notes).chain([say!("selftest.done", failed = failed)]).collect()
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
        Check::GameRules => say!("selftest.game-rules"),
        Check::Darkness => say!("selftest.darkness"),
        Check::Void => say!("selftest.void"),
        Check::HurtPlayer => say!("selftest.hurt-player"),
        Check::Button => say!("selftest.button"),
        Check::Run => say!("selftest.run"),
        Check::Attacks => say!("selftest.attacks"),
    }
}
