package dev.cinderdeep.sandbox.item;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMultimap;
import com.google.common.collect.Multimap;
import dev.cinderdeep.serverapi.PlainItemMeta;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import net.kyori.adventure.key.Key;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.attribute.AttributeOperation;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.component.AttributeList;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.EquipmentSlotGroup;

/** Items' attribute modifiers. As in the game, an item's own replace all those of its type. */
public final class ItemModifiers {
    private static final List<EquipmentSlotGroup> GROUPS = List.of(EquipmentSlotGroup.MAINHAND,
        EquipmentSlotGroup.OFFHAND, EquipmentSlotGroup.HEAD, EquipmentSlotGroup.CHEST, EquipmentSlotGroup.LEGS,
        EquipmentSlotGroup.FEET, EquipmentSlotGroup.ARMOR);

    private ItemModifiers() {
    }

    public static EquipmentSlot slotOf(Material type) {
        var worn = plain(type).get(DataComponents.EQUIPPABLE);
        return Stream.of(EquipmentSlot.values()).filter(slot -> worn != null && Equipment.convert(slot) == worn.slot())
            .findFirst().orElse(EquipmentSlot.HAND);
    }

    public static Multimap<Attribute, AttributeModifier> ofType(Material type, EquipmentSlot slot) {
        ImmutableMultimap.Builder<Attribute, AttributeModifier> all = ImmutableMultimap.builder();
        for (var entry : plain(type).get(DataComponents.ATTRIBUTE_MODIFIERS, AttributeList.EMPTY).modifiers()) {
            if (entry.slot().contains(Equipment.convert(slot))) {
                var group = GROUPS.stream().filter(known -> convert(known.toString()) == entry.slot()).findFirst();
                all.put(requireNonNull(Registry.ATTRIBUTE.get(key(entry.attribute().key()))),
                    new AttributeModifier(key(entry.modifier().id()), entry.modifier().amount(),
                        AttributeModifier.Operation.values()[entry.modifier().operation().ordinal()],
                        group.orElse(EquipmentSlotGroup.ANY)));
            }
        }
        return all.build();
    }

    static ItemStack write(ItemStack item, PlainItemMeta meta) {
        var own = meta.traits(PlainItemMeta.MODIFIER).entrySet().stream().map(ItemModifiers::parse).toList();
        return own.isEmpty() ? item : item.with(DataComponents.ATTRIBUTE_MODIFIERS, new AttributeList(own));
    }

    private static AttributeList.Modifier parse(Map.Entry<String, String> trait) {
        String[] names = trait.getKey().split("/", 3);
        String[] values = trait.getValue().split(" ");
        var operation = AttributeOperation.values()[AttributeModifier.Operation.valueOf(values[1]).ordinal()];
        return new AttributeList.Modifier(
            requireNonNull(net.minestom.server.entity.attribute.Attribute.fromKey(Key.key(names[0]))),
            new net.minestom.server.entity.attribute.AttributeModifier(
                Key.key(names[1] + ":" + names[2]), Double.parseDouble(values[0]), operation),
            convert(values[2]));
    }

    private static net.minestom.server.entity.EquipmentSlotGroup convert(String group) {
        return net.minestom.server.entity.EquipmentSlotGroup.valueOf(
            group.replace("hand", "_hand").toUpperCase(Locale.ROOT));
    }

    private static ItemStack plain(Material type) {
        return ItemStack.of(requireNonNull(net.minestom.server.item.Material.fromKey(type.getKey().toString())));
    }

    private static NamespacedKey key(Key key) {
        return requireNonNull(NamespacedKey.fromString(key.asString()));
    }
}
