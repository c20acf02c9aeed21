package dev.cinderdeep.sandbox.world;

import dev.cinderdeep.sandbox.engine.NotActedOut;
import net.minestom.server.coordinate.BlockVec;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Biome;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.BlockState;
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
        setBlockData(SandboxBlockData.parse(type.getKey().toString()), false);
    }

    @Override
    public BlockData getBlockData() {
        return new SandboxBlockData(getWorld.chunks().block(at));
    }

    @Override
    public void setBlockData(BlockData data, boolean applyPhysics) {
        if (applyPhysics) {
            throw new NotActedOut("block physics");
        }
        getWorld.chunks().setBlock(at, ((SandboxBlockData) data).block());
    }

    @Override
    public Block getRelative(BlockFace face) {
        BlockVec beside = switch (face) {
            case NORTH -> at.add(0, 0, -1);
            case EAST -> at.add(1, 0, 0);
            case SOUTH -> at.add(0, 0, 1);
            case WEST -> at.add(-1, 0, 0);
            case UP -> at.add(0, 1, 0);
            case DOWN -> at.add(0, -1, 0);
            case SELF -> at;
        };
        return new SandboxBlock(getWorld, beside);
    }

    @Override
    public BlockState getState() {
        SandboxBlockData data = new SandboxBlockData(getWorld.chunks().block(at));
        return BlockCopy.of(this, data, getWorld.chunks().blockEntity(at));
    }

    @Override
    public Biome getBiome() {
        return getWorld.landscape().biomeOf(ChunkPos.of(at));
    }

    /** Only the sky gives light, and only straight down. */
    @Override
    public byte getLightLevel() {
        return (byte) (!getWorld.chunks().seesSky(at) ? 0 : getWorld.isBrightOutside() ? 15 : 4);
    }

    @Override
    public boolean isPassable() {
        return getWorld.chunks().block(at).registry().collisionShape().relativeEnd().isZero();
    }
}
