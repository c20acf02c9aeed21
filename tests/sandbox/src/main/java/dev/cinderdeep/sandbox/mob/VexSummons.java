package dev.cinderdeep.sandbox.mob;

/** An evoker with a target calls three vexes every 17 seconds. */
final class VexSummons implements Behaviour {
    private static final int COOLDOWN_TICKS = 340;

    private int cooldown = 20;

    @Override
    public void tick(SandboxMob mob) {
        if (mob.getTarget() != null && --cooldown <= 0) {
            cooldown = COOLDOWN_TICKS;
            MobActs.summon(mob);
        }
    }
}
