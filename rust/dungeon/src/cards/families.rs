//! The families that cards belong to.

use cinderdeep_config::{Section, Text, Value, Wording, say};

use crate::scripts::Vocabulary;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FamilyId(usize);

/// Each id with its name.
#[derive(Clone, Debug)]
pub struct Families(Vec<(String, Option<Wording>)>);

impl Families {
    pub(super) fn read(top: &Section, vocabulary: &Vocabulary) -> Self {
        let named = |(id, name): (String, Value)| (id, vocabulary.phrasebook.wording(name, &[]));
        Self(top.by_id("families").into_iter().map(named).collect())
    }

    pub(crate) fn find(&self, value: Value) -> Option<FamilyId> {
        let (word, ids) = (value.word()?, self.0.iter().map(|(id, _)| id.as_str()));
        value.id_among(word, ids, say!("problem.family", id = word)).map(FamilyId)
    }

    pub fn all(&self) -> impl Iterator<Item = FamilyId> + use<> {
        (0..self.0.len()).map(FamilyId)
    }

    pub fn id(&self, family: FamilyId) -> &str {
        &self.0[family.0].0
    }

    pub fn name(&self, family: FamilyId) -> Text {
        let (id, name) = &self.0[family.0];
        name.as_ref().map_or_else(|| id.as_str().into(), Text::from)
    }
}
