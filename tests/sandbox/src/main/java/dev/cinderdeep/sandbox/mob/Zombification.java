package dev.cinderdeep.sandbox.mob;

/** Converts the mob after 300 ticks. If that is cancelled, it tries again every tick. */
final class Zombification implements Behaviour {
    private static final int TICKS_TO_CONVERT = 300;

    private int ticksOutsideNether;

    @Override
    public void tick(SandboxMob mob) {
        ticksOutsideNether = ((NetherMob) mob).isImmuneToZombification() ? 0 : ticksOutsideNether + 1;
        if (ticksOutsideNether > TICKS_TO_CONVERT) {
            Conversion.convert(mob);
        }
    }
}
