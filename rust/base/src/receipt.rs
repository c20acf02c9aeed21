//! What a player's file keeps of their rewards. That file, not the database, says whether one was paid.
//!
//! Each join saves a new random token among the receipts. An item is handed over under that token, so it is owed again
//! only to a file that has the token and lacks the receipt. The oldest are dropped first, so no receipt goes before its token.

use std::fmt::Display;

use crate::dice::fingerprint;
use crate::ids::PlayerId;

pub type Receipt = i64;

/// The same whenever this reward is earned again, as after a restored backup. `origin` is random, and names a run or a
/// write.
pub fn receipt_for(origin: impl Display, player: PlayerId, source: &str) -> Receipt {
    (fingerprint(&format!("{origin} {player} {source}")) >> 1).cast_signed()
}

/// The shim draws tokens from below every other receipt.
pub fn is_token(receipt: Receipt) -> bool {
    receipt < -i64::from(u32::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_receipt_never_changes() {
        assert_eq!(receipt_for(7, PlayerId::from_u128(1), "1.2.key"), 7_547_916_703_791_582_851);
    }
}
