//! Raising a fallen partner.

use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Effect, Event};

use crate::support::{ANN, BOB, Files, TestServer};

/// Bob has fallen in the middle of the hall with 2 health, and Ann stands far from there.
fn after_bobs_fall(dungeon_yml: &str) -> TestServer {
    let mut server =
        TestServer::fighting_together(Files::open_arena("{ mobs: { type: zombie } }").dungeon_yml(dungeon_yml));
    server.stand(BOB, [0.0, 0.0]);
    // A jump leaves no grave in the air.
    server.send(Event::Moved { player: BOB, to: server.middle().up(2) });
    server.health = 2.0;
    server.die(BOB);
    server
}

fn rose_at(server: &TestServer) -> Option<Pos> {
    let last = server.effects.iter().rfind(|effect| matches!(effect, Effect::Place { player: BOB, .. }));
    if let Some(Effect::Place { at, watching: false, .. }) = last { Some(at.pos) } else { None }
}

#[test]
fn a_partner_who_stands_by_the_fallen_for_three_seconds_raises_them_there() {
    let mut server = after_bobs_fall("");
    server.assert_said("golden ring for 3 seconds to revive Bob");
    server.tick(100);
    server.stand(ANN, [2.0, 0.0]);
    server.tick(59);
    assert_eq!(rose_at(&server), None);
    server.tick(1);
    assert_eq!(rose_at(&server), Some(server.middle()));
    assert!(server.effects.contains(&Effect::SetHealth { player: BOB, health: 6.0 }));
    server.die(ANN);
    assert!(!server.said().contains("Defeated"));
}

#[test]
fn time_outside_the_ring_is_taken_off_again() {
    let mut server = after_bobs_fall("");
    for (x, ticks) in [(1.0, 40), (4.0, 10), (1.0, 29)] {
        server.stand(ANN, [x, 0.0]);
        server.tick(ticks);
    }
    assert_eq!(rose_at(&server), None);
    server.tick(1);
    assert!(rose_at(&server).is_some());
}

#[test]
fn no_one_is_raised_where_it_is_off_nor_while_away() {
    for (dungeon_yml, quits) in [("revive: { seconds: 0 }", false), ("", true)] {
        let mut server = after_bobs_fall(dungeon_yml);
        if quits {
            server.quit(BOB);
        }
        server.stand(ANN, [0.0, 0.0]);
        server.tick(200);
        assert_eq!(rose_at(&server), None);
    }
}
