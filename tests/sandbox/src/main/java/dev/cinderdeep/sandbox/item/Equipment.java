package dev.cinderdeep.sandbox.item;

import dev.cinderdeep.sandbox.player.PlayerBody;
import dev.cinderdeep.serverapi.PlainItemMeta;
import java.util.EnumMap;
import java.util.Map;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** What an entity holds and wears. Minestom applies each item's own attribute modifiers. */
public final class Equipment implements EntityEquipment {
    private static final float USUAL_DROP_CHANCE = 0.085f;

    private final net.minestom.server.entity.LivingEntity body;
    private final boolean ofMob;
    private final Map<EquipmentSlot, Float> dropChances = new EnumMap<>(EquipmentSlot.class);

    public Equipment(net.minestom.server.entity.LivingEntity body, boolean ofMob) {
        this.body = body;
        this.ofMob = ofMob;
    }

    /** Of an enchantment, by its name without a namespace. */
    public int level(EquipmentSlot slot, String enchantment) {
        var item = body.getEquipment(convert(slot));
        return item.isAir() ? 0 : ((PlainItemMeta) ItemLabels.read(item)).enchantmentLevel(enchantment);
    }

    public float dropChance(EquipmentSlot slot) {
        return dropChances.getOrDefault(slot, USUAL_DROP_CHANCE);
    }

    @Override
    public ItemStack getItem(EquipmentSlot slot) {
        return Items.mirror(() -> body.getEquipment(convert(slot)), item -> body.setEquipment(convert(slot), item));
    }

    @Override
    public void setItem(EquipmentSlot slot, @Nullable ItemStack item) {
        body.setEquipment(convert(slot), Items.toMinestom(item));
    }

    @Override
    public void setItemInMainHandDropChance(float chance) {
        setDropChance(EquipmentSlot.HAND, chance);
    }

    @Override
    public void setItemInOffHandDropChance(float chance) {
        setDropChance(EquipmentSlot.OFF_HAND, chance);
    }

    @Override
    public void setHelmetDropChance(float chance) {
        setDropChance(EquipmentSlot.HEAD, chance);
    }

    @Override
    public void setChestplateDropChance(float chance) {
        setDropChance(EquipmentSlot.CHEST, chance);
    }

    @Override
    public void setLeggingsDropChance(float chance) {
        setDropChance(EquipmentSlot.LEGS, chance);
    }

    @Override
    public void setBootsDropChance(float chance) {
        setDropChance(EquipmentSlot.FEET, chance);
    }

    /** A player's is saved with the inventory instead. */
    public CompoundBinaryTag save() {
        CompoundBinaryTag.Builder save = CompoundBinaryTag.builder();
        for (EquipmentSlot slot : body instanceof PlayerBody ? new EquipmentSlot[0] : EquipmentSlot.values()) {
            save.put(slot.name(), CompoundBinaryTag.builder().putFloat("dropChance", dropChance(slot))
                .put("item", Items.save(body.getEquipment(convert(slot)))).build());
        }
        return save.build();
    }

    public void restore(CompoundBinaryTag save) {
        for (String slot : save.keySet()) {
            CompoundBinaryTag worn = save.getCompound(slot);
            body.setEquipment(convert(EquipmentSlot.valueOf(slot)), Items.restore(worn.getCompound("item")));
            dropChances.put(EquipmentSlot.valueOf(slot), worn.getFloat("dropChance"));
        }
    }

    private void setDropChance(EquipmentSlot slot, float chance) {
        if (!ofMob) {
            throw new IllegalArgumentException("Only a mob has drop chances");
        }
        dropChances.put(slot, chance);
    }

    public static net.minestom.server.entity.EquipmentSlot convert(EquipmentSlot slot) {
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
