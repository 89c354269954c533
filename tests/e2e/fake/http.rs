//! The HTTP server for the REST API. It reads requests, applies injected faults and records each call.

use std::convert::Infallible;
use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Instant, UNIX_EPOCH};

use http_body_util::{BodyExt, Full};
use hyper::HeaderMap;
use hyper::body::{Bytes, Incoming};
use hyper::header::{AUTHORIZATION, CONTENT_TYPE, DATE, RETRY_AFTER};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use inarow::game::Timestamp;
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;

use super::rest::{Refusal, Request, find_route};
use super::state::{Shared, State};
use super::{BOT_TOKEN, Call, Fault, File, Route};

type Response = hyper::Response<Full<Bytes>>;

pub async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    let mut connections = JoinSet::new();
    while let Ok((stream, _)) = listener.accept().await {
        stream.set_nodelay(true).unwrap();
        connections.spawn(converse(stream, shared.clone()));
    }
}

async fn converse(stream: TcpStream, shared: Arc<Shared>) -> hyper::Result<()> {
    let service = service_fn(|request| respond(shared.clone(), request));
    let mut connection = pin!(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
    // A call takes effect and sends its response within one poll, so hold the `responding` lock for each poll.
    poll_fn(|context| {
        let _responding = shared.responding.read();
        connection.as_mut().poll(context)
    })
    .await
}

async fn respond(shared: Arc<Shared>, request: hyper::Request<Incoming>) -> hyper::Result<Response> {
    let (head, body) = request.into_parts();
    let body = body.collect().await?.to_bytes();
    let header = |name| head.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let path = head.uri.path().replace("%40", "@");
    let (Some((route, target, message)), Some((body, files))) =
        (find_route(head.method.as_str(), &path), read_body(header(CONTENT_TYPE), body).await)
    else {
        shared.change(|state| state.violations.push(format!("an unreadable call: {} {path}", head.method)));
        return Ok(refuse(Refusal(404, 0)));
    };
    let authorised = header(AUTHORIZATION).strip_prefix("Bot ") == Some(BOT_TOKEN);
    let query = head.uri.query().unwrap_or_default().to_owned();
    let request = Request { route, path, target, message, authorised, query, body, files };

    let travel = || {
        let state = shared.lock();
        state.travel(state.portal.api_delay)
    };
    travel().await;
    let released = shared.released.notified();
    let (index, fault, limit_headers) = shared.change(|state| state.admit(&request));
    let apply = || match shared.change(|state| state.handle(&request)) {
        Ok(Value::Null) => hyper::Response::builder().status(204).body(Full::default()).unwrap(),
        Ok(body) => json_response(200, &body),
        Err(refusal) => refuse(refusal),
    };
    let mut response = match fault {
        None => apply(),
        Some(Fault::RateLimit { wait, global }) => {
            let body = json!({"message": "Rate limited", "retry_after": wait.as_secs_f64(), "global": global});
            let mut response = json_response(429, &body);
            response.headers_mut().insert(RETRY_AFTER, (wait.as_secs() + 1).into());
            response
        }
        Some(Fault::Firewall(wait)) => {
            let response = hyper::Response::builder().status(429).header(RETRY_AFTER, wait.as_secs());
            response.body("<html>Error 1015</html>".into()).unwrap()
        }
        Some(Fault::Refuse(status, code)) => refuse(Refusal(status, code)),
        Some(Fault::FailBefore) => bad_gateway(),
        Some(Fault::FailAfter) => {
            apply();
            bad_gateway()
        }
        Some(Fault::HangBefore) => {
            released.await;
            apply()
        }
        Some(Fault::HangAfter) => {
            let response = apply();
            released.await;
            response
        }
    };
    shared.change(|state| state.conclude(index, &request, response.status().as_u16()));
    response.headers_mut().extend(limit_headers);
    let date = UNIX_EPOCH + shared.lock().clock().now().since(Timestamp(0));
    response.headers_mut().insert(DATE, httpdate::fmt_http_date(date).parse().unwrap());
    travel().await;
    Ok(response)
}

impl State {
    fn admit(&mut self, request: &Request) -> (usize, Option<Fault>, HeaderMap) {
        let Request { route, path, .. } = request;
        // The bot may be added to a server again, and nothing tells it so.
        if *route != Route::GetGuild && self.calls.refused.contains_key(&(*route, path.clone())) {
            self.violations.push(format!("a refused call was repeated: {route:?} {path}"));
        }
        let now = self.instant();
        let (limited, headers) = self.calls.limits.as_mut().map_or_default(|limits| limits.count(request, now));
        let fault = limited.or_else(|| self.calls.next_fault(*route));
        self.calls.log.push(Call { route: *route, path: path.clone(), at: Instant::now(), fault, status: None });
        (self.calls.log.len() - 1, fault, headers)
    }

    fn conclude(&mut self, index: usize, request: &Request, status: u16) {
        self.calls.log[index].status = Some(status);
        // If a callback fails to update the clicked message, the bot may call the route again to send a new message.
        let leaves_a_way =
            request.route == Route::Callback && request.body["type"] == 7 && self.calls.log[index].fault.is_none();
        if matches!(status, 401 | 403 | 404) && !leaves_a_way {
            let channel = self.places.contains_key(&request.target).then_some(request.target);
            self.calls.refused.insert((request.route, request.path.clone()), channel);
        }
    }
}

async fn read_body(content_type: &str, body: Bytes) -> Option<(Value, Vec<File>)> {
    let Ok(boundary) = multer::parse_boundary(content_type) else {
        let json = if body.is_empty() { Value::Null } else { serde_json::from_slice(&body).ok()? };
        return Some((json, Vec::new()));
    };
    let mut form = multer::Multipart::new(futures::stream::iter([Ok::<_, Infallible>(body)]), boundary);
    let (mut json, mut files) = (Value::Null, Vec::new());
    while let Some(field) = form.next_field().await.ok()? {
        match field.file_name().map(str::to_owned) {
            Some(name) => files.push(File { name, bytes: field.bytes().await.ok()?.into() }),
            None => json = serde_json::from_slice(&field.bytes().await.ok()?).ok()?,
        }
    }
    Some((json, files))
}

fn json_response(status: u16, body: &Value) -> Response {
    let response = hyper::Response::builder().status(status).header(CONTENT_TYPE, "application/json");
    response.body(body.to_string().into()).unwrap()
}

fn refuse(Refusal(status, code): Refusal) -> Response {
    json_response(status, &json!({"code": code, "message": format!("Error {code}")}))
}

/// A real 502 comes from a proxy, so its body is not JSON.
fn bad_gateway() -> Response {
    hyper::Response::builder().status(502).body("<html>Bad gateway</html>".into()).unwrap()
}
