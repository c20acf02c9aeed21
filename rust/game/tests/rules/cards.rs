//! Blessings and the draft.

use cinderdeep_base::wire::{Blow, Effect, Hit};

use crate::support::{ANN, BOB, Files, Table};

/// Ann in a fight, holding one card with these effects twice.
fn holding(effects: &str) -> Table {
    let cards = format!("cards: {{ a: {{ stacks: 2, effects: {{ {effects} }} }} }}");
    Table::fighting(Files::pit().cards(&cards).triggers("run-start: [card a, card a, card a]"))
}

fn drafting(cards: &str) -> Files {
    Files::pit().dungeon_yml("floors: endless").cards(&format!("draft: {{ when: combat }}\n{cards}"))
}

/// What each of so many drafts offers. Ann takes the first card.
fn drafts(files: Files, count: usize) -> Vec<Vec<String>> {
    let mut table = Table::fighting(files);
    let draft = |_| {
        table.clear_room();
        let mut offered = table.menu(ANN);
        table.click_nth(ANN, 0);
        table.take_door(0);
        offered.sort();
        offered
    };
    (0..count).map(draft).collect()
}

#[test]
fn effects_on_hits_add_up_over_stacks() {
    let mut table = holding("damage: 0.25, damage-taken: -0.25, life-steal: 0.125, thorns: 0.25");
    let mob = table.first_mob();
    assert_eq!(table.hit(ANN, mob, Blow::Attack, 8.0), Some(12.0));
    assert_eq!(table.effects.last(), Some(&Effect::Heal { player: ANN, share: 0.0, amount: 3.0 }));
    assert_eq!(table.hit(mob, ANN, Blow::Attack, 8.0), Some(4.0));
    assert_eq!(table.effects.last(), Some(&Effect::Hurt { target: mob, amount: 2.0 }));
}

#[test]
fn a_hit_that_is_weighed_and_then_cancelled_sets_off_nothing() {
    let mut table = holding("life-steal: 0.1, thorns: 0.25, crit-chance: 0.5, on-hit: [message Zap]");
    let (plot, mob, before) = (table.plot(), table.first_mob(), table.effects.len());
    for (attacker, victim) in [(ANN, mob), (mob, ANN)] {
        table.game.hit(Hit {
            plot,
            victim,
            attacker: Some(attacker),
            blow: Blow::Attack,
            amount: 8.0,
            amount_to_beat: 0.0,
        });
    }
    table.settle();
    assert_eq!(table.effects[before..], []);
}

#[test]
fn critical_hits_come_at_their_odds() {
    let mut table = holding("crit-chance: 0.125, crit-damage: 0.25");
    let mob = table.first_mob();
    let crits = (0..2000).filter(|_| table.hit(ANN, mob, Blow::Attack, 1.0) == Some(2.0)).count();
    assert!((440..560).contains(&crits), "{crits}");
}

#[test]
fn attributes_follow_the_cards_within_bounds() {
    let table = holding("max-health: -15, speed: 0.25, attack-speed: 5");
    assert!(table.effects.contains(&Effect::Bless { player: ANN, max_health: -18.0, speed: 0.5, attack_speed: 2.0 }));
}

#[test]
fn a_clear_pays_more_gold_and_heals() {
    let mut table = holding("gold: 0.25, heal-on-clear: 0.125");
    table.clear_room();
    assert_eq!(table.gold(), 18);
    assert!(table.effects.contains(&Effect::Heal { player: ANN, share: 0.25, amount: 0.0 }));
}

#[test]
fn a_revival_works_once() {
    let mut table = holding("revive: true");
    table.die(ANN);
    assert!(table.said().contains("cheats death") && !table.said().contains("Defeated"));
    table.die(ANN);
    table.assert_said("Defeated");
}

#[test]
fn scripts_run_on_hit_kill_and_clear() {
    let mut table = holding("on-hit: 'damage target {stacks}', on-kill: gold 100, on-clear: gold 1000");
    let mob = table.first_mob();
    for _ in 0..3 {
        table.hit(ANN, mob, Blow::Attack, 1.0);
    }
    assert_eq!(table.count(|effect| *effect == Effect::Hurt { target: mob, amount: 2.0 }), 1);
    table.clear_room();
    assert_eq!(table.gold(), 1112);
}

#[test]
fn a_curse_comes_with_its_card_and_nothing_outlasts_the_run() {
    let cards =
        "draft: { when: combat }\ncards: { a: { effects: { damage: 1 }, curse: { effects: { damage-taken: 1 } } } }";
    let mut table = Table::fighting(Files::pit().floors("default: { rooms: 2, boss: false }").cards(cards));
    table.clear_room();
    table.click(ANN, "a");
    let blows = |table: &mut Table| {
        table.tick(40);
        let mob = table.first_mob();
        [table.hit(ANN, mob, Blow::Attack, 1.0), table.hit(mob, ANN, Blow::Attack, 1.0)]
    };
    table.take_door(0);
    assert_eq!(blows(&mut table), [Some(2.0); 2]);
    table.command(Some(ANN), "leave");
    table.begin("d");
    assert_eq!(blows(&mut table), [Some(1.0); 2]);
}

#[test]
fn a_draft_offers_only_cards_with_a_stack_left_and_their_prerequisites_met() {
    let offered = drafts(drafting("cards: { a: {}, b: { requires: a, stacks: 2 } }"), 4);
    assert_eq!(offered, [vec!["a"], vec!["b"], vec!["b"], vec![]]);
}

#[test]
fn pity_brings_a_rare_card_after_so_many_drafts_without() {
    let cards = "rarities: { common: 10000, epic: 1 }\npity: { after: 2, rarity: epic }
cards: { a: { stacks: 9 }, b: { stacks: 9 }, c: { stacks: 9 }, star: { rarity: epic, stacks: 9 } }";
    let has_star = drafts(drafting(cards), 6).into_iter().map(|offered| offered.contains(&"star".into()));
    assert_eq!(has_star.collect::<Vec<_>>(), [false, false, true, false, false, true]);
}

#[test]
fn each_drafts_alone_and_a_closed_draft_opens_again_or_picks_for_itself() {
    let mut table = Table::fighting_together(drafting("cards: { a: {}, b: {} }"));
    table.clear_room();
    table.close_menu(ANN);
    table.command(Some(ANN), "cards");
    table.click(ANN, "b");
    table.assert_said("Ann gains b");
    assert!(!table.said().contains("Bob gains"));
    let first = table.menu(BOB).remove(0);
    table.tick(1200);
    table.assert_said(&format!("Bob gains {first}"));
    assert!(table.menu(BOB).is_empty());
}
