package dev.cinderdeep.bench.meter;

import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.MethodModel;
import java.lang.constant.ClassDesc;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.bukkit.event.Event;
import org.bukkit.event.EventHandler;

/** Finds the events that a plugin listens to in its jar, so that the meter misses none and times no other. */
final class Handlers {
    private static final ClassDesc MARK = ClassDesc.of(EventHandler.class.getName());

    private Handlers() {
    }

    static Set<Class<? extends Event>> eventsOf(Path pluginJar) {
        Set<Class<? extends Event>> events = new LinkedHashSet<>();
        try (ZipFile jar = new ZipFile(pluginJar.toFile())) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().endsWith(".class")) {
                    try (InputStream code = jar.getInputStream(entry)) {
                        ClassFile.of().parse(code.readAllBytes()).methods().stream().filter(Handlers::isHandler)
                                .map(Handlers::eventOf).forEach(events::add);
                    }
                }
            }
        } catch (IOException failure) {
            throw new IllegalStateException("Can't read " + pluginJar, failure);
        }
        return events;
    }

    private static boolean isHandler(MethodModel method) {
        return method.findAttribute(Attributes.runtimeVisibleAnnotations()).stream()
                .flatMap(found -> found.annotations().stream()).anyMatch(mark -> mark.classSymbol().equals(MARK));
    }

    private static Class<? extends Event> eventOf(MethodModel handler) {
        ClassDesc event = handler.methodTypeSymbol().parameterType(0);
        try {
            return Class.forName(event.packageName() + "." + event.displayName()).asSubclass(Event.class);
        } catch (ClassNotFoundException failure) {
            throw new IllegalStateException("The sandbox has no " + event.displayName(), failure);
        }
    }
}
