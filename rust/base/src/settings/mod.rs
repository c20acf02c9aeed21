//! config.yml.

mod keys;

use cinderdeep_config::{Document, Interval};

pub use keys::{DOORS, KEYS};

use crate::database::Storage;
use crate::players::AbilityKeys;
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
    pub ability_keys: AbilityKeys,
    /// Without the slash, in lower case. An entry of several words allows just that subcommand.
    allowed_commands: Vec<String>,
    pub budget_micros: u64,
    pub particles_a_second: usize,
    pub spare_rooms: usize,
    pub daily_backups: usize,
    /// `None` keeps all.
    pub history_days: Option<u32>,
    pub storage: Storage,
}

impl Settings {
    pub fn read(file: &Document, language_codes: &[&str]) -> Self {
        let top = file.section(KEYS);
        let door = top.section("roguelike").section("door");
        let (run, performance) = (top.section("run"), top.section("performance"));
        let languages: Vec<_> = language_codes.iter().map(|&code| (code, Some(code))).chain([("auto", None)]).collect();
        Self {
            language: top.choice("language", &languages).map(str::to_owned),
            follow_client_language: top.value("follow-client-language"),
            max_runs: top.value("max-runs"),
            door_choices: door.value("choices"),
            vote_time: seconds(door.seconds("vote-seconds")),
            hold_time: seconds(run.seconds("hold-seconds")),
            resume_seconds: run.seconds("resume-hours").into(),
            straggler_time: seconds(run.seconds("straggler-seconds")),
            scoreboard: run.value("scoreboard"),
            rewards_at_home: run.value("rewards-at-home"),
            pets: run.value("pets"),
            ability_keys: run.choice("ability-keys", &AbilityKeys::WORDS),
            allowed_commands: run.value_by("allowed-commands", |list| {
                Some(list.words(run.limit("allowed-commands")).into_iter().map(command_words).collect())
            }),
            budget_micros: (performance.value::<f64>("tick-budget-ms") * 1000.0) as u64,
            particles_a_second: performance.value("particles-a-second"),
            spare_rooms: performance.value("spare-rooms"),
            daily_backups: top.value("daily-backups"),
            history_days: Some(top.value("history-days")).filter(|&days| days > 0),
            storage: Storage::read(file, &top, KEYS),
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
