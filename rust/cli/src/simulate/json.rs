//! The report for programs. docs/simulate.md lists its fields.

use cinderdeep_config::{Codes, Language};
use cinderdeep_sim::{Band, Cap, Finding, KINDS, RoomFigures};
use serde_json::{Value, json};

use super::Results;

pub fn of(Results { simulation, seeds, report }: &Results, language: &Language) -> Value {
    json!({
        "dungeon": simulation.dungeon.id,
        "mode": simulation.mode.id,
        "players": simulation.players,
        "floors": simulation.floors,
        "seed": seeds.start(),
        "runs": report.runs,
        "unfinished": report.unfinished,
        "per-run": {
            "rooms": rounded(report.rooms_entered),
            "mobs": rounded(report.mobs),
            "gold-earned": rounded(report.purse.gold_earned),
            "gold-spent": rounded(report.purse.gold_spent),
            "crystals": rounded(report.purse.crystals),
        },
        "prizes": report.prizes.iter().map(|&(kind, count)| (kind.name(), rounded(count))).collect::<Value>(),
        "by-floor": report.bands.iter().map(|band| band_json(band, language)).collect::<Value>(),
        "rooms": report.rooms.iter().map(|room| room_json(room, language)).collect::<Value>(),
        "caps": report.caps.iter().map(cap_json).collect::<Value>(),
        "findings": report.findings.iter().map(|finding| finding_json(finding, language)).collect::<Value>(),
    })
}

fn band_json(band: &Band, language: &Language) -> Value {
    let by_kind = |counts: &[f64]| -> Value {
        KINDS.iter().zip(counts).map(|(kind, &count)| (kind.name(), rounded(count))).collect()
    };
    let spread = |mean: Option<f64>, max: Option<f64>| json!({ "mean": mean.map(rounded), "max": max.map(rounded) });
    json!({
        "first": band.first,
        "last": band.last,
        "name": band.name.as_ref().map(|name| language.render(name, Codes::Kept)),
        "offered": by_kind(&band.offered),
        "entered": by_kind(&band.entered),
        "mobs": rounded(band.mobs),
        "wave": spread(band.wave, band.largest_wave),
        "health": spread(band.health, band.highest_health),
        "damage": spread(band.damage, band.highest_damage),
        "level": band.level.map(rounded),
        "gold-earned": rounded(band.purse.gold_earned),
        "gold-spent": rounded(band.purse.gold_spent),
        "crystals": rounded(band.purse.crystals),
    })
}

fn room_json(room: &RoomFigures, language: &Language) -> Value {
    json!({
        "id": room.id,
        "name": language.render(&room.name, Codes::Kept),
        "kind": room.kind.name(),
        "offered": room.offered,
        "entered": room.entered,
        "absent": room.absence.map(|absence| absence.name()),
    })
}

fn cap_json(cap: &Cap) -> Value {
    json!({ "key": cap.on.name(), "limit": cap.limit, "floor": cap.floor, "room": cap.room })
}

fn finding_json(finding: &Finding, language: &Language) -> Value {
    let [text, cure] = [&finding.text, &finding.cure].map(|text| language.render(text, Codes::Removed));
    json!({ "id": finding.id, "text": text, "cure": cure })
}

fn rounded(number: f64) -> f64 {
    (number * 1e4).round() / 1e4
}
