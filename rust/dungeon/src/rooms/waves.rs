//! A wave, and how many mobs it brings.

use std::sync::Arc;

use cinderdeep_base::dice::Dice;
use cinderdeep_base::factors::tidy;
use cinderdeep_config::{Place, Section, Value, say};
use cinderdeep_layout::halls::Layout;

use super::keys::WAVE;
use crate::groups::Group;
use crate::limits::MAX_MOBS;
use crate::scripts::Vocabulary;

#[derive(Clone, Debug)]
pub struct Wave {
    pub groups: Vec<Arc<Group>>,
    /// For one that waits for a script, where it says so.
    pub scripted: Option<Place>,
}

impl Wave {
    pub fn read(value: Value, max_mobs: u32, layout: &Layout, vocabulary: &Vocabulary) -> Option<Self> {
        let fields = Section::read(value, WAVE);
        let (listed, scripted) = (fields.items("mobs"), fields.value::<bool>("scripted").then(|| value.place()));
        let is_alone = listed.len() == 1;
        let groups: Vec<_> = listed
            .into_iter()
            .filter_map(|group| Group::read(group, is_alone, layout, vocabulary.for_mobs()))
            .map(Arc::new)
            .collect();
        if groups.is_empty() && !is_alone {
            value.warn::<()>(say!("problem.room.empty-wave"));
        }
        if groups.iter().map(|group| group.count.max).sum::<u32>() > MAX_MOBS {
            value.safe().warn::<()>(say!("problem.room.wave-limit", limit = MAX_MOBS));
        } else if groups.len() > max_mobs as usize {
            value.safe().warn::<()>(say!("problem.room.more-groups", groups = groups.len(), limit = max_mobs));
        }
        (!groups.is_empty()).then_some(Self { groups, scripted })
    }

    /// How many of each group spawn.
    pub fn roll(&self, amount: f64, max_mobs: u32, dice: &mut Dice) -> Vec<u32> {
        let mut counts: Vec<u32> = (self.groups.iter())
            .map(|group| {
                let wanted = tidy(f64::from(dice.within(group.count)) * if group.boss { 1.0 } else { amount });
                let one_more = dice.chance(wanted.fract());
                (wanted.min(f64::from(MAX_MOBS)) as u32 + u32::from(one_more)).max(1)
            })
            .collect();
        for _ in max_mobs..counts.iter().sum() {
            // The largest group gives way first, and bosses last.
            let trimmable = counts.iter_mut().zip(&self.groups).filter(|(count, _)| **count > 1);
            match trimmable.max_by_key(|(count, group)| (!group.boss, **count)) {
                Some((count, _)) => *count -= 1,
                None => break,
            }
        }
        counts
    }
}
