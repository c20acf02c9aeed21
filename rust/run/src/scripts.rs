//! Scripts under way. They belong to the run, so they go on across rooms.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::time::Ticks;
use cinderdeep_config::say;
use cinderdeep_dungeon::cards::Hook;
use cinderdeep_dungeon::scripts::{Line, Personal, Script, Shared};
use cinderdeep_dungeon::triggers::Trigger;

use crate::context::Context;
use crate::cue::{Cue, Occasion};
use crate::fight::Duty;
use crate::party::Member;
use crate::state::RunState;
use crate::{casting, story_verbs, variables, verbs};

const MOST_AT_ONCE: usize = 256;
/// What is left after these waits for the next tick.
const MOST_ROUNDS: usize = 8;

#[derive(Default)]
pub(crate) struct Scripts(Vec<Playback>);

struct Playback {
    frame: Frame,
    /// The scripts that wait for it, the first one first.
    callers: Vec<Frame>,
    cue: Cue,
    resume_at: Ticks,
    skips_delays: bool,
}

struct Frame {
    script: Script,
    next_line: usize,
    /// `None`: whomever the cue is for.
    audience: Option<Vec<PlayerId>>,
}

/// What a line asks of its script. The numbers are those of members.
enum Flow {
    Wait(Ticks),
    Call(Script, Vec<usize>),
    Stop(Vec<usize>),
}

impl Playback {
    fn first_script(&self) -> &Script {
        &self.callers.first().unwrap_or(&self.frame).script
    }

    fn owes_a_reward(&self) -> bool {
        self.cue.occasion == Occasion::Owed && self.first_script().pays()
    }

    /// Any other script that takes or sets something may be a timer for the rooms to come.
    fn moves_the_story(&self) -> bool {
        self.first_script().unfolded().into_iter().any(|line| match line {
            Line::Once(Shared::GiveQuestItem(..)) => true,
            Line::Once(Shared::TakeQuestItem(..) | Shared::Set(_)) | Line::Each(Personal::Set(_)) => {
                self.cue.occasion == Occasion::Owed
            }
            _ => false,
        })
    }
}

impl Scripts {
    pub fn run(&mut self, state: &mut RunState, script: Script, cue: Cue, context: &mut Context) {
        let mut mobs = [cue.caster, cue.target].into_iter().flatten().filter_map(|id| state.current.fight.get(id));
        let is_unearned = cue.is_unearned || mobs.any(|mob| mob.duty == Duty::Endless);
        let cue = Cue { floor: state.current.at.floor, room: Some(state.current.at), is_unearned, ..cue };
        let mut playback = Playback {
            frame: Frame { script, next_line: 0, audience: None },
            callers: Vec::new(),
            cue,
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
        self.trigger_about(state, trigger, &[], cue, context);
    }

    /// `mob` has the ids of the one that died.
    pub fn trigger_about(
        &mut self,
        state: &mut RunState,
        trigger: Trigger,
        mob: &[String],
        cue: Cue,
        context: &mut Context,
    ) {
        for script in state.scripts_of(trigger, mob) {
            self.run(state, script, cue, context);
        }
    }

    /// Whether a script with dialogue is under way in this room.
    pub fn is_talking(&self, state: &RunState) -> bool {
        self.0.iter().any(|playback| playback.first_script().has_speech() && state.is_still_in(&playback.cue))
    }

    /// Whether that script has dialogue, and is under way.
    pub fn is_speaking(&self, script: &Script) -> bool {
        script.has_speech() && self.0.iter().any(|playback| playback.first_script().id() == script.id())
    }

    pub fn run_hooks(&mut self, state: &mut RunState, member: usize, hook: Hook, cue: Cue, context: &mut Context) {
        for (script, stacks) in state.party[member].hand.scripts(hook, &state.dungeon.deck) {
            self.run(state, script, Cue { stacks, ..cue }, context);
        }
    }

    /// Starts what rules have set off, and carries out what waits for positions, until neither leads to more.
    #[inline]
    pub fn settle(&mut self, state: &mut RunState, context: &mut Context) {
        // It follows each tick and each hit, and most of them leave nothing to do.
        if state.has_set_off() || state.current.combat.needs_positions(context.now) {
            self.play_rounds(state, context);
        }
    }

    fn play_rounds(&mut self, state: &mut RunState, context: &mut Context) {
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
        self.hurry(Playback::owes_a_reward, state, context);
    }

    /// Before a door, as no checkpoint holds what waits behind a delay.
    pub fn finish_what_lasts(&mut self, state: &mut RunState, context: &mut Context) {
        self.hurry(|playback| playback.owes_a_reward() || playback.moves_the_story(), state, context);
    }

    /// Plays what is owed to its end, or with `all`, every script.
    pub fn finish(&mut self, state: &mut RunState, all: bool, context: &mut Context) {
        self.hurry(|playback| all || playback.owes_a_reward(), state, context);
    }

    fn hurry(&mut self, is_urgent: impl Fn(&Playback) -> bool, state: &mut RunState, context: &mut Context) {
        self.0.iter_mut().for_each(|playback| playback.skips_delays = is_urgent(playback));
        self.tick(state, context);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

fn advance(state: &mut RunState, playback: &mut Playback, context: &mut Context) -> bool {
    let cue = playback.cue;
    while playback.skips_delays || playback.resume_at <= context.now {
        let Playback { frame, callers, .. } = playback;
        let Some(line) = frame.script.line(frame.next_line) else {
            let Some(caller) = callers.pop() else { return false };
            *frame = caller;
            continue;
        };
        if let Some(source) = frame.script.source(frame.next_line) {
            state.debug(context, || say!("debug.line", line = source));
        }
        frame.next_line += 1;

        let ids =
            |state: &RunState, members: Vec<usize>| members.into_iter().map(|member| state.party[member].id).collect();
        match perform(state, line, audience(state, frame, line, &cue), &cue, context) {
            Flow::Wait(ticks) => playback.resume_at = context.now + ticks,
            Flow::Call(script, members) => {
                let is_orphaned = is_orphaned(state, &cue) && !matches!(line, Line::All(_));
                let audience = (!is_orphaned).then(|| ids(state, members));
                callers.push(std::mem::replace(frame, Frame { script, next_line: 0, audience }));
            }
            Flow::Stop(members) => {
                let mut rest = audience(state, frame, line, &cue);
                rest.retain(|member| !members.contains(member));
                frame.audience = Some(ids(state, rest));
            }
        }
    }
    true
}

fn is_orphaned(state: &RunState, cue: &Cue) -> bool {
    cue.outlives_player && cue.player.is_some_and(|player| state.party.get(player).is_none())
}

fn audience(state: &RunState, frame: &Frame, line: &Line, cue: &Cue) -> Vec<usize> {
    let is_stopped = frame.audience.as_ref().is_some_and(Vec::is_empty);
    if is_orphaned(state, cue) && !is_stopped {
        // The others stand in, but get nothing that was meant for the player who left.
        let is_personal = matches!(line.innermost(), Line::Each(_) | Line::Once(Shared::Area(_) | Shared::Command(_)));
        return state.party.those(|member| member.plays() && (!is_personal || matches!(line, Line::All(_))));
    }
    state.party.those(|member| match &frame.audience {
        Some(players) => players.contains(&member.id),
        None => cue.player.map_or(member.plays(), |player| player == member.id),
    })
}

fn perform(state: &mut RunState, line: &Line, mut audience: Vec<usize>, cue: &Cue, context: &mut Context) -> Flow {
    let Some(&first) = audience.first() else {
        state.debug(context, || say!("debug.no-audience"));
        return Flow::Wait(0);
    };
    match line {
        Line::Delay(ticks) => return Flow::Wait(*ticks),
        Line::Call(script) => return Flow::Call(script.clone(), audience),
        Line::Stop => return Flow::Stop(audience),
        Line::Say(speech) => {
            story_verbs::say(state, first, speech, cue, context);
            return Flow::Wait(speech.time);
        }
        Line::Chance(chance, then) => {
            if state.party[first].visit.dice(cue).chance(*chance) {
                return perform(state, then, audience, cue, context);
            }
            state.debug(context, || say!("debug.missed"));
        }
        Line::If(condition, then) => {
            audience.retain(|&member| variables::holds(state, condition, member, cue, context));
            return perform(state, then, audience, cue, context);
        }
        Line::All(then) => return perform(state, then, state.party.those(Member::plays), cue, context),
        Line::Each(action) => {
            let cue = &Cue { is_for_the_first: cue.is_for_the_first && audience.len() == 1, ..*cue };
            audience.into_iter().for_each(|member| verbs::act_on(state, member, action, cue, context))
        }
        Line::Once(action) => verbs::act(state, &audience, action, cue, context),
    }
    Flow::Wait(0)
}
