//! From a typed word to the blade owner whom it names.

use cinderdeep_config::{Text, fold, near, say};

use super::{Named, Owner, Play, Step};

const MOST_LISTED: usize = 10;
/// No index finds a near spelling, so it is looked for among this many.
const LATELY_ACTIVE: usize = 1000;

/// By exact name, then by a part of one, then by a near spelling.
pub(super) fn opponent(play: &mut Play, word: &str) -> Step<Owner> {
    let mut found = Vec::from_iter(play.store.named(word)?);
    if found.is_empty() {
        found = play.store.names_with(&fold(word), MOST_LISTED + 2)?;
    }
    if found.is_empty() {
        found = spelled_like(word, play.store.lately_active(LATELY_ACTIVE)?);
    }
    if found.extract_if(.., |named| named.id == play.turn.player).count() > 0 && found.is_empty() {
        return Err(say!("duel.oneself").into());
    }
    let unknown = || say!("duel.unknown", word = word);
    match &found[..] {
        [] => Err(unknown().into()),
        [one] => Ok(play.owner(one.id)?.ok_or_else(unknown)?),
        several => Err(which_of(several.iter().map(|named| named.name.as_str())).into()),
    }
}

pub(super) fn which_of<'a>(names: impl Iterator<Item = &'a str>) -> Text {
    let mut names: Vec<_> = names.collect();
    names.sort_unstable();
    let list = Text::List(names.iter().take(MOST_LISTED).map(|&name| name.into()).collect());
    if names.len() > MOST_LISTED { say!("duel.many", names = list) } else { say!("duel.several", names = list) }
}

fn spelled_like(word: &str, mut owners: Vec<Named>) -> Vec<Named> {
    owners.retain(|owner| near(word, [owner.name.as_str()]).next().is_some());
    owners
}
