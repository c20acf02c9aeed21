//! The values of a script's variables.

use cinderdeep_config::{Text, Wording};
use cinderdeep_dungeon::scripts::{Amount, Figures, Status};

use crate::cue::Cue;
use crate::state::RunState;

pub(crate) fn figures(state: &RunState, member: usize, cue: &Cue) -> Figures {
    let member = &state.party[member];
    let (fight, statuses) = (&state.current.fight, &state.statuses);
    let health_of = |id| state.party.get(id).map(|member| member.health).or(fight.get(id).map(|mob| mob.health_share));
    let subject = cue.caster.filter(|&caster| fight.get(caster).is_some()).unwrap_or(member.id);
    let stacks_of = |status| cue.target.map_or(0, |target| statuses.stacks(target, status)).into();
    let floor = if cue.floor == 0 { state.current.at.floor } else { cue.floor };
    [
        f64::from(floor),
        state.mode.length.last().map_or(-1.0, f64::from),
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
    ]
}

/// For this member, on their dice.
pub(crate) fn roll(state: &mut RunState, amount: &Amount, member: usize, cue: &Cue) -> f64 {
    amount.roll(&figures(state, member, cue), state.party[member].visit.dice(cue))
}

/// `player` is what `{player}` becomes.
pub(crate) fn fill(state: &RunState, wording: &Wording, member: usize, player: &str, cue: &Cue) -> Text {
    let member = &state.party[member];
    wording
        .with(vec![
            ("floor", cue.floor.into()),
            ("floors", state.mode.length.text()),
            ("floor_name", state.floor_name(cue.floor)),
            ("dungeon", state.dungeon.name()),
            ("mode", state.mode.name()),
            ("room", state.room().name()),
            ("players", state.modifiers.players().into()),
            ("player", player.into()),
            ("uuid", member.id.to_string().into()),
            ("gold", member.purse.gold().into()),
            ("crystals", member.purse.crystals().into()),
        ])
        .expanded()
}
