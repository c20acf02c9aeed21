//! config.yml.

use std::ops::RangeInclusive;

use cinderdeep_config::{Document, Fields, Interval, Value};

use crate::database::Storage;
use crate::time::{Ticks, seconds};

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// `None` follows the server's own locale.
    pub language: Option<String>,
    pub follow_client_language: bool,
    pub max_runs: usize,
    pub door_choices: Interval,
    pub vote_time: Ticks,
    pub hold_time: Ticks,
    pub resume_seconds: i64,
    pub straggler_time: Ticks,
    pub scoreboard: bool,
    pub rewards_at_home: bool,
    pub pets: bool,
    /// Without the slash, in lower case. An entry of several words allows just that subcommand.
    allowed_commands: Vec<String>,
    pub budget_micros: u64,
    pub spare_rooms: usize,
    pub storage: Storage,
}

pub const DOORS: RangeInclusive<u32> = 1..=3;
const ALLOWED_COMMANDS: [&str; 9] = ["msg", "tell", "w", "r", "reply", "me", "login", "l", "register"];

impl Settings {
    pub fn read(file: &Document, language_codes: &[&str]) -> Self {
        let top = file.fields(&[
            "language",
            "follow-client-language",
            "max-runs",
            "roguelike",
            "run",
            "performance",
            "storage",
            "mysql",
        ]);
        let door = top.section("roguelike", &["door"]).section("door", &["choices", "vote-seconds"]);
        let run = top.section(
            "run",
            &[
                "hold-seconds",
                "resume-hours",
                "straggler-seconds",
                "scoreboard",
                "rewards-at-home",
                "pets",
                "allowed-commands",
            ],
        );
        let performance = top.section("performance", &["tick-budget-ms", "spare-rooms"]);
        let languages: Vec<_> = language_codes.iter().map(|&code| (code, Some(code))).chain([("auto", None)]).collect();
        let time = |fields: &Fields, key, least, default| {
            seconds(fields.read(key, |value| value.duration(1, least..=3600)).unwrap_or(default))
        };
        let budget_millis = performance.read("tick-budget-ms", |value| value.number(0.1..=50.0)).unwrap_or(2.0);
        Self {
            language: top.read("language", |value| value.choice(&languages)).flatten().map(str::to_owned),
            follow_client_language: top.read("follow-client-language", Value::flag).unwrap_or(true),
            max_runs: top.read("max-runs", |value| value.whole(1..=500)).unwrap_or(20) as usize,
            door_choices: door.read("choices", |value| value.interval(DOORS)).unwrap_or(Interval::new(2, 3)),
            vote_time: time(&door, "vote-seconds", 1, 15),
            hold_time: time(&run, "hold-seconds", 0, 300),
            resume_seconds: 3600
                * i64::from(run.read("resume-hours", |value| value.duration(3600, 0..=8760)).unwrap_or(24)),
            straggler_time: time(&run, "straggler-seconds", 5, 30),
            scoreboard: run.read("scoreboard", Value::flag).unwrap_or(true),
            rewards_at_home: run.read("rewards-at-home", Value::flag).unwrap_or(false),
            pets: run.read("pets", Value::flag).unwrap_or(false),
            allowed_commands: match run.get("allowed-commands") {
                Some(list) => list.words(200).into_iter().map(command_words).collect(),
                None => ALLOWED_COMMANDS.map(str::to_owned).into(),
            },
            budget_micros: (budget_millis * 1000.0) as u64,
            spare_rooms: performance.read("spare-rooms", |value| value.whole(0..=500)).unwrap_or(24) as usize,
            storage: Storage::read(file, &top),
        }
    }

    /// Whether a player in a run may use this command line. Ours always pass, or there would be no way out.
    pub fn allows(&self, line: &str) -> bool {
        let line = command_words(line);
        let ours = ["cd", "cinderdeep", "cinderdeep:cd", "cinderdeep:cinderdeep"];
        let begins_with =
            |allowed: &str| line.strip_prefix(allowed).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '));
        ours.into_iter().chain(self.allowed_commands.iter().map(String::as_str)).any(begins_with)
    }
}

fn command_words(line: &str) -> String {
    let line = line.trim().to_lowercase();
    line.strip_prefix('/').unwrap_or(&line).split_whitespace().collect::<Vec<_>>().join(" ")
}
