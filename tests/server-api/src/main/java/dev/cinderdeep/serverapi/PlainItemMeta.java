package dev.cinderdeep.serverapi;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.inventory.ItemFlag;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.persistence.PersistentDataContainer;
import org.jspecify.annotations.Nullable;

/** An item's name, lore, flags and persistent data. No part of Bukkit. */
public final class PlainItemMeta implements ItemMeta {
    private static final int MOST_LORE_LINES = 256;

    private final Set<ItemFlag> flags = new HashSet<>();
    private final Map<String, String> data = new HashMap<>();
    /** Null while the item has only the modifiers of its type. */
    private @Nullable Set<Attribute> modified;
    private String name = "";
    private List<String> lore = List.of();

    public static PlainItemMeta copyOf(@Nullable ItemMeta original) {
        PlainItemMeta copy = new PlainItemMeta();
        if (original != null) {
            copy.setDisplayName(original.getDisplayName());
            copy.setLore(original.getLore());
            copy.flags.addAll(original.getItemFlags());
            PlainItemMeta plain = (PlainItemMeta) original;
            copy.data.putAll(plain.data);
            copy.modified = plain.modified == null ? null : new HashSet<>(plain.modified);
            // Paper 1.21.4 keeps this flag with the item's own set of modifiers, so it is lost without one.
            copy.flags.removeIf(flag -> flag == ItemFlag.HIDE_ATTRIBUTES && plain.modified == null);
        }
        return copy;
    }

    public static PlainItemMeta restore(String name, List<?> lore, List<?> flagNames, List<?> dataEntries) {
        PlainItemMeta meta = new PlainItemMeta();
        meta.setDisplayName(name);
        meta.setLore(lore.stream().map(String::valueOf).toList());
        flagNames.forEach(flag -> meta.addItemFlags(ItemFlag.valueOf(flag.toString())));
        meta.modified = meta.flags.contains(ItemFlag.HIDE_ATTRIBUTES) ? new HashSet<>() : null;
        dataEntries.stream().map(entry -> entry.toString().split("=", 2))
            .forEach(entry -> meta.data.put(entry[0], entry[1]));
        return meta;
    }

    public List<String> lore() {
        return lore;
    }

    public List<String> flagNames() {
        return flags.stream().map(ItemFlag::name).sorted().toList();
    }

    public boolean hasModifiers() {
        return modified != null && !modified.isEmpty();
    }

    @Override
    public boolean addAttributeModifier(Attribute attribute, AttributeModifier modifier) {
        modified = modified == null ? new HashSet<>() : modified;
        return modified.add(attribute);
    }

    @Override
    public boolean removeAttributeModifier(Attribute attribute) {
        return modified != null && modified.remove(attribute);
    }

    /** Each as key=value. */
    public List<String> dataEntries() {
        return data.entrySet().stream().map(entry -> entry.getKey() + "=" + entry.getValue()).sorted().toList();
    }

    @Override
    public PersistentDataContainer getPersistentDataContainer() {
        return new ItemData(data);
    }

    public boolean isEmpty() {
        return name.isEmpty() && lore.isEmpty() && flags.isEmpty() && data.isEmpty();
    }

    @Override
    public boolean hasDisplayName() {
        return !name.isEmpty();
    }

    @Override
    public String getDisplayName() {
        return name;
    }

    @Override
    public void setDisplayName(@Nullable String wanted) {
        name = wanted == null ? "" : wanted;
    }

    @Override
    public @Nullable List<String> getLore() {
        return lore.isEmpty() ? null : new ArrayList<>(lore);
    }

    @Override
    public void setLore(@Nullable List<String> wanted) {
        if (wanted != null && wanted.size() > MOST_LORE_LINES) {
            throw new IllegalArgumentException("Lore has at most " + MOST_LORE_LINES + " lines");
        }
        lore = wanted == null ? List.of() : List.copyOf(wanted);
    }

    @Override
    public Set<ItemFlag> getItemFlags() {
        return Set.copyOf(flags);
    }

    @Override
    public void addItemFlags(ItemFlag... added) {
        flags.addAll(List.of(added));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PlainItemMeta that && name.equals(that.name) && lore.equals(that.lore)
            && flags.equals(that.flags) && data.equals(that.data);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, lore, flags, data);
    }

    @Override
    public String toString() {
        return name + " " + lore + " " + flagNames();
    }
}
