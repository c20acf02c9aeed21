//! The pages of `admin scaling`. Each click is a command that the console could type.

use cinderdeep_base::mobs::Category;
use cinderdeep_base::wire::Sender;
use cinderdeep_config::{Spread, Text, fold, say};
use cinderdeep_openworld::{ELITE_LEVELS, OFFSETS, PERCENTS, SEVERALS, SOURCES, Scaling};
use cinderdeep_run::menus::{Action, Menu, Tile};

use super::scaling_presets::PRESETS;
use super::{Handled, lookup};
use crate::state::GameState;

pub(super) const PAGES: [&str; 4] = ["general", "offsets", "health", "elites"];

struct Setting {
    page: &'static str,
    key: String,
    name: Text,
    value: Control,
}

enum Control {
    Flag(bool),
    /// The word that it is, and the one that a click makes it.
    Choice(&'static str, &'static str),
    Range {
        now: Spread,
        allowed: Spread,
        step: i32,
    },
    Percent(f64),
}

pub(super) fn keys(game: &GameState) -> Vec<String> {
    settings(&game.content.world.book.top).into_iter().map(|setting| setting.key).collect()
}

/// A page, or the dial of one number.
pub(super) fn open(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let (wanted, all) = (arguments.first().map(|word| fold(word)), settings(&game.content.world.book.top));
    let shown: Vec<_> = all
        .iter()
        .filter(|setting| wanted.as_ref().is_none_or(|word| setting.page == word || setting.key == *word))
        .collect();
    if let (Some(word), []) = (&wanted, &shown[..]) {
        let known: Vec<_> = PAGES.into_iter().chain(["set", "preset"]).collect();
        return Err(lookup::unknown(say!("command.unknown", word = word.as_str()), word, &known));
    }
    let Some(player) = sender.player else {
        for setting in shown {
            let line = say!(
                "scaling.line",
                key = setting.key.as_str(),
                value = setting.value.word(),
                name = setting.name.clone()
            );
            game.context.outbox.tell_plainly(sender, &line);
        }
        return Ok(());
    };
    let (title, back, tiles) = match (&wanted, &shown[..]) {
        (None, _) => (say!("scaling.title"), None, front_page()),
        (_, [setting]) => (setting.name.clone(), Some(setting.page), dial(setting)),
        (Some(page), _) => (page_name(page), Some(""), shown.iter().map(|setting| tile(setting)).collect()),
    };
    let heading = back.map(|page| button("arrow", say!("scaling.back"), Vec::new(), page));
    game.context.menus.show(player, Menu { title, heading, tiles }, &mut game.context.outbox);
    game.context.menus.refresh_with(player, format!("admin scaling {}", wanted.unwrap_or_default()));
    Ok(())
}

fn button(icon: &str, name: Text, lore: Vec<Text>, words: &str) -> Tile {
    Tile { lore, action: Some(Action::Browse(format!("admin scaling {words}"))), ..Tile::plain(icon, name) }
}

fn page_name(page: &str) -> Text {
    match page {
        "general" => say!("scaling.general"),
        "offsets" => say!("scaling.offsets"),
        "health" => say!("scaling.health"),
        _ => say!("scaling.elites"),
    }
}

fn front_page() -> Vec<Tile> {
    let icons = ["comparator", "experience_bottle", "golden_apple", "golden_helmet"];
    let pages = PAGES.into_iter().zip(icons).map(|(page, icon)| button(icon, page_name(page), Vec::new(), page));
    let presets = PRESETS.map(|(name, preset)| {
        button("book", say!("scaling.preset", name = name), vec![preset.text()], &format!("preset {name}"))
    });
    pages.chain(presets).collect()
}

fn tile(Setting { key, name, value, .. }: &Setting) -> Tile {
    let (icon, now, words) = match *value {
        Control::Flag(true) => ("lime_dye", say!("scaling.is-on"), format!("set {key} false")),
        Control::Flag(false) => ("gray_dye", say!("scaling.is-off"), format!("set {key} true")),
        Control::Choice(now, next) => ("name_tag", now.into(), format!("set {key} {next}")),
        Control::Range { .. } | Control::Percent(_) => ("repeater", value.word().into(), key.clone()),
    };
    button(icon, name.clone(), vec![say!("scaling.now", value = now, key = key.as_str())], &words)
}

/// A row that moves the whole value, with it in the middle, and for a range a row that moves one end.
fn dial(setting: &Setting) -> Vec<Tile> {
    let turn = |name: Text, by: i32, value: String| {
        let icon = if by < 0 { "red_stained_glass_pane" } else { "lime_stained_glass_pane" };
        button(icon, name, vec![say!("scaling.makes", value = value.as_str())], &format!("set {} {value}", setting.key))
    };
    let signed = |by: i32| format!("{by:+}");
    let (mut tiles, ends): (Vec<_>, Vec<_>) = match setting.value {
        Control::Range { now, allowed, step } => {
            let shifted = |low: i32, high: i32| {
                let [min, max] = [now.min + low, now.max + high].map(|end| end.clamp(allowed.min, allowed.max));
                if high == 0 { Spread::new(min.min(max), max) } else { Spread::new(min, max.max(min)) }.to_string()
            };
            let whole = [-10, -5, -1, 1, 5, 10]
                .map(|times| times * step)
                .map(|by| turn(signed(by).into(), by, shifted(by, by)));
            let low = [-step, step].map(|by| turn(say!("scaling.low", by = signed(by)), by, shifted(by, 0)));
            let high = [-step, step].map(|by| turn(say!("scaling.high", by = signed(by)), by, shifted(0, by)));
            (whole.into(), low.into_iter().chain(high).collect())
        }
        Control::Percent(now) => {
            let turned = |by: i32| turn(signed(by).into(), by, (now + f64::from(by)).clamp(0.0, 100.0).to_string());
            ([-10, -5, -1, 1, 5, 10].map(turned).into(), Vec::new())
        }
        Control::Flag(_) | Control::Choice(..) => return vec![tile(setting)],
    };
    tiles.insert(3, Tile { action: None, ..tile(setting) });
    tiles.extend(ends);
    tiles
}

impl Control {
    fn word(&self) -> String {
        match self {
            Self::Flag(on) => on.to_string(),
            Self::Choice(now, _) => (*now).to_owned(),
            Self::Range { now, .. } => now.to_string(),
            Self::Percent(now) => now.to_string(),
        }
    }

    /// A click goes round the first `offered` of the options.
    fn choice<T: PartialEq>(options: &[(&'static str, T)], now: T, offered: usize) -> Self {
        let index = options.iter().position(|(_, option)| *option == now).unwrap_or(0);
        Self::Choice(options[index].0, options[(index + 1) % offered].0)
    }
}

fn settings(now: &Scaling) -> Vec<Setting> {
    let offset = |now| Control::Range { now, allowed: OFFSETS, step: 1 };
    let percent = |now| Control::Range { now, allowed: PERCENTS, step: 10 };
    let [general, offsets, health, elites] = PAGES;
    let fixed = [
        (general, "enabled", say!("setting.enabled"), Control::Flag(now.enabled)),
        // A placeholder has to be typed.
        (general, "player-level.source", say!("setting.source"), Control::choice(&SOURCES, now.source, 3)),
        (general, "player-level.several", say!("setting.several"), Control::choice(&SEVERALS, now.several, 4)),
        (general, "experience-follows-level", say!("setting.experience"), Control::Flag(now.experience_follows_level)),
        (general, "spawner-experience", say!("setting.spawners"), Control::Flag(now.spawner_experience)),
        (general, "passive-mobs", say!("setting.passive"), Control::Flag(now.passive_mobs)),
        (general, "label.enabled", say!("setting.labels"), Control::Flag(now.labels.are_shown)),
        (general, "drops.enabled", say!("setting.drops"), Control::Flag(now.drops.enabled)),
        (offsets, "offset.use-general", say!("setting.use-general"), Control::Flag(now.offset.is_used)),
        (offsets, "offset.general", say!("setting.general-offset"), offset(now.offset.range)),
        (health, "health.enabled", say!("setting.health"), Control::Flag(now.health_enabled)),
        (health, "health.use-general", say!("setting.use-general"), Control::Flag(now.health.is_used)),
        (health, "health.general", say!("setting.general-health"), percent(now.health.range)),
        (elites, "elites.enabled", say!("setting.elites"), Control::Flag(now.elites.enabled)),
        (elites, "elites.chance", say!("setting.chance"), Control::Percent(now.elites.chance)),
        (
            elites,
            "elites.levels",
            say!("setting.levels"),
            Control::Range { now: now.elites.levels, allowed: ELITE_LEVELS, step: 1 },
        ),
        (elites, "elites.health", say!("setting.elite-health"), percent(now.elites.health)),
        (elites, "elites.glow", say!("setting.glow"), Control::Flag(now.elites.glow)),
    ];
    let mut all: Vec<_> =
        fixed.into_iter().map(|(page, key, name, value)| Setting { page, key: key.into(), name, value }).collect();
    for (category, own) in Category::ALL.into_iter().zip(&now.categories) {
        let name = || category.name();
        let owns = [
            (general, "upscale", say!("setting.upscale", category = name()), Control::Flag(own.upscale)),
            (general, "downscale", say!("setting.downscale", category = name()), Control::Flag(own.downscale)),
            (offsets, "offset", say!("setting.own-offset", category = name()), offset(own.offset)),
            (health, "health", say!("setting.own-health", category = name()), percent(own.health)),
        ];
        all.extend(owns.map(|(page, key, name, value)| Setting {
            page,
            key: format!("categories.{}.{key}", category.key()),
            name,
            value,
        }));
    }
    all
}
