package dev.cinderdeep.sandbox.engine;

import java.lang.reflect.Field;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Level;
import java.util.logging.Logger;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerProcess;
import net.minestom.server.instance.Instance;
import net.minestom.server.thread.CallerTickThread;

/** Owns the Minestom process. Minestom keeps it in a static, so a JVM holds one engine at a time. */
public final class Engine {
    private static final AtomicBoolean IN_USE = new AtomicBoolean();
    // Held, as the logging framework forgets the level of a logger that no one refers to.
    private static final Logger MINESTOM_LOG = Logger.getLogger("net.minestom");

    private final ServerProcess process;
    private boolean listening;

    public Engine(Logger log) {
        if (!IN_USE.compareAndSet(false, true)) {
            throw new IllegalStateException("Another sandbox is still running in this JVM. Close it first.");
        }
        configure();
        MINESTOM_LOG.setLevel(Level.WARNING);
        process = MinecraftServer.updateProcess();
        MinecraftServer.setBrandName("Sandbox");
        process.exception().setExceptionHandler(failure -> log.log(Level.SEVERE, "The sandbox failed", failure));
        tickEntitiesInCaller();
    }

    public ServerProcess process() {
        return process;
    }

    /** Returns the port, which the system chooses if the address has none. */
    public int listen(InetSocketAddress address) {
        process.start(address);
        listening = true;
        return process.server().getPort();
    }

    public boolean isListening() {
        return listening;
    }

    public void tick() {
        process.ticker().tick(System.nanoTime());
    }

    public void stop() {
        try {
            process.stop();
            // Minestom's static caches would otherwise keep every stopped server alive.
            for (Instance instance : List.copyOf(process.instance().getInstances())) {
                List.copyOf(instance.getEntities()).forEach(net.minestom.server.entity.Entity::remove);
                process.instance().unregisterInstance(instance);
            }
        } finally {
            IN_USE.set(false);
        }
    }

    private void tickEntitiesInCaller() {
        try {
            Field dispatcher = process.getClass().getDeclaredField("dispatcher");
            dispatcher.setAccessible(true);
            dispatcher.set(process, CallerTickThread.dispatcher());
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException("This is not the Minestom version that the sandbox is pinned to", failure);
        }
    }

    /** Before any use of Minestom, which may be for an item that a test makes before it starts a server. */
    public static void configure() {
        // Minestom reads these once. `inside-test` lets a player log in without a socket.
        System.setProperty("minestom.inside-test", "true");
        System.setProperty("minestom.shutdown-on-signal", "false");
        System.setProperty("minestom.viewable-packet", "false");
    }
}
