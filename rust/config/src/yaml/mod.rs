//! YAML text to a tree with places.

mod traps;
mod tree;

use std::rc::Rc;

pub(crate) use traps::FALSE_SPACES;

use crate::source::Span;
use crate::{Severity, Text, say};

#[derive(Clone, Debug, Default)]
pub(crate) struct Node {
    pub shape: Shape,
    pub span: Span,
    /// What the owner wrote, when it begins with a colour code that YAML took for an anchor: `&7Cellars`.
    pub colored: Option<Colored>,
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Shape {
    #[default]
    Empty,
    Scalar(Rc<str>),
    List(Rc<[Node]>),
    Map(Rc<[(Node, Node)]>),
}

#[derive(Clone, Debug)]
pub(crate) struct Colored {
    pub text: Rc<str>,
    pub span: Span,
}

pub(crate) struct Fault {
    pub severity: Severity,
    pub span: Span,
    pub text: Text,
}

impl Fault {
    fn error(span: Span, text: Text) -> Self {
        Self { severity: Severity::Error, span, text }
    }
}

/// Each repair costs a parse of the whole file.
const MAX_REPAIRS: usize = 40;

/// Gives the tree and all faults. A known trap is reported, repaired in a copy, and the parse goes on past it.
pub(crate) fn parse(lines: &[String]) -> (Node, Vec<Fault>) {
    let mut lines = lines.to_vec();
    let mut faults = Vec::new();
    let mut guessed_indentation = false;
    for _ in 0..MAX_REPAIRS {
        let (span, detail) = match tree::build(&lines) {
            Ok((root, warnings)) => {
                faults.extend(warnings);
                return (root, faults);
            }
            Err(tree::ParseError::Limit(fault)) => {
                faults.push(fault);
                break;
            }
            Err(tree::ParseError::Syntax { span, detail }) => (span, detail),
        };
        let indents = traps::repair_indentation(&mut lines);
        guessed_indentation |= !indents.is_empty();
        let repaired = if indents.is_empty() { traps::repair_near(&mut lines, span.line) } else { indents };
        if repaired.is_empty() {
            if !guessed_indentation {
                faults.push(Fault::error(span, say!("problem.yaml.syntax", detail = detail)));
            }
            break;
        }
        faults.extend(repaired);
    }
    (Node::default(), faults)
}
