package dev.cinderdeep.rooms;

import java.util.Optional;
import org.bukkit.Bukkit;
import org.bukkit.block.data.BlockData;

/** Block states from files that another version of the game may have written. */
final class BlockStates {
    private BlockStates() {
    }

    /** Drops the properties that this server refuses. A block that it lacks becomes stone. */
    static BlockData nearest(String state) {
        return parse(state).or(() -> salvage(state)).orElseGet(() -> Bukkit.createBlockData("minecraft:stone"));
    }

    private static Optional<BlockData> salvage(String state) {
        String[] parts = state.split("[\\[,\\]]");
        Optional<BlockData> best = parts.length == 0 ? Optional.empty() : parse(parts[0]);
        String kept = "";
        for (int property = 1; property < parts.length && best.isPresent(); property++) {
            Optional<BlockData> better = parse(parts[0] + "[" + kept + parts[property] + "]");
            if (better.isPresent()) {
                best = better;
                kept += parts[property] + ",";
            }
        }
        return best;
    }

    private static Optional<BlockData> parse(String state) {
        try {
            return Optional.of(Bukkit.createBlockData(state));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }
}
