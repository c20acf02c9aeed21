package dev.cinderdeep.sandbox.player;

import dev.cinderdeep.sandbox.command.CommandTree;
import java.util.List;
import net.kyori.adventure.text.Component;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Instance;
import net.minestom.server.network.packet.server.play.DeathCombatEventPacket;
import net.minestom.server.network.packet.server.play.UpdateHealthPacket;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerConnection;

/** A player as Minestom sees one. Health, death and commands are the sandbox's business, so they are kept from it. */
public final class PlayerBody extends Player {
    private float shownHealth = 20;
    private Food hunger = Food.FRESH;

    PlayerBody(PlayerConnection connection, GameProfile profile) {
        super(connection, profile);
        setCanPickupItem(false);
    }

    void showHealth(float health) {
        shownHealth = health;
        getPlayerMeta().setHealth(health);
        if (isActive()) {
            sendPacket(new UpdateHealthPacket(health, getFood(), getFoodSaturation()));
        }
    }

    Food hunger() {
        return hunger;
    }

    void setHunger(Food next) {
        if (next.level() != hunger.level()) {
            setFood(Math.clamp(next.level(), 0, 20));
        }
        hunger = next;
    }

    void showDeath(Component message) {
        refreshIsDead(true);
        sendPacket(new DeathCombatEventPacket(getEntityId(), message));
    }

    void respawnAt(Instance world, Pos place) {
        if (world == getInstance()) {
            setRespawnPoint(place);
            respawn();
        } else {
            refreshIsDead(false);
            setInstance(world, place).join();
        }
    }

    @Override
    public float getHealth() {
        return shownHealth;
    }

    @Override
    protected void refreshHealth() {
        setFood(20);
    }

    /** The sandbox sends its own command tree, once it knows the player's permissions. */
    @Override
    public void refreshCommands() {
        sendPacket(CommandTree.of(List.of()));
    }
}
