package dev.cinderdeep.openworld;

import dev.cinderdeep.server.Keys;
import dev.cinderdeep.server.TickBudget;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.bukkit.Material;
import org.bukkit.Registry;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;

/** Shows players a look's equipment in a mob's empty slots. The mob never has it, so it can't drop or be saved. */
final class ShownEquipment {
    private static final int ROUND_TICKS = 20;
    /** A client forgets it when the mob leaves its sight, which may be between two turns. */
    private static final int TURNS_BETWEEN_REMINDERS = 10;
    private static final List<EquipmentSlot> SLOTS = List.of(EquipmentSlot.HAND, EquipmentSlot.OFF_HAND,
            EquipmentSlot.HEAD, EquipmentSlot.CHEST, EquipmentSlot.LEGS, EquipmentSlot.FEET);

    private final TickBudget budget;
    private final RoundRobin<Wearer> wearers = new RoundRobin<>(ROUND_TICKS);

    private static final class Wearer {
        final SightedMob mob;
        Map<EquipmentSlot, ItemStack> outfit = Map.of();
        Set<EquipmentSlot> shown = Set.of();
        /** By entity id, which is new at each login. */
        Set<Integer> viewers = Set.of();
        int turns;

        Wearer(SightedMob mob) {
            this.mob = mob;
        }
    }

    ShownEquipment(TickBudget budget) {
        this.budget = budget;
    }

    static List<String> filledSlots(Mob mob) {
        EntityEquipment worn = Objects.requireNonNull(mob.getEquipment());
        return SLOTS.stream().filter(slot -> !worn.getItem(slot).getType().isAir())
                .map(slot -> slot.name().toLowerCase(Locale.ROOT)).toList();
    }

    void update(SightedMob mob) {
        Wearer known = wearers.remove(mob.id);
        if (known == null && mob.look.equipment().isEmpty()) {
            return;
        }
        Map<EquipmentSlot, ItemStack> outfit = new EnumMap<>(EquipmentSlot.class);
        mob.look.equipment().forEach((slot, id) -> Keys.lookUp(Registry.MATERIAL, id).filter(Material::isItem)
                .ifPresent(it -> outfit.put(EquipmentSlot.valueOf(slot.toUpperCase(Locale.ROOT)), new ItemStack(it))));
        Wearer wearer = known == null ? new Wearer(mob) : known;
        wearer.outfit = outfit;
        wearer.viewers = Set.of();
        show(wearer);
        if (!outfit.isEmpty()) {
            wearers.put(mob.id, wearer);
        }
    }

    void forget(UUID mob) {
        wearers.remove(mob);
    }

    void tick() {
        wearers.takeTurns(budget, ShownEquipment::show);
    }

    private static void show(Wearer wearer) {
        Mob mob = wearer.mob.entity;
        Set<Player> viewers = mob.isValid() ? mob.getTrackedBy() : Set.of();
        if (viewers.isEmpty()) {
            wearer.viewers = Set.of();
            return;
        }
        EntityEquipment worn = Objects.requireNonNull(mob.getEquipment());
        Map<EquipmentSlot, ItemStack> items = new HashMap<>(wearer.outfit);
        items.keySet().removeIf(slot -> !worn.getItem(slot).getType().isAir());
        Set<EquipmentSlot> shown = Set.copyOf(items.keySet());
        boolean isForAll = !shown.equals(wearer.shown) || ++wearer.turns % TURNS_BETWEEN_REMINDERS == 0;
        wearer.shown.forEach(slot -> items.computeIfAbsent(slot, worn::getItem));
        Set<Integer> ids = new HashSet<>();
        for (Player viewer : viewers) {
            ids.add(viewer.getEntityId());
            if (!items.isEmpty() && (isForAll || !wearer.viewers.contains(viewer.getEntityId()))) {
                viewer.sendEquipmentChange(mob, items);
            }
        }
        wearer.shown = shown;
        wearer.viewers = ids;
    }
}
