//! Whether a chat button's command comes back to us.

use cinderdeep_config::say;

use super::Verdict;
use crate::border::{Effect, Event, PlayerId};
use crate::game::{Server, command_line};
use crate::time::{Ticks, seconds};

const WORDS: [&str; 3] = ["admin", "selftest", "click"];
/// Bedrock players can't click, so then the server sends the command for them.
const TIME_TO_CLICK: Ticks = seconds(15);
const TIME_TO_ARRIVE: Ticks = seconds(2);

pub(super) fn show(player: PlayerId, server: &mut Server) {
    server.prompt(player, say!("selftest.click"), &[(say!("button.click"), &WORDS.join(" "))]);
}

pub(super) fn is_click(event: &Event, player: PlayerId) -> bool {
    matches!(event, Event::Command { sender, words } if sender.player == Some(player) && *words == WORDS)
}

pub(super) fn judge(event: &Event, player: PlayerId, waited: Ticks, server: &mut Server) -> Option<Verdict> {
    if is_click(event, player) {
        return Some(Verdict::Passed(match waited < TIME_TO_CLICK {
            true => say!("selftest.clicked"),
            false => say!("selftest.not-clicked"),
        }));
    }
    if matches!(event, Event::Tick { .. }) && waited == TIME_TO_CLICK {
        server.send(Effect::TypeCommand { player, line: command_line(&WORDS.join(" ")) });
    }
    (waited > TIME_TO_CLICK + TIME_TO_ARRIVE).then(|| Verdict::Failed(say!("selftest.command-lost")))
}
