package dev.cinderdeep.scenarios;

import dev.cinderdeep.sandbox.harness.Sandbox;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Changes the jars in plugins/. */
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

    /** Installs the class of tests/neighbour-stand-ins under a real plugin's name. */
    static void installNeighbour(Sandbox sandbox, String name, String mainClass) throws IOException {
        Path installed = Files.copy(Sandbox.jar("neighbours.jar"), sandbox.file("plugins/" + name + ".jar"));
        try (FileSystem jar = FileSystems.newFileSystem(installed)) {
            Files.writeString(jar.getPath("plugin.yml"), "name: %s\nversion: '1'\napi-version: '1.21.4'\nmain: %s\n"
                .formatted(name, "org.example.neighbours." + mainClass));
        }
    }
}
