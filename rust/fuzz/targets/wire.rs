//! A batch of events in JSON, handed to a game in which Ann fights and Bob is at a bench.

#![no_main]

use std::sync::LazyLock;

use cinderdeep_base::wire::{Event, Typed};
use cinderdeep_fuzz::support::{BOB, TestServer};
use cinderdeep_fuzz::{confined, corpus, play};
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use serde_json::{Value, json};

static EXAMPLES: LazyLock<Vec<Value>> =
    LazyLock::new(|| serde_json::from_str(&corpus::texts("tests/wire/events.json", "").concat()).unwrap());

fuzz_target!(init: corpus::prepare(seeds, &["rust/game/src/commands"], &["null", "1e308", "\\ud800"]), |input: &[u8]| {
    confined(|| check(input));
});

// Few changes of bytes leave a batch that still parses, so most are made to its values.
fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mut rolls = std::iter::successors(Some(u64::from(seed)), |roll| {
        Some(roll.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1))
    });
    let mut roll = |sides: usize| (rolls.nth(1).unwrap_or(0) >> 33) as usize % sides;
    let batch = serde_json::from_slice(&data[..size]).ok().filter(|_| roll(8) > 0);
    match batch.map(|batch| mutated(batch, &mut roll)).filter(|json| json.len() <= max_size) {
        Some(json) => {
            data[..json.len()].copy_from_slice(json.as_bytes());
            json.len()
        }
        None => fuzzer_mutate(data, size, max_size),
    }
});

fn check(input: &[u8]) {
    if let Ok(typed) = serde_json::from_slice::<Typed>(input) {
        TestServer::new(play::busy_files()).game.complete(&typed);
    }
    let Ok(events) = serde_json::from_slice::<Vec<Event>>(input) else { return };
    let mut server = play::prepared(TestServer::fighting(play::busy_files()));
    server.command(Some(BOB), "admin room open d pit");
    server.tick(2);
    for event in events {
        let is_last = event == Event::Shutdown;
        // The shim asks about a kill before it tells of it.
        if let Event::Slain { kill } = &event {
            server.game.loot(kill);
        }
        server.send(event);
        if is_last {
            return play::assert_no_fault(&server);
        }
    }
    server.tick(25);
    play::assert_no_fault(&server);
}

fn mutated(mut batch: Vec<Value>, roll: &mut dyn FnMut(usize) -> usize) -> String {
    let at = roll(batch.len() + 1);
    match roll(8) {
        _ if at == batch.len() => batch.insert(roll(at + 1), EXAMPLES[roll(EXAMPLES.len())].clone()),
        0 => drop(batch.remove(at)),
        1 => batch.push(batch[at].clone()),
        _ => (0..=roll(3)).for_each(|_| mutate(&mut batch[at], roll)),
    }
    Value::from(batch).to_string()
}

fn mutate(value: &mut Value, roll: &mut dyn FnMut(usize) -> usize) {
    const WHOLE: [i64; 9] =
        [-1, 65, 1000, 30_000_000, -30_000_000, i32::MAX as i64, i32::MIN as i64, i64::MAX, i64::MIN];
    match value {
        Value::Object(fields) => {
            let chosen = roll(fields.len().max(1));
            let others = fields.iter_mut().filter(|(key, _)| *key != "is");
            others.skip(chosen.saturating_sub(1)).take(1).for_each(|(_, field)| mutate(field, roll));
        }
        Value::Array(items) if !items.is_empty() => match (roll(items.len()), roll(4)) {
            (at, 0) => drop(items.remove(at)),
            (at, 1) => items.push(items[at].clone()),
            (at, _) => mutate(&mut items[at], roll),
        },
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(number) if number.is_f64() => *value = json!([0.0, -1.0, 0.5, 1e-300, 1e308][roll(5)]),
        Value::Number(_) if roll(2) == 0 => *value = json!(roll(16)),
        Value::Number(_) => *value = json!(WHOLE[roll(WHOLE.len())]),
        _ if roll(8) == 0 => *value = Value::Null,
        // The table's players, and its first mobs.
        Value::String(id) if id.len() == 36 => {
            *id = format!("00000000-0000-0000-0000-{:012x}", [1 + roll(3), 1000 + roll(12)][roll(2)])
        }
        Value::String(text) => {
            let mut bytes = [text.as_bytes(), &[0; 32]].concat();
            let size = fuzzer_mutate(&mut bytes, text.len(), text.len() + 32);
            *text = String::from_utf8_lossy(&bytes[..size]).into_owned();
        }
        _ => {}
    }
}

fn seeds() -> Vec<String> {
    let mut seeds: Vec<_> = EXAMPLES.iter().map(|event| json!([event]).to_string()).collect();
    seeds.extend(EXAMPLES.chunks(5).map(|batch| json!(batch).to_string()));
    let command = EXAMPLES.iter().find(|event| event["is"] == "Command").expect("an example of a command");
    seeds.push(json!({ "sender": command["sender"], "words": ["play", ""], "player_names": ["Ann"] }).to_string());
    seeds
}
