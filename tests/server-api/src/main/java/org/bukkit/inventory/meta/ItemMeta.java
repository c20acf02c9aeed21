package org.bukkit.inventory.meta;

import com.google.common.collect.Multimap;
import java.util.List;
import java.util.Set;
import org.bukkit.NamespacedKey;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.inventory.ItemFlag;
import org.bukkit.persistence.PersistentDataHolder;
import org.jspecify.annotations.Nullable;

public interface ItemMeta extends PersistentDataHolder {
    boolean hasDisplayName();

    String getDisplayName();

    void setDisplayName(@Nullable String name);

    @Nullable List<String> getLore();

    void setLore(@Nullable List<String> lore);

    Set<ItemFlag> getItemFlags();

    void addItemFlags(ItemFlag... flags);

    boolean addAttributeModifier(Attribute attribute, AttributeModifier modifier);

    void setAttributeModifiers(@Nullable Multimap<Attribute, AttributeModifier> modifiers);

    boolean removeAttributeModifier(Attribute attribute);

    boolean addEnchant(Enchantment enchantment, int level, boolean ignoreLevelRestriction);

    void setEnchantmentGlintOverride(@Nullable Boolean override);

    void setUnbreakable(boolean unbreakable);

    void setItemModel(@Nullable NamespacedKey itemModel);

    void setCustomModelData(@Nullable Integer data);
}
