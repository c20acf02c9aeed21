package dev.cinderdeep.sandbox;

import java.io.IOException;
import java.io.StringReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Properties;
import org.bukkit.Difficulty;
import org.bukkit.GameMode;

/** The keys of server.properties that the sandbox reads. */
public record Settings(InetSocketAddress address, String levelName, GameMode gameMode, Difficulty difficulty,
    int viewDistance) {

    public static Settings read(Path folder) throws IOException {
        Properties properties = new Properties();
        Path file = folder.resolve("server.properties");
        if (Files.exists(file)) {
            properties.load(new StringReader(Files.readString(file)));
        }
        return new Settings(
            new InetSocketAddress(loopback(properties.getProperty("server-ip", "").strip()),
                Integer.parseInt(properties.getProperty("server-port", "25565").strip())),
            properties.getProperty("level-name", "world"),
            GameMode.valueOf(properties.getProperty("gamemode", "survival").toUpperCase(Locale.ROOT)),
            Difficulty.valueOf(properties.getProperty("difficulty", "easy").toUpperCase(Locale.ROOT)),
            Math.clamp(Integer.parseInt(properties.getProperty("view-distance", "4").strip()), 2, 8));
    }

    // Anyone may log in under any name, so no other machine may reach the sandbox.
    private static InetAddress loopback(String host) {
        InetAddress address = InetAddress.ofLiteral(host.isEmpty() || host.equals("localhost") ? "127.0.0.1" : host);
        if (!address.isLoopbackAddress()) {
            throw new IllegalArgumentException("server-ip is " + host + ", but the sandbox binds only loopback");
        }
        return address;
    }
}
