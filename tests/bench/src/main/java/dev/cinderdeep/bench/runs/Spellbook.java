package dev.cinderdeep.bench.runs;

import dev.cinderdeep.sandbox.harness.FakePlayer;
import java.util.List;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.instance.block.BlockFace;
import net.minestom.server.network.packet.client.play.ClientInputPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerActionPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerActionPacket.Status;

/** Three abilities for every bot, each cast by its keys as soon as it is ready. */
final class Spellbook {
    private static final int SKILL_TICKS = 8 * 20;
    private static final int DASH_TICKS = 6 * 20;
    private static final int ULTIMATE_TICKS = 40 * 20;
    /** A prime, so that the bots' casts spread over the ticks as people's do. */
    private static final int TICKS_BETWEEN_BOTS = 37;

    private int ticks;

    /** The damage is slight, so that the mobs last as long as they do without it, and the loads can be compared. */
    static void writeTo(Venue venue) {
        venue.sandbox.write("plugins/Cinderdeep/dungeons/crypt/cards.yml", """
                draft: { when: [] }
                cards:
                  skill: { slot: skill, cooldown: 8s, effects: { on-use: ["cone range=5 damage=0.1 then push 1"] } }
                  dash: { slot: dash, cooldown: 6s, effects: { on-use: ["dash 5", "shield 2 2s"] } }
                  ultimate:
                    slot: ultimate
                    cooldown: 40s
                    effects: { on-use: ["chain count=4 damage=0.1", "zone radius=3 for=5s damage=0.1"] }
                """);
        venue.sandbox.write("plugins/Cinderdeep/dungeons/crypt/trigger.yml",
                "run-start: [card skill, card dash, card ultimate]");
    }

    void pressKeys(List<Party> parties) {
        int beat = ticks++;
        for (Party party : parties) {
            for (FakePlayer bot : party.clients()) {
                pressKeys(bot, beat);
                beat += TICKS_BETWEEN_BOTS;
            }
        }
    }

    /** Each period is a tick longer than its cooldown. */
    private static void pressKeys(FakePlayer bot, int beat) {
        if (beat % (SKILL_TICKS + 1) == 0) {
            swapHands(bot);
        }
        if (beat % (DASH_TICKS + 1) == 0 || beat % (DASH_TICKS + 1) == 3) {
            sneak(bot, true);
            sneak(bot, false);
        }
        if (beat % (ULTIMATE_TICKS + 1) == 50) {
            sneak(bot, true);
            swapHands(bot);
            sneak(bot, false);
        }
    }

    private static void swapHands(FakePlayer bot) {
        bot.player().body().addPacketToQueue(
                new ClientPlayerActionPacket(Status.SWAP_ITEM_HAND, Vec.ZERO, BlockFace.BOTTOM, 0));
    }

    private static void sneak(FakePlayer bot, boolean isDown) {
        bot.player().body().addPacketToQueue(new ClientInputPacket(false, false, false, false, false, isDown, false));
    }
}
