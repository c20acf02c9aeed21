//! Who sets out together. A party outlasts its runs, but not a restart.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::MAX_PLAYERS;
use cinderdeep_run::context::Context;

use super::Listings;

const INVITATION_SECONDS: u32 = 60;

#[derive(Debug, Default)]
pub(crate) struct Parties {
    /// Each of two or more, its leader first.
    parties: Vec<Vec<PlayerId>>,
    /// The oldest first.
    invitations: Vec<Invitation>,
    /// Each ends when its leader leaves their party or joins another.
    pub listings: Listings,
}

#[derive(Debug)]
struct Invitation {
    from: PlayerId,
    to: PlayerId,
    until: Ticks,
}

impl Parties {
    /// The leader first. Someone in no party is a party of one.
    pub fn of(&self, player: PlayerId) -> Vec<PlayerId> {
        self.parties.iter().find(|party| party.contains(&player)).cloned().unwrap_or_else(|| vec![player])
    }

    pub fn led_by(&self, player: PlayerId) -> Result<Vec<PlayerId>, Text> {
        Some(self.of(player)).filter(|party| party[0] == player).ok_or_else(|| say!("party.leader-only"))
    }

    pub fn invite(&mut self, from: PlayerId, to: PlayerId, context: &mut Context) -> Result<(), Text> {
        self.invitations.retain(|invitation| context.now < invitation.until);
        let (host, guest) = (context.name_of(from).to_owned(), context.name_of(to).to_owned());
        if self.led_by(from)?.contains(&to) {
            return Err(say!("party.already-in", name = guest));
        }
        if self.invitations.iter().any(|invitation| (invitation.from, invitation.to) == (from, to)) {
            return Err(say!("party.already-invited", name = guest));
        }
        self.invitations.push(Invitation { from, to, until: context.now + seconds(INVITATION_SECONDS) });
        context.outbox.tell(from, say!("party.invited", name = guest));
        let text = say!("party.invitation", name = host, seconds = INVITATION_SECONDS);
        context.outbox.prompt(to, text, &[(say!("button.accept"), &format!("party accept {from}"))]);
        Ok(())
    }

    /// The invitation from `host`, or else the latest.
    pub fn accept(&mut self, player: PlayerId, host: Option<PlayerId>, context: &mut Context) -> Result<(), Text> {
        let is_it = |invitation: &Invitation| {
            invitation.to == player && context.now < invitation.until && host.is_none_or(|host| host == invitation.from)
        };
        let index = self.invitations.iter().rposition(is_it).ok_or_else(|| say!("party.no-invitation"))?;
        if self.of(player).len() > 1 {
            return Err(say!("party.leave-first"));
        }
        let host = self.invitations.remove(index).from;
        self.led_by(host).map_err(|_| say!("party.no-invitation"))?;
        self.add(player, host, MAX_PLAYERS, context)
    }

    /// To the party that `host` leads, unless it has `most` members.
    pub fn add(&mut self, player: PlayerId, host: PlayerId, most: u32, context: &mut Context) -> Result<(), Text> {
        let mut party = self.led_by(host)?;
        if party.contains(&player) || self.of(player).len() > 1 {
            return Err(say!("party.leave-first"));
        }
        if party.len() >= most as usize {
            return Err(say!("party.full", most = most));
        }
        self.listings.close(player);
        party.push(player);
        let text = say!("party.joined", name = context.name_of(player));
        party.iter().for_each(|&member| context.outbox.tell(member, text.clone()));
        self.parties.retain(|other| other[0] != host);
        self.parties.push(party);
        Ok(())
    }

    /// Makes one party of these, in this order, unless they are in one already.
    pub fn unite(&mut self, players: &[PlayerId], context: &mut Context) {
        let of_the_first = self.of(players[0]);
        if players.iter().all(|player| of_the_first.contains(player)) {
            return;
        }
        for &player in players {
            self.remove(player, &say!("party.left", name = context.name_of(player)), context);
        }
        let names = Text::List(players.iter().map(|&player| context.name_of(player).into()).collect());
        players.iter().for_each(|&player| context.outbox.tell(player, say!("party.members", names = names.clone())));
        self.parties.push(players.to_vec());
    }

    /// Tells the whole party, as it was, `news`. The next member takes over the lead.
    pub fn remove(&mut self, player: PlayerId, news: &Text, context: &mut Context) {
        self.invitations.retain(|invitation| invitation.from != player);
        self.listings.close(player);
        if let Some(party) = self.parties.iter_mut().find(|party| party.contains(&player)) {
            party.iter().for_each(|&member| context.outbox.tell(member, news.clone()));
            party.retain(|&member| member != player);
        }
        self.parties.retain(|party| party.len() > 1);
    }

    /// Those who are offline and in no run.
    pub fn prune(&mut self, is_gone: impl Fn(PlayerId) -> bool) {
        self.invitations.retain(|invitation| !is_gone(invitation.from) && !is_gone(invitation.to));
        self.parties.iter_mut().for_each(|party| party.retain(|&member| !is_gone(member)));
        self.parties.retain(|party| party.len() > 1);
    }
}
