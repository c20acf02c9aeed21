//! Whether the doors still to come can show what `guarantee` is owed.

use cinderdeep_base::room_kind::{DoorKind, PerKind};

use crate::floors::{Prizes, Rules};

/// The most doors of a kind that one choice can show without promising the same twice.
pub(crate) fn most_in_a_choice(kind: DoorKind, prizes: &Prizes, rules: &Rules) -> u32 {
    match (prizes.variety(rules.doors.max), kind) {
        (0, _) => u32::MAX,
        (variety, DoorKind::Combat | DoorKind::Elite) => variety,
        _ => 1,
    }
}

/// Some choices that are alike.
#[derive(Clone, Copy, Debug)]
struct Choices {
    count: u32,
    doors: u32,
    /// The most doors of each kind that one of them can show.
    supply: PerKind<u32>,
}

/// The choices left on a floor.
#[derive(Clone, Debug, Default)]
pub struct Outlook(Vec<Choices>);

impl Outlook {
    /// A whole floor of `rooms` rooms. `supply` is the number of rooms of each kind.
    pub fn of_floor(rules: &Rules, rooms: u32, supply: PerKind<u32>, before_boss: bool) -> Self {
        let mut outlook = Self::of_choices(rules, rooms - 1, supply, before_boss);
        let first = rules.first.filter(|&kind| supply[kind] > 0);
        let supply = PerKind::from_fn(|kind| if first.is_none_or(|first| first == kind) { supply[kind] } else { 0 });
        outlook.0.push(Choices { count: 1, doors: 1, supply });
        outlook
    }

    /// The last `count` choices of a floor, the very last of which `before-boss` may own.
    pub fn of_choices(rules: &Rules, count: u32, supply: PerKind<u32>, before_boss: bool) -> Self {
        let owned = u32::from(before_boss).min(count);
        let named = PerKind::from_fn(|kind| if rules.before_boss.contains(&kind) { supply[kind] } else { 0 });
        let doors = rules.doors.max;
        Self(vec![Choices { count: count - owned, doors, supply }, Choices { count: owned, doors, supply: named }])
    }

    /// Doesn't count on `kinds` in the ordinary choices.
    pub fn without_ordinary(mut self, kinds: &[DoorKind]) -> Self {
        for &kind in kinds {
            self.0[0].supply[kind] = 0;
        }
        self
    }

    /// How many owed doors can't be shown, however the rest are placed. By Hall's theorem, that is the worst excess
    /// of any set of kinds over the doors open to that set.
    pub fn shortfall(&self, owed: PerKind<u32>) -> u32 {
        let excess = |set: u32| {
            let sum =
                |values: PerKind<u32>| (0..6).filter(|bit| set >> bit & 1 == 1).map(|bit| values.0[bit]).sum::<u32>();
            let open = self.0.iter().map(|choices| choices.count * choices.doors.min(sum(choices.supply))).sum();
            sum(owed).saturating_sub(open)
        };
        if owed == PerKind::default() { 0 } else { (1..1 << DoorKind::ALL.len()).map(excess).max().unwrap_or(0) }
    }
}
