//! What each type of mob is in the open world.

use cinderdeep_base::mobs::{Category, Disposition, Nature, SPECIES, Species};

/// The game draws armour on these.
const WEARERS: [&str; 12] = [
    "bogged",
    "drowned",
    "husk",
    "parched",
    "piglin",
    "piglin_brute",
    "skeleton",
    "stray",
    "wither_skeleton",
    "zombie",
    "zombie_villager",
    "zombified_piglin",
];

pub(super) fn nature(kind: &str) -> Nature {
    Species::of(kind).nature
}

pub(super) fn kinds() -> impl Iterator<Item = &'static str> {
    SPECIES.iter().map(|species| species.id)
}

pub(super) fn is_folk(kind: &str) -> bool {
    matches!(nature(kind), Nature { category: Category::Humanoid, disposition: Disposition::Passive, .. })
}

pub(super) fn wears_equipment(kind: &str) -> bool {
    WEARERS.contains(&kind)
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
                nature(kind).disposition != Disposition::Spared,
                "{kind}"
            );
        }
    }
}
