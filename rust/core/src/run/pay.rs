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
            // Where no one struck, as when creepers blew themselves up, no one present sat it out.
            let anyone_struck = self.party.members.iter().any(|member| member.visit.has_struck);
            for member in &mut self.party.members {
                member.took_part = member.visit.has_struck || !anyone_struck && member.is_present();
            }
        }
        for index in self.party.those(Member::plays) {
            let (player, seat) = (self.party[index].id, self.party[index].seat);
            if !self.party[index].took_part {
                server.tell(player, say!("pay.sat-out"));
                continue;
            }
            if let Some(gold) = &room.prize.gold {
                self.add_gold(index, gold.at(&self.figures(index, &Cue::PARTY)), server);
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
        self.run_script(
            economy.floor_rewards.clone(),
            Cue { rewards: self.mode.rewards, ..Cue::PARTY.on(Occasion::Owed) },
            server,
        );
        for index in self.party.those(Member::plays) {
            self.party[index].floors += u32::from(self.party[index].took_part);
            self.add_crystals(
                index,
                economy.floor_crystals.at(&self.figures(index, &Cue::PARTY)) * self.mode.rewards,
                server,
            );
            server.send(Effect::Heal { player: self.party[index].id, share: economy.floor_heal, amount: 0.0 });
        }
        self.run_script(dungeon.floors.on_clear.clone(), Cue::PARTY, server);
        self.trigger(Trigger::FloorClear, Cue::PARTY, server);
    }

    pub(super) fn add_gold(&mut self, index: usize, amount: f64, server: &mut Server) {
        let member = &mut self.party[index];
        let bonus = if amount > 0.0 { 1.0 + member.hand.stats.get(Stat::Gold) } else { 1.0 };
        let gained = carry(&mut member.gold, amount * bonus);
        if gained > 0 {
            server.action_bar(member.id, &say!("pay.gold", gold = gained));
        }
    }

    pub(super) fn add_crystals(&mut self, index: usize, amount: f64, server: &mut Server) {
        let member = &mut self.party[index];
        if member.earns() || amount < 0.0 && !member.settled {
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
        if !member.earns() {
            return;
        }
        let ending = if cue.occasion == Occasion::Farewell { ".end" } else { "" };
        let occasion = format!("{}.{}.{:x}{ending}", at.floor, at.room, fingerprint(sort));
        let nth = member.visit.payouts.entry(occasion.clone()).and_modify(|count| *count += 1).or_insert(1);
        let source = Some(format!("{occasion}.{nth}"));
        let held = !server.online.contains_key(&member.id);
        server.record(Deed::Pay { run: Some(self.id), player: member.id, source, reward, held });
    }
}

/// Returns the change.
fn carry(carried: &mut u64, amount: f64) -> i64 {
    let before = *carried;
    *carried = before.saturating_add_signed(tidy(amount).round() as i64).min(MOST_CARRIED);
    carried.cast_signed() - before.cast_signed()
}
