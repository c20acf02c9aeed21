//! `admin create` and `admin room`.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::locations::WORLD_BORDER;
use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_base::space::{Pos, Region};
use cinderdeep_base::wire::{Sender, Typed};
use cinderdeep_config::{Text, fold, parse_number, say};
use cinderdeep_dungeon::check_id;
use cinderdeep_dungeon::limits::MAX_FLOOR;
use cinderdeep_layout::builds::Marker;

use super::{Command, Handled, lookup, nothing, player};
use crate::state::GameState;
use crate::workshop::{Address, ScanPurpose};

const TEMPLATE_FLAG: &str = "--roguelike";

pub(super) const CREATE: Command = Command {
    path: &["admin", "create"],
    permission: "cinderdeep.admin.create",
    most_arguments: 2,
    usage: || say!("help.create"),
    run: create,
    offer: |_, _, typed| typed.is_empty().then(|| TEMPLATE_FLAG.to_owned()).into_iter().collect(),
};

pub(super) const OPEN: Command = Command {
    path: &["admin", "room", "open"],
    permission: "cinderdeep.admin.room",
    most_arguments: 2,
    usage: || say!("help.room-open"),
    run: |game, sender, arguments| open(game, player(sender)?, address(game, &OPEN, arguments)?, None),
    offer: offer_address,
};

pub(super) const NEW: Command = Command {
    path: &["admin", "room", "new"],
    most_arguments: 3,
    usage: || say!("help.room-new"),
    run: |game, sender, arguments| {
        open(game, player(sender)?, address(game, &NEW, arguments)?, Some(kind(arguments.get(2))?))
    },
    offer: |game, typed, arguments| match arguments {
        [] => offer_address(game, typed, arguments),
        [_] => Vec::new(),
        _ => RoomKind::names().map(str::to_owned).into(),
    },
    ..OPEN
};

pub(super) const CAPTURE: Command = Command {
    path: &["admin", "room", "capture"],
    most_arguments: 10,
    usage: || say!("help.room-capture"),
    run: capture,
    ..OPEN
};

pub(super) const TEST: Command = Command {
    path: &["admin", "room", "test"],
    most_arguments: 3,
    usage: || say!("help.room-test"),
    run: test,
    ..OPEN
};

pub(super) const MARK: Command = Command {
    path: &["admin", "room", "mark"],
    most_arguments: 1,
    usage: || say!("help.room-mark"),
    run: |game, sender, arguments| {
        let kind = arguments.first().and_then(|word| Marker::spelled(word)).ok_or_else(|| MARK.misused())?;
        game.workshop.mark_here(player(sender)?, Some(kind), &mut game.context)
    },
    offer: |_, _, _| Marker::ALL.map(Marker::name).into(),
    ..OPEN
};

pub(super) const TOOL: Command = Command {
    path: &["admin", "room", "tool"],
    usage: || say!("help.room-tool"),
    run: |game, sender, arguments| {
        let kind = arguments.first().and_then(|word| Marker::spelled(word)).ok_or_else(|| TOOL.misused())?;
        game.workshop.switch_tool(player(sender)?, kind, &mut game.context)
    },
    ..MARK
};

pub(super) const UNMARK: Command = Command {
    path: &["admin", "room", "unmark"],
    most_arguments: 0,
    usage: || say!("help.room-unmark"),
    run: |game, sender, _| game.workshop.mark_here(player(sender)?, None, &mut game.context),
    offer: nothing,
    ..OPEN
};

pub(super) const CHECK: Command = Command {
    path: &["admin", "room", "check"],
    usage: || say!("help.room-check"),
    run: |game, sender, _| game.workshop.ask_of_bench(player(sender)?, ScanPurpose::Check, &mut game.context),
    ..UNMARK
};

pub(super) const SAVE: Command = Command {
    path: &["admin", "room", "save"],
    usage: || say!("help.room-save"),
    run: |game, sender, _| game.workshop.ask_of_bench(player(sender)?, ScanPurpose::Save, &mut game.context),
    ..UNMARK
};

pub(super) const CLOSE: Command = Command {
    path: &["admin", "room", "close"],
    usage: || say!("help.room-close"),
    run: |game, sender, _| game.workshop.leave_bench(player(sender)?, &mut game.context),
    ..UNMARK
};

pub(super) const DISCARD: Command = Command {
    path: &["admin", "room", "discard"],
    usage: || say!("help.room-discard"),
    run: |game, sender, _| game.workshop.ask_of_bench(player(sender)?, ScanPurpose::Discard, &mut game.context),
    ..UNMARK
};

/// There is one template, so its flag may be left out.
fn create(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let words: Vec<_> = arguments.iter().filter(|word| fold(word) != TEMPLATE_FLAG).collect();
    let [id] = words[..] else { return Err(CREATE.misused()) };
    check_id(id)?;
    match lookup::find_dungeon(&game.content, id) {
        Ok((known, _)) => Err(say!("create.exists", path = format!("dungeons/{known}"))),
        Err(_) => game.workshop.create_dungeon(sender, id),
    }
}

fn open(game: &mut GameState, builder: PlayerId, address: Address, new: Option<RoomKind>) -> Handled {
    game.workshop.open_bench(builder, address, new, game.is_busy(builder), &mut game.context)
}

fn capture(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let (builder, address) = (player(sender)?, address(game, &CAPTURE, arguments)?);
    let whole = |word: &&str| {
        parse_number(word).filter(|number| number.abs() <= WORLD_BORDER).map(|number| number.floor() as i32)
    };
    let numbers = arguments.get(2..8).and_then(|words| words.iter().map(whole).collect::<Option<Vec<_>>>());
    let Some(&[x1, y1, z1, x2, y2, z2]) = numbers.as_deref() else { return Err(CAPTURE.misused()) };
    let (kind_word, world) = match &arguments[8..] {
        [world] if RoomKind::spelled(world).is_none() => (None, Some(world)),
        rest => (rest.first(), rest.get(1)),
    };
    let world = world.map(|&world| world.to_owned()).or_else(|| game.context.players.get(&builder)?.world.clone());
    let region = Region::between(Pos::new(x1, y1, z1), Pos::new(x2, y2, z2));
    let (kind, world) = (kind(kind_word)?, world.ok_or_else(|| CAPTURE.misused())?);
    game.workshop.capture(builder, address, kind, (world, region), game.is_busy(builder), &mut game.context)
}

/// The room on the bench as it stands, or else any room that is loaded.
fn test(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let tester = player(sender)?;
    let [dungeon, room, rest @ ..] = arguments else {
        return game.workshop.ask_of_bench(
            tester,
            ScanPurpose::Test { floor: floor(arguments.first())? },
            &mut game.context,
        );
    };
    game.workshop.be_free_to_build(tester, game.is_busy(tester))?;
    game.start_trial(tester, lookup::playable(game, dungeon)?, room, floor(rest.first())?)
}

fn address(game: &GameState, command: &Command, arguments: &[&str]) -> Result<Address, Text> {
    let [dungeon, room, ..] = arguments else { return Err(command.misused()) };
    let (dungeon, _) = lookup::find_dungeon(&game.content, dungeon)?;
    check_id(room).map(|()| Address { dungeon: dungeon.to_owned(), room: (*room).to_owned() })
}

fn kind(word: Option<&&str>) -> Result<RoomKind, Text> {
    let Some(word) = word else { return Ok(RoomKind::USUAL) };
    RoomKind::spelled(word)
        .ok_or_else(|| lookup::unknown(say!("command.unknown", word = *word), word, &RoomKind::names()))
}

fn floor(word: Option<&&str>) -> Result<u32, Text> {
    let number = word.map_or(Some(1), |word| fold(word).parse().ok());
    number.filter(|floor| (1..=MAX_FLOOR).contains(floor)).ok_or(say!("bench.bad-floor", max = MAX_FLOOR))
}

fn offer_address(game: &GameState, _: &Typed, arguments: &[&str]) -> Vec<String> {
    match arguments {
        [] => lookup::dungeon_ids(game),
        [dungeon] => lookup::playable(game, dungeon)
            .iter()
            .flat_map(|dungeon| &dungeon.rooms)
            .map(|room| room.id.clone())
            .collect(),
        _ => Vec::new(),
    }
}
