package dev.cinderdeep.bridge;

/**
 * What a hit meets.
 *
 * @param health the victim's share of its maximum
 * @param armor its points of armour, or {@link #BYPASSED}
 */
public record Defence(double health, double maxHealth, double armor) {
    public static final double BYPASSED = -1;
}
