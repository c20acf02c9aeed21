//! Plays a gift: a script for a purchase or a season, outside any run.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::items::{MAX_AMOUNT, parcel_sizes};
use cinderdeep_base::rewards::Reward;
use cinderdeep_config::{Codes, Text, Wording};
use cinderdeep_dungeon::scripts::{Amount, Gift, Line, Personal, Shared};
use cinderdeep_records::Bounty;

use crate::context::Context;

/// Adds all of it that goes through the ledger.
pub fn add(gift: &Gift, player: PlayerId, name: &str, bounty: &mut Bounty, context: &mut Context) {
    let number = |amount: &Amount| amount.fixed().unwrap_or(0.0);
    for line in gift.lines() {
        match line {
            Line::Each(Personal::Give(item, count)) => {
                for amount in parcel_sizes((number(count).ceil() as u32).min(MAX_AMOUNT)) {
                    bounty.add(item.word(), context.reward_of(player, item, amount));
                }
            }
            Line::Each(Personal::Crystals(amount)) => bounty.crystals += number(amount).round() as u64,
            Line::Each(Personal::Money(amount)) => bounty.add("money", Reward::Money(number(amount))),
            Line::Each(Personal::Command(command)) | Line::Once(Shared::Command(command)) => {
                let line = fill(&command.line, player, &name_in_a_command(name, player));
                bounty.add("command", Reward::Command(context.outbox.language(None).render(&line, Codes::Kept)));
            }
            _ => {}
        }
    }
}

/// The rest, once it is paid.
pub fn show(gift: &Gift, player: PlayerId, context: &mut Context) {
    if !context.players.contains_key(&player) {
        return;
    }
    let name = context.name_of(player).to_owned();
    let fill = |wording| fill(wording, player, &name);
    for line in gift.lines() {
        match line {
            Line::Each(Personal::Message(text)) => context.outbox.tell_plainly(player, &fill(text)),
            Line::Each(Personal::ActionBar(text)) => context.outbox.action_bar(player, &fill(text)),
            Line::Each(Personal::Title { title, subtitle }) => {
                context.outbox.title(player, &fill(title), &fill(subtitle))
            }
            Line::Each(Personal::Sound { sound, volume, pitch }) => {
                context.outbox.sound(player, sound, *volume, *pitch)
            }
            _ => {}
        }
    }
}

/// On an offline-mode or Bedrock server a name may hold spaces, or be a selector, and so add arguments.
pub fn name_in_a_command(name: &str, player: PlayerId) -> String {
    let is_one_word = name.starts_with(|first| first != '-')
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_.-".contains(letter));
    if is_one_word { name.to_owned() } else { player.to_string() }
}

fn fill(wording: &Wording, player: PlayerId, name: &str) -> Text {
    wording.with(vec![("player", name.into()), ("uuid", player.to_string().into())]).expanded()
}
