package org.bukkit.generator.structure;

import org.bukkit.util.BoundingBox;

public interface StructurePiece {
    /** Its upper corner is that of the last block, not the one beyond. */
    BoundingBox getBoundingBox();
}
