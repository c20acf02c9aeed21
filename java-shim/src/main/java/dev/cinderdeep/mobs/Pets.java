package dev.cinderdeep.mobs;

import java.util.List;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Tameable;

/** Other plugins' pets and NPCs, which are never a room's enemies. */
public final class Pets {
    /** Of MyPet and MCPets. */
    private static final List<String> MARKS = List.of("MyPet", "AlmPet");

    private boolean allowed;

    public void allow(boolean wanted) {
        allowed = wanted;
    }

    public boolean areAllowed() {
        return allowed;
    }

    /** A MythicMobs mount is tamed too, but has no player for a friend. */
    static boolean include(LivingEntity mob, boolean isMythic) {
        return isNpc(mob) || MARKS.stream().anyMatch(mob::hasMetadata)
                || !isMythic && mob instanceof Tameable pet && pet.isTamed();
    }

    /** Citizens would only spawn an NPC again. */
    void keepOut(LivingEntity pet) {
        if (!allowed && !isNpc(pet)) {
            pet.remove();
        }
    }

    private static boolean isNpc(LivingEntity mob) {
        return mob.hasMetadata("NPC");
    }
}
