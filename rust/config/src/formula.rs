//! Arithmetic over `{variables}`, parsed once.

use meval::tokenizer::Token;
use meval::{ContextProvider, Error, Expr, FuncEvalError, ParseError};

use crate::spelling::narrow;
use crate::{Text, closest, fold, say};

const FUNCTIONS: [&str; 17] = [
    "abs", "ceil", "clamp", "cos", "exp", "floor", "if", "ln", "log", "log10", "log2", "max", "min", "pow", "round",
    "sin", "sqrt",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Formula {
    expression: Expr,
}

#[derive(Debug)]
pub struct FormulaError {
    pub text: Text,
    /// The stretch of the formula at fault.
    pub part: String,
    pub suggestion: Option<String>,
}

impl FormulaError {
    fn new(text: Text, part: &str) -> Self {
        Self { text, part: part.to_owned(), suggestion: None }
    }
}

impl Formula {
    pub fn parse(written: &str, variables: &[&str]) -> Result<Self, FormulaError> {
        if let Some(number) = decimal_comma(written) {
            return Err(FormulaError::new(say!("problem.formula.comma", number = number), number));
        }
        let plain = Plain::of(written, variables)?;
        let expression: Expr = plain.text.parse().map_err(|error| match error {
            Error::ParseError(ParseError::UnexpectedToken(byte)) => unexpected(written, plain.origins.get(byte)),
            Error::ParseError(ParseError::MissingRParen(_)) => {
                FormulaError::new(say!("problem.formula.unclosed"), written)
            }
            _ => unexpected(written, None),
        })?;
        expression.iter().try_for_each(check_function)?;
        Ok(Self { expression })
    }

    /// `values` follow the order of the variables given to [`parse`](Self::parse). The result may be infinite or NaN.
    pub fn evaluate(&self, values: &[f64]) -> f64 {
        self.evaluate_with(values, &[])
    }

    /// Whether it has the variable with this index.
    pub fn uses(&self, variable: usize) -> bool {
        self.expression.contains(&Token::Var(format!("v{variable}")))
    }

    /// For variables whose values stand in two lists, one after the other.
    pub fn evaluate_with(&self, values: &[f64], more: &[f64]) -> f64 {
        self.expression.eval_with_context(Scope(values, more)).unwrap_or(f64::NAN)
    }
}

/// Digits on both sides of a comma that no function needs, as in `max(1, 0,5 * {floor})`.
fn decimal_comma(written: &str) -> Option<&str> {
    struct Brackets<'a> {
        spare_commas: i32,
        suspect: Option<&'a str>,
    }
    let is_digit = |letter: char| narrow(letter).is_ascii_digit();
    let mut open = vec![Brackets { spare_commas: 0, suspect: None }];
    for (byte, letter) in written.char_indices() {
        let (before, after) = (&written[..byte], &written[byte + letter.len_utf8()..]);
        match narrow(letter) {
            '(' | '[' => {
                let before = before.trim_end();
                let name = fold(&before[before.trim_end_matches(char::is_alphabetic).len()..]);
                let spare_commas = match name.as_str() {
                    "max" | "min" | "pow" => 1,
                    "clamp" | "if" => 2,
                    _ => 0,
                };
                open.push(Brackets { spare_commas, suspect: None });
            }
            ')' | ']' if open.len() > 1 => drop(open.pop()),
            ',' => {
                let brackets = open.last_mut()?;
                brackets.spare_commas -= 1;
                if before.ends_with(is_digit) && after.starts_with(is_digit) {
                    let end = written.len() - after.trim_start_matches(is_digit).len();
                    brackets.suspect.get_or_insert(&written[before.trim_end_matches(is_digit).len()..end]);
                }
                if brackets.spare_commas < 0 && brackets.suspect.is_some() {
                    return brackets.suspect;
                }
            }
            _ => {}
        }
    }
    None
}

fn unexpected(written: &str, at: Option<&usize>) -> FormulaError {
    match at.map(|&byte| written[byte..].trim()).filter(|rest| !rest.is_empty()) {
        Some(rest) => FormulaError::new(say!("problem.formula.unexpected", rest = rest), rest),
        None => FormulaError::new(say!("problem.formula.unfinished"), written),
    }
}

fn check_function(token: &Token) -> Result<(), FormulaError> {
    let Token::Func(name, count) = token else { return Ok(()) };
    match Scope(&[], &[]).eval_func(name, &vec![1.0; count.unwrap_or(0)]) {
        Ok(_) => Ok(()),
        Err(_) if FUNCTIONS.contains(&name.as_str()) => {
            Err(FormulaError::new(say!("problem.formula.arguments", name = name.as_str()), name))
        }
        Err(_) => {
            let text = say!("problem.formula.function", name = name.as_str(), known = FUNCTIONS.join(", "));
            let suggestion = closest(name, FUNCTIONS).map(str::to_owned);
            Err(FormulaError { suggestion, ..FormulaError::new(text, name) })
        }
    }
}

/// A formula in meval's own spelling: ASCII, whole numerals, variables by index. meval panics on a numeral or a
/// formula that breaks off, so neither gets this far.
#[derive(Default)]
struct Plain {
    text: String,
    /// For each byte of `text`, the byte of the written formula that it came from.
    origins: Vec<usize>,
}

impl Plain {
    fn of(written: &str, variables: &[&str]) -> Result<Self, FormulaError> {
        let mut plain = Self::default();
        let mut letters = written.char_indices().map(|(byte, letter)| (byte, narrow(letter))).peekable();
        while let Some((start, first)) = letters.next() {
            let mut word = String::from(first);
            let mut read_on = |more: &dyn Fn(&str, char) -> bool| {
                while let Some((_, letter)) = letters.next_if(|(_, letter)| more(&word, *letter)) {
                    word.push(letter);
                }
            };
            match first {
                '{' => read_on(&|word, _| !word.ends_with('}')),
                '0'..='9' | '.' => read_on(&|word, next| {
                    next.is_ascii_digit() || ".eE".contains(next) || word.ends_with(['e', 'E']) && "+-".contains(next)
                }),
                _ if first.is_alphabetic() => read_on(&|_, next| next.is_alphanumeric() || next == '_'),
                _ => {}
            }
            let as_written = &written[start..letters.peek().map_or(written.len(), |(byte, _)| *byte)];
            while letters.next_if(|(_, letter)| letter.is_whitespace()).is_some() {}
            let is_call = letters.peek().is_some_and(|(_, letter)| *letter == '(');
            let token = match first {
                '0'..='9' | '.' => crate::parse_number(&word).map(|number| format!(" {number}")),
                '+' | '-' | '*' | '/' | '%' | '^' | '(' | ')' | ',' => Some(word),
                '[' => Some("(".to_owned()),
                ']' => Some(")".to_owned()),
                _ if first.is_whitespace() => Some(String::new()),
                _ if first.is_alphabetic() && is_call => word.is_ascii().then(|| format!(" {}", word.to_lowercase())),
                _ if first.is_alphabetic() || first == '{' => Some(variable(&word, as_written, variables)?),
                _ => None,
            };
            plain.text += &token.ok_or_else(|| unexpected(written, Some(&start)))?;
            plain.origins.resize(plain.text.len(), start);
        }
        if plain.text.ends_with(|last: char| last.is_ascii_alphanumeric() || last == ')') {
            Ok(plain)
        } else {
            Err(unexpected(written, None))
        }
    }
}

fn variable(word: &str, as_written: &str, variables: &[&str]) -> Result<String, FormulaError> {
    let name = fold(word.trim_matches(['{', '}']));
    let braced = word.starts_with('{') && word.ends_with('}');
    match variables.iter().position(|known| fold(known) == name) {
        Some(index) if braced => Ok(format!(" v{index}")),
        None if !braced && name == "pi" => Ok(format!(" {}", std::f64::consts::PI)),
        None if !braced && name == "e" => Ok(format!(" {}", std::f64::consts::E)),
        exact => {
            let known = variables.iter().map(|name| format!("{{{name}}}")).collect::<Vec<_>>().join(", ");
            let text = say!("problem.variable", name = as_written, known = known);
            let suggestion = match exact {
                Some(index) => Some(format!("{{{}}}", variables[index])),
                None => closest(&name, variables.iter().copied()).map(str::to_owned),
            };
            Err(FormulaError { suggestion, ..FormulaError::new(text, as_written) })
        }
    }
}

/// meval's own context is slow to make, and can't cross threads.
struct Scope<'a>(&'a [f64], &'a [f64]);

impl ContextProvider for Scope<'_> {
    fn get_var(&self, name: &str) -> Option<f64> {
        self.0.iter().chain(self.1).nth(name.strip_prefix('v')?.parse().ok()?).copied()
    }

    fn eval_func(&self, name: &str, arguments: &[f64]) -> Result<f64, FuncEvalError> {
        Ok(match (name, arguments) {
            ("abs", [x]) => x.abs(),
            ("ceil", [x]) => x.ceil(),
            ("clamp", [x, low, high]) => x.max(*low).min(*high),
            ("cos", [x]) => x.cos(),
            ("exp", [x]) => x.exp(),
            ("floor", [x]) => x.floor(),
            ("if", [test, positive, otherwise]) => *if *test > 0.0 { positive } else { otherwise },
            ("ln" | "log", [x]) => x.ln(),
            ("log10", [x]) => x.log10(),
            ("log2", [x]) => x.log2(),
            ("max", [first, rest @ ..]) => rest.iter().copied().fold(*first, f64::max),
            ("min", [first, rest @ ..]) => rest.iter().copied().fold(*first, f64::min),
            ("pow", [x, y]) => x.powf(*y),
            ("round", [x]) => x.round(),
            ("sin", [x]) => x.sin(),
            ("sqrt", [x]) => x.sqrt(),
            _ => return Err(FuncEvalError::UnknownFunction),
        })
    }
}
