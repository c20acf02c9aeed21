//! Whether a chat button's command comes back to us.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::outbox::command_line;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_base::wire::{Effect, Event};
use cinderdeep_config::say;
use cinderdeep_run::context::Context;

use super::verdict::Verdict;

const WORDS: [&str; 3] = ["admin", "selftest", "click"];
/// Bedrock players can't click, so then the server sends the command for them.
const TIME_TO_CLICK: Ticks = seconds(15);
const TIME_TO_ARRIVE: Ticks = seconds(2);

pub(super) fn show(player: PlayerId, context: &mut Context) {
    context.outbox.prompt(player, say!("selftest.click"), &[(say!("button.click"), &WORDS.join(" "))]);
}

pub(super) fn is_click(event: &Event, player: PlayerId) -> bool {
    matches!(event, Event::Command { sender, words } if sender.player == Some(player) && *words == WORDS)
}

pub(super) fn judge(event: &Event, player: PlayerId, waited: Ticks, context: &mut Context) -> Option<Verdict> {
    if is_click(event, player) {
        return Some(Verdict::Passed(match waited < TIME_TO_CLICK {
            true => say!("selftest.clicked"),
            false => say!("selftest.not-clicked"),
        }));
    }
    if matches!(event, Event::Tick { .. }) && waited == TIME_TO_CLICK {
        context.outbox.send(Effect::TypeCommand { player, line: command_line(&WORDS.join(" ")) });
    }
    (waited > TIME_TO_CLICK + TIME_TO_ARRIVE).then(|| Verdict::Failed(say!("selftest.command-lost")))
}
