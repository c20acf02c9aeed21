//! What this server knows of the store between its answers.

use std::collections::HashSet;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_config::Text;

#[derive(Default)]
pub(crate) struct StoreStatus {
    /// Those who wait for the store to answer a command.
    pub asking: HashSet<Option<PlayerId>>,
    /// Why it is out of order.
    pub fault: Option<Text>,
    /// Those that dungeons were renamed to. This server's folder may not have its new name yet.
    pub new_ids: Vec<String>,
    /// The address of the last database that config.yml named.
    database: Option<String>,
    /// Whether it was copied since the last reload, with the runs under way.
    is_copied: bool,
}

impl StoreStatus {
    pub fn note_copy(&mut self) {
        self.is_copied = true;
    }

    /// Returns whether the runs under way are unknown to the database at this address.
    pub fn switch_to(&mut self, address: String) -> bool {
        let is_another = self.database.replace(address.clone()).is_some_and(|before| before != address);
        !std::mem::take(&mut self.is_copied) && is_another
    }
}
