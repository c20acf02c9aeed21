package dev.cinderdeep.sandbox.command;

import dev.cinderdeep.sandbox.combat.Effects;
import dev.cinderdeep.sandbox.command.VanillaCommand.Refusal;
import dev.cinderdeep.sandbox.entity.SandboxEntity;
import dev.cinderdeep.sandbox.entity.SandboxLiving;
import dev.cinderdeep.sandbox.player.SandboxPlayer;
import dev.cinderdeep.sandbox.world.SandboxWorld;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Registry;
import org.bukkit.entity.EntityType;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.EntityPotionEffectEvent.Cause;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.potion.PotionEffect;
import org.bukkit.potion.PotionEffectType;

/** Vanilla's effect, experience, gamemode, kill, summon and tp. */
final class EntityCommands {
    private static final int MOST_LEVELS = 1_000_000;

    private EntityCommands() {
    }

    static Map<String, VanillaCommand.Body> all() {
        return Map.of(
            "effect", arguments -> arguments.skip("clear") ? clearEffects(arguments) : giveEffect(arguments),
            "experience", EntityCommands::experience,
            "xp", EntityCommands::experience,
            "gamemode", EntityCommands::gameMode,
            "kill", EntityCommands::kill,
            "summon", EntityCommands::summon,
            "teleport", EntityCommands::teleport,
            "tp", EntityCommands::teleport);
    }

    private static String giveEffect(Arguments arguments) {
        arguments.expect("give");
        List<SandboxEntity> targets = arguments.entities();
        PotionEffectType type = arguments.keyed("effect", Registry.EFFECT::get);
        boolean instant = type.getKey().getKey().startsWith("instant_");
        int ticks = arguments.skip("infinite") ? PotionEffect.INFINITE_DURATION
            : instant ? arguments.integer(1, 1_000_000, 1) : 20 * arguments.integer(1, 1_000_000, 30);
        int amplifier = arguments.integer(0, 255, 0);
        boolean particles = arguments.skip("false") || !arguments.skip("true");
        arguments.end();
        PotionEffect effect = new PotionEffect(type, ticks, amplifier, false, particles);
        living(targets).forEach(it -> it.effects().add(effect, Cause.COMMAND));
        return "Applied effect " + type.getKey().getKey() + " to " + Arguments.describe(targets);
    }

    private static String clearEffects(Arguments arguments) {
        List<SandboxEntity> targets = arguments.entitiesOrSelf();
        PotionEffectType only = arguments.left() == 0 ? null : arguments.keyed("effect", Registry.EFFECT::get);
        arguments.end();
        living(targets).forEach(only == null ? it -> it.effects().clear(Cause.COMMAND)
            : it -> it.effects().remove(Effects.of(only), Cause.COMMAND));
        return "Removed effects from " + Arguments.describe(targets);
    }

    private static String experience(Arguments arguments) {
        boolean adds = arguments.skip("add");
        if (!adds) {
            arguments.expect("set");
        }
        List<SandboxPlayer> players = Arguments.players(arguments.entities());
        int levels = arguments.integer(adds ? -MOST_LEVELS : 0, MOST_LEVELS, 0);
        arguments.expect("levels");
        arguments.end();
        players.forEach(player -> player.setLevel(Math.max(0, levels + (adds ? player.getLevel() : 0))));
        return (adds ? "Gave " : "Set ") + levels + " experience levels " + (adds ? "to " : "on ")
            + Arguments.describe(players);
    }

    private static String gameMode(Arguments arguments) {
        String name = arguments.word();
        GameMode mode = Stream.of(GameMode.values()).filter(it -> it.name().toLowerCase(Locale.ROOT).equals(name))
            .findAny().orElseThrow(() -> new Refusal("Unknown game mode: " + name));
        List<SandboxPlayer> players = Arguments.players(arguments.entitiesOrSelf());
        arguments.end();
        players.forEach(player -> player.setGameMode(mode));
        return "Set " + Arguments.describe(players) + "'s game mode to " + name;
    }

    private static String kill(Arguments arguments) {
        List<SandboxEntity> targets = arguments.entitiesOrSelf();
        arguments.end();
        targets.forEach(SandboxEntity::kill);
        return "Killed " + Arguments.describe(targets);
    }

    private static String summon(Arguments arguments) {
        EntityType type = arguments.keyed("entity type", Registry.ENTITY_TYPE::get);
        Location place = arguments.left() == 0 ? arguments.origin() : arguments.position();
        if (arguments.left() > 0) {
            throw new Refusal("The sandbox doesn't act out NBT in summon");
        }
        SandboxWorld world = SandboxWorld.of(place);
        SandboxEntity entity = world.entities().create(type, place, true);
        if (!world.entities().add(entity, CreatureSpawnEvent.SpawnReason.COMMAND)) {
            throw new Refusal("Unable to summon entity");
        }
        return "Summoned new " + entity.getName();
    }

    private static String teleport(Arguments arguments) {
        boolean movesSender = arguments.left() == 1 || arguments.left() == 3;
        List<SandboxEntity> targets = movesSender ? arguments.select("@s") : arguments.entities();
        boolean keepsFacing = arguments.left() == 3;
        Location to = arguments.left() == 1 ? arguments.entities().getFirst().getLocation() : arguments.position();
        if (arguments.left() > 0) {
            to.setYaw((float) Arguments.number(arguments.word()));
            to.setPitch((float) Arguments.number(arguments.word()));
        }
        arguments.end();
        for (SandboxEntity target : targets) {
            if (keepsFacing) {
                to.setYaw(target.getLocation().getYaw());
                to.setPitch(target.getLocation().getPitch());
            }
            target.teleport(to, PlayerTeleportEvent.TeleportCause.COMMAND);
        }
        return "Teleported " + Arguments.describe(targets) + " to " + to.getX() + ", " + to.getY() + ", " + to.getZ();
    }

    private static Stream<SandboxLiving> living(List<SandboxEntity> entities) {
        return entities.stream().filter(SandboxLiving.class::isInstance).map(SandboxLiving.class::cast);
    }
}
