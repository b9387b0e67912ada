//! A quiz night: rounds, marking, teams that come and go, ties, and what the big screen may show.
#![cfg(test)]

mod common;

use common::{deal, edited, every_kind, party, question, seeded, sums};
use proptest::prelude::*;
use trivia_challenge::episode::{Episode, Mode, Staging};
use trivia_challenge::game::party::{Act, MOST_ROUNDS, Nearest, Night, Points, Rounds, Scene, Slide, Style};
use trivia_challenge::game::{CannotDeal, Chance, Deal, Game, Memory, Move, Refused, Setup};

const ON: Move = Move::Host(Act::On);

fn setup(style: Style, teams: usize, night: Night) -> Setup {
    Setup {
        mode: Mode::Party,
        style,
        teams: ('A'..).take(teams).map(|it| format!("{it}{}", u32::from(it))).collect(),
        night,
        ..Setup::default()
    }
}

fn rounds_of(length: usize) -> Night {
    Night { rounds: Rounds::Of(length), ..Night::default() }
}

fn start(episode: &Episode, setup: Setup) -> Game {
    Game::new(deal(episode, setup, 0).into())
}

fn play(game: &mut Game, moves: impl IntoIterator<Item = Move>) {
    moves.into_iter().for_each(|played| assert_eq!(game.apply(played.clone()), Ok(()), "{played:?}"));
}

fn totals(game: &Game) -> Vec<String> {
    party(game).teams.totals().iter().map(Points::to_string).collect()
}

fn slide(game: &Game) -> Slide {
    party(game).slide(game.deal(), &|position| position as u64)
}

fn places(game: &Game) -> Vec<Option<usize>> {
    let Slide::Standings(_, rows) = slide(game) else { panic!() };
    rows.into_iter().map(|row| row.map(|it| it.place)).collect()
}

#[test]
fn points_are_typed_as_people_write_them() {
    for (typed, points) in [
        ("7", "7"),
        (" 7,5 ", "7.5"),
        ("7.50", "7.5"),
        ("7 ½", "7.5"),
        (".5", "0.5"),
        ("-½", "-0.5"),
        ("−2", "-2"),
        ("7.0", "7"),
        ("", "0"),
    ] {
        assert_eq!(Points::parse(typed).unwrap().to_string(), points, "{typed}");
    }
    for typed in ["7.3", "1,000.5", "seven", "7.5.5", "--1", "99999999999999999999", "7.05", "1,000"] {
        assert_eq!(Points::parse(typed), None, "{typed}");
    }
}

#[test]
fn rounds_follow_the_categories_or_a_length_and_are_off_unless_asked_for() {
    let rounds = |episode: &Episode, setup| {
        deal(episode, setup, 3)
            .rounds()
            .iter()
            .map(|it| format!("{} {}×{}", it.title, it.length, it.worth))
            .collect::<Vec<_>>()
    };
    let by_category = Night { rounds: Rounds::ByCategory, worth: vec![("Earth".into(), 2)], ..Night::default() };
    assert!(rounds(&every_kind(), setup(Style::Everyone, 2, Night::default())).is_empty());
    assert_eq!(
        rounds(&every_kind(), Setup { random_order: true, ..setup(Style::Everyone, 2, by_category.clone()) }),
        ["Sky 3×1", "Earth 3×2"]
    );
    assert_eq!(rounds(&every_kind(), setup(Style::Turns, 2, by_category)), ["Sky 2×1", "Earth 2×2"]);
    assert_eq!(rounds(&every_kind(), setup(Style::Buzzers, 2, rounds_of(4))), [" 4×1", "Earth 2×1"]);
    assert_eq!(rounds(&sums(100), setup(Style::Buzzers, 2, rounds_of(1))).len(), MOST_ROUNDS);
}

#[test]
fn teams_are_limited_by_the_style_and_never_share_a_name() {
    let refusal = |setup| Deal::new("", &sums(40), setup, &Memory::default(), 0, &mut Chance::new(0)).err();
    let with = |style, teams| refusal(setup(style, teams, Night::default()));
    assert_eq!(
        [with(Style::Everyone, 30), with(Style::Everyone, 31), with(Style::Buzzers, 9)],
        [None, Some(CannotDeal::TooManyTeams), Some(CannotDeal::TooManyTeams)]
    );
    for teams in [["Les Élans", "les  élans"], ["team 2", ""]] {
        assert_eq!(
            refusal(Setup { teams: teams.map(Into::into).into(), ..setup(Style::Turns, 2, Night::default()) }),
            Some(CannotDeal::SameName)
        );
    }
    let mut game = start(&sums(2), setup(Style::Everyone, 29, Night::default()));
    for act in [Act::Join("a65 ".into()), Act::Rename(1, "A65".into()), Act::Rename(29, "Nobody".into())] {
        assert_eq!(game.apply(Move::Host(act)), Err(Refused));
    }
    play(&mut game, [Act::Rename(0, "a65".into()), Act::Join("Late".into())].map(Move::Host));
    assert_eq!(game.apply(Move::Host(Act::Join("Later".into()))), Err(Refused));
    play(&mut game, [Act::ComeOrGo(3), Act::Join("Later".into())].map(Move::Host));
    assert_eq!(game.apply(Move::Host(Act::ComeOrGo(3))), Err(Refused));
}

#[test]
fn a_round_is_asked_then_gone_through_and_its_standings_come_from_last_place_up() {
    let night = Night { answers_later: true, worth: vec![("1".into(), 3)], ..rounds_of(2) };
    let mut game = start(&sums(3), setup(Style::Everyone, 4, night));
    assert_eq!(slide(&game), Slide::Card("Sums".into(), "Round 1 of 2".into(), "2 questions · 1 point each".into()));
    play(&mut game, [ON, ON, Move::Host(Act::Back), ON]);
    assert_eq!((game.apply(Move::Reveal), game.turn().unwrap().position, game.is_timed()), (Err(Refused), 1, true));
    play(&mut game, [ON, ON]);
    assert_eq!((game.turn().unwrap().position, game.is_timed()), (0, false));
    play(&mut game, [Move::Reveal, Move::Tick(0), Move::Host(Act::Half(1)), Move::Next, Move::Reveal, Move::Next]);
    for expected in [
        [None; 4],
        [None, None, Some(3), Some(3)],
        [None, Some(2), Some(3), Some(3)],
        [Some(1), Some(2), Some(3), Some(3)],
    ] {
        assert_eq!(places(&game), expected);
        play(&mut game, [ON]);
    }
    play(
        &mut game,
        [ON, ON, ON, Move::Reveal, Move::Tick(2), Move::Host(Act::Half(2)), Move::Host(Act::Half(3)), Move::Tick(3)],
    );
    assert_eq!(totals(&game), ["1", "0.5", "1.5", "3"]);
    play(&mut game, [Move::Next, Move::Host(Act::ShowAllPlaces), ON]);
    assert_eq!((game.turn(), game.retry().unwrap().questions), (None, vec![sums(3).questions()[1].clone()]));
}

#[test]
fn totals_take_the_place_of_ticks_and_any_cell_can_be_corrected_later() {
    let mut game = start(&sums(2), setup(Style::Everyone, 2, Night { marks_totals: true, ..rounds_of(1) }));
    let set = |team, column, halves| Move::Host(Act::Set(team, column, Points::half_of(halves)));
    play(&mut game, [ON, Move::Reveal]);
    assert_eq!(game.apply(Move::Tick(0)), Err(Refused));
    play(&mut game, [Move::Next]);
    assert_eq!(party(&game).scene, Scene::Totals);
    play(
        &mut game,
        [
            set(0, 1, 15),
            set(1, 1, 4),
            ON,
            Move::Host(Act::ShowAllPlaces),
            ON,
            Move::Host(Act::Join("Late".into())),
            set(0, 1, 13),
            set(2, 1, 2),
            Move::Correct(1, 1),
        ],
    );
    assert_eq!(
        (totals(&game), game.apply(set(0, 3, 1))),
        (vec!["6.5".to_owned(), "3".into(), "1".into()], Err(Refused))
    );
}

#[test]
fn a_correction_outlasts_the_next_total_and_an_undo_spares_a_late_team() {
    let mut game = start(&sums(1), setup(Style::Everyone, 2, Night { marks_totals: true, ..rounds_of(1) }));
    play(
        &mut game,
        [Move::Correct(0, 1), ON, Move::Reveal, Move::Host(Act::Join("Late".into())), Move::Next, Move::Undo],
    );
    play(&mut game, [Move::Next, Move::Host(Act::Set(0, 1, Points::whole(5)))]);
    assert_eq!(totals(&game), ["6", "0", "0"]);
}

#[test]
fn turns_pass_over_a_team_that_left_and_reach_one_that_joined() {
    let mut game = start(&sums(6), setup(Style::Turns, 3, Night::default()));
    play(&mut game, [Act::ComeOrGo(0), Act::Join(String::new())].map(Move::Host));
    let mut turn = || {
        let team = party(&game).answering().unwrap();
        play(&mut game, [Move::Answer(0), Move::Next]);
        team
    };
    assert_eq!([turn(), turn(), turn(), turn()], [1, 2, 3, 1]);
    play(&mut game, [Move::Host(Act::ComeOrGo(1))]);
    assert_eq!(game.apply(Move::Host(Act::ComeOrGo(2))), Err(Refused), "two are the fewest");
    assert_eq!(party(&game).teams.names_to_keep(), ["C67", "Team 4"]);
}

#[test]
fn the_last_option_is_no_free_point_but_a_game_of_the_first_release_replays() {
    let episode = Episode::new("T".into(), Staging::default(), vec![question("So?", &["True", "False"], 0)]).unwrap();
    let (dealt, moves) = (
        deal(&episode, setup(Style::Buzzers, 2, Night::default()), 0),
        [Move::Buzz(0), Move::Answer(1), Move::Buzz(1)],
    );
    assert!(Game::replay(dealt.clone().into(), &moves[..2]).unwrap().turn().unwrap().is_revealed());
    assert_eq!(Game::replay(dealt.clone().into(), &moves), Err(Refused));
    assert!(Game::replay(Deal { plan: None, ..dealt }.into(), &moves).is_ok());
    let mut game = start(&sums(1), setup(Style::Buzzers, 5, Night::default()));
    play(&mut game, (1..4).flat_map(|team| [Move::Buzz(team), Move::Answer(team)]));
    assert_eq!(game.apply(Move::Buzz(4)), Err(Refused));
}

#[test]
fn a_tie_is_broken_by_a_spare_question_and_then_by_the_nearest_number_and_no_score_changes() {
    let mut game = start(&sums(2), setup(Style::Everyone, 4, Night { keeps_spare: true, ..Night::default() }));
    play(&mut game, [Move::Reveal, Move::Tick(0), Move::Tick(1), Move::Tick(2), Move::Next]);
    assert_eq!(game.apply(Move::Host(Act::AskSpare(4))), Err(Refused));
    play(&mut game, [Move::Host(Act::AskSpare(1)), Move::Reveal, Move::Tick(1), Move::Tick(2)]);
    assert_eq!(
        (game.turn().unwrap().question, game.apply(Move::Tick(3))),
        (sums(2).questions()[1].clone(), Err(Refused))
    );
    play(&mut game, [Move::Next]);
    assert_eq!(party(&game).teams.places(), [(1, 1), (1, 2), (3, 0), (4, 3)]);
    assert_eq!(game.apply(Move::Host(Act::AskSpare(1))), Err(Refused));
    let nearest = Nearest::judge("1,200", &["900".into(), "1300".into()]).unwrap();
    play(&mut game, [Act::AskNearest(1, "How far?".into()), Act::Solve(nearest), Act::On].map(Move::Host));
    assert_eq!(
        (party(&game).teams.places(), totals(&game).concat()),
        (vec![(1, 2), (2, 1), (3, 0), (4, 3)], "1110".into())
    );
    play(&mut game, [Move::Correct(0, 1)]);
    assert_eq!(party(&game).teams.places()[0], (1, 0));
    play(&mut game, [Move::Correct(3, 1)]);
    assert_eq!(party(&game).teams.ties(), [(2, vec![1, 2, 3])], "one that wasn't in the tie-break is level now");
}

#[test]
fn guesses_as_near_share_a_rank_and_none_comes_last() {
    let ranks = |answer, guesses: &[&str]| {
        let guesses: Vec<String> = guesses.iter().map(|&it| it.into()).collect();
        Nearest::judge(answer, &guesses).map(|it| it.guesses.iter().map(|(_, rank)| *rank).collect::<Vec<_>>())
    };
    assert_eq!(ranks("0.2", &["0.1", "", "0.3", "-4", ""]), Some(vec![0, 3, 0, 2, 3]));
    assert_eq!([ranks("", &["1"]), ranks("1", &["lots"]), ranks("1", &["inf"])], [None, None, None]);
}

#[test]
fn a_retry_keeps_the_teams_and_their_scores() {
    let mut game = start(&sums(2), setup(Style::Buzzers, 2, Night::default()));
    play(
        &mut game,
        [Move::Buzz(1), Move::Answer(0), Move::Next, Move::Host(Act::Join("Late".into())), Move::Reveal, Move::Next],
    );
    let mut retry = Game::new(game.retry().unwrap().into());
    play(&mut retry, [Move::Buzz(2), Move::Answer(1), Move::Next]);
    assert_eq!(
        (totals(&retry).concat(), party(&retry).teams.name(2), retry.turn()),
        ("011".into(), "Late".into(), None)
    );
}

#[test]
fn a_slide_is_the_same_whatever_the_answer_until_it_is_revealed() {
    let other = edited(&every_kind(), r#""answer":"Sirius","explanation":"The brightest.""#, r#""answer":"Io""#);
    let other = edited(&edited(&other, r#"["Titan","Europa"]"#, r#"["Mars"]"#), "Jupiter", "Saturn");
    let other = edited(&other, "is tilted", "leans over");
    let mut games = [every_kind(), other].map(|episode| start(&episode, setup(Style::Everyone, 2, Night::default())));
    for _ in 0..4 {
        assert_eq!(slide(&games[0]), slide(&games[1]));
        games.iter_mut().for_each(|game| play(game, [Move::Reveal]));
        assert_ne!(slide(&games[0]), slide(&games[1]));
        games.iter_mut().for_each(|game| play(game, [Move::Next]));
    }
    let Slide::Question(order) = slide(&games[0]) else { panic!() };
    assert_ne!(order.blank.choices(), ["Second", "Minute", "Hour"]);
    let letters = order.letters(&every_kind().questions()[4]);
    let named = letters
        .strip_prefix("In letters: ")
        .unwrap()
        .split(", ")
        .map(|it| &order.blank.choices()[usize::from(it.as_bytes()[0] - b'A')]);
    assert!(named.eq(["Second", "Minute", "Hour"]));
}

fn any_move() -> impl Strategy<Value = Move> {
    let team = || 0..5_usize;
    prop_oneof![
        6 => Just(ON),
        4 => Just(Move::Next),
        3 => Just(Move::Reveal),
        2 => team().prop_map(Move::Answer),
        2 => team().prop_map(Move::Buzz),
        1 => team().prop_map(Move::Tick),
        1 => Just(Move::Undo),
        4 => (team(), 0..8_usize).prop_map(|(team, act)| Move::Host(match act {
            0 => Act::Back,
            1 => Act::Half(team),
            2 => Act::Set(team, team, Points::half_of(3)),
            3 => Act::Join(team.to_string()),
            4 => Act::ComeOrGo(team),
            5 => Act::AskSpare(team),
            6 => Act::AskNearest(team, String::new()),
            _ => Act::Solve(Nearest::judge("1", &vec![String::new(); team]).unwrap()),
        })),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_night_replays_and_a_refused_move_changes_nothing(
        style in prop::sample::select(vec![Style::Turns, Style::Buzzers, Style::Everyone]),
        (answers_later, marks_totals) in any::<(bool, bool)>(),
        moves in prop::collection::vec(any_move(), 0..250),
    ) {
        let mut game = start(&sums(5), setup(style, 2, Night { answers_later, marks_totals, keeps_spare: true, ..rounds_of(2) }));
        for played in moves {
            let before = game.clone();
            if game.apply(played).is_err() {
                prop_assert_eq!(&game, &before);
            }
            prop_assert_eq!(game.turn().is_none(), party(&game).scene == Scene::Over);
            prop_assert!(party(&game).answering().is_none_or(|team| party(&game).teams.is_playing(team)));
        }
        prop_assert_eq!(Game::replay(game.deal().clone(), game.moves()), Ok(game));
    }
}
