package io.lumine.mythic.bukkit;

import io.lumine.mythic.api.mobs.MythicMob;
import io.lumine.mythic.core.mobs.ActiveMob;
import io.lumine.mythic.core.mobs.MobExecutor;
import java.util.UUID;
import org.bukkit.Bukkit;
import org.bukkit.Server;
import org.bukkit.command.Command;
import org.bukkit.command.CommandExecutor;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;

/** Makes the stand-in's mobs do on demand what their skills would. */
record StandInCommand(MobExecutor mobs) implements CommandExecutor {
    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
        try {
            switch ((words.length == 0 ? "" : words[0]) + "/" + words.length) {
                case "list/1" -> mobs.getActiveMobs().forEach(mob -> sender.sendMessage(mob.toString()));
                case "spawn/4" -> sender.sendMessage("Spawned " + type(words[1])
                    .spawn(BukkitAdapter.adapt(entity(words[3]).getLocation()), Double.parseDouble(words[2])));
                case "damage/4" -> caster(words[1]).castDamage(entity(words[2]), Double.parseDouble(words[3]));
                case "summon/3" -> sender.sendMessage("Summoned " + caster(words[1]).summon(type(words[2])));
                case "immune/2" -> mobs.makeImmune(caster(words[1]));
                default -> {
                    return false;
                }
            }
        } catch (IllegalArgumentException mistake) {
            sender.sendMessage("Refused: " + mistake.getMessage());
        }
        return true;
    }

    private MythicMob type(String name) {
        return mobs.getMythicMob(name).orElseThrow(() -> new IllegalArgumentException("no mob type " + name));
    }

    private ActiveMob caster(String idOrType) {
        return mobs.getActiveMobs().stream()
            .filter(mob -> mob.getUniqueId().toString().equals(idOrType)
                || mob.getType().getInternalName().equals(idOrType))
            .findFirst().orElseThrow(() -> new IllegalArgumentException("no active mob " + idOrType));
    }

    private static LivingEntity entity(String nameOrId) {
        Server server = Bukkit.getServer();
        for (Player player : server.getOnlinePlayers()) {
            if (player.getName().equals(nameOrId)) {
                return player;
            }
        }
        if (server.getEntity(UUID.fromString(nameOrId)) instanceof LivingEntity living) {
            return living;
        }
        throw new IllegalArgumentException("no entity " + nameOrId);
    }
}
