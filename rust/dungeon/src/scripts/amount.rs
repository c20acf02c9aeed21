//! A number that is rolled from a range, or that a formula gives from the state of the run.

use cinderdeep_base::dice::Dice;
use cinderdeep_base::factors::tidy;
use cinderdeep_config::{Formula, Interval, Value, may_be_thousands, parse_money, parse_range, say};

use super::Vocabulary;
use super::variables::{Figures, IN_AMOUNTS};

const LARGEST: f64 = 1e9;

#[derive(Clone, Debug)]
pub enum Amount {
    Formula(Formula),
    /// Whole ends give a whole number.
    Between(f64, f64),
}

impl Amount {
    pub fn built_in(formula: &str) -> Self {
        Self::Formula(Formula::parse(formula, IN_AMOUNTS).expect("a built-in formula parses"))
    }

    pub(crate) fn read(value: Value, vocabulary: &Vocabulary) -> Option<Self> {
        if value.is_list() {
            return value.interval(0..=LARGEST as u32).map(|range| Self::Between(range.min.into(), range.max.into()));
        }
        Self::read_part(value, value.word()?, vocabulary)
    }

    pub(crate) fn read_price(value: Value, vocabulary: &Vocabulary) -> Option<Self> {
        match value.scalar().and_then(parse_money) {
            Some(_) => value.money(LARGEST).map(|price| Self::Between(price, price)),
            None => Self::read(value, vocabulary),
        }
    }

    /// Reads `text`, which stands in `value`.
    pub(super) fn read_part(value: Value, text: &str, vocabulary: &Vocabulary) -> Option<Self> {
        // `1.125` is a likely amount of health. No one pads a fraction to `1.500`.
        let mut numbers = text.split(|letter: char| !letter.is_ascii_digit() && letter != '.');
        if let Some(number) = numbers.find(|number| may_be_thousands(number) && number.ends_with('0')) {
            return value.warn(say!("problem.value.thousands", text = number));
        }
        match parse_range(text).or_else(|| parse_money(text).map(|number| (number, number))) {
            Some((low, high)) if low > high => value.warn(say!("problem.value.reversed", text = text.trim())),
            Some((low, high)) => Some(Self::Between(low.clamp(-LARGEST, LARGEST), high.clamp(-LARGEST, LARGEST))),
            None => match leading_range(text) {
                Some(range) => value.warn(say!("problem.formula.inner-range", text = range)),
                None => Self::formula(value, text, vocabulary).map(Self::Formula),
            },
        }
    }

    pub(super) fn formula(value: Value, text: &str, vocabulary: &Vocabulary) -> Option<Formula> {
        vocabulary.note_variables_in(text, value);
        vocabulary.with_variables(IN_AMOUNTS, |known| value.formula_in(text, known))
    }

    /// Only a range uses the dice. `None` when a formula gives no number.
    pub fn try_roll(&self, figures: &Figures, dice: &mut Dice) -> Option<f64> {
        Some(match *self {
            Self::Formula(ref formula) => evaluate(formula, figures)?,
            Self::Between(low, high) if low == high => low,
            Self::Between(low, high) if low.fract() == 0.0 && high.fract() == 0.0 => {
                dice.within(Interval::new(low as u32, high as u32)).into()
            }
            Self::Between(low, high) => low + (high - low) * dice.fraction(),
        })
    }

    /// A formula is judged with every variable at 1.
    pub(super) fn is_a_loss(&self) -> bool {
        match self {
            Self::Formula(formula) => formula.evaluate_with(&[1.0; IN_AMOUNTS.len()], &[]) <= 0.0,
            Self::Between(_, high) => *high <= 0.0,
        }
    }

    /// No number at all counts as 0.
    pub fn roll(&self, figures: &Figures, dice: &mut Dice) -> f64 {
        self.try_roll(figures, dice).unwrap_or(0.0)
    }
}

/// One that begins a formula or its brackets, as in `5-10 * {floor}`. After an operator, a dash can only subtract.
fn leading_range(formula: &str) -> Option<&str> {
    let is_in_range = |letter: char| letter.is_ascii_digit() || ".-".contains(letter);
    let mut starts =
        formula.split(['(', ',']).filter_map(|part| part.trim_start().split(|letter| !is_in_range(letter)).next());
    starts.find(|start| parse_range(start).is_some_and(|(low, high)| low < high))
}

pub(super) fn evaluate(formula: &Formula, figures: &Figures) -> Option<f64> {
    Some(formula.evaluate_with(&figures.built_in, &figures.own))
        .filter(|amount| amount.is_finite())
        .map(|amount| tidy(amount.clamp(-LARGEST, LARGEST)))
}
