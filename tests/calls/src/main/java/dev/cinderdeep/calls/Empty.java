package dev.cinderdeep.calls;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A JNI call with no arguments, no work and no result. */
@State(Scope.Thread)
public class Empty {
    @Setup
    @SuppressWarnings("restricted")
    public void load() {
        System.load(System.getProperty("empty.library"));
    }

    @Benchmark
    public void emptyCall() {
        nothing();
    }

    private static native void nothing();
}
