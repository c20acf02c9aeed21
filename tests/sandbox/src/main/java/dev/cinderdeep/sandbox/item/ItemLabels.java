package dev.cinderdeep.sandbox.item;

import dev.cinderdeep.sandbox.engine.Text;
import dev.cinderdeep.serverapi.PlainItemMeta;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.minestom.server.component.DataComponent;
import net.minestom.server.component.DataComponents;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.component.TooltipDisplay;
import net.minestom.server.tag.Tag;
import org.bukkit.inventory.ItemFlag;
import org.bukkit.inventory.meta.ItemMeta;

/** Puts item meta on Minestom's stacks: as components for the client, and word for word to be read back. */
final class ItemLabels {
    private static final Tag<String> NAME = Tag.String("name").defaultValue("");
    private static final Tag<List<String>> LORE = Tag.String("lore").list().defaultValue(List.of());
    private static final Tag<List<String>> FLAGS = Tag.String("flags").list().defaultValue(List.of());
    private static final Tag<List<String>> DATA = Tag.String("data").list().defaultValue(List.of());

    private ItemLabels() {
    }

    static ItemMeta read(ItemStack item) {
        return PlainItemMeta.restore(item.getTag(NAME), item.getTag(LORE), item.getTag(FLAGS), item.getTag(DATA));
    }

    static ItemStack write(ItemStack bare, PlainItemMeta meta) {
        ItemStack item = ItemLooks.write(ItemModifiers.write(bare, meta), meta);
        if (!meta.getDisplayName().isEmpty()) {
            item = item.withTag(NAME, meta.getDisplayName()).withCustomName(Text.parse(meta.getDisplayName()));
        }
        if (!meta.lore().isEmpty()) {
            item = item.withTag(LORE, meta.lore()).withLore(meta.lore().stream().map(Text::parse).toList());
        }
        if (!meta.getItemFlags().isEmpty()) {
            Set<DataComponent<?>> hidden = new HashSet<>();
            meta.getItemFlags().forEach(flag -> hidden.add(hiddenBy(flag)));
            item = item.withTag(FLAGS, meta.flagNames())
                .with(DataComponents.TOOLTIP_DISPLAY, new TooltipDisplay(false, hidden));
        }
        if (meta.getDamage() > 0) {
            item = item.with(DataComponents.DAMAGE, meta.getDamage());
        }
        return meta.dataEntries().isEmpty() ? item : item.withTag(DATA, meta.dataEntries());
    }

    private static DataComponent<?> hiddenBy(ItemFlag flag) {
        return switch (flag) {
            case HIDE_ATTRIBUTES -> DataComponents.ATTRIBUTE_MODIFIERS;
            case HIDE_ENCHANTS -> DataComponents.ENCHANTMENTS;
            case HIDE_UNBREAKABLE -> DataComponents.UNBREAKABLE;
            case HIDE_DYE -> DataComponents.DYED_COLOR;
            case HIDE_ARMOR_TRIM -> DataComponents.TRIM;
        };
    }
}
