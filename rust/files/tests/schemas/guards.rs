//! Every key of every file, sorted by whether its default is safe, and held to that.

use cinderdeep_config::{Key, Safety, Severity};
use cinderdeep_files::DECLARED;
use serde_json::{Value, json};

use crate::spot::{Spot, Step, everywhere};

/// An unknown key here is a warning. In config.yml it shuts the database only if `storage` is left out, and a slip for
/// `formulas` leaves the curve that every server starts with.
const LENIENT: [&str; 2] = ["config.yml", "world-scaling.yml"];

fn path_of(spot: &Spot) -> String {
    let mut path = spot.schema.file.rsplit('/').next().unwrap().to_owned();
    let mut at = Spot { node: &spot.schema.root, path: Vec::new(), ..*spot };
    for (depth, step) in spot.path.iter().enumerate() {
        if let Step::Key(key, _) = step {
            path +=
                if at.properties().any(|(known, _)| known == key) { format!(".{key}") } else { ".*".into() }.as_str();
        }
        let wanted = Spot { path: spot.path[..=depth].to_vec(), ..*spot }.name();
        at = at.children().into_iter().find(|child| child.name() == wanted).unwrap();
    }
    path
}

/// The declared keys of the map at `path`, each with whether it is a guard there.
fn declared(path: &str) -> Vec<(&'static Key, bool)> {
    let (file, steps) = path.split_once(".yml").unwrap();
    let under = |keys: &'static [Key], is_guard: bool| -> Vec<_> {
        let sorted =
            |key: &'static Key| (key, key.safety == Safety::Guard || key.safety == Safety::Inherited && is_guard);
        keys.iter().map(sorted).collect()
    };
    let top = under(DECLARED.iter().find(|(name, _)| *name == file).unwrap().1, false);
    steps.split('.').filter(|step| !["", "*"].contains(step)).fold(top, |keys, step| {
        let (key, is_guard) = keys.into_iter().find(|(key, _)| key.name == step).unwrap();
        under(key.kind.keys(), is_guard)
    })
}

/// The guards of the map at `path`, and its safe keys.
fn sorted(path: &str) -> [Vec<&'static str>; 2] {
    let keys = declared(path);
    [true, false]
        .map(|wanted| keys.iter().filter(|(_, is_guard)| *is_guard == wanted).map(|(key, _)| key.name).collect())
}

fn is_shut(spot: &Spot, value: &Value) -> bool {
    if spot.schema.file == "config.yml" {
        let storage = spot.read(value).settings.storage.clone();
        return storage.engine.is_none() || !storage.mysql.is_sound;
    }
    spot.problems(value).iter().any(|problem| problem.severity == Severity::Shut)
}

#[test]
fn just_the_declared_guards_stay_shut() {
    everywhere(|spot| {
        // One map in place of a list is sorted with the list's items.
        if spot.properties().next().is_none() || spot.get("items").is_some() {
            return Vec::new();
        }
        let path = path_of(spot);
        let [guards, safe] = sorted(&path);
        let with = |key: &str, value| {
            let mut map = spot.required();
            map.insert(key.to_owned(), value);
            Value::from(map)
        };
        // No key takes a list of lists of lists. What a safe list holds may have guards of its own.
        let verdict = |(key, is_guard): (&&str, bool)| {
            let holds_guards = !is_guard && !sorted(&format!("{path}.{key}"))[0].is_empty();
            (!holds_guards && is_shut(spot, &with(key, json!([[[1]]]))) != is_guard)
                .then(|| format!("`{key}` should be a guard: {is_guard}"))
        };
        let keys = guards.iter().map(|key| (key, true)).chain(safe.iter().map(|key| (key, false)));
        let mut faults: Vec<_> = keys.filter_map(verdict).collect();
        if !guards.is_empty() && !LENIENT.contains(&path.as_str()) && !is_shut(spot, &with("no-such-key", json!(1))) {
            faults.push("an unknown key beside a guard shuts nothing".to_owned());
        }
        faults
    });
}
