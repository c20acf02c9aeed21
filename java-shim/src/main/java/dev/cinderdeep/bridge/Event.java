// Generated. Don't edit this file: change the Rust type, then run
// UPDATE_JAVA=1 cargo test -p cinderdeep-base --test java_records
package dev.cinderdeep.bridge;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Generated from rust/base/src/wire/event.rs, which has the documentation. */
public sealed interface Event {
    record Candidate(UUID player, String world, boolean permitted, boolean hasKey, @Nullable Boolean canPay) { }

    record Kill(UUID mob, Site site, @Nullable UUID killer, double playersShare, Map<String, Integer> drops,
            @Nullable List<String> carried) { }

    enum Lack { TRANSIENT_MODIFIERS, WORLD_GUARD }

    record MobFigures(UUID mob, double health, double maxHealth, double armor, boolean glowing,
            @Nullable Double level) { }

    record MythicType(String name, int level) { }

    enum Payment { MADE, REFUSED, IN_DOUBT, NO_ECONOMY }

    enum Refusal { DROP, THROW, TELEPORT, COMMAND, TRESPASS, KEPT, SUPPLY, NO_ROOM }

    record Sender(@Nullable UUID player, String name, @Nullable String locale, List<String> permissions) { }

    record Sighting(String kind, @Nullable MythicType mythic, Site site, @Nullable String reason, @Nullable UUID parent,
            List<String> filledSlots, Effect.@Nullable Rank summoned) { }

    record Site(String world, Effect.Pos at, Effect.Pos spawn, long fullTime, @Nullable String biome,
            @Nullable Integer light, List<String> structures, List<String> regions) { }

    enum SpawnError { UNKNOWN_TYPE, REFUSED }

    enum Stroke { MARK, UNMARK, SWITCH }

    record Typed(Sender sender, List<String> words, List<String> playerNames) { }

    record Vitals(double natural, double effective) { }

    record Wanderer(Site site, boolean counts, int level, int highestLevel, Map<String, String> values) { }

    record Tick(long spentNanos, long epochSeconds, int utcOffsetSeconds) implements Event { }

    record Shutdown() implements Event { }

    record Command(Sender sender, List<String> words) implements Event { }

    record Arrived(UUID player) implements Event { }

    record NotArrived(UUID player) implements Event { }

    record Moved(UUID player, Effect.Pos to) implements Event { }

    record HealthChanged(UUID player, double share) implements Event { }

    record Pressed(UUID player, Effect.Input input) implements Event { }

    record BlockClicked(UUID player, Effect.Pos at) implements Event { }

    record MobClicked(UUID player, UUID mob) implements Event { }

    record Consumed(UUID player, Effect.Supply supply) implements Event { }

    record Escaped(UUID player) implements Event { }

    record Died(UUID player, double health) implements Event { }

    record Respawned(UUID player) implements Event { }

    record Quit(UUID player) implements Event { }

    record Joined(UUID player, String name, String locale, @Nullable String world, boolean away, long token,
            List<Long> receipts) implements Event { }

    record WorldChanged(UUID player, String world) implements Event { }

    record GateEntered(UUID player, String gate) implements Event { }

    record GateLeft(UUID player) implements Event { }

    record Aimed(long request, @Nullable String world, Effect.@Nullable Pos feet,
            Effect.@Nullable Pos target) implements Event { }

    record WorldMissing(String world) implements Event { }

    record Harmed(UUID player) implements Event { }

    record Vetted(long request, List<Candidate> candidates, List<String> unknownMobs) implements Event { }

    record Admitted(long request, boolean cancelled, @Nullable UUID debtor) implements Event { }

    record FeeAstray(UUID payer, double fee, boolean isCertain) implements Event { }

    record LookedUp(UUID player, Map<String, String> values) implements Event { }

    record CalledStart(long call, UUID player, String dungeon, @Nullable String mode) implements Event { }

    record CalledAccount(long call, UUID player, long change) implements Event { }

    record Deposited(long parcel, boolean received) implements Event { }

    record Withdrawn(long parcel, Payment payment) implements Event { }

    record PlaceholdersOffered() implements Event { }

    record InventorySwapped() implements Event { }

    record WorldExamined(List<String> wrongRules, boolean isDark, List<String> plugins) implements Event { }

    record BlocksCompared(List<Effect.BlockChange> wrong) implements Event { }

    record MenuClicked(Sender sender, long menu, int slot, double health) implements Event { }

    record MenuClosed(UUID player, long menu) implements Event { }

    record Given(UUID player, long parcel, boolean received) implements Event { }

    record CommandRan(long parcel) implements Event { }

    record CommandHeld(long parcel, String command, boolean isUnknown) implements Event { }

    record PaidBefore(long parcel) implements Event { }

    record HandRead(Sender asker, String name, Effect.@Nullable Item item) implements Event { }

    record Uncollected(UUID heir, List<Effect.Item> items) implements Event { }

    record LocaleChanged(UUID player, String locale) implements Event { }

    record Refused(UUID player, Refusal what) implements Event { }

    record Built(int plot) implements Event { }

    record NotBuilt(int plot) implements Event { }

    record Scanned(long request, Effect.Pos at, Effect.Pos size, List<String> palette, List<Integer> runs,
            List<Decoration> decorations) implements Event { }

    record ScanEnded(long request, boolean whole) implements Event { }

    record ToolUsed(UUID player, Stroke stroke, Effect.@Nullable Pos at,
            Effect.@Nullable Pos beside) implements Event { }

    record Spawned(int plot, long request, UUID mob, Vitals vitals) implements Event { }

    record NotSpawned(int plot, long request, SpawnError fault) implements Event { }

    record Appeared(int plot, UUID mob, String kind, boolean mythic, Vitals vitals) implements Event { }

    record MobChanged(int plot, UUID mob, double share, Effect.Pos at) implements Event { }

    record MobStrayed(int plot, UUID mob) implements Event { }

    record MobDied(int plot, UUID mob, Effect.Pos at) implements Event { }

    record MobGone(int plot, UUID mob, @Nullable Double share) implements Event { }

    record DifficultyRestored(String found) implements Event { }

    record Wandered(UUID player, Wanderer wanderer) implements Event { }

    record Sighted(UUID mob, Sighting sighting) implements Event { }

    record Roamed(UUID mob, Effect.Pos at) implements Event { }

    record Overruled(UUID mob, Effect.Rank proposal, Effect.@Nullable Rank rank) implements Event { }

    record Gazed(UUID player, @Nullable UUID mob) implements Event { }

    record Shown(UUID mob, double health, double maxHealth) implements Event { }

    record Slain(Kill kill) implements Event { }

    record Surveyed(UUID elite, List<EliteAct.Fighter> fighters) implements Event { }

    record Struck(UUID elite, long request) implements Event { }

    record Summoned(Sender asker, @Nullable SpawnError fault) implements Event { }

    record Lacking(Lack what) implements Event { }

    record Lost(UUID mob) implements Event { }

    record Examined(Sender asker, List<MobFigures> readings) implements Event { }
}
