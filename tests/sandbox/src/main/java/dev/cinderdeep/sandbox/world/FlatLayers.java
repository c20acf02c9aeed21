package dev.cinderdeep.sandbox.world;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.logging.Logger;
import net.minestom.server.instance.block.Block;

/** Reads the generator settings of a flat world into its blocks, from the bottom up. */
final class FlatLayers {
    static final List<Block> CLASSIC = List.of(Block.BEDROCK, Block.DIRT, Block.DIRT, Block.GRASS_BLOCK);
    /** Stands for a datapack's hills. */
    static final List<Block> TERRAIN = Collections.nCopies(144, Block.STONE);

    private FlatLayers() {
    }

    static List<Block> parse(String settings, Logger log) {
        JsonObject json = settings.isEmpty() ? new JsonObject() : JsonParser.parseString(settings).getAsJsonObject();
        if (!json.has("layers")) {
            log.severe("No key layers in the generator settings " + json);
            return CLASSIC;
        }
        List<Block> layers = new ArrayList<>();
        for (JsonElement entry : json.getAsJsonArray("layers")) {
            String name = entry.getAsJsonObject().get("block").getAsString();
            Block block = requireNonNull(Block.fromKey(name), "No block is named " + name);
            layers.addAll(Collections.nCopies(entry.getAsJsonObject().get("height").getAsInt(), block));
        }
        return layers;
    }
}
