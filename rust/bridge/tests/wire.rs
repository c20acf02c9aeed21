//! The examples in tests/wire, which the shim's tests read too.

use cinderdeep_base::wire::{Effect, Event};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

fn check<T: Serialize + DeserializeOwned>(file: &str) {
    let examples: Vec<Value> = serde_json::from_str(file).unwrap();
    for example in &examples {
        let read: T = serde_json::from_value(example.clone()).unwrap();
        assert_eq!(&serde_json::to_value(read).unwrap(), example);
    }

    // serde lists every variant when it meets an unknown one.
    let complaint = serde_json::from_value::<T>(json!({"is": "?"})).err().unwrap().to_string();
    for variant in complaint.split('`').skip(3).step_by(2) {
        assert!(examples.iter().any(|example| example["is"] == variant), "{variant} has no example");
    }
}

#[test]
fn every_event_has_an_example_that_loses_nothing() {
    check::<Event>(include_str!("../../../tests/wire/events.json"));
}

#[test]
fn every_effect_has_an_example_that_loses_nothing() {
    check::<Effect>(include_str!("../../../tests/wire/effects.json"));
}
