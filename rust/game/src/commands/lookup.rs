//! From a typed word to the dungeon, mode, seed or run that it names.

use std::sync::Arc;

use cinderdeep_base::dice::Seed;
use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_config::{Text, closest, fold, say};
use cinderdeep_dungeon::{Checked, Dungeon, Mode};
use cinderdeep_run::RunState;

use crate::content::Content;
use crate::state::GameState;

/// Adds the nearest option to `problem`, or else lists them.
pub(super) fn unknown(problem: Text, word: &str, options: &[&str]) -> Text {
    match closest(word, options.iter().copied()) {
        Some(meant) => say!("command.did-you-mean", problem = problem, word = meant),
        None if options.is_empty() => problem,
        None => say!("command.options", problem = problem, options = list(options.iter().copied())),
    }
}

pub(super) fn list<'a>(words: impl Iterator<Item = &'a str>) -> Text {
    Text::List(words.take(20).map(Text::from).collect())
}

pub(crate) fn find_dungeon<'a>(content: &'a Content, word: &str) -> Result<(&'a str, &'a Checked), Text> {
    let found =
        content.dungeons.get_key_value(word).or_else(|| content.dungeons.iter().find(|(id, _)| fold(id) == fold(word)));
    found.map(|(id, checked)| (id.as_str(), checked)).ok_or_else(|| {
        let is_shown = |id: &&str| content.dungeon(id).is_none_or(|dungeon| !dungeon.is_hidden);
        let ids: Vec<_> = content.dungeons.keys().map(String::as_str).filter(is_shown).collect();
        unknown(say!("command.no-dungeon", word = word), word, &ids)
    })
}

pub(crate) fn playable(game: &GameState, word: &str) -> Result<Arc<Dungeon>, Text> {
    let (id, checked) = find_dungeon(&game.content, word)?;
    checked.dungeon.clone().ok_or_else(|| say!("command.broken-dungeon", id = id))
}

pub(super) fn named_or_first(game: &GameState, word: Option<&str>) -> Result<Arc<Dungeon>, Text> {
    word.map_or_else(
        || game.content.listed().next().cloned().ok_or_else(|| say!("play.no-dungeons")),
        |word| playable(game, word),
    )
}

/// By name, or by the id that a button gives. It suggests no name, which might be a hidden player's.
pub(super) fn online(game: &GameState, word: &str) -> Result<PlayerId, Text> {
    let id = word.parse::<PlayerId>().ok();
    let found = game
        .context
        .players
        .iter()
        .find(|(player, profile)| Some(**player) == id || profile.name.eq_ignore_ascii_case(word));
    found.map(|(player, _)| *player).ok_or_else(|| say!("command.no-player", word = word))
}

/// The one named, or else the first that `suits`.
pub(super) fn named_or_suited(
    game: &GameState,
    word: Option<&str>,
    suits: impl Fn(&Dungeon) -> bool,
) -> Result<Arc<Dungeon>, Text> {
    let usual = game.content.listed().find(|dungeon| suits(dungeon));
    named_or_first(game, word.or(usual.map(|dungeon| &*dungeon.id)))
}

/// Of `a3` with that letter, 3.
pub(super) fn numbered(letter: char, word: &str) -> Option<u32> {
    fold(word).strip_prefix(letter)?.parse().ok()
}

/// `[mode] [a<ascension>] [seed]` in any order, each at most once.
pub(super) fn mode_and_seed(dungeon: &Dungeon, words: &[&str], misused: Text) -> Result<(Mode, Option<Seed>), Text> {
    let (mut mode, mut ascension, mut seed) = (None, None, None);
    for word in words {
        let plain = fold(word);
        let repeated = match (dungeon.mode(word), plain.parse::<Seed>()) {
            (Some(named), _) => mode.replace(named).is_some(),
            (None, Ok(number)) => seed.replace(number).is_some(),
            _ if numbered('a', word).is_some() => std::mem::replace(&mut ascension, numbered('a', word)).is_some(),
            _ if plain.starts_with(|first: char| first.is_ascii_digit() || first == '-') => {
                return Err(say!("command.bad-seed", word = *word));
            }
            _ => {
                let ids: Vec<_> = dungeon.modes.iter().map(|mode| mode.id.as_str()).collect();
                return Err(unknown(say!("command.no-mode", word = *word), word, &ids));
            }
        };
        if repeated {
            return Err(misused);
        }
    }
    let (mode, ascension) = (mode.unwrap_or(&dungeon.modes[0]), ascension.unwrap_or(0));
    let unknown = || say!("ascension.unknown", mode = mode.name(), last = dungeon.ascensions_of(mode).len());
    Ok((dungeon.ascended(mode, ascension).ok_or_else(unknown)?, seed))
}

/// By its number, or by the name of one of its players.
pub(super) fn run<'a>(game: &'a GameState, word: &str) -> Result<&'a RunState, Text> {
    let by_number = word.trim_start_matches('#').parse::<RunId>().ok().and_then(|id| game.runs.get(id));
    let has_player = |run: &&RunState| run.party.members.iter().any(|member| member.name.eq_ignore_ascii_case(word));
    by_number
        .or_else(|| game.runs.iter().find(has_player))
        .ok_or_else(|| unknown(say!("command.no-run", word = word), word, &players_in_runs(game).collect::<Vec<_>>()))
}

pub(super) fn players_in_runs(game: &GameState) -> impl Iterator<Item = &str> {
    game.runs.iter().flat_map(|run| &run.party.members).map(|member| member.name.as_str())
}

/// Also of those that can't start.
pub(super) fn dungeon_ids(game: &GameState) -> Vec<String> {
    game.content.dungeons.keys().cloned().collect()
}

/// As [`offer_dungeon_and_mode`], for an admin, who is offered the hidden ones too.
pub(super) fn offer_any_dungeon_and_mode(game: &GameState, arguments: &[&str]) -> Vec<String> {
    match arguments {
        [] => game.content.playable().map(|dungeon| dungeon.id.clone()).collect(),
        _ => offer_dungeon_and_mode(game, arguments),
    }
}

/// A dungeon, and after it that dungeon's modes.
pub(super) fn offer_dungeon_and_mode(game: &GameState, arguments: &[&str]) -> Vec<String> {
    let Some((first, rest)) = arguments.split_first() else {
        return game.content.listed().map(|dungeon| dungeon.id.clone()).collect();
    };
    match playable(game, first) {
        Ok(dungeon) if rest.iter().all(|word| dungeon.mode(word).is_none()) => {
            dungeon.modes.iter().map(|mode| mode.id.clone()).collect()
        }
        _ => Vec::new(),
    }
}
