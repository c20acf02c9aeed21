//! Who may duel whom: consent and limits. A challenge that is refused or declined counts toward none.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::time::{Seconds, duration};
use cinderdeep_config::{fold, say};

use super::blade::Bout;
use super::clash::clash;
use super::opponent::which_of;
use super::{News, Owner, Play, Step};
use crate::{income, opponent};

/// That wait for one player's answer.
const MOST_CHALLENGES: usize = 10;

pub(super) fn challenge(play: &mut Play, me: &mut Owner, word: &str) -> Step {
    income::be_home(&me.blade)?;
    let mut target = opponent::opponent(play, word)?;
    may_duel(play, me, &target)?;
    let rules = &play.rules.duel;
    for (bouts, other) in [(&mut me.blade.attacks, target.id), (&mut target.blade.defences, me.id)] {
        bouts.retain(|bout| play.now < bout.at + rules.window.max(rules.rematch_wait));
        bouts.push(Bout { other, at: play.now });
    }
    if rules.needs_consent {
        invite(play, me, &mut target)?
    } else {
        fight(play, me, &mut target)?
    }
    Ok(play.store.keep(&target)?)
}

pub(super) fn accept(play: &mut Play, me: &mut Owner, word: Option<&str>) -> Step {
    income::be_home(&me.blade)?;
    let mut challenger = take_challenge(play, me, word)?;
    be_there(&challenger)?;
    fight(play, &mut challenger, me)?;
    Ok(play.store.keep(&challenger)?)
}

pub(super) fn decline(play: &mut Play, me: &mut Owner, word: Option<&str>) -> Step {
    let mut challenger = take_challenge(play, me, word)?;
    for (bouts, other) in [(&mut challenger.blade.attacks, me.id), (&mut me.blade.defences, challenger.id)] {
        if let Some(latest) = bouts.iter().rposition(|bout| bout.other == other) {
            bouts.remove(latest);
        }
    }
    tell(play, challenger.id, &News::Declined { by: me.name.clone() })?;
    play.say(say!("duel.you-declined", name = challenger.name.as_str()));
    Ok(play.store.keep(&challenger)?)
}

fn invite(play: &mut Play, me: &Owner, target: &mut Owner) -> Step {
    let time = play.rules.duel.answer_time;
    target.blade.received.retain(|bout| play.now < bout.at + time && bout.other != me.id);
    if target.blade.received.len() >= MOST_CHALLENGES {
        return Err(say!("duel.besieged", name = target.name.as_str()).into());
    }
    target.blade.received.push(Bout { other: me.id, at: play.now });
    let (by, realm) = (me.name.clone(), play.turn.realm.clone());
    play.say(say!("duel.sent", name = target.name.as_str(), time = duration(time)));
    tell(play, target.id, &News::Challenged { by, realm, power: me.blade.power, until: play.now + time })
}

/// Returns the challenger.
fn take_challenge(play: &mut Play, me: &mut Owner, word: Option<&str>) -> Step<Owner> {
    me.blade.received.retain(|bout| play.now < bout.at + play.rules.duel.answer_time);
    let mut challengers = Vec::new();
    for bout in &me.blade.received {
        challengers.extend(play.owner(bout.other)?);
    }
    let part = fold(word.unwrap_or_default());
    let has_exact = challengers.iter().any(|owner| fold(&owner.name) == part);
    challengers.retain(|owner| if has_exact { fold(&owner.name) == part } else { fold(&owner.name).contains(&part) });
    if challengers.len() > 1 {
        return Err(which_of(challengers.iter().map(|owner| owner.name.as_str())).into());
    }
    let challenger = challengers.pop().ok_or(say!("duel.no-challenge"))?;
    me.blade.received.retain(|bout| bout.other != challenger.id);

    Ok(challenger)
}

fn may_duel(play: &Play, challenger: &Owner, target: &Owner) -> Step {
    let rules = &play.rules.duel;
    be_there(target)?;
    let (name, attacks) = (target.name.as_str(), &challenger.blade.attacks);
    let met_at = attacks.iter().rev().find(|bout| bout.other == target.id).map(|bout| bout.at);
    play.wait(met_at, rules.rematch_wait, |left| say!("duel.rematch", name = name, left = left))?;
    play.wait(nth_latest(attacks, rules.most_begun), rules.window, |left| say!("duel.limit", left = left))?;
    let beset_at = nth_latest(&target.blade.defences, rules.most_suffered).filter(|_| !rules.needs_consent);
    play.wait(beset_at, rules.window, |left| say!("duel.resting", name = name, left = left))
}

fn fight(play: &mut Play, challenger: &mut Owner, target: &mut Owner) -> Step {
    let roll = play.roll();
    let duel = clash([challenger, target], play.rules, roll, &mut play.dice);
    play.played.lines.extend(duel.lines(play.rules));
    tell(play, if target.id == play.turn.player { challenger.id } else { target.id }, &News::Duel(duel))
}

fn tell(play: &mut Play, player: PlayerId, news: &News) -> Step {
    play.played.told = Some(player);
    Ok(play.store.tell(player, news)?)
}

fn be_there(owner: &Owner) -> Step {
    owner.blade.away_since.map_or(Ok(()), |_| Err(say!("duel.away", name = owner.name.as_str()).into()))
}

/// The bout that must leave the window before one more fits in.
fn nth_latest(bouts: &[Bout], most: usize) -> Option<Seconds> {
    bouts.iter().rev().nth(most - 1).map(|bout| bout.at)
}
