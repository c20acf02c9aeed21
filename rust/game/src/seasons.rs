//! The season and the week: asks the store when a season ends, pays its top places, and notes each new mutator.

use std::collections::BTreeMap;

use cinderdeep_base::progress::Feat;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_base::wire::{Effect, Severity};
use cinderdeep_config::say;
use cinderdeep_dungeon::seasons::SeasonReward;
use cinderdeep_records::{Bounty, DurableWrite, Operation, Placing, Season};
use cinderdeep_run::context::Context;
use cinderdeep_run::gifts;

use crate::content::Content;
use crate::placeholders::Placeholders;

/// For the turn of the day, and for a season that another server ends.
const ASK_EVERY: Ticks = seconds(60);

#[derive(Default)]
pub(crate) struct Seasons {
    /// Its number, and the day on which the next begins.
    current: Option<(u32, Option<i64>)>,
    week: Option<i64>,
    /// Not before a tick has brought the date.
    is_due: bool,
}

impl Seasons {
    pub fn current(&self) -> Option<(u32, Option<i64>)> {
        self.current
    }

    /// After a reload, or with another database.
    pub fn read_afresh(&mut self) {
        (self.current, self.is_due) = (None, true);
    }

    pub fn tick(&mut self, content: &Content, placeholders: &mut Placeholders, context: &mut Context) {
        let week = context.calendar.week();
        let is_a_new_week = self.week.replace(week).is_some_and(|last| last != week);
        if is_a_new_week || self.is_due {
            name_mutators(is_a_new_week, content, placeholders, context);
        }
        let is_due = std::mem::take(&mut self.is_due);
        let Some(days) = content.seasons.as_ref().map(|seasons| seasons.days) else { return };
        if is_due || context.now.is_multiple_of(ASK_EVERY) && (days > 0 || content.settings.storage.is_shared()) {
            context.record(Operation::Season { days, end: None });
        }
    }

    pub fn read(&mut self, season: &Season, content: &Content, placeholders: &mut Placeholders, context: &mut Context) {
        let before = self.current.replace((season.number, season.ends_on));
        if season.is_new || before.is_some_and(|(number, _)| number < season.number) {
            let text = say!("season.ended", season = season.number - 1, next = season.number);
            context.outbox.log(Severity::Info, &text);
            context.everyone().into_iter().for_each(|player| context.outbox.tell(player, text.clone()));
            context.outbox.send(Effect::SeasonEnded { season: season.number - 1 });
            placeholders.rank_all(content, context);
        }
        placeholders.set("season", season.number.to_string());
        let days_left = season.ends_on.map(|day| (day - context.calendar.today()).max(0).to_string());
        placeholders.set("season_days_left", days_left.unwrap_or_default());

        if let (Some((number, placings)), Some(seasons)) = (&season.unpaid, &content.seasons) {
            placings.iter().for_each(|placing| pay(*number, placing, &seasons.rewards, context));
            context.record(DurableWrite::SeasonPaid { season: *number });
            self.is_due |= number + 1 < season.number;
        }
    }
}

/// Each server that hears of the unpaid season does this, and the store pays just one of them.
fn pay(season: u32, placing: &Placing, rewards: &[SeasonReward], context: &mut Context) {
    let Placing { player, run, .. } = *placing;
    let is_won = |reward: &&SeasonReward| {
        let ranking = &reward.ranking;
        (&ranking.dungeon, &ranking.mode, &ranking.stored_board()) == (&placing.dungeon, &placing.mode, &placing.board)
            && reward.places.contains(placing.place)
    };
    // Two entries for the same places are one feat.
    let mut bounties = BTreeMap::<u64, Bounty>::new();
    for reward in rewards.iter().filter(is_won) {
        gifts::add(&reward.gift, player, &placing.name, bounties.entry(reward.tag()).or_default(), context);
    }
    for (tag, bounty) in bounties {
        let (dungeon, feat) = (placing.dungeon.clone(), Feat::Season(season, tag).to_string());
        context.record(DurableWrite::PayFirst { run, player, dungeon, feat, bounty, token: context.token_of(player) });
    }
}

fn name_mutators(is_news: bool, content: &Content, placeholders: &mut Placeholders, context: &mut Context) {
    for dungeon in content.playable().filter(|dungeon| !dungeon.mutators.is_empty()) {
        let mutator = dungeon.mutator_of(context.calendar.week());
        let name = mutator.map(|mutator| context.outbox.paint(None, &mutator.name()));
        placeholders.set(&format!("mutator_{}", dungeon.id), name.unwrap_or_default());
        if let Some(mutator) = mutator.filter(|_| is_news) {
            context.outbox.send(Effect::MutatorChanged { dungeon: dungeon.id.clone(), mutator: mutator.id.clone() });
        }
    }
}
