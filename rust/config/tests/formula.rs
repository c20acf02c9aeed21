use cinderdeep_config::{Formula, Text};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const VARIABLES: &[&str] = &["floor", "players"];

#[test]
fn formulas_give_what_a_calculator_gives() {
    let cases = [
        ("2", 2.0),
        ("1 + 0.25 * ({players} - 1)", 1.5),
        ("-2 ^ 2 + {floor} % 3", -2.0),
        ("floor({floor} / 2) + MAX(1, 2, {players})", 5.0),
        ("clamp({floor}, 1, 4) * pow(2, 3)", 32.0),
        ("if({floor} - 5, 10, 20) + if({players}, 1, 2)", 21.0),
        ("log10(100) + log(e) + 1.", 4.0),
        ("【{floor}－１】÷２", 2.0),
    ];
    for (written, expected) in cases {
        assert_eq!(Formula::parse(written, VARIABLES).unwrap().evaluate(&[5.0, 3.0]), expected, "{written}");
    }
}

#[test]
fn a_fault_names_its_part_and_what_was_meant() {
    let cases = [
        ("1 + {flor}", "problem.variable", "{flor}", Some("floor")),
        ("floor - 1", "problem.variable", "floor", Some("{floor}")),
        ("v0", "problem.variable", "v0", None),
        ("sqr(4)", "problem.formula.function", "sqr", Some("sqrt")),
        ("pow(4)", "problem.formula.arguments", "pow", None),
        ("1 + * 2", "problem.formula.unexpected", "* 2", None),
        ("1 2", "problem.formula.unexpected", "2", None),
        ("1,5", "problem.formula.comma", "1,5", None),
        ("(1 + 2", "problem.formula.unclosed", "(1 + 2", None),
        ("1 + ", "problem.formula.unfinished", "1 + ", None),
        (" ", "problem.formula.unfinished", " ", None),
    ];
    for (written, key, part, suggestion) in cases {
        let fault = Formula::parse(written, VARIABLES).unwrap_err();
        let Text::Phrase(found, _) = fault.text else { panic!("{fault:?}") };
        assert_eq!((found, fault.part.as_str(), fault.suggestion.as_deref()), (key, part, suggestion), "{written}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_is_a_formula_or_a_fault_within_it(written in r"(\{floor\}|min|[-+*/^%(),.{}e 019５×层]){0,9}") {
        if let Err(fault) = Formula::parse(&written, VARIABLES) {
            prop_assert!(written.contains(&fault.part), "{:?}", fault);
        }
    }
}
