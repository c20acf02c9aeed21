//! A claim of many rewards. It takes several ticks, and ends in one write and one line.

use std::collections::VecDeque;

use cinderdeep_base::rewards::{Parcel, ParcelId, Reward};
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_records::DurableWrite;
use cinderdeep_run::context::Context;

/// Up to so many rewards are named one by one.
pub(super) const MOST_NAMED: usize = 10;
const ITEMS_A_TICK: usize = 25;
/// For the store's next part. A later one is told as a claim of its own.
const PATIENCE: Ticks = seconds(5);

#[derive(Default)]
pub(super) struct LargeClaim {
    pub received: usize,
    pub kept: usize,
    items: VecDeque<Parcel>,
    delivered: Vec<ParcelId>,
    undelivered: Vec<ParcelId>,
    /// Money or a command is among those. A crash would leave it in doubt, so its write can't wait for the end.
    is_pressing: bool,
    lasts_until: Ticks,
}

impl LargeClaim {
    /// Queues the items, and returns the rest, which is in doubt until it is handed over.
    pub fn add(&mut self, parcels: Vec<Parcel>, has_more: bool, now: Ticks) -> Vec<Parcel> {
        let (items, others): (Vec<_>, _) = parcels.into_iter().partition(|parcel| parcel.reward.is_item());
        self.items.extend(items);
        self.lasts_until = now + if has_more { PATIENCE } else { 0 };
        others
    }

    pub fn next_items(&mut self) -> Vec<Parcel> {
        self.items.drain(..self.items.len().min(ITEMS_A_TICK)).collect()
    }

    pub fn is_over(&self, now: Ticks) -> bool {
        self.items.is_empty() && now > self.lasts_until
    }

    pub fn mark_delivered(&mut self, parcel: ParcelId, reward: &Reward) {
        self.delivered.push(parcel);
        self.is_pressing |= !reward.is_item();
    }

    pub fn put_back(&mut self, parcel: ParcelId, reward: &Reward) {
        self.undelivered.push(parcel);
        self.kept += 1;
        self.is_pressing |= !reward.is_item();
    }

    pub fn record_if_pressing(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.is_pressing) {
            self.record(context);
        }
    }

    /// Items that weren't tried wait again too.
    pub fn end(mut self, context: &mut Context) {
        self.undelivered.extend(self.items.iter().map(|parcel| parcel.id));
        self.record(context);
    }

    fn record(&mut self, context: &mut Context) {
        let (delivered, undelivered) = (std::mem::take(&mut self.delivered), std::mem::take(&mut self.undelivered));
        if !delivered.is_empty() || !undelivered.is_empty() {
            context.record(DurableWrite::Claimed { delivered, undelivered });
        }
    }
}
