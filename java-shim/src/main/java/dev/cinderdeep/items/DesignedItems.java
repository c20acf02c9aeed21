package dev.cinderdeep.items;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.server.Keys;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import org.bukkit.Color;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.attribute.AttributeModifier.Operation;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.EquipmentSlotGroup;
import org.bukkit.inventory.ItemFlag;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ArmorMeta;
import org.bukkit.inventory.meta.EnchantmentStorageMeta;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.inventory.meta.LeatherArmorMeta;
import org.bukkit.inventory.meta.trim.ArmorTrim;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/** The items of items.yml. Each bears a mark in its persistent data, which an anvil neither writes nor removes. */
public final class DesignedItems {
    private static final NamespacedKey MARK = Keys.ours("item");

    private DesignedItems() {
    }

    /** One of the item. Empty when this server lacks its type or any part of it, such as a datapack's enchantment. */
    public static Optional<ItemStack> create(String id, Effect.@Nullable Design design) {
        Optional<ItemStack> plain = Keys.lookUp(Registry.MATERIAL, id).filter(type -> type.isItem() && !type.isAir())
                .map(ItemStack::new);
        try {
            return design == null ? plain : plain.map(item -> apply(design, item));
        } catch (NoSuchElementException e) {
            return Optional.empty();
        }
    }

    /** Whatever its name, wear or enchantments have become. A lent one is not the player's to spend. */
    public static boolean isOwn(@Nullable ItemStack item, Effect.Design design) {
        ItemMeta meta = item != null && item.hasItemMeta() ? item.getItemMeta() : null;
        return meta != null && !LentItems.is(item)
                && design.mark().equals(meta.getPersistentDataContainer().get(MARK, PersistentDataType.STRING));
    }

    private static ItemStack apply(Effect.Design design, ItemStack item) {
        ItemMeta meta = Objects.requireNonNull(item.getItemMeta());
        meta.getPersistentDataContainer().set(MARK, PersistentDataType.STRING, design.mark());
        meta.setDisplayName(design.name());
        meta.setLore(design.lore());
        meta.setUnbreakable(design.unbreakable());
        enchant(meta, design.enchantments());
        addModifiers(meta, item.getType(), design);
        setLooks(meta, design);
        item.setItemMeta(meta);
        return item;
    }

    private static void enchant(ItemMeta meta, Map<String, Integer> levels) {
        levels.forEach((key, level) -> {
            Enchantment enchantment = Keys.lookUp(Registry.ENCHANTMENT, key).orElseThrow();
            if (meta instanceof EnchantmentStorageMeta book) {
                book.addStoredEnchant(enchantment, level, true);
            } else {
                meta.addEnchant(enchantment, level, true);
            }
        });
    }

    /** An item with any modifier of its own loses those of its type, such as a sword's damage, so they are copied. */
    private static void addModifiers(ItemMeta meta, Material type, Effect.Design design) {
        // Paper 1.21.4 keeps this flag only on an item with modifiers of its own.
        if (design.modifiers().isEmpty() && !design.flags().contains(ItemFlag.HIDE_ATTRIBUTES.name())) {
            return;
        }
        EquipmentSlot usual = type.getEquipmentSlot();
        // Not one by one: armour's share a key, and Spigot refuses to add a key twice.
        meta.setAttributeModifiers(type.getDefaultAttributeModifiers(usual));
        String slot = Objects.requireNonNullElse(design.slot(), usual.name().toLowerCase(Locale.ROOT));
        for (Effect.Modifier modifier : design.modifiers()) {
            // Of two modifiers with one key, only one counts, so each item and each attribute has its own.
            NamespacedKey key = Keys.ours(
                    "item." + Integer.toHexString(Objects.hash(design.mark(), modifier.attribute())));
            Operation operation = modifier.isShare() ? Operation.ADD_SCALAR : Operation.ADD_NUMBER;
            meta.addAttributeModifier(Keys.lookUp(Registry.ATTRIBUTE, modifier.attribute()).orElseThrow(),
                    new AttributeModifier(key, modifier.amount(), operation, groupOf(slot)));
        }
    }

    private static EquipmentSlotGroup groupOf(String slot) {
        return switch (slot) {
            case "hand" -> EquipmentSlotGroup.MAINHAND;
            case "off_hand" -> EquipmentSlotGroup.OFFHAND;
            case "head" -> EquipmentSlotGroup.HEAD;
            case "chest" -> EquipmentSlotGroup.CHEST;
            case "legs" -> EquipmentSlotGroup.LEGS;
            case "feet" -> EquipmentSlotGroup.FEET;
            // An animal's armour. Spigot has no group for the body alone.
            case "body" -> EquipmentSlotGroup.ARMOR;
            default -> EquipmentSlotGroup.ANY;
        };
    }

    private static void setLooks(ItemMeta meta, Effect.Design design) {
        Effect.Trim trim = design.trim();
        if (trim != null && meta instanceof ArmorMeta armor) {
            armor.setTrim(new ArmorTrim(Keys.lookUp(Registry.TRIM_MATERIAL, trim.material()).orElseThrow(),
                    Keys.lookUp(Registry.TRIM_PATTERN, trim.pattern()).orElseThrow()));
        }
        Integer color = design.color();
        if (color != null && meta instanceof LeatherArmorMeta leather) {
            leather.setColor(Color.fromRGB(color));
        }
        String model = design.itemModel();
        if (model != null) {
            meta.setItemModel(Keys.of(model));
        }
        meta.setCustomModelData(design.customModelData());
        meta.setEnchantmentGlintOverride(design.glint());
        design.flags().forEach(flag -> meta.addItemFlags(ItemFlag.valueOf(flag)));
    }
}
