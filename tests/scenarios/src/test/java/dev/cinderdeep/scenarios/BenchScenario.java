package dev.cinderdeep.scenarios;

import java.util.List;
import org.bukkit.Bukkit;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.TextDisplay;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;

/** Ann edits rooms as an operator. Every door of the pit leads to its one bare hall. */
abstract class BenchScenario extends Scenario {
    static final String ROOM = PIT + "rooms/pit/";

    /** Where Ann came into the room that she is in. A room's entry is the same block on the bench and in a run. */
    Location entry;

    @BeforeEach
    void writeHall() {
        writePit(1, "{ type: zombie }");
        sandbox.write(ROOM + "room.yml",
            "# Ann's own\ntype: combat\nsize: [15, 5, 15]\ncover: open\nwaves: { mobs: { type: zombie } }\n");
        sandbox.write(PLUGIN + "config.yml", "performance: { tick-budget-ms: 20 }");
    }

    void open() {
        sandbox.console("op Ann");
        ann.run("cd admin room open pit pit");
        awaitBench();
    }

    void awaitBench() {
        sandbox.await(() -> isInside() && ann.player().getGameMode() == GameMode.CREATIVE);
        sandbox.tick(2);
        entry = ann.location();
    }

    void save() {
        ask(ann, "cd admin room save", "Saved pit/");
    }

    void closeBench() {
        ann.run("cd admin room close");
        awaitHome();
    }

    void reloadAndEnter() {
        closeBench();
        askConsole("cd admin reload", "Reloaded");
        descend(1);
        entry = ann.location();
    }

    /** So far from the entry. The doors are to the north. */
    Block block(int x, int y, int z) {
        return entry.getWorld().getBlockAt(entry.clone().add(x, y, z));
    }

    /** On top of the block below. Then she holds what she held before. */
    void place(Material type, Block where) {
        ItemStack held = ann.player().getInventory().getItemInMainHand().clone();
        ann.hold(type);
        ann.rightClick(where.getRelative(BlockFace.DOWN));
        ann.player().getInventory().setItem(0, held);
    }

    static Block set(Block block, String state) {
        block.setBlockData(Bukkit.createBlockData(state), false);
        return block;
    }

    List<Block> labelled(String part) {
        return sandbox.entities(TextDisplay.class).stream().filter(label -> label.getText().contains(part))
            .map(label -> label.getWorld().getBlockAt(label.getLocation())).toList();
    }

    int tools() {
        return count(Material.BLAZE_ROD);
    }
}
