//! A run as the store keeps it, and back.

use std::sync::Arc;

use super::party::{Member, Presence, Role};
use super::trail::Trail;
use super::{Run, RunId, Setup};
use crate::dungeon::Dungeon;
use crate::game::Server;
use crate::records::{Checkpoint, Deed, SavedMember, Standing};
use crate::scaling::tidy;

pub(crate) fn share_of(crystals: u64, share: f64) -> u64 {
    tidy(crystals as f64 * share) as u64
}

impl Run {
    /// Before a room is entered, so that a resumed run plays that room from its start.
    pub(super) fn save(&self, server: &mut Server) {
        let (earlier, path) = self.trail.saved(&self.dungeon);
        let checkpoint = Checkpoint {
            dungeon: self.dungeon.id.clone(),
            mode: self.mode.id.clone(),
            kind: self.kind,
            seed: self.seed,
            earlier,
            path,
            floor_players: self.floor_players,
            script_scaling: self.difficulty.script,
            time: self.age(server),
            members: self.party.players().map(|member| save_member(member, &self.dungeon)).collect(),
        };
        let standings = self.party.players().map(|member| self.standing(member, false, server)).collect();
        server.record(Deed::Save { run: self.id, checkpoint, standings });
    }

    pub(super) fn standing(&self, member: &Member, keeps_all: bool, server: &Server) -> Standing {
        let share = if keeps_all { 1.0 } else { self.dungeon.economy.wipe_keeps };
        let crystals = share_of(member.crystals, share);
        Standing { player: member.id, crystals, floors: member.floors, kills: member.kills, time: self.age(server) }
    }

    /// Every member starts out away. `None` when the dungeon no longer has the mode or a room that was taken.
    pub fn resume(id: RunId, saved: &Checkpoint, dungeon: &Arc<Dungeon>, server: &mut Server) -> Option<Self> {
        let away = Presence::Away { until: server.now + server.content.settings.hold_time.max(1) };
        let members = saved.members.iter().map(|member| Member { presence: away, ..restore_member(member, dungeon) });
        let setup = Setup {
            dungeon: dungeon.clone(),
            mode: dungeon.mode(&saved.mode)?.clone(),
            kind: saved.kind,
            seed: saved.seed,
            members: members.collect(),
        };
        let trail = Trail::restored(&saved.earlier, &saved.path, dungeon)?;
        let mut run = Self::after(id, setup, trail, server)?;
        run.time_before = saved.time;
        run.floor_players = saved.floor_players;
        run.difficulty = dungeon.difficulty(&run.mode, run.stay.at.floor, saved.floor_players, saved.script_scaling);
        Some(run)
    }
}

fn save_member(member: &Member, dungeon: &Dungeon) -> SavedMember {
    SavedMember {
        id: member.id,
        name: member.name.clone(),
        seat: member.seat,
        paid: member.role == Role::Paid,
        took_part: member.took_part,
        gold: member.gold,
        crystals: member.crystals,
        floors: member.floors,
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
        took_part: saved.took_part,
        gold: saved.gold,
        crystals: saved.crystals,
        floors: saved.floors,
        kills: saved.kills,
        drafts_owed: saved.drafts_owed,
        revived: saved.revived,
        ..Member::new(saved.id, saved.name.clone(), saved.seat, if saved.paid { Role::Paid } else { Role::Unpaid })
    };
    member.hand.dry_drafts = saved.dry_drafts;
    for (card, stacks) in saved.cards.iter().filter_map(|(id, &stacks)| Some((dungeon.deck.find(id)?, stacks))) {
        for _ in 0..stacks {
            member.hand.add(card, &dungeon.deck);
        }
    }
    member
}
