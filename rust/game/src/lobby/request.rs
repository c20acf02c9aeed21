//! The run that a party asks for, and why the files may refuse it.

use std::sync::Arc;

use cinderdeep_base::dice::Seed;
use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::progress::Progress;
use cinderdeep_base::time::{Calendar, duration};
use cinderdeep_base::wire::{Candidate, Effect, Item, Severity};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::{Dungeon, Mode};
use cinderdeep_records::RunKind;
use cinderdeep_run::context::Context;

use crate::content::Content;

pub(crate) struct RunRequest {
    pub dungeon: Arc<Dungeon>,
    pub mode: Mode,
    pub kind: RunKind,
    pub seed: Seed,
    /// By an admin: no ready check, entry rule, queue or warm-up.
    pub forced: bool,
    /// A run that is saved: no key, cooldown or party size, and a closed dungeon lets it finish.
    pub resumes: bool,
    /// By a gate, where standing is the answer to a ready check.
    pub is_agreed: bool,
    /// The permission of the command that asked for it, which every member needs.
    pub permission: Option<&'static str>,
}

impl RunRequest {
    /// By every rule, for anyone whom the dungeon lets in.
    pub fn usual(dungeon: Arc<Dungeon>, mode: Mode, seed: Seed) -> Self {
        let kind = RunKind::Usual;
        Self { dungeon, mode, kind, seed, forced: false, resumes: false, is_agreed: false, permission: None }
    }

    pub(super) fn fee(&self) -> f64 {
        if self.forced || self.resumes || self.kind == RunKind::Practice { 0.0 } else { self.mode.entry.fee }
    }

    /// Those of other plugins that the entry rules ask about.
    pub(super) fn placeholders(&self) -> impl Iterator<Item = &String> {
        self.mode.entry.conditions.iter().map(|condition| &condition.question.placeholder)
    }

    pub(super) fn vet(
        &self,
        request: u64,
        players: Vec<PlayerId>,
        key: Option<Item>,
        mythic_mobs: Vec<String>,
    ) -> Effect {
        let permissions = self.permission.map(Into::into).into_iter().chain(self.mode.entry.permission.clone());
        Effect::Vet { request, players, permissions: permissions.collect(), key, fee: self.fee(), mythic_mobs }
    }

    /// What the server's word on one player puts in the way.
    pub(super) fn objection(
        &self,
        candidate: &Candidate,
        key: Option<&Item>,
        must_pay: bool,
        context: &mut Context,
    ) -> Option<Text> {
        let (entry, name) = (&self.mode.entry, &*context.name_of(candidate.player).to_owned());
        let is_allowed = |world: &str| {
            entry.worlds.is_empty() || entry.worlds.iter().any(|allowed| allowed.eq_ignore_ascii_case(world))
        };
        match candidate {
            _ if self.forced => None,
            Candidate { permitted: false, .. } => Some(say!("play.no-permission", name = name)),
            Candidate { world, .. } if !is_allowed(world) => {
                Some(say!("play.wrong-world", name = name, worlds = entry.worlds.join(", ")))
            }
            Candidate { has_key: false, .. } => key.map(|key| say!("play.no-key", name = name, key = key.text())),
            Candidate { can_pay: Some(false), .. } if must_pay => {
                Some(say!("play.no-money", name = name, fee = self.fee()))
            }
            Candidate { can_pay: None, .. } => {
                context.outbox.warn_once(&say!("log.no-economy"));
                Some(say!("play.no-economy"))
            }
            Candidate { player, .. } => {
                let unmet = entry.conditions.iter().find(|condition| !context.holds(&condition.question, *player))?;
                Some(match &unmet.message {
                    Some(message) => message.with(vec![("player", name.into())]),
                    None => say!("play.condition", name = name, condition = unmet.question.written.as_str()),
                })
            }
        }
    }

    /// For a party of this size.
    pub fn check(&self, players: usize, context: &Context) -> Result<(), Text> {
        if !self.dungeon.players.contains(players as u32) && !self.resumes {
            return Err(say!("play.party-size", dungeon = self.dungeon.name(), players = self.dungeon.players));
        }
        self.refusal().or_else(|| self.closure(context)).map_or(Ok(()), Err)
    }

    /// What these players' past runs put in the way: a win that one lacks, or else the longest cooldown.
    pub(super) fn hindrance(
        &self,
        players: &[(&str, &Progress)],
        content: &Content,
        calendar: Calendar,
    ) -> Option<Text> {
        let entry = &self.mode.entry;
        for &(name, progress) in players {
            if let Some(win) = entry.wins.iter().find(|win| !progress.has_won(&win.dungeon, win.mode.as_deref())) {
                return Some(lacking_win(name, &win.dungeon, win.mode.as_deref(), content));
            }
            let open = progress.open_ascension(&self.dungeon.id, &self.mode.id);
            if open < self.mode.ascension {
                return Some(say!("ascension.locked", name = name, ascension = self.mode.ascension, open = open));
            }
        }
        let wait = |&(name, progress): &(&'_ str, &Progress)| {
            let entered = calendar.in_the_past(progress.last_entry(&self.dungeon.id, &self.mode.id)?);
            Some((entered + i64::from(entry.cooldown_seconds) - calendar.now, name.to_owned()))
        };
        let (wait, name) = players.iter().filter_map(wait).max().filter(|(wait, _)| *wait > 0)?;
        Some(say!("play.cooldown", name = name, time = duration(wait)))
    }

    /// The refusal of a closed dungeon.
    pub(super) fn closure(&self, context: &Context) -> Option<Text> {
        let is_shut_out = context.closed.contains(&self.dungeon.id) && !self.forced && !self.resumes;
        is_shut_out.then(|| say!("play.closed", dungeon = self.dungeon.name()))
    }

    /// Why the files let no one in this way.
    fn refusal(&self) -> Option<Text> {
        let entry = &self.mode.entry;
        match self.kind {
            _ if self.mode.is_shut => Some(self.broken()),
            _ if self.forced || self.resumes => None,
            RunKind::Practice if !entry.allows_practice() => {
                Some(say!("play.no-practice", dungeon = self.dungeon.name()))
            }
            RunKind::Daily if !entry.daily => Some(say!("play.no-daily", dungeon = self.dungeon.name())),
            _ => None,
        }
    }

    fn broken(&self) -> Text {
        say!("play.broken-mode", id = self.dungeon.id.as_str(), mode = self.mode.name())
    }

    /// A key that nobody has saved keeps everyone out.
    pub(super) fn key(&self, context: &mut Context) -> Result<Option<Item>, Text> {
        let Some(key) = self.mode.entry.key.as_ref().filter(|_| !self.forced && !self.resumes) else { return Ok(None) };
        let Some(problem) = self.mode.unsaved_key(&context.saved_items) else { return Ok(context.item(&key.item, 1)) };
        let text = problem.render(context.outbox.language(None), &format!("dungeons/{}/", self.dungeon.id));
        context.outbox.log_once(Severity::Error, text);
        Err(self.broken())
    }
}

fn lacking_win(name: &str, id: &str, mode: Option<&str>, content: &Content) -> Text {
    let known = content.dungeon(id);
    let dungeon = known.map_or_else(|| id.into(), |known| known.name());
    let Some(mode) = mode else { return say!("play.no-win", name = name, dungeon = dungeon) };
    let mode = known.and_then(|known| known.mode(mode)).map_or_else(|| mode.into(), Mode::name);
    say!("play.no-win-in-mode", name = name, dungeon = dungeon, mode = mode)
}
