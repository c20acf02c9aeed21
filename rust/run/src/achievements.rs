//! Judges a member's achievements, as their run ends.

use cinderdeep_base::grade::Grade;
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::progress::Record;
use cinderdeep_base::time::seconds;
use cinderdeep_dungeon::achievements::RESULTS;
use cinderdeep_records::RunKind;

use crate::context::Context;
use crate::cue::Cue;
use crate::scripts::Scripts;
use crate::state::RunState;
use crate::{debrief, firsts, variables};

/// In a run that doesn't pay them, an achievement would be used up for nothing.
pub(crate) fn judge(
    state: &mut RunState,
    scripts: &mut Scripts,
    index: usize,
    (outcome, grade): (Outcome, Option<Grade>),
    cue: Cue,
    context: &mut Context,
) {
    let (dungeon, player) = (state.dungeon.clone(), state.party[index].id);
    let cue = Cue { is_for_a_feat: true, ..cue };
    if dungeon.achievements.is_empty() || !state.party[index].earns(&cue) {
        return;
    }
    let mut figures = variables::figures(state, index, &Cue { won: outcome == Outcome::Victory, ..cue });
    figures.own.truncate(dungeon.variables.len());
    figures.own.extend(results(state, index, outcome, grade, context));
    for achievement in &dungeon.achievements {
        let is_due = achievement.class.is_none_or(|class| state.party[index].kit.class == Some(class))
            && achievement.mode.as_ref().is_none_or(|mode| *mode == state.mode.id)
            && achievement.condition.holds(&figures, |question| context.holds(question, player));
        if is_due && !firsts::has_had(state, index, &achievement.feat(), context) {
            firsts::pay(state, scripts, index, &achievement.feat(), vec![achievement.script.clone()], cue, context);
        }
    }
}

/// In the order of [`RESULTS`].
fn results(
    state: &RunState,
    index: usize,
    outcome: Outcome,
    grade: Option<Grade>,
    context: &Context,
) -> [f64; RESULTS.len()] {
    let member = &state.party[index];
    let earlier = |figure: fn(&Record) -> u32| -> f64 {
        let records = context.progress_of(member.id).into_iter().flat_map(|all| all.records_in(&state.dungeon.id));
        records.map(|record| f64::from(figure(record))).sum()
    };
    [
        grade.map_or(0, |grade| grade.score).into(),
        state.age(context) as f64 / seconds(60) as f64,
        member.floors.into(),
        member.kills.into(),
        member.deeds.hits_taken.into(),
        state.goals.won.into(),
        member.deeds.revives.into(),
        member.deeds.flasks_drunk.into(),
        debrief::share_of(state, member, |deeds| deeds.damage),
        (state.kind == RunKind::Daily).into(),
        (state.kind == RunKind::Weekly).into(),
        earlier(|record| record.runs) + 1.0,
        earlier(|record| record.wins) + f64::from(outcome == Outcome::Victory),
        earlier(|record| record.kills) + f64::from(member.kills),
    ]
}
