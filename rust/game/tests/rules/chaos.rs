//! Random events, thrown at the core.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::{Blow, Event};
use proptest::prelude::*;

use crate::support::{ANN, BOB, CAT, Files, TestServer, cases};

const PLAYERS: [PlayerId; 3] = [ANN, BOB, CAT];
const COMMANDS: [&str; 17] = [
    "play d",
    "play d",
    "daily",
    "ready",
    "ready",
    "leave",
    "resume",
    "party invite Bob",
    "party accept",
    "party leave",
    "party kick Bob",
    "",
    "claim",
    "admin spectate Ann",
    "admin start Cat d",
    "admin kick Bob",
    "admin reload",
];

fn files() -> Files {
    Files::pit()
        .rooms("rest", 1)
        .rooms("shop", 1)
        .dungeon_yml("floors: 2\nentry: { warm-up-seconds: 1 }\nfloor-clear: { rewards: give diamond }")
        .floors("default: { rooms: 2 }")
        .cards("draft: { when: [combat] }\ncards: { a: { stacks: 3, effects: { on-kill: blast } }, b: { effects: { revive: true } } }")
        .triggers("room-clear: ['delay 5', 'chance 0.3 spawn zombie']")
        .file("config.yml", "max-runs: 2\nrun: { hold-seconds: 5 }\nroguelike: { door: { vote-seconds: 2 } }")
}

fn act(mut server: TestServer, step: usize, player: PlayerId, coin: bool) -> TestServer {
    match step {
        0 => server.quit(player),
        1 | 2 => server.join(player),
        3 => server.refuse_teleports = coin && player == ANN,
        4 => server.refuse_spawns = coin,
        5 => server.fail_builds = coin && player == ANN,
        6 => server.inventory(player).is_full = coin,
        7 if player == ANN => return if coin { server.after_crash() } else { server.after_restart() },
        7 => server.autosave(),
        8 | 9 => server.kill_all(),
        10..=19 => server.tick(if coin { 45 } else { 2 }),
        _ if !server.online.contains(&player) => {}
        20..=24 => _ = server.walk_to_door(player, usize::from(coin)),
        25 => server.send(Event::Died { player, health: 1.0 }),
        26 => server.send(Event::Respawned { player }),
        27 => server.send(Event::Harmed { player }),
        28 => server.click_nth(player, usize::from(coin)),
        29 if server.inside.contains_key(&ANN) && !server.mobs.is_empty() => {
            server.hit(player, server.first_mob(), Blow::Attack, 1.0);
        }
        29 => {}
        _ => drop(server.command(Some(player), COMMANDS[step - 30])),
    }
    server
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn whatever_happens_no_run_is_stuck_and_no_one_is_stranded(
        together in any::<bool>(),
        steps in prop::collection::vec((0..30 + COMMANDS.len(), 0..3usize, any::<bool>()), 0..150),
    ) {
        let mut server = if together { TestServer::fighting_together(files()) } else { TestServer::new(files()) };
        for (step, player, coin) in steps {
            server = act(server, step, PLAYERS[player], coin);
            prop_assert!(!server.said().contains("internal error"), "{}", server.said());
        }
        (server.refuse_teleports, server.fail_builds) = (false, false);
        for round in 0..30 {
            for player in PLAYERS {
                server.join(player);
                server.send(Event::Respawned { player });
                server.walk_to_door(player, 0);
            }
            server.clear_room();
            if round > 6 && server.inside.is_empty() {
                break;
            }
        }
        prop_assert!(server.inside.is_empty() && server.mobs.is_empty(), "{}", server.said());
        prop_assert!(server.inventory.values().all(|inventory| !inventory.has_ticket));
        let status = server.command(None, "admin status");
        let is_quiet = ["Runs: 0 of", "parties waiting: 0", "Rooms: 0 in use"].iter().all(|part| status.contains(part));
        prop_assert!(is_quiet, "{}", status);
        prop_assert!(!server.said().contains("internal error") && !server.said().contains("idle"), "{}", server.said());
    }
}
