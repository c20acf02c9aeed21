//! This server's side of the soul blades: who hears what, the server's money, and what placeholders and hits need to know.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use cinderdeep_base::dice::{Dice, Seed, Stream};
use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::players::BladeRank;
use cinderdeep_base::rewards::ParcelId;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_base::wire::{Effect, Payment};
use cinderdeep_blades::{Bill, Move, News, Played, Rules, Turn};
use cinderdeep_config::{Interval, Text, say};
use cinderdeep_records::{DurableWrite, Operation};
use cinderdeep_run::context::Context;

use crate::handovers::Handovers;
use crate::runs::Runs;

/// For what happens on other servers.
const NEWS_EVERY: Ticks = seconds(2);
/// A rank changes as others play.
const RANKS_EVERY: Ticks = seconds(60);

pub(crate) struct Blades {
    rules: Arc<Rules>,
    /// Where the soul blades are on.
    open_realms: HashSet<String>,
    dice: Dice,
    bills: HashMap<ParcelId, Bill>,
    /// So that a slow database isn't asked faster than it answers.
    awaits_news: bool,
}

impl Blades {
    pub fn new(rules: Arc<Rules>, entropy: Seed) -> Self {
        let dice = Dice::new(entropy, Stream::Blades, 0, 0);
        Self { rules, open_realms: HashSet::new(), dice, bills: HashMap::new(), awaits_news: false }
    }

    pub fn set_rules(&mut self, rules: Arc<Rules>) {
        self.rules = rules;
    }

    pub fn is_open(&self, realm: &str) -> bool {
        self.open_realms.contains(realm)
    }

    pub fn set_open_realms(&mut self, realms: HashSet<String>, context: &mut Context) {
        if std::mem::replace(&mut self.open_realms, realms) != self.open_realms {
            self.catch_up(&context.everyone(), context);
        }
    }

    /// The console is in the default realm.
    pub fn realm_of(&self, player: Option<PlayerId>, context: &Context) -> &str {
        self.rules.realms.of(player.and_then(|player| context.players.get(&player)?.world.as_deref()))
    }

    pub fn turn(&mut self, player: PlayerId, name: &str, action: Move, context: &Context) -> Turn {
        let [high, low] = [(); 2].map(|()| Seed::from(self.dice.within(Interval::new(0, u32::MAX))));
        let (realm, rules) = (self.realm_of(Some(player), context).to_owned(), self.rules.clone());
        Turn { player, name: name.to_owned(), realm, action, rules, seed: high << 32 | low }
    }

    pub fn tick(&mut self, context: &mut Context) {
        let (now, is_shared) = (context.now, context.settings.storage.is_shared());
        if self.open_realms.is_empty() || context.players.is_empty() {
            return;
        }
        if is_shared && now.is_multiple_of(NEWS_EVERY) && !std::mem::replace(&mut self.awaits_news, true) {
            self.fetch_news(&context.everyone(), context);
        }
        if now.is_multiple_of(RANKS_EVERY) {
            self.rank_everyone(context);
        }
    }

    pub fn played(
        &mut self,
        Played { player, lines, wage, bill, told, rank, has_changed_crystals }: Played,
        handovers: &mut Handovers,
        runs: &Runs,
        context: &mut Context,
    ) {
        tell_lines(player, lines, context);
        if let Some(wage) = wage {
            handovers.deliver(player, vec![wage], None, None, runs, context);
        }
        if let Some(bill) = bill {
            context.outbox.send(Effect::Withdraw { player, parcel: bill.refund, amount: bill.price.into() });
            self.bills.insert(bill.refund, bill);
        }
        self.fetch_news(told.as_slice(), context);
        if has_changed_crystals {
            context.recount(player);
        }
        if rank.is_some() {
            self.ranked(vec![(player, rank)], context);
        }
    }

    pub fn withdrawn(&mut self, parcel: ParcelId, payment: Payment, context: &mut Context) {
        let Some(bill) = self.bills.remove(&parcel) else { return };
        let price = say!("money", amount = bill.price);
        match payment {
            Payment::Made => context.outbox.tell(bill.player, say!("shop.paid", price = price)),
            Payment::InDoubt => return context.outbox.tell(bill.player, say!("shop.in-doubt", price = price)),
            Payment::Refused => context.outbox.tell(bill.player, say!("shop.no-money", price = price)),
            Payment::NoEconomy => {
                context.outbox.warn_once(&say!("log.no-economy"));
                context.outbox.tell(bill.player, say!("shop.no-economy"));
            }
        }
        context.record(DurableWrite::Billed { bill, paid: payment == Payment::Made });
    }

    /// Of those who are online.
    pub fn fetch_news(&mut self, players: &[PlayerId], context: &mut Context) {
        let players: Vec<_> = players.iter().copied().filter(|player| context.players.contains_key(player)).collect();
        if !players.is_empty() {
            context.record(Operation::News { players });
        }
    }

    /// For players who have just joined, or for all when the open realms have changed.
    pub fn catch_up(&mut self, players: &[PlayerId], context: &mut Context) {
        self.rank(players, context);
        if !self.open_realms.is_empty() {
            self.fetch_news(players, context);
        }
    }

    pub fn hear(&mut self, news: Vec<(PlayerId, News)>, context: &mut Context) {
        self.awaits_news = false;
        for (player, news) in news {
            match news {
                News::Challenged { until, .. } if until <= context.calendar.now => {}
                News::Challenged { by, realm, .. } if realm != self.realm_of(Some(player), context) => {
                    context.outbox.tell(player, say!("duel.challenged-elsewhere", name = by, realm = realm))
                }
                News::Challenged { by, power, .. } => {
                    // Only a plain name may stand in a button's command.
                    let is_plain = by.chars().all(|letter| letter.is_alphanumeric() || "._-".contains(letter));
                    let [accept, decline] =
                        ["accept", "decline"].map(|verb| format!("blade {verb} {}", if is_plain { &by } else { "" }));
                    let buttons =
                        [(say!("button.accept"), accept.trim_end()), (say!("button.decline"), decline.trim_end())];
                    context.outbox.prompt(player, say!("duel.challenged", name = by, power = power), &buttons);
                }
                News::Declined { by } => context.outbox.tell(player, say!("duel.declined", name = by)),
                News::Duel(duel) => {
                    tell_lines(player, duel.lines(&self.rules), context);
                    self.rank(&[player], context);
                }
            }
        }
    }

    pub fn world_changed(&mut self, player: PlayerId, world: String, context: &mut Context) {
        let before = self.realm_of(Some(player), context).to_owned();
        if let Some(profile) = context.players.get_mut(&player) {
            profile.world = Some(world);
        }
        if self.realm_of(Some(player), context) != before {
            self.ranked(vec![(player, None)], context);
            self.rank(&[player], context);
        }
    }

    pub fn rank_everyone(&mut self, context: &mut Context) {
        self.rank(&context.everyone(), context);
    }

    fn rank(&mut self, players: &[PlayerId], context: &mut Context) {
        let realms = players.iter().map(|&player| (player, self.realm_of(Some(player), context).to_owned()));
        let (players, shut_out): (Vec<_>, _) = realms.partition(|(_, realm)| self.open_realms.contains(realm));
        self.ranked(shut_out.into_iter().map(|(player, _)| (player, None)).collect(), context);
        if !players.is_empty() {
            context.record(Operation::Ranks { players });
        }
    }

    pub fn ranked(&mut self, ranks: Vec<(PlayerId, Option<BladeRank>)>, context: &mut Context) {
        for (player, rank) in ranks {
            // The player may have left that realm while the store answered.
            let realm = self.realm_of(Some(player), context);
            let rank = rank.filter(|rank| rank.realm == realm && self.open_realms.contains(realm));
            let bonus = rank.as_ref().map_or(0.0, |rank| self.rules.bonus(rank.power));
            if let Some(profile) = context.players.get_mut(&player) {
                context.changed.extend((profile.blade != rank).then_some(player));
                (profile.blade, profile.blade_bonus) = (rank, bonus);
            }
        }
    }
}

fn tell_lines(player: PlayerId, lines: Vec<Text>, context: &mut Context) {
    let mut lines = lines.into_iter();
    lines.next().into_iter().for_each(|first| context.outbox.tell(player, first));
    lines.for_each(|line| context.outbox.tell_plainly(player, &say!("blade.line", text = line)));
}
