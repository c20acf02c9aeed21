//! Every key of every file, sorted by whether its default is safe, and held to that.

use cinderdeep_config::Severity;
use serde_json::{Value, json};

use crate::spot::{Spot, Step, everywhere};

/// By file and map: its guards, then `|`, then its safe keys. `*` is a key that the owner names, and lists are left out.
/// A map goes by the first row that its path ends with.
const SORTED: &[(&str, &str)] = &[
    ("config.yml", "storage mysql | language follow-client-language max-runs roguelike run performance"),
    ("config.yml.mysql", "host port database user password tls ca-file table-prefix server-name |"),
    ("config.yml.roguelike", "| door"),
    ("config.yml.roguelike.door", "| choices vote-seconds"),
    (
        "config.yml.run",
        "| hold-seconds resume-hours straggler-seconds scoreboard rewards-at-home pets allowed-commands",
    ),
    ("config.yml.performance", "| tick-budget-ms spare-rooms"),
    (
        "dungeon.yml",
        "floors players modes floor-clear wipe-keeps entry | name retreat-every party-bonus icon drops limits",
    ),
    ("dungeon.yml.party-bonus", "| level health damage amount"),
    ("dungeon.yml.modes.*", "floors level health damage amount rewards entry | name retreat-every"),
    ("dungeon.yml.floor-clear", "crystals | heal rewards"),
    ("dungeon.yml.drops", "| vanilla mythic experience"),
    ("dungeon.yml.limits", "| idle-seconds room-minutes run-minutes"),
    (
        ".entry",
        "permission cooldown-seconds paid-runs-a-day paid-floors-a-day key fee conditions worlds warm-up-seconds practice daily |",
    ),
    (".entry.conditions", "if | message"),
    (
        "room.yml",
        "type floors weight max-per-run scaling waves gold loot event | name max-mobs theme size shape ceiling ground cover blueprint markers phases shop rest",
    ),
    ("room.yml.scaling", "level health damage amount |"),
    ("room.yml.waves", "mobs |"),
    ("room.yml.waves.mobs", "type count level boss health | fallback name size equipment effects"),
    ("room.yml.waves.mobs.equipment", "| hand off-hand head chest legs feet"),
    ("room.yml.loot", "rolls table |"),
    ("room.yml.loot.table", "weight | run"),
    ("room.yml.blueprint", "| palette layers"),
    ("room.yml.markers", "| entry doors spawns boss"),
    ("room.yml.phases", "| at run every repeat"),
    ("room.yml.rest", "| heal"),
    ("room.yml.event", "| text choices"),
    ("room.yml.shop", OFFER),
    ("room.yml.event.choices", OFFER),
    ("floors.yml", "| default floors every last scaling names on-floor-start on-floor-clear"),
    ("floors.yml.default", LAYER),
    ("floors.yml.last", LAYER),
    ("floors.yml.floors.*", LAYER),
    ("floors.yml.every.*", LAYER),
    (".types", DOORS),
    (".max", DOORS),
    (".guarantee", DOORS),
    ("floors.yml.scaling", "| level health damage amount elite boss mythic cap"),
    ("floors.yml.scaling.elite", "| health damage glow"),
    ("floors.yml.scaling.boss", "| health damage"),
    ("floors.yml.scaling.cap", "| level health damage amount"),
    ("trigger.yml", "| run-start floor-start floor-clear room-enter room-clear player-down run-end"),
    (".run-start", BINDING),
    (".floor-start", BINDING),
    ("trigger.yml.floor-clear", BINDING),
    (".room-enter", BINDING),
    (".room-clear", BINDING),
    (".player-down", BINDING),
    (".run-end", BINDING),
    ("cards.yml", "| draft rarities pity cards"),
    ("cards.yml.draft", "| when choices seconds"),
    ("cards.yml.rarities", "| common rare epic legendary"),
    ("cards.yml.pity", "| after rarity"),
    ("cards.yml.cards.*", "rarity requires curse | name text icon stacks effects"),
    (
        "cards.yml.cards.*.effects",
        "| damage crit-chance crit-damage max-health damage-taken speed attack-speed life-steal thorns gold heal-on-clear revive on-hit on-kill on-clear",
    ),
    ("cards.yml.cards.*.curse", "effects | text"),
    (
        "cards.yml.cards.*.curse.effects",
        "damage crit-chance crit-damage max-health damage-taken speed attack-speed life-steal thorns gold heal-on-clear revive on-hit on-kill on-clear |",
    ),
    ("blades.yml", "default-realm realms currency claim temper duel charms income dungeon-bonus | tiers"),
    ("blades.yml.claim", "power hardness |"),
    ("blades.yml.tiers", "| keen bright fabled mythic"),
    ("blades.yml.temper", "wait-minutes safe-minutes odds rushed-odds gain loss |"),
    ("odds", "rise fall |"),
    (
        "blades.yml.duel",
        "consent answer-seconds window-minutes challenges incoming same-target-minutes power-edge hardness-edge full-hardness-gap least-chance stake upset-prize rare |",
    ),
    ("blades.yml.duel.rare", "shatter resonance tangle lightning |"),
    (".rare.*", RARE),
    (".rare.shatter", RARE),
    (".rare.resonance", RARE),
    (".rare.tangle", RARE),
    (".rare.lightning", RARE),
    ("blades.yml.charms", "most-held shatter-ward loss-ward quick-temper gamble whetstone power |"),
    ("-ward", "price for-sale |"),
    ("blades.yml.charms.quick-temper", "price for-sale |"),
    ("blades.yml.charms.gamble", "price for-sale chance stake |"),
    ("blades.yml.charms.whetstone", "price for-sale hardness |"),
    ("blades.yml.charms.power", "price for-sale power |"),
    ("blades.yml.income", "daily-cap checkin errand expedition |"),
    ("blades.yml.income.errand", "pay wait-minutes |"),
    ("blades.yml.income.expedition", "pay-an-hour most-pay a-day wait-minutes |"),
    ("blades.yml.dungeon-bonus", "formula cap |"),
    (
        "world-scaling.yml",
        "formulas | enabled experience-follows-level spawner-experience passive-mobs player-level offset health elites categories mobs steps mythic label exclude",
    ),
    ("world-scaling.yml.formulas", "experience | health damage"),
    ("world-scaling.yml.player-level", "| source placeholder several range"),
    ("world-scaling.yml.offset", "| use-general general"),
    ("world-scaling.yml.health", "| enabled use-general general"),
    ("world-scaling.yml.elites", "| enabled chance levels health glow"),
    ("world-scaling.yml.categories", "| boss guard humanoid beast monster"),
    (".categories.boss", CATEGORY),
    (".categories.guard", CATEGORY),
    (".categories.humanoid", CATEGORY),
    (".categories.beast", CATEGORY),
    (".categories.monster", CATEGORY),
    ("world-scaling.yml.mobs.*", "| category level min-level scale"),
    ("world-scaling.yml.label", "| enabled max-level"),
    ("world-scaling.yml.exclude", "| worlds spawn-reasons"),
];
const OFFER: &str = "card item amount price blood chance run otherwise | icon name text";
const LAYER: &str = "| rooms first doors types max guarantee before-boss no-repeat boss boss-pool draft";
const DOORS: &str = "| combat elite reward shop rest event";
const BINDING: &str = "floor room kind | run";
const RARE: &str = "chance challenger target shatters | text";
const CATEGORY: &str = "| upscale downscale offset health";
/// An unknown key here is a warning. In config.yml the guard of the database looks for its own slips, and a slip for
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

fn is_shut(spot: &Spot, value: &Value) -> bool {
    if spot.schema.file == "config.yml" {
        let storage = spot.read(value).settings.storage.clone();
        return storage.engine.is_none() || !storage.mysql.is_sound;
    }
    spot.problems(value).iter().any(|problem| problem.severity == Severity::Shut)
}

#[test]
fn every_key_is_sorted_and_just_the_guards_stay_shut() {
    everywhere(|spot| {
        // One map in place of a list is sorted with the list's items.
        if spot.properties().next().is_none() || spot.get("items").is_some() {
            return Vec::new();
        }
        let path = path_of(spot);
        let sorted = SORTED.iter().find(|(ending, _)| path.ends_with(ending)).map_or("|", |(_, keys)| keys);
        let (guards, safe) = sorted.split_once('|').unwrap();
        let [guards, safe] = [guards, safe].map(|keys| keys.split_whitespace().collect::<Vec<_>>());
        let with = |key: &str, value| {
            let mut map = spot.required();
            map.insert(key.to_owned(), value);
            Value::from(map)
        };
        let verdict = |(key, _): (&String, _)| match (guards.contains(&&**key), safe.contains(&&**key)) {
            (false, false) => Some(format!("sort `{key}` of {path} by whether its default is safe")),
            // No key takes a list of lists of lists. What a safe list holds may have guards of its own.
            (is_guard, _) => {
                let holds_guards = !is_guard
                    && SORTED
                        .iter()
                        .any(|(map, keys)| format!("{path}.{key}").ends_with(map) && !keys.starts_with('|'));
                (!holds_guards && is_shut(spot, &with(key, json!([[[1]]]))) != is_guard)
                    .then(|| format!("`{key}` should be a guard: {is_guard}"))
            }
        };
        let mut faults: Vec<_> = spot.properties().filter_map(verdict).collect();
        if !guards.is_empty() && !LENIENT.contains(&path.as_str()) && !is_shut(spot, &with("no-such-key", json!(1))) {
            faults.push("an unknown key beside a guard shuts nothing".to_owned());
        }
        faults
    });
}
