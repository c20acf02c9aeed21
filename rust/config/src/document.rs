//! One YAML file being read, and the problems found in it so far.

use std::cell::RefCell;
use std::sync::Arc;

use crate::source::{Source, Span, Undecodable, decode};
use crate::yaml::{self, Node, Shape};
use crate::{Diagnostic, Guard, Key, Place, Section, Severity, Value, say};

pub const MAX_FILE_BYTES: usize = 1 << 20;
const MAX_PROBLEMS: usize = 200;

pub struct Document {
    source: Arc<Source>,
    root: Node,
    /// The parser repaired some text, or left some out.
    pub(crate) has_faults: bool,
    problems: RefCell<Vec<Diagnostic>>,
}

impl Document {
    /// A file that can't be parsed reads as empty, and carries an error.
    pub fn parse(name: &str, bytes: &[u8]) -> Self {
        let refused = |text| Self::new(name, "", vec![Diagnostic::error(Place::whole(name), text)]);
        if bytes.len() > MAX_FILE_BYTES {
            return refused(say!("problem.file.too-large"));
        }
        let text = match decode(bytes) {
            Ok(text) => text,
            Err(Undecodable { text, at }) => {
                let document = Self::new(name, &text, Vec::new());
                document.report(Diagnostic::error(document.place(at), say!("problem.file.not-utf8")));
                return document;
            }
        };
        let mut document = Self::new(name, &text, Vec::new());
        let (root, faults) = yaml::parse(&document.source.lines);
        document.root = root;
        document.has_faults = !faults.is_empty();
        for fault in faults {
            let place = document.place(fault.span);
            document.report(Diagnostic { severity: fault.severity, ..Diagnostic::warning(place, fault.text) });
        }
        document
    }

    /// The default of a [`Key`](crate::Key): a list in `[..]`, a map in `{ .. }`, or else one value with no quotes.
    pub fn of_default(text: &str) -> Self {
        if text.starts_with('[') || text.starts_with("{ ") {
            return Self::parse("", text.as_bytes());
        }
        Self { root: Node { shape: Shape::Scalar(text.into()), ..Node::default() }, ..Self::new("", "", Vec::new()) }
    }

    fn new(name: &str, text: &str, problems: Vec<Diagnostic>) -> Self {
        Self {
            source: Arc::new(Source::new(name, text)),
            root: Node::default(),
            has_faults: false,
            problems: RefCell::new(problems),
        }
    }

    pub fn root(&self) -> Value<'_> {
        Value::new(self, &self.root)
    }

    /// The whole file under `guard`, with what parsing it left out.
    pub fn guarded_by<'a>(&'a self, guard: &'a Guard) -> Value<'a> {
        for problem in self.problems.borrow_mut().iter_mut().filter(|problem| problem.severity == Severity::Warning) {
            guard.shut();
            *problem = problem.clone().shutting(guard.consequence.clone());
        }
        self.root().guarded_by(guard)
    }

    /// The top-level map.
    pub fn section(&self, keys: &'static [Key]) -> Section<'_> {
        Section::read(self.root(), keys)
    }

    pub fn lines(&self) -> &[String] {
        &self.source.lines
    }

    pub fn count_problems(&self) -> usize {
        self.problems.borrow().len()
    }

    pub fn is_unusable(&self) -> bool {
        self.problems.borrow().iter().any(Diagnostic::is_fatal)
    }

    pub fn report(&self, problem: Diagnostic) {
        let mut problems = self.problems.borrow_mut();
        // An alias is read once for each use, but it is written once.
        if problems.contains(&problem) {
            return;
        }
        if problems.len() < MAX_PROBLEMS || problem.is_error() {
            problems.push(problem);
        } else if problems.len() == MAX_PROBLEMS {
            problems.push(Diagnostic::warning(problem.place, say!("problem.file.too-many", limit = MAX_PROBLEMS)));
        }
    }

    /// Whether further warnings would be dropped, so that it isn't worth looking for a suggestion.
    pub(crate) fn is_flooded(&self) -> bool {
        self.problems.borrow().len() > MAX_PROBLEMS
    }

    /// All problems, in the order of the file.
    pub fn finish(self) -> Vec<Diagnostic> {
        let mut problems = self.problems.into_inner();
        problems.sort_by_key(|problem| problem.place.span);
        problems
    }

    pub(crate) fn place(&self, span: Span) -> Place {
        Place { source: self.source.clone(), span }
    }
}
