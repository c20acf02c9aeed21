//! A party on its way into a run: ready check, entry rules, queue, warm-up, ledger, keys.

use std::sync::Arc;

use cinderdeep_base::dice::Seed;
use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::time::{Seconds, TICKS_A_SECOND, Ticks, seconds};
use cinderdeep_base::wire::{Effect, Item, Severity};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::{Dungeon, Mode};
use cinderdeep_records::{Begun, DurableWrite, Entrant, Operation, RunKind, Start};
use cinderdeep_run::Member;
use cinderdeep_run::context::Context;

use crate::game::Game;

const READY_SECONDS: u32 = 30;

/// The run that was asked for.
pub(crate) struct RunRequest {
    pub dungeon: Arc<Dungeon>,
    pub mode: Mode,
    pub kind: RunKind,
    pub seed: Seed,
    /// By an admin: no ready check, entry rule, queue or warm-up.
    pub forced: bool,
    /// A run that is saved: no key, cooldown or party size, and a closed dungeon lets it finish.
    pub resumes: bool,
    /// The permission of the command that asked for it, which every member needs.
    pub permission: Option<&'static str>,
}

impl RunRequest {
    /// The refusal of a closed dungeon.
    pub(super) fn closure(&self, context: &Context) -> Option<Text> {
        let is_shut_out = context.closed.contains(&self.dungeon.id) && !self.forced && !self.resumes;
        is_shut_out.then(|| say!("play.closed", dungeon = self.dungeon.name()))
    }

    /// Why the files let no one in this way.
    fn refusal(&self) -> Option<Text> {
        let entry = &self.mode.entry;
        match self.kind {
            _ if self.mode.is_shut => Some(self.broken()),
            _ if self.forced || self.resumes => None,
            RunKind::Practice if !entry.allows_practice() => {
                Some(say!("play.no-practice", dungeon = self.dungeon.name()))
            }
            RunKind::Daily if !entry.daily => Some(say!("play.no-daily", dungeon = self.dungeon.name())),
            _ => None,
        }
    }

    fn broken(&self) -> Text {
        say!("play.broken-mode", id = self.dungeon.id.as_str(), mode = self.mode.name())
    }

    /// A key that nobody has saved keeps everyone out.
    fn key(&self, context: &mut Context) -> Result<Option<Item>, Text> {
        let Some(key) = self.mode.entry.key.as_ref().filter(|_| !self.forced && !self.resumes) else { return Ok(None) };
        let Some(problem) = self.mode.unsaved_key(&context.saved_items) else { return Ok(context.item(&key.item, 1)) };
        let text = problem.render(context.outbox.language(None), &format!("dungeons/{}/", self.dungeon.id));
        context.outbox.log_once(Severity::Error, text);
        Err(self.broken())
    }
}

pub(crate) struct Launch {
    pub id: u64,
    pub(super) wanted: RunRequest,
    pub players: Vec<PlayerId>,
    pub(super) key: Option<Item>,
    pub(super) phase: LaunchPhase,
}

pub(super) enum LaunchPhase {
    Ready {
        waiting: Vec<PlayerId>,
        until: Ticks,
    },
    /// The server is asked about permissions, worlds and keys, and then the store about cooldowns.
    Vetting,
    Queued {
        announced: bool,
    },
    WarmingUp {
        until: Ticks,
    },
    /// The store is entering it in the ledger.
    Recording,
    /// The server is asked once more, as anything may have changed in the queue.
    Admitting {
        begun: Begun,
        /// The fees are being taken, so it can no longer be called off.
        paying: bool,
    },
}

impl Launch {
    fn holds_a_slot(&self) -> bool {
        matches!(self.phase, LaunchPhase::WarmingUp { .. } | LaunchPhase::Recording | LaunchPhase::Admitting { .. })
    }

    pub(super) fn tell(&self, text: &Text, context: &mut Context) {
        self.players.iter().for_each(|&player| context.outbox.tell(player, text.clone()));
    }

    fn watch_for_harm(&self, watch: bool, context: &mut Context) {
        context.outbox.effects.extend(self.players.iter().map(|&player| Effect::WatchForHarm { player, watch }));
    }

    fn record(&mut self, context: &mut Context) {
        self.phase = LaunchPhase::Recording;
        if self.wanted.resumes {
            let (launch, player) = (Some(self.id), self.players[0]);
            return context.record(Operation::Resume { launch, player, stale_before: Seconds::MIN });
        }
        let RunRequest { dungeon, mode, kind, seed, .. } = &self.wanted;
        let entrant = |&id| Entrant { id, name: context.name_of(id).to_owned(), token: context.token_of(id) };
        let start = Start {
            above: context.last_run,
            dungeon: dungeon.id.clone(),
            mode: mode.id.clone(),
            kind: *kind,
            seed: *seed,
            players: self.players.iter().map(entrant).collect(),
            paid_runs_a_day: mode.entry.paid_runs_a_day,
            paid_floors_a_day: mode.entry.paid_floors_a_day,
            least_paid_floors: mode.least_paid_floors(),
            key: self.key.clone(),
            fee: self.fee(),
        };
        context.record(Operation::Begin { launch: self.id, start });
    }
}

impl Game {
    pub(crate) fn launch(&mut self, players: Vec<PlayerId>, wanted: RunRequest) -> Result<(), Text> {
        let is_busy = |player| match wanted.resumes {
            true => self.is_present(player) || self.launch_of(player).is_some() || self.workshop.occupies(player),
            false => self.is_busy(player),
        };
        if let Some(&busy) =
            players.iter().find(|&&player| is_busy(player) || !self.context.players.contains_key(&player))
        {
            return Err(if players.len() == 1 && !wanted.forced {
                say!("play.already")
            } else {
                say!("play.busy", name = self.name_of(busy))
            });
        }
        if !wanted.dungeon.players.contains(players.len() as u32) && !wanted.resumes {
            return Err(say!("play.party-size", dungeon = wanted.dungeon.name(), players = wanted.dungeon.players));
        }
        wanted.refusal().or_else(|| wanted.closure(&self.context)).map_or(Ok(()), Err)?;
        if self.store_fault.is_some() && wanted.mode.unsaved_key(&self.context.saved_items).is_some() {
            return Err(say!("store.unavailable"));
        }
        let context = &mut self.context;
        let key = wanted.key(context)?;
        let phase = LaunchPhase::Ready { waiting: players[1..].to_vec(), until: context.now + seconds(READY_SECONDS) };
        let mut launch = Launch { id: context.outbox.next_request(), wanted, players, key, phase };
        if launch.fee() > 0.0 {
            launch.tell(&say!("play.fee", fee = launch.fee()), context);
        }
        if launch.wanted.forced {
            launch.record(context);
        } else if let [leader, others @ ..] = &launch.players[..]
            && !others.is_empty()
        {
            let (dungeon, mode) = (launch.wanted.dungeon.name(), launch.wanted.mode.name());
            let text = say!(
                "play.ready-check",
                name = context.name_of(*leader),
                dungeon = dungeon,
                mode = mode,
                seconds = READY_SECONDS
            );
            for &player in others {
                context.outbox.prompt(
                    player,
                    text.clone(),
                    &[(say!("button.ready"), "ready"), (say!("button.decline"), "leave")],
                );
            }
            context.outbox.tell(*leader, say!("play.asking"));
        }
        self.launches.push(launch);
        self.advance_launches();
        Ok(())
    }

    pub(crate) fn is_busy(&self, player: PlayerId) -> bool {
        self.run_of(player).is_some()
            || self.launch_of(player).is_some()
            || self.is_in_selftest(player)
            || self.workshop.occupies(player)
    }

    /// In a run, and not away from it.
    pub(crate) fn is_present(&self, player: PlayerId) -> bool {
        self.run_of(player).and_then(|run| run.party.get(player)).is_some_and(Member::is_present)
    }

    pub(crate) fn launch_of(&self, player: PlayerId) -> Option<u64> {
        self.launches.iter().find(|launch| launch.players.contains(&player)).map(|launch| launch.id)
    }

    /// A run whose players have all disconnected stands still, and keeps no one else out.
    fn has_free_slot(&self) -> bool {
        self.runs.values().filter(|run| run.party.players().any(Member::is_present)).count()
            + self.launches.iter().filter(|launch| launch.holds_a_slot()).count()
            < self.content.settings.max_runs
    }

    /// Returns whether the player was being waited for.
    pub(crate) fn mark_ready(&mut self, player: PlayerId) -> bool {
        for launch in &mut self.launches {
            if let LaunchPhase::Ready { waiting, .. } = &mut launch.phase
                && waiting.contains(&player)
            {
                waiting.retain(|&other| other != player);
                launch.tell(&say!("play.is-ready", name = self.context.name_of(player)), &mut self.context);
                return true;
            }
        }
        false
    }

    pub(crate) fn call_off(&mut self, id: u64, reason: Text) {
        let may_stop = |launch: &mut Launch| {
            launch.id == id && !matches!(launch.phase, LaunchPhase::Admitting { paying: true, .. })
        };
        let Some(launch) = self.launches.extract_if(.., may_stop).next() else { return };
        launch.tell(&say!("play.called-off", reason = reason), &mut self.context);
        launch.watch_for_harm(false, &mut self.context);
        if let LaunchPhase::Admitting { begun, .. } = launch.phase {
            self.context.record(DurableWrite::Cancel { run: begun.run });
        }
    }

    /// Launches stand in the order of their asking, which is the queue's.
    pub(crate) fn advance_launches(&mut self) {
        let (mut late, mut place) = (Vec::new(), 0u32);
        for index in 0..self.launches.len() {
            // Whoever follows their party needs no slot of their own.
            let has_slot = self.has_free_slot() || self.run_of(self.launches[index].players[0]).is_some();
            let (launch, context) = (&mut self.launches[index], &mut self.context);
            match &mut launch.phase {
                LaunchPhase::Ready { waiting, .. } if waiting.is_empty() => {
                    launch.phase = LaunchPhase::Vetting;
                    launch.vet(context);
                }
                LaunchPhase::Ready { waiting, until } if context.now >= *until => late.push((launch.id, waiting[0])),
                LaunchPhase::Queued { .. } if has_slot && launch.wanted.mode.entry.warm_up == 0 => {
                    launch.record(context)
                }
                LaunchPhase::Queued { .. } if has_slot => {
                    let warm_up = launch.wanted.mode.entry.warm_up;
                    launch.phase = LaunchPhase::WarmingUp { until: context.now + warm_up };
                    launch.watch_for_harm(true, context);
                    launch.tell(&say!("play.warm-up", seconds = warm_up / TICKS_A_SECOND), context);
                }
                LaunchPhase::Queued { announced } => {
                    place += 1;
                    if !std::mem::replace(announced, true) {
                        launch.tell(&say!("play.queued", place = place), context);
                    }
                }
                LaunchPhase::WarmingUp { until } if context.now >= *until => {
                    launch.watch_for_harm(false, context);
                    launch.record(context);
                }
                _ => {}
            }
        }
        late.into_iter()
            .for_each(|(id, player)| self.call_off(id, say!("play.not-ready", name = self.name_of(player))));
    }
}
