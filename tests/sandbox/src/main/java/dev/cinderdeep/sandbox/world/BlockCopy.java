package dev.cinderdeep.sandbox.world;

import dev.cinderdeep.sandbox.engine.Saves;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.bukkit.DyeColor;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.block.Banner;
import org.bukkit.block.BlockState;
import org.bukkit.block.Container;
import org.bukkit.block.Sign;
import org.bukkit.block.Skull;
import org.bukkit.block.Structure;
import org.bukkit.block.TileState;
import org.bukkit.block.banner.Pattern;
import org.bukkit.block.sign.Side;
import org.bukkit.block.sign.SignSide;
import org.bukkit.block.structure.UsageMode;
import org.bukkit.inventory.Inventory;
import org.bukkit.profile.PlayerProfile;
import org.jspecify.annotations.Nullable;

/** Bukkit's block state: a copy of a block, whose changes reach the world with {@code update}. */
class BlockCopy implements BlockState {
    CompoundBinaryTag data;
    private final @Nullable SandboxBlock place;
    private final SandboxBlockData state;

    BlockCopy(@Nullable SandboxBlock place, SandboxBlockData state, CompoundBinaryTag data) {
        this.place = place;
        this.state = state;
        this.data = data;
    }

    static BlockState of(@Nullable SandboxBlock place, SandboxBlockData state, @Nullable BlockEntity entity) {
        var type = state.block().registry().blockEntityType();
        if (type == null || entity == null) {
            return new BlockCopy(place, state, CompoundBinaryTag.empty());
        }
        return switch (type.key().value()) {
            case "sign", "hanging_sign" -> new SignCopy(place, state, entity.data());
            case "banner" -> new BannerCopy(place, state, entity.data());
            case "skull" -> new SkullCopy(place, state, entity.data());
            case "structure_block" -> new StructureCopy(place, state, entity.data());
            case "chest", "trapped_chest", "barrel" -> new ChestCopy(place, state, entity);
            default -> new TileCopy(place, state, entity.data());
        };
    }

    SandboxBlockData state() {
        return state;
    }

    @Override
    public SandboxBlock getBlock() {
        if (place == null) {
            throw new IllegalStateException("The blockState must be placed to call this method");
        }
        return place;
    }

    @Override
    public boolean update(boolean force, boolean applyPhysics) {
        SandboxBlock block = getBlock();
        if (!force && block.getType() != state.getMaterial()) {
            return false;
        }
        block.setBlockData(state, applyPhysics);
        BlockEntity entity = block.getWorld().chunks().blockEntity(block.at());
        if (entity != null) {
            entity.setData(data);
        }
        return true;
    }

    static class TileCopy extends BlockCopy implements TileState {
        TileCopy(@Nullable SandboxBlock place, SandboxBlockData state, CompoundBinaryTag data) {
            super(place, state, data);
        }
    }

    /** Its inventory is the live one. */
    private static final class ChestCopy extends BlockCopy implements Container {
        private final BlockEntity entity;

        ChestCopy(@Nullable SandboxBlock place, SandboxBlockData state, BlockEntity entity) {
            super(place, state, entity.data());
            this.entity = entity;
        }

        @Override
        public Inventory getInventory() {
            return entity.items();
        }
    }

    private static final class SignCopy extends BlockCopy implements Sign {
        SignCopy(@Nullable SandboxBlock place, SandboxBlockData state, CompoundBinaryTag data) {
            super(place, state, data);
        }

        @Override
        public SignSide getSide(Side side) {
            return new SignFace(this, side);
        }
    }

    private static final class BannerCopy extends BlockCopy implements Banner {
        BannerCopy(@Nullable SandboxBlock place, SandboxBlockData state, CompoundBinaryTag data) {
            super(place, state, data);
        }

        @Override
        public List<Pattern> getPatterns() {
            return Saves.compounds(data, "patterns").stream().map(layer -> new Pattern(
                DyeColor.valueOf(layer.getString("color")),
                Objects.requireNonNull(Registry.BANNER_PATTERN.get(NamespacedKey.minecraft(layer.getString("key"))))))
                .toList();
        }

        @Override
        public void setPatterns(List<Pattern> patterns) {
            data = data.put("patterns", Saves.list(patterns.stream().map(layer -> CompoundBinaryTag.empty()
                .putString("color", layer.getColor().name()).putString("key", layer.getPattern().getKey().getKey()))));
        }
    }

    private static final class SkullCopy extends BlockCopy implements Skull {
        SkullCopy(@Nullable SandboxBlock place, SandboxBlockData state, CompoundBinaryTag data) {
            super(place, state, data);
        }

        @Override
        public @Nullable PlayerProfile getOwnerProfile() {
            return data.get("profile") instanceof CompoundBinaryTag save ? SandboxProfile.restore(save) : null;
        }

        @Override
        public void setOwnerProfile(@Nullable PlayerProfile profile) {
            data = profile == null ? data.remove("profile") : data.put("profile", ((SandboxProfile) profile).save());
        }
    }

    private static final class StructureCopy extends BlockCopy implements Structure {
        StructureCopy(@Nullable SandboxBlock place, SandboxBlockData state, CompoundBinaryTag data) {
            super(place, state, data);
        }

        @Override
        public UsageMode getUsageMode() {
            String mode = Objects.requireNonNull(state().block().getProperty("mode"));
            return UsageMode.valueOf(mode.toUpperCase(Locale.ROOT));
        }

        @Override
        public String getMetadata() {
            return data.getString("metadata");
        }

        @Override
        public void setMetadata(String metadata) {
            if (getUsageMode() == UsageMode.DATA) {
                data = data.putString("metadata", metadata);
            }
        }
    }
}
