//! The players of a run.

use std::collections::HashMap;

use cinderdeep_base::dice::{Dice, Seed, Stream};
use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::Ticks;
use cinderdeep_config::Text;
use cinderdeep_dungeon::cards::Hand;
use cinderdeep_dungeon::doors::Position;

use super::altars::Ware;
use super::drafts::Draft;
use super::effort::{Attacks, Effort};
use super::god_mode::CancelledHits;
use super::playback::{Cue, Occasion};
use super::screen::Shown;
use crate::context::Context;

#[derive(Debug)]
pub struct Member {
    pub id: PlayerId,
    pub name: String,
    /// Their place in the party as it set out, which their dice go by.
    pub(super) seat: u32,
    pub(super) role: Role,
    pub(super) presence: Presence,
    /// Killed, and watching until the room is clear.
    pub(super) down: bool,
    /// Whether they have ever stood in a room of this run.
    pub(super) has_entered: bool,
    pub(super) effort: Effort,
    /// What is left of the day's paid floors as they set out. `None`: no limit.
    pub(super) paid_floors: Option<u32>,
    /// They have had those floors, and passed the door after the last.
    pub(super) is_past_pay: bool,
    /// Whether they have been present on this floor.
    pub(super) is_on_floor: bool,
    /// Spent disconnected since they last fought.
    pub(super) hold_used: Ticks,
    /// Their health before the blow that felled them. They rise with it, so that dying heals no one.
    pub(super) fell_with: Option<f64>,
    /// By their leader.
    pub(super) is_expelled: bool,
    /// Their crystals, their floors and whether they were present, as last put on record.
    pub(super) tallied: (u64, u32, bool),
    /// Their result is on record, and they earn no more.
    pub(super) settled: bool,
    pub(super) revived: bool,
    pub(super) gold: u64,
    pub(super) crystals: u64,
    pub(super) floors: u32,
    /// Those that they didn't earn, but had some rooms' pay of. They count toward the day's limit.
    pub(super) partial_floors: u32,
    pub(super) kills: u32,
    pub(super) hand: Hand,
    pub(super) draft: Option<Draft>,
    /// Besides the one on offer.
    pub(super) drafts_owed: u32,
    pub(super) idle_for: Ticks,
    pub(super) cancelled_hits: CancelledHits,
    pub(super) visit: Visit,
    pub(super) shown: Shown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Paid,
    /// In practice, or past the day's paid runs.
    Unpaid,
    /// An admin who only watches.
    Guest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Presence {
    /// Being teleported, or waiting for that: for the first room, or until `retry_at` after a refusal.
    Arriving {
        refusals: u32,
        retry_at: Option<Ticks>,
    },
    Here,
    /// Between death and respawn.
    Dead,
    /// Disconnected.
    Away {
        until: Ticks,
    },
    /// Not yet back after a restart.
    CutOff {
        until: Ticks,
    },
}

/// What a member has to themselves in one room.
#[derive(Debug)]
pub(super) struct Visit {
    pub at: Option<Pos>,
    pub attacks: Attacks,
    /// Set when the fight is over.
    pub has_fought: bool,
    /// The menu of a doorway that serves all the doors.
    pub has_seen_doors: bool,
    pub next_on_hit: Ticks,
    /// Of the hit that was weighed last.
    pub is_critical: bool,
    /// A move before this is a mob's doing.
    pub reels_until: Ticks,
    /// How often each reward has been paid.
    pub payouts: HashMap<String, u32>,
    /// Laid out when the altar is first opened.
    pub wares: Option<Vec<Ware>>,
    pub cards: Dice,
    pub luck: Dice,
    pub combat: Dice,
}

impl Visit {
    pub fn new(seed: Seed, seat: u32, at: Position) -> Self {
        let [cards, luck, combat] = [Stream::Cards, Stream::Luck, Stream::Combat]
            .map(|stream| Dice::of_seat(seed, seat, stream, at.floor, at.room));
        Self {
            at: None,
            attacks: Attacks::default(),
            has_fought: false,
            has_seen_doors: false,
            next_on_hit: 0,
            is_critical: false,
            reels_until: 0,
            payouts: HashMap::new(),
            wares: None,
            cards,
            luck,
            combat,
        }
    }

    pub fn dice(&mut self, cue: &Cue) -> &mut Dice {
        if cue.occasion == Occasion::Combat { &mut self.combat } else { &mut self.luck }
    }
}

impl Member {
    pub fn new(id: PlayerId, name: String, seat: u32, role: Role) -> Self {
        Self {
            id,
            name,
            seat,
            role,
            presence: Presence::Arriving { refusals: 0, retry_at: None },
            down: role == Role::Guest,
            has_entered: false,
            effort: Effort::FRESH,
            paid_floors: None,
            is_past_pay: false,
            is_on_floor: true,
            hold_used: 0,
            fell_with: None,
            is_expelled: false,
            tallied: (0, 0, true),
            settled: false,
            revived: false,
            gold: 0,
            crystals: 0,
            floors: 0,
            partial_floors: 0,
            kills: 0,
            hand: Hand::default(),
            draft: None,
            drafts_owed: 0,
            idle_for: 0,
            cancelled_hits: CancelledHits::FRESH,
            visit: Visit::new(0, seat, Position::default()),
            shown: Shown::default(),
        }
    }

    pub fn paid_for(self, floors: u32) -> Self {
        Self { paid_floors: Some(floors), ..self }
    }

    pub(super) fn is_cut_off(&self) -> bool {
        matches!(self.presence, Presence::CutOff { .. })
    }

    pub fn is_present(&self) -> bool {
        !matches!(self.presence, Presence::Away { .. } | Presence::CutOff { .. })
    }

    pub(super) fn is_living(&self) -> bool {
        self.is_present() && !self.down
    }

    pub(super) fn plays(&self) -> bool {
        self.role != Role::Guest
    }

    /// Whether this room pays them. Someone who has disconnected gets only what they fought for.
    pub(super) fn takes_part(&self) -> bool {
        self.effort.took_part && (self.is_present() || self.visit.has_fought)
    }

    pub(super) fn is_paid(&self) -> bool {
        self.role == Role::Paid && !self.is_past_pay
    }

    pub(super) fn has_had_paid_floors(&self) -> bool {
        self.paid_floors.is_some_and(|most| self.floors + self.partial_floors >= most)
    }

    /// Whether they get what outlasts the run, of all that `cue` gives.
    pub(super) fn earns(&self, cue: &Cue) -> bool {
        let has_deserved = match cue.occasion {
            _ if cue.is_for_floor => self.effort.earned_floor,
            Occasion::Farewell => cue.won || self.effort.took_part,
            _ => self.takes_part(),
        };
        self.is_paid() && !self.settled && has_deserved
    }
}

/// The first member leads.
#[derive(Debug)]
pub struct Party {
    pub members: Vec<Member>,
}

impl Party {
    pub fn get(&self, id: PlayerId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(super) fn get_mut(&mut self, id: PlayerId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub(super) fn index_of(&self, id: PlayerId) -> Option<usize> {
        self.members.iter().position(|member| member.id == id)
    }

    pub fn leader(&self) -> Option<PlayerId> {
        self.players().next().map(|member| member.id)
    }

    /// All but the guests.
    pub fn players(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.plays())
    }

    /// The indices of those who pass `test`, for a loop that changes the run.
    pub(super) fn those(&self, test: impl Fn(&Member) -> bool) -> Vec<usize> {
        (0..self.members.len()).filter(|&index| test(&self.members[index])).collect()
    }

    pub fn names(&self) -> Text {
        Text::List(self.players().map(|member| member.name.as_str().into()).collect())
    }

    /// For what all of them see alike, such as a door's label.
    pub(super) fn locale(&self, context: &Context) -> Option<String> {
        self.present().find_map(|player| context.outbox.locale_of(player)).map(str::to_owned)
    }

    pub(super) fn present(&self) -> impl Iterator<Item = PlayerId> {
        self.members.iter().filter(|member| member.is_present()).map(|member| member.id)
    }

    pub(super) fn tell(&self, text: &Text, context: &mut Context) {
        self.present().for_each(|player| context.outbox.tell(player, text.clone()));
    }

    pub(super) fn tell_others(&self, about: PlayerId, text: &Text, context: &mut Context) {
        self.present().filter(|&player| player != about).for_each(|player| context.outbox.tell(player, text.clone()));
    }

    pub(super) fn title(&self, title: &Text, subtitle: &Text, context: &mut Context) {
        self.present().for_each(|player| context.outbox.title(player, title, subtitle));
    }

    pub(super) fn action_bar(&self, text: &Text, context: &mut Context) {
        self.present().for_each(|player| context.outbox.action_bar(player, text));
    }

    pub(super) fn sound(&self, sound: &str, volume: f32, pitch: f32, context: &mut Context) {
        self.present().for_each(|player| context.outbox.sound(player, sound, volume, pitch));
    }
}

impl std::ops::Index<usize> for Party {
    type Output = Member;

    fn index(&self, index: usize) -> &Member {
        &self.members[index]
    }
}

impl std::ops::IndexMut<usize> for Party {
    fn index_mut(&mut self, index: usize) -> &mut Member {
        &mut self.members[index]
    }
}
