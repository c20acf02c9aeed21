//! A run as the store keeps it, and back.

use std::sync::Arc;

use cinderdeep_base::factors::tidy;
use cinderdeep_base::ids::RunId;
use cinderdeep_dungeon::Dungeon;
use cinderdeep_records::{Checkpoint, DurableWrite, SavedMember, Standing};

use super::effort::Effort;
use super::history::RoomHistory;
use super::party::{Member, Presence, Role};
use super::{Run, Setup};
use crate::context::Context;

impl Run {
    /// Before a room is entered, so that a resumed run plays that room from its start.
    pub(super) fn save(&self, context: &mut Context) {
        if self.is_trial {
            return;
        }
        let (earlier, path) = self.history.saved(&self.dungeon);
        let checkpoint = Checkpoint {
            dungeon: self.dungeon.id.clone(),
            mode: self.mode.id.clone(),
            kind: self.kind,
            seed: self.seed,
            earlier,
            path,
            floor_players: self.floor_players,
            script_scaling: self.difficulty.script,
            time: self.age(context),
            members: self.party.players().map(|member| save_member(member, &self.dungeon)).collect(),
        };
        context.record(DurableWrite::Save { run: self.id, checkpoint, standings: self.standings(context) });
    }

    /// Puts on record what has changed since the last door, in case the run is cut off and never resumed.
    pub(super) fn tally(&mut self, context: &mut Context) {
        let mut has_changed = false;
        for member in self.party.members.iter_mut().filter(|member| !member.settled && !member.is_cut_off()) {
            let figures = (member.crystals, member.floors + member.partial_floors, member.is_present());
            has_changed |= std::mem::replace(&mut member.tallied, figures) != figures;
        }
        if has_changed && !self.is_trial {
            context.record(DurableWrite::Tally { run: self.id, standings: self.standings(context) });
        }
    }

    /// What is on record of someone who isn't back since a restart is later than their checkpoint.
    fn standings(&self, context: &Context) -> Vec<Standing> {
        let members = self.party.players().filter(|member| !member.is_cut_off());
        members.map(|member| self.standing(member, member.is_present(), context)).collect()
    }

    pub(super) fn standing(&self, member: &Member, keeps_all: bool, context: &Context) -> Standing {
        let share = if keeps_all { 1.0 } else { self.dungeon.economy.wipe_keeps };
        let crystals = tidy(member.crystals as f64 * share) as u64;
        let withheld = (!keeps_all).then(|| member.crystals - crystals);
        let (floors, partial_floors, kills) = (member.floors, member.partial_floors, member.kills);
        Standing { player: member.id, crystals, withheld, floors, partial_floors, kills, time: self.age(context) }
    }

    /// Every member starts out away. `None` when the dungeon no longer has the mode or a room that was taken.
    pub fn resume(id: RunId, saved: &Checkpoint, dungeon: &Arc<Dungeon>, context: &mut Context) -> Option<Self> {
        let away = Presence::CutOff { until: context.now + context.settings.hold_time.max(1) };
        let members = saved.members.iter().map(|member| Member { presence: away, ..restore_member(member, dungeon) });
        let setup = Setup {
            dungeon: dungeon.clone(),
            mode: dungeon.mode(&saved.mode)?.clone(),
            kind: saved.kind,
            seed: saved.seed,
            members: members.collect(),
        };
        let history = RoomHistory::restored(&saved.earlier, &saved.path, dungeon)?;
        let mut run = Self::after(id, setup, history, context)?;
        context.last_run = context.last_run.max(id);
        run.time_before = saved.time;
        run.floor_players = saved.floor_players;
        run.difficulty = dungeon.difficulty(&run.mode, run.current.at.floor, saved.floor_players, saved.script_scaling);
        Some(run)
    }
}

fn save_member(member: &Member, dungeon: &Dungeon) -> SavedMember {
    SavedMember {
        id: member.id,
        name: member.name.clone(),
        seat: member.seat,
        paid: member.role == Role::Paid,
        paid_floors: member.paid_floors,
        took_part: member.effort.took_part,
        fights: member.effort.fights,
        gold: member.gold,
        crystals: member.crystals,
        floors: member.floors,
        partial_floors: member.partial_floors,
        kills: member.kills,
        cards: member.hand.cards().map(|(card, stacks)| (dungeon.deck[card].id.clone(), stacks)).collect(),
        dry_drafts: member.hand.dry_drafts,
        drafts_owed: member.drafts_owed + u32::from(member.draft.is_some()),
        revived: member.revived,
    }
}

/// A card that the owner has since removed is left out.
fn restore_member(saved: &SavedMember, dungeon: &Dungeon) -> Member {
    let mut member = Member {
        has_entered: true,
        effort: Effort { took_part: saved.took_part, fights: saved.fights, ..Effort::FRESH },
        paid_floors: saved.paid_floors,
        tallied: (saved.crystals, saved.floors + saved.partial_floors, true),
        gold: saved.gold,
        crystals: saved.crystals,
        floors: saved.floors,
        partial_floors: saved.partial_floors,
        kills: saved.kills,
        drafts_owed: saved.drafts_owed,
        revived: saved.revived,
        ..Member::new(saved.id, saved.name.clone(), saved.seat, if saved.paid { Role::Paid } else { Role::Unpaid })
    };
    member.is_past_pay = member.has_had_paid_floors();
    member.hand.dry_drafts = saved.dry_drafts;
    for (card, stacks) in saved.cards.iter().filter_map(|(id, &stacks)| Some((dungeon.deck.find(id)?, stacks))) {
        for _ in 0..stacks {
            member.hand.add(card, &dungeon.deck);
        }
    }
    member
}
