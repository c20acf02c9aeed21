//! Which of the dungeons' affixes an elite has. The file only names them, as it is read with no dungeon at hand.

use std::sync::Arc;

use cinderdeep_base::dice::{Dice, Seed, Stream};
use cinderdeep_config::{Diagnostic, Place, Section, Text, is_same_word, say};

/// Of an affix that is asked for by name, and that its dungeon never draws.
const USUAL_WEIGHT: f64 = 10.0;

/// What the open world knows of a dungeon's affix.
#[derive(Debug)]
pub struct KnownAffix {
    pub dungeon: String,
    pub id: String,
    pub name: Text,
    pub weight: f64,
}

/// An item of `elites.affixes`.
#[derive(Debug)]
pub(crate) struct Wish {
    dungeon: String,
    /// `None` for all of the dungeon's.
    affix: Option<String>,
    place: Place,
}

impl Wish {
    pub fn read_all(elites: &Section) -> Arc<[Self]> {
        let read = |word: &str, place: Place| {
            let (dungeon, affix) = word.split_once('/').map_or((word, None), |(dungeon, affix)| (dungeon, Some(affix)));
            Self { dungeon: dungeon.trim().to_owned(), affix: affix.map(|id| id.trim().to_owned()), place }
        };
        elites.items("affixes").into_iter().filter_map(|item| Some(read(item.word()?, item.place()))).collect()
    }

    pub fn problem(&self, known: &[Arc<KnownAffix>]) -> Option<Diagnostic> {
        let of_dungeon = known.iter().filter(|affix| is_same_word(&affix.dungeon, &self.dungeon));
        let ids: Vec<_> = of_dungeon.map(|affix| affix.id.as_str()).collect();
        let warning = |word: &str, text| Diagnostic::warning(self.place.narrowed_to(word), text);
        let dungeon = self.dungeon.as_str();
        if ids.is_empty() {
            let problem = warning(dungeon, say!("problem.world.affix-dungeon", dungeon = dungeon));
            return Some(problem.suggesting(dungeon, known.iter().map(|affix| affix.dungeon.as_str())));
        }
        let id = self.affix.as_deref().filter(|id| !ids.iter().any(|known| is_same_word(known, id)))?;
        Some(warning(id, say!("problem.world.affix", dungeon = dungeon, id = id)).suggesting(id, ids))
    }

    /// `None` for an affix that it doesn't ask for.
    fn weight_of(&self, affix: &KnownAffix) -> Option<f64> {
        let own = (affix.weight > 0.0).then_some(affix.weight);
        match &self.affix {
            _ if !is_same_word(&self.dungeon, &affix.dungeon) => None,
            Some(id) => is_same_word(id, &affix.id).then(|| own.unwrap_or(USUAL_WEIGHT)),
            None => own,
        }
    }
}

/// No affix comes twice.
pub(crate) fn roll(wishes: &[Wish], count: usize, known: &[Arc<KnownAffix>], seed: Seed) -> Vec<Arc<KnownAffix>> {
    let weigh = |affix| Some((affix, wishes.iter().find_map(|wish| wish.weight_of(Arc::as_ref(affix)))?));
    let mut open: Vec<_> = known.iter().filter_map(weigh).collect();
    let mut dice = Dice::new(seed, Stream::Affixes, 0, 0);
    let draw_one = || {
        let (drawn, _) = dice.weighted(&open, |(_, weight)| weight)?;
        open.retain(|(affix, _)| !Arc::ptr_eq(affix, drawn));
        Some(drawn.clone())
    };
    std::iter::from_fn(draw_one).take(count).collect()
}
