package dev.cinderdeep.bridge;

/** Where damage comes from. The ordinal crosses the border. */
public enum Blow {
    /** Melee, a projectile or a mob's own blast. */
    ATTACK,
    /** A MythicMobs skill, thorns, fire, a fall. */
    INDIRECT,
    /** The void, or a kill command. */
    ABSOLUTE,
    /** A shield has taken all of it. */
    BLOCKED
}
