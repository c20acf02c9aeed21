package dev.cinderdeep.bridge;

import dev.cinderdeep.bridge.LoadFailure.Reason;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes the library for this machine out of the jar and loads it. */
public final class NativeLibrary {
    private static final String COPY_PREFIX = "cinderdeep-native-";
    /** A younger copy may be about to be loaded by another server that shares the folder. */
    private static final Duration STALE_AFTER = Duration.ofMinutes(1);

    /** Once per class loader: disabling and enabling the same plugin object finds the calls already bound. */
    private static boolean loaded;

    private NativeLibrary() {
    }

    /** Tries the plugin's folder, then the temporary one, as either may be read-only or mounted noexec. */
    public static void load(Function<String, @Nullable InputStream> jar, Path pluginFolder) throws LoadFailure {
        if (loaded) {
            return;
        }
        byte[] library = read(jar);
        try {
            loadCopy(library, pluginFolder.resolve("native"));
        } catch (LoadFailure first) {
            try {
                loadCopy(library, Path.of(System.getProperty("java.io.tmpdir")));
            } catch (LoadFailure second) {
                first.addSuppressed(second);
                throw first;
            }
        }
        loaded = true;
    }

    private static byte[] read(Function<String, @Nullable InputStream> jar) throws LoadFailure {
        String platform = platform();
        String entry = "natives/" + platform + "/" + System.mapLibraryName("cinderdeep_bridge");
        try (InputStream library = jar.apply(entry)) {
            if (library == null) {
                throw new LoadFailure(Reason.UNKNOWN_PLATFORM, platform);
            }
            return library.readAllBytes();
        } catch (IOException e) {
            throw new LoadFailure(Reason.NOT_LOADABLE, e.toString());
        }
    }

    private static String platform() {
        String name = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String system = name.startsWith("windows") ? "windows" : name.startsWith("mac") ? "macos" : name;
        String arch = System.getProperty("os.arch");
        return system + "-" + switch (arch) {
            case "amd64" -> "x86_64";
            case "arm64" -> "aarch64";
            default -> arch;
        };
    }

    /** A second class loader can't load the same path, and overwriting a loaded library crashes the JVM. */
    @SuppressWarnings("restricted")
    private static void loadCopy(byte[] library, Path folder) throws LoadFailure {
        File copy;
        try {
            Files.createDirectories(folder);
            sweep(folder.toFile());
            copy = Files.createTempFile(folder, COPY_PREFIX, System.mapLibraryName("")).toFile();
            Files.write(copy.toPath(), library);
        } catch (IOException e) {
            throw new LoadFailure(Reason.NOT_WRITABLE, e.toString());
        }
        try {
            System.load(copy.getAbsolutePath());
        } catch (IllegalCallerException e) {
            throw new LoadFailure(Reason.ACCESS_DENIED, e.toString());
        } catch (UnsatisfiedLinkError e) {
            boolean noexec = e.toString().contains("failed to map segment");
            throw new LoadFailure(noexec ? Reason.NOT_EXECUTABLE : Reason.NOT_LOADABLE, e.toString());
        } finally {
            // Windows refuses while the library is loaded; the next start sweeps it.
            copy.delete();
        }
    }

    private static void sweep(File folder) {
        long staleBefore = System.currentTimeMillis() - STALE_AFTER.toMillis();
        File[] stale = folder.listFiles(
                file -> file.getName().startsWith(COPY_PREFIX) && file.lastModified() < staleBefore);
        if (stale != null) {
            for (File copy : stale) {
                copy.delete();
            }
        }
    }
}
