package org.bukkit;

import org.bukkit.generator.ChunkGenerator;
import org.jspecify.annotations.Nullable;

public class WorldCreator {
    private final String name;
    private WorldType type = WorldType.NORMAL;
    private String generatorSettings = "";
    private boolean generateStructures = true;
    private @Nullable ChunkGenerator generator;

    public WorldCreator(String name) {
        this.name = name;
    }

    public String name() {
        return name;
    }

    public WorldType type() {
        return type;
    }

    public WorldCreator type(WorldType wanted) {
        type = wanted;
        return this;
    }

    public String generatorSettings() {
        return generatorSettings;
    }

    public WorldCreator generatorSettings(String json) {
        generatorSettings = json;
        return this;
    }

    public boolean generateStructures() {
        return generateStructures;
    }

    public WorldCreator generateStructures(boolean generate) {
        generateStructures = generate;
        return this;
    }

    public @Nullable ChunkGenerator generator() {
        return generator;
    }

    public WorldCreator generator(@Nullable ChunkGenerator wanted) {
        generator = wanted;
        return this;
    }
}
