//! This server's side of the soul blades: who hears what, the server's money, and what placeholders and hits need to know.

use std::collections::HashMap;

use cinderdeep_base::dice::{Dice, Seed, Stream};
use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::players::BladeRank;
use cinderdeep_base::rewards::ParcelId;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_base::wire::{Effect, Payment};
use cinderdeep_blades::{Bill, Move, News, Played, Turn};
use cinderdeep_config::{Interval, Text, say};
use cinderdeep_records::{DurableWrite, Operation};

use super::Game;

/// For what happens on other servers.
const NEWS_EVERY: Ticks = seconds(2);
/// A rank changes as others play.
const RANKS_EVERY: Ticks = seconds(60);

pub(super) struct Blades {
    dice: Dice,
    bills: HashMap<ParcelId, Bill>,
    /// So that a slow database isn't asked faster than it answers.
    awaits_news: bool,
}

impl Blades {
    pub fn new(entropy: Seed) -> Self {
        Self { dice: Dice::new(entropy, Stream::Blades, 0, 0), bills: HashMap::new(), awaits_news: false }
    }
}

impl Game {
    pub(crate) fn blade_turn(&mut self, player: PlayerId, name: &str, action: Move) -> Turn {
        let [high, low] = [(); 2].map(|()| Seed::from(self.blades.dice.within(Interval::new(0, u32::MAX))));
        let (realm, rules) = (self.realm_of(Some(player)).to_owned(), self.content.blades.clone());
        Turn { player, name: name.to_owned(), realm, action, rules, seed: high << 32 | low }
    }

    pub(super) fn tend_blades(&mut self) {
        let (now, is_shared) = (self.context.now, self.content.settings.storage.is_shared());
        if self.open_realms.is_empty() || self.context.players.is_empty() {
            return;
        }
        if is_shared && now.is_multiple_of(NEWS_EVERY) && !std::mem::replace(&mut self.blades.awaits_news, true) {
            self.fetch_news(&self.everyone());
        }
        if now.is_multiple_of(RANKS_EVERY) {
            self.rank_every_blade();
        }
    }

    pub(super) fn played(&mut self, Played { player, lines, wage, bill, told, rank, has_changed_crystals }: Played) {
        self.tell_lines(player, lines);
        if let Some(wage) = wage {
            self.deliver(player, vec![wage], None, None);
        }
        if let Some(bill) = bill {
            self.context.outbox.send(Effect::Withdraw { player, parcel: bill.refund, amount: bill.price.into() });
            self.blades.bills.insert(bill.refund, bill);
        }
        self.fetch_news(told.as_slice());
        if has_changed_crystals {
            self.context.recount(player);
        }
        if rank.is_some() {
            self.ranked(vec![(player, rank)]);
        }
    }

    pub(super) fn withdrawn(&mut self, parcel: ParcelId, payment: Payment) {
        let Some(bill) = self.blades.bills.remove(&parcel) else { return };
        let price = say!("money", amount = bill.price);
        match payment {
            Payment::Made => self.context.outbox.tell(bill.player, say!("shop.paid", price = price)),
            Payment::InDoubt => return self.context.outbox.tell(bill.player, say!("shop.in-doubt", price = price)),
            Payment::Refused => self.context.outbox.tell(bill.player, say!("shop.no-money", price = price)),
            Payment::NoEconomy => {
                self.context.outbox.warn_once(&say!("log.no-economy"));
                self.context.outbox.tell(bill.player, say!("shop.no-economy"));
            }
        }
        self.context.record(DurableWrite::Billed { bill, paid: payment == Payment::Made });
    }

    /// Of those who are online.
    pub(super) fn fetch_news(&mut self, players: &[PlayerId]) {
        let players: Vec<_> =
            players.iter().copied().filter(|player| self.context.players.contains_key(player)).collect();
        if !players.is_empty() {
            self.context.record(Operation::News { players });
        }
    }

    /// For players who have just joined, or for all when the open realms have changed.
    pub(super) fn catch_up_on_blades(&mut self, players: &[PlayerId]) {
        self.rank_blades(players);
        if !self.open_realms.is_empty() {
            self.fetch_news(players);
        }
    }

    pub(super) fn hear(&mut self, news: Vec<(PlayerId, News)>) {
        self.blades.awaits_news = false;
        for (player, news) in news {
            match news {
                News::Challenged { until, .. } if until <= self.context.calendar.now => {}
                News::Challenged { by, realm, .. } if realm != self.realm_of(Some(player)) => {
                    self.context.outbox.tell(player, say!("duel.challenged-elsewhere", name = by, realm = realm))
                }
                News::Challenged { by, power, .. } => {
                    // Only a plain name may stand in a button's command.
                    let is_plain = by.chars().all(|letter| letter.is_alphanumeric() || "._-".contains(letter));
                    let [accept, decline] =
                        ["accept", "decline"].map(|verb| format!("blade {verb} {}", if is_plain { &by } else { "" }));
                    let buttons =
                        [(say!("button.accept"), accept.trim_end()), (say!("button.decline"), decline.trim_end())];
                    self.context.outbox.prompt(player, say!("duel.challenged", name = by, power = power), &buttons);
                }
                News::Declined { by } => self.context.outbox.tell(player, say!("duel.declined", name = by)),
                News::Duel(duel) => {
                    self.tell_lines(player, duel.lines(&self.content.blades));
                    self.rank_blades(&[player]);
                }
            }
        }
    }

    pub(super) fn world_changed(&mut self, player: PlayerId, world: String) {
        let before = self.realm_of(Some(player)).to_owned();
        if let Some(profile) = self.context.players.get_mut(&player) {
            profile.world = Some(world);
        }
        if self.realm_of(Some(player)) != before {
            self.ranked(vec![(player, None)]);
            self.rank_blades(&[player]);
        }
    }

    pub(super) fn rank_every_blade(&mut self) {
        self.rank_blades(&self.everyone());
    }

    fn rank_blades(&mut self, players: &[PlayerId]) {
        let realms = players.iter().map(|&player| (player, self.realm_of(Some(player)).to_owned()));
        let (players, shut_out): (Vec<_>, _) = realms.partition(|(_, realm)| self.open_realms.contains(realm));
        self.ranked(shut_out.into_iter().map(|(player, _)| (player, None)).collect());
        if !players.is_empty() {
            self.context.record(Operation::Ranks { players });
        }
    }

    pub(super) fn ranked(&mut self, ranks: Vec<(PlayerId, Option<BladeRank>)>) {
        for (player, rank) in ranks {
            // The player may have left that realm while the store answered.
            let realm = self.realm_of(Some(player));
            let rank = rank.filter(|rank| rank.realm == realm && self.open_realms.contains(realm));
            let bonus = rank.as_ref().map_or(0.0, |rank| self.content.blades.bonus(rank.power));
            if let Some(profile) = self.context.players.get_mut(&player) {
                self.context.changed.extend((profile.blade != rank).then_some(player));
                (profile.blade, profile.blade_bonus) = (rank, bonus);
            }
        }
    }

    fn tell_lines(&mut self, player: PlayerId, lines: Vec<Text>) {
        let mut lines = lines.into_iter();
        lines.next().into_iter().for_each(|first| self.context.outbox.tell(player, first));
        lines.for_each(|line| self.context.outbox.tell_plainly(player, &say!("blade.line", text = line)));
    }
}
