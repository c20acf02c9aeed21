//! What happens to single players: arriving, straying, falling, idling and disconnecting.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::space::{Pos, Spot};
use cinderdeep_base::time::{TICKS_A_SECOND, Ticks};
use cinderdeep_base::wire::Effect;
use cinderdeep_config::say;
use cinderdeep_dungeon::cards::Stat;
use cinderdeep_dungeon::triggers::Trigger;

use super::ending::show_outcome;
use super::party::{Member, Presence, Role};
use super::playback::{Cue, Occasion};
use super::screen::Shown;
use super::{Phase, Run};
use crate::context::Context;

const MOST_REFUSALS: u32 = 3;
const RETRY_AFTER: Ticks = 10;
/// In blocks. Further than mobs push a player whom a login plugin has frozen.
const A_FEW_STEPS: i32 = 3;

impl Run {
    pub fn arrived(&mut self, player: PlayerId, context: &mut Context) {
        let entry = self.entry().pos;
        if let Some(member) = self.party.get_mut(player)
            && matches!(member.presence, Presence::Arriving { .. })
        {
            member.presence = Presence::Here;
            member.has_entered = true;
            member.visit.at = Some(entry);
            // A respawn loses them.
            member.send_blessings(context);
        }
    }

    pub fn not_arrived(&mut self, player: PlayerId, context: &mut Context) {
        let Some(member) = self.party.get_mut(player) else { return };
        match member.presence {
            Presence::Arriving { refusals, .. } if refusals + 1 < MOST_REFUSALS => {
                member.presence =
                    Presence::Arriving { refusals: refusals + 1, retry_at: Some(context.now + RETRY_AFTER) };
            }
            Presence::Arriving { .. } => self.dismiss(player, Outcome::Barred, context),
            _ => {}
        }
    }

    pub fn moved(&mut self, player: PlayerId, to: Pos, context: &mut Context) {
        let (inside, entry) = (self.room_holds(to), self.entry().pos);
        let Some(member) = self.party.get_mut(player).filter(|member| member.presence == Presence::Here) else {
            return;
        };
        if !inside {
            return self.place(|member| member.id == player, context);
        }
        let from = member.visit.at.replace(to);
        if to.distance_squared(entry) >= A_FEW_STEPS.pow(2) {
            member.cancelled_hits.acted();
        }
        if from != Some(to) && context.now >= member.visit.reels_until {
            member.idle_for = 0;
        }
        if member.is_living() {
            if self.is_at_altar(to) && !from.is_some_and(|from| self.is_at_altar(from)) {
                self.open_altar(player, context);
            }
            self.step_to_doors(player, from, to, context);
        }
    }

    pub fn died(&mut self, player: PlayerId, health: f64, context: &mut Context) {
        let Some(member) = self.party.get_mut(player) else { return };
        member.presence = Presence::Dead;
        let name = member.name.clone();
        if member.down {
            return;
        }
        if member.hand.stats.get(Stat::Revive) > 0.0 && !member.revived {
            member.revived = true;
            return self.party.tell(&say!("party.revived", name = name), context);
        }
        (member.down, member.fell_with) = (true, Some(health));
        self.party.tell_others(player, &say!("party.down", name = name), context);
        self.trigger(Trigger::PlayerDown, Cue::of(player).on(Occasion::Combat), context);
        self.wipe_if_all_are_down(context);
    }

    pub fn respawned(&mut self, player: PlayerId, context: &mut Context) {
        let Some(member) = self.party.get(player).filter(|member| member.presence == Presence::Dead) else {
            return;
        };
        match self.phase {
            // The death screen has wiped the first one off.
            Phase::Ending { outcome, .. } => show_outcome(self.result_of(member, outcome), player, context),
            _ if member.down => context.outbox.title(player, &say!("party.you-are-down"), &say!("party.watch")),
            _ => {}
        }
        member.send_blessings(context);
        context.outbox.send(Effect::Heal { player, share: 1.0, amount: 0.0 });
        self.place(|member| member.id == player, context);
    }

    pub fn quit(&mut self, player: PlayerId, context: &mut Context) {
        if let Some(member) = self.party.get_mut(player).filter(|member| member.is_present()) {
            let hold = self.settings.hold_time.saturating_sub(member.hold_used);
            member.presence = Presence::Away { until: context.now + hold };
            member.shown = Shown::default();
            let text = say!("party.away", name = member.name.as_str(), seconds = hold / TICKS_A_SECOND);
            self.party.tell(&text, context);
            self.tally(context);
        }
    }

    /// Gives a member who is away their place again.
    pub fn take_back(&mut self, player: PlayerId, context: &mut Context) {
        let Some(member) = self.party.get_mut(player).filter(|member| !member.is_present()) else { return };
        if let Presence::Away { until } = member.presence {
            member.hold_used = self.settings.hold_time.saturating_sub(until.saturating_sub(context.now));
        }
        member.presence = Presence::Arriving { refusals: 0, retry_at: None };
        (member.idle_for, member.is_on_floor) = (0, true);
        member.cancelled_hits.rejoined(context.now);
        let name = member.name.clone();
        context.outbox.tell(player, say!("run.rejoined"));
        self.party.tell_others(player, &say!("party.back", name = name), context);
        if !matches!(self.phase, Phase::Preparing) {
            self.place(|member| member.id == player, context);
        }
        if matches!(self.phase, Phase::Choosing(_)) {
            self.list_doors(player, context);
        }
    }

    pub fn admit_guest(&mut self, player: PlayerId, context: &mut Context) {
        self.party.members.push(Member::new(player, context.name_of(player).to_owned(), u32::MAX, Role::Guest));
        if !matches!(self.phase, Phase::Preparing) {
            self.place(|member| member.id == player, context);
        }
    }

    pub fn locale_changed(&mut self, player: PlayerId, _: &mut Context) {
        if let Some(member) = self.party.get_mut(player) {
            member.shown.go_stale();
        }
    }

    /// The dead and those away follow when they are back.
    pub(super) fn place_everyone(&mut self, context: &mut Context) {
        self.place(|member| matches!(member.presence, Presence::Here | Presence::Arriving { .. }), context);
    }

    pub(super) fn raise_the_fallen(&mut self, context: &mut Context) {
        let mut watching = Vec::new();
        for member in self.party.members.iter_mut().filter(|member| member.down && member.plays()) {
            member.down = false;
            if member.is_present() && member.presence != Presence::Dead {
                watching.push(member.id);
            }
        }
        self.place(|member| watching.contains(&member.id), context);
    }

    pub(super) fn entry(&self) -> Spot {
        let layout = &self.room().layout;
        Spot { pos: layout.arrival(), ..layout.entry }.moved_by(self.current.lease.origin)
    }

    /// Moves those `chosen` to the room's entry.
    fn place(&mut self, chosen: impl Fn(&Member) -> bool, context: &mut Context) {
        let (at, plot) = (self.entry(), self.current.lease.plot);
        for member in self.party.members.iter_mut().filter(|member| chosen(member)) {
            let refusals = if let Presence::Arriving { refusals, .. } = member.presence { refusals } else { 0 };
            member.presence = Presence::Arriving { refusals, retry_at: None };
            context.outbox.send(Effect::Place { player: member.id, plot, at, watching: member.down });
            let health = member.fell_with.take_if(|_| !member.down);
            context.outbox.effects.extend(health.map(|health| Effect::SetHealth { player: member.id, health }));
        }
    }

    /// Tries refused teleports again, warns idlers, and gives up the places that were held too long.
    pub(super) fn watch_over_members(&mut self, context: &mut Context) {
        let (now, idle_limit) = (context.now, self.dungeon.economy.idle_limit);
        self.place(
            |member| matches!(member.presence, Presence::Arriving { retry_at: Some(at), .. } if now >= at),
            context,
        );
        let mut leavers = Vec::new();
        for member in &mut self.party.members {
            member.idle_for += Ticks::from(member.is_living());
            match member.presence {
                Presence::Away { until } if now >= until => leavers.push((member.id, Outcome::TimedOut)),
                Presence::CutOff { until } if now >= until => leavers.push((member.id, Outcome::Abandoned)),
                _ if member.idle_for >= idle_limit => leavers.push((member.id, Outcome::Idle)),
                _ if member.is_living() && member.idle_for == idle_limit * 2 / 3 => {
                    context
                        .outbox
                        .tell(member.id, say!("run.idle", seconds = (idle_limit - member.idle_for) / TICKS_A_SECOND));
                }
                _ => {}
            }
        }
        leavers.into_iter().for_each(|(player, outcome)| self.dismiss(player, outcome, context));
    }
}
