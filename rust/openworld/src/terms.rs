//! The settings of one mob, after the rules that fit it, and the level that they give.

use std::sync::Arc;

use cinderdeep_base::dice::Seed;
use cinderdeep_base::factors::MAX_LEVEL;
use cinderdeep_base::mobs::Nature;
use cinderdeep_config::{Text, say};

use super::conditions::{Subject, TICKS_A_DAY};
use super::rulebook::{LevelFormula, Rulebook};
use super::scaling::{Scaling, Specimen};

pub struct Terms {
    book: Arc<Rulebook>,
    pub scaling: Arc<Scaling>,
    pub nature: Nature,
    /// The indices of the rules that fit.
    applied: Vec<usize>,
    /// How many of the formulas are without effect, as a later one starts afresh.
    formulas_skipped: usize,
    follows_player: bool,
    is_excluded: bool,
    distance: f64,
    y: f64,
    day: f64,
}

impl Terms {
    pub fn new(book: &Arc<Rulebook>, subject: &Subject) -> Self {
        let category = book.top.nature(subject.kind, subject.mythic).category;
        let fits = |&index: &usize| book.top.enabled && book.rules[index].fits(subject, category);
        let applied: Vec<_> = (0..book.rules.len()).filter(fits).collect();
        let mut scaling = book.top.clone();
        for overrides in applied.iter().map(|&index| &book.rules[index].overrides).filter(|it| !it.keys.is_empty()) {
            overrides.lay_over(Arc::make_mut(&mut scaling));
        }
        let fresh_starts = formulas(book, &applied).enumerate().filter(|(_, formula)| !formula.builds_on_level());
        let fresh_start = fresh_starts.last().map(|(index, _)| index);
        Self {
            nature: scaling.nature(subject.kind, subject.mythic),
            formulas_skipped: fresh_start.unwrap_or(0),
            follows_player: fresh_start
                .is_none_or(|start| formulas(book, &applied).skip(start).any(LevelFormula::has_player)),
            is_excluded: !scaling.enabled
                || scaling.excluded_worlds.has(&subject.world)
                || subject.reasons.iter().any(|reason| scaling.excluded_reasons.contains(reason)),
            distance: subject.distance_from(&scaling.centre),
            y: subject.site.at.y.into(),
            day: subject.site.full_time.div_euclid(TICKS_A_DAY) as f64,
            book: book.clone(),
            scaling,
            applied,
        }
    }

    /// Whether the mob has no level until a player is near.
    pub fn follows_player(&self) -> bool {
        self.follows_player
    }

    pub fn rules(&self) -> impl Iterator<Item = &str> {
        self.applied.iter().map(|&index| self.book.rules[index].name.as_str())
    }

    pub fn rules_text(&self) -> Text {
        if self.applied.is_empty() {
            say!("world.no-rules")
        } else {
            Text::List(self.rules().map(Text::from).collect())
        }
    }

    pub fn distance(&self) -> f64 {
        self.distance
    }

    /// `None` for a mob that is left alone.
    pub fn specimen(&self, kind: &str, seed: Seed) -> Option<Specimen> {
        let is_taken = !self.is_excluded && Scaling::takes(self.nature, self.scaling.passive_mobs);
        is_taken.then(|| self.scaling.specimen(kind, self.nature, seed, None))
    }

    /// The target, as far as the switches of the mob's category allow.
    pub fn level(&self, Specimen { nature, rolls }: Specimen, player_level: i32) -> i32 {
        let player = f64::from(player_level.clamp(0, MAX_LEVEL));
        let apply = |level: f64, formula: &LevelFormula| {
            formula.at(&[level, player, self.distance, self.y, nature.level.into(), self.day, rolls.fraction])
        };
        let (start, all) = (player + f64::from(rolls.offset), || formulas(&self.book, &self.applied));
        // A formula that gives no number keeps the level before it, and then the skipped ones count after all.
        let target = (all().skip(self.formulas_skipped).try_fold(start, apply))
            .unwrap_or_else(|| all().fold(start, |level, formula| apply(level, formula).unwrap_or(level)));
        let target = target.floor().clamp((-MAX_LEVEL).into(), MAX_LEVEL.into()) as i32;
        let (target, own) = (target + rolls.elite.unwrap_or(0), &self.scaling.categories[nature.category as usize]);
        match target > nature.level {
            true if own.upscale => target,
            false if own.downscale => target.max(nature.min_level),
            _ => nature.level,
        }
    }
}

fn formulas<'a>(book: &'a Rulebook, applied: &[usize]) -> impl Iterator<Item = &'a LevelFormula> {
    book.level.iter().chain(applied.iter().filter_map(|&index| book.rules[index].level.as_ref()))
}
