//! Builds the tree from the parser's events, without recursion and within the limits.

use std::collections::{HashMap, HashSet};

use granit_parser::{Event, Marker, Options, Parser, ScalarStyle};

use super::{Colored, Fault, Node, Shape, traps};
use crate::source::Span;
use crate::{Severity, say};

const MAX_DEPTH: usize = 32;
const MAX_NODES: usize = 100_000;
/// Aliases of one long text would otherwise multiply it past any memory.
const MAX_TEXT_BYTES: usize = 16 << 20;

pub(super) enum ParseError {
    Syntax { span: Span, detail: String },
    Limit(Fault),
}

pub(super) fn build(lines: &[String]) -> Result<(Node, Vec<Fault>), ParseError> {
    let text = lines.join("\n");
    let mut builder = Builder { aliased: aliased_anchors(&text), ..Builder::default() };
    let mut warnings = Vec::new();
    let mut events = parser(&text).peekable();
    while let Some(next) = events.next() {
        let (event, marks) = next.map_err(|error| refusal(error.marker(), error.info(), lines))?;
        let span = span_of(&marks.start, &marks.end);
        if builder.root.is_some() && event.is_node() {
            if !matches!(event.scalar(), Some(("" | "~", _))) {
                warnings.push(Fault { severity: Severity::Warning, span, text: say!("problem.yaml.second-document") });
            }
            break;
        }
        match event {
            Event::Scalar { value, style, anchor_id, .. } => {
                let plain = matches!(style, ScalarStyle::Plain { .. });
                let empty = plain && matches!(&*value, "" | "~" | "null" | "Null" | "NULL");
                let anchor = events.next_if(|next| matches!(next, Ok((Event::Anchor { .. }, _))));
                let colored = anchor
                    .and_then(Result::ok)
                    .filter(|_| plain && !builder.aliased.contains(&anchor_id))
                    .and_then(|(_, at)| colored(&text, &at.start, if empty { &at.end } else { &marks.end }));
                let weight = Weight { nodes: 1, bytes: value.len(), depth: 0 };
                let shape = if empty { Shape::Empty } else { Shape::Scalar(value.into()) };
                builder.count(weight, span)?;
                builder.attach(Node { shape, span, colored }, weight, anchor_id);
            }
            Event::Alias { anchor_id, .. } => builder.alias(anchor_id, span)?,
            Event::SequenceStart { anchor_id, .. } => builder.open(false, anchor_id, span)?,
            Event::MappingStart { anchor_id, .. } => builder.open(true, anchor_id, span)?,
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => builder.close(&marks.end),
            _ => {}
        }
    }
    Ok((builder.root.unwrap_or_default(), warnings))
}

fn parser(text: &str) -> impl Iterator<Item = granit_parser::ParseResult<'_>> {
    let mut options = Options::default();
    options.emit_anchor_events = true;
    // Bukkit's reader accepts a closing bracket at any indentation, so owners' files have them.
    options.strict_indentation = false;
    Parser::new_from_str_with_options(text, options)
}

fn aliased_anchors(text: &str) -> HashSet<usize> {
    if !text.contains('*') {
        return HashSet::new();
    }
    parser(text).take(4 * MAX_NODES).map_while(Result::ok).filter_map(|(event, _)| event.alias_id()).collect()
}

fn span_of(start: &Marker, end: &Marker) -> Span {
    let length = if end.line() == start.line() { end.col().saturating_sub(start.col()) } else { usize::MAX };
    Span { line: start.line().saturating_sub(1), column: start.col(), length: length.max(1) }
}

fn colored(file: &str, start: &Marker, end: &Marker) -> Option<Colored> {
    let span = span_of(start, end);
    let rest = file.get(start.byte_offset()?..)?;
    let text: String = rest.chars().take(span.length).take_while(|letter| *letter != '\n').collect();
    traps::starts_with_color(&text).then(|| Colored { text: text.into(), span })
}

/// What a node counts toward the limits, with its aliases expanded.
#[derive(Clone, Copy, Default)]
struct Weight {
    nodes: usize,
    bytes: usize,
    depth: usize,
}

struct Open {
    is_map: bool,
    anchor: usize,
    span: Span,
    children: Vec<Node>,
    weight: Weight,
}

#[derive(Default)]
struct Builder {
    root: Option<Node>,
    open: Vec<Open>,
    anchors: HashMap<usize, (Node, Weight)>,
    aliased: HashSet<usize>,
    total: Weight,
}

impl Builder {
    fn count(&mut self, weight: Weight, span: Span) -> Result<(), ParseError> {
        self.total.nodes += weight.nodes;
        self.total.bytes += weight.bytes;
        if self.open.len() + weight.depth > MAX_DEPTH {
            Err(too_deep(span))
        } else if self.total.nodes > MAX_NODES || self.total.bytes > MAX_TEXT_BYTES {
            Err(ParseError::Limit(Fault::error(span, say!("problem.yaml.too-many-nodes"))))
        } else {
            Ok(())
        }
    }

    fn alias(&mut self, anchor: usize, span: Span) -> Result<(), ParseError> {
        // An anchor that isn't closed yet holds its own alias, which would nest without end.
        let (node, weight) = self.anchors.get(&anchor).cloned().ok_or_else(|| too_deep(span))?;
        self.count(weight, span)?;
        self.attach(node, weight, 0);
        Ok(())
    }

    fn open(&mut self, is_map: bool, anchor: usize, span: Span) -> Result<(), ParseError> {
        let weight = Weight { nodes: 1, bytes: 0, depth: 1 };
        self.count(weight, span)?;
        self.open.push(Open { is_map, anchor, span, children: Vec::new(), weight });
        Ok(())
    }

    fn close(&mut self, end: &Marker) {
        let Some(Open { is_map, anchor, mut span, children, weight }) = self.open.pop() else { return };
        span.length = if end.line() == span.line + 1 { end.col().saturating_sub(span.column) } else { usize::MAX };
        let shape = if is_map {
            Shape::Map(children.chunks_exact(2).map(|pair| (pair[0].clone(), pair[1].clone())).collect())
        } else {
            Shape::List(children.into())
        };
        self.attach(Node { shape, span, colored: None }, weight, anchor);
    }

    fn attach(&mut self, node: Node, weight: Weight, anchor: usize) {
        if self.aliased.contains(&anchor) {
            self.anchors.insert(anchor, (node.clone(), weight));
        }
        match self.open.last_mut() {
            Some(parent) => {
                parent.children.push(node);
                parent.weight.nodes += weight.nodes;
                parent.weight.bytes += weight.bytes;
                parent.weight.depth = parent.weight.depth.max(weight.depth + 1);
            }
            None if matches!(node.shape, Shape::Empty) => {}
            None => self.root = Some(node),
        }
    }
}

/// The parser reads ahead, so in a deep enough file it meets its own limit before we meet ours.
fn refusal(at: &Marker, detail: String, lines: &[String]) -> ParseError {
    let mut span = span_of(at, at);
    if detail.contains("recursion limit") {
        return too_deep(span);
    }
    // An error at the end of the file belongs to its last written line.
    while span.line > 0 && lines.get(span.line).is_none_or(|line| line.trim().is_empty()) {
        span.line -= 1;
        span.column = lines.get(span.line).map_or(0, |line| line.chars().count());
    }
    ParseError::Syntax { span, detail }
}

fn too_deep(span: Span) -> ParseError {
    ParseError::Limit(Fault::error(span, say!("problem.yaml.too-deep", limit = MAX_DEPTH)))
}
