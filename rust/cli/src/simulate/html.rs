//! Markup. A tag or an attribute's name can only be a literal, and every other string is escaped.

use std::fmt::Write;

use cinderdeep_config::{Codes, Language, Text};

pub type Attributes<'a> = &'a [(&'static str, &'a str)];

pub struct Html<'a> {
    language: &'a Language,
    out: String,
}

impl<'a> Html<'a> {
    pub fn new(language: &'a Language) -> Self {
        Self { language, out: String::new() }
    }

    pub fn finish(self) -> String {
        self.out
    }

    pub fn plain(&self, text: &Text) -> String {
        self.language.render(text, Codes::Removed)
    }

    pub fn literal(&mut self, markup: &'static str) {
        self.out.push_str(markup);
    }

    pub fn text(&mut self, text: &Text) {
        self.escape(&self.plain(text));
    }

    pub fn element(&mut self, tag: &'static str, attributes: Attributes, fill: impl FnOnce(&mut Self)) {
        self.out.push('<');
        self.out.push_str(tag);
        for (name, value) in attributes {
            let _ = write!(self.out, " {name}=\"");
            self.escape(value);
            self.out.push('"');
        }
        self.out.push('>');
        fill(self);
        let _ = write!(self.out, "</{tag}>");
    }

    pub fn leaf(&mut self, tag: &'static str, attributes: Attributes, text: &Text) {
        self.element(tag, attributes, |html| html.text(text));
    }

    pub fn empty(&mut self, tag: &'static str, attributes: Attributes) {
        self.element(tag, attributes, |_| ());
    }

    /// The first `words` columns hold words, and the others figures.
    pub fn table(&mut self, heads: &[Text], words: usize, rows: impl Iterator<Item = Vec<Text>>) {
        let row = |html: &mut Self, tag, cells: &[Text]| {
            html.element("tr", &[], |html| {
                for (column, cell) in cells.iter().enumerate() {
                    html.leaf(tag, if column < words { &[("class", "words")] } else { &[] }, cell);
                }
            });
        };
        self.element("div", &[("class", "table"), ("tabindex", "0")], |html| {
            html.element("table", &[], |html| {
                html.element("thead", &[], |html| row(html, "th", heads));
                html.element("tbody", &[], |html| rows.for_each(|cells| row(html, "td", &cells)));
            });
        });
    }

    fn escape(&mut self, text: &str) {
        for letter in text.chars() {
            match letter {
                '&' => self.out.push_str("&amp;"),
                '<' => self.out.push_str("&lt;"),
                '>' => self.out.push_str("&gt;"),
                '"' => self.out.push_str("&quot;"),
                _ => self.out.push(letter),
            }
        }
    }
}
