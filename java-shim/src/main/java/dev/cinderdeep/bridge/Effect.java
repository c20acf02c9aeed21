// Generated. Don't edit this file: change the Rust type, then run
// UPDATE_JAVA=1 cargo test -p cinderdeep-base --test java_records
package dev.cinderdeep.bridge;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Generated from rust/base/src/wire/effect.rs, which has the documentation. */
public sealed interface Effect {
    record Allowance(int totems, int goldenApples, int potions) { }

    record Bans(List<String> thrownItems, List<String> builderItemEndings, List<String> builderBlockEndings,
            List<String> goldenApples, List<String> potions, List<String> pausedEffects) { }

    record BlockChange(Pos at, String state) { }

    record Button(String text, String command) { }

    record Creature(String kind, @Nullable Integer mythicLevel, @Nullable String name, @Nullable String title,
            @Nullable Double scale, @Nullable Double baseHealth, @Nullable Double baseDamage,
            Map<String, Double> attributes, @Nullable Integer size, boolean defaultData, boolean still,
            Map<String, Item> equipment, List<Potion> effects, boolean dropsItems, boolean dropsExperience) { }

    record Design(String mark, @Nullable String name, List<String> lore, Map<String, Integer> enchantments,
            List<Modifier> modifiers, @Nullable String slot, @Nullable Trim trim, @Nullable Integer color,
            @Nullable String itemModel, @Nullable Integer customModelData, boolean unbreakable, @Nullable Boolean glint,
            List<String> flags) { }

    record GateLabel(Location at, String text) { }

    record GateSite(String gate, String world, Pos min, Pos max, boolean isClicked) { }

    record Icon(int slot, Item item, @Nullable String name, List<String> lore) { }

    enum Input { SKILL, ULTIMATE, DASH, SNEAK, FLASK }

    record Item(String id, @Nullable String saved, @Nullable String name, int amount, @Nullable Design design) { }

    record Label(Pos at, String text) { }

    record Loan(String id, @Nullable Design design, int amount, @Nullable String name, List<String> lore,
            @Nullable String unless, boolean offHand, @Nullable Input input) { }

    record Location(String world, double x, double y, double z, float yaw) { }

    record Look(@Nullable Rank proposal, @Nullable Rank rank, Map<String, Double> shares, Map<String, Double> additions,
            Map<String, String> equipment, boolean glow, boolean outline, @Nullable Integer mythicLevel,
            @Nullable String deathName) { }

    record Loot(double experience, List<Item> items) { }

    record Modifier(String attribute, double amount, boolean isShare) { }

    enum Moment { ROOM_CLEAR, FLOOR_CLEAR, RUN_END }

    record Pos(int x, int y, int z) { }

    record Potion(String effect, int amplifier) { }

    record Rank(int level, boolean elite) { }

    record RunFacts(long id, String dungeon, String mode, long seed, int floor, String room, List<UUID> players) { }

    enum Sense { BIOME, LIGHT, STRUCTURES, REGIONS, EQUIPMENT }

    enum Severity { INFO, WARNING, ERROR }

    record Spot(Pos pos, int yaw) { }

    record Statistics(String name, long crystals, long runs, long victories, long deepest, long kills) { }

    enum Supply { TOTEM, GOLDEN_APPLE, POTION }

    record Trim(String pattern, String material) { }

    record Configure(List<String> permissions, long budgetMicros, boolean pets, double followRange,
            Bans bans) implements Effect { }

    record Log(Severity severity, String text) implements Effect { }

    record Message(@Nullable UUID player, String text) implements Effect { }

    record Prompt(UUID player, String text, List<Button> buttons) implements Effect { }

    record ShowMenu(UUID player, long menu, String title, int rows, List<Icon> icons) implements Effect { }

    record CloseMenu(UUID player) implements Effect { }

    record Title(UUID player, String title, String subtitle) implements Effect { }

    record ActionBar(UUID player, String text) implements Effect { }

    record Sound(UUID player, String sound, float volume, float pitch) implements Effect { }

    record Sidebar(UUID player, String title, List<String> lines) implements Effect { }

    record BossBar(UUID player, String title, double share) implements Effect { }

    record HideBossBar(UUID player) implements Effect { }

    record Place(UUID player, int plot, Spot at, boolean watching) implements Effect { }

    record Heal(UUID player, double share, double amount) implements Effect { }

    record SetHealth(UUID player, double health) implements Effect { }

    record Hurt(UUID target, double amount) implements Effect { }

    record AddPotion(UUID target, Potion potion, long ticks) implements Effect { }

    record Bless(UUID player, double maxHealth, double speed, double attackSpeed) implements Effect { }

    record Equip(UUID player, List<Loan> loans, boolean hearsSwap, boolean hearsSneak,
            @Nullable Allowance allowance) implements Effect { }

    record Locate(int plot) implements Effect { }

    record Draw(int plot, String particle, @Nullable Integer color, Pos origin,
            List<Integer> offsets) implements Effect { }

    record Sparkle(int plot, UUID target, String particle, int count) implements Effect { }

    record Launch(UUID target, double x, double y, double z) implements Effect { }

    record Hold(UUID mob, boolean held, @Nullable Float yaw) implements Effect { }

    record Expose(UUID mob) implements Effect { }

    record Retarget(int plot) implements Effect { }

    record HealMob(UUID mob, double share) implements Effect { }

    record WatchGates(List<GateSite> sites) implements Effect { }

    record LabelGates(List<GateLabel> labels) implements Effect { }

    record Aim(long request, @Nullable UUID player, @Nullable String world) implements Effect { }

    record Vet(long request, List<UUID> players, List<String> permissions, @Nullable Item key, double fee,
            List<String> mythicMobs) implements Effect { }

    record Admit(long request, RunFacts run, double fee, List<UUID> payers) implements Effect { }

    record Announce(Moment moment, RunFacts run, @Nullable UUID player, @Nullable String outcome) implements Effect { }

    record Purchased(UUID player, String ware, int price) implements Effect { }

    record Graded(UUID player, RunFacts run, int ascension, String grade, int score) implements Effect { }

    record AscensionOpened(UUID player, String dungeon, String mode, int ascension) implements Effect { }

    record Achieved(UUID player, String dungeon, String achievement) implements Effect { }

    record MutatorChanged(String dungeon, String mutator) implements Effect { }

    record SeasonEnded(int season) implements Effect { }

    record Publish(UUID player, @Nullable RunFacts run, Map<String, String> values) implements Effect { }

    record PublishChanges(Map<String, String> values, List<String> removed) implements Effect { }

    record LookUp(UUID player, List<String> placeholders) implements Effect { }

    record Return(long call, @Nullable String refusal, @Nullable Statistics stats) implements Effect { }

    record Deposit(UUID player, long parcel, double amount) implements Effect { }

    record Withdraw(UUID player, long parcel, double amount) implements Effect { }

    record CompareBlocks(List<BlockChange> blocks) implements Effect { }

    record TakeKey(UUID player, long receipt, Item key) implements Effect { }

    record WatchForHarm(UUID player, boolean watch) implements Effect { }

    record Give(UUID player, long parcel, Item item) implements Effect { }

    record Sign(UUID player, List<Long> receipts) implements Effect { }

    record RunCommand(UUID player, long parcel, String command) implements Effect { }

    record ReadHand(Event.Sender asker, UUID player, String name) implements Effect { }

    record SetExit(UUID player, Location exit) implements Effect { }

    record SendHome(UUID player) implements Effect { }

    record Release(UUID player) implements Effect { }

    record Build(int plot, Pos origin, int span, int clearHeight, Pos size, List<String> palette, List<Integer> runs,
            List<Decoration> decorations) implements Effect { }

    record BuildMore(int plot, List<Integer> runs) implements Effect { }

    record Scan(long request, @Nullable String world, Pos corner, Pos size) implements Effect { }

    record Employ(UUID player, int plot, Spot at, String toolName, List<String> toolLore) implements Effect { }

    record SetBlocks(List<BlockChange> blocks) implements Effect { }

    record Labels(int plot, List<Label> labels) implements Effect { }

    record Sweep(int plot, @Nullable UUID heir) implements Effect { }

    record Abandon(int plot) implements Effect { }

    record Spawn(int plot, long request, Spot at, Creature creature, double health, double share, boolean glow,
            boolean followed) implements Effect { }

    record Glow(UUID mob) implements Effect { }

    record MoveMob(UUID mob, Spot to) implements Effect { }

    record RemoveMob(UUID mob) implements Effect { }

    record WatchWorld(boolean on, List<String> ignored, List<String> placeholders,
            List<Sense> senses) implements Effect { }

    record Level(UUID mob, Look look) implements Effect { }

    record LabelMob(UUID mob, @Nullable String text) implements Effect { }

    record Elite(UUID elite, EliteAct act) implements Effect { }

    record Summon(Event.Sender asker, UUID player, String kind, boolean mythic, Rank rank) implements Effect { }

    record Examine(Event.Sender asker, List<UUID> mobs) implements Effect { }

    record ExamineWorld() implements Effect { }

    record TypeCommand(UUID player, String line) implements Effect { }
}
