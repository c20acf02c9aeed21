//! Their rules combine: one may set a mob's highest level, and another the health at that level. Ours each set whole
//! formulas. So each combination of their rules that gives another result becomes a case of its own.

use super::MOST;
use super::scope::Scope;
use super::settings::{Settings, Step};

/// Of those that fit a mob, the last counts.
#[derive(Clone)]
pub struct Case<T> {
    /// The indices of the steps whose scopes meet in it, the latest first. Cases stand in the order of these.
    pub steps: Vec<usize>,
    pub scope: Scope,
    pub value: T,
}

/// What the steps come to, as far as `part` copies their settings. `None` when there are too many cases.
pub fn combine(steps: &[Step], part: impl Fn(&Settings, &mut Settings)) -> Option<Vec<Case<Settings>>> {
    let mut cases = vec![Case { steps: Vec::new(), scope: Scope::default(), value: Settings::default() }];
    for (index, Step { scope, settings: all, .. }) in steps.iter().enumerate() {
        let mut settings = Settings { stops: all.stops, names_worlds: all.names_worlds, ..Settings::default() };
        settings.levelling.max = all.levelling.max.map(|max| max.clamp(0, 1));
        part(all, &mut settings);
        let after = |case: &Case<Settings>| {
            let mut value = case.value.clone();
            settings.lay_over(&mut value);
            value
        };
        if cases.iter().all(|case| after(case) == case.value) {
            continue;
        }
        if *scope == Scope::default() {
            cases.iter_mut().for_each(|case| case.value = after(case));
        } else {
            let narrowed = |case: &Case<Settings>| {
                Some(Case {
                    steps: [&[index], &case.steps[..]].concat(),
                    scope: case.scope.and(scope)?,
                    value: after(case),
                })
            };
            cases.extend(cases.iter().filter_map(narrowed).collect::<Vec<_>>());
        }
        cases = pruned(cases);
        if cases.len() > MOST {
            return None;
        }
    }
    Some(cases)
}

/// Without those that a later one hides, and those that change nothing.
pub fn pruned<T: Clone + PartialEq>(cases: Vec<Case<T>>) -> Vec<Case<T>> {
    let mut kept: Vec<Case<T>> = Vec::new();
    for (index, case) in cases.iter().enumerate() {
        let is_hidden = cases[index + 1..].iter().any(|later| later.scope.contains(&case.scope));
        let floor = kept.iter().rposition(|earlier| earlier.scope.contains(&case.scope));
        let agrees = |earlier: &Case<T>| earlier.value == case.value || earlier.scope.and(&case.scope).is_none();
        if !is_hidden && !floor.is_some_and(|floor| kept[floor..].iter().all(agrees)) {
            kept.push(case.clone());
        }
    }
    kept
}
