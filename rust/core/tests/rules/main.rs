//! The rules of the game, through the core's public face and on virtual time.

mod commands;
mod diagnostics;
mod doors;
mod fights;
mod halls;
mod layering;
mod runs;
mod scaling;
mod scripts;
mod shipped;
mod support;
