//! The report for a terminal.

use std::io::{self, Write};
use std::path::Path;

use cinderdeep_config::{Codes, Language, Text, say};

use super::{Results, figure, percent, with_margin};

const DEADLIEST_NAMED: usize = 3;

pub fn write(results: &Results, page: Option<&Path>, language: &Language, out: &mut impl Write) -> io::Result<()> {
    let plain = |text: &Text| language.render(text, Codes::Removed);
    let report = &results.report;
    writeln!(out, "{}\n{}\n", plain(&results.simulation.dungeon.name()), plain(&results.setting()))?;
    if let Some(fights) = &report.fights {
        for (label, value) in results.fight_headlines() {
            writeln!(out, "{value:>9}  {}", plain(&label))?;
        }
        for class in fights.classes.iter().filter(|_| fights.classes.len() > 1) {
            writeln!(
                out,
                "{:>9}  {}",
                with_margin(class.win_rate),
                plain(&say!("simulate.class-wins", class = class.name.clone()))
            )?;
        }
        for room in fights.rooms.iter().take(DEADLIEST_NAMED).filter(|room| room.losses > 0) {
            let label = say!("simulate.lost-in", name = room.name.clone(), room = room.id.as_str());
            writeln!(out, "{:>9}  {}", percent(room.losses as f64 / report.runs as f64), plain(&label))?;
        }
        writeln!(out)?;
    }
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

    let heading = if report.findings.is_empty() { results.all_clear() } else { say!("simulate.findings") };
    writeln!(out, "\n{}", plain(&heading))?;
    for finding in &report.findings {
        writeln!(out, "  - {}\n    {}", plain(&finding.text), plain(&finding.cure))?;
    }
    let charts = match page {
        Some(path) => say!("simulate.written", file = path.display().to_string()),
        None => say!("simulate.try-html"),
    };
    writeln!(out, "\n{}\n{}", plain(&results.caveat()), plain(&charts))
}
