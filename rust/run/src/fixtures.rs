//! Where a room's touches, chests, traps, zones and NPCs are in this run, and how far each is used up.
//! `furnishing` sets them up, and `responses` has the rules.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::space::{Pos, Region};
use cinderdeep_base::time::Ticks;
use cinderdeep_combat::Throttle;
use cinderdeep_dungeon::rooms::{Chest, Limit, Response, Zone};

use crate::fight::AllyId;

/// A held button repeats its click five times a second.
const BETWEEN_TOUCHES: Ticks = 10;

/// Places count from the room's corner.
#[derive(Default)]
pub(crate) struct Fixtures {
    on_blocks: HashMap<Pos, Vec<Fixture>>,
    /// The block that each hidden chest becomes.
    hidden: HashMap<Pos, String>,
    zones: Vec<WatchedZone>,
    npcs: Vec<(AllyId, Arc<Response>)>,
    /// In the order of their furnishing, which is the same each time that the room is played.
    responses: Vec<Arc<Response>>,
    /// By the response's address, and by player where each has a turn.
    spent: HashSet<(usize, Option<PlayerId>)>,
    throttles: HashMap<(PlayerId, Option<Pos>), Throttle>,
    /// Each with the time at which it springs back.
    pressed: Vec<(Pos, Ticks)>,
}

#[derive(Clone)]
pub(crate) enum Fixture {
    Touch(Arc<Response>),
    Trap(Arc<Response>),
    /// With its number in the room, for its dice.
    Chest(Arc<Chest>, u32),
}

struct WatchedZone {
    zone: Arc<Zone>,
    region: Region,
    /// Each with the time at which they came in.
    inside: Vec<(PlayerId, Ticks)>,
}

impl Fixtures {
    pub fn put(&mut self, at: Pos, fixture: Fixture) {
        match &fixture {
            Fixture::Touch(response) | Fixture::Trap(response) => self.enrol(response),
            Fixture::Chest(chest, _) => self.enrol(&chest.response),
        }
        self.on_blocks.entry(at).or_default().push(fixture);
    }

    pub fn hide(&mut self, at: Pos, chest: String) {
        self.hidden.insert(at, chest);
    }

    pub fn watch(&mut self, zone: Arc<Zone>, region: Region) {
        [&zone.enter, &zone.stay, &zone.leave].into_iter().for_each(|response| self.enrol(response));
        self.zones.push(WatchedZone { zone, region, inside: Vec::new() });
    }

    pub fn add_npc(&mut self, npc: AllyId, response: Arc<Response>) {
        self.enrol(&response);
        self.npcs.push((npc, response));
    }

    fn enrol(&mut self, response: &Arc<Response>) {
        if self.number_of(response).is_none() {
            self.responses.push(response.clone());
        }
    }

    /// From 1.
    pub fn number_of(&self, response: &Arc<Response>) -> Option<u64> {
        self.responses.iter().zip(1..).find(|(known, _)| Arc::ptr_eq(known, response)).map(|(_, number)| number)
    }

    pub fn at(&self, block: Pos) -> &[Fixture] {
        self.on_blocks.get(&block).map_or(&[], Vec::as_slice)
    }

    pub fn of_npc(&self, npc: AllyId) -> Option<Arc<Response>> {
        self.npcs.iter().find(|(known, _)| *known == npc).map(|(_, response)| response.clone())
    }

    /// Returns the block that a hidden chest there becomes, once.
    pub fn reveal(&mut self, at: Pos) -> Option<String> {
        self.hidden.remove(&at)
    }

    /// Returns whether it is too soon after their last touch of that block, or with `None` of an NPC.
    pub fn is_too_soon(&mut self, player: PlayerId, block: Option<Pos>, now: Ticks) -> bool {
        !self.throttles.entry((player, block)).or_default().try_again(now, BETWEEN_TOUCHES)
    }

    pub fn is_spent(&self, response: &Arc<Response>, player: PlayerId) -> bool {
        turn(response, player).is_some_and(|turn| self.spent.contains(&turn))
    }

    pub fn spend(&mut self, response: &Arc<Response>, player: PlayerId) {
        self.spent.extend(turn(response, player));
    }

    pub fn press(&mut self, button: Pos, until: Ticks) {
        self.pressed.push((button, until));
    }

    pub fn take_released(&mut self, now: Ticks) -> Option<Pos> {
        let index = self.pressed.iter().position(|(_, until)| *until <= now)?;
        Some(self.pressed.remove(index).0)
    }

    pub fn has_zones(&self) -> bool {
        !self.zones.is_empty()
    }

    /// What is due for whom, now that the living players are at these places.
    pub fn cross_zones(&mut self, players: &[(PlayerId, Pos)], now: Ticks) -> Vec<(PlayerId, Arc<Response>)> {
        let (mut left, mut others) = (Vec::new(), Vec::new());
        for WatchedZone { zone, region, inside } in &mut self.zones {
            let present = || players.iter().filter(|(_, at)| region.contains(*at)).map(|(player, _)| *player);
            let gone = inside.extract_if(.., |(player, _)| present().all(|other| other != *player));
            left.extend(gone.map(|(player, _)| (player, zone.leave.clone())));
            for player in present() {
                match inside.iter().find(|(known, _)| *known == player) {
                    Some((_, since)) => {
                        others.extend((now - since).is_multiple_of(zone.every).then(|| (player, zone.stay.clone())))
                    }
                    None => {
                        inside.push((player, now));
                        others.push((player, zone.enter.clone()));
                    }
                }
            }
        }
        // From one zone into the next, a player leaves first.
        left.append(&mut others);
        left
    }
}

fn turn(response: &Arc<Response>, player: PlayerId) -> Option<(usize, Option<PlayerId>)> {
    let id = Arc::as_ptr(response).addr();
    match response.limit {
        Limit::None => None,
        Limit::Once => Some((id, None)),
        Limit::OncePerPlayer => Some((id, Some(player))),
    }
}
