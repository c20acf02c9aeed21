package dev.cinderdeep.sandbox.world;

import dev.cinderdeep.sandbox.engine.Saves;
import dev.cinderdeep.sandbox.item.SandboxChest;
import java.util.Objects;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.bukkit.Location;
import org.jspecify.annotations.Nullable;

/** What a block holds besides its state, in a layout of the sandbox's own. Clients are not sent it. */
final class BlockEntity {
    private static final int SLOTS = 27;

    private CompoundBinaryTag data = CompoundBinaryTag.empty();
    private @Nullable SandboxChest items;

    static BlockEntity restore(CompoundBinaryTag save) {
        BlockEntity entity = new BlockEntity();
        entity.data = save.getCompound("data");
        if (!save.getList("items").isEmpty()) {
            entity.items().restore(Saves.compounds(save, "items"));
        }
        return entity;
    }

    CompoundBinaryTag save() {
        CompoundBinaryTag save = CompoundBinaryTag.empty().put("data", data);
        return items == null ? save : save.put("items", items.save());
    }

    CompoundBinaryTag data() {
        return data;
    }

    void setData(CompoundBinaryTag data) {
        this.data = data;
    }

    SandboxChest items() {
        if (items == null) {
            items = new SandboxChest(null, SLOTS, "Chest");
        }
        return items;
    }

    /** As on Paper 26.2, even when the block is replaced without physics. */
    void spill(Location at) {
        if (items != null) {
            Stream.of(items.getContents()).filter(Objects::nonNull)
                .forEach(item -> SandboxWorld.of(at).dropItem(at, item));
        }
    }
}
