//! The season and the week: asks the store when a season ends, pays its top places, and notes each new mutator.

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
/// Each server of a network pays by its own file, so a season stays unpaid until all have had time to.
const DAYS_TO_PAY: i64 = 2;

#[derive(Default)]
pub(crate) struct Seasons {
    /// Its number, and the day on which the next begins.
    current: Option<(u32, Option<i64>)>,
    week: Option<i64>,
    /// Not before a tick has brought the date.
    is_due: bool,
    /// The last season whose rewards this server has asked the store to pay.
    paid: u32,
}

impl Seasons {
    /// Its number, and the days that it has left.
    pub fn current(&self, today: i64) -> Option<(u32, Option<i64>)> {
        self.current.map(|(number, ends_on)| (number, ends_on.map(|day| (day - today).max(0))))
    }

    /// After a reload, or with another database.
    pub fn read_afresh(&mut self) {
        (self.current, self.is_due, self.paid) = (None, true, 0);
    }

    pub fn tick(&mut self, content: &Content, placeholders: &mut Placeholders, context: &mut Context) {
        let week = context.calendar.week();
        let is_a_new_week = self.week.replace(week).is_some_and(|last| last != week);
        if is_a_new_week || self.is_due {
            name_mutators(is_a_new_week, content, placeholders, context);
        }
        let is_due = std::mem::take(&mut self.is_due);
        let days = content.seasons.as_ref().map(|seasons| seasons.days);
        if is_due || context.now.is_multiple_of(ASK_EVERY) && (days > Some(0) || content.settings.storage.is_shared()) {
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
            placeholders.rank_all(content);
        }
        placeholders.set("season", season.number.to_string());
        let days_left = self.current(context.calendar.today()).and_then(|(_, days_left)| days_left);
        placeholders.set("season_days_left", days_left.map(|days| days.to_string()).unwrap_or_default());

        let Some(seasons) = content.seasons.as_ref().filter(|_| !season.unpaid.is_empty()) else { return };
        let due = season.unpaid.iter().filter(|placing| placing.season > self.paid);
        due.for_each(|placing| pay(placing, &seasons.rewards, context));
        self.paid = season.number - 1;
        let is_recent = season.began_on.is_some_and(|day| context.calendar.today() < day + DAYS_TO_PAY);
        if !(is_recent && content.settings.storage.is_shared()) {
            context.record(DurableWrite::SeasonPaid { season: self.paid });
        }
    }
}

/// Each server that hears of the unpaid season does this, and the store pays just one of them.
fn pay(placing: &Placing, rewards: &[SeasonReward], context: &mut Context) {
    let Placing { season, player, run, place, .. } = *placing;
    let is_won = |reward: &&SeasonReward| {
        let ranking = &reward.ranking;
        (&ranking.dungeon, &ranking.mode, &ranking.stored_board()) == (&placing.dungeon, &placing.mode, &placing.board)
            && reward.places.contains(place)
    };
    let Some(first) = rewards.iter().find(is_won) else { return };
    let mut bounty = Bounty::default();
    for reward in rewards.iter().filter(is_won) {
        gifts::add(&reward.gift, player, &placing.name, &mut bounty, context);
    }
    let (dungeon, feat) = (placing.dungeon.clone(), Feat::Season(season, first.tag(place)).to_string());
    context.record(DurableWrite::PayFirst { run, player, dungeon, feat, bounty, token: context.token_of(player) });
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
