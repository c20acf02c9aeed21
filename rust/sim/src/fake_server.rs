//! A stand-in for the server and the ledger, which obeys each effect at once.

use std::collections::{BTreeMap, BTreeSet};

use cinderdeep_base::ids::{MobId, PlayerId, PlotId};
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Effect, Event, Sender, Severity, Vitals};
use cinderdeep_game::content::Content;
use cinderdeep_game::{Game, Platform};
use cinderdeep_records::{DurableWrite, Operation};
use cinderdeep_run::menus::Action;
use cinderdeep_run::{RunState, Setup};

use crate::RUN;
use crate::model::Field;

/// The figures are multipliers, so any health will do.
const VITALS: Vitals = Vitals { natural: 20.0, effective: 20.0 };

pub(super) struct FakeServer {
    pub game: Game,
    pub warnings: BTreeSet<String>,
    pub observed: Observed,
    /// The bodies of players and mobs. With none, nothing moves and no one is hurt.
    pub field: Option<Field>,
    /// Empty. It takes turns with the game's own list, so that neither grows anew.
    spare_effects: Vec<Effect>,
}

/// What the server and the ledger know of the run.
#[derive(Default)]
pub(super) struct Observed {
    pub plot: PlotId,
    /// Where the party was last placed.
    pub entry: Option<Pos>,
    /// Since the bots last looked.
    pub spawned: Vec<MobId>,
    /// With the crystals that the party banked.
    pub result: Option<(Outcome, u64)>,
    /// Each with its slots.
    menus: BTreeMap<PlayerId, (u64, Vec<u32>)>,
}

impl FakeServer {
    pub fn new(content: Content, field: Option<Field>) -> Self {
        let platform = Platform { server: String::new(), host: String::new(), mythic_mobs: true, entropy: 0 };
        let mut game = Game::new(platform, content);
        game.take_effects();
        Self { game, warnings: BTreeSet::new(), observed: Observed::default(), field, spare_effects: Vec::new() }
    }

    /// Past the lobby, and so past every entry rule. The bots never join the server, which spares it their chat.
    pub fn start(&mut self, setup: Setup) {
        self.observed = Observed::default();
        self.field.iter_mut().for_each(|field| field.begin_run(&setup));
        self.game.start_unchecked(RUN, setup);
        self.game.with_run(RUN, |_, context| context.outbox.has_audience = false);
        self.settle();
    }

    pub fn end(&mut self, outcome: Outcome) {
        self.game.with_run(RUN, |run, context| run.end(outcome, context));
        self.settle();
    }

    pub fn run(&self) -> Option<&RunState> {
        self.game.run(RUN)
    }

    pub fn tick(&mut self) {
        let mut now = 0;
        // Of a whole `Event::Tick`, the part that concerns a run.
        self.game.with_run(RUN, |run, context| {
            context.now += 1;
            now = context.now;
            run.tick(context);
            context.plots.tick(&mut context.outbox.effects);
        });
        self.field.iter_mut().for_each(|field| field.now = now);
        self.settle();
        if self.field.as_mut().is_some_and(|field| field.tick(&mut self.game)) {
            self.settle();
        }
    }

    pub fn send(&mut self, event: Event) {
        self.game.handle(event);
        self.settle();
    }

    /// The slots of the player's open menu that do something of this sort.
    pub fn slots(&self, player: PlayerId, sort: fn(&Action) -> bool) -> Vec<u32> {
        let Some((_, slots)) = self.observed.menus.get(&player) else { return Vec::new() };
        let fits = |slot: &u32| self.action_at(player, *slot).is_some_and(|action| sort(&action));
        slots.iter().copied().filter(fits).collect()
    }

    pub fn action_at(&self, player: PlayerId, slot: u32) -> Option<Action> {
        self.game.menus().action_at(player, self.observed.menus.get(&player)?.0, slot)
    }

    pub fn click(&mut self, player: PlayerId, slot: u32) {
        if let Some(&(menu, _)) = self.observed.menus.get(&player) {
            let sender = Sender { player: Some(player), name: String::new(), locale: None, permissions: Vec::new() };
            let health = self.field.as_ref().map_or(f64::MAX, |field| field.health_of(player).0);
            self.send(Event::MenuClicked { sender, menu, slot, health });
        }
    }

    pub fn settle(&mut self) {
        if self.game.has_output() {
            self.obey_all();
        }
    }

    fn obey_all(&mut self) {
        let mut effects = std::mem::take(&mut self.spare_effects);
        loop {
            self.game.move_pending_effects(&mut effects);
            if effects.is_empty() {
                break;
            }
            effects.drain(..).for_each(|effect| self.obey(effect));
        }
        self.spare_effects = effects;
        // A run under way waits for no answer from the ledger.
        for request in self.game.take_store_requests() {
            if let Operation::Write(DurableWrite::Settle { outcome, standing, .. }) = request.operation {
                self.observed.result.get_or_insert((outcome, 0)).1 += standing.crystals;
            }
        }
    }

    fn obey(&mut self, effect: Effect) {
        let observed = &mut self.observed;
        self.field.iter_mut().for_each(|field| field.obey(&effect, &mut self.game));
        match effect {
            Effect::Build { plot, .. } => self.game.handle(Event::Built { plot }),
            Effect::Place { player, plot, at, .. } => {
                (observed.plot, observed.entry) = (plot, Some(at.pos));
                self.game.handle(Event::Arrived { player });
            }
            Effect::Spawn { plot, request, .. } => {
                let mob = MobId::from_u64_pair(1, request);
                observed.spawned.push(mob);
                let vitals = self.field.as_mut().map_or(VITALS, |field| field.spawn(mob, &effect));
                self.game.handle(Event::Spawned { plot, request, mob, vitals });
            }
            Effect::Locate { plot } if self.field.is_none() => self.game.located(plot, &[]),
            Effect::ShowMenu { player, menu, icons, .. } => {
                observed.menus.insert(player, (menu, icons.iter().map(|icon| icon.slot).collect()));
            }
            Effect::Log { severity: Severity::Warning, text } => drop(self.warnings.insert(text)),
            _ => {}
        }
    }
}
