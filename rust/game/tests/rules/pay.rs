//! Gold, crystals, loot and claims.

use cinderdeep_base::wire::{Blow, Effect, Event, Item};
use cinderdeep_store::Store;
use rusqlite::Connection;
use tempfile::tempdir;

use crate::support::{ANN, BOB, Files, TestServer};

fn rewarding(rewards: &str) -> Files {
    Files::pit().dungeon_yml(&format!("floor-clear: {{ rewards: {rewards} }}"))
}

#[test]
fn a_floor_pays_reward_crystals_healing_and_draft_in_that_order() {
    let files = rewarding("message Reward").cards("draft: { when: combat }\ncards: { a: {} }");
    let mut server = TestServer::fighting(files);
    server.effects.clear();
    server.clear_room();
    let step = |effect: &Effect| match effect {
        Effect::Message { text, .. } => {
            ["Reward", "crystals", "way is open"].into_iter().find(|word| text.contains(word))
        }
        Effect::Heal { .. } => Some("heal"),
        Effect::ShowMenu { .. } => Some("draft"),
        _ => None,
    };
    let steps: Vec<_> = server.effects.iter().filter_map(step).collect();
    assert_eq!(steps, ["Reward", "crystals", "heal", "draft", "way is open"]);
}

#[test]
fn a_victory_a_retreat_and_a_kick_bank_all_crystals_and_the_rest_a_share() {
    type Road = fn(&mut TestServer);
    let roads: [(u64, Road); 5] = [
        (100, |server| assert!(server.take_door(1))),
        (100, |server| drop(server.command(None, "admin kick Ann"))),
        (25, |server| server.die(ANN)),
        (25, |server| drop(server.command(Some(ANN), "leave"))),
        (25, |server| server.quit(ANN)),
    ];
    let dungeon = "floors: endless\nretreat-every: 1\nwipe-keeps: 0.25\nfloor-clear: { crystals: 100 }";
    for (banked, road) in roads {
        let mut server = TestServer::fighting(Files::pit().dungeon_yml(dungeon));
        server.clear_room();
        assert_eq!(server.banked("Ann"), 0);
        road(&mut server);
        server.tick(6000);
        assert_eq!(server.banked("Ann"), banked);
    }
}

#[test]
fn a_modes_rewards_multiply_crystals_and_items() {
    let dungeon = "floors: 1\nmodes: { hard: { rewards: 2 } }\nfloor-clear: { rewards: give diamond 3 }";
    let mut server = TestServer::fighting(Files::pit().dungeon_yml(dungeon));
    server.play_on();
    assert_eq!((server.banked("Ann"), server.inventory(ANN).count("diamond")), (14, 6));
}

#[test]
fn a_parked_account_earns_nothing_even_in_thorns() {
    let mut server = TestServer::fighting_together(rewarding("give diamond"));
    for _ in 0..3 {
        server.hit(BOB, server.first_mob(), Blow::Indirect, 1.0);
        server.hit(ANN, server.first_mob(), Blow::Attack, 1.0);
        server.clear_room();
        server.take_door(0);
        server.tick(40);
    }
    assert_eq!((server.banked("Ann"), server.inventory(ANN).count("diamond")), (27, 3));
    assert_eq!((server.banked("Bob"), server.inventory(BOB).count("diamond")), (0, 0));
    assert!(!server.command(None, "top").contains("Bob"));
}

#[test]
fn an_elite_room_pays_twice_a_combat_rooms_gold() {
    let gold = |kind: &str| {
        let files = Files::new().floors(&format!("default: {{ rooms: 1, first: {kind} }}"));
        let mut server =
            TestServer::fighting(files.room("a", &format!("type: {kind}\nwaves: {{ mobs: {{ type: husk }} }}")));
        server.clear_room();
        server.gold()
    };
    assert_eq!(["combat", "elite"].map(gold), [12, 24]);
}

#[test]
fn loot_is_rolled_by_weight_for_each_player() {
    let loot = "type: reward\nloot: { rolls: 20, table: [{ weight: 9, run: give coal }, { weight: 1, run: give diamond }, { weight: 0, run: give dirt }] }";
    let mut server =
        TestServer::fighting_together(Files::new().floors("default: { rooms: 1, first: reward }").room("a", loot));
    for player in [ANN, BOB] {
        let [coal, diamonds] = ["coal", "diamond"].map(|id| server.inventory(player).count(id));
        assert!(coal + diamonds == 20 && coal > 12, "{coal} {diamonds}");
    }
}

#[test]
fn what_a_full_inventory_held_up_waits_in_claim_and_comes_once() {
    let mut server = TestServer::fighting(rewarding("[give diamond 2, give coal]"));
    server.inventory(ANN).is_full = true;
    server.play_on();
    server.assert_answer(Some(ANN), "claim all", "The reward is kept for you.");
    server.inventory(ANN).is_full = false;
    server.command(Some(ANN), "claim");
    server.close_menu(ANN);
    server.command(Some(ANN), "claim");
    server.click(ANN, "diamond");
    assert_eq!(server.inventory(ANN).items.len(), 1);
    server.command(Some(ANN), "claim all");
    server.assert_answer(Some(ANN), "claim", "No reward is waiting.");
    assert_eq!(["diamond", "coal"].map(|id| server.inventory(ANN).count(id)), [6, 3]);
}

#[test]
fn a_reward_behind_a_delay_is_not_lost_to_the_victory() {
    let mut server = TestServer::fighting(rewarding("[delay 600s, give diamond]"));
    server.play_on();
    assert_eq!(server.inventory(ANN).count("diamond"), 3);
}

#[test]
fn drops_are_off_unless_switched_on_and_summons_never_drop() {
    let drops = |dungeon: &str| {
        let mut server = TestServer::fighting(Files::pit().dungeon_yml(dungeon).triggers("floor-start: spawn husk"));
        server
            .clear_room()
            .iter()
            .map(|mob| (mob.creature.drops_items, mob.creature.drops_experience))
            .collect::<Vec<_>>()
    };
    assert_eq!(drops(""), [(false, false); 2]);
    assert_eq!(drops("drops: { vanilla: yes }"), [(false, false), (true, false)]);
    assert_eq!(drops("drops: { mythic: yes, experience: yes }"), [(false, false), (false, true)]);
}

#[test]
fn what_lay_uncollected_goes_to_its_heir() {
    let mut server = TestServer::new(Files::pit());
    server.quit(BOB);
    server.send(Event::Uncollected {
        heir: BOB,
        items: vec![Item { id: "bone".into(), saved: None, name: None, amount: 2, design: None }],
    });
    server.join(BOB);
    server.assert_said("Rewards waiting for you: 1.");
    server.command(Some(BOB), "claim all");
    assert_eq!(server.inventory(BOB).count("bone"), 2);
}

#[test]
fn a_saved_item_is_given_whole_also_after_a_restart() {
    let blade = Item {
        id: "iron_sword".into(),
        saved: Some("item: {}".into()),
        name: Some(String::new()),
        amount: 1,
        design: None,
    };
    let mut server = TestServer::new(rewarding("give item:Blade"));
    server.inventory(BOB).items.push(blade.clone());
    server.command(Some(BOB), "admin item save blade");
    let mut server = server.after_restart();
    server.begin("d");
    server.clear_room();
    assert_eq!(server.inventory(ANN).items, [blade]);
}

#[test]
fn a_floors_reward_behind_a_delay_is_paid_at_the_door_or_on_leaving() {
    type Road = fn(&mut TestServer);
    let roads: [Road; 3] = [
        |server| assert!(server.take_door(0)),
        |server| drop(server.command(Some(ANN), "leave")),
        |server| server.die(ANN),
    ];
    for road in roads {
        let mut server = TestServer::fighting(rewarding("[delay 600s, give diamond]"));
        server.clear_room();
        assert_eq!(server.inventory(ANN).count("diamond"), 0);
        road(&mut server);
        assert_eq!(server.inventory(ANN).count("diamond"), 1);
    }
}

#[test]
fn a_command_for_an_offline_player_waits_to_be_claimed() {
    let mut server = TestServer::fighting_together(rewarding("'command pay {player}'"));
    let paid = |server: &TestServer| {
        server.count(|effect| matches!(effect, Effect::RunCommand { command, .. } if command == "pay Bob"))
    };
    server.hit(BOB, server.first_mob(), Blow::Attack, 1.0);
    server.quit(BOB);
    server.clear_room();
    server.join(BOB);
    assert_eq!(paid(&server), 0);
    (0..2).for_each(|_| drop(server.command(Some(BOB), "claim all")));
    assert_eq!(paid(&server), 1);
}

#[test]
fn a_large_reward_comes_in_parcels_that_fit_even_if_it_does_not_stack() {
    let mut server = TestServer::fighting(rewarding("give potion 70"));
    server.clear_room();
    assert_eq!(server.inventory(ANN).items.iter().map(|item| item.amount).collect::<Vec<_>>(), [32, 32, 6]);
}

#[test]
fn how_a_fight_goes_shifts_no_reward() {
    let loot = |hits: u32| {
        let files = rewarding(&format!("[{}]", ["chance 0.5 give coal"; 12].join(", ")).replacen("coal", "bone", 5));
        let cards = "cards: { a: { effects: { on-hit: chance 0.5 heal 1 } } }";
        let mut server = TestServer::fighting(files.cards(cards).triggers("run-start: card a"));
        for _ in 0..hits {
            server.hit(ANN, server.first_mob(), Blow::Attack, 1.0);
            server.tick(10);
        }
        server.clear_room();
        server.inventory(ANN).items.clone()
    };
    assert!((2..6).all(|hits| loot(hits) == loot(1)));
}

#[test]
fn a_gold_blessing_adds_to_gains_and_not_to_losses_and_only_a_gain_is_announced() {
    let files = Files::pit().cards("cards: { a: { effects: { gold: 0.5 } } }");
    let mut server = TestServer::fighting(files.triggers("run-start: [gold 10, card a, gold 100, gold 0, gold -20]"));
    let said = server.said();
    assert_eq!(said.lines().filter(|line| line.starts_with('+')).collect::<Vec<_>>(), ["+10 gold", "+150 gold"]);
    assert_eq!(server.gold(), 140);
}

#[test]
fn a_price_in_crystals_is_paid_even_by_one_who_sat_the_fight_out() {
    let files = Files::pit().dungeon_yml("floor-clear: { crystals: 0 }");
    let mut server = TestServer::fighting_together(
        files.triggers("run-start: crystals 10\nroom-clear: 'if {floor} > 0 then crystals -4'"),
    );
    server.hit(ANN, server.first_mob(), Blow::Attack, 1.0);
    server.clear_room();
    assert_eq!([ANN, BOB].map(|player| server.placeholder(player, "carried").unwrap()), ["6", "6"]);
    assert!(!server.said().contains("+0 soul"));
}

#[test]
fn a_farewell_gift_is_not_mistaken_for_a_reward_that_the_room_paid_before_a_restart() {
    let mut server = TestServer::fighting(rewarding("give diamond").triggers("run-end: give diamond"));
    server.clear_room();
    let mut server = server.after_restart();
    server.set_out("resume");
    server.command(Some(ANN), "leave");
    assert_eq!(server.inventory(ANN).count("diamond"), 2);
}

#[test]
fn what_was_paid_out_is_not_listed_as_in_doubt() {
    let mut server = TestServer::fighting(rewarding("[money 5, 'command pay {player}']"));
    server.clear_room();
    assert_eq!(server.money[&ANN], 5.0);
    assert!(!server.command(None, "admin history Ann").contains("May not have run"));
}

#[test]
fn a_fraction_of_an_item_is_the_chance_of_one_more() {
    let mut server = TestServer::fighting(rewarding(&format!("[{}]", ["give diamond 1.5"; 40].join(", "))));
    server.clear_room();
    let diamonds = server.inventory(ANN).count("diamond");
    assert!((50..=70).contains(&diamonds), "{diamonds}");
}

#[test]
fn a_floor_pays_whoever_fought_in_half_of_its_fights_and_tells_the_rest() {
    for (bobs_fights, diamonds) in [([true, true, false], 1), ([false, false, true], 0)] {
        let files = rewarding("give diamond").floors("default: { route: [pit, pit, pit] }");
        let mut server = TestServer::fighting_together(files);
        for (room, has_fought) in bobs_fights.into_iter().enumerate() {
            assert!(room == 0 || server.take_door(0));
            server.tick(40);
            for player in [ANN, BOB].into_iter().filter(|&player| player == ANN || has_fought) {
                server.hit(player, server.first_mob(), Blow::Attack, 1.0);
            }
            server.kill_all();
            server.tick(20);
        }
        assert_eq!([ANN, BOB].map(|player| server.inventory(player).count("diamond")), [1, diamonds]);
        assert_eq!(server.times_said("fewer than half"), 1 - diamonds as usize);
    }
}

#[test]
fn a_join_files_saved_rewards_away_and_the_history_still_shows_each_with_its_run() {
    let folder = tempdir().unwrap();
    let files = Files::pit().dungeon_yml("floors: 1\nfloor-clear: { rewards: give diamond }");
    let mut server = TestServer::empty(files, Store::new(Some(folder.path().into())));
    server.open();
    (0..2).for_each(|_| server.win("play d"));
    let history = server.command(None, "admin history Ann");
    assert_eq!(history.to_lowercase().matches("diamond").count(), 2, "{history}");
    server.autosave();
    let mut server = server.after_crash_in(folder.path());
    assert_eq!(server.command(None, "admin history Ann"), history);
    let file = Connection::open(folder.path().join("cinderdeep.db")).unwrap();
    assert_eq!(file.query_row("SELECT count(*) FROM parcels", (), |row| row.get(0)), Ok(0));
}
