package simplepets.brainsynder.api.event.entity;

import org.bukkit.entity.Player;
import org.example.neighbours.CancellableEvent;

public final class PetEntitySpawnEvent extends CancellableEvent {
    private final Player owner;

    public record PetUser(Player getPlayer) {
    }

    public PetEntitySpawnEvent(Player owner) {
        this.owner = owner;
    }

    public PetUser getUser() {
        return new PetUser(owner);
    }
}
