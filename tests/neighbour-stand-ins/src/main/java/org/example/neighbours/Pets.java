package org.example.neighbours;

import de.Keyle.MyPet.api.event.MyPetCallEvent;
import org.bukkit.entity.Blaze;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import simplepets.brainsynder.api.event.entity.PetEntitySpawnEvent;

/** Brings a pet after a change of world, as MyPet or SimplePets, by its name. The pet is no tamed animal. */
public final class Pets extends StandIn {
    @EventHandler
    public void onWorldChange(PlayerChangedWorldEvent event) {
        Player owner = event.getPlayer();
        later(20, () -> {
            if (isAllowed(getName().equals("MyPet") ? new MyPetCallEvent(owner) : new PetEntitySpawnEvent(owner))) {
                owner.getWorld().spawn(owner.getLocation(), Blaze.class);
            }
        });
    }
}
