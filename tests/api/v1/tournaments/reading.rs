use crate::support::*;

#[test]
fn the_lists_hold_the_public_tournaments_or_the_callers_by_status() {
    let app = TestApp::shared();
    let players = app.players::<2>();
    let private = players[0].organise(json!({}), &[]);
    let public = Tournament::started(&app, json!({"public": true}), &players);
    let is_listed = |query: &str, tournament: &Tournament| {
        app.items(&format!("/v1/tournaments?{query}")).list().iter().any(|item| item["id"] == tournament.id)
    };
    let own =
        |query: &str| players[0].items(&format!("/v1/tournaments?mine=true&limit=1&{query}")).pluck("id");

    assert!(is_listed("", &public) && is_listed("status=playing", &public));
    assert!(!is_listed("", &private) && !is_listed("status=waiting", &public));
    assert_eq!(own(""), json!([public.id, private.id]));
    assert_eq!(own("status=waiting"), json!([private.id]));
    app.get("/v1/tournaments?mine=true").error(401, "unauthorized");
}

#[test]
fn names_stay_text_in_the_spreadsheet() {
    let app = TestApp::shared();
    let players = [app.sign_up("-Pippo"), app.sign_up("Pluto")];
    let tournament = Tournament::started(&app, json!({"name": "=SUM(1,\"2\")"}), &players);
    players[1].act(&tournament.games(1)[0], "resign").ok();

    let file = app.get(&tournament.path("/results.csv"));

    assert_eq!(file.header("content-type"), "text/csv; charset=utf-8");
    let (title, pippo, pluto) = (r#""'=SUM(1,""2"")""#, &players[0].name, &players[1].name);
    assert_eq!(
        file.text.trim_start_matches('\u{feff}').lines().collect::<Vec<_>>(),
        [
            "tournament,rank,name,points,tieBreak,withdrawn,round 1,withdrawnBecause".to_owned(),
            format!("{title},1,'{pippo},1,0,false,beat {pluto},"),
            format!("{title},2,{pluto},0,0,false,lost to {pippo},"),
        ]
    );
}

#[test]
fn the_spreadsheet_marks_what_was_not_played_and_why_somebody_withdrew() {
    let app = TestApp::shared();
    let players = app.players::<3>();
    let tournament = Tournament::started(&app, json!({"system": "swiss", "rounds": 1}), &players);
    let [starter, leaver] = seated(&tournament.games(1)[0], &players);
    let idle = tournament.pairings(1)[1]["players"][0].text().to_owned();
    let set = |body: Value| tournament.organiser.post(&tournament.path("/results"), body);

    tournament.ask(leaver, "leave").ok();
    set(json!({"round": 1, "points": [0, 0]})).error(400, "invalid_request").mentions("player");
    set(json!({"round": 1, "player": idle, "points": [0.5, 0]})).ok();

    let file = app.get(&tournament.path("/results.csv")).text;
    let (starter, leaver) = (&starter.name, &leaver.name);
    assert_eq!(
        file.lines().skip(1).collect::<Vec<_>>(),
        [
            format!("Club evening,1,{starter},1,1,false,walkover against {leaver} (not played),"),
            format!("Club evening,2,{idle},0.5,0.25,false,bye worth 0.5 (set by hand),"),
            format!("Club evening,3,{leaver},0,0,true,forfeit to {starter} (not played),left"),
        ]
    );
}
