//! Elites of the open world, and the shim's part in their fights.

use cinderdeep_base::ids::{MobId, OPEN_WORLD};
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::{Blow, Effect, EliteAct, Event, Fighter, Hit, Part, Point};
use cinderdeep_openworld::FILE;

use super::open_world::{MOB, kill, sighting};
use super::{ANN, Files, TestServer, shipped};

/// Each elite has three times the damage and twice the health.
pub const SETTINGS: &str = "enabled: true\nsteps: {}\nformulas: { health: 2, damage: 3 }\n";

pub fn files(affixes: &str, elites: &str) -> Files {
    let settings = format!("{SETTINGS}elites: {{ enabled: true, chance: 100, health: 100, levels: 0, {elites} }}");
    Files::new().rooms("rest", 1).file("dungeons/d/affixes.yml", affixes).file(FILE, &settings)
}

/// Flat ground, on which everyone stands along the x axis.
pub struct Field {
    pub server: TestServer,
    fighters: Vec<Fighter>,
    /// Those whom no strike gets through to.
    pub sheltered: Vec<MobId>,
    pub acts: Vec<(Ticks, EliteAct)>,
    pub now: Ticks,
    read: usize,
}

impl Field {
    /// With an elite at 0, and Ann at 1.
    pub fn new(files: Files) -> Self {
        let server = TestServer::new(files);
        let mut field = Self { server, fighters: Vec::new(), sheltered: Vec::new(), acts: Vec::new(), now: 0, read: 0 };
        field.server.wander(ANN, 0, 20);
        field.put(ANN, Part::Player, 1.0);
        field.add_mob(MOB, 0.0);
        field
    }

    pub fn of_abyss(affix: &str) -> Self {
        let mut files =
            files(include_str!("../../../../../resources/dungeons/abyss/affixes.yml"), &format!("affixes: d/{affix}"));
        files.0.files.extend(shipped().0.files.into_iter().filter_map(|(path, text)| {
            Some((format!("dungeons/d/lang/{}", path.strip_prefix("dungeons/abyss/lang/")?), text))
        }));
        Self::new(files)
    }

    pub fn of_own(affix: &str) -> Self {
        Self::new(files(&format!("affixes: {{ own: {{ {affix} }} }}"), "affixes: d"))
    }

    pub fn add_mob(&mut self, mob: MobId, x: f64) {
        self.server.send(Event::Sighted { mob, sighting: sighting("zombie") });
        self.put(mob, Part::Mob, x);
        self.tick(1);
    }

    pub fn put(&mut self, id: MobId, part: Part, x: f64) {
        self.fighters.retain(|other| other.id != id);
        self.fighters.push(Fighter { id, part, feet: Point { x, y: 0.0, z: 0.0 }, yaw: 90.0, width: 0.6, health: 1.0 });
    }

    /// Returns the damage that the server is to deal.
    pub fn hit(&mut self, attacker: MobId, victim: MobId, amount: f64) -> f64 {
        let hit = Hit::new(OPEN_WORLD, victim, Some(attacker), Blow::Attack, amount);
        let dealt = self.server.game.hit(hit).unwrap();
        self.server.game.landed(hit);
        self.obey();
        (dealt * 100.0).round() / 100.0
    }

    pub fn slay(&mut self) {
        self.hit(ANN, MOB, 1.0);
        self.fighters.retain(|it| it.id != MOB);
        self.server.send(Event::Slain { kill: kill(MOB, 0) });
        self.server.send(Event::Lost { mob: MOB });
        self.obey();
    }

    pub fn fight(&mut self, ticks: Ticks) {
        self.hit(ANN, MOB, 1.0);
        self.tick(ticks);
    }

    pub fn tick(&mut self, ticks: Ticks) {
        for _ in 0..ticks {
            self.now += 1;
            self.server.tick(1);
            self.obey();
        }
    }

    pub fn obey(&mut self) {
        self.server.settle();
        while let Some(effect) = self.server.effects.get(self.read).cloned() {
            self.read += 1;
            let Effect::Elite { elite, act } = effect else { continue };
            match &act {
                EliteAct::Survey { reach, mobs, .. } => {
                    let is_found =
                        |it: &Fighter| it.feet.x <= *reach && (it.part != Part::Mob || it.id == elite || *mobs);
                    let fighters = self.fighters.iter().copied().filter(is_found).collect();
                    self.server.send(Event::Surveyed { elite, fighters });
                }
                EliteAct::Strike { target, .. } if self.sheltered.contains(target) => {}
                &EliteAct::Strike { request, .. } => self.server.send(Event::Struck { elite, request }),
                EliteAct::Blink { places, .. } => self.put(elite, Part::Mob, places[0].x),
                EliteAct::Summon { near, .. } => {
                    self.put(MobId::from_u128(5000 + self.read as u128), Part::Summon, near.x)
                }
                EliteAct::End => self.fighters.retain(|it| it.part != Part::Summon),
                _ => {}
            }
            self.acts.push((self.now, act));
        }
    }

    pub fn all<T>(&self, pick: impl Fn(&EliteAct) -> Option<T>) -> Vec<T> {
        self.acts.iter().filter_map(|(_, act)| pick(act)).collect()
    }

    pub fn times(&self, is_wanted: impl Fn(&EliteAct) -> bool) -> Vec<Ticks> {
        self.acts.iter().filter(|(_, act)| is_wanted(act)).map(|(at, _)| *at).collect()
    }

    pub fn damage_to(&self, victim: MobId) -> Vec<f64> {
        self.all(|act| match *act {
            EliteAct::Strike { target, amount, .. } if target == victim => Some(amount),
            _ => None,
        })
    }

    /// From the first outline to the first strike.
    pub fn warning(&self) -> Ticks {
        self.times(|act| matches!(act, EliteAct::Strike { .. }))[0]
            - self.times(|act| matches!(act, EliteAct::Draw { on_ground: true, .. }))[0]
    }

    pub fn summons(&self) -> usize {
        self.fighters.iter().filter(|it| it.part == Part::Summon).count()
    }

    pub fn has_ended(&self) -> bool {
        self.acts.last().is_some_and(|(_, act)| *act == EliteAct::End)
    }

    pub fn speed_share(&self, of: MobId) -> Option<f64> {
        let latest = self.server.effects.iter().rev().find_map(|effect| match effect {
            Effect::Level { mob, look } if *mob == of => Some(look),
            _ => None,
        });
        latest?.shares.get("movement_speed").map(|share| (share * 100.0).round() / 100.0)
    }

    pub fn texts_with(&self, part: &str) -> Vec<&str> {
        let texts = self.server.effects.iter().filter_map(|effect| match effect {
            Effect::Log { text, .. } | Effect::Message { text, .. } => Some(text.as_str()),
            _ => None,
        });
        texts.filter(|text| text.contains(part)).collect()
    }
}
