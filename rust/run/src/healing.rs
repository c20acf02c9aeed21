//! All the healing that a run gives its players.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::Effect;

use crate::context::Context;
use crate::state::RunState;

/// By a share of the maximum, plus an amount. `healer` is the member whose doing it is.
pub(crate) fn heal(
    state: &mut RunState,
    player: PlayerId,
    (share, amount): (f64, f64),
    healer: Option<PlayerId>,
    context: &mut Context,
) {
    let (share, amount) = (share * state.mode.twist.healing, amount * state.mode.twist.healing);
    let healed = state.party.get(player).map_or(0.0, |patient| {
        let full = patient.max_health();
        (share * full + amount).min((1.0 - patient.health).max(0.0) * full)
    });
    if let Some(healer) = healer.and_then(|healer| state.party.get_mut(healer)) {
        healer.deeds.healing += healed;
    }
    context.outbox.send(Effect::Heal { player, share, amount });
}
