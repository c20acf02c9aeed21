//! A shape that a script marks on the floor, and what it does to those inside.

use std::ops::RangeInclusive;

use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_config::{Text, Value, fold, keyword, say};

use super::arguments::{self, first_word};
use super::{Amount, Caster, Scope, Script, Vocabulary, place_of};

/// Lengths are in blocks, and angles in degrees.
#[derive(Debug)]
pub struct Area {
    pub form: Form,
    pub at: Anchor,
    /// Of random places, a volley's lines or a chain's jumps.
    pub count: u32,
    /// Its radius or its range.
    pub reach: f64,
    pub width: f64,
    /// Of a cone's wedge or a volley's fan.
    pub angle: f64,
    /// To the right of the caster's aim.
    pub turn: f64,
    pub sweep: f64,
    pub damage: Amount,
    pub warning: Ticks,
    /// 0 for one that strikes once.
    pub lasts: Ticks,
    pub every: Ticks,
    pub side: Side,
    pub is_help: bool,
    pub look: Look,
    /// Plays for each one caught.
    pub then: Script,
    /// `file:line`
    pub place: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Blast,
    Ring,
    Pool,
    Zone,
    Cone,
    Line,
    Beam,
    Volley,
    Bolt,
    Chain,
    Leap,
    Charge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Players,
    Boss,
    Random,
    Here,
    Caster,
    Target,
    /// Where a player looks, or where a mob's victim stands.
    Aim,
}

/// Whom an area catches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Players,
    Mobs,
}

#[derive(Debug)]
pub struct Look {
    /// Of the outline, as `0xRRGGBB`. With none it is drawn in flames.
    pub color: Option<u32>,
    /// This and the sound come with the strike.
    pub particle: &'static str,
    pub sound: String,
}

const COMMON_SETTINGS: [&str; 6] = ["warning", "hurts", "helps", "particle", "color", "sound"];
const USUAL_WARNING: Ticks = 30;
const LONGEST: Ticks = seconds(60);
/// Of an area that is no danger to the players.
const HARMLESS_COLOR: u32 = 0x55_ff_55;

const ANCHORS: [(&str, Anchor); 7] = [
    ("players", Anchor::Players),
    ("boss", Anchor::Boss),
    ("random", Anchor::Random),
    ("here", Anchor::Here),
    ("self", Anchor::Caster),
    ("target", Anchor::Target),
    ("aim", Anchor::Aim),
];
const SIDES: [(&str, Side); 2] = [("players", Side::Players), ("mobs", Side::Mobs)];
/// These need no data on any version that we run on, and Bedrock clients have a likeness of each.
pub(super) const PARTICLES: [&str; 16] = [
    "cloud",
    "crit",
    "electric_spark",
    "end_rod",
    "explosion",
    "flame",
    "happy_villager",
    "heart",
    "lava",
    "portal",
    "smoke",
    "snowflake",
    "soul_fire_flame",
    "splash",
    "sweep_attack",
    "witch",
];
const COLORS: [(&str, u32); 9] = [
    ("red", 0xff_22_22),
    ("orange", 0xff_88_00),
    ("yellow", 0xff_ee_22),
    ("green", HARMLESS_COLOR),
    ("aqua", 0x44_ee_ff),
    ("blue", 0x33_66_ff),
    ("purple", 0xaa_33_ff),
    ("pink", 0xff_66_cc),
    ("white", 0xff_ff_ff),
];

impl Form {
    fn look(self) -> Look {
        let (color, particle, sound) = match self {
            Self::Blast => ("", "explosion", "entity.generic.explode"),
            Self::Ring => ("aqua", "cloud", "entity.breeze.wind_burst"),
            Self::Pool => ("purple", "witch", "block.bubble_column.upwards_inside"),
            Self::Zone => ("blue", "portal", "block.beacon.activate"),
            Self::Cone => ("orange", "sweep_attack", "entity.player.attack.sweep"),
            Self::Line => ("red", "soul_fire_flame", "entity.evoker_fangs.attack"),
            Self::Beam => ("pink", "crit", "entity.guardian.attack"),
            Self::Volley => ("white", "end_rod", "item.crossbow.shoot"),
            Self::Bolt => ("red", "flame", "entity.blaze.shoot"),
            Self::Chain => ("white", "electric_spark", "item.trident.hit"),
            Self::Leap => ("red", "explosion", "item.mace.smash_ground"),
            Self::Charge => ("red", "smoke", "entity.ravager.roar"),
        };
        Look { color: keyword(color, &COLORS), particle, sound: sound.to_owned() }
    }
}

impl Area {
    /// `example` has the verb's own settings, with their defaults.
    pub(super) fn read(
        value: Value,
        form: Form,
        example: &str,
        written: &str,
        scope: Scope,
        then: Script,
        vocabulary: &Vocabulary,
    ) -> Option<Self> {
        let caster = scope.caster;
        // A blast is the same in every script. The other areas are aimed at the caster's foes.
        let is_a_players = caster == Caster::Player && form != Form::Blast;
        let mut area = Self {
            form,
            at: Anchor::Caster,
            count: 1,
            reach: 0.0,
            width: 0.0,
            angle: 0.0,
            turn: 0.0,
            sweep: 0.0,
            damage: Amount::Between(0.0, 0.0),
            warning: if is_a_players { 0 } else { USUAL_WARNING },
            lasts: 0,
            every: 0,
            side: if is_a_players { Side::Mobs } else { Side::Players },
            is_help: false,
            look: form.look(),
            then,
            place: place_of(value),
        };
        let (verb, defaults) = first_word(example);
        let defaults: Vec<_> = defaults.split(' ').filter_map(|setting| setting.split_once('=')).collect();
        let known: Vec<_> = defaults.iter().map(|(name, _)| *name).chain(COMMON_SETTINGS).collect();
        let written: Vec<_> =
            (written.split_whitespace()).map(|setting| split(value, setting, verb, &known)).collect::<Option<_>>()?;
        let is_written = |wanted: &str| written.iter().any(|(name, _)| *name == wanted);
        let defaults = defaults.into_iter().filter(|(name, _)| *name != "damage" || !is_written("helps"));
        defaults.chain(written.iter().copied()).try_for_each(|(name, word)| area.set(value, name, word, vocabulary))?;

        if area.at == Anchor::Target && !scope.has_target {
            return value.warn(say!("problem.script.no-target"));
        }
        if form == Form::Blast
            && caster == Caster::Player
            && !scope.may_pay
            && !is_written("hurts")
            && !is_written("helps")
        {
            return value.warn(say!("problem.script.whose-blast"));
        }
        if caster == Caster::Nobody && matches!(area.at, Anchor::Caster | Anchor::Aim) {
            // With no one to stand or to aim, the players are the likeliest place.
            area.at = Anchor::Players;
        }
        if !area.is_dangerous() && !is_written("color") {
            area.look.color = Some(HARMLESS_COLOR);
        }
        Some(area)
    }

    /// To the players.
    pub fn is_dangerous(&self) -> bool {
        self.side == Side::Players && !self.is_help
    }

    /// Until it has been dodged or not. A pool that stays behind doesn't count.
    pub fn length(&self) -> Ticks {
        self.warning + if self.form == Form::Beam { self.lasts } else { 0 }
    }

    fn set(&mut self, value: Value, name: &str, word: &str, vocabulary: &Vocabulary) -> Option<()> {
        let refuse =
            |wanted: Text| value.warn(say!("problem.script.setting", name = name, word = word, wanted = wanted));
        let number = |allowed: RangeInclusive<f64>| {
            let (min, max) = (*allowed.start(), *allowed.end());
            arguments::number(word, allowed).ok_or_else(|| say!("problem.script.wanted.number", min = min, max = max))
        };
        let time = |allowed: RangeInclusive<Ticks>| {
            let (min, max) = (*allowed.start(), *allowed.end());
            let time = arguments::time(word).filter(|time| allowed.contains(time));
            time.ok_or_else(|| say!("problem.script.wanted.time", min = min, max = max))
        };
        let set = match name {
            "damage" => return Amount::read_part(value, word, vocabulary).map(|amount| self.damage = amount),
            "at" => one_of(word, &ANCHORS).map(|at| self.at = at),
            "count" => (arguments::whole(word, 1..=16).map(|count| self.count = count.cast_unsigned()))
                .ok_or_else(|| say!("problem.script.wanted.whole", min = 1, max = 16)),
            "radius" => number(0.5..=16.0).map(|radius| self.reach = radius),
            "range" => number(1.0..=32.0).map(|range| self.reach = range),
            "width" => number(0.5..=16.0).map(|width| self.width = width),
            "angle" => number(1.0..=360.0).map(|angle| self.angle = angle),
            "turn" => number(-360.0..=360.0).map(|turn| self.turn = turn),
            "sweep" => number(-720.0..=720.0).map(|sweep| self.sweep = sweep),
            "warning" => time(0..=seconds(3600)).map(|warning| self.warning = warning),
            "for" => time(10..=LONGEST).map(|lasts| self.lasts = lasts),
            "every" => time(10..=LONGEST).map(|every| self.every = every),
            "hurts" | "helps" => one_of(word, &SIDES).map(|side| (self.side, self.is_help) = (side, name == "helps")),
            "particle" => one_of(word, &PARTICLES.map(|name| (name, name))).map(|name| self.look.particle = name),
            "color" => color(word).map(|color| self.look.color = Some(color)),
            _ => (arguments::sound_key(word).map(|sound| self.look.sound = sound))
                .ok_or_else(|| say!("problem.script.wanted.sound")),
        };
        set.map_or_else(refuse, Some)
    }
}

/// `name=word`, with the name as it is known.
fn split<'a>(value: Value, setting: &'a str, verb: &str, known: &[&'a str]) -> Option<(&'a str, &'a str)> {
    let (name, word) =
        setting.split_once(['=', '＝']).or_else(|| value.warn(say!("problem.script.no-equals", word = setting)))?;
    let found = known.iter().find(|known| **known == fold(name)).map(|name| (*name, word));
    found.or_else(|| {
        let text = say!("problem.script.unknown-setting", name = name, verb = verb, known = known.join(", "));
        value.warn_unknown(name, text, known.iter().copied())
    })
}

fn one_of<T: Copy>(word: &str, options: &[(&str, T)]) -> Result<T, Text> {
    let names = || options.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
    keyword(word, options).ok_or_else(|| say!("problem.script.wanted.choice", options = names()))
}

fn color(word: &str) -> Result<u32, Text> {
    let digits = word
        .strip_prefix('#')
        .filter(|digits| digits.len() == 6 && digits.chars().all(|digit| digit.is_ascii_hexdigit()));
    let color = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()).or_else(|| keyword(word, &COLORS));
    color.ok_or_else(|| say!("problem.script.wanted.color", options = COLORS.map(|(name, _)| name).join(", ")))
}
