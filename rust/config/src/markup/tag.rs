//! MiniMessage's tags for colours, gradients and decorations. Anything else in angle brackets is text.

use super::style::{Color, parse_rgb};

/// With its brackets. It leaves room for a gradient of 30 colours.
const LONGEST_TAG: usize = 256;

/// In the order of their codes.
const COLORS: [(&str, u32); 16] = [
    ("black", 0x000000),
    ("dark_blue", 0x0000aa),
    ("dark_green", 0x00aa00),
    ("dark_aqua", 0x00aaaa),
    ("dark_red", 0xaa0000),
    ("dark_purple", 0xaa00aa),
    ("gold", 0xffaa00),
    ("gray", 0xaaaaaa),
    ("dark_gray", 0x555555),
    ("blue", 0x5555ff),
    ("green", 0x55ff55),
    ("aqua", 0x55ffff),
    ("red", 0xff5555),
    ("light_purple", 0xff55ff),
    ("yellow", 0xffff55),
    ("white", 0xffffff),
];
/// Likewise.
const DECORATIONS: [&[&str]; 5] =
    [&["obfuscated", "obf"], &["bold", "b"], &["strikethrough", "st"], &["underlined", "u"], &["italic", "i", "em"]];
const RAINBOW: [u32; 6] = [0xff0000, 0xffff00, 0x00ff00, 0x00ffff, 0x0000ff, 0xff00ff];

pub(super) enum Tag {
    Color(Color),
    Gradient(Gradient),
    /// Its bit, and whether it is turned on.
    Decoration(u8, bool),
    Close(Family),
    Reset,
}

/// A closing tag ends the last open tag of its family, so `</color>` ends `<red>`, and `</b>` ends `<bold>`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    Color,
    Gradient,
    Decoration(u8),
}

pub(super) struct Gradient {
    stops: Vec<u32>,
    /// In stops.
    shift: f64,
    /// It leads back to its first colour.
    is_round: bool,
}

impl Tag {
    /// The tag that `text` begins with, and the rest.
    pub fn split(text: &str) -> Option<(Self, &str)> {
        let inside = text.strip_prefix('<')?;
        let length = inside.bytes().take(LONGEST_TAG).position(|byte| byte == b'>')?;
        let (inside, rest) = (inside[..length].to_ascii_lowercase(), &inside[length + 1..]);
        // With nothing left to decorate, it is an argument's name, as in `/trade <a> <b>`.
        if length == 1 && rest.split('\n').next().is_none_or(str::is_empty) {
            return None;
        }
        let tag = match inside.strip_prefix('/') {
            Some("color" | "colour" | "c") => Self::Close(Family::Color),
            Some(opening) => Self::Close(Self::opening(opening)?.family()?),
            None => Self::opening(&inside)?,
        };
        Some((tag, rest))
    }

    fn opening(inside: &str) -> Option<Self> {
        let parts: Vec<_> = inside.split(':').collect();
        let decoration = |name, is_on| {
            Some(Self::Decoration(1 << DECORATIONS.iter().position(|names| names.contains(&name))?, is_on))
        };
        match parts[..] {
            ["reset"] => Some(Self::Reset),
            ["color" | "colour" | "c", name] => Some(Self::Color(color(name)?.0)),
            ["gradient", ref arguments @ ..] => Gradient::between(arguments).map(Self::Gradient),
            ["rainbow"] => Gradient::rainbow("").map(Self::Gradient),
            ["rainbow", argument] => Gradient::rainbow(argument).map(Self::Gradient),
            [name, flag @ ("true" | "false")] => decoration(name, flag == "true"),
            [name] => match name.strip_prefix('!') {
                Some(name) => decoration(name, false),
                None => decoration(name, true).or_else(|| Some(Self::Color(color(name)?.0))),
            },
            _ => None,
        }
    }

    /// Of an opening tag.
    pub fn family(&self) -> Option<Family> {
        match self {
            Self::Color(_) => Some(Family::Color),
            Self::Gradient(_) => Some(Family::Gradient),
            Self::Decoration(bit, _) => Some(Family::Decoration(*bit)),
            Self::Close(_) | Self::Reset => None,
        }
    }
}

/// `red` or `#ff5555`, with its `0xRRGGBB`.
fn color(name: &str) -> Option<(Color, u32)> {
    if let Some(digits) = name.strip_prefix('#') {
        return parse_rgb(digits).map(|rgb| (Color::Rgb(rgb), rgb));
    }
    let name = name.replace("grey", "gray");
    let index = COLORS.iter().position(|(known, _)| *known == name)?;
    Some((Color::Named(char::from_digit(index as u32, 16)?), COLORS[index].1))
}

impl Gradient {
    /// Two or more colours, or none for white to black. A phase from -1 to 1 may follow.
    fn between(arguments: &[&str]) -> Option<Self> {
        let phase = arguments.last().and_then(|last| last.parse::<f64>().ok()).filter(|phase| phase.abs() <= 1.0);
        let names = &arguments[..arguments.len() - usize::from(phase.is_some())];
        let mut stops = match names {
            [] => vec![0xffffff, 0x000000],
            [_] => return None,
            _ => names.iter().map(|name| Some(color(name)?.1)).collect::<Option<_>>()?,
        };
        let mut phase = phase.unwrap_or(0.0);
        if phase < 0.0 {
            stops.reverse();
            phase += 1.0;
        }
        Some(Self { shift: phase * (stops.len() - 1) as f64, stops, is_round: false })
    }

    /// `!` reverses it, and a whole number shifts it by so many tenths.
    fn rainbow(argument: &str) -> Option<Self> {
        let (mut stops, phase) = (RAINBOW.to_vec(), argument.strip_prefix('!').unwrap_or(argument));
        if argument.starts_with('!') {
            stops.reverse();
        }
        let tenths = if phase.is_empty() { 0 } else { phase.parse::<i32>().ok()?.rem_euclid(10) };
        Some(Self { shift: f64::from(tenths) / 10.0 * stops.len() as f64, stops, is_round: true })
    }

    /// Of the letter at `index`, among `count`.
    pub fn color(&self, index: usize, count: usize) -> Color {
        let open_end = usize::from(!self.is_round);
        let place = (index * (self.stops.len() - open_end)) as f64 / (count - open_end).max(1) as f64 + self.shift;
        let [from, to] = [place.floor(), place.ceil()].map(|stop| self.stops[stop as usize % self.stops.len()]);
        let channel = |shift: u32| {
            let [from, to] = [from, to].map(|rgb| f64::from(rgb >> shift & 0xff));
            ((from + (to - from) * place.fract()).round() as u32) << shift
        };
        Color::Rgb(channel(16) | channel(8) | channel(0))
    }
}
