//! What each line of an affix does outside a run.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::time::Ticks;
use cinderdeep_config::{Text, Wording, say};
use cinderdeep_dungeon::scripts::{Line, Personal, Shared, Subject};

use super::casting::summonable;
use super::fight::{Cue, Fight, Order, Playback};
use super::scene::Scene;
use super::touches::{figures, roll, touch};

/// What a line asks of its script.
enum Flow {
    Wait(Ticks),
    Stop,
    /// It means nothing here.
    Skip,
}

const ON: Flow = Flow::Wait(0);

pub(super) fn advance(fight: &mut Fight, scene: &mut Scene) {
    let mut scripts = std::mem::take(&mut fight.scripts);
    scripts.retain_mut(|playback| goes_on(fight, playback, scene));
    fight.scripts = scripts;
}

fn goes_on(
    fight: &mut Fight,
    Playback { script, next_line, resume_at, cue }: &mut Playback,
    scene: &mut Scene,
) -> bool {
    while *resume_at <= scene.context.now {
        let Some(line) = script.line(*next_line) else { return false };
        match perform(fight, line, cue, scene) {
            Flow::Wait(ticks) => *resume_at = scene.context.now + ticks,
            Flow::Stop => return false,
            Flow::Skip => {
                let (affix, line) =
                    (fight.affixes[cue.affix].id.as_str(), script.source(*next_line).unwrap_or_default());
                scene.context.outbox.warn_once(&say!("world.skipped-line", affix = affix, line = line));
            }
        }
        *next_line += 1;
    }
    true
}

fn perform(fight: &mut Fight, line: &Line, cue: &Cue, scene: &mut Scene) -> Flow {
    match line {
        Line::Delay(ticks) => Flow::Wait(*ticks),
        Line::Stop => Flow::Stop,
        Line::Chance(chance, then) if fight.dice.chance(*chance) => perform(fight, then, cue, scene),
        // No one is asked for another plugin's placeholder, so such a comparison fails.
        Line::If(condition, then) if condition.holds(&figures(fight, cue, scene), |_| false) => {
            perform(fight, then, cue, scene)
        }
        Line::Chance(..) | Line::If(..) => ON,
        Line::All(then) => perform(fight, then, &Cue { player: None, ..*cue }, scene),
        Line::Each(action) => {
            let audience = cue.player.map_or_else(|| fight.foes().collect(), |player| vec![player]);
            let is_played = audience.into_iter().all(|player| act_on(fight, player, action, cue, scene).is_some());
            if is_played { ON } else { Flow::Skip }
        }
        Line::Once(action) => act(fight, action, cue, scene).map_or(Flow::Skip, |()| ON),
        Line::Call(_) | Line::Say(_) => Flow::Skip,
    }
}

/// `None` for a line that is skipped. Only what is named here plays, so that no new verb can pay.
fn act_on(fight: &mut Fight, player: PlayerId, action: &Personal, cue: &Cue, scene: &mut Scene) -> Option<()> {
    let name = Text::from(scene.context.name_of(player));
    let fill = |wording: &Wording| {
        let values = vec![
            ("player", name.clone()),
            ("uuid", player.to_string().into()),
            ("players", fight.foes().count().into()),
        ];
        wording.with(values).expanded()
    };
    let outbox = &mut scene.context.outbox;
    match action {
        Personal::Title { title, subtitle } => outbox.title(player, &fill(title), &fill(subtitle)),
        Personal::Message(text) => outbox.tell_plainly(player, &fill(text)),
        Personal::ActionBar(text) => outbox.action_bar(player, &fill(text)),
        Personal::Sound { sound, volume, pitch } => outbox.sound(player, sound, *volume, *pitch),
        Personal::Touch(how) => touch(fight, player, how, cue, scene)?,
        _ => return None,
    }
    Some(())
}

/// As [`act_on`].
fn act(fight: &mut Fight, action: &Shared, cue: &Cue, scene: &mut Scene) -> Option<()> {
    let order = match action {
        Shared::Touch(Subject::Caster, _) if !fight.lives() => return Some(()),
        Shared::Touch(Subject::Caster, how) => return touch(fight, fight.elite, how, cue, scene),
        Shared::Touch(Subject::Target, how) => return touch(fight, cue.target?, how, cue, scene),
        Shared::Area(area) => Order::Area(area.clone(), roll(fight, &area.damage, cue, scene)),
        Shared::Motion(motion) => Order::Motion(*motion),
        Shared::Spawn(group, count) if summonable(group).is_some() => {
            Order::Spawn(group.clone(), roll(fight, count, cue, scene) as usize)
        }
        _ => return None,
    };
    fight.order(order, *cue);
    Some(())
}
