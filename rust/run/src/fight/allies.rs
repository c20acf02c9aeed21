//! The mobs of a room that no one fights: NPCs, and a totem to defend.

use cinderdeep_base::ids::MobId;
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::{Creature, Effect};
use cinderdeep_config::{Text, say};

use super::arena::Arena;
use super::spawner::{MOST_FAILURES, RETRY_AFTER};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AllyId(usize);

#[derive(Default)]
pub(crate) struct Allies(Vec<Ally>);

pub(crate) struct Ally {
    kind: String,
    name: Option<Text>,
    /// From the room's corner.
    feet: Pos,
    /// Only a totem has any, and can be hurt.
    health: Option<f64>,
    share: f64,
    stage: Stage,
    is_dismissed: bool,
    /// In a row.
    refusals: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// By the fight's clock.
    Due(Ticks),
    Ordered(u64),
    Here(MobId),
    Gone,
}

impl Ally {
    pub fn npc(kind: String, name: Option<Text>, feet: Pos) -> Self {
        Self { kind, name, feet, health: None, share: 1.0, stage: Stage::Due(0), is_dismissed: false, refusals: 0 }
    }

    pub fn totem(kind: String, name: Text, health: f64, feet: Pos) -> Self {
        Self { health: Some(health), ..Self::npc(kind, Some(name), feet) }
    }

    fn send_for(&self, arena: &mut Arena) -> u64 {
        let (request, locale) = (arena.context.outbox.next_request(), arena.party.locale(arena.context));
        let name = self.name.as_ref().map(|name| arena.context.outbox.paint(locale.as_deref(), name));
        let creature =
            Creature { kind: self.kind.clone(), name, base_health: self.health, still: true, ..Creature::default() };
        let (plot, at, share, followed) = (arena.lease.plot, arena.spot(self.feet), self.share, self.health.is_some());
        arena.context.outbox.send(Effect::Spawn {
            plot,
            request,
            at,
            creature,
            health: 1.0,
            share,
            glow: followed,
            followed,
        });
        request
    }
}

impl Allies {
    pub fn add(&mut self, ally: Ally) -> AllyId {
        self.0.push(ally);
        AllyId(self.0.len() - 1)
    }

    pub fn find(&self, mob: MobId) -> Option<AllyId> {
        self.0.iter().position(|ally| ally.stage == Stage::Here(mob)).map(AllyId)
    }

    /// While it stands.
    pub fn totem(&self) -> Option<MobId> {
        self.totems().find_map(|totem| if let Stage::Here(mob) = totem.stage { Some(mob) } else { None })
    }

    pub fn totem_health(&self) -> f64 {
        self.totems().next().map_or(0.0, |totem| totem.share)
    }

    pub fn has_lost_the_totem(&self) -> bool {
        self.totems().any(|totem| totem.stage == Stage::Gone)
    }

    pub(super) fn dismiss_the_totem(&mut self) {
        self.0.iter_mut().for_each(|ally| ally.is_dismissed |= ally.health.is_some());
    }

    pub(super) fn tick(&mut self, now: Ticks, arena: &mut Arena) {
        for ally in &mut self.0 {
            ally.stage = match ally.stage {
                Stage::Due(_) if ally.is_dismissed => Stage::Gone,
                Stage::Due(at) if at <= now => Stage::Ordered(ally.send_for(arena)),
                Stage::Here(mob) if ally.is_dismissed => {
                    arena.context.outbox.send(Effect::RemoveMob { mob });
                    Stage::Gone
                }
                stage => stage,
            };
        }
    }

    pub(super) fn spawned(&mut self, request: u64, mob: MobId) {
        if let Some(ally) = self.at(Stage::Ordered(request)) {
            (ally.stage, ally.refusals) = (Stage::Here(mob), 0);
        }
    }

    /// Returns why the room can't be played, once it has been refused too often.
    pub(super) fn not_spawned(&mut self, request: u64, now: Ticks, arena: &Arena) -> Option<Text> {
        let ally = self.at(Stage::Ordered(request))?;
        (ally.stage, ally.refusals) = (Stage::Due(now + RETRY_AFTER), ally.refusals + 1);
        (ally.refusals > MOST_FAILURES)
            .then(|| say!("failure.spawn-refused", mob = ally.kind.as_str(), room = arena.room_path()))
    }

    pub(super) fn changed(&mut self, mob: MobId, share: f64) {
        self.at(Stage::Here(mob)).into_iter().for_each(|ally| ally.share = share.min(1.0));
    }

    pub(super) fn died(&mut self, mob: MobId) {
        self.at(Stage::Here(mob))
            .filter(|ally| ally.health.is_some())
            .into_iter()
            .for_each(|totem| totem.stage = Stage::Gone);
    }

    /// Something removed it, or a command killed an NPC. The story needs it back.
    pub(super) fn gone(&mut self, mob: MobId, now: Ticks) {
        self.at(Stage::Here(mob)).into_iter().for_each(|ally| ally.stage = Stage::Due(now + RETRY_AFTER));
    }

    fn totems(&self) -> impl Iterator<Item = &Ally> {
        self.0.iter().filter(|ally| ally.health.is_some() && !ally.is_dismissed)
    }

    fn at(&mut self, stage: Stage) -> Option<&mut Ally> {
        self.0.iter_mut().find(|ally| ally.stage == stage)
    }
}
