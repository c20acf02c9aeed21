//! The crystal shop. The store decides each purchase, and the menu goes by what was last read from it.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::progress::Purchases;
use cinderdeep_base::rewards::Reward;
use cinderdeep_base::wire::{Effect, Sender};
use cinderdeep_config::{Text, fold, say};
use cinderdeep_dungeon::shop::Ware;
use cinderdeep_records::{Bounty, Operation, Purchase, PurchaseError};
use cinderdeep_run::gifts;
use cinderdeep_run::menus::{Menu, Tile};

use super::{Command, Handled, lookup, nothing, player, records};
use crate::content::Content;
use crate::state::GameState;

pub(super) const MENU: Command = Command {
    path: &["shop"],
    permission: "cinderdeep.shop",
    most_arguments: 0,
    usage: || say!("help.shop"),
    run: show,
    offer: nothing,
};

pub(super) const BUY: Command = Command {
    path: &["shop", "buy"],
    most_arguments: 1,
    usage: || say!("help.shop-buy"),
    run: buy,
    offer: |game, _, _| shown(&game.content).map(|ware| ware.id.clone()).collect(),
    ..MENU
};

/// Those of a hidden dungeon can still be bought by name.
pub(super) fn shown(content: &Content) -> impl Iterator<Item = &Ware> {
    content.wares().filter(|(_, dungeon)| dungeon.is_none_or(|dungeon| !dungeon.is_hidden)).map(|(ware, _)| ware)
}

fn show(game: &mut GameState, sender: &Sender, _: &[&str]) -> Handled {
    let (player, content) = (player(sender)?, &game.content);
    shown(content).next().ok_or_else(|| say!("shop.empty"))?;
    let profile = game.context.players.get(&player);
    let read = profile
        .and_then(|profile| Some((profile.stats.as_ref()?.crystals, profile.progress.as_ref()?.purchases.clone())));
    let (balance, purchases) = read.ok_or_else(|| say!("store.unavailable"))?;
    let tile =
        |ware: &Ware| {
            let hindrance = hindrance(ware, balance, &purchases);
            let icon = game.context.icon_for(Some(player), &ware.icon, 1);
            let mut lore: Vec<_> = ware.text.iter().map(Text::from).collect();
            lore.extend(dungeon_of(ware, content).map(|dungeon| say!("shop.unlock", dungeon = dungeon)));
            lore.extend(ware.limit.filter(|&limit| limit > 1).map(|limit| {
                say!("shop.times", times = purchases.get(&ware.key).copied().unwrap_or(0), limit = limit)
            }));
            lore.push(match &hindrance {
                None => say!("shop.price", price = ware.price),
                Some(PurchaseError::SoldOut) => say!("shop.owned"),
                Some(error) => refusal(error, ware.price, content),
            });
            Tile { item: icon, ..Tile::command("", ware.name(), lore, format!("shop buy {}", ware.key)) }
        };
    let tiles = shown(content).map(tile).collect();
    let heading = Some(Tile::plain("amethyst_cluster", say!("shop.balance", crystals = balance)));
    game.context.menus.show(player, Menu { title: say!("menu.shop"), heading, tiles }, &mut game.context.outbox);
    Ok(())
}

/// The name of the one whose runs it changes.
fn dungeon_of(ware: &Ware, content: &Content) -> Option<Text> {
    let (dungeon, _) = ware.key.split_once('/').filter(|_| !ware.unlocks.is_empty())?;
    Some(content.dungeon(dungeon)?.name())
}

fn hindrance(ware: &Ware, balance: i64, purchases: &Purchases) -> Option<PurchaseError> {
    let is_sold_out = ware.limit.zip(purchases.get(&ware.key)).is_some_and(|(limit, &times)| times >= limit);
    let lacking = ware.requires.iter().find(|required| !purchases.contains_key(*required));
    (is_sold_out.then_some(PurchaseError::SoldOut))
        .or(lacking.cloned().map(PurchaseError::Lacks))
        .or((balance < ware.price.into()).then_some(PurchaseError::TooFew(balance)))
}

fn refusal(error: &PurchaseError, price: u32, content: &Content) -> Text {
    match error {
        PurchaseError::TooFew(balance) => say!("shop.too-few", price = price, crystals = *balance),
        PurchaseError::SoldOut => say!("shop.sold-out"),
        PurchaseError::Lacks(key) => say!("shop.lacks", ware = name_of(key, content), price = price),
    }
}

fn name_of(key: &str, content: &Content) -> Text {
    content.ware(key).map_or(key.into(), Ware::name)
}

/// By its key, or by an id that only one ware has.
fn find<'a>(word: &str, content: &'a Content) -> Result<&'a Ware, Text> {
    let all = || content.wares().map(|(ware, _)| ware);
    if let Some(ware) = all().find(|ware| ware.key == word).or_else(|| all().find(|ware| fold(&ware.key) == fold(word)))
    {
        return Ok(ware);
    }
    match &all().filter(|ware| ware.id == fold(word)).collect::<Vec<_>>()[..] {
        [only] => Ok(only),
        [] => {
            let ids: Vec<_> = shown(content).map(|ware| ware.id.as_str()).collect();
            Err(lookup::unknown(say!("shop.no-ware", word = word), word, &ids))
        }
        several => Err(say!("shop.several", keys = lookup::list(several.iter().map(|ware| ware.key.as_str())))),
    }
}

fn buy(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let (player, word) = (player(sender)?, arguments.first().ok_or_else(|| BUY.misused())?);
    let (ware, mut bounty) = (find(word, &game.content)?, Bounty::default());
    let token = game.context.token_of(player).ok_or_else(|| say!("store.wait"))?;
    let name = game.context.name_of(player).to_owned();
    gifts::add(&ware.gift, player, &name, &mut bounty, &mut game.context);
    if bounty.rewards.iter().any(|(_, reward)| matches!(reward, Reward::Unsaved { .. })) {
        return Err(say!("shop.unsaved"));
    }
    let Ware { price, limit, .. } = *ware;
    let (requires, ware, rewards) = (ware.requires.clone(), ware.key.clone(), bounty.rewards);
    records::ask(game, sender, Operation::Buy(Purchase { player, ware, price, limit, requires, rewards, token }.into()))
}

pub(crate) fn bought(game: &mut GameState, purchase: Purchase, result: Result<i64, PurchaseError>) {
    let Purchase { player, ware, price, .. } = purchase;
    game.context.recount(player);
    match result {
        Ok(balance) => {
            thank(game, player, &ware, price, balance);
            game.context.outbox.send(Effect::Purchased { player, ware, price });
        }
        Err(error) => game.context.outbox.tell(player, refusal(&error, price, &game.content)),
    }
}

fn thank(game: &mut GameState, player: PlayerId, key: &str, price: u32, balance: i64) {
    let (content, context) = (&game.content, &mut game.context);
    context.outbox.tell(player, say!("shop.bought", ware = name_of(key, content), price = price, crystals = balance));
    if let Some(ware) = content.ware(key) {
        dungeon_of(ware, content)
            .into_iter()
            .for_each(|name| context.outbox.tell(player, say!("shop.next-run", dungeon = name)));
        gifts::show(&ware.gift, player, context);
    }
}
