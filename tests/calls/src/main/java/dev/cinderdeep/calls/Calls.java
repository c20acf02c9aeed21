package dev.cinderdeep.calls;

import dev.cinderdeep.bridge.Blow;
import dev.cinderdeep.bridge.Core;
import dev.cinderdeep.bridge.Defence;
import dev.cinderdeep.bridge.LoadFailure;
import dev.cinderdeep.bridge.Swing;
import dev.cinderdeep.bridge.SwingKind;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;

/** The shim's own calls, each about the next mob of a full server. */
@State(Scope.Thread)
public class Calls {
    private static final Defence UNHURT = new Defence(1, 20, 0);
    private static final Swing SWORD = new Swing(SwingKind.MELEE, 1);

    private final Delvers delvers;
    private final Core core;
    private final Delvers.Foe[] foes;
    private int next;

    public Calls() {
        try {
            delvers = new Delvers();
        } catch (IOException | LoadFailure e) {
            throw new IllegalStateException(e);
        }
        core = delvers.core();
        foes = delvers.descend();
        // A call about a plot or mob that the core doesn't know would be quick too.
        if (Math.abs(scaleASpawn() - 1.48) > 1e-9 || Math.abs(mobHitsPlayer() - 3 * 1.32) > 1e-9) {
            throw new IllegalStateException("The mobs don't have the strength of floor " + Delvers.FLOOR);
        }
    }

    @TearDown
    public void close() throws IOException {
        delvers.close();
    }

    @Benchmark
    public final double scaleASpawn() {
        return core.newcomerHealth(nextFoe().plot(), false);
    }

    @Benchmark
    public void scaleAMythicSpawn(Blackhole results) {
        int plot = nextFoe().plot();
        results.consume(core.newcomerLevel(plot));
        results.consume(core.newcomerHealth(plot, true));
    }

    @Benchmark
    public final double mobHitsPlayer() {
        Delvers.Foe foe = nextFoe();
        return core.hit(foe.plot(), foe.player(), foe.mob(), Blow.ATTACK, 3, 0, UNHURT, Swing.NONE);
    }

    @Benchmark
    public double playerHitsMob() {
        Delvers.Foe foe = nextFoe();
        return core.hit(foe.plot(), foe.mob(), foe.player(), Blow.ATTACK, 7, 0, UNHURT, SWORD);
    }

    private Delvers.Foe nextFoe() {
        next = next + 1 == foes.length ? 0 : next + 1;
        return foes[next];
    }
}
