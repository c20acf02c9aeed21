//! `/cd`: finding the command that was meant, who may use it, and completion.

mod blade;
mod building;
mod fighting;
mod gate;
mod inspect;
mod lobby_menu;
mod lookup;
mod manage;
mod open_parties;
mod overseeing;
mod party;
mod play;
mod preview;
mod progress;
mod records;
mod reports;
mod scaling;
mod scaling_menu;
mod scaling_presets;
mod season;
mod shop;
mod summon;
mod upkeep;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::{Sender, Typed};
use cinderdeep_config::{Text, fold, say};

pub(crate) use gate::aimed;
pub(crate) use inspect::report_readings;
pub(crate) use lobby_menu::{show_locks, show_main_page};
pub(crate) use lookup::{find_dungeon, playable};
pub(crate) use play::start_for;
pub(crate) use records::MOST_CRYSTALS;
pub(crate) use reports::report;
pub(crate) use season::tell_season;
pub(crate) use shop::bought;
pub(crate) use summon::summoned;

use crate::state::GameState;

const MAX_WORDS: usize = 16;
const MAX_WORD_CHARS: usize = 100;

/// An `Err` is told to the sender.
type Handled = Result<(), Text>;

struct Command {
    /// The words after `/cd`.
    path: &'static [&'static str],
    permission: &'static str,
    most_arguments: usize,
    usage: fn() -> Text,
    run: fn(&mut GameState, &Sender, &[&str]) -> Handled,
    /// What may follow the arguments typed so far.
    offer: fn(&GameState, &Typed, &[&str]) -> Vec<String>,
}

const HELP: Command = Command {
    path: &["help"],
    permission: "cinderdeep.help",
    most_arguments: 0,
    usage: || say!("help.help"),
    run: |game, sender, _| help(game, sender, &[]),
    offer: nothing,
};

const COMMANDS: &[&Command] = &[
    &play::PLAY,
    &play::DAILY,
    &play::WEEKLY,
    &progress::ASCENSIONS,
    &play::READY,
    &play::LEAVE,
    &play::RESUME,
    &party::INVITE,
    &party::ACCEPT,
    &party::LEAVE,
    &party::KICK,
    &party::LIST,
    &open_parties::OPEN,
    &open_parties::CLOSE,
    &open_parties::FIND,
    &open_parties::JOIN,
    &play::CARDS,
    &fighting::CLASS,
    &fighting::CAST,
    &fighting::FLASK,
    &fighting::KEYS,
    &records::CLAIM,
    &records::TOP,
    &records::STATS,
    &progress::ACHIEVEMENTS,
    &season::SHOW,
    &shop::MENU,
    &shop::BUY,
    &blade::CLAIM,
    &blade::SHOW,
    &blade::TEMPER,
    &blade::DUEL,
    &blade::ACCEPT,
    &blade::DECLINE,
    &blade::TOP,
    &blade::SHOP,
    &blade::BUY,
    &blade::BAG,
    &blade::SET_OUT,
    &blade::COME_BACK,
    &blade::ERRAND,
    &blade::CHECKIN,
    &blade::ON,
    &blade::OFF,
    &blade::MENU,
    &HELP,
    &manage::RELOAD,
    &manage::CHECK,
    &building::CREATE,
    &building::OPEN,
    &building::NEW,
    &building::CAPTURE,
    &building::MARK,
    &building::TOOL,
    &building::UNMARK,
    &building::CHECK,
    &building::TEST,
    &building::SAVE,
    &building::CLOSE,
    &building::DISCARD,
    &preview::PREVIEW,
    &inspect::INSPECT,
    &inspect::DEBUG,
    &manage::RUNS,
    &overseeing::START,
    &overseeing::JOIN,
    &gate::CREATE,
    &gate::LIST,
    &gate::REMOVE,
    &manage::STOP,
    &overseeing::KICK,
    &overseeing::SPECTATE,
    &records::CRYSTALS,
    &records::ITEM,
    &records::HISTORY,
    &records::WIN_RATES,
    &season::END,
    &records::REFUND,
    &records::STRIKE,
    &records::CLOSE,
    &records::OPEN,
    &records::COPY,
    &records::BACKUP,
    &upkeep::ERASE,
    &upkeep::RENAME,
    &upkeep::EXPORT,
    &scaling::SET,
    &scaling::PRESET,
    &scaling::MENU,
    &summon::SUMMON,
    &manage::STATUS,
    &manage::SELFTEST,
];

impl Command {
    fn is_open_to(&self, sender: &Sender) -> bool {
        sender.permissions.iter().any(|held| held == self.permission)
    }

    /// How many of the first words are this command's.
    fn matches(&self, words: &[&str]) -> usize {
        self.path.iter().zip(words).take_while(|(name, word)| **name == fold(word)).count()
    }

    fn misused(&self) -> Text {
        say!("command.usage", usage = (self.usage)())
    }
}

pub(crate) fn permissions() -> Vec<String> {
    let mut permissions: Vec<_> = COMMANDS.iter().map(|command| command.permission.to_owned()).collect();
    permissions.sort();
    permissions.dedup();
    permissions
}

/// Draws the sender's menu again, if it shows something that may have changed.
pub(crate) fn refresh_menu(game: &mut GameState, sender: &Sender) {
    if let Some(line) = sender.player.and_then(|player| game.context.menus.refresh_command(player)).map(str::to_owned) {
        execute(game, sender, &[line]);
    }
}

pub(crate) fn execute(game: &mut GameState, sender: &Sender, words: &[String]) {
    let words: Vec<_> = words.iter().flat_map(|word| word.split_whitespace()).collect();
    if let Err(text) = dispatch(game, sender, &words) {
        game.context.outbox.tell(sender, text);
    }
}

fn dispatch(game: &mut GameState, sender: &Sender, words: &[&str]) -> Handled {
    if words.len() > MAX_WORDS || words.iter().any(|word| word.chars().count() > MAX_WORD_CHARS) {
        return Err(say!("command.too-long", words = MAX_WORDS, letters = MAX_WORD_CHARS));
    }
    if words.is_empty() {
        return lobby_menu::open(game, sender);
    }
    if let Some(command) = find(words) {
        let arguments = &words[command.path.len()..];
        return match command.is_open_to(sender) {
            false => Err(say!("command.forbidden", permission = command.permission)),
            true if arguments.len() > command.most_arguments => Err(command.misused()),
            true => (command.run)(game, sender, arguments),
        };
    }
    let known = COMMANDS.iter().map(|command| command.matches(words)).max().unwrap_or(0);
    let Some(word) = words.get(known) else { return help(game, sender, words) };
    let options = next_words(sender, &words[..known]);
    Err(lookup::unknown(say!("command.unknown", word = *word), word, &options))
}

/// One that takes no arguments and has others under it, such as `blade`, is meant only when it stands alone.
fn find(words: &[&str]) -> Option<&'static Command> {
    let heads_others = |head: &Command| {
        head.most_arguments == 0
            && COMMANDS.iter().any(|other| other.path.len() > head.path.len() && other.path.starts_with(head.path))
    };
    let is_meant = |command: &&Command| {
        command.matches(words) == command.path.len() && (words.len() == command.path.len() || !heads_others(command))
    };
    COMMANDS.iter().copied().find(is_meant)
}

/// The sender's commands that begin with `words`.
fn under<'a>(sender: &'a Sender, words: &'a [&str]) -> impl Iterator<Item = &'static Command> + 'a {
    COMMANDS.iter().copied().filter(|command| command.is_open_to(sender) && command.matches(words) == words.len())
}

fn next_words(sender: &Sender, words: &[&str]) -> Vec<&'static str> {
    let mut options: Vec<_> =
        under(sender, words).filter_map(|command| command.path.get(words.len()).copied()).collect();
    options.dedup();
    options
}

fn help(game: &mut GameState, sender: &Sender, words: &[&str]) -> Handled {
    // The blades have a page of their own, or they would push the rest out of the chat.
    let is_listed = |command: &&Command| command.path[0] != "blade" || words.is_empty() == (command.path.len() == 1);
    let lines: Vec<_> = under(sender, words).filter(is_listed).map(|command| (command.usage)()).collect();
    if lines.is_empty() {
        return Err(say!("command.none"));
    }
    game.context.outbox.tell(sender, say!("help.heading"));
    lines.iter().for_each(|line| game.context.outbox.tell_plainly(sender, line));
    Ok(())
}

pub(crate) fn complete(game: &GameState, typed: &Typed) -> Vec<String> {
    let words: Vec<_> = typed.words.iter().map(String::as_str).collect();
    let Some((begun, words)) = words.split_last() else { return Vec::new() };
    let mut options = match find(words) {
        Some(command)
            if command.is_open_to(&typed.sender) && words.len() < command.path.len() + command.most_arguments =>
        {
            (command.offer)(game, typed, &words[command.path.len()..])
        }
        _ => next_words(&typed.sender, words).into_iter().map(str::to_owned).collect(),
    };
    options.retain(|option| fold(option).starts_with(&fold(begun)));
    options
}

fn nothing(_: &GameState, _: &Typed, _: &[&str]) -> Vec<String> {
    Vec::new()
}

fn player(sender: &Sender) -> Result<PlayerId, Text> {
    sender.player.ok_or_else(|| say!("command.players-only"))
}
