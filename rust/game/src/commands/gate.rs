//! `admin gate`.

use cinderdeep_base::locations::WORLD_BORDER;
use cinderdeep_base::space::{Pos, Region};
use cinderdeep_base::wire::{Sender, Typed};
use cinderdeep_config::{Text, fold, keyword, parse_number, say};
use cinderdeep_dungeon::gates::{GateKind, LONGEST_SIDE, MOST_GATES, is_too_large};
use cinderdeep_dungeon::{Dungeon, check_id};

use super::{Command, Handled, lookup, nothing};
use crate::gates::{Extent, GateDraft};
use crate::state::GameState;

const USUAL_RADIUS: i32 = 1;
const LONGEST_RADIUS: i32 = LONGEST_SIDE / 2;

pub(super) const CREATE: Command = Command {
    path: &["admin", "gate", "create"],
    permission: "cinderdeep.admin.gate",
    most_arguments: 11,
    usage: || say!("help.gate-create"),
    run: create,
    offer: offer_for_create,
};

pub(super) const LIST: Command = Command {
    path: &["admin", "gate", "list"],
    most_arguments: 0,
    usage: || say!("help.gate-list"),
    run: list,
    offer: nothing,
    ..CREATE
};

pub(super) const REMOVE: Command = Command {
    path: &["admin", "gate", "remove"],
    most_arguments: 1,
    usage: || say!("help.gate-remove"),
    run: |game, sender, arguments| {
        let word = arguments.first().ok_or_else(|| REMOVE.misused())?;
        let ids: Vec<_> = game.content.gates.keys().map(String::as_str).collect();
        let id = find(game, word).ok_or_else(|| lookup::unknown(say!("gate.unknown", id = *word), word, &ids))?;
        game.workshop.change_gate(sender, id, None)
    },
    offer: |game, _, _| game.content.gates.keys().cloned().collect(),
    ..CREATE
};

fn find(game: &GameState, word: &str) -> Option<String> {
    let ids = || game.content.gates.keys();
    ids().find(|id| *id == word).or_else(|| ids().find(|id| fold(id) == fold(word))).cloned()
}

/// `<id> <dungeon> [mode] [area|block] [radius | x y z [x y z] [world]]`
fn create(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let [id, dungeon, rest @ ..] = arguments else { return Err(CREATE.misused()) };
    check_id(id)?;
    if let Some(known) = find(game, id) {
        return Err(say!("gate.exists", id = known));
    }
    if game.content.gates.len() >= MOST_GATES {
        return Err(say!("gate.too-many", limit = MOST_GATES));
    }
    let dungeon = lookup::playable(game, dungeon)?;
    let mode = read_mode(&dungeon, rest.first().copied())?;
    let rest = &rest[usize::from(mode.is_some())..];
    let typed_kind = rest.first().and_then(|word| keyword(word, &GateKind::WORDS));
    let kind = typed_kind.unwrap_or(GateKind::Area);
    let (extent, world) = read_extent(kind, &rest[usize::from(typed_kind.is_some())..])?;
    if sender.player.is_none() && !matches!(extent, Extent::Typed(_)) {
        return Err(say!("gate.console"));
    }
    let (asker, id, dungeon) = (sender.clone(), (*id).to_owned(), dungeon.id.clone());
    game.gate_drafts.add(GateDraft { asker, id, dungeon, mode, kind, extent, world }, &mut game.context);
    Ok(())
}

/// `None` when the word is what may follow a mode.
fn read_mode(dungeon: &Dungeon, word: Option<&str>) -> Result<Option<String>, Text> {
    let Some(word) = word else { return Ok(None) };
    let mode = dungeon.mode(word).map(|mode| mode.id.clone());
    if mode.is_some() || keyword(word, &GateKind::WORDS).is_some() || parse_number(word).is_some() {
        return Ok(mode);
    }
    let modes = dungeon.modes.iter().map(|mode| mode.id.as_str());
    let options: Vec<_> = modes.chain(GateKind::WORDS.map(|(word, _)| word)).collect();
    Err(lookup::unknown(say!("command.unknown", word = word), word, &options))
}

/// With the world, if one is typed.
fn read_extent(kind: GateKind, words: &[&str]) -> Result<(Extent, Option<String>), Text> {
    let (numbers, world) = match words {
        [numbers @ .., world] if matches!(numbers.len(), 3 | 6) => (numbers, Some((*world).to_owned())),
        _ => (words, None),
    };
    let block = |word: &&str| {
        parse_number(word).filter(|number| number.abs() <= WORLD_BORDER).map(|number| number.floor() as i32)
    };
    let numbers: Vec<_> = numbers.iter().map(block).collect::<Option<_>>().ok_or_else(|| CREATE.misused())?;
    let region = match (kind, &numbers[..]) {
        (GateKind::Block, []) => return Ok((Extent::LookedAt, None)),
        (GateKind::Area, []) => return Ok((Extent::Around(USUAL_RADIUS), None)),
        (GateKind::Area, &[radius @ 0..=LONGEST_RADIUS]) => return Ok((Extent::Around(radius), None)),
        (GateKind::Area, [_]) => return Err(say!("command.bad-amount", word = words[0], max = LONGEST_RADIUS)),
        (_, &[x, y, z]) => Region::between(Pos::new(x, y, z), Pos::new(x, y, z)),
        (_, &[x1, y1, z1, x2, y2, z2]) => Region::between(Pos::new(x1, y1, z1), Pos::new(x2, y2, z2)),
        _ => return Err(CREATE.misused()),
    };
    if is_too_large(region) {
        return Err(say!("gate.too-large", limit = LONGEST_SIDE));
    }
    Ok((Extent::Typed(region), world))
}

/// The server has said where a new gate is.
pub(crate) fn aimed(game: &mut GameState, request: u64, world: Option<String>, feet: Option<Pos>, target: Option<Pos>) {
    let Some(draft) = game.gate_drafts.take(request) else { return };
    let result = draft.gate(world, feet, target).and_then(|gate| match gate.rival(&game.content.gates) {
        Some(other) => Err(say!("gate.overlap", id = other)),
        None => game.workshop.change_gate(&draft.asker, draft.id.clone(), Some(gate)),
    });
    result.unwrap_or_else(|text| game.context.outbox.tell(&draft.asker, text));
}

fn list(game: &mut GameState, sender: &Sender, _: &[&str]) -> Handled {
    let gates = &game.content.gates;
    let heading = if gates.is_empty() { say!("gate.none") } else { say!("gate.heading", count = gates.len()) };
    game.context.outbox.tell(sender, heading);
    for (id, gate) in gates {
        let line = gate.as_ref().map_or_else(
            || say!("gate.broken-line", id = id.as_str()),
            |gate| {
                say!(
                    "gate.line",
                    id = id.as_str(),
                    dungeon = [Some(gate.dungeon.as_str()), gate.mode.as_deref()]
                        .into_iter()
                        .flatten()
                        .collect::<Vec<_>>()
                        .join(" "),
                    kind = gate.kind.name(),
                    world = gate.world.as_str(),
                    from = gate.region.min.to_string(),
                    to = gate.region.max.to_string(),
                )
            },
        );
        game.context.outbox.tell_plainly(sender, &line);
    }
    Ok(())
}

fn offer_for_create(game: &GameState, _: &Typed, arguments: &[&str]) -> Vec<String> {
    let Some((_, rest)) = arguments.split_first() else { return Vec::new() };
    let has_kind = rest.iter().skip(1).any(|word| keyword(word, &GateKind::WORDS).is_some());
    if has_kind || rest.len() > 2 {
        return Vec::new();
    }
    let kinds = GateKind::WORDS.into_iter().filter(|_| !rest.is_empty()).map(|(word, _)| word.to_owned());
    lookup::offer_any_dungeon_and_mode(game, rest).into_iter().chain(kinds).collect()
}
