//! All the English that an answer may come wrapped in. A list has spaces between its words.
//!
//! It is meant to grow no further: where a phrase could be misread, `doubt` has the tutor ask.

use std::sync::LazyLock;

use super::phrases::Phrases;

/// What the prompt obeys, so that no move may be called so.
pub const COMMANDS: &[&str] = &[
    "hint", "reveal", "why", "skip", "back", "board", "explore", "done", "undo", "rewind",
    "resign", "rules", "help", "quit", "q", "exit",
];

// In any answer.

/// Words that add nothing.
pub const FILLER: &str = "actually also am answer are be believe bet choose definitely guess hmm \
    id ill im is it its just lets maybe my ok okay perhaps please pls probably say should so thank \
    thanks that thats the then there theres think try um well will would";
pub const SPEAKER: &str = "i ill im me";
/// `I` is a column too, but no column is followed by one of these.
pub const SPEAKERS_VERBS: &str = "go move play remove take win";
pub const YES: &str = "y yeah yep yes";
pub const NO: &str = "n no nope";
pub const WINS: &str = "win winning wins won";
pub const LOSES: &str = "lose loses losing loss lost";
pub const DRAWS: &str = "draw drawn draws tie tied";
/// What is said of the positions that a question looks for, whichever those are.
pub const FITS: &str = "fit fits";
pub const BRACKETS: &str = "( ) [ ] { }";
pub const SEPARATORS: &str = ", ; & and";
/// What may stand between the numbers of lines that are put in order.
pub const IN_ORDER: &str = "# . > → line lines then";

/// Words after which a student gives a reason.
pub const REASONS: &str = "because since";
/// How a remark such as "so it is lost" starts, and what else it may hold.
pub const CONCLUSIONS: &str = "and giving leaves leaving so which wins";
pub const IN_CONCLUSIONS: &str = ", - a an for i opponent position them you";

// Numbers.

pub const SMALL_NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven \
    twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
pub const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
pub const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth";
/// What a student may call numbers before giving them.
pub const NUMBER_NAMES: &str = "all count equal for gap gaps grundy has lost nim nimber nimsum \
    number numbers only position positions size sizes sum to total value values worth";
/// What a value may be called, as in `g(2) = 0`.
pub const VALUE_NAMES: &str = "f g grundy nim nimber sg v value values";
/// What may follow a count, beside a plural.
pub const AFTER_COUNTS: &str = "all are in is of out position the them total";
/// Plurals that change the number before them, as do those of number words.
pub const MEASURES: &str = "billions dozens eighths fifths fourths halves hundreds less millions \
    minus ninths pairs plus quarters sevenths sixes sixteenths sixths tenths thirds thousands times";
/// How a list trails off.
pub const AND_SO_ON: [&str; 3] = ["and so on", "and so forth", "etc"];

// Moves and lists.

/// Words that add nothing to one.
pub const SCENERY: &str = "at away go goes going move moves moving my of off on onto out piece \
    play put queen slide";
/// What a move is made in. After one, a number names a place.
pub const PLACES: &str =
    "col column columns heap heaps pile piles row rows stack stair stairs tower";
/// What a move counts. After one, a number names a place; before one, it is an amount.
pub const UNITS: &str = "chip chips coin coins counter counters field fields match matches \
    matchstick matchsticks space spaces square squares step steps stick sticks stone stones token \
    tokens";

pub const PREPOSITIONS: &str = "for from in to with";

pub static MOVE_PHRASES: LazyLock<Phrases> = LazyLock::new(|| {
    Phrases::new(&[
        ("take", "bite|eat|grab|hit|lift|pick|remove|removing|subtract|takes|taking"),
        ("take", "knock|knock down|knock over"),
        ("leave", "keep|leaves|leaving|make|reduce|set|shrink|split"),
        ("to", "become|becomes|into|until|->|=>|-->|→|⇒|⟶|↦"),
        ("all", "entire|everything|whole"),
        ("take all", "clear|empty"),
        ("turn", "flip|toggle|flip over|turn over"),
        ("pins", "pin|skittle|skittles"),
        ("advance", "ahead|forward|forwards"),
        ("retreat", "back|backward|backwards"),
        ("up", "upward|upwards"),
        ("down", "downward|downwards"),
        ("+", "plus"),
        ("-", "minus|negative"),
        ("=", "equals"),
        ("/2", "half|halves"),
        ("/4", "fourths|quarter|quarters"),
        ("/8", "eighths"),
    ])
});

// Who wins.

pub const MOVER: &str = "current mover n next start starter starts";
pub const NOT_MOVER: &str = "opponent other p previous";
pub const NEGATIONS: &str = "cannot cant doesnt never no not wont";
pub const AROUND_SIDES: &str = "- , ( ) : a always an and as can does for force game go goes has \
    here i me move moves moving nd now perfect play player plays position st strategy take whoever \
    with";

// That there is none, and that the student is stuck.

pub const DENIALS: &str = "arent cannot cant doesnt impossible isnt nil no none nope not nothing";
/// Denials that need no object.
pub const NOTHING: &str = "nil no none nope nothing";
/// What may be denied. After one of the first, `a` is an article and not heap A.
pub const DENIED_NOUNS: &str =
    "good heap legal losing loss lost move p position possible way win winning";
pub const IN_DENIALS: &str =
    "a all any at can every exist exists heaps here i moves of such them this to wins you";
/// What starts a new clause, so that a denial before it does not reach a defeat after it.
pub const CLAUSE_STARTS: &str = "all every i it its this you";
pub const CRIES: &str = "cannot cant clue confused confusing dunno eh explain help hint hints how \
    huh idk meaning solution stuck tip unsure what whats why wtf";
/// With other words, "lost" speaks of a position.
pub const BEING_LOST: &str =
    "a am bit completely here i im little lost now quite really so still totally";
pub const UNDERSTANDING: &str = "follow get idea know see sense sure understand";
/// How a student asks what a term means, and what else may stand around it.
pub const ASKING: &str = "define definition explain mean meaning means meant what whats";
pub const AROUND_TERMS: &str = "a again an are by can do does is of please s the you";

// Patterns.

/// Who or what may be said to lose, and the words between that and the rule.
pub const LOSERS: &str = "always are first heap heaps i is it it's its move next numbers ones \
    player position positions sizes the then they to you";
pub const BEFORE_RULES: &str = "= are at exactly for heaps is ones positions sizes";
pub const AFTER_RULES: &str = "always are first i is it it's its move player the then to you";
/// What a pattern should predict, beside who wins.
pub const SOLVER_WORDS: &str = "mex value values winning_moves";
/// Words that add nothing to a pattern.
pub const PADDING: &str = "an coins counters exactly inclusive integer integers leave leaves \
    leaving number numbers ones perfect position positions precisely size sizes stones their them \
    they those whenever which when iff only gives has have \" ` ' $ “ ”";
pub const EXACTLY: &str = "exactly just only precisely";
pub const PLURALS: &str = "cubes evens heaps integers multiples numbers odds ones piles positions \
    powers primes squares";
/// An `a` before one of these is an article, even where `a` is a letter.
pub const NOUNS: &str = "divisor factor multiple number perfect power remainder";
pub const ADJECTIVES: &str =
    "composite cube even fibonacci nonnegative odd positive prime square triangular whole";
/// What may be said of a new letter without changing its meaning.
pub const ABOUT_NEW_LETTERS: &str = ", any in is nonnegative some whole ℕ";

pub static PATTERN_PHRASES: LazyLock<Phrases> = LazyLock::new(|| {
    Phrases::new(&[
        ("", "i think|i guess|i believe|of the form|in the form"),
        ("", "if and only if|only if|of them|of the two"),
        ("is", "are|be|'s|'re|must be|has to be|have to be"),
        ("or 0", "including 0|, including 0|(including 0)"),
        ("remainder 0", "no remainder"),
        ("is not", "isn't|aren't|isnt|arent"),
        ("not", "non-|non|!|does not|doesn't|do not|no"),
        ("=", "equals|equal to|the same as|same as"),
        ("≡", "congruent to|equivalent to"),
        ("<=", "at most|less than or equal to|no more than|up to"),
        (">=", "at least|greater than or equal to|no less than"),
        ("above", "more than|greater than|bigger than|larger than"),
        ("below", "less than|smaller than|fewer than|under"),
        ("+", "plus"),
        ("-", "minus"),
        ("*", "times"),
        ("2*", "twice|double"),
        ("^2", "squared"),
        ("^3", "cubed"),
        ("mod", "modulo"),
        ("by", "divided by|dividing by|you divide by|you divide it by|we divide by"),
        ("by", "on division by|after division by|after dividing by|on dividing by"),
        ("multiple", "multiple of|multiples of|divisible by|evenly divisible by"),
        ("not divides", "∤"),
        ("divides", "divide|divisor of|divisors of|factor of|factors of"),
        ("power", "power of|powers of"),
        ("remainder", "remainder of|remainders|with remainder|with a remainder of"),
        ("ends", "ends in|ends with|end in|end with|ending in|ending with"),
        ("even", "evens"),
        ("odd", "odds|uneven"),
        ("prime", "primes"),
        ("square", "squares"),
        ("cube", "cubes"),
        ("triangular", "triangle"),
        ("fibonacci", "fibonacci sequence|in the fibonacci sequence"),
        ("whole", "whole number|whole numbers|an integer|natural number|a natural number"),
        ("nonnegative", "non-negative|a non-negative"),
        ("not 0", "nonzero"),
        ("all", "each|every|everything|anything|all of"),
        ("either", "at least one|at least one of|either of"),
        ("except", "except for|except if|unless|excluding|other than|apart from|all but"),
        ("equal", "same|same remainder|same remainders|equal remainders"),
        ("different", "unequal|distinct|opposite"),
        ("parity", "parities"),
        ("coprime", "relatively prime"),
        ("nimsum", "nim sum|nim-sum"),
        ("or", ", or"),
        ("and", ", and|&"),
        ("repeating", "repeat|repeats|repeated|recurring|periodic|periodically|over and over"),
    ])
});
