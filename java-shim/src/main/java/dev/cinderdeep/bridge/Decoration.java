// Generated. Don't edit this file: change the Rust type, then run
// UPDATE_JAVA=1 cargo test -p cinderdeep-base --test java_records
package dev.cinderdeep.bridge;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Generated from rust/base/src/wire/decoration.rs, which has the documentation. */
public record Decoration(Effect.Pos at, @Nullable List<SignSide> sign, @Nullable List<Pattern> patterns,
        @Nullable Head head, @Nullable String note) {
    public record Head(@Nullable String skin, @Nullable String owner) { }

    public record Pattern(String pattern, String color) { }

    public record SignSide(List<String> lines, String color, boolean glowing) { }
}
