//! Lesson text is Markdown, in which the notation of games stays as it is written.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::sitting::{PIPE, lesson};
use crate::game::Solver;
use crate::lesson::{Action, Severity, check};
use crate::page::{findings, written_answer};
use crate::tutor::{Heard, inline, prose};
use crate::view::{Html, Renderer};

fn html(text: &str) -> String {
    Html::Paper.blocks(&prose(text))
}

/// The lines without their margin, with `¶` between them.
fn shown(renderer: Renderer, text: &str) -> String {
    let lines = renderer.prose(text);
    Vec::from_iter(lines.iter().map(|line| line.strip_prefix("  ").unwrap_or(line))).join("¶")
}

/// Every tag of the HTML, with its attributes.
fn tags(html: &str) -> impl Iterator<Item = &str> {
    html.split('<').skip(1).map(|rest| rest.split('>').next().unwrap().trim_start_matches('/'))
}

#[test]
fn notation_stays_as_it_is_written() {
    let texts = r"*2¶*2 + *3¶a * b¶2*3*4¶a*b*c¶^*¶^* and v*¶{0,*|-1}¶{*|*}¶*n + *m¶*n and 1*¶*¶***¶
        1* and 2*¶*2 or 1*¶2**3 and 2**4¶2 ** 3 ** 4¶__#/___¶___¶X_O_¶_X_O_¶_TF_¶__T__¶T_F and T_F¶
        a_1 + b_1¶#¶# of moves¶## _ #¶#1¶<¶>¶> 0¶>= 3¶a<b and c>d¶<b>x</b>¶<!-- a -->¶<div>¶&lt; &#35;¶
        $5¶$5 and $6¶$5-$6¶5$, 6$¶$¶$$¶\¶A \ B¶\{1, 2\}¶C:\nim\*¶a \\ b¶+ 3¶-¶1.¶---¶===¶~~~¶~~a~~¶
        [1]: Conway¶[0, n](k+1)¶[a]¶a | b¶2024. A year¶![¶`";
    for text in texts.split('¶').map(str::trim) {
        assert_eq!(shown(PIPE, text), text);
        assert_eq!(inline(text).to_string(), text);
        let wrapped = format!("It is\n{text} here");
        if text != "-" {
            assert_eq!(shown(PIPE, &wrapped), wrapped.replace('\n', " "));
        }
        assert_eq!(shown(PIPE, &format!("- {text}")), format!("• {text}"));
        assert!(tags(&html(text)).all(|tag| tag == "p"), "{text}");
        assert_eq!(findings(text).len(), 0, "{text}");
    }
}

#[test]
fn lines_join_and_part_as_they_always_did() {
    for (text, lines) in [
        ("One.\n\n      Two\n        lines.", "One.¶¶Two lines."),
        ("A line  \nand\\\nanother", "A line and\\ another"),
        ("", ""),
        ("12\n---\n3", "12 --- 3"),
        ("If n is\n> k, or\n# Moves", "If n is > k, or # Moves"),
        ("Rules:\n    • one\n    • two\nlines", "Rules:¶¶• one¶• two lines"),
        ("1. a\n1. b\n\n7) c\n- d", "1. a¶1. b¶7) c¶• d"),
        ("It ends.\n3. Then", "It ends. 3. Then"),
        ("```\n  a *b* <c>\n\n# d\n    ```\ne", "    a *b* <c>¶¶  # d¶¶e"),
        ("It costs \\$5, or \\$x\\$.", "It costs $5, or $x$."),
    ] {
        assert_eq!(shown(PIPE, text), lines);
    }
}

#[test]
fn words_can_be_stressed() {
    for (text, inside) in [
        (
            "*one*, _two words_, *n*, *a move*",
            "<em>one</em>, <em>two words</em>, <em>n</em>, <em>a move</em>",
        ),
        ("**Value *2** and **1*** or ***3**", "<b>Value *2</b> and <b>1*</b> or <b>*3</b>"),
        ("***** and ***both***", "<b>*</b> and <b><em>both</em></b>"),
        ("*n or **{0|*}**, *(n+1) or ↑*", "*n or <b>{0|*}</b>, *(n+1) or ↑*"),
        ("*2 is *not* *n", "*2 is <em>not</em> *n"),
        ("**注意：**这是**“赢”**的", "<b>注意：</b>这是<b>“赢”</b>的"),
        ("**Note:**this `*a* <b> $x$`", "<b>Note:</b>this <code>*a* &lt;b&gt; $x$</code>"),
    ] {
        assert_eq!(html(text), format!("<p>{inside}</p>"));
    }
}

#[test]
fn lists_nest_and_headings_and_quotes_stand_apart() {
    let text = "# Rules\n1. One\n  - a\n        * b\n  - c\n2. Two\n\n   More.\n\n> Said\n> twice.\n>\n> - Once.";
    assert_eq!(
        shown(PIPE, text),
        "Rules¶─────¶¶1. One¶   • a¶     • b¶   • c¶2. Two¶¶   More.¶¶│ Said twice.¶│¶│ • Once."
    );
    let names = html(text);
    let names = Vec::from_iter(tags(&names).map(|tag| tag.split(' ').next().unwrap())).join(" ");
    assert!(
        names.starts_with("h3 h3 ol li ul li ul li li ul li li li ul li li p p li ol blockquote"),
        "{names}"
    );
}

#[test]
fn a_table_keeps_every_cell_at_any_width() {
    let text = "| Game | Value |\n|---|--:|\n| {0|1} | $\\frac12$ |\n| `a|b` | *2 | more |";
    assert_eq!(
        shown(PIPE, text),
        "Game       Value¶─────  ─────────¶{0|1}        1/2¶`a|b`  *2 | more"
    );
    let spoken = shown(Renderer { words: true, ..PIPE }, text);
    assert_eq!(spoken, "Game: {0|1}; Value: 1 over 2¶Game: a|b; Value: *2 | more");
    let narrow = Renderer { columns: 16, ..PIPE }.prose(text);
    assert!(narrow.iter().all(|line| line.chars().count() < 16), "{narrow:?}");
    assert!(html(text).contains("<th class=\"right\">Value</th>"));
    let yaml = format!("title: T\nsteps:\n- say: |\n    {}", text.replace('\n', "\n    "));
    assert_eq!(check(yaml.as_bytes(), "a", &mut Solver::default()).diagnostics, []);
    let folded = check(yaml.replacen('|', ">", 1).as_bytes(), "a", &mut Solver::default());
    assert_eq!(folded.diagnostics[0].fix, "write `|` before the text, and not `>`");
}

#[test]
fn only_addresses_on_the_web_and_of_mail_are_links() {
    let text = "[The **book**](https://a.example/~b/*/c?d=1&e=2), <mailto:a@b.example> (http://c.example/x_y_).";
    assert_eq!(
        shown(PIPE, text).replace('¶', " "),
        "The book (https://a.example/~b/*/c?d=1&e=2), mailto:a@b.example (http://c.example/x_y_)."
    );
    let page = html(text);
    let addresses =
        Vec::from_iter(page.split("href=\"").skip(1).map(|rest| rest.split('"').next().unwrap()));
    assert_eq!(
        addresses,
        ["https://a.example/~b/*/c?d=1&amp;e=2", "mailto:a@b.example", "http://c.example/x_y_"]
    );
    assert_eq!(page.matches("target=\"_blank\" rel=\"noopener noreferrer\"").count(), 3);
    for address in
        ["javascript:alert(1)", "data:text/html,a", "file:///a", "notes.pdf", "//a.example"]
    {
        let text = format!("[a]({address})");
        assert_eq!(html(&text), format!("<p>{text}</p>"));
        assert_eq!(findings(&text).len(), 1, "{text}");
    }
}

#[test]
fn a_formula_is_spelled_in_unicode_in_ascii_and_in_words() {
    let table = r"n^2 ¶ n² ¶ n^2 ¶ n squared
        a_{n+1} ¶ aₙ₊₁ ¶ a_(n+1) ¶ a sub open paren n plus 1 close paren
        2^{10}k ¶ 2¹⁰k ¶ 2^10 k ¶ 2 to the power 10 k
        x_b y ¶ x_b y ¶ x_b y ¶ x sub b y
        \frac{1}{2} ¶ 1/2 ¶ 1/2 ¶ 1 over 2
        2\frac12 ¶ 2 1/2 ¶ 2 1/2 ¶ 2 1 over 2
        \frac12 n ¶ (1/2)n ¶ (1/2)n ¶ open paren 1 over 2 close paren n
        \frac{1}{2n} ¶ 1/(2n) ¶ 1/(2n) ¶ 1 over open paren 2 n close paren
        a \oplus b \le -1 ¶ a ⊕ b ≤ -1 ¶ a (+) b <= -1 ¶ a nim-plus b is at most minus 1
        \ast 2 + *3 ¶ *2 + *3 ¶ *2 + *3 ¶ star 2 plus star 3
        \uparrow\ast ¶ ↑* ¶ ^* ¶ up star
        n \bmod 3 ¶ n mod 3 ¶ n mod 3 ¶ n mod 3
        n mod 3 ¶ n mod 3 ¶ n mod 3 ¶ n mod 3
        5% + 1 ¶ 5% + 1 ¶ 5% + 1 ¶ 5 % plus 1
        \sum_{i=1}^n i ¶ ∑ᵢ₌₁ⁿ i ¶ sum_(i=1)^n i ¶ the sum from i equals 1 to n of i
        2\lfloor n/2 \rfloor ¶ 2⌊n/2⌋ ¶ 2 floor(n/2) ¶ 2 floor of n over 2 end floor
        \sqrt5 \phi ¶ √5ϕ ¶ sqrt(5)phi ¶ the square root of 5 phi
        n \in \mathbb N ¶ n ∈ ℕ ¶ n in N ¶ n in N
        1, \dots, n ¶ 1, ..., n ¶ 1, ..., n ¶ 1, ..., n
        \binom nk ¶ (n choose k) ¶ (n choose k) ¶ open paren n choose k close paren
        G^L < x' ¶ Gᴸ < x′ ¶ G^L < x' ¶ G to the power L is less than x prime";
    let renderers = [PIPE, Renderer { ascii: true, ..PIPE }, Renderer { words: true, ..PIPE }];
    for row in table.lines() {
        let (tex, spellings) = row.trim().split_once(" ¶ ").unwrap();
        let spelled = renderers.map(|renderer| shown(renderer, &format!("${tex}$")));
        assert_eq!(spelled.join(" ¶ "), spellings);
    }
}

#[test]
fn a_formula_is_mathml_and_may_have_lines_of_its_own() {
    assert_eq!(html("$n^2$"), "<p><math><msup><mi>n</mi><mn>2</mn></msup></math></p>");
    let text = "So\n$$\na_1 * b_1\n- c\n$$\nis odd.";
    assert_eq!(shown(PIPE, text), "So¶    a₁ * b₁ - c¶is odd.");
    assert!(html(text).contains("<math display=\"block\">"));
    let cases = r"$\begin{cases} 0 & \text{if } n < 2 \\ 1 & \text{else} \end{cases}$";
    assert_eq!(shown(PIPE, cases), "{0, if n < 2; 1, else");
    let steps = r"$\begin{aligned} a &= b \\ &= \frac{c}{2}. \end{aligned}$";
    assert_eq!(shown(PIPE, steps), "a = b = c/2.");
    let long = html("$a + b + c + d + e + f + g + h = f(i, j)$");
    assert_eq!(long.matches("<math><mo form=\"infix\">").count(), 8);
}

#[test]
fn nothing_in_a_formula_becomes_markup() {
    for tex in [
        r"\operatorname{<img>}",
        r"\operatorname{<script></script>}",
        r"\operatorname{</mo><mo><a></a>}",
        r"\text{<img src=x>}",
        r"\href{https://a.example}{b}",
        r"\color{red} x",
        r"\begin{align} a \label{page} \end{align}",
    ] {
        let page = html(&format!("${tex}$"));
        for tag in tags(&page) {
            assert!(tag == "p" || tag.starts_with('m'), "{page}");
            assert!([" href", " style", " id"].iter().all(|name| !tag.contains(name)), "{page}");
        }
    }
}

#[test]
fn a_formula_that_cannot_be_read_is_pointed_at_and_stops_no_lesson() {
    let yaml = "title: T\nsteps:\n- say: |\n    Fine: $n$.\n      Not $\\oops n$ or $\\oops n$.\n";
    let checked = check(yaml.as_bytes(), "a", &mut Solver::default());
    let starts =
        Vec::from_iter(yaml.match_indices("$\\oops n$").map(|(at, found)| at..at + found.len()));
    assert_eq!(Vec::from_iter(checked.diagnostics.iter().map(|fault| fault.span.clone())), starts);
    assert_eq!(checked.diagnostics[0].severity, Severity::Warning);
    assert!(checked.diagnostics[0].cause.ends_with("unknown command `\\oops`"));
    let say = checked.lesson.unwrap().steps.remove(0).say.unwrap();
    assert_eq!(shown(PIPE, &say), "Fine: n. Not $\\oops n$ or $\\oops n$.");
    for broken in ["$x^{2$", "$ n^2 $", "$n^2 is odd", "$$\\frac{1}{2$$"] {
        let found = findings(&format!("So {broken}"));
        assert_eq!(Vec::from_iter(found.iter().map(|fault| &fault.written[..3])), [&broken[..3]]);
    }
}

#[test]
fn a_placeholder_is_one_piece_of_a_formula() {
    let say = r"$2^{{value}}$, $\frac{{{value}}}{5}$, ${{winning_moves}}$, ${{value}}-${{value}}";
    let read = lesson(&format!("title: Heaps of $2^n$\nsteps:\n- position: nim 12\n  say: {say}"));
    assert_eq!(shown(PIPE, read.steps[0].say.as_ref().unwrap()), "2¹², 12/5, A-12, $12-$12");
    assert_eq!(read.title, "Heaps of 2ⁿ");
}

#[test]
fn a_choice_is_known_by_what_its_formula_shows() {
    let choices = r"[{text: $2$}, {text: '$\frac12$', right: true}, {text: $n^2$}]";
    let read = lesson(&format!("title: T\nsteps:\n- ask: choice\n  choices: {choices}"));
    let Action::Ask(exercise) = &read.steps[0].action else { panic!() };
    for (typed, number) in [("1/2", "2"), ("n^2", "3"), ("n²", "3")] {
        assert_eq!(exercise.question.read(typed).unwrap().to_string(), number);
    }
    assert!(matches!(exercise.question.hear("2", &mut Solver::default()), Heard::Unclear(_)));
}

#[test]
fn a_written_answer_keeps_all_but_its_formulas() {
    let answer = "**If** $n^2 <\n1$:\n- ![a](a.png) https://a.example <b>\n\n$\\oops$ costs $5";
    let blocks = written_answer(answer);
    let lines = Vec::from_iter(PIPE.lines(&blocks).iter().map(|line| line.trim().to_owned()));
    assert_eq!(
        lines,
        ["**If** n² < 1:", "- ![a](a.png) https://a.example <b>", "", "$\\oops$ costs $5"]
    );
    assert!(tags(&Html::Paper.blocks(&blocks)).all(|tag| tag == "p" || tag.starts_with('m')));
}

#[test]
fn deep_nesting_is_shown_and_overflows_nothing() {
    for (opening, closing) in [("> - ", ""), ("*so ", " so*"), ("![", "](a)"), ("**a ", " b**")] {
        let text = format!("{}core{}", opening.repeat(5_000), closing.repeat(5_000));
        assert!(html(&text).contains("core"));
    }
    for (opening, closing) in
        [("{", "}"), ("\\sqrt", ""), ("x^{", "}"), ("\\hat", ""), ("\\frac1", "")]
    {
        for depth in [5, 24, 5_000] {
            let text = format!("${} 7{}$", opening.repeat(depth), closing.repeat(depth));
            assert!(html(&text).contains('7') && shown(PIPE, &text).contains(['7', '⁷']));
        }
    }
}

const PIECES: &str = "\n¶\n\n¶\n  ¶ ¶ ¶\t¶*¶**¶_¶`¶```¶$¶$¶$$¶\\¶|¶|-|¶- ¶1. ¶> ¶# ¶[¶![¶](¶)¶]: ¶<¶>¶&¶{¶}¶^¶'¶\
                      word¶é¶。¶2¶https://a¶\\frac¶\\text{¶\\left(¶\\right)¶\\\\¶\\not¶\\sqrt¶\\operatorname¶\
                      \\begin{cases}¶\\end{cases}¶\\mathbb¶\\hat¶\\limits¶\\sum";

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases: ProptestConfig::default().cases.max(4000),
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_input_is_shown_with_no_markup_of_its_own(
        pieces in prop::collection::vec(prop::sample::select(Vec::from_iter(PIECES.split('¶'))), 0..14),
    ) {
        let known = ["p", "b", "em", "code", "pre", "ul", "ol", "li", "h3", "blockquote", "a", "img",
            "div", "table", "tr", "th", "td"];
        for text in [pieces.concat(), format!("${}$", pieces.concat().trim())] {
            let blocks = [prose(&text), written_answer(&text)].concat();
            let page = Html::Paper.blocks(&blocks) + &Html::Paper.inline(&inline(&text));
            for name in tags(&page).map(|tag| tag.split(' ').next().unwrap()) {
                prop_assert!(known.contains(&name) || name.starts_with('m'), "{}", page);
            }
            prop_assert!(!page.contains('?'), "{}", page);
            for renderer in [PIPE, Renderer { words: true, columns: 12, ..PIPE }] {
                prop_assert!(!renderer.lines(&blocks).concat().contains(char::is_control));
            }
        }
    }
}
