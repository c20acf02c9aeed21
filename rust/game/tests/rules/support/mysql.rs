//! The server that `./dev test --mysql` starts.

use std::sync::atomic::{AtomicU32, Ordering};

use cinderdeep_base::database::Storage;

use super::Files;

pub const PASSWORD: &str = "p@ss #w0rd";

pub fn port() -> Option<u16> {
    std::env::var("CINDERDEEP_MYSQL_PORT").ok()?.parse().ok()
}

/// Of tables that no other test has.
pub fn fresh_prefix() -> String {
    static TAKEN: AtomicU32 = AtomicU32::new(0);
    format!("t{}_{}_", std::process::id(), TAKEN.fetch_add(1, Ordering::Relaxed))
}

/// The text of a config.yml. A further key of the `mysql` section may be added at its end.
pub fn config(port: u16, prefix: &str) -> String {
    format!(
        "storage: mysql\nmysql:\n  host: 127.0.0.1\n  port: {port}\n  password: '{PASSWORD}'\n  table-prefix: {prefix}\n"
    )
}

/// With no TLS, which the tests of a network cover.
pub fn storage(port: u16, prefix: &str) -> Storage {
    Files(Default::default())
        .file("config.yml", &(config(port, prefix) + "  tls: off"))
        .content()
        .settings
        .storage
        .clone()
}
