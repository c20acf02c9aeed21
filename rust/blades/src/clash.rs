//! What a duel does to two blades. The challenger is always the first of a pair.

use cinderdeep_base::dice::Dice;

use super::news::{Duel, Ending, Note, Side};
use super::rules::{DuelRules, Rare};
use super::{Blade, Charm, Owner, Rules};

pub(super) fn clash(owners: [&mut Owner; 2], rules: &Rules, variant: u32, dice: &mut Dice) -> Duel {
    let mut fighters = owners.map(|Owner { name, blade, .. }| Fighter {
        side: Side { name: name.clone(), before: blade.power, after: blade.power, notes: Vec::new() },
        blade,
    });
    let mut luck = dice.fraction();
    let rare = rules.duel.rare.iter().find(|rare| {
        luck -= rare.chance;
        luck < 0.0
    });
    let ending = match rare {
        Some(rare) => befall(&mut fighters, rare),
        None => decide(&mut fighters, &rules.duel, dice),
    };
    for gambler in 0..2 {
        gamble(&mut fighters, gambler, rules, dice);
    }
    Duel { ending, variant, sides: fighters.map(|Fighter { blade, side }| Side { after: blade.power, ..side }) }
}

struct Fighter<'a> {
    blade: &'a mut Blade,
    side: Side,
}

/// Swapping the blades gives 1 less this, so it doesn't matter who challenges.
fn chance(mine: &Blade, theirs: &Blade, rules: &DuelRules) -> f64 {
    let power = (f64::from(mine.power) - f64::from(theirs.power)) / f64::from(mine.power.max(theirs.power).max(1));
    let hardness = ((f64::from(mine.hardness) - f64::from(theirs.hardness)) / rules.full_hardness_gap).clamp(-1.0, 1.0);
    (0.5 + power * rules.power_edge + hardness * rules.hardness_edge)
        .clamp(rules.least_chance, 1.0 - rules.least_chance)
}

fn decide(fighters: &mut [Fighter; 2], rules: &DuelRules, dice: &mut Dice) -> Ending {
    let [challenger, target] = fighters;
    let challenger_wins = dice.chance(chance(challenger.blade, target.blade, rules));
    let (winner, loser) = if challenger_wins { (challenger, target) } else { (target, challenger) };
    let stake = i64::from(dice.within(rules.stake));
    let is_upset = winner.blade.power < loser.blade.power;
    winner.blade.grow(stake);
    if is_upset && rules.upset_prize > 0 {
        winner.side.notes.push(Note::Upset(winner.blade.grow(rules.upset_prize.into())));
    }
    if loser.blade.use_up(Charm::LossWard) {
        loser.side.notes.push(Note::Warded(Charm::LossWard));
    } else {
        loser.blade.grow(-stake);
    }
    if challenger_wins { Ending::Won } else { Ending::Lost }
}

fn befall(fighters: &mut [Fighter; 2], rare: &Rare) -> Ending {
    let powers = [0, 1].map(|index| f64::from(fighters[index].blade.power));
    for (index, Fighter { blade, side }) in fighters.iter_mut().enumerate() {
        let after = rare.powers[index].evaluate(&[powers[index], powers[1 - index]]).floor();
        if rare.shatters && blade.use_up(Charm::ShatterWard) {
            side.notes.push(Note::Warded(Charm::ShatterWard));
        } else if after.is_finite() {
            blade.grow((after - powers[index]) as i64);
        }
    }
    Ending::Rare(rare.id.clone())
}

/// Power only changes hands, so a gamble makes none.
fn gamble(fighters: &mut [Fighter; 2], gambler: usize, rules: &Rules, dice: &mut Dice) {
    if !fighters[gambler].blade.use_up(Charm::Gamble) {
        return;
    }
    let steals = dice.chance(rules.shop.gamble_chance);
    let taker = if steals { gambler } else { 1 - gambler };
    let taken = -fighters[1 - taker].blade.grow(-i64::from(rules.shop.gamble_stake));
    fighters[taker].blade.grow(taken);
    fighters[gambler].side.notes.push(if steals { Note::Stole(taken) } else { Note::Backfired(taken) });
}

#[cfg(test)]
mod tests {
    use cinderdeep_config::Document;

    use super::*;

    #[test]
    fn a_chance_follows_both_gaps_within_its_bounds_and_the_two_sides_add_up() {
        let rules = Rules::read(&Document::parse("", b"")).duel;
        let blade = |(power, hardness)| Blade { power, hardness, ..Blade::default() };
        let cases = [
            ((7, 3), (7, 3), 0.5),
            ((20, 3), (10, 3), 0.65),
            ((7, 8), (7, 3), 0.6),
            ((7, 900), (7, 1), 0.7),
            ((20, 1), (10, 11), 0.45),
            ((1_000_000, 1), (1, 1), 0.8),
            ((1_000_000, 900), (1, 1), 0.8),
        ];
        for (mine, theirs, expected) in cases {
            let (mine, theirs) = (blade(mine), blade(theirs));
            assert!((chance(&mine, &theirs, &rules) - expected).abs() < 1e-6, "{mine:?} against {theirs:?}");
            assert!((chance(&theirs, &mine, &rules) + expected - 1.0).abs() < 1e-6);
        }
    }
}
