package dev.cinderdeep.sandbox.world;

import java.util.Locale;
import java.util.regex.Pattern;
import net.minestom.server.instance.block.Block;
import org.bukkit.Material;
import org.bukkit.block.BlockState;
import org.bukkit.block.data.BlockData;

/** A block with all its properties. */
public record SandboxBlockData(Block block) implements BlockData {
    // Stricter than Minestom, which accepts a property with no value.
    private static final Pattern SYNTAX =
        Pattern.compile("(minecraft:)?[a-z0-9_]+(\\[(\\w+=\\w+(,\\w+=\\w+)*)?])?");

    public static SandboxBlockData parse(String text) {
        Block block = SYNTAX.matcher(text).matches() ? Block.fromState(text) : null;
        if (block == null) {
            throw new IllegalArgumentException("Could not parse data: " + text);
        }
        return new SandboxBlockData(block);
    }

    @Override
    public Material getMaterial() {
        return Material.valueOf(block.key().value().toUpperCase(Locale.ROOT));
    }

    @Override
    public String getAsString() {
        return block.state();
    }

    @Override
    public BlockState createBlockState() {
        return BlockCopy.of(null, this, new BlockEntity());
    }

    @Override
    public String toString() {
        return getAsString();
    }
}
