//! A purchase with crystals.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::receipt::Receipt;
use cinderdeep_base::rewards::Reward;

#[derive(Clone, Debug)]
pub struct Purchase {
    pub player: PlayerId,
    /// Its key.
    pub ware: String,
    pub price: u32,
    pub limit: Option<u32>,
    pub requires: Vec<String>,
    /// Each with its source.
    pub rewards: Vec<(String, Reward)>,
    pub token: Receipt,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PurchaseError {
    /// With the balance.
    TooFew(i64),
    SoldOut,
    /// The key of a ware that must be bought first.
    Lacks(String),
}
