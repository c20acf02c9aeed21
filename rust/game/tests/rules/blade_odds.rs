//! The stated odds, and the bound on idle income, over many seeded turns. Chance needs no database but the quickest.

use std::collections::BTreeSet;

use cinderdeep_base::wire::Event;
use cinderdeep_store::Store;
use proptest::prelude::*;

use crate::support::{ANN, BOB, Files, TestServer, cases};

const TRIES: u32 = 4000;

fn server(rules: &str) -> TestServer {
    let mut server = TestServer::empty(Files::pit().file("blades.yml", rules), Store::new(None));
    server.open();
    server.with_blades()
}

/// Within four standard deviations.
#[track_caller]
fn assert_share(count: usize, of: usize, expected: f64) {
    let (found, spread) = (count as f64 / of as f64, (expected * (1.0 - expected) / of as f64).sqrt());
    assert!((found - expected).abs() < 4.0 * spread, "{found} is not {expected}");
}

#[test]
fn a_first_blade_has_any_power_from_1_to_10() {
    let realms: String = (0..100).map(|realm| format!("r{realm}: w{realm}, ")).collect();
    let mut server = server(&format!("realms: {{ {realms} }}"));
    let powers = (0..100).map(|realm| {
        server.send(Event::WorldChanged { player: ANN, world: format!("w{realm}") });
        server.blade(ANN, "on");
        server.blade(ANN, "claim");
        server.power(ANN)
    });
    assert_eq!(powers.collect::<BTreeSet<_>>(), (1..=10).collect());
}

#[test]
fn tempering_grows_a_blade_slightly_and_is_riskier_the_sooner() {
    for (minutes, rise, fall) in [(30, 0.5, 0.3), (20, 0.375, 0.45), (10, 0.25, 0.6)] {
        let mut server = server("claim: { power: 100000 }");
        let answers = Vec::from_iter((0..TRIES).map(|_| {
            server.pass(60 * minutes);
            server.blade(ANN, "temper")
        }));
        for (sign, expected) in [(": +", rise), (": -", fall)] {
            assert_share(answers.iter().filter(|answer| answer.contains(sign)).count(), answers.len(), expected);
        }
        let growth = (server.power(ANN) - 100_000) as f64 / f64::from(TRIES);
        assert!((growth - 2.5 * (rise - fall)).abs() < 0.15, "{growth} after {minutes} minutes");
    }
}

#[test]
fn duels_end_as_often_as_stated() {
    // The outcomes change too little here to move the odds.
    let rare = "rare: { shatter: { challenger: '{power}', target: '{power}' } }";
    for (ember, whetstone, wins) in [(0, 0, 0.5), (400_000, 0, 0.65), (0, 5, 0.6), (400_000, 50, 0.8)] {
        let charms = format!("charms: {{ power: {{ power: {ember} }}, whetstone: {{ hardness: {whetstone} }} }}");
        let mut server = server(&format!(
            "claim: {{ power: 400000, hardness: 1 }}\n{charms}\nduel: {{ consent: false, stake: 1, {rare} }}"
        ));
        server.treat(ANN, "power");
        server.treat(ANN, "whetstone");
        server.quit(BOB);
        let answers = Vec::from_iter((0..TRIES).map(|_| {
            server.pass(600);
            server.blade(ANN, "duel Bob")
        }));
        let count =
            |words: &[&str]| answers.iter().filter(|answer| words.iter().any(|word| answer.contains(word))).count();
        assert_share(count(&["shatter", "shards"]), answers.len(), 0.025);
        assert_share(count(&["beats"]), answers.len(), 0.95);
        assert_share(count(&["beats Bob"]), count(&["beats"]), wins);
    }
}

const MOVES: [&str; 14] = [
    "checkin",
    "errand",
    "expedition start",
    "expedition stop",
    "temper",
    "duel Ann",
    "duel Bob",
    "accept",
    "decline",
    "buy quick-temper",
    "buy gamble",
    "buy loss-ward",
    "buy shatter-ward",
    "buy power",
];

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn two_accounts_never_make_more_than_the_daily_cap_each(
        turns in prop::collection::vec((any::<bool>(), 0..MOVES.len(), -2000..6000i64), 300),
        is_generous in any::<bool>(),
    ) {
        let generous = "income: { checkin: 500, errand: { pay: 7, wait-minutes: 0 }, expedition: { pay-an-hour: 99, most-pay: 99 } }";
        let mut server = server(if is_generous { generous } else { "" });
        let (mut days, mut earned, mut balances) = (BTreeSet::new(), 0, [0, 0]);
        for (is_ann, action, wait) in turns {
            server.pass(wait);
            days.insert(server.clock / 86_400);
            server.blade(if is_ann { ANN } else { BOB }, MOVES[action]);
            let now = ["Ann", "Bob"].map(|name| server.banked(name));
            let gain = now[0].saturating_sub(balances[0]) + now[1].saturating_sub(balances[1]);
            prop_assert!(gain == 0 || action < 4, "{} paid {gain}", MOVES[action]);
            (earned, balances) = (earned + gain, now);
            prop_assert!(earned <= 2 * 20 * days.len() as u64);
        }
        prop_assert!(earned > 40);
    }
}
