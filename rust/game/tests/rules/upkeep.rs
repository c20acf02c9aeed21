//! Erasing a player, renaming a dungeon and exporting a ranking.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::{Effect, Item};
use cinderdeep_store::Store;
use tempfile::tempdir;

use crate::support::{ANN, BOB, Files, TestServer};

fn files(entry: &str) -> Files {
    Files::pit()
        .dungeon_yml(&format!("floors: 2\nfloor-clear: {{ crystals: 5, rewards: give diamond }}\nentry: {{ {entry} }}"))
        .triggers("first-win: give emerald")
        .file("dungeons/d/shop.yml", "wares: { wings: { price: 5, limit: 1, run: [give elytra] } }")
}

#[test]
fn an_erased_player_is_nowhere_in_the_file_and_their_partner_loses_nothing() {
    let folder = tempdir().unwrap();
    let files = files("").file("blades.yml", "duel: { consent: false }");
    let mut server = TestServer::empty(files, Store::new(Some(folder.path().into())));
    server.open();
    server.quit(BOB);
    server.join_as(BOB, "Zaphod");
    server.command(None, "blade on");
    server.command(Some(ANN), "party invite Zaphod");
    server.command(Some(BOB), "party accept");
    server.win("play d");
    server.assert_answer(Some(BOB), "shop buy d/wings", "You receive");
    // Enough to fill whole pages of the file.
    (0..150).for_each(|_| server.put_on_record(BOB, "Zaphod", 0));
    server.clock += 86_400;
    server.command(None, "admin season end 1");
    server.begin("d");
    server.autosave();
    let mut server = server.after_crash();
    server.quit(BOB);
    server.join_as(BOB, "Zaphod");
    [ANN, BOB].into_iter().for_each(|player| drop(server.command(Some(player), "blade claim")));
    server.quit(ANN);
    server.assert_answer(Some(BOB), "blade duel Ann", "Ann");
    let anns = server.command(None, "stats Ann");

    server.assert_answer(None, "admin erase zaphod confirm", "is online");
    server.quit(BOB);
    server.assert_answer(None, "admin erase Zaphod", &format!("/cd admin erase {BOB} confirm"));
    server.assert_answer(None, "top d s1", "Zaphod");
    server.assert_answer(None, &format!("admin erase {BOB} confirm"), "records of Zaphod");
    assert_eq!(server.command(None, "stats Ann"), anns);
    server.assert_answer(None, "top d s1", "Ann");
    server.assert_answer(None, "stats Zaphod", "No player");

    drop(std::mem::replace(&mut server.store, Store::new(None)));
    let bytes = String::from_utf8_lossy(&std::fs::read(folder.path().join("cinderdeep.db")).unwrap()).to_lowercase();
    assert!(bytes.contains(&ANN.to_string()) && !bytes.contains("zaphod") && !bytes.contains(&BOB.to_string()));
    let mut server = server.after_crash_in(folder.path());
    server.win("resume");
    assert_eq!(server.banked("Ann"), 20);
}

#[test]
fn an_erased_player_starts_afresh_and_leaves_the_rankings() {
    let mut server = TestServer::new(files(""));
    server.command(None, "blade on");
    [ANN, BOB].into_iter().for_each(|player| drop(server.command(Some(player), "blade claim")));
    server.begin("d");
    server.quit(ANN);
    server.assert_answer(None, "admin erase Ann confirm", "holds their place");
    server.join(ANN);
    server.inventory(ANN).is_full = true;
    server.play_on();
    server.quit(ANN);
    server.assert_answer(None, "admin erase Ann", "runs: 1, unclaimed rewards: 3");
    server.assert_answer(None, "admin erase Ann confirm", "are deleted");
    assert!(!["top", "blade top"].iter().any(|line| server.command(None, line).contains("Ann")));
    server.join(ANN);
    server.assert_answer(Some(ANN), "claim", "No reward is waiting");
    server.assert_answer(Some(ANN), "stats", "Runs: 0");
    assert_eq!(server.banked("Ann"), 0);
}

#[test]
fn a_renamed_dungeon_keeps_its_rankings_limits_purchases_and_saved_runs() {
    let mut server = TestServer::new(files("paid-runs-a-day: 2"));
    server.win("play d");
    server.assert_answer(Some(ANN), "shop buy d/wings", "You receive");
    server.begin("d");
    server.assert_answer(None, "admin rename d crypt", "is in use");
    server.autosave();
    let mut server = server.after_crash();
    server.assert_answer(None, "admin rename d crypt", "d is now crypt");
    assert!(server.files.bytes("dungeons/d/dungeon.yml").is_none());
    server.assert_answer(None, "top crypt", "Ann");
    server.assert_answer(None, "admin stats crypt", "100%");
    server.win("resume");
    server.win("play crypt");
    server.command(Some(ANN), "shop buy crypt/wings");
    let items = ["diamond", "emerald", "elytra"].map(|id| server.inventory(ANN).count(id));
    assert_eq!((items, server.banked("Ann")), ([4, 1, 1], 15));
}

#[test]
fn a_closed_dungeon_stays_closed_and_an_open_one_open_under_any_id() {
    let mut server = TestServer::new(files("cooldown-seconds: 600"));
    server.win("play d");
    server.command(None, "admin close d");
    server.command(None, "admin rename d crypt");
    server.assert_answer(Some(ANN), "play crypt", "closed");
    server.command(None, "admin open crypt");
    server.assert_answer(None, "admin rename crypt d", "crypt is now d");
    let said = server.command(Some(ANN), "play d");
    assert!(said.contains("wait") && !said.contains("closed"), "{said}");
}

#[test]
fn the_keys_that_players_hold_outlast_any_number_of_renames() {
    let mut server =
        TestServer::new(files("key: pass").items("# Mine\r\nitems: { pass: { type: paper, name: Pass } }"));
    ["admin rename d crypt", "admin rename crypt tomb"].iter().for_each(|line| drop(server.command(None, line)));
    server.command(Some(ANN), "play tomb");
    let asks_for_it = |effect: &Effect| matches!(effect, Effect::Vet { key: Some(Item { design: Some(design), .. }), .. } if design.mark == "d/pass");
    assert_eq!(server.count(asks_for_it), 1);
    assert!(server.files.bytes("dungeons/tomb/items.yml").unwrap().starts_with(b"# Mine\r\n"));
}

#[test]
fn a_rename_that_stops_halfway_leaves_all_shut_and_saved_until_it_is_typed_again() {
    let mut server = TestServer::new(files(""));
    server.begin("d");
    let mut server = server.after_crash();
    server.disk_changes_left = 0;
    server.assert_answer(None, "admin rename d crypt", "its folder is not renamed");
    let mut server = server.after_crash();
    server.assert_answer(Some(BOB), "play d", "closed");
    server.assert_answer(Some(ANN), "resume", "being renamed");
    server.command(None, "admin crystals Bob add 5");
    ["shop buy d/wings", "admin start Bob d"].iter().for_each(|line| drop(server.command(Some(BOB), line)));
    server.tick(63);
    assert_eq!((server.banked("Bob"), server.inside.len()), (5, 0));
    server.assert_answer(None, "admin rename d tomb", "were moved to crypt");
    server.assert_answer(None, "admin rename d crypt", "d is now crypt");
    server.win("resume");
    assert_eq!(server.banked("Ann"), 10);
    assert!(!server.command(Some(BOB), "play crypt").contains("closed"));
}

#[test]
fn the_records_can_follow_a_folder_that_was_renamed_by_hand_but_never_overwrite_others() {
    let mut server = TestServer::new(files(""));
    let move_by_hand = |server: &mut TestServer, from: &str, to: &str| {
        let dungeons = &mut server.files.0.folders.get_mut("dungeons").unwrap().folders;
        let folder = dungeons.remove(from).unwrap();
        dungeons.insert(to.into(), folder);
        server.command(None, "admin reload");
    };
    server.win("play d");
    move_by_hand(&mut server, "d", "crypt");
    server.assert_answer(None, "admin rename typo crypt", "No dungeon typo");
    server.assert_answer(None, "admin rename d crypt", "d is now crypt");
    server.assert_answer(None, "top crypt", "Ann");

    move_by_hand(&mut server, "crypt", "tomb");
    server.assert_answer(None, "admin rename tomb crypt", "records of its own");
    server.assert_answer(None, "admin rename tomb ../x", "can't be an id");
    server.command(None, "admin create --roguelike pit");
    server.assert_answer(None, "admin rename tomb PIT", "exists already");
    server.assert_answer(None, "admin rename tomb pit_backup", "skipped as a copy");
    assert!(!server.command(Some(BOB), "play tomb").contains("closed"));
}

#[test]
fn receipts_follow_a_rename_and_a_new_dungeon_of_the_old_id_has_its_own() {
    let mut server = TestServer::new(files(""));
    let win_and_buy = |server: &mut TestServer, id: &str| {
        server.win(&format!("play {id}"));
        server.command(Some(ANN), &format!("shop buy {id}/wings"));
        ["emerald", "elytra"].map(|id| server.inventory(ANN).count(id))
    };
    assert_eq!(win_and_buy(&mut server, "d"), [1, 1]);
    server.command(None, "admin rename d crypt");
    server.quit(ANN);
    server.command(None, "admin erase Ann confirm");
    server.join(ANN);
    assert_eq!(win_and_buy(&mut server, "crypt"), [1, 1]);

    let dungeons = &mut server.files.0.folders.get_mut("dungeons").unwrap().folders;
    dungeons.insert("d".into(), dungeons["crypt"].clone());
    ["admin reload", "admin open d"].iter().for_each(|line| drop(server.command(None, line)));
    assert_eq!(win_and_buy(&mut server, "d"), [2, 2]);
}

#[test]
fn an_export_has_the_whole_ranking_and_every_name_stays_text() {
    let names = [
        ("Marcus", "Marcus"),
        ("_x_", "_x_"),
        ("阿明", "阿明"),
        ("Mar", "Mar"),
        ("a,\"b", "\"a,\"\"b\""),
        ("=1+1", "'=1+1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("-2+3", "'-2+3"),
        (".5", "'.5"),
        ("007", "'007"),
        ("1E5", "'1E5"),
        ("True", "'True"),
        ("Sept2", "'Sept2"),
    ];
    let mut server = TestServer::new(files(""));
    let player = |index: usize| PlayerId::from_u128(100 + index as u128);
    for (index, (name, _)) in names.iter().enumerate() {
        server.put_on_record(player(index), name, 20 - index as u32);
    }
    server.assert_answer(None, "admin export d", "exports/d-normal-depth.csv. Rows: 13");
    let row = |(index, (_, cell)): (usize, &(&str, &str))| {
        format!("{0},{cell},{1},{2},61.5,{0}\n", index + 1, player(index), 20 - index)
    };
    let rows: String = names.iter().enumerate().map(row).collect();
    let file = String::from_utf8(server.files.bytes("exports/d-normal-depth.csv").unwrap()).unwrap();
    assert_eq!(file, format!("\u{feff}place,name,uuid,floors,seconds,run\n{rows}"));
    server.command(None, "admin season end 1");
    server.assert_answer(None, "admin export d s1", "exports/d-normal-depth-s1.csv. Rows: 10");
    server.assert_answer(None, "admin export d daily", "exports/d-normal-daily-2024-10-04.csv. Rows: 0");
}
