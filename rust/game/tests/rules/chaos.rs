//! Random events, thrown at the core.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::{Blow, Event};
use proptest::prelude::*;

use crate::support::{ANN, BOB, CAT, Files, Table, cases};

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

fn act(mut table: Table, step: usize, player: PlayerId, coin: bool) -> Table {
    match step {
        0 => table.quit(player),
        1 | 2 => table.join(player),
        3 => table.refuse_teleports = coin && player == ANN,
        4 => table.refuse_spawns = coin,
        5 => table.fail_builds = coin && player == ANN,
        6 => table.pockets(player).is_full = coin,
        7 if player == ANN => return if coin { table.after_crash() } else { table.after_restart() },
        7 => table.autosave(),
        8 | 9 => table.kill_all(),
        10..=19 => table.tick(if coin { 45 } else { 2 }),
        _ if !table.online.contains(&player) => {}
        20..=24 => _ = table.walk_to_door(player, usize::from(coin)),
        25 => table.send(Event::Died { player, health: 1.0 }),
        26 => table.send(Event::Respawned { player }),
        27 => table.send(Event::Harmed { player }),
        28 => table.click_nth(player, usize::from(coin)),
        29 if table.inside.contains_key(&ANN) && !table.mobs.is_empty() => {
            table.hit(player, table.first_mob(), Blow::Attack, 1.0);
        }
        29 => {}
        _ => drop(table.command(Some(player), COMMANDS[step - 30])),
    }
    table
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn whatever_happens_no_run_is_stuck_and_no_one_is_stranded(
        together in any::<bool>(),
        steps in prop::collection::vec((0..30 + COMMANDS.len(), 0..3usize, any::<bool>()), 0..150),
    ) {
        let mut table = if together { Table::fighting_together(files()) } else { Table::new(files()) };
        for (step, player, coin) in steps {
            table = act(table, step, PLAYERS[player], coin);
            prop_assert!(!table.said().contains("internal error"), "{}", table.said());
        }
        (table.refuse_teleports, table.fail_builds) = (false, false);
        for round in 0..30 {
            for player in PLAYERS {
                table.join(player);
                table.send(Event::Respawned { player });
                table.walk_to_door(player, 0);
            }
            table.clear_room();
            if round > 6 && table.inside.is_empty() {
                break;
            }
        }
        prop_assert!(table.inside.is_empty() && table.mobs.is_empty(), "{}", table.said());
        prop_assert!(table.pockets.values().all(|pockets| !pockets.has_ticket));
        let status = table.command(None, "admin status");
        let is_quiet = ["Runs: 0 of", "parties waiting: 0", "Rooms: 0 in use"].iter().all(|part| status.contains(part));
        prop_assert!(is_quiet, "{}", status);
        prop_assert!(!table.said().contains("internal error") && !table.said().contains("idle"), "{}", table.said());
    }
}
