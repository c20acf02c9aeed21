//! One mob that is watched, and what the settings make of it.

mod levelled;

use std::sync::Arc;

use cinderdeep_base::dice::Seed;
use cinderdeep_base::mobs::name_of;
use cinderdeep_base::outbox::Outbox;
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Look, MobFigures, Rank, Sighting, Site};
use cinderdeep_config::{Text, say};

pub(crate) use levelled::Levelled;

use crate::affixes::KnownAffix;
use crate::conditions::Subject;
use crate::crowd::{Crowd, Location};
use crate::rulebook::Rulebook;
use crate::terms::Terms;

/// A fight may move this far without the mob having been led anywhere.
const FIGHTS_REACH: f64 = 32.0;

/// What splits and conversions inherit.
#[derive(Clone, Debug)]
pub(crate) struct Lineage {
    pub seed: Seed,
    /// The first ancestor's spawn reason, folded.
    pub reason: Option<String>,
    pub summoned: Option<Rank>,
}

pub(crate) struct Mob {
    /// Its site is where the rules found it, so it takes its level along wherever it goes.
    pub sighting: Sighting,
    pub lineage: Lineage,
    pub place: Location,
    /// Kept when the players leave.
    pub player_level: Option<i32>,
    /// `None` while it is left alone.
    pub levelled: Option<Levelled>,
    /// As the server last told them, with the maximum.
    pub shown_health: Option<[f64; 2]>,
    pub is_paid_for: bool,
    terms: Option<Arc<Terms>>,
    /// The settings that `terms` come from. `None` when they must be worked out again.
    edition: Option<u32>,
    /// Another plugin's answer to that proposal.
    ruling: Option<(Rank, Option<Rank>)>,
    /// The lowest at which it took any of its wounds.
    wounded_at: Option<Rank>,
    /// What affixes multiply its speed by for now.
    pace: f64,
    look: Look,
}

impl Mob {
    pub fn new(sighting: Sighting, lineage: Lineage, player_level: Option<i32>) -> Self {
        Self {
            place: Location::of(&sighting.site),
            sighting,
            lineage,
            player_level,
            levelled: None,
            shown_health: None,
            is_paid_for: false,
            terms: None,
            edition: None,
            ruling: None,
            wounded_at: None,
            pace: 1.0,
            look: Look::default(),
        }
    }

    pub fn sighted_again(&mut self, sighting: Sighting) {
        (self.place, self.edition) = (Location::of(&sighting.site), None);
        self.sighting = sighting;
    }

    pub fn overrule(&mut self, proposal: Rank, rank: Option<Rank>) {
        // The server kept its last look, whatever ours is.
        (self.ruling, self.edition, self.look) = (Some((proposal, rank)), None, Look::default());
    }

    /// Returns whether that is a change.
    pub fn set_pace(&mut self, pace: f64) -> bool {
        let is_new = std::mem::replace(&mut self.pace, pace) != pace;
        self.edition = self.edition.filter(|_| !is_new);
        is_new
    }

    /// Returns its new look, if it has changed.
    pub fn review(
        &mut self,
        book: &Arc<Rulebook>,
        edition: u32,
        affixes: &[Arc<KnownAffix>],
        crowd: &Crowd,
        outbox: &mut Outbox,
    ) -> Option<Look> {
        let is_stale = self.edition.replace(edition) != Some(edition);
        if is_stale {
            self.terms = Some(Arc::new(self.terms_at(&self.sighting.site, book)));
        }
        let terms = self.terms.as_ref()?;
        let nearby = terms.follows_player().then(|| crowd.level_around(self.place, &terms.scaling, outbox)).flatten();
        if !is_stale && nearby.is_none_or(|level| Some(level) == self.player_level) {
            return None;
        }
        self.player_level = nearby.or(self.player_level);

        let proposal = self.lineage.summoned.or_else(|| self.rank_under(terms));
        let ruling = self.ruling.filter(|(about, _)| Some(*about) == proposal);
        let (rank, is_given) = ruling.map_or((proposal, self.lineage.summoned.is_some()), |(_, rank)| (rank, true));
        self.levelled = rank.map(|rank| {
            Levelled::new(terms.clone(), rank, is_given, &self.sighting, self.lineage.seed)
                .with_affixes(affixes, self.lineage.seed)
        });
        let look = self.levelled.as_ref().map(|levelled| levelled.look(self.name(), self.pace, outbox));
        let look = Look { proposal, ..look.unwrap_or_default() };
        (look != self.look).then(|| {
            self.look = look.clone();
            look
        })
    }

    fn terms_at(&self, site: &Site, book: &Arc<Rulebook>) -> Terms {
        let Sighting { kind, mythic, reason, .. } = &self.sighting;
        let reasons: Vec<_> = [reason, &self.lineage.reason].into_iter().filter_map(Option::as_deref).collect();
        Terms::new(book, &Subject::new(kind, mythic.as_ref(), site, &reasons))
    }

    pub fn rank_under(&self, terms: &Terms) -> Option<Rank> {
        let specimen = terms.specimen(&self.sighting.kind, self.lineage.seed)?;
        let player_level = if terms.follows_player() { self.player_level? } else { 0 };
        let (scaling, natural) = (&terms.scaling, f64::from(specimen.nature.level));
        let is_changed = scaling.has_levels(specimen.nature)
            || specimen.rolls.health_percent != 100.0
            || scaling.curves.health.at(&[natural; 2]) != 1.0;
        is_changed.then(|| Rank { level: terms.level(specimen, player_level), elite: specimen.rolls.elite.is_some() })
    }

    /// `health` is its share before the hit.
    pub fn note_hit(&mut self, health: f64) {
        let earlier = self.wounded_at.filter(|_| health < 1.0);
        self.wounded_at = self.levelled.as_ref().map(|levelled| lesser(levelled.rank, earlier));
    }

    /// Its rank, or the lower one at which it was wounded.
    pub fn rank_when_wounded(&self) -> Option<Rank> {
        Some(lesser(self.levelled.as_ref()?.rank, self.wounded_at))
    }

    /// For a mob that has been led away, the terms of a mob that was found where it died.
    pub fn terms_where_it_died(&self, died: &Site, book: &Arc<Rulebook>) -> Option<Terms> {
        let found = &self.sighting.site;
        let was_led =
            !self.levelled.as_ref()?.is_given && !Location::of(found).is_within(FIGHTS_REACH, Location::of(died));
        was_led.then(|| self.terms_at(&Site { full_time: found.full_time, light: found.light, ..died.clone() }, book))
    }

    pub fn moved_to(&mut self, at: Pos) {
        self.place.at = at;
    }

    /// As owners write it.
    pub fn kind(&self) -> String {
        self.sighting.mythic.as_ref().map_or(self.sighting.kind.clone(), |mythic| format!("mythic:{}", mythic.name))
    }

    /// As players read it.
    pub fn name(&self) -> Text {
        self.sighting.mythic.as_ref().map_or_else(|| name_of(&self.sighting.kind), |mythic| mythic.name.as_str().into())
    }

    pub fn describe(&self, reading: &MobFigures) -> Text {
        let rules = self.terms.as_ref().map_or(say!("world.no-rules"), |terms| terms.rules_text());
        match &self.levelled {
            Some(levelled) => levelled.describe(self.kind(), self.player_level, reading),
            None => say!("world.left-alone", mob = self.kind(), rules = rules),
        }
    }
}

pub(crate) fn lesser(rank: Rank, other: Option<Rank>) -> Rank {
    other.map_or(rank, |other| Rank { level: rank.level.min(other.level), elite: rank.elite && other.elite })
}
