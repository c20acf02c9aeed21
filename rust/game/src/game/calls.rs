//! What other plugins ask through the API.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::players::Statistics;
use cinderdeep_base::wire::Effect;
use cinderdeep_config::{Codes, Text, say};
use cinderdeep_records::Operation;

use super::Game;
use crate::commands;

impl Game {
    pub(super) fn called_start(&mut self, call: u64, player: PlayerId, dungeon: &str, mode: Option<&str>) {
        let result = commands::start_for(self, player, dungeon, mode);
        self.return_to(call, result.map(|()| None));
    }

    pub(super) fn called_account(&mut self, call: u64, player: PlayerId, change: i64) {
        if change.unsigned_abs() > commands::MOST_CRYSTALS.unsigned_abs() {
            return self.return_to(call, Err(say!("command.bad-amount", word = change, max = commands::MOST_CRYSTALS)));
        }
        self.context.record(Operation::Account { call: Some(call), player, change });
    }

    pub(super) fn account_read(
        &mut self,
        call: Option<u64>,
        player: PlayerId,
        stats: Option<Statistics>,
        refused: bool,
    ) {
        if let Some(profile) = self.context.players.get_mut(&player) {
            profile.stats = stats.clone();
            self.context.changed.insert(player);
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

    pub(super) fn return_to(&mut self, call: u64, result: Result<Option<Statistics>, Text>) {
        // The caller may read the new figures as soon as it hears.
        self.publish_players();
        let refusal = result.as_ref().err().map(|text| self.context.outbox.language(None).render(text, Codes::Removed));
        self.context.outbox.send(Effect::Return { call, refusal, stats: result.ok().flatten() });
    }
}
