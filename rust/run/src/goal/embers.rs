//! The embers of a `collect` goal. They are places and names here, and never items.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::space::Pos;

use super::task::{News, is_within};

pub(super) const EMBER_RADIUS: f64 = 1.5;
pub(super) const ALTAR_RADIUS: f64 = 2.0;

#[derive(Default)]
pub(crate) struct Embers {
    pub altar: Pos,
    pub lying: Vec<Pos>,
    pub carriers: Vec<PlayerId>,
    /// How many have been laid out, which says whose turn it is among the places.
    laid: usize,
}

impl Embers {
    pub fn for_altar(altar: Pos) -> Self {
        Self { altar, ..Self::default() }
    }

    /// The ember of a carrier who falls or leaves is laid out again.
    pub(super) fn tick(&mut self, players: &[(PlayerId, Pos)], places: &[Pos], mut wanted: usize) -> Vec<News> {
        self.carriers.retain(|carrier| players.iter().any(|(player, _)| player == carrier));
        let mut news = Vec::new();
        for &(player, at) in players {
            if !self.carriers.contains(&player) {
                if let Some(ember) = self.lying.iter().position(|&ember| is_within(at, ember, EMBER_RADIUS)) {
                    self.lying.remove(ember);
                    self.carriers.push(player);
                    news.push(News::PickedUp(player));
                }
            } else if is_within(at, self.altar, ALTAR_RADIUS) {
                self.carriers.retain(|&carrier| carrier != player);
                wanted = wanted.saturating_sub(1);
                news.push(News::Delivered(player));
            }
        }

        // One more than there are players, so that each has a choice.
        let most = wanted.saturating_sub(self.carriers.len()).min(players.len() + 1);
        for place in places.iter().cycle().skip(self.laid % places.len().max(1)).take(places.len()) {
            if self.lying.len() >= most {
                break;
            }
            self.laid += 1;
            if !self.lying.contains(place) {
                self.lying.push(*place);
                news.push(News::Moved);
            }
        }
        news
    }
}
