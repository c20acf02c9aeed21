//! The mobs of mobs.yml.

use cinderdeep_base::wire::{Blow, Creature, Effect};

use crate::support::{ANN, BOB, Files, TestServer};

fn keepers(group: &str, keys: &str) -> Files {
    Files::open_arena(&format!("{{ mobs: {{ type: keeper, {group} }} }}"))
        .mobs(&format!("mobs: {{ keeper: {{ type: husk, {keys} }} }}"))
        .file("config.yml", "run: { straggler-seconds: 3600 }")
}

fn creatures(server: &TestServer) -> Vec<Creature> {
    server.mobs.values().map(|mob| mob.creature.clone()).collect()
}

#[test]
fn a_group_takes_a_named_mobs_keys_and_lays_its_own_over_them() {
    let keys = "name: Keeper, size: 1.5, attributes: { max_health: 60, armor: 8, luck: 1 }, affixes: [molten], \
                equipment: { hand: blade, head: iron_helmet }";
    let files = keepers("count: 2, attributes: { armor: 2 }, equipment: { head: golden_helmet }", keys)
        .items("items: { blade: { type: iron_sword } }")
        .file("dungeons/d/affixes.yml", "affixes: { molten: { on-death: spawn keeper } }");
    assert_eq!(files.problems(), [""; 0]);
    let [keeper, _] = &creatures(&TestServer::fighting(files))[..] else { panic!() };
    assert_eq!((&*keeper.kind, keeper.name.as_deref()), ("husk", Some("Keeper")));
    assert_eq!((keeper.scale, keeper.base_health), (Some(1.5), Some(60.0)));
    assert_eq!(keeper.attributes, [("armor".into(), 2.0), ("luck".into(), 1.0)].into());
    assert!(keeper.title.as_ref().unwrap().contains("molten"));
    assert_eq!(keeper.equipment["hand"].design.as_ref().unwrap().mark, "d/blade");
    assert_eq!(keeper.equipment["head"].id, "golden_helmet");
}

#[test]
fn size_is_a_slimes_own_size() {
    let files = Files::open_arena("{ mobs: { type: blob } }").mobs("mobs: { blob: { type: slime, size: 4 } }");
    let blob = creatures(&TestServer::fighting(files)).remove(0);
    assert_eq!((blob.size, blob.scale), (Some(4), None));
}

#[test]
fn each_player_gets_a_waves_drops_and_a_summon_drops_nothing() {
    let files = keepers("count: 2", "name: K, drops: [bone, { item: coal, amount: 3 }, { item: diamond, chance: 0 }]");
    let mut server = TestServer::fighting_together(files.triggers("run-start: [delay 3s, spawn keeper 5]"));
    server.tick(30);
    assert_eq!(creatures(&server).iter().filter(|mob| mob.name.as_deref() == Some("K")).count(), 7);
    server.kill_all();
    for player in [ANN, BOB] {
        assert_eq!(["bone", "coal", "diamond"].map(|id| server.inventory(player).count(id)), [2, 6, 0]);
    }
}

#[test]
fn endless_spawns_drop_nothing() {
    let files = keepers("", "drops: bone")
        .room("pit", "type: combat\nwaves: { mobs: { type: keeper } }\ngoal: { type: survive, seconds: 600 }");
    let mut server = TestServer::fighting(files);
    let slain: usize = (0..6).map(|_| server.clear_room().len()).sum();
    assert!(slain > 2, "{slain}");
    assert!(server.inventory(ANN).count("bone") <= 1);
}

#[test]
fn a_trigger_knows_a_named_mob_by_its_id() {
    let files = Files::open_arena("{ mobs: [{ type: keeper }, { type: husk, count: 2 }] }")
        .mobs("mobs: { keeper: { type: husk } }")
        .triggers("mob-death: [{ mob: keeper, run: message <k> }]");
    let mut server = TestServer::fighting(files);
    server.kill_all();
    assert_eq!(server.marks(), "k");
}

#[test]
fn an_unpaid_run_drops_only_quest_items_and_one_for_the_party() {
    let files = keepers("", "drops: [bone, seal]").items("items: { seal: { type: paper, quest: true } }");
    let mut server = TestServer::new(files);
    server.team_up();
    server.set_out("play d 1");
    server.take_door(0);
    server.clear_room();
    assert_eq!(server.inventory(ANN).items, []);
    server.assert_said("Ann gets 1 × seal");
    assert!(!server.said().contains("Bob gets"));
}

#[test]
fn a_room_that_is_played_again_rolls_the_same_drops_and_pays_them_once() {
    let mut server = TestServer::fighting(keepers("count: 20", "drops: { item: bone, chance: 50%, amount: 1-3 }"));
    server.kill_all();
    let bones = server.inventory(ANN).count("bone");
    assert!((5..40).contains(&bones), "{bones}");
    server.autosave();
    let mut server = server.after_crash();
    server.set_out("resume");
    assert_eq!(server.clear_room().len(), 20);
    assert_eq!(server.inventory(ANN).count("bone"), bones);
}

#[test]
fn each_mob_plays_its_own_moves_in_turn_until_it_dies() {
    let mut server =
        TestServer::fighting(keepers("count: 2", "every: 1s, moves: [{ run: message <x> }, { run: message <y> }]"));
    server.tick(200);
    assert!((20..=22).contains(&server.marks().len()), "{}", server.marks());
    server.kill(server.first_mob());
    server.effects.retain(|effect| !matches!(effect, Effect::Message { .. }));
    server.tick(80);
    assert!(["xyxy", "yxyx"].contains(&&*server.marks()), "{}", server.marks());
}

#[test]
fn a_mob_whose_move_is_dodged_is_left_open() {
    for (distance, is_dodged) in [(2.0, false), (12.0, true)] {
        let moves = "every: 5s, moves: { run: blast at=self radius=3 damage=2, opens: 2 }";
        let mut server = TestServer::fighting(keepers("", moves));
        server.line_up(&[[0.0, 0.0]]);
        server.stand(ANN, [distance, 0.0]);
        server.tick(160);
        assert_eq!((server.said().contains("Your foe is open"), server.hurt().is_empty()), (is_dodged, is_dodged));
    }
}

#[test]
fn the_server_follows_a_mob_only_if_its_moves_have_a_range() {
    for (range, expected) in [("", false), ("range: 4", true)] {
        let server = TestServer::fighting(keepers("", &format!("moves: {{ run: push 2, {range} }}")));
        assert_eq!(server.count(|effect| matches!(effect, Effect::Spawn { followed, .. } if *followed == expected)), 1);
    }
}

#[test]
fn bad_mobs_are_named_at_load() {
    let with = |keys| keepers("", keys).problems();
    assert_eq!(keepers("", "").triggers("run-start: spawn keper").problems(), ["trigger.yml:1 mob.unknown ?keeper"]);
    assert_eq!(with("moves: { run: give diamond }"), ["mobs.yml:1 script.endless-reward"]);
    assert_eq!(with("drops: [{ item: diamond }, { chance: 1% }]"), ["mobs.yml:1 mob.no-drop!"]);
    assert_eq!(with("size: 6"), ["mobs.yml:1 mob.size"]);
    assert_eq!(with("affixes: [hot]"), ["mobs.yml:1 affix"]);
    assert_eq!(with("helth: 500"), ["mobs.yml:1 key.unknown! ?health", "rooms/pit/room.yml:2 mob.withheld!"]);
    let giant = Files::arena("{ mobs: { type: giant_husk } }").mobs("mobs: { giant_husk: { type: husk, size: 4 } }");
    assert_eq!(giant.problems(), ["rooms/pit/room.yml:2 mob.too-large!"]);
}

#[test]
fn each_death_rolls_its_own_drops() {
    let mut server = TestServer::fighting(keepers("count: 30", "drops: [{ item: diamond, chance: 50% }]"));
    server.clear_room();
    let diamonds = server.inventory(ANN).count("diamond");
    assert!((8..=22).contains(&diamonds), "{diamonds}");
}

#[test]
fn a_drop_is_earned_by_a_blow_in_this_fight_also_after_sitting_the_last_one_out() {
    let files = keepers("count: 1", "drops: [bone]").floors("default: { route: [pit, pit] }");
    let mut server = TestServer::fighting_together(files);
    server.hit(ANN, server.first_mob(), Blow::Attack, 1.0);
    server.kill_all();
    server.tick(20);
    let before = server.inventory(BOB).count("bone");
    assert!(server.take_door(0));
    server.tick(40);
    server.hit(BOB, server.first_mob(), Blow::Attack, 1.0);
    server.kill_all();
    assert_eq!(server.inventory(BOB).count("bone"), before + 1);
}

#[test]
fn the_order_of_the_kills_after_a_crash_changes_no_drop() {
    let files = Files::open_arena("{ mobs: [{ type: small }, { type: large }] }").mobs(
        "mobs: { small: { type: husk, drops: [bone] }, large: { type: zombie, drops: [{ item: bone, amount: 10 }] } }",
    );
    let slay = |server: &mut TestServer, kind: &str| {
        let mob = server.mobs.iter().find(|(_, mob)| mob.creature.kind == kind).map(|(id, _)| *id);
        server.kill(mob.unwrap());
    };
    let mut server = TestServer::fighting(files);
    slay(&mut server, "zombie");
    server.autosave();
    let mut server = server.after_crash();
    server.set_out("resume");
    server.tick(40);
    ["husk", "zombie"].into_iter().for_each(|kind| slay(&mut server, kind));
    assert_eq!(server.inventory(ANN).count("bone"), 11);
}
