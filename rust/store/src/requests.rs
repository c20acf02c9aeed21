//! Hands each request to its queries.

use cinderdeep_core::blades;
use cinderdeep_core::records::{Deed, Errand, Greeting, Reply, Request, Seconds};

use crate::armoury::{self, Realm};
use crate::sql::Transaction;
use crate::{Result, ledger, news, parcels, players, rankings, runs, settings};

pub fn answer(db: &mut Transaction, errand: &Errand) -> Result<Reply> {
    let Errand { now, today, .. } = *errand;
    match &errand.request {
        Request::Deed(deed) => record(db, deed, now),
        Request::Connect(_) | Request::Copy { .. } => unreachable!("these are the clerk's own"),
        Request::Settings => settings::read(db),
        Request::Greet(greeting) => greet(db, greeting, now),
        Request::LastEntries { launch, players, dungeon, mode } => {
            Ok(Reply::LastEntries { launch: *launch, entries: runs::last_entries(db, players, dungeon, mode)? })
        }
        Request::Begin { launch, start } => runs::begin(db, *launch, start, now, today),
        Request::Resume { launch, player, stale_before } => {
            runs::abandon(db, *player, *stale_before)?;
            Ok(Reply::Resumable { launch: *launch, player: *player, found: runs::resumable(db, *player)? })
        }
        Request::Waiting { player } => parcels::in_state(db, *player, "waiting").map(Reply::Waiting),
        Request::Claim { player, parcel } => {
            let mut parcels = parcels::in_state(db, *player, "waiting")?;
            parcels.retain(|waiting| parcel.is_none_or(|id| id == waiting.id));
            parcels::dispatch(db, &parcels).map(|()| Reply::Deliver { player: *player, parcels })
        }
        Request::Top { dungeon, mode, board } => rankings::top(db, dungeon, mode, *board, today),
        Request::Stats { name } => players::about(db, name, |db, account| ledger::stats(db, account).map(Reply::Stats)),
        Request::Account { call, player, change } => ledger::account(db, *call, *player, *change),
        Request::Probe => {
            // No dungeon's id has a space.
            settings::set_closed(db, "self test", true)?;
            settings::set_closed(db, "self test", false).map(|_| Reply::Probed)
        }
        Request::History { name } => players::about(db, name, ledger::history),
        Request::AdjustCrystals { name, change } => {
            players::about(db, name, |db, account| ledger::adjust(db, account, *change))
        }
        Request::Strike { run } => rankings::strike(db, *run),
        Request::SaveItem { name, item } => settings::save_item(db, name, item.as_ref()),
        Request::Close { dungeon, closed } => settings::set_closed(db, dungeon, *closed),

        Request::Blade(turn) => {
            if !turn.action.only_looks() {
                players::introduce(db, turn.player, &turn.name, now)?;
            }
            blades::play(turn, now, today, &mut Realm { db, name: &turn.realm, now }).map(Reply::Played)
        }
        Request::BladeTop { realm } => armoury::top(db, realm),
        Request::OpenRealm { realm, open } => settings::set_open(db, realm, *open),
        Request::Ranks { players } => armoury::ranks(db, players),
        Request::News { players } => news::take(db, players).map(Reply::News),
    }
}

fn record(db: &mut Transaction, deed: &Deed, now: Seconds) -> Result<Reply> {
    match deed {
        Deed::Cancel { run } => runs::forget(db, *run)?,
        Deed::Save { run, checkpoint, standings } => runs::save(db, *run, checkpoint, standings, now)?,
        Deed::Settle { run, outcome, standing } => runs::conclude(db, *run, standing, *outcome)?,
        Deed::Pay { run, player, source, reward, held } => {
            match parcels::post(db, *player, *run, source.as_deref(), reward, now)? {
                None => return Ok(Reply::PaidBefore { player: *player }),
                Some(_) if *held => {}
                Some(parcel) => {
                    let parcels = vec![parcel];
                    return parcels::dispatch(db, &parcels).map(|()| Reply::Deliver { player: *player, parcels });
                }
            }
        }
        Deed::Delivered { parcel } => parcels::delivered(db, *parcel)?,
        Deed::Undelivered { parcel } => parcels::undelivered(db, *parcel)?,
        Deed::Refund { run, player } => return ledger::refund(db, *run, player.as_deref(), now),
        Deed::Billed { bill, paid } => {
            parcels::delivered(db, bill.refund)?;
            if *paid {
                return blades::hand_over(bill, &mut Realm { db, name: &bill.realm, now }).map(Reply::Played);
            }
        }
    }
    Ok(Reply::Done)
}

fn greet(db: &mut Transaction, greeting: &Greeting, now: Seconds) -> Result<Reply> {
    let Greeting { id, player, stale_before, .. } = *greeting;
    players::note(db, player, &greeting.name, now)?;
    runs::forget_unstarted(db, player, greeting.receipts.as_deref(), now)?;
    runs::abandon(db, player, stale_before)?;
    let mut keys_owed = Vec::new();
    if let Some(receipts) = &greeting.receipts {
        parcels::reconcile(db, player, receipts)?;
        keys_owed = runs::keys_owed(db, player, receipts)?;
    }
    Ok(Reply::Greeted {
        id,
        player,
        keys_owed,
        retired: greeting.receipts.clone().unwrap_or_default(),
        waiting: parcels::in_state(db, player, "waiting")?.len(),
        may_resume: runs::resumable(db, player)?.is_here(),
    })
}
