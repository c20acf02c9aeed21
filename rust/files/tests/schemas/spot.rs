//! A walk through every place that a schema describes.

use std::collections::HashSet;

use serde_json::{Map, Value, json};

use crate::{SCHEMAS, Schema};

/// Stands for any text or id. The scenery has a boss room and a card of this name.
pub const ANY: &str = "x";

#[derive(Clone)]
pub enum Step {
    /// With the keys that are required beside it.
    Key(String, Map<String, Value>),
    /// Of a list, in place of the item at that index.
    Item(usize, Vec<Value>),
}

/// A place in a file, and what the schema says of it.
#[derive(Clone)]
pub struct Spot {
    pub schema: &'static Schema,
    pub node: &'static Value,
    pub path: Vec<Step>,
}

impl Spot {
    /// The node, with all that it refers to and each of its alternatives.
    fn parts(&self) -> Vec<&'static Value> {
        let (mut parts, mut next) = (vec![self.node], 0);
        while let Some(&part) = parts.get(next) {
            parts.extend(part["$ref"].as_str().map(|name| self.schema.root.pointer(&name[1..]).unwrap()));
            let branches = ["allOf", "anyOf"].into_iter().filter_map(|keyword| part[keyword].as_array()).flatten();
            // One value in place of a list is described by the list's items.
            parts.extend(branches.filter(|branch| **branch != part["anyOf"][0]["items"]));
            next += 1;
        }
        parts
    }

    pub fn get(&self, keyword: &str) -> Option<&'static Value> {
        self.parts().into_iter().find_map(|part| part.get(keyword))
    }

    pub fn count(&self, keyword: &str) -> Option<usize> {
        self.get(keyword).map(|count| count.as_u64().unwrap() as usize)
    }

    pub fn properties(&self) -> impl Iterator<Item = (&'static String, &'static Value)> + use<> {
        self.get("properties").and_then(Value::as_object).into_iter().flatten()
    }

    /// What an editor offers here.
    pub fn completions(&self) -> Vec<Value> {
        let lists = self.parts().into_iter().flat_map(|part| [&part["enum"], &part["examples"]]);
        lists.filter_map(Value::as_array).flatten().cloned().collect()
    }

    pub fn at(&self, node: &'static Value, step: Option<Step>) -> Self {
        Self { node, path: self.path.iter().cloned().chain(step).collect(), ..*self }
    }

    pub fn required(&self) -> Map<String, Value> {
        // Neither half of a blueprint can be tried without the other.
        if self.properties().any(|(key, _)| key == "palette") {
            return Map::from_iter([
                ("palette".to_owned(), json!({ ANY: "stone" })),
                ("layers".to_owned(), json!(ANY)),
            ]);
        }
        // A cost with nothing to buy is a slip.
        if self.properties().any(|(key, _)| key == "price") && self.properties().any(|(key, _)| key == "otherwise") {
            return Map::from_iter([("name".to_owned(), json!(ANY))]);
        }
        let is_required =
            |key: &str| self.get("required").and_then(Value::as_array).is_some_and(|keys| keys.contains(&json!(key)));
        let required = self.properties().filter(|(key, _)| is_required(key));
        required.map(|(key, node)| (key.clone(), self.at(node, None).sample())).collect()
    }

    pub fn sample(&self) -> Value {
        let list = || Some(json!(vec![self.items().first()?.sample(); self.count("minItems").unwrap_or(1)]));
        (self.completions().into_iter().next())
            .or_else(|| self.get("minimum").cloned())
            .or_else(|| self.get("properties").map(|_| self.required().into()))
            .or_else(list)
            .unwrap_or(json!(ANY))
    }

    pub fn items(&self) -> Vec<Self> {
        let nodes = match self.get("items") {
            Some(Value::Array(nodes)) => nodes.iter().collect(),
            Some(node) => vec![node; self.count("minItems").unwrap_or(1)],
            None => Vec::new(),
        };
        let samples: Vec<_> = nodes.iter().map(|node| self.at(node, None).sample()).collect();
        let item = |(index, node)| self.at(node, Some(Step::Item(index, samples.clone())));
        nodes.into_iter().enumerate().map(item).collect()
    }

    /// Of a map whose keys the owner chooses: the keys on offer, and what each holds.
    pub fn free_keys(&self) -> Option<(Vec<String>, &'static Value)> {
        let offered = self.get("propertyNames").map(|names| self.at(names, None).completions()).unwrap_or_default();
        let keys = if offered.is_empty() { vec![ANY.to_owned()] } else { offered.iter().map(word).collect() };
        Some((keys, self.get("additionalProperties").filter(|node| node.is_object())?))
    }

    pub fn children(&self) -> Vec<Self> {
        let child = |key: &String, node| self.at(node, Some(Step::Key(key.clone(), self.required())));
        let fixed = self.properties().map(|(key, node)| child(key, node));
        fixed.chain(self.free_keys().map(|(keys, node)| child(&keys[0], node))).chain(self.items()).collect()
    }

    /// The least file that has `value` here.
    pub fn file_with(&self, value: &Value) -> Value {
        self.path.iter().rev().fold(value.clone(), |inner, step| match step.clone() {
            Step::Key(key, mut map) => {
                map.insert(key, inner);
                map.into()
            }
            Step::Item(index, mut list) => {
                list[index] = inner;
                list.into()
            }
        })
    }

    pub fn name(&self) -> String {
        let steps = self.path.iter().map(|step| match step {
            Step::Key(key, _) => format!(".{key}"),
            Step::Item(index, _) => format!("[{index}]"),
        });
        format!("{} {}", self.schema.file, steps.collect::<String>())
    }
}

pub fn word(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

/// Asks at each place of each file but the language files, whose keys are no reader's, and shows all faults at once.
pub fn everywhere<F: IntoIterator<Item = String>>(faults_at: impl Fn(&Spot) -> F) {
    let schemas = SCHEMAS.values().filter(|schema| !schema.file.contains("lang/"));
    let mut spots: Vec<_> = schemas.map(|schema| Spot { schema, node: &schema.root, path: Vec::new() }).collect();
    let (mut faults, mut walked, mut seen) = (Vec::new(), HashSet::new(), 0);
    while let Some(spot) = spots.pop() {
        faults.extend(faults_at(&spot).into_iter().map(|fault| format!("{}: {fault}", spot.name())));
        // Each floor has the same rules, and each trigger the same filters.
        if spot.get("properties").is_none_or(|keys| walked.insert((spot.schema.file, keys))) {
            spots.extend(spot.children());
        }
        seen += 1;
    }
    assert!(seen > 500, "only {seen} places");
    assert!(faults.is_empty(), "the schemas and the readers differ:\n{}", faults.join("\n"));
}
