//! One player of a run.

use cinderdeep_base::dice::{Dice, Seed, Stream};
use cinderdeep_base::ids::{IdMap, MobId, PlayerId};
use cinderdeep_base::progress::Purchases;
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::Effect;
use cinderdeep_combat::Throttle;
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::Dungeon;
use cinderdeep_dungeon::card_ids::{CardId, Slot};
use cinderdeep_dungeon::cards::{Deck, Hand, Theme};
use cinderdeep_dungeon::classes::ClassId;
use cinderdeep_dungeon::doors::Position;
use cinderdeep_dungeon::shop::Unlocks;
use cinderdeep_dungeon::stats::Stat;
use cinderdeep_dungeon::twists::Twist;
use cinderdeep_records::Deeds;

use super::effort::Effort;
use super::god_mode::CancelledHits;
use super::kit::Kit;
use super::purse::Purse;
use super::satchel::Satchel;
use crate::context::Context;
use crate::cue::{Cue, Occasion};
use crate::values::Values;

const PLAYER_HEALTH: f64 = 20.0;

#[derive(Debug)]
pub struct Member {
    pub id: PlayerId,
    pub name: String,
    /// Their place in the party as it set out, which their dice go by.
    pub(crate) seat: u32,
    pub(crate) role: Role,
    pub(crate) presence: Presence,
    /// Killed, and watching until the room is clear.
    pub(crate) down: bool,
    /// Whether they have ever stood in a room of this run.
    pub(crate) has_entered: bool,
    pub(crate) effort: Effort,
    /// What is left of the day's paid floors as they set out. `None`: no limit.
    pub(crate) paid_floors: Option<u32>,
    /// They have had those floors, and passed the door after the last.
    pub(crate) is_past_pay: bool,
    /// Whether they have been present on this floor.
    pub(crate) is_on_floor: bool,
    /// Spent disconnected since they last fought.
    pub(crate) hold_used: Ticks,
    /// Their health before the blow that felled them. They rise with it, so that a cleared room heals no one who died.
    pub(crate) fell_with: Option<f64>,
    /// By their leader.
    pub(crate) is_expelled: bool,
    /// Their crystals, their floors and whether they were present, as last put on record.
    pub(crate) tallied: (u64, u32, bool),
    /// Their result is on record, and they earn no more.
    pub(crate) settled: bool,
    pub(crate) revived: bool,
    /// How many more deaths on this floor a script's `checkpoint` undoes.
    pub(crate) lives: u32,
    pub(crate) variables: Values,
    pub(crate) purse: Purse,
    pub(crate) floors: u32,
    /// Those that they didn't earn, but had some rooms' pay of. They count toward the day's limit.
    pub(crate) partial_floors: u32,
    pub(crate) kills: u32,
    pub(crate) deeds: Deeds,
    /// As they set out, and what those unlock in this dungeon.
    pub(crate) purchases: Purchases,
    pub(crate) unlocks: Unlocks,
    pub(crate) hand: Hand,
    pub(crate) kit: Kit,
    pub(crate) satchel: Satchel,
    /// Whether the server has anything set up for them that must be taken down again.
    pub(crate) is_equipped: bool,
    /// A share of their maximum.
    pub(crate) health: f64,
    /// Multiplies the damage that they take where gear is synced, so that hearts from outside the run count for nothing.
    pub(crate) health_scale: f64,
    pub(crate) draft: Option<Draft>,
    /// Besides the one on offer.
    pub(crate) drafts_owed: u32,
    /// Of as many of those, which are offered first.
    pub(crate) draft_themes: Vec<Theme>,
    pub(crate) idle_for: Ticks,
    pub(crate) cancelled_hits: CancelledHits,
    pub(crate) visit: Visit,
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
pub(crate) enum Presence {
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
pub(crate) struct Visit {
    pub at: Option<Pos>,
    /// Set when the fight is over.
    pub has_fought: bool,
    /// The menu of a doorway that serves all the doors.
    pub has_seen_doors: bool,
    /// The last block that had ground under it.
    pub footing: Option<Pos>,
    pub grave: Option<Grave>,
    /// Where they are put back, in place of the entry.
    pub checkpoint: Option<Pos>,
    pub lives_lost: u32,
    pub on_hit: Throttle,
    pub on_hurt: Throttle,
    pub flask: Throttle,
    /// By slot.
    pub casts: [Throttle; Slot::ALL.len()],
    /// A share of their maximum.
    pub healed_by_abilities: f64,
    /// Each mob that is invulnerable to them alone, and until when.
    pub shut_out: Vec<(MobId, Ticks)>,
    pub attacked_at: Option<Ticks>,
    /// This and `charge` are of the hit that was weighed last.
    pub is_critical: bool,
    pub charge: f64,
    /// A move before this is a mob's doing.
    pub reels_until: Ticks,
    pub cards: Dice,
    pub luck: Dice,
    pub combat: Dice,
    /// By origin, so that opening the chests in another order after a crash buys no other roll.
    of_origins: IdMap<u64, Dice>,
    key: (Seed, u32, Position),
}

/// Where a fallen member can be raised.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grave {
    pub at: Pos,
    pub tended_for: Ticks,
}

#[derive(Debug)]
pub(crate) struct Draft {
    /// Never empty.
    pub cards: Vec<CardId>,
    pub theme: Option<Theme>,
    pub until: Ticks,
}

impl Visit {
    pub fn new(seed: Seed, seat: u32, at: Position) -> Self {
        let [cards, luck, combat] = [Stream::Cards, Stream::Luck, Stream::Combat]
            .map(|stream| Dice::of_seat(seed, seat, stream, at.floor, at.room));
        Self {
            at: None,
            has_fought: false,
            has_seen_doors: false,
            footing: None,
            grave: None,
            checkpoint: None,
            lives_lost: 0,
            on_hit: Throttle::default(),
            on_hurt: Throttle::default(),
            flask: Throttle::default(),
            casts: Default::default(),
            healed_by_abilities: 0.0,
            shut_out: Vec::new(),
            attacked_at: None,
            is_critical: false,
            charge: 1.0,
            reels_until: 0,
            cards,
            luck,
            combat,
            of_origins: IdMap::default(),
            key: (seed, seat, at),
        }
    }

    pub fn is_shut_out_of(&self, mob: MobId, now: Ticks) -> bool {
        self.shut_out.iter().any(|&(hit, until)| hit == mob && now < until)
    }

    pub fn dice(&mut self, cue: &Cue) -> &mut Dice {
        let (seed, seat, at) = self.key;
        match (cue.occasion, cue.origin) {
            (Occasion::Combat, _) => &mut self.combat,
            (_, None) => &mut self.luck,
            (_, Some(origin)) => self.of_origins.entry(origin).or_insert_with(|| {
                Dice::of_seat(seed.wrapping_add_unsigned(origin), seat, Stream::Luck, at.floor, at.room)
            }),
        }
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
            lives: 0,
            variables: Values::default(),
            purse: Purse::default(),
            floors: 0,
            partial_floors: 0,
            kills: 0,
            deeds: Deeds::default(),
            purchases: Purchases::new(),
            unlocks: Unlocks::default(),
            hand: Hand::default(),
            kit: Kit::default(),
            satchel: Satchel::default(),
            is_equipped: false,
            health: 1.0,
            health_scale: 1.0,
            draft: None,
            drafts_owed: 0,
            draft_themes: Vec::new(),
            idle_for: 0,
            cancelled_hits: CancelledHits::FRESH,
            visit: Visit::new(0, seat, Position::default()),
        }
    }

    pub fn paid_for(self, floors: u32) -> Self {
        Self { paid_floors: Some(floors), ..self }
    }

    pub fn owning(self, purchases: Purchases) -> Self {
        Self { purchases, ..self }
    }

    /// As the run begins, or is resumed.
    pub(crate) fn take_terms(&mut self, dungeon: &Dungeon, Twist { effects, draft_choices, .. }: &Twist) {
        self.unlocks = dungeon.shop.unlocks_of(&self.purchases);
        let extra_choices = draft_choices.saturating_add_unsigned(self.unlocks.draft_choices);
        self.hand.set_terms(effects, &self.unlocks.cards, extra_choices, &dungeon.deck);
    }

    pub(crate) fn rerolls_left(&self) -> u32 {
        self.unlocks.rerolls.saturating_sub(self.kit.rerolls_used)
    }

    pub(crate) fn is_cut_off(&self) -> bool {
        matches!(self.presence, Presence::CutOff { .. })
    }

    pub fn is_present(&self) -> bool {
        !matches!(self.presence, Presence::Away { .. } | Presence::CutOff { .. })
    }

    pub(crate) fn is_living(&self) -> bool {
        self.is_present() && !self.down
    }

    /// Alive, and in the room.
    pub(crate) fn is_standing(&self) -> bool {
        self.presence == Presence::Here && !self.down
    }

    pub(crate) fn note_fight(&mut self, has_fought: bool) {
        let (fights, fought) = self.effort.fights;
        self.effort.fights = (fights + 1, fought + u32::from(has_fought));
        self.effort.took_part = has_fought || self.is_present() && self.effort.is_regular();
        self.visit.has_fought = has_fought;
        if has_fought {
            self.hold_used = 0;
        }
    }

    pub(crate) fn plays(&self) -> bool {
        self.role != Role::Guest
    }

    /// Whether this room pays them. Someone who has disconnected gets only what they fought for.
    pub(crate) fn takes_part(&self) -> bool {
        self.effort.took_part && (self.is_present() || self.visit.has_fought)
    }

    pub(crate) fn owe_draft(&mut self, theme: Option<Theme>) {
        self.drafts_owed += 1;
        self.draft_themes.extend(theme);
    }

    pub(crate) fn is_paid(&self) -> bool {
        self.role == Role::Paid && !self.is_past_pay
    }

    pub(crate) fn has_had_paid_floors(&self) -> bool {
        self.paid_floors.is_some_and(|most| self.floors + self.partial_floors >= most)
    }

    /// Whether they get what outlasts the run, of all that `cue` gives.
    pub(crate) fn earns(&self, cue: &Cue) -> bool {
        let has_deserved = match cue.occasion {
            _ if cue.is_for_floor => self.effort.earned_floor,
            _ if cue.is_deserved && cue.player == Some(self.id) => true,
            Occasion::Farewell => cue.won || self.effort.took_part,
            _ => self.takes_part(),
        };
        let is_paid = self.is_paid() || cue.is_for_a_feat && self.role == Role::Paid;
        is_paid && !self.settled && has_deserved && !cue.is_unearned
    }

    /// For a member who doesn't [earn](Self::earns) what a script gives.
    pub(crate) fn why_unpaid(&self, cue: &Cue) -> Text {
        match self.role {
            Role::Unpaid | Role::Guest => say!("debug.why.unpaid-run"),
            Role::Paid if self.is_past_pay => say!("debug.why.floor-limit"),
            Role::Paid if self.settled => say!("debug.why.ended"),
            Role::Paid if cue.is_unearned => say!("debug.why.summon"),
            Role::Paid if cue.is_for_floor => say!("debug.why.floor-sat-out"),
            Role::Paid => say!("debug.why.sat-out"),
        }
    }

    /// Without its first ability, which is a card like any other.
    pub(crate) fn take_class(&mut self, class: ClassId, dungeon: &Dungeon) {
        self.kit.class = Some(class);
        self.hand.set_class(&dungeon[class].passive, &dungeon[class].leaning, &dungeon.deck);
    }

    pub(crate) fn apply_boosts(&mut self, deck: &Deck, context: &mut Context) {
        let speeds = |hand: &Hand| [Stat::Speed, Stat::AttackSpeed].map(|stat| hand.stats().get(stat));
        let before = speeds(&self.hand);
        self.hand.set_boost(self.kit.total_boost(), deck);
        if speeds(&self.hand) != before {
            self.send_blessings(context);
        }
    }

    /// As far as the run knows.
    pub(crate) fn max_health(&self) -> f64 {
        PLAYER_HEALTH + self.hand.stats().get(Stat::MaxHealth)
    }

    /// The hearts that they have gained since they had `max_health` come full.
    pub(crate) fn send_blessings_and_fill(&self, max_health: f64, context: &mut Context) {
        self.send_blessings(context);
        let new_hearts = self.max_health() - max_health;
        if new_hearts > 0.0 && self.is_living() {
            context.outbox.send(Effect::Heal { player: self.id, share: 0.0, amount: new_hearts });
        }
    }

    pub(crate) fn send_blessings(&self, context: &mut Context) {
        let [max_health, speed, attack_speed] =
            [Stat::MaxHealth, Stat::Speed, Stat::AttackSpeed].map(|stat| self.hand.stats().get(stat));
        context.outbox.send(Effect::Bless { player: self.id, max_health, speed, attack_speed });
    }
}
