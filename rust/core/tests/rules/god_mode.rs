//! Hits on a player that another plugin cancels.

use cinderdeep_core::border::Blow;

use crate::support::{ANN, Files, Table};

/// For each `x` another plugin cancels a hit on Ann, and for each `.` none does. Returns `!` for those that land.
fn suffer(table: &mut Table, hits: &str) -> String {
    let outcome = |mark| {
        let lands = mark == '.' || table.game.overrules(table.plot(), ANN);
        if lands && table.hit(table.first_mob(), ANN, Blow::Attack, 1.0).is_some() { '!' } else { '-' }
    };
    hits.chars().map(outcome).collect()
}

#[test]
fn god_mode_spares_no_hit_and_the_player_is_told_once() {
    let mut table = Table::fighting(Files::pit());
    assert_eq!(suffer(&mut table, "xxxxxxxx"), "!!!!!!!!");
    assert_eq!(table.said().matches("God mode").count(), 1);
}

#[test]
fn two_dodges_in_a_row_stand() {
    let mut table = Table::fighting(Files::pit());
    assert_eq!(suffer(&mut table, ".x.xx.xxx.x"), "!-!--!--!!-");
    assert!(!table.said().contains("God mode"));
}

#[test]
fn a_login_plugin_shields_a_player_who_rejoins_until_they_strike_or_for_half_a_minute() {
    let mut table = Table::fighting(Files::pit());
    let rejoin = |table: &mut Table| {
        table.quit(ANN);
        table.join(ANN);
        assert_eq!(suffer(table, "xxxx"), "----");
    };
    rejoin(&mut table);
    table.hit(ANN, table.first_mob(), Blow::Attack, 1.0);
    assert_eq!(suffer(&mut table, "x"), "!");
    rejoin(&mut table);
    table.tick(600);
    assert_eq!(suffer(&mut table, "x"), "!");
}
