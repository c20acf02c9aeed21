package dev.cinderdeep.api;

/**
 * What {@code /cd stats} shows.
 *
 * @param crystals those banked, without any carried in a run
 */
public record Statistics(String name, long crystals, long runs, long victories, long deepestFloor, long kills) {
}
