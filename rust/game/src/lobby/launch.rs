//! A party on its way into a run: ready check, entry rules, queue, warm-up, ledger, keys.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::time::{Seconds, Ticks};
use cinderdeep_base::wire::{Candidate, Effect, Item, RunFacts, Severity};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::Mode;
use cinderdeep_records::{Allowance, Begun, Entrant, Operation, Start};
use cinderdeep_run::context::Context;
use cinderdeep_run::{Member, Role, Run, Setup};

use super::request::RunRequest;

pub(super) struct Launch {
    pub id: u64,
    pub wanted: RunRequest,
    pub players: Vec<PlayerId>,
    pub key: Option<Item>,
    pub phase: LaunchPhase,
}

pub(super) enum LaunchPhase {
    Ready {
        waiting: Vec<PlayerId>,
        until: Ticks,
    },
    /// The server is asked about permissions, worlds and keys, and then the store about wins and cooldowns.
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
    pub fn holds_a_slot(&self) -> bool {
        matches!(self.phase, LaunchPhase::WarmingUp { .. } | LaunchPhase::Recording | LaunchPhase::Admitting { .. })
    }

    pub fn tell(&self, text: &Text, context: &mut Context) {
        self.players.iter().for_each(|&player| context.outbox.tell(player, text.clone()));
    }

    pub fn watch_for_harm(&self, watch: bool, context: &mut Context) {
        context.outbox.effects.extend(self.players.iter().map(|&player| Effect::WatchForHarm { player, watch }));
    }

    pub fn record(&mut self, context: &mut Context) {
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
            gear: mode.gear,
            ascension: mode.ascension,
            seed: *seed,
            players: self.players.iter().map(entrant).collect(),
            paid_runs_a_day: mode.entry.paid_runs_a_day,
            paid_floors_a_day: mode.entry.paid_floors_a_day,
            least_paid_floors: mode.least_paid_floors(),
            key: self.key.clone(),
            fee: self.wanted.fee(),
        };
        context.record(Operation::Begin { launch: self.id, start });
    }

    /// Those whom the run pays. No one, until it is in the ledger.
    pub fn payers(&self) -> Vec<PlayerId> {
        let LaunchPhase::Admitting { begun, .. } = &self.phase else { return Vec::new() };
        let terms = self.players.iter().zip(&begun.allowances);
        terms.filter(|(_, allowance)| allowance.pays()).map(|(player, _)| *player).collect()
    }

    /// Only the ledger knows whom the run pays, and so who owes the fee.
    fn must_pay(&self, player: PlayerId) -> bool {
        self.payers().contains(&player)
    }

    pub fn vet(&self, context: &mut Context) {
        let placeholders: Vec<_> =
            self.wanted.placeholders().chain(&self.wanted.dungeon.placeholders).cloned().collect();
        self.players.iter().for_each(|&player| context.look_up(player, placeholders.clone()));
        let mythic_mobs = self.wanted.dungeon.mythic_mobs(&self.wanted.mode).into_keys().map(Into::into).collect();
        context.outbox.send(self.wanted.vet(self.id, self.players.clone(), self.key.clone(), mythic_mobs));
    }

    /// A run that would be stopped in some room doesn't start.
    pub fn missing_mob(&self, unknown: &[String], context: &mut Context) -> Option<Text> {
        let (mob, dungeon) = (unknown.first()?, &self.wanted.dungeon);
        let room = format!("{}/{}", dungeon.id, dungeon.mythic_mobs(&self.wanted.mode).get(mob.as_str())?.id);
        let cause = say!("failure.unknown-mob", mob = format!("mythic:{mob}"), room = room);
        context
            .outbox
            .log(Severity::Error, &say!("log.not-started", dungeon = dungeon.id.as_str(), cause = cause.clone()));
        Some(cause)
    }

    pub fn objection(&self, candidates: &[Candidate], context: &mut Context) -> Option<Text> {
        if let Some(closure) = self.wanted.closure(context) {
            return Some(closure);
        }
        self.players.iter().find_map(|&player| match candidates.iter().find(|candidate| candidate.player == player) {
            Some(candidate) => self.wanted.objection(candidate, self.key.as_ref(), self.must_pay(player), context),
            None => Some(say!("play.backed-out", name = context.name_of(player))),
        })
    }

    /// Returns the effect that takes the fees. `None` until the run is in the ledger.
    pub fn begin_paying(&mut self) -> Option<Effect> {
        let (fee, payers) = (self.wanted.fee(), self.payers());
        let LaunchPhase::Admitting { begun: Begun { run, seed, .. }, paying } = &mut self.phase else { return None };
        *paying = true;
        let (dungeon, mode, players) =
            (self.wanted.dungeon.id.clone(), self.wanted.mode.id.clone(), self.players.clone());
        let run = RunFacts { id: *run, dungeon, mode, seed: *seed, floor: 0, room: String::new(), players };
        Some(Effect::Admit { request: self.id, run, fee, payers })
    }

    /// Takes the keys, and seats the party. `None` until the run is in the ledger.
    pub fn admit(self, context: &mut Context) -> Option<Run> {
        let Launch {
            wanted: RunRequest { dungeon, mode, kind, .. },
            players,
            key,
            phase: LaunchPhase::Admitting { begun, .. },
            ..
        } = self
        else {
            return None;
        };
        let Begun { run, seed, key_receipt: receipt, allowances, purchases } = begun;
        let mut members = Vec::new();
        for (((player, allowance), purchases), seat) in players.into_iter().zip(allowances).zip(purchases).zip(0..) {
            explain(allowance, &mode).into_iter().for_each(|text| context.outbox.tell(player, text));
            let name = context.name_of(player).to_owned();
            let member = match allowance {
                Allowance::Floors(floors) => {
                    context.outbox.effects.extend(key.clone().map(|key| Effect::TakeKey { player, receipt, key }));
                    Member::new(player, name, seat, Role::Paid).paid_for(floors)
                }
                _ => Member::new(player, name, seat, Role::Unpaid),
            };
            members.push(member.owning(purchases));
        }
        Some(Run::start(run, Setup { dungeon, mode, kind, seed, members }, context))
    }
}

/// Unless the run pays as usual.
fn explain(allowance: Allowance, mode: &Mode) -> Option<Text> {
    let usual = mode.length.last().unwrap_or(mode.entry.paid_floors_a_day);
    match allowance {
        Allowance::Floors(floors) => (floors < usual).then(|| say!("play.floors-left", floors = floors)),
        Allowance::Practice => Some(say!("play.practice")),
        Allowance::DailyTried => Some(say!("play.daily-done")),
        Allowance::NoRunsLeft => Some(say!("play.unpaid", most = mode.entry.paid_runs_a_day)),
        Allowance::NoFloorsLeft => Some(say!("play.no-floors", most = mode.entry.paid_floors_a_day)),
    }
}
