//! What lasts, in one SQLite file or on a MySQL server. Each [`Request`](cinderdeep_records::Request) is one
//! transaction, and one set of queries serves both.

mod backup_thread;
mod backups;
mod blades;
mod copy;
mod counters;
mod database;
mod driver;
mod endings;
mod erasing;
mod firsts;
mod journal;
mod keys;
mod ledger;
mod name_tails;
mod news;
mod origins;
mod parcels;
mod payouts;
mod players;
mod progress;
mod pruning;
mod rankings;
mod renaming;
mod requests;
mod restore;
mod rows;
mod runs;
mod seasons;
mod settings;
mod shop;
mod snapshot;
mod sql;
mod store;
mod totals;
mod win_rates;

pub use store::{Redialled, Store};

type Result<T> = std::result::Result<T, cinderdeep_base::database::DatabaseError>;

/// From the system, and never negative.
fn random() -> i64 {
    (getrandom::u64().expect("the system has randomness") >> 1).cast_signed()
}
