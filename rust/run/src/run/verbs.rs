//! What each verb of a script does.

use cinderdeep_base::factors::tidy;
use cinderdeep_base::items::{ItemName, MAX_AMOUNT, parcel_sizes};
use cinderdeep_base::rewards::Reward;
use cinderdeep_base::wire::Effect;
use cinderdeep_config::{Codes, Wording};
use cinderdeep_dungeon::scripts::{Personal, Shared, Touch};
use uuid::Uuid;

use super::Run;
use super::playback::Cue;
use crate::context::Context;

const MOST_SPAWNED: f64 = 50.0;

impl Run {
    pub(super) fn act_on(&mut self, member: usize, action: &Personal, cue: &Cue, context: &mut Context) {
        let (player, is_living) = (self.party[member].id, self.party[member].is_living());
        let fill = |wording| self.fill(wording, member, &self.party[member].name, cue);
        match action {
            Personal::Title { title, subtitle } => context.outbox.title(player, &fill(title), &fill(subtitle)),
            Personal::Message(text) => context.outbox.tell_plainly(player, &fill(text)),
            Personal::ActionBar(text) => context.outbox.action_bar(player, &fill(text)),
            Personal::Sound { sound, volume, pitch } => context.outbox.sound(player, sound, *volume, *pitch),
            Personal::Touch(how) if is_living => self.touch(&[player], how, member, cue, context),
            Personal::Heal(amount) if is_living => {
                context.outbox.send(Effect::Heal {
                    player,
                    share: 0.0,
                    amount: self.roll(amount, member, cue).max(0.0),
                });
            }
            Personal::HealShare(percent) if is_living => {
                context.outbox.send(Effect::Heal {
                    player,
                    share: self.roll(percent, member, cue).max(0.0) / 100.0,
                    amount: 0.0,
                });
            }
            Personal::Touch(_) | Personal::Heal(_) | Personal::HealShare(_) => {}
            Personal::Give(item, amount) => {
                let wanted = self.roll(amount, member, cue) * cue.rewards;
                self.give(member, item, wanted, cue, context);
            }
            Personal::Gold(amount) => {
                let gold = self.roll(amount, member, cue) * cue.rewards;
                self.add_gold(member, gold, context);
            }
            Personal::Crystals(amount) => {
                let crystals = self.roll(amount, member, cue) * cue.rewards;
                self.add_crystals(member, crystals, cue, context);
            }
            Personal::Money(amount) => {
                let amount = (self.roll(amount, member, cue) * cue.rewards * 100.0).round() / 100.0;
                if amount > 0.0 {
                    self.reward(member, "money", Reward::Money(amount), cue, context);
                }
            }
            Personal::Card(pick) => {
                let holder = &mut self.party[member];
                if let Some(card) = self.dungeon.deck.pick(*pick, &holder.hand, &[], &mut holder.visit.cards) {
                    self.bless(member, card, context);
                }
            }
            Personal::Draft => self.party[member].drafts_owed += 1,
            Personal::Command(line) => self.command(member, line, cue, context),
        }
    }

    /// Amounts go by the first of the audience, which is never empty.
    pub(super) fn act(&mut self, audience: &[usize], action: &Shared, cue: &Cue, context: &mut Context) {
        match action {
            Shared::TouchBosses(how) => {
                let bosses: Vec<_> = self.current.fight.living_bosses().map(|(boss, _)| boss).collect();
                self.touch(&bosses, how, audience[0], cue, context);
            }
            Shared::TouchTarget(how) => self.touch(cue.target.as_slice(), how, audience[0], cue, context),
            Shared::Spawn(group, count) if self.is_under_way() => {
                let count = self.roll(count, audience[0], cue).min(MOST_SPAWNED) as usize;
                self.in_fight(self.current.lease.plot, context, |fight, arena| fight.summon(group, count, arena));
            }
            Shared::Blast(blast) if self.is_under_way() => self.lay_blast(blast, audience, cue, context),
            Shared::Spawn(..) | Shared::Blast(_) => {}
            Shared::Command(line) => {
                let earners = audience.iter().filter(|&&member| self.party[member].earns(cue));
                if let Some(&earner) = earners.min_by_key(|&&member| !self.party[member].is_present()) {
                    self.command(earner, line, cue, context);
                }
            }
            Shared::Scale(factors) => self.difficulty.script = self.difficulty.script * *factors,
        }
    }

    /// On an offline-mode or Bedrock server a name may hold spaces, or be a selector, and so add arguments.
    fn command(&mut self, member: usize, line: &Wording, cue: &Cue, context: &mut Context) {
        let (name, id) = (&self.party[member].name, self.party[member].id);
        let is_one_word = name.starts_with(|first| first != '-')
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c));
        let player = if is_one_word { name.clone() } else { id.to_string() };
        let sort = context.outbox.language(None).render(&line.into(), Codes::Kept);
        let line = context.outbox.language(None).render(&self.fill(line, member, &player, cue), Codes::Kept);
        self.reward(member, &sort, Reward::Command(line), cue, context);
    }

    /// The fraction of `wanted` is the chance of one more, so that 1.5 times one diamond means something.
    pub(super) fn give(&mut self, member: usize, item: &ItemName, wanted: f64, cue: &Cue, context: &mut Context) {
        let wanted = tidy(wanted).clamp(0.0, f64::from(MAX_AMOUNT));
        let total = wanted as u32 + u32::from(self.party[member].visit.dice(cue).chance(wanted.fract()));
        for amount in parcel_sizes(total) {
            let unsaved = || Reward::Unsaved { name: item.word().to_owned(), amount };
            let reward = context.item(item, amount).map_or_else(unsaved, Reward::Item);
            self.reward(member, item.word(), reward, cue, context);
        }
    }

    /// Amounts go by `member`.
    fn touch(&mut self, targets: &[Uuid], how: &Touch, member: usize, cue: &Cue, context: &mut Context) {
        for &target in targets {
            context.outbox.send(match how {
                Touch::Potion(potion, ticks) => Effect::AddPotion { target, potion: potion.clone(), ticks: *ticks },
                Touch::Damage(amount) => Effect::Hurt { target, amount: self.roll(amount, member, cue).max(0.0) },
            });
        }
    }
}
