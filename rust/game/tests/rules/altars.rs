//! Shops, rest rooms, events and boss phases.

use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Effect, Event};

use crate::support::{ANN, BOB, Files, TestServer};

/// The party enters this room with 50 gold and the card `a`.
fn visiting(kind: &str, room: &str) -> Files {
    (Files::new().floors(&format!("default: {{ rooms: 1, first: {kind} }}")))
        .room("here", &format!("type: {kind}\nname: Here\n{room}"))
        .cards("cards: { a: { stacks: 2, effects: { speed: 0.25 } } }")
        .triggers("run-start: [gold 50, card a]")
}

#[test]
fn a_shop_sells_each_ware_once_to_each_player_who_has_the_gold() {
    let wares = "shop: [{ item: bread, amount: 3, price: 20 }, { card: a, price: 31 }]";
    let mut server = TestServer::fighting_together(visiting("shop", wares));
    server.step_on_altar(ANN);
    assert_eq!(server.menu(ANN), ["Here", "bread", "a"]);
    [1, 1, 2].into_iter().for_each(|ware| server.click_nth(ANN, ware));
    assert_eq!(server.menu(ANN), ["Here", "Sold", "a"]);
    assert_eq!((server.gold(), server.inventory(ANN).count("bread")), (30, 3));
    server.command(Some(BOB), "");
    assert_eq!(server.menu(BOB), ["Here", "bread", "a"]);
}

#[test]
fn a_practice_run_is_not_sold_items_that_it_would_not_get() {
    let mut server = TestServer::new(visiting("shop", "shop: [{ item: bread, price: 1 }, { card: a, price: 1 }]"));
    server.begin("d 1");
    server.tick(40);
    server.step_on_altar(ANN);
    assert_eq!(server.menu(ANN), ["Here", "a"]);
}

#[test]
fn a_rest_heals_or_upgrades_but_not_both() {
    let heal = Effect::Heal { player: ANN, share: 0.5, amount: 0.0 };
    let upgrade = Effect::Bless { player: ANN, max_health: 0.0, speed: 0.5, attack_speed: 0.0 };
    for (choice, expected) in [(1, [true, false]), (2, [false, true])] {
        let mut server = TestServer::fighting(visiting("rest", ""));
        server.step_on_altar(ANN);
        server.click_nth(ANN, choice);
        server.command(Some(ANN), "");
        assert!(!server.menu(ANN).contains(&"Here".into()));
        assert_eq!([&heal, &upgrade].map(|effect| server.effects.contains(effect)), expected);
    }
}

#[test]
fn an_events_choice_has_its_costs_and_its_odds() {
    let event = "event: { choices: [{ name: Bet, price: 10, blood: 4, chance: 0.25, run: message Won, otherwise: message Lost }, { name: Go }] }";
    let mut server = TestServer::new(visiting("event", event));
    for seed in 0..100 {
        server.begin(&format!("d {seed}"));
        server.tick(20);
        server.step_on_altar(ANN);
        server.click(ANN, "Bet");
        assert_eq!(server.gold(), 40);
        server.command(Some(ANN), "leave");
    }
    let [won, lost] = ["\nWon", "\nLost"].map(|word| server.said().matches(word).count());
    assert!(won + lost == 100 && (15..36).contains(&won), "{won} {lost}");
    assert_eq!(server.count(|effect| *effect == Effect::Hurt { target: ANN, amount: 4.0 }), 100);
}

fn at_the_boss(phases: &str) -> TestServer {
    let boss = format!(
        "type: boss\nscaling: {{ damage: 2 }}\nwaves: {{ mobs: {{ type: zombie, boss: true }} }}\nphases: {phases}"
    );
    let mut server = TestServer::fighting(visiting("rest", "").room("boss", &boss));
    server.take_door(0);
    server.tick(41);
    server
}

fn wound(server: &mut TestServer, share: f64) {
    server.send(Event::MobChanged { plot: server.plot(), mob: server.first_mob(), share, at: Pos::default() });
    server.tick(1);
}

#[test]
fn each_phase_opens_once_even_when_one_hit_passes_several() {
    let mut server = at_the_boss("[{ at: 0.3, run: message Third }, { at: 0.6, run: message Second }]");
    [0.61, 0.2, 0.9, 0.1].into_iter().for_each(|share| wound(&mut server, share));
    let said = server.said();
    assert_eq!(said.lines().filter(|line| ["Second", "Third"].contains(line)).collect::<Vec<_>>(), ["Second", "Third"]);
}

#[test]
fn a_phase_at_full_health_opens_even_when_the_server_rounds_health_up() {
    let boss = "type: boss\nwaves: { mobs: { type: zombie, boss: true } }\nphases: { at: 1, run: message First }";
    let mut server = TestServer::fighting(visiting("rest", "").room("boss", boss));
    server.take_door(0);
    server.tick(39);
    assert!(!server.said().contains("First"));
    wound(&mut server, 1.000_000_04);
    assert!(server.said().contains("First"));
}
