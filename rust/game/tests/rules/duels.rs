//! Finding an opponent, consent, limits, and what charms do.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::{Effect, Event, Sender};
use cinderdeep_config::FOREIGN_MARK;

use crate::support::{ANN, BOB, CAT, TestServer};

const NO_RARE: &str =
    "rare: { shatter: { chance: 0 }, resonance: { chance: 0 }, tangle: { chance: 0 }, lightning: { chance: 0 } }";
const ALWAYS_SHATTER: &str =
    "rare: { shatter: { chance: 1 }, resonance: { chance: 0 }, tangle: { chance: 0 }, lightning: { chance: 0 } }";

/// Someone who claims a blade, and leaves.
fn visit(server: &mut TestServer, number: u128, name: &str) {
    let (player, name) = (PlayerId::from_u128(100 + number), name.to_owned());
    server.send(Event::Joined {
        player,
        name: name.clone(),
        locale: "en_us".into(),
        world: None,
        away: false,
        token: i64::MIN,
        receipts: Vec::new(),
    });
    server.command_from(Sender { player: Some(player), name, ..server.sender(None) }, "blade claim");
    server.send(Event::Quit { player });
}

#[test]
fn an_opponent_is_found_by_name_then_part_then_spelling_and_never_guessed() {
    let cases = [
        ("bob", "You challenge Bob."),
        ("OBB", "You challenge Bobby_7."),
        ("ob", "Which player? Bob, Bobby_7"),
        ("y_7", "You challenge Bobby_7."),
        ("Stevne", "You challenge Steven."),
        ("Cot", "Which player? Cat, Cut"),
        ("小明", "You challenge 王小明."),
        ("ann", "can't duel yourself"),
        ("nn", "You challenge Nanna."),
        ("%", "No player with a name like"),
        ("x';--", "No player with a name like \"x';--\""),
    ];
    let mut server = TestServer::armed("");
    for (name, number) in ["Bobby_7", "Steven", "Cut", "王小明", "Nanna"].into_iter().zip(0..) {
        visit(&mut server, number, name);
    }
    for (word, answer) in cases {
        server.assert_blade(ANN, &format!("duel {word}"), answer);
        server.pass(600);
    }
    (10..22).for_each(|number| visit(&mut server, number, &format!("guest{number}")));
    server.assert_blade(ANN, "duel uest", "Many names match");
}

#[test]
fn a_player_who_changes_their_name_is_found_by_the_new_one() {
    let mut server = TestServer::armed("");
    server.quit(BOB);
    server.join_as(BOB, "Roderick");
    server.assert_blade(ANN, "duel ob", "No player with a name like");
    server.assert_blade(ANN, "duel deri", "You challenge Roderick.");
}

#[test]
fn a_name_with_codes_quotes_or_placeholders_stays_a_name() {
    let name = "&c'\"{target}%vault_rank%";
    let mut server = TestServer::armed("");
    server.quit(BOB);
    server.join_as(BOB, name);
    let before = server.effects.len();
    server.blade(BOB, "duel Ann");
    let Some(Effect::Prompt { buttons, .. }) =
        server.effects[before..].iter().find(|effect| matches!(effect, Effect::Prompt { .. }))
    else {
        panic!("no challenge came");
    };
    assert_eq!(buttons[0].command, "/cinderdeep blade accept");
    server.assert_blade(ANN, "accept", &format!("{name}: "));
    server.assert_blade(ANN, "top", name);
    server.assert_blade(CAT, &format!("duel {name}"), &format!("You challenge {name}."));
    assert_eq!(server.count(|effect| matches!(effect, Effect::Message { text, .. } if text.contains(FOREIGN_MARK))), 0);
}

#[test]
fn a_duel_waits_for_consent_and_both_hear_the_same_result() {
    let mut server = TestServer::armed(&format!("claim: {{ power: 20 }}\nduel: {{ stake: 4, {NO_RARE} }}"));
    server.assert_blade(ANN, "duel Bob", "Ann (power 20) challenges you");
    server.assert_blade(ANN, "accept", "no such challenge");

    assert_eq!(server.power(ANN), 20);
    server.pass(59);
    let heard = server.blade(BOB, "accept");
    let lines: Vec<_> = heard.lines().collect();
    assert_eq!(lines[..3], lines[3..]);
    server.assert_blade(BOB, "accept", "no such challenge");
    let mut server = server.after_crash();
    let powers = [ANN, BOB].map(|player| server.power(player));
    assert!([[24, 16], [16, 24]].contains(&powers) && heard.contains(&format!("Ann: 20 → {}", powers[0])), "{heard}");
}

#[test]
fn a_challenge_that_is_declined_or_refused_uses_nothing_up_but_one_that_is_ignored_counts() {
    let mut server = TestServer::armed("duel: { challenges: 1 }");
    server.treat(ANN, "gamble");
    server.blade(ANN, "duel nobody");
    server.blade(ANN, "duel Bob");
    server.assert_blade(BOB, "decline", "Bob declines your challenge");
    server.blade(ANN, "duel Bob");
    server.pass(60);
    server.assert_blade(BOB, "accept", "no such challenge");
    server.assert_blade(ANN, "duel Cat", "Time left: 9 min 0 s");
    server.pass(540);
    server.blade(ANN, "duel Bob");
    server.assert_blade(BOB, "accept", "Thief's Gamble");
}

#[test]
fn a_target_in_another_realm_is_told_where_to_answer() {
    let mut server = TestServer::armed("realms: { sky: islands }");
    server.send(Event::WorldChanged { player: BOB, world: "islands".into() });
    server.assert_blade(ANN, "duel Bob", "in the realm main");
}

#[test]
fn of_several_challenges_the_target_names_one() {
    let mut server = TestServer::armed("");
    server.blade(ANN, "duel Bob");
    server.blade(CAT, "duel Bob");
    server.assert_blade(BOB, "accept", "Which player? Ann, Cat");
    server.assert_blade(BOB, "accept ca", "Cat: ");
    server.assert_blade(BOB, "accept", "Ann: ");
}

#[test]
fn three_duels_in_ten_minutes_and_each_target_once() {
    let mut server = TestServer::armed("duel: { consent: false }");
    ["Dan", "Eve"].into_iter().zip(0..).for_each(|(name, number)| visit(&mut server, number, name));
    for name in ["Bob", "Cat", "Dan"] {
        server.assert_blade(ANN, &format!("duel {name}"), "→");
        server.pass(100);
    }
    server.pass(299);
    let mut server = server.after_restart();
    server.assert_blade(ANN, "duel Eve", "the duel limit. Time left: 1 s");
    server.assert_blade(ANN, "duel Bob", "not long ago. Time left: 1 s");
    server.pass(1);
    server.assert_blade(ANN, "duel Cat", "not long ago. Time left: 1 min 40 s");
    server.assert_blade(ANN, "duel Bob", "→");
    server.assert_blade(ANN, "duel Eve", "duel limit");
}

#[test]
fn without_consent_incoming_duels_are_limited_and_an_absent_target_hears_later() {
    let mut server = TestServer::armed("duel: { consent: false, incoming: 1 }");
    server.quit(BOB);
    server.blade(ANN, "duel Bob");
    server.pass(599);
    server.assert_blade(CAT, "duel Bob", "challenged enough for now. Time left: 1 s");
    server.pass(1);
    server.assert_blade(CAT, "duel Bob", "→");
    server.effects.clear();
    server.join(BOB);
    assert_eq!(server.said().matches("Bob: ").count(), 2);
}

#[test]
fn a_shattering_halves_both_blades_but_one_with_a_ward_once() {
    let mut server =
        TestServer::armed(&format!("claim: {{ power: 41 }}\nduel: {{ consent: false, {ALWAYS_SHATTER} }}"));
    server.treat(ANN, "shatter-ward");
    server.treat(BOB, "loss-ward");
    server.blade(ANN, "duel Bob");
    assert_eq!([ANN, BOB].map(|player| server.power(player)), [41, 20]);
    server.blade(BOB, "duel Ann");
    assert_eq!([ANN, BOB].map(|player| server.power(player)), [20, 10]);
    server.assert_blade(BOB, "bag", "1 × Loss Ward");
}

#[test]
fn a_loss_ward_saves_one_stake_and_is_kept_through_a_win() {
    let rules = format!("duel: {{ consent: false, stake: 3, power-edge: 1, least-chance: 0, {NO_RARE} }}");
    let mut server = TestServer::armed(&format!(
        "claim: {{ power: 50, hardness: 1 }}\ncharms: {{ power: {{ power: 50 }} }}\n{rules}"
    ));
    server.treat(ANN, "power");
    [ANN, BOB].into_iter().for_each(|player| server.treat(player, "loss-ward"));
    server.assert_blade(ANN, "duel Bob", "Ann: 100 → 103\n  Bob: 50 → 50 (saved by a Loss Ward)");
    server.assert_blade(BOB, "duel Ann", "Bob: 50 → 47\n  Ann: 103 → 106");
    server.assert_blade(ANN, "bag", "1 × Loss Ward");
}

#[test]
fn a_whetstone_wins_duels_and_a_weaker_winner_gets_a_prize() {
    let duel = format!(
        "consent: false, stake: 3, power-edge: 0, hardness-edge: 1, full-hardness-gap: 1, least-chance: 0, {NO_RARE}"
    );
    let mut server = TestServer::armed(&format!("claim: {{ power: 10, hardness: 1 }}\nduel: {{ {duel} }}"));
    server.treat(ANN, "whetstone");
    server.treat(BOB, "power");
    server.assert_blade(ANN, "duel Bob", "Ann: 10 → 15 (2 more for beating a mightier blade)\n  Bob: 15 → 12");
    server.assert_blade(BOB, "duel Ann", "Bob: 12 → 9\n  Ann: 15 → 18");
}

#[test]
fn a_gamble_moves_power_one_way_or_the_other_once() {
    for (chance, powers) in [(1, [30, 10]), (0, [10, 30])] {
        let duel =
            format!("consent: false, {}", ALWAYS_SHATTER.replace("chance: 1", "chance: 1, challenger: 20, target: 20"));
        let mut server =
            TestServer::armed(&format!("charms: {{ gamble: {{ chance: {chance} }} }}\nduel: {{ {duel} }}"));
        server.treat(ANN, "gamble");
        server.blade(BOB, "duel Ann");
        assert_eq!([ANN, BOB].map(|player| server.power(player)), powers);
        server.assert_blade(ANN, "bag", "empty");
    }
}

#[test]
fn an_owner_adds_an_outcome_with_its_own_words() {
    let swap = "swap: { chance: 0.95, challenger: '{other}', target: '{power} / 0', text: ['&e{challenger} swaps with {target}'] }";
    let mut server =
        TestServer::armed(&format!("claim: {{ power: 10 }}\nduel: {{ consent: false, rare: {{ {swap} }} }}"));
    server.treat(BOB, "power");
    server.assert_blade(ANN, "duel Bob", "Ann swaps with Bob\n  Ann: 10 → 15\n  Bob: 15 → 15");
}
