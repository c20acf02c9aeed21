//! Changing one value in an owner's file, and nothing else: not a comment, a blank line or the spelling of a key.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::source::{Source, Span, decode};
use crate::yaml::{Node, Shape};
use crate::{Document, fold};

/// Longer than any key that is edited.
const PATH_CHARS_KEPT: usize = 128;

/// The file's text with the dotted `key` set to `value`, which is YAML. `None` when that can't be done without changing
/// something else, as with an anchor that other keys share.
pub fn with_value(file: &[u8], key: &str, value: &str) -> Option<String> {
    let (before, key_path) = (Document::parse("", file), key.split('.').collect::<Vec<_>>());
    let edited = with_lines(file, |lines| set(lines, None, before.root().node, &key_path, value))?;

    let (key, value, mut expected) = (fold(key), Document::parse("", value.as_bytes()), leaves(&before));
    expected.retain(|other, _| !format!("{other}.").starts_with(&format!("{key}.")));
    expected.insert(key, value.root().scalar()?);
    (!before.is_unusable() && holds_just(&edited, &expected)).then_some(edited)
}

/// The file's text with `item`, which is a line of YAML, at the end of the top-level list `key`. `None` when that can't
/// be done without changing something else.
pub fn with_item(file: &[u8], key: &str, item: &str) -> Option<String> {
    let before = Document::parse("", file);
    let pairs = if let Shape::Map(pairs) = &before.root().node.shape { &pairs[..] } else { &[] };
    let found = pairs.iter().position(|(name, _)| matches!(&name.shape, Shape::Scalar(name) if fold(name) == key));
    let items = match found.map(|index| &pairs[index].1.shape) {
        Some(Shape::List(items)) => &items[..],
        _ => &[],
    };
    let edited = with_lines(file, |lines| {
        let Some(index) = found else {
            lines.extend([format!("{key}:"), format!("  - {item}")]);
            return Some(());
        };
        let (name, list) = &pairs[index];
        if items.is_empty() && matches!(list.shape, Shape::List(_)) {
            replace_value(lines, name.span, list, "")?;
        }
        let end = pairs.get(index + 1).map_or(lines.len(), |(next, _)| next.span.line);
        let is_content = |line: &String| line.trim_start().starts_with(|first| first != '#');
        let last = lines.get(..end)?.iter().rposition(is_content)?;
        let first = lines.get(name.span.line..=last)?.iter().find(|line| line.trim_start().starts_with('-'));
        let indent = " ".repeat(first.and_then(|line| line.find('-')).unwrap_or(2));
        lines.insert(last + 1, format!("{indent}- {item}"));
        Some(())
    })?;

    let (added, mut expected) = (Document::parse("", item.as_bytes()), leaves(&before));
    expected.extend(leaves(&added).into_iter().map(|(path, text)| (format!("{key}.{}.{path}", items.len()), text)));
    (!before.is_unusable() && holds_just(&edited, &expected)).then_some(edited)
}

fn with_lines(file: &[u8], change: impl FnOnce(&mut Vec<String>) -> Option<()>) -> Option<String> {
    let text = decode(file).ok()?;
    let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
    // As the tree counts them: a lone carriage return ends one too.
    let mut lines = Source::new("", &text).lines;
    lines.pop_if(|last| last.is_empty());
    change(&mut lines)?;
    Some(lines.join(ending) + ending)
}

fn holds_just(text: &str, expected: &BTreeMap<String, &str>) -> bool {
    let file = Document::parse("", text.as_bytes());
    !file.is_unusable() && leaves(&file) == *expected
}

/// The file's text with these top-level keys turned into comments. `None` when it has none of them, or when that would
/// change something else.
pub fn without_keys(file: &[u8], keys: &[&str]) -> Option<String> {
    let text = decode(file).ok()?;
    let before = Document::parse("", text.as_bytes());
    let Shape::Map(pairs) = &before.root().node.shape else { return None };
    let is_unwanted = |key: &Node| matches!(&key.shape, Shape::Scalar(name) if keys.contains(&fold(name).as_str()));
    let mut edited = String::new();
    for (number, line) in text.split_inclusive('\n').enumerate() {
        let owner = pairs[..pairs.partition_point(|(key, _)| key.span.line <= number)].last().map(|(key, _)| key);
        // An indented `#` may be a blueprint's wall.
        let is_content = !line.trim().is_empty() && !line.starts_with('#');
        edited += if is_content && owner.is_some_and(is_unwanted) { "# " } else { "" };
        edited += line;
    }
    let mut expected = leaves(&before);
    expected.retain(|path, _| !keys.contains(&path.split('.').next().unwrap_or_default()));
    (edited != text && !before.is_unusable() && holds_just(&edited, &expected)).then_some(edited)
}

/// `parent` is the key whose value `map` is.
fn set(lines: &mut Vec<String>, parent: Option<Span>, map: &Node, path: &[&str], value: &str) -> Option<()> {
    let nested = |path: &[&str]| path.iter().rev().fold(value.to_owned(), |inner, key| format!("{{ {key}: {inner} }}"));
    let pairs = match &map.shape {
        Shape::Map(pairs) if !path.is_empty() && !pairs.is_empty() => pairs,
        _ if parent.is_some() => return replace_value(lines, parent?, map, &nested(path)),
        _ => &[][..],
    };
    let is_wanted = |key: &Node| matches!(&key.shape, Shape::Scalar(name) if fold(name) == fold(path[0]));
    if let Some((key, inner)) = pairs.iter().rev().find(|(key, _)| is_wanted(key)) {
        return set(lines, Some(key.span), inner, &path[1..], value);
    }
    let (pair, first) = (format!("{}: {}", path[0], nested(&path[1..])), pairs.first().map(|(key, _)| key.span));
    let is_flow = lines.get(map.span.line).is_some_and(|line| line.chars().nth(map.span.column) == Some('{'));
    match (first, parent) {
        (Some(first), _) if is_flow => splice(lines, Span { length: 0, ..first }, &format!("{pair}, "))?,
        (Some(first), Some(parent)) => lines.insert(parent.line + 1, " ".repeat(first.column) + &pair),
        _ => lines.push(pair),
    }
    Some(())
}

fn replace_value(lines: &mut [String], key: Span, old: &Node, value: &str) -> Option<()> {
    let find =
        |span: Span, wanted: char| lines.get(span.line)?.chars().skip(span.column).position(|letter| letter == wanted);
    match &old.shape {
        Shape::Scalar(_) => splice(lines, old.span, value),
        Shape::List(_) => splice(lines, Span { length: find(old.span, ']')? + 1, ..old.span }, value),
        Shape::Map(_) => splice(lines, Span { length: find(old.span, '}')? + 1, ..old.span }, value),
        Shape::Empty => {
            splice(lines, Span { column: key.column + find(key, ':')? + 1, length: 0, ..key }, &format!(" {value}"))
        }
    }
}

fn splice(lines: &mut [String], at: Span, text: &str) -> Option<()> {
    let line = lines.get_mut(at.line)?;
    let rest = line.chars().skip(at.column.saturating_add(at.length));
    *line = line.chars().take(at.column).chain(text.chars()).chain(rest).collect();
    Some(())
}

/// Every scalar, by its folded, dotted key.
fn leaves(file: &Document) -> BTreeMap<String, &str> {
    let (mut found, mut open) = (BTreeMap::new(), vec![(String::new(), file.root().node)]);
    while let Some((path, node)) = open.pop() {
        match &node.shape {
            Shape::Empty => {}
            Shape::Scalar(text) => _ = found.entry(path[path.len().min(1)..].to_owned()).or_insert(&**text),
            Shape::List(items) => {
                open.extend(items.iter().enumerate().map(|(index, item)| (joined(&path, &index.to_string()), item)))
            }
            Shape::Map(pairs) => open.extend(pairs.iter().filter_map(|(key, value)| match &key.shape {
                Shape::Scalar(name) => Some((joined(&path, &fold(name)), value)),
                _ => None,
            })),
        }
    }
    found
}

/// A long path ends in its hash instead, as every value under it holds a copy.
fn joined(path: &str, name: &str) -> String {
    let path = format!("{path}.{name}");
    match path.char_indices().nth(PATH_CHARS_KEPT) {
        Some((cut, _)) => format!("{}#{:x}", &path[..cut], BuildHasherDefault::<DefaultHasher>::new().hash_one(&path)),
        None => path,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_value_changes_and_the_rest_stays_as_written() {
        let cases = [
            ("# 注释\nA_b:\n  c: '1'  # why\n", "# 注释\nA_b:\n  c: 5  # why\n"),
            ("a-b: { 名: x, c: [1, 2] } # why\r\n", "a-b: { 名: x, c: 5 } # why\r\n"),
            ("a-b: { d: 1 }\n", "a-b: { c: 5, d: 1 }\n"),
            ("a-b: # why\n    # on d\n    d: 1\n", "a-b: # why\n    c: 5\n    # on d\n    d: 1\n"),
            ("a-b: # why\nz: 1", "a-b: { c: 5 } # why\nz: 1\n"),
            ("z: 1\ra-b:\r  d: 1\r", "z: 1\na-b:\n  c: 5\n  d: 1\n"),
            ("a-b: {}\n", "a-b: { c: 5 }\n"),
            ("# all gone\n", "# all gone\na-b: { c: 5 }\n"),
        ];
        for (before, after) in cases {
            assert_eq!(with_value(before.as_bytes(), "a-b.c", "5").as_deref(), Some(after));
        }
    }

    #[test]
    fn an_item_joins_the_end_of_its_list() {
        let cases = [
            ("z: 1", Some("z: 1\nr:\n  - { a: 1 }\n")),
            ("r: [] # why\nz: 1", Some("r:  # why\n  - { a: 1 }\nz: 1\n")),
            ("r:\n#  - x\nz: 1", Some("r:\n  - { a: 1 }\n#  - x\nz: 1\n")),
            (
                "r:\r\n- b: 1\r\n  c: 2\r\n# on z\r\nz: 1",
                Some("r:\r\n- b: 1\r\n  c: 2\r\n- { a: 1 }\r\n# on z\r\nz: 1\r\n"),
            ),
            ("r: [{ b: 1 }]", None),
            ("{ r: [], z: 1 }", None),
        ];
        for (before, after) in cases {
            assert_eq!(with_item(before.as_bytes(), "r", "{ a: 1 }").as_deref(), after);
        }
    }

    #[test]
    fn what_another_key_shares_and_a_broken_file_are_left_alone() {
        assert_eq!(with_value(b"a: &both { c: 1 }\nb: *both", "a.c", "5"), None);
        assert_eq!(with_value(b"a: [", "b", "5"), None);
    }
}
