package dev.cinderdeep.sandbox.mob;

import org.bukkit.event.entity.EntityCombustEvent;
import org.bukkit.inventory.EquipmentSlot;

/** The undead catch fire by day, under open sky, with nothing on their heads. */
final class Sunburn implements Behaviour {
    private static final int BURN_SECONDS = 8;

    @Override
    public void tick(SandboxMob mob) {
        if (mob.getTicksLived() % 20 == 0 && mob.getWorld().isBrightOutside()
            && mob.getEquipment().getItem(EquipmentSlot.HEAD).getType().isAir()
            && mob.getWorld().chunks().seesSky(mob.eyes())
            && mob.server().events().allows(new EntityCombustEvent(mob))) {
            mob.setFireTicks(BURN_SECONDS * 20);
        }
    }
}
