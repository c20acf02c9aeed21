//! What happens to single players: arriving, straying, falling, disconnecting and leaving.

use cinderdeep_config::say;

use super::party::{Member, Presence};
use super::screen::Shown;
use super::{Outcome, Phase, Run};
use crate::border::{Effect, PlayerId};
use crate::game::Server;
use crate::space::{Pos, Spot};
use crate::time::Ticks;

const MOST_REFUSALS: u32 = 3;
const RETRY_AFTER: Ticks = 10;

impl Run {
    pub fn arrived(&mut self, player: PlayerId, _: &mut Server) {
        if let Some(member) = self.party.get_mut(player)
            && matches!(member.presence, Presence::Arriving { .. })
        {
            member.presence = Presence::Here;
            member.has_entered = true;
        }
    }

    pub fn not_arrived(&mut self, player: PlayerId, server: &mut Server) {
        let Some(member) = self.party.get_mut(player) else { return };
        match member.presence {
            Presence::Arriving { refusals, .. } if refusals + 1 < MOST_REFUSALS => {
                member.presence =
                    Presence::Arriving { refusals: refusals + 1, retry_at: Some(server.now + RETRY_AFTER) };
            }
            Presence::Arriving { .. } => self.dismiss(player, Outcome::Barred, server),
            _ => {}
        }
    }

    pub fn moved(&mut self, player: PlayerId, to: Pos, server: &mut Server) {
        if self.party.get(player).is_none_or(|member| member.presence != Presence::Here) {
            return;
        }
        if !self.room_holds(to) {
            self.place(|member| member.id == player, server);
        } else if self.party.get(player).is_some_and(Member::is_living) {
            self.vote_at(player, to, server);
        }
    }

    pub fn escaped(&mut self, player: PlayerId, server: &mut Server) {
        self.dismiss(player, Outcome::Escaped, server);
    }

    pub fn leave(&mut self, player: PlayerId, server: &mut Server) {
        self.dismiss(player, Outcome::Left, server);
    }

    pub fn died(&mut self, player: PlayerId, server: &mut Server) {
        if let Some(member) = self.party.get_mut(player) {
            member.presence = Presence::Dead;
            member.down = true;
            self.wipe_if_all_are_down(server);
        }
    }

    pub fn respawned(&mut self, player: PlayerId, server: &mut Server) {
        let Some(member) = self.party.get_mut(player).filter(|member| member.presence == Presence::Dead) else {
            return;
        };
        match self.phase {
            Phase::Choosing(_) | Phase::Passing { .. } => member.down = false,
            // The death screen has wiped the first one off.
            Phase::Ending { outcome, .. } => outcome.announce(member, server),
            _ => {}
        }
        self.place(|member| member.id == player, server);
    }

    pub fn quit(&mut self, player: PlayerId, server: &mut Server) {
        if let Some(member) = self.party.get_mut(player) {
            member.presence = Presence::Disconnected { until: server.now + self.settings.hold_time };
            member.shown = Shown::default();
        }
    }

    pub fn returned(&mut self, player: PlayerId, locale: String, server: &mut Server) {
        self.set_locale(player, locale);
        if let Some(member) = self.party.get(player).filter(|member| !member.is_online()) {
            server.tell(member, say!("run.rejoined"));
            self.place(|member| member.id == player, server);
        }
    }

    pub fn set_locale(&mut self, player: PlayerId, locale: String) {
        if let Some(member) = self.party.get_mut(player) {
            member.locale = Some(locale);
            member.shown.go_stale();
        }
    }

    /// The dead and the disconnected follow when they are back.
    pub(super) fn place_everyone(&mut self, server: &mut Server) {
        self.place(|member| matches!(member.presence, Presence::Here | Presence::Arriving { .. }), server);
    }

    pub(super) fn raise_the_fallen(&mut self, server: &mut Server) {
        let mut watching = Vec::new();
        for member in self.party.members.iter_mut().filter(|member| member.down) {
            member.down = false;
            if member.is_online() && member.presence != Presence::Dead {
                watching.push(member.id);
            }
        }
        self.place(|member| watching.contains(&member.id), server);
    }

    /// Moves those `chosen` to the room's entry.
    fn place(&mut self, chosen: impl Fn(&Member) -> bool, server: &mut Server) {
        let (entry, lease) = (self.room().layout.entry, self.stay.lease);
        let at = Spot { pos: entry.pos + lease.origin, ..entry };
        for member in self.party.members.iter_mut().filter(|member| chosen(member)) {
            let refusals = if let Presence::Arriving { refusals, .. } = member.presence { refusals } else { 0 };
            member.presence = Presence::Arriving { refusals, retry_at: None };
            server.send(Effect::Place { player: member.id, plot: lease.plot, at, watching: member.down });
        }
    }

    /// Tries refused teleports again, and gives up the places that were held too long.
    pub(super) fn watch_over_members(&mut self, server: &mut Server) {
        let now = server.now;
        self.place(
            |member| matches!(member.presence, Presence::Arriving { retry_at: Some(at), .. } if now >= at),
            server,
        );
        let is_overdue = |member: &&Member| matches!(member.presence, Presence::Disconnected { until } if now >= until);
        while let Some(player) = self.party.members.iter().find(is_overdue).map(|member| member.id) {
            self.dismiss(player, Outcome::TimedOut, server);
        }
    }
}
