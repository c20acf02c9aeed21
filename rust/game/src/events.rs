//! Hands each event to the part that it concerns.

use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::players::Profile;
use cinderdeep_base::rewards::Reward;
use cinderdeep_base::wire::{Effect, Event};
use cinderdeep_config::say;
use cinderdeep_dungeon::groups::MobType;
use cinderdeep_openworld::OpenWorld;
use cinderdeep_records::{DurableWrite, Operation};
use cinderdeep_run::Run;

use crate::state::GameState;
use crate::{answers, backups, calls, commands, lobby, open_world, players, ways_in};

pub(crate) fn handle(game: &mut GameState, event: Event) {
    if game.runs.take_ended() {
        game.prune_parties();
    }
    if game.selftests.hears(&event, &mut game.workshop, &mut game.runs, &mut game.context) {
        return;
    }
    let Some(event) = game.workshop.hears(event, &mut game.context) else { return };
    match event {
        Event::Tick { spent_nanos, epoch_seconds, utc_offset_seconds } => {
            game.context.calendar.set(epoch_seconds, utc_offset_seconds);
            game.context.now += 1;
            game.load.record(spent_nanos);
            game.runs.with_each(&mut game.context, Run::tick);
            ways_in::tick(game);
            game.lobby.advance(&game.runs, &mut game.context);
            game.placeholders.tick(|ranking| game.gates.labels.shows(ranking), &game.content, &mut game.context);
            game.seasons.tick(&game.content, &mut game.placeholders, &mut game.context);
            game.blades.tick(&mut game.context);
            game.workshop.tick(&game.runs, &mut game.context);
            game.context.plots.tick(&mut game.context.outbox.effects);
            answers::poll_shared_settings(game);
            backups::tick(&mut game.context);
            game.pruning.tick(&mut game.context);
            game.handovers.tick(&game.runs, &mut game.context);
            game.elites.tick(&mut game.world, &mut game.context);
            game.in_open_world(OpenWorld::tick);
            game.takings.tick(&mut game.context);
        }
        Event::Shutdown => {
            game.lobby.call_off_all(&Outcome::Shutdown.text(), &mut game.context);
            game.runs.with_each(&mut game.context, |run, context| run.end(Outcome::Shutdown, context));
            game.workshop.close(&mut game.context);
            game.elites.end_all(&mut game.world, &mut game.context);
            game.takings.put_all_aside(&mut game.context);
            game.handovers.close(&mut game.context);
        }
        Event::Command { sender, words } => commands::execute(game, &sender, &words),
        Event::Examined { asker, readings } => commands::report_readings(game, &asker, &readings),
        Event::Refused { player, what } => players::explain(game, player, what),
        Event::MenuClicked { sender, menu, slot, health } => players::clicked(game, &sender, menu, slot, health),
        Event::MenuClosed { player, menu } => game.context.menus.closed(player, menu),

        Event::Joined { player, name, locale, world, away, token, receipts } => {
            game.context.outbox.set_locale(player, locale);
            players::joined(game, player, Profile { name, world, token, ..Profile::default() }, away, receipts)
        }
        Event::WorldChanged { player, world } => game.blades.world_changed(player, world, &mut game.context),
        Event::WorldMissing { world } => game.context.outbox.warn_once(&say!("log.no-world", world = world)),
        Event::Quit { player } => players::quit(game, player),
        Event::LocaleChanged { player, locale } => players::locale_changed(game, player, locale),
        Event::Harmed { player } => players::harmed(game, player),
        Event::Vetted { request, candidates, unknown_mobs } => {
            game.lobby.vetted(request, &candidates, &unknown_mobs, &game.runs, &mut game.context);
            ways_in::vetted(game, request, &candidates)
        }
        Event::GateEntered { player, gate } => ways_in::gate_entered(game, player, gate),
        Event::GateLeft { player } => ways_in::gate_left(game, player),
        Event::Aimed { request, world, feet, target } => commands::aimed(game, request, world, feet, target),

        Event::Given { parcel, received, .. } | Event::Deposited { parcel, received } => {
            game.handovers.handed_over(parcel, received, &mut game.context)
        }
        Event::PaidBefore { parcel } => game.handovers.paid_before(parcel, &mut game.context),
        Event::Withdrawn { parcel, payment } => game.blades.withdrawn(parcel, payment, &mut game.context),
        Event::Admitted { request, cancelled, debtor } => {
            game.lobby.admitted(request, cancelled, debtor, &mut game.runs, &mut game.context)
        }
        Event::FeeAstray { payer, fee, is_certain } => {
            lobby::report_fee_astray(payer, fee, is_certain, &mut game.context)
        }
        Event::LookedUp { player, values } => players::looked_up(game, player, values),
        Event::CalledStart { call, player, dungeon, mode } => {
            calls::called_start(game, call, player, &dungeon, mode.as_deref())
        }
        Event::CalledAccount { call, player, change } => calls::called_account(game, call, player, change),
        Event::PlaceholdersOffered => game.placeholders.offer(&game.content),
        Event::InventorySwapped => game.context.swaps_inventories = true,
        // Of a game-test that has timed out.
        Event::BlocksCompared { .. } | Event::WorldExamined { .. } => {}
        // Only the workshop hears these.
        Event::Scanned { .. } | Event::ScanEnded { .. } | Event::ToolUsed { .. } => {}
        Event::CommandHeld { parcel, command, is_unknown } => {
            game.handovers.command_held(parcel, &command, is_unknown, &mut game.context)
        }
        Event::CommandRan { parcel } => game.handovers.handed_over(parcel, true, &mut game.context),
        Event::HandRead { asker, item: None, .. } => game.context.outbox.tell(&asker, say!("saved-item.empty-hand")),
        Event::HandRead { asker, name, item } => game.context.ask(&asker, Operation::SaveItem { name, item }),
        Event::Uncollected { heir, items } => {
            for item in items {
                let token = game.context.token_of(heir);
                game.context.record(DurableWrite::pay_outside_a_run(heir, Reward::Item(item), token));
            }
        }

        Event::Arrived { player } => game.runs.with_run_of(player, &mut game.context, Run::arrived),
        Event::NotArrived { player } => game.runs.with_run_of(player, &mut game.context, Run::not_arrived),
        Event::Moved { player, to } => {
            game.runs.with_run_of(player, &mut game.context, |run, player, context| run.moved(player, to, context))
        }
        Event::Escaped { player } => game.runs.with_run_of(player, &mut game.context, |run, player, context| {
            run.dismiss(player, Outcome::Escaped, context)
        }),
        Event::Died { player, health } => {
            game.runs.with_run_of(player, &mut game.context, |run, player, context| run.died(player, health, context))
        }
        Event::HealthChanged { player, share } => {
            game.runs.with_run_of(player, &mut game.context, |run, player, _| run.health_changed(player, share))
        }
        Event::Consumed { player, supply } => {
            game.runs.with_run_of(player, &mut game.context, |run, player, _| run.consumed(player, supply))
        }
        Event::Pressed { player, input } => players::pressed(game, player, input),
        Event::BlockClicked { player, at } => {
            game.runs
                .with_run_of(player, &mut game.context, |run, player, context| run.clicked_block(player, at, context))
        }
        Event::MobClicked { player, mob } => {
            game.runs
                .with_run_of(player, &mut game.context, |run, player, context| run.clicked_mob(player, mob, context))
        }
        Event::Respawned { player } => game.runs.with_run_of(player, &mut game.context, Run::respawned),

        Event::Wandered { player, wanderer } => game.world.wandered(player, wanderer, &game.context.players),
        Event::Sighted { mob, sighting } => game.world.sighted(mob, sighting),
        Event::Roamed { mob, at } => game.world.roamed(mob, at),
        Event::Overruled { mob, proposal, rank } => game.world.overruled(mob, proposal, rank),
        Event::Gazed { player, mob } => game.in_open_world(|world, around| world.gazed(player, mob, around)),
        Event::Shown { mob, health, max_health } => {
            game.in_open_world(|world, around| world.shown(mob, [health, max_health], around))
        }
        Event::Slain { kill } => open_world::slain(game, &kill),
        Event::Summoned { asker, fault } => commands::summoned(game, &asker, fault),
        Event::Lacking { what } => open_world::lacking(what, &mut game.context),
        Event::Lost { mob } => {
            game.elites.lose(mob);
            game.world.lose(mob, game.context.now)
        }
        Event::Surveyed { elite, fighters } => {
            game.elites.surveyed(elite, fighters, &mut game.world, &mut game.context)
        }
        Event::Struck { elite, request } => game.elites.struck(elite, request, &mut game.world, &mut game.context),

        Event::Built { plot } => game.context.plots.mark_built(plot, &mut game.context.outbox.effects),
        Event::NotBuilt { plot } => {
            let tenant = game.context.plots.tenant(plot);
            game.context.plots.abandon(plot, &mut game.context.outbox.effects);
            game.runs.with(tenant, &mut game.context, |run, context| run.fail(&say!("failure.not-built"), context));
        }

        Event::Spawned { plot, request, mob, vitals } => {
            game.runs.in_fight(plot, &mut game.context, |fight, _| fight.spawned(request, mob, vitals))
        }
        Event::NotSpawned { plot, request, fault } => {
            game.runs.in_fight(plot, &mut game.context, |fight, arena| fight.not_spawned(request, fault, arena))
        }
        Event::Appeared { plot, mob, kind, mythic, vitals } => {
            let kind = if mythic { MobType::Mythic(kind) } else { MobType::Vanilla(kind) };
            if game.runs.ask_fight(plot, &mut game.context, |fight, arena| fight.adopt(mob, kind, vitals, arena))
                != Some(true)
            {
                game.context.outbox.send(Effect::RemoveMob { mob });
            }
        }
        Event::MobChanged { plot, mob, share, at } => {
            game.runs.in_fight(plot, &mut game.context, |fight, _| fight.changed(mob, share, at))
        }
        Event::MobStrayed { plot, mob } => {
            game.runs.in_fight(plot, &mut game.context, |fight, arena| fight.pull_back(mob, arena))
        }
        Event::MobDied { plot, mob, at } => {
            game.runs.with(game.context.plots.tenant(plot), &mut game.context, |run, context| {
                run.mob_died(plot, mob, at, context)
            });
        }
        Event::MobGone { plot, mob, share } => {
            game.runs.in_fight(plot, &mut game.context, |fight, arena| fight.gone(mob, share, arena))
        }
        Event::DifficultyRestored { found } => game.context.outbox.warn_once(&say!("log.difficulty", found = found)),
    }
}
