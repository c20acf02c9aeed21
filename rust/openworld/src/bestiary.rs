//! What each type of mob is in the open world, and which of them bear a label.

use cinderdeep_base::mobs::{Category, Disposition, Nature, SPECIES, Species};

/// A name would keep the fish and the ocelot from despawning. The other two pass theirs on with no transform event.
const UNLABELLED: [&str; 9] =
    ["axolotl", "cod", "ocelot", "pufferfish", "salmon", "tadpole", "tropical_fish", "copper_golem", "pig"];

pub(super) fn nature(kind: &str) -> Nature {
    Species::of(kind).nature
}

pub(super) fn kinds() -> impl Iterator<Item = &'static str> {
    SPECIES.iter().map(|species| species.id)
}

pub(super) fn is_folk(kind: &str) -> bool {
    matches!(nature(kind), Nature { category: Category::Humanoid, disposition: Disposition::Passive, .. })
}

pub(super) fn bears_a_label(kind: &str) -> bool {
    !UNLABELLED.contains(&kind)
}

#[cfg(test)]
mod tests {
    use super::*;
    use cinderdeep_base::languages::Languages;
    use cinderdeep_base::mobs::name_of;
    use cinderdeep_config::Text;

    #[test]
    fn each_mob_that_is_labelled_has_a_name() {
        let languages = Languages::built_in("en");
        for kind in kinds() {
            let Text::Phrase(key, _) = name_of(kind) else { panic!("{kind} has no phrase") };
            assert_eq!(
                languages.of_server().phrases.contains_key(key),
                nature(kind).disposition != Disposition::Spared && bears_a_label(kind),
                "{kind}"
            );
        }
    }
}
