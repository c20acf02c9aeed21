package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.Tripwire;
import dev.cinderdeep.sandbox.harness.FakePlayer;
import dev.cinderdeep.sandbox.harness.Sandbox;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Zombie;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.bukkit.event.entity.EntityTargetEvent;
import org.bukkit.event.entity.EntityTargetEvent.TargetReason;
import org.bukkit.plugin.Plugin;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Ann fights in one run, Bob waits in another, and each call into the library is made to panic. */
class PanicTest extends Scenario {
    private static final Set<String> CALLS = Set.of("open", "exchange", "located", "complete", "hit", "landed",
            "overrules", "newcomerHealth", "newcomerLevel", "healing", "target", "mayTeleport", "mayRun",
            "loot", "close");

    private FakePlayer bob;
    private Mob knight;
    private Class<?> tripwire;

    @BeforeEach
    void startTwoRuns() throws IOException, ReflectiveOperationException {
        Jars.replaceLibrary(sandbox, Files.readAllBytes(Sandbox.jar("rigged.library")));
        Files.copy(Sandbox.jar("mythic.jar"), sandbox.file("plugins/MythicMobs.jar"));
        knight = meet(1, "{ type: 'mythic:SkeletalKnight' }");
        bob = sandbox.join("Bob");
        bob.run("cd play pit");
        awaitInside(bob);
        try (InputStream code = Tripwire.class.getResourceAsStream("Tripwire.class")) {
            tripwire = MethodHandles.privateLookupIn(plugin().getClass(), MethodHandles.lookup())
                    .defineClass(code.readAllBytes());
        }
    }

    @Test
    void aPanicOutsideAnyRunIsLoggedAndEndsNone() throws ReflectiveOperationException {
        Set<String> natives = Arrays.stream(natives().getDeclaredMethods())
                .filter(method -> Modifier.isNative(method.getModifiers())).map(Method::getName)
                .collect(Collectors.toSet());
        assertEquals(natives, CALLS, "a new call needs a panic of its own here");

        panicIn("exchange", sandbox::tick);
        panicIn("hit", this::hit);
        panicInALaterListener("landed", EventPriority.HIGHEST, event -> { }, this::hit);
        panicInALaterListener("overrules", EventPriority.LOW, event -> event.setCancelled(true),
                () -> ann.player().damage(1));
        panicIn("healing", this::heal);
        panicIn("mayTeleport", this::teleport);
        panicInAnswerTo("mayRun", () -> ann.run("spawn"));
        panicInAnswerTo("complete", () -> ann.complete("/cd pl"));
        panicIn("newcomerHealth", this::summon);
        panicIn("newcomerLevel", this::summonMythic);
        panicIn("target", () -> sandbox.call(new EntityTargetEvent(knight, knight, TargetReason.CLOSEST_ENTITY)));

        assertTrue(isInside(bob));
        mobs().forEach(this::slay);
        takeDoor(0);
        assertTrue(isInside());
    }

    @Test
    void aPanicInOpenLocatedLootOrCloseIsAnException() throws ReflectiveOperationException {
        for (Method call : List.of(natives().getDeclaredMethod("open", byte[].class),
                natives().getDeclaredMethod("located", int.class, long[].class),
                natives().getDeclaredMethod("loot", byte[].class),
                natives().getDeclaredMethod("close"))) {
            call.setAccessible(true);
            rig("rigNextCall");
            Object[] arguments = Arrays.stream(call.getParameterTypes()).map(type -> type == int.class ? 0 : null)
                    .toArray();
            assertHas(assertThrows(InvocationTargetException.class, () -> call.invoke(null, arguments)).getCause(),
                    "the call was rigged");
        }
        clearRoom();
        assertTrue(isInside() && isInside(bob));
    }

    @Test
    void aPanicInARunsTickEndsOnlyThatRun() {
        checkOnlyAnnsRunEnds(sandbox::tick);
    }

    @Test
    void aPanicInAHitEndsOnlyThatRun() {
        checkOnlyAnnsRunEnds(this::hit);
    }

    @Test
    void aPanicInAHealingEndsOnlyThatRun() {
        checkOnlyAnnsRunEnds(this::heal);
    }

    @Test
    void aPanicInATeleportEndsOnlyThatRun() {
        checkOnlyAnnsRunEnds(this::teleport);
    }

    @Test
    void aPanicInScalingASummonEndsOnlyThatRun() {
        checkOnlyAnnsRunEnds(this::summon);
    }

    @Test
    void aPanicInLevellingASummonEndsOnlyThatRun() {
        checkOnlyAnnsRunEnds(this::summonMythic);
    }

    private void panicIn(String call, Runnable cause) {
        rig("rigNextCall");
        checkPanic(call, cause);
    }

    /** A tick reads a client's packets after the plugin's task, which must not be the one to panic. */
    private void panicInAnswerTo(String call, Runnable packet) {
        sandbox.server().getScheduler().runTaskLater(sandbox.otherPlugin(), () -> rig("rigNextCall"), 1);
        checkPanic(call, packet);
    }

    /** Another plugin's listener acts on the next hit, and rigs the call after it. */
    private void panicInALaterListener(String call, EventPriority priority, Consumer<EntityDamageEvent> act,
            Runnable cause) {
        AtomicBoolean isDue = new AtomicBoolean(true);
        sandbox.tick(20);
        sandbox.listen(EntityDamageEvent.class, priority, event -> {
            if (isDue.getAndSet(false)) {
                act.accept(event);
                rig("rigNextCall");
            }
        });
        checkPanic(call, cause);
    }

    private void checkPanic(String call, Runnable cause) {
        int before = sandbox.log().length();
        cause.run();
        assertHas(sandbox.log().substring(before), "Rust panic: the call was rigged");
        assertHas(sandbox.log().substring(before), "Native." + call + "(");
        assertEquals(1, sandbox.takeErrors().size());
    }

    private void checkOnlyAnnsRunEnds(Runnable cause) {
        rig("rigRunOf", id(ann).getMostSignificantBits(), id(ann).getLeastSignificantBits());
        cause.run();
        awaitHome();
        assertHas(sandbox.takeErrors(), "the run was rigged");
        assertHas(ann.screen().chat(), "An error ended the run");
        assertEquals(List.of(), mobs());
        assertTrue(isInside(bob));
        assertFalse(bob.screen().chat().toString().contains("An error"));
    }

    private void hit() {
        knight.damage(1, ann.player());
    }

    private void heal() {
        sandbox.call(new EntityRegainHealthEvent(knight, 1, EntityRegainHealthEvent.RegainReason.MAGIC));
    }

    private void teleport() {
        ann.player().teleport(ann.location().add(1, 0, 0));
    }

    private void summon() {
        sandbox.mobs().spawn(Zombie.class, knight.getLocation());
        sandbox.tick();
    }

    private void summonMythic() {
        sandbox.server().dispatchCommand(sandbox.server().getConsoleSender(),
                "mm summon SkeletalKnight SkeletalMinion");
        sandbox.tick();
    }

    private Class<?> natives() throws ClassNotFoundException {
        return plugin().getClass().getClassLoader().loadClass("dev.cinderdeep.bridge.Native");
    }

    private Plugin plugin() {
        return sandbox.server().getPluginManager().getPlugin("Cinderdeep");
    }

    private void rig(String name, Object... arguments) {
        try {
            Arrays.stream(tripwire.getMethods()).filter(method -> method.getName().equals(name)).findAny()
                    .orElseThrow().invoke(null, arguments);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }
}
