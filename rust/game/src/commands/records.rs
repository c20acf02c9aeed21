//! Commands that ask the store. reports.rs words its answers.

use cinderdeep_base::board::{Board, Ranking};
use cinderdeep_base::database::Engine;
use cinderdeep_base::gear::Gear;
use cinderdeep_base::ids::RunId;
use cinderdeep_base::wire::{Effect, Sender};
use cinderdeep_config::{Text, fold, keyword, say};
use cinderdeep_records::{Backup, Change, Claim, DurableWrite, Operation};

use super::{Command, Handled, lookup, nothing, player};
use crate::state::GameState;

pub(crate) const MOST_CRYSTALS: i64 = 1_000_000_000;

pub(super) const CLAIM: Command = Command {
    path: &["claim"],
    permission: "cinderdeep.claim",
    most_arguments: 1,
    usage: || say!("help.claim"),
    run: |game, sender, arguments| match arguments {
        [] => ask(game, sender, Operation::Waiting { player: player(sender)? }),
        [all] if fold(all) == "all" => {
            let request = game.context.claim_request(player(sender)?, Claim::ALL);
            ask(game, sender, request.ok_or_else(|| say!("store.wait"))?)
        }
        _ => Err(CLAIM.misused()),
    },
    offer: |_, _, _| vec!["all".to_owned()],
};

pub(super) const TOP: Command = Command {
    path: &["top"],
    permission: "cinderdeep.top",
    most_arguments: 6,
    usage: || say!("help.top"),
    run: |game, sender, arguments| {
        let (ranking, season) = ranking(game, &TOP, arguments)?;
        ask(game, sender, Operation::Top { ranking, season })
    },
    offer: |game, _, arguments| {
        let gears = Gear::WORDS.map(|(word, _)| word).into_iter().filter(|_| !arguments.is_empty());
        let words = Board::ALL.map(Board::name).into_iter().chain(gears).map(str::to_owned);
        lookup::offer_dungeon_and_mode(game, arguments).into_iter().chain(words).collect()
    },
};

pub(super) const STATS: Command = Command {
    path: &["stats"],
    permission: "cinderdeep.stats",
    most_arguments: 1,
    usage: || say!("help.stats"),
    run: |game, sender, arguments| {
        ask(
            game,
            sender,
            Operation::Statistics { name: arguments.first().map_or(sender.name.clone(), |&name| name.to_owned()) },
        )
    },
    offer: |_, typed, _| typed.player_names.clone(),
};

pub(super) const HISTORY: Command = Command {
    path: &["admin", "history"],
    permission: "cinderdeep.admin.history",
    usage: || say!("help.history"),
    run: |game, sender, arguments| {
        ask(
            game,
            sender,
            Operation::History { name: (*arguments.first().ok_or_else(|| HISTORY.misused())?).to_owned() },
        )
    },
    ..STATS
};

pub(super) const WIN_RATES: Command = Command {
    path: &["admin", "stats"],
    permission: "cinderdeep.admin.stats",
    most_arguments: 1,
    usage: || say!("help.win-rates"),
    run: |game, sender, arguments| {
        let word = arguments.first().ok_or_else(|| WIN_RATES.misused())?;
        let dungeon = lookup::find_dungeon(&game.content, word)?.0.to_owned();
        ask(game, sender, Operation::WinRates { dungeon })
    },
    offer: |game, _, _| lookup::dungeon_ids(game),
};

pub(super) const CRYSTALS: Command = Command {
    path: &["admin", "crystals"],
    permission: "cinderdeep.admin.crystals",
    most_arguments: 3,
    usage: || say!("help.crystals"),
    run: crystals,
    offer: |_, typed, arguments| match arguments {
        [] => typed.player_names.clone(),
        [_] => ["add", "take", "set"].map(str::to_owned).into(),
        _ => Vec::new(),
    },
};

pub(super) const ITEM: Command = Command {
    path: &["admin", "item"],
    permission: "cinderdeep.admin.item",
    most_arguments: 2,
    usage: || say!("help.item"),
    run: item,
    offer: |game, _, arguments| match arguments {
        [] => ["save", "delete", "list"].map(str::to_owned).into(),
        _ => game.context.saved_items.keys().cloned().collect(),
    },
};

pub(super) const REFUND: Command = Command {
    path: &["admin", "refund"],
    permission: "cinderdeep.admin.refund",
    most_arguments: 2,
    usage: || say!("help.refund"),
    run: |game, sender, arguments| {
        ask(
            game,
            sender,
            DurableWrite::Refund {
                run: run_number(&REFUND, arguments)?,
                player: arguments.get(1).map(|&name| name.to_owned()),
            }
            .into(),
        )
    },
    offer: nothing,
};

pub(super) const STRIKE: Command = Command {
    path: &["admin", "strike"],
    permission: "cinderdeep.admin.strike",
    most_arguments: 1,
    usage: || say!("help.strike"),
    run: |game, sender, arguments| ask(game, sender, Operation::Strike { run: run_number(&STRIKE, arguments)? }),
    offer: nothing,
};

pub(super) const CLOSE: Command = Command {
    path: &["admin", "close"],
    permission: "cinderdeep.admin.close",
    most_arguments: 1,
    usage: || say!("help.close"),
    run: |game, sender, arguments| set_closed(game, sender, arguments.first().ok_or_else(|| CLOSE.misused())?, true),
    offer: |game, _, _| lookup::dungeon_ids(game),
};

pub(super) const OPEN: Command = Command {
    path: &["admin", "open"],
    usage: || say!("help.open"),
    run: |game, sender, arguments| set_closed(game, sender, arguments.first().ok_or_else(|| OPEN.misused())?, false),
    ..CLOSE
};

pub(super) const COPY: Command = Command {
    path: &["admin", "copy"],
    permission: "cinderdeep.admin.copy",
    most_arguments: 1,
    usage: || say!("help.copy"),
    run: copy,
    offer: |game, _, _| other_engine(game).map(|engine| engine.name().to_owned()).collect(),
};

pub(super) const BACKUP: Command = Command {
    path: &["admin", "backup"],
    permission: "cinderdeep.admin.backup",
    most_arguments: 0,
    usage: || say!("help.backup"),
    run: |game, sender, _| ask(game, sender, Operation::Backup(Backup::Manual)),
    offer: nothing,
};

pub(super) fn ask(game: &mut GameState, sender: &Sender, request: Operation) -> Handled {
    // One at a time, so that no one can keep the store from a run's writes.
    if !game.store.asking.insert(sender.player) && sender.player.is_some() {
        return Err(say!("store.wait"));
    }
    game.context.ask(sender, request);
    Ok(())
}

fn other_engine(game: &GameState) -> impl Iterator<Item = Engine> {
    Engine::ALL.into_iter().filter(|&engine| Some(engine) != game.content.settings.storage.engine)
}

fn copy(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let named = arguments.first().and_then(|word| Engine::ALL.into_iter().find(|engine| engine.name() == fold(word)));
    let to = named.ok_or_else(|| COPY.misused())?;
    if other_engine(game).all(|other| other != to) {
        return Err(say!("copy.in-use", storage = to.name()));
    }
    ask(game, sender, Operation::Copy { to })?;
    game.context.outbox.tell(sender, say!("copy.begun", storage = to.name()));
    Ok(())
}

fn run_number(command: &Command, arguments: &[&str]) -> Result<RunId, Text> {
    arguments.first().and_then(|word| word.trim_start_matches('#').parse().ok()).ok_or_else(|| command.misused())
}

/// With its season, if one is named.
pub(super) fn ranking(game: &GameState, command: &Command, arguments: &[&str]) -> Result<(Ranking, Option<u32>), Text> {
    // A dungeon or a mode may have one of the newer words for its id.
    let is_an_id =
        |word: &str| game.content.playable().any(|known| fold(&known.id) == fold(word) || known.mode(word).is_some());
    let board_of = |word: &str| {
        Board::ALL.into_iter().find(|&board| board.name() == fold(word) && !(board == Board::Weekly && is_an_id(word)))
    };
    let board = arguments.iter().find_map(|word| board_of(word)).unwrap_or(Board::Depth);
    let mut rest: Vec<_> = arguments.iter().copied().filter(|word| board_of(word).is_none()).collect();
    let season_of = |word: &str| lookup::numbered('s', word).filter(|_| !is_an_id(word));
    let season = rest.iter().find_map(|word| season_of(word));
    rest.retain(|word| season_of(word).is_none());
    let last = rest.last().filter(|word| rest.len() >= 3 || !is_an_id(word));
    let gear = last.and_then(|word| keyword(word, &Gear::WORDS));
    rest.truncate(rest.len() - usize::from(gear.is_some()));
    let dungeon = lookup::named_or_first(game, rest.first().copied())?;
    let (mode, _) = lookup::mode_and_seed(&dungeon, rest.get(1..).unwrap_or_default(), command.misused())?;
    let (gear, ascension) = (gear.unwrap_or(mode.gear), mode.ascension);
    Ok((Ranking { dungeon: dungeon.id.clone(), mode: mode.id, gear, ascension, board }, season))
}

fn crystals(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let [name, verb, amount] = arguments else { return Err(CRYSTALS.misused()) };
    let number = fold(amount).parse().ok().filter(|number| (0..=MOST_CRYSTALS).contains(number));
    let number = number.ok_or_else(|| say!("command.bad-amount", word = *amount, max = MOST_CRYSTALS))?;
    let change = match fold(verb).as_str() {
        "add" => Change::By(number),
        "take" => Change::By(-number),
        "set" => Change::To(number),
        _ => return Err(lookup::unknown(say!("command.unknown", word = *verb), verb, &["add", "take", "set"])),
    };
    ask(game, sender, Operation::AdjustCrystals { name: (*name).to_owned(), change })
}

fn item(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let names: Vec<_> = game.context.saved_items.keys().map(String::as_str).collect();
    match (arguments.first().map(|verb| fold(verb)).as_deref(), arguments.get(1).map(|name| fold(name))) {
        (Some("list"), None) => {
            let text = say!("saved-item.list", names = Text::List(names.into_iter().map(Text::from).collect()));
            game.context.outbox.tell(sender, text);
        }
        (Some("save"), Some(name)) => {
            game.context.outbox.send(Effect::ReadHand { asker: sender.clone(), player: player(sender)?, name })
        }
        (Some("delete"), Some(name)) if names.contains(&name.as_str()) => {
            return ask(game, sender, Operation::SaveItem { name, item: None });
        }
        (Some("delete"), Some(name)) => {
            return Err(lookup::unknown(say!("saved-item.unknown", name = name.as_str()), &name, &names));
        }
        _ => return Err(ITEM.misused()),
    }
    Ok(())
}

fn set_closed(game: &mut GameState, sender: &Sender, word: &str, closed: bool) -> Handled {
    let dungeon = lookup::find_dungeon(&game.content, word)?.0.to_owned();
    ask(game, sender, Operation::Close { dungeon, closed })
}
