package dev.cinderdeep.bridge;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;

/**
 * Loads the plugin jar's library as a server would, and plays the working folder's events.json to it. Prints what comes
 * back, for scripts/hosts.sh to judge.
 */
public final class Probe {
    private static final int POLLS = 6000;
    private static final int NO_SUCH_BLOW = 99;

    private Probe() {
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        try {
            NativeLibrary.load(Probe.class.getClassLoader()::getResourceAsStream, Path.of("plugins", "Cinderdeep"));
        } catch (LoadFailure e) {
            System.out.println("refused: " + e.key() + ": " + e.getMessage());
            System.exit(1);
        }
        System.out.println(Platform.current() + " on Java " + Runtime.version().feature());
        Core core = Core.open(new GsonBuilder().setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
                .create().fromJson(Files.readString(Path.of("hello.json")), Core.Hello.class));
        try {
            Native.hit(0, 0, 1, 0, 0, NO_SUCH_BLOW, 1, 0, 1, 20, 0, 0, 1);
        } catch (RuntimeException panic) {
            System.out.println("thrown: " + panic.getMessage());
        }
        System.out.println("healing: " + core.healing(0, new UUID(1, 2), 2.5));
        byte[] first = Native.exchange(Files.readAllBytes(Path.of("events.json")));
        List<Effect> effects = first == null ? List.of() : Wire.decodeEffects(first);
        for (int poll = 0; poll < POLLS && !effects.toString().contains("now has"); poll++) {
            Thread.sleep(10);
            effects = core.exchange(List.of());
        }
        System.out.println(effects);
        System.out.println("closed: " + core.close());
    }
}
