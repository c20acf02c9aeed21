//! The money and crystals of kills in the open world. They are paid a few kills at a time, as each payment of money
//! makes the server save the player's file.

use std::collections::VecDeque;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::receipt::Receipt;
use cinderdeep_base::rewards::Reward;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_config::{Text, say};
use cinderdeep_records::DurableWrite;
use cinderdeep_run::context::Context;

const PAID_WITHIN: Ticks = seconds(10);

/// One for each player who is owed any, the first due first.
#[derive(Default)]
pub(crate) struct Takings(VecDeque<Owed>);

struct Owed {
    player: PlayerId,
    due_at: Ticks,
    money: f64,
    crystals: u32,
}

impl Takings {
    pub fn add(&mut self, player: PlayerId, money: f64, crystals: u32, context: &mut Context) {
        let gains = [
            (money > 0.0).then(|| say!("world.money", amount = money)),
            (crystals > 0).then(|| say!("world.crystals", amount = crystals)),
        ];
        if gains.iter().all(Option::is_none) {
            return;
        }
        context.outbox.action_bar(player, &Text::List(gains.into_iter().flatten().collect()));
        match self.0.iter_mut().find(|owed| owed.player == player) {
            Some(owed) => (owed.money, owed.crystals) = (owed.money + money, owed.crystals.saturating_add(crystals)),
            None => self.0.push_back(Owed { player, due_at: context.now + PAID_WITHIN, money, crystals }),
        }
    }

    pub fn tick(&mut self, context: &mut Context) {
        if let Some(owed) = self.0.pop_front_if(|owed| owed.due_at <= context.now) {
            owed.pay(context.token_of(owed.player), context);
        }
    }

    /// At a shutdown, when no money can be handed over any more, and so waits to be claimed.
    pub fn put_all_aside(&mut self, context: &mut Context) {
        self.0.drain(..).for_each(|owed| owed.pay(None, context));
    }
}

impl Owed {
    fn pay(&self, token: Option<Receipt>, context: &mut Context) {
        let (player, money) = (self.player, (self.money * 100.0).round() / 100.0);
        if money > 0.0 {
            context.record(DurableWrite::pay_outside_a_run(player, Reward::Money(money), token));
        }
        if self.crystals > 0 {
            context.record(DurableWrite::Crystals { player, amount: self.crystals });
            context.recount(player);
        }
    }
}
