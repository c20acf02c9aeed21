package dev.cinderdeep.hooks;

import dev.cinderdeep.server.CallGuard;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.plugin.EventExecutor;
import org.bukkit.plugin.Plugin;

/** Cancels other plugins' own events in the dungeon world, where that is the only way to opt out of what they do. */
public record ForeignEvents(Plugin plugin, Predicate<Entity> isInADungeon, BooleanSupplier allowsPets)
        implements Listener {
    /** @param getters lead from the event to an entity */
    private record Hook(String plugin, String event, List<String> getters, boolean bringsAPet) { }

    private static final List<Hook> HOOKS = List.of(
            new Hook("WildStacker", "com.bgsoftware.wildstacker.api.events.EntityStackEvent",
                    List.of("getEntity", "getLivingEntity"), false),
            new Hook("StackMob", "uk.antiperson.stackmob.events.StackSpawnEvent", List.of("getLivingEntity"), false),
            // Its pets can't be removed, and it undoes the cancelling of their spawn.
            new Hook("MyPet", "de.Keyle.MyPet.api.event.MyPetCallEvent", List.of("getPlayer"), true),
            // Its pets bear no mark, so they would be taken for enemies even where pets are allowed.
            new Hook("SimplePets", "simplepets.brainsynder.api.event.entity.PetEntitySpawnEvent",
                    List.of("getUser", "getPlayer"), false));

    public void register() {
        for (Hook hook : HOOKS) {
            Plugin other = plugin.getServer().getPluginManager().getPlugin(hook.plugin());
            if (other != null && other.isEnabled()) {
                CallGuard guard = new CallGuard(plugin.getLogger(), hook.plugin());
                guard.attempt(hook.event(), () -> register(hook, other.getClass().getClassLoader(), guard));
            }
        }
    }

    private Hook register(Hook hook, ClassLoader loader, CallGuard guard) throws ClassNotFoundException {
        Class<? extends Event> type = Class.forName(hook.event(), true, loader).asSubclass(Event.class);
        EventExecutor canceller = (listener, event) -> {
            if (type.isInstance(event) && guard.attempt(hook.event(), () -> isUnwanted(hook, event)).orElse(false)) {
                ((Cancellable) event).setCancelled(true);
            }
        };
        plugin.getServer().getPluginManager().registerEvent(type, this, EventPriority.HIGHEST, canceller, plugin, true);
        return hook;
    }

    /** A stacker may ask on a thread of its own. */
    private boolean isUnwanted(Hook hook, Event event) throws ReflectiveOperationException {
        Object subject = event;
        for (String getter : hook.getters()) {
            subject = Reflection.get(subject, getter);
        }
        return subject instanceof Entity entity && isInADungeon.test(entity)
                && !(hook.bringsAPet() && allowsPets.getAsBoolean());
    }
}
