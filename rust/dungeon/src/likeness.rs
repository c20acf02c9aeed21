//! How an NPC or a totem looks.

use cinderdeep_base::registry::Registry;
use cinderdeep_config::{Section, Wording, say};

use crate::scripts::Vocabulary;

/// These bring a boss bar, and break blocks even with no AI.
const WRECKERS: [&str; 2] = ["ender_dragon", "wither"];

/// Of a mob that doesn't fight, which may therefore be of almost any type.
#[derive(Debug)]
pub struct Likeness {
    pub kind: String,
    pub name: Option<Wording>,
}

impl Likeness {
    pub(crate) fn read(fields: &Section, vocabulary: &Vocabulary) -> Self {
        let kind = fields.written_by("type", |value| {
            let (word, mobs) = (value.word()?, vocabulary.registry.mobs().filter(|mob| !WRECKERS.contains(mob)));
            let kind = mobs.clone().find(|mob| *mob == Registry::key(word)).map(str::to_owned);
            kind.or_else(|| value.warn_unknown(word, say!("problem.story.likeness", name = word), mobs))
        });
        Self {
            kind: kind.unwrap_or_else(|| fields.default_text("type").to_owned()),
            name: fields.written_by("name", |value| vocabulary.phrasebook.wording(value, &[])),
        }
    }
}
