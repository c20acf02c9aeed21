//! Casting, statuses, and how cards combine.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::{Blow, Effect, Event, Hit, Input, Swing};

use crate::support::{ANN, BOB, Files, TestServer};

const THREE: &str = "cards:
  a: { slot: skill, cooldown: 8s, effects: { on-use: [message <s>] } }
  b: { slot: ultimate, cooldown: 30s, effects: { on-use: [message <u>, recharge 5s skill] } }
  c: { slot: dash, cooldown: 1s, effects: { on-use: [message <d>] } }
  e: { slot: skill, effects: { on-use: [message <e>], damage: 1 } }
  quick: { effects: { cooldown: -0.25, on-cast: [message <c>] } }";

fn holding(cards: &str) -> TestServer {
    TestServer::fighting(Files::pit().cards(THREE).triggers(&format!("run-start: [{cards}]")))
}

fn last_equip(server: &TestServer, of: PlayerId) -> (Vec<Option<Input>>, bool, bool) {
    let equip = |effect: &Effect| match effect {
        Effect::Equip { player, loans, hears_swap, hears_sneak, .. } if *player == of => {
            Some((loans.iter().map(|loan| loan.input).collect(), *hears_swap, *hears_sneak))
        }
        _ => None,
    };
    server.effects.iter().rev().find_map(equip).expect("an Equip")
}

#[test]
fn an_ability_is_cast_once_in_its_cooldown_which_the_action_bar_counts_down() {
    let mut server = holding("card a");
    server.press(ANN, Input::Skill);
    server.tick(159);
    server.assert_answer(Some(ANN), "cast skill", "a is ready in 1 s");
    assert_eq!(server.marks(), "s");
    server.assert_said("[F] a 3s\n[F] a 2s\n[F] a 1s");
    server.tick(1);
    server.press(ANN, Input::Skill);
    assert_eq!(server.marks(), "ss");
}

#[test]
fn a_cooldown_keeps_its_fraction_of_a_second() {
    let cards = "cards: { a: { slot: skill, cooldown: 1.5s, effects: { on-use: [message <s>] } } }";
    let mut server = TestServer::fighting(Files::pit().cards(cards).triggers("run-start: [card a]"));
    for (pause, expected) in [(0, "s"), (29, "s"), (1, "ss")] {
        server.tick(pause);
        server.press(ANN, Input::Skill);
        assert_eq!(server.marks(), expected);
    }
}

#[test]
fn cards_shorten_a_cooldown_and_play_at_each_cast() {
    let mut server = holding("card a, card b, card quick");
    server.press(ANN, Input::Skill);
    server.press(ANN, Input::Ultimate);
    server.tick(19);
    server.press(ANN, Input::Skill);
    assert_eq!(server.marks(), "scuc");
    server.tick(1);
    server.press(ANN, Input::Skill);
    assert_eq!(server.marks(), "scucsc");
}

#[test]
fn only_two_quick_sneaks_are_a_dash() {
    let mut server = holding("card c");
    for (pause, expected) in [(30, ""), (9, ""), (8, "d"), (30, "d"), (2, "dd")] {
        server.tick(pause);
        server.press(ANN, Input::Sneak);
        assert_eq!(server.marks(), expected);
    }
}

#[test]
fn a_new_ability_replaces_the_one_in_its_slot_with_its_numbers_but_not_its_cooldown() {
    let mut server = holding("card e, delay 5s, card a");
    let mob = server.first_mob();
    server.press(ANN, Input::Skill);
    assert_eq!(server.hit(ANN, mob, Blow::Attack, 4.0), Some(8.0));
    server.tick(100);
    server.press(ANN, Input::Skill);
    assert_eq!((server.marks(), server.hit(ANN, mob, Blow::Attack, 4.0)), ("e".into(), Some(4.0)));
    server.tick(100);
    server.press(ANN, Input::Skill);
    assert_eq!(server.marks(), "es");
}

#[test]
fn the_swap_key_is_taken_only_from_a_player_who_has_a_use_for_it() {
    assert_eq!(holding("card quick").count(|effect| matches!(effect, Effect::Equip { .. })), 0);
    assert_eq!(last_equip(&holding("card c"), ANN), (vec![], false, true));
    assert_eq!(last_equip(&holding("card b"), ANN), (vec![], true, false));
}

#[test]
fn items_take_the_place_of_the_keys_by_the_owners_or_the_players_choice_and_on_bedrock() {
    let by_items = (vec![Some(Input::Skill), Some(Input::Dash)], false, false);
    let files = Files::pit().cards(THREE).triggers("run-start: [card a, card c]");
    let mut server = TestServer::fighting(files.clone().file("config.yml", "run: { ability-keys: items }"));
    assert_eq!(last_equip(&server, ANN), by_items);
    server.command(Some(ANN), "keys");
    assert_eq!(last_equip(&server, ANN), (vec![], true, true));

    let (mut server, bedrock) = (TestServer::new(files), PlayerId::from_u128(0x0009_01f6_4f65_c7c3));
    server.inventory(bedrock);
    server.join_as(bedrock, ".Dee");
    server.command(None, "admin start .Dee d");
    server.tick(5);
    assert_eq!(last_equip(&server, bedrock), by_items);
}

#[test]
fn the_fallen_cast_nothing() {
    let mut server = TestServer::fighting_together(Files::pit().with_skill("message <s>"));
    server.die(BOB);
    server.press(BOB, Input::Skill);
    assert_eq!(server.marks(), "");
}

#[test]
fn between_fights_an_ability_neither_heals_nor_pays() {
    let mut server =
        TestServer::fighting(Files::pit().with_skill("heal 3, gold 100, flask 1, effect regeneration 5s, message <s>"));
    let gains = |server: &mut TestServer| {
        let (gold, before) = (server.gold(), server.effects.len());
        server.press(ANN, Input::Skill);
        let is_gain =
            |effect: &&Effect| matches!(effect, Effect::Heal { .. } | Effect::AddPotion { .. } | Effect::Equip { .. });
        (server.effects[before..].iter().filter(is_gain).count(), server.gold() - gold)
    };
    assert_eq!(gains(&mut server), (3, 100));
    server.clear_room();
    server.tick(160);
    assert_eq!((gains(&mut server), server.marks()), ((0, 0), "ss".into()));
}

#[test]
fn a_caster_who_never_swings_has_the_kill_and_is_paid() {
    let card = "slot: skill, effects: { on-use: [cone damage=20], ability-damage: 0.5, on-kill: [message <k>] }";
    let mut server = TestServer::fighting_together(Files::open_arena("{ mobs: { type: zombie } }").with_card(card));
    let mob = server.line_up(&[[0.0, 2.0]])[0];
    server.hit(BOB, mob, Blow::Attack, 5.0);
    server.press(ANN, Input::Skill);
    assert_eq!(server.wounds(), [(mob, 30.0)]);
    server.clear_room();
    assert_eq!(
        (server.marks(), server.gold(), server.placeholder(ANN, "gold").unwrap()),
        ("k".into(), 12, "12".into())
    );
}

#[test]
fn on_hit_damage_follows_the_attacks_charge() {
    let mut server = TestServer::fighting(Files::pit().with_card("effects: { on-hit: [damage target 8] }"));
    let mob = server.first_mob();
    for charge in [1.0, 0.75, 0.25] {
        server.land(Hit {
            swing: Swing { charge, ..Swing::FULL },
            ..Hit::new(server.plot(), mob, Some(ANN), Blow::Attack, 1.0)
        });
        server.tick(10);
    }
    assert_eq!(server.wounds(), [(mob, 8.0), (mob, 6.0)]);
}

#[test]
fn burn_hurts_each_second_and_bleed_by_its_stacks_however_often_they_are_renewed() {
    for (status, expected) in [("burn", vec![3.0; 6]), ("bleed", vec![1.5, 3.0, 3.75, 3.75, 3.75, 3.75])] {
        let card = format!("effects: {{ status-damage: 0.5, on-hit: [status target {status} 3s] }}");
        let mut server = TestServer::fighting(Files::pit().with_card(&card));
        for _ in 0..7 {
            server.hit(ANN, server.first_mob(), Blow::Attack, 1.0);
            server.tick(10);
        }
        server.tick(200);
        assert_eq!(server.wounds().into_iter().map(|(_, amount)| amount).collect::<Vec<_>>(), expected, "{status}");
    }
}

#[test]
fn a_mark_adds_to_all_damage_and_a_card_can_cash_a_status_in() {
    let lines =
        "'if {chill} = 1 then damage target 9', 'if {chill} = 0 then status target mark 2s', status target chill 2s";
    let mut server = TestServer::fighting(Files::pit().with_card(&format!("effects: {{ on-hit: [{lines}] }}")));
    let mob = server.first_mob();
    let mut blow = |pause| {
        server.tick(pause);
        (server.hit(ANN, mob, Blow::Attack, 4.0).unwrap(), server.hurt().len())
    };
    assert_eq!([blow(0), blow(10), blow(41)], [(4.0, 0), (5.0, 1), (4.0, 1)]);
}

#[test]
fn conditions_know_both_sides_health() {
    let lines = "'if {health} < 0.5 then message <h>', 'if {target_health} <= 0.3 then message <t>'";
    let mut server = TestServer::fighting(Files::pit().with_card(&format!("effects: {{ on-hit: [{lines}] }}")));
    for (own, health, expected) in [(1.0, 0.9, ""), (0.4, 0.9, "h"), (0.6, 0.3, "ht")] {
        server.send(Event::HealthChanged { player: ANN, share: own });
        server.land(Hit { health, ..Hit::new(server.plot(), server.first_mob(), Some(ANN), Blow::Attack, 1.0) });
        server.tick(10);
        assert_eq!(server.marks(), expected);
    }
}

#[test]
fn a_shield_absorbs_until_it_is_spent_and_a_boost_until_its_time_is_up() {
    let mut server =
        TestServer::fighting(Files::pit().with_skill("shield 6 8s, boost 2s damage=0.5, boost 2s damage=0.5"));
    let mob = server.first_mob();
    server.press(ANN, Input::Skill);
    // A raised shield spares it, and behind it a player is invulnerable for the usual half second.
    let blows = [(Blow::Blocked, 0), (Blow::Attack, 9), (Blow::Attack, 1), (Blow::Attack, 10), (Blow::Attack, 0)];
    let taken = blows.map(|(blow, pause)| {
        let taken = server.hit(mob, ANN, blow, 4.0);
        server.tick(pause);
        taken
    });
    assert_eq!(taken, [Some(4.0), Some(0.0), None, Some(2.0), Some(4.0)]);
    assert_eq!(server.hit(ANN, mob, Blow::Attack, 4.0), Some(6.0));
    server.tick(20);
    assert_eq!(server.hit(ANN, mob, Blow::Attack, 4.0), Some(4.0));
}

#[test]
fn a_taunt_draws_every_mob_for_its_time() {
    let mut server =
        TestServer::fighting_together(Files::open_arena("{ mobs: { type: zombie } }").with_skill("taunt 2s"));
    let (plot, middle) = (server.plot(), server.middle());
    server.stand(ANN, [0.0, 0.0]);
    server.press(BOB, Input::Skill);
    assert!(server.effects.contains(&Effect::Retarget { plot }));
    assert_eq!(server.game.target(plot, middle), Some(BOB));
    server.tick(40);
    assert_eq!(server.game.target(plot, middle), Some(ANN));
}

#[test]
fn a_script_that_sets_itself_off_is_stopped_and_named() {
    for lines in ["damage 1", "delay 1s, damage 1", "blast at=self hurts=players damage=1 warning=20"] {
        let mut server = TestServer::fighting(Files::pit().with_card(&format!("effects: {{ on-hurt: [{lines}] }}")));
        server.hit(server.first_mob(), ANN, Blow::Attack, 1.0);
        server.tick(200);
        assert_eq!(server.hurt(), [ANN], "{lines}");
        server.assert_said("The script at dungeons/d/cards.yml:1 sets itself off");
    }
}

#[test]
fn an_ability_with_a_slip_in_its_slot_or_cooldown_is_withheld() {
    for (keys, problem) in [
        ("slot: skil, effects: { on-use: message a }", "value.choice! ?skill"),
        ("slot: skill, cooldown: soon, effects: { on-use: message a }", "value.whole!"),
        ("slot: skill", "ability.no-script!"),
        ("effects: { on-use: message a }", "ability.no-slot!"),
    ] {
        let files = Files::pit().with_card(keys);
        assert_eq!(files.problems(), [format!("cards.yml:1 {problem}")]);
        assert!(!TestServer::fighting(files).said().contains("gains"));
    }
}

#[test]
fn neither_chance_nor_a_draft_that_runs_out_takes_an_ability_away() {
    let cards = "draft: { when: combat, seconds: 5 }
cards: { a: { slot: skill, effects: { on-use: message <a> } }, b: { slot: skill, effects: { on-use: message <b> } } }";
    let mut server =
        TestServer::fighting(Files::pit().cards(cards).triggers("run-start: [card a, card random, card common]"));
    server.clear_room();
    assert_eq!(server.menu(ANN), ["b"]);
    server.tick(100);
    server.press(ANN, Input::Skill);
    assert_eq!((server.marks(), server.menu(ANN).len()), ("a".into(), 0));
}

#[test]
fn an_abilitys_burn_is_seen_and_counts_as_fighting() {
    let files =
        Files::open_arena("{ mobs: { type: zombie } }").with_skill("'cone damage=0 then status target burn 3s'");
    let mut server = TestServer::fighting_together(files);
    let mob = server.line_up(&[[0.0, 2.0]])[0];
    server.hit(BOB, mob, Blow::Attack, 5.0);
    server.press(ANN, Input::Skill);
    server.tick(70);
    assert_eq!(server.count(|effect| matches!(effect, Effect::Sparkle { target, .. } if *target == mob)), 3);
    server.clear_room();
    assert_eq!(server.gold(), 12);
}
