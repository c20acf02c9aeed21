//! `simulate --fight`.

pub mod support;

use std::fs;

use serde_json::{Value, json};
use support::{Dungeon, stderr};

/// One floor, of an empty room and this boss room.
fn lair(room: &str) -> Dungeon {
    Dungeon::pit()
        .file("dungeon.yml", "floors: 1\ngear: synced")
        .file("floors.yml", "default: { rooms: 1 }")
        .room("pit", "type: combat")
        .room("lair", &format!("type: boss\n{room}"))
}

/// A boss that neither walks nor hurts, with this one phase.
fn statue(health: u32, phase: &str) -> Dungeon {
    let attributes = "{ movement_speed: 0, attack_damage: 0, armor: 0, knockback_resistance: 1 }";
    lair(&format!(
        "cover: open\nwaves: [{{ mobs: [{{ type: zombie, boss: true, health: {health}, attributes: {attributes} }}] }}]\n\
         phases: [{{ at: 1, {phase} }}]"
    ))
}

fn fight(dungeon: &Dungeon, options: &str) -> Value {
    let report = dungeon.simulate(&format!("--fight {options}"));
    assert_eq!(report["unfinished"], 0);
    report
}

fn row<'a>(report: &'a Value, table: &str, id: &str) -> &'a Value {
    report[table].as_array().unwrap().iter().find(|row| row["id"] == id).unwrap_or(&Value::Null)
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn fights_are_the_same_on_any_number_of_threads() {
    let abyss = Dungeon::abyss();
    let [one, three] = [1, 3].map(|threads| {
        let output =
            abyss.run(&format!("simulate --fight --json --html page.html --runs 36 --floors 3 --threads {threads}"));
        assert_eq!(stderr(&output), "");
        (String::from_utf8(output.stdout).unwrap(), fs::read_to_string(abyss.dir.join("page.html")).unwrap())
    });
    assert!(one == three);
    assert!(one.0.contains(r#""runs":36,"unfinished":0"#) && one.0.contains(r#""skill":"average""#), "{}", one.0);
    for section in ["deaths", "deadliest", "classes", "cards", "modes"] {
        assert!(one.1.contains(&format!(r#"<section id="{section}">"#)), "{section}");
    }
    assert!(one.1.contains("estimates") && one.1.contains("Crystals an hour") && !one.1.contains("never die"));
}

#[test]
fn a_party_fights_through_the_shipped_story() {
    assert!(number(&fight(&Dungeon::shipped("belfry"), "--runs 4 --players 3 --skill expert")["win-rate"]) > 0.0);
}

#[test]
fn a_lost_run_is_counted_where_it_ended() {
    let report = fight(&statue(500, "repeat: ['damage 100']"), "--runs 5");
    assert_eq!((&report["win-rate"], &report["losses"]), (&json!(0.0), &json!([1.0])));
    assert_eq!(report["fights"][0]["id"], "lair");
    assert_eq!((&report["fights"][0]["losses"], &report["fights"][0]["damage"]), (&json!(5), &json!(20.0)));
    assert!(Dungeon::pit().simulate("--runs 1").get("win-rate").is_none());
}

#[test]
fn a_fight_takes_as_long_as_the_sword_needs() {
    // 100 swings of 6 at 1.6 a second take 62 seconds, and an average bot swings 72% of the time.
    let seconds = number(&row(&fight(&statue(600, "run: []"), "--runs 10"), "fights", "lair")["seconds"]);
    assert!((80.0..100.0).contains(&seconds), "{seconds}");
}

#[test]
fn a_better_bot_dodges_more_and_none_dodges_what_has_no_warning() {
    let damage = |warning: u32, skill: &str| {
        let blasts =
            statue(200, &format!("every: 3s, repeat: ['blast at=players radius=2 damage=1 warning={warning}']"));
        let report = fight(&blasts, &format!("--runs 20 --skill {skill}"));
        number(&row(&report, "fights", "lair")["damage"]) / number(&row(&report, "fights", "lair")["seconds"])
    };
    let [novice, average, expert] = ["novice", "average", "expert"].map(|skill| damage(40, skill));
    assert!(novice > average && average > expert && expert < 0.05, "{novice} {average} {expert}");
    assert!(damage(1, "expert") > 0.25);
}

#[test]
fn own_gear_decides_a_fight_and_synced_gear_hardly_does() {
    let damage = |gear: &str| {
        let archers = lair("waves: [{ mobs: [{ type: skeleton, count: 3 }] }]");
        let archers = archers.file("dungeon.yml", &format!("floors: 1\ngear: {gear}"));
        let taken =
            |set| number(&row(&fight(&archers, &format!("--runs 40 --gear {set}")), "fights", "lair")["damage"]);
        taken("none") / taken("netherite")
    };
    assert!(damage("own") > 3.0 && damage("synced") < 1.6, "{} {}", damage("own"), damage("synced"));
}

#[test]
fn flasks_and_abilities_are_used_through_the_real_rules() {
    let win_rate = |flasks: u32, class: &str| {
        let dungeon = statue(150, "every: 1s, repeat: ['damage 1.5']")
            .file("dungeon.yml", &format!("floors: 1\ngear: synced\nsynced: {{ flasks: {flasks}, boss-hit: 1 }}"))
            .file("classes.yml", "classes: { squire: {}, mage: { ability: nova } }")
            .file(
                "cards.yml",
                "cards: { nova: { slot: skill, cooldown: 1s, effects: { on-use: ['cone range=6 damage=60'] } } }",
            );
        number(&fight(&dungeon, &format!("--runs 10 --skill expert --class {class}"))["win-rate"])
    };
    assert_eq!([win_rate(0, "squire"), win_rate(6, "squire"), win_rate(0, "mage")], [0.0, 1.0, 1.0]);
}

#[test]
fn bots_win_the_goals_that_they_can_play() {
    for goal in [
        "hold, seconds: 10",
        "reach, count: 3",
        "collect, count: 3",
        "destroy",
        "hunt",
        "defend, seconds: 15",
        "survive, seconds: 15",
    ] {
        let room = format!(
            "type: combat\ngold: 0\nwaves: [{{ mobs: [{{ type: zombie }}] }}]\ngoal: {{ type: {goal}, bonus: ['gold 7'] }}"
        );
        let pit = Dungeon::pit()
            .file("dungeon.yml", "floors: 1")
            .file("floors.yml", "default: { rooms: 1 }")
            .room("pit", &room);
        let report = fight(&pit, "--runs 4 --skill expert");
        let seconds = number(&row(&report, "fights", "pit")["seconds"]);
        assert!(report["per-run"]["gold-earned"] == 7.0 && (5.0..90.0).contains(&seconds), "{goal}: {report}");
    }
}

#[test]
fn a_boss_that_dies_before_its_second_move_is_named() {
    let finding = |health| {
        let report =
            fight(&statue(health, "every: 20s, moves: [{ run: ['blast at=self radius=1 damage=1'] }]"), "--runs 5");
        row(&report, "findings", "boss-dies-early")["text"].as_str().map(|text| text.contains("lair"))
    };
    assert_eq!([finding(20), finding(400)], [Some(true), None]);
}

#[test]
fn a_card_that_loses_runs_is_named_and_the_others_are_not() {
    let cards = "draft: { when: [reward], choices: 3 }\ncards:\n  \
                 poison: { effects: { max-health: -16 } }\n  charm: { effects: { gold: 0.1 } }\n  boots: { effects: { speed: 0.1 } }";
    let dungeon = statue(30, "run: ['damage 10']")
        .file("floors.yml", "default: { rooms: 1, first: reward, types: { reward: 1 } }")
        .room("cache", "type: reward")
        .file("cards.yml", cards);
    let report = fight(&dungeon, "--runs 120 --skill novice");
    let text = row(&report, "findings", "weak-card")["text"].as_str().unwrap();
    assert!(text.contains("poison") && !text.contains("charm") && !text.contains("boots"), "{text}");
    assert_eq!(row(&report, "cards", "poison")["effect"], -1.0);
}

#[test]
fn a_mode_that_pays_too_much_is_named_whichever_mode_is_played() {
    let modes = "floors: 1\nfloor-clear: { crystals: 10 }\nmodes: { normal: {}, fair: { rewards: 1.5 }, greedy: { rewards: 5 } }";
    let dungeon = Dungeon::pit().file("dungeon.yml", modes);
    for mode in ["normal", "greedy"] {
        let report = fight(&dungeon, &format!("--runs 5 --skill expert --mode {mode}"));
        let named: Vec<_> =
            report["findings"].as_array().unwrap().iter().map(|it| it["text"].as_str().unwrap()).collect();
        assert!(matches!(named[..], [text] if text.contains("greedy pays too much")), "{named:?}");
        let hourly = number(&report["per-run"]["crystals"]) * 60.0 / number(&report["minutes"]);
        assert!((number(&report["crystals-an-hour"]) / hourly - 1.0).abs() < 0.001);
    }
}

#[test]
fn an_ascension_adds_its_layers() {
    let dungeon = statue(120, "run: []").file("dungeon.yml", "floors: 1\nascensions: [{ health: 2 }, { health: 1.5 }]");
    let [base, second] = [0, 2].map(|ascension| fight(&dungeon, &format!("--runs 5 --ascension {ascension}")));
    let longer = number(&row(&second, "fights", "lair")["seconds"]) / number(&row(&base, "fights", "lair")["seconds"]);
    assert!(second["ascension"] == 2 && (2.3..3.3).contains(&longer), "{longer}");
}

#[test]
fn a_fallen_bot_comes_back_while_a_partner_stands() {
    let doom = statue(
        600,
        "every: 12s, repeat: ['blast at=self radius=16 damage=0 warning=1 then chance 30% damage target 100']",
    );
    let win_rate = |revive: &str| {
        let yml = format!("floors: 1\ngear: synced\nrevive: {{ seconds: {revive} }}");
        fs::write(doom.dir.join("dungeon.yml"), yml).unwrap();
        number(&fight(&doom, "--runs 60 --players 2")["win-rate"])
    };
    let [with, without] = ["2", "0"].map(win_rate);
    assert!(with > without + 0.15, "{with} {without}");
}

#[test]
fn wrong_options_are_refused_with_the_right_ones() {
    let abyss = Dungeon::abyss();
    for (options, hint) in [
        ("--skill expert", "add --fight"),
        ("--fight --skill godlike", "novice, average, expert"),
        ("--fight --class knigt", "did you mean `knight`?"),
        ("--fight --ascension 99", "there is no ascension 99"),
    ] {
        let output = abyss.run(&format!("simulate {options}"));
        assert!(output.status.code() == Some(2) && stderr(&output).contains(hint), "{}", stderr(&output));
    }
}

#[test]
fn bots_that_have_bought_use_their_unlocks() {
    let dungeon = statue(1, "run: ['damage 100']").file("shop.yml", "wares: { life: { price: 1, lives: 1 } }");
    let wins = ["--runs 5", "--runs 5 --bought"].map(|options| number(&fight(&dungeon, options)["win-rate"]));
    assert_eq!(wins, [0.0, 1.0]);
}
