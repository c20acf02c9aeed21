//! The `duel` section.

use cinderdeep_base::time::Seconds;
use cinderdeep_config::{Formula, Interval, Section, Value, Wording, check_variables, fold, say};

use super::keys::{POWERS, RARE};

const MOST_RARE: usize = 50;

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

impl DuelRules {
    pub(super) fn read(top: &Section) -> Self {
        let duel = top.section("duel");
        Self {
            needs_consent: duel.value("consent"),
            answer_time: duel.seconds("answer-seconds").into(),
            window: duel.seconds("window-minutes").into(),
            most_begun: duel.value("challenges"),
            most_suffered: duel.value("incoming"),
            rematch_wait: duel.seconds("same-target-minutes").into(),
            power_edge: duel.value("power-edge"),
            hardness_edge: duel.value("hardness-edge"),
            full_hardness_gap: duel.value::<u32>("full-hardness-gap").max(1).into(),
            least_chance: duel.value("least-chance"),
            stake: duel.value("stake"),
            upset_prize: duel.value("upset-prize"),
            rare: duel.written_by("rare", read_rare).unwrap_or_else(usual_rare),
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
            powers: powers.map(|power| Formula::parse(power, POWERS).expect("a built-in formula parses")),
            shatters: false,
            text: None,
        }
    }

    fn overlay(&mut self, value: Value) {
        let fields = Section::read(value, RARE);
        self.chance = fields.written("chance").unwrap_or(self.chance);
        self.shatters = fields.written("shatters").unwrap_or(self.shatters);
        for (key, power) in ["challenger", "target"].into_iter().zip(&mut self.powers) {
            if let Some(formula) = fields.written(key) {
                *power = formula;
            }
        }
        let variants = fields.items("text").into_iter().filter_map(|value| {
            let text = value.text()?.trim();
            check_variables(value, text, &["challenger", "target"]);
            Some(text.replace('\n', " "))
        });
        self.text = variants.reduce(|all, next| format!("{all}\n{next}")).map(|text| Wording::new(&text));
    }
}
