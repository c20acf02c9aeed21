//! Scripts under way. They belong to the run, so they go on across rooms.

use cinderdeep_base::time::Ticks;
use cinderdeep_config::say;
use cinderdeep_dungeon::cards::Hook;
use cinderdeep_dungeon::scripts::{Line, Script};
use cinderdeep_dungeon::triggers::Trigger;

use crate::context::Context;
use crate::cue::{Cue, Occasion};
use crate::state::RunState;
use crate::{casting, variables, verbs};

const MOST_AT_ONCE: usize = 256;
/// What is left after these waits for the next tick.
const MOST_ROUNDS: usize = 8;

#[derive(Default)]
pub(crate) struct Scripts(Vec<Playback>);

struct Playback {
    script: Script,
    cue: Cue,
    next_line: usize,
    resume_at: Ticks,
    skips_delays: bool,
}

impl Scripts {
    pub fn run(&mut self, state: &mut RunState, script: Script, cue: Cue, context: &mut Context) {
        let cue = Cue { floor: state.current.at.floor, ..cue };
        let mut playback = Playback {
            script,
            cue,
            next_line: 0,
            resume_at: context.now,
            skips_delays: cue.occasion == Occasion::Farewell,
        };
        if !advance(state, &mut playback, context) {
            return;
        }
        if self.0.len() < MOST_AT_ONCE {
            self.0.push(playback);
        } else {
            context.outbox.warn_once(&say!(
                "log.too-many-scripts",
                dungeon = state.dungeon.id.as_str(),
                limit = MOST_AT_ONCE
            ));
        }
    }

    pub fn trigger(&mut self, state: &mut RunState, trigger: Trigger, cue: Cue, context: &mut Context) {
        for script in state.dungeon.triggers.scripts(trigger, state.current.at.floor, state.room()) {
            self.run(state, script, cue, context);
        }
    }

    pub fn run_hooks(&mut self, state: &mut RunState, member: usize, hook: Hook, cue: Cue, context: &mut Context) {
        for (script, stacks) in state.party[member].hand.scripts(hook, &state.dungeon.deck) {
            self.run(state, script, Cue { stacks, ..cue }, context);
        }
    }

    /// Starts what rules have set off, and carries out what waits for positions, until neither leads to more.
    pub fn settle(&mut self, state: &mut RunState, context: &mut Context) {
        for _ in 0..MOST_ROUNDS {
            let set_off = state.take_set_off();
            let was_idle = set_off.is_empty();
            if !state.is_under_way() {
                return;
            }
            set_off.into_iter().for_each(|(script, cue)| self.run(state, script, cue, context));
            if !casting::advance(state, context) && was_idle {
                return;
            }
        }
    }

    pub fn tick(&mut self, state: &mut RunState, context: &mut Context) {
        self.0.retain_mut(|playback| advance(state, playback, context));
    }

    pub fn pay_what_is_owed(&mut self, state: &mut RunState, context: &mut Context) {
        self.finish(state, false, context);
    }

    /// Plays what is owed to its end, or with `all`, every script. No checkpoint holds a reward behind a delay.
    pub fn finish(&mut self, state: &mut RunState, all: bool, context: &mut Context) {
        for playback in &mut self.0 {
            playback.skips_delays = all || playback.cue.occasion == Occasion::Owed && playback.script.pays();
        }
        self.tick(state, context);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

fn advance(state: &mut RunState, playback: &mut Playback, context: &mut Context) -> bool {
    let cue = playback.cue;
    while playback.skips_delays || playback.resume_at <= context.now {
        let Some(line) = playback.script.line(playback.next_line) else { return false };
        if let Some(source) = playback.script.source(playback.next_line) {
            state.debug(context, || say!("debug.line", line = source));
        }
        playback.next_line += 1;
        let audience = state.party.those(|member| cue.player.map_or(member.plays(), |player| player == member.id));
        playback.resume_at = context.now + perform(state, line, audience, &cue, context);
    }
    true
}

/// Returns how long to wait.
fn perform(state: &mut RunState, line: &Line, mut audience: Vec<usize>, cue: &Cue, context: &mut Context) -> Ticks {
    let Some(&first) = audience.first() else {
        state.debug(context, || say!("debug.no-audience"));
        return 0;
    };
    match line {
        Line::Delay(ticks) => return *ticks,
        Line::Chance(chance, then) => {
            if state.party[first].visit.dice(cue).chance(*chance) {
                return perform(state, then, audience, cue, context);
            }
            state.debug(context, || say!("debug.missed"));
        }
        Line::If(condition, then) => {
            audience.retain(|&member| condition.holds(&variables::figures(state, member, cue)));
            return perform(state, then, audience, cue, context);
        }
        Line::Ask(question, then) => {
            audience.retain(|&member| context.holds(question, state.party[member].id));
            return perform(state, then, audience, cue, context);
        }
        Line::Each(action) => {
            audience.into_iter().for_each(|member| verbs::act_on(state, member, action, cue, context))
        }
        Line::Once(action) => verbs::act(state, &audience, action, cue, context),
    }
    0
}
