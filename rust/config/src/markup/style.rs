//! Colours and decorations, and the `&` and `§` codes that stand for them.

/// In the order of their codes, `k` to `o`.
pub(super) const DECORATION_CODES: &str = "klmno";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Color {
    /// One of the sixteen, by its code.
    Named(char),
    Rgb(u32),
    /// By its number in the text. Each letter gets its own `Rgb` once all of them are known.
    Gradient(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Style {
    pub color: Option<Color>,
    /// A bit for each of [`DECORATION_CODES`].
    pub decorations: u8,
}

#[derive(Clone, Copy)]
pub(super) enum Code {
    Color(Color),
    /// Its bit.
    Decoration(u8),
    Reset,
}

impl Code {
    /// The code that `text` begins with, and the rest: `&c`, `&#rrggbb` or `&x&r&r&g&g&b&b`, with `sign` for `&`.
    pub fn split(text: &str, sign: char) -> Option<(Self, &str)> {
        let mut letters = text.strip_prefix(sign)?.chars();
        let rgb = |digits: &str| Some(Self::Color(Color::Rgb(parse_rgb(digits)?)));
        let code = match letters.next()?.to_ascii_lowercase() {
            '#' => rgb(&letters.by_ref().take(6).collect::<String>())?,
            'x' => {
                let digit = |_| letters.next().filter(|&first| first == sign).and_then(|_| letters.next());
                rgb(&(0..6).map(digit).collect::<Option<String>>()?)?
            }
            'r' => Self::Reset,
            digit if digit.is_ascii_hexdigit() => Self::Color(Color::Named(digit)),
            letter => Self::Decoration(1 << DECORATION_CODES.find(letter)?),
        };
        Some((code, letters.as_str()))
    }

    pub fn paint(self, out: &mut String) {
        match self {
            Self::Color(Color::Named(code)) => out.extend(['§', code]),
            Self::Color(Color::Rgb(rgb)) => out.extend(format!("x{rgb:06x}").chars().flat_map(|digit| ['§', digit])),
            Self::Color(Color::Gradient(_)) => unreachable!("a gradient is spread before it is painted"),
            Self::Decoration(bits) => {
                let set = DECORATION_CODES.chars().enumerate().filter(|(bit, _)| bits & 1 << bit != 0);
                out.extend(set.flat_map(|(_, code)| ['§', code]));
            }
            Self::Reset => out.push_str("§r"),
        }
    }
}

impl Style {
    /// What is in force at the end of a painted text.
    pub fn after(painted: &str) -> Self {
        let (mut style, mut rest) = (Self::default(), painted);
        while let Some(start) = rest.find('§') {
            let code = Code::split(&rest[start..], '§');
            style = code.map_or(style, |(code, _)| style.with(code));
            rest = code.map_or(&rest[start + '§'.len_utf8()..], |(_, after)| after);
        }
        style
    }

    /// A colour's code ends every decoration, as in the game.
    pub fn with(self, code: Code) -> Self {
        match code {
            Code::Color(color) => Self { color: Some(color), decorations: 0 },
            Code::Decoration(bit) => Self { decorations: self.decorations | bit, ..self },
            Code::Reset => Self::default(),
        }
    }

    /// Writes the fewest codes that lead here from `old`.
    pub fn paint_over(self, old: Self, out: &mut String) {
        let only_adds = self.color == old.color && old.decorations & !self.decorations == 0;
        if !only_adds {
            self.color.map_or(Code::Reset, Code::Color).paint(out);
        }
        Code::Decoration(self.decorations & if only_adds { !old.decorations } else { u8::MAX }).paint(out);
    }
}

/// Just six hex digits.
pub(super) fn parse_rgb(digits: &str) -> Option<u32> {
    let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    u32::from_str_radix(digits, 16).ok().filter(|_| is_hex)
}
