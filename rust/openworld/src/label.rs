//! The text over a mob, and its name in a death message.

use std::sync::Arc;

use cinderdeep_base::factors::MAX_LEVEL;
use cinderdeep_base::wire::Rank;
use cinderdeep_config::{Section, Text, Value, Wording, check_variables, say};

const VARIABLES: [&str; 8] = ["color", "title", "level", "name", "affixes", "health", "max_health", "bar"];
const BAR_LENGTH: usize = 10;

#[derive(Clone, Debug)]
pub struct Labels {
    pub are_shown: bool,
    pub(crate) highest_level: i32,
    pub(crate) format: Arc<str>,
    /// Each from a level on, the lowest first.
    pub(crate) colors: Arc<[(i32, String)]>,
    pub(crate) in_death_messages: bool,
}

impl Labels {
    pub(crate) fn read(fields: &Section) -> Self {
        let format =
            |value: Value| value.text().inspect(|text| check_variables(value, text, &VARIABLES)).map(Arc::from);
        Self {
            are_shown: fields.value("enabled"),
            highest_level: fields.value("max-level"),
            format: fields.value_by("format", format),
            colors: fields.value_by("colors", |map| Some(read_colors(map))),
            in_death_messages: fields.value("death-messages"),
        }
    }

    /// The health and its maximum are as players feel them.
    pub(crate) fn label(&self, name: Text, rank: Rank, affixes: Option<Text>, [health, max_health]: [f64; 2]) -> Text {
        let [left, all] = [health, max_health].map(whole_health);
        let filled = ((health / max_health * BAR_LENGTH as f64).ceil() as usize).min(BAR_LENGTH);
        let bar = say!("world.bar", left = "|".repeat(filled), lost = "|".repeat(BAR_LENGTH - filled));
        let in_title = affixes.clone().filter(|_| !self.format.contains("{affixes}"));
        self.colored(&self.format, rank).with(vec![
            ("title", self.title(name.clone(), rank, in_title)),
            ("affixes", affixes.unwrap_or_else(|| "".into())),
            ("level", rank.level.min(self.highest_level).into()),
            ("name", name),
            ("health", left.into()),
            ("max_health", all.into()),
            ("bar", bar),
        ])
    }

    pub(crate) fn death_name(&self, name: Text, rank: Rank) -> Option<Text> {
        (self.are_shown && self.in_death_messages)
            .then(|| self.colored("{color}{title}", rank).with(vec![("title", self.title(name, rank, None))]))
    }

    fn title(&self, name: Text, rank: Rank, affixes: Option<Text>) -> Text {
        let level = rank.level.min(self.highest_level);
        match affixes {
            Some(affixes) => say!("world.affixed-label", level = level, affixes = affixes, name = name),
            None if rank.elite => say!("world.elite-label", level = level, name = name),
            None => say!("world.label", level = level, name = name),
        }
    }

    /// The colour becomes part of the format, so that a tag in it reaches over the text that follows.
    fn colored(&self, format: &str, rank: Rank) -> Wording {
        let color = self.colors.iter().rfind(|(from, _)| rank.level >= *from).map_or("", |(_, color)| color);
        Wording::new(&format.replace("{color}", color))
    }
}

/// Upward, so that a living mob never shows 0, but past what floats leave over.
pub(crate) fn whole_health(health: f64) -> f64 {
    if health > 0.0 { (health * (1.0 - 1e-6)).ceil() } else { 0.0 }
}

fn read_colors(map: Value) -> Arc<[(i32, String)]> {
    let entries = map.entries(|level| level.signed(1..=MAX_LEVEL)).into_iter();
    let mut colors: Vec<_> = entries.filter_map(|(level, color)| Some((level, color.text()?.to_owned()))).collect();
    colors.sort();
    colors.into()
}
