package org.bukkit.block;

import java.util.List;
import org.bukkit.block.banner.Pattern;

public interface Banner extends TileState {
    List<Pattern> getPatterns();

    void setPatterns(List<Pattern> patterns);
}
