//! All of a room.yml that holds scripts. It is read before the blocks, as the proof must know what the scripts open.

use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_config::Section;
use cinderdeep_layout::halls::{Location, Mechanism, Switch};

use super::prizes::Prize;
use super::{Altar, BossPhase, Fixtures};
use crate::goals::RoomGoal;
use crate::scripts::{
    Holder, Line, OwnVariable, Personal, Script, Shared, Site, Vocabulary, declare_scripts, declare_variables,
};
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

/// Every line that may follow from one thing in the room.
pub(super) struct Cause<'a> {
    pub switch: Switch,
    pub lines: Vec<&'a Line>,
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

    /// In the order of the [causes](Self::causes).
    pub(crate) fn mechanisms(&self) -> Vec<Mechanism> {
        self.causes().iter().map(Cause::mechanism).collect()
    }

    pub(super) fn causes(&self) -> Vec<Cause<'_>> {
        let Fixtures { touches, zones, chests, traps, npcs } = &self.fixtures;
        let mut causes = Vec::new();
        for (at, response) in
            touches.iter().map(|(at, response)| (at, response)).chain(npcs.iter().map(|npc| (&npc.at, &npc.response)))
        {
            causes.push(Cause::of(Switch::Touch(at.clone()), response.scripts()));
        }
        for zone in zones {
            let scripts = [&zone.enter, &zone.stay, &zone.leave].map(|response| &response.script);
            causes.push(Cause::of(Switch::Enter(zone.at.clone()), scripts));
        }
        for chest in chests {
            let scripts = chest.response.scripts().into_iter().chain(chest.loot.scripts());
            causes.push(Cause::of(chest.at.clone().map_or(Switch::Always, Switch::Touch), scripts));
        }

        let goal = self.goal.own().into_iter();
        let of_phases = self.phases.iter().flat_map(|phase| {
            [&phase.opening, &phase.repeat].into_iter().chain(phase.moves.iter().map(|one| &one.script))
        });
        let before_clear = (self.triggers.all(|trigger| trigger != Trigger::RoomClear))
            .chain(of_phases)
            .chain(traps.iter().map(|trap| &trap.script))
            .chain(goal.clone().flat_map(|goal| [&goal.repeat, &goal.on_fail]));
        let offers = self.altar.iter().flat_map(|altar| &altar.offers);
        let after_clear = (self.triggers.all(|trigger| trigger == Trigger::RoomClear))
            .chain(self.prize.loot.scripts())
            .chain(offers.flat_map(|offer| [&offer.success, &offer.failure]))
            .chain(goal.flat_map(|goal| [&goal.bonus, &goal.on_win]));
        causes.extend([Cause::of(Switch::Always, before_clear), Cause::of(Switch::RoomClear, after_clear)]);
        causes
    }

    /// Whether the party has something to open or to hear once the room is clear.
    pub fn has_an_epilogue(&self) -> bool {
        let mut at_clear =
            self.triggers.all(|trigger| trigger == Trigger::RoomClear).chain(self.goal.own().map(|goal| &goal.on_win));
        !self.fixtures.chests.is_empty() || !self.fixtures.npcs.is_empty() || at_clear.any(Script::has_speech)
    }
}

impl<'a> Cause<'a> {
    fn of(switch: Switch, scripts: impl IntoIterator<Item = &'a Script>) -> Self {
        Self { switch, lines: scripts.into_iter().flat_map(Script::unfolded).collect() }
    }

    /// What a player must get to.
    pub fn location(&self) -> Option<&Location> {
        match &self.switch {
            Switch::Touch(at) | Switch::Enter(at) => Some(at),
            Switch::Always | Switch::RoomClear => None,
        }
    }

    fn mechanism(&self) -> Mechanism {
        let (mut changes, mut teleports) = (Vec::new(), Vec::new());
        for line in &self.lines {
            match line {
                Line::Once(Shared::Block(site, state)) => {
                    changes.extend(self.locate(site).map(|at| (at, state.clone())))
                }
                Line::Each(Personal::Teleport(site)) => teleports.extend(self.locate(site)),
                _ => {}
            }
        }
        Mechanism { switch: self.switch.clone(), changes, teleports }
    }

    /// `None` where that is known only in a run.
    fn locate(&self, site: &Site) -> Option<Location> {
        match (site, &self.switch) {
            (Site::At(at), _) | (Site::Here, Switch::Touch(at)) => Some(at.clone()),
            _ => None,
        }
    }
}
