//! Hits on a player that another plugin cancels.

use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Blow, Event, Hit};

use crate::support::{ANN, Files, TestServer};

/// For each `x` another plugin cancels a hit on Ann, and for each `.` none does. Returns `!` for those that land.
fn suffer(server: &mut TestServer, hits: &str) -> String {
    let outcome = |mark| {
        let lands = mark == '.' || server.game.overrules(server.plot(), ANN);
        if lands && server.hit(server.first_mob(), ANN, Blow::Attack, 1.0).is_some() { '!' } else { '-' }
    };
    hits.chars().map(outcome).collect()
}

#[test]
fn god_mode_spares_no_hit_and_the_player_is_told_once() {
    let mut server = TestServer::fighting(Files::pit());
    assert_eq!(suffer(&mut server, "xxxxxxxx"), "!!!!!!!!");
    assert_eq!(server.said().matches("God mode").count(), 1);
}

#[test]
fn two_dodges_in_a_row_stand() {
    let mut server = TestServer::fighting(Files::pit());
    assert_eq!(suffer(&mut server, ".x.xx.xxx.x"), "!-!--!--!!-");
    assert!(!server.said().contains("God mode"));
}

#[test]
fn a_login_plugin_shields_a_player_who_rejoins_until_they_strike_or_for_half_a_minute() {
    let mut server = TestServer::fighting(Files::pit());
    let rejoin = |server: &mut TestServer| {
        server.quit(ANN);
        server.join(ANN);
        assert_eq!(suffer(server, "xxxx"), "----");
    };
    rejoin(&mut server);
    server.hit(ANN, server.first_mob(), Blow::Attack, 1.0);
    assert_eq!(suffer(&mut server, "x"), "!");
    rejoin(&mut server);
    server.tick(600);
    assert_eq!(suffer(&mut server, "x"), "!");
}

#[test]
fn walking_away_from_the_entry_shows_that_a_player_has_logged_in() {
    let mut server = TestServer::fighting(Files::pit());
    server.quit(ANN);
    server.join(ANN);
    for (blocks, outcome) in [(2, "-"), (3, "!")] {
        server.send(Event::Moved { player: ANN, to: server.entry(ANN) + Pos::new(0, 0, -blocks) });
        assert_eq!(suffer(&mut server, "x"), outcome);
    }
}

/// Ann wins a floor after a dozen hits that a later listener takes away. Returns her crystals, and whether she is ranked.
fn win_after(first: Option<(Blow, f64)>) -> (u64, bool) {
    let mut server =
        TestServer::fighting(Files::pit().dungeon_yml("floors: 1\nfloor-clear: { rewards: [crystals 10] }"));
    let (plot, attacker) = (server.plot(), Some(server.first_mob()));
    let hit = Hit::new(plot, ANN, attacker, Blow::Attack, 3.0);
    first.into_iter().for_each(|(blow, amount)| server.game.landed(Hit { blow, amount, ..hit }));
    (0..12).for_each(|_| _ = server.game.hit(hit));
    server.play_on();
    let crystals = server.banked("Ann");
    assert_eq!(server.said().contains("This run is now practice for Ann"), crystals == 0);
    (crystals, server.command(None, "top d").contains("Ann"))
}

#[test]
fn a_god_mode_that_has_the_last_word_makes_the_run_practice() {
    assert_eq!(win_after(None), (0, false));
    assert_eq!(win_after(Some((Blow::Attack, 0.0))), (0, false));
}

#[test]
fn a_player_who_was_hurt_once_or_blocked_a_hit_is_no_god() {
    for first in [(Blow::Attack, 3.0), (Blow::Blocked, 0.0)] {
        assert!(matches!(win_after(Some(first)), (1.., true)));
    }
}
