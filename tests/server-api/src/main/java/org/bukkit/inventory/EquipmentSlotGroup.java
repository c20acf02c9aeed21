package org.bukkit.inventory;

public final class EquipmentSlotGroup {
    public static final EquipmentSlotGroup ANY = new EquipmentSlotGroup("any");
    public static final EquipmentSlotGroup MAINHAND = new EquipmentSlotGroup("mainhand");
    public static final EquipmentSlotGroup OFFHAND = new EquipmentSlotGroup("offhand");
    public static final EquipmentSlotGroup FEET = new EquipmentSlotGroup("feet");
    public static final EquipmentSlotGroup LEGS = new EquipmentSlotGroup("legs");
    public static final EquipmentSlotGroup CHEST = new EquipmentSlotGroup("chest");
    public static final EquipmentSlotGroup HEAD = new EquipmentSlotGroup("head");
    public static final EquipmentSlotGroup ARMOR = new EquipmentSlotGroup("armor");

    private final String key;

    private EquipmentSlotGroup(String key) {
        this.key = key;
    }

    @Override
    public String toString() {
        return key;
    }
}
