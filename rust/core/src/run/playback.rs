//! Scripts under way. They belong to the run, so they go on across rooms.

use cinderdeep_config::{Text, Wording};

use super::party::Member;
use super::{Phase, Run};
use crate::game::Server;
use crate::scripts::{Line, Script};
use crate::time::Ticks;

pub(super) struct Playback {
    script: Script,
    next_line: usize,
    resume_at: Ticks,
    /// The floor that started it, which `{floor}` keeps naming after a delay.
    floor: u32,
}

impl Run {
    pub(super) fn run_script(&mut self, script: Script, server: &mut Server) {
        let mut playback = Playback { script, next_line: 0, resume_at: server.now, floor: self.stay.at.floor };
        if self.advance(&mut playback, server) {
            self.scripts.push(playback);
        }
    }

    pub(super) fn play_scripts(&mut self, server: &mut Server) {
        if !matches!(self.phase, Phase::Over) {
            let mut scripts = std::mem::take(&mut self.scripts);
            scripts.retain_mut(|playback| self.advance(playback, server));
            self.scripts = scripts;
        }
    }

    /// Runs lines up to the next delay. Returns whether any are left.
    fn advance(&mut self, playback: &mut Playback, server: &mut Server) -> bool {
        while playback.resume_at <= server.now {
            let Some(line) = playback.script.line(playback.next_line) else { return false };
            playback.next_line += 1;
            let fill = |wording: &Wording, member: &Member| self.fill(wording, playback.floor, member);
            match line {
                Line::Title { title, subtitle } => {
                    self.party
                        .online()
                        .for_each(|member| member.title(&fill(title, member), &fill(subtitle, member), server));
                }
                Line::Message(text) => {
                    self.party.online().for_each(|member| server.tell_plainly(member, &fill(text, member)))
                }
                Line::Sound { sound, volume, pitch } => self.party.sound(sound, *volume, *pitch, server),
                Line::Delay(ticks) => playback.resume_at = server.now + ticks,
                Line::Scale(factors) => self.difficulty.script = self.difficulty.script * *factors,
            }
        }
        true
    }

    fn fill(&self, wording: &Wording, floor: u32, reader: &Member) -> Text {
        wording.with(vec![
            ("floor", floor.into()),
            ("floors", self.mode.length.text()),
            ("floor_name", self.floor_name(floor)),
            ("dungeon", self.dungeon.name()),
            ("mode", self.mode.name()),
            ("room", self.room().name()),
            ("players", self.floor_players.into()),
            ("player", reader.name.as_str().into()),
        ])
    }
}
