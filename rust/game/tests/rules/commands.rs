use cinderdeep_base::wire::{Effect, Event, Reading, Sender, Typed};

use crate::support::{ANN, Files, Table, shipped};

fn player(table: &Table) -> Sender {
    let mut sender = table.sender(Some(ANN));
    sender.permissions.retain(|permission| !permission.contains("admin"));
    sender
}

fn arena(mob: &str) -> Files {
    Files::arena(&format!("{{ mobs: {{ type: {mob} }} }}"))
}

#[test]
fn a_slip_gets_what_was_meant_or_how_the_command_goes() {
    let mut table = Table::new(shipped());
    let cases = [
        ("paly", "\"paly\" is not known here. Did you mean play?"),
        ("admin relaod", "\"relaod\" is not known here. Did you mean reload?"),
        ("admin rogue x", "\"x\" is not known here. Choose from: preview"),
        ("play abys", "There is no dungeon \"abys\". Did you mean abyss?"),
        ("play abyss hrad", "There is no mode \"hrad\". Did you mean hard?"),
        ("play abyss 99999999999999999999", "\"99999999999999999999\" is no seed."),
        ("play abyss 1 2", "That is not how this command goes:\n  /cd play <dungeon>"),
        ("play &4{word}§k", "There is no dungeon \"&4{word}k\"."),
        ("leave", "You are in no run."),
        ("admin stop 7", "No run has the number or the player \"7\"."),
        ("admin check abys", "Reading the files...\nThere is no dungeon \"abys\". Did you mean abyss?"),
        ("admin rogue preview abyss floors=51", "\"floors=51\" needs a whole number from 1 to 50."),
        (&"x ".repeat(17), "A command has at most 16 words"),
    ];
    for (line, expected) in cases {
        let answer = table.command(Some(ANN), line);
        assert!(answer.starts_with(expected), "{line}: {answer}");
    }
    assert_eq!(table.command(None, "play abyss"), "Only a player can do that.");
}

#[test]
fn a_player_neither_runs_nor_sees_admin_commands() {
    let mut table = Table::new(shipped());
    assert_eq!(table.command_from(player(&table), "admin reload"), "You need the permission cinderdeep.admin.reload.");
    for line in ["help", "admn"] {
        let answer = table.command_from(player(&table), line);
        assert!(answer.contains("play") && !answer.contains("admin"), "{answer}");
    }
}

#[test]
fn completion_offers_what_the_sender_may_type_next() {
    let mut table = Table::new(shipped());
    table.begin("abyss");
    let complete = |sender: Sender, line: &str| {
        table.game.complete(&Typed {
            sender,
            words: line.split(' ').map(Into::into).collect(),
            player_names: vec!["Bob".into()],
        })
    };
    assert_eq!(complete(player(&table), "p"), ["play", "party"]);
    assert_eq!(complete(player(&table), "party invite b"), ["Bob"]);
    assert_eq!(complete(player(&table), "admin stop "), [""; 0]);
    assert_eq!(complete(player(&table), "PLAY A"), ["abyss"]);
    assert_eq!(complete(player(&table), "play abyss "), ["normal", "hard", "endless"]);
    assert_eq!(complete(table.sender(None), "admin r"), ["reload", "room", "rogue", "runs", "refund"]);
    assert_eq!(complete(table.sender(None), "admin stop a"), ["Ann", "all"]);
    assert_eq!(complete(table.sender(None), "admin stop Ann "), [""; 0]);
}

#[test]
fn a_run_is_refused_to_someone_in_one_and_to_too_small_a_party() {
    let mut table = Table::fighting(arena("husk"));
    assert!(table.command(Some(ANN), "play d").starts_with("You are already in a run."));
    assert_eq!(
        Table::new(arena("husk").dungeon_yml("players: 2-4")).command(Some(ANN), "play d"),
        "d takes 2-4 players."
    );
}

#[test]
fn a_run_keeps_the_content_that_it_began_with() {
    let mut table = Table::fighting(arena("husk"));
    table.files = arena("stray");
    assert!(table.command(None, "admin reload").contains("Reloaded: 1 of 1 dungeons playable"));
    table.clear_room();
    table.take_door(0);
    assert_eq!(table.clear_room()[0].creature.kind, "husk");
    table.command(Some(ANN), "leave");
    table.begin("d");
    assert_eq!(table.clear_room()[0].creature.kind, "stray");
}

#[test]
fn a_bad_reload_and_a_check_change_nothing() {
    let changed = arena("stray").file("config.yml", "max-runs: 9");
    let cases = [
        (
            changed.clone().floors("default:\n\trooms: 1"),
            "admin reload",
            "Error dungeons/d/floors.yml:2:1: a tab is used",
        ),
        (changed.clone().file("dungeons/new/dungeon.yml", ""), "admin reload", "Nothing was changed"),
        (changed.clone().file("lang/en.yml", "["), "admin reload", "Nothing was changed"),
        (changed, "admin check", "Checked: 1 of 1"),
    ];
    for (files, line, expected) in cases {
        let mut table = Table::new(arena("husk"));
        table.files = files;
        let answer = table.command(Some(ANN), line);
        assert!(answer.contains(expected), "{answer}");
        assert!(table.command(None, "admin runs").contains("at most 20"));
        table.begin("d");
        assert_eq!(table.clear_room()[0].creature.kind, "husk");
    }
}

#[test]
fn a_dungeon_broken_since_the_start_cannot_be_played_and_holds_up_no_reload() {
    let mut table = Table::new(arena("husk").file("dungeons/old/dungeon.yml", "["));
    assert!(table.command(Some(ANN), "play old").starts_with("The dungeon old has an error"));
    assert!(table.command(None, "admin reload").contains("Reloaded: 1 of 2"));
}

#[test]
fn a_reload_takes_up_the_budget() {
    let mut table = Table::new(arena("husk"));
    table.files = arena("husk").file("config.yml", "performance: { tick-budget-ms: 0.5 }");
    table.command(None, "admin reload");
    assert_eq!(table.count(|effect| matches!(effect, Effect::Configure { budget_micros: 500, .. })), 1);
}

#[test]
fn each_reads_their_own_language_unless_that_is_turned_off() {
    let answer = |config: &str, locale: &str| {
        let mut table =
            Table::new(arena("husk").file("config.yml", config).file("lang/de_DE.yml", "play: { not-playing: Nein }"));
        table.command_from(Sender { locale: Some(locale.into()), ..player(&table) }, "leave")
    };
    assert_eq!(
        ["zh_tw", "de_at", "fr_fr"].map(|locale| answer("", locale)),
        ["你不在任何冒险中。", "Nein", "You are in no run."]
    );
    assert_eq!(answer("language: de_DE\nfollow-client-language: no", "zh_cn"), "Nein");
}

#[test]
fn only_listed_commands_and_ours_work_in_a_run() {
    let table = Table::new(arena("husk").file("config.yml", "run: { allowed-commands: [/MSG, party chat] }"));
    let lines = [
        "/cd leave",
        "/msg Bob hi",
        "/Party  chat hi",
        "/party warp",
        "/msgtoggle",
        "/spawn",
        "/essentials:spawn",
        "//msg",
    ];
    assert_eq!(lines.map(|line| table.game.may_run(line)), [true, true, true, false, false, false, false, false]);
}

#[test]
fn status_shows_the_time_per_tick_of_the_last_minute() {
    let mut table = Table::new(arena("husk"));
    let tick = |spent_nanos| Event::Tick { spent_nanos, epoch_seconds: 0, utc_offset_seconds: 0 };
    table.send(tick(900_000_000));
    (1..=1200).for_each(|micros| table.send(tick(micros * 2000)));
    assert!(table.command(None, "admin status").contains("mean 1.201 ms, 99th percentile 2.376 ms, worst 2.400 ms"));
}

#[test]
fn inspect_shows_the_servers_figures_in_full_with_each_factor() {
    let mut table = Table::fighting(arena("warden").dungeon_yml("modes: { hard: { health: 4, damage: 1.5 } }"));
    let (asker, mob) = (table.sender(None), table.first_mob());
    table.command(None, "admin inspect Ann");
    assert_eq!(table.effects.last(), Some(&Effect::Examine { asker: asker.clone(), mobs: vec![mob] }));
    let reading = Reading { mob, health: 512.0, max_health: 1024.0, armor: 0.0, glowing: false, level: None };
    table.send(Event::Examined { asker, readings: vec![reading] });
    let expected = "  warden: health 1000/2000 (×4), damage ×1.5, armor 0, toughness 1.95 (the server holds 1024)\n    \
                    health/damage from: mode ×4/×1.5";
    assert!(table.said().ends_with(expected), "{}", table.said());
}
