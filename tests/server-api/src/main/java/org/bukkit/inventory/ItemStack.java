package org.bukkit.inventory;

import java.util.Objects;
import org.bukkit.Material;
import org.jspecify.annotations.Nullable;

/** A type and an amount. Item meta is not declared. */
public class ItemStack implements Cloneable {
    private final Material type;
    private int amount;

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

    public boolean isSimilar(@Nullable ItemStack other) {
        return other != null && other.getType() == getType();
    }

    @Override
    public ItemStack clone() {
        return new ItemStack(getType(), Math.max(1, amount));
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
        return "ItemStack{" + getType() + " x " + getAmount() + "}";
    }
}
