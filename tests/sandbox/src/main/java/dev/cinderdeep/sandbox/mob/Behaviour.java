package dev.cinderdeep.sandbox.mob;

/** One thing that a mob does by itself. Each mob has instances of its own. */
interface Behaviour {
    void tick(SandboxMob mob);
}
