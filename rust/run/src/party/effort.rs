//! How much of a floor a member has fought, and so whether its rooms pay them.

#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// On this floor: the fights so far, and those that they fought in.
    pub fights: (u32, u32),
    /// Whether the last fight paid them. The rooms up to the next one go by it too.
    pub took_part: bool,
    /// Whether the last floor to end paid them.
    pub earned_floor: bool,
}

impl Effort {
    pub const FRESH: Self = Self { fights: (0, 0), took_part: true, earned_floor: false };

    pub fn is_regular(self) -> bool {
        let (fights, fought) = self.fights;
        2 * fought >= fights
    }
}
