//! The last steps into a run that is in the ledger: fees, keys and seats.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::{Effect, RunFacts, Severity};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::Mode;
use cinderdeep_records::{Allowance, Begun, DurableWrite};
use cinderdeep_run::{Member, Role, Run, Setup};

use super::launch::{Launch, LaunchPhase, RunRequest};
use crate::game::Game;

impl Launch {
    /// Those whom the run pays. No one, until it is in the ledger.
    pub(super) fn payers(&self) -> Vec<PlayerId> {
        let LaunchPhase::Admitting { begun, .. } = &self.phase else { return Vec::new() };
        let terms = self.players.iter().zip(&begun.allowances);
        terms.filter(|(_, allowance)| allowance.pays()).map(|(player, _)| *player).collect()
    }

    /// Returns the effect that takes the fees. `None` until the run is in the ledger.
    pub(super) fn begin_paying(&mut self) -> Option<Effect> {
        let (fee, payers) = (self.fee(), self.payers());
        let LaunchPhase::Admitting { begun: Begun { run, seed, .. }, paying } = &mut self.phase else { return None };
        *paying = true;
        let (dungeon, mode, players) =
            (self.wanted.dungeon.id.clone(), self.wanted.mode.id.clone(), self.players.clone());
        let run = RunFacts { id: *run, dungeon, mode, seed: *seed, floor: 0, room: String::new(), players };
        Some(Effect::Admit { request: self.id, run, fee, payers })
    }
}

impl Game {
    pub(crate) fn begun(&mut self, id: u64, begun: Begun) {
        match self.launches.iter_mut().find(|launch| launch.id == id) {
            Some(launch) => {
                // A second try is on a known seed, and so it is practice.
                let mut terms = launch.players.iter().zip(&begun.allowances);
                let repeater = terms.find(|(_, terms)| **terms == Allowance::DailyTried).map(|(player, _)| *player);
                launch.phase = LaunchPhase::Admitting { begun, paying: false };
                match repeater.filter(|_| !launch.wanted.mode.entry.allows_practice()) {
                    Some(player) => self.call_off(id, say!("play.one-try", name = self.context.name_of(player))),
                    None => launch.vet(&mut self.context),
                }
            }
            None => self.context.record(DurableWrite::Cancel { run: begun.run }),
        }
    }

    pub(crate) fn admitted(&mut self, id: u64, cancelled: bool, debtor: Option<PlayerId>) {
        let Some(index) = self.launches.iter().position(|launch| launch.id == id) else { return };
        let launch = &mut self.launches[index];
        if let LaunchPhase::Admitting { paying, .. } = &mut launch.phase {
            *paying = false;
        }
        match debtor {
            Some(debtor) => {
                let reason = say!("play.no-money", name = self.context.name_of(debtor), fee = launch.fee());
                self.call_off(id, reason);
            }
            None if cancelled => self.call_off(id, say!("play.cancelled")),
            None => {
                let launch = self.launches.remove(index);
                self.admit(launch);
            }
        }
    }

    /// The ledger knows only of fees that started a run, so this line is the only record.
    pub(crate) fn report_fee_astray(&mut self, payer: PlayerId, fee: f64, is_certain: bool) {
        let name = self.context.players.get(&payer).map_or_else(|| payer.to_string(), |profile| profile.name.clone());
        let text = if is_certain {
            say!("log.fee-kept", name = name, fee = fee)
        } else {
            say!("log.fee-in-doubt", name = name, fee = fee)
        };
        self.context.outbox.log(Severity::Error, &text);
    }

    fn admit(&mut self, launch: Launch) {
        let context = &mut self.context;
        let Launch {
            wanted: RunRequest { dungeon, mode, kind, .. },
            players,
            key,
            phase: LaunchPhase::Admitting { begun, .. },
            ..
        } = launch
        else {
            return;
        };
        let Begun { run, seed, key_receipt: receipt, allowances } = begun;
        let mut members = Vec::new();
        for ((player, allowance), seat) in players.into_iter().zip(allowances).zip(0..) {
            explain(allowance, &mode).into_iter().for_each(|text| context.outbox.tell(player, text));
            let name = context.name_of(player).to_owned();
            members.push(match allowance {
                Allowance::Floors(floors) => {
                    context.outbox.effects.extend(key.clone().map(|key| Effect::TakeKey { player, receipt, key }));
                    Member::new(player, name, seat, Role::Paid).paid_for(floors)
                }
                _ => Member::new(player, name, seat, Role::Unpaid),
            });
        }
        self.runs.insert(run, Run::start(run, Setup { dungeon, mode, kind, seed, members }, context));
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
