package dev.cinderdeep.bench.world;

import static dev.cinderdeep.bench.meter.Findings.require;

import dev.cinderdeep.bench.meter.Findings;
import dev.cinderdeep.bench.meter.Memory;
import dev.cinderdeep.bench.meter.Meter;
import dev.cinderdeep.bench.meter.Phase;
import dev.cinderdeep.sandbox.harness.Sandbox;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.bukkit.entity.Mob;
import org.bukkit.event.player.PlayerMoveEvent;

/** What the open world's levels cost. */
public final class WorldBench {
    private static final int FEW_MOBS = 100;
    private static final int MANY_MOBS = 5000;
    /** One whole round of the plugin's visits to its mobs. */
    private static final int ROUND_TICKS = 100;
    private static final int SPAWNS_A_TICK = 10;
    private static final int TICKS_TO_LIVE = 4;
    private static final int WARM_UP_TICKS = 600;
    /** The plugin knows a mob for 600 ticks after it has gone, as its arrow may still land. */
    private static final int TICKS_TO_FORGET = 700;
    private static final int MOST_TICKS_TO_SETTLE = 2000;
    private static final Runnable NOTHING = () -> { };

    private final Sandbox sandbox;
    private final Meter meter;
    private final Crowd crowd;
    private final List<Mob> mobs = new ArrayList<>();
    private final List<Memory> memory = new ArrayList<>();
    private final List<Runnable> findings = new ArrayList<>();
    private int moves;

    private WorldBench(Sandbox sandbox) {
        this.sandbox = sandbox;
        meter = new Meter(sandbox);
        awaitPlugin(0);
        crowd = new Crowd(sandbox);
        sandbox.listen(PlayerMoveEvent.class, _ -> moves++);
    }

    public static void run() {
        try (Sandbox sandbox = Sandbox.with()) {
            new WorldBench(sandbox).measure();
        }
    }

    private void measure() {
        warmUp();
        System.out.printf("%d players, %d rules. Processor time of the main thread, against %.0f ms.%n%n%s%n",
                Crowd.PLAYERS, Rules.COUNT, Phase.BUDGET, Phase.HEADING);
        memory.add(Memory.measure("100 mobs, before"));
        double spawnWithoutRules = costOfSpawn(repeat("No rules, 100 mobs: idle", NOTHING), "No rules, 100 mobs");
        addRules();
        double spawnAmongFew = costOfSpawn(repeat("100 mobs: idle", NOTHING), "100 mobs");
        findings.add(() -> Findings.judge("A spawn with 50 rules, against none", spawnAmongFew * 1000,
                spawnWithoutRules * 1000, "us", 2));

        mobs.addAll(crowd.spawn(MANY_MOBS - FEW_MOBS));
        settle("5,000 mobs: first levelling", NOTHING, hasLevel(25));
        Phase idle = repeat("5,000 mobs: idle", NOTHING);
        judge(idle);
        memory.add(Memory.measure("5,000 mobs"));
        compare("A spawn among 5,000 mobs, against 100", costOfSpawn(idle, "5,000 mobs"), spawnAmongFew);
        compare("Everyone walks, against idle", walk("5,000 mobs: everyone walks").median(), idle.median());
        judge(settle("5,000 mobs: the offset changes", () -> set("offset.general 6"), hasLevel(26)));
        judge(settle("5,000 mobs: everyone levels up", () -> crowd.setLevel(21), hasLevel(27)));
        // The newest mob is the last to be reported again.
        mobs.add(crowd.spawnCow());
        sandbox.tick(ROUND_TICKS);
        judge(settle("5,000 mobs: all are reported again", () -> set("passive-mobs true"), hasLevel(27)));
        judgeUnload(settle("5,000 mobs: all unload", crowd::moveOn, mob -> levelOf(mob).isEmpty()));

        mobs.clear();
        mobs.addAll(crowd.spawn(FEW_MOBS));
        sandbox.tick(TICKS_TO_FORGET);
        memory.add(Memory.measure("100 mobs, after the 5,000 unloaded"));
        measureSwitchedOff();

        System.out.printf("%n%s%n", Memory.HEADING);
        memory.forEach(reading -> System.out.println(reading.row()));
        System.out.println();
        findings.forEach(Runnable::run);
    }

    /** The meter's own cost is what it reads with the plugin disabled. */
    private void measureSwitchedOff() {
        settle("100 mobs: switching off", () -> set("enabled false"), mob -> levelOf(mob).isEmpty());
        Phase few = repeat("Off, 100 mobs: idle", NOTHING);
        Phase fewAlone = tasksAlone("Off, 100 mobs: tasks alone");
        mobs.addAll(crowd.spawn(MANY_MOBS - FEW_MOBS));
        Phase many = repeat("Off, 5,000 mobs: idle", NOTHING);
        Phase manyAlone = tasksAlone("Off, 5,000 mobs: tasks alone");
        memory.add(Memory.measure("5,000 mobs, switched off"));
        sandbox.disable("Cinderdeep");
        Phase none = repeat("No plugin, 5,000 mobs: idle", NOTHING);
        memory.add(Memory.measure("5,000 mobs, no plugin"));
        int logged = sandbox.log().length();
        sandbox.reloadPlugins();
        awaitPlugin(logged);
        memory.add(Memory.measure("5,000 mobs, off, a fresh plugin"));
        compare("Off with 5,000 mobs, against 100", many.median(), few.median());
        compare("The same, tasks alone", manyAlone.median(), fewAlone.median());
        compare("Off, against no plugin", many.median(), none.median());
    }

    /** So that the first phases don't pay for the JIT. */
    private void warmUp() {
        crowd.setLevel(20);
        mobs.addAll(crowd.spawn(FEW_MOBS));
        set("enabled true");
        warmUpAtLevel25();
    }

    private void warmUpAtLevel25() {
        set("offset.general 5");
        sandbox.await(() -> mobs.stream().allMatch(hasLevel(25)));
        churn(WARM_UP_TICKS);
        sandbox.tick(TICKS_TO_FORGET);
    }

    private void addRules() {
        int logged = sandbox.log().length();
        Mob witness = crowd.spawn(1).getFirst();
        sandbox.write("plugins/Cinderdeep/world-scaling.yml", Rules.file().replace("general: 5", "general: 9"));
        meter.console("cd admin reload");
        sandbox.await(() -> hasLevel(29).test(witness));
        require(sandbox.log().indexOf("world-scaling.yml", logged) < 0, "The rules have problems");
        witness.remove();
        warmUpAtLevel25();
    }

    /** From its event, through its levelling, to its removal. */
    private double costOfSpawn(Phase idle, String among) {
        Phase busy = print(new Phase(among + ": 10 spawns a tick", churn(ROUND_TICKS)));
        return (busy.median() - idle.median()) / SPAWNS_A_TICK;
    }

    private List<Meter.Reading> churn(int ticks) {
        Deque<Mob> living = new ArrayDeque<>();
        List<Meter.Reading> readings = ticks(ticks, () -> {
            living.addAll(crowd.spawn(SPAWNS_A_TICK));
            while (living.size() > SPAWNS_A_TICK * TICKS_TO_LIVE && hasLevel(25).test(living.getFirst())) {
                living.removeFirst().remove();
            }
        });
        require(living.size() < SPAWNS_A_TICK * ticks / 2, "The levelling of new mobs fell behind");
        living.forEach(Mob::remove);
        return readings;
    }

    private Phase walk(String name) {
        moves = 0;
        Phase phase = repeat(name, crowd::step);
        require(moves == Crowd.PLAYERS * ROUND_TICKS, "The server took only " + moves + " steps");
        return phase;
    }

    private Phase repeat(String name, Runnable eachTick) {
        return print(new Phase(name, ticks(ROUND_TICKS, eachTick)));
    }

    private Phase tasksAlone(String name) {
        return print(new Phase(name, Stream.generate(meter::tickTasksAlone).limit(ROUND_TICKS).toList()));
    }

    /** From a change until every mob shows it. */
    private Phase settle(String name, Runnable change, Predicate<Mob> isSettled) {
        Deque<Mob> waiting = new ArrayDeque<>(mobs);
        List<Meter.Reading> readings = new ArrayList<>(ticks(1, change));
        while (!waiting.isEmpty()) {
            if (isSettled.test(waiting.getFirst())) {
                waiting.removeFirst();
            } else {
                require(readings.size() < MOST_TICKS_TO_SETTLE, name + ": a mob never followed");
                readings.add(meter.tick());
            }
        }
        return print(new Phase(name, readings));
    }

    private List<Meter.Reading> ticks(int count, Runnable eachTick) {
        return Stream.generate(() -> meter.tick(eachTick)).limit(count).toList();
    }

    private void awaitPlugin(int placeInLog) {
        sandbox.await(() -> sandbox.log().indexOf("Ready: ", placeInLog) >= 0);
    }

    private void set(String keyAndValue) {
        meter.console("cd admin scaling set " + keyAndValue);
    }

    private void compare(String what, double millis, double baseline) {
        findings.add(() -> Findings.compare(what, millis * 1000, baseline * 1000, "us"));
    }

    private void judge(Phase phase) {
        findings.add(() -> Findings.judge(phase.name() + ", the worst tick against the budget", phase.worst(),
                Phase.BUDGET, "ms", 1));
    }

    /** The meter starts its clock for each mob's event, which costs more than the event. */
    private void judgeUnload(Phase phase) {
        double stretch = meter.costOfStretch();
        double worst = phase.percentile(100, tick -> tick.cpu() - tick.stretches() * stretch);
        findings.add(() -> Findings.judge(phase.name() + ", the worst tick less the meter's own time", worst,
                Phase.BUDGET, "ms", 1));
    }

    private static Phase print(Phase phase) {
        System.out.println(phase.row());
        return phase;
    }

    private Optional<?> levelOf(Mob mob) {
        return (Optional<?>) sandbox.callService("Cinderdeep", "mobLevel", mob.getUniqueId());
    }

    private Predicate<Mob> hasLevel(int level) {
        return mob -> levelOf(mob).toString().contains("level=" + level + ",");
    }
}
