package org.bukkit.inventory.meta.trim;

public class ArmorTrim {
    private final TrimMaterial material;
    private final TrimPattern pattern;

    public ArmorTrim(TrimMaterial material, TrimPattern pattern) {
        this.material = material;
        this.pattern = pattern;
    }

    public TrimMaterial getMaterial() {
        return material;
    }

    public TrimPattern getPattern() {
        return pattern;
    }
}
