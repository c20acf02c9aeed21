//! Boss phases, and the last room of a run.

use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::Event;

use crate::support::{ANN, Files, TestServer};

const BOSS: &str = "{ mobs: { type: husk, boss: true } }";

fn wound_to(server: &mut TestServer, share: f64) {
    server.send(Event::MobChanged { plot: server.plot(), mob: server.first_mob(), share, at: Pos::default() });
    server.tick(1);
}

#[test]
fn each_boss_wave_goes_through_the_phases_from_the_first_to_the_one_at_0() {
    let phases = "[{ at: 1, run: message <a>}, { at: 0.5, run: message <b> }, { at: 0, run: message <c> }]";
    let mut server = TestServer::fighting(Files::arena(&format!("[{BOSS}, {BOSS}]\nphases: {phases}")));
    for _ in 0..2 {
        server.tick(1);
        wound_to(&mut server, 0.4);
        server.kill_all();
        server.tick(25);
    }
    let said = server.said();
    assert_eq!(said.lines().filter(|line| line.len() == 3).collect::<String>(), "<a><b><c><a><b><c>");
}

#[test]
fn a_shop_that_ends_the_run_opens_and_every_road_out_of_it_is_the_victory() {
    for road in [
        |server: &mut TestServer| _ = server.take_door(0),
        |server: &mut TestServer| _ = server.command(Some(ANN), "leave"),
    ] {
        let files = Files::new().dungeon_yml("floors: 1").floors("default: { rooms: 1, first: shop, boss: false }");
        let mut server = TestServer::fighting(files.room("stall", "type: shop\nshop: [{ item: bread }]"));
        server.step_on_altar(ANN);
        server.click(ANN, "bread");
        road(&mut server);
        server.tick(100);
        assert_eq!((server.inventory(ANN).count("bread"), server.banked("Ann")), (1, 7));
        server.assert_answer(None, "stats Ann", "victories: 1");
    }
}

#[test]
fn a_door_names_a_room_with_no_name_by_its_boss_or_by_its_kind_once() {
    for (name, label) in
        [("", "Boss / The master of this floor"), (", name: Lich", "Boss / Lich / The master of this floor")]
    {
        let boss = format!("type: boss\nwaves: {{ mobs: {{ type: husk, boss: true{name} }} }}");
        assert_eq!(
            TestServer::fighting(Files::pit().floors("default: { rooms: 1 }").room("boss", &boss)).doors(),
            [label]
        );
    }
}
