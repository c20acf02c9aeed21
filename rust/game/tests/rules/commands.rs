use cinderdeep_base::wire::{Effect, Event, MobFigures, Sender, Typed};

use crate::support::{ANN, Files, TestServer, shipped};

fn player(server: &TestServer) -> Sender {
    let mut sender = server.sender(Some(ANN));
    sender.permissions.retain(|permission| !permission.contains("admin"));
    sender
}

fn arena(mob: &str) -> Files {
    Files::arena(&format!("{{ mobs: {{ type: {mob} }} }}"))
}

#[test]
fn a_slip_gets_what_was_meant_or_how_the_command_goes() {
    let mut server = TestServer::new(shipped());
    let cases = [
        ("paly", "\"paly\" is not known here. Did you mean play?"),
        ("admin relaod", "\"relaod\" is not known here. Did you mean reload?"),
        ("admin rogue x", "\"x\" is not known here. Choose from: preview"),
        ("play abys", "There is no dungeon \"abys\". Did you mean abyss?"),
        ("play abyss hrad", "There is no mode \"hrad\". Did you mean hard?"),
        ("play abyss 99999999999999999999", "\"99999999999999999999\" is not a valid seed."),
        ("play abyss 1 2", "Use the command like this:\n  /cd play <dungeon>"),
        ("play &4{word}§k", "There is no dungeon \"&4{word}k\"."),
        ("leave", "You are not in a run."),
        ("admin stop 7", "No run has the number or the player \"7\"."),
        ("admin check abys", "Reading the files...\nThere is no dungeon \"abys\". Did you mean abyss?"),
        ("admin rogue preview abyss floors=51", "\"floors=51\" is not a whole number from 1 to 50."),
        (&"x ".repeat(17), "A command has at most 16 words"),
    ];
    for (line, expected) in cases {
        let answer = server.command(Some(ANN), line);
        assert!(answer.starts_with(expected), "{line}: {answer}");
    }
    assert_eq!(server.command(None, "play abyss"), "Only a player can do that.");
}

#[test]
fn a_player_neither_runs_nor_sees_admin_commands() {
    let mut server = TestServer::new(shipped());
    assert_eq!(
        server.command_from(player(&server), "admin reload"),
        "You need the permission cinderdeep.admin.reload."
    );
    for line in ["help", "admn"] {
        let answer = server.command_from(player(&server), line);
        assert!(answer.contains("play") && !answer.contains("admin"), "{answer}");
    }
}

#[test]
fn completion_offers_what_the_sender_may_type_next() {
    let mut server = TestServer::new(shipped());
    server.begin("abyss");
    let complete = |sender: Sender, line: &str| {
        server.game.complete(&Typed {
            sender,
            words: line.split(' ').map(Into::into).collect(),
            player_names: vec!["Bob".into()],
        })
    };
    assert_eq!(complete(player(&server), "p"), ["play", "party"]);
    assert_eq!(complete(player(&server), "party invite b"), ["Bob"]);
    assert_eq!(complete(player(&server), "admin stop "), [""; 0]);
    assert_eq!(complete(player(&server), "PLAY A"), ["abyss"]);
    assert_eq!(complete(player(&server), "play abyss "), ["normal", "hard", "endless"]);
    assert_eq!(complete(server.sender(None), "admin r"), ["reload", "room", "rogue", "runs", "refund", "rename"]);
    assert_eq!(complete(server.sender(None), "admin stop a"), ["Ann", "all"]);
    assert_eq!(complete(server.sender(None), "admin stop Ann "), [""; 0]);
}

#[test]
fn a_run_is_refused_to_someone_in_one_and_to_too_small_a_party() {
    let mut server = TestServer::fighting(arena("husk"));
    assert!(server.command(Some(ANN), "play d").starts_with("You are already in a run."));
    assert_eq!(
        TestServer::new(arena("husk").dungeon_yml("players: 2-4")).command(Some(ANN), "play d"),
        "d takes 2-4 players."
    );
}

#[test]
fn a_run_keeps_the_content_that_it_began_with() {
    let mut server = TestServer::fighting(arena("husk"));
    server.files = arena("stray");
    assert!(server.command(None, "admin reload").contains("Reloaded: 1 of 1 dungeons playable"));
    server.clear_room();
    server.take_door(0);
    assert_eq!(server.clear_room()[0].creature.kind, "husk");
    server.command(Some(ANN), "leave");
    server.begin("d");
    assert_eq!(server.clear_room()[0].creature.kind, "stray");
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
        let mut server = TestServer::new(arena("husk"));
        server.files = files;
        let answer = server.command(Some(ANN), line);
        assert!(answer.contains(expected), "{answer}");
        assert!(server.command(None, "admin runs").contains("at most 20"));
        server.begin("d");
        assert_eq!(server.clear_room()[0].creature.kind, "husk");
    }
}

#[test]
fn a_dungeon_broken_since_the_start_cannot_be_played_and_holds_up_no_reload() {
    let mut server = TestServer::new(arena("husk").file("dungeons/old/dungeon.yml", "["));
    assert!(server.command(Some(ANN), "play old").starts_with("The dungeon old has an error"));
    assert!(server.command(None, "admin reload").contains("Reloaded: 1 of 2"));
}

#[test]
fn a_reload_takes_up_the_budget() {
    let mut server = TestServer::new(arena("husk"));
    server.files = arena("husk").file("config.yml", "performance: { tick-budget-ms: 0.5 }");
    server.command(None, "admin reload");
    assert_eq!(server.count(|effect| matches!(effect, Effect::Configure { budget_micros: 500, .. })), 1);
}

#[test]
fn each_reads_their_own_language_unless_that_is_turned_off() {
    let answer = |config: &str, locale: &str| {
        let mut server = TestServer::new(
            arena("husk").file("config.yml", config).file("lang/de_DE.yml", "play: { not-playing: Nein }"),
        );
        server.command_from(Sender { locale: Some(locale.into()), ..player(&server) }, "leave")
    };
    assert_eq!(
        ["zh_cn", "zh_hk", "de_at", "fr_fr"].map(|locale| answer("", locale)),
        ["你不在任何冒险中。", "你不在任何冒險中。", "Nein", "You are not in a run."]
    );
    assert_eq!(answer("language: de_DE\nfollow-client-language: no", "zh_cn"), "Nein");
}

#[test]
fn only_listed_commands_and_ours_work_in_a_run() {
    let server = TestServer::new(arena("husk").file("config.yml", "run: { allowed-commands: [/MSG, party chat] }"));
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
    assert_eq!(lines.map(|line| server.game.may_run(line)), [true, true, true, false, false, false, false, false]);
}

#[test]
fn status_shows_the_time_per_tick_of_the_last_minute() {
    let mut server = TestServer::new(arena("husk"));
    let tick = |spent_nanos| Event::Tick { spent_nanos, epoch_seconds: 0, utc_offset_seconds: 0 };
    server.send(tick(900_000_000));
    (1..=1200).for_each(|micros| server.send(tick(micros * 2000)));
    assert!(server.command(None, "admin status").contains("mean 1.201 ms, 99th percentile 2.376 ms, worst 2.400 ms"));
}

#[test]
fn inspect_shows_the_servers_figures_in_full_with_each_factor() {
    let mut server = TestServer::fighting(arena("warden").dungeon_yml("modes: { hard: { health: 4, damage: 1.5 } }"));
    let (asker, mob) = (server.sender(None), server.first_mob());
    server.command(None, "admin inspect Ann");
    assert_eq!(server.effects.last(), Some(&Effect::Examine { asker: asker.clone(), mobs: vec![mob] }));
    let reading = MobFigures { mob, health: 512.0, max_health: 1024.0, armor: 0.0, glowing: false, level: None };
    server.send(Event::Examined { asker, readings: vec![reading] });
    let expected = "  warden: health 1000/2000 (×4), damage ×1.5, armor 0, toughness 1.95 (the server holds 1024)\n    \
                    health/damage from: mode ×4/×1.5";
    assert!(server.said().ends_with(expected), "{}", server.said());
}
