//! From room to room: entering, clearing, choosing a door and passing it.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::TICKS_A_SECOND;
use cinderdeep_base::wire::Moment;
use cinderdeep_config::say;
use cinderdeep_dungeon::doors::Route;
use cinderdeep_dungeon::rooms::{AltarKind, RoomId};
use cinderdeep_dungeon::triggers::Trigger;

use crate::ballot::Ballot;
use crate::context::Context;
use crate::cue::Cue;
use crate::current_room::{CurrentRoom, Exit};
use crate::menus::Action;
use crate::party::{Member, Visit};
use crate::phase::Phase;
use crate::scripts::Scripts;
use crate::sites::Sites;
use crate::state::RunState;
use crate::{
    affixes, classes, door_menu, drafts, ending, furnishing, goals, placing, prizes, saving, signs, variables,
};

pub(crate) struct Passage {
    route: Route,
}

impl Passage {
    pub fn new(route: Route) -> Self {
        Self { route }
    }

    /// Brings the party into the current room. The rooms behind its doors are built during the fight.
    pub fn enter(&mut self, state: &mut RunState, scripts: &mut Scripts, context: &mut Context) {
        let at = state.current.at;
        state.phase = Phase::Fighting;
        state.current.prize = self.route.prize();
        for member in &mut state.party.members {
            member.visit = Visit::new(state.seed, member.seat, at);
            member.purse.enter_room();
            context.menus.close_with(
                member.id,
                |action| matches!(action, Action::Offer(_) | Action::Door(_) | Action::Class(..)),
                &mut context.outbox,
            );
        }
        if state.current.exits.is_empty() {
            self.draw_exits(state, context);
        }
        let mut sites = Sites::new(&state.room().clearings, state.seed, at);
        goals::begin(state, &mut sites);
        furnishing::furnish(state, &mut sites, context);
        state.current.set_gates(&mut context.outbox);
        signs::put_up_labels(state, context);
        placing::place_everyone(state, context);
        classes::give_the_first_to_the_rest(state, context);
        match at.room {
            0 => {
                state.party.title(&state.dungeon.name(), &say!("run.welcome"), context);
                signs::explain_twists(state, context);
                scripts.trigger(state, Trigger::RunStart, Cue::PARTY, context);
            }
            1 => begin_floor(state, scripts, context),
            _ => state.party.action_bar(
                &say!("room.entered", name = state.room().name(), room = at.room, rooms = at.rooms),
                context,
            ),
        }
        affixes::explain(state, context);
        goals::explain(state, context);
        scripts.trigger(state, Trigger::RoomEnter, Cue::PARTY, context);
    }

    fn draw_exits(&mut self, state: &mut RunState, context: &mut Context) {
        if let Some(step) = self.route.offer() {
            let exit = |(room, prize): (RoomId, _)| {
                let layout = &state.dungeon[room].variant(step.to.variant(state.seed)).layout();
                let lease = context.plots.lease(layout, state.id, &mut context.outbox.effects);
                Exit::Room { room, lease, at: step.to, prize }
            };
            state.current.exits = step.doors.into_iter().zip(step.prizes).map(exit).collect();
            state.current.branches = step.branches;
        }
        if state.current.at.ends_floor() && state.mode.offers_retreat_after(state.current.at.floor) {
            state.current.exits.push(Exit::Retreat);
        }
        let has_an_offer = state.room().scripted.altar.as_ref().is_some_and(|altar| altar.kind != AltarKind::Rest);
        let has_more = has_an_offer || state.room().scripted.has_an_epilogue() || !state.floor_extras().0.is_empty();
        if state.current.exits.is_empty() && has_more {
            state.current.exits.push(Exit::Victory);
        }
        for (door, exit) in state.current.exits.iter().enumerate() {
            state.debug(context, || match (*exit, signs::describe(state, door).0) {
                (Exit::Room { room, .. }, kind) => {
                    say!("debug.door", number = door + 1, room = state.dungeon[room].id.as_str(), kind = kind)
                }
                (_, kind) => say!("debug.door-home", number = door + 1, kind = kind),
            });
        }
    }

    /// A step into a doorway is a vote, or opens the choice where it serves all the doors.
    pub fn step_to_doors(
        &mut self,
        state: &mut RunState,
        scripts: &mut Scripts,
        player: PlayerId,
        from: Option<Pos>,
        to: Pos,
        context: &mut Context,
    ) {
        let door_at = |pos| state.current.door_at(pos);
        match door_at(to) {
            Some(door) if !state.shares_a_doorway() => self.vote(state, scripts, player, door, context),
            Some(_) if from.and_then(door_at).is_none() => door_menu::offer_doors(state, player, context),
            _ => {}
        }
    }

    pub fn vote(
        &mut self,
        state: &mut RunState,
        scripts: &mut Scripts,
        player: PlayerId,
        door: usize,
        context: &mut Context,
    ) {
        if let Phase::Choosing(ballot) = &mut state.phase
            && state.current.open_exits.contains(&door)
            && ballot.cast(player, door, context.now)
        {
            self.count_votes(state, scripts, context);
            if matches!(state.phase, Phase::Choosing(_)) {
                let seconds = state.settings.vote_time / TICKS_A_SECOND;
                let text = match state.current.fight.mobs_left() {
                    0 => {
                        say!(
                            "door.vote",
                            name = context.name_of(player),
                            side = signs::side_of(state, door),
                            seconds = seconds
                        )
                    }
                    _ => say!("door.ambush"),
                };
                state.party.tell(&text, context);
            }
        }
    }

    /// The doors wait for dialogue, and for whatever a script has summoned since they opened.
    pub fn count_votes(&mut self, state: &mut RunState, scripts: &mut Scripts, context: &mut Context) {
        let is_talking = scripts.is_talking(state);
        let living: Vec<_> =
            state.party.members.iter().filter(|member| member.is_living()).map(|member| member.id).collect();
        if let Phase::Choosing(ballot) = &mut state.phase
            && !state.current.fight.has_mobs()
            && !is_talking
            && let Some(door) = ballot.winner(&living, context.now, state.settings.vote_time)
        {
            state.phase = Phase::Passing { door };
            if matches!(state.current.exits[door], Exit::Room { lease, .. } if !context.plots.is_built(lease.plot)) {
                state.party.action_bar(&say!("door.building"), context);
            }
            self.pass(state, scripts, door, context);
        }
    }

    pub fn pass(&mut self, state: &mut RunState, scripts: &mut Scripts, door: usize, context: &mut Context) {
        match state.current.exits[door] {
            Exit::Retreat => ending::conclude(state, scripts, Outcome::Retreat, context),
            Exit::Victory => ending::conclude(state, scripts, Outcome::Victory, context),
            Exit::Room { room, lease, at, .. } if context.plots.admit(lease.plot, context.settings.budget_micros) => {
                scripts.finish_what_lasts(state, context);
                placing::raise_the_fallen(state, context);
                self.route.take(room, at);
                state.history.add(room, at, &state.dungeon);
                let layout = state.dungeon[room].variant(at.variant(state.seed)).layout();
                state.current = CurrentRoom::new(room, layout, lease, at, state.seed, context.now);
                if at.room == 1 {
                    muster(state, context);
                }
                // The rooms not taken go back first, as the next doors may well lead to them.
                context.plots.release(state.id, Some(lease.plot), state.heir(), &mut context.outbox.effects);
                saving::save(state, context);
                self.enter(state, scripts, context);
            }
            Exit::Room { .. } => {}
        }
    }
}

/// Settles whom a new floor is scaled for and pays. A held place counts, or disconnecting would weaken the floor.
fn muster(state: &mut RunState, context: &Context) {
    (state.floor_began, state.is_overtime) = (state.age(context), false);
    state.rescale(state.party.players().count() as u32);
    for member in &mut state.party.members {
        (member.is_on_floor, member.is_past_pay) = (member.is_present(), member.has_had_paid_floors());
        member.lives = 0;
    }
}

fn begin_floor(state: &mut RunState, scripts: &mut Scripts, context: &mut Context) {
    let floor = state.current.at.floor;
    let subtitle = match state.mode.length.last() {
        Some(floors) => say!("floor.of", floor = floor, floors = floors),
        None => say!("floor.of-endless", floor = floor),
    };
    state.party.title(&state.floor_name(floor), &subtitle, context);
    scripts.run(state, state.dungeon.floors.on_start.clone(), Cue::PARTY, context);
    scripts.trigger(state, Trigger::FloorStart, Cue::PARTY, context);
}

pub(crate) fn room_cleared(state: &mut RunState, scripts: &mut Scripts, context: &mut Context) {
    state.end_all_harm();
    placing::raise_the_fallen(state, context);
    prizes::pay_for_room(state, scripts, context);
    if state.current.at.floor > 0 {
        state.announce(Moment::RoomClear, None, context);
    }
    if state.current.at.ends_floor() {
        prizes::pay_for_floor(state, scripts, context);
        state.announce(Moment::FloorClear, None, context);
    }
    if state.current.exits.is_empty() {
        return ending::conclude(state, scripts, Outcome::Victory, context);
    }
    state.has_won = matches!(state.current.exits[..], [Exit::Victory]);
    if !state.has_won {
        drafts::owe(state);
    }
    drafts::update(state, context);
    state.phase = Phase::Choosing(Ballot::default());
    open_doors(state, scripts, context);
}

/// Each once the dialogue is over and its condition holds. It then stays open.
pub(crate) fn open_doors(state: &mut RunState, scripts: &Scripts, context: &mut Context) {
    let (current, exits) = (&state.current, state.current.exits.len());
    if current.open_exits.len() == exits || scripts.is_talking(state) {
        return;
    }
    let players = state.party.those(Member::plays);
    let mut is_due = |exit: usize| match current.branches.get(exit).and_then(|branch| branch.condition.as_ref()) {
        Some(condition) if !current.is_solved => {
            players.iter().any(|&member| variables::holds(state, condition, member, &Cue::PARTY, context))
        }
        _ => true,
    };
    let mut due: Vec<_> = (0..exits).filter(|&exit| !current.is_open(exit) && is_due(exit)).collect();
    // A run never dead-ends.
    let ways_on = 0..current.branches.len();
    if !due.iter().chain(&current.open_exits).any(|exit| ways_on.contains(exit)) {
        due.extend(ways_on.last());
    }
    if !due.is_empty() {
        let has_a_secret = due.iter().any(|&exit| current.is_secret(exit));
        state.current.open_exits.extend(due);
        state.current.set_gates(&mut context.outbox);
        signs::announce_doors(state, context);
        if has_a_secret {
            signs::put_up_labels(state, context);
        }
    }
}
