//! One language file, and the rendering of [`Text`] through it.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::markup::{Codes, FOREIGN_MARK, Markup, has_tags, split_at_foreign, write_codes};
use crate::{Text, Value, fold, say};

const MAX_LINES: usize = 100;
/// With its sections' names, of which each phrase holds a copy.
const MAX_KEY_CHARS: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct Language {
    /// As in the file's name: `en`, `zh_CN`.
    pub code: String,
    /// By dotted key. The lines of a list are joined by line breaks.
    pub phrases: BTreeMap<String, String>,
}

impl Language {
    /// Lays a file's phrases over those already held. `accept` sees each key with its value, and may refuse it.
    pub fn overlay<'a>(&mut self, file: Value<'a>, accept: &dyn Fn(&str, Value<'a>) -> bool) {
        self.overlay_section("", file, accept);
    }

    fn overlay_section<'a>(&mut self, prefix: &str, section: Value<'a>, accept: &dyn Fn(&str, Value<'a>) -> bool) {
        for (name, value) in section.entries(|key| key.word().map(fold)) {
            let key = format!("{prefix}{name}");
            if key.chars().count() > MAX_KEY_CHARS {
                value.warn::<()>(say!("problem.key.too-long", limit = MAX_KEY_CHARS));
            } else if value.is_map() {
                self.overlay_section(&format!("{key}."), value, accept);
            } else if accept(&key, value) {
                let lines: Option<Vec<_>> = value.items(MAX_LINES).into_iter().map(Value::text).collect();
                self.phrases.extend(lines.map(|lines| (key, lines.join("\n"))));
            }
        }
    }

    pub fn render(&self, text: &Text, codes: Codes) -> String {
        let mut out = String::new();
        self.write(text, Pen { codes, marks: false }, &mut out);
        out
    }

    fn phrase<'a>(&'a self, key: &'a str) -> &'a str {
        self.phrases.get(key).map_or(key, String::as_str)
    }

    fn write(&self, text: &Text, pen: Pen, out: &mut String) {
        match text {
            Text::Plain(text) => out.extend(text.chars().filter(|&letter| letter != '§' && !letter.is_control())),
            Text::Phrase(key, values) => self.fill(self.phrase(key), values, pen, out),
            Text::Worded(wording, values) => self.fill(wording.in_language(&self.code), values, pen, out),
            Text::Expanded(text) => self.write(text, Pen { marks: true, ..pen }, out),
            Text::Variant(text, roll) => {
                let mut all = String::new();
                self.write(text, pen, &mut all);
                let lines: Vec<_> = all.split('\n').collect();
                out.push_str(lines[*roll as usize % lines.len()]);
            }
            Text::List(items) => {
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        self.fill(self.phrase("comma"), &[], pen, out);
                    }
                    self.write(item, pen, out);
                }
            }
        }
    }

    /// A value is written out and never read again, so nothing in it can act as a code or a placeholder.
    fn fill(&self, template: &str, values: &[(&str, Text)], pen: Pen, out: &mut String) {
        if pen.codes != Codes::Kept && has_tags(template) {
            return self.fill_tagged(template, values, pen, out);
        }
        let mut written = 0;
        for (place, value) in values_in(template, values) {
            pen.write(&template[written..place.start], out);
            self.write(value, pen, out);
            written = place.end;
        }
        pen.write(&template[written..], out);
    }

    fn fill_tagged(&self, template: &str, values: &[(&str, Text)], pen: Pen, out: &mut String) {
        let (mut markup, mut written) = (Markup::new(template, pen.marks, out), 0);
        for (place, value) in values_in(template, values) {
            let mut rendered = String::new();
            self.write(value, pen, &mut rendered);
            markup.read(written, place.start);
            markup.insert(&rendered);
            written = place.end;
        }
        markup.read(written, template.len());
        markup.finish(pen.codes, out);
    }
}

/// Each placeholder that has a value, with its bytes.
fn values_in<'a>(template: &'a str, values: &'a [(&str, Text)]) -> impl Iterator<Item = (Range<usize>, &'a Text)> {
    placeholders(template).filter_map(|(start, name)| {
        let (_, value) = values.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some((start..start + name.len() + 2, value))
    })
}

/// Writes what an owner wrote.
#[derive(Clone, Copy)]
struct Pen {
    codes: Codes,
    marks: bool,
}

impl Pen {
    fn write(self, mut text: &str, out: &mut String) {
        while self.marks
            && let Some((before, placeholder, after)) = split_at_foreign(text)
        {
            write_codes(before, self.codes, out);
            out.push(FOREIGN_MARK);
            out.push_str(placeholder);
            text = after;
        }
        write_codes(text, self.codes, out);
    }
}

/// Each `{name}` of a template, with the byte of its opening brace.
pub fn placeholders(template: &str) -> impl Iterator<Item = (usize, &str)> {
    template.match_indices('{').filter_map(|(start, _)| {
        let rest = &template[start + 1..];
        let end = rest.find(|letter: char| !letter.is_alphanumeric() && !"_-.@".contains(letter))?;
        (end > 0 && rest[end..].starts_with('}')).then(|| (start, &rest[..end]))
    })
}

/// Warns of each `{variable}` in `text`, which stands in `value`, that isn't one of these.
pub fn check_variables(value: Value, text: &str, variables: &[&str]) {
    let is_known = |name: &str| name.starts_with('@') || variables.iter().any(|known| known.eq_ignore_ascii_case(name));
    for (_, name) in placeholders(text).filter(|(_, name)| !is_known(name)) {
        let known = variables.iter().map(|known| format!("{{{known}}}")).collect::<Vec<_>>().join(", ");
        let text = match variables {
            [] => say!("problem.no-variables", name = format!("{{{name}}}")),
            _ => say!("problem.variable", name = format!("{{{name}}}"), known = known),
        };
        value.warn_unknown::<()>(name, text, variables.iter().copied());
    }
}
