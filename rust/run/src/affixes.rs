//! When an elite's affixes play. `harm` has the one for being hurt.

use cinderdeep_base::ids::{MobId, PlayerId};
use cinderdeep_base::space::Pos;
use cinderdeep_config::say;
use cinderdeep_dungeon::affixes::Affix;
use cinderdeep_dungeon::scripts::Script;

use crate::context::Context;
use crate::cue::Cue;
use crate::state::RunState;

/// As the party enters.
pub(crate) fn explain(state: &RunState, context: &mut Context) {
    for id in state.affixes_of(state.room(), state.current.at) {
        let affix = &state.dungeon.affixes[id];
        affix
            .text
            .iter()
            .for_each(|text| state.party.tell(&say!("affix.explained", name = affix.name(), text = text), context));
    }
}

pub(crate) fn tick(state: &mut RunState) {
    if !state.current.fight.has_had_carriers() {
        return;
    }
    let mut due = Vec::new();
    for (turn, (mob, age, affixes)) in (0..).zip(state.current.fight.carriers()) {
        for affix in affixes.iter().map(|&id| &state.dungeon.affixes[id]) {
            // Each a little after the last, so that a wave's timers don't all go off at once.
            let is_timer_due = age >= affix.every && (age + turn * 7).is_multiple_of(affix.every);
            due.extend((age == 1).then(|| (mob, affix.on_spawn.clone())));
            due.extend(is_timer_due.then(|| (mob, affix.repeat.clone())));
        }
    }
    due.into_iter().for_each(|(mob, script)| state.set_off(&script, Cue::by_mob(mob)));
}

pub(crate) fn hit(state: &mut RunState, mob: MobId, victim: PlayerId) {
    play(state, mob, |affix| &affix.on_hit, Cue::by_mob(mob).against(victim));
}

/// Before the fight hears of it.
pub(crate) fn dying(state: &mut RunState, mob: MobId, at: Pos) {
    play(state, mob, |affix| &affix.on_death, Cue { place: Some(at), ..Cue::by_mob(mob) });
}

fn play(state: &mut RunState, mob: MobId, script: fn(&Affix) -> &Script, cue: Cue) {
    let affixes = state.current.fight.get(mob).filter(|mob| mob.lives()).map(|mob| mob.affixes.clone());
    for affix in affixes.into_iter().flatten() {
        let script = script(&state.dungeon.affixes[affix]).clone();
        state.set_off(&script, cue);
    }
}
