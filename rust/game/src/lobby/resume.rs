//! Back into a run after a restart. It takes a launch too, or a saved run would be a way out of any fight.

use std::sync::Arc;

use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_base::time::Seconds;
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::Dungeon;
use cinderdeep_records::{Checkpoint, DurableWrite, SavedRun};
use cinderdeep_run::Run;

use super::RunRequest;
use crate::commands;
use crate::game::Game;

impl Game {
    /// A run under way is never stale, however long ago it was saved.
    pub(crate) fn stale_before(&self, player: PlayerId) -> Seconds {
        match self.run_of(player) {
            Some(_) => Seconds::MIN,
            None => self.context.calendar.now - self.content.settings.resume_seconds,
        }
    }

    pub(crate) fn resumable(&mut self, launch: Option<u64>, player: PlayerId, found: SavedRun) {
        if launch.is_some() && self.launch_of(player) != launch {
            return;
        }
        self.launches.retain(|other| Some(other.id) != launch);
        let result = match (found, launch) {
            (SavedRun::None, _) => Err(say!("resume.nothing")),
            (SavedRun::Elsewhere(context), _) => Err(say!("resume.elsewhere", server = context)),
            (SavedRun::Here(run, checkpoint), None) => self.set_out_again(player, run, &checkpoint),
            (SavedRun::Here(run, checkpoint), Some(_)) => self.resume(player, run, checkpoint),
        };
        result.unwrap_or_else(|text| self.context.outbox.tell(player, text));
    }

    fn set_out_again(&mut self, player: PlayerId, id: RunId, checkpoint: &Checkpoint) -> Result<(), Text> {
        let dungeon = match self.runs.get(&id) {
            Some(run) => run.dungeon.clone(),
            None => self.dungeon_of(id, checkpoint)?,
        };
        let mode = dungeon.mode(&checkpoint.mode).ok_or_else(|| self.outdated(id, checkpoint))?.clone();
        let wanted = RunRequest {
            dungeon,
            mode,
            kind: checkpoint.kind,
            seed: checkpoint.seed,
            forced: false,
            resumes: true,
            permission: None,
        };
        self.launch(vec![player], wanted)
    }

    /// The caller goes in. The others hold their places, and are asked to follow.
    fn resume(&mut self, player: PlayerId, id: RunId, mut checkpoint: Checkpoint) -> Result<(), Text> {
        if !self.runs.contains_key(&id) {
            let dungeon = self.dungeon_of(id, &checkpoint)?;
            let has_moved_on = |member| {
                self.run_of(member).is_some()
                    || self.launches.iter().any(|launch| !launch.wanted.resumes && launch.players.contains(&member))
            };
            let (gone, staying) = checkpoint.members.drain(..).partition(|member| has_moved_on(member.id));
            checkpoint.members = gone;
            self.give_up(id, &checkpoint);
            checkpoint.members = staying;
            let run = Run::resume(id, &checkpoint, &dungeon, &mut self.context)
                .ok_or_else(|| self.outdated(id, &checkpoint))?;
            for other in run.party.players().map(|member| member.id).filter(|&other| other != player) {
                let text = say!("resume.follow", name = self.context.name_of(player));
                self.context.outbox.prompt(other, text, &[(say!("button.resume"), "resume")]);
            }
            self.runs.insert(id, run);
        }
        self.in_run_of(player, Run::take_back);
        Ok(())
    }

    /// A dungeon that only has an error may yet be mended, so its run stays saved.
    fn dungeon_of(&mut self, run: RunId, checkpoint: &Checkpoint) -> Result<Arc<Dungeon>, Text> {
        if commands::find_dungeon(&self.content, &checkpoint.dungeon).is_err() {
            return Err(self.outdated(run, checkpoint));
        }
        commands::playable(self, &checkpoint.dungeon)
    }

    /// Ends a run that the owner's edit has cut off, and returns what to say.
    fn outdated(&mut self, run: RunId, checkpoint: &Checkpoint) -> Text {
        self.give_up(run, checkpoint);
        say!("resume.changed")
    }

    fn give_up(&mut self, run: RunId, checkpoint: &Checkpoint) {
        checkpoint
            .members
            .iter()
            .for_each(|member| self.context.record(DurableWrite::GiveUp { run, player: member.id }));
    }
}
