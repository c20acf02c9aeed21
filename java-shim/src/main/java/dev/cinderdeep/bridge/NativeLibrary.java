package dev.cinderdeep.bridge;

import dev.cinderdeep.bridge.LoadFailure.Reason;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes the library for this machine out of the jar and loads it. */
public final class NativeLibrary {
    private static final String COPY_PREFIX = "cinderdeep-native-";
    /** A younger copy may be about to be loaded by another server that shares the folder. */
    private static final Duration STALE_AFTER = Duration.ofMinutes(1);
    private static final char UNDECODED = '\uFFFD';

    /** Once per class loader: disabling and enabling the same plugin object finds the calls already bound. */
    private static boolean loaded;

    private NativeLibrary() {
    }

    /** Tries the plugin's folder, then the temporary one, as either may be read-only or mounted noexec. */
    public static void load(Function<String, @Nullable InputStream> jar, Path pluginFolder) throws LoadFailure {
        if (loaded) {
            return;
        }
        requireReadablePath(pluginFolder);
        byte[] library = read(jar);
        try {
            loadCopy(library, new File(pluginFolder.toFile(), "native"));
        } catch (LoadFailure first) {
            try {
                loadCopy(library, new File(System.getProperty("java.io.tmpdir")));
            } catch (LoadFailure second) {
                // A better folder is no cure when the library itself is refused.
                throw second.isAboutTheFolder() ? first : second;
            }
        }
        loaded = true;
    }

    private static byte[] read(Function<String, @Nullable InputStream> jar) throws LoadFailure {
        String platform = Platform.current();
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

    /**
     * Java decodes the working folder's name by the locale. What it can't decode is lost, and the core would keep the
     * owner's files in a new folder of the garbled name.
     */
    private static void requireReadablePath(Path pluginFolder) throws LoadFailure {
        String path = pluginFolder.toFile().getAbsolutePath();
        if (path.indexOf(UNDECODED) >= 0) {
            throw new LoadFailure(Reason.GARBLED_PATH, path);
        }
    }

    /** A second class loader can't load the same path, and overwriting a loaded library crashes the JVM. */
    @SuppressWarnings("restricted")
    private static void loadCopy(byte[] library, File folder) throws LoadFailure {
        File copy;
        try {
            Files.createDirectories(folder.toPath());
            sweep(folder);
            copy = Files.createTempFile(folder.toPath(), COPY_PREFIX, System.mapLibraryName("")).toFile();
            Files.write(copy.toPath(), library);
        } catch (IOException | InvalidPathException e) {
            throw new LoadFailure(Reason.NOT_WRITABLE, e.toString());
        }
        try {
            System.load(copy.getAbsolutePath());
        } catch (IllegalCallerException e) {
            throw new LoadFailure(Reason.ACCESS_DENIED, e.toString());
        } catch (UnsatisfiedLinkError e) {
            throw new LoadFailure(whyRefused(copy), e.toString());
        } finally {
            // Windows refuses while the library is loaded; the next start sweeps it.
            copy.delete();
        }
    }

    /** Asks the system, as the error's words differ by C library and by language. */
    private static Reason whyRefused(File copy) {
        if (copy.setExecutable(true) && !Files.isExecutable(copy.toPath())) {
            return Reason.NOT_EXECUTABLE;
        }
        // On Windows, Java names a library in the system's code page.
        Charset names = Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"), Charset.defaultCharset());
        return names.newEncoder().canEncode(copy.getAbsolutePath()) ? Reason.NOT_LOADABLE : Reason.GARBLED_PATH;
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
