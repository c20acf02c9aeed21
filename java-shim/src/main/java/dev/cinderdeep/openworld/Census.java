package dev.cinderdeep.openworld;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.bukkit.World;
import org.bukkit.entity.Entity;

/** Goes once through every loaded entity, over as many ticks as it takes. */
final class Census {
    private final Queue<World> worlds = new ArrayDeque<>();
    private Iterator<Entity> entities = Collections.emptyIterator();

    void restart(List<World> wanted) {
        worlds.clear();
        worlds.addAll(wanted);
        entities = Collections.emptyIterator();
    }

    /** Lists one world, or visits one entity. Returns false when nothing is left. */
    boolean step(Consumer<Entity> visit) {
        if (entities.hasNext()) {
            visit.accept(entities.next());
            return true;
        }
        World world = worlds.poll();
        entities = world == null ? Collections.emptyIterator() : world.getEntities().iterator();
        return world != null;
    }

    void skip(World world) {
        worlds.remove(world);
    }
}
