//! achievements.yml: feats that are judged as a player's run ends.

use cinderdeep_base::items::ItemName;
use cinderdeep_base::progress::Feat;
use cinderdeep_config::Kind::{self, Flag, Item, Map};
use cinderdeep_config::{Document, Guard, Key, Section, Text, Value, Wording, fold, guards_among, say};

use crate::classes::{Class, ClassId};
use crate::limits::{ID, check_id};
use crate::scripts::{Condition, SCRIPT, Script, Vocabulary};

pub const KEYS: &[Key] = &[Key::new(
    "achievements",
    &Map {
        names: ID,
        most: Some(200),
        entry: Key::entry(&Kind::Section(ACHIEVEMENT)).means("One achievement.", "一个成就。"),
    },
)
.means("The achievements, by id.", "各成就，键为 ID。")];

const ACHIEVEMENT: &[Key] = &[
    Key::new("name", &Kind::Text).means("Its name. Left out, its id.", "名称，不写则使用 ID。"),
    Key::new("text", &Kind::Text).means("How to earn it, in words.", "达成方法的说明。"),
    Key::new("icon", &Item).or("gold_nugget").means("Its item in the menu.", "菜单中的图标物品。"),
    Key::new("hidden", &Flag)
        .or("false")
        .means("Its name and text show only once it is earned.", "达成后才显示名称和说明。"),
    Key::new("if", &Kind::Condition).guard().required().means("What earns it.", "达成条件。"),
    Key::new("class", &Kind::Text).guard().means("Only with this class.", "仅限该职业。"),
    Key::new("mode", &Kind::Text).guard().means("Only in this mode.", "仅限该模式。"),
    Key::new("run", &SCRIPT).guard().means("A script, played once for the player.", "对该玩家执行一次的脚本。"),
];

/// What a condition may ask besides the variables of scripts. The totals are of this dungeon, with this run.
pub const RESULTS: [&str; 14] = [
    "score",
    "minutes",
    "cleared",
    "kills",
    "hits",
    "goals",
    "revives",
    "flasks_drunk",
    "damage_share",
    "daily",
    "weekly",
    "total_runs",
    "total_wins",
    "total_kills",
];

#[derive(Clone, Debug)]
pub struct Achievement {
    pub id: String,
    name: Option<Wording>,
    pub text: Option<Wording>,
    pub icon: ItemName,
    pub is_hidden: bool,
    /// Its own variables are the dungeon's, followed by the [`RESULTS`].
    pub condition: Condition,
    pub class: Option<ClassId>,
    pub mode: Option<String>,
    pub script: Script,
}

impl Achievement {
    /// `modes` are their ids.
    pub(crate) fn read_all(file: &Document, classes: &[Class], modes: &[&str], vocabulary: &Vocabulary) -> Vec<Self> {
        // A filter that has slipped out of its achievement would let everyone earn that one.
        let all = Guard::new(say!("problem.guard.achievements")).knowing(guards_among(ACHIEVEMENT));
        let listed = Section::read(file.guarded_by(&all).safe(), KEYS).by_id("achievements");
        let read = |(id, value): (String, Value)| {
            if !value.is_map() && guards_among(ACHIEVEMENT).any(|key| key == id) {
                return value.guarded_by(&all).warn(say!("problem.dungeon.unindented", key = id));
            }
            Self::read(id, value, classes, modes, vocabulary)
        };
        all.pass(listed.into_iter().filter_map(read).collect()).unwrap_or_default()
    }

    fn read(id: String, value: Value, classes: &[Class], modes: &[&str], vocabulary: &Vocabulary) -> Option<Self> {
        let guard = Guard::new(say!("problem.guard.achievement"));
        let value = value.guarded_by(&guard);
        let fields = Section::read(value, ACHIEVEMENT);
        check_id(&id, value);
        let wording = |key| fields.written_by(key, |value| vocabulary.phrasebook.wording(value, &[]));
        let class = fields.written_by("class", |value| {
            let (word, ids) = (value.word()?, classes.iter().map(|class| class.id.as_str()));
            value.id_among(word, ids, say!("problem.shop.class", id = word)).map(ClassId)
        });
        let mode = fields.written_by("mode", |value| {
            let (word, mut ids) = (value.word()?, modes.iter().copied());
            let (known, unknown) = (ids.clone(), say!("problem.achievement.mode", id = word));
            ids.find(|id| fold(id) == fold(word))
                .map(str::to_owned)
                .or_else(|| value.warn_unknown(word, unknown, known))
        });
        let (name, text, icon) = (wording("name"), wording("text"), ItemName::read_icon(&fields, vocabulary.registry));
        let (is_hidden, script) = (fields.value("hidden"), Script::read(fields.get("run"), vocabulary));
        let written = fields.get("if").or_else(|| value.warn(say!("problem.achievement.no-condition")))?;
        let condition = vocabulary.with_results(&RESULTS, || Condition::read(written, vocabulary))?;
        guard.pass(Self { id, name, text, icon, is_hidden, condition, class, mode, script })
    }

    pub fn name(&self) -> Text {
        self.name.as_ref().map_or_else(|| self.id.as_str().into(), Text::from)
    }

    pub fn feat(&self) -> Feat {
        Feat::Achievement(self.id.clone())
    }
}
