//! The rules that the shim applies by itself, and so must have before anything else happens.

use cinderdeep_base::wire::{Bans, Effect};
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

fn first_bans(files: Files) -> Bans {
    let Effect::Configure { bans, .. } = first_effect(files) else { panic!("no settings came") };
    bans
}

#[test]
fn pearls_eyes_snowballs_eggs_and_bottles_may_not_be_thrown() {
    assert_eq!(
        first_bans(Files::pit()).thrown_items,
        ["ender_pearl", "ender_eye", "snowball", "egg", "blue_egg", "brown_egg", "experience_bottle"]
    );
}

#[test]
fn a_builder_may_use_nothing_that_reaches_beyond_the_clicked_block() {
    let bans = first_bans(Files::pit());
    assert_eq!(bans.builder_item_endings, ["_spawn_egg", "bone_meal", "minecart", "_boat", "_raft"]);
    assert_eq!(
        bans.builder_block_endings,
        ["lever", "_button", "_bed", "respawn_anchor", "ender_chest", "vault", "composter", "campfire"]
    );
}

#[test]
fn the_bans_hold_although_config_yml_is_unreadable() {
    assert_eq!(first_bans(Files::pit().file("config.yml", "{ [")), first_bans(Files::pit()));
}
