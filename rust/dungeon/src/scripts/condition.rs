//! Comparisons, joined by `and` and `or`.

use cinderdeep_config::{Formula, Value, fold, say};

use super::question::{Holds, SIGNS};
use super::{Amount, Figures, Question, Vocabulary, amount};

/// It holds if all the tests of any one list do, so `and` binds tighter than `or`.
#[derive(Clone, Debug)]
pub struct Condition(Vec<Vec<Test>>);

#[derive(Clone, Debug)]
enum Test {
    Compare(Formula, Holds, Formula),
    Ask(Question),
}

impl Condition {
    pub(crate) fn read(value: Value, vocabulary: &Vocabulary) -> Option<Self> {
        Self::read_part(value, value.word()?, vocabulary)
    }

    /// Reads `text`, which stands in `value`.
    pub(super) fn read_part(value: Value, text: &str, vocabulary: &Vocabulary) -> Option<Self> {
        if text.contains("&&") || text.contains("||") {
            return value.warn(say!("problem.story.joined"));
        }
        let all_of = |text| split_at(text, "and").into_iter().map(|test| Test::read(value, test, vocabulary)).collect();
        split_at(text, "or").into_iter().map(all_of).collect::<Option<_>>().map(Self)
    }

    /// `answer` asks another plugin's placeholder.
    pub fn holds(&self, figures: &Figures, mut answer: impl FnMut(&Question) -> bool) -> bool {
        let mut passes = |test: &Test| match test {
            Test::Compare(left, holds, right) => {
                let [left, right] = [left, right].map(|side| amount::evaluate(side, figures).unwrap_or(0.0));
                left.partial_cmp(&right).is_some_and(holds)
            }
            Test::Ask(question) => answer(question),
        };
        self.0.iter().any(|tests| tests.iter().all(&mut passes))
    }
}

impl Test {
    /// `{gold} >= 10`
    fn read(value: Value, text: &str, vocabulary: &Vocabulary) -> Option<Self> {
        if Question::begins(text) {
            let question = Question::read(value, text)?;
            vocabulary.placeholders.borrow_mut().insert(question.placeholder.clone());
            return Some(Self::Ask(question));
        }
        if text.matches('(').count() != text.matches(')').count() {
            return value.warn(say!("problem.story.joined"));
        }
        let found = SIGNS.iter().find_map(|&(sign, holds)| Some((text.split_once(sign)?, holds)));
        let ((left, right), holds) = found.or_else(|| value.warn(say!("problem.story.comparison")))?;
        let side = |text: &str| Amount::formula(value, text.trim(), vocabulary);
        Some(Self::Compare(side(left)?, holds, side(right)?))
    }
}

/// At each `word` that stands alone, outside quotes.
fn split_at<'a>(text: &'a str, word: &str) -> Vec<&'a str> {
    let (mut parts, mut start, mut end, mut quote) = (Vec::new(), 0, 0, None);
    for piece in text.split_inclusive(char::is_whitespace) {
        if quote.is_none() && fold(piece.trim()) == word {
            parts.push(&text[start..end]);
            start = end + piece.len();
        }
        for mark in piece.chars().filter(|mark| ['\'', '"'].contains(mark)) {
            quote = if quote == Some(mark) { None } else { quote.or(Some(mark)) };
        }
        end += piece.len();
    }
    parts.push(&text[start..]);
    parts
}
