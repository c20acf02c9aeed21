package dev.cinderdeep.scenarios;

import dev.cinderdeep.sandbox.harness.FakePlayer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.entity.Mob;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;

/** Ann in a pit of one mob a room, with the owner's files for gear, classes and cards. */
abstract class FightScenario extends Scenario {
    static final String DUMMY = "{ type: pillager, health: 1000 }";

    /** These keys are added to dungeon.yml. */
    void writeArena(String mobs, String dungeonKeys) {
        writePit(1, mobs);
        writeDungeon("floors: endless\nretreat-every: 100\n" + dungeonKeys);
    }

    /** One class, which Ann gets at the first door. Its skill runs this script. */
    void writeClass(String items, String skill) {
        sandbox.write(PIT + "classes.yml",
                "classes: { scout: { name: Scout, icon: bow, items: [" + items + "], ability: zap } }");
        sandbox.write(PIT + "cards.yml", """
                cards:
                  zap: { name: Zap, slot: skill, cooldown: 1s, effects: { on-use: [%s] } }
                  nova: { name: Nova, slot: ultimate, cooldown: 1s, effects: { on-use: [message Nova!] } }
                  hop: { name: Hop, slot: dash, cooldown: 1s, effects: { on-use: [dash 6] } }
                """.formatted(skill));
    }

    /** Into the first fight, past the choice of a class. */
    Mob enter() {
        play("pit");
        sandbox.tick(15);
        if (ann.hasMenu()) {
            ann.menu().close();
        }
        takeDoor(0);
        return awaitMob();
    }

    /** Bob joins Ann's party, and they go into the first fight. */
    FakePlayer enterWithBob() {
        FakePlayer bob = sandbox.join("Bob");
        ann.run("cd party invite Bob");
        sandbox.tick(2);
        bob.press("Accept");
        ann.run("cd play pit");
        bob.press("Ready");
        awaitInside(bob);
        sandbox.tickUntil(this::isOpen);
        bob.walkTo(gate(0).add(0, 0, -1));
        takeDoor(0);
        awaitMob();
        return bob;
    }

    void leave() {
        ann.run("cd leave");
        awaitHome();
    }

    PlayerInventory inventory() {
        return ann.player().getInventory();
    }

    List<ItemStack> carried() {
        return Stream.concat(Stream.of(inventory().getContents()), Stream.of(ann.player().getItemOnCursor()))
                .filter(item -> item != null && !item.getType().isAir()).toList();
    }

    int slotOf(Material type) {
        return IntStream.range(0, inventory().getSize())
                .filter(slot -> inventory().getItem(slot) != null && inventory().getItem(slot).getType() == type)
                .findFirst().orElseThrow(() -> new AssertionError("No " + type + " among " + carried()));
    }

    /** How many lines of Ann's chat and action bar have this part. */
    long heard(String part) {
        return Stream.concat(ann.screen().chat().stream(), ann.screen().actionBars().stream())
                .filter(line -> line.contains(part)).count();
    }

    static double distance(Location from, Location to) {
        return Math.hypot(from.getX() - to.getX(), from.getZ() - to.getZ());
    }
}
