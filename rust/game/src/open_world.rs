//! Where the open world meets the rest of the game: items, the ledger and the log.

use cinderdeep_base::rewards::Reward;
use cinderdeep_base::wire::{Kill, Lack, Loot};
use cinderdeep_config::{Codes, Text, say};
use cinderdeep_openworld::{OpenWorld, Spoils};
use cinderdeep_records::DurableWrite;
use cinderdeep_run::context::Context;
use cinderdeep_run::gifts::name_in_a_command;

use crate::state::GameState;

pub(crate) fn apply_settings(game: &mut GameState) {
    game.world.know_affixes(game.content.affixes());
    game.in_open_world(OpenWorld::apply_settings);
    game.elites.end_all(&mut game.world, &mut game.context);
    marks_notice(game).iter().for_each(|notice| game.context.outbox.warn_once(notice));
}

/// `None` while nothing is saved on any mob.
pub(crate) fn marks_notice(game: &GameState) -> Option<Text> {
    let keys: Vec<_> = game.content.world.book.marks(game.platform.mythic_mobs).map(Text::from).collect();
    (!keys.is_empty()).then(|| say!("world.marks", keys = Text::List(keys)))
}

pub(crate) fn lacking(what: Lack, context: &mut Context) {
    context.outbox.warn_once(&match what {
        Lack::TransientModifiers => say!("world.needs-paper"),
        Lack::WorldGuard => say!("world.needs-world-guard"),
    });
}

pub(crate) fn loot(game: &mut GameState, kill: &Kill) -> Loot {
    let Some(spoils) = game.in_open_world(|world, around| world.spoils(kill, around)) else {
        return Loot { experience: 1.0, items: Vec::new() };
    };
    let items = spoils.items.iter().filter_map(|(name, amount)| game.context.item(name, *amount));
    Loot { experience: spoils.experience, items: items.collect() }
}

pub(crate) fn slain(game: &mut GameState, kill: &Kill) {
    game.elites.slain(kill, &mut game.world, &mut game.context);
    let spoils = game.in_open_world(|world, around| world.slain(kill, around));
    let Some((Spoils { level, mob, money, crystals, commands, .. }, player)) = spoils.zip(kill.killer) else { return };
    let (context, site) = (&mut game.context, &kill.site);
    game.takings.add(player, money, crystals, context);
    for command in commands {
        let line = command.with(vec![
            ("player", name_in_a_command(context.name_of(player), player).into()),
            ("uuid", player.to_string().into()),
            ("level", level.into()),
            ("mob", mob.as_str().into()),
            ("world", site.world.as_str().into()),
            ("x", site.at.x.into()),
            ("y", site.at.y.into()),
            ("z", site.at.z.into()),
        ]);
        let reward = Reward::Command(context.outbox.language(None).render(&line.expanded(), Codes::Kept));
        context.record(DurableWrite::pay_outside_a_run(player, reward, context.token_of(player)));
    }
}
