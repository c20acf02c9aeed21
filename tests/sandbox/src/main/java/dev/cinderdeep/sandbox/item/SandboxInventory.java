package dev.cinderdeep.sandbox.item;

import dev.cinderdeep.sandbox.engine.Saves;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.minestom.server.inventory.AbstractInventory;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Bukkit's view of a Minestom inventory, whose first slots are its storage. */
public abstract class SandboxInventory implements Inventory {
    private final AbstractInventory slots;
    private final int storageSize;

    protected SandboxInventory(AbstractInventory slots, int storageSize) {
        this.slots = slots;
        this.storageSize = storageSize;
    }

    /** Minestom's number for one of Bukkit's slots. */
    protected abstract int slotAt(int index);

    public AbstractInventory slots() {
        return slots;
    }

    public ListBinaryTag save() {
        return Saves.list(Stream.of(slots.getItemStacks()).map(Items::save));
    }

    public void restore(List<CompoundBinaryTag> saves) {
        for (int slot = 0; slot < saves.size(); slot++) {
            slots.setItemStack(slot, Items.restore(saves.get(slot)));
        }
    }

    @Override
    public @Nullable ItemStack getItem(int index) {
        int slot = slotAt(Objects.checkIndex(index, getSize()));
        return slots.getItemStack(slot).isAir() ? null
            : Items.mirror(() -> slots.getItemStack(slot), item -> slots.setItemStack(slot, item));
    }

    @Override
    public void setItem(int index, @Nullable ItemStack item) {
        slots.setItemStack(slotAt(Objects.checkIndex(index, getSize())), Items.toMinestom(item));
    }

    /** Tops up stacks, then fills empty slots. Returns what is left, by the index of its argument. */
    @Override
    public HashMap<Integer, ItemStack> addItem(ItemStack... items) {
        HashMap<Integer, ItemStack> leftOver = new HashMap<>();
        for (int argument = 0; argument < items.length; argument++) {
            ItemStack item = items[argument];
            int left = item.getAmount();
            for (ItemStack stack : getStorageContents()) {
                if (stack != null && stack.isSimilar(item)) {
                    int moved = Math.clamp(item.getMaxStackSize() - stack.getAmount(), 0, left);
                    stack.setAmount(stack.getAmount() + moved);
                    left -= moved;
                }
            }
            while (left > 0 && firstEmpty() >= 0) {
                int moved = Math.min(left, item.getMaxStackSize());
                setItem(firstEmpty(), Items.copy(item, moved));
                left -= moved;
            }
            if (left > 0) {
                leftOver.put(argument, Items.copy(item, left));
            }
        }
        return leftOver;
    }

    @Override
    public @Nullable ItemStack[] getContents() {
        return IntStream.range(0, getSize()).mapToObj(this::getItem).toArray(ItemStack[]::new);
    }

    @Override
    public @Nullable ItemStack[] getStorageContents() {
        return Arrays.copyOf(getContents(), storageSize);
    }

    @Override
    public int firstEmpty() {
        return IntStream.range(0, storageSize).filter(index -> getItem(index) == null).findFirst().orElse(-1);
    }

    @Override
    public void clear() {
        IntStream.range(0, getSize()).forEach(index -> setItem(index, null));
    }
}
