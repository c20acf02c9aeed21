//! `cinderdeep rules`.

use std::io::Write;
use std::sync::Arc;

use cinderdeep_base::room_kind::{DoorKind, PerKind};
use cinderdeep_config::Codes;
use cinderdeep_dungeon::cards::Deck;
use cinderdeep_dungeon::floors::{Branch, DoorPrize};
use serde_json::{Value, json};

use crate::arguments::RulesRequest;
use crate::loaded::Loaded;
use crate::{CommandError, write_json};

pub fn run(request: &RulesRequest, out: &mut impl Write) -> Result<(), CommandError> {
    let loaded = Loaded::open(&request.target.dir);
    let (dungeon, mode) = loaded.playable(request.party.mode.as_deref())?;
    let rules = dungeon.floors.rules(request.floor, mode.length);
    let growth = dungeon.growth(mode, request.floor, request.party.players);
    let codes = if request.target.json { Codes::Kept } else { Codes::Removed };
    let route = dungeon.floors.route(request.floor, mode.length);
    let id_of = |door: &Arc<Branch>| dungeon[door.room].id.as_str();
    let (goal_chance, goals) = dungeon.floors.goals(request.floor, mode.length);
    let prizes = dungeon.floors.prizes(request.floor, mode.length);
    let weighted = |&(prize, share): &(DoorPrize, f64)| {
        let mut entry = prize_json(prize, &dungeon.deck);
        entry["weight"] = weight((share * 1e4).round() / 1e4);
        entry
    };
    let report = json!({
        "floor": request.floor,
        "name": loaded.render(&dungeon.floors.name(request.floor, mode.length), codes),
        "rooms": [rules.rooms.min, rules.rooms.max],
        "first": rules.first.map_or("random", DoorKind::name),
        "doors": [rules.doors.min, rules.doors.max],
        "types": by_kind(PerKind::from_fn(|kind| Some(weight(rules.types[kind])))),
        "max": by_kind(rules.max),
        "guarantee": by_kind(rules.guarantee),
        "before-boss": rules.before_boss.iter().map(|kind| kind.name()).collect::<Value>(),
        "no-repeat": rules.no_repeat,
        "boss": rules.boss,
        "boss-pool": rules.boss_pool.iter().map(|&id| dungeon[id].id.as_str()).collect::<Value>(),
        "draft": rules.draft,
        "route": route.into_iter().flatten().map(|step| step.iter().map(id_of).collect::<Value>()).collect::<Value>(),
        "goal-chance": if goals.is_empty() { 0.0 } else { goal_chance },
        "goals": goals.iter().map(|goal| goal.kind.name()).collect::<Value>(),
        "prizes": prizes.weighted().iter().map(weighted).collect::<Value>(),
        "scaling": { "level": growth.level, "health": growth.health, "damage": growth.damage, "amount": growth.amount },
    });
    if request.target.json {
        return Ok(write_json(out, &report)?);
    }
    for (key, value) in report.as_object().into_iter().flatten() {
        writeln!(out, "{:13}{}", format!("{key}:"), as_yaml(value))?;
    }
    Ok(())
}

pub fn prize_json(prize: DoorPrize, deck: &Deck) -> Value {
    match prize.family {
        Some(family) => json!({ "type": prize.kind.name(), "family": deck.families.id(family) }),
        None => json!({ "type": prize.kind.name(), "amount": prize.amount }),
    }
}

fn by_kind<T: Clone + Into<Value>>(values: PerKind<Option<T>>) -> Value {
    DoorKind::ALL.into_iter().filter_map(|kind| Some((kind.name(), values[kind].clone()?))).collect()
}

/// `60` rather than `60.0`.
fn weight(weight: f64) -> Value {
    if weight.fract() == 0.0 { (weight as u64).into() } else { weight.into() }
}

/// As the owner would write it in floors.yml.
fn as_yaml(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => format!("[{}]", items.iter().map(as_yaml).collect::<Vec<_>>().join(", ")),
        Value::Object(entries) if !entries.is_empty() => {
            let entries: Vec<_> = entries.iter().map(|(key, value)| format!("{key}: {}", as_yaml(value))).collect();
            format!("{{ {} }}", entries.join(", "))
        }
        other => other.to_string(),
    }
}
