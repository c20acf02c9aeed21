//! The whole of world-scaling.yml: its top level, and the rules that lie over it.

use std::collections::BTreeSet;
use std::sync::Arc;

use cinderdeep_base::factors::tidy;
use cinderdeep_base::mobs::Category;
use cinderdeep_base::wire::{Effect, Sense};
use cinderdeep_config::{Diagnostic, Formula};

use super::affixes::KnownAffix;
use super::bestiary;
use super::conditions::{Condition, Subject};
use super::overrides::Overrides;
use super::scaling::{Mythic, Scaling, Source};

pub(crate) const LEVEL_VARIABLES: &[&str] = &["level", "player", "distance", "y", "natural", "day", "roll"];

#[derive(Debug)]
pub struct Rulebook {
    pub top: Arc<Scaling>,
    pub(crate) level: Option<LevelFormula>,
    pub(crate) rules: Vec<Rule>,
}

#[derive(Debug)]
pub(crate) struct Rule {
    /// The owner's, or else its number in the list.
    pub name: String,
    pub when: Option<Condition>,
    pub unless: Vec<Condition>,
    pub level: Option<LevelFormula>,
    pub overrides: Overrides,
}

#[derive(Debug)]
pub(crate) struct LevelFormula {
    formula: Formula,
    builds_on_level: bool,
    has_player: bool,
}

impl Rulebook {
    pub fn has_rule(&self, name: &str) -> bool {
        self.rules.iter().any(|rule| rule.name == name)
    }

    pub fn has_level_formula(&self) -> bool {
        self.level.is_some()
    }

    /// The keys by which the owner lets something be saved with a mob.
    pub fn marks(&self, has_mythic_mobs: bool) -> impl Iterator<Item = &'static str> {
        let outline = self.values_of("elites.outline").any(|scaling| scaling.elites.outline);
        let mythic = has_mythic_mobs && self.values_of("mythic").any(|scaling| scaling.mythic != Mythic::Multipliers);
        let marks = [("elites.outline", outline), ("mythic", mythic)].into_iter();
        marks.filter(|(_, is_on)| *is_on && self.top.enabled).map(|(key, _)| key)
    }

    /// Of the affixes that are named and not `known`. There are none while no elite can appear.
    pub fn affix_problems(&self, known: &[Arc<KnownAffix>]) -> Vec<Diagnostic> {
        let has_elites = self.top.enabled && self.values_of("elites.enabled").any(|scaling| scaling.elites.enabled);
        let wishes = self.values_of("elites.affixes").flat_map(|scaling| scaling.elites.affixes.iter());
        wishes.filter(|_| has_elites).filter_map(|wish| wish.problem(known)).collect()
    }

    /// The top level, and each rule that sets this key.
    fn values_of(&self, key: &str) -> impl Iterator<Item = &Scaling> {
        let layers = self.rules.iter().map(|rule| &rule.overrides).filter(move |overrides| overrides.sets(key));
        [&*self.top].into_iter().chain(layers.map(|overrides| &overrides.values))
    }

    /// What the rules' conditions ask about a place, beyond its world, position and time.
    pub fn senses(&self) -> BTreeSet<Sense> {
        self.rules.iter().flat_map(|rule| rule.when.iter().chain(&rule.unless)).flat_map(Condition::senses).collect()
    }

    /// What the server has to report.
    pub(crate) fn watch_order(&self) -> Effect {
        let takes_passive_mobs = self.values_of("passive-mobs").any(|scaling| scaling.passive_mobs);
        let is_wanted = |kind: &str| {
            self.values_of("mobs").any(|scaling| Scaling::takes(scaling.nature(kind, None), takes_passive_mobs))
        };
        let ignored = bestiary::kinds().filter(|kind| !is_wanted(kind)).map(str::to_owned).collect();

        let asks = self.values_of("player-level.source").any(|scaling| scaling.source == Source::Placeholder);
        let placeholders = self.values_of("player-level.placeholder").filter_map(|it| it.placeholder.as_deref());
        let placeholders: BTreeSet<_> = placeholders.filter(|_| asks).map(str::to_owned).collect();

        let mut senses = self.senses();
        senses.extend(self.values_of("equipment").any(|it| !it.outfits.is_empty()).then_some(Sense::Equipment));
        let (placeholders, senses) = (Vec::from_iter(placeholders), Vec::from_iter(senses));
        Effect::WatchWorld { on: self.top.enabled, ignored, placeholders, senses }
    }

    /// Whether the top level has lost nothing of the other's lists. A lone centre or affix may be swapped.
    pub(crate) fn lists_all_of(&self, other: &Self) -> bool {
        let (new, old) = (&self.top, &other.top);
        let keeps = |new: usize, old: usize| old <= 1 || new >= old;
        new.excluded_worlds.has_all_of(&old.excluded_worlds)
            && old.excluded_reasons.iter().all(|reason| new.excluded_reasons.contains(reason))
            && new.drops.never_multiplied.has_all_of(&old.drops.never_multiplied)
            && keeps(new.centre.count(), old.centre.count())
            && keeps(new.elites.affixes.len(), old.elites.affixes.len())
    }
}

impl Rule {
    pub fn fits(&self, subject: &Subject, category: Category) -> bool {
        let holds = |condition: &Condition| condition.holds(subject, category);
        self.when.iter().all(holds) && !self.unless.iter().any(holds)
    }
}

impl LevelFormula {
    pub fn new(formula: Formula) -> Self {
        Self { builds_on_level: formula.uses(0), has_player: formula.uses(1), formula }
    }

    /// `values` follow [`LEVEL_VARIABLES`]. `None` where it gives no number.
    pub fn at(&self, values: &[f64; LEVEL_VARIABLES.len()]) -> Option<f64> {
        Some(self.formula.evaluate(values)).filter(|level| level.is_finite()).map(tidy)
    }

    /// Whether the result before it counts at all.
    pub fn builds_on_level(&self) -> bool {
        self.builds_on_level
    }

    pub fn has_player(&self) -> bool {
        self.has_player
    }
}
