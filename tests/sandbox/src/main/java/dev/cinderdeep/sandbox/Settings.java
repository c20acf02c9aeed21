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

/**
 * The owner's settings that the sandbox reads.
 *
 * @param sharesClock {@code time.affects-all-worlds} of Paper 26
 * @param hasTerrainPack any datapack is taken for one that replaces the overworld, as Terralith does
 */
public record Settings(InetSocketAddress address, String levelName, GameMode gameMode, Difficulty difficulty,
    int viewDistance, boolean sharesClock, boolean hasTerrainPack) {

    public static Settings read(Path folder) throws IOException {
        Properties properties = new Properties();
        Path file = folder.resolve("server.properties");
        if (Files.exists(file)) {
            properties.load(new StringReader(Files.readString(file)));
        }
        String levelName = properties.getProperty("level-name", "world");
        Path paper = folder.resolve("config/paper-global.yml");
        return new Settings(
            new InetSocketAddress(loopback(properties.getProperty("server-ip", "").strip()),
                Integer.parseInt(properties.getProperty("server-port", "25565").strip())),
            levelName,
            GameMode.valueOf(properties.getProperty("gamemode", "survival").toUpperCase(Locale.ROOT)),
            Difficulty.valueOf(properties.getProperty("difficulty", "easy").toUpperCase(Locale.ROOT)),
            Math.clamp(Integer.parseInt(properties.getProperty("view-distance", "4").strip()), 2, 8),
            Files.exists(paper) && Files.readString(paper).contains("affects-all-worlds: true"),
            Files.isDirectory(folder.resolve(levelName).resolve("datapacks")));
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
