//! What a cleared room and a finished floor give.

use cinderdeep_base::dice::{Dice, Stream, fingerprint};
use cinderdeep_base::factors::tidy;
use cinderdeep_base::rewards::Reward;
use cinderdeep_base::wire::Effect;
use cinderdeep_config::say;
use cinderdeep_dungeon::cards::{Hook, Stat};
use cinderdeep_dungeon::triggers::Trigger;
use cinderdeep_records::DurableWrite;

use super::Run;
use super::party::Member;
use super::playback::{Cue, Occasion};
use crate::context::Context;

/// Of gold or crystals that one player carries.
const MOST_CARRIED: u64 = 1_000_000_000;

impl Run {
    pub(super) fn pay_for_room(&mut self, context: &mut Context) {
        let dungeon = self.dungeon.clone();
        let (room, at) = (&dungeon[self.current.room], self.current.at);
        let was_a_fight = !room.waves.is_empty();
        if was_a_fight {
            self.party.judge_fight(room.groups().any(|group| group.boss));
        }
        for index in self.party.those(Member::plays) {
            let (player, seat) = (self.party[index].id, self.party[index].seat);
            if !self.party[index].takes_part() {
                context.outbox.tell(player, say!("pay.sat-out"));
                continue;
            }
            if let Some(gold) = &room.prize.gold {
                let gold = self.roll(gold, index, &Cue::PARTY);
                self.add_gold(index, gold, context);
            }
            for script in room.prize.roll_loot(&mut Dice::of_seat(self.seed, seat, Stream::Loot, at.floor, at.room)) {
                self.run_script(script, Cue::of(player).on(Occasion::Owed), context);
            }
            if was_a_fight {
                let share = self.party[index].hand.stats.get(Stat::HealOnClear);
                context.outbox.effects.extend((share > 0.0).then_some(Effect::Heal { player, share, amount: 0.0 }));
                self.run_hooks(index, Hook::Clear, Cue::of(player), context);
            }
        }
        self.trigger(Trigger::RoomClear, Cue::PARTY, context);
    }

    /// Reward, crystals, healing. The draft and the door follow.
    pub(super) fn pay_for_floor(&mut self, context: &mut Context) {
        let dungeon = self.dungeon.clone();
        let economy = &dungeon.economy;
        self.party.tell(&say!("floor.cleared", name = self.floor_name(self.current.at.floor)), context);
        self.party.judge_floor();
        let cue = Cue { is_for_floor: true, ..Cue::PARTY };
        self.run_script(
            economy.floor_rewards.clone(),
            Cue { rewards: self.mode.rewards, ..cue.on(Occasion::Owed) },
            context,
        );
        for index in self.party.those(Member::plays) {
            let crystals = self.roll(&economy.floor_crystals, index, &cue) * self.mode.rewards;
            self.add_crystals(index, crystals, &cue, context);
            let member = &self.party[index];
            context.outbox.send(Effect::Heal { player: member.id, share: economy.floor_heal, amount: 0.0 });
            if !member.effort.earned_floor {
                context.outbox.tell(member.id, say!("pay.floor-sat-out"));
            }
            if member.is_paid()
                && member.has_had_paid_floors()
                && self.mode.length.last() != Some(self.current.at.floor)
            {
                context.outbox.tell(member.id, say!("pay.last-floor", most = self.mode.entry.paid_floors_a_day));
            }
        }
        self.run_script(dungeon.floors.on_clear.clone(), cue, context);
        self.trigger(Trigger::FloorClear, cue, context);
    }

    pub(super) fn add_gold(&mut self, index: usize, amount: f64, context: &mut Context) {
        let member = &mut self.party[index];
        let bonus = if amount > 0.0 { 1.0 + member.hand.stats.get(Stat::Gold) } else { 1.0 };
        let gained = carry(&mut member.gold, amount * bonus);
        if gained > 0 {
            context.outbox.action_bar(member.id, &say!("pay.gold", gold = gained));
        }
    }

    pub(super) fn add_crystals(&mut self, index: usize, amount: f64, cue: &Cue, context: &mut Context) {
        let member = &mut self.party[index];
        if member.earns(cue) || amount < 0.0 && !member.settled {
            let gained = carry(&mut member.crystals, amount);
            if gained > 0 {
                context.outbox.tell(member.id, say!("pay.crystals", crystals = gained, carried = member.crystals));
            }
        }
    }

    /// The nth reward of one `sort` in a room has the same source when the room is played again after a crash, and so
    /// is not paid again.
    pub(super) fn reward(&mut self, index: usize, sort: &str, reward: Reward, cue: &Cue, context: &mut Context) {
        let (at, member) = (self.current.at, &mut self.party[index]);
        if !member.earns(cue) {
            return;
        }
        let ending = if cue.occasion == Occasion::Farewell { ".end" } else { "" };
        let occasion = format!("{}.{}.{:x}{ending}", at.floor, at.room, fingerprint(sort));
        let nth = member.visit.payouts.entry(occasion.clone()).and_modify(|count| *count += 1).or_insert(1);
        let source = Some(format!("{occasion}.{nth}"));
        let token = context.token_of(member.id);
        context.record(DurableWrite::Pay { run: Some(self.id), player: member.id, source, reward, token });
    }
}

/// Returns the change.
fn carry(carried: &mut u64, amount: f64) -> i64 {
    let before = *carried;
    *carried = before.saturating_add_signed(tidy(amount).round() as i64).min(MOST_CARRIED);
    carried.cast_signed() - before.cast_signed()
}
