//! Many runs of one dungeon, played through the real [`Game`](crate::Game) by bots. They never die, unless they
//! fight in the `model`.

mod absence;
mod bots;
mod choices;
mod fake_server;
mod fight_report;
mod fight_tally;
mod findings;
mod model;
mod report;
mod samples;
mod tally;
mod tuning;

use std::ops::RangeInclusive;
use std::sync::Arc;

use cinderdeep_base::dice::Seed;
use cinderdeep_base::folder::Folder;
use cinderdeep_base::ids::RunId;
use cinderdeep_base::registry::Registry;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_dungeon::classes::ClassId;
use cinderdeep_dungeon::rooms::Room;
use cinderdeep_dungeon::{Dungeon, Mode};
use cinderdeep_game::content::Content;
use cinderdeep_layout::halls::Layout;

pub use absence::Absence;
use bots::Bots;
use fake_server::FakeServer;
pub use fight_report::{CardFigures, ClassFigures, Estimate, FightReport, ModePay, RoomDanger};
use fight_tally::FightTally;
pub use findings::{Finding, overpaid_modes};
use model::Field;
pub use model::{Outfit, Skill};
pub use report::{Band, Cap, Capped, Earnings, Report, RoomFigures, report};
pub use tally::{KINDS, Tally};
pub use tuning::{Probe, Search, Strength};

/// One run is played at a time.
const RUN: RunId = 1;
/// How many rows a report has at most, however many floors are played.
const MOST_BANDS: u32 = 40;
/// No room takes the bots this long: its hundred waves would be over in two minutes.
const PATIENCE: Ticks = seconds(20 * 60);
/// Leaves room for the sums that are made with a limit.
const NO_LIMIT: Ticks = Ticks::MAX / 4;

/// Bots that fight, and can lose.
#[derive(Clone, Copy, Debug)]
pub struct Fighters {
    pub skill: Skill,
    pub outfit: Outfit,
    /// With none, each bot draws its own.
    pub class: Option<ClassId>,
    /// Each owns every unlock of the dungeon's shop.
    pub has_bought: bool,
}

#[derive(Clone)]
pub struct Simulation {
    pub dungeon: Arc<Dungeon>,
    pub mode: Mode,
    pub players: u32,
    /// Never past the mode's last.
    pub floors: u32,
    pub fighters: Option<Fighters>,
    content: Content,
    /// Held, so that no batch of runs generates them again.
    _layouts: Vec<Arc<Layout>>,
    patience: Ticks,
}

impl Simulation {
    /// `locale` is the language of the warnings that the game logs.
    pub fn new(
        mut dungeon: Dungeon,
        mode: Mode,
        players: u32,
        floors: u32,
        fighters: Option<Fighters>,
        locale: &str,
    ) -> Self {
        let economy = &mut dungeon.economy;
        economy.idle_limit = NO_LIMIT;
        if fighters.is_none() {
            (economy.room_limit, economy.run_limit) = (NO_LIMIT, NO_LIMIT);
        }
        let mut content = Content::read(&Folder::default(), &Registry::default(), locale);
        // No one looks at a scoreboard, and a room that is kept is built only once.
        let settings = Arc::make_mut(&mut content.settings);
        (settings.scoreboard, settings.spare_rooms) = (false, usize::MAX);
        let floors = floors_of(&mode, floors);
        let _layouts = dungeon.rooms.iter().flat_map(Room::in_each_hall).map(Room::layout).collect();
        Self { dungeon: Arc::new(dungeon), mode, players, floors, fighters, content, _layouts, patience: PATIENCE }
    }

    /// The same party in another mode.
    pub fn in_mode(&self, mode: Mode, floors: u32) -> Self {
        Self { floors: floors_of(&mode, floors), mode, ..self.clone() }
    }

    /// Plays one run for each seed, and calls `on_floor` after each floor that is cleared.
    pub fn play(&self, seeds: RangeInclusive<Seed>, on_floor: &dyn Fn()) -> Tally {
        let field = self.fighters.map(|fighters| Field::new(fighters.skill, fighters.outfit, &self.dungeon.deck));
        let (mut server, mut tally) = (FakeServer::new(self.content.clone(), field), self.empty_tally());
        for seed in seeds {
            Bots::new(self, seed, &mut server, &mut tally).play(on_floor);
        }
        tally.warnings = server.warnings;
        tally
    }

    pub fn empty_tally(&self) -> Tally {
        let bands = self.floors.div_ceil(self.band_width()) as usize;
        Tally::new(bands, self.dungeon.rooms.len(), FightTally::new(bands, &self.dungeon))
    }

    /// How many floors share a row.
    fn band_width(&self) -> u32 {
        let round_widths = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)));
        round_widths.into_iter().find(|&width| self.floors.div_ceil(width) <= MOST_BANDS).unwrap_or(self.floors)
    }

    /// The start room counts towards floor 1.
    fn band_of(&self, floor: u32) -> usize {
        (floor.saturating_sub(1) / self.band_width()) as usize
    }
}

fn floors_of(mode: &Mode, wanted: u32) -> u32 {
    wanted.clamp(1, mode.length.last().unwrap_or(u32::MAX))
}

#[cfg(test)]
mod tests {
    use cinderdeep_dungeon::load::load_dungeon;

    use super::*;

    fn simulation() -> Simulation {
        let mut folder = Folder::default();
        folder.insert("dungeon.yml", "floors: endless");
        folder.insert("rooms/pit/room.yml", "type: combat\nwaves: [{ mobs: [{ type: zombie, count: 1-4 }] }]");
        folder.insert("rooms/shop/room.yml", "type: shop");
        folder.insert("rooms/boss/room.yml", "type: boss");
        let registry = Registry::default();
        let settings = Content::read(&Folder::default(), &registry, "en").settings;
        let dungeon = Arc::into_inner(load_dungeon("d", &folder, &settings, &registry).dungeon.unwrap()).unwrap();
        let mode = dungeon.modes[0].clone();
        Simulation::new(dungeon, mode, 2, 4, None, "en")
    }

    #[test]
    fn a_runs_result_does_not_depend_on_its_batch() {
        let simulation = simulation();
        let one_by_one = (1..=12).rev().map(|seed| simulation.play(seed..=seed, &|| ()));
        let together = simulation.play(1..=12, &|| ());
        assert_eq!((together.runs, together.unfinished), (12, 0));
        assert_eq!(one_by_one.reduce(Tally::merged), Some(together));
    }

    #[test]
    fn a_fights_result_does_not_depend_on_its_batch() {
        let fighters = Fighters { skill: Skill::Novice, outfit: Outfit::None, class: None, has_bought: false };
        let simulation = Simulation { fighters: Some(fighters), ..simulation() };
        let one_by_one = (1..=8).rev().map(|seed| simulation.play(seed..=seed, &|| ()));
        let together = simulation.play(1..=8, &|| ());
        assert!(together.fights.rooms.iter().any(|room| room.damage.mean() > Some(0.0)));
        assert_eq!(one_by_one.reduce(Tally::merged), Some(together));
    }

    #[test]
    fn a_run_that_cannot_finish_is_counted_and_the_next_one_starts() {
        let simulation = Simulation { patience: 10, ..simulation() };
        let report = report(&simulation, &simulation.play(5..=7, &|| ()));
        assert_eq!((report.runs, report.unfinished, report.first_unfinished), (3, 3, Some(5)));
        assert_eq!(report.findings[0].id, "unfinished");
    }

    #[test]
    fn the_tally_of_a_hundred_thousand_floors_is_no_larger_than_that_of_forty() {
        let bands = |floors| Simulation { floors, ..simulation() }.empty_tally().bands.len();
        assert_eq!([1, 40, 41, 1000, 100_000].map(bands), [1, 40, 21, 20, 20]);
    }
}
