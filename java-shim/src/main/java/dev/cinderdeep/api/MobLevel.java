package dev.cinderdeep.api;

/** The level of a mob in the open world, from 1 to {@value #HIGHEST}. */
public record MobLevel(int level, boolean elite) {
    public static final int HIGHEST = 100_000;
}
