//! Soul blades: realms, cooldowns, the date, the shop and the bonus.

use cinderdeep_base::wire::{Blow, Event};
use cinderdeep_blades::Blade;

use crate::support::{ANN, BOB, Files, TestServer, shipped};

const MINUTE: i64 = 60;
const HOUR: i64 = 3600;
const DAY: i64 = 86_400;

#[test]
fn blades_yml_holds_the_built_in_defaults() {
    assert_eq!(shipped().content().blades, Files::new().content().blades);
}

#[test]
fn the_game_is_off_until_an_admin_starts_it_and_keeps_its_blades_when_ended() {
    let mut server = TestServer::new(Files::pit());
    ["claim", "top", "shop", ""].into_iter().for_each(|words| server.assert_blade(ANN, words, "Soul blades are off"));
    server.command(None, "blade on");
    server.assert_blade(ANN, "show", "You have no soul blade");
    server.blade(ANN, "claim");
    server.assert_blade(ANN, "claim", "already");
    let power = server.power(ANN);
    server.command(None, "blade off");
    server.assert_blade(ANN, "temper", "Soul blades are off");
    assert_eq!(server.placeholder(ANN, "blade_power").unwrap(), "0");
    server.command(None, "blade on");
    assert_eq!(server.after_restart().power(ANN), power);
}

#[test]
fn the_menu_lists_the_game_and_a_slip_is_corrected() {
    let mut server = TestServer::armed("");
    server.assert_blade(ANN, "", "/cd blade expedition start");
    server.assert_blade(ANN, "tempr", "temper");
    server.assert_blade(ANN, "buy wetstone", "whetstone");
    server.assert_answer(None, "blade claim", "player");
    assert!(!server.command(Some(ANN), "help").contains("temper"));
    server.command(Some(ANN), "");
    server.click(ANN, "Soul blade");
}

#[test]
fn each_realm_has_its_own_switch_blades_and_cooldowns() {
    let mut server = TestServer::armed("realms: { Sky: [Islands] }\nclaim: { power: 7 }");
    server.blade(ANN, "errand");
    server.send(Event::WorldChanged { player: ANN, world: "islands".into() });
    assert_eq!(server.placeholder(ANN, "blade_power").unwrap(), "0");
    server.assert_blade(ANN, "claim", "off here");
    server.assert_blade(ANN, "on", "realm sky");
    server.blade(ANN, "claim");
    server.assert_blade(ANN, "errand", "earn");
    server.assert_blade(ANN, "duel Bob", "No player with a name like");
    assert_eq!(server.blade(BOB, "top sky"), "The mightiest blades of sky:\n  1. Ann power: 7");
    server.assert_answer(None, "blade on skye", "sky");
}

#[test]
fn rankings_and_placeholders_follow_power_and_equal_blades_share_a_place() {
    let mut server = TestServer::armed("claim: { power: 7 }");
    server.treat(BOB, "Power Ember");
    assert_eq!(
        server.blade(ANN, "top"),
        "The mightiest blades of main:\n  1. Bob power: 12\n  2. Ann power: 7\n  2. Cat power: 7"
    );
    assert_eq!(["blade_power", "blade_rank"].map(|name| server.placeholder(BOB, name).unwrap()), ["12", "1"]);
    server.tick(1200);
    assert_eq!(server.placeholder(ANN, "blade_rank").unwrap(), "2");
}

#[test]
fn a_verdict_changes_at_its_tier() {
    let verdicts = |power| {
        let mut server = TestServer::armed(&format!("claim: {{ power: {power} }}"));
        (0..30).map(|_| server.blade(ANN, "show")).collect::<String>()
    };
    assert_eq!([14, 15].map(|power| verdicts(power).contains("butter")), [true, false]);
    assert_eq!([499, 500].map(|power| verdicts(power).contains("stars")), [false, true]);
}

#[test]
fn hardness_is_in_no_text_or_placeholder() {
    let mut server = TestServer::armed("claim: { hardness: 98765 }\nduel: { consent: false }");
    server.treat(ANN, "whetstone");
    for words in ["show", "bag", "top", "shop", "temper", "duel Bob"] {
        server.blade(ANN, words);
    }
    assert!(!format!("{:?}", server.effects).contains("9876"));
}

#[test]
fn tempering_is_refused_for_ten_minutes_and_rushed_for_thirty() {
    let mut server = TestServer::armed(
        "claim: { power: 100 }\ntemper: { odds: { rise: 0, fall: 1 }, rushed-odds: { rise: 0, fall: 1 } }",
    );
    assert!(!server.blade(ANN, "temper").contains("Too soon"));
    server.pass(10 * MINUTE - 1);
    let mut server = server.after_restart();
    server.assert_blade(ANN, "temper", "Time left: 1 s");
    for (wait, is_rushed) in [(1, true), (30 * MINUTE - 1, true), (30 * MINUTE, false)] {
        server.pass(wait);
        let (before, answer) = (server.power(ANN), server.blade(ANN, "temper"));
        assert_eq!((answer.contains("Too soon"), server.power(ANN) < before), (is_rushed, true), "{answer}");
    }
}

#[test]
fn power_never_falls_under_1() {
    let mut server = TestServer::armed("claim: { power: 2 }\ntemper: { odds: { rise: 0, fall: 1 }, loss: 9 }");
    server.assert_blade(ANN, "temper", "-1. Power: 1");
}

#[test]
fn a_quick_temper_skips_one_wait_and_its_risk_and_is_kept_while_there_is_none() {
    let mut server =
        TestServer::armed("temper: { odds: { rise: 1, fall: 0 }, rushed-odds: { rise: 0, fall: 1 }, gain: 3 }");
    server.treat(ANN, "quick-temper");
    let before = server.power(ANN);
    server.blade(ANN, "temper");
    server.assert_blade(ANN, "temper", "Quick Temper");
    server.assert_blade(ANN, "temper", "Time left: 10 min 0 s");
    assert_eq!(server.power(ANN), before + 6);
}

#[test]
fn an_errand_waits_for_its_cooldown() {
    let mut server = TestServer::armed("income: { errand: { pay: 2 } }");
    for (wait, banked) in [(0, 2), (30 * MINUTE - 1, 2), (1, 4)] {
        server.pass(wait);
        server.blade(ANN, "errand");
        assert_eq!(server.banked("Ann"), banked);
    }
}

#[test]
fn the_day_turns_at_the_servers_midnight() {
    for (offset, to_midnight) in [(0, 12 * HOUR), (8 * HOUR, 4 * HOUR), (-5 * HOUR - 1800, 17 * HOUR + 1800)] {
        let mut server = TestServer::armed("");
        server.utc_offset = offset as i32;
        for (wait, banked) in [(0, 5), (to_midnight - 1, 5), (1, 10), (DAY - 1, 10)] {
            server.pass(wait);
            server.blade(ANN, "checkin");
            assert_eq!(server.banked("Ann"), banked, "at {offset}");
        }
    }
}

#[test]
fn an_expedition_pays_by_time_up_to_its_ceiling_three_times_a_day() {
    let mut server = TestServer::armed("");
    server.assert_blade(ANN, "expedition stop", "not on an expedition");
    for (away, banked) in [(30 * MINUTE - 1, 0), (30 * MINUTE, 1), (5 * HOUR, 7)] {
        server.assert_blade(ANN, "expedition start", "an hour");
        server.pass(away);
        server.blade(ANN, "expedition stop");
        assert_eq!(server.banked("Ann"), banked);
        server.pass(30 * MINUTE - 1);
        server.assert_blade(ANN, "expedition start", if banked < 7 { "Time left: 1 s" } else { "today's expeditions" });
        server.pass(1);
    }
    server.pass(5 * HOUR);
    server.assert_blade(ANN, "expedition start", "an hour");
}

#[test]
fn a_blade_on_an_expedition_does_nothing_else() {
    let mut server = TestServer::armed("");
    server.blade(BOB, "duel Ann");
    server.blade(ANN, "expedition start");
    for words in ["temper", "errand", "duel Bob", "accept", "expedition start"] {
        server.assert_blade(ANN, words, "Your blade is on an expedition");
    }
    server.assert_blade(BOB, "duel Ann", "Ann's blade is on an expedition");
}

#[test]
fn idle_income_stops_at_the_daily_cap() {
    let mut server = TestServer::armed("income: { daily-cap: 7, errand: { pay: 4 } }");
    server.blade(ANN, "checkin");
    server.assert_blade(ANN, "errand", "earn 2 soul crystals");
    server.pass(HOUR);
    server.assert_blade(ANN, "errand", "cap on pay outside runs");
    server.blade(ANN, "expedition start");
    server.pass(3 * HOUR);
    server.blade(ANN, "expedition stop");
    assert_eq!(server.banked("Ann"), 7);
}

#[test]
fn a_clock_set_back_pays_no_day_twice_and_makes_no_wait_longer_than_its_cooldown() {
    for set_back in [HOUR, 13 * HOUR, 400 * DAY] {
        let mut server = TestServer::armed("");
        server.blade(ANN, "checkin");
        server.blade(ANN, "temper");
        server.blade(BOB, "expedition start");
        server.pass(-set_back);
        server.assert_blade(ANN, "checkin", "checked in today");
        server.assert_blade(ANN, "temper", "Time left: 10 min 0 s");
        server.assert_blade(BOB, "expedition stop", "0 s");
        server.pass(10 * MINUTE);
        server.assert_blade(ANN, "temper", "Power");
        server.pass(if set_back < DAY { set_back } else { DAY });
        server.blade(ANN, "checkin");
        assert_eq!(server.banked("Ann"), if set_back < DAY { 5 } else { 10 });
    }
}

#[test]
fn a_purchase_takes_its_price_or_changes_nothing() {
    let mut server = TestServer::armed("charms: { most-held: 2, gamble: { for-sale: false } }");
    server.command(None, "admin crystals Ann set 69");
    for answer in ["is in your bag", "is in your bag", "at most 2"] {
        server.assert_blade(ANN, "buy shatter-ward", answer);
    }
    server.assert_blade(ANN, "buy whetstone", "That costs 40 soul crystals, and you have 29.");
    server.assert_blade(ANN, "buy gamble", "not for sale");
    assert!(!server.blade(ANN, "shop").contains("gamble"));
    let bag = server.after_crash().blade(ANN, "bag");
    assert!(bag.contains("2 × Shatter Ward") && bag.ends_with("Soul crystals: 29"), "{bag}");
}

#[test]
fn with_money_as_the_currency_no_crystal_moves() {
    let mut server = TestServer::armed("currency: money\nincome: { checkin: 15 }");
    server.command(None, "admin crystals Ann set 99");
    server.blade(ANN, "checkin");
    server.assert_blade(ANN, "buy loss-ward", "You pay 10 money");
    server.assert_blade(ANN, "buy loss-ward", "enough money");
    server.has_economy = false;
    server.assert_blade(ANN, "buy quick-temper", "economy doesn't answer");
    assert_eq!((server.money[&ANN], server.banked("Ann")), (5.0, 99));
    assert_eq!(server.blade(ANN, "bag").matches("1 ×").count(), 1);
    assert!(!server.command(None, "admin history Ann").contains("money"));
}

#[test]
fn money_that_a_kill_may_have_taken_for_nothing_is_in_the_ledger() {
    for steps in 0..10 {
        let mut server = TestServer::armed("currency: money");
        server.money.insert(ANN, 10.0);
        server.steps_left = steps;
        server.blade(ANN, "buy loss-ward");
        let has_paid = server.money[&ANN] == 0.0;
        let mut server = server.after_crash();
        let has_charm = server.blade(ANN, "bag").contains("Loss Ward");
        let is_in_doubt = server.command(None, "admin history Ann").contains("10 money");
        assert!(has_paid == has_charm || has_paid && is_in_doubt, "after {steps} steps");
        assert!(steps < 9 || has_charm && !is_in_doubt);
    }
}

#[test]
fn power_adds_damage_up_to_the_cap_but_not_in_the_daily_run() {
    let cases = [
        ("claim: { power: 25 }", "play d", 105.0),
        ("claim: { power: 900 }", "play d", 110.0),
        ("claim: { power: 900 }", "daily d", 100.0),
        ("claim: { power: 900 }\ndungeon-bonus: { cap: 0 }", "play d", 100.0),
        ("dungeon-bonus: { formula: 'sqrt(-{power})' }", "play d", 100.0),
    ];
    for (rules, line, expected) in cases {
        let mut server = TestServer::armed(rules);
        server.set_out(line);
        server.take_door(0);
        server.tick(40);
        let dealt = server.hit(ANN, server.first_mob(), Blow::Attack, 100.0).unwrap();
        assert!((dealt - expected).abs() < 1e-9, "{dealt} with {rules}");
    }
}

#[test]
fn a_record_from_before_a_field_existed_opens_with_its_default() {
    let mut expected = Blade::default();
    expected.power = 9;
    assert_eq!(serde_json::from_str::<Blade>(r#"{"power": 9, "day": {}}"#).unwrap(), expected);
}

#[test]
fn a_bad_setting_is_named_with_its_line() {
    let rules = "temper: { odds: { rise: 0.9 } }\nduel: { rare: { x: { chance: 0.99 } } }\nrealms: { a: w, b: W, c d: x }\ncurency: money";
    assert_eq!(
        Files::pit().file("blades.yml", rules).problems(),
        ["1 blades.odds!", "2 blades.rare!", "3 blades.two-realms!", "3 blades.realm!", "4 key.unknown! ?currency"]
            .map(|problem| format!("blades.yml:{problem}"))
    );
}
