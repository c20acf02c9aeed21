//! What a start, a wave of joins, a claim and a copy cost with 10,000 and with 1,000,000 finished runs. Both databases
//! begin as files of the first release. `./dev bench` runs it, with a MySQL server.

use std::fs;
use std::sync::mpsc;
use std::time::Instant;

use cinderdeep_base::board::{Board, Ranking};
use cinderdeep_base::database::{Engine, Storage};
use cinderdeep_base::folder::Folder;
use cinderdeep_base::gear::Gear;
use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::registry::Registry;
use cinderdeep_base::rewards::Reward;
use cinderdeep_base::wire::Item;
use cinderdeep_game::content::Content;
use cinderdeep_records::{Claim, DurableWrite, Greeting, Operation, Reply, StoreRequest};
use cinderdeep_store::Store;
use rusqlite::Connection;
use tempfile::TempDir;

const SIZES: [u64; 2] = [10_000, 1_000_000];
const ROUNDS: u64 = 9;
const JOINING: u64 = 100;
const WAITING: usize = 5000;

struct History {
    runs: u64,
    folder: TempDir,
    storage: Storage,
    store: Store,
}

fn main() {
    let port = std::env::var("CINDERDEEP_MYSQL_PORT").ok();
    let mut histories = SIZES.map(|runs| History::of_the_release(runs, port.as_deref().unwrap_or("1")));
    println!("| Work | 10,000 runs | 1,000,000 runs | Ratio |\n|---|--:|--:|--:|");
    let before = histories.each_ref().map(History::megabytes);
    print_row("The release's file, MB", before);
    print_row("The first start, with its backup and migration, ms", histories.each_mut().map(History::start));
    let after = histories.each_ref().map(History::megabytes);
    print_row("The file after that, MB", after);
    print_row("Its share of the release's file", [0, 1].map(|size| after[size] / before[size]));
    compare("A later start, ms", &mut histories, |history, _| history.start());
    compare("100 joins, ms", &mut histories, History::join);
    compare("100 joins, MB read", &mut histories, |history, round| megabytes_read(|| _ = history.join(round)));
    histories.iter_mut().for_each(History::owe);
    compare("5,000 rewards claimed and put back together, ms", &mut histories, |history, _| history.claim(true));
    print_row("The same, each put back by itself, ms", histories.each_mut().map(|history| history.claim(false)));
    if port.is_some() {
        let copies = histories.each_mut().map(History::move_to_mysql);
        print_row("Copy to MySQL, µs for each run", [0, 1].map(|size| 1000.0 * copies[size].0 / SIZES[size] as f64));
        println!("| Its lines of progress | {} | {} | |", copies[0].1, copies[1].1);
        compare("100 joins on MySQL, ms", &mut histories, History::join);
    }
}

/// The two take turns, so that a busy moment slows both.
fn compare(work: &str, histories: &mut [History; 2], measure: fn(&mut History, u64) -> f64) {
    let rounds: Vec<_> = (0..ROUNDS).map(|round| histories.each_mut().map(|history| measure(history, round))).collect();
    let median = |size: usize| {
        let mut figures: Vec<_> = rounds.iter().map(|pair| pair[size]).collect();
        figures.sort_by(f64::total_cmp);
        figures[figures.len() / 2]
    };
    print_row(work, [0, 1].map(median));
}

fn print_row(work: &str, [small, large]: [f64; 2]) {
    println!("| {work} | {small:.2} | {large:.2} | {:.2} |", large / small);
}

fn millis(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

/// Also from the system's cache. `NaN` but on Linux.
fn megabytes_read(work: impl FnOnce()) -> f64 {
    let so_far = || {
        let counts = fs::read_to_string("/proc/self/io").unwrap_or_default();
        counts.lines().find_map(|line| line.strip_prefix("rchar: ")?.parse().ok()).unwrap_or(f64::NAN)
    };
    let before = so_far();
    work();
    (so_far() - before) / 1e6
}

fn player(number: u64) -> PlayerId {
    PlayerId::from_u128(number.into())
}

impl History {
    fn of_the_release(runs: u64, port: &str) -> Self {
        let folder = tempfile::tempdir().expect("there is a temporary folder");
        let sql = [
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -500000;",
            include_str!("../src/driver/sqlite-3.sql"),
            &include_str!("history.sql").replace("{runs}", &runs.to_string()),
        ];
        let db = Connection::open(folder.path().join("cinderdeep.db"));
        db.and_then(|db| db.execute_batch(&sql.concat())).expect("the history is written");
        let mut files = Folder::default();
        let mysql = format!("host: 127.0.0.1, port: {port}, password: 'p@ss #w0rd', table-prefix: history{runs}_");
        files.insert("config.yml", format!("mysql: {{ {mysql} }}"));
        let storage = Content::read(&files, &Registry::default(), "en").settings.storage.clone();
        Self { runs, folder, storage, store: Store::new(None) }
    }

    fn megabytes(&self) -> f64 {
        fs::metadata(self.folder.path().join("cinderdeep.db")).expect("the file is there").len() as f64 / 1e6
    }

    /// Until the first ranking is answered.
    fn start(&mut self) -> f64 {
        self.store = Store::new(Some(self.folder.path().into()));
        let (dungeon, mode) = ("abyss".into(), "normal".into());
        let ranking = Ranking { dungeon, mode, gear: Gear::Own, ascension: 0, board: Board::Depth };
        millis(|| {
            self.ask(Operation::Connect(Box::new(self.storage.clone())));
            self.ask(Operation::Settings);
            self.ask(Operation::Season { days: None, end: None });
            let top = self.ask(Operation::Top { ranking, season: None });
            assert!(matches!(&top, Some(Reply::Top { scores, .. }) if scores.len() == 10), "{top:?}");
        })
    }

    /// Each round has players of its own.
    fn join(&mut self, round: u64) -> f64 {
        // MySQL drops a connection that was idle during the other copy.
        self.store.maintain();
        let runs_each = self.runs / 1000;
        millis(|| {
            for number in round * JOINING + 1..=(round + 1) * JOINING {
                let (player, name, token) = (player(number), format!("Player{number}"), i64::MIN);
                let greeting = Greeting { id: 0, player, name, token, receipts: vec![token], stale_before: 0 };
                self.ask(Operation::Greet(greeting));
                let account = self.ask(Operation::Account { call: None, player, change: 0 });
                assert!(
                    matches!(&account, Some(Reply::Account { stats: Some(stats), .. }) if u64::from(stats.runs) == runs_each),
                    "{account:?}"
                );
            }
        })
    }

    fn owe(&mut self) {
        for _ in 0..WAITING {
            self.ask(DurableWrite::pay_outside_a_run(player(1000), Reward::Item(Item::plain("bone")), None).into());
        }
    }

    /// Into a full inventory.
    fn claim(&mut self, is_one_write: bool) -> f64 {
        millis(|| {
            let claimed = self.ask(Operation::Claim { player: player(1000), token: i64::MIN, claim: Claim::ALL });
            let Some(Reply::Deliver { parcels, rest: None, .. }) = claimed else { panic!("{claimed:?}") };
            assert_eq!(parcels.len(), WAITING);
            let ids = parcels.iter().map(|parcel| parcel.id);
            match is_one_write {
                true => {
                    drop(self.ask(DurableWrite::Claimed { delivered: Vec::new(), undelivered: ids.collect() }.into()))
                }
                false => ids.for_each(|parcel| drop(self.ask(DurableWrite::Undelivered { parcel }.into()))),
            }
        })
    }

    /// Returns the time, and the lines of progress.
    fn move_to_mysql(&mut self) -> (f64, usize) {
        let (report, progress) = mpsc::channel();
        self.store = Store::new(Some(self.folder.path().into())).reporting_to(move |answer| drop(report.send(answer)));
        self.ask(Operation::Connect(Box::new(self.storage.clone())));
        let time = millis(|| {
            let copied = self.ask(Operation::Copy { to: Engine::Mysql });
            assert!(matches!(copied, Some(Reply::Copied { players: Ok(1000), .. })), "{copied:?}");
        });
        self.ask(Operation::Connect(Box::new(Storage { engine: Some(Engine::Mysql), ..self.storage.clone() })));
        (time, progress.try_iter().count())
    }

    fn ask(&mut self, operation: Operation) -> Option<Reply> {
        let request = StoreRequest { asker: None, now: 1_800_000_000, today: 20_833, operation };
        self.store.serve(request).pop().map(|answer| answer.reply)
    }
}
