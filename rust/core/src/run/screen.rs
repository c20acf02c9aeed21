//! The scoreboard and the boss bar, sent only when they change.

use cinderdeep_config::{Text, say};

use super::party::Presence;
use super::{Mob, Run};
use crate::border::Effect;
use crate::doors::Position;
use crate::game::Server;

/// The most that a client shows.
const SIDEBAR_LINES: usize = 15;

/// What a member's screen holds.
#[derive(Debug, Default)]
pub(super) struct Shown {
    sidebar: Option<(Position, usize)>,
    boss: Option<BossHealth>,
}

impl Shown {
    pub fn go_stale(&mut self) {
        self.sidebar = None;
    }
}

/// Of all the wave's bosses together, in full figures rather than what the server holds.
#[derive(Clone, Copy, Debug, PartialEq)]
struct BossHealth {
    left: f64,
    full: f64,
}

impl Run {
    pub(super) fn refresh_screens(&mut self, server: &mut Server) {
        let sidebar = self.settings.scoreboard.then(|| (self.stay.at, self.stay.fight.mobs_left()));
        let boss = self.boss_health();
        for index in 0..self.party.members.len() {
            let member = &self.party.members[index];
            if member.presence != Presence::Here {
                continue;
            }
            let player = member.id;
            if let Some((at, mobs)) = sidebar.filter(|_| member.shown.sidebar != sidebar) {
                let lines = member.paint(&self.sidebar(at, mobs), server);
                let lines = lines.lines().take(SIDEBAR_LINES).map(str::to_owned).collect();
                server.send(Effect::Sidebar { player, title: member.paint(&self.dungeon.name(), server), lines });
            }
            if member.shown.boss != boss {
                server.send(boss.map_or(Effect::HideBossBar { player }, |health| {
                    let title = member.paint(&self.boss_title(health), server);
                    Effect::BossBar { player, title, share: health.left / health.full }
                }));
            }
            self.party.members[index].shown = Shown { sidebar, boss };
        }
    }

    fn sidebar(&self, at: Position, mobs: usize) -> Text {
        if at.floor == 0 {
            return say!("scoreboard.entrance", mode = self.mode.name(), seed = self.seed);
        }
        say!(
            "scoreboard.floor",
            floor_name = self.floor_name(at.floor),
            floor = at.floor,
            floors = self.mode.length.text(),
            room_name = self.room().name(),
            room = at.room,
            rooms = at.rooms,
            mobs = mobs,
        )
    }

    fn boss_health(&self) -> Option<BossHealth> {
        let mut health = BossHealth { left: 0.0, full: 0.0 };
        for boss in self.stay.fight.bosses() {
            let full = boss.toughness.map_or(0.0, |toughness| toughness.full);
            health.left += boss.health_share * full;
            health.full += full;
        }
        (health.left > 0.0).then_some(health)
    }

    fn boss_title(&self, health: BossHealth) -> Text {
        let mut bosses = self.stay.fight.bosses();
        let only = bosses.next().filter(|_| bosses.next().is_none());
        let name = only.and_then(Mob::name).unwrap_or_else(|| self.room().name());
        // Rounded, as the server's floats would show a whole figure as a hair over; but a living boss never shows 0.
        say!("boss-bar", name = name, health = health.left.round().max(1.0), full = health.full.round())
    }
}
