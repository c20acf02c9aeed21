//! The scoreboard and the boss bar, sent only when they change.

use cinderdeep_base::ids::{IdMap, PlayerId};
use cinderdeep_base::time::TICKS_A_SECOND;
use cinderdeep_base::wire::Effect;
use cinderdeep_config::{FOREIGN_MARK, Text, say};
use cinderdeep_dungeon::doors::Position;

use crate::context::Context;
use crate::fight::{BossHealth, Mob};
use crate::goal::Progress;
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
    bar: Option<Bar>,
}

/// A boss comes before the goal.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Bar {
    Boss(BossHealth),
    Goal(Progress),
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
        let (at, fight) = (state.current.at, &state.current.fight);
        let of_goal = || state.current.goal.task().map(|task| Bar::Goal(task.progress(fight)));
        let (mobs, bar) = (fight.mobs_left(), fight.boss_health().map(Bar::Boss).or_else(of_goal));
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
            if shown.bar != bar {
                context.outbox.send(bar.map_or(Effect::HideBossBar { player }, |bar| {
                    let (title, share) = match bar {
                        Bar::Boss(health) => (boss_title(state, health), health.share()),
                        Bar::Goal(progress) => (goal_title(state, progress), f64::from(progress.percent) / 100.0),
                    };
                    Effect::BossBar { player, title: context.outbox.paint_for(player, &title), share }
                }));
            }
            *shown = Shown { sidebar: Some(figures), is_live, bar };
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

fn goal_title(state: &RunState, progress: Progress) -> Text {
    let mut title = say!("goal.bar", goal = state.current.goal.task().map_or("".into(), |task| task.plan.text()));
    if let Some((done, needed)) = progress.count {
        title = say!("goal.bar-count", title = title, done = done, needed = needed);
    }
    progress
        .seconds_left
        .into_iter()
        .fold(title, |title, seconds| say!("goal.bar-time", title = title, seconds = seconds))
}

fn boss_title(state: &RunState, health: BossHealth) -> Text {
    let mut bosses = state.current.fight.bosses();
    let only = bosses.next().filter(|_| bosses.next().is_none());
    let name = only.and_then(Mob::name).unwrap_or_else(|| state.room().name());
    // Rounded, as the server's floats would show a whole figure as a hair over; but a living boss never shows 0.
    say!("boss-bar", name = name, health = health.left.round().max(1.0), full = health.full.round())
}
