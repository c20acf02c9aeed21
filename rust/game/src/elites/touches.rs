//! The verbs that act on a player and a mob alike, and the amounts that they go by.

use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_base::wire::{EliteAct, Point, Potion};
use cinderdeep_combat::statuses::{Source, potion_of};
use cinderdeep_dungeon::scripts::{Amount, Figures, Status, Touch, VARIABLES};
use uuid::Uuid;

use super::fight::{Cue, Fight};
use super::paces::pace_of;
use super::scene::{Scene, take_one};

/// Of a potion effect or a status. No run ends here to take it back.
const LONGEST: Ticks = seconds(30);

/// `None` for a potion effect that would be saved with a mob.
pub(super) fn touch(fight: &mut Fight, target: Uuid, how: &Touch, cue: &Cue, scene: &mut Scene) -> Option<()> {
    let now = scene.context.now;
    match how {
        Touch::Potion(potion, time) => give_potion(fight, target, potion, *time, scene)?,
        Touch::Damage(amount) => {
            let amount = roll(fight, amount, cue, scene);
            strike(fight, target, amount, None, scene);
        }
        Touch::Heal(amount) => {
            let amount = scene.world.healing(target, roll(fight, amount, cue, scene));
            scene.act(fight, EliteAct::Heal { target, share: 0.0, amount });
        }
        Touch::HealShare(percent) => {
            let share = roll(fight, percent, cue, scene) / 100.0;
            scene.act(fight, EliteAct::Heal { target, share, amount: 0.0 });
        }
        Touch::Shield(amount, time) => {
            let amount = roll(fight, amount, cue, scene);
            let time = if scene.world.counts(target) { LONGEST.min(*time) } else { *time };
            scene.statuses.raise_shield(target, amount, now + time);
        }
        Touch::Status(status, time) => {
            let source = Source { giver: Some(fight.elite), ..Source::NOBODY };
            scene.statuses.give(target, *status, LONGEST.min(*time), source, now);
            // A marked mob goes without its glow.
            potion_of(*status)
                .filter(|_| *time > 0)
                .and_then(|potion| give_potion(fight, target, &potion, *time, scene));
        }
    }
    Some(())
}

fn give_potion(fight: &Fight, target: Uuid, potion: &Potion, time: Ticks, scene: &mut Scene) -> Option<()> {
    let ticks = time.min(LONGEST);
    if scene.context.players.contains_key(&target) {
        scene.act(fight, EliteAct::AddPotion { player: target, potion: potion.clone(), ticks });
    } else {
        scene.paces.give(target, pace_of(potion)?, scene.context.now + ticks);
    }
    Some(())
}

/// Returns its request, unless the tick has had all its strikes. The damage is multiplied here, and not as a hit.
pub(super) fn strike(fight: &Fight, target: Uuid, amount: f64, from: Option<Point>, scene: &mut Scene) -> Option<u64> {
    take_one(&mut scene.allowance.strikes).then(|| {
        let request = scene.context.outbox.next_request();
        let amount = amount * scene.world.damage_multiplier(fight.elite, target);
        scene.act(fight, EliteAct::Strike { request, target, amount, from });
        request
    })
}

pub(super) fn roll(fight: &mut Fight, amount: &Amount, cue: &Cue, scene: &Scene) -> f64 {
    amount.roll(&figures(fight, cue, scene), &mut fight.dice).max(0.0)
}

/// What only a run has is as at the start of its first floor.
pub(super) fn figures(fight: &Fight, cue: &Cue, scene: &Scene) -> Figures {
    let stacks_of = |status| cue.target.map_or(0, |target| scene.statuses.stacks(target, status)).into();
    let mut values = VARIABLES.iter().filter(|variable| variable.is_in_amounts()).map(|variable| match variable.name {
        "floor" | "floors" | "stacks" | "charge" => 1.0,
        "players" => fight.foes().count().max(1) as f64,
        "health" => fight.health_of(fight.elite),
        "shield" => scene.statuses.shield(fight.elite),
        "target_health" => cue.target.map_or(1.0, |target| fight.health_of(target)),
        "burn" => stacks_of(Status::Burn),
        "chill" => stacks_of(Status::Chill),
        "bleed" => stacks_of(Status::Bleed),
        "mark" => stacks_of(Status::Mark),
        _ => 0.0,
    });
    Figures { built_in: std::array::from_fn(|_| values.next().unwrap_or(0.0)), own: vec![0.0; fight.variables] }
}
