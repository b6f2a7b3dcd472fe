//! What the app can ask for. Every path is relative to the studio's folder.

use std::path::PathBuf;
use std::sync::{Arc, PoisonError};

use axum::body::to_bytes;
use axum::extract::{Path, Query, Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use interpass::{Error, Input, Kind, Result};
use interpass_files::MAX_INPUT_BYTES;
use serde::{Deserialize, Serialize};

use crate::event::Notice;
use crate::{Shared, document, examples, folder, guard, live, measurements, steps, task};

type Studio = State<Arc<Shared>>;

#[derive(Deserialize)]
struct At {
    path: PathBuf,
}

pub fn all(shared: Arc<Shared>) -> Router {
    let asset = |kind: &'static str, text: &'static str| get(async move || ([(header::CONTENT_TYPE, kind)], text));
    let [script, style] = ["text/javascript; charset=utf-8", "text/css; charset=utf-8"];
    Router::new()
        .route("/", asset("text/html; charset=utf-8", include_str!("../assets/index.html")))
        .route("/icon.svg", asset("image/svg+xml", include_str!("../assets/icon.svg")))
        .route("/report.css", asset(style, interpass_report::STYLE))
        .route("/studio.css", asset(style, include_str!("../assets/studio.css")))
        .route("/charts.js", asset(script, interpass_report::CHARTS_SCRIPT))
        .route("/scene.js", asset(script, interpass_report::SCENE_SCRIPT))
        .route("/studio.js", asset(script, include_str!("../assets/bundle/studio.js")))
        .route("/examples/{name}", get(picture))
        .route("/api/folder", get(async || reply(|| Ok(folder::contents())).await))
        .route("/api/project", post(async |studio: Studio, Json(new)| edit(studio, || examples::start(new)).await))
        .route("/api/cell", post(async |studio: Studio, Json(new)| edit(studio, || examples::copy_cell(new)).await))
        .route(
            "/api/document",
            get(async |Query(At { path })| reply(move || document::read(&path)).await)
                .post(async |studio: Studio, Json(change)| edit(studio, || document::edit(change)).await),
        )
        .route("/api/file", get(download).put(upload))
        .route("/api/parts", post(async |State(own), Json(job)| task::start(own, |task| steps::parts(job, task))))
        .route("/api/run", post(async |State(own), Json(order)| task::start(own, |task| steps::run(order, task))))
        .route("/api/fit", post(async |State(own), Json(data)| task::start(own, |task| measurements::fit(data, task))))
        .route(
            "/api/twin",
            get(async |State(own): Studio| ([(header::CONTENT_TYPE, "application/json")], own.live.followed()))
                .post(async |State(own), Json(order)| reply(|| live::start(own, order)).await),
        )
        .route("/api/twin/stop", post(async |State(own): Studio| Json(own.live.stop())))
        .layer(middleware::from_fn(guard::check))
        .with_state(shared)
}

fn refusal(error: &Error) -> Response {
    (StatusCode::UNPROCESSABLE_ENTITY, Json(Notice::of_error(error))).into_response()
}

/// Files may be slow, and the server's one thread must go on answering.
async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    tokio::task::spawn_blocking(work).await.expect("the work neither panics nor is aborted")
}

async fn reply<T: Serialize + Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Response {
    off_thread(work).await.map_or_else(|error| refusal(&error), |answer| Json(answer).into_response())
}

/// For work that writes, of which one runs at a time.
async fn edit<T: Serialize + Send + 'static>(
    State(shared): Studio,
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Response {
    reply(move || {
        let _alone = shared.editing.lock().unwrap_or_else(PoisonError::into_inner);
        shared.writing(work)
    })
    .await
}

async fn picture(Path(name): Path<String>) -> impl IntoResponse {
    examples::picture(&name).map(|bytes| ([(header::CONTENT_TYPE, "image/webp")], bytes)).ok_or(StatusCode::NOT_FOUND)
}

async fn upload(studio: Studio, Query(At { path }): Query<At>, request: Request) -> Response {
    let length = request.headers().get(header::CONTENT_LENGTH).and_then(|own| own.to_str().ok()?.parse::<u64>().ok());
    if length > Some(MAX_INPUT_BYTES) {
        return refusal(&Input::from(path).too_large());
    }
    match to_bytes(request.into_body(), MAX_INPUT_BYTES as usize).await {
        Ok(bytes) => edit(studio, move || folder::store(&path, &bytes)).await,
        Err(error) => refusal(&Error::in_file(Kind::Unreadable, &path, format!("did not arrive whole: {error}"))),
    }
}

/// A page may be anyone's, so it runs as a site of its own, which cannot drive the studio.
async fn download(Query(At { path }): Query<At>) -> Response {
    let file = Input::from(path);
    let kind = if file.has_extension("html") { "text/html; charset=utf-8" } else { "application/octet-stream" };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, "sandbox allow-scripts allow-downloads allow-modals; frame-ancestors 'none'"),
    ];
    let read = off_thread(move || file.bytes().map(|bytes| bytes.into_owned())).await;
    read.map_or_else(|error| refusal(&error), |bytes| (headers, bytes).into_response())
}
