use cinderdeep_base::wire::{Blow, Effect, Event};

use crate::support::{ANN, BOB, CAT, Files, Table};

fn is_watching(table: &Table) -> Option<bool> {
    table.effects.iter().rev().find_map(|effect| match effect {
        Effect::Place { player: BOB, watching, .. } => Some(*watching),
        _ => None,
    })
}

#[test]
fn an_invitation_lasts_a_minute_and_only_the_leader_gives_one() {
    let mut table = Table::new(Files::pit());
    table.command(Some(ANN), "party invite bob");
    table.tick(1200);
    table.assert_answer(Some(BOB), "party accept", "You have no such invitation.");
    table.team_up();
    table.assert_answer(Some(BOB), "party list", "Ann, Bob");
    table.assert_answer(Some(BOB), "party invite Cat", "Only the party's leader");
    table.assert_answer(Some(BOB), "play d", "Only the party's leader");
}

#[test]
fn the_next_member_leads_when_the_leader_goes() {
    let mut table = Table::new(Files::pit());
    table.team_up();
    table.command(Some(ANN), "party invite Cat");
    table.command(Some(CAT), "party accept Ann");
    table.quit(ANN);
    table.assert_answer(Some(CAT), "party list", "first: Bob, Cat");
}

#[test]
fn no_one_enters_unless_everyone_is_ready() {
    type Answer = fn(&mut Table);
    let answers: [(&str, Answer); 3] = [
        ("Bob was not ready in time.", |_| {}),
        ("Bob backed out.", |table| drop(table.command(Some(BOB), "leave"))),
        ("Bob backed out.", |table| table.quit(BOB)),
    ];
    for (reason, answer) in answers {
        let mut table = Table::new(Files::pit());
        table.team_up();
        table.command(Some(ANN), "play d");
        answer(&mut table);
        table.tick(700);
        table.assert_said(reason);
        assert!(table.inside.is_empty());
    }
}

#[test]
fn past_max_runs_parties_enter_in_the_order_of_their_asking() {
    let mut table = Table::fighting(Files::pit().file("config.yml", "max-runs: 1"));
    table.assert_answer(Some(CAT), "play d", "number 1 in the queue");
    table.assert_answer(Some(BOB), "play d", "number 2 in the queue");
    table.command(Some(ANN), "leave");
    table.tick(200);
    assert_eq!(table.inside.keys().collect::<Vec<_>>(), [&CAT]);
}

#[test]
fn a_party_meets_the_party_bonus_and_cannot_hurt_itself() {
    let mut table = Table::fighting_together(Files::pit());
    assert_eq!(table.mobs[&table.first_mob()].health, 1.25);
    assert_eq!(table.hit(ANN, BOB, Blow::Attack, 5.0), None);
}

#[test]
fn half_a_party_takes_its_door_after_15_seconds() {
    let mut table = Table::fighting_together(Files::pit());
    table.clear_room();
    let plot = table.plot();
    table.walk_to_door(BOB, 0);
    table.tick(298);
    assert_eq!(table.plot(), plot);
    table.tick(1);
    assert!(table.plot() != plot && table.inside[&BOB] == table.plot());
}

#[test]
fn the_fallen_watch_until_the_room_is_clear() {
    let mut table = Table::fighting_together(Files::pit());
    table.die(BOB);
    table.tick(100);
    assert_eq!(is_watching(&table), Some(true));
    table.clear_room();
    assert_eq!(is_watching(&table), Some(false));
}

#[test]
fn with_no_one_standing_the_run_is_a_wipe() {
    let mut table = Table::fighting_together(Files::pit());
    table.die(BOB);
    table.command(Some(ANN), "leave");
    table.tick(61);
    table.assert_said("with Bob: Defeated");
}

#[test]
fn a_disconnect_raises_no_one_and_the_party_goes_on_without_them() {
    let mut table = Table::fighting_together(Files::pit());
    table.die(BOB);
    table.quit(BOB);
    table.join(BOB);
    assert_eq!(is_watching(&table), Some(true));
    table.quit(BOB);
    table.clear_room();
    assert!(table.take_door(0));
    table.join(BOB);
    assert_eq!((table.inside[&BOB], is_watching(&table)), (table.plot(), Some(false)));
}

#[test]
fn a_spectator_neither_votes_nor_scales_nor_keeps_a_run_alive() {
    let mut table = Table::fighting(Files::pit().floors("default: { rooms: 1, boss: false }\nscaling: { health: 1 }"));
    table.command(Some(BOB), "admin spectate Ann");
    table.clear_room();
    assert_eq!(is_watching(&table), Some(true));
    assert!(!table.walk_to_door(BOB, 0) && table.walk_to_door(ANN, 0));
    assert_eq!(table.clear_room()[0].health, 1.0);
    table.command(Some(ANN), "leave");
    assert!(table.inside.is_empty());
}

#[test]
fn each_member_reads_the_run_in_their_own_language() {
    let mut table = Table::fighting_together(Files::pit());
    table.send(Event::LocaleChanged { player: BOB, locale: "zh_cn".into() });
    table.effects.clear();
    table.clear_room();
    let is_chinese = |text: &str| text.chars().any(|letter| ('一'..='龥').contains(&letter));
    let chinese_lines = |reader| {
        table.count(
            |effect| matches!(effect, Effect::Message { player, text } if *player == Some(reader) && is_chinese(text)),
        )
    };
    assert!(chinese_lines(ANN) == 0 && chinese_lines(BOB) > 2);
}

#[test]
fn someone_killed_in_an_ambush_is_down_until_it_is_over() {
    let mut table = Table::fighting_together(Files::pit().triggers("floor-clear: [delay 6s, spawn husk]"));
    table.clear_room();
    table.tick(100);
    table.die(BOB);
    table.tick(20);
    assert_eq!(is_watching(&table), Some(true));
    table.clear_room();
    assert_eq!(is_watching(&table), Some(false));
}

#[test]
fn a_leader_kicks_only_between_fights() {
    let mut table = Table::fighting_together(Files::pit());
    table.assert_answer(Some(ANN), "party kick Bob", "until the fight is over");
    table.clear_room();
    table.command(Some(ANN), "party kick Bob");
    assert_eq!(table.homecomings(BOB), 1);
}

#[test]
fn someone_who_comes_back_to_open_doors_is_told_of_them() {
    let mut table = Table::fighting_together(Files::pit());
    table.quit(BOB);
    table.clear_room();
    table.effects.clear();
    table.join(BOB);
    table.assert_said("Ahead: Combat Floor 2");
}
