//! Idle income: check-ins, errands and expeditions, under one daily cap.

use cinderdeep_base::time::duration;
use cinderdeep_config::{Text, say};

use super::rules::Currency;
use super::{Blade, Play, Step};

impl Play<'_> {
    pub(super) fn check_in(&mut self, blade: &mut Blade) -> Step {
        if blade.day.checked_in {
            return Err(say!("income.checked-in").into());
        }
        self.be_under_cap(blade)?;
        blade.day.checked_in = true;
        let pay = self.dice.within(self.rules.income.checkin);
        self.earn(blade, pay, |pay| say!("income.checkin", pay = pay))
    }

    pub(super) fn run_errand(&mut self, blade: &mut Blade) -> Step {
        self.be_home(blade)?;
        self.wait(blade.errand_at, self.rules.income.errand_wait, |left| say!("income.errand-wait", left = left))?;
        self.be_under_cap(blade)?;
        blade.errand_at = Some(self.now);
        let pay = self.dice.within(self.rules.income.errand);
        self.earn(blade, pay, |pay| say!("income.errand", pay = pay))
    }

    pub(super) fn set_out(&mut self, blade: &mut Blade) -> Step {
        self.be_home(blade)?;
        let rules = &self.rules.income.expedition;
        if blade.day.expeditions >= rules.a_day {
            return Err(say!("expedition.no-more", count = rules.a_day).into());
        }
        self.wait(blade.came_back_at, rules.wait, |left| say!("expedition.wait", left = left))?;
        blade.day.expeditions += 1;
        blade.away_since = Some(self.now);
        let (hourly, most) = (self.rules.amount(rules.an_hour), self.rules.amount(rules.most));
        self.say_one_of(say!("expedition.start"));
        self.say(say!("expedition.terms", hourly = hourly, most = most));
        Ok(())
    }

    pub(super) fn come_back(&mut self, blade: &mut Blade) -> Step {
        let away = self.now - blade.away_since.take().ok_or(say!("expedition.home"))?;
        let rules = &self.rules.income.expedition;
        blade.came_back_at = Some(self.now);
        match (away.saturating_mul(rules.an_hour.into()) / 3600).min(rules.most.into()) as u32 {
            0 => self.say_one_of(say!("expedition.nothing", time = duration(away))),
            pay => self.earn(blade, pay, |pay| say!("expedition.back", time = duration(away), pay = pay))?,
        }
        Ok(())
    }

    pub(super) fn be_home(&self, blade: &Blade) -> Step {
        blade.away_since.map_or(Ok(()), |_| Err(say!("expedition.away").into()))
    }

    fn be_under_cap(&self, blade: &Blade) -> Step {
        if blade.day.income < self.rules.income.daily_cap { Ok(()) } else { Err(self.capped().into()) }
    }

    fn capped(&self) -> Text {
        say!("income.capped", cap = self.rules.amount(self.rules.income.daily_cap))
    }

    fn earn(&mut self, blade: &mut Blade, offered: u32, variants: impl FnOnce(Text) -> Text) -> Step {
        let pay = offered.min(self.rules.income.daily_cap.saturating_sub(blade.day.income));
        blade.day.income += pay;
        match self.rules.currency {
            _ if pay == 0 => {}
            Currency::Crystals => _ = self.add_crystals(pay.into())?,
            Currency::Money => {
                let occasion = format!("{}.{}", blade.day.date, blade.day.income);
                self.played.wage = Some(self.store.owe_money(self.turn.player, pay, Some(&occasion))?);
            }
        }
        self.say_one_of(variants(self.rules.amount(pay)));
        if pay < offered {
            self.say(self.capped());
        }
        Ok(())
    }
}
