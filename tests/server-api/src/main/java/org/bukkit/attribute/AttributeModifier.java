package org.bukkit.attribute;

import org.bukkit.Keyed;
import org.bukkit.NamespacedKey;
import org.bukkit.inventory.EquipmentSlotGroup;

public class AttributeModifier implements Keyed {
    private final NamespacedKey key;
    private final double amount;
    private final Operation operation;
    private final EquipmentSlotGroup slotGroup;

    public enum Operation {
        ADD_NUMBER, ADD_SCALAR, MULTIPLY_SCALAR_1
    }

    public AttributeModifier(NamespacedKey key, double amount, Operation operation, EquipmentSlotGroup slotGroup) {
        this.key = key;
        this.amount = amount;
        this.operation = operation;
        this.slotGroup = slotGroup;
    }

    @Override
    public NamespacedKey getKey() {
        return key;
    }

    public double getAmount() {
        return amount;
    }

    public Operation getOperation() {
        return operation;
    }

    public EquipmentSlotGroup getSlotGroup() {
        return slotGroup;
    }
}
