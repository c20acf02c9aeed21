//! Holds a parsed file against the declarations of its keys, to prove what it or one of its lines holds.

use std::collections::{BTreeSet, HashSet};

use crate::source::Span;
use crate::yaml::{Node, Shape};
use crate::{Document, Key, fold};

/// Whether a key may be lost in the file: the parser left text out, a key is unknown or repeated, text stands in place
/// of a section, or a value runs on over several lines. A value that is only wrong is no stray.
pub fn has_strays(file: &Document, keys: &[Key]) -> bool {
    file.has_faults || !KeyScan::of(file, keys).strays.is_empty()
}

/// The lines, counted from 1, that begin with one of `keys` and hold nothing but such keys and their values.
pub fn lines_of_just(file: &Document, keys: &[Key]) -> BTreeSet<usize> {
    let KeyScan { declared, strays, with_colons } = KeyScan::of(file, keys);
    // A value from a line above may end before a key that doesn't begin its line.
    let begins_its_line = |key: &&Span| {
        file.lines().get(key.line).is_some_and(|line| line.chars().take(key.column).all(|letter| letter == ' '))
    };
    let lines = declared.iter().filter(begins_its_line).map(|key| key.line);
    lines.filter(|line| !strays.contains(line) && !with_colons.contains(line)).map(|line| line + 1).collect()
}

#[derive(Default)]
struct KeyScan {
    /// Where the declared keys stand.
    declared: Vec<Span>,
    /// The lines on which a stray, or any part of one, begins.
    strays: HashSet<usize>,
    /// The lines on which a value has a colon, and so may have swallowed another key.
    with_colons: HashSet<usize>,
}

impl KeyScan {
    fn of(file: &Document, keys: &[Key]) -> Self {
        let mut scan = Self::default();
        scan.visit(file.root().node, keys);
        scan
    }

    /// `keys` is empty where a value is wanted.
    fn visit(&mut self, node: &Node, keys: &[Key]) {
        match &node.shape {
            Shape::Empty => {}
            Shape::Scalar(text) if keys.is_empty() && node.span.length != usize::MAX => {
                self.with_colons.extend(text.contains([':', '：']).then_some(node.span.line));
            }
            Shape::Scalar(_) => self.stray(node),
            Shape::List(items) => items.iter().for_each(|item| self.visit(item, &[])),
            Shape::Map(pairs) => {
                let mut unseen: Vec<_> = keys.iter().collect();
                for (key, value) in pairs.iter() {
                    let name = if let Shape::Scalar(name) = &key.shape { fold(name) } else { String::new() };
                    if let Some(index) = unseen.iter().position(|known| known.name == name) {
                        self.declared.push(key.span);
                        self.visit(value, unseen.swap_remove(index).kind.keys());
                    } else if name == "<<" {
                        let merged =
                            if let Shape::List(maps) = &value.shape { &maps[..] } else { std::slice::from_ref(value) };
                        merged.iter().for_each(|map| self.visit(map, keys));
                    } else {
                        self.stray(key);
                        self.stray(value);
                    }
                }
            }
        }
    }

    fn stray(&mut self, node: &Node) {
        self.strays.insert(node.span.line);
        match &node.shape {
            Shape::List(items) => items.iter().for_each(|item| self.stray(item)),
            Shape::Map(pairs) => pairs.iter().flat_map(|(key, value)| [key, value]).for_each(|part| self.stray(part)),
            Shape::Empty | Shape::Scalar(_) => {}
        }
    }
}
