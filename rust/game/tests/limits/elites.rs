//! What the affixes of elites in the open world may set going.

use cinderdeep_base::ids::MobId;
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::{EliteAct, Part};

use crate::cap::{Turn, numbered};
use crate::support::ANN;
use crate::support::field::Field;
use crate::support::open_world::MOB;

/// So many elites with this affix, each of which Ann has just hit.
fn horde(affix: &str, elites: u128) -> Field {
    let mut field = Field::of_own(affix);
    let horde: Vec<_> = (300..300 + elites).map(MobId::from_u128).collect();
    horde.iter().for_each(|&mob| field.add_mob(mob, 0.0));
    horde.iter().for_each(|&mob| _ = field.hit(ANN, mob, 1.0));
    field
}

/// The highest cost of any so many ticks in a row.
fn most(field: &Field, ticks: Ticks, cost: fn(&EliteAct) -> usize) -> usize {
    let within = |from: Ticks| field.acts.iter().filter(move |(at, _)| (from..from + ticks).contains(at));
    (0..=field.now).map(|from| within(from).map(|(_, act)| cost(act)).sum::<usize>()).max().unwrap()
}

fn strikes(act: &EliteAct) -> usize {
    matches!(act, EliteAct::Strike { .. }).into()
}

#[test]
fn sixteen_elites_fight_four_a_tick_with_eight_areas_each() {
    Turn::take().within(16, "a horde", || {
        let mut field = horde("every: 1s, repeat: ['pool at=random count=16 radius=16 for=60s every=10']", 40);
        assert_eq!(std::mem::take(&mut field.acts).len(), 16);
        field.tick(200);
        assert_eq!(most(&field, 1, |act| matches!(act, EliteAct::Survey { .. }).into()), 4);
        assert_eq!(most(&field, 1, strikes), 4 * 8);
        let particles = |act: &_| if let EliteAct::Draw { offsets, .. } = act { offsets.len() / 3 } else { 0 };
        assert!((400..=800).contains(&most(&field, 20, particles)));
    });
}

#[test]
fn all_elites_catch_64_in_a_tick() {
    Turn::take().within(16, "a crowd", || {
        let mut field = horde("every: 1s, repeat: ['pool at=random count=16 radius=16 for=60s every=10']", 16);
        for player in (600..615).map(MobId::from_u128) {
            field.server.join_as(player, &format!("P{}", player.as_u128()));
            field.server.wander(player, 0, 20);
            field.put(player, Part::Player, 1.0);
        }
        field.tick(200);
        assert_eq!(most(&field, 1, strikes), 64);
    });
}

#[test]
fn an_elite_has_four_summons() {
    Turn::take().within(16, "summons", || {
        let mut field = Field::of_own(&format!("every: 1s, repeat: [{}]", numbered("spawn husk 1e18", 200)));
        field.fight(200);
        assert_eq!(field.summons(), 4);
    });
}

#[test]
fn an_elite_has_32_scripts_waiting() {
    Turn::take().within(16, "scripts", || {
        let mut field = Field::of_own("on-hit: [delay 50, heal self 1]");
        (0..1000).for_each(|_| _ = field.hit(MOB, ANN, 1.0));
        field.tick(60);
        assert_eq!(field.times(|act| matches!(act, EliteAct::Heal { .. })).len(), 32);
    });
}

#[test]
fn an_elites_potion_lasts_30_seconds() {
    Turn::take().within(16, "a potion", || {
        let mut field = Field::of_own("on-hit: ['effect target slowness 3600s']");
        field.hit(MOB, ANN, 1.0);
        field.tick(2);
        let ticks = |act: &_| if let EliteAct::AddPotion { ticks, .. } = *act { Some(ticks) } else { None };
        assert_eq!(field.all(ticks), [600]);
    });
}
