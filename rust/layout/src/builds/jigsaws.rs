//! Jigsaw blocks, which the game replaces as it places a structure.

use fastnbt::Value;

use super::values::text;
use crate::halls::{AIR, Blocks, name_of};

pub(super) fn is_jigsaw(state: &str) -> bool {
    name_of(state) == "minecraft:jigsaw"
}

/// `None` when it is missing, or isn't written as a state. Like the game, this ignores what follows the properties.
pub(super) fn final_state(entity: &Value) -> Option<&str> {
    let written = text(entity, "final_state")?.trim().split('{').next()?;
    let state = written.split_inclusive(']').next()?;
    let (id, properties) = match state.split_once('[') {
        Some((id, rest)) => (id, rest.strip_suffix(']')?),
        None => (state, ""),
    };
    let is_property =
        |pair: &str| pair.split_once('=').is_some_and(|(key, value)| is_word(key.trim()) && is_word(value.trim()));
    (id.splitn(2, ':').all(is_word) && properties.split_terminator(',').all(is_property)).then_some(state)
}

/// Turns every jigsaw block into air.
pub fn clear_jigsaws(blocks: &mut Blocks) {
    if blocks.palette().iter().any(|state| is_jigsaw(state)) {
        blocks.restate(|state| if is_jigsaw(state) { AIR } else { state }.to_owned());
    }
}

fn is_word(word: &str) -> bool {
    !word.is_empty()
        && word.bytes().all(|letter| matches!(letter, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-' | b'.' | b'/'))
}
