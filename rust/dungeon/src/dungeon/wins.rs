//! `entry.wins`: a win in one dungeon as the way into another.

use cinderdeep_config::{Place, Section, Value, fold, say};

#[derive(Clone, Debug)]
pub struct RequiredWin {
    /// As written, until the dungeons are linked, and then that dungeon's own id.
    pub dungeon: String,
    /// `None`: any.
    pub mode: Option<String>,
    pub(crate) place: Place,
}

impl RequiredWin {
    /// `None` when the key is left out.
    pub(super) fn read_all(entry: &Section) -> Option<Vec<Self>> {
        let most = entry.limit("wins");
        let read_item = |item: Value| -> Vec<_> {
            let words = item.word().map(|_| item.words(most)).unwrap_or_default();
            words.into_iter().filter_map(|written| Self::read(item, written)).collect()
        };
        entry.get("wins").map(|list| list.items(most).into_iter().flat_map(read_item).collect())
    }

    fn read(item: Value, written: &str) -> Option<Self> {
        let (dungeon, mode) = match written.split_whitespace().collect::<Vec<_>>()[..] {
            [dungeon] => (dungeon, None),
            [dungeon, mode] => (dungeon, Some(mode.to_owned())),
            _ => return item.warn(say!("problem.wins.words")),
        };
        Some(Self { dungeon: dungeon.to_owned(), mode, place: item.place().narrowed_to(written) })
    }

    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        fold(&self.dungeon) == fold(&other.dungeon) && self.mode.as_deref().map(fold) == other.mode.as_deref().map(fold)
    }
}
