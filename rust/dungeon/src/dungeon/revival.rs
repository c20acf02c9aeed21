//! The terms on which a partner raises a fallen player.

use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_config::Section;

#[derive(Clone, Copy, Debug)]
pub struct Revival {
    pub time: Ticks,
    /// The least share of health that they rise with.
    pub health: f64,
}

impl Revival {
    /// `None` where it is turned off.
    pub(crate) fn read(fields: &Section) -> Option<Self> {
        let revival = Self { time: seconds(fields.seconds("seconds")), health: fields.value("health") };
        (revival.time > 0).then_some(revival)
    }
}
