package dev.cinderdeep.kills;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The dungeon that is played, and what a run of it must pay. The sums are worked out here, not asked of the plugin. */
public final class Gauntlet {
    /** Of one room each. */
    public static final int FLOORS = 3;
    /** A room has as many mobs, so that each member can strike a blow. */
    public static final int LARGEST_PARTY = 3;
    public static final int FIRST_POWER = 1;
    public static final int PRICE_OF_POWER = 7;
    public static final String KEY = "blaze_rod";
    /** What the one class lends. It lends a sword too, but each player has their own. */
    public static final Map<String, Integer> LENT = Map.of("bow", 1, "arrow", 16, "shield", 1);

    private static final String HALL = "size: [15, 5, 15]\ncover: open\nshape: square\nground: level\n";
    private static final String CHEST = """
        chests:
          - run: [give amethyst_shard 2, block 1 0 4 15 0 18 gold_block]
            loot: { table: [{ run: [give quartz 1, crystals 4] }] }""";

    static final String CONFIG = """
        language: en
        run: { hold-seconds: 3600, straggler-seconds: 3600 }
        performance: { tick-budget-ms: 20 }
        """;

    static final Map<String, String> FILES = Map.of(
        "shop.yml", Ware.shopFile(),
        "blades.yml", "claim: { power: 1 }\ncharms: { power: { price: 7, power: 1 } }",
        "dungeons/gauntlet/dungeon.yml", """
            floors: 3
            entry: { key: blaze_rod, warm-up-seconds: 0, paid-runs-a-day: 10000, paid-floors-a-day: 1000000 }
            floor-clear: { crystals: "10 * {floor}", rewards: ["give emerald 1"] }
            wipe-keeps: 0.5
            limits: { idle-seconds: 100000, room-minutes: 100000, run-minutes: 100000 }""",
        "dungeons/gauntlet/floors.yml",
        "default: { rooms: 1, doors: 1, boss: false, draft: false }\nscaling: { amount: 1 }",
        "dungeons/gauntlet/cards.yml", "cards: { giant: { effects: { max-health: 20 } } }",
        "dungeons/gauntlet/classes.yml", "classes: { archer: { items: [iron_sword, bow, arrow, shield] } }",
        "dungeons/gauntlet/trigger.yml", "run-start: [card giant]");

    static final Map<String, String> ROOMS = Map.of(
        "gate", "type: start\n" + HALL,
        "first", fight(1, "iron_ingot 2"),
        // More than one parcel holds.
        "second", fight(2, "gold_ingot 40"),
        "third", fight(3, "diamond 1"));

    private Gauntlet() {
    }

    private static String fight(int floor, String loot) {
        return "type: combat\nfloors: " + floor + "\n" + HALL + "waves: { mobs: { type: zombie, count: 3 } }\n"
            + "loot: { table: [{ run: give " + loot + " }] }\n" + (hasChest(floor) ? CHEST : "");
    }

    /** The last room has none, so that its last blow still wins the run. */
    public static boolean hasChest(int floor) {
        return floor > 0 && floor < FLOORS;
    }

    /**
     * How many floors this player clears in this run, before they leave or win. They hold to it through any number of
     * kills, so what they must own follows from which runs began, and no kill leaves it in doubt.
     */
    public static int goal(long run, String player) {
        return Math.min(FLOORS, new SplittableRandom(run << 32 ^ player.hashCode()).nextInt(2 * FLOORS));
    }

    /** Each item that a run or the shop gives. */
    public static List<String> rewards() {
        return Stream.concat(loot(0).keySet().stream(), Stream.of(Ware.values()).map(ware -> ware.item)).toList();
    }

    static Map<String, Integer> loot(int floors) {
        return new TreeMap<>(Map.of("emerald", floors, "iron_ingot", floors >= 1 ? 2 : 0,
            "gold_ingot", floors >= 2 ? 40 : 0, "diamond", floors >= 3 ? 1 : 0,
            "amethyst_shard", 2 * chests(floors), "quartz", chests(floors)));
    }

    static int chests(int floors) {
        return Math.min(floors, FLOORS - 1);
    }

    static int crystals(int floors) {
        int carried = 10 * floors * (floors + 1) / 2 + 4 * chests(floors);
        return floors == FLOORS ? carried : carried / 2;
    }
}
