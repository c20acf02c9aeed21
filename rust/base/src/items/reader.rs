//! Reads items.yml.

use std::sync::Arc;

use cinderdeep_config::{Document, Guard, Section, Value, Wording, parse_number, say};

use super::keys::{FIRST_ID, FLAGS, ITEM, KEYS, LEVELS, SLOTS, trim_materials, trim_patterns};
use crate::defined_item::{DefinedItem, DefinedItems};
use crate::phrasebook::Phrasebook;
use crate::registry::Registry;
use crate::wire::{Design, Modifier, Trim};

const LONGEST_ID: usize = 64;
const LARGEST_MODIFIER: f64 = 1_000_000.0;
/// The game allows 256.
const MOST_LORE_LINES: usize = 200;
const ARMOR: [&str; 4] = ["_helmet", "_chestplate", "_leggings", "_boots"];

/// `origin` names the file's owner, such as a dungeon, so that two files' items of one id aren't the same key.
pub fn read_items(file: &Document, origin: &str, registry: &Registry, phrasebook: &Phrasebook) -> DefinedItems {
    let top = file.section(KEYS);
    let origin = &top.written::<String>(FIRST_ID).unwrap_or_else(|| origin.to_owned());
    let read = |(id, value): (String, Value)| {
        let id = read_id(&id, value)?;
        let item = read_item(&id, value, origin, registry, phrasebook);
        Some((id, item.map(Arc::new)))
    };
    top.by_id("items").into_iter().filter_map(read).collect()
}

/// Whether the marks of this file's items would change with their dungeon's id.
pub fn lacks_first_id(file: &[u8]) -> bool {
    Document::parse("", file).section(KEYS).get(FIRST_ID).is_none()
}

/// Of the item or the mob that `value` defines. It must be one word of a script, and fit into a variable's name.
pub fn read_id(id: &str, value: Value) -> Option<String> {
    let is_plain = id.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter));
    if is_plain && (1..=LONGEST_ID).contains(&id.chars().count()) {
        Some(Registry::key(id))
    } else {
        value.warn(say!("problem.item.id", id = id, limit = LONGEST_ID))
    }
}

/// `None` when it is withheld: a slip in `quest` would let a quest item out of its run.
fn read_item(
    id: &str,
    value: Value,
    origin: &str,
    registry: &Registry,
    phrasebook: &Phrasebook,
) -> Option<DefinedItem> {
    let guard = Guard::new(say!("problem.guard.item"));
    let value = value.guarded_by(&guard);
    let fields = Section::read(value, ITEM);
    if fields.get("type").is_none() && !guard.is_shut() {
        value.warn::<()>(say!("problem.item.no-type"));
    }
    fields.refuse_blank("quest");
    let kind = fields.written_by("type", |value| match registry.item(value, value.word()?)? {
        kind if kind == "air" => value.warn(say!("problem.item.no-type")),
        kind => Some(kind),
    });
    let enchantments = fields.get("enchantments").map(|map| map.names(|name| registry.enchantment(name)));
    let attributes = fields.get("attributes").map(|map| map.names(|name| registry.attribute(name)));
    let design = Design {
        mark: fields.written_by("counts-as", read_mark).unwrap_or_else(|| mark(origin, id)),
        name: None,
        lore: Vec::new(),
        enchantments: (enchantments.into_iter().flatten())
            .filter_map(|(enchantment, level)| Some((enchantment, level.whole(LEVELS)?)))
            .collect(),
        modifiers: attributes.into_iter().flatten().filter_map(read_modifier).collect(),
        slot: fields.written_by("slot", |value| value.choice(&SLOTS)).map(str::to_owned),
        trim: fields.written_by("trim", |value| read_trim(value, &fields.section("trim"), kind.as_deref())),
        color: fields.written_by("color", |value| read_color(value, kind.as_deref())),
        item_model: fields.written_by("item-model", read_model),
        custom_model_data: fields.written("custom-model-data"),
        unbreakable: fields.value("unbreakable"),
        glint: fields.written("glint"),
        flags: fields.items("hide").into_iter().filter_map(|part| part.choice(&FLAGS)).map(str::to_owned).collect(),
    };
    if fields.is_blank("color") {
        value.safe().warn::<()>(say!("problem.item.color"));
    }
    let (name, lore) =
        (fields.written_by("name", |value| phrasebook.wording(value, &[])), read_lore(&fields, phrasebook));
    let is_quest = fields.value("quest");
    guard.pass(DefinedItem { id: id.to_owned(), kind: kind?, is_quest, name, lore, design })
}

fn read_lore(fields: &Section, phrasebook: &Phrasebook) -> Vec<Wording> {
    let lore: Vec<_> = fields.items("lore").into_iter().filter_map(|line| phrasebook.wording(line, &[])).collect();
    if lore.iter().map(Wording::most_lines).sum::<usize>() <= MOST_LORE_LINES {
        return lore;
    }
    let refuse = |value: Value| value.warn(say!("problem.value.too-many", limit = MOST_LORE_LINES));
    fields.written_by("lore", refuse).unwrap_or_default()
}

fn mark(origin: &str, id: &str) -> String {
    format!("{}/{}", Registry::key(origin), Registry::key(id))
}

fn read_mark(value: Value) -> Option<String> {
    match value.word()?.split('/').map(str::trim).collect::<Vec<_>>()[..] {
        [origin, id] if !origin.is_empty() && !id.is_empty() => Some(mark(origin, id)),
        _ => value.warn(say!("problem.item.counts-as")),
    }
}

fn read_modifier((attribute, value): (String, Value)) -> Option<Modifier> {
    let text = value.scalar().unwrap_or_default().trim();
    let percent = text.strip_suffix(['%', '％']);
    let amount = parse_number(percent.unwrap_or(text)).filter(|amount| amount.abs() <= LARGEST_MODIFIER);
    let amount = amount.or_else(|| value.warn(say!("problem.item.modifier", limit = LARGEST_MODIFIER)))?;
    Some(Modifier {
        attribute,
        amount: if percent.is_some() { amount / 100.0 } else { amount },
        is_share: percent.is_some(),
    })
}

fn read_trim(value: Value, fields: &Section, kind: Option<&str>) -> Option<Trim> {
    let one_of = |words: Vec<&'static str>| words.into_iter().map(|word| (word, word)).collect::<Vec<_>>();
    let material = fields.choice("material", &one_of(trim_materials()));
    if fields.get("pattern").is_none() && value.is_map() {
        return value.warn(say!("problem.item.no-pattern"));
    }
    let pattern = fields.written_by("pattern", |pattern| pattern.choice(&one_of(trim_patterns())))?;
    match kind? {
        kind if ARMOR.iter().any(|piece| kind.ends_with(piece)) => {
            Some(Trim { pattern: pattern.to_owned(), material: material.to_owned() })
        }
        kind => value.warn(say!("problem.item.misfit.trim", kind = kind)),
    }
}

fn read_color(value: Value, kind: Option<&str>) -> Option<u32> {
    let word = value.word()?;
    let digits = Some(word.strip_prefix('#').unwrap_or(word))
        .filter(|digits| digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit()));
    let color = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
    let color = color.or_else(|| value.warn(say!("problem.item.color")))?;
    match kind? {
        kind if kind.starts_with("leather_") => Some(color),
        kind => value.warn(say!("problem.item.misfit.color", kind = kind)),
    }
}

/// A number would be a valid key too, but is meant as `custom-model-data`.
fn read_model(value: Value) -> Option<String> {
    let key = value.word()?.trim().to_lowercase();
    let is_part = |part: &str, signs: &str| {
        !part.is_empty() && part.chars().all(|letter| letter.is_ascii_alphanumeric() || signs.contains(letter))
    };
    let (namespace, path) = key.split_once(':').unwrap_or(("minecraft", &key));
    let full = format!("{namespace}:{path}");
    if is_part(namespace, "._-") && is_part(path, "._-/") && full.len() < 256 && parse_number(&key).is_none() {
        Some(full)
    } else {
        value.warn(say!("problem.item.model"))
    }
}
