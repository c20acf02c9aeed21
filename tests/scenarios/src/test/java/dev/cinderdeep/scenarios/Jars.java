package dev.cinderdeep.scenarios;

import dev.cinderdeep.sandbox.harness.Sandbox;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Damages the installed jar. */
final class Jars {
    private Jars() {
    }

    /** With no bytes, the library is removed. */
    static void replaceLibrary(Sandbox sandbox, byte[] bytes) throws IOException {
        Path installed = sandbox.file("plugins/" + Sandbox.jar("cinderdeep.jar").getFileName());
        try (FileSystem jar = FileSystems.newFileSystem(installed, Map.of("compressionMethod", "STORED"));
                var files = Files.walk(jar.getPath("natives"))) {
            for (Path library : files.filter(Files::isRegularFile).toList()) {
                Files.delete(library);
                if (bytes != null) {
                    Files.write(library, bytes);
                }
            }
        }
    }
}
