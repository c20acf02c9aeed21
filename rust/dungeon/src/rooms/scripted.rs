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
    /// Whether anything in it is tied to a block of the room.
    pub(super) names_a_place: bool,
}

impl Scripted {
    pub(crate) fn read(room: &Section, kind: RoomKind, vocabulary: &Vocabulary) -> Self {
        let earlier_places = vocabulary.locations.borrow().len();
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
                names_a_place: vocabulary.locations.borrow().len() > earlier_places,
            }
        });
        Self { variables, names_a_place: scripted.names_a_place || scripted.has_placed_things(), ..scripted }
    }

    fn has_placed_things(&self) -> bool {
        let Fixtures { touches, zones, chests, npcs, .. } = &self.fixtures;
        !(touches.is_empty() && zones.is_empty() && npcs.is_empty())
            || chests.iter().any(|chest| chest.at.is_some())
            || self.goal.own().is_some_and(|goal| !goal.places.is_empty() || goal.altar.is_some())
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
