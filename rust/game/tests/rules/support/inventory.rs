//! What the server saves in a player's file.

use std::collections::BTreeSet;

use cinderdeep_base::wire::Item;

#[derive(Clone, Debug, Default)]
pub struct Inventory {
    pub items: Vec<Item>,
    pub is_full: bool,
    pub receipts: BTreeSet<i64>,
    pub has_ticket: bool,
}

impl Inventory {
    pub fn count(&self, id: &str) -> u32 {
        self.items.iter().filter(|item| item.id == id).map(|item| item.amount).sum()
    }

    pub fn put(&mut self, id: &str) {
        self.items.push(Item { id: id.into(), saved: None, name: None, amount: 1, design: None });
    }

    pub(super) fn pay(&mut self, receipt: i64, key: &Item) {
        if self.receipts.insert(receipt) {
            self.items.extract_if(.., |item| item.id == key.id).next();
        }
    }

    pub(super) fn receive(&mut self, parcel: i64, item: Item) -> bool {
        if !self.is_full && self.receipts.insert(parcel) {
            self.items.push(item);
        }
        self.receipts.contains(&parcel)
    }
}
