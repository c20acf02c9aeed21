package dev.cinderdeep.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformTest {
    @ParameterizedTest
    @CsvSource({
        "linux-x86_64,       Linux,               amd64,   /usr/lib/x86_64-linux-gnu/libc.so.6",
        "linux-x86_64,       Linux,               amd64,   /home/musl/ld-musl-notes/libc-2.17.so",
        "linux-aarch64,      Linux,               aarch64, /lib64/libc-2.17.so",
        "linux-x86_64-musl,  Linux,               amd64,   /lib/ld-musl-x86_64.so.1",
        "linux-x86_64-musl,  Linux,               amd64,   /usr/lib/x86_64-linux-musl/libc.so",
        "linux-aarch64-musl, Linux,               aarch64, /lib/ld-musl-aarch64.so.1",
        "windows-x86_64,     Windows Server 2022, amd64,   ''",
        "macos-aarch64,      Mac OS X,            aarch64, ''",
        "macos-x86_64,       Mac OS X,            x86_64,  ''",
        "freebsd-x86_64,     FreeBSD,             amd64,   ''",
    })
    void theLibraryIsPickedBySystemProcessorAndLibc(String platform, String system, String processor, String libc) {
        String maps = "7f2c1a400000-7f2c1a426000 r-xp 00014000 fe:00 1583    " + libc + "\n";
        assertEquals(platform, Platform.name(system, processor, maps));
    }
}
