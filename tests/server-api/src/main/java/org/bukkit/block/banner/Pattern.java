package org.bukkit.block.banner;

import org.bukkit.DyeColor;

public class Pattern {
    private final DyeColor color;
    private final PatternType pattern;

    public Pattern(DyeColor color, PatternType pattern) {
        this.color = color;
        this.pattern = pattern;
    }

    public DyeColor getColor() {
        return color;
    }

    public PatternType getPattern() {
        return pattern;
    }
}
