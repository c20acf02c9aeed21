//! The owner's entry rules, checked for every member.

use cinderdeep_config::{Text, say};

use super::launch::{Launch, Stage};
use crate::border::{Candidate, Effect, Item, PlayerId};
use crate::game::{Game, Server};
use crate::records::{Request, RunKind, Seconds};
use crate::time::{minutes_and_seconds, seconds};

impl Launch {
    /// A key that nobody has saved is one that nobody has.
    pub(super) fn key(&self, server: &mut Server) -> Option<Item> {
        self.wish
            .mode
            .entry
            .key
            .as_ref()
            .filter(|_| !self.wish.forced && !self.wish.resumes)
            .map(|key| server.icon(key, 1))
    }

    pub(super) fn fee(&self) -> f64 {
        if self.wish.forced || self.wish.resumes || self.wish.kind == RunKind::Practice {
            0.0
        } else {
            self.wish.mode.entry.fee
        }
    }

    /// Only the ledger knows whom the run pays, and so who owes the fee.
    fn must_pay(&self, player: PlayerId) -> bool {
        matches!(&self.stage, Stage::Admitting { paid, .. } if paid.contains(&player))
    }

    pub(super) fn vet(&self, server: &mut Server) {
        let of_entry = self.wish.mode.entry.conditions.iter().map(|condition| &condition.question.placeholder);
        let placeholders: Vec<_> = of_entry.chain(&self.wish.dungeon.placeholders).cloned().collect();
        self.players.iter().for_each(|&player| server.look_up(player, placeholders.clone()));
        let (permission, key) = (self.wish.mode.entry.permission.clone(), self.key(server));
        server.send(Effect::Vet { request: self.id, players: self.players.clone(), permission, key, fee: self.fee() });
    }

    fn objection(&self, candidates: &[Candidate], server: &mut Server) -> Option<Text> {
        let (entry, key) = (&self.wish.mode.entry, self.key(server));
        if let Some(closure) = self.wish.closure(server) {
            return Some(closure);
        }
        self.players.iter().find_map(|&player| {
            let name = &*server.name_of(player).to_owned();
            let is_allowed = |world: &str| {
                entry.worlds.is_empty() || entry.worlds.iter().any(|allowed| allowed.eq_ignore_ascii_case(world))
            };
            match candidates.iter().find(|candidate| candidate.player == player) {
                None => Some(say!("play.backed-out", name = name)),
                Some(_) if self.wish.forced => None,
                Some(Candidate { permitted: false, .. }) => Some(say!("play.no-permission", name = name)),
                Some(Candidate { world, .. }) if !is_allowed(world) => {
                    Some(say!("play.wrong-world", name = name, worlds = entry.worlds.join(", ")))
                }
                Some(Candidate { has_key: false, .. }) => {
                    key.as_ref().map(|key| say!("play.no-key", name = name, key = key.text()))
                }
                Some(Candidate { can_pay: Some(false), .. }) if self.must_pay(player) => {
                    Some(say!("play.no-money", name = name, fee = self.fee()))
                }
                Some(Candidate { can_pay: None, .. }) => {
                    server.warn_once(&say!("log.no-economy"));
                    Some(say!("play.no-economy"))
                }
                Some(_) => {
                    let unmet = entry.conditions.iter().find(|condition| !server.holds(&condition.question, player))?;
                    Some(match &unmet.message {
                        Some(message) => message.with(vec![("player", name.into())]),
                        None => say!("play.condition", name = name, condition = unmet.question.written.as_str()),
                    })
                }
            }
        })
    }
}

impl Game {
    pub(crate) fn vetted(&mut self, id: u64, candidates: &[Candidate]) {
        let Some(index) = self.launches.iter().position(|launch| launch.id == id) else { return };
        let launch = &self.launches[index];
        if let Some(reason) = launch.objection(candidates, &mut self.server) {
            return self.call_off(id, reason);
        }

        let launch = &mut self.launches[index];
        if let Some(demand) = launch.begin_paying() {
            return self.server.send(demand);
        }
        if launch.wish.resumes {
            return self.check_cooldowns(id, &[]);
        }
        let (dungeon, mode) = (launch.wish.dungeon.id.clone(), launch.wish.mode.id.clone());
        self.server.record(Request::LastEntries { launch: id, players: launch.players.clone(), dungeon, mode });
    }

    pub(crate) fn check_cooldowns(&mut self, id: u64, entries: &[(PlayerId, Seconds)]) {
        let Some(launch) = self.launches.iter_mut().find(|launch| launch.id == id) else { return };
        let (now, cooldown) = (self.server.calendar.now, i64::from(launch.wish.mode.entry.cooldown_seconds));
        // A clock that was set back makes no wait longer than the cooldown.
        let waits = entries.iter().map(|&(player, entered)| ((entered + cooldown - now).min(cooldown), player));
        match waits.max().filter(|(wait, _)| *wait > 0) {
            Some((wait, player)) => {
                let time = minutes_and_seconds(seconds(wait as u32));
                self.call_off(id, say!("play.cooldown", name = self.name_of(player), time = time));
            }
            None => launch.stage = Stage::Queued { announced: false },
        }
        self.advance_launches();
    }
}
