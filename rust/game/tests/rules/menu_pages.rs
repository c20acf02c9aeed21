//! Menus have pages, and say why a dungeon is locked.

use cinderdeep_base::wire::{Event, Item};

use crate::support::{ANN, BOB, Files, TestServer};

#[test]
fn every_mode_is_on_some_page_of_the_main_menu_with_its_own_lock() {
    let modes: String = (0..31).map(|number| format!("  m{number}: {{}}\n")).collect();
    let mut server =
        TestServer::new(Files::pit().dungeon_yml(&format!("modes:\n{modes}  vip: {{ entry: {{ permission: vip }} }}")));
    server.forbidden.insert(ANN);
    server.command(Some(ANN), "");
    let first = server.menu(ANN);
    assert_eq!([&*first[27], &*first[28], first.last().unwrap()], ["d (m27)", "Daily run", "Next page"]);
    server.click(ANN, "Next page");
    assert_eq!(server.menu(ANN)[..5], ["d (m28)", "d (m29)", "d (m30)", "d (vip)", "Daily run"]);
    assert!(server.lore(ANN, "d (vip)").contains("Locked") && !server.lore(ANN, "d (m30)").contains("Locked"));
    server.click(ANN, "Previous page");
    assert_eq!(server.menu(ANN), first);
}

#[test]
fn a_reward_on_a_later_page_can_be_claimed() {
    let mut server = TestServer::new(Files::pit());
    server.quit(ANN);
    let items = (0..40).map(|number| Item::plain(&format!("relic{number}"))).collect();
    server.send(Event::Uncollected { heir: ANN, items });
    server.join(ANN);
    server.command(Some(ANN), "claim");
    server.click(ANN, "Next page");
    assert_eq!(server.menu(ANN)[1..], ["relic4", "relic3", "relic2", "relic1", "relic0", "Previous page"]);
    server.click(ANN, "relic0");
    assert_eq!(server.inventory(ANN).count("relic0"), 1);
}

fn lock(server: &mut TestServer) -> Option<String> {
    server.command(Some(ANN), "");
    server.lore(ANN, "d (normal)").replace('\n', "").split_once("Locked: ").map(|(_, reason)| reason.to_owned())
}

#[test]
fn the_menu_names_the_rule_that_locks_a_dungeon() {
    for (rules, reason) in [
        ("entry: { permission: vip }", "Ann has no permission to enter."),
        ("entry: { key: stick }", "Ann needs the key: 1 × stick"),
        ("entry: { fee: 5 }", "Ann can't pay the fee of 5."),
        ("entry: { worlds: lobby }", "Ann must start from one of these worlds: lobby"),
        ("entry: { conditions: { if: '%a_level% > 9', message: Too green } }", "Too green"),
        ("modes: { normal: { entry: { wins: d easy } }, easy: {} }", "Ann must first win d (easy)."),
        ("players: 2-4", "d takes 2-4 players."),
    ] {
        let mut server = TestServer::new(Files::pit().dungeon_yml(rules));
        server.forbidden.insert(ANN);
        server.placeholders.insert("%a_level%".into(), "3".into());
        assert_eq!(lock(&mut server).as_deref(), Some(reason));
    }
}

#[test]
fn a_lock_comes_and_goes_with_its_cause() {
    let mut server = TestServer::fighting(Files::pit().dungeon_yml("entry: { cooldown-seconds: 60 }"));
    server.command(Some(ANN), "leave");
    assert_eq!(lock(&mut server).unwrap(), "Ann must wait another 1 min 0 s.");
    server.command(None, "admin refund 1");
    assert_eq!(lock(&mut server), None);
    server.command(None, "admin close d");
    assert_eq!(lock(&mut server).unwrap(), "d is closed for now.");
    server.command(None, "admin open d");
    server.command(Some(BOB), "party invite Ann");
    server.command(Some(ANN), "party accept");
    assert!(lock(&mut server).unwrap().starts_with("Only the party's leader"));
}
