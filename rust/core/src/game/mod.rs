//! The whole game on one server. It hands each event to the run or command that it concerns.

mod load;
mod questions;
mod reload;
mod server;

use std::any::Any;
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use cinderdeep_config::{Interval, say};
use serde::Deserialize;

use load::Load;
pub(crate) use reload::{Purpose, Rereading};
pub(crate) use server::{Reader, Server};

use crate::border::{Effect, Event, PlayerId, PlotId, Refusal, Severity};
use crate::commands;
use crate::content::Content;
use crate::dice::{Dice, Seed, Stream};
use crate::rooms::MobType;
use crate::run::{Arena, Fight, Outcome, Run, RunId, Setup};

/// The server that the game runs on.
#[derive(Clone, Debug, Deserialize)]
pub struct Platform {
    /// Its name and version.
    pub server: String,
    pub mythic_mobs: bool,
    /// Seeds the seeds of runs.
    pub entropy: Seed,
}

pub struct Game {
    pub(crate) platform: Platform,
    pub(crate) server: Server,
    pub(crate) runs: BTreeMap<RunId, Run>,
    pub(crate) load: Load,
    pub(crate) rereading: Option<Rereading>,
    last_run: RunId,
    seeds: Dice,
}

impl Game {
    pub fn new(platform: Platform, content: Content) -> Self {
        let mut game = Self {
            seeds: Dice::new(platform.entropy, Stream::Seeds, 0, 0),
            platform,
            server: Server::new(content),
            runs: BTreeMap::new(),
            load: Load::default(),
            rereading: None,
            last_run: 0,
        };
        game.greet();
        game
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.server.effects)
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Tick { spent_nanos } => {
                self.server.now += 1;
                self.load.record(spent_nanos);
                self.in_every_run(Run::tick);
            }
            Event::Shutdown => self.in_every_run(|run, server| run.end(Outcome::Shutdown, server)),
            Event::Command { sender, words } => commands::execute(self, &sender, &words),
            Event::Examined { asker, readings } => commands::report_readings(self, &asker, &readings),
            Event::Refused { player, locale, what } => self.explain(player, &locale, what),

            Event::Arrived { player } => self.in_run_of(player, Run::arrived),
            Event::NotArrived { player } => self.in_run_of(player, Run::not_arrived),
            Event::Moved { player, to } => self.in_run_of(player, |run, player, server| run.moved(player, to, server)),
            Event::Escaped { player } => self.in_run_of(player, Run::escaped),
            Event::Died { player } => self.in_run_of(player, Run::died),
            Event::Respawned { player } => self.in_run_of(player, Run::respawned),
            Event::Quit { player } => self.in_run_of(player, Run::quit),
            Event::LocaleChanged { player, locale } => {
                self.in_run_of(player, |run, player, _| run.set_locale(player, locale))
            }
            Event::Returned { player, locale } => self.welcome_back(player, locale),

            Event::Built { plot } => self.server.plots.mark_built(plot, &mut self.server.effects),
            Event::NotBuilt { plot } => {
                let tenant = self.server.plots.tenant(plot);
                self.server.plots.abandon(plot, &mut self.server.effects);
                self.in_run(tenant, |run, server| run.end(Outcome::Fault, server));
            }

            Event::Spawned { plot, request, mob, vitals } => {
                self.in_fight(plot, |fight, _| fight.spawned(request, mob, vitals))
            }
            Event::NotSpawned { plot, request, fault } => {
                self.in_fight(plot, |fight, arena| fight.not_spawned(request, fault, arena))
            }
            Event::Appeared { plot, mob, kind, mythic } => {
                let kind = if mythic { MobType::Mythic(kind) } else { MobType::Vanilla(kind) };
                if self.ask_fight(plot, |fight, arena| fight.adopt(mob, kind, arena)) != Some(true) {
                    self.server.send(Effect::RemoveMob { mob });
                }
            }
            Event::Scaled { plot, mob, vitals } => self.in_fight(plot, |fight, _| fight.scaled(mob, vitals)),
            Event::MobHealth { plot, mob, share } => self.in_fight(plot, |fight, _| fight.health_changed(mob, share)),
            Event::MobStrayed { plot, mob } => self.in_fight(plot, |fight, arena| fight.pull_back(mob, arena)),
            Event::MobDied { plot, mob } => self.in_fight(plot, |fight, arena| fight.died(mob, arena)),
            Event::MobGone { plot, mob } => self.in_fight(plot, |fight, arena| fight.gone(mob, arena)),
        }
    }

    /// Short enough to read off the screen and type in again.
    pub(crate) fn fresh_seed(&mut self) -> Seed {
        self.seeds.within(Interval::new(1, 999_999_999)).into()
    }

    pub(crate) fn start(&mut self, setup: Setup) {
        self.last_run += 1;
        let run = Run::start(self.last_run, setup, &mut self.server);
        self.runs.insert(self.last_run, run);
    }

    pub(crate) fn run_of(&self, player: PlayerId) -> Option<&Run> {
        self.runs.values().find(|run| run.party.get(player).is_some())
    }

    /// All that touches a run passes here, so a panic ends that one run and sends its players home.
    pub(crate) fn in_run<T>(&mut self, id: Option<RunId>, act: impl FnOnce(&mut Run, &mut Server) -> T) -> Option<T> {
        let id = id?;
        let run = self.runs.get_mut(&id)?;
        let result = catch_unwind(AssertUnwindSafe(|| act(run, &mut self.server)));
        if let Err(panic) = &result {
            self.server.log(Severity::Error, &say!("log.panic", run = id, detail = describe_panic(panic.as_ref())));
            run.end(Outcome::Fault, &mut self.server);
        }
        if run.is_over() {
            self.runs.remove(&id);
        }
        result.ok()
    }

    pub(crate) fn in_run_of(&mut self, player: PlayerId, act: impl FnOnce(&mut Run, PlayerId, &mut Server)) {
        self.in_run(self.run_of(player).map(|run| run.id), |run, server| act(run, player, server));
    }

    pub(crate) fn in_every_run(&mut self, act: impl Fn(&mut Run, &mut Server)) {
        for id in self.runs.keys().copied().collect::<Vec<_>>() {
            self.in_run(Some(id), &act);
        }
    }

    fn in_fight(&mut self, plot: PlotId, act: impl FnOnce(&mut Fight, &mut Arena)) {
        self.ask_fight(plot, act);
    }

    /// `None` when no run is in that plot: news of a room that has been left is dropped.
    fn ask_fight<T>(&mut self, plot: PlotId, act: impl FnOnce(&mut Fight, &mut Arena) -> T) -> Option<T> {
        self.in_run(self.server.plots.tenant(plot), |run, server| run.in_fight(plot, server, act)).flatten()
    }

    fn welcome_back(&mut self, player: PlayerId, locale: String) {
        if self.run_of(player).is_some() {
            self.in_run_of(player, |run, player, server| run.returned(player, locale, server));
        } else {
            self.server.send(Effect::SendHome { player });
            self.server.tell(Reader { player: Some(player), locale: Some(&locale) }, say!("run.ended-meanwhile"));
        }
    }

    fn explain(&mut self, player: PlayerId, locale: &str, what: Refusal) {
        let text = match what {
            Refusal::Drop => say!("refused.drop"),
            Refusal::Throw => say!("refused.throw"),
            Refusal::Teleport => say!("refused.teleport"),
            Refusal::Command => say!("refused.command"),
            Refusal::Trespass => say!("refused.trespass"),
            Refusal::Kept => say!("refused.kept"),
        };
        // A held key repeats these three, which would flood the chat.
        if matches!(what, Refusal::Drop | Refusal::Throw | Refusal::Teleport) {
            self.server.send(Effect::ActionBar { player, text: self.server.paint(Some(locale), &text) });
        } else {
            self.server.tell(Reader { player: Some(player), locale: Some(locale) }, text);
        }
    }
}

pub fn describe_panic(panic: &(dyn Any + Send)) -> &str {
    panic.downcast_ref::<&str>().copied().or(panic.downcast_ref::<String>().map(String::as_str)).unwrap_or("?")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::border::Sender;
    use crate::content::{Folder, Registry};

    #[test]
    fn a_panic_ends_only_the_run_that_it_hit() {
        let mut folder = Folder::default();
        folder.insert("dungeons/d/dungeon.yml", "");
        folder.insert("dungeons/d/rooms/boss/room.yml", "type: boss");
        let platform = Platform { server: String::new(), mythic_mobs: false, entropy: 1 };
        let mut game = Game::new(platform, Content::read(&folder, &Registry::default(), "en"));
        let [unlucky, other] = [1, 2].map(PlayerId::from_u128);
        for player in [unlucky, other] {
            let permissions = vec!["cinderdeep.play".into()];
            let sender = Sender { player: Some(player), name: "Ann".into(), locale: None, permissions };
            game.handle(Event::Command { sender, words: vec!["play".into(), "d".into()] });
        }
        game.handle(Event::Built { plot: 1 });
        game.handle(Event::Tick { spent_nanos: 0 });
        game.handle(Event::Arrived { player: unlucky });

        game.in_run_of(unlucky, |_, _, _| panic!("a bug"));

        let effects = game.take_effects();
        assert!(effects.contains(&Effect::SendHome { player: unlucky }));
        assert!(
            effects.iter().any(
                |effect| matches!(effect, Effect::Log { severity: Severity::Error, text } if text.contains("a bug"))
            )
        );
        assert_eq!([unlucky, other].map(|player| game.run_of(player).is_some()), [false, true]);
        assert_eq!(game.server.plots.leased(), 1);
    }
}
