//! The report as one page, which needs no script and no other file.

use cinderdeep_config::{Language, Text, say};
use cinderdeep_sim::{Band, Capped, FightReport, KINDS, Report, RoomFigures};

use super::chart::{Chart, Series, Shape, floors_of};
use super::html::Html;
use super::{Results, fights, figure};

const HEAD: &str = concat!(
    r#"<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">"#,
    r#"<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"#,
    "<style>\n",
    include_str!("page.css"),
    "</style>",
);

pub fn draw(results: &Results, language: &Language) -> String {
    let (report, mut html) = (&results.report, Html::new(language));
    html.literal("<!doctype html>\n");
    html.element("html", &[("lang", &language.code.replace('_', "-"))], |html| {
        html.element("head", &[], |html| {
            html.literal(HEAD);
            html.leaf("title", &[], &say!("simulate.title", dungeon = results.simulation.dungeon.name()));
        });
        html.element("body", &[], |html| {
            html.element("header", &[], |html| heading(results, html));
            html.element("main", &[], |html| {
                findings(results, html);
                if let Some(figures) = &report.fights {
                    losses(report, figures, html);
                    fights::tables(figures, &results.modes, html);
                }
                doors(report, html);
                mobs(report, html);
                pay(report, html);
                rooms(report, html);
            });
            let method = if report.fights.is_some() { say!("simulate.fight-method") } else { say!("simulate.method") };
            html.leaf("footer", &[], &method);
        });
    });
    html.finish()
}

fn heading(results: &Results, html: &mut Html) {
    html.leaf("p", &[("class", "brand")], &say!("simulate.brand"));
    html.leaf("h1", &[], &results.simulation.dungeon.name());
    html.leaf("p", &[("class", "lead")], &results.setting());
    html.element("dl", &[], |html| {
        let of_runs = results.headlines().map(|(label, value)| (label, figure(value)));
        for (label, value) in results.fight_headlines().into_iter().chain(of_runs) {
            html.element("div", &[], |html| {
                html.leaf("dt", &[], &label);
                html.leaf("dd", &[], &value.into());
            });
        }
    });
    html.element("p", &[("class", "lead")], |html| {
        html.text(&say!("simulate.tiles"));
        html.literal(" ");
        html.text(&results.caveat());
    });
}

fn findings(results: &Results, html: &mut Html) {
    let report = &results.report;
    html.element("section", &[("id", "findings")], |html| {
        html.leaf("h2", &[], &say!("simulate.findings"));
        if report.findings.is_empty() {
            return html.leaf("p", &[("class", "note fine")], &results.all_clear());
        }
        for finding in &report.findings {
            html.element("div", &[("class", "note")], |html| {
                html.leaf("strong", &[], &finding.text);
                html.leaf("p", &[], &finding.cure);
            });
        }
    });
}

fn losses(report: &Report, fights: &FightReport, html: &mut Html) {
    let values = fights.losses.iter().map(|share| Some(100.0 * share)).collect();
    let lost = Series { label: say!("simulate.losses"), class: "combat", values };
    let charts = [chart(report, say!("simulate.losses-by-floor"), Shape::Stacks, vec![lost])];
    charted("deaths", &say!("simulate.deaths"), &say!("simulate.deaths-lead"), &charts, html);
}

fn doors(report: &Report, html: &mut Html) {
    let by_kind = |title, counts: fn(&Band) -> &[f64]| {
        let of_kind = |(index, label): (usize, &Text)| {
            series(report, label.clone(), KINDS[index].name(), |band| Some(counts(band)[index]))
        };
        chart(report, title, Shape::Stacks, report.kinds.iter().enumerate().map(of_kind).collect())
    };
    let charts = [
        by_kind(say!("simulate.doors-offered"), |band| &band.offered),
        by_kind(say!("simulate.rooms-entered"), |band| &band.entered),
    ];
    charted("doors", &say!("simulate.doors"), &say!("simulate.doors-lead"), &charts, html);
}

fn mobs(report: &Report, html: &mut Html) {
    type Measure = fn(&Band) -> Option<f64>;
    let marks = |sorts: &[Capped]| {
        let caps = sorts.iter().filter_map(|&sort| report.caps.iter().find(|cap| cap.on == sort));
        caps.map(|cap| (cap.floor, say!("simulate.mark", key = cap.on.name(), limit = cap.limit, floor = cap.floor)))
            .collect()
    };
    let spread = |title, mean: Measure, highest: Measure, caps: &[Capped]| {
        let lines = vec![
            series(report, say!("simulate.mean"), "mean", mean),
            series(report, say!("simulate.highest"), "highest", highest),
        ];
        Chart { marks: marks(caps), ..chart(report, title, Shape::Lines, lines) }
    };
    let single = |title, shape, mean: Measure| {
        chart(report, title, shape, vec![series(report, say!("simulate.mean"), "mean", mean)])
    };
    let mut charts = vec![
        spread(say!("simulate.health"), |band| band.health, |band| band.highest_health, &[Capped::Health]),
        spread(say!("simulate.damage"), |band| band.damage, |band| band.highest_damage, &[Capped::Damage]),
        spread(say!("simulate.wave"), |band| band.wave, |band| band.largest_wave, &[Capped::Amount, Capped::Wave]),
        single(say!("simulate.floor-mobs"), Shape::Stacks, |band| Some(band.mobs)),
        Chart { marks: marks(&[Capped::Level]), ..single(say!("simulate.level"), Shape::Lines, |band| band.level) },
    ];
    charts.retain(|chart| chart.series[0].values.iter().any(Option::is_some));
    let lead = if report.caps.is_empty() { say!("simulate.mobs-uncapped") } else { say!("simulate.mobs-capped") };
    charted("mobs", &say!("simulate.mobs"), &lead, &charts, html);
}

fn pay(report: &Report, html: &mut Html) {
    let gold = vec![
        series(report, say!("simulate.gold-earned"), "gold", |band| Some(band.purse.gold_earned)),
        series(report, say!("simulate.gold-spent"), "shop", |band| Some(band.purse.gold_spent)),
    ];
    let crystals = vec![series(report, say!("simulate.mean"), "crystals", |band| Some(band.purse.crystals))];
    let charts = [
        chart(report, say!("simulate.gold"), Shape::Lines, gold),
        chart(report, say!("simulate.crystals"), Shape::Stacks, crystals),
    ];
    charted("pay", &say!("simulate.pay"), &say!("simulate.pay-lead"), &charts, html);
}

fn rooms(report: &Report, html: &mut Html) {
    let names = |room: &RoomFigures| vec![room.name.clone(), room.id.as_str().into(), room.kind_label.clone()];
    let heads = [say!("simulate.room"), say!("simulate.folder"), say!("simulate.kind")];
    let absent = |html: &mut Html| {
        html.leaf("h2", &[], &say!("simulate.absent-rooms"));
        let mut absent = report
            .rooms
            .iter()
            .filter_map(|room| Some([names(room), vec![room.absence?.reason()]].concat()))
            .peekable();
        if absent.peek().is_none() {
            return html.leaf("p", &[("class", "note fine")], &say!("simulate.none-absent"));
        }
        html.table(&[&heads[..], &[say!("simulate.why")]].concat(), 4, absent);
    };
    // A room may be absent only because no party lived to see it.
    if report.fights.is_none() {
        html.element("section", &[("id", "absent")], absent);
    }
    html.element("section", &[("id", "rooms")], |html| {
        html.leaf("h2", &[], &say!("simulate.rooms"));
        html.leaf("p", &[("class", "lead")], &say!("simulate.rooms-lead"));
        html.element("div", &[("class", "kinds")], |html| {
            (0..KINDS.len()).for_each(|kind| room_bars(report, kind, html))
        });
        html.element("details", &[], |html| {
            html.leaf("summary", &[], &say!("simulate.as-tables"));
            let counts = [say!("simulate.times-offered"), say!("simulate.times-entered")];
            let row = |room| [names(room), vec![room.offered.into(), room.entered.into()]].concat();
            html.table(&[&heads[..], &counts].concat(), 3, report.rooms.iter().map(row));
        });
    });
}

/// The rooms of one kind, the commonest first.
fn room_bars(report: &Report, kind: usize, html: &mut Html) {
    let mut rooms: Vec<_> = report.rooms.iter().filter(|room| room.kind == KINDS[kind] && room.offered > 0).collect();
    if rooms.is_empty() {
        return;
    }
    rooms.sort_by_key(|room| std::cmp::Reverse(room.offered));
    let most = report.rooms.iter().map(|room| room.offered).max().unwrap_or(1) as f64;
    let width = |count: u64| format!("width:{:.1}%", 100.0 * count as f64 / most);
    html.element("div", &[("class", KINDS[kind].name())], |html| {
        html.leaf("h3", &[], &report.kinds[kind]);
        for room in rooms {
            html.element("div", &[("class", "room"), ("title", &room.id)], |html| {
                html.leaf("span", &[], &room.name);
                html.element("span", &[("class", "bar")], |html| {
                    html.empty("i", &[("style", &width(room.offered))]);
                    html.empty("b", &[("style", &width(room.entered))]);
                });
                html.leaf("small", &[], &figure(room.offered as f64 / report.runs as f64).into());
            });
        }
    });
}

/// A section of charts, and the figures of each as a table.
fn charted(id: &str, title: &Text, lead: &Text, charts: &[Chart], html: &mut Html) {
    html.element("section", &[("id", id)], |html| {
        html.leaf("h2", &[], title);
        html.leaf("p", &[("class", "lead")], lead);
        html.element("div", &[("class", "charts")], |html| charts.iter().for_each(|chart| chart.draw(html)));
        html.element("details", &[], |html| {
            html.leaf("summary", &[], &say!("simulate.as-tables"));
            charts.iter().for_each(|chart| tabulate(chart, html));
        });
    });
}

fn tabulate(chart: &Chart, html: &mut Html) {
    let labels = chart.series.iter().map(|series| series.label.clone());
    let heads: Vec<_> = [say!("simulate.floor")].into_iter().chain(labels).collect();
    let rows = chart.bands.iter().enumerate().map(|(index, band)| {
        let floor = match band.name.clone() {
            Some(name) => say!("simulate.named-floor", floor = band.first, name = name),
            None => floors_of(band),
        };
        let figures = chart.series.iter().map(|series| series.values[index].map_or_else(|| "–".to_owned(), figure));
        [floor].into_iter().chain(figures.map(Text::from)).collect()
    });
    html.leaf("h3", &[], &chart.title);
    html.table(&heads, 1, rows);
}

fn chart(report: &Report, title: Text, shape: Shape, series: Vec<Series>) -> Chart<'_> {
    Chart { title, bands: &report.bands, shape, series, marks: Vec::new() }
}

fn series(report: &Report, label: Text, class: &'static str, value: impl Fn(&Band) -> Option<f64>) -> Series {
    Series { label, class, values: report.bands.iter().map(value).collect() }
}
