//! Back into a run after a restart. It takes a launch too, or a saved run would be a way out of any fight.

use std::sync::Arc;

use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::Dungeon;
use cinderdeep_records::{Checkpoint, DurableWrite, SavedRun};
use cinderdeep_run::Run;

use crate::commands;
use crate::lobby::RunRequest;
use crate::state::GameState;

pub(crate) fn resumable(game: &mut GameState, launch: Option<u64>, player: PlayerId, found: SavedRun) {
    if launch.is_some() && game.lobby.launch_of(player) != launch {
        return;
    }
    launch.into_iter().for_each(|launch| game.lobby.forget(launch));
    let result = match (found, launch) {
        (SavedRun::None, _) => Err(say!("resume.nothing")),
        (SavedRun::Elsewhere(server), _) => Err(say!("resume.elsewhere", server = server)),
        (SavedRun::Here(run, checkpoint), None) => launch_again(game, player, run, &checkpoint),
        (SavedRun::Here(run, checkpoint), Some(_)) => resume(game, player, run, *checkpoint),
    };
    result.unwrap_or_else(|text| game.context.outbox.tell(player, text));
}

fn launch_again(game: &mut GameState, player: PlayerId, id: RunId, checkpoint: &Checkpoint) -> Result<(), Text> {
    let dungeon = match game.runs.get(id) {
        Some(run) => run.dungeon.clone(),
        None => dungeon_of(game, id, checkpoint)?,
    };
    let mode = dungeon.mode(&checkpoint.mode).ok_or_else(|| outdated(game, id, checkpoint))?.clone();
    let wanted =
        RunRequest { kind: checkpoint.kind, resumes: true, ..RunRequest::usual(dungeon, mode, checkpoint.seed) };
    game.launch(vec![player], wanted)
}

/// The caller goes in. The others hold their places, and are asked to follow.
fn resume(game: &mut GameState, player: PlayerId, id: RunId, mut checkpoint: Checkpoint) -> Result<(), Text> {
    if game.runs.get(id).is_none() {
        let dungeon = dungeon_of(game, id, &checkpoint)?;
        let has_moved_on = |member| game.runs.of(member).is_some() || game.lobby.is_starting_a_new_run(member);
        let (gone, staying) = checkpoint.members.drain(..).partition(|member| has_moved_on(member.id));
        checkpoint.members = gone;
        give_up(game, id, &checkpoint);
        checkpoint.members = staying;
        let run =
            Run::resume(id, &checkpoint, &dungeon, &mut game.context).ok_or_else(|| outdated(game, id, &checkpoint))?;
        for other in run.state().party.players().map(|member| member.id).filter(|&other| other != player) {
            let text = say!("resume.follow", name = game.context.name_of(player));
            game.context.outbox.prompt(other, text, &[(say!("button.resume"), "resume")]);
        }
        game.runs.add(run);
    }
    game.runs.with_run_of(player, &mut game.context, Run::take_back);
    Ok(())
}

/// A dungeon that only has an error may yet be fixed, and one that is being renamed will be back, so its run stays saved.
fn dungeon_of(game: &mut GameState, run: RunId, checkpoint: &Checkpoint) -> Result<Arc<Dungeon>, Text> {
    if commands::find_dungeon(&game.content, &checkpoint.dungeon).is_err() {
        let is_renamed = game.store.new_ids.contains(&checkpoint.dungeon);
        return Err(if is_renamed { say!("resume.renamed") } else { outdated(game, run, checkpoint) });
    }
    commands::playable(game, &checkpoint.dungeon)
}

/// Ends a run that the owner's edit has cut off, and returns what to say.
fn outdated(game: &mut GameState, run: RunId, checkpoint: &Checkpoint) -> Text {
    give_up(game, run, checkpoint);
    say!("resume.changed")
}

fn give_up(game: &mut GameState, run: RunId, checkpoint: &Checkpoint) {
    checkpoint.members.iter().for_each(|member| game.context.record(DurableWrite::GiveUp { run, player: member.id }));
}
