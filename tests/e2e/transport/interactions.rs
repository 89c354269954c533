//! Reading interactions, including those that serenity's models refuse.

use inarow::discord::interaction::InteractionKind;
use serde_json::{Value, json};
use serenity::all::{Interaction, Permissions};

use super::Transport;
use crate::harness::World;

#[test]
fn ordinary_interactions_take_the_path_through_serenitys_models() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    for channel in [world.server.channel(), world.server.thread(), world.discord.dm_with_bot()] {
        let ann = ann.at(&channel);
        let start = ann.command("connect4").with("level", "easy").with("first", "me").send();
        let mut events = vec![start.event.clone()];
        let board = start.answer().public();
        let others = [ann.press(&board.button("4")), ann.command("profile").with("user", &ben).send()];
        for pending in others.into_iter().chain([ann.command("privacy delete").send()]) {
            events.push(pending.event.clone());
            pending.answer();
        }
        for event in events {
            assert!(serde_json::from_str::<Interaction>(&event).is_ok(), "{event}");
        }
    }
}

#[test]
fn a_click_without_channel_id_and_with_a_permission_bit_above_63_is_read() {
    let (transport, gateway) = Transport::connected();
    transport.discord.edit_next_interaction(|event| {
        event.as_object_mut().unwrap().remove("channel_id");
        event["member"]["permissions"] = (1 << 70 | u128::from(Permissions::MANAGE_GUILD.bits())).to_string().into();
        event["member"]["nick"] = "Annie".into();
        event["app_permissions"] = (1_u128 << 64).to_string().into();
    });
    let (pending, click) = transport.click(&gateway);
    assert_eq!((click.channel_id, &*click.user_name), (transport.channel_id(), "Annie"));
    assert!(click.may(Permissions::MANAGE_GUILD) && !click.may_post() && !click.can_attach_files());
    pending.abandon();
}

#[test]
fn a_subcommand_without_options_is_answered() {
    let world = World::start();
    world.discord.edit_next_interaction(|event| event["data"]["options"] = json!([{"type": 1, "name": "export"}]));
    let export = world.channel.person("ann").command("privacy export").run().private();
    assert_eq!(export.now().files.len(), 1);
}

#[test]
fn any_other_unreadable_interaction_gets_an_apology() {
    let world = World::start();
    world.discord.edit_next_interaction(|event| event["data"] = "something new".into());
    world.channel.person("ann").command("help").run().refused("Sorry");
}

#[test]
fn nonsense_from_the_gateway_harms_no_later_interaction() {
    let (transport, gateway) = Transport::connected();
    let (ann, button) = (transport.channel.person("ann"), transport.button());
    let edits: [fn(&mut Value); 3] =
        [|event| *event = Value::Null, |event| *event = json!([1]), |event| event["id"] = "0".into()];
    for edit in edits {
        transport.discord.edit_next_interaction(edit);
        ann.press(&button).abandon();
    }
    ann.press(&button).abandon();
    assert!(matches!(transport.interaction(&gateway).kind, InteractionKind::Click(id) if id == "button"));
}
