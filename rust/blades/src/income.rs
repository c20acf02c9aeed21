//! Idle income: check-ins, errands and expeditions, under one daily cap.

use cinderdeep_base::time::duration;
use cinderdeep_config::{Text, say};

use super::rules::Currency;
use super::{Blade, Play, Step};

pub(super) fn check_in(play: &mut Play, blade: &mut Blade) -> Step {
    if blade.day.checked_in {
        return Err(say!("income.checked-in").into());
    }
    be_under_cap(play, blade)?;
    blade.day.checked_in = true;
    let pay = play.dice.within(play.rules.income.checkin);
    earn(play, blade, pay, |pay| say!("income.checkin", pay = pay))
}

pub(super) fn run_errand(play: &mut Play, blade: &mut Blade) -> Step {
    be_home(blade)?;
    play.wait(blade.errand_at, play.rules.income.errand_wait, |left| say!("income.errand-wait", left = left))?;
    be_under_cap(play, blade)?;
    blade.errand_at = Some(play.now);
    let pay = play.dice.within(play.rules.income.errand);
    earn(play, blade, pay, |pay| say!("income.errand", pay = pay))
}

pub(super) fn set_out(play: &mut Play, blade: &mut Blade) -> Step {
    be_home(blade)?;
    let rules = &play.rules.income.expedition;
    if blade.day.expeditions >= rules.a_day {
        return Err(say!("expedition.no-more", count = rules.a_day).into());
    }
    play.wait(blade.came_back_at, rules.wait, |left| say!("expedition.wait", left = left))?;
    blade.day.expeditions += 1;
    blade.away_since = Some(play.now);
    let (hourly, most) = (play.rules.amount(rules.an_hour), play.rules.amount(rules.most));
    play.say_one_of(say!("expedition.start"));
    play.say(say!("expedition.terms", hourly = hourly, most = most));
    Ok(())
}

pub(super) fn come_back(play: &mut Play, blade: &mut Blade) -> Step {
    let away = play.now - blade.away_since.take().ok_or(say!("expedition.home"))?;
    let rules = &play.rules.income.expedition;
    blade.came_back_at = Some(play.now);
    match (away.saturating_mul(rules.an_hour.into()) / 3600).min(rules.most.into()) as u32 {
        0 => play.say_one_of(say!("expedition.nothing", time = duration(away))),
        pay => earn(play, blade, pay, |pay| say!("expedition.back", time = duration(away), pay = pay))?,
    }
    Ok(())
}

pub(super) fn be_home(blade: &Blade) -> Step {
    blade.away_since.map_or(Ok(()), |_| Err(say!("expedition.away").into()))
}

fn be_under_cap(play: &Play, blade: &Blade) -> Step {
    if blade.day.income < play.rules.income.daily_cap { Ok(()) } else { Err(capped(play).into()) }
}

fn capped(play: &Play) -> Text {
    say!("income.capped", cap = play.rules.amount(play.rules.income.daily_cap))
}

fn earn(play: &mut Play, blade: &mut Blade, offered: u32, variants: impl FnOnce(Text) -> Text) -> Step {
    let pay = offered.min(play.rules.income.daily_cap.saturating_sub(blade.day.income));
    blade.day.income += pay;
    match play.rules.currency {
        _ if pay == 0 => {}
        Currency::Crystals => _ = play.add_crystals(pay.into())?,
        Currency::Money => {
            let occasion = format!("{}.{}", blade.day.date, blade.day.income);
            play.played.wage = Some(play.store.owe_money(play.turn.player, pay, Some(&occasion))?);
        }
    }
    play.say_one_of(variants(play.rules.amount(pay)));
    if pay < offered {
        play.say(capped(play));
    }
    Ok(())
}
