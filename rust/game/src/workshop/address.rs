//! Where in the plugin's folder a room lies.

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Address {
    pub dungeon: String,
    pub room: String,
}

impl Address {
    pub(super) fn folder(&self) -> String {
        format!("dungeons/{}/rooms/{}", self.dungeon, self.room)
    }

    pub(super) fn file(&self, name: &str) -> String {
        format!("{}/{name}", self.folder())
    }

    pub(super) fn draft(&self) -> String {
        format!("drafts/{}/{}.schem", self.dungeon, self.room)
    }
}
