package dev.cinderdeep.sandbox.mob;

import org.bukkit.event.entity.EntityRemoveEvent;

/**
 * A warden digs away after a minute without a target. That minute comes with its default spawn data: without it the
 * warden digs at once. One that is kept from despawning has the minute renewed, but only while it has one.
 */
final class Burrowing implements Behaviour {
    private static final int PATIENCE_TICKS = 1200;
    private static final int DIGGING_TICKS = 100;

    private int calmTicks;

    @Override
    public void tick(SandboxMob mob) {
        int patience = mob.hasDefaultData() ? PATIENCE_TICKS : 0;
        boolean renewed = calmTicks < patience && (mob.getTarget() != null || !mob.getRemoveWhenFarAway());
        calmTicks = renewed ? 0 : calmTicks + 1;
        if (calmTicks > patience) {
            mob.aimAt(null);
        }
        if (calmTicks > patience + DIGGING_TICKS) {
            mob.remove(EntityRemoveEvent.Cause.DESPAWN);
        }
    }
}
