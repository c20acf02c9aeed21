//! Turns an owner's `&` codes and MiniMessage tags into `§` codes, which Spigot reads as well as Paper.

mod style;
mod tag;

use style::{Code, Color, Style};
use tag::{Family, Gradient, Tag};

/// A control character, which no text of a player's can hold.
pub const FOREIGN_MARK: char = '\u{2}';

/// What becomes of `&c`, `&#rrggbb`, `&x&r&r&g&g&b&b` and MiniMessage's tags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Codes {
    Kept,
    /// Turned into the server's `§` codes.
    Painted,
    Removed,
}

/// The text before the first `%plugin_name%`, that placeholder, and the text after it.
pub fn split_at_foreign(text: &str) -> Option<(&str, &str, &str)> {
    text.match_indices('%').find_map(|(start, _)| {
        let (inside, after) = text[start + 1..].split_once('%')?;
        let (plugin, _) = inside.split_once('_')?;
        let is_name = plugin.starts_with(|first: char| first.is_ascii_alphabetic())
            && plugin.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-');
        (is_name && !inside.contains('\n')).then(|| (&text[..start], &text[start..start + inside.len() + 2], after))
    })
}

/// The codes that carry the colour and the decorations at the end of a painted text over to a new line.
pub fn codes_in_force(painted: &str) -> String {
    let mut codes = String::new();
    Style::after(painted).paint_over(Style::default(), &mut codes);
    codes
}

pub(crate) fn starts_with_code(text: &str) -> bool {
    Code::split(text, '&').is_some()
}

pub(crate) fn has_tags(template: &str) -> bool {
    template.match_indices('<').any(|(start, _)| Tag::split(&template[start..]).is_some())
}

/// Of a text with no tags, whose codes need only be translated one by one.
pub(crate) fn write_codes(mut text: &str, codes: Codes, out: &mut String) {
    while let Some(start) = text.find('&').filter(|_| codes != Codes::Kept) {
        out.push_str(&text[..start]);
        let code = Code::split(&text[start..], '&');
        match code {
            Some((code, _)) if codes == Codes::Painted => code.paint(out),
            Some(_) => {}
            None => out.push('&'),
        }
        text = code.map_or(&text[start + 1..], |(_, rest)| rest);
    }
    out.push_str(text);
}

/// One text with tags. It is collected first, as a gradient depends on its length.
pub(crate) struct Markup<'a> {
    template: &'a str,
    marks_foreign: bool,
    /// Of the text that this one stands in. It returns when the last tag closes.
    outer: Style,
    style: Style,
    /// Each with the style before it.
    open: Vec<(Family, Style)>,
    gradients: Vec<Gradient>,
    letters: Vec<Letter>,
}

struct Letter {
    letter: char,
    /// `None` within another plugin's placeholder, which a code would cut in two.
    style: Option<Style>,
}

impl<'a> Markup<'a> {
    /// `before` is what has been painted so far.
    pub fn new(template: &'a str, marks_foreign: bool, before: &str) -> Self {
        let (outer, open, gradients, letters) = (Style::after(before), Vec::new(), Vec::new(), Vec::new());
        Self { template, marks_foreign, outer, style: outer, open, gradients, letters }
    }

    /// Reads these bytes of the template.
    pub fn read(&mut self, start: usize, end: usize) {
        let (template, mut at) = (self.template, start);
        while let Some(letter) = template[at..end].chars().next() {
            let rest = &template[at..];
            let foreign = (letter == '%' && self.marks_foreign).then(|| split_at_foreign(&template[at..end])).flatten();
            let after = if let Some((code, after)) = Code::split(rest, '&').or_else(|| Code::split(rest, '§')) {
                self.style = self.style.with(code);
                after
            } else if let Some((tag, after)) = Tag::split(rest) {
                self.apply(tag);
                after
            } else if let Some(("", placeholder, _)) = foreign {
                self.push_foreign(placeholder, self.style);
                &rest[placeholder.len()..]
            } else if letter == '\\' && Tag::split(&rest[1..]).is_some() {
                self.push('<', self.style);
                &rest[2..]
            } else {
                self.push(letter, self.style);
                &rest[letter.len_utf8()..]
            };
            at = template.len() - after.len();
        }
    }

    /// Adds a value that is already rendered. Only its own `§` codes count, and they end with it.
    pub fn insert(&mut self, mut painted: &str) {
        let mut style = self.style;
        while let Some(letter) = painted.chars().next() {
            let rest = &painted[letter.len_utf8()..];
            let foreign = (letter == FOREIGN_MARK).then(|| split_at_foreign(rest)).flatten();
            painted = if let Some((code, after)) = Code::split(painted, '§') {
                style = if matches!(code, Code::Reset) { self.style } else { style.with(code) };
                after
            } else if let Some(("", placeholder, after)) = foreign {
                self.push_foreign(placeholder, style);
                after
            } else {
                self.push(letter, style);
                rest
            };
        }
    }

    pub fn finish(mut self, codes: Codes, out: &mut String) {
        if codes == Codes::Removed {
            return out.extend(self.letters.iter().map(|letter| letter.letter));
        }
        self.spread_gradients();
        let mut shown = self.outer;
        for &Letter { letter, style } in &self.letters {
            if letter == '\n' {
                // Lore and variants are cut into lines, so each line brings its own codes.
                Style::default().paint_over(std::mem::take(&mut shown), out);
            } else if let Some(style) = style {
                style.paint_over(std::mem::replace(&mut shown, style), out);
            }
            out.push(letter);
        }
        self.open.first().map_or(self.style, |(_, before)| *before).paint_over(shown, out);
    }

    fn push(&mut self, letter: char, style: Style) {
        self.letters.push(Letter { letter, style: Some(style) });
    }

    fn push_foreign(&mut self, placeholder: &str, style: Style) {
        self.push(FOREIGN_MARK, style);
        self.letters.extend(placeholder.chars().map(|letter| Letter { letter, style: None }));
    }

    fn apply(&mut self, tag: Tag) {
        self.open.extend(tag.family().map(|family| (family, self.style)));
        match tag {
            Tag::Color(color) => self.style.color = Some(color),
            Tag::Gradient(gradient) => {
                self.style.color = Some(Color::Gradient(self.gradients.len()));
                self.gradients.push(gradient);
            }
            Tag::Decoration(bit, true) => self.style.decorations |= bit,
            Tag::Decoration(bit, false) => self.style.decorations &= !bit,
            Tag::Close(family) => {
                if let Some(index) = self.open.iter().rposition(|(open, _)| *open == family) {
                    self.style = self.open[index].1;
                    self.open.truncate(index);
                }
            }
            Tag::Reset => (self.style, self.open) = (Style::default(), Vec::new()),
        }
    }

    fn spread_gradients(&mut self) {
        for (number, gradient) in self.gradients.iter().enumerate() {
            let styles = self.letters.iter_mut().filter_map(|letter| letter.style.as_mut());
            let styles: Vec<_> = styles.filter(|style| style.color == Some(Color::Gradient(number))).collect();
            let count = styles.len();
            (0..).zip(styles).for_each(|(index, style)| style.color = Some(gradient.color(index, count)));
        }
    }
}
