use cinderdeep_base::wire::{Blow, Effect, Potion};

use crate::support::{ANN, BOB, Files, TestServer};

fn scripted(scripts: &str) -> Files {
    let floors =
        format!("default: {{ rooms: 1, boss: false }}\nscaling: {{ health: 1, level: 0, mythic: both }}\n{scripts}");
    Files::arena("{ mobs: { type: 'mythic:King', fallback: husk } }").floors(&floors)
}

#[test]
fn lines_run_in_order_and_one_that_cannot_be_read_is_skipped() {
    let server = TestServer::fighting(scripted(
        "on-floor-start: ['title &cFloor {floor}||Go, {player}', 'dance', 'sound ui.button.click 0.5 2']",
    ));
    let title = Effect::Title { player: ANN, title: "§cFloor 1".into(), subtitle: "Go, Ann".into() };
    let sound = Effect::Sound { player: ANN, sound: "ui.button.click".into(), volume: 0.5, pitch: 2.0 };
    assert!(server.effects.windows(2).any(|pair| pair == [title.clone(), sound.clone()]));
}

#[test]
fn a_delayed_script_goes_on_in_the_next_room_with_its_own_floor() {
    let mut server =
        TestServer::fighting(scripted("on-floor-clear: ['delay 5s', 'message Floor {floor} is behind you']"));
    server.kill_all();
    server.tick(10);
    assert!(server.take_door(0));
    server.tick(97);
    assert!(!server.said().contains("behind you"));
    server.tick(2);
    assert!(server.said().contains("Floor 1 is behind you"));
}

#[test]
fn rogue_scale_lasts_for_the_run_and_repeats_multiply_while_levels_add() {
    let mut server = TestServer::new(scripted("on-floor-start: 'rogue scale health=1.5 level=2'"));
    server.has_mythic = true;
    server.begin("d");
    let mut met = server.clear_room();
    server.take_door(0);
    met.extend(server.clear_room());
    assert_eq!(
        met.iter().map(|mob| (mob.health, mob.creature.mythic_level)).collect::<Vec<_>>(),
        [(1.5, Some(3)), (2.25, Some(5))]
    );
}

fn marks(server: &TestServer) -> Vec<String> {
    server.said().lines().filter_map(|line| line.strip_prefix('@')).map(str::to_owned).collect()
}

#[test]
fn triggers_fire_in_order_and_only_where_they_are_held_to() {
    let triggers = "
run-start: message @start
floor-start: 'message @floor {floor}'
room-enter: [{ kind: combat, floor: 2, run: message @enter }, { kind: shop, run: message @never }]
room-clear: [{ room: pit, run: message @clear }]
floor-clear: message @cleared
player-down: 'message @down {player}'
run-end: [delay 9s, 'if {won} = 0 then message @lost']";
    let mut server = TestServer::fighting(Files::pit().triggers(triggers));
    server.clear_room();
    server.take_door(0);
    server.die(ANN);
    assert_eq!(marks(&server), ["start", "floor 1", "clear", "cleared", "floor 2", "enter", "down Ann", "lost"]);
}

#[test]
fn verbs_reach_each_of_the_party_and_amounts_are_formulas() {
    let script =
        "floor-start: ['effect speed 2s 3', 'heal 25%', 'damage {players} * 2', gold 9, gold -20, gold 4, crystals 6,
  'if {gold} >= 4 then actionbar @{gold} {crystals}', chance 0 message @never, spawn husk 2]";
    let server = TestServer::fighting_together(Files::pit().triggers(script));
    for target in [ANN, BOB] {
        let speed = Effect::AddPotion { target, potion: Potion { effect: "speed".into(), amplifier: 2 }, ticks: 40 };
        for effect in
            [speed, Effect::Heal { player: target, share: 0.25, amount: 0.0 }, Effect::Hurt { target, amount: 4.0 }]
        {
            assert!(server.effects.contains(&effect), "{effect:?}");
        }
    }
    assert_eq!((marks(&server), server.mobs.len()), (vec!["4 6".to_owned(); 2], 2));
}

#[test]
fn a_players_name_is_no_color_no_variable_and_no_second_argument() {
    let mut server =
        TestServer::new(Files::pit().triggers("run-start: ['message @{player}', 'command pay {player} 5']"));
    server.quit(ANN);
    server.join_as(ANN, "@a &c{gold}");
    server.set_out("play d");
    assert_eq!(marks(&server), ["@a &c{gold}"]);
    let line = format!("pay {ANN} 5");
    assert_eq!(server.count(|effect| matches!(effect, Effect::RunCommand { command, .. } if *command == line)), 1);
}

#[test]
fn scripts_that_set_each_other_off_come_to_an_end() {
    let cards = "cards: { a: { effects: { on-kill: spawn zombie 50 } } }";
    let mut server = TestServer::fighting(Files::pit().cards(cards).triggers("run-start: card a"));
    for _ in 0..2 {
        for mob in server.mobs.clone().into_keys() {
            server.hit(ANN, mob, Blow::Attack, 1.0);
        }
        server.kill_all();
        server.tick(20);
    }
    assert!(server.mobs.is_empty() && server.take_door(0));
}

#[test]
fn a_line_that_cannot_be_read_is_named_with_what_was_meant() {
    let cases = [
        ("giev diamond", "script.verb ?give"),
        ("card hart", "card ?heart"),
        ("effect speed", "script.effect"),
        ("blast radius=99", "script.setting"),
        ("chance 2 gold 1", "script.chance"),
        ("if 1 then gold 1", "story.comparison"),
        ("'gold {glod}'", "variable ?gold"),
        (&format!("{}gold 1", "chance 1 ".repeat(9)), "script.too-deep"),
    ];
    for (line, problem) in cases {
        let files = Files::pit().cards("cards: { heart: {} }").triggers(&format!("run-start:\n  - {line}"));
        assert_eq!(files.problems(), [format!("trigger.yml:2 {problem}")], "{line}");
    }
}
