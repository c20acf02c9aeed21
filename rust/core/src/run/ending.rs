//! Every road out of a run. Each member takes exactly one.

use cinderdeep_config::{Text, say};

use super::party::Member;
use super::{Phase, Run};
use crate::border::{Effect, PlayerId, Severity};
use crate::game::Server;
use crate::time::{Ticks, minutes_and_seconds, seconds};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Victory,
    Retreat,
    Wipe,
    Left,
    /// Teleported out in spite of the seal.
    Escaped,
    /// Another plugin kept refusing our teleport.
    Barred,
    TimedOut,
    Stopped,
    Shutdown,
    Fault,
}

impl Outcome {
    fn text(self) -> Text {
        match self {
            Self::Victory => say!("outcome.victory"),
            Self::Retreat => say!("outcome.retreat"),
            Self::Wipe => say!("outcome.wipe"),
            Self::Left => say!("outcome.left"),
            Self::Escaped => say!("outcome.escaped"),
            Self::Barred => say!("outcome.barred"),
            Self::TimedOut => say!("outcome.timed-out"),
            Self::Stopped => say!("outcome.stopped"),
            Self::Shutdown => say!("outcome.shutdown"),
            Self::Fault => say!("outcome.fault"),
        }
    }

    /// How long the party stays in the room afterwards.
    fn pause(self) -> Ticks {
        match self {
            Self::Victory => seconds(5),
            Self::Wipe => seconds(3),
            _ => 0,
        }
    }

    pub(super) fn announce(self, member: &Member, server: &mut Server) {
        member.title(&self.text(), &say!("run.going-home"), server);
        let sound = if self == Self::Wipe { "entity.wither.death" } else { "ui.toast.challenge_complete" };
        server.send(Effect::Sound { player: member.id, sound: sound.to_owned(), volume: 0.7, pitch: 1.0 });
    }
}

impl Run {
    /// Announces how the run ends, and ends it after a pause.
    pub(super) fn conclude(&mut self, outcome: Outcome, server: &mut Server) {
        self.phase = Phase::Ending { outcome, at: server.now + outcome.pause() };
        self.stay.fight.call_off();
        server.send(Effect::Sweep { plot: self.stay.lease.plot });
        self.party.online().for_each(|member| outcome.announce(member, server));
    }

    pub(super) fn wipe_if_all_are_down(&mut self, server: &mut Server) {
        if !matches!(self.phase, Phase::Ending { .. }) && self.party.members.iter().all(|member| member.down) {
            self.conclude(Outcome::Wipe, server);
        }
    }

    /// Takes one member out. The run ends with its last.
    pub(super) fn dismiss(&mut self, player: PlayerId, outcome: Outcome, server: &mut Server) {
        let Some(index) = self.party.members.iter().position(|member| member.id == player) else { return };
        if self.party.members.len() == 1 {
            return self.end(outcome, server);
        }
        let member = self.party.members.remove(index);
        self.see_off(&member, outcome, server);
        self.wipe_if_all_are_down(server);
    }

    pub fn end(&mut self, outcome: Outcome, server: &mut Server) {
        let (dungeon, players, result) = (self.dungeon.id.as_str(), self.party.names(), self.result(outcome).text());
        let line = say!(
            "log.run-ended",
            run = self.id,
            dungeon = dungeon,
            players = players,
            seed = self.seed,
            outcome = result
        );
        server.log(Severity::Info, &line);
        for member in std::mem::take(&mut self.party.members) {
            self.see_off(&member, outcome, server);
        }
        server.plots.release(self.id, None, &mut server.effects);
        self.phase = Phase::Over;
    }

    /// A victory stays one for whoever leaves during the pause.
    fn result(&self, road: Outcome) -> Outcome {
        if let Phase::Ending { outcome, .. } = self.phase { outcome } else { road }
    }

    fn see_off(&self, member: &Member, road: Outcome, server: &mut Server) {
        let player = member.id;
        let is_outside = road == Outcome::Escaped || !member.has_entered;
        server.send(if is_outside { Effect::Release { player } } else { Effect::SendHome { player } });
        if !member.is_online() {
            return;
        }
        server.tell(member, say!("run.ended", dungeon = self.dungeon.name(), outcome = self.result(road).text()));
        if member.has_entered {
            let summary = say!(
                "run.summary",
                floors = self.floors_cleared,
                kills = self.kills + self.stay.fight.kills(),
                time = minutes_and_seconds(server.now - self.started_at),
                mode = self.mode.name(),
                seed = self.seed,
            );
            server.tell_plainly(member, &summary);
        }
    }
}
