//! The owner's entry rules, checked for every member.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::time::{Seconds, duration};
use cinderdeep_base::wire::{Candidate, Effect, Severity};
use cinderdeep_config::{Text, say};
use cinderdeep_records::{Operation, RunKind};
use cinderdeep_run::context::Context;

use super::launch::{Launch, LaunchPhase};
use crate::game::Game;

impl Launch {
    pub(super) fn fee(&self) -> f64 {
        if self.wanted.forced || self.wanted.resumes || self.wanted.kind == RunKind::Practice {
            0.0
        } else {
            self.wanted.mode.entry.fee
        }
    }

    /// Only the ledger knows whom the run pays, and so who owes the fee.
    fn must_pay(&self, player: PlayerId) -> bool {
        self.payers().contains(&player)
    }

    pub(super) fn vet(&self, context: &mut Context) {
        let of_entry = self.wanted.mode.entry.conditions.iter().map(|condition| &condition.question.placeholder);
        let placeholders: Vec<_> = of_entry.chain(&self.wanted.dungeon.placeholders).cloned().collect();
        self.players.iter().for_each(|&player| context.look_up(player, placeholders.clone()));
        context.outbox.send(Effect::Vet {
            request: self.id,
            players: self.players.clone(),
            permissions: self
                .wanted
                .permission
                .map(Into::into)
                .into_iter()
                .chain(self.wanted.mode.entry.permission.clone())
                .collect(),
            key: self.key.clone(),
            fee: self.fee(),
            mythic_mobs: self.wanted.dungeon.mythic_mobs(&self.wanted.mode).into_keys().map(Into::into).collect(),
        });
    }

    /// A run that would be stopped in some room doesn't start.
    fn missing_mob(&self, unknown: &[String], context: &mut Context) -> Option<Text> {
        let (mob, dungeon) = (unknown.first()?, &self.wanted.dungeon);
        let room = format!("{}/{}", dungeon.id, dungeon.mythic_mobs(&self.wanted.mode).get(mob.as_str())?.id);
        let cause = say!("failure.unknown-mob", mob = format!("mythic:{mob}"), room = room);
        context
            .outbox
            .log(Severity::Error, &say!("log.not-started", dungeon = dungeon.id.as_str(), cause = cause.clone()));
        Some(cause)
    }

    fn objection(&self, candidates: &[Candidate], context: &mut Context) -> Option<Text> {
        let (entry, key) = (&self.wanted.mode.entry, &self.key);
        if let Some(closure) = self.wanted.closure(context) {
            return Some(closure);
        }
        self.players.iter().find_map(|&player| {
            let name = &*context.name_of(player).to_owned();
            let is_allowed = |world: &str| {
                entry.worlds.is_empty() || entry.worlds.iter().any(|allowed| allowed.eq_ignore_ascii_case(world))
            };
            match candidates.iter().find(|candidate| candidate.player == player) {
                None => Some(say!("play.backed-out", name = name)),
                Some(_) if self.wanted.forced => None,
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
                    context.outbox.warn_once(&say!("log.no-economy"));
                    Some(say!("play.no-economy"))
                }
                Some(_) => {
                    let unmet =
                        entry.conditions.iter().find(|condition| !context.holds(&condition.question, player))?;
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
    pub(crate) fn vetted(&mut self, id: u64, candidates: &[Candidate], unknown_mobs: &[String]) {
        let Some(index) = self.launches.iter().position(|launch| launch.id == id) else { return };
        let launch = &self.launches[index];
        let objection = launch.objection(candidates, &mut self.context);
        if let Some(reason) = objection.or_else(|| launch.missing_mob(unknown_mobs, &mut self.context)) {
            return self.call_off(id, reason);
        }

        let launch = &mut self.launches[index];
        if let Some(demand) = launch.begin_paying() {
            return self.context.outbox.send(demand);
        }
        if launch.wanted.resumes {
            return self.check_cooldowns(id, &[]);
        }
        let (dungeon, mode) = (launch.wanted.dungeon.id.clone(), launch.wanted.mode.id.clone());
        self.context.record(Operation::LastEntries { launch: id, players: launch.players.clone(), dungeon, mode });
    }

    pub(crate) fn check_cooldowns(&mut self, id: u64, entries: &[(PlayerId, Seconds)]) {
        let Some(launch) = self.launches.iter_mut().find(|launch| launch.id == id) else { return };
        let (calendar, cooldown) = (self.context.calendar, i64::from(launch.wanted.mode.entry.cooldown_seconds));
        let waits =
            entries.iter().map(|&(player, entered)| (calendar.in_the_past(entered) + cooldown - calendar.now, player));
        match waits.max().filter(|(wait, _)| *wait > 0) {
            Some((wait, player)) => {
                self.call_off(id, say!("play.cooldown", name = self.name_of(player), time = duration(wait)))
            }
            None => launch.phase = LaunchPhase::Queued { announced: false },
        }
        self.advance_launches();
    }
}
