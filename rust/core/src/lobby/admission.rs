//! The last steps into a run that is in the ledger: fees, keys and seats.

use cinderdeep_config::say;

use super::launch::{Launch, Stage, Wish};
use crate::border::{Effect, PlayerId, RunFacts, Severity};
use crate::dice::Seed;
use crate::game::Game;
use crate::records::{Deed, RunId, RunKind, key_receipt};
use crate::run::{Member, Role, Run, Setup};

impl Launch {
    /// Returns the effect that takes the fees. `None` until the run is in the ledger.
    pub(super) fn begin_paying(&mut self) -> Option<Effect> {
        let fee = self.fee();
        let Stage::Admitting { run, seed, paid, paying } = &mut self.stage else { return None };
        *paying = true;
        let (dungeon, mode, players) = (self.wish.dungeon.id.clone(), self.wish.mode.id.clone(), self.players.clone());
        let run = RunFacts { id: *run, dungeon, mode, seed: *seed, floor: 0, room: String::new(), players };
        Some(Effect::Admit { request: self.id, run, fee, payers: paid.clone() })
    }
}

impl Game {
    pub(crate) fn begun(&mut self, id: u64, run: RunId, seed: Seed, paid: Vec<PlayerId>) {
        match self.launches.iter_mut().find(|launch| launch.id == id) {
            Some(launch) => {
                launch.stage = Stage::Admitting { run, seed, paid, paying: false };
                launch.vet(&mut self.server);
            }
            None => self.server.record(Deed::Cancel { run }),
        }
    }

    pub(crate) fn admitted(&mut self, id: u64, cancelled: bool, debtor: Option<PlayerId>) {
        let Some(index) = self.launches.iter().position(|launch| launch.id == id) else { return };
        let launch = &mut self.launches[index];
        if let Stage::Admitting { paying, .. } = &mut launch.stage {
            *paying = false;
        }
        match debtor {
            Some(debtor) => {
                let reason = say!("play.no-money", name = self.server.name_of(debtor), fee = launch.fee());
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
        let name = self.server.online.get(&payer).map_or_else(|| payer.to_string(), |profile| profile.name.clone());
        let text = if is_certain {
            say!("log.fee-kept", name = name, fee = fee)
        } else {
            say!("log.fee-in-doubt", name = name, fee = fee)
        };
        self.server.log(Severity::Error, &text);
    }

    fn admit(&mut self, launch: Launch) {
        let server = &mut self.server;
        let key = launch.key(server);
        let Launch {
            wish: Wish { dungeon, mode, kind, .. },
            players,
            stage: Stage::Admitting { run, seed, paid, .. },
            ..
        } = launch
        else {
            return;
        };
        let mut members = Vec::new();
        for (player, seat) in players.into_iter().zip(0..) {
            let role = if paid.contains(&player) { Role::Paid } else { Role::Unpaid };
            match (role, kind) {
                (Role::Unpaid, RunKind::Practice) => server.tell(player, say!("play.practice")),
                (Role::Unpaid, RunKind::Daily) => server.tell(player, say!("play.daily-done")),
                (Role::Unpaid, RunKind::Usual) => {
                    server.tell(player, say!("play.unpaid", most = mode.entry.paid_runs_a_day))
                }
                _ => {}
            }
            server.effects.extend(key.clone().filter(|_| role == Role::Paid).map(|key| Effect::TakeKey {
                player,
                receipt: key_receipt(run),
                key,
            }));
            members.push(Member::new(player, server.name_of(player).to_owned(), seat, role));
        }
        self.runs.insert(run, Run::start(run, Setup { dungeon, mode, kind, seed, members }, server));
    }
}
