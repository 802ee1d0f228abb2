//! Proves what TicTacToeLevels promises, by playing the real program through clicks.
//!
//! Each position is a copy of the running machine. From it, every empty box is clicked, and every
//! random number that the computer can draw is chosen in turn, as the replay command `random` does.

use std::collections::HashSet;

use engine::host::NullHost;
use engine::machine::{Ending, Machine, Stop, compile};
use engine::world::graphics::{GraphicsInput, MouseButton};
use engine::world::{Input, Setup};
use syntax::source::Source;

const LINES: [[usize; 3]; 8] = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

type Board = [char; 9];

#[derive(Clone)]
struct Game {
    machine: Machine,
    computer: char,
    player: char,
}

impl Game {
    fn start(level: &str, computer_starts: bool) -> Self {
        let source = Source::new("levels.sb", include_str!("../../programs/TicTacToeLevels.sb"));
        let (computer, player) = if computer_starts { ('X', 'O') } else { ('O', 'X') };
        let mut game =
            Self { machine: Machine::new(compile(&source).code.unwrap(), Setup::default()), computer, player };
        game.settle();
        for caption in [level, if computer_starts { "Computer first" } else { "You first" }, "Start Game"] {
            game.click(game.machine.world().graphics.find_button(caption, game.machine.now()).unwrap());
        }
        game
    }

    fn settle(&mut self) {
        while let Stop::BudgetSpent = self.machine.run(&mut NullHost, u64::MAX) {}
    }

    fn click(&mut self, (x, y): (i32, i32)) {
        let button = MouseButton::Left;
        for input in
            [GraphicsInput::MouseMove { x, y }, GraphicsInput::MouseDown(button), GraphicsInput::MouseUp(button)]
        {
            self.machine.accept(&Input::Graphics(input));
        }
        self.settle();
    }

    fn board(&self) -> Board {
        let (_, board) = self.machine.variables().find(|(name, _)| *name == "board").unwrap();
        let marks: Vec<_> = board.to_text().unwrap().chars().filter(|mark| "XO-".contains(*mark)).collect();
        marks.try_into().unwrap()
    }

    fn shows(&self, text: &str) -> bool {
        self.machine.world().graphics.visible_texts().iter().any(|shown| shown == text)
    }

    /// The game after the computer's move with these random numbers, unless it could not draw them.
    fn after_thinking(&self, rolls: &[i64]) -> Option<Self> {
        let mut next = self.clone();
        next.machine.choose_random_numbers(rolls);
        next.machine.skip_to(next.machine.next_activity().unwrap());
        next.settle();
        match next.machine.ending() {
            None => Some(next),
            Some(Ending::Failed(failure)) if failure.blames_script => None,
            Some(ending) => panic!("{ending:?}"),
        }
    }

    /// Every game that is one move further on. There are none once a result is shown.
    fn moves(&self) -> Vec<Self> {
        let board = self.board();
        let result = winner(&board).map(|mark| format!("{mark} Wins!"));
        if let Some(result) = result.or((!board.contains(&'-')).then(|| "It's a Draw!".to_owned())) {
            assert!(self.shows(&result), "{board:?}");
            return Vec::new();
        }
        let moves: Vec<_> = if self.is_computers_turn() {
            // No draw can give 0, so this passes only if the move takes one random number at most.
            assert!(self.after_thinking(&[1, 0]).is_some() && self.after_thinking(&[0]).is_none());
            (1..).map_while(|roll| self.after_thinking(&[roll])).collect()
        } else {
            let click = |place: usize| {
                let mut next = self.clone();
                next.click((60 + 110 * (place % 3) as i32, 120 + 110 * (place / 3) as i32));
                assert_eq!(next.board(), with(board, place, self.player));
                next
            };
            empty_boxes(board).map(click).collect()
        };
        assert!(moves.iter().all(|next| empty_boxes(next.board()).count() + 1 == empty_boxes(board).count()));
        moves
    }

    fn is_computers_turn(&self) -> bool {
        self.shows(&format!("{}'s Turn", self.computer))
    }
}

fn winner(board: &Board) -> Option<char> {
    LINES
        .iter()
        .map(|line| line.map(|place| board[place]))
        .find(|[a, b, c]| *a != '-' && a == b && b == c)
        .map(|line| line[0])
}

fn empty_boxes(board: Board) -> impl Iterator<Item = usize> {
    (0..9).filter(move |&place| board[place] == '-')
}

fn with(mut board: Board, place: usize, mark: char) -> Board {
    board[place] = mark;
    board
}

fn hard_never_loses(computer_starts: bool) {
    let (mut open, mut finished) = (vec![Game::start("Hard", computer_starts)], 0);
    while let Some(game) = open.pop() {
        assert_ne!(winner(&game.board()), Some(game.player), "{:?}", game.board());
        let moves = game.moves();
        finished += usize::from(moves.is_empty());
        open.extend(moves);
    }
    println!("{finished} games");
    assert!(finished > 100);
}

#[test]
fn hard_never_loses_when_it_starts() {
    hard_never_loses(true);
}

#[test]
fn hard_never_loses_when_the_player_starts() {
    hard_never_loses(false);
}

/// Medium has far more games, so each position is played on from once.
#[test]
fn medium_takes_a_win_or_else_a_block_and_can_be_beaten() {
    for computer_starts in [false, true] {
        let (mut open, mut seen, mut was_beaten) =
            (vec![Game::start("Medium", computer_starts)], HashSet::new(), false);
        while let Some(game) = open.pop() {
            let (board, moves) = (game.board(), game.moves());
            was_beaten |= winner(&board) == Some(game.player);
            let completing = |mark| {
                empty_boxes(board).filter(|&place| winner(&with(board, place, mark)).is_some()).collect::<Vec<_>>()
            };
            let urgent = [game.computer, game.player].map(completing).into_iter().find(|places| !places.is_empty());
            if let Some(places) = urgent.filter(|_| game.is_computers_turn()) {
                assert!(
                    moves.iter().all(|next| places.iter().any(|&place| next.board()[place] == game.computer)),
                    "{board:?}"
                );
            }
            open.extend(moves.into_iter().filter(|next| seen.insert(next.board())));
        }
        assert!(was_beaten);
    }
}
