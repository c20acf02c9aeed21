//! A whole ranking, as a CSV file for a spreadsheet.

use cinderdeep_base::board::{Board, Ranking};
use cinderdeep_base::folder::Disk;
use cinderdeep_base::time::{Calendar, seconds};
use cinderdeep_config::{Text, say};
use cinderdeep_records::{MOST_EXPORTED, Score};

const HEADER: [&str; 6] = ["place", "name", "uuid", "floors", "seconds", "run"];
/// Without it, Excel on a Chinese Windows reads the file as GBK.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

pub(crate) struct Export {
    pub ranking: Ranking,
    pub season: Option<u32>,
    pub scores: Vec<Score>,
    pub calendar: Calendar,
}

impl Export {
    /// Returns what to tell the admin.
    pub(super) fn write(&self, disk: &mut dyn Disk) -> Result<Text, String> {
        let (file, rows) = (self.path(), self.scores.len());
        disk.write(&file, &self.to_csv().map_err(|error| error.to_string())?)?;
        Ok(match rows < MOST_EXPORTED as usize {
            true => say!("export.done", file = file, rows = rows),
            false => say!("export.cut", file = file, rows = rows),
        })
    }

    fn path(&self) -> String {
        let Ranking { dungeon, mode, board, .. } = &self.ranking;
        let period = match (self.season, board) {
            (Some(season), _) => format!("-s{season}"),
            (None, Board::Depth | Board::Time) => String::new(),
            (None, Board::Daily | Board::Weekly) => format!("-{:.10}", self.calendar.describe(self.calendar.now)),
        };
        let name = format!("{dungeon}-{mode}-{}{period}", self.ranking.stored_board());
        format!("exports/{}.csv", name.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "_"))
    }

    fn to_csv(&self) -> csv::Result<Vec<u8>> {
        let mut file = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
        file.write_record(HEADER)?;
        for (Score { run, player, name, floors, time }, place) in self.scores.iter().zip(1u32..) {
            file.serialize((place, as_text(name), player.to_string(), floors, *time as f64 / seconds(1) as f64, run))?;
        }
        file.into_inner().map_err(|error| error.into_error().into())
    }
}

/// Puts an apostrophe before a name that a spreadsheet would take for a formula, a number, a truth value or a date.
fn as_text(name: &str) -> String {
    let lower = name.to_lowercase();
    let letters = lower.trim_end_matches(|sign: char| !sign.is_alphabetic());
    let is_a_date = letters != lower && letters.len() >= 3 && MONTHS.iter().any(|month| month.starts_with(letters));
    let is_plain = name.starts_with(|first: char| first.is_alphabetic() || first == '_')
        && !is_a_date
        && !["true", "false"].contains(&lower.as_str());
    if is_plain { name.to_owned() } else { format!("'{name}") }
}
