package dev.cinderdeep.sandbox.command;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.minestom.server.command.ArgumentParserType;
import net.minestom.server.network.packet.server.play.DeclareCommandsPacket;
import net.minestom.server.network.packet.server.play.DeclareCommandsPacket.Node;
import net.minestom.server.network.packet.server.play.DeclareCommandsPacket.NodeType;

/** Tells a client which commands exist. Each takes the rest of the line, and asks the server to complete it. */
public final class CommandTree {
    private static final byte GREEDY_PHRASE = 2;

    private CommandTree() {
    }

    public static DeclareCommandsPacket of(List<String> labels) {
        Node rest = node(DeclareCommandsPacket.getFlag(NodeType.ARGUMENT, true, false, true), "args");
        rest.parser = ArgumentParserType.STRING;
        rest.properties = new byte[] {GREEDY_PHRASE};
        rest.suggestionsType = "minecraft:ask_server";
        List<Node> nodes = new ArrayList<>(List.of(rest));
        for (String label : labels) {
            nodes.add(node(DeclareCommandsPacket.getFlag(NodeType.LITERAL, true, false, false), label, 0));
        }
        byte rootFlags = DeclareCommandsPacket.getFlag(NodeType.ROOT, false, false, false);
        nodes.add(node(rootFlags, "", IntStream.rangeClosed(1, labels.size()).toArray()));
        return new DeclareCommandsPacket(nodes, nodes.size() - 1);
    }

    private static Node node(byte flags, String name, int... children) {
        Node node = new Node();
        node.flags = flags;
        node.name = name;
        node.children = children;
        return node;
    }
}
