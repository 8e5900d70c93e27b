//! Request ids, the request log and Prometheus metrics.

use std::{sync::Arc, time::Instant};

use axum::{
    Router,
    extract::{MatchedPath, Request, State},
    http::{HeaderValue, Method, header},
    middleware::Next,
    response::{IntoResponse, Response},
    routing::get,
};
use prometheus_client::{
    encoding::{EncodeLabelSet, text::encode},
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};
use tracing::Instrument;

use crate::{platform::queue, web::ServerState};

tokio::task_local! {
    static REQUEST_ID: u64;
}

/// Returns the id of the current request. Every line logged during the request carries this id.
pub fn request_id() -> Option<String> {
    REQUEST_ID.try_with(|id| format!("{id:016x}")).ok()
}

/// `route` is the route's pattern and never the URL, because URLs may contain secrets and are unbounded in number.
#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Labels {
    method: &'static str,
    route: String,
    status: u16,
}

pub struct Metrics {
    registry: Registry,
    requests: Family<Labels, Counter>,
    seconds: Histogram,
    under_way: Gauge,
    database_up: Gauge,
    late_jobs: Gauge,
    failing_jobs: Gauge,
}

impl Metrics {
    pub fn new() -> Self {
        let mut registry = Registry::with_prefix("cutscore");
        let requests = Family::default();
        let seconds = Histogram::new(exponential_buckets(0.001, 2.0, 14));
        registry.register("requests", "Requests answered", requests.clone());
        registry.register("request_seconds", "Time taken to answer", seconds.clone());
        let mut gauge = |name, help| {
            let gauge = Gauge::default();
            registry.register(name, help, gauge.clone());
            gauge
        };
        Self {
            under_way: gauge("requests_under_way", "Requests being answered now"),
            database_up: gauge("database_up", "1 if the database answers"),
            late_jobs: gauge("jobs_late", "Jobs over a minute past their time"),
            failing_jobs: gauge("jobs_failing", "Jobs whose last run failed"),
            registry,
            requests,
            seconds,
        }
    }
}

pub async fn request(State(state): State<Arc<ServerState>>, request: Request, next: Next) -> Response {
    let method = match *request.method() {
        Method::GET | Method::HEAD => "GET",
        Method::POST => "POST",
        Method::PUT => "PUT",
        Method::PATCH => "PATCH",
        Method::DELETE => "DELETE",
        _ => "other",
    };
    let route = request.extensions().get::<MatchedPath>().map_or("unknown", MatchedPath::as_str).to_owned();
    let serve = async {
        let id = request_id().unwrap_or_default();
        let started = Instant::now();
        let span = tracing::info_span!("request", id, method, route);
        let mut response = next.run(request).instrument(span.clone()).await;
        let status = response.status().as_u16();
        let seconds = started.elapsed().as_secs_f64();
        if state.settings.log_requests {
            span.in_scope(|| tracing::info!(status, millis = (seconds * 1000.0) as u64, "answered"));
        }
        state.metrics.seconds.observe(seconds);
        state.metrics.requests.get_or_create(&Labels { method, route, status }).inc();
        if let Ok(id) = HeaderValue::try_from(id) {
            response.headers_mut().insert("x-request-id", id);
        }
        response
    };
    REQUEST_ID.scope(rand::random(), serve).await
}

/// Returns the router for the metrics listener. The main listener does not serve metrics.
pub fn router(state: Arc<ServerState>) -> Router {
    Router::new().route("/metrics", get(metrics)).with_state(state)
}

async fn metrics(State(state): State<Arc<ServerState>>) -> Response {
    let metrics = &state.metrics;
    let jobs = queue::backlog(&state.app.pool).await;
    metrics.under_way.set(state.capacity.in_flight() as i64);
    metrics.database_up.set(jobs.is_ok().into());
    if let Ok(jobs) = jobs {
        metrics.late_jobs.set(jobs.late);
        metrics.failing_jobs.set(jobs.failing);
    }
    let mut text = String::new();
    encode(&mut text, &metrics.registry).ok();
    ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text).into_response()
}
