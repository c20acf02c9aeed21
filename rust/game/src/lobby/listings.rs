//! The parties that anyone may join.

use cinderdeep_base::ids::PlayerId;

/// The oldest first.
#[derive(Debug, Default)]
pub(crate) struct Listings(Vec<Listing>);

#[derive(Debug)]
pub(crate) struct Listing {
    pub leader: PlayerId,
    /// The id of the one that they are bound for.
    pub dungeon: Option<String>,
}

impl Listings {
    pub fn iter(&self) -> impl Iterator<Item = &Listing> {
        self.0.iter()
    }

    pub fn open(&mut self, leader: PlayerId, dungeon: Option<String>) {
        self.close(leader);
        self.0.push(Listing { leader, dungeon });
    }

    /// Returns whether they had one.
    pub fn close(&mut self, leader: PlayerId) -> bool {
        self.0.extract_if(.., |listing| listing.leader == leader).count() > 0
    }
}
