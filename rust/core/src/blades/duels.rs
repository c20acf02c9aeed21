//! Who may duel whom: consent and limits. They are used up by a duel that is fought, and by nothing else.

use cinderdeep_config::say;

use super::blade::Bout;
use super::clash::clash;
use super::opponent::which_of;
use super::{News, Owner, Play, Step, duration, fold_name};
use crate::border::PlayerId;
use crate::records::Seconds;

/// That wait for one player's answer.
const MOST_CHALLENGES: usize = 10;

impl Play<'_> {
    pub(super) fn challenge(&mut self, me: &mut Owner, word: &str) -> Step {
        self.be_home(&me.blade)?;
        let mut target = self.opponent(word)?;
        self.may_duel(me, &target)?;
        let rules = &self.rules.duel;
        if !rules.needs_consent {
            self.fight(me, &mut target, false)?;
            return Ok(self.armoury.keep(&target)?);
        }
        let sent_at = me.blade.sent.map(|sent| sent.at);
        self.wait(sent_at, rules.answer_time, |left| say!("duel.pending", left = left))?;
        target.blade.received.retain(|bout| self.now < bout.at + rules.answer_time);
        if target.blade.received.len() >= MOST_CHALLENGES {
            return Err(say!("duel.besieged", name = target.name).into());
        }
        me.blade.sent = Some(Bout { other: target.id, at: self.now });
        target.blade.received.push(Bout { other: me.id, at: self.now });
        let until = self.now + rules.answer_time;
        self.tell(target.id, &News::Challenged { by: me.name.clone(), power: me.blade.power, until })?;
        self.say(say!("duel.sent", name = target.name.as_str(), time = duration(rules.answer_time)));
        Ok(self.armoury.keep(&target)?)
    }

    pub(super) fn accept(&mut self, me: &mut Owner, word: Option<&str>) -> Step {
        self.be_home(&me.blade)?;
        let mut challenger = self.take_challenge(me, word)?;
        self.may_duel(&challenger, me)?;
        self.fight(&mut challenger, me, true)?;
        Ok(self.armoury.keep(&challenger)?)
    }

    pub(super) fn decline(&mut self, me: &mut Owner, word: Option<&str>) -> Step {
        let challenger = self.take_challenge(me, word)?;
        self.tell(challenger.id, &News::Declined { by: me.name.clone() })?;
        self.say(say!("duel.you-declined", name = challenger.name.as_str()));
        Ok(self.armoury.keep(&challenger)?)
    }

    /// Strikes it from both blades, and returns the challenger's.
    fn take_challenge(&mut self, me: &mut Owner, word: Option<&str>) -> Step<Owner> {
        me.blade.received.retain(|bout| self.now < bout.at + self.rules.duel.answer_time);
        let mut challengers = Vec::new();
        for bout in &me.blade.received {
            challengers.extend(self.owner(bout.other)?);
        }
        let part = fold_name(word.unwrap_or_default());
        let has_exact = challengers.iter().any(|owner| fold_name(&owner.name) == part);
        challengers.retain(|owner| {
            if has_exact { fold_name(&owner.name) == part } else { fold_name(&owner.name).contains(&part) }
        });
        if challengers.len() > 1 {
            return Err(which_of(challengers.iter().map(|owner| owner.name.as_str())).into());
        }
        let mut challenger = challengers.pop().ok_or(say!("duel.no-challenge"))?;
        me.blade.received.retain(|bout| bout.other != challenger.id);
        challenger.blade.sent = None;
        Ok(challenger)
    }

    fn may_duel(&self, challenger: &Owner, target: &Owner) -> Step {
        let rules = &self.rules.duel;
        if let Some(away) = [challenger, target].into_iter().find(|owner| owner.blade.away_since.is_some()) {
            return Err(say!("duel.away", name = away.name.as_str()).into());
        }
        let (name, attacks) = (target.name.as_str(), &challenger.blade.attacks);
        let met_at = attacks.iter().rev().find(|bout| bout.other == target.id).map(|bout| bout.at);
        self.wait(met_at, rules.rematch_wait, |left| say!("duel.rematch", name = name, left = left))?;
        self.wait(nth_latest(attacks, rules.most_begun), rules.window, |left| say!("duel.limit", left = left))?;
        let beset_at = nth_latest(&target.blade.defences, rules.most_suffered).filter(|_| !rules.needs_consent);
        self.wait(beset_at, rules.window, |left| say!("duel.resting", name = name, left = left))
    }

    fn fight(&mut self, challenger: &mut Owner, target: &mut Owner, target_asked: bool) -> Step {
        let rules = &self.rules.duel;
        for (bouts, other) in [(&mut challenger.blade.attacks, target.id), (&mut target.blade.defences, challenger.id)]
        {
            bouts.retain(|bout| self.now < bout.at + rules.window.max(rules.rematch_wait));
            bouts.push(Bout { other, at: self.now });
        }
        let roll = self.roll();
        let duel = clash([challenger, target], self.rules, roll, &mut self.dice);
        self.played.lines.extend(duel.lines(self.rules));
        self.tell(if target_asked { challenger.id } else { target.id }, &News::Duel(duel))
    }

    fn tell(&mut self, player: PlayerId, news: &News) -> Step {
        self.played.told = Some(player);
        Ok(self.armoury.tell(player, news)?)
    }
}

/// The bout that must leave the window before one more fits in.
fn nth_latest(bouts: &[Bout], most: usize) -> Option<Seconds> {
    bouts.iter().rev().nth(most - 1).map(|bout| bout.at)
}
