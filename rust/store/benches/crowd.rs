//! What a ranking and a duel cost among 10,000 and 100,000 players. `./dev bench` runs it, with a MySQL server.

use std::sync::Arc;
use std::time::Instant;

use cinderdeep_base::board::{Board, Ranking};
use cinderdeep_base::database::{Engine, Storage};
use cinderdeep_base::folder::Folder;
use cinderdeep_base::gear::Gear;
use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::registry::Registry;
use cinderdeep_blades::{Move, Rules, Turn};
use cinderdeep_game::content::Content;
use cinderdeep_records::{DurableWrite, Entrant, Operation, Reply, RunKind, Standing, Start, StoreRequest};
use cinderdeep_store::Store;

const CROWDS: [u64; 2] = [10_000, 100_000];
const SAMPLES: u64 = 1001;
const REALM: &str = "main";

type Work = fn(&mut Crowd) -> Operation;

const WORKS: [(&str, Work); 6] = [
    ("A dungeon's ranking", |_| Operation::Top {
        ranking: Ranking { dungeon: "d".into(), mode: "m".into(), gear: Gear::Own, ascension: 0, board: Board::Depth },
        season: None,
    }),
    ("The blades' ranking", |_| Operation::BladeTop { realm: REALM.into() }),
    ("One blade's rank", |crowd| Operation::Ranks { players: vec![(id(crowd.anyone()), REALM.into())] }),
    ("A duel, by exact name", |crowd| crowd.duel(str::to_owned)),
    ("A duel, by part of a name", |crowd| crowd.duel(|name| name[2..].to_owned())),
    ("A duel, by a misspelt name", |crowd| crowd.duel(|name| format!("{}0{}", &name[..5], &name[6..]))),
];

struct Crowd {
    store: Store,
    size: u64,
    rules: Arc<Rules>,
    storage: Storage,
    turns: u64,
    /// A misspelt name is looked for among those who played lately.
    last_challenger: u64,
}

fn main() {
    let port = std::env::var("CINDERDEEP_MYSQL_PORT").ok();
    let mut crowds = CROWDS.map(|size| Crowd::gather(size, port.as_deref().unwrap_or("1")));
    println!("| Database | Work | 10,000 players, µs | 100,000 players, µs | Ratio |\n|---|---|--:|--:|--:|");
    compare("SQLite", &mut crowds);
    if port.is_some() {
        crowds.iter_mut().for_each(Crowd::move_to_mysql);
        compare("MySQL", &mut crowds);
    }
}

/// The two take turns, so that a busy moment slows both.
fn compare(database: &str, crowds: &mut [Crowd; 2]) {
    for (name, work) in WORKS {
        let samples: Vec<_> = (0..SAMPLES).map(|_| crowds.each_mut().map(|crowd| crowd.time(work))).collect();
        let [small, large] = [0, 1].map(|crowd| {
            let mut times: Vec<_> = samples.iter().map(|pair| pair[crowd]).collect();
            times.sort_by(f64::total_cmp);
            times[times.len() / 2]
        });
        println!("| {database} | {name} | {small:.0} | {large:.0} | {:.2} |", large / small);
    }
}

impl Crowd {
    /// Each player has a blade and one finished run, made through the same requests as in the game.
    fn gather(size: u64, port: &str) -> Self {
        let mut folder = Folder::default();
        folder.insert("blades.yml", "claim: { power: 1-1000 }\nduel: { consent: false }");
        let mysql = format!("host: 127.0.0.1, port: {port}, password: 'p@ss #w0rd', table-prefix: crowd{size}_");
        folder.insert("config.yml", format!("mysql: {{ {mysql} }}"));
        let Content { blades: rules, settings, .. } = Content::read(&folder, &Registry::default(), "en");
        let storage = settings.storage.clone();
        let mut crowd = Self { store: Store::new(None), size, rules, storage, turns: 0, last_challenger: 0 };
        crowd.ask(Operation::Connect(Box::new(crowd.storage.clone())));
        crowd.ask(Operation::OpenRealm { realm: REALM.into(), open: true });
        (0..size).for_each(|player| crowd.admit(player));
        crowd
    }

    fn admit(&mut self, player: u64) {
        self.ask(self.turn(player, Move::Claim));
        let start = Start {
            gear: Gear::Own,
            ascension: 0,
            above: 0,
            dungeon: "d".into(),
            mode: "m".into(),
            kind: RunKind::Usual,
            seed: 1,
            players: vec![Entrant { id: id(player), name: name(player), token: None }],
            paid_floors_a_day: 1,
            least_paid_floors: 1,
            paid_runs_a_day: 1,
            key: None,
            fee: 0.0,
        };
        let Some(Reply::Begun { begun, .. }) = self.ask(Operation::Begin { launch: 0, start }) else {
            panic!("no run began")
        };
        let (floors, time) = (1 + (scatter(player) % 30) as u32, scatter(!player) % 99_000);
        let standing =
            Standing { player: id(player), crystals: 9, withheld: None, floors, partial_floors: 0, kills: 0, time };
        self.ask(
            DurableWrite::Settle { run: begun.run, outcome: Outcome::Wipe, standing, grade: None, room: None }.into(),
        );
        self.last_challenger = player;
    }

    fn move_to_mysql(&mut self) {
        let copied = self.ask(Operation::Copy { to: Engine::Mysql });
        assert!(
            matches!(copied, Some(Reply::Copied { players: Ok(players), .. }) if players == self.size),
            "{copied:?}"
        );
        self.ask(Operation::Connect(Box::new(Storage { engine: Some(Engine::Mysql), ..self.storage.clone() })));
    }

    fn time(&mut self, work: Work) -> f64 {
        self.store.maintain();
        let (operation, start) = (work(self), Instant::now());
        let (reply, micros) = (self.ask(operation), start.elapsed().as_secs_f64() * 1e6);
        match reply {
            Some(Reply::Played(played)) => assert!(played.told.is_some(), "no duel was fought: {played:?}"),
            reply => assert!(
                matches!(reply, Some(Reply::Top { .. } | Reply::BladeTop { .. } | Reply::Ranks(_))),
                "{reply:?}"
            ),
        }
        micros
    }

    /// Each comes after every cooldown of the one before.
    fn ask(&mut self, operation: Operation) -> Option<Reply> {
        self.turns += 1;
        let now = 600 * self.turns.cast_signed();
        self.store
            .serve(StoreRequest { asker: None, now, today: now / 86_400, operation })
            .pop()
            .map(|answer| answer.reply)
    }

    fn duel(&mut self, typed: fn(&str) -> String) -> Operation {
        let challenger = (self.last_challenger + 1 + self.anyone() % (self.size - 1)) % self.size;
        let target = std::mem::replace(&mut self.last_challenger, challenger);
        self.turn(challenger, Move::Challenge(typed(&name(target))))
    }

    fn turn(&self, player: u64, action: Move) -> Operation {
        let (rules, seed) = (self.rules.clone(), self.turns.cast_signed());
        Operation::Blade(Box::new(Turn {
            player: id(player),
            name: name(player),
            realm: REALM.into(),
            action,
            rules,
            seed,
        }))
    }

    fn anyone(&self) -> u64 {
        scatter(self.turns) % self.size
    }
}

fn scatter(number: u64) -> u64 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 1
}

fn id(player: u64) -> PlayerId {
    PlayerId::from_u64_pair(scatter(player), player)
}

/// Twelve letters.
fn name(player: u64) -> String {
    (0..12).map(|place| char::from(b'a' + (scatter(player) / 26u64.pow(place) % 26) as u8)).collect()
}
