package dev.cinderdeep.kills.server;

import dev.cinderdeep.kills.Statement;
import dev.cinderdeep.kills.Ware;

/** One player's orders in the crystal shop, and the answers that they read. */
final class Shopper {
    private final Client client;
    private boolean isWaiting;

    Shopper(Client client) {
        this.client = client;
    }

    boolean isWaiting() {
        return isWaiting;
    }

    void order(Ware ware) {
        Statement.SHOPPED.make(client.name, ware);
        client.type("cd shop buy " + ware.id());
        isWaiting = true;
    }

    void giveUp() {
        isWaiting = false;
    }

    void read(String line) {
        for (Ware ware : Ware.values()) {
            if (line.contains("You bought " + ware)) {
                answer(Statement.SOLD, ware);
            } else if (line.contains("That costs " + ware.price + " crystals")) {
                answer(Statement.DECLINED, ware);
            }
        }
        if (line.contains("as often as you may")) {
            answer(Statement.DECLINED, Ware.CROWN);
        }
    }

    private void answer(Statement answer, Ware ware) {
        answer.make(client.name, ware);
        isWaiting = false;
    }
}
