//! The page's tables about fights.

use cinderdeep_config::{Text, say};
use cinderdeep_sim::{Estimate, FightReport, ModePay};

use super::html::Html;
use super::{figure, percent, with_margin};

struct Table {
    id: &'static str,
    title: Text,
    lead: Text,
    /// The first two are of a name and an id.
    heads: Vec<Text>,
    rows: Vec<Vec<Text>>,
}

pub fn tables(fights: &FightReport, modes: &[ModePay], html: &mut Html) {
    for table in
        [rooms(fights), classes(fights), cards(fights), pay(modes)].into_iter().filter(|table| !table.rows.is_empty())
    {
        html.element("section", &[("id", table.id)], |html| {
            html.leaf("h2", &[], &table.title);
            html.leaf("p", &[("class", "lead")], &table.lead);
            html.table(&table.heads, 2, table.rows.into_iter());
        });
    }
}

fn rooms(fights: &FightReport) -> Table {
    let rows = fights.rooms.iter().filter(|room| room.losses > 0 || room.damage > 0.0).map(|room| {
        let lost = percent(room.losses as f64 / room.visits as f64);
        let figures =
            [room.visits.to_string(), room.losses.to_string(), lost, figure(room.seconds), figure(room.damage)];
        row(&room.name, &room.id, figures)
    });
    Table {
        id: "deadliest",
        title: say!("simulate.deadliest"),
        lead: say!("simulate.deadliest-lead"),
        heads: vec![
            say!("simulate.room"),
            say!("simulate.folder"),
            say!("simulate.visits"),
            say!("simulate.losses"),
            say!("simulate.lost-share"),
            say!("simulate.seconds"),
            say!("simulate.damage-taken"),
        ],
        rows: rows.collect(),
    }
}

fn classes(fights: &FightReport) -> Table {
    let rows = fights.classes.iter().map(|class| {
        let lead = points(class.win_rate.value - fights.win_rate.value);
        row(&class.name, &class.id, [class.runs.to_string(), with_margin(class.win_rate), lead])
    });
    Table {
        id: "classes",
        title: say!("simulate.classes"),
        lead: say!("simulate.classes-lead"),
        heads: vec![
            say!("simulate.class"),
            say!("simulate.id"),
            say!("simulate.runs"),
            say!("simulate.win-rate"),
            say!("simulate.effect"),
        ],
        rows: rows.collect(),
    }
}

fn cards(fights: &FightReport) -> Table {
    let effect = |Estimate { value, margin }| format!("{} ±{:.0}", points(value), 100.0 * margin);
    let rows = fights.cards.iter().map(|card| {
        row(
            &card.name,
            &card.id,
            [card.taken.to_string(), card.passed.to_string(), card.effect.map_or("–".into(), effect)],
        )
    });
    Table {
        id: "cards",
        title: say!("simulate.cards"),
        lead: say!("simulate.cards-lead"),
        heads: vec![
            say!("simulate.card"),
            say!("simulate.id"),
            say!("simulate.taken"),
            say!("simulate.passed"),
            say!("simulate.effect"),
        ],
        rows: rows.collect(),
    }
}

fn pay(modes: &[ModePay]) -> Table {
    let rows = modes.iter().map(|mode| {
        row(&mode.name, &mode.id, [mode.runs.to_string(), percent(mode.win_rate), figure(mode.crystals_an_hour)])
    });
    Table {
        id: "modes",
        title: say!("simulate.modes"),
        lead: say!("simulate.modes-lead"),
        heads: vec![
            say!("simulate.mode"),
            say!("simulate.id"),
            say!("simulate.runs"),
            say!("simulate.win-rate"),
            say!("simulate.crystals-an-hour"),
        ],
        rows: rows.collect(),
    }
}

fn row(name: &Text, id: &str, figures: impl IntoIterator<Item = String>) -> Vec<Text> {
    [name.clone(), id.into()].into_iter().chain(figures.into_iter().map(Text::from)).collect()
}

/// A difference of two shares.
fn points(difference: f64) -> String {
    format!("{:+}", (100.0 * difference).round() as i32)
}
