//! Whom a blast hits.

use cinderdeep_base::ids::MobId;
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Effect, Event, ExactPosition};

use crate::support::{ANN, BOB, Files, TestServer};

/// So far from the middle of the block's floor.
fn beside(at: Pos, entity: MobId, [x, y, z]: [f64; 3]) -> ExactPosition {
    ExactPosition { entity, x: f64::from(at.x) + 0.5 + x, y: f64::from(at.y) + y, z: f64::from(at.z) + 0.5 + z }
}

fn victims(server: &TestServer) -> Vec<Vec<MobId>> {
    let targets = |effect: &Effect| match effect {
        Effect::HurtCaught { targets, .. } => Some(targets.clone()),
        _ => None,
    };
    server.effects.iter().filter_map(targets).collect()
}

/// Lets this blast strike at the room's entry, with Ann and the zombie on it, and Bob far from it.
fn struck_by(blast: &str) -> TestServer {
    let triggers = format!("room-enter: [{{ kind: combat, run: blast at=players warning=60 {blast} }}]");
    let mut server = TestServer::fighting_together(Files::pit().triggers(&triggers));
    let at = server.entry(ANN);
    server.positions =
        vec![beside(at, ANN, [0.0; 3]), beside(at, BOB, [0.0, 0.0, 17.0]), beside(at, server.first_mob(), [0.0; 3])];
    for _ in 0..60 {
        assert!(victims(&server).is_empty());
        server.tick(1);
        if server.count(|effect| matches!(effect, Effect::Strike { .. })) > 0 {
            break;
        }
    }
    server
}

#[test]
fn a_blast_fills_its_circle_to_the_rim_and_its_height_above_and_below() {
    let mut server = TestServer::new(Files::pit());
    let at = Pos::new(12, 65, -530);
    for (offset, is_caught) in [
        ([0.0, 0.0, 0.0], true),
        ([2.0, 0.0, 0.0], true),
        ([0.0, 0.0, -2.0], true),
        ([-2.001, 0.0, 0.0], false),
        ([0.0, 0.0, 2.001], false),
        ([1.4, 0.0, 1.4], true),
        ([1.5, 0.0, 1.5], false),
        ([2.0, 3.0, 0.0], true),
        ([0.0, -3.0, 0.0], true),
        ([0.0, 3.001, 0.0], false),
        ([0.0, -3.001, 0.0], false),
    ] {
        server.effects.clear();
        let positions = vec![beside(at, ANN, offset)];
        server.send(Event::Located { at, radius: 2.0, height: 3.0, amount: 6.0, positions });
        let hurt = Effect::HurtCaught { targets: vec![ANN], amount: 6.0 };
        assert_eq!(server.effects, Vec::from_iter(is_caught.then_some(hurt)), "{offset:?}");
    }
}

#[test]
fn a_blast_hurts_the_players_in_its_circle_in_the_tick_of_its_strike() {
    let victims = victims(&struck_by("hurts=players"));
    assert!(!victims.is_empty() && victims.iter().all(|caught| *caught == [ANN]), "{victims:?}");
}

#[test]
fn a_blast_for_mobs_spares_the_players() {
    let server = struck_by("hurts=mobs");
    let victims = victims(&server);
    assert!(!victims.is_empty() && victims.iter().all(|caught| *caught == [server.first_mob()]), "{victims:?}");
}
