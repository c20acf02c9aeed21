package dev.cinderdeep.sandbox.item;

import dev.cinderdeep.sandbox.player.PlayerBody;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** What an entity holds and wears. Minestom applies each item's own attribute modifiers. */
public record Equipment(net.minestom.server.entity.LivingEntity body) implements EntityEquipment {
    @Override
    public ItemStack getItem(EquipmentSlot slot) {
        return Items.mirror(() -> body.getEquipment(convert(slot)), item -> body.setEquipment(convert(slot), item));
    }

    @Override
    public void setItem(EquipmentSlot slot, @Nullable ItemStack item) {
        body.setEquipment(convert(slot), Items.toMinestom(item));
    }

    /** A player's is saved with the inventory instead. */
    public CompoundBinaryTag save() {
        CompoundBinaryTag.Builder save = CompoundBinaryTag.builder();
        for (EquipmentSlot slot : body instanceof PlayerBody ? new EquipmentSlot[0] : EquipmentSlot.values()) {
            save.put(slot.name(), Items.save(body.getEquipment(convert(slot))));
        }
        return save.build();
    }

    public void restore(CompoundBinaryTag save) {
        for (String slot : save.keySet()) {
            body.setEquipment(convert(EquipmentSlot.valueOf(slot)), Items.restore(save.getCompound(slot)));
        }
    }

    private static net.minestom.server.entity.EquipmentSlot convert(EquipmentSlot slot) {
        return net.minestom.server.entity.EquipmentSlot.valueOf(switch (slot) {
            case HAND -> "MAIN_HAND";
            case FEET -> "BOOTS";
            case LEGS -> "LEGGINGS";
            case CHEST -> "CHESTPLATE";
            case HEAD -> "HELMET";
            case OFF_HAND, BODY -> slot.name();
        });
    }
}
