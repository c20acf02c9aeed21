//! `/cd blade`.

use cinderdeep_base::wire::Sender;
use cinderdeep_blades::{Charm, Move};
use cinderdeep_config::{Text, fold, say};
use cinderdeep_records::Operation;

use super::records::ask;
use super::{Command, Handled, help, lookup, nothing, player};
use crate::state::GameState;

pub(super) const MENU: Command = Command {
    path: &["blade"],
    permission: "cinderdeep.blade",
    most_arguments: 0,
    usage: || say!("help.blade"),
    run: menu,
    offer: nothing,
};

const fn plain(
    path: &'static [&'static str],
    usage: fn() -> Text,
    run: fn(&mut GameState, &Sender, &[&str]) -> Handled,
) -> Command {
    Command { path, usage, run, ..MENU }
}

pub(super) const CLAIM: Command =
    plain(&["blade", "claim"], || say!("help.blade-claim"), |game, sender, _| play(game, sender, Move::Claim));
pub(super) const SHOW: Command =
    plain(&["blade", "show"], || say!("help.blade-show"), |game, sender, _| play(game, sender, Move::Show));
pub(super) const TEMPER: Command =
    plain(&["blade", "temper"], || say!("help.blade-temper"), |game, sender, _| play(game, sender, Move::Temper));
pub(super) const BAG: Command =
    plain(&["blade", "bag"], || say!("help.blade-bag"), |game, sender, _| play(game, sender, Move::Bag));
pub(super) const ERRAND: Command =
    plain(&["blade", "errand"], || say!("help.blade-errand"), |game, sender, _| play(game, sender, Move::Errand));
pub(super) const CHECKIN: Command =
    plain(&["blade", "checkin"], || say!("help.blade-checkin"), |game, sender, _| play(game, sender, Move::CheckIn));
pub(super) const SET_OUT: Command = plain(
    &["blade", "expedition", "start"],
    || say!("help.blade-start"),
    |game, sender, _| play(game, sender, Move::SetOut),
);
pub(super) const COME_BACK: Command = plain(
    &["blade", "expedition", "stop"],
    || say!("help.blade-stop"),
    |game, sender, _| play(game, sender, Move::ComeBack),
);
pub(super) const SHOP: Command = plain(&["blade", "shop"], || say!("help.blade-shop"), shop);

pub(super) const DUEL: Command = Command {
    path: &["blade", "duel"],
    permission: "cinderdeep.blade.duel",
    most_arguments: 1,
    usage: || say!("help.blade-duel"),
    run: |game, sender, arguments| play(game, sender, Move::Challenge(first(arguments).ok_or_else(|| DUEL.misused())?)),
    offer: |_, typed, _| typed.player_names.iter().filter(|name| **name != typed.sender.name).cloned().collect(),
};

pub(super) const ACCEPT: Command = Command {
    path: &["blade", "accept"],
    usage: || say!("help.blade-accept"),
    run: |game, sender, arguments| play(game, sender, Move::Accept(first(arguments))),
    ..DUEL
};

pub(super) const DECLINE: Command = Command {
    path: &["blade", "decline"],
    usage: || say!("help.blade-decline"),
    run: |game, sender, arguments| play(game, sender, Move::Decline(first(arguments))),
    ..DUEL
};

pub(super) const BUY: Command = Command {
    path: &["blade", "buy"],
    most_arguments: 2,
    usage: || say!("help.blade-buy"),
    run: buy,
    offer: |game, _, typed| {
        for_sale(game).filter(|_| typed.is_empty()).map(|(charm, _)| charm.id().to_owned()).collect()
    },
    ..MENU
};

pub(super) const TOP: Command = Command {
    path: &["blade", "top"],
    most_arguments: 1,
    usage: || say!("help.blade-top"),
    run: |game, sender, arguments| ask(game, sender, Operation::BladeTop { realm: realm(game, sender, arguments)? }),
    offer: |game, _, _| game.content.blades.realms.names().into_iter().map(str::to_owned).collect(),
    ..MENU
};

pub(super) const ON: Command = Command {
    path: &["blade", "on"],
    permission: "cinderdeep.admin.blade",
    usage: || say!("help.blade-on"),
    run: |game, sender, arguments| {
        ask(game, sender, Operation::OpenRealm { realm: realm(game, sender, arguments)?, open: true })
    },
    ..TOP
};

pub(super) const OFF: Command = Command {
    path: &["blade", "off"],
    usage: || say!("help.blade-off"),
    run: |game, sender, arguments| {
        ask(game, sender, Operation::OpenRealm { realm: realm(game, sender, arguments)?, open: false })
    },
    ..ON
};

fn menu(game: &mut GameState, sender: &Sender, _: &[&str]) -> Handled {
    help(game, sender, MENU.path)?;
    be_open(game, sender)
}

/// As this server last heard. What changes anything asks the database.
fn be_open(game: &GameState, sender: &Sender) -> Handled {
    if game.blades.is_open(game.realm_of(sender.player)) { Ok(()) } else { Err(say!("blade.off")) }
}

fn first(arguments: &[&str]) -> Option<String> {
    arguments.first().map(|&word| word.to_owned())
}

fn play(game: &mut GameState, sender: &Sender, action: Move) -> Handled {
    let turn = game.blades.turn(player(sender)?, &sender.name, action, &game.context);
    ask(game, sender, Operation::Blade(Box::new(turn)))
}

/// The one that is named, or else the sender's.
fn realm(game: &GameState, sender: &Sender, arguments: &[&str]) -> Result<String, Text> {
    let Some(word) = arguments.first() else { return Ok(game.realm_of(sender.player).to_owned()) };
    let names = game.content.blades.realms.names();
    let found = names.iter().find(|name| **name == word.to_lowercase()).map(|&name| name.to_owned());
    found.ok_or_else(|| lookup::unknown(say!("blade.no-realm", word = *word), word, &names))
}

fn for_sale(game: &GameState) -> impl Iterator<Item = (Charm, u32)> {
    Charm::ALL.into_iter().filter_map(|charm| Some((charm, game.content.blades.price(charm)?)))
}

fn shop(game: &mut GameState, sender: &Sender, _: &[&str]) -> Handled {
    be_open(game, sender)?;
    let rules = game.content.blades.clone();
    game.context.outbox.tell(sender, say!("shop.heading"));
    for (charm, price) in for_sale(game).collect::<Vec<_>>() {
        let (name, text) = (charm.name(), charm.text(&rules));
        let line = say!("shop.line", charm = name, id = charm.id(), price = rules.amount(price), text = text);
        game.context.outbox.tell_plainly(sender, &line);
    }
    Ok(())
}

/// By its id, or by its name in the sender's language.
fn buy(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let word = &*Some(arguments.join(" ")).filter(|words| !words.is_empty()).ok_or_else(|| BUY.misused())?;
    let name = |charm: Charm| game.context.outbox.paint(sender.locale.as_deref(), &charm.name());
    let charm = Charm::ALL.into_iter().find(|&charm| [charm.id(), &fold(&name(charm))].contains(&fold(word).as_str()));
    let ids: Vec<_> = for_sale(game).map(|(charm, _)| charm.id()).collect();
    play(game, sender, Move::Buy(charm.ok_or_else(|| lookup::unknown(say!("shop.unknown", word = word), word, &ids))?))
}
