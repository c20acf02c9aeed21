//! Tempering: the longer the blade has cooled, the better the odds.

use cinderdeep_config::{Text, say};

use super::{Blade, Charm, Play, Step};
use crate::income;

pub(super) fn temper(play: &mut Play, blade: &mut Blade) -> Step {
    income::be_home(blade)?;
    let rules = &play.rules.temper;
    let mut cooled = blade.tempered_at.map_or(rules.safe_after, |last| play.now - last);
    if cooled < rules.safe_after && blade.use_up(Charm::QuickTemper) {
        play.say(say!("temper.quick"));
        cooled = rules.safe_after;
    } else {
        play.wait(blade.tempered_at, rules.wait, |left| say!("temper.wait", left = left))?;
    }
    let is_rushed = cooled < rules.safe_after;
    let haste =
        if is_rushed { (rules.safe_after - cooled) as f64 / (rules.safe_after - rules.wait) as f64 } else { 0.0 };
    let odds = |calm: f64, rushed: f64| calm + (rushed - calm) * haste;
    let (rise, fall) = (odds(rules.odds.rise, rules.rushed.rise), odds(rules.odds.fall, rules.rushed.fall));
    let change = match play.dice.fraction() {
        luck if luck < rise => i64::from(play.dice.within(rules.gain)),
        luck if luck < rise + fall => -i64::from(play.dice.within(rules.loss)),
        _ => 0,
    };
    blade.tempered_at = Some(play.now);
    let change = blade.grow(change);
    play.say_one_of(describe(change, blade.power, is_rushed));
    Ok(())
}

fn describe(change: i64, power: u32, is_rushed: bool) -> Text {
    match change {
        1.. => say!("temper.rise", change = change, power = power),
        0 => say!("temper.hold", power = power),
        _ if is_rushed => say!("temper.rushed", change = -change, power = power),
        _ => say!("temper.fall", change = -change, power = power),
    }
}
