//! Scripts under way. They belong to the run, so they go on across rooms.

use cinderdeep_base::ids::{MobId, PlayerId};
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::Ticks;
use cinderdeep_config::{Text, Wording, say};
use cinderdeep_dungeon::cards::Hook;
use cinderdeep_dungeon::scripts::{Amount, Figures, Line, Script};
use cinderdeep_dungeon::triggers::Trigger;

use super::Run;
use crate::context::Context;

const MOST_AT_ONCE: usize = 256;

/// The occasion of a script.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cue {
    /// `None`: the whole party.
    pub player: Option<PlayerId>,
    pub target: Option<MobId>,
    pub place: Option<Pos>,
    /// Set as the script starts, so that `{floor}` keeps naming that floor after a delay.
    pub floor: u32,
    pub stacks: u32,
    /// Multiplies what it gives.
    pub rewards: f64,
    pub won: bool,
    /// It pays those who earned the floor, rather than the room.
    pub is_for_floor: bool,
    pub occasion: Occasion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Occasion {
    Usual,
    /// Set off by how a fight goes. It rolls other dice, so that a long fight shifts no reward.
    Combat,
    /// Earned or paid for, so no door or leaving may cut it short.
    Owed,
    /// A player's run is ending, and can't wait for a delay.
    Farewell,
}

impl Cue {
    pub const PARTY: Self = Self {
        player: None,
        target: None,
        place: None,
        floor: 0,
        stacks: 1,
        rewards: 1.0,
        won: false,
        is_for_floor: false,
        occasion: Occasion::Usual,
    };
    pub const COMBAT: Self = Self { occasion: Occasion::Combat, ..Self::PARTY };

    pub fn of(player: PlayerId) -> Self {
        Self { player: Some(player), ..Self::PARTY }
    }

    pub fn on(self, occasion: Occasion) -> Self {
        Self { occasion, ..self }
    }
}

pub(super) struct Playback {
    script: Script,
    cue: Cue,
    next_line: usize,
    resume_at: Ticks,
    skips_delays: bool,
}

impl Run {
    pub(super) fn run_script(&mut self, script: Script, cue: Cue, context: &mut Context) {
        let cue = Cue { floor: self.current.at.floor, ..cue };
        let mut playback = Playback {
            script,
            cue,
            next_line: 0,
            resume_at: context.now,
            skips_delays: cue.occasion == Occasion::Farewell,
        };
        if !self.advance(&mut playback, context) {
            return;
        }
        if self.scripts.len() < MOST_AT_ONCE {
            self.scripts.push(playback);
        } else {
            context.outbox.warn_once(&say!(
                "log.too-many-scripts",
                dungeon = self.dungeon.id.as_str(),
                limit = MOST_AT_ONCE
            ));
        }
    }

    pub(super) fn trigger(&mut self, trigger: Trigger, cue: Cue, context: &mut Context) {
        for script in self.dungeon.triggers.scripts(trigger, self.current.at.floor, self.room()) {
            self.run_script(script, cue, context);
        }
    }

    pub(super) fn run_hooks(&mut self, member: usize, hook: Hook, cue: Cue, context: &mut Context) {
        for (script, stacks) in self.party[member].hand.scripts(hook, &self.dungeon.deck) {
            self.run_script(script, Cue { stacks, ..cue }, context);
        }
    }

    pub(super) fn play_scripts(&mut self, context: &mut Context) {
        let mut scripts = std::mem::take(&mut self.scripts);
        scripts.retain_mut(|playback| self.advance(playback, context));
        self.scripts = scripts;
    }

    pub fn pay_what_is_owed(&mut self, context: &mut Context) {
        self.finish_scripts(false, context);
    }

    /// Plays what is owed to its end, or with `all`, every script. No checkpoint holds a reward behind a delay.
    pub(super) fn finish_scripts(&mut self, all: bool, context: &mut Context) {
        for playback in &mut self.scripts {
            playback.skips_delays = all || playback.cue.occasion == Occasion::Owed && playback.script.pays();
        }
        self.play_scripts(context);
    }

    /// Runs lines up to the next delay. Returns whether any are left.
    fn advance(&mut self, playback: &mut Playback, context: &mut Context) -> bool {
        let cue = playback.cue;
        while playback.skips_delays || playback.resume_at <= context.now {
            let Some(line) = playback.script.line(playback.next_line) else { return false };
            playback.next_line += 1;
            let audience = self.party.those(|member| cue.player.map_or(member.plays(), |player| player == member.id));
            playback.resume_at = context.now + self.perform(line, audience, &cue, context);
        }
        true
    }

    /// Returns how long to wait.
    fn perform(&mut self, line: &Line, mut audience: Vec<usize>, cue: &Cue, context: &mut Context) -> Ticks {
        let Some(&first) = audience.first() else { return 0 };
        match line {
            Line::Delay(ticks) => return *ticks,
            Line::Chance(chance, then) => {
                if self.party[first].visit.dice(cue).chance(*chance) {
                    return self.perform(then, audience, cue, context);
                }
            }
            Line::If(condition, then) => {
                audience.retain(|&member| condition.holds(&self.figures(member, cue)));
                return self.perform(then, audience, cue, context);
            }
            Line::Ask(question, then) => {
                audience.retain(|&member| context.holds(question, self.party[member].id));
                return self.perform(then, audience, cue, context);
            }
            Line::Each(action) => audience.into_iter().for_each(|member| self.act_on(member, action, cue, context)),
            Line::Once(action) => self.act(&audience, action, cue, context),
        }
        0
    }

    pub(super) fn figures(&self, member: usize, cue: &Cue) -> Figures {
        let member = &self.party[member];
        let floor = if cue.floor == 0 { self.current.at.floor } else { cue.floor };
        [
            f64::from(floor),
            self.mode.length.last().map_or(-1.0, f64::from),
            f64::from(self.floor_players),
            member.gold as f64,
            member.crystals as f64,
            member.hand.cards().count() as f64,
            f64::from(cue.stacks),
            f64::from(cue.won),
        ]
    }

    /// For this member, on their dice.
    pub(super) fn roll(&mut self, amount: &Amount, member: usize, cue: &Cue) -> f64 {
        amount.roll(&self.figures(member, cue), self.party[member].visit.dice(cue))
    }

    /// `player` is what `{player}` becomes.
    pub(super) fn fill(&self, wording: &Wording, member: usize, player: &str, cue: &Cue) -> Text {
        let member = &self.party[member];
        wording
            .with(vec![
                ("floor", cue.floor.into()),
                ("floors", self.mode.length.text()),
                ("floor_name", self.floor_name(cue.floor)),
                ("dungeon", self.dungeon.name()),
                ("mode", self.mode.name()),
                ("room", self.room().name()),
                ("players", self.floor_players.into()),
                ("player", player.into()),
                ("uuid", member.id.to_string().into()),
                ("gold", member.gold.into()),
                ("crystals", member.crystals.into()),
            ])
            .expanded()
    }
}
