//! The scoreboard and the boss bar, sent only when they change.

use cinderdeep_base::ids::{IdMap, PlayerId};
use cinderdeep_base::time::TICKS_A_SECOND;
use cinderdeep_base::wire::Effect;
use cinderdeep_config::{FOREIGN_MARK, Text, say};
use cinderdeep_dungeon::doors::Position;

use crate::context::Context;
use crate::fight::{BossHealth, Mob};
use crate::party::Presence;
use crate::state::RunState;

/// The most that a client shows.
const SIDEBAR_LINES: usize = 15;

#[derive(Default)]
pub(crate) struct Screens(IdMap<PlayerId, Shown>);

/// What a member's screen holds.
#[derive(Debug, Default)]
struct Shown {
    sidebar: Option<Sidebar>,
    /// The sidebar has other plugins' placeholders, which may change at any time.
    is_live: bool,
    boss: Option<BossHealth>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Sidebar {
    at: Position,
    mobs: usize,
    gold: u64,
    crystals: u64,
}

impl Screens {
    /// For a player whose screen the server has cleared.
    pub fn forget(&mut self, player: PlayerId) {
        self.0.swap_remove(&player);
    }

    pub fn redraw_sidebar(&mut self, player: PlayerId) {
        self.0.get_mut(&player).into_iter().for_each(|shown| shown.sidebar = None);
    }

    pub fn refresh(&mut self, state: &RunState, context: &mut Context) {
        let (at, mobs, boss) = (state.current.at, state.current.fight.mobs_left(), state.current.fight.boss_health());
        for member in state.party.members.iter().filter(|member| member.presence == Presence::Here) {
            let (player, shown) = (member.id, self.0.entry(member.id).or_default());
            let figures = Sidebar { at, mobs, gold: member.purse.gold(), crystals: member.purse.crystals() };
            let (has_changed, mut is_live) = (shown.sidebar != Some(figures), shown.is_live);
            if has_changed {
                context.changed.insert(player);
            }
            if state.settings.scoreboard && (has_changed || is_live && context.now.is_multiple_of(TICKS_A_SECOND)) {
                let lines = context.outbox.paint_for(player, &sidebar(state, figures).expanded());
                is_live = lines.contains(FOREIGN_MARK);
                let lines = lines.lines().take(SIDEBAR_LINES).map(str::to_owned).collect();
                context.outbox.send(Effect::Sidebar {
                    player,
                    title: context.outbox.paint_for(player, &state.dungeon.name()),
                    lines,
                });
            }
            if shown.boss != boss {
                context.outbox.send(boss.map_or(Effect::HideBossBar { player }, |health| Effect::BossBar {
                    player,
                    title: context.outbox.paint_for(player, &boss_title(state, health)),
                    share: health.share(),
                }));
            }
            *shown = Shown { sidebar: Some(figures), is_live, boss };
        }
    }
}

fn sidebar(state: &RunState, Sidebar { at, mobs, gold, crystals }: Sidebar) -> Text {
    if at.floor == 0 {
        return say!("scoreboard.entrance", mode = state.mode.name());
    }
    say!(
        "scoreboard.floor",
        floor_name = state.floor_name(at.floor),
        floor = at.floor,
        floors = state.mode.length.text(),
        room_name = state.room().name(),
        room = at.room,
        rooms = at.rooms,
        mobs = mobs,
        gold = gold,
        crystals = crystals,
    )
}

fn boss_title(state: &RunState, health: BossHealth) -> Text {
    let mut bosses = state.current.fight.bosses();
    let only = bosses.next().filter(|_| bosses.next().is_none());
    let name = only.and_then(Mob::name).unwrap_or_else(|| state.room().name());
    // Rounded, as the server's floats would show a whole figure as a hair over; but a living boss never shows 0.
    say!("boss-bar", name = name, health = health.left.round().max(1.0), full = health.full.round())
}
