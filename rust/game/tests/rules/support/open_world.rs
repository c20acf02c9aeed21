//! Players and mobs of the open world.

use cinderdeep_base::ids::{MobId, OPEN_WORLD, PlayerId};
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Blow, Effect, Event, Hit, Kill, Look, Sighting, Site, Wanderer};
use cinderdeep_openworld::FILE;

use super::{ANN, Files, TestServer};

pub const MOB: MobId = MobId::from_u128(100);
pub const CHILD: MobId = MobId::from_u128(101);

/// Switched on, with Ann at this level at the spawn.
pub fn world(settings: &str, level: i32) -> TestServer {
    let files = Files::new().rooms("rest", 1).file(FILE, &format!("enabled: true\n{settings}"));
    let mut server = TestServer::new(files);
    server.wander(ANN, 0, level);
    server
}

/// So far east of the spawn.
pub fn site(x: i32) -> Site {
    Site { world: "world".into(), at: Pos::new(x, 0, 0), ..Site::default() }
}

pub fn wanderer(x: i32, level: i32) -> Wanderer {
    Wanderer { site: site(x), counts: true, level, highest_level: level, values: [].into() }
}

pub fn sighting(kind: &str) -> Sighting {
    Sighting { kind: kind.into(), site: site(0), reason: Some("NATURAL".into()), ..Sighting::default() }
}

pub fn zombie_at(site: Site) -> Sighting {
    Sighting { site, ..sighting("zombie") }
}

/// By Ann alone, of a mob that carried nothing.
pub fn kill(mob: MobId, x: i32) -> Kill {
    let drops = [("rotten_flesh".to_owned(), 2)].into();
    Kill { mob, site: site(x), killer: Some(ANN), players_share: 1.0, drops, carried: Some(Vec::new()) }
}

pub fn level(look: Look) -> Option<i32> {
    Some(look.rank?.level)
}

impl TestServer {
    pub fn wander(&mut self, player: PlayerId, x: i32, level: i32) {
        self.send(Event::Wandered { player, wanderer: wanderer(x, level) });
    }

    pub fn meet(&mut self, mob: MobId, sighting: Sighting) -> Look {
        self.effects.clear();
        self.send(Event::Sighted { mob, sighting });
        self.look(mob)
    }

    pub fn look(&mut self, of: MobId) -> Look {
        self.tick(1);
        let latest = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Level { mob, look } if *mob == of => Some((**look).clone()),
            _ => None,
        });
        latest.unwrap_or_default()
    }

    /// With half of a zombie's health.
    pub fn label(&mut self, mob: MobId) -> Option<String> {
        self.send(Event::Shown { mob, health: 10.0, max_health: 20.0 });
        let answer =
            |effect: &Effect| if let Effect::LabelMob { text, .. } = effect { Some(text.clone()) } else { None };
        self.effects.iter().rev().find_map(answer).flatten()
    }

    /// What is left of 100.
    pub fn blow(&mut self, attacker: MobId, victim: MobId, blow: Blow) -> f64 {
        let hit = Hit::new(OPEN_WORLD, victim, Some(attacker), blow, 100.0);
        self.game.hit(hit).unwrap().round()
    }
}
