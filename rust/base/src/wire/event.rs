//! What the server reports.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{BlockChange, Decoration, Fighter, Input, Item, Kill, Lack, Rank, Sighting, Supply, Wanderer};
use crate::ids::{MobId, PlayerId, PlotId};
use crate::receipt::Receipt;
use crate::space::Pos;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "is")]
pub enum Event {
    /// With the time that the plugin held the server thread during the tick before.
    Tick {
        spent_nanos: u64,
        epoch_seconds: i64,
        utc_offset_seconds: i32,
    },
    /// The last event. No tick follows, so its effects are applied at once.
    Shutdown,
    Command {
        sender: Sender,
        words: Vec<String>,
    },

    /// A `Place` or an `Employ` worked.
    Arrived {
        player: PlayerId,
    },
    /// A `Place` didn't: the player is offline or dead, or another plugin refused the teleport.
    NotArrived {
        player: PlayerId,
    },
    /// A placed or employed player stands in another block.
    Moved {
        player: PlayerId,
        to: Pos,
    },
    /// Of a standing player, once they are placed and at each change.
    HealthChanged {
        player: PlayerId,
        /// Of their maximum.
        share: f64,
    },
    /// By a standing player, as far as `Equip` asked for it.
    Pressed {
        player: PlayerId,
        input: Input,
    },
    /// A standing player's right click on a block, with the main hand. The block itself did nothing.
    BlockClicked {
        player: PlayerId,
        at: Pos,
    },
    /// Likewise, on a mob that was spawned `still`.
    MobClicked {
        player: PlayerId,
        mob: MobId,
    },
    /// It has been taken off their `Allowance`.
    Consumed {
        player: PlayerId,
        supply: Supply,
    },
    /// A placed player is in another world, although we cancel such teleports. Or an employed one has left it.
    Escaped {
        player: PlayerId,
    },
    /// With the health that they had before the fatal blow.
    Died {
        player: PlayerId,
        health: f64,
    },
    /// A tick after the respawn.
    Respawned {
        player: PlayerId,
    },
    Quit {
        player: PlayerId,
    },
    /// A tick after the join. `away` is with a ticket home, or in the dungeon world. The player's file has just been
    /// saved with these `receipts`, the last of which is the new `token`.
    Joined {
        player: PlayerId,
        name: String,
        locale: String,
        /// Of someone who is away, the one that their ticket names.
        world: Option<String>,
        away: bool,
        token: Receipt,
        receipts: Vec<Receipt>,
    },
    /// Never to the dungeon world.
    WorldChanged {
        player: PlayerId,
        world: String,
    },
    /// By a click, or from outside. Not by joining or coming home there, or by the gate being made around them.
    GateEntered {
        player: PlayerId,
        gate: String,
    },
    /// They have stepped out of the gate that they entered, or gone some way from the one that they clicked.
    GateLeft {
        player: PlayerId,
    },
    Aimed {
        request: u64,
        /// `None` when there is no such world, or it is the dungeon world.
        world: Option<String>,
        /// The block that the player stands in.
        feet: Option<Pos>,
        /// The block that they look at.
        target: Option<Pos>,
    },
    /// An owner's file names a world that isn't loaded, or is the dungeon world.
    WorldMissing {
        world: String,
    },
    /// Of a player under `WatchForHarm`.
    Harmed {
        player: PlayerId,
    },
    /// Leaves out whoever is offline.
    Vetted {
        request: u64,
        candidates: Vec<Candidate>,
        /// Of the MythicMobs mobs asked about.
        unknown_mobs: Vec<String>,
    },
    /// With neither `cancelled` nor a `debtor`, every fee was taken.
    Admitted {
        request: u64,
        cancelled: bool,
        debtor: Option<PlayerId>,
    },
    /// A fee that started no run, and was not given back. Unless `is_certain`, it may never have been taken.
    FeeAstray {
        payer: PlayerId,
        fee: f64,
        is_certain: bool,
    },
    /// Leaves out a placeholder that no plugin knows.
    LookedUp {
        player: PlayerId,
        values: BTreeMap<String, String>,
    },
    /// Another plugin starts a run, as if the player had asked. Answered by `Return`.
    CalledStart {
        call: u64,
        player: PlayerId,
        dungeon: String,
        mode: Option<String>,
    },
    /// Another plugin changes a balance, or with 0 just asks. Answered by `Return`.
    CalledAccount {
        call: u64,
        player: PlayerId,
        change: i64,
    },
    Deposited {
        parcel: i64,
        received: bool,
    },
    Withdrawn {
        parcel: i64,
        payment: Payment,
    },
    /// PlaceholderAPI has taken our placeholders.
    PlaceholdersOffered,
    /// Another plugin gave a player a different inventory as they entered the dungeon world.
    InventorySwapped,
    /// Answers `ExamineWorld`.
    WorldExamined {
        /// The game rules of the dungeon world that aren't as we set them, or that this server doesn't have.
        wrong_rules: Vec<String>,
        /// By night or in a thunderstorm.
        is_dark: bool,
        /// The names of all that are enabled.
        plugins: Vec<String>,
    },
    /// Each with the state that was found instead.
    BlocksCompared {
        wrong: Vec<BlockChange>,
    },
    MenuClicked {
        sender: Sender,
        menu: u64,
        slot: u32,
        health: f64,
    },
    MenuClosed {
        player: PlayerId,
        menu: u64,
    },
    Given {
        player: PlayerId,
        parcel: i64,
        received: bool,
    },
    CommandRan {
        parcel: i64,
    },
    /// Not run: the server doesn't know it, or else a placeholder in it is unknown or isn't one plain word.
    CommandHeld {
        parcel: i64,
        command: String,
        is_unknown: bool,
    },
    /// Not handed over, as the player's file has its receipt.
    PaidBefore {
        parcel: i64,
    },
    HandRead {
        asker: Sender,
        name: String,
        item: Option<Item>,
    },
    /// What lay in a swept room.
    Uncollected {
        heir: PlayerId,
        items: Vec<Item>,
    },
    LocaleChanged {
        player: PlayerId,
        locale: String,
    },
    /// The shim stopped a player, who should hear why.
    Refused {
        player: PlayerId,
        what: Refusal,
    },

    Built {
        plot: PlotId,
    },
    NotBuilt {
        plot: PlotId,
    },
    /// A part of the box, `at` so far from its corner, in the form of `Build`. A part that is all air may be left out.
    Scanned {
        request: u64,
        at: Pos,
        size: Pos,
        palette: Vec<String>,
        runs: Vec<u32>,
        decorations: Vec<Decoration>,
    },
    /// Not `whole` when there is no such world, or the reading failed.
    ScanEnded {
        request: u64,
        whole: bool,
    },
    /// `at` is the block that was clicked, and `beside` the one before the clicked face.
    ToolUsed {
        player: PlayerId,
        stroke: Stroke,
        at: Option<Pos>,
        beside: Option<Pos>,
    },

    Spawned {
        plot: PlotId,
        request: u64,
        mob: MobId,
        vitals: Vitals,
    },
    NotSpawned {
        plot: PlotId,
        request: u64,
        fault: SpawnError,
    },
    /// A mob that we didn't ask for, such as a slime's child. It already has what `Game::newcomer_health` gave it.
    Appeared {
        plot: PlotId,
        mob: MobId,
        kind: String,
        mythic: bool,
        vitals: Vitals,
    },
    /// Of a mob spawned with `followed`.
    MobChanged {
        plot: PlotId,
        mob: MobId,
        share: f64,
        at: Pos,
    },
    MobStrayed {
        plot: PlotId,
        mob: MobId,
    },
    /// Its corpse may yet split.
    MobDied {
        plot: PlotId,
        mob: MobId,
        at: Pos,
    },
    /// Once for every mob, however it went. One that neither died nor blew itself up has the `share` of health it had.
    MobGone {
        plot: PlotId,
        mob: MobId,
        share: Option<f64>,
    },
    /// Something had changed the dungeon world's difficulty, and the shim has changed it back.
    DifficultyRestored {
        found: String,
    },
    /// While the world is watched: a player who is new, has other figures, or has moved some way.
    Wandered {
        player: PlayerId,
        wanderer: Wanderer,
    },
    /// A mob of the open world, a tick after it spawned or loaded. Never a pet or an NPC. Again when it has changed worlds.
    Sighted {
        mob: MobId,
        sighting: Sighting,
    },
    /// A sighted mob has moved some way.
    Roamed {
        mob: MobId,
        at: Pos,
    },
    /// Another plugin has changed a `Look`'s proposal, or with no `rank`, cancelled it. That look was not applied.
    Overruled {
        mob: MobId,
        proposal: Rank,
        rank: Option<Rank>,
    },
    /// The mob with a rank that a player looks at, at each change.
    Gazed {
        player: PlayerId,
        mob: Option<MobId>,
    },
    /// A mob with a rank is looked at or fought. Again when its health or its `Look` changes. Answered by `LabelMob`.
    Shown {
        mob: MobId,
        /// This and the maximum are the server's own figures.
        health: f64,
        max_health: f64,
    },
    /// No plugin has cancelled this death. It comes before the mob's `Lost`.
    Slain {
        kill: Kill,
    },
    Surveyed {
        elite: MobId,
        fighters: Vec<Fighter>,
    },
    Struck {
        elite: MobId,
        request: u64,
    },
    Summoned {
        asker: Sender,
        /// `None` when it spawned.
        fault: Option<SpawnError>,
    },
    /// Once for each `WatchWorld`.
    Lacking {
        what: Lack,
    },
    /// A sighted mob was removed, unloaded or tamed. It comes after its offspring's `Sighted`.
    Lost {
        mob: MobId,
    },
    Examined {
        asker: Sender,
        readings: Vec<MobFigures>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sender {
    /// `None` for the console.
    pub player: Option<PlayerId>,
    pub name: String,
    pub locale: Option<String>,
    /// Those it holds, of the ones that `Configure` named.
    pub permissions: Vec<String>,
}

/// A command line still being typed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Typed {
    pub sender: Sender,
    pub words: Vec<String>,
    /// The online players whom the sender can see.
    pub player_names: Vec<String>,
}

/// A player who wants to enter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub player: PlayerId,
    pub world: String,
    pub permitted: bool,
    pub has_key: bool,
    /// `None` when there is a fee and no economy.
    pub can_pay: Option<bool>,
}

/// A mob's maximum health before our multiplier, and after it and the server's cap.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vitals {
    pub natural: f64,
    pub effective: f64,
}

/// A mob's figures as the server has them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MobFigures {
    pub mob: MobId,
    pub health: f64,
    pub max_health: f64,
    pub armor: f64,
    pub glowing: bool,
    pub level: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Refusal {
    Drop,
    Throw,
    Teleport,
    Command,
    /// Someone in no run tried to enter the dungeon world.
    Trespass,
    /// A refused drop didn't fit the inventory, and is kept until it does.
    Kept,
    /// The player's `Allowance` has no more of what they tried to use.
    Supply,
    /// A `Loan` didn't fit the inventory.
    NoRoom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum SpawnError {
    UnknownType,
    Refused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Payment {
    Made,
    Refused,
    /// The economy threw.
    InDoubt,
    NoEconomy,
}

/// A use of the marker tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Stroke {
    /// A right click on a block.
    Mark,
    /// A left click on one.
    Unmark,
    /// A right click on the air, or while sneaking.
    Switch,
}
