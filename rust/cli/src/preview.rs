//! `cinderdeep preview`.

use std::io;
use std::io::Write;

use cinderdeep_config::{Codes, Text, say};
use cinderdeep_dungeon::cards::Deck;
use cinderdeep_dungeon::goals::GoalKind;
use cinderdeep_dungeon::preview;
use cinderdeep_dungeon::preview::{Choice, Floor, Mobs, Preview};
use serde_json::{Value, json};

use crate::CommandError;
use crate::arguments::{Pick, PreviewRequest};
use crate::loaded::Loaded;
use crate::rules::prize_json;

const ENDLESS_FLOORS: u32 = 10;

pub fn run(request: &PreviewRequest, out: &mut impl Write) -> Result<(), CommandError> {
    let seeds = crate::seeds(request.seed, request.runs)?;
    let loaded = Loaded::open(&request.target.dir);
    let (dungeon, mode) = loaded.playable(request.party.mode.as_deref())?;
    let count = request.floors.or(mode.length.last()).unwrap_or(ENDLESS_FLOORS) as usize;
    let pick = match request.pick {
        Pick::First => preview::Pick::First,
        Pick::Last => preview::Pick::Last,
        Pick::Random => preview::Pick::Random,
    };
    for seed in seeds {
        let floors = Preview::new(dungeon, mode, seed, request.party.players, pick).take(count);
        if request.target.json {
            write!(out, r#"{{"seed":{seed},"floors":["#)?;
            // Floor by floor, so that memory stays flat however many are asked for.
            for floor in floors {
                write!(
                    out,
                    "{}{}",
                    if floor.number > 1 { "," } else { "" },
                    floor_json(&floor, &dungeon.deck, &loaded)
                )?;
            }
            writeln!(out, "]}}")?;
        } else {
            let heading = say!("preview.heading", dungeon = dungeon.name(), mode = mode.name(), seed = seed);
            write_lines(out, std::iter::once(heading).chain(floors.flat_map(|floor| floor.lines(true))), &loaded)?;
        }
    }
    Ok(())
}

fn write_lines(out: &mut impl Write, mut lines: impl Iterator<Item = Text>, loaded: &Loaded) -> io::Result<()> {
    lines.try_for_each(|line| writeln!(out, "{}", loaded.render(&line, Codes::Removed)))
}

fn floor_json(floor: &Floor, deck: &Deck, loaded: &Loaded) -> Value {
    json!({
        "floor": floor.number,
        "name": loaded.render(&floor.name, Codes::Kept),
        "retreat": floor.retreat,
        "steps": floor.steps.iter().map(|step| step_json(step, deck)).collect::<Value>(),
    })
}

fn step_json(step: &Choice, deck: &Deck) -> Value {
    json!({
        "doors": step.doors.iter().map(|room| json!({ "kind": room.kind.name(), "room": room.id })).collect::<Value>(),
        "goals": step.goals.iter().map(|goal| goal.map(GoalKind::name)).collect::<Value>(),
        "prizes": step.prizes.iter().map(|prize| prize.map(|prize| prize_json(prize, deck))).collect::<Value>(),
        "chosen": step.chosen,
        "mobs": step.mobs.iter().map(mobs_json).collect::<Value>(),
    })
}

fn mobs_json(mobs: &Mobs) -> Value {
    json!({
        "wave": mobs.wave,
        "type": mobs.group.mob.id(),
        "count": mobs.count,
        "boss": mobs.group.boss,
        "level": mobs.strength.level,
        "health": mobs.strength.health,
        "damage": mobs.strength.damage,
        "glow": mobs.strength.glow,
    })
}
