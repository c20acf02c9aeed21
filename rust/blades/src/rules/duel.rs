//! The `duel` section.

use cinderdeep_base::time::Seconds;
use cinderdeep_config::{Fields, Formula, Interval, Value, Wording, check_variables, fold, say};

use super::{built_in, minutes, power, power_range, share};

const MOST_RARE: usize = 50;
const MOST_VARIANTS: usize = 20;
/// One's own, and the other side's.
const POWERS: &[&str] = &["power", "other"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DuelRules {
    pub needs_consent: bool,
    pub answer_time: Seconds,
    pub window: Seconds,
    /// Both within the window, and at least 1.
    pub most_begun: usize,
    pub most_suffered: usize,
    pub rematch_wait: Seconds,
    pub power_edge: f64,
    pub hardness_edge: f64,
    pub full_hardness_gap: f64,
    pub least_chance: f64,
    pub stake: Interval,
    pub upset_prize: u32,
    /// Their chances add up to at most 1.
    pub rare: Vec<Rare>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rare {
    pub id: String,
    pub chance: f64,
    /// The challenger's new power, and the target's.
    pub powers: [Formula; 2],
    /// Whether a shatter ward holds it off.
    pub shatters: bool,
    /// A variant a line. The built-in outcomes have theirs in the language files.
    pub text: Option<Wording>,
}

const KEYS: &[&str] = &[
    "consent",
    "answer-seconds",
    "window-minutes",
    "challenges",
    "incoming",
    "same-target-minutes",
    "power-edge",
    "hardness-edge",
    "full-hardness-gap",
    "least-chance",
    "stake",
    "upset-prize",
    "rare",
];

impl DuelRules {
    pub(super) fn read(top: &Fields) -> Self {
        let duel = top.section("duel", KEYS);
        let count = |key| duel.read(key, |value| value.whole(1..=100)).unwrap_or(3) as usize;
        Self {
            needs_consent: duel.read("consent", Value::flag).unwrap_or(true),
            answer_time: duel.read("answer-seconds", |value| value.duration(1, 5..=3600)).unwrap_or(60).into(),
            window: minutes(&duel, "window-minutes", 10),
            most_begun: count("challenges"),
            most_suffered: count("incoming"),
            rematch_wait: minutes(&duel, "same-target-minutes", 10),
            power_edge: share(&duel, "power-edge", 0.3),
            hardness_edge: share(&duel, "hardness-edge", 0.2),
            full_hardness_gap: power(&duel, "full-hardness-gap", 10).max(1).into(),
            least_chance: duel.read("least-chance", |value| value.number(0.0..=0.5)).unwrap_or(0.2),
            stake: power_range(&duel, "stake", 2, 5),
            upset_prize: power(&duel, "upset-prize", 2),
            rare: duel.read("rare", read_rare).unwrap_or_else(usual_rare),
        }
    }
}

fn usual_rare() -> Vec<Rare> {
    vec![
        Rare { shatters: true, ..Rare::new("shatter", 0.025, ["{power} / 2"; 2]) },
        Rare::new("resonance", 0.01, ["{power} + 3"; 2]),
        Rare::new("tangle", 0.01, ["{power} - 2"; 2]),
        Rare::new("lightning", 0.005, ["{power} + 8", "{power}"]),
    ]
}

/// The owner's lie over the built-in ones, key by key.
fn read_rare(map: Value) -> Option<Vec<Rare>> {
    let mut all = usual_rare();
    for (id, value) in map.entries(|key| key.word().map(fold)) {
        match all.iter().position(|rare| rare.id == id) {
            Some(known) => all[known].overlay(value),
            None if all.len() == MOST_RARE => _ = value.warn::<()>(say!("problem.value.too-many", limit = MOST_RARE)),
            None => {
                let mut rare = Rare::new(&id, 0.01, ["{power}"; 2]);
                rare.overlay(value);
                all.push(rare);
            }
        }
    }
    let total: f64 = all.iter().map(|rare| rare.chance).sum();
    if total > 1.0 + 1e-9 { map.warn(say!("problem.blades.rare", total = total)) } else { Some(all) }
}

impl Rare {
    fn new(id: &str, chance: f64, powers: [&str; 2]) -> Self {
        Self {
            id: id.to_owned(),
            chance,
            powers: powers.map(|power| built_in(power, POWERS)),
            shatters: false,
            text: None,
        }
    }

    fn overlay(&mut self, value: Value) {
        let fields = value.fields(&["chance", "challenger", "target", "shatters", "text"]).with_safe(&["text"]);
        self.chance = share(&fields, "chance", self.chance);
        self.shatters = fields.read("shatters", Value::flag).unwrap_or(self.shatters);
        for (key, power) in ["challenger", "target"].into_iter().zip(&mut self.powers) {
            if let Some(formula) = fields.read(key, |value| value.formula(POWERS)) {
                *power = formula;
            }
        }
        let variants = fields.items("text", MOST_VARIANTS).into_iter().filter_map(|value| {
            let text = value.text()?.trim();
            check_variables(value, text, &["challenger", "target"]);
            Some(text.replace('\n', " "))
        });
        self.text = variants.reduce(|all, next| format!("{all}\n{next}")).map(|text| Wording::new(&text));
    }
}
