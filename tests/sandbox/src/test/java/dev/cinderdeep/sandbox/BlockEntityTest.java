package dev.cinderdeep.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import org.bukkit.Bukkit;
import org.bukkit.GameMode;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.Container;
import org.bukkit.block.Sign;
import org.bukkit.block.sign.Side;
import org.bukkit.entity.Item;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

class BlockEntityTest extends SandboxTest {
    @Test
    void aSignsTextCountsOnceUpdatedAndOutlivesARestartAndATurnButNotAnotherBlock() {
        Sign sign = (Sign) set("oak_sign").getState();
        sign.getSide(Side.BACK).setLine(2, "§cMind");
        assertEquals("", line());
        sign.update(false, false);
        sandbox.restart();
        set("oak_sign[rotation=4]");
        assertEquals("§cMind", line());
        set("birch_sign");
        assertEquals("", line());
    }

    @Test
    void aChestOpensUnlessOneSneaksAndSpillsWhenReplaced() {
        Block chest = set("chest");
        ((Container) chest.getState()).getInventory().addItem(new ItemStack(Material.DIAMOND));
        alex.hold(Material.STONE);
        alex.rightClick(chest);
        alex.menu().close();
        alex.sneak(true);
        alex.rightClick(chest);
        assertFalse(alex.hasMenu());
        assertEquals(Material.STONE, chest.getRelative(BlockFace.UP).getType());
        set("air");
        assertEquals(new ItemStack(Material.DIAMOND), sandbox.entities(Item.class).getFirst().getItemStack());
    }

    @Test
    void creativeModeBreaksBedrockAndSpendsNothing() {
        Block block = set("bedrock");
        alex.player().setGameMode(GameMode.CREATIVE);
        alex.hold(Material.STONE);
        alex.breakBlock(block);
        alex.rightClick(block.getRelative(BlockFace.DOWN));
        assertEquals(Material.STONE, block.getType());
        assertEquals(new ItemStack(Material.STONE), alex.player().getInventory().getItemInMainHand());
    }

    private Block set(String state) {
        Block block = sandbox.world().getBlockAt(at(2, 0));
        block.setBlockData(Bukkit.createBlockData(state), false);
        return block;
    }

    private String line() {
        return ((Sign) sandbox.world().getBlockAt(at(2, 0)).getState()).getSide(Side.BACK).getLines()[2];
    }
}
