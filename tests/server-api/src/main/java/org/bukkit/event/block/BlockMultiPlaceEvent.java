package org.bukkit.event.block;

import java.util.List;
import org.bukkit.block.BlockState;
import org.bukkit.entity.Player;

public class BlockMultiPlaceEvent extends BlockPlaceEvent {
    private final List<BlockState> replaced;

    public BlockMultiPlaceEvent(List<BlockState> replaced, Player player) {
        super(replaced.getFirst().getBlock(), player);
        this.replaced = List.copyOf(replaced);
    }

    public List<BlockState> getReplacedBlockStates() {
        return replaced;
    }
}
