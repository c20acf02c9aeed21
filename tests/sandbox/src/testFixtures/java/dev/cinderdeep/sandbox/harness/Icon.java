package dev.cinderdeep.sandbox.harness;

import dev.cinderdeep.sandbox.engine.Text;
import dev.cinderdeep.sandbox.item.Items;
import java.util.List;
import net.kyori.adventure.text.Component;
import net.minestom.server.component.DataComponents;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.component.TooltipDisplay;
import org.bukkit.Material;

/** What a slot shows, as text without colours. An item that was given no name has an empty one. */
public record Icon(int slot, Material type, int amount, String name, List<String> lore, boolean hidesAttributes) {
    static Icon of(int slot, ItemStack item) {
        Component name = item.get(DataComponents.CUSTOM_NAME, Component.empty());
        List<String> lore = item.get(DataComponents.LORE, List.of()).stream().map(Text::plain).toList();
        var stack = Items.toBukkit(item);
        return new Icon(slot, stack.getType(), stack.getAmount(), Text.plain(name), lore,
            item.get(DataComponents.TOOLTIP_DISPLAY, TooltipDisplay.EMPTY).hiddenComponents()
                .contains(DataComponents.ATTRIBUTE_MODIFIERS));
    }
}
