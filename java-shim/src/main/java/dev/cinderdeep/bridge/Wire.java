package dev.cinderdeep.bridge;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Batches as UTF-8 JSON arrays. The field "is" names each element's record. */
final class Wire {
    private static final String TAG = "is";
    private static final Gson GSON = new GsonBuilder()
            .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
            .disableHtmlEscaping()
            .create();
    private static final Map<String, Class<?>> EFFECTS = Arrays.stream(Effect.class.getPermittedSubclasses())
            .collect(Collectors.toUnmodifiableMap(Class::getSimpleName, Function.identity()));

    private Wire() {
    }

    static byte[] encode(Object value) {
        return GSON.toJson(value).getBytes(StandardCharsets.UTF_8);
    }

    static byte[] encodeEvents(List<Event> events) {
        JsonArray batch = new JsonArray(events.size());
        for (Event event : events) {
            JsonObject fields = GSON.toJsonTree(event).getAsJsonObject();
            fields.addProperty(TAG, event.getClass().getSimpleName());
            batch.add(fields);
        }
        return encode(batch);
    }

    static List<Effect> decodeEffects(byte[] batch) {
        List<Effect> effects = new ArrayList<>();
        for (JsonElement fields : parse(batch).getAsJsonArray()) {
            String name = fields.getAsJsonObject().get(TAG).getAsString();
            effects.add((Effect) GSON.fromJson(fields, Objects.requireNonNull(EFFECTS.get(name), name)));
        }
        return effects;
    }

    static List<String> decodeWords(byte[] words) {
        return parse(words).getAsJsonArray().asList().stream().map(JsonElement::getAsString).toList();
    }

    private static JsonElement parse(byte[] json) {
        return JsonParser.parseString(new String(json, StandardCharsets.UTF_8));
    }
}
