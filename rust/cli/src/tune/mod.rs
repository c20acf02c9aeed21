//! `cinderdeep tune`.

mod curves;

use std::io::{self, Write};
use std::ops::Range;

use cinderdeep_config::{Codes, Text, say};
use cinderdeep_dungeon::{Dungeon, Mode};
use cinderdeep_sim::{Probe, Search, Simulation, Strength};
use serde_json::json;

use crate::arguments::TuneRequest;
use crate::bots::{self, Players};
use crate::loaded::Loaded;
use crate::simulate::percent;
use crate::{CommandError, write_json};
use curves::{Curves, FILE, NAMES, quoted};

/// Of the search's runs, for the figures that only inform: the rate before, and that on fresh seeds.
const SHARE_TO_CHECK: u32 = 2;

struct Tuner<'a> {
    request: &'a TuneRequest,
    loaded: &'a Loaded,
    dungeon: &'a Dungeon,
    mode: &'a Mode,
    curves: Curves,
    players: Players,
}

/// What the search came to.
struct Tuning {
    before: f64,
    found: Probe,
    fresh: f64,
    fresh_runs: u32,
}

pub fn run(request: &TuneRequest, out: &mut impl Write) -> Result<(), CommandError> {
    crate::seeds(request.bots.seed, 2 * request.runs)?;
    let loaded = Loaded::open(&request.target.dir);
    let (dungeon, mode) = loaded.playable(request.bots.party.mode.as_deref())?;
    let file = loaded.folder.files.get(FILE).and_then(|file| file.as_deref().ok()).unwrap_or_default();
    let (curves, players) = (Curves::read(file), Players::new(&request.bots)?);
    let tuner = Tuner { request, loaded: &loaded, dungeon, mode, curves, players };

    let tuning = tuner.search()?;
    let is_written = request.write && tuning.found.strength != tuner.curves.strength;
    if is_written {
        tuner.save(file, tuning.found.strength)?;
    }
    if request.target.json {
        return Ok(write_json(out, &tuner.json(&tuning, is_written))?);
    }
    Ok(tuner.show(&tuning, out)?)
}

impl Tuner<'_> {
    fn search(&self) -> Result<Tuning, CommandError> {
        let (runs, start) = (self.request.runs, self.curves.strength);
        let mut latest = (start, self.simulation(start)?);
        let wins = |strength: Strength, runs: Range<u32>| -> Result<u64, CommandError> {
            if latest.0 != strength {
                latest = (strength, self.simulation(strength)?);
            }
            Ok(self.players.play(&latest.1, runs).wins())
        };
        let mut search = Search { wanted: self.request.win / 100.0, runs, wins };
        let found = search.nearest(start)?;
        if !search.is_reached_by(&found) {
            let [wanted, nearest] = [search.wanted, found.win_rate].map(percent);
            let [health, damage] = [0, 1].map(|curve| found.strength[curve] / start[curve]);
            let text = say!("tune.unreachable", wanted = wanted, nearest = nearest, health = health, damage = damage);
            return Err(self.refusal(&text));
        }
        let fresh_runs = runs / SHARE_TO_CHECK;
        let mut rate = |strength, first| {
            (search.wins)(strength, first..first + fresh_runs).map(|won| won as f64 / f64::from(fresh_runs))
        };
        let fresh = rate(found.strength, runs)?;
        let before = if found.strength == start { found.win_rate } else { rate(start, 0)? };
        Ok(Tuning { before, found, fresh, fresh_runs })
    }

    /// It is read from the very text that would be saved.
    fn simulation(&self, strength: Strength) -> Result<Simulation, CommandError> {
        let shapes = |dungeon: &Dungeon, [health, damage]: Strength| {
            let factors = dungeon.floors.growth.before_cap(1, self.mode.length, self.request.bots.party.players);
            [factors.health / health, factors.damage / damage]
        };
        // A formula that can't be read gives way to its default, whatever stands before it.
        let is_multiplied = |dungeon: &Dungeon| {
            let mut pairs = shapes(dungeon, strength).into_iter().zip(shapes(self.dungeon, self.curves.strength));
            pairs.all(|(new, old)| (new / old - 1.0).abs() < 1e-3)
        };
        let dungeon = self.loaded.with_file(FILE, &self.text(strength)?).filter(is_multiplied);
        let dungeon = dungeon.ok_or_else(|| self.refusal(&say!("tune.uneditable")))?;
        bots::simulation(dungeon, self.mode, &self.request.bots, true, self.loaded.language())
    }

    fn text(&self, strength: Strength) -> Result<String, CommandError> {
        self.curves.file_with(strength).ok_or_else(|| self.refusal(&say!("tune.uneditable")))
    }

    /// `searched` is the file as it was when the search began.
    fn save(&self, searched: &[u8], strength: Strength) -> Result<(), CommandError> {
        let path = self.request.target.dir.join(FILE);
        let failure = |error: io::Error| CommandError::Refused(format!("{}: {error}", path.display()));
        let present = match cinderdeep_files::read_file(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            read => read.map_err(failure)?,
        };
        if present != searched {
            return Err(self.refusal(&say!("tune.changed")));
        }
        cinderdeep_files::replace_file(&path, self.text(strength)?.as_bytes()).map_err(failure)
    }

    fn show(&self, tuning: &Tuning, out: &mut impl Write) -> io::Result<()> {
        let plain = |text: Text| self.loaded.render(&text, Codes::Removed);
        let [before, after, fresh] = [tuning.before, tuning.found.win_rate, tuning.fresh].map(percent);
        let fresh = plain(say!("tune.fresh", runs = tuning.fresh_runs, rate = fresh));
        if tuning.found.strength == self.curves.strength {
            return writeln!(out, "{}\n{fresh}", plain(say!("tune.unchanged", rate = after)));
        }
        writeln!(out, "{}\n\n  scaling:", plain(say!("tune.rates", before = before, after = after)))?;
        for (sign, formulas) in [('-', &self.curves.formulas), ('+', &self.curves.at(tuning.found.strength))] {
            for (name, formula) in NAMES.iter().zip(formulas) {
                writeln!(out, "{sign}   {name}: {}", quoted(formula))?;
            }
        }
        writeln!(out, "\n{fresh}")?;
        if self.dungeon.modes.len() > 1 {
            writeln!(out, "{}", plain(say!("tune.every-mode")))?;
        }
        let file = self.request.target.dir.join(FILE).display().to_string();
        writeln!(
            out,
            "{}",
            plain(if self.request.write { say!("tune.written", file = file) } else { say!("tune.try-write") })
        )
    }

    fn json(&self, tuning: &Tuning, is_written: bool) -> serde_json::Value {
        let [health, damage] = self.curves.at(tuning.found.strength);
        json!({
            "win-rate-before": tuning.before,
            "win-rate": tuning.found.win_rate,
            "win-rate-fresh": tuning.fresh,
            "scaling": { "health": health, "damage": damage },
            "written": is_written,
        })
    }

    fn refusal(&self, text: &Text) -> CommandError {
        CommandError::Refused(self.loaded.render(text, Codes::Removed))
    }
}
