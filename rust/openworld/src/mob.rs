//! One mob that is watched, and what the settings make of it.

use cinderdeep_base::dice::Seed;
use cinderdeep_base::factors::Toughness;
use cinderdeep_base::ids::MobId;
use cinderdeep_base::outbox::Outbox;
use cinderdeep_base::wire::{Effect, Look, Sighting};
use cinderdeep_config::fold;

use super::crowd::Location;
use super::{Scaling, Specimen};

/// Mobs from these are no farm's, unless a parent is known to be.
const WILD_REASONS: [&str; 10] = [
    "natural",
    "chunk-gen",
    "default",
    "patrol",
    "raid",
    "village-invasion",
    "build-wither",
    "jockey",
    "mount",
    "command",
];

/// What splits and conversions inherit.
#[derive(Clone, Debug)]
pub(super) struct Lineage {
    pub seed: Seed,
    /// The first ancestor's spawn reason, folded.
    pub reason: Option<String>,
}

pub(super) struct Mob {
    pub sighting: Sighting,
    pub place: Location,
    pub lineage: Lineage,
    /// Kept when the players leave.
    pub player_level: Option<i32>,
    /// The settings that it was last scaled under.
    pub edition: Option<u32>,
    /// With its level. `None` while it is left alone.
    pub scaled: Option<(Specimen, i32)>,
    pub look: Look,
    pub toughness: Option<Toughness>,
}

impl Mob {
    pub fn new(sighting: Sighting, lineage: Lineage, player_level: Option<i32>) -> Self {
        let place = Location::new(&sighting.world, sighting.at);
        Self {
            sighting,
            place,
            lineage,
            player_level,
            edition: None,
            scaled: None,
            look: Look::default(),
            toughness: None,
        }
    }

    /// Returns whether the server has anything to change.
    pub fn rescale(&mut self, id: MobId, scaling: &Scaling, outbox: &mut Outbox) -> bool {
        let Sighting { kind, mythic, world, .. } = &self.sighting;
        let reason = self.lineage.reason.as_ref();
        let is_excluded = scaling.excluded_worlds.contains(&fold(world))
            || reason
                .cloned()
                .into_iter()
                .chain(self.sighting.reason.as_deref().map(fold))
                .any(|reason| scaling.excluded_reasons.contains(&reason));
        let specimen = scaling.specimen(kind, mythic.as_ref(), self.lineage.seed).filter(|_| !is_excluded);
        self.scaled =
            specimen.zip(self.player_level).map(|(mob, player_level)| (mob, scaling.level(mob, player_level)));

        let may_be_farmed = !reason.is_some_and(|reason| WILD_REASONS.contains(&reason.as_str()));
        let look = self.scaled.map_or_else(Look::default, |(mob, level)| Look {
            health: scaling.health(mob, level),
            mythic_level: Some(level).filter(|_| mythic.is_some() && level != mob.nature.level),
            label: scaling.label(kind, mob, level).map(|label| outbox.paint(None, &label)),
            glow: mob.rolls.elite.is_some() && scaling.elites.glow,
            experience: scaling.experience(mob, level, may_be_farmed),
            fights: scaling.has_levels(mob.nature) || mob.rolls.health_percent != 100.0,
        });
        let has_changed = look != self.look;
        if has_changed {
            self.look = look.clone();
            outbox.send(Effect::Level { mob: id, look });
        }
        has_changed
    }
}
