package dev.cinderdeep.bench.program;

import dev.cinderdeep.bench.meter.Findings;
import dev.cinderdeep.bench.meter.Memory;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * What one process used, as last seen before it ended.
 *
 * @param megabytes its peak resident memory. NaN without Linux's /proc
 */
record Usage(double seconds, double megabytes) {
    private static final int MILLIS_BETWEEN_LOOKS = 2;

    static Usage of(List<String> command) {
        try {
            Process process = new ProcessBuilder(command).redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.INHERIT).start();
            Duration time = Duration.ZERO;
            double megabytes = Double.NaN;
            while (!process.waitFor(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS)) {
                time = process.info().totalCpuDuration().orElse(time);
                megabytes = Memory.ofProcess(process.pid(), "VmHWM").orElse(megabytes);
            }
            Findings.require(process.exitValue() == 0, "It failed: " + command);
            return new Usage(time.toMillis() / 1e3, megabytes);
        } catch (IOException | InterruptedException failure) {
            throw new IllegalStateException("Can't run " + command + ". ./dev build makes the program.", failure);
        }
    }
}
