package io.lumine.mythic.api.adapters;

public record AbstractLocation(String world, double x, double y, double z) {
}
