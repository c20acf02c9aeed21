//! Boss phases, blasts, and the last room of a run.

use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Effect, Event};

use crate::support::{ANN, Files, Table};

const BOSS: &str = "{ mobs: { type: husk, boss: true } }";

fn wound_to(table: &mut Table, share: f64) {
    table.send(Event::MobChanged { plot: table.plot(), mob: table.first_mob(), share, at: Pos::default() });
    table.tick(1);
}

#[test]
fn each_boss_wave_goes_through_the_phases_from_the_first_to_the_one_at_0() {
    let phases = "[{ at: 1, run: message <a>}, { at: 0.5, run: message <b> }, { at: 0, run: message <c> }]";
    let mut table = Table::fighting(Files::arena(&format!("[{BOSS}, {BOSS}]\nphases: {phases}")));
    for _ in 0..2 {
        table.tick(1);
        wound_to(&mut table, 0.4);
        table.kill_all();
        table.tick(25);
    }
    let said = table.said();
    assert_eq!(said.lines().filter(|line| line.len() == 3).collect::<String>(), "<a><b><c><a><b><c>");
}

#[test]
fn a_blast_at_the_players_strikes_as_they_enter_a_room() {
    let table = Table::fighting(Files::pit().triggers("room-enter: [{ kind: combat, run: blast at=players }]"));
    assert_eq!(table.count(|effect| matches!(effect, Effect::Strike { at, .. } if *at == table.entry(ANN))), 1);
}

#[test]
fn a_shop_that_ends_the_run_opens_and_every_road_out_of_it_is_the_victory() {
    for road in [|table: &mut Table| _ = table.take_door(0), |table: &mut Table| _ = table.command(Some(ANN), "leave")]
    {
        let files = Files::new().dungeon_yml("floors: 1").floors("default: { rooms: 1, first: shop, boss: false }");
        let mut table = Table::fighting(files.room("stall", "type: shop\nshop: [{ item: bread }]"));
        table.step_on_altar(ANN);
        table.click(ANN, "bread");
        road(&mut table);
        table.tick(100);
        assert_eq!((table.pockets(ANN).count("bread"), table.banked("Ann")), (1, 7));
        table.assert_answer(None, "stats Ann", "victories: 1");
    }
}

#[test]
fn a_door_names_a_room_with_no_name_by_its_boss_or_by_its_kind_once() {
    for (name, label) in
        [("", "Boss / The master of this floor"), (", name: Lich", "Boss / Lich / The master of this floor")]
    {
        let boss = format!("type: boss\nwaves: {{ mobs: {{ type: husk, boss: true{name} }} }}");
        assert_eq!(Table::fighting(Files::pit().floors("default: { rooms: 1 }").room("boss", &boss)).doors(), [label]);
    }
}
