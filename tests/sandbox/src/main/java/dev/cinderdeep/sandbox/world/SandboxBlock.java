package dev.cinderdeep.sandbox.world;

import dev.cinderdeep.sandbox.engine.NotActedOut;
import net.minestom.server.coordinate.BlockVec;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.data.BlockData;

/** A place in a world. Setting it never updates its neighbours. */
record SandboxBlock(SandboxWorld getWorld, BlockVec at) implements Block {
    @Override
    public Location getLocation() {
        return new Location(getWorld, at.x(), at.y(), at.z());
    }

    @Override
    public Material getType() {
        return getBlockData().getMaterial();
    }

    @Override
    public void setType(Material type) {
        setBlockData(BlockState.parse(type.getKey().toString()), false);
    }

    @Override
    public BlockData getBlockData() {
        return new BlockState(getWorld.chunks().block(at));
    }

    @Override
    public void setBlockData(BlockData data, boolean applyPhysics) {
        if (applyPhysics) {
            throw new NotActedOut("block physics");
        }
        getWorld.chunks().setBlock(at, ((BlockState) data).block());
    }
}
