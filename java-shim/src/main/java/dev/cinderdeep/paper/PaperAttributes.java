package dev.cinderdeep.paper;

import org.bukkit.attribute.AttributeInstance;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.entity.Entity;
import org.bukkit.util.BoundingBox;

/** Attribute modifiers that are never saved, and the room that a mob needs to grow by one. */
public final class PaperAttributes {
    private PaperAttributes() {
    }

    public static boolean isAvailable() {
        try {
            AttributeInstance.class.getMethod("addTransientModifier", AttributeModifier.class);
            return true;
        } catch (NoSuchMethodException e) {
            return false;
        }
    }

    public static void addTransient(AttributeInstance attribute, AttributeModifier modifier) {
        attribute.addTransientModifier(modifier);
    }

    public static boolean hasRoomToGrow(Entity mob, double factor) {
        BoundingBox box = mob.getBoundingBox();
        double wider = (box.getMaxX() - box.getMinX()) * (factor - 1) / 2;
        double taller = (box.getMaxY() - box.getMinY()) * (factor - 1);
        return !mob.wouldCollideUsing(new BoundingBox(box.getMinX() - wider, box.getMinY(), box.getMinZ() - wider,
                box.getMaxX() + wider, box.getMaxY() + taller, box.getMaxZ() + wider));
    }
}
