//! What a member reads as their run ends: its grade, who did what, their build, their bests and what they opened.

use cinderdeep_base::grade::Grade;
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::progress::Record;
use cinderdeep_base::time::minutes_and_seconds;
use cinderdeep_base::wire::Effect;
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::grades::Performance;
use cinderdeep_records::{Deeds, GoalCount, RunKind};

use crate::context::Context;
use crate::party::Member;
use crate::state::RunState;

/// Only a win or a retreat has one.
pub(crate) fn grade(state: &RunState, member: &Member, outcome: Outcome, context: &Context) -> Option<Grade> {
    let (GoalCount { met: goals_met, won: goals_won }, hits) = (state.goals, member.deeds.hits_taken);
    let performance =
        Performance { floors: state.current.at.floor, time: state.age(context), hits, goals_won, goals_met };
    outcome.is_success().then(|| state.dungeon.par.grade(performance))
}

/// Before the result goes on record, so the bests are still those of earlier runs.
pub(crate) fn tell(state: &RunState, member: &Member, outcome: Outcome, grade: Option<Grade>, context: &mut Context) {
    let player = member.id;
    let mut lines = Vec::from_iter(grade.map(|grade| grade_line(state, member, grade, context)));
    if state.current.at.floor > 0 {
        lines.extend(state.party.players().map(|other| deeds_line(state, other)));
        lines.extend(build(state, member));
    }
    let progress = context.progress_of(player).filter(|_| state.kind != RunKind::Practice);
    let (dungeon, mode, ascension) = (&state.dungeon.id, &state.mode.id, state.mode.ascension);
    let record = progress.and_then(|progress| progress.record(dungeon, mode, ascension));
    if let Some(record) = record.filter(|_| state.kind != RunKind::Weekly) {
        lines.extend(bests(state, member, outcome, grade, record, context));
    }
    let next = state.dungeon.ascensions_of(&state.mode).get(ascension as usize).filter(|_| outcome == Outcome::Victory);
    let opened = next.filter(|_| progress.is_some_and(|progress| progress.open_ascension(dungeon, mode) <= ascension));

    lines.iter().for_each(|line| context.outbox.tell_plainly(player, line));
    if let Some(grade) = grade {
        let (run, score, grade) = (state.facts(), grade.score, grade.letter().to_owned());
        context.outbox.send(Effect::Graded { player, run, ascension, grade, score });
    }
    if let Some(layer) = opened {
        let (ascension, words) = (ascension + 1, format!("play {dungeon} {mode} a{}", ascension + 1));
        let rule = layer.text.as_ref().map_or("".into(), Text::from);
        let text = say!("ascension.opened", ascension = ascension, rule = rule, words = words.as_str());
        context.outbox.prompt(player, text, &[(say!("button.open"), &format!("ascensions {dungeon} {mode}"))]);
        let (dungeon, mode) = (dungeon.clone(), mode.clone());
        context.outbox.send(Effect::AscensionOpened { player, dungeon, mode, ascension });
    }
}

fn grade_line(state: &RunState, member: &Member, grade: Grade, context: &Context) -> Text {
    say!(
        "debrief.grade",
        grade = grade.letter(),
        score = grade.score,
        time = minutes_and_seconds(state.age(context)),
        hits = member.deeds.hits_taken,
        won = state.goals.won,
        goals = state.goals.met,
    )
}

/// From 0 to 1, among all who have been in the run.
pub(crate) fn share_of(state: &RunState, member: &Member, figure: fn(&Deeds) -> f64) -> f64 {
    let total: f64 = state.party.members.iter().map(|other| &other.deeds).chain(&state.past_deeds).map(figure).sum();
    if total > 0.0 { figure(&member.deeds) / total } else { 0.0 }
}

fn deeds_line(state: &RunState, member: &Member) -> Text {
    let percent = |share: f64| (100.0 * share).round();
    say!(
        "debrief.member",
        name = member.name.as_str(),
        damage = member.deeds.damage.round(),
        damage_share = percent(share_of(state, member, |deeds| deeds.damage)),
        healing = member.deeds.healing.round(),
        healing_share = percent(share_of(state, member, |deeds| deeds.healing)),
        revives = member.deeds.revives,
    )
}

fn build(state: &RunState, member: &Member) -> Option<Text> {
    let cards = member.hand.cards().map(|(card, stacks)| match (state.dungeon.deck[card].name(), stacks) {
        (name, 1) => name,
        (name, stacks) => say!("debrief.stacks", name = name, stacks = stacks),
    });
    let parts: Vec<_> = member.kit.class.map(|class| state.dungeon[class].name()).into_iter().chain(cards).collect();
    (!parts.is_empty()).then(|| say!("debrief.build", build = Text::List(parts)))
}

fn bests(
    state: &RunState,
    member: &Member,
    outcome: Outcome,
    grade: Option<Grade>,
    record: &Record,
    context: &Context,
) -> impl Iterator<Item = Text> + use<> {
    let time = state.age(context);
    let slower = record.fastest.filter(|&fastest| outcome == Outcome::Victory && time < fastest);
    let shallower = record.deepest.filter(|&deepest| member.floors > deepest);
    let worse = record.grade.zip(grade).filter(|(best, grade)| grade > best);
    [
        slower.map(|old| say!("debrief.fastest", time = minutes_and_seconds(time), old = minutes_and_seconds(old))),
        shallower.map(|old| say!("debrief.deepest", floors = member.floors, old = old)),
        worse.map(|(old, grade)| say!("debrief.best-score", score = grade.score, old = old.score)),
    ]
    .into_iter()
    .flatten()
}
