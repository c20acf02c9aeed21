//! The report for a terminal.

use std::io::{self, Write};
use std::path::Path;

use cinderdeep_config::{Codes, Language, Text, say};

use super::{Results, figure};

pub fn write(results: &Results, page: Option<&Path>, language: &Language, out: &mut impl Write) -> io::Result<()> {
    let plain = |text: &Text| language.render(text, Codes::Removed);
    let report = &results.report;
    writeln!(out, "{}\n{}\n", plain(&results.simulation.dungeon.name()), plain(&results.setting()))?;
    writeln!(out, "{}", plain(&say!("simulate.mean-run")))?;
    for (label, value) in results.headlines() {
        writeln!(out, "{:>9}  {}", figure(value), plain(&label))?;
    }
    for (kind, count) in report.prizes.into_iter().filter(|(_, count)| *count > 0.0) {
        writeln!(out, "{:>9}  {}", figure(count), plain(&say!("simulate.prize", prize = kind.label())))?;
    }
    let mut strengths = report.bands.iter().filter_map(|band| band.health.zip(band.damage));
    if let Some(((health, damage), (last_health, last_damage))) = strengths.next().zip(strengths.next_back()) {
        let growth = say!(
            "simulate.growth",
            health = health,
            damage = damage,
            last_health = last_health,
            last_damage = last_damage
        );
        writeln!(out, "{}", plain(&growth))?;
    }

    let heading = if report.findings.is_empty() { say!("simulate.no-findings") } else { say!("simulate.findings") };
    writeln!(out, "\n{}", plain(&heading))?;
    for finding in &report.findings {
        writeln!(out, "  - {}\n    {}", plain(&finding.text), plain(&finding.cure))?;
    }
    let charts = match page {
        Some(path) => say!("simulate.written", file = path.display().to_string()),
        None => say!("simulate.try-html"),
    };
    writeln!(out, "\n{}\n{}", plain(&say!("simulate.survivors")), plain(&charts))
}
