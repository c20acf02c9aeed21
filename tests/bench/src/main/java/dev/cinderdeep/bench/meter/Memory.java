package dev.cinderdeep.bench.meter;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.foreign.ValueLayout;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.OptionalDouble;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * Memory in use after a full collection, in megabytes.
 *
 * @param shim the objects of the plugin's own classes, without the JDK's collections and strings that they hold
 * @param outsideJvm what malloc has given out, less what the JVM took. NaN without glibc
 */
public record Memory(String name, double heap, double shim, double outsideJvm) {
    public static final String HEADING = "%-40s %9s %9s %9s".formatted("MB", "heap", "shim", "native");
    private static final double MEGABYTE = 1e6;
    private static final Pattern JVM_MALLOC = Pattern.compile("malloc: (\\d+) #(\\d+)");
    private static final Pattern SHIM_CLASS =
            Pattern.compile("(\\d+) +dev\\.cinderdeep\\.(?!sandbox|serverapi|bench)");
    /** Glibc's {@code struct mallinfo2}, with the places of {@code hblkhd} and {@code uordblks}. */
    private static final int FIELDS = 10;
    private static final int MAPPED = 4;
    private static final int ALLOCATED = 7;
    /** Glibc's header and mean padding. The JVM counts neither, and has ever more blocks as it compiles. */
    private static final int BYTES_AROUND_A_BLOCK = 16;
    private static final int READINGS = 9;
    private static final long NANOS_BETWEEN_READINGS = 100_000_000;

    public static Memory measure(String name) {
        long shim = SHIM_CLASS.matcher(diagnose("gcClassHistogram")).results()
                .mapToLong(row -> Long.parseLong(row.group(1))).sum();
        System.gc();
        long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        double outsideJvm = Linker.nativeLinker().defaultLookup().find("mallinfo2")
                .map(Memory::outsideJvm).orElse(Double.NaN);
        return new Memory(name, heap / MEGABYTE, shim / MEGABYTE, outsideJvm / MEGABYTE);
    }

    /** Of the whole process, after a full collection. NaN without Linux's /proc. */
    public static double resident() {
        System.gc();
        return ofProcess(ProcessHandle.current().pid(), "VmRSS").orElse(Double.NaN);
    }

    /** One figure of /proc's {@code status}. Empty for a process that has ended. */
    public static OptionalDouble ofProcess(long pid, String figure) {
        try {
            String status = Files.readString(Path.of("/proc/" + pid + "/status"));
            return Pattern.compile(figure + ":\\s+(\\d+) kB").matcher(status).results()
                    .mapToDouble(found -> Long.parseLong(found.group(1)) * 1024 / MEGABYTE).findFirst();
        } catch (IOException gone) {
            return OptionalDouble.empty();
        }
    }

    public String row() {
        return "%-40s %9.2f %9.2f %9.2f".formatted(name, heap, shim, outsideJvm);
    }

    /** A median, as the JVM's compilers take and free megabytes between the two halves of a reading. */
    private static double outsideJvm(MemorySegment mallinfo) {
        return LongStream.generate(() -> {
            LockSupport.parkNanos(NANOS_BETWEEN_READINGS);
            return allocated(mallinfo) - takenByJvm();
        }).limit(READINGS).sorted().toArray()[READINGS / 2];
    }

    @SuppressWarnings("restricted")
    private static long allocated(MemorySegment mallinfo) {
        MemoryLayout[] fields = Collections.nCopies(FIELDS, ValueLayout.JAVA_LONG).toArray(MemoryLayout[]::new);
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment info = (MemorySegment) Linker.nativeLinker()
                    .downcallHandle(mallinfo, FunctionDescriptor.of(MemoryLayout.structLayout(fields)))
                    .invokeExact((SegmentAllocator) arena);
            return info.getAtIndex(ValueLayout.JAVA_LONG, MAPPED) + info.getAtIndex(ValueLayout.JAVA_LONG, ALLOCATED);
        } catch (Throwable failure) {
            throw new IllegalStateException("Can't call mallinfo2", failure);
        }
    }

    private static long takenByJvm() {
        Matcher total = JVM_MALLOC.matcher(diagnose("vmNativeMemory", "summary", "scale=b"));
        if (!total.find()) {
            throw new IllegalStateException("Start Java with -XX:NativeMemoryTracking=summary");
        }
        return Long.parseLong(total.group(1)) + Long.parseLong(total.group(2)) * BYTES_AROUND_A_BLOCK;
    }

    private static String diagnose(String command, String... arguments) {
        try {
            return (String) ManagementFactory.getPlatformMBeanServer().invoke(
                    new ObjectName("com.sun.management:type=DiagnosticCommand"), command,
                    new Object[] {arguments}, new String[] {String[].class.getName()});
        } catch (JMException failure) {
            throw new IllegalStateException("This JVM has no " + command, failure);
        }
    }
}
