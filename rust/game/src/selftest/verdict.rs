//! How one check came out.

use cinderdeep_config::Text;

pub(super) enum Verdict {
    Passed(Text),
    Failed(Text),
    Skipped(Text),
}
