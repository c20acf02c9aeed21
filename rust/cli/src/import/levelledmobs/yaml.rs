//! Writing YAML as the shipped files have it: what is short stands on one line.

use serde_json::{Map, Value};

const WIDTH: usize = 120;
/// In a file, these aren't text.
const KEYWORDS: [&str; 3] = ["true", "false", "null"];

pub fn write(map: &Map<String, Value>) -> String {
    lines_of(map, 0).into_iter().map(|line| line + "\n").collect()
}

fn lines_of(map: &Map<String, Value>, depth: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for (key, value) in map {
        let line = format!("{}: {}", word(key), inline(value));
        let inner = match value {
            _ if depth + line.len() <= WIDTH => Vec::new(),
            Value::Object(map) => lines_of(map, depth + 2),
            Value::Array(items) => {
                items.iter().filter_map(Value::as_object).flat_map(|it| item(it, depth + 4)).collect()
            }
            _ => Vec::new(),
        };
        lines.push(if inner.is_empty() { line } else { format!("{}:", word(key)) });
        lines.extend(inner.into_iter().map(|line| format!("  {line}")));
    }
    lines
}

fn item(map: &Map<String, Value>, depth: usize) -> Vec<String> {
    let line = inline(&map.clone().into());
    let lines = if depth + line.len() <= WIDTH { vec![line] } else { lines_of(map, depth) };
    lines.iter().enumerate().map(|(index, line)| format!("{} {line}", if index == 0 { '-' } else { ' ' })).collect()
}

fn inline(value: &Value) -> String {
    match value {
        Value::String(text) => word(text),
        Value::Array(items) => format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", ")),
        Value::Object(map) if !map.is_empty() => {
            let entries: Vec<_> = map.iter().map(|(key, value)| format!("{}: {}", word(key), inline(value))).collect();
            format!("{{ {} }}", entries.join(", "))
        }
        _ => value.to_string(),
    }
}

/// JSON's quotes are YAML's too.
fn word(text: &str) -> String {
    let is_plain = text.starts_with(|first: char| first.is_ascii_alphanumeric())
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-".contains(letter))
        && !KEYWORDS.contains(&text.to_lowercase().as_str());
    if is_plain { text.to_owned() } else { Value::from(text).to_string() }
}
