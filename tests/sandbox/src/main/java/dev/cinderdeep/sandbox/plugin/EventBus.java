package dev.cinderdeep.sandbox.plugin;

import dev.cinderdeep.sandbox.engine.MainThread;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.EventException;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.plugin.EventExecutor;
import org.bukkit.plugin.IllegalPluginAccessException;
import org.bukkit.plugin.Plugin;

/** Calls listeners in order of priority, and keeps one's failure from the rest. */
public final class EventBus {
    private final Map<HandlerList, List<Registration>> registrations = new IdentityHashMap<>();
    private final MainThread mainThread;
    private final Logger log;

    private record Registration(Plugin plugin, Listener listener, Class<?> type, EventPriority priority,
        boolean ignoreCancelled, EventExecutor executor) {
    }

    public EventBus(MainThread mainThread, Logger log) {
        this.mainThread = mainThread;
        this.log = log;
    }

    public <E extends Event> E call(E event) {
        mainThread.require("call of " + event.getEventName());
        for (Registration handler : registrations.getOrDefault(event.getHandlers(), List.of())) {
            boolean skipped = handler.ignoreCancelled() && event instanceof Cancellable c && c.isCancelled();
            if (!skipped && handler.plugin().isEnabled() && handler.type().isInstance(event)) {
                deliver(event, handler);
            }
        }
        return event;
    }

    /** Calls the event, and says whether it went uncancelled. */
    public <E extends Event & Cancellable> boolean allows(E event) {
        return !call(event).isCancelled();
    }

    void register(Listener listener, Plugin plugin) {
        Set<Method> methods = new TreeSet<>(Comparator.comparing(Method::toString));
        methods.addAll(List.of(listener.getClass().getMethods()));
        methods.addAll(List.of(listener.getClass().getDeclaredMethods()));
        for (Method method : methods) {
            EventHandler handler = method.getAnnotation(EventHandler.class);
            if (handler == null || method.isBridge()) {
                continue;
            }
            if (method.getParameterCount() != 1 || !Event.class.isAssignableFrom(method.getParameterTypes()[0])) {
                log.severe(plugin.getName() + " attempted to register an invalid EventHandler: " + method);
                continue;
            }
            method.setAccessible(true);
            register(method.getParameterTypes()[0], listener, handler.priority(),
                (target, event) -> invoke(method, target, event), plugin, handler.ignoreCancelled());
        }
    }

    void register(Class<?> type, Listener listener, EventPriority priority, EventExecutor executor, Plugin plugin,
        boolean ignoreCancelled) {
        if (!plugin.isEnabled()) {
            throw new IllegalPluginAccessException("Plugin attempted to register " + listener + " while not enabled");
        }
        HandlerList shared = handlerListOf(type);
        // A copy, as a listener may register another while its event is being called.
        List<Registration> handlers = new ArrayList<>(registrations.getOrDefault(shared, List.of()));
        handlers.add(new Registration(plugin, listener, type, priority, ignoreCancelled, executor));
        handlers.sort(Comparator.comparing(Registration::priority));
        registrations.put(shared, handlers);
    }

    void unregister(Plugin plugin) {
        registrations.replaceAll((_, handlers) -> handlers.stream().filter(h -> h.plugin() != plugin).toList());
    }

    private void deliver(Event event, Registration handler) {
        try {
            handler.executor().execute(handler.listener(), event);
        } catch (EventException | RuntimeException | Error failure) {
            log.log(Level.SEVERE, "Could not pass event " + event.getEventName() + " to " + handler.plugin().getName(),
                failure instanceof EventException ? failure.getCause() : failure);
        }
    }

    private static void invoke(Method method, Listener listener, Event event) throws EventException {
        try {
            method.invoke(listener, event);
        } catch (ReflectiveOperationException failure) {
            throw new EventException(Objects.requireNonNullElse(failure.getCause(), failure));
        }
    }

    private static HandlerList handlerListOf(Class<?> type) {
        try {
            return (HandlerList) type.getMethod("getHandlerList").invoke(null);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalPluginAccessException("Unable to find handler list for event " + type.getName());
        }
    }
}
