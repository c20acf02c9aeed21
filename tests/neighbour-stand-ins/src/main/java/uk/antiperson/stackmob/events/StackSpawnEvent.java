package uk.antiperson.stackmob.events;

import org.bukkit.entity.LivingEntity;
import org.example.neighbours.CancellableEvent;

public final class StackSpawnEvent extends CancellableEvent {
    private final LivingEntity mob;

    public StackSpawnEvent(LivingEntity mob) {
        this.mob = mob;
    }

    public LivingEntity getLivingEntity() {
        return mob;
    }
}
