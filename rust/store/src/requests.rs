//! Hands each request to its queries.

use std::collections::HashSet;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::receipt::is_token;
use cinderdeep_base::time::Seconds;
use cinderdeep_blades::{hand_over, play};
use cinderdeep_records::{DurableWrite, Greeting, MOST_EXPORTED, Operation, Reply, StoreRequest};

use crate::blades::Realm;
use crate::rankings::ROWS_SHOWN;
use crate::sql::Transaction;
use crate::{
    Result, blades, endings, erasing, firsts, keys, ledger, news, parcels, payouts, players, progress, pruning,
    rankings, renaming, runs, seasons, settings, shop, win_rates,
};

pub fn answer(db: &mut Transaction, request: &StoreRequest) -> Result<Reply> {
    let StoreRequest { now, today, .. } = *request;
    if renaming::is_outdated(db, &request.operation)? {
        return Ok(Reply::TurnedDown(Box::new(request.operation.clone())));
    }
    match &request.operation {
        Operation::Write(write) => record(db, write, now),
        Operation::Connect(_) | Operation::Copy { .. } | Operation::Backup(_) => {
            unreachable!("`Store` serves these itself")
        }
        Operation::Settings => settings::read(db),
        Operation::Greet(greeting) => greet(db, greeting, now),
        Operation::Confirm { player, saved, .. } => Ok(Reply::Confirmed { player: *player, text: saved.clone() }),
        Operation::Progress { launch, players } => {
            let players = players.iter().map(|&player| Ok((player, progress::of(db, player)?)));
            Ok(Reply::Progress { launch: *launch, players: players.collect::<Result<_>>()? })
        }
        Operation::Begin { launch, start } => {
            Ok(Reply::Begun { launch: *launch, begun: runs::begin(db, start, now, today)? })
        }
        Operation::Resume { launch, player, stale_before } => {
            endings::abandon(db, *player, *stale_before, now)?;
            Ok(Reply::Resumable { launch: *launch, player: *player, found: runs::resumable(db, *player)? })
        }
        Operation::Waiting { player } => Ok(Reply::Waiting {
            latest: parcels::in_state(db, *player, "waiting")?,
            count: parcels::count_waiting(db, *player)?,
        }),
        Operation::Claim { player, token, claim } => parcels::claim(db, *player, *token, *claim),
        Operation::Top { ranking, season } => {
            let scores = rankings::top(db, ranking, *season, today, ROWS_SHOWN)?;
            Ok(Reply::Top { ranking: ranking.clone(), season: *season, scores })
        }
        Operation::Export { ranking, season } => {
            let scores = rankings::top(db, ranking, *season, today, MOST_EXPORTED)?;
            Ok(Reply::Export { ranking: ranking.clone(), season: *season, scores })
        }
        Operation::Erase { player, is_confirmed } => erasing::erase(db, player, *is_confirmed, now),
        Operation::Rename(rename) => {
            Ok(Reply::Renamed { result: renaming::rename(db, rename, now)?, rename: rename.clone() })
        }
        Operation::Prune { days, after } => pruning::prune(db, *days, *after, today),
        Operation::Buy(purchase) => {
            Ok(Reply::Bought { result: shop::buy(db, purchase, now)?, purchase: purchase.clone() })
        }
        Operation::Season { days, end } => seasons::review(db, *days, *end, today).map(Reply::Season),
        Operation::WinRates { dungeon } => win_rates::of(db, dungeon),
        Operation::Statistics { name } => {
            players::about(db, name, |db, account| ledger::stats(db, account).map(Reply::Statistics))
        }
        Operation::Account { call, player, change } => ledger::account(db, *call, *player, *change),
        Operation::Probe => {
            // No dungeon's id has a space.
            settings::set_closed(db, "self test", true)?;
            settings::set_closed(db, "self test", false).map(|_| Reply::Probed)
        }
        Operation::History { name } => players::about(db, name, ledger::history),
        Operation::AdjustCrystals { name, change } => {
            players::about(db, name, |db, account| ledger::adjust(db, account, *change))
        }
        Operation::Strike { run } => rankings::strike(db, *run),
        Operation::SaveItem { name, item } => settings::save_item(db, name, item.as_ref()),
        Operation::Close { dungeon, closed } => settings::set_closed(db, dungeon, *closed),

        Operation::Blade(turn) => {
            if !turn.action.only_looks() {
                players::introduce(db, turn.player, &turn.name, now)?;
            }
            play(turn, now, today, &mut Realm { db, name: &turn.realm }).map(Reply::Played)
        }
        Operation::BladeTop { realm } => blades::top(db, realm),
        Operation::OpenRealm { realm, open } => settings::set_open(db, realm, *open),
        Operation::Ranks { players } => blades::ranks(db, players),
        Operation::News { players } => news::take(db, players).map(Reply::News),
    }
}

fn record(db: &mut Transaction, write: &DurableWrite, now: Seconds) -> Result<Reply> {
    match write {
        DurableWrite::Cancel { run } => keys::forget(db, *run)?,
        DurableWrite::Save { run, checkpoint, standings } => runs::save(db, *run, checkpoint, standings, now)?,
        DurableWrite::Tally { run, standings } => {
            standings.iter().try_for_each(|standing| endings::note_standing(db, *run, standing))?
        }
        DurableWrite::GiveUp { run, player } => endings::give_up(db, *run, *player)?,
        DurableWrite::Settle { run, outcome, standing, grade, room } => {
            endings::conclude(db, *run, standing, *outcome, *grade, room.as_deref())?
        }
        DurableWrite::Crystals { player, amount } => {
            players::introduce(db, *player, "", 0)?;
            players::add_crystals(db, *player, (*amount).into())?;
        }
        DurableWrite::SeasonPaid { season } => seasons::mark_paid(db, *season)?,
        DurableWrite::Pay { run, player, source, reward, token, is_for_one } => {
            if *is_for_one
                && db.exists("SELECT 1 FROM {parcels} WHERE run = ? AND source = ? LIMIT 1", (run, source))?
            {
                return Ok(Reply::PaidBefore { player: *player });
            }
            run.map_or(Ok(()), |run| runs::reserve_number(db, run))?;
            let receipt = parcels::receipt(db, *player, *run, source.as_deref())?;
            let Some(parcel) = parcels::post(db, *player, (*run, source.as_deref()), receipt, reward)? else {
                return Ok(Reply::PaidBefore { player: *player });
            };
            if token.is_some() {
                let parcels = vec![parcel];
                parcels::dispatch(db, &parcels, *token)?;
                return Ok(Reply::Deliver { player: *player, parcels, rest: None });
            }
        }
        DurableWrite::PayFirst { run, player, dungeon, feat, bounty, token } => {
            return firsts::pay(db, (*run, *player), (dungeon, feat), bounty, *token);
        }
        DurableWrite::Delivered { parcel } => parcels::delivered(db, &[*parcel])?,
        DurableWrite::Undelivered { parcel } => parcels::undelivered(db, &[*parcel])?,
        DurableWrite::Claimed { delivered, undelivered } => {
            parcels::delivered(db, delivered)?;
            parcels::undelivered(db, undelivered)?;
        }
        DurableWrite::Refund { run, player } => return keys::refund(db, *run, player.as_deref()),
        DurableWrite::Billed { bill, paid } => {
            parcels::delivered(db, &[bill.refund])?;
            if *paid {
                return hand_over(bill, &mut Realm { db, name: &bill.realm }).map(Reply::Played);
            }
        }
    }
    Ok(Reply::Done)
}

fn greet(db: &mut Transaction, greeting: &Greeting, now: Seconds) -> Result<Reply> {
    let Greeting { id, player, token, stale_before, .. } = *greeting;
    let receipts: HashSet<_> = greeting.receipts.iter().copied().collect();
    players::note(db, player, &greeting.name, now)?;
    if receipts.iter().all(|&receipt| receipt == token || !is_token(receipt)) {
        bind_to_first_token(db, player, token)?;
    }
    keys::forget_unstarted(db, player, &receipts)?;
    endings::abandon(db, player, stale_before, now)?;
    parcels::reconcile(db, player, &receipts)?;
    payouts::file_away(db, player)?;
    keys::mark_spent_while_away(db, player, &receipts)?;
    Ok(Reply::Greeted {
        id,
        player,
        keys_owed: keys::owed(db, player, &receipts)?,
        waiting: parcels::count_waiting(db, player)?,
        may_resume: runs::resumable(db, player)?.is_here(),
    })
}

/// The last step of the migration to tokens, which must wait for the player's file: until then, an item or a key was
/// bound to its server's name.
fn bind_to_first_token(db: &mut Transaction, player: PlayerId, token: i64) -> Result<()> {
    let of_parcels =
        "UPDATE {parcels} SET token = ? WHERE player = ? AND token IS NULL AND state = 'given' AND server = ?";
    let of_keys = "UPDATE {entries} SET token = ? WHERE player = ? AND token IS NULL AND key_paid = 0
                   AND (SELECT server FROM {runs} WHERE id = run AND key_item IS NOT NULL) = ?";
    [of_parcels, of_keys].into_iter().try_for_each(|sql| db.execute(sql, (token, player, db.server)).map(drop))
}
