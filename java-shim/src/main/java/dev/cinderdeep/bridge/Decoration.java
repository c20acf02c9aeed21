package dev.cinderdeep.bridge;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a block holds besides its state. Mirrors rust/base/src/wire/decoration.rs, which documents each field. */
public record Decoration(Effect.Pos at, @Nullable List<SignSide> sign, @Nullable List<Pattern> patterns,
        @Nullable Head head, @Nullable String note) {
    public record SignSide(List<String> lines, String color, boolean glowing) { }

    public record Pattern(String pattern, String color) { }

    public record Head(@Nullable String skin, @Nullable String owner) { }
}
