//! Runs that go straight into the store, for tests that need many.

use cinderdeep_base::gear::Gear;
use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_base::outcome::Outcome;
use cinderdeep_records::{DurableWrite, Entrant, Operation, Reply, RunKind, Standing, Start, StoreRequest};

use super::TestServer;

impl TestServer {
    pub fn ask_store(&mut self, operation: impl Into<Operation>) -> Reply {
        let (now, operation) = (self.clock, operation.into());
        self.store.serve(StoreRequest { asker: None, now, today: now / 86_400, operation }).pop().unwrap().reply
    }

    /// A paid run of `d`.
    pub fn begin_on_record(&mut self, player: PlayerId, name: &str, kind: RunKind) -> RunId {
        let start = Start {
            above: 0,
            dungeon: "d".into(),
            mode: "normal".into(),
            kind,
            gear: Gear::Own,
            ascension: 0,
            seed: 1,
            players: vec![Entrant { id: player, name: name.into(), token: None }],
            paid_runs_a_day: 1000,
            paid_floors_a_day: 100_000,
            least_paid_floors: 1,
            key: None,
            fee: 0.0,
        };
        let Reply::Begun { begun, .. } = self.ask_store(Operation::Begin { launch: 0, start }) else { panic!() };
        begun.run
    }

    /// A wipe after so many floors and 61.5 seconds.
    pub fn put_on_record(&mut self, player: PlayerId, name: &str, floors: u32) {
        let run = self.begin_on_record(player, name, RunKind::Usual);
        let standing =
            Standing { player, crystals: 1, withheld: None, floors, partial_floors: 0, kills: 2, time: 1230 };
        self.ask_store(DurableWrite::Settle { run, outcome: Outcome::Wipe, standing, grade: None, room: None });
    }
}
