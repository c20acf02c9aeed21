//! The rules that the shim applies by itself, and so must have before anything else happens.

use cinderdeep_base::wire::Effect;
use cinderdeep_store::Store;

use crate::support::{Files, TestServer};

/// Before any tick.
fn first_effect(files: Files) -> Effect {
    TestServer::empty(files, Store::new(None)).game.take_effects().remove(0)
}

#[test]
fn a_rooms_mobs_notice_a_player_from_64_blocks() {
    let Effect::Configure { follow_range, .. } = first_effect(Files::pit()) else { panic!("no settings came") };
    assert_eq!(follow_range, 64.0);
}
