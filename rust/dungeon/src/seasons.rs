//! seasons.yml: how long the rankings stand, and what their top places win.

use std::collections::BTreeMap;

use cinderdeep_base::board::{Board, Ranking};
use cinderdeep_base::dice::fingerprint;
use cinderdeep_config::Kind::{self, Choice, List, Range, Text, Whole};
use cinderdeep_config::{Document, Guard, Interval, Key, Section, Value, fold, say, words_of};

use crate::dungeon::Checked;
use crate::limits::MAX_ASCENSIONS;
use crate::scripts::{GIFT, Gift, Vocabulary};

pub const FILE: &str = "seasons.yml";
const LAST_PLACE: u32 = 10;
const BOARDS: [(&str, Board); 2] = [("time", Board::Time), ("depth", Board::Depth)];

pub const KEYS: &[Key] = &[
    Key::new("days", &Whole(0..=3650))
        .or("0")
        .guard()
        .means("A season's length. With 0, only a command ends one.", "赛季的天数。为 0 时只能用命令结束赛季。"),
    Key::new("rewards", &List(&Kind::Section(REWARD), 200))
        .guard()
        .means("Paid once, as a season ends.", "赛季结束时发放一次的奖励。"),
];

const REWARD: &[Key] = &[
    Key::new("dungeon", &Text).guard().required().means("The dungeon's id.", "地牢 ID。"),
    Key::new("mode", &Text).guard().means("Left out, its first.", "模式，不写则为第一个。"),
    Key::new("ascension", &Whole(0..=MAX_ASCENSIONS))
        .or("0")
        .guard()
        .means("The ranking's ascension.", "排行榜的进阶。"),
    Key::new("board", &Choice(|| words_of(&BOARDS))).or("time").guard().means("The ranking.", "排行榜类型。"),
    Key::new("places", &Range(1..=LAST_PLACE))
        .or("1")
        .guard()
        .means("A place or a range. The members of one run share a place.", "名次或名次范围。同一局的成员名次相同。"),
    Key::new("run", &GIFT).guard().means("What each of them gets.", "每位玩家的所得。"),
];

#[derive(Debug)]
pub struct Seasons {
    pub days: u32,
    pub rewards: Vec<SeasonReward>,
}

#[derive(Debug)]
pub struct SeasonReward {
    pub ranking: Ranking,
    pub places: Interval,
    pub gift: Gift,
}

impl Seasons {
    /// `None` while any of it can't be read. No season ends or pays until then.
    pub fn read(file: &Document, dungeons: &BTreeMap<String, Checked>, vocabulary: &Vocabulary) -> Option<Self> {
        let guard = Guard::new(say!("problem.guard.seasons"));
        let top = Section::read(file.guarded_by(&guard), KEYS);
        let rewards: Vec<_> =
            top.items("rewards").into_iter().map(|value| SeasonReward::read(value, dungeons, vocabulary)).collect();
        let days = top.value("days");
        guard.pass(Self { days, rewards: rewards.into_iter().collect::<Option<_>>()? }).filter(|_| !file.is_unusable())
    }
}

impl SeasonReward {
    fn read(value: Value, dungeons: &BTreeMap<String, Checked>, vocabulary: &Vocabulary) -> Option<Self> {
        let fields = Section::read(value, REWARD);
        let (ascension, board) = (fields.value("ascension"), fields.choice("board", &BOARDS));
        let (places, gift) = (fields.value("places"), Gift::read(fields.get("run"), true, vocabulary));
        let written_mode = fields.written_by("mode", |named| Some((named, named.word()?)));
        let named = fields.get("dungeon").or_else(|| value.warn(say!("problem.season.no-dungeon")))?;
        let (word, mut playable) = (named.word()?, dungeons.values().filter_map(|checked| checked.dungeon.as_ref()));
        let Some(dungeon) = playable.clone().find(|dungeon| fold(&dungeon.id) == fold(word)) else {
            let ids = playable.by_ref().map(|dungeon| dungeon.id.as_str());
            return named.warn_unknown(word, say!("problem.season.dungeon", id = word), ids);
        };
        let mode = written_mode.map_or(dungeon.modes.first(), |(named, word)| {
            let ids = dungeon.modes.iter().map(|mode| mode.id.as_str());
            let unknown = say!("problem.gate.mode", id = dungeon.id.as_str(), mode = word);
            dungeon.mode(word).or_else(|| named.warn_unknown(word, unknown, ids))
        })?;
        if dungeon.ascended(mode, ascension).is_none() || board == Board::Time && mode.length.last().is_none() {
            return value.warn(say!("problem.season.ranking"));
        }
        let ranking = Ranking { dungeon: dungeon.id.clone(), mode: mode.id.clone(), gear: mode.gear, ascension, board };
        Some(Self { ranking, places, gift })
    }

    /// Names a place in its ranking, however the owner groups the places.
    pub fn tag(&self, place: u32) -> u64 {
        fingerprint(&format!("{} {} {place}", self.ranking.mode, self.ranking.stored_board()))
    }

    pub fn has_tag(&self, tag: u64) -> bool {
        (1..=LAST_PLACE).any(|place| self.places.contains(place) && self.tag(place) == tag)
    }
}
