//! Back into a run after a restart. It takes a launch too, or a saved run would be a way out of any fight.

use cinderdeep_config::{Text, say};

use super::Wish;
use crate::border::PlayerId;
use crate::commands;
use crate::game::Game;
use crate::records::{Checkpoint, Deed, Outcome, RunId, SavedRun, Seconds, Standing};
use crate::run::{Run, share_of};

impl Game {
    /// A run under way is never stale, however long ago it was saved.
    pub(crate) fn stale_before(&self, player: PlayerId) -> Seconds {
        match self.run_of(player) {
            Some(_) => Seconds::MIN,
            None => self.server.calendar.now - self.server.content.settings.resume_seconds,
        }
    }

    pub(crate) fn resumable(&mut self, launch: Option<u64>, player: PlayerId, found: SavedRun) {
        if launch.is_some() && self.launch_of(player) != launch {
            return;
        }
        self.launches.retain(|other| Some(other.id) != launch);
        let result = match (found, launch) {
            (SavedRun::None, _) => Err(say!("resume.nothing")),
            (SavedRun::Elsewhere(server), _) => Err(say!("resume.elsewhere", server = server)),
            (SavedRun::Here(run, checkpoint), None) => self.set_out_again(player, run, &checkpoint),
            (SavedRun::Here(run, checkpoint), Some(_)) => self.resume(player, run, checkpoint),
        };
        result.unwrap_or_else(|text| self.server.tell(player, text));
    }

    fn set_out_again(&mut self, player: PlayerId, id: RunId, checkpoint: &Checkpoint) -> Result<(), Text> {
        let dungeon = match self.runs.get(&id) {
            Some(run) => run.dungeon.clone(),
            None => commands::playable(self, &checkpoint.dungeon)?,
        };
        let mode = dungeon.mode(&checkpoint.mode).unwrap_or(&dungeon.modes[0]).clone();
        let wish = Wish { dungeon, mode, kind: checkpoint.kind, seed: checkpoint.seed, forced: false, resumes: true };
        self.launch(vec![player], wish)
    }

    /// The caller goes in. The others hold their places, and are asked to follow.
    fn resume(&mut self, player: PlayerId, id: RunId, mut checkpoint: Checkpoint) -> Result<(), Text> {
        if !self.runs.contains_key(&id) {
            let dungeon = commands::playable(self, &checkpoint.dungeon)?;
            let has_moved_on = |member| {
                self.run_of(member).is_some()
                    || self.launches.iter().any(|launch| !launch.wish.resumes && launch.players.contains(&member))
            };
            let (gone, staying) = checkpoint.members.drain(..).partition(|member| has_moved_on(member.id));
            checkpoint.members = gone;
            self.give_up(id, &checkpoint, dungeon.economy.wipe_keeps);
            checkpoint.members = staying;
            let Some(run) = Run::resume(id, &checkpoint, &dungeon, &mut self.server) else {
                // It was the owner's edit that ended the run, so the players keep all their crystals.
                self.give_up(id, &checkpoint, 1.0);
                return Err(say!("resume.changed"));
            };
            for other in run.party.players().map(|member| member.id).filter(|&other| other != player) {
                let text = say!("resume.follow", name = self.server.name_of(player));
                self.server.prompt(other, text, &[(say!("button.resume"), "resume")]);
            }
            self.runs.insert(id, run);
        }
        self.in_run_of(player, Run::take_back);
        Ok(())
    }

    fn give_up(&mut self, run: RunId, checkpoint: &Checkpoint, keeps: f64) {
        for member in &checkpoint.members {
            let crystals = share_of(member.crystals, keeps);
            let standing = Standing {
                player: member.id,
                crystals,
                floors: member.floors,
                kills: member.kills,
                time: checkpoint.time,
            };
            self.server.record(Deed::Settle { run, outcome: Outcome::Abandoned, standing });
        }
    }
}
