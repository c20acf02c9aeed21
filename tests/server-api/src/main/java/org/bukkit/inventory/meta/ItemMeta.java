package org.bukkit.inventory.meta;

import java.util.List;
import java.util.Set;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeModifier;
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

    boolean removeAttributeModifier(Attribute attribute);
}
