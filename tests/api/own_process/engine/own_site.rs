//! `SITE_NAME` and `KINDS`.

use crate::support::*;

#[test]
fn a_sites_name_is_text_wherever_the_pages_said_parlour() {
    let app = Parlour::start(&[("SITE_NAME", r#" Ann's <Club> ="/ "#)]);

    for path in ["/", "/docs"] {
        let page = app.get(path).text;
        assert!(page.contains("s &lt;Club&gt; =") && !page.contains("Parlour"), "{page}");
    }
    assert!(app.get("/").text.contains(r#"content="Ann&#x27;s &lt;Club&gt; =&quot;/""#));
}

#[test]
fn only_the_kinds_on_offer_can_be_started_and_games_of_the_others_still_open() {
    let app = Parlour::start(&[]);
    let [pippo, pluto] = app.players();
    let (running, finished) =
        (pippo.create(json!({"kind": "goose"})), pippo.beats(&pluto, json!({"kind": "goose"})));

    app.restart_with(&[("KINDS", "Kalah, snail,kalah")]);

    assert_eq!(app.items("/v1/kinds").pluck("kind"), json!(["kalah", "snail"]));
    let all = app.items("/v1/kinds?all=true").pluck("kind");
    assert_eq!((&all.list()[..3], all.list().len()), (json!(["kalah", "snail", "goose"]).list(), 8));
    for reply in [
        pippo.try_create(json!({"kind": "goose"})),
        pippo.find_match("goose"),
        pippo.act(&finished, "rematch"),
        pippo.try_organise(json!({"kind": "goose"})),
    ] {
        reply.invalid().mentions("does not offer goose");
    }
    pippo.step(&running).ok();
    pippo.create(json!({"kind": "kalah"}));
}

#[test]
fn a_bad_name_or_kind_stops_the_start() {
    for (name, value, cause) in [
        ("KINDS", "kalah,chess", r#"KINDS: "chess" is not one of"#),
        ("KINDS", ",", "KINDS: must name"),
        ("SITE_NAME", "two\nlines", "SITE_NAME: must be one line"),
        ("SITE_NAME", &"n".repeat(41), "SITE_NAME: must have 1 to 40"),
    ] {
        assert_one_clear_line(Process::run(&["--port", "0"], &[(name, value)]), cause);
    }
}
