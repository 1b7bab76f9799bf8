use super::*;

#[test]
fn no_message_inbox_or_subscription_is_left_and_none_comes_back() {
    let (store, service) = (Store::start(), PushService::start());
    let app = store.parlour(&[service.setting()]);
    let players @ [pippo, pluto, _] = &app.players();
    let (running, cancelled) =
        (left_running(&players.each_ref()), start_game(json!({"kind": "goose"}), &[pippo, pluto]));
    pippo.act(&cancelled, "cancel").ok();
    let endpoint = service.phone_of(pippo).subscription["endpoint"].clone();
    for game in [&running, &cancelled] {
        pippo.say(game, "Words to erase").is(201);
        pluto.say(game, "Stays").is(201);
        pippo.say(game, "Words to erase").is(201);
    }
    let traces = [pippo.name.as_str(), "Words to erase", endpoint.text()];
    assert!(traces.iter().all(|trace| !items_with(&store, trace).is_empty()));

    erase(&store, pippo);

    for game in [&running, &cancelled] {
        assert_eq!(pluto.say(game, "Gone?").is(201)["id"], 4);
        assert_eq!(pluto.messages(game), json!(["Stays", "Gone?"]));
    }
    for trace in traces {
        assert_not_stored(&store, trace);
    }
}
