//! Before a run: parties, and the way from `/cd play` to the start room.

mod launch;
mod listings;
mod parties;
mod request;
mod screening;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::progress::Progress;
use cinderdeep_base::time::{TICKS_A_SECOND, seconds};
use cinderdeep_base::wire::{Candidate, Severity};
use cinderdeep_config::{Text, say};
use cinderdeep_records::{Allowance, Begun, DurableWrite, Operation};
use cinderdeep_run::Member;
use cinderdeep_run::context::Context;

use launch::{Launch, LaunchPhase};
pub(crate) use listings::Listings;
pub(crate) use parties::Parties;
pub(crate) use request::RunRequest;
pub(crate) use screening::{Purpose, Screened, Screenings};

use crate::content::Content;
use crate::runs::Runs;

const READY_SECONDS: u32 = 30;

/// The parties on their way into a run.
#[derive(Default)]
pub(crate) struct Lobby {
    launches: Vec<Launch>,
}

impl Lobby {
    /// The request has been [checked](RunRequest::check), and no player is busy.
    pub fn launch(
        &mut self,
        players: Vec<PlayerId>,
        wanted: RunRequest,
        runs: &Runs,
        context: &mut Context,
    ) -> Result<(), Text> {
        let key = wanted.key(context)?;
        let waiting = if wanted.is_agreed { Vec::new() } else { players[1..].to_vec() };
        let phase = LaunchPhase::Ready { waiting, until: context.now + seconds(READY_SECONDS) };
        let mut launch = Launch { id: context.outbox.next_request(), wanted, players, key, phase };
        // A gate names the price as they enter it.
        if launch.wanted.fee() > 0.0 && !launch.wanted.is_agreed {
            launch.tell(&say!("play.fee", fee = launch.wanted.fee()), context);
        }
        if launch.wanted.forced {
            launch.record(context);
        } else if let [leader, others @ ..] = &launch.players[..]
            && !others.is_empty()
            && !launch.wanted.is_agreed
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
        self.advance(runs, context);
        Ok(())
    }

    pub fn launch_of(&self, player: PlayerId) -> Option<u64> {
        self.launches.iter().find(|launch| launch.players.contains(&player)).map(|launch| launch.id)
    }

    /// A run whose players have all disconnected stands still, and keeps no one else out.
    fn has_free_slot(&self, runs: &Runs, context: &Context) -> bool {
        runs.iter().filter(|run| run.party.players().any(Member::is_present)).count()
            + self.launches.iter().filter(|launch| launch.holds_a_slot()).count()
            < context.settings.max_runs
    }

    /// Returns whether the player was being waited for.
    pub fn mark_ready(&mut self, player: PlayerId, context: &mut Context) -> bool {
        for launch in &mut self.launches {
            if let LaunchPhase::Ready { waiting, .. } = &mut launch.phase
                && waiting.contains(&player)
            {
                waiting.retain(|&other| other != player);
                launch.tell(&say!("play.is-ready", name = context.name_of(player)), context);
                return true;
            }
        }
        false
    }

    pub fn call_off(&mut self, id: u64, reason: Text, context: &mut Context) {
        let may_stop = |launch: &mut Launch| {
            launch.id == id && !matches!(launch.phase, LaunchPhase::Admitting { paying: true, .. })
        };
        let Some(launch) = self.launches.extract_if(.., may_stop).next() else { return };
        launch.tell(&say!("play.called-off", reason = reason), context);
        launch.watch_for_harm(false, context);
        if let LaunchPhase::Admitting { begun, .. } = launch.phase {
            context.record(DurableWrite::Cancel { run: begun.run });
        }
    }

    /// Launches stand in the order of their asking, which is the queue's.
    pub fn advance(&mut self, runs: &Runs, context: &mut Context) {
        let (mut late, mut place) = (Vec::new(), 0u32);
        for index in 0..self.launches.len() {
            // Whoever follows their party needs no slot of their own.
            let has_slot = self.has_free_slot(runs, context) || runs.of(self.launches[index].players[0]).is_some();
            let launch = &mut self.launches[index];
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
        late.into_iter().for_each(|(id, player)| {
            self.call_off(id, say!("play.not-ready", name = runs.name_of(player, context)), context)
        });
    }

    pub fn vetted(
        &mut self,
        id: u64,
        candidates: &[Candidate],
        unknown_mobs: &[String],
        runs: &Runs,
        context: &mut Context,
    ) {
        let Some(index) = self.launches.iter().position(|launch| launch.id == id) else { return };
        let launch = &self.launches[index];
        let objection = launch.objection(candidates, context);
        if let Some(reason) = objection.or_else(|| launch.missing_mob(unknown_mobs, context)) {
            return self.call_off(id, reason, context);
        }

        let launch = &mut self.launches[index];
        if let Some(demand) = launch.begin_paying() {
            return context.outbox.send(demand);
        }
        if launch.wanted.resumes {
            launch.phase = LaunchPhase::Queued { announced: false };
            return self.advance(runs, context);
        }
        context.record(Operation::Progress { launch: id, players: launch.players.clone() });
    }

    pub fn check_progress(
        &mut self,
        id: u64,
        players: &[(PlayerId, Progress)],
        content: &Content,
        runs: &Runs,
        context: &mut Context,
    ) {
        let Some(launch) = self.launches.iter_mut().find(|launch| launch.id == id) else { return };
        let players: Vec<_> = players.iter().map(|(player, progress)| (context.name_of(*player), progress)).collect();
        match launch.wanted.hindrance(&players, content, context.calendar) {
            Some(reason) => self.call_off(id, reason, context),
            None => launch.phase = LaunchPhase::Queued { announced: false },
        }
        self.advance(runs, context);
    }

    pub fn begun(&mut self, id: u64, begun: Begun, context: &mut Context) {
        match self.launches.iter_mut().find(|launch| launch.id == id) {
            Some(launch) => {
                // A second try is on a known seed, and so it is practice.
                let mut terms = launch.players.iter().zip(&begun.allowances);
                let repeater = terms.find(|(_, terms)| **terms == Allowance::DailyTried).map(|(player, _)| *player);
                launch.phase = LaunchPhase::Admitting { begun, paying: false };
                match repeater.filter(|_| !launch.wanted.mode.entry.allows_practice()) {
                    Some(player) => self.call_off(id, say!("play.one-try", name = context.name_of(player)), context),
                    None => launch.vet(context),
                }
            }
            None => context.record(DurableWrite::Cancel { run: begun.run }),
        }
    }

    pub fn admitted(
        &mut self,
        id: u64,
        cancelled: bool,
        debtor: Option<PlayerId>,
        runs: &mut Runs,
        context: &mut Context,
    ) {
        let Some(index) = self.launches.iter().position(|launch| launch.id == id) else { return };
        let launch = &mut self.launches[index];
        if let LaunchPhase::Admitting { paying, .. } = &mut launch.phase {
            *paying = false;
        }
        match debtor {
            Some(debtor) => {
                let reason = say!("play.no-money", name = context.name_of(debtor), fee = launch.wanted.fee());
                self.call_off(id, reason, context);
            }
            None if cancelled => self.call_off(id, say!("play.cancelled"), context),
            None => {
                self.launches.remove(index).admit(context).into_iter().for_each(|run| runs.add(run));
            }
        }
    }

    pub fn len(&self) -> usize {
        self.launches.len()
    }

    pub fn leads_into(&self, dungeon: &str) -> bool {
        self.launches.iter().any(|launch| launch.wanted.dungeon.id == dungeon)
    }

    pub fn call_off_all(&mut self, reason: &Text, context: &mut Context) {
        for id in self.launches.iter().map(|launch| launch.id).collect::<Vec<_>>() {
            self.call_off(id, reason.clone(), context);
        }
    }

    /// A resumed run begins with no word from the lobby.
    pub fn forget(&mut self, id: u64) {
        self.launches.retain(|launch| launch.id != id);
    }

    pub fn is_starting_a_new_run(&self, player: PlayerId) -> bool {
        self.launches.iter().any(|launch| !launch.wanted.resumes && launch.players.contains(&player))
    }
}

/// The ledger knows only of fees that started a run, so this line is the only record.
pub(crate) fn report_fee_astray(payer: PlayerId, fee: f64, is_certain: bool, context: &mut Context) {
    let name = context.players.get(&payer).map_or_else(|| payer.to_string(), |profile| profile.name.clone());
    let text = if is_certain {
        say!("log.fee-kept", name = name, fee = fee)
    } else {
        say!("log.fee-in-doubt", name = name, fee = fee)
    };
    context.outbox.log(Severity::Error, &text);
}
