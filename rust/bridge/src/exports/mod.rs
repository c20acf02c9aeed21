//! The methods of `dev.cinderdeep.bridge.Native`. Any error or panic in one becomes a Java exception.

#![allow(unsafe_code, reason = "the JVM finds these functions by their unmangled names")]

#[cfg(debug_assertions)]
mod tripwire;

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError};

use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Blow, ExactPosition, Hit, Swing, SwingKind};
use cinderdeep_game::Game;
use jni::errors::ThrowRuntimeExAndDefault;
use jni::objects::{JByteArray, JClass, JLongArray};
use jni::sys::{jboolean, jdouble, jint, jlong};
use jni::{Env, EnvUnowned};
use serde::Serialize;
use serde::de::DeserializeOwned;
use uuid::Uuid;

use crate::host::Host;

/// Each load of the plugin loads its own copy of this library, and so has its own game. On Paper 1.21.4
/// the console completes commands on another thread.
static HOST: Mutex<Option<Host>> = Mutex::new(None);

/// An array of an enum's variants. As a constant, it doesn't compile if one is missing or out of order.
macro_rules! every_variant {
    ($($variant:path),+) => {{
        let variants = [$($variant),+];
        let mut ordinal = 0;
        while ordinal < variants.len() {
            match variants[ordinal] {
                $($variant => assert!($variant as usize == ordinal, "list the variants in the enum's order"),)+
            }
            ordinal += 1;
        }
        variants
    }};
}

/// By the ordinals of the shim's `Blow`, which is generated from ours.
const BLOWS: [Blow; 4] = every_variant![Blow::Attack, Blow::Indirect, Blow::Absolute, Blow::Blocked];
const SWINGS: [SwingKind; 5] =
    every_variant![SwingKind::Melee, SwingKind::Falling, SwingKind::Sweep, SwingKind::Arrow, SwingKind::Other];
const CANCELLED: jdouble = -1.0;

#[derive(Debug, thiserror::Error)]
enum BridgeError {
    #[error(transparent)]
    Jni(#[from] jni::errors::Error),
    #[error("the shim and the core disagree on the wire format: {0}")]
    Wire(#[from] serde_json::Error),
    #[error(transparent)]
    Start(#[from] std::io::Error),
    #[error("the game is not open")]
    Closed,
}

/// A panic has already been dealt with where it happened, so the lock stays usable.
fn slot() -> MutexGuard<'static, Option<Host>> {
    HOST.lock().unwrap_or_else(PoisonError::into_inner)
}

fn guarded<'local, T: Default>(
    mut env: EnvUnowned<'local>,
    call: impl FnOnce(&mut Env<'local>) -> Result<T, BridgeError>,
) -> T {
    let call = |env: &mut Env<'local>| {
        #[cfg(debug_assertions)]
        tripwire::cross();
        call(env)
    };
    env.with_env(call).resolve::<ThrowRuntimeExAndDefault>()
}

fn with_host<'local, T: Default>(
    env: EnvUnowned<'local>,
    call: impl FnOnce(&mut Env<'local>, &mut Host) -> Result<T, BridgeError>,
) -> T {
    guarded(env, |env| call(env, slot().as_mut().ok_or(BridgeError::Closed)?))
}

/// As `with_host`, for a call on primitives: it enters JNI only to throw, as entering costs more than the answer.
fn ask<T: Default>(env: EnvUnowned, question: impl FnOnce(&mut Game) -> T) -> T {
    let answer = catch_unwind(AssertUnwindSafe(|| {
        #[cfg(debug_assertions)]
        tripwire::cross();
        slot().as_mut().map(|host| question(&mut host.game))
    }));
    match answer {
        Ok(Some(answer)) => answer,
        Ok(None) => guarded(env, |_| Err(BridgeError::Closed)),
        Err(panic) => guarded(env, |_| resume_unwind(panic)),
    }
}

fn ask_in_json<'local, Question: DeserializeOwned, Answer: Serialize>(
    env: EnvUnowned<'local>,
    question: JByteArray,
    answer: impl FnOnce(&mut Game, Question) -> Answer,
) -> JByteArray<'local> {
    with_host(env, |env, host| {
        let answer = answer(&mut host.game, serde_json::from_slice(&env.convert_byte_array(question)?)?);
        Ok(env.byte_array_from_slice(&serde_json::to_vec(&answer)?)?)
    })
}

fn uuid(high: jlong, low: jlong) -> Uuid {
    Uuid::from_u64_pair(high.cast_unsigned(), low.cast_unsigned())
}

fn hit(plot: jint, victim: Uuid, attacker: Uuid, blow: jint, amount: jdouble, amount_to_beat: jdouble) -> Hit {
    let attacker = Some(attacker).filter(|attacker| !attacker.is_nil());
    Hit { amount_to_beat, ..Hit::new(plot.cast_unsigned(), victim, attacker, BLOWS[blow as usize], amount) }
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_cinderdeep_bridge_Native_open<'local>(
    env: EnvUnowned<'local>,
    _: JClass,
    hello: JByteArray,
) {
    guarded(env, |env| {
        *slot() = Some(Host::open(&env.convert_byte_array(hello)?)?);
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_cinderdeep_bridge_Native_exchange<'local>(
    env: EnvUnowned<'local>,
    _: JClass,
    events: JByteArray,
) -> JByteArray<'local> {
    with_host(env, |env, host| match host.exchange(&env.convert_byte_array(events)?)? {
        Some(effects) => Ok(env.byte_array_from_slice(&effects)?),
        None => Ok(JByteArray::default()),
    })
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_cinderdeep_bridge_Native_located(
    env: EnvUnowned,
    _: JClass,
    plot: jint,
    positions: JLongArray,
) {
    with_host(env, |env, host| {
        let mut words = vec![0; positions.len(env)?];
        positions.get_region(env, 0, &mut words)?;
        host.game.located(plot.cast_unsigned(), &ExactPosition::unpack(&words));
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_cinderdeep_bridge_Native_complete<'local>(
    env: EnvUnowned<'local>,
    _: JClass,
    typed: JByteArray,
) -> JByteArray<'local> {
    ask_in_json(env, typed, |game, typed| game.complete(&typed))
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_cinderdeep_bridge_Native_loot<'local>(
    env: EnvUnowned<'local>,
    _: JClass,
    kill: JByteArray,
) -> JByteArray<'local> {
    ask_in_json(env, kill, |game, kill| game.loot(&kill))
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_cinderdeep_bridge_Native_hit(
    env: EnvUnowned,
    _: JClass,
    plot: jint,
    victim_high: jlong,
    victim_low: jlong,
    attacker_high: jlong,
    attacker_low: jlong,
    blow: jint,
    amount: jdouble,
    amount_to_beat: jdouble,
    health: jdouble,
    max_health: jdouble,
    armor: jdouble,
    swing: jint,
    charge: jdouble,
) -> jdouble {
    let (victim, attacker) = (uuid(victim_high, victim_low), uuid(attacker_high, attacker_low));
    ask(env, |game| {
        let (armor, swing) = ((armor >= 0.0).then_some(armor), Swing { kind: SWINGS[swing as usize], charge });
        let hit = Hit { health, max_health, armor, swing, ..hit(plot, victim, attacker, blow, amount, amount_to_beat) };
        game.hit(hit).unwrap_or(CANCELLED)
    })
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_cinderdeep_bridge_Native_landed(
    env: EnvUnowned,
    _: JClass,
    plot: jint,
    victim_high: jlong,
    victim_low: jlong,
    attacker_high: jlong,
    attacker_low: jlong,
    blow: jint,
    amount: jdouble,
    amount_to_beat: jdouble,
    health: jdouble,
) {
    let (victim, attacker) = (uuid(victim_high, victim_low), uuid(attacker_high, attacker_low));
    ask(env, |game| game.landed(Hit { health, ..hit(plot, victim, attacker, blow, amount, amount_to_beat) }));
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_cinderdeep_bridge_Native_overrules(
    env: EnvUnowned,
    _: JClass,
    plot: jint,
    player_high: jlong,
    player_low: jlong,
) -> jboolean {
    ask(env, |game| game.overrules(plot.cast_unsigned(), uuid(player_high, player_low)))
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_cinderdeep_bridge_Native_newcomerHealth(
    env: EnvUnowned,
    _: JClass,
    plot: jint,
    mythic: jboolean,
) -> jdouble {
    ask(env, |game| game.newcomer_health(plot.cast_unsigned(), mythic))
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_cinderdeep_bridge_Native_newcomerLevel(env: EnvUnowned, _: JClass, plot: jint) -> jint {
    ask(env, |game| game.newcomer_level(plot.cast_unsigned()))
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_cinderdeep_bridge_Native_healing(
    env: EnvUnowned,
    _: JClass,
    plot: jint,
    mob_high: jlong,
    mob_low: jlong,
    amount: jdouble,
) -> jdouble {
    ask(env, |game| game.healing(plot.cast_unsigned(), uuid(mob_high, mob_low), amount))
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_cinderdeep_bridge_Native_target<'local>(
    env: EnvUnowned<'local>,
    _: JClass,
    plot: jint,
    x: jint,
    y: jint,
    z: jint,
) -> JByteArray<'local> {
    with_host(env, |env, host| match host.game.target(plot.cast_unsigned(), Pos::new(x, y, z)) {
        Some(player) => Ok(env.byte_array_from_slice(player.as_bytes())?),
        None => Ok(JByteArray::default()),
    })
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_cinderdeep_bridge_Native_mayTeleport(
    env: EnvUnowned,
    _: JClass,
    player_high: jlong,
    player_low: jlong,
    x: jint,
    y: jint,
    z: jint,
) -> jboolean {
    ask(env, |game| game.may_teleport(uuid(player_high, player_low), Pos::new(x, y, z)))
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_cinderdeep_bridge_Native_mayRun(env: EnvUnowned, _: JClass, line: JByteArray) -> jboolean {
    with_host(env, |env, host| Ok(host.game.may_run(&String::from_utf8_lossy(&env.convert_byte_array(line)?))))
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_cinderdeep_bridge_Native_close<'local>(
    env: EnvUnowned<'local>,
    _: JClass,
) -> JByteArray<'local> {
    guarded(env, |env| Ok(env.byte_array_from_slice(&slot().take().ok_or(BridgeError::Closed)?.close()?)?))
}
