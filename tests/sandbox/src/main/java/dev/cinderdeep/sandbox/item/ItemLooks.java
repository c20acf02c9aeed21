package dev.cinderdeep.sandbox.item;

import dev.cinderdeep.serverapi.PlainItemMeta;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import net.minestom.server.color.Color;
import net.minestom.server.component.DataComponent;
import net.minestom.server.component.DataComponents;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.armor.TrimMaterial;
import net.minestom.server.item.armor.TrimPattern;
import net.minestom.server.item.component.ArmorTrim;
import net.minestom.server.item.component.CustomModelData;
import net.minestom.server.item.component.EnchantmentList;
import net.minestom.server.item.enchant.Enchantment;
import net.minestom.server.registry.RegistryKey;
import net.minestom.server.utils.Unit;

/** The components by which a client sees an item's enchantments, trim, colour and model. */
final class ItemLooks {
    private ItemLooks() {
    }

    static ItemStack write(ItemStack bare, PlainItemMeta meta) {
        ItemStack item = enchant(bare, DataComponents.ENCHANTMENTS, meta.traits(PlainItemMeta.ENCHANTMENT));
        item = enchant(item, DataComponents.STORED_ENCHANTMENTS, meta.traits(PlainItemMeta.STORED_ENCHANTMENT));
        item = with(item, DataComponents.UNBREAKABLE, meta.trait("unbreakable"), yes -> Unit.INSTANCE);
        item = with(item, DataComponents.ENCHANTMENT_GLINT_OVERRIDE, meta.trait("glint"), Boolean::valueOf);
        item = with(item, DataComponents.ITEM_MODEL, meta.trait("model"), key -> key);
        item = with(item, DataComponents.CUSTOM_MODEL_DATA, meta.trait("model-data"),
            number -> new CustomModelData(List.of(Float.valueOf(number)), List.of(), List.of(), List.of()));
        item = with(item, DataComponents.DYED_COLOR, meta.trait("color"), rgb -> new Color(Integer.parseInt(rgb)));
        return with(item, DataComponents.TRIM, meta.trait("trim"), ItemLooks::trim);
    }

    private static <T> ItemStack with(ItemStack item, DataComponent<T> type, String trait, Function<String, T> read) {
        return trait.isEmpty() ? item : item.with(type, read.apply(trait));
    }

    private static ItemStack enchant(ItemStack item, DataComponent<EnchantmentList> type, Map<String, String> levels) {
        Map<RegistryKey<Enchantment>, Integer> byKey = new HashMap<>();
        levels.forEach((name, level) -> byKey.put(RegistryKey.unsafeOf(name), Integer.valueOf(level)));
        return byKey.isEmpty() ? item : item.with(type, new EnchantmentList(byKey));
    }

    private static ArmorTrim trim(String trait) {
        String[] keys = trait.split(" ");
        return new ArmorTrim(RegistryKey.<TrimMaterial>unsafeOf(keys[0]), RegistryKey.<TrimPattern>unsafeOf(keys[1]));
    }
}
