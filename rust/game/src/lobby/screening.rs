//! Whether the entry rules would let one player in, asked ahead of time by a menu or a gate. A launch asks again.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::{Candidate, Item};
use cinderdeep_config::Text;
use cinderdeep_run::context::Context;

use super::request::RunRequest;
use crate::content::Content;

#[derive(Default)]
pub(crate) struct Screenings(Vec<Screening>);

pub(crate) enum Purpose {
    /// That page of the main menu, which is open under this id.
    Menu {
        id: u64,
        page: usize,
    },
    Gate(String),
}

pub(crate) struct Screened {
    pub player: PlayerId,
    pub purpose: Purpose,
    /// For each run that was asked about, why it is locked.
    pub locks: Vec<Option<Text>>,
}

struct Screening {
    found: Screened,
    questions: Vec<Question>,
}

/// One that the server is yet to answer.
struct Question {
    request: u64,
    /// Its place among the locks.
    index: usize,
    wanted: RunRequest,
    key: Option<Item>,
}

impl Screenings {
    /// Each run comes with what is already known against it. Returns the result if the server has nothing to add.
    pub fn begin(
        &mut self,
        player: PlayerId,
        runs: Vec<(RunRequest, Option<Text>)>,
        purpose: Purpose,
        context: &mut Context,
    ) -> Option<Screened> {
        // An answer that never came, as another plugin threw.
        let is_alike = |other: &Purpose| std::mem::discriminant(other) == std::mem::discriminant(&purpose);
        self.0.retain(|earlier| earlier.found.player != player || !is_alike(&earlier.found.purpose));

        let mut found = Screened { player, purpose, locks: Vec::new() };
        let mut questions = Vec::new();
        for (index, (wanted, known)) in runs.into_iter().enumerate() {
            let key = known.map_or_else(|| wanted.key(context), Err);
            found.locks.push(key.clone().err());
            questions.extend(key.ok().map(|key| Question {
                request: context.outbox.next_request(),
                index,
                wanted,
                key,
            }));
        }
        if questions.is_empty() {
            return Some(found);
        }
        context
            .look_up(player, questions.iter().flat_map(|question| question.wanted.placeholders()).cloned().collect());
        for Question { request, wanted, key, .. } in &questions {
            context.outbox.send(wanted.vet(*request, vec![player], key.clone(), Vec::new()));
        }
        self.0.push(Screening { found, questions });
        None
    }

    /// Returns the result once this is its last answer.
    pub fn vetted(
        &mut self,
        request: u64,
        candidates: &[Candidate],
        content: &Content,
        context: &mut Context,
    ) -> Option<Screened> {
        let is_it = |question: &Question| question.request == request;
        let at = self.0.iter().position(|screening| screening.questions.iter().any(is_it))?;
        let Some(candidate) = candidates.first() else {
            self.0.remove(at);
            return None;
        };
        let Screening { found, questions } = &mut self.0[at];
        let Question { index, wanted, key, .. } = questions.extract_if(.., |question| is_it(question)).next()?;
        let of_past_runs = context.players.get(&found.player).and_then(|profile| {
            wanted.hindrance(&[(&profile.name, profile.progress.as_ref()?)], content, context.calendar)
        });
        found.locks[index] = wanted.objection(candidate, key.as_ref(), true, context).or(of_past_runs);
        questions.is_empty().then(|| self.0.remove(at).found)
    }

    pub fn forget(&mut self, player: PlayerId) {
        self.0.retain(|screening| screening.found.player != player);
    }
}
