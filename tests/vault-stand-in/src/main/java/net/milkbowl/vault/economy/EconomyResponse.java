package net.milkbowl.vault.economy;

public class EconomyResponse {
    public enum ResponseType { SUCCESS, FAILURE, NOT_IMPLEMENTED }

    public final ResponseType type;

    public EconomyResponse(ResponseType type) {
        this.type = type;
    }

    public boolean transactionSuccess() {
        return type == ResponseType.SUCCESS;
    }
}
