//! How an NPC or a totem looks.

use cinderdeep_config::{Section, Wording};

use crate::scripts::Vocabulary;

/// Of a mob that doesn't fight, which may therefore be of any type.
#[derive(Debug)]
pub struct Likeness {
    pub kind: String,
    pub name: Option<Wording>,
}

impl Likeness {
    pub(crate) fn read(fields: &Section, vocabulary: &Vocabulary) -> Self {
        let kind = fields.written_by("type", |value| vocabulary.registry.mob(value, value.word()?));
        Self {
            kind: kind.unwrap_or_else(|| fields.default_text("type").to_owned()),
            name: fields.written_by("name", |value| vocabulary.phrasebook.wording(value, &[])),
        }
    }
}
