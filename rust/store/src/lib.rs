//! What lasts, in one SQLite file. Each [`Request`](cinderdeep_core::records::Request) is one transaction.

mod clerk;
mod columns;
mod database;
mod ledger;
mod parcels;
mod runs;

pub use clerk::Clerk;
