//! All that decides a mob's level, and the formula that it makes.

use std::collections::BTreeMap;

use cinderdeep_base::factors::MAX_LEVEL;
use cinderdeep_config::{Formula, Place, Spread, say};

use super::RULES;
use super::fields::{Fields, Notes};
use super::formula::{Written, substitute, whole_between, with_rolls};
use super::settings::lay;
use super::strategies::{Figures, Player, Weighted};

/// Of a value in world-scaling.yml.
const LONGEST: usize = 1000;
const VARIABLES: [&str; 6] = ["level", "player", "distance", "y", "natural", "roll"];
/// No variable has a mob's attack damage, so the natural level is made to hold it. It has no other use here.
pub const ATTACK_DAMAGE: &str = "({natural} - 1)";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Levelling {
    pub min: Option<i32>,
    pub max: Option<i32>,
    construct: Option<Written>,
    is_random: bool,
    weighted: Option<Weighted>,
    distance: Option<Figures>,
    height: Option<Figures>,
    player: Option<Player>,
    /// By the folded names of their placeholders. Each may use those before it.
    customs: BTreeMap<String, Written>,
}

impl Levelling {
    pub fn lay_over(&self, under: &mut Self) {
        lay(&self.min, &mut under.min);
        lay(&self.max, &mut under.max);
        lay(&self.construct, &mut under.construct);
        lay(&self.weighted, &mut under.weighted);
        lay(&self.distance, &mut under.distance);
        lay(&self.height, &mut under.height);
        lay(&self.player, &mut under.player);
        under.is_random |= self.is_random;
        if !self.customs.is_empty() {
            under.customs.clone_from(&self.customs);
        }
    }

    pub fn read_settings(&mut self, fields: &mut Fields) {
        lay(&fields.take("minlevel").and_then(|it| it.signed(-1..=MAX_LEVEL)), &mut self.min);
        lay(&fields.take("maxlevel").and_then(|it| it.signed(-1..=MAX_LEVEL)), &mut self.max);
        lay(&fields.take("construct-level").and_then(Written::read), &mut self.construct);
    }

    pub fn read_strategies(&mut self, fields: &mut Fields) {
        self.is_random |= fields.flag("random") == Some(true);
        lay(&Weighted::read(fields), &mut self.weighted);
        if let Some(figures) = fields.inner("y-coordinate", Figures::read_height) {
            self.height.get_or_insert_default().0.extend(figures.0);
        }
        if let Some(entry) = fields.entry("distance-from-origin") {
            let figures = Fields::read(entry.value, fields.notes, Figures::read_distance);
            self.distance.get_or_insert_default().0.extend(figures.0);
            fields.notes.add(entry.key.place(), say!("import.flat"));
        }
    }

    pub fn read_modifiers(&mut self, fields: &mut Fields) {
        lay(&fields.inner("player-variable-mod", Player::read), &mut self.player);
        for entry in fields.rest() {
            if entry.name != "custom" && !entry.name.starts_with("custom-") {
                fields.notes.leave_out(&entry);
            } else if let Some(formula) =
                Fields::read(entry.value, fields.notes, |it| Written::read(it.take("formula")?))
            {
                self.customs.insert(entry.name, formula);
            }
        }
    }

    /// For the default rule.
    pub fn fix_slope(&mut self) {
        if self.weighted == Some(Weighted::Sloped(None)) {
            self.weighted = Some(Weighted::Sloped(Some(self.bounds())));
        }
    }

    pub fn bounds(&self) -> (i32, i32) {
        let max = self.max.unwrap_or(0).max(1);
        (self.min.unwrap_or(0).clamp(0, max), max)
    }

    pub fn origin(&self) -> Option<[i32; 2]> {
        self.distance.as_ref()?.origin()
    }

    pub fn placeholder(&self) -> Option<&str> {
        self.player.as_ref()?.placeholder.as_deref()
    }

    /// One formula, or two where one would be too long. The second builds on the first.
    pub fn formulas(&self, notes: &Notes) -> Vec<String> {
        let (min, max) = self.bounds();
        let lowest = vec![min.max(1).to_string()];
        if min == max {
            return lowest;
        }
        self.sum().and_then(|sum| self.split(&format!("clamp({sum}, {}, {max})", min.max(1)))).unwrap_or_else(|part| {
            let place = self.construct.as_ref().map_or(Place::whole(RULES), |it| it.place.clone());
            notes.add(place, say!("import.level", part = part));
            lowest
        })
    }

    /// The error is the part that can't be carried over.
    fn split(&self, formula: &str) -> Result<Vec<String>, String> {
        let weighted = self.weighted.as_ref().and_then(|it| it.formula(self.bounds()));
        let in_two = weighted.map(|first| format!("{first}\0{}", formula.replace(&first, "{level}")));
        let usable = |formulas: String| {
            let formulas: Vec<_> = with_rolls(&formulas)?.split('\0').map(str::to_owned).collect();
            let is_usable = |it: &String| it.len() <= LONGEST && Formula::parse(it, &VARIABLES).is_ok();
            formulas.iter().all(is_usable).then_some(formulas)
        };
        let whole = || self.construct.as_ref().map_or("strategies".to_owned(), |it| it.text.clone());
        [formula.to_owned()].into_iter().chain(in_two).find_map(usable).ok_or_else(whole)
    }

    fn sum(&self) -> Result<String, String> {
        let (min, max) = self.bounds();
        let strategies = [
            ("distance-from-origin", self.distance.as_ref().map(|it| Ok(it.by_distance()))),
            ("y-coordinate", self.height.as_ref().map(|it| it.by_height((min, max)).ok_or("y-coordinate".into()))),
            ("weighted-random", self.weighted.as_ref().and_then(|it| it.formula((min, max))).map(Ok)),
            ("random", self.is_random.then(|| Ok(whole_between(min.into(), max.into(), "random")))),
            ("player-variable-mod", self.player.as_ref().and_then(|it| it.formula.clone()).map(Ok)),
        ];
        let mut terms: Vec<_> = strategies.into_iter().filter_map(|(name, term)| Some((name, term?))).collect();
        for (name, custom) in &self.customs {
            let term = self.translate(custom, &terms).map(|formula| format!("({formula})"));
            terms.push((name, term));
        }
        match &self.construct {
            Some(construct) => self.translate(construct, &terms),
            None if terms.is_empty() => Ok("0".to_owned()),
            None => {
                let terms: Vec<_> = terms.into_iter().map(|(_, term)| term).collect::<Result<_, _>>()?;
                Ok(format!("round({})", terms.join(" + ")))
            }
        }
    }

    fn translate(&self, formula: &Written, terms: &[(&str, Result<String, String>)]) -> Result<String, String> {
        let ((min, max), mut lost) = (self.bounds(), None);
        let translated = substitute(&formula.text, |name| {
            if let Some((_, term)) = terms.iter().find(|(known, _)| *known == name) {
                return term.clone().map_err(|part| lost = Some(part)).ok();
            }
            Some(match name {
                // A strategy that isn't in use, and the level that the mob doesn't have yet.
                "distance-from-origin"
                | "y-coordinate"
                | "weighted-random"
                | "random"
                | "player-variable-mod"
                | "custom"
                | "mob-lvl"
                | "level-ratio" => "0".to_owned(),
                _ if name.starts_with("custom-") => "0".to_owned(),
                "attack-damage" => ATTACK_DAMAGE.to_owned(),
                "distance-from-spawn" if self.origin().is_none() => "{distance}".to_owned(),
                "y" => "{y}".to_owned(),
                "min-level" => min.to_string(),
                "max-level" => max.to_string(),
                _ => {
                    // The same words in one formula are one roll.
                    let range = name.strip_prefix("rand-")?;
                    let Spread { min, max } = Spread::parse(range)?;
                    let low = if range.parse::<u32>().is_ok() { 0 } else { min };
                    let id = format!("{} {} {min} {max}", formula.place.line(), formula.place.column());
                    whole_between(low.min(max).into(), max.into(), &id)
                }
            })
        });
        translated.map_err(|placeholder| lost.unwrap_or(placeholder))
    }
}
