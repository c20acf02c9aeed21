//! `belfry`, played as its players would: by clicks, steps and blows.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Blow, Event};

use crate::support::{ANN, BOB, TestServer, shipped};

const VERSE: Pos = Pos::new(7, 1, 8);
const MILLER: Pos = Pos::new(12, 2, 11);
const SMITH: Pos = Pos::new(2, 2, 11);
const SCRIBE: Pos = Pos::new(2, 2, 6);
const DIGGER: Pos = Pos::new(12, 2, 6);
const ODD_SHELF: Pos = Pos::new(16, 2, 10);
const HOARD: Pos = Pos::new(19, 1, 12);
const TONGUE: Pos = Pos::new(11, 2, 4);
const ROPE: Pos = Pos::new(10, 2, 6);
const ALMS: Pos = Pos::new(13, 1, 20);
/// The nave's two doors.
const UP: Pos = Pos::new(4, 1, 2);
const DOWN: Pos = Pos::new(12, 1, 2);

/// Each step plays one room for all who are in the run, and ends in the next room.
struct Story(TestServer);

impl Story {
    fn alone() -> Self {
        Self(TestServer::new(shipped()))
    }

    fn together() -> Self {
        let mut story = Self::alone();
        story.0.team_up();
        story
    }

    fn party(&self) -> Vec<PlayerId> {
        self.0.inside.keys().copied().collect()
    }

    /// From the floor beside the block, on the side of the room's middle.
    fn click(&mut self, player: PlayerId, block: Pos) {
        self.0.go(player, Pos::new(block.x + if block.x < 7 { 1 } else { -1 }, 1, block.z));
        self.0.touch(player, block);
    }

    fn leave_by(&mut self, door: Pos) {
        self.0.tick(20);
        let (plot, door) = (self.0.plot(), door + self.0.origin());
        self.party().into_iter().for_each(|player| self.0.go_in_world(player, door));
        assert_ne!(self.0.plot(), plot, "the door is shut:\n{}", self.0.said());
        self.0.tick(40);
    }

    /// Everyone strikes each mob.
    fn fight(&mut self) {
        for _ in 0..6 {
            for mob in self.0.fighters() {
                self.party().into_iter().for_each(|player| _ = self.0.hit(player, mob, Blow::Attack, 6.0));
                self.0.kill(mob);
            }
            self.0.tick(30);
        }
    }

    fn porch(&mut self) -> &mut Self {
        self.0.set_out("play belfry");
        self.0.send(Event::MobClicked { player: ANN, mob: self.0.still_mobs()[0] });
        self.0.tick(400);
        self.leave_by(Pos::new(6, 1, 2));
        self
    }

    fn chapel(&mut self) -> &mut Self {
        [MILLER, SMITH, SCRIBE, DIGGER].into_iter().for_each(|lever| self.click(ANN, lever));
        self.leave_by(Pos::new(7, 1, 2));
        self
    }

    fn nave(&mut self, door: Pos) -> &mut Self {
        self.fight();
        self.leave_by(door);
        self
    }

    fn rafters(&mut self) -> &mut Self {
        self.party().into_iter().for_each(|player| self.0.go(player, Pos::new(5, 5, 4)));
        self.leave_by(Pos::new(5, 5, 2));
        self
    }

    fn crypt(&mut self) -> &mut Self {
        self.fight();
        assert!(self.0.take_door(0));
        self.0.tick(40);
        self
    }

    fn loft(&mut self, taker: PlayerId) -> &mut Self {
        self.fight();
        self.take_the_tongue(taker);
        self.leave_by(Pos::new(4, 1, 2));
        self
    }

    fn take_the_tongue(&mut self, player: PlayerId) {
        self.0.go(player, Pos::new(11, 1, 6));
        self.0.touch(player, TONGUE);
    }

    fn tower(&mut self) {
        self.click(ANN, ROPE);
        self.0.tick(120);
        let [abbot] = self.0.fighters()[..] else { panic!("no boss came:\n{}", self.0.said()) };
        for share in [0.6, 0.3] {
            self.0.tick(160);
            self.0.send(Event::MobChanged { plot: self.0.plot(), mob: abbot, share, at: self.0.origin() });
        }
        self.0.tick(160);
        self.fight();
        self.0.tick(300);
        assert!(self.party().is_empty(), "the run goes on:\n{}", self.0.said());
    }

    fn swords(&mut self, player: PlayerId) -> usize {
        self.0.command(Some(player), "claim all");
        let items = &self.0.inventory(player).items;
        assert!(items.iter().all(|item| format!("{item:?}").contains("belfry/vesper")), "{items:?}");
        items.len()
    }

    fn lit_lamps(&self) -> usize {
        self.0.find_blocks("waxed_copper_bulb").into_iter().filter(|&at| self.0.block(at).contains("lit=true")).count()
    }

    fn feet(&self, player: PlayerId) -> Pos {
        let at = self.0.positions[&player];
        Pos::new(at.x.floor() as i32, at.y.floor() as i32, at.z.floor() as i32) - self.0.origin()
    }
}

#[test]
fn it_loads_with_no_problem_and_play_alone_lists_it_after_abyss() {
    assert_eq!(shipped().messages(), [""; 0]);
    let list = Story::alone().0.command(Some(ANN), "play");
    assert!(list.find("abyss").unwrap() < list.find("belfry").unwrap(), "{list}");
}

#[test]
fn either_branch_wins_and_only_the_first_win_pays_the_sword() {
    let mut story = Story::together();
    story.porch().chapel().nave(UP).rafters().loft(ANN).tower();
    assert_eq!(["The beams mostly stayed", "Every tomb is open"].map(|line| story.0.times_said(line)), [2, 0]);
    for line in ["No one sleeps!", "One more hour", "The Abbot closes his eyes", "My mother's sword", "Victory!"] {
        story.0.assert_said(line);
    }
    assert_eq!(([ANN, BOB].map(|player| story.swords(player)), story.0.banked("Bob")), ([1, 1], 8));

    story.porch().chapel().nave(DOWN).crypt().loft(BOB).tower();
    assert_eq!(["Every tomb is open", "My mother's sword"].map(|line| story.0.times_said(line)), [2, 2]);
    assert_eq!(([ANN, BOB].map(|player| story.swords(player)), story.0.banked("Bob")), ([1, 1], 16));
    assert_eq!(story.0.times_said("Tobias"), 0);
}

#[test]
fn three_wins_a_day_are_paid() {
    let mut story = Story::alone();
    (0..4).for_each(|_| story.porch().chapel().nave(UP).rafters().loft(ANN).tower());
    assert_eq!(story.0.banked("Ann"), 3 * 8);
}

#[test]
fn the_porch_stays_shut_until_wenna_is_heard() {
    let mut server = Story::alone().0;
    server.set_out("play belfry");
    server.tick(400);
    let plot = server.plot();
    server.go(ANN, Pos::new(6, 1, 2));
    assert_eq!(server.plot(), plot);
}

#[test]
fn a_wrong_lever_resets_the_puzzle_and_the_third_brings_a_hint() {
    let mut story = Story::alone();
    story.porch().click(ANN, VERSE);
    story.0.assert_said("The Digger came right after the Scribe");
    let cleared = story.0.rooms_cleared();
    for (right, wrong) in [(&[MILLER, SMITH][..], DIGGER), (&[], SMITH), (&[MILLER], SCRIBE)] {
        assert_eq!(story.0.times_said("Bread first"), 0);
        right.iter().for_each(|&lever| story.click(ANN, lever));
        assert_eq!(story.lit_lamps(), right.len());
        story.click(ANN, wrong);
        assert_eq!((story.lit_lamps(), story.0.rooms_cleared()), (0, cleared));
        assert!([MILLER, SMITH, wrong].iter().all(|&lever| !story.0.block(lever).contains("powered=true")));
    }
    story.0.assert_said("Bread first");
    story.chapel();
}

#[test]
fn partners_share_the_puzzle_and_it_outlasts_one_who_leaves() {
    let mut story = Story::together();
    story.porch();
    [(BOB, MILLER), (ANN, MILLER), (BOB, SMITH)].into_iter().for_each(|(player, lever)| story.click(player, lever));
    story.0.command(Some(BOB), "leave");
    [SCRIBE, DIGGER, SMITH].into_iter().for_each(|lever| story.click(ANN, lever));
    assert_eq!(story.lit_lamps(), 4);
    story.leave_by(Pos::new(7, 1, 2));
}

#[test]
fn the_secret_pays_once_and_weakens_the_abbot() {
    let mut story = Story::alone();
    story.porch().chapel().fight();
    let (gold, shelves) = (story.0.gold(), Pos::new(16, 1, 12));
    assert_eq!(story.0.block(shelves), "bookshelf");
    story.click(ANN, ODD_SHELF);
    assert_eq!(story.0.block(shelves), "air");
    (0..2).for_each(|_| story.click(ANN, HOARD));
    assert_eq!(story.0.gold(), gold + 20);
    story.nave(UP).rafters().loft(ANN).tower();
    story.0.assert_said("You call him Tobias");
    assert_eq!(story.0.banked("Ann"), 8 + 2);
}

#[test]
fn a_fall_leads_back_to_the_checkpoint_and_five_bridge_the_gaps() {
    let mut story = Story::alone();
    story.porch().chapel().nave(UP);
    let (gap, landing) = (Pos::new(5, 4, 11), Pos::new(5, 5, 14));
    story.0.go(ANN, Pos::new(5, 3, 21));
    assert_eq!(story.feet(ANN), Pos::new(5, 5, 24));
    for _ in 0..4 {
        assert_eq!(story.0.block(gap), "air");
        story.0.go(ANN, Pos::new(2, 5, 15));
        story.0.go(ANN, Pos::new(5, 3, 11));
        assert_eq!(story.feet(ANN), landing);
    }
    assert!((3..=25).all(|z| story.0.block(Pos { z, ..gap }) != "air"));
}

#[test]
fn the_tongue_stays_in_its_case_while_the_sexton_lives() {
    let mut story = Story::alone();
    story.porch().chapel().nave(UP).rafters().take_the_tongue(ANN);
    assert!(story.0.block(TONGUE).starts_with("lightning_rod"));
    story.loft(ANN);
    assert_eq!(story.0.times_said("Ann gets 1 × The Bell's Tongue"), 1);
}

#[test]
fn the_bell_is_rung_though_the_tongues_bearer_has_left() {
    let mut story = Story::together();
    story.porch().chapel().nave(DOWN).crypt().loft(BOB);
    story.0.command(Some(BOB), "leave");
    story.tower();
    assert_eq!([ANN, BOB].map(|player| story.swords(player)), [1, 0]);
}

#[test]
fn the_abbot_comes_though_the_ringer_leaves_while_he_speaks() {
    let mut story = Story::together();
    story.porch().chapel().nave(UP).rafters().loft(BOB).click(BOB, ROPE);
    story.0.command(Some(BOB), "leave");
    story.tower();
}

#[test]
fn the_alms_barrel_sells_flasks_while_the_gold_lasts() {
    let mut story = Story::alone();
    story.porch().chapel().nave(UP).rafters().loft(ANN);
    assert_eq!(story.0.gold(), 75);
    (0..2).for_each(|_| story.click(ANN, ALMS));
    assert_eq!((story.0.gold(), story.0.times_said("A flask rolls out")), (35, 1));
}

#[test]
fn the_bell_is_rung_though_the_tongues_bearer_is_down() {
    let mut story = Story::together();
    story.porch().chapel().nave(DOWN).crypt().loft(BOB);
    for _ in 0..2 {
        story.0.die(BOB);
        story.0.tick(10);
    }
    story.0.assert_said("Bob is down");
    story.tower();
    assert_eq!(story.swords(ANN), 1);
}

#[test]
fn a_plate_in_the_crypt_hurts_whoever_stays_on_it() {
    let mut story = Story::alone();
    story.porch().chapel().nave(DOWN);
    let plates = story.0.find_blocks("heavy_weighted_pressure_plate");
    assert_eq!((plates.len(), story.0.wounds()), (8, vec![]));
    story.0.go(ANN, plates[0]);
    story.0.tick(30);
    assert_eq!(story.0.wounds(), [(ANN, 4.0)]);
}
