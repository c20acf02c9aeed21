//! Old history goes, and all that it added up to stays.

use cinderdeep_base::board::{Board, Ranking};
use cinderdeep_base::gear::Gear;
use cinderdeep_base::grade::Grade;
use cinderdeep_base::outcome::Outcome;
use cinderdeep_records::{DurableWrite, Operation, Reply, RunKind, Standing};
use proptest::prelude::*;

use crate::support::{ANN, BOB, Files, TestServer, cases};

const DAY: i64 = 86_400;
const TEN_MINUTES: u64 = 12_000;

fn runs_in_history(server: &mut TestServer) -> usize {
    server.command(None, "admin history Ann").matches(" seed ").count()
}

#[test]
fn nothing_is_deleted_until_the_owner_asks_and_then_only_what_is_old() {
    let mut server = TestServer::new(Files::pit());
    for floors in 0..120 {
        server.put_on_record(ANN, "Ann", 120 - floors);
    }
    server.clock += DAY;
    server.put_on_record(ANN, "Ann", 1);
    server.clock += 30 * DAY;
    server.tick(TEN_MINUTES + 50);
    assert_eq!(runs_in_history(&mut server), 10);

    server.reload("config.yml", "history-days: 30");
    server.tick(TEN_MINUTES);
    server.assert_said("Runs deleted: 119");
    assert_eq!((runs_in_history(&mut server), server.banked("Ann")), (2, 121));
    server.assert_answer(None, "stats Ann", "Runs: 121");
}

fn prune(server: &mut TestServer) {
    let mut next = Some(0);
    while let Some(after) = next {
        let Reply::Pruned { rest, .. } = server.ask_store(Operation::Prune { days: 1, after }) else { panic!() };
        next = rest;
    }
}

#[test]
fn a_saved_run_an_open_claim_and_a_key_that_is_owed_outlast_it() {
    let files = Files::pit()
        .dungeon_yml("floors: 2\nfloor-clear: { rewards: give diamond }\nentry: { key: emerald }")
        .file("config.yml", "run: { resume-hours: 8760 }");
    let mut server = TestServer::new(files);
    (0..5).for_each(|_| server.inventory(ANN).put("emerald"));
    (0..2).for_each(|_| server.win("play d"));
    server.inventory(ANN).is_full = true;
    server.win("play d");
    server.quit(ANN);
    server.join(ANN);
    server.begin("d");
    server.command(Some(ANN), "leave");
    server.begin("d");
    server.clock += 5 * DAY;
    let mut server = server.restarted();
    server.tick(1);
    prune(&mut server);
    // Only the second is gone: the first is the best.
    assert_eq!(runs_in_history(&mut server), 4);
    server.join(ANN);
    server.inventory(ANN).is_full = false;
    server.win("resume");
    server.command(Some(ANN), "claim all");
    assert_eq!(["diamond", "emerald"].map(|id| server.inventory(ANN).count(id)), [8, 0]);
}

#[test]
fn what_a_run_paid_is_still_shown_after_it_has_left_the_outbox() {
    let mut server = TestServer::new(Files::pit().dungeon_yml("floors: 2\nfloor-clear: { rewards: give diamond }"));
    server.win("play d");
    let before = server.command(None, "admin history Ann");
    server.quit(ANN);
    server.join(ANN);
    assert_eq!((before.matches("diamond").count(), server.command(None, "admin history Ann")), (2, before));
}

#[derive(Clone, Debug)]
enum Step {
    Run { is_anns: bool, kind: RunKind, outcome: Outcome, floors: u32, time: u64, score: u32 },
    Days(i64),
    RefundTheLast,
    StrikeTheLast,
    EndSeason,
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    use prop::sample::select;
    let kinds = select(vec![RunKind::Usual, RunKind::Usual, RunKind::Daily, RunKind::Weekly, RunKind::Practice]);
    let outcomes = select(vec![Outcome::Victory, Outcome::Retreat, Outcome::Wipe, Outcome::Left, Outcome::Stopped]);
    let run = (any::<bool>(), kinds, outcomes, 0..4u32, 1..4u64, 0..100u32).prop_map(
        |(is_anns, kind, outcome, floors, time, score)| Step::Run { is_anns, kind, outcome, floors, time, score },
    );
    let others = select(vec![Step::RefundTheLast, Step::StrikeTheLast, Step::EndSeason]);
    prop::collection::vec(prop_oneof![6 => run, 2 => (1..4i64).prop_map(Step::Days), 1 => others], 20..40)
}

/// All that a player can see but the history.
fn figures(server: &mut TestServer) -> String {
    let mut asked = vec![Operation::WinRates { dungeon: "d".into() }];
    asked.extend([ANN, BOB].map(|player| Operation::Account { call: None, player, change: 0 }));
    for board in Board::ALL {
        let ranking = Ranking { dungeon: "d".into(), mode: "normal".into(), gear: Gear::Own, ascension: 0, board };
        asked.extend([None, Some(1)].map(|season| Operation::Top { ranking: ranking.clone(), season }));
    }
    asked.into_iter().map(|operation| format!("{:?}\n", server.ask_store(operation))).collect()
}

/// An admin acts on a run at once, before it can be old.
fn play(steps: &[Step], prunes: bool) -> Vec<String> {
    let (mut server, mut last, mut season) = (TestServer::new(Files::pit()), None, 0);
    let mut seen = Vec::new();
    for step in steps {
        match (step.clone(), last.take()) {
            (Step::Run { is_anns, kind, outcome, floors, time, score }, _) => {
                let (player, name) = if is_anns { (ANN, "Ann") } else { (BOB, "Bob") };
                let run = *last.insert(server.begin_on_record(player, name, kind));
                let standing =
                    Standing { player, crystals: 0, withheld: None, floors, partial_floors: 0, kills: score, time };
                let grade = (outcome == Outcome::Victory).then_some(Grade { score });
                server.ask_store(DurableWrite::Settle {
                    run,
                    outcome,
                    standing,
                    grade,
                    room: Some(format!("r{time}")),
                });
            }
            (Step::Days(days), _) => {
                server.clock += days * DAY;
                prunes.then(|| prune(&mut server));
                seen.push(figures(&mut server));
            }
            (Step::RefundTheLast, Some(run)) => drop(server.ask_store(DurableWrite::Refund { run, player: None })),
            (Step::StrikeTheLast, Some(run)) => drop(server.ask_store(Operation::Strike { run })),
            (Step::EndSeason, _) => {
                season += 1;
                server.ask_store(Operation::Season { days: None, end: Some(season) });
            }
            _ => {}
        }
    }
    seen.push(figures(&mut server));
    seen
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn a_server_that_prunes_shows_the_same_figures_as_one_that_does_not(steps in steps()) {
        prop_assert_eq!(play(&steps, true), play(&steps, false));
    }
}

#[test]
fn the_true_end_of_a_run_that_was_given_up_counts_once_and_in_its_place() {
    let mut server = TestServer::new(Files::pit());
    server.put_on_record(ANN, "Ann", 2);
    let (best, run) = (server.command(None, "top"), server.begin_on_record(ANN, "Ann", RunKind::Usual));
    let standing =
        |time| Standing { player: ANN, crystals: 0, withheld: None, floors: 2, partial_floors: 0, kills: 0, time };
    server.ask_store(DurableWrite::Tally { run, standings: vec![standing(1000)] });
    server.ask_store(DurableWrite::GiveUp { run, player: ANN });
    assert_ne!(server.command(None, "top"), best);
    server.ask_store(DurableWrite::Settle {
        run,
        outcome: Outcome::Wipe,
        standing: standing(2000),
        grade: None,
        room: None,
    });
    assert_eq!(server.command(None, "top"), best);
    server.assert_answer(None, "stats Ann", "Runs: 2");
}
