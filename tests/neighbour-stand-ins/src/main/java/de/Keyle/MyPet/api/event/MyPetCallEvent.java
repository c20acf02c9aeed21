package de.Keyle.MyPet.api.event;

import org.bukkit.entity.Player;
import org.example.neighbours.CancellableEvent;

public final class MyPetCallEvent extends CancellableEvent {
    private final Player owner;

    public MyPetCallEvent(Player owner) {
        this.owner = owner;
    }

    public Player getPlayer() {
        return owner;
    }
}
