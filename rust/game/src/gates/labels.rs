//! What floats over each gate: its dungeon, and that dungeon's top three.

use std::collections::BTreeMap;

use cinderdeep_base::time::minutes_and_seconds;
use cinderdeep_base::wire::{Effect, GateLabel};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::gates::GateKind;
use cinderdeep_records::Score;
use cinderdeep_run::context::Context;

use super::destination;
use crate::content::Content;

const PLACES: usize = 3;

#[derive(Default)]
pub(crate) struct Labels {
    /// By dungeon and mode, of just those that a label shows.
    podiums: BTreeMap<(String, String), Vec<Text>>,
    has_changed: bool,
}

impl Labels {
    pub(super) fn configure(&mut self, content: &Content, context: &mut Context) {
        let mut known = std::mem::take(&mut self.podiums);
        let labelled = content.gates.keys().filter_map(|id| destination(id, content).ok());
        for (_, dungeon, mode) in labelled.filter(|(gate, ..)| gate.label().is_some()) {
            let ranking = (dungeon.id.clone(), mode.id.clone());
            context.unranked.insert(ranking.clone());
            self.podiums.entry(ranking).or_insert_with_key(|ranking| known.remove(ranking).unwrap_or_default());
        }
        self.has_changed = true;
    }

    /// By dungeon and mode.
    pub fn shows(&self, ranking: &(String, String)) -> bool {
        self.podiums.contains_key(ranking)
    }

    pub fn rank(&mut self, ranking: &(String, String), scores: &[Score]) {
        let Some(podium) = self.podiums.get_mut(ranking) else { return };
        let line = |(Score { name, floors, time, .. }, place): (&Score, usize)| {
            say!("gate.place", place = place, name = name.as_str(), floors = *floors, time = minutes_and_seconds(*time))
        };
        let lines: Vec<_> = scores.iter().zip(1..=PLACES).map(line).collect();
        self.has_changed |= *podium != lines;
        *podium = lines;
    }

    pub fn tick(&mut self, content: &Content, context: &mut Context) {
        if std::mem::take(&mut self.has_changed) {
            let labels = content.gates.keys().filter_map(|id| self.label(id, content, context)).collect();
            context.outbox.send(Effect::LabelGates { labels });
        }
    }

    /// In the server's language, as everyone sees the same one.
    fn label(&self, id: &str, content: &Content, context: &Context) -> Option<GateLabel> {
        let (gate, dungeon, mode) = destination(id, content).ok()?;
        let mut lines = vec![match dungeon.modes.len() {
            1 => say!("gate.title", dungeon = dungeon.name()),
            _ => say!("gate.title-with-mode", dungeon = dungeon.name(), mode = mode.name()),
        }];
        lines.extend(dungeon.description.iter().map(|line| say!("gate.description", text = Text::from(line))));
        match self.podiums.get(&(dungeon.id.clone(), mode.id.clone())).filter(|podium| !podium.is_empty()) {
            Some(podium) => lines.extend(podium.iter().cloned()),
            None => lines.push(say!("gate.no-places")),
        }
        lines.push(match gate.kind {
            GateKind::Area => say!("gate.step-in"),
            GateKind::Block => say!("gate.click"),
        });
        let painted: Vec<_> = lines.iter().map(|line| context.outbox.paint(None, line)).collect();
        Some(GateLabel { at: gate.label()?, text: painted.join("\n§r") })
    }
}
