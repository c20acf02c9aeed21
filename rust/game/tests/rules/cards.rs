//! Blessings and the draft.

use cinderdeep_base::wire::{Blow, Effect, Hit};

use crate::support::{ANN, BOB, Files, TestServer};

/// Ann in a fight, holding one card with these effects twice.
fn holding(effects: &str) -> TestServer {
    let cards = format!("cards: {{ a: {{ stacks: 2, effects: {{ {effects} }} }} }}");
    TestServer::fighting(Files::pit().cards(&cards).triggers("run-start: [card a, card a, card a]"))
}

fn drafting(cards: &str) -> Files {
    Files::pit().dungeon_yml("floors: endless").cards(&format!("draft: {{ when: combat }}\n{cards}"))
}

/// What each of so many drafts offers. Ann takes the first card.
fn drafts(files: Files, count: usize) -> Vec<Vec<String>> {
    let mut server = TestServer::fighting(files);
    let draft = |_| {
        server.clear_room();
        let mut offered = server.menu(ANN);
        server.click_nth(ANN, 0);
        server.take_door(0);
        offered.sort();
        offered
    };
    (0..count).map(draft).collect()
}

#[test]
fn effects_on_hits_add_up_over_stacks() {
    let mut server = holding("damage: 0.25, damage-taken: -0.25, life-steal: 0.125, thorns: 0.25");
    let mob = server.first_mob();
    assert_eq!(server.hit(ANN, mob, Blow::Attack, 8.0), Some(12.0));
    assert_eq!(server.effects.last(), Some(&Effect::Heal { player: ANN, share: 0.0, amount: 3.0 }));
    assert_eq!(server.hit(mob, ANN, Blow::Attack, 8.0), Some(4.0));
    assert_eq!(server.effects.last(), Some(&Effect::Hurt { target: mob, amount: 2.0 }));
}

#[test]
fn a_hit_that_is_weighed_and_then_cancelled_sets_off_nothing() {
    let mut server = holding("life-steal: 0.1, thorns: 0.25, crit-chance: 0.5, on-hit: [message Zap]");
    let (plot, mob, before) = (server.plot(), server.first_mob(), server.effects.len());
    for (attacker, victim) in [(ANN, mob), (mob, ANN)] {
        server.game.hit(Hit::new(plot, victim, Some(attacker), Blow::Attack, 8.0));
    }
    server.settle();
    assert_eq!(server.effects[before..], []);
}

#[test]
fn critical_hits_come_at_their_odds() {
    let mut server = holding("crit-chance: 0.125, crit-damage: 0.25");
    let mob = server.first_mob();
    let crits = (0..2000).filter(|_| server.hit(ANN, mob, Blow::Attack, 1.0) == Some(2.0)).count();
    assert!((440..560).contains(&crits), "{crits}");
}

#[test]
fn attributes_follow_the_cards_within_bounds() {
    let server = holding("max-health: -15, speed: 0.25, attack-speed: 5");
    assert!(server.effects.contains(&Effect::Bless { player: ANN, max_health: -18.0, speed: 0.5, attack_speed: 2.0 }));
}

#[test]
fn a_clear_pays_more_gold_and_heals() {
    let mut server = holding("gold: 0.25, heal-on-clear: 0.125");
    server.clear_room();
    assert_eq!(server.gold(), 18);
    assert!(server.effects.contains(&Effect::Heal { player: ANN, share: 0.25, amount: 0.0 }));
}

#[test]
fn a_revival_works_once() {
    let mut server = holding("revive: true");
    server.die(ANN);
    assert!(server.said().contains("cheats death") && !server.said().contains("Defeated"));
    server.die(ANN);
    server.assert_said("Defeated");
}

#[test]
fn scripts_run_on_hit_kill_and_clear() {
    let mut server = holding("on-hit: 'damage target {stacks}', on-kill: gold 100, on-clear: gold 1000");
    let mob = server.first_mob();
    for _ in 0..3 {
        server.hit(ANN, mob, Blow::Attack, 1.0);
    }
    assert_eq!(server.count(|effect| *effect == Effect::Hurt { target: mob, amount: 2.0 }), 1);
    server.clear_room();
    assert_eq!(server.gold(), 1112);
}

#[test]
fn a_curse_comes_with_its_card_and_nothing_outlasts_the_run() {
    let cards =
        "draft: { when: combat }\ncards: { a: { effects: { damage: 1 }, curse: { effects: { damage-taken: 1 } } } }";
    let mut server = TestServer::fighting(Files::pit().floors("default: { rooms: 2, boss: false }").cards(cards));
    server.clear_room();
    server.click(ANN, "a");
    let blows = |server: &mut TestServer| {
        server.tick(40);
        let mob = server.first_mob();
        [server.hit(ANN, mob, Blow::Attack, 1.0), server.hit(mob, ANN, Blow::Attack, 1.0)]
    };
    server.take_door(0);
    assert_eq!(blows(&mut server), [Some(2.0); 2]);
    server.command(Some(ANN), "leave");
    server.begin("d");
    assert_eq!(blows(&mut server), [Some(1.0); 2]);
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
    let mut server = TestServer::fighting_together(drafting("cards: { a: {}, b: {} }"));
    server.clear_room();
    server.close_menu(ANN);
    server.command(Some(ANN), "cards");
    server.click(ANN, "b");
    server.assert_said("Ann gains b");
    assert!(!server.said().contains("Bob gains"));
    let first = server.menu(BOB).remove(0);
    server.tick(1200);
    server.assert_said(&format!("Bob gains {first}"));
    assert!(server.menu(BOB).is_empty());
}
