//! What one player's command means for another. Stored as JSON until that one is online.

use cinderdeep_base::time::Seconds;
use cinderdeep_config::{Text, say};
use serde::{Deserialize, Serialize};

use super::{Charm, Rules};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum News {
    Challenged { by: String, realm: String, power: u32, until: Seconds },
    Declined { by: String },
    Duel(Duel),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Duel {
    pub(super) ending: Ending,
    /// So that both read the same words.
    pub(super) variant: u32,
    /// The challenger first.
    pub(super) sides: [Side; 2],
}

/// For the challenger.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Ending {
    Won,
    Lost,
    Rare(String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Side {
    pub name: String,
    pub before: u32,
    pub after: u32,
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Note {
    Upset(i64),
    Warded(Charm),
    Stole(i64),
    Backfired(i64),
}

impl Duel {
    pub fn lines(&self, rules: &Rules) -> Vec<Text> {
        let [challenger, target] = self.sides.each_ref().map(|side| side.name.as_str());
        let headline = match &self.ending {
            Ending::Won => say!("duel.won", challenger = challenger, target = target),
            Ending::Lost => say!("duel.lost", challenger = challenger, target = target),
            Ending::Rare(id) => rare_text(id, challenger, target, rules),
        };
        std::iter::once(headline.variant(self.variant)).chain(self.sides.iter().map(Side::line)).collect()
    }
}

fn rare_text(id: &str, challenger: &str, target: &str, rules: &Rules) -> Text {
    match (rules.duel.rare.iter().find(|rare| rare.id == id).and_then(|rare| rare.text.as_ref()), id) {
        (Some(text), _) => text.with(vec![("challenger", challenger.into()), ("target", target.into())]),
        (None, "shatter") => say!("rare.shatter", challenger = challenger, target = target),
        (None, "resonance") => say!("rare.resonance", challenger = challenger, target = target),
        (None, "tangle") => say!("rare.tangle", challenger = challenger, target = target),
        (None, "lightning") => say!("rare.lightning", challenger = challenger, target = target),
        (None, _) => say!("rare.other", challenger = challenger, target = target),
    }
}

impl Side {
    fn line(&self) -> Text {
        let describe = |note: &Note| match *note {
            Note::Upset(power) => say!("duel.upset", power = power),
            Note::Warded(charm) => say!("duel.warded", charm = charm.name()),
            Note::Stole(power) => say!("duel.stole", power = power),
            Note::Backfired(power) => say!("duel.backfired", power = power),
        };
        let side = say!("duel.side", name = self.name.as_str(), before = self.before, after = self.after);
        match &self.notes[..] {
            [] => side,
            notes => say!("duel.noted", side = side, notes = Text::List(notes.iter().map(describe).collect())),
        }
    }
}
