package dev.cinderdeep.serverapi;

import com.google.common.collect.Multimap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.inventory.ItemFlag;
import org.bukkit.inventory.meta.Damageable;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.persistence.PersistentDataContainer;
import org.jspecify.annotations.Nullable;

/** An item's name, lore, flags, persistent data, enchantments, modifiers, model and wear. No part of Bukkit. */
public sealed class PlainItemMeta implements Damageable permits ArmorItemMeta, BookItemMeta, CrossbowItemMeta {
    /** These begin the names of traits. */
    public static final String ENCHANTMENT = "enchantment/";
    public static final String STORED_ENCHANTMENT = "stored/";
    public static final String MODIFIER = "modifier/";

    private static final int MOST_LORE_LINES = 256;

    private final Set<ItemFlag> flags = new HashSet<>();
    private final Map<String, String> data = new HashMap<>();
    /** All else, such as wear, a crossbow's load and enchantments. Their names have no colon, unlike the data's. */
    private final Map<String, String> traits = new HashMap<>();
    /** Its own set, even an empty one, replaces the modifiers of its type. */
    private boolean hasOwnModifiers;
    private String name = "";
    private List<String> lore = List.of();

    public static PlainItemMeta copyOf(@Nullable ItemMeta original) {
        return fill(new PlainItemMeta(), original);
    }

    /** Of the class that items of this type have. */
    public static PlainItemMeta copyFor(Material type, ItemMeta original) {
        return fill(switch (type) {
            case CROSSBOW -> new CrossbowItemMeta();
            case ENCHANTED_BOOK -> new BookItemMeta();
            default -> ArmorItemMeta.isArmor(type) ? ArmorItemMeta.of(type) : new PlainItemMeta();
        }, original);
    }

    private static PlainItemMeta fill(PlainItemMeta copy, @Nullable ItemMeta original) {
        if (original != null) {
            copy.setDisplayName(original.getDisplayName());
            copy.setLore(original.getLore());
            copy.flags.addAll(original.getItemFlags());
            PlainItemMeta plain = (PlainItemMeta) original;
            copy.data.putAll(plain.data);
            copy.traits.putAll(plain.traits);
            copy.hasOwnModifiers = plain.hasOwnModifiers;
            // Paper 1.21.4 keeps this flag with the item's own set of modifiers, so it is lost without one.
            copy.flags.removeIf(flag -> flag == ItemFlag.HIDE_ATTRIBUTES && !plain.hasOwnModifiers);
        }
        return copy;
    }

    public static PlainItemMeta restore(String name, List<?> lore, List<?> flagNames, List<?> dataEntries) {
        PlainItemMeta meta = new PlainItemMeta();
        meta.setDisplayName(name);
        meta.setLore(lore.stream().map(String::valueOf).toList());
        flagNames.forEach(flag -> meta.addItemFlags(ItemFlag.valueOf(flag.toString())));
        dataEntries.stream().map(entry -> entry.toString().split("=", 2))
            .forEach(entry -> (entry[0].contains(":") ? meta.data : meta.traits).put(entry[0], entry[1]));
        meta.hasOwnModifiers = meta.flags.contains(ItemFlag.HIDE_ATTRIBUTES) || !meta.traits(MODIFIER).isEmpty();
        return meta;
    }

    public List<String> lore() {
        return lore;
    }

    public List<String> flagNames() {
        return flags.stream().map(ItemFlag::name).sorted().toList();
    }

    /** As on Spigot, which refuses a key that any attribute has. Paper looks only at the same attribute. */
    @Override
    public boolean addAttributeModifier(Attribute attribute, AttributeModifier modifier) {
        if (traits(MODIFIER).keySet().stream().anyMatch(trait -> trait.endsWith(pathOf(modifier)))) {
            throw new IllegalArgumentException("The item already has the modifier " + modifier.getKey());
        }
        hasOwnModifiers = true;
        keep(attribute, modifier);
        return true;
    }

    @Override
    public void setAttributeModifiers(@Nullable Multimap<Attribute, AttributeModifier> modifiers) {
        traits.keySet().removeIf(trait -> trait.startsWith(MODIFIER));
        hasOwnModifiers = modifiers != null;
        if (modifiers != null) {
            modifiers.forEach(this::keep);
        }
    }

    /** Under attribute/namespace/key, as its amount, operation and slot. */
    private void keep(Attribute attribute, AttributeModifier modifier) {
        setTrait(MODIFIER + attribute.getKey().getKey() + pathOf(modifier),
            modifier.getAmount() + " " + modifier.getOperation() + " " + modifier.getSlotGroup());
    }

    private static String pathOf(AttributeModifier modifier) {
        return "/" + modifier.getKey().toString().replace(':', '/');
    }

    @Override
    public boolean removeAttributeModifier(Attribute attribute) {
        return traits.keySet().removeIf(trait -> trait.startsWith(MODIFIER + attribute.getKey().getKey() + "/"));
    }

    @Override
    public boolean addEnchant(Enchantment enchantment, int level, boolean ignoreLevelRestriction) {
        enchant(enchantment.getKey().getKey(), level);
        return true;
    }

    @Override
    public void setEnchantmentGlintOverride(@Nullable Boolean override) {
        setTrait("glint", Objects.toString(override, ""));
    }

    @Override
    public void setUnbreakable(boolean unbreakable) {
        setTrait("unbreakable", unbreakable ? "true" : "");
    }

    @Override
    public void setItemModel(@Nullable NamespacedKey itemModel) {
        setTrait("model", Objects.toString(itemModel, ""));
    }

    @Override
    public void setCustomModelData(@Nullable Integer modelData) {
        setTrait("model-data", Objects.toString(modelData, ""));
    }

    /** Those whose names begin so, by the rest of their names. */
    public Map<String, String> traits(String prefix) {
        Map<String, String> found = new TreeMap<>();
        traits.entrySet().stream().filter(trait -> trait.getKey().startsWith(prefix))
            .forEach(trait -> found.put(trait.getKey().substring(prefix.length()), trait.getValue()));
        return found;
    }

    /** The data and the traits, each as key=value. */
    public List<String> dataEntries() {
        return Stream.concat(data.entrySet().stream(), traits.entrySet().stream())
            .map(entry -> entry.getKey() + "=" + entry.getValue()).sorted().toList();
    }

    /** Empty for one that the item doesn't have. */
    public String trait(String key) {
        return traits.getOrDefault(key, "");
    }

    void setTrait(String key, String value) {
        traits.compute(key, (same, old) -> value.isEmpty() ? null : value);
    }

    public int enchantmentLevel(String enchantment) {
        return Integer.parseInt(traits.getOrDefault(ENCHANTMENT + enchantment, "0"));
    }

    public void enchant(String enchantment, int level) {
        setTrait(ENCHANTMENT + enchantment, Integer.toString(level));
    }

    /** The effect that a tipped arrow gives, or an empty string. */
    public String tip() {
        return trait("tip");
    }

    public void setTip(String effect) {
        setTrait("tip", effect);
    }

    @Override
    public int getDamage() {
        return Integer.parseInt(traits.getOrDefault("damage", "0"));
    }

    @Override
    public void setDamage(int damage) {
        setTrait("damage", damage == 0 ? "" : Integer.toString(damage));
    }

    @Override
    public PersistentDataContainer getPersistentDataContainer() {
        return new ItemData(data);
    }

    public boolean isEmpty() {
        return name.isEmpty() && lore.isEmpty() && flags.isEmpty() && data.isEmpty() && traits.isEmpty();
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
            && flags.equals(that.flags) && data.equals(that.data) && traits.equals(that.traits);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, lore, flags, data);
    }

    @Override
    public String toString() {
        return name + " " + lore + " " + flagNames() + " " + dataEntries();
    }
}
