//! The values of a script's variables.

use cinderdeep_config::{Text, Wording, is_same_word};
use cinderdeep_dungeon::scripts::{Amount, Assignment, Condition, Figures, Holder, OwnVariable, Status, VariableId};

use crate::context::Context;
use crate::cue::Cue;
use crate::state::RunState;

pub(crate) fn figures(state: &RunState, member: usize, cue: &Cue) -> Figures {
    let own =
        declared(state).zip(0..).map(|(variable, id)| value(state, variable, VariableId(id), member, cue)).collect();
    let member = &state.party[member];
    let (fight, statuses) = (&state.current.fight, &state.statuses);
    let health_of = |id| state.party.get(id).map(|member| member.health).or(fight.get(id).map(|mob| mob.health_share));
    let subject = cue.caster.filter(|&caster| fight.get(caster).is_some()).unwrap_or(member.id);
    let stacks_of = |status| cue.target.map_or(0, |target| statuses.stacks(target, status)).into();
    let floor = if cue.floor == 0 { state.current.at.floor } else { cue.floor };
    let built_in = [
        f64::from(floor),
        state.mode.length.last().map_or(-1.0, f64::from),
        f64::from(state.mode.ascension),
        f64::from(state.modifiers.players()),
        member.purse.gold() as f64,
        member.purse.crystals() as f64,
        member.hand.cards().count() as f64,
        f64::from(cue.stacks),
        f64::from(cue.won),
        health_of(subject).unwrap_or(1.0),
        statuses.shield(subject),
        cue.charge,
        cue.target.and_then(health_of).unwrap_or(1.0),
        stacks_of(Status::Burn),
        stacks_of(Status::Chill),
        stacks_of(Status::Bleed),
        stacks_of(Status::Mark),
    ];
    Figures { built_in, own }
}

/// In the order of their ids.
fn declared(state: &RunState) -> impl Iterator<Item = &OwnVariable> {
    state.dungeon.variables.iter().chain(&state.room().scripted.variables)
}

fn value(state: &RunState, variable: &OwnVariable, id: VariableId, member: usize, cue: &Cue) -> f64 {
    match variable.holder {
        Holder::Room if state.is_still_in(cue) => state.current.variables.get(id),
        Holder::Room => 0.0,
        Holder::Run => state.variables.get(id),
        Holder::Player => state.party[member].variables.get(id),
        Holder::Satchels => variable.quest_item().map_or(0, |item| state.party.quest_items(item)).into(),
    }
}

pub(crate) fn assign(state: &mut RunState, assignment: &Assignment, member: usize, cue: &Cue) {
    let (id, amount) = (assignment.variable, roll(state, &assignment.amount, member, cue));
    let holder = declared(state).nth(id.0).map(|variable| variable.holder);
    let values = match holder {
        Some(Holder::Room) if state.is_still_in(cue) => &mut state.current.variables,
        Some(Holder::Run) => &mut state.variables,
        Some(Holder::Player) => &mut state.party[member].variables,
        Some(Holder::Room | Holder::Satchels) | None => return,
    };
    values.set(id, amount + if assignment.is_added { values.get(id) } else { 0.0 });
}

pub(crate) fn holds(state: &RunState, condition: &Condition, member: usize, cue: &Cue, context: &mut Context) -> bool {
    condition.holds(&figures(state, member, cue), |question| context.holds(question, state.party[member].id))
}

/// For this member, on their dice.
pub(crate) fn roll(state: &mut RunState, amount: &Amount, member: usize, cue: &Cue) -> f64 {
    amount.roll(&figures(state, member, cue), state.party[member].visit.dice(cue))
}

/// `player` is what `{player}` becomes.
pub(crate) fn fill(state: &RunState, wording: &Wording, member: usize, player: &str, cue: &Cue) -> Text {
    let number_of = |name: &str| {
        let (variable, id) = declared(state).zip(0..).find(|(variable, _)| is_same_word(&variable.name, name))?;
        Some(value(state, variable, VariableId(id), member, cue))
    };
    let wording = if declared(state).next().is_some() { &wording.with_numbers(number_of) } else { wording };
    let member = &state.party[member];
    wording
        .with(vec![
            ("floor", cue.floor.into()),
            ("floors", state.mode.length.text()),
            ("floor_name", state.floor_name(cue.floor)),
            ("dungeon", state.dungeon.name()),
            ("mode", state.mode.name()),
            ("ascension", state.mode.ascension.into()),
            ("room", state.room().name()),
            ("players", state.modifiers.players().into()),
            ("player", player.into()),
            ("uuid", member.id.to_string().into()),
            ("gold", member.purse.gold().into()),
            ("crystals", member.purse.crystals().into()),
        ])
        .expanded()
}
