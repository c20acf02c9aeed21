//! `admin summon`: a mob of the open world with a level of the admin's choice.

use cinderdeep_base::factors::MAX_LEVEL;
use cinderdeep_base::mobs::{Disposition, SPECIES, Species};
use cinderdeep_base::registry::Registry;
use cinderdeep_base::wire::{Effect, Rank, Sender, SpawnError};
use cinderdeep_config::{fold, is_same_word, say};

use super::{Command, Handled, lookup};
use crate::state::GameState;

const ELITE: &str = "elite";

pub(super) const SUMMON: Command = Command {
    path: &["admin", "summon"],
    permission: "cinderdeep.admin.summon",
    most_arguments: 4,
    usage: || say!("help.summon"),
    run: summon,
    offer: |_, typed, arguments| match arguments.len() {
        0 => kinds().map(str::to_owned).collect(),
        1 => Vec::new(),
        2 => typed.player_names.iter().cloned().chain([ELITE.to_owned()]).collect(),
        _ => typed.player_names.clone(),
    },
};

fn kinds() -> impl Iterator<Item = &'static str> {
    SPECIES.iter().filter(|species| species.nature.disposition != Disposition::Spared).map(|species| species.id)
}

fn summon(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let [mob, level, rest @ ..] = arguments else { return Err(SUMMON.misused()) };
    let (kind, mythic) = match mob.split_once(':').filter(|(prefix, _)| is_same_word(prefix, "mythic")) {
        Some((_, name)) => (name.to_owned(), true),
        None => (Registry::key(mob), false),
    };
    if !mythic && !kinds().any(|known| known == kind) {
        let text = Species::find(&kind).map_or(say!("summon.unknown", mob = *mob), |_| say!("summon.mount"));
        return Err(lookup::unknown(text, mob, &kinds().collect::<Vec<_>>()));
    }
    let level = fold(level).parse().ok().filter(|level| (1..=MAX_LEVEL).contains(level));
    let level = level.ok_or_else(|| say!("summon.level", max = MAX_LEVEL))?;
    let elite = rest.first().is_some_and(|word| is_same_word(word, ELITE));
    let player = match (&rest[usize::from(elite)..], sender.player) {
        ([name], _) => lookup::online(game, name)?,
        ([], Some(player)) => player,
        _ => return Err(SUMMON.misused()),
    };
    if !game.world.is_watching() {
        return Err(say!("scaling.off"));
    }
    if game.runs.is_present(player) || game.workshop.occupies(player) {
        return Err(say!("summon.in-a-dungeon"));
    }
    game.context.outbox.send(Effect::Summon {
        asker: sender.clone(),
        player,
        kind,
        mythic,
        rank: Rank { level, elite },
    });
    Ok(())
}

pub(crate) fn summoned(game: &mut GameState, asker: &Sender, fault: Option<SpawnError>) {
    let text = match fault {
        None => say!("summon.done"),
        Some(SpawnError::UnknownType) => say!("summon.not-here"),
        Some(SpawnError::Refused) => say!("summon.refused"),
    };
    game.context.outbox.tell(asker, text);
}
