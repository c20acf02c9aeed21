//! What only all the dungeons together can tell: whether the wins that they ask for exist, and can be had.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use cinderdeep_config::{Diagnostic, fold, say};

use super::wins::RequiredWin;
use super::{Checked, Dungeon, Mode};

/// Each dungeon's modes. `None` for one that can't start, whose modes are unknown.
type Catalogue = BTreeMap<String, Option<Vec<String>>>;

/// Shuts each mode that asks for a win in a dungeon or a mode that doesn't exist.
pub fn link_dungeons(dungeons: &mut BTreeMap<String, Checked>) {
    let modes_of =
        |checked: &Checked| Some(checked.dungeon.as_ref()?.modes.iter().map(|mode| mode.id.clone()).collect());
    let catalogue: Catalogue = dungeons.iter().map(|(id, checked)| (id.clone(), modes_of(checked))).collect();
    dungeons.values_mut().for_each(|checked| link(checked, &catalogue));

    let winnable = winnable_modes(dungeons);
    let dead_ends = |checked: &Checked| -> Vec<_> {
        let modes = checked.dungeon.iter().flat_map(|dungeon| &dungeon.modes).filter(|mode| !mode.is_shut);
        let unmet = modes.flat_map(|mode| &mode.entry.wins).filter(|win| !can_be_had(win, &winnable, dungeons));
        let text = |win: &RequiredWin| say!("problem.wins.unwinnable", id = win.dungeon.as_str());
        unmet.map(|win| Diagnostic::warning(win.place.clone(), text(win))).collect()
    };
    let found: Vec<_> = dungeons.values().map(dead_ends).collect();
    for (checked, problems) in dungeons.values_mut().zip(found) {
        problems.into_iter().for_each(|problem| report_once(&mut checked.problems, problem));
    }
}

fn link(Checked { dungeon: slot, problems }: &mut Checked, catalogue: &Catalogue) {
    let Some(shared) = slot.as_mut().filter(|dungeon| !is_linked(dungeon, catalogue)) else { return };
    // A copy, as the next reload links the dungeon again as it was read.
    let dungeon = Arc::make_mut(shared);
    let mut unknown = Vec::new();
    for mode in &mut dungeon.modes {
        for problem in mode.entry.wins.iter_mut().filter_map(|win| resolve(win, catalogue)) {
            mode.is_shut = true;
            unknown.push((problem, say!("problem.guard.mode", mode = mode.id.as_str())));
        }
    }
    let is_closed = dungeon.modes.iter().all(|mode| mode.is_shut);
    for (problem, of_mode) in unknown {
        report_once(problems, problem.shutting(if is_closed { say!("problem.guard.dungeon") } else { of_mode }));
    }
    slot.take_if(|_| is_closed);
}

/// Whether each win that it asks for exists, and is spelt as the store has it.
fn is_linked(dungeon: &Dungeon, catalogue: &Catalogue) -> bool {
    dungeon.modes.iter().flat_map(|mode| &mode.entry.wins).all(|written| {
        let mut win = written.clone();
        resolve(&mut win, catalogue).is_none() && (win.dungeon == written.dungeon && win.mode == written.mode)
    })
}

/// The dungeon's own `entry` serves each of its modes.
fn report_once(problems: &mut Vec<Diagnostic>, problem: Diagnostic) {
    if !problems.contains(&problem) {
        problems.push(problem);
    }
}

/// Spells the ids as the store has them. Returns the problem if it can't.
fn resolve(win: &mut RequiredWin, catalogue: &Catalogue) -> Option<Diagnostic> {
    let in_any_case = || catalogue.iter().find(|(id, _)| fold(id) == fold(&win.dungeon));
    let Some((id, modes)) = catalogue.get_key_value(&win.dungeon).or_else(in_any_case) else {
        let problem = Diagnostic::warning(win.place.clone(), say!("problem.wins.dungeon", id = win.dungeon.as_str()));
        return Some(problem.suggesting(&win.dungeon, catalogue.keys().map(String::as_str)));
    };
    win.dungeon.clone_from(id);
    let written = win.mode.as_mut()?;
    *written = written.to_lowercase();
    let modes = modes.as_ref()?;
    let Some(mode) = modes.iter().find(|mode| fold(mode) == fold(written)) else {
        let text = say!("problem.wins.mode", id = id.as_str(), mode = written.as_str());
        return Some(
            Diagnostic::warning(win.place.clone(), text).suggesting(written, modes.iter().map(String::as_str)),
        );
    };
    written.clone_from(mode);
    None
}

/// By dungeon and mode: those with a last floor that a new player can work their way to.
fn winnable_modes(dungeons: &BTreeMap<String, Checked>) -> BTreeSet<(String, String)> {
    let playable = dungeons.values().filter_map(|checked| checked.dungeon.as_ref());
    let mut left: Vec<(&str, &Mode)> =
        playable.flat_map(|dungeon| dungeon.modes.iter().map(|mode| (dungeon.id.as_str(), mode))).collect();
    left.retain(|(_, mode)| mode.length.last().is_some());
    let mut winnable = BTreeSet::new();
    loop {
        // A shut mode has an error of its own.
        let is_open = |(_, mode): &mut (&str, &Mode)| {
            mode.is_shut || mode.entry.wins.iter().all(|win| can_be_had(win, &winnable, dungeons))
        };
        let opened: Vec<_> = left.extract_if(.., is_open).map(|(id, mode)| (id.to_owned(), mode.id.clone())).collect();
        if opened.is_empty() {
            return winnable;
        }
        winnable.extend(opened);
    }
}

/// A dungeon that can't start has an error of its own.
fn can_be_had(win: &RequiredWin, winnable: &BTreeSet<(String, String)>, dungeons: &BTreeMap<String, Checked>) -> bool {
    let from_its_first = winnable.range((win.dungeon.clone(), String::new())..);
    let mut modes = from_its_first.take_while(|(id, _)| *id == win.dungeon).map(|(_, mode)| mode);
    modes.any(|mode| win.mode.as_ref().is_none_or(|wanted| wanted == mode)) || dungeons[&win.dungeon].dungeon.is_none()
}
