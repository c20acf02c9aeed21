//! Gold, crystals, loot and claims.

use cinderdeep_base::wire::{Blow, Effect, Event, Item};

use crate::support::{ANN, BOB, Files, Table};

fn rewarding(rewards: &str) -> Files {
    Files::pit().dungeon_yml(&format!("floor-clear: {{ rewards: {rewards} }}"))
}

#[test]
fn a_floor_pays_reward_crystals_healing_and_draft_in_that_order() {
    let files = rewarding("message Reward").cards("draft: { when: combat }\ncards: { a: {} }");
    let mut table = Table::fighting(files);
    table.effects.clear();
    table.clear_room();
    let step = |effect: &Effect| match effect {
        Effect::Message { text, .. } => {
            ["Reward", "crystals", "way is open"].into_iter().find(|word| text.contains(word))
        }
        Effect::Heal { .. } => Some("heal"),
        Effect::ShowMenu { .. } => Some("draft"),
        _ => None,
    };
    let steps: Vec<_> = table.effects.iter().filter_map(step).collect();
    assert_eq!(steps, ["Reward", "crystals", "heal", "draft", "way is open"]);
}

#[test]
fn a_victory_a_retreat_and_a_kick_bank_all_crystals_and_the_rest_a_share() {
    type Road = fn(&mut Table);
    let roads: [(u64, Road); 5] = [
        (100, |table| assert!(table.take_door(1))),
        (100, |table| drop(table.command(None, "admin kick Ann"))),
        (25, |table| table.die(ANN)),
        (25, |table| drop(table.command(Some(ANN), "leave"))),
        (25, |table| table.quit(ANN)),
    ];
    let dungeon = "floors: endless\nretreat-every: 1\nwipe-keeps: 0.25\nfloor-clear: { crystals: 100 }";
    for (banked, road) in roads {
        let mut table = Table::fighting(Files::pit().dungeon_yml(dungeon));
        table.clear_room();
        assert_eq!(table.banked("Ann"), 0);
        road(&mut table);
        table.tick(6000);
        assert_eq!(table.banked("Ann"), banked);
    }
}

#[test]
fn a_modes_rewards_multiply_crystals_and_items() {
    let dungeon = "floors: 1\nmodes: { hard: { rewards: 2 } }\nfloor-clear: { rewards: give diamond 3 }";
    let mut table = Table::fighting(Files::pit().dungeon_yml(dungeon));
    table.play_on();
    assert_eq!((table.banked("Ann"), table.pockets(ANN).count("diamond")), (14, 6));
}

#[test]
fn a_parked_account_earns_nothing_even_in_thorns() {
    let mut table = Table::fighting_together(rewarding("give diamond"));
    for _ in 0..3 {
        table.hit(BOB, table.first_mob(), Blow::Indirect, 1.0);
        table.hit(ANN, table.first_mob(), Blow::Attack, 1.0);
        table.clear_room();
        table.take_door(0);
        table.tick(40);
    }
    assert_eq!((table.banked("Ann"), table.pockets(ANN).count("diamond")), (27, 3));
    assert_eq!((table.banked("Bob"), table.pockets(BOB).count("diamond")), (0, 0));
    assert!(!table.command(None, "top").contains("Bob"));
}

#[test]
fn an_elite_room_pays_twice_a_combat_rooms_gold() {
    let gold = |kind: &str| {
        let files = Files::new().floors(&format!("default: {{ rooms: 1, first: {kind} }}"));
        let mut table = Table::fighting(files.room("a", &format!("type: {kind}\nwaves: {{ mobs: {{ type: husk }} }}")));
        table.clear_room();
        table.gold()
    };
    assert_eq!(["combat", "elite"].map(gold), [12, 24]);
}

#[test]
fn loot_is_rolled_by_weight_for_each_player() {
    let loot = "type: reward\nloot: { rolls: 20, table: [{ weight: 9, run: give coal }, { weight: 1, run: give diamond }, { weight: 0, run: give dirt }] }";
    let mut table =
        Table::fighting_together(Files::new().floors("default: { rooms: 1, first: reward }").room("a", loot));
    for player in [ANN, BOB] {
        let [coal, diamonds] = ["coal", "diamond"].map(|id| table.pockets(player).count(id));
        assert!(coal + diamonds == 20 && coal > 12, "{coal} {diamonds}");
    }
}

#[test]
fn what_a_full_inventory_held_up_waits_in_claim_and_comes_once() {
    let mut table = Table::fighting(rewarding("[give diamond 2, give coal]"));
    table.pockets(ANN).is_full = true;
    table.play_on();
    table.assert_answer(Some(ANN), "claim all", "The reward is kept for you.");
    table.pockets(ANN).is_full = false;
    table.command(Some(ANN), "claim");
    table.close_menu(ANN);
    table.command(Some(ANN), "claim");
    table.click(ANN, "diamond");
    assert_eq!(table.pockets(ANN).items.len(), 1);
    table.command(Some(ANN), "claim all");
    table.assert_answer(Some(ANN), "claim", "No reward is waiting.");
    assert_eq!(["diamond", "coal"].map(|id| table.pockets(ANN).count(id)), [6, 3]);
}

#[test]
fn a_reward_behind_a_delay_is_not_lost_to_the_victory() {
    let mut table = Table::fighting(rewarding("[delay 600s, give diamond]"));
    table.play_on();
    assert_eq!(table.pockets(ANN).count("diamond"), 3);
}

#[test]
fn drops_are_off_unless_switched_on_and_summons_never_drop() {
    let drops = |dungeon: &str| {
        let mut table = Table::fighting(Files::pit().dungeon_yml(dungeon).triggers("floor-start: spawn husk"));
        table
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
    let mut table = Table::new(Files::pit());
    table.quit(BOB);
    table.send(Event::Uncollected {
        heir: BOB,
        items: vec![Item { id: "bone".into(), saved: None, name: None, amount: 2 }],
    });
    table.join(BOB);
    table.assert_said("Rewards waiting for you: 1.");
    table.command(Some(BOB), "claim all");
    assert_eq!(table.pockets(BOB).count("bone"), 2);
}

#[test]
fn a_saved_item_is_given_whole_also_after_a_restart() {
    let blade = Item { id: "iron_sword".into(), saved: Some("item: {}".into()), name: Some(String::new()), amount: 1 };
    let mut table = Table::new(rewarding("give item:Blade"));
    table.pockets(BOB).items.push(blade.clone());
    table.command(Some(BOB), "admin item save blade");
    let mut table = table.after_restart();
    table.begin("d");
    table.clear_room();
    assert_eq!(table.pockets(ANN).items, [blade]);
}

#[test]
fn a_floors_reward_behind_a_delay_is_paid_at_the_door_or_on_leaving() {
    type Road = fn(&mut Table);
    let roads: [Road; 3] =
        [|table| assert!(table.take_door(0)), |table| drop(table.command(Some(ANN), "leave")), |table| table.die(ANN)];
    for road in roads {
        let mut table = Table::fighting(rewarding("[delay 600s, give diamond]"));
        table.clear_room();
        assert_eq!(table.pockets(ANN).count("diamond"), 0);
        road(&mut table);
        assert_eq!(table.pockets(ANN).count("diamond"), 1);
    }
}

#[test]
fn a_command_for_an_offline_player_waits_to_be_claimed() {
    let mut table = Table::fighting_together(rewarding("'command pay {player}'"));
    let paid = |table: &Table| {
        table.count(|effect| matches!(effect, Effect::RunCommand { command, .. } if command == "pay Bob"))
    };
    table.hit(BOB, table.first_mob(), Blow::Attack, 1.0);
    table.quit(BOB);
    table.clear_room();
    table.join(BOB);
    assert_eq!(paid(&table), 0);
    (0..2).for_each(|_| drop(table.command(Some(BOB), "claim all")));
    assert_eq!(paid(&table), 1);
}

#[test]
fn a_large_reward_comes_in_parcels_that_fit_even_if_it_does_not_stack() {
    let mut table = Table::fighting(rewarding("give potion 70"));
    table.clear_room();
    assert_eq!(table.pockets(ANN).items.iter().map(|item| item.amount).collect::<Vec<_>>(), [32, 32, 6]);
}

#[test]
fn how_a_fight_goes_shifts_no_reward() {
    let loot = |hits: u32| {
        let files = rewarding(&format!("[{}]", ["chance 0.5 give coal"; 12].join(", ")).replacen("coal", "bone", 5));
        let cards = "cards: { a: { effects: { on-hit: chance 0.5 heal 1 } } }";
        let mut table = Table::fighting(files.cards(cards).triggers("run-start: card a"));
        for _ in 0..hits {
            table.hit(ANN, table.first_mob(), Blow::Attack, 1.0);
            table.tick(10);
        }
        table.clear_room();
        table.pockets(ANN).items.clone()
    };
    assert!((2..6).all(|hits| loot(hits) == loot(1)));
}

#[test]
fn a_gold_blessing_adds_to_gains_and_not_to_losses_and_only_a_gain_is_announced() {
    let files = Files::pit().cards("cards: { a: { effects: { gold: 0.5 } } }");
    let mut table = Table::fighting(files.triggers("run-start: [gold 10, card a, gold 100, gold 0, gold -20]"));
    let said = table.said();
    assert_eq!(said.lines().filter(|line| line.starts_with('+')).collect::<Vec<_>>(), ["+10 gold", "+150 gold"]);
    assert_eq!(table.gold(), 140);
}

#[test]
fn a_price_in_crystals_is_paid_even_by_one_who_sat_the_fight_out() {
    let files = Files::pit().dungeon_yml("floor-clear: { crystals: 0 }");
    let mut table = Table::fighting_together(
        files.triggers("run-start: crystals 10\nroom-clear: 'if {floor} > 0 then crystals -4'"),
    );
    table.hit(ANN, table.first_mob(), Blow::Attack, 1.0);
    table.clear_room();
    assert_eq!([ANN, BOB].map(|player| table.placeholder(player, "carried").unwrap()), ["6", "6"]);
    assert!(!table.said().contains("+0 soul"));
}

#[test]
fn a_farewell_gift_is_not_mistaken_for_a_reward_that_the_room_paid_before_a_restart() {
    let mut table = Table::fighting(rewarding("give diamond").triggers("run-end: give diamond"));
    table.clear_room();
    let mut table = table.after_restart();
    table.set_out("resume");
    table.command(Some(ANN), "leave");
    assert_eq!(table.pockets(ANN).count("diamond"), 2);
}

#[test]
fn what_was_paid_out_is_not_listed_as_in_doubt() {
    let mut table = Table::fighting(rewarding("[money 5, 'command pay {player}']"));
    table.clear_room();
    assert_eq!(table.money[&ANN], 5.0);
    assert!(!table.command(None, "admin history Ann").contains("May not have run"));
}
