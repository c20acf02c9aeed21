package dev.cinderdeep.sandbox.item;

import static java.util.Objects.requireNonNull;

import dev.cinderdeep.sandbox.Registries;
import dev.cinderdeep.serverapi.PlainItemMeta;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.item.ItemStack;
import org.bukkit.Material;
import org.bukkit.inventory.meta.ItemMeta;
import org.jspecify.annotations.Nullable;

/** Converts between Bukkit's item stacks, Minestom's and save files. */
public final class Items {
    private Items() {
    }

    public static ItemStack toMinestom(org.bukkit.inventory.@Nullable ItemStack item) {
        if (item == null || item.getAmount() == 0) {
            return ItemStack.AIR;
        }
        var type = net.minestom.server.item.Material.fromKey(Registries.key(item.getType()));
        return ItemLabels.write(ItemStack.of(requireNonNull(type), item.getAmount()),
            PlainItemMeta.copyOf(item.getItemMeta()));
    }

    public static org.bukkit.inventory.ItemStack toBukkit(ItemStack item) {
        var converted = new org.bukkit.inventory.ItemStack(typeOf(item), Math.max(1, item.amount()));
        converted.setItemMeta(ItemLabels.read(item));
        return converted;
    }

    public static org.bukkit.inventory.ItemStack copy(org.bukkit.inventory.ItemStack item, int amount) {
        var copy = item.clone();
        copy.setAmount(amount);
        return copy;
    }

    /** A stack whose changes reach the slot that it came from, as Bukkit's do. */
    public static org.bukkit.inventory.ItemStack mirror(Supplier<ItemStack> read, Consumer<ItemStack> write) {
        ItemStack item = read.get();
        return new org.bukkit.inventory.ItemStack(typeOf(item), Math.max(1, item.amount())) {
            {
                super.setItemMeta(ItemLabels.read(item));
            }

            @Override
            public void setAmount(int amount) {
                change(() -> super.setAmount(amount));
            }

            @Override
            public boolean setItemMeta(@Nullable ItemMeta meta) {
                change(() -> super.setItemMeta(meta));
                return !getType().isAir();
            }

            private void change(Runnable edit) {
                boolean stillThere = toBukkit(read.get()).equals(this);
                edit.run();
                if (stillThere) {
                    write.accept(toMinestom(this));
                }
            }
        };
    }

    public static CompoundBinaryTag save(ItemStack item) {
        return item.isAir() ? CompoundBinaryTag.empty() : item.toItemNBT();
    }

    public static ItemStack restore(CompoundBinaryTag save) {
        return save.isEmpty() ? ItemStack.AIR : ItemStack.fromItemNBT(save);
    }

    private static Material typeOf(ItemStack item) {
        return Material.valueOf(item.material().key().value().toUpperCase(Locale.ROOT));
    }
}
