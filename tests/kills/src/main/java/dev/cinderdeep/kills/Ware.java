package dev.cinderdeep.kills;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** What the crystal shop sells. No two have one price, as a refusal names only that. */
public enum Ware {
    LAMP(3, 1_000_000, "lapis_lazuli", 3),
    /** Soon sold out. */
    CROWN(5, 3, "netherite_ingot", 1);

    public final int price;
    final int limit;
    final String item;
    final int amount;

    Ware(int price, int limit, String item, int amount) {
        this.price = price;
        this.limit = limit;
        this.item = item;
        this.amount = amount;
    }

    static String shopFile() {
        return Arrays.stream(values()).map(ware -> "  %s: { name: %s, price: %d, limit: %d, run: [give %s %d] }\n"
                .formatted(ware.id(), ware, ware.price, ware.limit, ware.item, ware.amount))
            .collect(Collectors.joining("", "wares:\n", ""));
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
