//! What the server is told to do. Texts are ready to show, with `§` codes. In a `Message`, `Title`, `ActionBar`,
//! `Sidebar` or `RunCommand`, U+0002 stands before each `%placeholder%` that an owner wrote; no other is expanded.

use std::collections::BTreeMap;

use cinderdeep_config::{Text, say};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Allowance, Decoration, Design, EliteAct, GateLabel, GateSite, Loan, Location, Look, Rank, Sender, Sense};
use crate::ids::{MobId, PlayerId, PlotId, RunId};
use crate::outcome::Outcome;
use crate::players::Statistics;
use crate::space::{Pos, Spot};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "is")]
pub enum Effect {
    /// The permissions to report with each sender, the time that blocks and spawns may take in a tick, and whether
    /// other plugins' pets may stay in a room.
    Configure {
        permissions: Vec<String>,
        budget_micros: u64,
        pets: bool,
        /// In blocks, for each vanilla mob of a room. A MythicMobs mob keeps its own.
        follow_range: f64,
        bans: Bans,
    },
    Log {
        severity: Severity,
        text: String,
    },
    /// To the console when there is no player.
    Message {
        player: Option<PlayerId>,
        text: String,
    },
    /// A line of chat with buttons after it.
    Prompt {
        player: PlayerId,
        text: String,
        buttons: Vec<Button>,
    },
    /// Redraws the menu in place if it is the one that is open.
    ShowMenu {
        player: PlayerId,
        menu: u64,
        title: String,
        rows: u32,
        icons: Vec<Icon>,
    },
    CloseMenu {
        player: PlayerId,
    },
    Title {
        player: PlayerId,
        title: String,
        subtitle: String,
    },
    ActionBar {
        player: PlayerId,
        text: String,
    },
    Sound {
        player: PlayerId,
        sound: String,
        volume: f32,
        pitch: f32,
    },
    Sidebar {
        player: PlayerId,
        title: String,
        lines: Vec<String>,
    },
    BossBar {
        player: PlayerId,
        title: String,
        share: f64,
    },
    HideBossBar {
        player: PlayerId,
    },

    /// Writes a ticket home if the player has none, and moves them. Answered by `Arrived` or `NotArrived`.
    Place {
        player: PlayerId,
        plot: PlotId,
        at: Spot,
        watching: bool,
    },
    /// By a share of the maximum, plus an amount.
    Heal {
        player: PlayerId,
        share: f64,
        amount: f64,
    },
    /// Of a placed player, up to their maximum.
    SetHealth {
        player: PlayerId,
        health: f64,
    },
    /// A placed player or a mob, through armour and invulnerability.
    Hurt {
        target: Uuid,
        amount: f64,
    },
    AddPotion {
        target: Uuid,
        potion: Potion,
        ticks: u64,
    },
    /// Sets a placed player's modifiers, until they go home. The speeds are shares.
    Bless {
        player: PlayerId,
        max_health: f64,
        speed: f64,
        attack_speed: f64,
    },
    /// Replaces what a placed player's run has set up for them. It ends when they leave the run.
    Equip {
        player: PlayerId,
        /// Every other lent item is taken back.
        loans: Vec<Loan>,
        /// The swap-hands key is reported as `Pressed`, and swaps nothing.
        hears_swap: bool,
        hears_sneak: bool,
        /// Set where gear is synced.
        allowance: Option<Allowance>,
    },
    /// Answered by the call `located`, with the plot's standing players and living mobs.
    Locate {
        plot: PlotId,
    },
    /// One particle at each point, for all who are in the plot, whatever their particle setting.
    Draw {
        plot: PlotId,
        /// Bukkit's name in lower case.
        particle: String,
        /// `0xRRGGBB`, for dust.
        color: Option<u32>,
        origin: Pos,
        /// Each point's x, y and z from the lowest corner of `origin`, in sixteenths of a block.
        offsets: Vec<i32>,
    },
    /// So many particles around a placed player or a mob, for all who are in the plot.
    Sparkle {
        plot: PlotId,
        target: Uuid,
        particle: String,
        count: u32,
    },
    /// Sets the velocity of a placed player or a mob, in blocks a tick.
    Launch {
        target: Uuid,
        x: f64,
        y: f64,
        z: f64,
    },
    /// A held mob neither walks nor attacks, but still falls and can be launched.
    Hold {
        mob: MobId,
        held: bool,
        /// The way that it turns to face.
        yaw: Option<f32>,
    },
    /// Ends the half second for which a hit has made it invulnerable.
    Expose {
        mob: MobId,
    },
    /// Every mob of the plot asks again whom to attack.
    Retarget {
        plot: PlotId,
    },
    /// By a share of its maximum.
    HealMob {
        mob: MobId,
        share: f64,
    },
    /// Replaces the gates, which are reported by `GateEntered` and `GateLeft`. Whoever sets out from within one goes
    /// home to where they last stood outside it.
    WatchGates {
        sites: Vec<GateSite>,
    },
    /// Replaces the gates' labels. None is saved with its world.
    LabelGates {
        labels: Vec<GateLabel>,
    },
    /// Asks for the named world, or else the player's, or else the main one. Answered by `Aimed`.
    Aim {
        request: u64,
        player: Option<PlayerId>,
        world: Option<String>,
    },
    /// Answered by `Vetted`.
    Vet {
        request: u64,
        players: Vec<PlayerId>,
        permissions: Vec<String>,
        key: Option<Item>,
        fee: f64,
        mythic_mobs: Vec<String>,
    },
    /// Lets other plugins cancel the run, and then takes the fee from all of the payers or from none. Answered by
    /// `Admitted`.
    Admit {
        request: u64,
        run: RunFacts,
        fee: f64,
        payers: Vec<PlayerId>,
    },
    /// Tells other plugins. `outcome` comes with `RunEnd`, which is told once for each player.
    Announce {
        moment: Moment,
        run: RunFacts,
        player: Option<PlayerId>,
        outcome: Option<Outcome>,
    },
    /// These six are for other plugins too. `ware` is its key.
    Purchased {
        player: PlayerId,
        ware: String,
        price: u32,
    },
    Graded {
        player: PlayerId,
        run: RunFacts,
        ascension: u32,
        grade: String,
        score: u32,
    },
    AscensionOpened {
        player: PlayerId,
        dungeon: String,
        mode: String,
        ascension: u32,
    },
    Achieved {
        player: PlayerId,
        dungeon: String,
        achievement: String,
    },
    MutatorChanged {
        dungeon: String,
        mutator: String,
    },
    SeasonEnded {
        season: u32,
    },
    /// Replaces what other plugins can read of a player. Empty values forget them.
    Publish {
        player: PlayerId,
        run: Option<RunFacts>,
        values: BTreeMap<String, String>,
    },
    /// Changes what other plugins can read of the server. Every other value stays.
    PublishChanges {
        values: BTreeMap<String, String>,
        removed: Vec<String>,
    },
    /// Of other plugins' placeholders, each with its percent signs. Answered by `LookedUp` if the player is online.
    LookUp {
        player: PlayerId,
        placeholders: Vec<String>,
    },
    /// The end of another plugin's call.
    Return {
        call: u64,
        refusal: Option<String>,
        stats: Option<Statistics>,
    },
    /// With a receipt. Answered by `Deposited` or `PaidBefore`, unless the economy threw, which leaves it in doubt.
    Deposit {
        player: PlayerId,
        parcel: i64,
        amount: f64,
    },
    /// Answered by `Withdrawn`.
    Withdraw {
        player: PlayerId,
        parcel: i64,
        amount: f64,
    },
    /// Answered by `BlocksCompared`.
    CompareBlocks {
        blocks: Vec<BlockChange>,
    },
    /// With a receipt, and never twice.
    TakeKey {
        player: PlayerId,
        receipt: i64,
        key: Item,
    },
    WatchForHarm {
        player: PlayerId,
        watch: bool,
    },
    /// Whole or not at all, with a receipt, and never twice. Answered by `Given` or `PaidBefore` if the player
    /// is online.
    Give {
        player: PlayerId,
        parcel: i64,
        item: Item,
    },
    /// Of rewards that must never be paid, whatever a restored database says.
    Sign {
        player: PlayerId,
        receipts: Vec<i64>,
    },
    /// As the console, with a receipt. Answered by `CommandRan`, `CommandHeld` or `PaidBefore`, unless it threw.
    RunCommand {
        /// Whose placeholders it reads.
        player: PlayerId,
        parcel: i64,
        command: String,
    },
    /// Answered by `HandRead`.
    ReadHand {
        asker: Sender,
        player: PlayerId,
        name: String,
    },
    /// Notes on a placed player's ticket where they go in place of home. Answered by `WorldMissing` if its world is.
    SetExit {
        player: PlayerId,
        exit: Location,
    },
    /// Gives back all that the ticket holds: now, or at the player's next join.
    SendHome {
        player: PlayerId,
    },
    /// As `SendHome`, but a player who is already outside stays where they are.
    Release {
        player: PlayerId,
    },

    /// Holds `span` by `span` chunks, and makes them contain just these blocks up to `clear_height`. `runs` are pairs
    /// of palette index and count, with x changing fastest, then z, then y. What they leave of `size` follows
    /// in `BuildMore`. Answered by `Built` or `NotBuilt`.
    Build {
        plot: PlotId,
        origin: Pos,
        span: i32,
        clear_height: i32,
        size: Pos,
        palette: Vec<String>,
        runs: Vec<u32>,
        decorations: Vec<Decoration>,
    },
    /// The next runs of a large room, a tick or more later, so that no tick has to read them all.
    BuildMore {
        plot: PlotId,
        runs: Vec<u32>,
    },
    /// Reads a box of a world, or with none of the dungeon world. Answered by any number of `Scanned`, then
    /// `ScanEnded`.
    Scan {
        request: u64,
        world: Option<String>,
        corner: Pos,
        size: Pos,
    },
    /// As `Place`, but in creative mode, with the marker tool, and with leave to build within the plot's room. `Place`,
    /// `SendHome` and `Release` end it.
    Employ {
        player: PlayerId,
        plot: PlotId,
        at: Spot,
        tool_name: String,
        tool_lore: Vec<String>,
    },
    SetBlocks {
        blocks: Vec<BlockChange>,
    },
    /// Replaces the plot's labels.
    Labels {
        plot: PlotId,
        labels: Vec<Label>,
    },
    /// Removes every entity but players, and the spawns still waiting. Items are reported as the heir's.
    Sweep {
        plot: PlotId,
        heir: Option<PlayerId>,
    },
    /// Lets go of the plot's chunks.
    Abandon {
        plot: PlotId,
    },

    /// `health` multiplies the maximum, and the mob has `share` of that. Answered by `Spawned` or `NotSpawned`.
    Spawn {
        plot: PlotId,
        request: u64,
        at: Spot,
        creature: Creature,
        health: f64,
        share: f64,
        glow: bool,
        followed: bool,
    },
    Glow {
        mob: MobId,
    },
    MoveMob {
        mob: MobId,
        to: Spot,
    },
    RemoveMob {
        mob: MobId,
    },
    /// Switches the open world's scaling on or off. On, every loaded mob outside the dungeon world is reported, again
    /// if it was before, but for vanilla mobs of the `ignored` kinds. Off, all that `Level` did is undone.
    WatchWorld {
        on: bool,
        ignored: Vec<String>,
        /// To report with each player.
        placeholders: Vec<String>,
        senses: Vec<Sense>,
    },
    /// Replaces what an earlier one did to a mob of the open world. An outline that isn't ours stays.
    Level {
        mob: MobId,
        look: Box<Look>,
    },
    /// The text over a mob for as long as it is shown. It is no part of the mob.
    LabelMob {
        mob: MobId,
        text: Option<String>,
    },
    /// What the affixes of an elite in the open world do.
    Elite {
        elite: MobId,
        act: EliteAct,
    },
    /// Spawns a mob where the player looks, and sights it whatever its kind. Answered by `Summoned`.
    Summon {
        asker: Sender,
        player: PlayerId,
        /// Minecraft's id, or the name of a MythicMobs type.
        kind: String,
        mythic: bool,
        rank: Rank,
    },
    /// With no mobs named, the one that the asker looks at. Answered by `Examined`.
    Examine {
        asker: Sender,
        mobs: Vec<MobId>,
    },
    /// Answered by `WorldExamined`.
    ExamineWorld,
    /// Sends a command line as if the player had typed it.
    TypeCommand {
        player: PlayerId,
        line: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Severity {
    Info,
    Warning,
    Error,
}

/// What may not be used in the dungeon world, by Minecraft's ids.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bans {
    /// The items that no one may throw.
    pub thrown_items: Vec<String>,
    /// How the ids end of the items that a builder may not use.
    pub builder_item_endings: Vec<String>,
    /// How the ids end of the blocks that a builder may not use.
    pub builder_block_endings: Vec<String>,
    /// The items that count toward an `Allowance`'s golden apples.
    pub golden_apples: Vec<String>,
    /// The items that count toward its potions, whether drunk or thrown.
    pub potions: Vec<String>,
    /// A player's own effects of these types wait until they leave a run whose gear is synced.
    pub paused_effects: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BlockChange {
    pub at: Pos,
    pub state: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Label {
    pub at: Pos,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Creature {
    pub kind: String,
    /// Set for a MythicMobs mob.
    pub mythic_level: Option<i32>,
    pub name: Option<String>,
    /// Stands before its name, or with none, before the name that MythicMobs gave it.
    pub title: Option<String>,
    /// Multiplies its size.
    pub scale: Option<f64>,
    pub base_health: Option<f64>,
    pub base_damage: Option<f64>,
    /// Base values by key. One that the mob doesn't have is left out.
    pub attributes: BTreeMap<String, f64>,
    /// Of a slime or magma cube.
    pub size: Option<u32>,
    /// Whether the server adds its own random data.
    pub default_data: bool,
    /// It has no mind and no voice, and stays where it was put: a nest, a totem or an NPC.
    pub still: bool,
    /// Items by slot.
    pub equipment: BTreeMap<String, Item>,
    pub effects: Vec<Potion>,
    pub drops_items: bool,
    pub drops_experience: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Potion {
    pub effect: String,
    pub amplifier: u32,
}

/// Also a stored format, in parcels and saved items.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    /// With a colon, `<provider>:<id>` of another plugin.
    pub id: String,
    /// The whole item in Bukkit's YAML, which only the shim reads.
    pub saved: Option<String>,
    /// Its own name without colours, or empty if it has none. `None` where that was never read.
    #[serde(default)]
    pub name: Option<String>,
    pub amount: u32,
    /// Of an item from items.yml.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub design: Option<Box<Design>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Icon {
    pub slot: u32,
    pub item: Item,
    /// `None` keeps the item's own.
    pub name: Option<String>,
    pub lore: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Button {
    pub text: String,
    pub command: String,
}

/// A run as other plugins see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunFacts {
    pub id: RunId,
    pub dungeon: String,
    pub mode: String,
    pub seed: i64,
    /// 0 in the start room.
    pub floor: u32,
    /// Its id. Empty before the start.
    pub room: String,
    /// The leader first.
    pub players: Vec<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Moment {
    RoomClear,
    FloorClear,
    RunEnd,
}

impl Item {
    pub fn plain(id: &str) -> Self {
        Self { id: id.to_owned(), saved: None, name: None, amount: 1, design: None }
    }

    pub fn text(&self) -> Text {
        let name = self.name.clone().filter(|name| !name.is_empty());
        say!("item", amount = self.amount, id = name.unwrap_or_else(|| self.id.replace('_', " ")))
    }
}
