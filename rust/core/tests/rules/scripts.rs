use cinderdeep_core::border::Effect;

use crate::support::{ANN, Files, Table};

fn scripted(scripts: &str) -> Files {
    let floors =
        format!("default: {{ rooms: 1, boss: false }}\nscaling: {{ health: 1, level: 0, mythic: both }}\n{scripts}");
    Files::arena("{ mobs: { type: 'mythic:King' } }").floors(&floors)
}

#[test]
fn lines_run_in_order_and_one_that_cannot_be_read_is_skipped() {
    let table = Table::fighting(scripted(
        "on-floor-start: ['title &cFloor {floor}||Go, {player}', 'dance', 'sound ui.button.click 0.5 2']",
    ));
    let title = Effect::Title { player: ANN, title: "§cFloor 1".into(), subtitle: "Go, Ann".into() };
    let sound = Effect::Sound { player: ANN, sound: "ui.button.click".into(), volume: 0.5, pitch: 2.0 };
    assert!(table.effects.windows(2).any(|pair| pair == [title.clone(), sound.clone()]));
}

#[test]
fn a_delayed_script_goes_on_in_the_next_room_with_its_own_floor() {
    let mut table = Table::fighting(scripted("on-floor-clear: ['delay 5s', 'message Floor {floor} is behind you']"));
    table.tick(10);
    assert!(table.take_door(0));
    table.tick(97);
    assert!(!table.said().contains("behind you"));
    table.tick(2);
    assert!(table.said().contains("Floor 1 is behind you"));
}

#[test]
fn rogue_scale_lasts_for_the_run_and_repeats_multiply_while_levels_add() {
    let mut table = Table::new(scripted("on-floor-start: 'rogue scale health=1.5 level=2'"));
    table.has_mythic = true;
    table.begin("d");
    let mut met = table.clear_room();
    table.take_door(0);
    met.extend(table.clear_room());
    assert_eq!(
        met.iter().map(|mob| (mob.health, mob.creature.mythic_level)).collect::<Vec<_>>(),
        [(1.5, Some(3)), (2.25, Some(5))]
    );
}
