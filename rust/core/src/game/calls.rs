//! What other plugins ask through the API.

use cinderdeep_config::{Codes, Text, say};

use super::Game;
use crate::border::{Effect, PlayerId};
use crate::commands;
use crate::records::{Request, Stats};

impl Game {
    pub(super) fn called_start(&mut self, call: u64, player: PlayerId, dungeon: &str, mode: Option<&str>) {
        let result = commands::start_for(self, player, dungeon, mode);
        self.return_to(call, result.map(|()| None));
    }

    pub(super) fn called_account(&mut self, call: u64, player: PlayerId, change: i64) {
        if change.unsigned_abs() > commands::MOST_CRYSTALS.unsigned_abs() {
            return self.return_to(call, Err(say!("command.bad-amount", word = change, max = commands::MOST_CRYSTALS)));
        }
        self.server.record(Request::Account { call: Some(call), player, change });
    }

    pub(super) fn account_read(&mut self, call: Option<u64>, player: PlayerId, stats: Option<Stats>, refused: bool) {
        if let Some(profile) = self.server.online.get_mut(&player) {
            profile.stats = stats.clone();
            self.server.changed.insert(player);
        }
        let result = match stats {
            None => Err(say!("ledger.no-player", name = player.to_string())),
            Some(stats) if refused => Err(say!("ledger.too-few", name = stats.name, crystals = stats.crystals)),
            stats => Ok(stats),
        };
        if let Some(call) = call {
            self.return_to(call, result);
        }
    }

    pub(super) fn return_to(&mut self, call: u64, result: Result<Option<Stats>, Text>) {
        // The caller may read the new figures as soon as it hears.
        self.publish_players();
        let refusal = result.as_ref().err().map(|text| self.server.language(None).render(text, Codes::Removed));
        self.server.send(Effect::Return { call, refusal, stats: result.ok().flatten() });
    }
}
