package dev.cinderdeep.bridge;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;

/** Names a kind of machine as the jar's folders do: system, processor, and the C library unless it is glibc. */
public final class Platform {
    /** Alpine's name for the file, and Debian's. */
    private static final Pattern MUSL = Pattern.compile("/ld-musl-\\w+\\.so|-linux-musl/libc\\.so");

    private Platform() {
    }

    /** Such as linux-x86_64-musl. */
    public static String current() {
        return name(System.getProperty("os.name"), System.getProperty("os.arch"), mappedFiles());
    }

    static String name(String osName, String osArch, String mappedFiles) {
        String name = osName.toLowerCase(Locale.ROOT);
        String system = name.startsWith("windows") ? "windows" : name.startsWith("mac") ? "macos" : name;
        String processor = switch (osArch) {
            case "amd64" -> "x86_64";
            case "arm64" -> "aarch64";
            default -> osArch;
        };
        boolean musl = system.equals("linux") && MUSL.matcher(mappedFiles).find();
        return system + "-" + processor + (musl ? "-musl" : "");
    }

    /** A system may have both C libraries installed. What counts is the one that this JVM runs on. */
    private static String mappedFiles() {
        try {
            // File names needn't be valid UTF-8.
            return Files.readString(Path.of("/proc/self/maps"), StandardCharsets.ISO_8859_1);
        } catch (IOException notLinux) {
            return "";
        }
    }
}
