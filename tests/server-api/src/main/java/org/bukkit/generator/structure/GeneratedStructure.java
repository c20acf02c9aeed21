package org.bukkit.generator.structure;

import java.util.Collection;
import org.bukkit.util.BoundingBox;

public interface GeneratedStructure {
    BoundingBox getBoundingBox();

    Structure getStructure();

    Collection<StructurePiece> getPieces();
}
