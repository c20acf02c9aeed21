package dev.cinderdeep.bridge;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Batches as UTF-8 JSON arrays. Each element's first field, "is", names its record. They are streamed, as a tree of
 * JSON costs more than the core's own work.
 */
final class Wire {
    private static final String TAG = "is";
    /** HotSpot compiles a method after 200 calls. */
    private static final int ROUNDS_TO_WARM = 300;
    private static final Gson GSON = new GsonBuilder()
            .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
            .disableHtmlEscaping()
            .registerTypeAdapter(EliteAct.class, new ActAdapter())
            .create();
    private static final Map<String, Class<?>> EFFECTS = recordsOf(Effect.class);
    private static final Map<String, Class<?>> ACTS = recordsOf(EliteAct.class);

    private Wire() {
    }

    private static Map<String, Class<?>> recordsOf(Class<?> sealed) {
        return Arrays.stream(sealed.getPermittedSubclasses())
                .collect(Collectors.toUnmodifiableMap(Class::getSimpleName, Function.identity()));
    }

    /**
     * Gson builds a record's adapter at its first use, and the JVM links a constructor or accessor at its first call.
     * The rounds get the code that all records share compiled.
     */
    static void warmUp() {
        Arrays.stream(Effect.class.getDeclaredClasses()).filter(Class::isRecord).forEach(Wire::blank);
        encodeEvents(Arrays.stream(Event.class.getPermittedSubclasses()).map(type -> (Event) blank(type)).toList());
        UUID someone = new UUID(1, 1);
        List<String> words = List.of("some", "words");
        List<Event> events = List.of(new Event.Command(new Event.Sender(someone, "name", "en_us", words), words));
        byte[] effects = ("[{'is':'Message','player':'" + someone + "','text':'words'},"
                + "{'is':'BuildMore','plot':1,'runs':[1,2,3,4]}]").replace('\'', '"').getBytes(StandardCharsets.UTF_8);
        for (int round = 0; round < ROUNDS_TO_WARM; round++) {
            encodeEvents(events);
            decodeEffects(effects);
        }
    }

    private static Object blank(Class<?> type) {
        return GSON.fromJson("{}", type);
    }

    static byte[] encode(Object value) {
        return GSON.toJson(value).getBytes(StandardCharsets.UTF_8);
    }

    static byte[] encodeEvents(List<Event> events) {
        StringWriter json = new StringWriter();
        try (EventWriter writer = new EventWriter(json)) {
            writer.beginArray();
            for (Event event : events) {
                writer.write(event);
            }
            writer.endArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return json.toString().getBytes(StandardCharsets.UTF_8);
    }

    static List<Effect> decodeEffects(byte[] batch) {
        List<Effect> effects = new ArrayList<>();
        try (EffectReader reader = new EffectReader(new String(batch, StandardCharsets.UTF_8))) {
            reader.beginArray();
            while (reader.hasNext()) {
                effects.add((Effect) reader.read(EFFECTS));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return effects;
    }

    static List<String> decodeWords(byte[] words) {
        return List.of(decode(words, String[].class));
    }

    static <T> T decode(byte[] json, Class<T> type) {
        return GSON.fromJson(new String(json, StandardCharsets.UTF_8), type);
    }

    /** Slips the tag into the object that Gson opens for an event. */
    private static final class EventWriter extends JsonWriter {
        private @Nullable String tag;

        EventWriter(Writer json) {
            super(json);
        }

        void write(Event event) {
            tag = event.getClass().getSimpleName();
            GSON.toJson(event, event.getClass(), this);
        }

        @Override
        public JsonWriter beginObject() throws IOException {
            super.beginObject();
            if (tag != null) {
                name(TAG).value(tag);
                tag = null;
            }
            return this;
        }
    }

    /** An act stands inside an effect, and is tagged as one. */
    private static final class ActAdapter extends TypeAdapter<EliteAct> {
        @Override
        public EliteAct read(JsonReader reader) throws IOException {
            return (EliteAct) ((EffectReader) reader).read(ACTS);
        }

        @Override
        public void write(JsonWriter writer, EliteAct act) {
            throw new UnsupportedOperationException("Only the core sends acts");
        }
    }

    /** Opens an effect's object to read its tag, and has Gson go on from there. */
    private static final class EffectReader extends JsonReader {
        private boolean isOpened;

        EffectReader(String json) {
            super(new StringReader(json));
        }

        Object read(Map<String, Class<?>> records) throws IOException {
            super.beginObject();
            if (!TAG.equals(nextName())) {
                throw new JsonParseException("An effect must begin with its tag, at " + getPath());
            }
            String name = nextString();
            isOpened = true;
            return GSON.getAdapter(Objects.requireNonNull(records.get(name), name)).read(this);
        }

        @Override
        public void beginObject() throws IOException {
            if (!isOpened) {
                super.beginObject();
            }
            isOpened = false;
        }
    }
}
