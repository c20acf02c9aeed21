package org.bukkit.inventory;

import dev.cinderdeep.serverapi.PlainItemMeta;
import java.util.Objects;
import org.bukkit.Material;
import org.bukkit.inventory.meta.ItemMeta;
import org.jspecify.annotations.Nullable;

public class ItemStack implements Cloneable {
    private final Material type;
    private int amount;
    private PlainItemMeta meta = new PlainItemMeta();

    public ItemStack(Material type) {
        this(type, 1);
    }

    public ItemStack(Material type, int amount) {
        if (!type.isItem() || amount <= 0) {
            throw new IllegalArgumentException(amount + " " + type + " is no item");
        }
        this.type = type;
        this.amount = amount;
    }

    public Material getType() {
        return amount > 0 ? type : Material.AIR;
    }

    public int getAmount() {
        return getType().isAir() ? 0 : amount;
    }

    public void setAmount(int amount) {
        this.amount = amount;
    }

    public int getMaxStackSize() {
        return getType().getMaxStackSize();
    }

    /** A copy: changing it changes nothing until it is set. Air has none. */
    public @Nullable ItemMeta getItemMeta() {
        return getType().isAir() ? null : PlainItemMeta.copyFor(type, meta);
    }

    public boolean hasItemMeta() {
        return !getType().isAir() && !meta.isEmpty();
    }

    public boolean setItemMeta(@Nullable ItemMeta wanted) {
        if (getType().isAir()) {
            return false;
        }
        meta = PlainItemMeta.copyOf(wanted);
        return true;
    }

    public boolean isSimilar(@Nullable ItemStack other) {
        return other != null && other.getType() == getType() && Objects.equals(other.getItemMeta(), getItemMeta());
    }

    @Override
    public ItemStack clone() {
        ItemStack copy = new ItemStack(getType(), Math.max(1, amount));
        copy.setItemMeta(meta);
        return copy;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ItemStack that && isSimilar(that) && getAmount() == that.getAmount();
    }

    @Override
    public int hashCode() {
        return Objects.hash(getType(), getAmount());
    }

    @Override
    public String toString() {
        return "ItemStack{" + getType() + " x " + getAmount() + (meta.isEmpty() ? "" : ", " + meta) + "}";
    }
}
