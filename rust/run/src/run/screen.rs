//! The scoreboard and the boss bar, sent only when they change.

use cinderdeep_base::time::TICKS_A_SECOND;
use cinderdeep_base::wire::Effect;
use cinderdeep_config::{FOREIGN_MARK, Text, say};
use cinderdeep_dungeon::doors::Position;

use super::fight::BossHealth;
use super::party::Presence;
use super::{Mob, Run};
use crate::context::Context;

/// The most that a client shows.
const SIDEBAR_LINES: usize = 15;

/// What a member's screen holds.
#[derive(Debug, Default)]
pub(super) struct Shown {
    sidebar: Option<Sidebar>,
    /// The sidebar has other plugins' placeholders, which may change at any time.
    is_live: bool,
    boss: Option<BossHealth>,
}

impl Shown {
    pub fn go_stale(&mut self) {
        self.sidebar = None;
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Sidebar {
    at: Position,
    mobs: usize,
    gold: u64,
    crystals: u64,
}

impl Run {
    pub(super) fn refresh_screens(&mut self, context: &mut Context) {
        let (at, mobs, boss) = (self.current.at, self.current.fight.mobs_left(), self.current.fight.boss_health());
        for index in 0..self.party.members.len() {
            let member = &self.party[index];
            if member.presence != Presence::Here {
                continue;
            }
            let player = member.id;
            let sidebar = Sidebar { at, mobs, gold: member.gold, crystals: member.crystals };
            let (has_changed, mut is_live) = (member.shown.sidebar != Some(sidebar), member.shown.is_live);
            if has_changed {
                context.changed.insert(player);
            }
            if self.settings.scoreboard && (has_changed || is_live && context.now.is_multiple_of(TICKS_A_SECOND)) {
                let lines = context.outbox.paint_for(player, &self.sidebar(sidebar).expanded());
                is_live = lines.contains(FOREIGN_MARK);
                let lines = lines.lines().take(SIDEBAR_LINES).map(str::to_owned).collect();
                context.outbox.send(Effect::Sidebar {
                    player,
                    title: context.outbox.paint_for(player, &self.dungeon.name()),
                    lines,
                });
            }
            if member.shown.boss != boss {
                context.outbox.send(boss.map_or(Effect::HideBossBar { player }, |health| Effect::BossBar {
                    player,
                    title: context.outbox.paint_for(player, &self.boss_title(health)),
                    share: health.share(),
                }));
            }
            self.party[index].shown = Shown { sidebar: Some(sidebar), is_live, boss };
        }
    }

    fn sidebar(&self, Sidebar { at, mobs, gold, crystals }: Sidebar) -> Text {
        if at.floor == 0 {
            return say!("scoreboard.entrance", mode = self.mode.name());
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
            gold = gold,
            crystals = crystals,
        )
    }

    fn boss_title(&self, health: BossHealth) -> Text {
        let mut bosses = self.current.fight.bosses();
        let only = bosses.next().filter(|_| bosses.next().is_none());
        let name = only.and_then(Mob::name).unwrap_or_else(|| self.room().name());
        // Rounded, as the server's floats would show a whole figure as a hair over; but a living boss never shows 0.
        say!("boss-bar", name = name, health = health.left.round().max(1.0), full = health.full.round())
    }
}
