//! A party on its way through one run. Unless it fights in the model, it kills every mob as it appears, and makes
//! every choice at random.

use std::mem::take;

use cinderdeep_base::dice::{Dice, Seed, Stream};
use cinderdeep_base::ids::{MobId, PlayerId};
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::progress::Purchases;
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_base::wire::{Blow, Event, Hit};
use cinderdeep_dungeon::classes::ClassId;
use cinderdeep_dungeon::doors::{Position, Route, Step};
use cinderdeep_dungeon::preview::Pick;
use cinderdeep_dungeon::rooms::RoomId;
use cinderdeep_records::RunKind;
use cinderdeep_run::menus::Action;
use cinderdeep_run::{Member, Role, Run, RunState, Setup};

use super::choices::Chooser;
use super::fake_server::FakeServer;
use super::fight_tally::RunRecord;
use super::tally::{BandTally, KINDS, Tally, lowest};
use super::{RUN, Simulation};

/// A boss is left with this share of its health until each of its phases has begun.
const LAST_BREATH: f64 = 1e-9;
/// For fighters to read their menus and walk to a door. Cooldowns and potions run on meanwhile.
const BETWEEN_ROOMS: Ticks = seconds(10);
/// Fighters concede a goal that has no clock after this long.
const LONGEST_GOAL: Ticks = seconds(5 * 60);

pub(super) struct Bots<'a> {
    simulation: &'a Simulation,
    server: &'a mut FakeServer,
    tally: &'a mut Tally,
    seed: Seed,
    room: RoomId,
    at: Position,
    /// By room.
    entries: Vec<u32>,
    /// As last counted, by seat.
    gold: Vec<u64>,
    crystals: u64,
    /// For drafts and altars.
    picks: Dice,
    blows: usize,
    bosses: Vec<MobId>,
    ticks_left: u64,
    record: RunRecord,
}

impl<'a> Bots<'a> {
    pub fn new(simulation: &'a Simulation, seed: Seed, server: &'a mut FakeServer, tally: &'a mut Tally) -> Self {
        let route = Route::new(simulation.dungeon.clone(), seed, simulation.mode.length);
        Self {
            simulation,
            server,
            tally,
            seed,
            room: route.start_room(),
            at: Position::default(),
            entries: vec![0; simulation.dungeon.rooms.len()],
            gold: vec![0; simulation.players as usize],
            crystals: 0,
            picks: Dice::new(seed, Stream::Picks, 0, 0),
            blows: 0,
            bosses: Vec::new(),
            ticks_left: simulation.patience,
            record: RunRecord::default(),
        }
    }

    pub fn play(mut self, on_floor: &dyn Fn()) {
        let Simulation { dungeon, mode, .. } = self.simulation;
        let purchases = self.purchases();
        let member = |seat| Member::new(player(seat), format!("Bot{seat}"), seat as u32, Role::Paid);
        let members = self.seats().map(|seat| member(seat).owning(purchases.clone()));
        let (dungeon, mode, members) = (dungeon.clone(), mode.clone(), members.collect());
        self.server.start(Setup { dungeon, mode, kind: RunKind::Usual, seed: self.seed, members });
        self.tally.rooms[self.room.0].offered += 1;
        self.tally.rooms[self.room.0].entered += 1;

        let has_finished = self.descend(on_floor).is_some();
        self.server.end(if has_finished { Outcome::Retreat } else { Outcome::Stopped });
        self.tally.runs += 1;
        match self.server.observed.result {
            Some((Outcome::Victory | Outcome::Retreat, banked)) if has_finished => self.count_crystals(banked),
            Some((_, banked)) if self.fights() && (has_finished || self.has_lost()) => self.count_crystals(banked),
            _ => {
                self.tally.unfinished += 1;
                self.tally.first_unfinished = lowest(self.tally.first_unfinished, Some(self.seed));
            }
        }
        if self.fights() {
            let lost_in = self.has_lost().then(|| (self.simulation.band_of(self.at.floor), self.room));
            let banked = self.server.observed.result.map_or(0, |(_, banked)| banked);
            self.tally.fights.note_run(&mut self.record, has_finished, lost_in, banked);
        }
    }

    fn fights(&self) -> bool {
        self.simulation.fighters.is_some()
    }

    fn purchases(&self) -> Purchases {
        let has_bought = self.simulation.fighters.is_some_and(|fighters| fighters.has_bought);
        let wares = self.simulation.dungeon.shop.on_sale().filter(|_| has_bought);
        wares.map(|ware| (ware.key.clone(), ware.limit.unwrap_or(1))).collect()
    }

    fn has_lost(&self) -> bool {
        matches!(self.server.observed.result, Some((Outcome::Wipe | Outcome::OutOfTime, _)))
    }

    /// `None` when the run is lost, or can't finish.
    fn descend(&mut self, on_floor: &dyn Fn()) -> Option<()> {
        loop {
            let (began, wounds) = (self.record.ticks, self.wounds());
            let cleared = self.clear_room().and_then(|()| self.use_altar());
            if self.fights() {
                let turns = cleared.and_then(|()| self.server.run()?.boss_turns());
                let (ticks, damage) = (self.record.ticks - began, self.wounds() - wounds);
                self.tally.fights.note_room(self.room, ticks, damage / self.gold.len() as f64, turns);
            }
            cleared?;
            if self.at.ends_floor() {
                on_floor();
                if self.at.floor == self.simulation.floors {
                    return Some(());
                }
            }
            let step = self.server.run()?.doors_ahead()?;
            self.take_door(&step)?;
        }
    }

    fn clear_room(&mut self) -> Option<()> {
        while self.server.observed.entry.is_none() {
            self.tick()?;
        }
        if self.fights() {
            self.choose_classes();
            self.play_goal()?;
        }
        self.server.game.with_run(RUN, Run::solve_room);
        self.server.settle();
        while self.server.run()?.is_fighting() {
            self.tick()?;
        }
        // A script may have wiped the party outside any tick.
        self.count_purses().filter(|()| !self.has_lost())
    }

    /// Once, in the start room.
    fn choose_classes(&mut self) {
        let (count, wanted) = (self.simulation.dungeon.classes.len(), self.simulation.fighters.and_then(|it| it.class));
        for seat in self.seats().skip(self.record.classes.len()).filter(|_| count > 0) {
            let class = wanted.unwrap_or_else(|| ClassId(self.picks.index(count)));
            let bought = self.simulation.dungeon.shop.unlocks_of(&self.purchases()).abilities;
            let ability = bought.iter().find(|(of, _)| *of == class && self.picks.chance(0.5)).map(|(_, card)| *card);
            self.server.game.with_run(RUN, |run, context| _ = run.choose_class(player(seat), class, ability, context));
            self.record.classes.push(class);
        }
        self.server.settle();
    }

    fn play_goal(&mut self) -> Option<()> {
        self.server.game.with_run(RUN, |run, _| run.skip_puzzles());
        let until = self.record.ticks + LONGEST_GOAL;
        while self.server.run()?.has_a_plain_goal() && self.record.ticks < until {
            self.tick()?;
        }
        Some(())
    }

    /// All the damage that the party has taken in this run.
    fn wounds(&self) -> f64 {
        self.server.field.as_ref().map_or(0.0, |field| field.wounds)
    }

    /// `None` when this choice is left to chance.
    fn chooser(&mut self, player: PlayerId) -> Option<Chooser<'_>> {
        let care = self.simulation.fighters?.skill.habits().care;
        let (health, max_health) = self.server.field.as_ref()?.health_of(player);
        let (run, is_careful) = (self.server.run()?, self.picks.chance(care));
        let (hand, (gold, _)) = (run.hand_of(player)?, run.purse_of(player)?);
        is_careful.then_some(Chooser { dungeon: &run.dungeon, hand, health, max_health, gold })
    }

    fn tick(&mut self) -> Option<()> {
        self.ticks_left = self.ticks_left.checked_sub(1)?;
        self.record.ticks += 1;
        self.server.tick();
        if self.has_lost() {
            return None;
        }
        if !self.bosses.is_empty() && !self.server.run().is_some_and(|run| run.awaits_boss_phase(LAST_BREATH)) {
            take(&mut self.bosses).into_iter().for_each(|boss| self.kill(boss));
        }
        if !self.server.observed.spawned.is_empty() {
            self.meet_mobs()?;
        }
        for player in self.server.run().map(RunState::drafters).unwrap_or_default() {
            self.draft(player);
        }
        Some(())
    }

    fn meet_mobs(&mut self) -> Option<()> {
        let (spawned, band) = (take(&mut self.server.observed.spawned), self.simulation.band_of(self.at.floor));
        let (fight, band, dungeon) =
            (self.server.run()?.fight(), &mut self.tally.bands[band], &self.simulation.dungeon);
        let (mut wave, mut others) = (0, Vec::new());
        for (id, mob) in spawned.into_iter().filter_map(|id| Some((id, fight.get(id)?))) {
            band.mobs += 1;
            wave += u32::from(!mob.summoned);
            mob.strength.level.inspect(|&level| band.level.note(level.into()));
            // Otherwise its level is all that grows, and MythicMobs decides what that is worth.
            if !mob.kind.is_mythic() || dungeon.floors.growth.multiplies_mythic {
                band.health.note(mob.strength.health);
                band.damage.note(mob.strength.damage);
            }
            if mob.is_boss() { &mut self.bosses } else { &mut others }.push(id);
        }
        if wave > 0 {
            band.waves.note(wave.into());
        }
        if wave >= dungeon[self.room].max_mobs {
            let room = &mut self.tally.rooms[self.room.0];
            room.full_from = lowest(room.full_from, Some(self.at.floor.max(1)));
        }
        if self.fights() {
            self.bosses.clear();
            return Some(());
        }
        others.into_iter().for_each(|mob| self.kill(mob));
        for &mob in &self.bosses {
            let plot = self.server.observed.plot;
            self.server.send(Event::MobChanged { plot, mob, share: LAST_BREATH, at: Pos::default() });
        }
        Some(())
    }

    /// Everyone strikes, so that no one sits a room out. They take turns at the last blow.
    fn kill(&mut self, mob: MobId) {
        let plot = self.server.observed.plot;
        for seat in self.seats() {
            let attacker = Some(player((self.blows + seat) % self.gold.len()));
            let hit = Hit::new(plot, mob, attacker, Blow::Attack, 1.0);
            if let Some(amount) = self.server.game.hit(hit) {
                self.server.game.landed(Hit { amount, ..hit });
            }
        }
        self.blows += 1;
        self.server.send(Event::MobDied { plot, mob, at: Pos::default() });
        self.server.send(Event::MobGone { plot, mob, share: None });
    }

    fn draft(&mut self, player: PlayerId) {
        let is_card = |action: &Action| matches!(action, Action::Draft(_));
        if self.server.slots(player, is_card).is_empty() {
            self.server.game.with_run(RUN, |run, context| run.show_cards(player, context));
            self.server.settle();
        }
        let slots = self.server.slots(player, is_card);
        let card_in = |&slot: &u32| match self.server.action_at(player, slot) {
            Some(Action::Draft(card)) => Some(card),
            _ => None,
        };
        let cards: Vec<_> = slots.iter().filter_map(card_in).collect();
        if cards.is_empty() {
            return;
        }
        let reroll = self.server.slots(player, |action| matches!(action, Action::Reroll)).pop();
        let with_care =
            |chooser: Chooser| reroll.filter(|_| chooser.is_poor(&cards)).unwrap_or(slots[chooser.card(&cards)]);
        let chosen = self.chooser(player).map(with_care).unwrap_or_else(|| {
            let drawn = self.picks.index(cards.len());
            self.record.note_blind_draft(&cards, drawn);
            slots[drawn]
        });
        self.server.click(player, chosen);
    }

    /// Each tries every offer in a random order. A shop sells all that they can afford; any other altar, the first.
    fn use_altar(&mut self) -> Option<()> {
        if self.simulation.dungeon[self.room].scripted.altar.is_none() {
            return Some(());
        }
        for seat in self.seats() {
            self.server.game.with_run(RUN, |run, context| _ = run.open_altar(player(seat), context));
            self.server.settle();
            let mut offers = self.server.slots(player(seat), |action| matches!(action, Action::Offer(_)));
            self.picks.shuffle(&mut offers);
            self.rank_offers(player(seat), &mut offers);
            for slot in offers {
                self.server.click(player(seat), slot);
                self.count_gold(seat)?;
            }
        }
        // An offer may have called up an ambush.
        self.clear_room()
    }

    /// A careful fighter tries the best first, and leaves what does it no good.
    fn rank_offers(&mut self, player: PlayerId, slots: &mut Vec<u32>) {
        let mut wares = Vec::new();
        self.server.game.with_run(RUN, |run, _| wares = run.offers_for(player));
        let ware_in = |&slot: &u32| match self.server.action_at(player, slot) {
            Some(Action::Offer(number)) => Some((slot, wares.get(number)?)),
            _ => None,
        };
        let offers: Vec<_> = slots.iter().filter_map(ware_in).collect();
        if let Some(chooser) = self.chooser(player) {
            let worths = offers.iter().map(|(slot, (offer, card))| (*slot, chooser.worth_of_offer(offer, *card)));
            let mut worths: Vec<_> = worths.filter(|(_, worth)| *worth > 0.0).collect();
            worths.sort_by(|one, other| other.1.total_cmp(&one.1));
            *slots = worths.into_iter().map(|(slot, _)| slot).collect();
        }
    }

    fn take_door(&mut self, step: &Step) -> Option<()> {
        let Simulation { dungeon, mode, .. } = self.simulation;
        if self.fights() {
            (0..BETWEEN_ROOMS).try_for_each(|_| self.tick())?;
            self.clear_room()?;
        }
        let chosen = self.chooser(player(0)).map(|leader| leader.door(&step.doors));
        let door = chosen.unwrap_or_else(|| Pick::Random.door(step, self.seed));
        let exits = step.doors.len() + usize::from(self.at.ends_floor() && mode.offers_retreat_after(self.at.floor));
        let layout = self.server.run()?.built_layout();
        let threshold = layout.doorways
            [layout.doorways_for(exits)[if layout.is_cramped_for(exits) { 0 } else { door }]]
        .threshold
        .min;
        let to = threshold + self.server.run()?.origin();
        while !self.server.run()?.has_open_doors() {
            self.tick()?;
        }
        for seat in self.seats() {
            if self.server.run()?.position() == self.at {
                self.server.send(Event::Moved { player: player(seat), to });
                if let Some(&slot) =
                    self.server.slots(player(seat), |action| matches!(action, Action::Door(_))).get(door)
                {
                    self.server.click(player(seat), slot);
                }
            }
        }
        while self.server.run()?.position() == self.at {
            self.tick()?;
        }
        (self.room, self.at, self.ticks_left) = (step.doors[door], step.to, self.simulation.patience);
        self.count_doors(step, door);
        (self.server.run()?.room().id == dungeon[self.room].id).then_some(())
    }

    fn count_doors(&mut self, step: &Step, door: usize) {
        let (dungeon, taken) = (&self.simulation.dungeon, self.room);
        self.band().floors += u64::from(step.to.room == 1);
        if let Some(prize) = step.prizes[door] {
            self.band().prizes[prize.kind as usize] += 1;
        }
        for &room in &step.doors {
            self.tally.rooms[room.0].offered += 1;
            if let Some(kind) = KINDS.iter().position(|&kind| kind == dungeon[room].kind) {
                self.band().offered[kind] += 1;
                self.band().entered[kind] += u64::from(room == taken);
            }
        }
        let room = &mut self.tally.rooms[taken.0];
        room.entered += 1;
        room.overdrawn += u64::from(dungeon[taken].max_per_run == Some(self.entries[taken.0]));
        self.entries[taken.0] += 1;
    }

    fn count_purses(&mut self) -> Option<()> {
        let carried = self.seats().map(|seat| self.count_gold(seat)).sum::<Option<u64>>()?;
        self.count_crystals(carried);
        Some(())
    }

    /// Returns the crystals that the player carries.
    fn count_gold(&mut self, seat: usize) -> Option<u64> {
        let (gold, crystals) = self.server.run()?.purse_of(player(seat))?;
        let before = std::mem::replace(&mut self.gold[seat], gold);
        self.band().gold_earned += u128::from(gold.saturating_sub(before));
        self.band().gold_spent += u128::from(before.saturating_sub(gold));
        Some(crystals)
    }

    fn count_crystals(&mut self, crystals: u64) {
        let before = std::mem::replace(&mut self.crystals, crystals);
        self.band().crystals += i128::from(crystals) - i128::from(before);
    }

    fn band(&mut self) -> &mut BandTally {
        &mut self.tally.bands[self.simulation.band_of(self.at.floor)]
    }

    fn seats(&self) -> std::ops::Range<usize> {
        0..self.gold.len()
    }
}

fn player(seat: usize) -> PlayerId {
    PlayerId::from_u64_pair(2, seat as u64)
}
