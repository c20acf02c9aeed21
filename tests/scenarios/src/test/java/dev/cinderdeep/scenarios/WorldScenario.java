package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cinderdeep.sandbox.harness.FakePlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.StreamSupport;
import org.bukkit.Difficulty;
import org.bukkit.Registry;
import org.bukkit.World;
import org.bukkit.WorldCreator;
import org.bukkit.WorldType;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.Mob;
import org.bukkit.entity.TextDisplay;

/** The open world with an offset of +5, and Ann at level 20. The types in use have a natural level of 5. */
abstract class WorldScenario extends Scenario {
    static final String FILE = PLUGIN + "world-scaling.yml";
    /** The default formulas, from level 5 to 25. */
    static final double HEALTH = 2 / 1.2;
    static final double DAMAGE = 1.5 / 1.1;
    static final String ELITES = "elites: { enabled: true, chance: 100, levels: 2, health: 150, glow: true }";
    static final String OUTLINED = ELITES.replace("glow", "outline");
    /** Longer than a round of the players and one of the mobs. */
    static final int SETTLING_TICKS = 130;
    private static final int PATIENCE_TICKS = 1000;

    void writeWorld(String keys) {
        StringBuilder yaml = new StringBuilder("enabled: true\noffset: { general: 5 } # Ours\n" + keys + "\nmobs:\n");
        for (String type : List.of("zombie", "zombie_villager", "skeleton", "creeper", "guardian")) {
            yaml.append("  ").append(type).append(": { level: 5 }\n");
        }
        sandbox.write(FILE, yaml.toString());
    }

    void startWorld(String keys) {
        writeWorld(keys);
        start();
        sandbox.world().setDifficulty(Difficulty.NORMAL);
        setLevel(ann, 20);
    }

    void setLevel(FakePlayer player, int level) {
        sandbox.console("xp set " + player.player().getName() + " " + level + " levels");
        sandbox.tick(2);
    }

    void set(String keyAndValue) {
        askConsole("cd admin scaling set " + keyAndValue, "Saved");
        sandbox.tick(SETTLING_TICKS);
    }

    /** Two blocks from Ann, and not yet seen by the plugin. */
    <T extends Mob> T spawn(Class<T> type) {
        T mob = sandbox.mobs().spawn(type, ann.location().add(2, 0, 0));
        mob.setRemoveWhenFarAway(false);
        return mob;
    }

    <T extends Mob> T levelled(Class<T> type) {
        T mob = spawn(type);
        sandbox.tickUntil(() -> hasLevel(mob));
        return mob;
    }

    /** As the API has it: "25", "27 elite" or "none". */
    String levelOf(Mob mob) {
        Optional<?> level = (Optional<?>) sandbox.callService("Cinderdeep", "mobLevel", mob.getUniqueId());
        return level.map(it -> it.toString().replaceAll("\\D", "") + (it.toString().contains("true") ? " elite" : ""))
            .orElse("none");
    }

    boolean hasLevel(Mob mob) {
        return !levelOf(mob).equals("none");
    }

    void awaitLevel(Mob mob, String level) {
        for (int tick = 0; tick < PATIENCE_TICKS && !levelOf(mob).equals(level); tick++) {
            sandbox.tick();
        }
        assertEquals(level, levelOf(mob));
    }

    /** Without colours. */
    List<String> labels() {
        return sandbox.entities(TextDisplay.class).stream().map(it -> it.getText().replaceAll("§.", "")).toList();
    }

    void awaitLabels(String... texts) {
        for (int tick = 0; tick < PATIENCE_TICKS && !labels().equals(List.of(texts)); tick++) {
            sandbox.tick();
        }
        assertEquals(List.of(texts), labels());
    }

    /** Ann looks at it. */
    void awaitLabel(Mob mob, String text) {
        ann.lookAt(mob);
        awaitLabels(text);
    }

    World createMines() {
        return sandbox.server().createWorld(new WorldCreator("mines").type(WorldType.FLAT).generatorSettings(
            "{\"layers\":[{\"block\":\"minecraft:stone\",\"height\":1}],\"biome\":\"minecraft:plains\"}"));
    }

    static double valueOf(Mob mob, Attribute attribute) {
        return mob.getAttribute(attribute).getValue();
    }

    void assertWatched(int mobs) {
        String line = sandbox.console("cd admin status").lines().filter(it -> it.contains("mobs watched")).findAny()
            .orElseThrow();
        assertEquals(String.valueOf(mobs), line.substring(line.lastIndexOf(' ') + 1));
    }

    /** All on a mob that a plain one of its type wouldn't have. */
    static List<String> traces(Mob mob) {
        List<String> traces = new ArrayList<>(mob.getScoreboardTags());
        mob.getPersistentDataContainer().getKeys().forEach(key -> traces.add("data " + key));
        StreamSupport.stream(Registry.ATTRIBUTE.spliterator(), false).map(mob::getAttribute).filter(Objects::nonNull)
            .flatMap(attribute -> attribute.getModifiers().stream()).map(it -> "modifier " + it.getKey())
            .filter(it -> !it.startsWith("modifier minecraft:")).forEach(traces::add);
        if (mob.getCustomName() != null) {
            traces.add("name " + mob.getCustomName());
        }
        if (mob.isGlowing()) {
            traces.add("glow");
        }
        return traces;
    }

    static void assertPlain(Mob mob) {
        assertEquals(List.of(), traces(mob));
    }

    void assertLeftAlone(Mob mob) {
        assertPlain(mob);
        assertEquals("none", levelOf(mob));
    }
}
