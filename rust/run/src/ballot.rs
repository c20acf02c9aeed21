//! The vote on a door.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::time::Ticks;

#[derive(Debug, Default)]
pub(crate) struct Ballot {
    /// The earliest first.
    votes: Vec<(PlayerId, usize)>,
    opened_at: Option<Ticks>,
}

impl Ballot {
    /// Returns whether the vote is news.
    pub fn cast(&mut self, player: PlayerId, door: usize, now: Ticks) -> bool {
        if self.votes.contains(&(player, door)) {
            return false;
        }
        self.votes.retain(|(voter, _)| *voter != player);
        self.votes.push((player, door));
        self.opened_at.get_or_insert(now);
        true
    }

    /// The door with a majority of the `living`, or once time is up the one in the lead. A tie goes to the earlier.
    pub fn winner(&mut self, living: &[PlayerId], now: Ticks, vote_time: Ticks) -> Option<usize> {
        self.votes.retain(|(voter, _)| living.contains(voter));
        if self.votes.is_empty() {
            self.opened_at = None;
        }
        let support = |door: usize| self.votes.iter().filter(|(_, chosen)| *chosen == door).count();
        let lead = self.votes.iter().rev().map(|(_, door)| *door).max_by_key(|&door| support(door))?;
        (2 * support(lead) > living.len() || now >= self.opened_at? + vote_time).then_some(lead)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PARTY: [PlayerId; 4] =
        [PlayerId::from_u128(1), PlayerId::from_u128(2), PlayerId::from_u128(3), PlayerId::from_u128(4)];

    fn ballot(doors: &[usize]) -> Ballot {
        let mut ballot = Ballot::default();
        for (player, &door) in PARTY.iter().zip(doors) {
            ballot.cast(*player, door, 100);
        }
        ballot
    }

    #[test]
    fn a_majority_decides_at_once_and_half_is_none() {
        assert_eq!(ballot(&[2, 2, 2]).winner(&PARTY, 100, 300), Some(2));
        assert_eq!(ballot(&[2, 2]).winner(&PARTY, 399, 300), None);
    }

    #[test]
    fn when_time_is_up_the_lead_decides_and_a_tie_goes_to_the_earlier() {
        assert_eq!(ballot(&[0, 1, 1]).winner(&PARTY, 400, 300), Some(1));
        assert_eq!(ballot(&[2, 1]).winner(&PARTY, 400, 300), Some(2));
    }

    #[test]
    fn only_the_living_count() {
        assert_eq!(ballot(&[0, 0, 1]).winner(&PARTY[2..3], 100, 300), Some(1));
    }
}
