package dev.cinderdeep.players;

import dev.cinderdeep.players.Visitors.Visitor;
import dev.cinderdeep.rooms.Plot;
import dev.cinderdeep.rooms.Plots;
import dev.cinderdeep.world.DungeonWorld;
import java.util.Optional;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.block.Block;
import org.bukkit.entity.Player;

/** What the visitors who are employed may do that others may not. */
public final class Builders {
    private final DungeonWorld dungeon;
    private final Plots plots;
    private final Visitors visitors;

    public Builders(DungeonWorld dungeon, Plots plots, Visitors visitors) {
        this.dungeon = dungeon;
        this.plots = plots;
        this.visitors = visitors;
    }

    public boolean include(Player player) {
        Visitor visitor = visitors.get(player.getUniqueId());
        return visitor != null && visitor.isBuilder();
    }

    /** Only in creative mode: in any other, what they place would be gone from their inventory for good. */
    public boolean mayChange(Player player, Block block) {
        return player.getGameMode() == GameMode.CREATIVE && dungeon.holds(block)
                && plotOf(player).filter(plot -> plot.isInRoom(block.getLocation())).isPresent();
    }

    /** Near their plot, or out of the dungeon world. */
    public boolean mayGo(Player player, Location to) {
        return !dungeon.holds(to) || plotOf(player).filter(plot -> plot.isNear(to)).isPresent();
    }

    private Optional<Plot> plotOf(Player player) {
        return Optional.ofNullable(visitors.get(player.getUniqueId())).filter(Visitor::isBuilder)
                .flatMap(builder -> plots.find(builder.plot()));
    }
}
