//! All of a room.yml that holds scripts. It is read before the blocks, as the proof must know what the scripts open.

use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_config::Section;

use super::prizes::Prize;
use super::{Altar, BossPhase, Fixtures};
use crate::goals::RoomGoal;
use crate::scripts::{Holder, OwnVariable, Script, Vocabulary, declare_scripts, declare_variables};
use crate::triggers::{Trigger, Triggers};

#[derive(Debug, Default)]
pub struct Scripted {
    pub goal: RoomGoal,
    pub prize: Prize,
    pub phases: Vec<BossPhase>,
    pub altar: Option<Altar>,
    pub fixtures: Fixtures,
    pub triggers: Triggers,
    pub variables: Vec<OwnVariable>,
}

impl Scripted {
    pub(crate) fn read(room: &Section, kind: RoomKind, vocabulary: &Vocabulary) -> Self {
        let (scripted, variables) = vocabulary.within_room(|| {
            declare_variables(room.get("variables"), Holder::Room, vocabulary);
            declare_scripts(room, vocabulary);
            Self {
                goal: RoomGoal::read(room.get("goal"), vocabulary),
                prize: Prize::read(room, kind, !room.items("waves").is_empty(), vocabulary),
                phases: BossPhase::read_all(room, vocabulary),
                altar: Altar::read(room, kind, vocabulary),
                fixtures: Fixtures::read(room, vocabulary),
                triggers: Triggers::of_room(room.get("triggers"), vocabulary),
                variables: Vec::new(),
            }
        });
        Self { variables, ..scripted }
    }

    /// Whether the party has something to open or to hear once the room is clear.
    pub fn has_an_epilogue(&self) -> bool {
        let mut at_clear =
            self.triggers.all(|trigger| trigger == Trigger::RoomClear).chain(self.goal.own().map(|goal| &goal.on_win));
        let in_zones = self.fixtures.zones.iter().flat_map(|zone| [&zone.enter, &zone.stay, &zone.leave]);
        let mut responses = self.fixtures.touches.iter().map(|(_, response)| response).chain(in_zones);
        responses.any(|response| response.script.pays())
            || !self.fixtures.chests.is_empty()
            || !self.fixtures.npcs.is_empty()
            || at_clear.any(Script::has_speech)
    }
}
