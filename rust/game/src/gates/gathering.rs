//! Those who stand at one gate, and their countdown.

use std::collections::HashSet;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::time::{TICKS_A_SECOND, Ticks};
use cinderdeep_config::{Interval, Text, say};
use cinderdeep_dungeon::Dungeon;
use cinderdeep_dungeon::gates::Gate;
use cinderdeep_run::context::Context;

/// A latecomer has this long to step out again, so that no passer-by is swept along.
const SECONDS_FOR_A_LATECOMER: u32 = 3;

pub(super) struct Gathering {
    /// In the order of their coming.
    players: Vec<PlayerId>,
    /// Each holds up the countdown only once, however often they step in and out.
    waited_for: HashSet<PlayerId>,
    seconds_left: u32,
    next_count: Ticks,
}

impl Gathering {
    pub fn new(gate: &Gate, now: Ticks) -> Self {
        Self { players: Vec::new(), waited_for: HashSet::new(), seconds_left: gate.countdown_seconds, next_count: now }
    }

    pub fn holds(&self, player: PlayerId) -> bool {
        self.players.contains(&player)
    }

    pub fn is_empty(&self) -> bool {
        self.players.is_empty()
    }

    pub fn is_due(&self, now: Ticks) -> bool {
        now >= self.next_count
    }

    pub fn add(&mut self, player: PlayerId, gate: &Gate, size: Interval) {
        self.players.push(player);
        if self.players.len() <= size.max as usize && self.waited_for.insert(player) {
            self.seconds_left = self.seconds_left.max(gate.countdown_seconds.min(SECONDS_FOR_A_LATECOMER));
        }
    }

    /// Returns whether anyone is left.
    pub fn keep(&mut self, stays: impl Fn(PlayerId) -> bool) -> bool {
        self.players.retain(|&player| stays(player));
        !self.is_empty()
    }

    /// Once a second. Returns the party when its time has come. Whoever didn't fit waits for the next.
    pub fn count_down(&mut self, gate: &Gate, dungeon: &Dungeon, context: &mut Context) -> Option<Vec<PlayerId>> {
        self.next_count = context.now + TICKS_A_SECOND;
        let (least, most) = (dungeon.players.min as usize, dungeon.players.max as usize);
        let count = self.players.len().min(most);
        if count < least {
            self.seconds_left = gate.countdown_seconds;
            self.show(count, &say!("gate.waiting", dungeon = dungeon.name(), players = count, least = least), context);
            return None;
        }
        let Some(later) = self.seconds_left.checked_sub(1) else {
            self.seconds_left = gate.countdown_seconds;
            self.waited_for.clear();
            return Some(self.players.drain(..count).collect());
        };
        let seconds = std::mem::replace(&mut self.seconds_left, later);
        let text = say!("gate.countdown", dungeon = dungeon.name(), seconds = seconds, players = count, most = most);
        self.show(count, &text, context);
        self.players[..count].iter().for_each(|&player| context.outbox.sound(player, "block.note_block.hat", 0.6, 1.2));
        None
    }

    fn show(&self, count: usize, text: &Text, context: &mut Context) {
        let (party, rest) = self.players.split_at(count);
        party.iter().for_each(|&player| context.outbox.action_bar(player, text));
        rest.iter().for_each(|&player| context.outbox.action_bar(player, &say!("gate.full")));
    }
}
