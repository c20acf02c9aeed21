package dev.cinderdeep.bench.program;

import dev.cinderdeep.bench.meter.Findings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * What one process used, as last seen before it ended.
 *
 * @param megabytes its peak resident memory. NaN without Linux's /proc
 */
record Usage(double seconds, double megabytes) {
    private static final Pattern PEAK = Pattern.compile("VmHWM:\\s+(\\d+) kB");
    private static final int MILLIS_BETWEEN_LOOKS = 2;

    static Usage of(List<String> command) {
        try {
            Process process = new ProcessBuilder(command).redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.INHERIT).start();
            Duration time = Duration.ZERO;
            double megabytes = Double.NaN;
            while (!process.waitFor(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS)) {
                time = process.info().totalCpuDuration().orElse(time);
                megabytes = peak(process, megabytes);
            }
            Findings.require(process.exitValue() == 0, "It failed: " + command);
            return new Usage(time.toMillis() / 1e3, megabytes);
        } catch (IOException | InterruptedException failure) {
            throw new IllegalStateException("Can't run " + command + ". ./dev build makes the program.", failure);
        }
    }

    private static double peak(Process process, double lastSeen) {
        try {
            return PEAK.matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status"))).results()
                    .mapToDouble(found -> Long.parseLong(found.group(1)) * 1024 / 1e6).findFirst().orElse(lastSeen);
        } catch (IOException gone) {
            return lastSeen;
        }
    }
}
