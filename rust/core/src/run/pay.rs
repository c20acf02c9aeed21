//! What a cleared room and a finished floor give.

use cinderdeep_config::say;

use super::Run;
use super::party::Member;
use super::playback::{Cue, Occasion};
use crate::border::Effect;
use crate::cards::{Hook, Stat};
use crate::dice::{Dice, Stream, fingerprint};
use crate::game::Server;
use crate::records::{Deed, Reward};
use crate::scaling::tidy;
use crate::scripts::Trigger;

/// Of gold or crystals that one player carries.
const MOST_CARRIED: u64 = 1_000_000_000;

impl Run {
    pub(super) fn pay_for_room(&mut self, server: &mut Server) {
        let dungeon = self.dungeon.clone();
        let (room, at) = (&dungeon[self.stay.room], self.stay.at);
        let was_a_fight = !room.waves.is_empty();
        if was_a_fight {
            self.party.judge_fight(room.groups().any(|group| group.boss));
        }
        for index in self.party.those(Member::plays) {
            let (player, seat) = (self.party[index].id, self.party[index].seat);
            if !self.party[index].takes_part() {
                server.tell(player, say!("pay.sat-out"));
                continue;
            }
            if let Some(gold) = &room.prize.gold {
                let gold = self.roll(gold, index, &Cue::PARTY);
                self.add_gold(index, gold, server);
            }
            for script in room.prize.roll_loot(&mut Dice::of_seat(self.seed, seat, Stream::Loot, at.floor, at.room)) {
                self.run_script(script, Cue::of(player).on(Occasion::Owed), server);
            }
            if was_a_fight {
                let share = self.party[index].hand.stats.get(Stat::HealOnClear);
                server.effects.extend((share > 0.0).then_some(Effect::Heal { player, share, amount: 0.0 }));
                self.run_hooks(index, Hook::Clear, Cue::of(player), server);
            }
        }
        self.trigger(Trigger::RoomClear, Cue::PARTY, server);
    }

    /// Reward, crystals, healing. The draft and the door follow.
    pub(super) fn pay_for_floor(&mut self, server: &mut Server) {
        let dungeon = self.dungeon.clone();
        let economy = &dungeon.economy;
        self.party.tell(&say!("floor.cleared", name = self.floor_name(self.stay.at.floor)), server);
        self.party.judge_floor();
        let cue = Cue { is_for_floor: true, ..Cue::PARTY };
        self.run_script(
            economy.floor_rewards.clone(),
            Cue { rewards: self.mode.rewards, ..cue.on(Occasion::Owed) },
            server,
        );
        for index in self.party.those(Member::plays) {
            let crystals = self.roll(&economy.floor_crystals, index, &cue) * self.mode.rewards;
            self.add_crystals(index, crystals, &cue, server);
            let member = &self.party[index];
            server.send(Effect::Heal { player: member.id, share: economy.floor_heal, amount: 0.0 });
            if !member.effort.earned_floor {
                server.tell(member.id, say!("pay.floor-sat-out"));
            }
            if member.is_paid() && member.has_had_paid_floors() && self.mode.length.last() != Some(self.stay.at.floor) {
                server.tell(member.id, say!("pay.last-floor", most = self.mode.entry.paid_floors_a_day));
            }
        }
        self.run_script(dungeon.floors.on_clear.clone(), cue, server);
        self.trigger(Trigger::FloorClear, cue, server);
    }

    pub(super) fn add_gold(&mut self, index: usize, amount: f64, server: &mut Server) {
        let member = &mut self.party[index];
        let bonus = if amount > 0.0 { 1.0 + member.hand.stats.get(Stat::Gold) } else { 1.0 };
        let gained = carry(&mut member.gold, amount * bonus);
        if gained > 0 {
            server.action_bar(member.id, &say!("pay.gold", gold = gained));
        }
    }

    pub(super) fn add_crystals(&mut self, index: usize, amount: f64, cue: &Cue, server: &mut Server) {
        let member = &mut self.party[index];
        if member.earns(cue) || amount < 0.0 && !member.settled {
            let gained = carry(&mut member.crystals, amount);
            if gained > 0 {
                server.tell(member.id, say!("pay.crystals", crystals = gained, carried = member.crystals));
            }
        }
    }

    /// The nth reward of one `sort` in a room has the same source when the room is played again after a crash, and so
    /// is not paid again.
    pub(super) fn reward(&mut self, index: usize, sort: &str, reward: Reward, cue: &Cue, server: &mut Server) {
        let (at, member) = (self.stay.at, &mut self.party[index]);
        if !member.earns(cue) {
            return;
        }
        let ending = if cue.occasion == Occasion::Farewell { ".end" } else { "" };
        let occasion = format!("{}.{}.{:x}{ending}", at.floor, at.room, fingerprint(sort));
        let nth = member.visit.payouts.entry(occasion.clone()).and_modify(|count| *count += 1).or_insert(1);
        let source = Some(format!("{occasion}.{nth}"));
        let token = server.token_of(member.id);
        server.record(Deed::Pay { run: Some(self.id), player: member.id, source, reward, token });
    }
}

/// Returns the change.
fn carry(carried: &mut u64, amount: f64) -> i64 {
    let before = *carried;
    *carried = before.saturating_add_signed(tidy(amount).round() as i64).min(MOST_CARRIED);
    carried.cast_signed() - before.cast_signed()
}
