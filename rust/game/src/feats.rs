//! Tells a player of a reward for a first time, once the store has it on record.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::progress::Feat;
use cinderdeep_base::wire::Effect;
use cinderdeep_config::{Text, say};
use cinderdeep_run::context::Context;
use cinderdeep_run::gifts;

use crate::content::Content;

pub(crate) fn paid(
    player: PlayerId,
    dungeon: String,
    feat: &str,
    crystals: u64,
    content: &Content,
    context: &mut Context,
) {
    let known = content.dungeon(&dungeon);
    let news = match Feat::parse(feat) {
        Some(Feat::Win) | None if crystals > 0 => {
            return context.outbox.tell(player, say!("pay.first-win", crystals = crystals));
        }
        Some(Feat::Win) | None => return,
        Some(Feat::Ascension(ascension)) => say!("ascension.bounty", ascension = ascension),
        Some(Feat::Achievement(id)) => {
            let found = known.and_then(|dungeon| dungeon.achievements.iter().find(|achievement| achievement.id == id));
            let name = found.map_or(id.as_str().into(), |achievement| achievement.name());
            let text = found.and_then(|achievement| achievement.text.as_ref()).map_or("".into(), Text::from);
            context.outbox.send(Effect::Achieved { player, dungeon, achievement: id });
            say!("achievement.earned", name = name, text = text)
        }
        Some(Feat::Season(season, tag)) => {
            let rewards = content.seasons.iter().flat_map(|seasons| &seasons.rewards);
            let own = rewards.filter(|reward| reward.ranking.dungeon == dungeon && reward.has_tag(tag));
            own.for_each(|reward| gifts::show(&reward.gift, player, context));
            context.recount(player);
            say!("season.reward", season = season, dungeon = known.map_or(dungeon.into(), |dungeon| dungeon.name()))
        }
    };
    let text = if crystals > 0 { say!("pay.banked", news = news, crystals = crystals) } else { news };
    context.outbox.tell(player, text);
}
