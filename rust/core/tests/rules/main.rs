//! The rules of the game, through the core's public face and on virtual time.

mod altars;
mod cards;
mod chaos;
mod commands;
mod crashes;
mod diagnostics;
mod docs;
mod doors;
mod entry;
mod fights;
mod halls;
mod hooks;
mod layering;
mod ledger;
mod parties;
mod pay;
mod runs;
mod scaling;
mod scripts;
mod shipped;
mod support;
mod world;
