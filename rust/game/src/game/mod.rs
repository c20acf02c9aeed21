//! The whole game on one server. It hands each event to the run or command that it concerns.

mod answers;
mod blades;
mod calls;
mod edits;
mod load;
mod parcels;
mod placeholders;
mod players;
mod questions;
mod reload;
mod runs;

use std::collections::HashSet;

use cinderdeep_base::dice::{Dice, Seed, Stream};
use cinderdeep_base::ids::{IdMap, PlayerId, RunId};
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::players::Profile;
use cinderdeep_base::rewards::Reward;
use cinderdeep_base::wire::{Effect, Event};
use cinderdeep_config::{Interval, Text, say};
use cinderdeep_dungeon::groups::MobType;
use cinderdeep_openworld::{OpenWorld, Surroundings};
use cinderdeep_records::{DurableWrite, Operation};
use cinderdeep_run::context::Context;
use cinderdeep_run::menus::Menus;
use cinderdeep_run::{Run, Setup};
use serde::Deserialize;

use blades::Blades;
use edits::Edits;
use load::Load;
use parcels::Handovers;
use placeholders::Placeholders;
pub(crate) use reload::{Purpose, Rereading};
pub use runs::describe_panic;

use crate::commands;
use crate::content::Content;
use crate::lobby::{Launch, Parties};
use crate::selftest::SelfTest;
use crate::workshop::Workshop;

/// The server that the game runs on.
#[derive(Clone, Debug, Deserialize)]
pub struct Platform {
    /// Its name and version.
    pub server: String,
    /// Java, the system and the processor.
    #[serde(default)]
    pub host: String,
    pub mythic_mobs: bool,
    /// Seeds the seeds of runs.
    pub entropy: Seed,
}

pub struct Game {
    pub(crate) platform: Platform,
    pub(crate) content: Content,
    pub(crate) context: Context,
    /// Where the soul blades are on.
    pub(crate) open_realms: HashSet<String>,
    pub(crate) runs: IdMap<RunId, Run>,
    pub(crate) load: Load,
    pub(crate) rereading: Option<Rereading>,
    pub(crate) parties: Parties,
    pub(crate) launches: Vec<Launch>,
    /// Those who wait for the store to answer a command.
    pub(crate) asking: HashSet<Option<PlayerId>>,
    pub(crate) store_fault: Option<Text>,
    /// The address of the last that config.yml named.
    database: Option<String>,
    /// Whether it was copied since the last reload, with the runs under way.
    is_copied: bool,
    handovers: Handovers,
    pub(crate) placeholders: Placeholders,
    pub(crate) world: OpenWorld,
    pub(crate) edits: Edits,
    pub(crate) selftest: Option<SelfTest>,
    pub(crate) workshop: Workshop,
    blades: Blades,
    seeds: Dice,
    #[cfg(debug_assertions)]
    rigged: Option<RunId>,
}

impl Game {
    pub fn new(platform: Platform, content: Content) -> Self {
        let mut game = Self {
            world: OpenWorld::new(
                Dice::new(platform.entropy, Stream::World, 0, 0).within(Interval::new(0, u32::MAX)).into(),
            ),
            edits: Edits::default(),
            blades: Blades::new(platform.entropy),
            seeds: Dice::new(platform.entropy, Stream::Seeds, 0, 0),
            platform,
            context: Context::new(content.settings.clone(), content.languages.clone()),
            content,
            open_realms: HashSet::new(),
            runs: IdMap::default(),
            load: Load::default(),
            rereading: None,
            parties: Parties::default(),
            launches: Vec::new(),
            asking: HashSet::new(),
            store_fault: None,
            database: None,
            is_copied: false,
            handovers: Handovers::default(),
            placeholders: Placeholders::default(),
            selftest: None,
            workshop: Workshop::default(),
            #[cfg(debug_assertions)]
            rigged: None,
        };
        game.greet();
        game
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.publish_players();
        self.take_pending_effects()
    }

    /// For the simulator, which has no use for the placeholders that [`Self::take_effects`] writes out first.
    pub fn take_pending_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.context.outbox.effects)
    }

    /// For the simulator: past the lobby, and so past every entry rule.
    pub fn start_unchecked(&mut self, id: RunId, setup: Setup) {
        self.runs.insert(id, Run::start(id, setup, &mut self.context));
    }

    pub fn run(&self, id: RunId) -> Option<&Run> {
        self.runs.get(&id)
    }

    pub fn menus(&self) -> &Menus {
        &self.context.menus
    }

    pub fn handle(&mut self, event: Event) {
        if self.selftest_hears(&event) {
            return;
        }
        let Some(event) = self.workshop_hears(event) else { return };
        match event {
            Event::Tick { spent_nanos, epoch_seconds, utc_offset_seconds } => {
                self.context.calendar.set(epoch_seconds, utc_offset_seconds);
                self.context.now += 1;
                self.load.record(spent_nanos);
                self.in_every_run(Run::tick);
                self.advance_launches();
                self.tend_placeholders();
                self.tend_blades();
                self.tend_workshop();
                self.context.plots.tick(&mut self.context.outbox.effects);
                self.tend_settings();
                self.in_open_world(OpenWorld::tick);
            }
            Event::Shutdown => {
                for launch in self.launches.iter().map(|launch| launch.id).collect::<Vec<_>>() {
                    self.call_off(launch, Outcome::Shutdown.text());
                }
                self.in_every_run(|run, context| run.end(Outcome::Shutdown, context));
                self.close_workshop();
            }
            Event::Command { sender, words } => commands::execute(self, &sender, &words),
            Event::Examined { asker, readings } => commands::report_readings(self, &asker, &readings),
            Event::Refused { player, what } => self.explain(player, what),
            Event::MenuClicked { sender, menu, slot, health } => self.clicked(&sender, menu, slot, health),
            Event::MenuClosed { player, menu } => self.context.menus.closed(player, menu),

            Event::Joined { player, name, locale, world, away, token, receipts } => {
                self.context.outbox.set_locale(player, locale);
                self.joined(player, Profile { name, world, token, ..Profile::default() }, away, receipts)
            }
            Event::WorldChanged { player, world } => self.world_changed(player, world),
            Event::Quit { player } => self.quit(player),
            Event::LocaleChanged { player, locale } => self.locale_changed(player, locale),
            Event::Harmed { player } => self.harmed(player),
            Event::Vetted { request, candidates, unknown_mobs } => self.vetted(request, &candidates, &unknown_mobs),

            Event::Given { parcel, received, .. } | Event::Deposited { parcel, received } => {
                self.handed_over(parcel, received)
            }
            Event::PaidBefore { parcel } => self.paid_before(parcel),
            Event::Withdrawn { parcel, payment } => self.withdrawn(parcel, payment),
            Event::Admitted { request, cancelled, debtor } => self.admitted(request, cancelled, debtor),
            Event::FeeAstray { payer, fee, is_certain } => self.report_fee_astray(payer, fee, is_certain),
            Event::LookedUp { player, values } => self.looked_up(player, values),
            Event::CalledStart { call, player, dungeon, mode } => {
                self.called_start(call, player, &dungeon, mode.as_deref())
            }
            Event::CalledAccount { call, player, change } => self.called_account(call, player, change),
            Event::InventorySwapped => self.context.swaps_inventories = true,
            // Of a self-test that has timed out.
            Event::BlocksCompared { .. } | Event::WorldExamined { .. } => {}
            // Only the workshop hears these.
            Event::Scanned { .. } | Event::ScanEnded { .. } | Event::ToolUsed { .. } => {}
            Event::CommandHeld { parcel, command, is_unknown } => self.command_held(parcel, &command, is_unknown),
            Event::CommandRan { parcel } => self.handed_over(parcel, true),
            Event::HandRead { asker, item: None, .. } => {
                self.context.outbox.tell(&asker, say!("saved-item.empty-hand"))
            }
            Event::HandRead { asker, name, item } => self.context.ask(&asker, Operation::SaveItem { name, item }),
            Event::Uncollected { heir, items } => {
                for item in items {
                    self.context.record(DurableWrite::Pay {
                        run: None,
                        player: heir,
                        source: None,
                        reward: Reward::Item(item),
                        token: self.context.token_of(heir),
                    });
                }
            }

            Event::Arrived { player } => self.in_run_of(player, Run::arrived),
            Event::NotArrived { player } => self.in_run_of(player, Run::not_arrived),
            Event::Moved { player, to } => {
                self.in_run_of(player, |run, player, context| run.moved(player, to, context))
            }
            Event::Escaped { player } => {
                self.in_run_of(player, |run, player, context| run.dismiss(player, Outcome::Escaped, context))
            }
            Event::Died { player, health } => {
                self.in_run_of(player, |run, player, context| run.died(player, health, context))
            }
            Event::Respawned { player } => self.in_run_of(player, Run::respawned),

            Event::Wandered { player, wanderer } => {
                self.in_open_world(|world, around| world.wandered(player, wanderer, around))
            }
            Event::Sighted { mob, sighting } => self.world.sighted(mob, sighting),
            Event::Roamed { mob, world, at } => self.world.roamed(mob, &world, at),
            Event::Levelled { mob, vitals } => self.world.levelled(mob, vitals),
            Event::Lost { mob } => self.world.lose(mob, self.context.now),

            Event::Built { plot } => self.context.plots.mark_built(plot, &mut self.context.outbox.effects),
            Event::NotBuilt { plot } => {
                let tenant = self.context.plots.tenant(plot);
                self.context.plots.abandon(plot, &mut self.context.outbox.effects);
                self.in_run(tenant, |run, context| run.fail(&say!("failure.not-built"), context));
            }

            Event::Spawned { plot, request, mob, vitals } => {
                self.in_fight(plot, |fight, _| fight.spawned(request, mob, vitals))
            }
            Event::NotSpawned { plot, request, fault } => {
                self.in_fight(plot, |fight, arena| fight.not_spawned(request, fault, arena))
            }
            Event::Appeared { plot, mob, kind, mythic, vitals } => {
                let kind = if mythic { MobType::Mythic(kind) } else { MobType::Vanilla(kind) };
                if self.ask_fight(plot, |fight, arena| fight.adopt(mob, kind, vitals, arena)) != Some(true) {
                    self.context.outbox.send(Effect::RemoveMob { mob });
                }
            }
            Event::MobChanged { plot, mob, share, at } => self.in_fight(plot, |fight, _| fight.changed(mob, share, at)),
            Event::MobStrayed { plot, mob } => self.in_fight(plot, |fight, arena| fight.pull_back(mob, arena)),
            Event::MobDied { plot, mob, at } => {
                self.in_run(self.context.plots.tenant(plot), |run, context| run.mob_died(plot, mob, at, context));
            }
            Event::MobGone { plot, mob, share } => self.in_fight(plot, |fight, arena| fight.gone(mob, share, arena)),
            Event::DifficultyRestored { found } => {
                self.context.outbox.warn_once(&say!("log.difficulty", found = found))
            }
        }
    }

    pub(crate) fn in_open_world(&mut self, act: impl FnOnce(&mut OpenWorld, &mut Surroundings)) {
        let Context { now, settings, players, outbox, .. } = &mut self.context;
        let (scaling, budget_micros) = (&self.content.world.scaling, settings.budget_micros);
        act(&mut self.world, &mut Surroundings { scaling, now: *now, budget_micros, players, outbox });
    }

    /// The console is in the default realm.
    pub(crate) fn realm_of(&self, player: Option<PlayerId>) -> &str {
        self.content.blades.realms.of(player.and_then(|player| self.context.players.get(&player)?.world.as_deref()))
    }

    /// Short enough to read off the screen and type in again.
    pub(crate) fn fresh_seed(&mut self) -> Seed {
        self.seeds.within(Interval::new(1, 999_999_999)).into()
    }
}
