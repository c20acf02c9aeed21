//! The report for programs. docs/simulate.md lists its fields.

use cinderdeep_config::{Codes, Language};
use cinderdeep_sim::{
    Band, Cap, CardFigures, ClassFigures, Estimate, FightReport, Fighters, Finding, KINDS, ModePay, RoomDanger,
    RoomFigures,
};
use serde_json::{Value, json};

use super::Results;

pub fn of(results: &Results, language: &Language) -> Value {
    let Results { simulation, seeds, report, .. } = results;
    let mut whole = json!({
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
    });
    if let Some((fighters, fights)) = simulation.fighters.zip(report.fights.as_ref())
        && let (Value::Object(whole), Value::Object(more)) = (&mut whole, fights_json(results, fighters, fights))
    {
        whole.extend(more);
    }
    whole
}

fn fights_json(results: &Results, fighters: Fighters, fights: &FightReport) -> Value {
    let room = |room: &RoomDanger| {
        json!({
            "id": room.id,
            "visits": room.visits,
            "losses": room.losses,
            "seconds": rounded(room.seconds),
            "damage": rounded(room.damage),
            "early-kills": room.early_kills.map(rounded),
        })
    };
    let class = |class: &ClassFigures| {
        let Estimate { value, margin } = class.win_rate;
        json!({ "id": class.id, "runs": class.runs, "win-rate": rounded(value), "margin": rounded(margin) })
    };
    let card = |card: &CardFigures| {
        let (effect, margin) = card.effect.map(|effect| (rounded(effect.value), rounded(effect.margin))).unzip();
        json!({ "id": card.id, "taken": card.taken, "passed": card.passed, "effect": effect, "margin": margin })
    };
    let mode = |mode: &ModePay| {
        let [win_rate, pay] = [mode.win_rate, mode.crystals_an_hour].map(rounded);
        json!({ "id": mode.id, "runs": mode.runs, "win-rate": win_rate, "crystals-an-hour": pay })
    };
    json!({
        "skill": fighters.skill.name(),
        "gear": fighters.outfit.name(),
        "bought": fighters.has_bought,
        "class": fighters.class.map(|class| &results.simulation.dungeon[class].id),
        "ascension": results.simulation.mode.ascension,
        "win-rate": rounded(fights.win_rate.value),
        "margin": rounded(fights.win_rate.margin),
        "minutes": rounded(fights.minutes),
        "crystals-an-hour": rounded(fights.crystals_an_hour),
        "losses": fights.losses.iter().map(|&share| rounded(share)).collect::<Value>(),
        "fights": fights.rooms.iter().map(room).collect::<Value>(),
        "classes": fights.classes.iter().map(class).collect::<Value>(),
        "cards": fights.cards.iter().map(card).collect::<Value>(),
        "modes": results.modes.iter().map(mode).collect::<Value>(),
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
